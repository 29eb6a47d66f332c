#!/usr/bin/env bash
# Times `judge` on the twelve programs of solvers/programs/. Run it on an idle machine.
#
#   tests/judge_speed.sh verdicts [PAIRS]                  judge --no-counts, beside a plain loop
#   tests/judge_speed.sh classes OTHER_PIPEBENCH [PAIRS]   judge with counts, beside another build
#   tests/judge_speed.sh OTHER_PIPEBENCH [PAIRS]           both
#
# The two sides take turns, so that a change in the machine's speed hits both.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
ours=$(realpath "${PIPEBENCH:-$root/build/pipebench}")
programs=${PROGRAMS:-$root/solvers/programs}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A command that keeps its inputs goes through the checks, so the loop gets the very boards that judge uses.
# Each line of $work/list is a board's file, its answer, and the time limit of the first judge that allows it.
record_boards() {
    mkdir "$work/boards"
    cat >"$work/record" <<END
board=\$(mktemp -p '$work/boards') && tee "\$board" | '$ours' solve && echo "\$board" >>'$work/order'
END
    "$ours" run --solvers none --command "record=sh '$work/record'" --boards open --sizes 3 --rounds 1 --no-counts \
        --out "$work/run" >/dev/null 2>&1
    local board answer
    xargs sha256sum <"$work/order" | awk '!seen[$1]++ { print $2 }' | while read -r board; do
        answer=$("$ours" solve <"$board")
        echo "$board $answer $(($(head -n 1 "$board") <= 16 && ${#answer} <= 6 ? 1000 : 500))e-3"
    done >"$work/list"
    echo "the loop runs each program on $(wc -l <"$work/list") boards"
}

# Builds the file with the judge's options, and sets `command`.
build() {
    case $1 in
    *.cpp) g++ -O2 -std=gnu++17 "$1" -o "$work/main" && command=("$work/main") ;;
    *.java)
        cp "$1" "$work/Main.java" && javac -d "$work" "$work/Main.java"
        command=(java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC -cp "$work" Main)
        ;;
    *.py) command=(python3 "$1") ;;
    esac
}

# With "stop", a program gets no further board of a judge that it has failed.
loop() {
    local file command board answer limit failed
    for file in "$programs"/*; do
        build "$file"
        failed=
        while read -r board answer limit; do
            [[ $1 != stop || $failed != *" $limit"* ]] || continue
            [[ $(timeout -s KILL "$limit" "${command[@]}" <"$board") == "$answer" ]] || failed+=" $limit"
        done <"$work/list"
    done
}

# Prints the wall time, and the CPU time of all processes together.
measure() {
    local TIMEFORMAT='%1R %1U %1S'
    { time "$@" >"$work/out" 2>&1; } 2>&1 | awk '{ print $1, $2 + $3 }' || { cat "$work/out" >&2 && false; }
}

# compare NAME THEIR_TIMES OWN_TIMES
compare() {
    awk -v name="$1" '{ printf "%s %s s (CPU %s s), this %s s (CPU %s s): %.2f of the time\n", name, $1, $2, $3, $4, $3 / $1 }' \
        <<<"$2 $3"
}

verdicts() {
    local pair whole stopping own
    record_boards
    for ((pair = 1; pair <= ${1:-1}; pair++)); do
        whole=$(measure loop all)
        own=$(measure "$ours" judge --no-counts "$programs")
        stopping=$(measure loop stop)
        compare 'a loop over all boards' "$whole" "$own"
        compare 'a loop that stops at a failure' "$stopping" "$own"
    done
}

classes() {
    local other=${1:?name the pipebench to compare with} pair theirs own
    echo "other build: $("$other" --version)"
    for ((pair = 1; pair <= ${2:-1}; pair++)); do
        theirs=$(measure "$other" judge "$programs")
        own=$(measure "$ours" judge "$programs")
        compare 'with counts, the other' "$theirs" "$own"
    done
}

echo "this build:  $("$ours" --version)"
case ${1:?name a half, or the pipebench to compare with} in
verdicts) verdicts "${@:2}" ;;
classes) classes "${@:2}" ;;
*)
    verdicts "${@:2}"
    classes "$@"
    ;;
esac
