# packaging/debian-packages.txt names the packages that provide these.

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools Network Sql Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)

if(SPILLWAY_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(rapidcheck REQUIRED)
endif()
