# packaging/packages.txt names the packages that provide these.

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus LinguistTools Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp) # Before 0.8.
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_library(CSV_LIBRARY csv REQUIRED)

if(SPILLWAY_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(rapidcheck REQUIRED)
endif()
