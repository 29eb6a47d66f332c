#!/usr/bin/env bash
# What the counters need of a toolchain, and what they see inside its libraries.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# pipebench would also count primes if the input were N alone.
ONLY_N=(--generator "printf '%s%1000s' {n} ' '")

# is_quadratic_at_its_cause FILE MAX_N
is_quadratic_at_its_cause() {
    local source=$ROOT/tests/programs/counted/$1
    exits 0 pipebench explain "$source" "${ONLY_N[@]}" --max-n "$2" --out run
    has run/classes.csv "^[A-Za-z]+,input,N\^2,[a-z]+,[^,]*,$(grep -n '// cause' "$source" | cut -d: -f1),"
}

# traces PYTHON: leaves a row for each line of program.py that ran in the file tally.
traces() {
    mkdir run && cd run
    exits 0 "$1" -S -B "$ROOT/bench/measure/counters/guests/launch.py" trace ../program.py
    cd ..
}

test_the_loops_inside_the_jdk_are_counted() {
    needs_java_counts
    is_quadratic_at_its_cause Compares.java 1024
}

test_java_25_is_counted_in_its_own_forms() {
    needs_java_counts
    local jdks=(/usr/lib/jvm/*-25-*/bin)
    [[ -x ${jdks[0]}/javac ]] || skip 'JDK 25 is not installed'
    PATH=${jdks[0]}:$PATH is_quadratic_at_its_cause Compact.java 1024
}

test_the_lines_of_a_thread_are_traced_however_threading_is_imported() {
    needs python3
    printf '%s\n' 'def work():' '    for i in range(7):' '        i += 1' 'if True:' '    import sys, threading' \
        'thread = threading.Thread(target=work)' 'thread.start()' >program.py
    traces python3
    has tally '^3 [0-9]+ 7 7$'
}

test_a_solution_is_counted_with_the_packages_that_it_imports() {
    needs python3
    python3 -m venv --without-pip packages || skip 'Python has no venv'
    echo 'SIZE = 5' >"$(echo packages/lib/python3*/site-packages)/installed.py"
    printf '%s\n' 'import installed' 'for i in range(installed.SIZE):' '    i += 1' >program.py
    traces "$PWD/packages/bin/python3"
    has tally '^3 [0-9]+ 5 5$'
}

test_a_generator_imports_the_packages_of_the_user() {
    needs python3
    mkdir elsewhere && echo 'def show(n): print(n)' >elsewhere/helper.py
    echo 'import helper, sys; helper.show(sys.argv[1])' >gen.py
    echo 'int main(void) { return puts("1") < 0; }' >one.c
    PYTHONPATH=$PWD/elsewhere exits 0 pipebench judge one.c --reference one.c --generator 'gen.py {n}' --max-n 2 --no-counts
}

test_a_template_of_a_toolchain_with_its_own_libraries_is_charged_to_its_caller() {
    needs valgrind g++
    needs_plain_build
    mkdir -p tools/bin tools/lib
    echo 'int unused;' | gcc -shared -x c - -o tools/lib/libextra.so
    printf '#!/bin/sh\nexec %s "$@" -L%s -Wl,--no-as-needed -lextra\n' "$(command -v g++)" "$PWD/tools/lib" >tools/bin/g++
    chmod +x tools/bin/g++
    PATH=$PWD/tools/bin:$PATH LD_LIBRARY_PATH=$PWD/tools/lib exits 0 pipebench explain --unconfined \
        "$ROOT/tests/programs/counted/heap.cpp" "${ONLY_N[@]}" --max-n 1024 --out run
    has run/lines.csv '^heap,input,10,N log N,0\.[6-9]'
    lacks run/profiles.json '\["own",[0-9]{3},'
}

test_a_sieve_is_about_linear_and_gets_its_time_and_its_costliest_line() {
    needs valgrind g++
    exits 0 pipebench explain "$ROOT/tests/cases/lines/factors.cpp" "${ONLY_N[@]}" --max-n 300000 --time-limit 1ms
    has out '^Too slow: at N=300,000 it takes [0-9]'
    says out 'factors.cpp grows about as N'
    has out '^Line (9|10) costs most'
}

run_tests
