#!/usr/bin/env bash
# A program's steps and system calls are those that a reader counts in its source.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# last_count LIST LINE: that line's count at the largest size, in such a list of run/profiles.json.
last_count() {
    grep -oE "\"$1\":\[(\[[^]]*\]\],?)+" run/profiles.json | grep -oE "\[\"[a-z]+\",$2,1,[^]]*" | grep -oE '[0-9.]+$'
}

# counts_as_marked FILE RECURSION: the second is a pattern for what is stored of its recursive function.
counts_as_marked() {
    local source=$ROOT/tests/programs/steps/$1 line kind count marks=0
    local -A lists=([runs]=line_runs [system]=system_calls)
    exits 0 pipebench explain "$source" --generator "printf '%s%1000s' {n} ' '" --min-n 15 --max-n 16 --out run
    while read -r line kind count; do
        same "$kind of line $line: $(last_count "${lists[$kind]}" "$line")" "$kind of line $line: $count"
        marks=$((marks + 1))
    done < <(grep -n '' "$source" | sed -nE 's/^([0-9]+):.*(\/\/|#) (runs|system) ([0-9]+)$/\1 \3 \4/p')
    ((marks >= 5)) || fail "$1 has only $marks marks"
    has run/profiles.json "\"recursion\":\{\"line\":[0-9]+,$2\]\}"
}

test_the_optimiser_does_not_change_the_steps_of_cpp() {
    needs g++ valgrind
    counts_as_marked optimised.cpp '"name":"down","cached":false,"calls":\[null,34'
}

test_the_optimiser_does_not_change_the_steps_of_rust() {
    needs rustc valgrind
    echo 'fn main() {}' | rustc --emit asm -o - - | grep main >/dev/null || skip 'this rustc cannot print its assembly'
    counts_as_marked optimised.rs '"name":"down","cached":false,"calls":\[null,17'
}

test_the_steps_of_java_are_counted() {
    needs_java_counts
    counts_as_marked Nested.java '"name":"down","cached":false,"calls":\[16,17'
    has run/profiles.json '"recursive_line":4,'
}

test_the_steps_of_python_are_counted() {
    needs python3 valgrind
    counts_as_marked nested.py '"name":"down","cached":true,"calls":\[16,17'
    has run/profiles.json '"recursive_line":7,'
}

test_a_program_that_takes_another_path_unoptimised_has_no_steps() {
    needs gcc valgrind
    printf '%s\n' '#include <stdio.h>' 'int main(void) { int n; scanf("%d", &n); while (n--) {' \
        '#ifdef __OPTIMIZE__' 'puts("a");' '#endif' '} }' >two-faced.c
    exits 0 pipebench explain two-faced.c --generator "printf '%s%1000s' {n} ' '" --min-n 15 --max-n 16 --out run
    has run/profiles.json '"own"'
    lacks run/profiles.json line_runs
}

test_a_program_with_threads_has_no_steps() {
    needs gcc valgrind
    printf '%s\n' '#include <pthread.h>' '#include <stdio.h>' 'int n;' 'void *work(void *unused) {' \
        'for (int i = 0; i < n; i++)' 'puts("a");' 'return unused; }' \
        'int main(void) { pthread_t t; scanf("%d", &n); pthread_create(&t, 0, work, 0); work(0); pthread_join(t, 0); }' >threads.c
    exits 0 pipebench explain threads.c --generator "printf '%s%1000s' {n} ' '" --min-n 15 --max-n 16 --out run
    has run/profiles.json '"own"'
    lacks run/profiles.json line_runs
}

test_a_lecture_on_fibonacci_has_the_counts_of_the_textbook() {
    needs gcc valgrind
    cp -r "$ROOT/examples/fibonacci" . && sed -i 's/^max_n = .*/max_n = 24/' fibonacci/problem.ini
    exits 0 pipebench run --problem fibonacci --rounds 1 --sizes 1,24 --out run
    local fib=(0 1) n
    for ((n = 2; n <= 25; n++)); do fib[n]=$((fib[n - 1] + fib[n - 2])); done
    for n in 4 8 16 24; do
        has run/claims.csv "^steps/brute/plain/$n,build,$((2 * fib[n + 1] - 1)),,,calls"
        has run/claims.csv "^steps/memo/plain/$n,build,$((2 * n - 1)),,,calls"
        # The compiler decides whether the loop's head or its body costs more.
        has run/claims.csv "^steps/table/plain/$n,build,($n|$((n - 1))),,,runs"
    done
    says run/report.md '**brute**: fib() is called 150,049 times.'
    has run/tables.tex 'pbStepsMemoPlainTwoFour\}?\{47\}'
    has run/figures/steps.csv ',brute,measured,24,150049,'
    real_gnuplot
    needs gnuplot
    exits 0 pipebench figure run steps --lang ko --out steps.svg
    has steps.svg 'fib\(\) 호출'
}

run_tests
