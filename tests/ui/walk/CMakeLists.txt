spillway_tests(ui_tests
    SOURCES checks_test.cpp contrast_check.cpp fit_check.cpp keyboard_checks.cpp painted.cpp spoken_checks.cpp tour.cpp
            visitor.cpp widgets.cpp window_test.cpp)

# The walk at 100%, at 200% and with a font of 18 px for 13, each on a screen that is just large enough.
add_test(NAME ui/walk/window_200 COMMAND ui_tests ui/walk/window WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_test(NAME ui/walk/window_large_text COMMAND ui_tests ui/walk/window everyStopPasses:en
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
function(spillway_walk_screen test width height setting)
    set(screen ${CMAKE_CURRENT_BINARY_DIR}/screen_${width}.json)
    file(CONFIGURE OUTPUT ${screen} CONTENT [[{"screens": [{"name": "walk", "width": ${width}, "height": ${height}}]}]])
    set_tests_properties(ui/walk/${test} PROPERTIES LABELS ui_tests ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen:configfile=${screen};${setting};LC_ALL=C.UTF-8")
endfunction()
spillway_walk_screen(window 1024 700 QT_SCALE_FACTOR=1)
spillway_walk_screen(window_200 2048 1400 QT_SCALE_FACTOR=2)
spillway_walk_screen(window_large_text 1418 969 SPILLWAY_TEST_FONT_PIXELS=18)
