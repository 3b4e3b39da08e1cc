# dpkg-shlibdeps finds the libraries that the programs link. This adds the packages of what they load while running.

cmake_policy(VERSION 3.25)

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../loaded-files.txt loaded_files REGEX "^[^#]")
list(TRANSFORM loaded_files REPLACE "^.* " "")
list(APPEND loaded_files */ca-certificates/mozilla)

# Sets <result> to the installed packages that own these files. A file that none owns stops the build.
function(find_owners result)
    execute_process(COMMAND dpkg-query --search ${ARGN} OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ":[^\n]*\n" ";" owners "${listing}")
    list(REMOVE_ITEM owners "")
    list(REMOVE_DUPLICATES owners)
    list(SORT owners)
    set(${result} ${owners} PARENT_SCOPE)
endfunction()

find_owners(packages ${loaded_files})

# Some plugins come with a linked library, whose package dpkg-shlibdeps will name with a version.
file(GLOB programs ${CPACK_TEMPORARY_DIRECTORY}/usr/bin/*)
execute_process(COMMAND objdump --private-headers ${programs} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "libQt6[A-Za-z]+\\.so\\.6" linked_files "${headers}")
list(TRANSFORM linked_files PREPEND */)
find_owners(linked_packages ${linked_files})
list(REMOVE_ITEM packages ${linked_packages})

list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
