# Script: writes OUTPUT, a C file that holds each of FILES as a string. A template is named by its path below
# templates/ ("en/report.md", and "en/pipes/report.md" for those of 17070), a counter's server as "guests/NAME", and
# any other file by its path below the top folder ("programs/dp.cpp").
set(entries "")
foreach(path IN LISTS FILES)
  string(REGEX REPLACE "^bench/pipes/templates/([a-z]+)/(.*)" "\\1/pipes/\\2" name "${path}")
  string(REGEX REPLACE "^(bench/[^/]+/templates|plots|solvers)/(.*)" "\\2" name "${name}")
  string(REGEX REPLACE ".*/(guests/[^/]+)$" "\\1" name "${name}")
  file(SIZE "${path}" length)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", \"${escaped}\", ${length}},\n")
endforeach()
file(WRITE "${OUTPUT}"
     "#include \"bench/base/embedded.h\"\n\nconst EmbeddedFile embedded_files[] = {\n${entries}    {0, 0, 0}};\n")
