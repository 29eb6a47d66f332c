# Everything that pipebench needs, for a machine without apt or root. See docs/install.md.
name: pipebench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - make
  - cmake
  - pkg-config
  - benchmark
  - glib
  - gmp
  - jansson
  - libseccomp
  - cmark-gfm
  - gnuplot
  - valgrind
  - cmocka
