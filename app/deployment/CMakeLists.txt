spillway_library(deployment QT
    PUBLIC spillway_gateway spillway_objective spillway_storage
    PRIVATE spillway_advice Qt6::DBus Qt6::Network Qt6Keychain::Qt6Keychain)
