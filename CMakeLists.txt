cmake_minimum_required(VERSION 3.16)
project(pipebench VERSION 1.3.0 LANGUAGES C CXX
        DESCRIPTION "An empirical study of the solvers of Baekjoon problem 17070")

option(PIPEBENCH_TESTS "Build the tests, if cmocka is installed" ON)
option(PIPEBENCH_WERROR "Treat compiler warnings as errors, as CI does" $ENV{PIPEBENCH_WERROR})
option(PIPEBENCH_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(PIPEBENCH_FUZZ "Build the libFuzzer targets, with clang; implies PIPEBENCH_SANITIZE" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
include(cmake/flags.cmake)

find_package(PkgConfig REQUIRED)
find_package(benchmark 1.6 REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0>=2.68 gmp jansson>=2.13 libcmark-gfm libseccomp>=2.5)
find_library(CMARK_EXTENSIONS cmark-gfm-extensions HINTS ${LIBRARIES_LIBRARY_DIRS})

add_library(settings INTERFACE)
target_include_directories(settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(settings INTERFACE _GNU_SOURCE)
target_compile_options(settings INTERFACE -Wall -Wextra)
target_link_libraries(settings INTERFACE PkgConfig::LIBRARIES ${CMARK_EXTENSIONS} benchmark::benchmark m)
# Looking a function up at its first call would add megabytes of symbol tables to the memory of a measured process.
target_link_options(settings INTERFACE LINKER:-z,now)

include(cmake/callgrind.cmake)
include(cmake/generated.cmake)

# The list of solvers and main() stay out of the library, so that tests can bring their own.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} solvers/*.c bench/*.c bench/*.cc)
list(FILTER library_sources EXCLUDE REGEX "^(solvers/list\\.c|bench/main\\.c|solvers/programs/.*|bench/.*/guests/.*)$")

# The report lists each solver with the counts of its lines. Debug information changes no instruction.
file(GLOB solver_code CONFIGURE_DEPENDS solvers/*.c)
set_source_files_properties(${solver_code} PROPERTIES COMPILE_OPTIONS "-g;-fdebug-prefix-map=${PROJECT_SOURCE_DIR}=.")

include(cmake/placements.cmake)

add_library(core STATIC ${library_sources} ${generated_sources} ${placed_objects})
add_dependencies(core build_info)
target_link_libraries(core PUBLIC settings)

add_executable(pipebench bench/main.c solvers/list.c)
target_link_libraries(pipebench PRIVATE core)

foreach(target core pipebench)
  target_compile_options(${target} PRIVATE -Wconversion -Wshadow $<$<BOOL:${PIPEBENCH_WERROR}>:-Werror>
                         "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
endforeach()

include(cmake/install.cmake)

if(PIPEBENCH_TESTS AND EXISTS ${PROJECT_SOURCE_DIR}/tests/CMakeLists.txt)
  pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
  if(CMOCKA_FOUND)
    enable_testing()
    add_subdirectory(tests)
  else()
    message(STATUS "The tests are left out: they need cmocka")
  endif()
endif()
