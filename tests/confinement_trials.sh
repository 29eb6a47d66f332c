#!/usr/bin/env bash
# The trials of confinement that are too slow for the suite, or depend on the machine's speed.
#
#   tests/confinement_trials.sh cost [PAIRS]   how much confinement changes a CPU time; run it on an idle machine
#   tests/confinement_trials.sh calls          what one system call costs under an empty filter, and confined
#   tests/confinement_trials.sh languages      every language passes and is counted, also with Debian 12's Landlock
#   tests/confinement_trials.sh busy           a thread that computes is not asleep, beside eight busy loops
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
build=${BUILD:-$root/build}
cases=$root/tests/cases/confinement
scratch=$(mktemp -d)
loops=()
trap 'rm -rf "$scratch"; ((${#loops[@]} == 0)) || kill "${loops[@]}"' EXIT
cd "$scratch"

# problem MIN_N MAX_N REFERENCE
problem() {
    cp "$3" reference.c
    printf '%s\n' '[problem]' "min_n = $1" "max_n = $2" 'time_limit = 2s' 'reference = reference.c' \
        '[inputs]' 'plain = echo {n}' >problem.ini
}

# The last program makes a system call for each line, which is where the filter costs most.
cost() {
    echo 'program      unconfined  confined, median difference (95% interval)  of 2% or 0.2 ms'
    "$build/tests/confinement_cost" "$1" 20000 "$cases"/count/{Count.java,count.c,count.py} "$cases/count/flush.cpp"
    "$build/tests/confinement_cost" "$1" 20000000 "$cases/in_thread.c"
}

# Each program is wrong if it finds the file that it leaves behind.
languages() {
    problem 1 2000 "$cases/count/count.c"
    local version
    for version in 2 99; do
        echo "Landlock $version or this kernel's, whichever is older:"
        PIPEBENCH_LANDLOCK=$version "$build/pipebench" judge --problem . "$cases/count" --for 1ms | tee table
        PIPEBENCH_LANDLOCK=$version "$build/pipebench" judge --problem . "$cases/count/count.py" --language PyPy --for 1ms |
            grep -E '^count +PyPy' | tee -a table
        (($(grep -c ' passes ' table) == 8 && $(grep -c 'Θ(N)' table) >= 5))
        # Python's counts do not decide the degree here, since the numbers grow longer too.
        PIPEBENCH_LANDLOCK=$version "$build/pipebench" explain --problem . "$cases/count/count.py" | grep '^Counted from'
    done
}

busy() {
    problem 299999999 300000000 "$cases/jump.c"
    local cpu
    cpu=$(taskset -cp $$ | grep -oE '[0-9]+$')
    for _ in {1..8}; do
        taskset -c "$cpu" sh -c 'while :; do :; done' &
        loops+=($!)
    done
    taskset -c "$cpu" "$build/pipebench" judge --problem . "$cases/in_thread.c" --no-counts --time-limit 700ms | tee table
    grep -qE '^in_thread +C +passes' table
}

case ${1:-} in
cost) cost "${2:-200}" ;;
calls) "$build/tests/call_cost" ;;
languages | busy) "$1" ;;
*) sed -n '2,7s/^# \?//p' "$root/tests/confinement_trials.sh" >&2 && exit 2 ;;
esac
