spillway_tests(ui_tests
    SOURCES checks_test.cpp contrast_check.cpp fit_check.cpp keyboard_checks.cpp painted.cpp spoken_checks.cpp tour.cpp
            visitor.cpp widgets.cpp window_test.cpp)

# The walk at 100% and at 200%, on a screen that is just large enough.
add_test(NAME ui/walk/window_200 COMMAND ui_tests ui/walk/window WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set(walks ui/walk/window ui/walk/window_200)
set(scales 1 2)
foreach(test scale IN ZIP_LISTS walks scales)
    math(EXPR width "1024 * ${scale}")
    math(EXPR height "700 * ${scale}")
    set(screen ${CMAKE_CURRENT_BINARY_DIR}/screen_${scale}.json)
    file(CONFIGURE OUTPUT ${screen} CONTENT [[{"screens": [{"name": "walk", "width": ${width}, "height": ${height}}]}]])
    set_tests_properties(${test} PROPERTIES LABELS ui_tests ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen:configfile=${screen};QT_SCALE_FACTOR=${scale};LC_ALL=C.UTF-8")
endforeach()
