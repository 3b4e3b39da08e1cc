spillway_library(tuner PUBLIC spillway_lab)
