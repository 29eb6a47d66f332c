# Script: writes OUTPUT with the facts of this build, and touches it only if they changed.

# git archive fills this in (see .gitattributes).
set(COMMIT "$Format:%H$")
if(COMMIT MATCHES "Format")
  set(COMMIT unknown)
else()
  string(SUBSTRING ${COMMIT} 0 12 COMMIT)
endif()

# Without this test, a source archive unpacked inside some other repository would take that one's commit.
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=* WORKING_DIRECTORY "${SOURCE}"
                  OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(COMMIT ${described})
  endif()
endif()

file(WRITE "${OUTPUT}.new" "#include \"bench/base/build_info.h\"

const BuildInfo build_info = {
    \"${VERSION}\", \"${COMMIT}\", \"${COMPILER}\", \"${BUILD_TYPE}\", ${FLAGS}, \"${BENCHMARK_VERSION}\"};
")
configure_file("${OUTPUT}.new" "${OUTPUT}" COPYONLY)
