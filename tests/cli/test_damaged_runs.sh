#!/usr/bin/env bash
# A run that has lost rows or digits never looks whole.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# copy_of RUN: a copy in the folder `run`.
copy_of() {
    rm -rf run && cp -r "$1" run
}

# reformat FILE FORMAT COLUMN...: as a spreadsheet saves numbers that it shows in that format.
reformat() {
    local file=$1 format=$2
    shift 2
    awk -F, -v OFS=, -v format="$format" -v columns="$*" '
        NR > 1 { for (i = split(columns, column, " "); i > 0; i--) if ($column[i] != "") $column[i] = sprintf(format, $column[i]) } 1
    ' "$file" >reformatted
    mv reformatted "$file"
}

refused_as_rounded() {
    exits 2 pipebench report run
    has err "run/$1: its times have lost digits"
}

is_partial_without() {
    exits 0 pipebench report run
    says run/report.md "This run is partial: rows are missing from $1."
}

test_a_run_knows_the_rows_and_digits_that_it_wrote() {
    exits 0 tiny_run --rounds 6 --out whole
    has out '^dp +17070 +passes'
    local table
    for table in boards.csv visits.csv overflow.csv checks.csv; do
        copy_of whole
        sed -i 3d "run/$table"
        is_partial_without "$table"
    done
    lacks out passes
    lacks run/report.md '\| *passes'
    exits 2 pipebench resume run
    has err 'run lost rows of checks.csv'
    rm run/checks.csv
    is_partial_without checks.csv

    # One rounded row is enough.
    copy_of whole
    sed -i -E '2s/,ok,[^,]*,[^,]*/,ok,20,20/' run/samples.csv
    refused_as_rounded samples.csv
    copy_of whole
    reformat run/checks.csv %.0E 6
    refused_as_rounded checks.csv

    copy_of whole
    reformat run/samples.csv %.14E 6 7
    sed -i -E 's/^([^,]*),([^,]*)/\2,\1/; s/,/;/g; s/\./,/g; s/$/\r/' run/{samples,checks}.csv
    exits 0 pipebench report run
    same_file whole/summary.csv run/summary.csv
    lacks run/report.md 'is partial'
}

test_rounded_times_are_refused_in_the_older_formats() {
    local run format
    for run in format-1 release-1.1 format-2; do
        for format in %.0E %.2E; do
            copy_of "$ROOT/tests/data/$run"
            reformat run/samples.csv $format 6 7
            refused_as_rounded samples.csv
        done
        copy_of "$ROOT/tests/data/$run"
        reformat run/samples.csv %.0E 6
        refused_as_rounded samples.csv
    done
    copy_of "$ROOT/tests/data/format-1"
    reformat run/samples.csv %.0f 6 7
    refused_as_rounded samples.csv
}

test_cut_checks_give_no_pass_in_the_older_formats() {
    local run
    for run in format-1 release-1.1 format-2; do
        copy_of "$ROOT/tests/data/$run"
        sed -i '5,$d' run/checks.csv
        is_partial_without checks.csv
        lacks out passes
    done
    # A failure needs no other row.
    copy_of "$ROOT/tests/data/format-2"
    sed -i '/^tally,.*,100000,/d' run/checks.csv
    is_partial_without checks.csv
    has out '^narrow +wrong'
    lacks out passes
}

test_other_cut_tables_make_a_run_of_an_older_format_partial() {
    local cut
    for cut in format-1/{boards,visits,overflow}.csv format-2/counts.csv; do
        copy_of "$ROOT/tests/data/${cut%/*}"
        sed -i '5,$d' "run/${cut#*/}"
        is_partial_without "${cut#*/}"
    done
    copy_of "$ROOT/tests/data/format-2"
    rm run/profiles.json
    is_partial_without profiles.json
    exits 0 pipebench report run --lang ko
    says run/report.md 'profiles.json 파일에서 행이 사라졌습니다'
}

test_the_copy_of_a_problem_has_all_that_resume_needs() {
    mkdir -p course/sum/{.tools,.data,.git,scratch}
    cd course
    echo 1 >offset
    echo 2 >sum/.data/step
    echo secret | tee sum/.env sum/.git/config >/dev/null
    # shellcheck disable=SC2016 # the scripts expand these themselves
    {
        printf '#!/bin/sh\n# Neither process.env nor .git is needed.\nset -e\ntest -d scratch\n' >sum/.tools/gen
        echo 'step=$(cat .data/step) && offset=$(cat "$2") && echo "$1" $((step + offset))' >>sum/.tools/gen
        printf '#!/bin/sh\nread -r n more && echo $((n + more))\n' >sum/right
    }
    chmod +x sum/.tools/gen sum/right
    printf '%s\n' '[problem]' 'max_n = 2' 'reference = right' '[inputs]' 'plain = .tools/gen {n} ../offset' >sum/problem.ini
    exits 0 pipebench run --problem sum --command "right=$(tail -n 1 sum/right)" --rounds 1 --no-counts --out ../run
    cd ..
    rm -r course
    same "$(grep -rl secret run/problem || true)" ''
    sed -i '/^right,plain,2,/d' run/samples.csv
    exits 0 pipebench resume run
    same "$(cell run/samples.csv '^right,plain,2,' 5,11)" ok,5
}

run_tests
