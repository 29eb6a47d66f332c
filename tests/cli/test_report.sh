#!/usr/bin/env bash
# The report's shape, in both languages and for odd runs.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

numbers_in() {
    grep -oE '[0-9][0-9,.]*[0-9]' "$1" | sort -u
}

test_both_languages_give_the_same_sections_and_values() {
    for lang in en ko; do
        cp -r "$ROOT/results/reference" "$lang"
        exits 0 pipebench report "$lang" --lang "$lang"
        lacks "$lang/report.md" '\(unknown\)|\{\{'
        has "$lang/report.html" "<html lang=\"$lang\">"
        grep -oE '^(#+|\||!\[)' "$lang/report.md" >"$lang.shape"
        grep -oE '^\\def\\pb[A-Za-z]+' "$lang/tables.tex" >>"$lang.shape"
    done
    same_file en.shape ko.shape
    same_file <(numbers_in en/report.md) <(numbers_in ko/report.md)
    for table in summary fits classes claims projections; do
        same_file "en/$table.csv" "ko/$table.csv"
    done
    lacks ko/report.md '^- \*\*[a-z-]+\*\*: [a-z]'
    has en/report.md 'dp-rolling is [0-9.]+ times as fast as dp\. .*dp-simd is [0-9.]+ times as fast as dp\.'
    has ko/report.md '맞았습니다' && has ko/report.md '시간 초과'

    (($(sed -n '/^## Summary/,+2p' en/report.md | wc -w) <= 150)) || fail 'the summary is too long'
    same "$(grep -m1 -oE 'figures/[a-z]+' en/report.md)" figures/blowup
    same "$(grep -c '<li><a href="#s' en/report.html)" "$(($(grep -c '^## ' en/report.md) - 1))"
    has en/report.html '<details><summary>Method</summary>'
    same "$(grep -c '<details>' en/report.html)" "$(grep -c '</details>' en/report.html)"
    has en/report.md "^    CC=gcc CFLAGS='-O2[^']*' ./run_bench.sh run --preset full"
}

# Gives each sample of the run the time that an awk expression of its solver and round yields, or a timeout for 0.
script_times() {
    awk -F, -v OFS=, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i }
        NR > 1 { solver = $at["solver"]; round = $at["round"]; time = '"$1"'
                 $at["cpu_ns"] = $at["wall_ns"] = time ? time : ""; $at["status"] = time ? "ok" : "timeout" } 1' \
        run/samples.csv >scripted
    mv scripted run/samples.csv
    exits 0 pipebench report run
}

test_the_summary_claims_no_more_of_a_ratio_than_its_interval() {
    exits 0 tiny_run --solvers dp,memo --rounds 6
    script_times 'solver == "dp" ? 100 : 85 + 10 * round'
    says run/report.md 'memo is not detectably faster or slower than dp.'
    script_times 'solver == "dp" ? 100 : 190 + 10 * round'
    has run/report.md '^Baekjoon.* memo takes [0-9.]+ times \(95% interval 2.00 to 2.50\) as long as dp'
}

test_a_caption_explains_a_band_without_an_upper_end() {
    exits 0 tiny_run --rounds 6
    lacks run/report.md 'no upper end'
    script_times 'round < 6 ? 100 + round : 0'
    says run/report.md 'A band that reaches the top has no upper end'
}

test_a_run_without_counts_has_no_columns_for_formulas() {
    exits 0 tiny_run
    has run/report.md '^\| solver \| board \| class \| basis \|$'
}

test_a_paper_can_read_its_wide_tables_and_cite_the_run() {
    needs pdflatex bibtex pdftotext
    cp -r "$ROOT/results/reference" run
    exits 0 pipebench report run
    cat >paper.tex <<'END'
\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}\input{run/tables}
\AddToHook{env/table/before}{\typeout{one column}}\AddToHook{env/table*/before}{\typeout{both columns}}
\begin{document}\nocite{*}\pbTableOverflow\pbTableReach\bibliographystyle{plain}\bibliography{run/citation}\end{document}
END
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
    same "$(grep -E '^(one|both) column' out | xargs)" 'one column both columns'
    exits 0 bibtex paper
    says paper.bbl 'The pipebench developers'
    says paper.bbl 'Run of pipebench 1.'
}

test_a_run_keeps_its_language() {
    exits 0 tiny_run --lang ko
    exits 0 pipebench report run
    has run/report.md '^## 요약'
}

test_a_run_with_nothing_timed_claims_no_medians() {
    exits 0 tiny_run --boards random:0.9 --sizes 64
    has run/report.md 'Nothing has been timed'
    lacks run/report.md 'medians of|How large|How do they compare|figures/'
}

test_a_failed_baseline_is_given_as_the_reason_for_missing_ratios() {
    PIPEBENCH=$PIPEBENCH_FAULTY exits 0 tiny_run --solvers dp,hungry --baseline hungry --sizes 9 --memory-limit 16M
    says run/report.md 'The baseline hungry has no time on open boards at N=9 (out of memory), so there is no ratio'
}

test_the_size_that_stopped_a_solver_is_shown() {
    PIPEBENCH=$PIPEBENCH_FAULTY exits 0 tiny_run --solvers hungry --sizes 8,9
    has run/report.md '^\| 9 \| out of memory \|'
    has run/report.md '\| 8 \(over the limit at 9\) \|$'
}

run_tests
