spillway_library(monitor QT PUBLIC spillway_deployment)
