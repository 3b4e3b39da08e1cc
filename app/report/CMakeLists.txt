spillway_library(report PUBLIC spillway_tuner)
