add_library(solver_list OBJECT ${PROJECT_SOURCE_DIR}/solvers/list.c)
target_link_libraries(solver_list PRIVATE settings)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE core solver_list PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "PIPEBENCH_CHECK_TEMPLATES=1;G_DEBUG=fatal-criticals")
endforeach()
target_compile_definitions(test_hindsight PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_confinement PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_sweeps PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(test_traps PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME test_solvers_portable COMMAND test_solvers)
set_tests_properties(test_solvers_portable PROPERTIES ENVIRONMENT PIPEBENCH_SIMD=portable)

# The real program with broken solvers added to its list.
add_executable(pipebench_faulty faulty/solvers.c ${PROJECT_SOURCE_DIR}/bench/main.c
                                ${PROJECT_SOURCE_DIR}/solvers/list.c)
target_compile_definitions(pipebench_faulty PRIVATE EXTRA_SOLVER_LIST="tests/faulty/list.def")
target_link_libraries(pipebench_faulty PRIVATE core)

# CTest asks the scripts for their tests each time that it starts.
file(GENERATE OUTPUT script_tests.cmake CONTENT "
set(PIPEBENCH [[$<TARGET_FILE:pipebench>]])
set(PIPEBENCH_FAULTY [[$<TARGET_FILE:pipebench_faulty>]])
set(SANITIZED ${sanitized})
include([[${CMAKE_CURRENT_SOURCE_DIR}/cli/discover.cmake]])
")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/script_tests.cmake)

# Without libFuzzer its targets are only compiled, which keeps them in step with the code.
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source IN LISTS fuzz_targets)
  get_filename_component(name ${source} NAME_WE)
  if(PIPEBENCH_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE core solver_list)
endforeach()

# tests/corpus/score.sh and tests/cli/test_corpus.sh run this.
file(GLOB scorer CONFIGURE_DEPENDS corpus/scorer/*.c corpus/scorer/*.cc)
add_executable(score_corpus ${scorer})
target_link_libraries(score_corpus PRIVATE core solver_list)

# tests/confinement_trials.sh runs these.
add_executable(confinement_cost trials/confinement_cost.c)
target_link_libraries(confinement_cost PRIVATE core solver_list)
add_executable(call_cost trials/call_cost.c)
target_link_libraries(call_cost PRIVATE core solver_list)
