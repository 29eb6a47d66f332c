# Builds the C files of a folder as guests/NAME.so. Such a library is loaded into users' programs, so it takes none of
# pipebench's own flags, such as sanitizers.
function(add_guest_library name folder)
  set(library ${PROJECT_BINARY_DIR}/guests/${name}.so)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/guests)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${folder}/*.c)
  file(GLOB headers ${folder}/*.h ${folder}/../record.h bench/measure/counters/protocol.h)
  string(REGEX REPLACE "(^| )-.*" "" compiler_words "${CMAKE_C_COMPILER_ARG1}")
  separate_arguments(compiler_words UNIX_COMMAND "${compiler_words}")
  add_custom_command(
    OUTPUT ${library}
    COMMAND ${CMAKE_C_COMPILER} ${compiler_words} -shared -fPIC -O2 -s -pthread -Wl,-z,now -Wall -Wextra -Wconversion
            $<$<BOOL:${PIPEBENCH_WERROR}>:-Werror> -D_GNU_SOURCE -I. -isystem ${PROJECT_BINARY_DIR}/include
            ${sources} ${ARGN} -o ${library}
    DEPENDS ${sources} ${headers}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND_EXPAND_LISTS VERBATIM)
  set(guest_libraries ${guest_libraries} ${library} PARENT_SCOPE)
endfunction()

# Defines HAVE_CALLGRIND_H and sets guest_libraries where valgrind's headers are installed.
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

    add_guest_library(fork_server bench/measure/counters/guests)
    # Its malloc must not be turned into a call of itself.
    add_guest_library(memory_probe bench/measure/memory/guests -fno-builtin -fvisibility=hidden -static-libgcc -ldl)
    break()
  endif()
endforeach()
