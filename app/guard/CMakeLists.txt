spillway_library(guard QT PUBLIC spillway_tuner spillway_twin)
