# Defines HAVE_CALLGRIND_H and sets fork_server where valgrind's headers are installed.
# Unlike find_path, a glob is checked at every
# build, so valgrind may come or go after the first.
foreach(prefix $ENV{CONDA_PREFIX} ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH})
  file(GLOB header CONFIGURE_DEPENDS ${CMAKE_FIND_ROOT_PATH}${prefix}/include/valgrind/callgrind.h)
  if(header)
    # Copies, since the host's include folder would hide the C library of a compiler that brings its own.
    get_filename_component(folder ${header} DIRECTORY)
    foreach(name callgrind.h valgrind.h)
      configure_file(${folder}/${name} include/valgrind/${name} COPYONLY)
    endforeach()
    target_include_directories(settings SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/include)
    target_compile_definitions(settings INTERFACE HAVE_CALLGRIND_H)

    # This library is loaded into users' programs, so it takes none of pipebench's own flags, such as sanitizers.
    set(fork_server ${PROJECT_BINARY_DIR}/guests/fork_server.so)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/guests)
    string(REGEX REPLACE "(^| )-.*" "" compiler_words "${CMAKE_C_COMPILER_ARG1}")
    separate_arguments(compiler_words UNIX_COMMAND "${compiler_words}")
    add_custom_command(
      OUTPUT ${fork_server}
      COMMAND ${CMAKE_C_COMPILER} ${compiler_words} -shared -fPIC -O2 -s -pthread -Wl,-z,now -Wall -Wextra -Wconversion
              $<$<BOOL:${PIPEBENCH_WERROR}>:-Werror> -D_GNU_SOURCE -I. -isystem ${PROJECT_BINARY_DIR}/include
              bench/measure/counters/guests/fork_server.c -o ${fork_server}
      DEPENDS bench/measure/counters/guests/fork_server.c bench/measure/counters/protocol.h
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
      COMMAND_EXPAND_LISTS VERBATIM)
    break()
  endif()
endforeach()
