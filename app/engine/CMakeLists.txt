spillway_library(engine PUBLIC spillway_policy Boost::headers)
