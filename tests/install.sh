#!/usr/bin/env bash
# Installs the committed tree in each documented way, deletes the source, and runs a study with the result.
# It builds everything twice, so CI runs it and `./run_bench.sh test` does not.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/cli/lib.sh"

real_gnuplot

build_in() {
    exits 0 cmake -S "$1" -B "$1/build" -DPIPEBENCH_TESTS=OFF -DPIPEBENCH_WERROR=ON
    exits 0 cmake --build "$1/build" --parallel "$(nproc)"
}

runs_a_study() {
    exits 0 "$1/bin/pipebench" --version
    has out "commit $(git -C "$ROOT" rev-parse --short=12 HEAD)\)"
    has "$1/share/man/man1/pipebench.1" '^\.SS pipebench resume'
    rm -rf results
    exits 0 "$1/bin/pipebench" run --preset quick
    for format in svg png pdf; do
        [[ -s results/latest/figures/blowup.$format ]] || fail "no blowup.$format"
    done
    has results/latest/counts.csv '^dp,open,256,'
    has results/latest/lines.csv '^dp,open,[0-9]+,N\^2,'
    exits 0 "$1/bin/pipebench" judge "$1/share/pipebench/programs/dp.cpp"
    has out '^dp.*passes.*N²'
}

test_a_clone_and_its_packages() {
    git clone -q "file://$ROOT" "소스 'code'"
    build_in "소스 'code'"
    exits 0 cmake --install "소스 'code'/build" --prefix "$PWD/installed"
    (cd "소스 'code'/build" && exits 0 env LC_ALL=C.UTF-8 cpack)
    mv "소스 'code'"/build/pipebench*.{deb,tar.gz} .
    rm -rf "소스 'code'"
    dpkg-deb --extract pipebench*.deb deb
    has <(dpkg-deb --field pipebench*.deb Depends) 'gnuplot-nox.*libbenchmark'
    has <(dpkg-deb --field pipebench*.deb Recommends) '^valgrind, binutils, libasm-java$'
    mkdir tar && tar -xf pipebench*.tar.gz -C tar --strip-components=1
    for prefix in installed deb/usr tar; do
        runs_a_study "$PWD/$prefix"
    done
}

test_a_source_archive_with_clang() {
    git -C "$ROOT" archive --prefix=source/ HEAD | tar -x
    CC=clang CXX=clang++ build_in source
    exits 0 cmake --install source/build --prefix "$PWD/installed"
    rm -rf source
    runs_a_study "$PWD/installed"
}

run_tests
