#!/usr/bin/env bash
# Holds the ranges that `explain` projects against the real times of 20 programs, which take 2 to 30 s on their
# largest input. It takes about six minutes, and needs an idle machine.
#
#   tests/projection_trials.sh [PATTERN]
#
# The projector was not developed on these programs. With REAL_ONLY=1 it prints only their real times, by which
# the sizes below can be fitted to another machine. With OTHER=PATH it also times that build's `explain`, on the
# programs with one size.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
pipebench=${PIPEBENCH:-$root/build/pipebench}

# Each is a program, what it stands for, a kind of tests/corpus/generate.c or else "ranges", N and any M.
trials=(
    'closest-gap.cpp quadratic numbers 280000'
    'shortest-paths.cpp cubic n 3200'
    'column-product.cpp cache-bound n 2000'
    'even-split.cpp exponential numbers 34'
    'orders.cpp factorial n 12'
    'tree-set.cpp cache-bound n 8000000'
    'median.cpp N-log-N n 60000000'
    'range-xor.cpp two-sizes ranges 200000 500000'
    'divisor-count.cpp square-root n 1000000000000000000'
    'inversions.py quadratic numbers 22000'
    'triples.py cubic numbers 1100'
    'steps.py exponential n 41'
    'merge.py N-log-N numbers 1500000'
    'range-max.py two-sizes ranges 100000 70000'
    'seen.py quadratic numbers 55000'
    'Insertion.java quadratic numbers 600000'
    'Chain.java cache-bound numbers 2500'
    'Towers.java exponential n 33'
    'HeapDrain.java N-log-N n 8000000'
    'RangeAdd.java two-sizes ranges 100000 150000'
)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root"/tests/data/projection_trials/* "$root/tests/corpus/generate.c" .
cc -O2 generate.c -o generate
cc -O2 two_sizes.c -o two_sizes

# real_seconds FILE: the CPU time that it takes on the file "input", built and run as pipebench would.
real_seconds() {
    local command TIMEFORMAT='%U %S'
    case $1 in
    *.cpp)
        g++ -O2 -w -std=gnu++17 "$1" -o program
        command=(./program)
        ;;
    *.py) command=(python3 "$1") ;;
    *.java)
        cp "$1" Main.java
        javac Main.java 2>/dev/null
        command=(java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC Main)
        ;;
    esac
    { time taskset -c "$(($(nproc) - 1))" "${command[@]}" <input >/dev/null; } 2>&1 | awk '{ printf "%.2f", $1 + $2 }'
}

# explain_seconds PIPEBENCH ARGUMENTS...: the time by the clock. The text goes to the file "explanation".
explain_seconds() {
    local TIMEFORMAT='%1R s'
    { time "$1" explain "${@:2}" >explanation 2>&1 || true; } 2>&1
}

# Prints both ends in seconds, from "would take 900 ms to 2.4 s" or "would take 3 to 5 s". It prints nothing
# if there is no range.
range_seconds() {
    tr '\n' ' ' | sed -nE 's/.*would take ([0-9.,]+) ?([a-z]*) to ([0-9.,]+) ([a-z]+).*/\1 \3 \4 \2/p' | tr -d , |
        awk 'BEGIN { unit["ms"] = 0.001; unit["s"] = 1; unit["min"] = 60; unit["h"] = 3600 }
             { print $1 * unit[NF == 4 ? $4 : $3], $2 * unit[$3] }'
}

# score REAL [LOW HIGH]: prints whether the range holds, whether it is narrow, and the end of the row.
score() {
    awk -v real="$1" -v low="${2:-0}" -v high="${3:-0}" 'BEGIN {
        holds = low <= real && real <= high
        narrow = low > 0 && high <= 3 * low
        printf "%d %d %s", holds, narrow, (low > 0 ? sprintf("%s to %s s (x%.1f)", low, high, high / low) : "none")
        print (holds ? "" : ", missed") (narrow || !low ? "" : ", wide") (real < 2 || real > 30 ? ", not 2 to 30 s here" : "")
    }'
}

declare -i total=0 held=0 narrow=0 both=0
printf '%-20s %-12s %8s %8s %8s  %s\n' program kind other explain real range
for trial in "${trials[@]}"; do
    [[ $trial =~ ${1:-} ]] || continue
    read -r file kind inputs n m <<<"$trial"
    if [[ $inputs == ranges ]]; then
        options=(--generator './two_sizes {n} {m} {seed}' --size "N=1..$n" --size "M=1..$m")
        ./two_sizes "$n" "$m" 1 >input
    else
        options=(--generator "./generate $inputs {n} {seed}" --max-n "$n")
        ./generate "$inputs" "$n" 1 >input
    fi
    range='' spent='' other=''
    if [[ -z ${REAL_ONLY:-} ]]; then
        [[ -z ${OTHER:-} || $m ]] || other=$(explain_seconds "$OTHER" "$file" "${options[@]}")
        spent=$(explain_seconds "$pipebench" "$file" "${options[@]}")
        range=$(range_seconds <explanation)
    fi
    real=$(real_seconds "$file")
    read -r low high <<<"$range"
    read -r holds is_narrow words < <(score "$real" "$low" "$high")
    printf '%-20s %-12s %8s %8s %6.1f s  %s\n' "$file" "$kind" "$other" "$spent" "$real" "$words"
    total+=1 held+=holds narrow+=is_narrow both+=$((holds && is_narrow))
done
echo "$held of $total ranges hold the real time, and $narrow span at most a factor of 3; $both do both."
((10 * both >= 9 * total))
