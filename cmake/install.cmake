# cmake --install, and the .deb and .tar.gz that cpack makes.
include(GNUInstallDirs)

# The man page comes from the same tables as --help.
add_custom_command(OUTPUT pipebench.1 COMMAND pipebench internal-man-page > pipebench.1 DEPENDS pipebench)
add_custom_target(man_page ALL DEPENDS pipebench.1)

install(TARGETS pipebench)
install(FILES ${PROJECT_BINARY_DIR}/pipebench.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md README.ko.md CHANGELOG.md CITATION.cff DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
file(GLOB programs CONFIGURE_DEPENDS solvers/programs/*.cpp solvers/programs/*.java solvers/programs/*.py)
install(FILES ${programs} DESTINATION ${CMAKE_INSTALL_DATADIR}/pipebench/programs)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/pipebench
        PATTERN __pycache__ EXCLUDE)

# The .deb needs a UTF-8 locale if the path has letters outside ASCII.
set(CPACK_GENERATOR DEB TGZ)
# The solvers' listings need their line numbers.
set(CPACK_STRIP_FILES OFF)
set(CPACK_PACKAGE_CONTACT "pipebench")
set(CPACK_PACKAGE_VENDOR "pipebench")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot-qt | gnuplot-x11, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "valgrind, binutils, libasm-java")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-nanum")
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
