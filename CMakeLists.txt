cmake_minimum_required(VERSION 3.25)
project(Spillway VERSION 0.1.0 DESCRIPTION "Edit, rehearse and save a Rolter runtime policy" LANGUAGES CXX)

option(SPILLWAY_TESTS "Build the tests and benchmarks" ON)
option(SPILLWAY_WERROR "Treat compiler warnings as errors" OFF)
set(SPILLWAY_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(translations)
add_subdirectory(app)
add_subdirectory(ui)
add_subdirectory(packaging)

if(SPILLWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
