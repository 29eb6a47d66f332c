# Script: writes OUTPUT, a C file that holds each of FILES as a string.
set(entries "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", \"${escaped}\"},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"bench/base/embedded.h\"\n\nconst EmbeddedFile embedded_files[] = {\n${entries}    {0, 0}};\n")
