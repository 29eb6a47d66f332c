# Read by CTest: makes a test of each function of each script, such as test_study.a_run_has_every_file. So a skipped
# test is counted as skipped, and the tests of a long script can run side by side.
function(add_tests_of group script)
  execute_process(COMMAND env -u ONLY LIST=1 bash ${script} ${ARGN} OUTPUT_VARIABLE listed RESULT_VARIABLE code)
  if(NOT code EQUAL 0)
    message(FATAL_ERROR "${script} does not list its tests")
  endif()
  string(REGEX MATCHALL "[^\n]+" functions "${listed}")
  foreach(function IN LISTS functions)
    string(REGEX REPLACE "^test_" "${group}." name ${function})
    add_test(${name} bash ${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 ENVIRONMENT
      "ONLY=^${function}$;PIPEBENCH=${PIPEBENCH};PIPEBENCH_FAULTY=${PIPEBENCH_FAULTY};SANITIZED=${SANITIZED}")
  endforeach()
endfunction()

file(GLOB scripts ${CMAKE_CURRENT_LIST_DIR}/test_*.sh)
foreach(script IN LISTS scripts)
  get_filename_component(group ${script} NAME_WE)
  add_tests_of(${group} ${script})
endforeach()
foreach(extension c cpp java py js rs)
  add_tests_of(test_language_${extension} ${CMAKE_CURRENT_LIST_DIR}/language.sh ${extension})
endforeach()
