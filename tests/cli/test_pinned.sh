#!/usr/bin/env bash
# People cite what `report` derives from a stored run, so none of it may change unnoticed.
# After a change that is meant, run tests/repin.sh and commit what it writes.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=tests/cli/pinned.sh
source "$ROOT/tests/cli/pinned.sh"

# Prints a file with its fractions rounded to 7 digits, since another C library may differ in the last digits of a logarithm.
rounded() {
    awk '{
        for (rest = $0; match(rest, /[0-9]+\.[0-9]+(e[-+]?[0-9]+)?/); rest = substr(rest, RSTART + RLENGTH))
            printf "%s%.7g", substr(rest, 1, RSTART - 1), substr(rest, RSTART, RLENGTH)
        print rest
    }' "$1"
}

# same_but_for_last_digits PINNED DERIVED: shows the first differences.
same_but_for_last_digits() {
    cmp -s "$1" "$2" && return
    diff -U0 --label "$1" --label derived <(rounded "$1") <(rounded "$2") | head -n 8 | cut -c1-300 >&2
}

test_the_stored_runs_give_the_pinned_files() {
    local run file changed=()
    for run in "${PINNED_RUNS[@]}"; do
        derive "$run" "$run"
        for file in $(files_in "$run"); do
            same_but_for_last_digits "$(pinned_copy "$run" "$file")" "$run/$file" || changed+=("$run/$file")
        done
        for file in $(files_in "$ROOT/tests/data/pinned/${run##*/}"); do
            [[ -e $run/$file ]] || changed+=("$run/$file (not written)")
        done
    done
    ((${#changed[@]} == 0)) || fail "if these were meant to change, run tests/repin.sh: ${changed[*]}"
}

# The pinned copies can be stored anew with a mistake in them, so the ends of an interval are checked by their meaning too.
test_claims_and_macros_have_the_intervals_of_the_summary() {
    cp -r "$ROOT/tests/data/release-1.1" run
    exits 0 pipebench report run
    same "$(cell run/claims.csv '^time/dp/open/16,' 3-5 | rounded -)" \
        "$(cell run/summary.csv '^dp,table,open,16,' 7-9 | rounded -)"
    local end numbers=()
    for end in Low '' High; do
        numbers+=("$(sed -nE "s/.*pbRatioMemoOpenOneSix$end\{([0-9.]+).*/\1/p" run/tables.tex)")
    done
    awk "BEGIN { exit !(${numbers[0]} < ${numbers[1]} && ${numbers[1]} < ${numbers[2]}) }" || fail "not ascending: ${numbers[*]}"
}

run_tests
