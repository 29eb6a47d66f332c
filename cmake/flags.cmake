# The compiler's flags. Sets sanitized, and recorded_flags for run.json: as CFLAGS, they give the same build.

# CMake puts the build type's flags last, where its -O3 would overrule CFLAGS. Judges compile with -O2, so that
# is what the solvers are measured at unless CFLAGS names a level.
foreach(language C CXX)
  set(given " ${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS} ")
  set(release CMAKE_${language}_FLAGS_RELEASE)
  if(given MATCHES "[ \t]-O")
    string(REPLACE "-O3" "" ${release} "${${release}}")
  else()
    string(REPLACE "-O3" "-O2" ${release} "${${release}}")
  endif()
  if(given MATCHES "[ \t]-[DU]NDEBUG[ \t]")
    string(REPLACE "-DNDEBUG" "" ${release} "${${release}}")
  endif()
  # Valgrind 3.19 gives up on clang's DWARF 5. This does nothing without -g.
  add_compile_options($<$<COMPILE_LANG_AND_ID:${language},Clang>:-fdebug-default-version=4>)
endforeach()

set(sanitized OFF)
set(sanitizer_flags "")
if(PIPEBENCH_SANITIZE OR PIPEBENCH_FUZZ)
  set(sanitized ON)
  set(sanitizer_flags -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  # The arena goes by this macro, which only GCC defines by itself.
  add_compile_definitions($<$<C_COMPILER_ID:Clang>:__SANITIZE_ADDRESS__>)
else()
  # Link with CC and CFLAGS, which -flto and the like need, although one file is C++.
  set(CMAKE_CXX_LINKER_PREFERENCE_PROPAGATES OFF)
endif()
if(PIPEBENCH_FUZZ)
  list(APPEND sanitizer_flags -fsanitize=fuzzer-no-link)
endif()
add_compile_options(${sanitizer_flags})
add_link_options(${sanitizer_flags})

# Every flag, with its quoting, but those that name a file or folder: a run must not record paths.
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
string(REGEX MATCH "(^| )-.*" flags_in_cc "${CMAKE_C_COMPILER_ARG1}")
set(shell_word "([^ \t\"'\\]|\\\\.|\"[^\"]*\"|'[^']*')+")
string(REGEX REPLACE "[ \t]-(I|L|B|isystem|iquote|idirafter|isysroot|include|imacros|-sysroot)[ \t]*${shell_word}" ""
       flags " ${flags_in_cc} ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}}")
string(REGEX MATCHALL "${shell_word}" flags "${flags}")
list(FILTER flags EXCLUDE REGEX /)
list(APPEND flags ${sanitizer_flags})
list(JOIN flags " " recorded_flags)
