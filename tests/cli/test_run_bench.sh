#!/usr/bin/env bash
# run_bench.sh on a machine that lacks everything. The package manager is a stand-in.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

bare_machine() {
    mkdir bin checkout
    cp "$ROOT/run_bench.sh" checkout/
    for tool in bash env dirname readlink grep cat mkdir rm tail nproc; do
        ln -s "$(command -v "$tool")" bin/
    done
    printf '#!/bin/sh\necho "$*" >>"%s/apt.log"\n' "$PWD" >bin/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
    chmod +x bin/apt-get bin/sudo
    unset CC CXX
}

test_no_install_names_the_packages_and_stops() {
    bare_machine
    PATH=$PWD/bin exits 1 checkout/run_bench.sh --no-install test
    has err 'missing: gcc .*cmake .*libbenchmark-dev .*gnuplot-nox libcmocka-dev'
    [[ ! -e apt.log ]] || fail 'apt was called'
}

test_missing_packages_are_announced_and_installed() {
    bare_machine
    PATH=$PWD/bin exits 1 checkout/run_bench.sh --program 파이프.c
    has err 'installing with apt: gcc'
    has apt.log '^install -y .* libgmp-dev .* fonts-nanum$'
    has err 'the build failed'
}

test_a_command_of_pipebench_is_pointed_there() {
    bare_machine
    PATH=$PWD/bin exits 2 checkout/run_bench.sh report results/latest
    has err 'use .*/build/pipebench report'
}

run_tests
