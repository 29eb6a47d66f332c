#!/usr/bin/env bash
# No command destroys a file. The rule is in bench/store/output.h.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

STORED=$ROOT/tests/data/format-2

draw() {
    pipebench figure run growth "$@"
}

test_a_raw_file_is_never_replaced() {
    cp -r "$STORED" run
    ln -s run/checks.csv link.txt
    ln -s run/boards.csv dangling.txt
    ln -s run alias
    for caption in run/{samples.csv,run.json,counts.csv,profiles.json,inputs/failed-narrow.txt,problem/pairs/gen.c} \
        link.txt dangling.txt alias/samples.csv run/inputs/../samples.csv; do
        exits 2 draw --out a.svg --caption "$caption"
        has err 'is a raw file of a run'
    done
    ln -s run/samples.csv picture.svg
    exits 2 draw --out picture.svg
    exits 0 diff -r "$STORED" run
    ln -s samples.csv run/fits.csv
    exits 2 pipebench report run
    same_file "$STORED/samples.csv" run/samples.csv
}

test_a_caption_replaces_only_an_unchanged_caption() {
    cp -r "$STORED" run
    echo 'My paper.' >paper.tex
    exits 2 draw --out a.svg --caption paper.tex
    has err 'paper.tex holds text that pipebench did not write there'
    same "$(cat paper.tex)" 'My paper.'
    exits 2 draw --out a.svg --caption run/summary.csv

    exits 0 draw --out a.svg --caption caption.tex --label random=first
    mv run other && cp -r "$STORED" run
    exits 0 draw --out a.svg --caption caption.tex --label random=second
    has caption.tex second
    echo '% my remark' >>caption.tex
    exits 2 draw --out a.svg --caption caption.tex
    has caption.tex 'my remark'
}

test_the_figure_replaces_what_out_names_and_nothing_else() {
    cp -r "$STORED" run
    mkdir paper
    echo old | tee paper/a.svg paper/a.svg.tmp >/dev/null
    exits 0 draw --out paper/a.svg
    lacks paper/a.svg '^old$'
    same "$(cat paper/a.svg.tmp)" old
    same "$(find paper -type f | wc -l)" 2
}

test_the_data_beside_a_script_replace_only_our_own() {
    cp -r "$STORED" run
    exits 2 draw --out run/samples.gp
    same_file "$STORED/samples.csv" run/samples.csv
    echo 'my,table' >theirs.csv
    exits 2 draw --out theirs.gp
    same "$(cat theirs.csv)" my,table
    exits 0 draw --out ours.gp
    exits 0 draw --out ours.gp --boards equal
    lacks ours.csv random
}

test_links_and_devices_are_written_through() {
    cp -r "$STORED" run
    mkdir paper
    echo old >paper/a.svg
    ln -s paper/a.svg a.svg
    ln -s paper/caption.txt caption.txt
    for label in first second; do
        exits 0 draw --out a.svg --caption caption.txt --label "random=$label"
        has paper/caption.txt "$label"
    done
    [[ -L a.svg && -L caption.txt ]] || fail 'a link was replaced'
    lacks paper/a.svg '^old$'
    mkfifo pipe
    timeout 300 cat pipe >received &
    exits 0 draw --out a.svg --caption pipe --label random=second
    wait $!
    [[ -p pipe ]] || fail 'the pipe was replaced'
    same_file paper/caption.txt received
    ln -s ../paper/report.md run/report.md
    exits 0 pipebench report run
    has paper/report.md 'Equal pairs'
}

test_a_report_leaves_a_users_temporary_files_alone() {
    cp -r "$STORED" run
    mkdir run/figures.tmp
    echo notes | tee run/report.md.tmp run/figures.tmp/notes >/dev/null
    exits 0 pipebench report run
    same "$(cat run/report.md.tmp run/figures.tmp/notes | xargs)" 'notes notes'
}

test_an_edit_of_a_published_study_survives() {
    cp -r "$ROOT/results/sorting" run
    echo 'My conclusion.' >>run/report.md
    exits 0 pipebench report run
    has run/report.edited.md 'My conclusion'
    has err 'your version is kept as run/report.edited.md'
}

test_an_unedited_published_study_is_rebuilt_without_copies() {
    cp -r "$ROOT/results/sorting" run
    exits 0 pipebench report run --lang ko
    same "$(find run -name '*.edited*')" ''
}

test_a_file_that_no_ledger_knows_is_kept_unless_it_is_what_would_be_written() {
    cp -r "$STORED" run
    exits 0 pipebench report run
    rm run/.written
    echo 'My conclusion.' >>run/report.md
    exits 0 pipebench report run
    same "$(find run -name '*.edited*')" run/report.edited.md
}

test_resume_leaves_the_raw_files_of_a_finished_run_alone() {
    cp -r "$ROOT/tests/data/format-1" run
    exits 0 pipebench resume run
    same_file "$ROOT/tests/data/format-1/samples.csv" run/samples.csv
}

test_latest_is_replaced_only_if_it_is_our_link() {
    local options=(run --solvers dp --boards open --sizes 3 --rounds 1 --min-time 100us --warmup 0 --no-counts)
    mkdir results
    echo notes >results/latest
    exits 0 pipebench "${options[@]}"
    has err 'results/latest is not pipebench.s link'
    same "$(cat results/latest)" notes
    ln -sf 2020-01-01T00-00-00Z results/latest
    exits 0 pipebench "${options[@]}"
    has results/latest/samples.csv '^dp,open,3,1,ok'
}

run_tests
