spillway_library(lab PUBLIC spillway_advice spillway_scripted)
# Boost.Process brings in system headers whose macros the other files must not see.
set_source_files_properties(live/rolter_process.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS BOOST_PROCESS_USE_STD_FS)
