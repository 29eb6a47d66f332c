#!/usr/bin/env bash
# Tries `compare --fail-if-worse` on real runs: how often does it raise a false alarm, and how often does it
# catch a slowdown of 15%? Use an idle machine.
#
#   tests/gate_trials.sh [TRIALS]
#
# Each trial takes four new runs of a small problem with default settings, in which `work.c` stands beside an
# unchanged `anchor.c`. The first is compared with each of the other three; no run serves two trials.
set -euo pipefail

pipebench=${PIPEBENCH:-$(dirname "$0")/../build/pipebench}
trials=${1:-10}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

mkdir -p "$folder/gate/solutions"
printf '%s\n' '[problem]' 'max_n = 5000' 'reference = solutions/anchor.c' '[inputs]' 'plain = echo {n}' \
    >"$folder/gate/problem.ini"

# program COMMENT OPERATOR: a chain of seven dependent instructions. A product takes three cycles and the others
# one, so with * for ^ a turn takes 15 cycles and not 13, and no count shows it.
program() {
    cat <<END
/* $1 */
#include <stdio.h>
#define STEP(operator) x = x operator y; __asm__ volatile("" : "+r"(x))
int main(void) {
    unsigned long n, x = 1, y = 1;
    if (scanf("%lu", &n) != 1) return 1;
    __asm__ volatile("" : "+r"(y));
    for (unsigned long i = 0; i < n * 1000; i++) {
        STEP(*); STEP(^); STEP(*); STEP(^); STEP(*); STEP(^); STEP($2);
    }
    printf("%lu\n", n);
}
END
}

# measure RUN COMMENT OPERATOR
measure() {
    program "$2" "$3" >"$folder/gate/solutions/work.c"
    rm -rf "${folder:?}/$1"
    "$pipebench" run --problem "$folder/gate" --out "$folder/$1" >"$folder/log" 2>&1 || {
        cat "$folder/log" >&2
        exit 2
    }
}

# alarm RUN: prints 1 if the gate fails on that run, and otherwise 0.
alarm() {
    local code=0
    "$pipebench" compare "$folder/before" "$folder/$1" --fail-if-worse >"$folder/log" 2>&1 || code=$?
    if ((code > 1)); then
        cat "$folder/log" >&2
        exit 2
    fi
    echo "$1: exit $code; $(grep -E '^work +(same|may differ)' "$folder/log" | tr -s ' ')" >&2
    echo $code
}

program 'The anchor.' '^' >"$folder/gate/solutions/anchor.c"
false_alarms=0 alarms_on_comment=0 caught=0
for ((trial = 1; trial <= trials; trial++)); do
    measure before 'As it was.' '^'
    measure unchanged 'As it was.' '^'
    measure commented 'Only this comment is new.' '^'
    measure slower 'As it was.' '*'
    false_alarms=$((false_alarms + $(alarm unchanged)))
    alarms_on_comment=$((alarms_on_comment + $(alarm commented)))
    caught=$((caught + $(alarm slower)))
done

echo "alarms on unchanged code: $false_alarms of $trials"
echo "alarms after an edit of a comment: $alarms_on_comment of $trials"
echo "slowdowns of 15% caught: $caught of $trials"
((false_alarms == 0 && 10 * caught >= 9 * trials))
