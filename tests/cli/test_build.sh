#!/usr/bin/env bash
# The real run_bench.sh and CMake files, around a program of a few lines that says how it was built.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
unset CC CFLAGS PIPEBENCH_WERROR

small_checkout() {
    mkdir -p bench/base bench/report/templates/ko bench/measure/{counters,memory}/guests solvers/programs plots docs examples
    cp -r "$ROOT"/{run_bench.sh,CMakeLists.txt,cmake,README.md,README.ko.md,CHANGELOG.md,CITATION.cff} .
    cp "$ROOT"/bench/base/{build_info,embedded}.h bench/base/
    touch bench/measure/counters/protocol.h
    echo 'int no_server;' >bench/measure/counters/guests/fork_server.c
    echo 'int no_probe;' >bench/measure/memory/guests/probe.c
    echo 'int no_solvers;' >solvers/list.c
    cat >bench/main.c <<'END'
#include "bench/base/build_info.h"
#include "bench/base/embedded.h"
#include <stdio.h>
int main(void) {
    printf("compiler %s\nflags %s\n", build_info.compiler, build_info.flags);
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        printf("%s: %s\n", file->name, file->contents);
    }
#ifdef __clang__
    puts("by clang");
#endif
#ifdef __OPTIMIZE_SIZE__
    puts("for size");
#endif
#ifdef HAVE_CALLGRIND_H
    puts("with callgrind");
#endif
}
END
}

builds() {
    exits 0 ./run_bench.sh --no-install list
}

# records FLAGS EXPECTED. Quicker than `builds`, in which CMake examines the compilers anew.
records() {
    exits 0 cmake -S . -B build -DCMAKE_C_FLAGS="$1"
    exits 0 cmake --build build --target build_info
    says build/generated/build_info.c "\"${2//\"/\\\"}\""
}

test_the_build_follows_cc_and_cflags_and_records_them() {
    small_checkout
    local compiler=cc recorded='-Os -g --param ssp-buffer-size=4 -DWORDS="a b" -DNDEBUG'
    ! command -v clang >/dev/null || compiler=clang
    CC=$compiler CFLAGS="-Os -g -isystem $PWD --param ssp-buffer-size=4 -I private -L$PWD -DWORDS=\"a b\"" builds
    has out "^flags $recorded$"
    has out '^for size'
    if [[ $compiler == clang ]]; then
        has out '^compiler Clang [0-9]'
        has out '^by clang'
        has <(readelf --debug-dump=info build/CMakeFiles/pipebench.dir/bench/main.c.o) '^ +Version: +4$'
    fi
    records "$recorded" "$recorded"
    records "-g -ffile-prefix-map=$PWD=." '-g -O2 -DNDEBUG'
    builds
    has out '^flags -O2 -DNDEBUG$'
    lacks out '^for size'
    cc --version | grep -q clang || lacks out '[Cc]lang'
}

test_files_are_embedded_and_installed_and_neither_cmocka_nor_valgrind_is_needed() {
    small_checkout
    echo 'plain' >bench/report/templates/note.txt
    printf '%s\n' '보고서 "a";\n' >bench/report/templates/ko/report.md
    echo 'not C++' >solvers/programs/dp.cpp
    echo 'plot' >plots/cost.gp
    mkdir -p tests root/usr/include/valgrind
    echo 'message(FATAL_ERROR "the tests need cmocka")' >tests/CMakeLists.txt
    printf '#!/bin/sh\ncase "$*" in *cmocka*) exit 1 ;; esac\nexec pkg-config "$@"\n' >without-cmocka
    chmod +x without-cmocka
    PKG_CONFIG=$PWD/without-cmocka exits 0 cmake -S . -B build -DCMAKE_FIND_ROOT_PATH="$PWD/root"
    exits 0 cmake --build build
    exits 0 build/pipebench
    has out '^note.txt: plain$'
    has out '^ko/report.md: 보고서 "a";\\n$'
    has out '^programs/dp.cpp: not C\+\+$'
    has out '^cost.gp: plot$'
    lacks out 'with callgrind'
    exits 0 cmake --install build --prefix installed
    same_file solvers/programs/dp.cpp installed/share/pipebench/programs/dp.cpp

    touch root/usr/include/valgrind/{callgrind,valgrind}.h
    exits 0 cmake --build build
    has <(build/pipebench) 'with callgrind'
}

run_tests
