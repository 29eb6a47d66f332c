#!/usr/bin/env bash
# The README, the reference study and the code cannot drift apart.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

REFERENCE=$ROOT/results/reference

# Another C library may differ in the last digits of a logarithm.
rounded() {
    awk -F, -v OFS=, '{ for (i = 1; i <= NF; i++) if ($i ~ /^[0-9]+\.[0-9]/) $i = sprintf("%.7g", $i) } 1' "$1"
}

test_the_reference_follows_from_its_samples() {
    cp -r "$REFERENCE" run
    rm run/summary.csv run/fits.csv run/projections.csv run/report.md
    exits 0 pipebench report run
    same_file "$REFERENCE/summary.csv" run/summary.csv
    same_file "$REFERENCE/report.md" run/report.md
    for table in fits projections; do
        same "$(rounded "run/$table.csv")" "$(rounded "$REFERENCE/$table.csv")"
    done
    lacks run/report.md 'is partial'
    lacks run/run.json dirty
}

test_the_readme_quotes_the_reference() {
    has "$ROOT/README.md" '\]\(results/reference/figures/blowup.svg\)'
    local quoted=0
    # Each list item between the marks, unwrapped.
    while IFS= read -r finding; do
        says "$REFERENCE/report.md" "$finding"
        quoted=$((quoted + 1))
    done < <(sed -n '/<!-- quoted/,/<!-- end/p' "$ROOT/README.md" | grep -v '<!--' | tr -s ' \n' ' ' | sed 's/^ *- //; s/ - /\n/g; s/ $/\n/')
    ((quoted >= 5)) || fail "only $quoted findings were found"
}

run_tests
