# The two C files that the build writes. Sets generated_sources.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(generated_sources ${generated}/embedded_files.c ${generated}/build_info.c)

file(GLOB embedded CONFIGURE_DEPENDS plots/*.gp bench/*/templates/*)
add_custom_command(
  OUTPUT ${generated}/embedded_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded}" -DOUTPUT=${generated}/embedded_files.c
          -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  DEPENDS ${embedded} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
  VERBATIM)

# Only the flags that shape the code: the others can hold paths, which a run must not record.
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
separate_arguments(flags UNIX_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}")
list(APPEND flags ${sanitizer_flags})
list(FILTER flags INCLUDE REGEX "^-[OfmgD][^/\"]*$")
list(JOIN flags " " flags)
string(REPLACE "GNU" "GCC" compiler "${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}")

# This runs at every build, since the commit can change with no change that CMake sees.
add_custom_target(build_info
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${generated}/build_info.c
          -DVERSION=${PROJECT_VERSION} -DCOMPILER=${compiler} -DBUILD_TYPE=${CMAKE_BUILD_TYPE} -DFLAGS=${flags}
          -DBENCHMARK_VERSION=${benchmark_VERSION} -P ${CMAKE_CURRENT_LIST_DIR}/build_info.cmake
  BYPRODUCTS ${generated}/build_info.c
  VERBATIM)
