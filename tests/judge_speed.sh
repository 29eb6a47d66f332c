#!/usr/bin/env bash
# Times `judge` on the twelve programs of solvers/programs/, side by side with another build of pipebench.
#
#   tests/judge_speed.sh OTHER_PIPEBENCH [PAIRS]
#
# The two builds take turns, so that a change in the machine's speed hits both. Run it on an idle machine.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
ours=${PIPEBENCH:-$root/build/pipebench}
other=${1:?name the pipebench to compare with}
pairs=${2:-1}

# Prints the wall time, and the CPU time of all processes together.
measure() {
    local TIMEFORMAT='%1R %1U %1S'
    { time "$1" judge "$root/solvers/programs" >/dev/null 2>&1; } 2>&1 | awk '{ print $1, $2 + $3 }'
}

echo "this build:  $("$ours" --version)"
echo "other build: $("$other" --version)"
for ((pair = 1; pair <= pairs; pair++)); do
    theirs=$(measure "$other")
    own=$(measure "$ours")
    awk '{ printf "other %s s (CPU %s s), this %s s (CPU %s s): %.2f of the time\n", $1, $2, $3, $4, $3 / $1 }' <<<"$theirs $own"
done
