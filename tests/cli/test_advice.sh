#!/usr/bin/env bash
# The advice in each command that gives it. tests/advice_trials.sh tries every trap.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

SLOW=$ROOT/tests/cases/advice/pairs/strlen-in-test.c
# shellcheck disable=SC2016 # the backticks are the sentence's own
ADVICE='Line 9 measures the whole string with `strlen` on each turn of the loop: keep its length in a variable.'

# make_problem MAX_N LIMIT
make_problem() {
    mkdir upper
    cp "${SLOW%.c}-mended.c" upper/right.c
    printf '%s\n' '[problem]' "max_n = $1" "time_limit = $2" 'reference = right.c' '[inputs]' \
        "letters = printf '{n} %0{n}d' 0" >upper/problem.ini
}

test_explain_advises_in_korean_but_not_a_program_that_is_fast_enough() {
    needs valgrind
    make_problem 100000 1ms
    exits 0 pipebench explain "$SLOW" --problem upper --lang ko
    says out '9번째 줄은 반복할 때마다'
    exits 0 pipebench explain "$SLOW" --problem upper --time-limit 60s
    has out '^Within the limits'
    lacks out 'Line 9 measures'
}

test_judge_and_a_stored_run_give_the_same_advice() {
    needs valgrind
    make_problem 300000 20ms
    exits 0 pipebench judge "$SLOW" --problem upper --out judged
    says out "$ADVICE"
    says judged/report.md "$ADVICE"
    exits 0 pipebench run --problem upper --program "$SLOW" --sizes 10 --rounds 1 --out run
    rm run/report.md
    exits 0 pipebench report run
    says run/report.md "- strlen-in-test: $ADVICE"
    has run/report.html '<code>strlen</code>'
}

run_tests
