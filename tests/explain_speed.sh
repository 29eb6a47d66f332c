#!/usr/bin/env bash
# Times `explain` with one size and a generator, beside another build. Run it on an idle machine.
#
#   tests/explain_speed.sh OTHER_PIPEBENCH [PATTERN]
#
# The programs are of the corpus, and get the input and the largest N of their labels.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
ours=$(realpath "${PIPEBENCH:-$root/build/pipebench}")
other=$(realpath "${1:?name the pipebench to compare with}")
programs=(kruskal.cpp josephus.cpp collinear.cpp brackets.cpp cut-cables.py rank-by-index.py cheapest-descent.py
    SegmentSums.java ScanningPrim.java MergeFiles.java)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cc -O2 "$root/tests/corpus/generate.c" -o generate

# Prints the wall time, and the CPU time of all processes together.
measure() {
    local TIMEFORMAT='%1R %1U %1S'
    { time "$@" >out 2>&1; } 2>&1 | awk '{ print $1, $2 + $3 }' || { cat out >&2 && false; }
}

for program in "${programs[@]}"; do
    [[ $program =~ ${2:-} ]] || continue
    cp "$root/tests/corpus/held-out-2/other/$program" .
    read -r kind n < <(sed -n 's/^.* Input: //p' "$program")
    arguments=(explain "$program" --generator "./generate $kind {n} {seed}" --max-n "$n")
    theirs=$(measure "$other" "${arguments[@]}")
    own=$(measure "$ours" "${arguments[@]}")
    echo "$program $theirs $own"
done | awk '{ printf "%-20s the other %4.1f s (CPU %4.1f s), this %4.1f s (CPU %4.1f s): %.2f of the time\n", $1, $2, $3, $4, $5, $4 / $2
              theirs += $2; own += $4 }
            END { printf "together: %.2f of the time\n", own / theirs }'
