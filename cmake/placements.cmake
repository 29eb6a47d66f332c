# Further copies of the solvers, whose functions start 0, 16, 32 and 48 bytes into a 64-byte line. Where a solver's
# code lies moves its time by several percent, so the rounds take turns among the copies (bench/pipes/solvers/placements.h).
# Sets placed_objects.
set(placed_objects "")
set(nop_bytes 4)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|i.86")
  set(nop_bytes 1)
endif()

foreach(offset 0 16 32 48)
  set(copy solvers_at_${offset})
  math(EXPR nops "${offset} / ${nop_bytes}")
  add_library(${copy} OBJECT ${solver_code})
  target_link_libraries(${copy} PRIVATE settings)
  target_compile_definitions(${copy} PRIVATE all_solvers=${copy})
  # The padding lies before each function's entry, so it is never executed.
  target_compile_options(${copy} PRIVATE -w -fno-lto -falign-functions=64 -fpatchable-function-entry=${nops},${nops})

  # A copy shows nothing but its list, so its names cannot clash with those of another.
  set(object ${PROJECT_BINARY_DIR}/${copy}.o)
  add_custom_command(
    OUTPUT ${object}
    COMMAND ${CMAKE_LINKER} -r $<TARGET_OBJECTS:${copy}> -o ${object}
    COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=${copy} --strip-debug ${object}
    DEPENDS ${copy} $<TARGET_OBJECTS:${copy}>
    COMMAND_EXPAND_LISTS VERBATIM)
  list(APPEND placed_objects ${object})
endforeach()
