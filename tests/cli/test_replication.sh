#!/usr/bin/env bash
# `compare` and `combine`, on stored runs and on copies of them with a planted change.
# shellcheck disable=SC2016 # the single quotes hold awk programs
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

STORED=$ROOT/tests/data/format-1
COUNTED=$ROOT/tests/data/release-1.1
REFERENCE=$ROOT/results/reference

# Makes a copy of a run pass for another run, of another commit with other code.
disguise() {
    sed -i -E 's/"(commit|code_sha256)": "[^"]*"/"\1": "0123456789ab"/; s/"sample_ns": [0-9]+/"sample_ns": '$RANDOM'/' "$1/run.json"
}

# changed FOLDER PROGRAM: the reference study as another commit's, with that awk program run on its samples.
changed() {
    mkdir "$1"
    cp "$REFERENCE"/{run.json,boards.csv,checks.csv} "$1"
    awk -F, -v OFS=, -v CONVFMT=%.10g "NR > 1 && \$6 != \"\" { $2 } 1" "$REFERENCE/samples.csv" >"$1/samples.csv"
    disguise "$1"
}

test_compare_flags_the_solver_that_changed() {
    changed run '$6 *= $1 == "memo" ? 1.2 * 1.5 : 1.5'
    sed -i 's/"seed": 1/"seed": 2/' run/run.json
    exits 0 pipebench compare "$REFERENCE" run
    same "$(grep -E '  (faster|slower)$' out | cut -d ' ' -f1 | sort -u)" memo
    has out '^memo +may differ +1.20 '
    has out '^settings.seed +1 +2'
    says out 'The seeds differ'
    says out 'Conclusion: the second run is worse. - Slower, at some sizes or all: memo.'
    exits 1 pipebench compare "$REFERENCE" run --fail-if-worse
    exits 0 pipebench compare run "$REFERENCE" --fail-if-worse
    says out 'Conclusion: the second run is better'
}

test_a_terminal_gets_only_what_changed() {
    changed run 'if ($1 == "memo" && $2 == "open" && $3 == 8) $6 *= 3'
    exits 0 pipebench compare "$REFERENCE" run
    (($(grep -c 'no detectable change' out) > 100)) || fail 'a pipe lacks the full table'
    script -qec "$(printf '%q ' "$PIPEBENCH" compare "$REFERENCE" run)" /dev/null </dev/null | tr -d '\r' >out
    lacks out 'Every point'
    says out 'memo is slower, measured against dp. On open boards at N=8 it takes 3.0'
}

test_compare_gives_no_all_clear_on_few_samples() {
    cp -r "$STORED" run
    sed -i -E '/^[^,]*,[^,]*,[0-9]+,[3456],/d' run/samples.csv
    exits 0 pipebench compare "$STORED" run
    says out 'Conclusion: nothing is shown to be worse, but a change cannot be ruled out'
    sed -i '/^narrow,17070,open,4,/s/,ok,/,wrong,/' run/checks.csv
    exits 1 pipebench compare "$STORED" run --fail-if-worse
    has out '^narrow +judge 17070 +passes +wrong +Newly failing'
}

test_compare_mentions_a_run_that_waited_for_the_cpu() {
    changed run '$7 *= 2'
    exits 0 pipebench compare "$REFERENCE" run
    sed -n '/^Run 1 /,/^Run 2 /p' out >first
    sed -n '/^Run 2 /,$p' out >second
    says second 'Other programs were using the CPU'
    lacks first 'Other programs'
}

test_more_instructions_at_one_size_fail_the_gate() {
    cp -r "$COUNTED" run
    disguise run
    exits 0 pipebench compare "$COUNTED" run --fail-if-worse
    awk -F, -v OFS=, '$1 == "dp" && $2 == "open" && $3 == 64 { $5 *= 2 } 1' "$COUNTED/counts.csv" >run/counts.csv
    exits 1 pipebench compare "$COUNTED" run --fail-if-worse
    exits 1 pipebench compare "$COUNTED" run --fail-if-worse --threshold 99.5%
    exits 0 pipebench compare "$COUNTED" run --fail-if-worse --threshold 101
    for threshold in -1 1001 ten % 5,5; do
        exits 2 pipebench compare "$COUNTED" run --threshold "$threshold"
        has err 'is not a percentage'
    done
}

test_compare_writes_a_report_with_a_chart() {
    changed run 'if ($1 == "memo") $6 *= 3'
    exits 1 pipebench compare "$REFERENCE" run --out changes --fail-if-worse
    says changes/report.md 'memo is slower, measured against dp. On open boards at N=4096 it takes 3.0'
    has changes/report.html '<img src="data:image/svg'
    has changes/figures/changes.csv 'before'
    lacks changes/figures/changes.gp 'bfs'
    exits 2 pipebench compare "$REFERENCE" run --out changes
    has err 'already holds files'
    exits 0 pipebench compare "$REFERENCE" run --out korean --lang ko
    says korean/report.md 'memo 풀이가 느려졌습니다'
    lacks korean/report.md ' (the|is|and|of) '
}

# both_refuse MESSAGE: about the folder `run`.
both_refuse() {
    exits 2 pipebench compare "$COUNTED" run
    has err "$1"
    exits 2 pipebench combine "$COUNTED" run --out both
    has err "$1"
    [[ ! -e both ]] || fail 'a folder was made'
}

test_damaged_counts_get_a_message_that_names_the_cause() {
    cp -r "$COUNTED" run
    disguise run
    head -n 4 "$COUNTED/counts.csv" | sed -zE 's/[0-9]{2}(,[0-9]*){3},\n$//' >run/counts.csv
    both_refuse 'run/counts.csv:4: the file is cut off'
    awk -F, -v OFS=, 'NR > 1 && $5 > 999999 { $5 = sprintf("%.2E", $5) } 1' "$COUNTED/counts.csv" >run/counts.csv
    both_refuse "run/counts.csv:[0-9]+: instructions is '[0-9.]+E\+0.', an exact count that a spreadsheet has rounded"
    sed '/^dp,/s/,ok,/,wrong,/' "$COUNTED/counts.csv" >run/counts.csv
    exits 1 pipebench compare "$COUNTED" run --fail-if-worse
    says out 'dp failed while it was counted: wrong'
    exits 0 pipebench combine "$COUNTED" run --out both
    says out 'dp failed while it was counted: wrong'
}

test_a_rerun_of_another_commit_confirms_every_count() {
    cp -r "$COUNTED" run
    disguise run
    exits 0 pipebench combine "$COUNTED" run --out both
    says out "The runs agree on every finding that they share"
    says out "All $(grep -c ',ok,' run/counts.csv) of their instruction counts are exactly equal."
    same "$(awk -F, '$2 == "build" { print $8 }' both/claims.csv | sort -u)" yes
    has both/report.md 'figures/curves.svg'
    has both/figures/curves.csv 'run 2'
}

test_an_edited_copy_does_not_confirm_its_original() {
    local edit
    for edit in '$6 = sprintf("%.6g", $6)' 'if (NR == 5) $6 *= 2' '$6 *= 3'; do
        rm -rf run both
        cp -r "$COUNTED" run
        awk -F, -v OFS=, "NR > 1 && \$6 != \"\" { $edit } 1" "$COUNTED/samples.csv" >run/samples.csv
        exits 0 pipebench combine "$COUNTED" run --out both
        says out 'There is only one run here'
        lacks both/claims.csv ',yes,'
    done
    exits 0 pipebench compare "$COUNTED" run
    says out 'Run 2 (run) is the same run as run 1'
}

test_a_gate_does_not_pass_on_nothing() {
    exits 0 tiny_run
    exits 0 tiny_run --solvers memo --out other
    exits 2 pipebench compare run other --fail-if-worse
    says out 'Not timed in both runs: dp, memo'
    has err 'nothing in common'
}

test_two_boards_of_one_name_are_told_apart() {
    local seed
    for seed in 1 2; do
        pipebench generate --size 12 --board random:0.1 --seed $seed >b.txt
        exits 0 tiny_run --board-file b.txt --out "run$seed"
    done
    exits 0 pipebench compare run1 run2
    says out 'different boards in the runs: file:b.txt#1'
    lacks out '^dp +file:'
    exits 0 pipebench combine run1 run2 --out both
    says out 'different boards in the runs: file:b.txt#1'
}

test_combine_sets_builds_side_by_side_and_only_reads_them() {
    changed run '$6 *= 2'
    cp -r run untouched
    exits 0 pipebench combine "$REFERENCE" run "$STORED" --out both
    diff -r untouched run || fail 'a run was changed'
    has both/claims.csv '^claim,scope,value,low,high,unit,runs,agree'
    has both/claims.csv '^nodes/open/16,any,16046479,,,nodes,[23],yes,'
    same "$(awk -F, '$1 == "time/dp/open/1024" { printf "%s:%s:%s:%.3f ", $7, $8, $9, $3 / (first = first ? first : $3) }' both/claims.csv)" \
        '1::1:1.000 1::2:2.000 '
    lacks both/report.md 'geometric mean'
    has both/report.html '<img src="data:image/svg'
    lacks both/report.md '\(unknown\)'
    says out 'has no instruction counts, so its classes come from time alone'
}

test_a_pooled_time_has_the_caveat_of_any_of_its_runs() {
    changed steady '$6 *= 1.01'
    changed drifting '$6 *= 1 + $4 / 10'
    exits 0 pipebench combine "$REFERENCE" steady drifting --out both
    same "$(awk -F, '$1 == "time/dp/open/16" { print $9 ":" $11 }' both/claims.csv | xargs)" '1: 2;3:disturbed'
}

test_combine_names_a_run_that_is_given_twice() {
    cp -r "$STORED" early
    sed -i '50,$d' early/samples.csv
    exits 0 pipebench combine early "$STORED" "$STORED" --out both
    says out 'There is only one run here, so nothing could be confirmed'
    says out 'Run 1 (early) is the same run as run 2'
    has out '^Run 3 '
    lacks both/claims.csv ',yes,'
}

test_combine_keeps_the_boards_of_two_seeds_apart() {
    changed first '$6 *= 1.01'
    changed second '$6 *= 1.02'
    sed -i 's/"seed": 1/"seed": 2/' second/run.json
    exits 0 pipebench combine first second --out both --lang ko
    same "$(grep -c '^time/dp/open/256,' both/claims.csv) $(grep -c '^time/dp/random:0.1/256,' both/claims.csv)" '1 2'
    has both/report.md '시드가 달라서 random:0.1.* 판이 서로 다릅니다'
    has both/report.md '^\| dp: N=256의 시간.*3번 더 실행해야'
    lacks both/report.md '\(unknown\)|\(runs? [0-9]'
}

test_combine_refuses_bad_arguments_before_it_writes() {
    exits 2 pipebench combine "$STORED" "$REFERENCE"
    has err 'needs --out'
    exits 2 pipebench combine "$STORED" --out both
    exits 2 pipebench combine "$STORED" missing --out both
    has err 'missing'
    exits 2 pipebench combine "$STORED" "$REFERENCE" --out both --lang xx
    has err '--lang: unknown language'
    [[ ! -e both ]] || fail 'a folder was made'
    cp -r "$STORED" run
    exits 2 pipebench combine run "$REFERENCE" --out run
    has err 'already holds files'
    diff -r "$STORED" run || fail 'a run was changed'
}

# Two copies of a run with counts by line, in which dp passes for a program.
program_runs() {
    local run
    for run in old new; do
        cp -r "$ROOT/tests/data/two-rows/before" $run
        sed -i '0,/"kind": "table"/s//"kind": "program", "sha256": "a hash"/' $run/run.json
    done
    disguise new
}

test_a_program_that_version_1_1_counted_contradicts_nothing() {
    program_runs
    awk -F, -v OFS=, '$1 == "dp" { $5 *= 2 } 1' old/counts.csv >new/counts.csv
    exits 1 pipebench compare old new --fail-if-worse
    exits 0 pipebench combine old new --out alike
    says out 'The runs disagree'
    rm old/profiles.json
    exits 0 pipebench compare old new --fail-if-worse
    says out 'The counts of dp are not compared'
    exits 0 pipebench combine old new --out unlike
    says out 'contradict each other on none'
}

test_bytecodes_stand_in_for_instructions() {
    program_runs
    rm {old,new}/counts.csv
    sed -i -E 's/"unit": ?"instructions"/"unit": "bytecodes"/g' {old,new}/profiles.json
    exits 0 pipebench combine old new --out both
    says out 'All 18 of their instruction counts are exactly equal'
    sed -i -E 's/"total": ?/&1/g' new/profiles.json
    exits 1 pipebench compare old new --fail-if-worse
    says out 'More instructions, at some sizes or all: dp'
}

# study_of FOLDER TITLE GENERATOR_ARGUMENT: a tiny study of a problem whose answer is its input.
study_of() {
    mkdir "$1"
    printf '#!/bin/sh\necho "$@"\n' >"$1/gen"
    printf '#!/bin/sh\ncat\n' >"$1/copy"
    chmod +x "$1/gen" "$1/copy"
    printf '%s\n' '[problem]' "title = $2" 'max_n = 3' 'reference = copy' '[inputs]' "plain = gen {n} $3" >"$1/problem.ini"
    exits 0 pipebench run --problem "$1" --program "$1/copy" --rounds 1 --no-counts --out "$1-run"
}

test_runs_of_another_problem_are_joined_by_title_and_generator() {
    study_of first Echo a
    study_of moved Echo a
    study_of edited Echo b
    exits 0 pipebench compare first-run moved-run --out changes
    says out 'Points timed in both runs: 3.'
    cat out changes/report.md >words
    exits 0 pipebench combine first-run moved-run --out both
    cat out both/report.md >>words
    has both/report.md '^# .*Echo'
    lacks words '[Bb]oard|[Pp]ipe[^b]|Baekjoon|17070'
    exits 0 pipebench compare first-run edited-run
    says out 'different inputs in the runs: plain'
    exits 0 pipebench combine first-run edited-run --out apart
    says out 'different inputs in the runs: plain'
    mv first-run run && rm -r both
    both_refuse "different problems: .*release-1.1 is of 'Baekjoon problem 17070', and run is of 'Echo'"
}

# homework YEAR ANSWER [LINE]: a study of YEAR/hw1, whose answer is that shell word. The line is for problem.ini.
homework() {
    mkdir -p "$1/hw1"
    printf '#!/bin/sh\nread -r n\necho %s\n' "$2" >"$1/hw1/solve"
    chmod +x "$1/hw1/solve"
    printf '%s\n' '[problem]' 'max_n = 3' 'reference = solve' "${3:-}" '[inputs]' 'plain = echo {n}' >"$1/hw1/problem.ini"
    exits 0 pipebench run --problem "$1/hw1" --program "$1/hw1/solve" --rounds 1 --no-counts --out "$1-run"
}

test_two_problems_in_folders_of_one_name_are_told_apart_by_their_answers() {
    homework 2025 '$((n + n))'
    homework edited '$((2 * n)) # Twice the input.'
    homework 2026 '$((n * n + 1))'
    exits 0 pipebench compare 2025-run edited-run
    exits 0 pipebench combine 2025-run edited-run --out same
    local refusal="different problems: on the same input, plain at N=2, the right answer is '4' in 2025-run, and '5' in 2026-run"
    exits 2 pipebench compare 2025-run 2026-run
    has err "$refusal"
    exits 2 pipebench combine 2025-run edited-run 2026-run --out both
    has err "$refusal"
    [[ ! -e both ]] || fail 'a folder was made'
}

test_another_right_answer_is_not_another_problem() {
    homework rough '-$n.333 1' 'tolerance = 1e-3'
    homework fine '-$n.33333 1' 'tolerance = 1e-3'
    homework off '-$n.4 1' 'tolerance = 1e-3'
    exits 0 pipebench compare rough-run fine-run
    exits 2 pipebench compare rough-run off-run
    local version
    for version in first second third; do
        mkdir -p $version/hw1
        printf '#!/bin/sh\n[ -s "$%d" ]\n' "$([[ $version == third ]] && echo 3 || echo 2)" >$version/hw1/check
        chmod +x $version/hw1/check
        homework $version $version 'checker = check'
    done
    exits 0 pipebench compare first-run second-run
    exits 2 pipebench compare first-run third-run
    has err 'different problems'
}

test_a_stored_run_of_format_2_is_told_apart_by_its_random_inputs_or_its_samples() {
    local stored=$ROOT/tests/data/format-2 inputs
    for inputs in random 'sample 1'; do
        rm -rf run
        cp -r "$stored" run
        disguise run
        exits 0 pipebench compare "$stored" run
        awk -F, -v OFS=, -v inputs="$inputs" '$3 == inputs { $8 = "0 " $8 } 1' "$stored/checks.csv" >run/checks.csv
        exits 2 pipebench compare "$stored" run
        has err "different problems: on the same input, $inputs"
    done
}

test_a_solution_that_no_longer_compiles_fails_the_gate() {
    mkdir -p sum/solutions
    printf '%s\n' '[problem]' 'max_n = 3' 'reference = solutions/kept.c' '[inputs]' 'plain = echo {n}' >sum/problem.ini
    printf '#include <stdio.h>\nint main(void) { putchar(getchar()); }\n' | tee sum/solutions/kept.c >sum/solutions/edited.c
    exits 0 pipebench run --problem sum --rounds 1 --no-counts --out before
    echo 'a typing error' >>sum/solutions/edited.c
    exits 0 pipebench run --problem sum --rounds 1 --no-counts --out after
    says after/report.md 'edited could not be built, so this run leaves it out'
    exits 1 pipebench compare before after --fail-if-worse
    says out 'Newly failing: edited.'
    exits 0 pipebench run --problem sum --solvers kept --rounds 1 --no-counts --out unasked
    exits 0 pipebench compare before unasked --fail-if-worse
}

test_benchmark_json_has_aggregate_rows() {
    exits 0 tiny_run --sizes 3 --rounds 3
    awk -F, -v OFS=, 'NR > 1 { $6 = $7 = $4 == 2 ? 900 : 300 } 1' run/samples.csv >samples
    mv samples run/samples.csv
    allow_round_times run
    exits 0 pipebench report run
    same "$(sed -nE 's/.*"name": "dp.open.3_([a-z]+)".*"aggregate".*"cpu_time": ([0-9]+(\.[0-9]{2})?).*/\1 \2/p' run/benchmark.json | xargs)" \
        'mean 500 median 300 stddev 346.41 cv 0.69'
}

run_tests
