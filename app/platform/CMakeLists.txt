spillway_library(platform PUBLIC spillway_base Qt6::Core)
