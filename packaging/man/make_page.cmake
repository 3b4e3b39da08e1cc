# Writes NAME.1 from NAME.1.in and from what PROGRAM says of itself, so that the page cannot drift from the program.

# The page is in English, whatever the language and the preferences of whoever builds it.
set(run ${CMAKE_COMMAND} -E env --unset=LANGUAGE LC_ALL=C.UTF-8 QT_QPA_PLATFORM=offscreen
    HOME=${CMAKE_BINARY_DIR}/home --unset=XDG_DATA_HOME --unset=XDG_CONFIG_HOME ${PROGRAM})

function(ask_program argument)
    execute_process(COMMAND ${run} ${argument} OUTPUT_VARIABLE answer ERROR_VARIABLE errors RESULT_VARIABLE status
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${NAME} ${argument} failed (${status}): ${errors}")
    endif()
    set(answer "${answer}" PARENT_SCOPE)
endfunction()

if(NAME STREQUAL "spillwayctl")
    ask_program(__manual)
    set(COMMANDS "${answer}")
else()
    ask_program(--help)
    string(REGEX MATCH "\n  -.*" OPTIONS "${answer}")
    string(REGEX REPLACE "\n   +" " " OPTIONS "${OPTIONS}")
    string(REGEX REPLACE "\n  (-[^\n]*[^ \n])  +" "\n.TP\n\\\\fB\\1\\\\fR\n" OPTIONS "${OPTIONS}")
    string(REGEX REPLACE "<([A-Z]+)>" "\\\\fI\\1" OPTIONS "${OPTIONS}")
    string(REPLACE "-" "\\-" OPTIONS "${OPTIONS}")
    string(STRIP "${OPTIONS}" OPTIONS)
endif()

string(TIMESTAMP DATE "%Y-%m-%d" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/${NAME}.1.in ${NAME}.1 @ONLY)
file(TOUCH ${NAME}.1)
