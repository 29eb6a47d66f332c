# The two C files that the build writes. Sets generated_sources.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(generated_sources ${generated}/embedded_files.c ${generated}/build_info.c)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     bench/*/templates/* solvers/programs/*.cpp solvers/programs/*.java solvers/programs/*.py)
# Not recursive: plots/latest leads to a run's own scripts.
file(GLOB plots CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} plots/*.gp)
file(GLOB solver_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} solvers/*.c solvers/*.h)
file(GLOB guests CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} bench/measure/counters/guests/*.java bench/measure/counters/guests/*.py
     bench/measure/guests/* bench/problem/guests/*)
list(APPEND embedded ${plots} ${solver_sources} ${guests} ${guest_libraries})
add_custom_command(
  OUTPUT ${generated}/embedded_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=${generated}/embedded_files.c
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${embedded} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)

string(REGEX REPLACE "[\"\\]" "\\\\\\0" flags_as_c "${recorded_flags}")
string(REPLACE "GNU" "GCC" compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")

# This runs at every build, since the commit can change with no change that CMake sees.
add_custom_target(build_info
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${generated}/build_info.c
          -DVERSION=${PROJECT_VERSION} -DCOMPILER=${compiler} -DBUILD_TYPE=${CMAKE_BUILD_TYPE}
          "-DFLAGS=\"${flags_as_c}\"" -DBENCHMARK_VERSION=${benchmark_VERSION}
          -P ${CMAKE_CURRENT_LIST_DIR}/build_info.cmake
  BYPRODUCTS ${generated}/build_info.c
  VERBATIM)
