#!/usr/bin/env bash
# Tries the advice on the programs of tests/cases/advice, and exits with 1 if any gets the wrong one.
#
#   tests/advice_trials.sh [--no-times] [PATTERN]
#
# In pairs/, each trap has a program that must get its advice, and the same program after following it. That must
# print the same, be faster, and get no advice. variants/ has the traps written in other ways, and look-alikes/ has
# programs that must get none. A program's first line describes its input, and "trap: NAME" marks the line to name.
# The time limit is 1 ms, so no program is spared for being fast enough. It all takes about two minutes.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
pipebench=${PIPEBENCH:-$root/build/pipebench}
traps=$root/bench/report/templates/traps.ini
LEAST_GAIN=1.3

timed=/pairs/
if [[ ${1:-} == --no-times ]]; then
    timed='^$' && shift
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

description_of() {
    sed -nE '1s/^[#/]+ input: //p' "$1"
}

# Prints "TRAP:LINE" for each sentence of the table that the explanation on the standard input holds.
advice_in() {
    local text trap sentence
    text=$(tr -s ' \n' ' ')
    awk '/^\[/ { trap = substr($0, 2, length - 2) } sub(/^advice=/, "") { print trap, $0 }' "$traps" |
        sed -E 's/[][().*+?|\\]/\\&/g; s/\{line\}/([0-9]+)/; s/\{name\}/[A-Za-z0-9_.]+/g' |
        while read -r trap sentence; do
            [[ ! $text =~ $sentence ]] || echo "$trap:${BASH_REMATCH[1]}"
        done | xargs
}

# Prints a row for one program, with the advice that it should get and that it got.
explain() {
    local wanted got
    wanted=$(awk '/ trap: / { print $NF ":" NR }' "$1")
    "$pipebench" explain "$1" --input "$(description_of "$1")" --time-limit 1ms --out "$work/${1##*/}.out" \
        >"$work/${1##*/}.txt" 2>&1 || true
    got=$(advice_in <"$work/${1##*/}.txt")
    if [[ $got == "$wanted" ]] && grep -q '^Counted from' "$work/${1##*/}.txt"; then
        printf '%-44s ok      %s\n' "${1#"$root"/tests/cases/advice/}" "${got:-no advice}"
    else
        printf '%-44s WRONG   %s, not %s\n%s\n' "${1#"$root"/tests/cases/advice/}" "${got:-no advice}" \
            "${wanted:-none}" "$(sed 's/^/    /' "$work/${1##*/}.txt")"
    fi
}

# best_seconds FILE: the least CPU time of three runs on the file "input". What it prints goes to "printed".
best_seconds() {
    local command TIMEFORMAT='%U %S'
    case $1 in
    *.c) gcc -O2 -w "$1" -o program && command=(./program) ;;
    *.cpp) g++ -O2 -w "$1" -o program && command=(./program) ;;
    *.java) cp "$1" Main.java && javac Main.java && command=(java -Xms1024m -XX:+UseSerialGC Main) ;;
    *.py) command=("$(python3 -c 'import sys; print(sys.executable)')" "$1") ;;
    esac
    for _ in 1 2 3; do
        time "${command[@]}" <input >printed
    done 2>&1 | awk '{ print ($1 + $2 > 0.001 ? $1 + $2 : 0.001) }' | sort -g | head -n 1
}

time_pair() {
    local before after verdict=ok mended=${1%.*}-mended.${1##*.}
    cd "$(mktemp -d -p "$work")"
    "$pipebench" generate --input "$(description_of "$1")" --size "$(description_of "$1" | grep -oP 'N <= \K\d+')" >input
    before=$(best_seconds "$1") && mv printed expected
    after=$(best_seconds "$mended")
    [[ -s printed ]] && cmp -s printed expected && awk "BEGIN { exit !($before > $LEAST_GAIN * $after) }" || verdict=WRONG
    printf '%-44s %-7s %.3f s, and %.3f s when mended\n' "pairs/${1##*/}" "$verdict" "$before" "$after"
}

# in_parallel FUNCTION FILE...
in_parallel() {
    local file
    for file in "${@:2}"; do
        (($(jobs -pr | wc -l) < $(nproc))) || wait -n
        "$1" "$file" &
    done
    wait
}

mapfile -t programs < <(printf '%s\n' "$root"/tests/cases/advice/*/* | grep -P -- "${1:-}")
mapfile -t slow < <(printf '%s\n' "${programs[@]}" | grep "$timed" | grep -v -e -mended)
{
    in_parallel explain "${programs[@]}"
    in_parallel time_pair "${slow[@]}"
} | tee "$work/rows"
rows=$((${#programs[@]} + ${#slow[@]})) right=$(grep -cE '^[^ ]+ +ok ' "$work/rows" || true)
echo "$right of $rows are right, after $SECONDS s."
((right == rows))
