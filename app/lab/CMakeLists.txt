spillway_library(lab PUBLIC spillway_scripted PRIVATE Qt6::Core)
