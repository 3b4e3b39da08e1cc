spillway_library(policy PUBLIC spillway_base)
