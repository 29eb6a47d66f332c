#!/usr/bin/env bash
# The README and the reference study cannot drift apart. test_pinned.sh holds the study against the code.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

REFERENCE=$ROOT/results/reference

test_the_published_studies_are_whole_and_from_a_clean_commit() {
    for study in reference languages sorting; do
        lacks "$ROOT/results/$study/report.md" 'is partial'
        lacks "$ROOT/results/$study/run.json" dirty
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
