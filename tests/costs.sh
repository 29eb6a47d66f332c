#!/usr/bin/env bash
# Measures what pipebench's own commands cost, and scores its classes on the corpus. It prints Markdown for the docs.
#
#   ./run_bench.sh costs [PATTERN]
#
# With a pattern, only the commands that match it run, and the corpus only if "corpus" matches it. RUNS is how
# often each command is repeated (1). Run it on an idle machine.
set -euo pipefail
export LC_ALL=C
unset PIPEBENCH_RESULTS

root=$(cd "$(dirname "$0")/.." && pwd)
export PIPEBENCH=${PIPEBENCH:-$root/build/pipebench}
pattern=${1:-}
runs=${RUNS:-1}

# Paths count from the top of the checkout. The first word of each is the tool that it needs.
commands=(
    'cc run --preset quick'
    'cc run'
    'cc run --preset full'
    'javac run --preset languages'
    'c++ explain solvers/programs/dp.cpp'
    'javac explain solvers/programs/dp.java'
    'python3 explain solvers/programs/dp.py'
    'c++ judge solvers/programs/dp.cpp'
    'javac judge solvers/programs/dp.java'
    'javac judge solvers/programs'
)
for example in "$root"/examples/*/problem.ini; do
    [[ ! -e $example ]] || commands+=("javac run --problem $(dirname "${example#"$root/"}")")
done

stop() {
    printf 'costs.sh: %s\n' "$@" >&2
    exit 2
}

describe_machine() {
    local cpu
    cpu=$(sed -n 's/^model name[[:space:]]*: //p' /proc/cpuinfo | head -n 1)
    echo "Measured with $("$PIPEBENCH" --version | head -n 1), on $(nproc) logical CPUs of ${cpu:-an unknown model}."
    echo 'The time is wall time after the build. The memory is that of the largest single process.'
}

# measure ARGUMENTS: prints one row of the table.
measure() {
    local words run
    read -ra words <<<"$1"
    : >"$work/figures"
    for ((run = 0; run < runs; run++)); do
        (cd "$root" && PIPEBENCH_RESULTS=$work/results env time -a -o "$work/figures" -f '%e %M' "$PIPEBENCH" "${words[@]}") \
            >"$work/log" 2>&1 </dev/null || stop "pipebench $1 failed:" "$(tail -n 5 "$work/log")"
        rm -rf "$work/results"
    done
    sort -n "$work/figures" | awk -v command="$1" '
        function seconds(time) { return sprintf(time < 10 ? "%.1f" : "%.0f", time) }
        NR == 1 { least = seconds($1) }
        { most = seconds($1); if ($2 > kib) kib = $2 }
        END { printf "| `pipebench %s` | %d | %s s | %.0f MiB |\n", command, NR, (least == most ? least : least " to " most), kib / 1024 }'
}

[[ $runs =~ ^[1-9][0-9]*$ ]] || stop "RUNS is '$runs', not a whole number from 1 up."
type -P time >/dev/null || stop 'GNU time is missing; ./run_bench.sh costs installs it.'
chosen=()
for entry in "${commands[@]}"; do
    [[ ! ${entry#* } =~ $pattern ]] || chosen+=("$entry")
done
[[ ${#chosen[@]} != 0 || corpus =~ $pattern ]] || stop "no command matches '$pattern'."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

describe_machine
((${#chosen[@]} == 0)) || printf '\n| command | runs | time | peak memory |\n|---|--:|--:|--:|\n'
for entry in "${chosen[@]}"; do
    if command -v "${entry%% *}" >/dev/null; then
        measure "${entry#* }"
    else
        echo "| \`pipebench ${entry#* }\` | 0 | needs ${entry%% *} | |"
    fi
done
if [[ corpus =~ $pattern ]]; then
    echo
    "$root/tests/corpus/score.sh" --rival
fi
