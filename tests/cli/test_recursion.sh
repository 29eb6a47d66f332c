#!/usr/bin/env bash
# What judge says of a recursion that fails. The input is N, and the answer is N.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

CASES=$ROOT/tests/cases/recursion

# diagnosed FILE TEXT [OPTION...]
diagnosed() {
    exits 0 judge "$CASES/$1" --reference "$CASES/right.c" --generator 'echo {n}' --max-n 500000 "${@:3}"
    says out "$1, $2"
}

test_a_recursion_that_was_compiled_to_a_loop_is_found_and_not_counted() {
    exits 0 pipebench judge "$CASES/loop.c" --reference "$CASES/right.c" --generator 'echo {n}' --time-limit 50ms
    says out 'loop.c, line 7: the recursion seems to have no end: over the time limit'
    has out 'N=1: recursion without an end$'
    says out 'Class: unknown. Fix the failure above first.'
}

test_python_is_told_whether_its_recursion_has_an_end() {
    needs python3
    diagnosed endless.py 'line 8: the recursion seems to have no end: RecursionError' --language CPython
    diagnosed deep.py 'line 4: the recursion goes too deep: RecursionError' --language CPython
    has out 'N=(1000|99.): too deep a recursion$'
}

test_java_is_told_that_its_recursion_has_no_end() {
    needs javac
    diagnosed Endless.java 'line 4: the recursion seems to have no end' --time-limit 20s
}

test_the_other_languages_and_stacks() {
    [[ -n ${SLOW:-} ]] || skip 'it needs SLOW=1'
    needs g++ javac node
    diagnosed endless.c 'line 7: the recursion seems to have no end'
    diagnosed endless.cpp 'line 8: the recursion seems to have no end'
    diagnosed endless.js 'line 2: the recursion seems to have no end'
    diagnosed deep.c 'line 7: the recursion goes too deep'
    diagnosed Deep.java 'line 4: the recursion goes too deep'
}

run_tests
