#!/usr/bin/env bash
# The README, the reference study and the code cannot drift apart.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

REFERENCE=$ROOT/results/reference

# Another C library may differ in the last digits of a logarithm.
rounded() {
    awk -F, -v OFS=, '{ for (i = 1; i <= NF; i++) if ($i ~ /^[0-9]+\.[0-9]/) $i = sprintf("%.7g", $i) } 1' "$1"
}

test_the_published_studies_follow_from_their_samples() {
    for study in reference languages; do
        cp -r "$ROOT/results/$study" "$study"
        rm "$study"/{summary.csv,fits.csv,projections.csv,classes.csv,report.md}
        exits 0 pipebench report "$study"
        for file in summary.csv classes.csv report.md; do
            same_file "$ROOT/results/$study/$file" "$study/$file"
        done
        for table in fits projections; do
            same "$(rounded "$study/$table.csv")" "$(rounded "$ROOT/results/$study/$table.csv")"
        done
        lacks "$study/report.md" 'is partial'
        lacks "$study/run.json" dirty
    done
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
