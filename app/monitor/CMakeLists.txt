spillway_library(monitor QT PUBLIC spillway_deployment spillway_objective PRIVATE simdjson::simdjson)
