#!/usr/bin/env bash
# Run folders from earlier releases, from spreadsheets and from the future.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

STORED=$ROOT/tests/data/format-1

# edited COMMAND...: a copy of the stored run whose samples.csv has been through the command.
edited() {
    rm -rf run && cp -r "$STORED" run
    "$@" <"$STORED/samples.csv" >run/samples.csv
}

same_summary() {
    edited "$@"
    exits 0 pipebench report run
    same_file "$STORED/summary.csv" <(cut -d, -f1-16 run/summary.csv)
}

rejected() {
    local message=$1
    shift
    edited "$@"
    exits 2 pipebench report run
    has err "$message"
}

test_format_1_opens_whole() {
    real_gnuplot
    same_summary cat
    for part in 'file:board.txt#1' '32-bit overflow' 'no longer fits' 'figures/boards.svg'; do
        has run/report.md "$part"
    done
    lacks run/report.md '\(unknown\)|is partial'
    cp -r run first
    exits 0 pipebench report run
    diff -r --exclude='*.pdf' --exclude=.written first run || fail 'a second report differs'
}

# measured_claims FILE: the claims that are read off the raw files, and rest on no model.
measured_claims() {
    grep -E '^(time|ratio|instructions|cache-misses|branch-misses|nodes|node-factor|limit-factor|overflow)/' "$1" |
        cut -d, -f1-6 | sort
}

# medians_and_ratios SUMMARY: a ratio is a claim only if it has an interval.
medians_and_ratios() {
    awk -F, '{ print $1, $3, $4, $5, $6, $7, $8, $9, $12 == "" ? "" : $11, $12, $13 }' "$1"
}

# The claims.csv of each of these runs was written by 5666bae.
test_each_format_gives_the_measured_claims_that_its_release_gave() {
    local run stored
    for run in format-1 release-1.1 format-2; do
        stored=$ROOT/tests/data/$run
        cp -r "$stored" "$run"
        rm "$run"/{claims,summary}.csv
        exits 0 pipebench report "$run"
        measured_claims "$stored/claims.csv" >released
        has released '^(time|nodes)/'
        same "$(measured_claims "$run/claims.csv" | comm -13 - released)" ''
        same_file <(medians_and_ratios "$stored/summary.csv") <(medians_and_ratios "$run/summary.csv")
        lacks "$run/report.md" 'is partial'
        same "$(diff -rq "$stored" "$run" | grep -vE "^Only in $run|claims.csv|summary.csv|\.written")" ''
    done
}

test_format_2_opens_whole() {
    cp -r "$ROOT/tests/data/format-2" run
    exits 0 pipebench report run
    has out '^loops .*too slow'
    has out '^narrow .*wrong'
    has out '^tally .*passes'
    says run/report.md 704982704
    has run/classes.csv '^loops,random,N\^2,instructions,[^,]*,11,'
    has run/classes.csv '^tally,equal,N,instructions,'
}

test_resume_refuses_a_partial_run_of_an_older_format_and_leaves_it_alone() {
    local run
    for run in format-1 format-2; do
        cp -r "$ROOT/tests/data/$run" "$run"
        sed -i '$d' "$run/samples.csv"
        cp -r "$run" "$run.before"
        exits 2 pipebench resume "$run"
        has err 'cannot resume with another (machine|build)'
        exits 0 diff -r "$run.before" "$run"
    done
}

# shellcheck disable=SC2016 # these are awk programs
test_a_spreadsheet_changes_nothing() {
    local without_notes='s/,".*/,/'
    same_summary sed '1s/^/\xEF\xBB\xBF/; s/$/\r/'
    same_summary sed -E "$without_notes"'; s/[^,]*/"&"/g'
    same_summary sed -E "$without_notes"'; s/,/;/g; s/(;[0-9]+)\./\1,/g; 1s/^/sep=;\n/'
    same_summary sed -E "$without_notes"'; s/,([0-9]+)\.([0-9]+)/,"\1,\2"/g'
    same_summary sed '3s/$/\n,,,,,,,,,,,\n/; 1s/^/My samples\n\n/; 1s/cpu_ns/CPU ns/'
    same_summary bash -c "sed '$without_notes' | tr , '\t'"
    same_summary sed 's/predicted/\xBF\xB9\xC3\xF8/'
    same_summary awk -F, -v OFS=, '{ print $5, "extra", $4, $3, $2, $1, $6, $7, $8, $9, $10, $11, NR == 1 ? $12 : "" }'
    same_summary awk -F, -v OFS=, 'NR > 1 && $11 > 1e11 { $11 = sprintf("%.5E", $11) } 1'
    same_summary head -c -1
}

test_damage_is_named_by_line_and_cause() {
    rejected "samples.csv:1: the header has no column 'cpu_ns'" sed '1s/cpu_ns/time/'
    rejected "samples.csv:2: cpu_ns is '#####'" sed -E '2s/,ok,[^,]*/,ok,#####/'
    rejected 'samples.csv:2: .*thousands' sed -E '2s/,ok,[^,]*/,ok,"1,234.5"/'
    rejected "samples.csv:2: cpu_ns is '4,568', which could be thousands" \
        sed -E 's/,".*/,/; s/,([0-9]+)\.[0-9]+/,\1/g; s/,/\t/g; 2s/\tok\t[^\t]*/\tok\t4,568/'
    rejected 'samples.csv:2: the status is ok, but cpu_ns is empty' sed -E '2s/,ok,[^,]*/,ok,/'
    rejected "samples.csv:2: status is 'fine'" sed '2s/,ok,/,fine,/'
    rejected 'samples.csv:3: a second row' sed 2p
    rejected "samples.csv:2: the solver 'x.*not in run.json" sed '2s/^/x/'
    rejected 'samples.csv: this is not UTF-8 text; save the file as UTF-8' iconv -f UTF-8 -t UTF-16
    rejected 'samples.csv:2: solver is not UTF-8 text; save the file as UTF-8' sed '2s/^/\xB1\xE8/'
    rejected 'samples.csv:1: no header' true
}

test_a_newer_format_is_refused() {
    edited cat
    sed -i 's/"format": 1/"format": 2/' run/run.json
    exits 2 pipebench report run
    has err 'format 2 must describe its problem'
    sed -i 's/"format": 2/"format": 4/' run/run.json
    for command in 'report run' 'resume run' 'compare run run' 'combine run run --out both'; do
        # shellcheck disable=SC2086 # the words are meant to split
        exits 2 pipebench $command
        has err 'format 4, newer than this pipebench reads'
    done
}

# shellcheck disable=SC2016 # an awk program
test_the_drift_warning_vouches_for_no_ratio() {
    cp -r "$ROOT/results/reference" run
    # Every round takes the first one's times, so that the study's own drift is gone.
    awk -F, -v OFS=, 'NR > 1 && $6 != "" { k = $1 FS $2 FS $3; if (!(k in first)) first[k] = $6; $6 = $7 = first[k] } 1' \
        "$ROOT/results/reference/samples.csv" >steady.csv
    cp steady.csv run/samples.csv
    exits 0 pipebench report run
    lacks run/report.md 'speed drifted'
    awk -F, -v OFS=, -v CONVFMT=%.10g '$4 == 2 && $6 != "" { $6 *= 1.5; $7 *= 1.5 } 1' steady.csv >run/samples.csv
    exits 0 pipebench report run
    has run/report.md 'speed drifted.*ratios can shift too.*before you cite a time or a ratio'
}

test_warnings_come_with_a_remedy() {
    edited cat
    sed -i 's/"flags": "-O2 -DNDEBUG"/"flags": "-g -fsanitize=address"/; s/"kernel":/"governor": "powersave", &/' run/run.json
    exits 0 pipebench report run
    has run/report.md 'sanitizer build.*Do not cite'
    has run/report.md 'debug or unoptimised'
    has run/report.md 'governor powersave.*cpupower'
}

run_tests
