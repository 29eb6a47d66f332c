#!/usr/bin/env bash
# The report's shape, in both languages and for odd runs.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# English repeats the limit beside the verdict "too slow", and Korean does not.
numbers_in() {
    sed -E 's/over the time limit of [^|]*//' "$1" | grep -oE '[0-9][0-9,.]*[0-9]' | sort -u
}

# section FILE HEADING: the text under the heading that starts so.
section() {
    awk -v heading="## $2" '/^## / { inside = index($0, heading) == 1; next } inside' "$1"
}

# reported RUN [OPTION...]: writes the report of a copy of a stored run, in run/.
reported() {
    rm -rf run && cp -r "$ROOT/$1" run
    exits 0 pipebench report run "${@:2}"
}

test_the_report_of_a_small_study_is_short_and_has_six_sections() {
    reported tests/data/release-1.1
    same "$(sed -n 's/^## //p' run/report.md | paste -sd'|')" \
        'The answer|What is the problem?|How does the time grow?|Why does BFS blow up?|Would it pass?|How was it measured?'
    same "$(grep -c '^!\[' run/report.md)" 4
    same "$(grep -c '^|:--' run/report.md)" 1
    (($(grep -v '^!\[' run/report.md | tr -d '|' | wc -w) <= 1400)) || fail 'the report is too long'
}

test_every_figure_is_shown_or_linked_once_and_the_page_holds_them_all() {
    local figure
    for run in results/reference results/languages results/sorting; do
        reported "$run"
        for figure in run/figures/*.csv; do
            figure=$(basename "$figure" .csv)
            same "$figure $(grep -cF "(figures/$figure.svg)" run/report.md)" "$figure 1"
        done
        same "$(grep -c '<img ' run/report.html)" "$(grep -c '(figures/' run/report.md)"
        lacks run/report.html '"figures/'
        same "$(grep -v '^    ' run/report.md | sed 's/\. /.\n/g' | grep '\.$' | sort | uniq -d)" ''
    done
}

test_the_answer_sets_bfs_against_dp_where_both_were_timed() {
    reported results/reference
    has run/report.md '^On open boards at N=18, dfs takes'
    # With a single sample at N=18, dfs has no interval there.
    awk '!/^dfs,open,18,/ || !seen++' "$ROOT/results/reference/samples.csv" >run/samples.csv
    exits 0 pipebench report run
    has <(section run/report.md 'The answer') '^On open boards at N=18, bfs takes [0-9,]+ times as long as dp \(95%'
    has <(section run/report.md 'Would it pass') '^On this computer, bfs and dfs pass 17070 but fail 17069\..*N=16 .* not a legal input'
    has run/report.md '^\| dfs \| exponential \| open, N=17 \|'
    has run/tables.tex '^\\def\\pbRatioDfsOpenSize\{17\}'
    has run/report.md 'modulo 2\^64; dp-exact gives it in full'
    has run/tables.tex '^\\def\\pbReachTimeDpOpen.*modulo 2'
    lacks run/tables.tex '^\\def\\pbReachTime(DpExact|Bfs)Open.*modulo 2'
    has run/tables.tex '^\\def\\pbGrowthFactor\{3\.25\}'
    has run/claims.csv '^ratio/bfs/open/18,machine,736208\.'
    has run/claims.csv '^nodes/walled-goal/16,any,12648486,'
    has run/claims.csv '^overflow/int/open,any,22,'
}

# The computer drifted by 23% during the run of release 1.1, and was steady during the reference study.
test_every_file_with_a_time_of_a_disturbed_run_says_so() {
    reported results/reference
    cat run/{summary,fits,projections,claims}.csv run/{tables.tex,benchmark.json} >all
    lacks all isturbed
    has run/summary.csv '^dp,table,open,45,.*,modulo-2\^64$'
    lacks run/summary.csv '^(dp,table,open,32|dp-exact),.*modulo'
    has run/claims.csv '^time/memo/open/1024,.*,modulo-2\^64$'
    reported tests/data/release-1.1
    for table in summary fits projections; do
        has_rows "run/$table.csv" 2 || fail "$table.csv is empty"
        same "$(tail -n +2 "run/$table.csv" | grep -vc ',disturbed')" 0
    done
    same "$(grep -E '^(time|ratio|exponent|projected-time)/' run/claims.csv | grep -vc ',disturbed')" 0
    lacks run/claims.csv '^(instructions|nodes|projected-memory)/.*disturbed'
    has run/benchmark.json '"caveat": ?"disturbed"'
    has run/tables.tex '^\\caption\{CPU time against.*was disturbed'
    needs pdflatex pdftotext
    # shellcheck disable=SC2016 # the dollars are LaTeX's
    printf '%s\n' '\documentclass{article}\input{run/tables}\begin{document}$\pbRatioBfsOpen$, \pbNodesOpenOneSix.\end{document}' >paper.tex
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
    has <(pdftotext paper.pdf -) '000 \(disturbed run\), 16,046,479\.'
}

test_another_problem_has_the_same_shape() {
    reported results/sorting
    same "$(grep -c '^## ' run/report.md)" 6
    has <(head -n 3 run/report.md) '"Sorting", whose input has a size N from 1 to 100,000\..*random, sorted'
    has run/report.md '^\| quicksort \| Θ\(N²\) on sorted inputs \|'
    has run/report.md 'lines that read or print.*library.. on random inputs \(91%\).*quicksort.. on random inputs \(87%\)'
    lacks run/report.md 'insertion.. on random inputs \(|quicksort.. on sorted inputs \(|board|modulo'
    # The checks ran out of time at N=100,000, so that size is not "not measured".
    lacks run/report.md 'N=100,000, (insertion|quicksort)'
    has run/claims.csv '^projected-time/quicksort/sorted,'
    same "$(grep -B1 '^!\[' run/report.md | grep -cvE '^(!|--|$)')" 0
    same "$(sed -n '/^\\def\\pbTableTimesRandom/,/bottomrule/p' run/tables.tex | grep -cE '^[0-9,]+ &')" \
        "$(grep -c '^library,program,random,' run/summary.csv)"
}

test_the_parts_of_a_table_keep_a_class_together_and_differ_in_caption() {
    reported results/languages
    same "$(sed -n 's/^\\caption\(.*\)\\label.*/\1/p' run/tables.tex | sort | uniq -d)" ''
    lacks run/tables.tex '^N &.*(dp|memo)-.*fs-'
    has run/tables.tex 'This is part 4 of 4, with '
}

test_the_study_of_languages_says_no_more_than_its_data() {
    reported results/languages
    # The searches are exponential on barrier boards too.
    has run/report.md '^\| bfs-cpp \| exponential \|'
    says run/report.md 'At N=17, the largest compared, the algorithm matters more'
    says run/report.md 'A PyPy program was counted as CPython runs it.'
    lacks run/report.md 'Kotlin|no walls'
    has run/claims.csv '^leading-coefficient/dp-java/open,.*,bytecodes,'
    has run/claims.csv '^leading-coefficient/dp-cpp/open,.*,instructions,'
}

test_why_bfs_times_out_is_answered_only_from_languages_where_it_does() {
    reported results/languages
    section run/report.md 'Why can BFS time out' >answer
    has answer 'decide the verdict for 17070 in PyPy\.'
    grep -v '^bfs-pypy,' "$ROOT/results/languages/checks.csv" >run/checks.csv
    exits 0 pipebench report run
    lacks run/report.md 'Why can BFS time out'
    has run/report.md '^Not on this computer'
}

test_macros_are_explained_and_work_in_math_mode() {
    reported results/reference
    same_file <(sed -nE 's/^% +\\(pb[A-Za-z]+): .*/\1/p' run/tables.tex | sort) \
        <(sed -nE '/^\\def\\pbMachine/,/^$/ s/^\\def\\(pb[A-Za-z]+).*/\1/p' run/tables.tex | grep -vE '(Low|High|Machine)$' | sort)
    needs pdflatex
    cat >paper.tex <<'END'
\documentclass{article}\input{run/tables}
\def\same#1{\sbox0{#1}\sbox2{$#1$}\ifdim\wd0=\wd2 \else\errmessage{\string#1 differs in math mode}\fi}
\begin{document}\same\pbNodesOpenOneSix\same\pbTimeBfsOpenOneTwo\same\pbClassBfsOpen\same\pbClassDpOpen\same\pbMachine x\end{document}
END
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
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
    has ko/report.md '맞았습니다' && has ko/report.md '시간 초과'

    same "$(grep -m1 -oE 'figures/[a-z]+' en/report.md)" figures/problem
    same "$(grep -c '<li><a href="#s' en/report.html)" "$(($(grep -c '^## ' en/report.md) - 1))"
    has en/report.html '<details><summary>Which solutions scale like N²\?</summary>'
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
    allow_round_times run
    exits 0 pipebench report run
}

test_the_summary_claims_no_more_of_a_ratio_than_its_interval() {
    exits 0 tiny_run --solvers dp,memo --rounds 6
    script_times 'solver == "dp" ? 100 : 85 + 10 * round'
    says run/report.md 'there is no clear difference between the times of memo and dp.'
    script_times 'solver == "dp" ? 100 : 190 + 10 * round'
    has <(section run/report.md 'The answer') 'memo takes [0-9.]+ times as long as dp \(95% confidence interval 2.00 to 2.50\)'
}

test_a_caption_explains_a_band_without_an_upper_end() {
    exits 0 tiny_run --rounds 6
    lacks run/report.md 'no upper end'
    script_times 'round < 6 ? 100 + round : 0'
    says run/report.md 'A band that reaches the top has no upper end'
}

test_a_run_without_counts_has_no_columns_for_formulas() {
    exits 0 tiny_run
    has run/tables.tex '^solution & class & from ..$'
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

test_a_run_of_one_solver_speaks_of_no_comparison() {
    exits 0 tiny_run --rounds 6
    says run/report.md 'This run studies one solution'
    lacks run/report.md 'compares|ratio |back to back|blow up'
}

test_a_run_keeps_its_language() {
    exits 0 tiny_run --lang ko
    exits 0 pipebench report run
    has run/report.md '^## 결론'
}

test_a_run_with_nothing_timed_claims_no_medians() {
    exits 0 tiny_run --boards random:0.9 --sizes 64
    has run/report.md 'Nothing has been timed'
    lacks run/report.md 'median|figures/blowup'
}

test_a_failed_baseline_is_given_as_the_reason_for_missing_ratios() {
    PIPEBENCH=$PIPEBENCH_FAULTY exits 0 tiny_run --solvers dp,hungry --baseline hungry --sizes 9 --memory-limit 16M
    says run/report.md 'The baseline hungry has no time on open boards at N=9 (out of memory), so there is no ratio'
}

test_the_size_that_stopped_a_solver_is_shown() {
    PIPEBENCH=$PIPEBENCH_FAULTY exits 0 tiny_run --solvers hungry --sizes 8,9 --rounds 6
    has run/tables.tex '^9 & out of memory'
    has run/tables.tex '& 8 \(over the limit at 9\) ..$'
}

run_tests
