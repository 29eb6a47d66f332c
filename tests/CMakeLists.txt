file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS unit_tests)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} ${PROJECT_SOURCE_DIR}/solvers/list.c)
  target_link_libraries(${name} PRIVATE core PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "PIPEBENCH_CHECK_TEMPLATES=1;G_DEBUG=fatal-criticals")
endforeach()
add_test(NAME test_solvers_portable COMMAND test_solvers)
set_tests_properties(test_solvers_portable PROPERTIES ENVIRONMENT PIPEBENCH_SIMD=portable)

# The real program with broken solvers added to its list.
add_executable(pipebench_faulty faulty/solvers.c ${PROJECT_SOURCE_DIR}/bench/main.c
                                ${PROJECT_SOURCE_DIR}/solvers/list.c)
target_compile_definitions(pipebench_faulty PRIVATE EXTRA_SOLVER_LIST="tests/faulty/list.def")
target_link_libraries(pipebench_faulty PRIVATE core)

function(add_script_test name script)
  add_test(NAME ${name} COMMAND bash ${script} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT
    "PIPEBENCH=$<TARGET_FILE:pipebench>;PIPEBENCH_FAULTY=$<TARGET_FILE:pipebench_faulty>;SANITIZED=${PIPEBENCH_SANITIZE}")
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.sh)
foreach(script IN LISTS scripts)
  get_filename_component(name ${script} NAME_WE)
  add_script_test(${name} ${script})
endforeach()
foreach(extension c cpp java py js rs)
  add_script_test(test_language_${extension} ${CMAKE_CURRENT_SOURCE_DIR}/cli/language.sh ${extension})
endforeach()

# The longest start first.
set_tests_properties(test_study test_resume test_programs test_judge test_language_java test_language_py
                     test_language_js test_counts PROPERTIES COST 100)

if(PIPEBENCH_FUZZ)
  foreach(name fuzz_boards fuzz_options fuzz_run_folder)
    add_executable(${name} fuzz/${name}.c ${PROJECT_SOURCE_DIR}/solvers/list.c)
    target_link_libraries(${name} PRIVATE core)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()

# Scoring the corpus takes minutes, so it is no test. tests/corpus/score.sh builds and runs this.
add_executable(score_corpus corpus/scorer/score.c corpus/scorer/rival.cc ${PROJECT_SOURCE_DIR}/solvers/list.c)
target_link_libraries(score_corpus PRIVATE core)
