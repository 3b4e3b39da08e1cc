spillway_library(lab PUBLIC spillway_advice spillway_scripted PRIVATE Qt6::Core)
