#!/usr/bin/env bash
# A script or a paper that was written from the manual of a release keeps working, also with a run that it stored.
# The runs in tests/data were written by releases, and are never regenerated. Their .names files hold the documented names.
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

# The run of release 1.1 has too few sizes for this fit, and these projections fail their test. CHANGELOG.md has the rule.
WITHHELD='exponent/dp/open|projected-memory/bfs/random|projected-time/dfs.cpp/|pb(ExponentDpOpen|ProjectedMemoryBfsRandom|ProjectedTimeDfsCpp)'

test_every_file_column_claim_and_macro_is_still_written() {
    local run
    for run in "$ROOT"/tests/data/*.names; do
        run=$(basename "$run" .names)
        cp -r "$ROOT/tests/data/$run" "$run"
        rm "$run/summary.csv"
        exits 0 pipebench report "$run"
        names_in "$run" | comm -13 - "$ROOT/tests/data/$run.names" >missing
        [[ $run != release-1.1 ]] || sed -i -E "\#$WITHHELD#d" missing
        same "$(cat missing)" ''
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

declare -A OPTIONS=(
    [run]='preset problem solvers boards sizes rounds warmup min-time seed time-limit memory-limit baseline out no-counts
           dry-run lang language program command board-file'
    [resume]=''
    [report]='lang'
    [figure]='out caption style title label judge solvers boards sizes linear lang'
    [compare]='fail-if-worse threshold out lang'
    [combine]='out lang'
    [judge]='problem language time-limit jobs out lang'
    [explain]='generator min-n max-n problem language out lang'
    [solve]='solver time-limit memory-limit'
    [generate]='size board seed round'
    [list]=''
)

test_every_command_still_has_its_options() {
    local command option
    for command in "${!OPTIONS[@]}"; do
        exits 0 pipebench "$command" --help
        for option in ${OPTIONS[$command]}; do
            has out "^ +--$option\\b"
        done
    done
    exits 0 pipebench --version
}

test_solvers_families_presets_and_languages_keep_their_names() {
    local name
    exits 0 pipebench run --dry-run --sizes 4 --solvers dp,memo,bfs,dfs,bfs-merged,dp-rolling,dp-simd,dp-exact \
        --boards open,random:0.1,walled-goal,sealed-goal,barrier,walled-start
    for name in quick standard full; do
        exits 0 pipebench run --dry-run --preset $name
    done
    has <(pipebench list) '^ +languages '
    for name in C C++14 C++17 C++20 Java CPython PyPy JavaScript Rust Kotlin; do
        exits 0 pipebench run --dry-run --language $name
    done
}

test_figures_and_styles_keep_their_names() {
    real_gnuplot
    local figure style
    for figure in reference:{blowup,problem,boards,scaling,gap,cost,ratio,memory,density} languages:{nodes,languages} sorting:growth; do
        exits 0 pipebench figure "$ROOT/results/${figure%:*}" "${figure#*:}" --out "${figure#*:}.svg"
    done
    for style in column page slide; do
        exits 0 pipebench figure "$ROOT/results/sorting" growth --style $style --out $style.svg
    done
}

# The exit code 130 is in test_resume.sh.
test_the_exit_codes_keep_their_meanings() {
    exits 0 tiny_run --solvers none --command 'silent=true'
    PIPEBENCH=$PIPEBENCH_FAULTY exits 1 tiny_run --solvers wrong --sizes 9 --out faulty
    pipebench generate --size 40 >large.txt
    exits 1 pipebench solve --solver bfs large.txt
    exits 0 pipebench compare "$ROOT"/tests/data/two-rows/{before,before} --fail-if-worse
    exits 2 pipebench run --sizes 2
    exits 2 pipebench report absent
    exits 2 pipebench judge absent.c
}

# starts_with FILE HEADER
starts_with() {
    same "$(head -n 1 "$1" | cut -c "1-${#2}")" "$2"
}

test_the_other_commands_still_write_their_files_and_columns() {
    mkdir -p sum/solutions
    printf '%s\n' '[problem]' 'title = Sum' 'min_n = 1' 'max_n = 9' 'reference = solutions/right.c' 'time_limit = 60s' \
        'memory_limit = 256M' 'tolerance = 1e-6' '[inputs]' 'plain = echo {n}' >sum/problem.ini
    echo 'int main(void) { int n; scanf("%d", &n); printf("%d", n); }' >sum/solutions/right.c
    echo 'int main(void) { puts("0"); }' >zero.c
    exits 0 pipebench judge zero.c --problem sum --out judged
    starts_with judged/verdicts.csv name,file,language,judge,verdict,board,n,cpu_ns,memory_bytes,class,note,class_board,line,close
    exits 0 ls judged/report.md judged/inputs/failed-zero.{txt,note,expected,output}
    exits 0 pipebench explain zero.c --generator 'echo {n}' --max-n 9 --out explained
    exits 0 ls explained/{explanation.txt,profiles.json}
    starts_with explained/classes.csv solver,board,class,basis,formula,line,max_n,factor
    starts_with explained/lines.csv solver,board,line,class,share
    exits 0 pipebench combine "$ROOT"/tests/data/two-rows/{before,after} --out combined
    starts_with combined/claims.csv claim,scope,value,low,high,unit,runs,agree,run_numbers,run_values
    exits 0 pipebench compare "$ROOT"/tests/data/two-rows/{before,after} --out compared
    exits 0 ls {combined,compared}/report.{md,html}
}

run_tests
