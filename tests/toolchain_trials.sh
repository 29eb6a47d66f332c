#!/usr/bin/env bash
# Runs `explain` on the programs that have misled a counter, with each Python and JDK that it is given. It prints a
# table of what held, and exits with 1 if anything did not. A Python takes about a minute, and a JDK half of one.
#
#   micromamba create -y -p py314 -c conda-forge python=3.14 numpy
#   micromamba create -y -p jdk21 -c conda-forge openjdk=21
#   tests/toolchain_trials.sh py314 jdk21 /usr/lib/jvm/default-java
#
# Each folder has bin/python3 or bin/javac. ONLY=PATTERN chooses cases by their names. OUT=DIR keeps the runs.
set -uo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
pipebench=${PIPEBENCH:-$root/build/pipebench}
cases=$root/tests/cases/lines
corpus=$root/tests/corpus/development
ONLY_N=(--generator 'echo {n}')
NOT_APPLICABLE=77

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
work=$(realpath -m "${OUT:-$scratch}")

explain() {
    "$pipebench" explain "$@" --out run >out 2>&1
}

says() {
    tr -s ' \n' ' ' <out | grep -E -- "$1" >/dev/null
}

# has_class CLASS [LINE], both patterns. It holds on the first family.
has_class() {
    sed -n 2p run/classes.csv | grep -qE "^[^,]*,[^,]*,($1),[^,]*,[^,]*,(${2:-[0-9]*}),"
}

# line_grows LINE CLASS [SHARE], all patterns.
line_grows() {
    grep -qE "^[^,]*,[^,]*,$1,($2),${3:-}" run/lines.csv
}

case_python_state_list() {
    explain "$corpus/pipes/state-list.py"
    has_class 'N\^4|polynomial' && ! grep -q 'N^5' run/classes.csv run/lines.csv && says '(cause is line|Line) 19\b'
}

case_python_edit_distance() {
    explain "$cases/edit.py" --generator "$cases/letters.py random {n} {seed}" --max-n 30
    has_class exponential 9 && ! says '[0-9],[0-9]{3},[0-9]{3} years'
}

case_python_drain() {
    explain "$cases/drain.py" "${ONLY_N[@]}" --max-n 30000
    has_class 'N\^2' '6|7' && line_grows 6 'N\^2' '0\.[3-6]' && line_grows 7 'N\^2' '0\.[3-6]'
}

case_python_visited() {
    explain "$cases/visited.py" --generator "$cases/graph.py random {n} {seed}" --max-n 3000
    has_class 'N\^2' 12 && line_grows 2 'N|unknown' && line_grows 10 'N\^2|unknown'
}

case_python_threaded() {
    explain "$cases/threaded.py" "${ONLY_N[@]}" --max-n 2000
    says 'grows (as Θ\(N²\)|about as N²)' && line_grows 7 'N\^2' '0\.[2-9]' && ! line_grows 3 '[^,]*' '0\.(0[2-9]|[1-9])'
}

case_python_no_false_logarithm() {
    explain "$corpus/other/walk-many.py" --generator "$root/tests/corpus/generate.c steps {n} {seed}"
    has_class N || { has_class polynomial && says 'about as N'; }
}

case_python_levels() {
    explain "$corpus/pipes/levels.py"
    says 'grows exponentially' && says 'would take'
}

case_python_crash() {
    explain "$cases/last.py" "${ONLY_N[@]}" --min-n 7
    says 'crashes at N=7: last.py, line 3: IndexError'
}

case_python_numpy() {
    python3 -c 'import numpy' 2>/dev/null || return $NOT_APPLICABLE
    explain "$cases/arrays.py" "${ONLY_N[@]}" --max-n 20000
    has_class 'N\^2' 6
}

case_java_match() {
    explain "$cases/Match.java" "${ONLY_N[@]}" --max-n 20000
    has_class 'N\^2' 8
}

case_java_library_sort() {
    explain "$cases/LibrarySort.java" --generator "$cases/numbers.c {n} {seed}" --max-n 500000 --time-limit 1ms
    has_class 'N log N|polynomial' && says 'it takes [0-9]' && says '(cause is line|Line) [78]\b'
}

is_java_25() {
    (($(javac -version 2>&1 | grep -oE '[0-9]+' | head -n 1) >= 25))
}

case_java_compact_source() {
    is_java_25 || return $NOT_APPLICABLE
    local source=$root/tests/programs/counted/Compact.java
    explain "$source" "${ONLY_N[@]}" --max-n 5000
    has_class 'N\^2' "$(grep -n '// cause' "$source" | cut -d: -f1)"
}

case_java_readln() {
    is_java_25 || return $NOT_APPLICABLE
    explain "$cases/Readln.java" "${ONLY_N[@]}" --max-n 5000
    has_class 'N\^2' 6
}

# Prints a row for each program of a trap in that language, in the form of `try`.
try_traps() {
    [[ traps =~ ${ONLY:-} ]] || return 0
    "$root/tests/advice_trials.sh" --no-times "(pairs/[a-z-]*(?<!mended)|variants/(flush|add-to-string|in-list|erase-front))\.$2\$" |
        tee "$work/$1.traps" | awk -v column="$1" '/^[a-z]/ { print column, "trap:" $1, $2 }'
}

# try COLUMN CASE: prints both, and then the result.
try() {
    local result=ok
    mkdir -p "$work/$1/$2" && cd "$work/$1/$2" && rm -rf run || return
    "case_$2"
    case $? in
    0) ;;
    "$NOT_APPLICABLE") result=- ;;
    *) result=WRONG && cat out >&2 ;;
    esac
    echo "$1 $2 $result"
}

try_toolchain() {
    local language=python extension=py column name
    PATH=$(realpath "$1")/bin:$PATH
    if [[ -x $1/bin/javac ]]; then
        language=java extension=java column=JDK-$(javac -version 2>&1 | grep -oE '[0-9][0-9.]*' | head -n 1)
    else
        column=$("$1/bin/python3" --version | tr ' ' -) || exit 2
    fi
    mkdir -p "$work"
    for name in $(compgen -A function "case_$language" | cut -c6- | grep -E -- "${ONLY:-}"); do
        (($(jobs -pr | wc -l) < $(nproc))) || wait -n
        try "$column" "$name" &
    done
    wait
    try_traps "$column" $extension
}

(($# > 0)) || { echo "usage: $0 FOLDER..." >&2 && exit 2; }
for folder in "$@"; do
    (try_toolchain "$folder") || exit 2
done >"$scratch/results"
sort -k2,2 -k1,1 "$scratch/results" |
    awk '$2 != name { name = $2; printf "%s%-40s", (NR > 1 ? "\n" : ""), name } { printf "  %s %-5s", $1, $3 } END { print "" }'
[[ -s $scratch/results ]] && ! grep -q WRONG "$scratch/results"
