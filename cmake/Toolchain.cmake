# Compiler settings for every target, and the function that declares a library.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With a base directory, clones in different folders share their objects.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE_PROGRAM})
endif()

add_compile_definitions(QT_NO_KEYWORDS SPILLWAY_VERSION="${PROJECT_VERSION}")

if(NOT MSVC)
    # Designated initializers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
    if(SPILLWAY_WERROR)
        add_compile_options(-Werror)
    endif()
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap in "literal" + std::string (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

if(SPILLWAY_SANITIZE)
    add_compile_options(-fsanitize=${SPILLWAY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SPILLWAY_SANITIZE})
endif()

# spillway_library(<name> [QT] [SOURCES <file>...] [PUBLIC <library>...] [PRIVATE <library>...])
# Declares the static library spillway_<name>, by default from every source below this folder but main.cpp.
# QT runs moc on it.
function(spillway_library name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "QT" "" "SOURCES;PUBLIC;PRIVATE")
    if(NOT ARG_SOURCES)
        file(GLOB_RECURSE ARG_SOURCES CONFIGURE_DEPENDS *.cpp)
        list(FILTER ARG_SOURCES EXCLUDE REGEX "/main\\.cpp$")
    endif()
    add_library(spillway_${name} STATIC ${ARG_SOURCES})
    target_include_directories(spillway_${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(spillway_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
    set_target_properties(spillway_${name} PROPERTIES AUTOMOC ${ARG_QT})
endfunction()
