# Defines HAVE_CALLGRIND_H where valgrind's headers are installed. Unlike find_path, a glob is checked at every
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
    break()
  endif()
endforeach()
