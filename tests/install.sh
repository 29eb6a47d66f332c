#!/usr/bin/env bash
# Installs the committed tree in each documented way, deletes the source, and runs a study with the result.
# It builds everything again, with clang, so CI runs it and `./run_bench.sh test` does not.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/cli/lib.sh"

real_gnuplot

test_a_source_archive_and_its_packages() {
    local source="소스 'code'" prefix format
    git -C "$ROOT" archive --prefix="$source/" HEAD | tar -x
    CC=clang CXX=clang++ exits 0 cmake -S "$source" -B "$source/build" -DPIPEBENCH_TESTS=OFF -DPIPEBENCH_WERROR=ON
    exits 0 cmake --build "$source/build" --parallel "$(nproc)"
    exits 0 cmake --install "$source/build" --prefix "$PWD/installed"
    (cd "$source/build" && exits 0 env LC_ALL=C.UTF-8 cpack)
    mv "$source"/build/pipebench*.{deb,tar.gz} .
    rm -rf "$source"

    dpkg-deb --extract pipebench*.deb deb
    has <(dpkg-deb --field pipebench*.deb Depends) 'gnuplot-nox.*libbenchmark'
    has <(dpkg-deb --field pipebench*.deb Recommends) '^valgrind, binutils, libasm-java$'
    mkdir tar && tar -xf pipebench*.tar.gz -C tar --strip-components=1
    # All three hold the same files, so one study speaks for them all.
    for prefix in installed tar; do
        exits 0 diff -r deb/usr $prefix
    done

    exits 0 deb/usr/bin/pipebench --version
    has out "commit $(git -C "$ROOT" rev-parse --short=12 HEAD)\)"
    has deb/usr/share/man/man1/pipebench.1 '^\.SS pipebench resume'
    exits 0 deb/usr/bin/pipebench run --preset quick
    for format in svg png pdf; do
        [[ -s results/latest/figures/blowup.$format ]] || fail "no blowup.$format"
    done
    has results/latest/counts.csv '^dp,open,256,'
    has results/latest/lines.csv '^dp,open,[0-9]+,N\^2,'
    exits 0 deb/usr/bin/pipebench judge deb/usr/share/pipebench/programs/dp.cpp
    has out '^dp.*passes.*N²'
}

run_tests
