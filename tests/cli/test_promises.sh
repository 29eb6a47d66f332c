#!/usr/bin/env bash
# A script or a paper that was written against release 1.1 keeps working with a run that it stored.
# The runs in tests/data and their .names files were written by that release, and are never regenerated.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# names_in FOLDER: what others can refer to. A column keeps its place as well as its name.
names_in() {
    local table
    (
        cd "$1" || exit
        find . -type f ! -name '.*' ! -name '*.png' ! -name '*.pdf' -printf 'file %P\n'
        for table in *.csv; do
            head -n 1 "$table" | tr , '\n' | awk -v table="$table" '{ print "column", table, NR, $0 }'
        done
        tail -n +2 claims.csv | cut -d, -f1 | sed 's/^/claim /'
        grep -oE '\\(g?def|[a-z]+command\{?)\\pb[A-Za-z]+' tables.tex | sed 's/.*\\/macro /'
    ) | sort -u
}

test_every_file_column_claim_and_macro_is_still_written() {
    local run
    for run in format-1 release-1.1; do
        cp -r "$ROOT/tests/data/$run" "$run"
        rm "$run/summary.csv"
        exits 0 pipebench report "$run"
        same "$(names_in "$run" | comm -13 - "$ROOT/tests/data/$run.names")" ''
    done
}

test_a_run_with_counts_and_a_program_opens_whole() {
    local stored=$ROOT/tests/data/release-1.1
    cp -r "$stored" run
    exits 0 pipebench report run
    same_file "$stored/summary.csv" <(cut -d, -f1-16 run/summary.csv)
    has run/classes.csv '^dp,open,N\^2,instructions,'
    has run/classes.csv '^dfs.cpp,open,exponential,instructions,'
    has run/claims.csv "^instructions/dp/open/256,build,$(cell "$stored/counts.csv" '^dp,open,256,' 5),"
    lacks run/report.md '\(unknown\)|is partial'
    for raw in run.json samples.csv boards.csv checks.csv counts.csv; do
        same_file "$stored/$raw" "run/$raw"
    done
}

run_tests
