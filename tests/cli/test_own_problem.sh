#!/usr/bin/env bash
# A problem of the user's own (docs/own-problem.md). Its programs are shell scripts, which need no building.
# shellcheck disable=SC2016 # the scripts expand their own variables
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# script FILE: makes an executable script of standard input.
script() {
    mkdir -p "$(dirname "$1")"
    { echo '#!/bin/sh' && cat; } >"$1"
    chmod +x "$1"
}

# The input is N and a seed. The answer is their sum, and then N on a second line.
make_problem() {
    script sum/gen <<<'echo "$@"'
    script sum/right <<'END'
read -r n seed && echo $((n + seed)) && echo "$n"
END
    printf '%s\n' '[problem]' 'title = Sum' 'max_n = 3' 'reference = right' '[inputs]' 'random = gen {n} {seed}' \
        >sum/problem.ini
}

# wrong_from N FILE: a solution whose second line is 0 from that size on.
wrong_from() {
    script "$2" <<END
read -r n seed && echo \$((n + seed)) && if [ "\$n" -ge $1 ]; then echo 0; else echo "\$n"; fi
END
}

study() {
    pipebench run --problem sum --rounds 1 --no-counts --out run "$@"
}

# refused TEXT: the study ends with that message before it has written anything.
refused() {
    exits 2 study --program sum/right
    says err "$1"
    [[ ! -e run ]] || fail "a refused problem left a run"
}

# refused_after_edit SED_SCRIPT TEXT
refused_after_edit() {
    make_problem
    sed -i "$1" sum/problem.ini
    refused "$2"
}

test_a_bad_problem_file_is_refused_with_its_place() {
    refused_after_edit 's/max_n/maxn/' "sum/problem.ini:3: unknown key 'maxn'; the keys of [problem] are title, min_n"
    refused_after_edit 's/= 3/= 200.000/' "sum/problem.ini:3: max_n: '200.000' is not a whole number"
    refused_after_edit 's/= 3/= 1/' 'sum/problem.ini:3: max_n: it must be larger than min_n'
    refused_after_edit '/max_n/d' 'sum/problem.ini: [problem] needs max_n'
    refused_after_edit '/max_n/p' 'sum/problem.ini:4: max_n is given twice'
    refused_after_edit '/^random/p' 'sum/problem.ini:7: random is given twice'
    refused_after_edit '/^random/a checker = x' 'sum/problem.ini:7: checker belongs under [problem]'
    refused_after_edit 's/inputs/input/' "sum/problem.ini:5: unknown section '[input]'"
    refused_after_edit 's/= right/= rigth.cpp/' 'sum/problem.ini:4: reference: sum/rigth.cpp: no such file'
    refused_after_edit 's|= right|= ../right|' "sum/problem.ini:4: reference: ../right must lie in the problem's folder"
    refused_after_edit 's/= gen/= gen.py/' 'sum/problem.ini:6: random: sum/gen.py: no such file'
    refused_after_edit 's/ {n}//' "sum/problem.ini:6: random: 'gen {seed}' has no {n}"
    mv sum/problem.ini sum/problem.ini.txt
    refused 'sum has no problem.ini; rename its problem.ini.txt'
}

test_a_bad_generator_is_refused() {
    make_problem
    script sum/gen <<<'echo first >&2; echo "no such family" >&2; exit 4'
    refused "sum/problem.ini:6: random: the generator failed on 'gen 3 1': exit code 4: no such family"
    script sum/gen <<<'true'
    refused 'it printed nothing'
    script sum/gen <<<'shift; echo 1 "$@"'
    refused "the generator ignores N: 'gen 1 1' and 'gen 3 1' print the same input"
    script sum/gen <<<'echo "$@" | cut -d" " -f1 | tr "\n" " "; date +%s'
    refused 'the generator is not repeatable'
    script sum/gen <<<'yes'
    refused '64 MiB'
}

test_a_generator_that_hangs_is_refused() {
    make_problem
    script sum/gen <<<'exec sleep 600'
    refused "sum/problem.ini:6: random: the generator failed on 'gen 3 1'"
}

test_a_bad_reference_sample_or_checker_is_refused() {
    make_problem
    mkdir sum/samples
    echo 2 5 >sum/samples/a.in
    refused 'sum/samples/a.in has no answer: add a.ans or a.out'
    printf '8\n2\n' >sum/samples/a.out
    refused "reference: the reference does not agree with sum/samples/a.out: expected '8', printed '7'"
    rm -r sum/samples
    sed -i '/^reference/a checker = check' sum/problem.ini
    script sum/check <<<'exit 42'
    refused 'Kattis validator, which is not supported'
    script sum/check <<<'echo broken >&2; exit 1'
    refused "sum/problem.ini:5: checker: the checker failed on the reference's own answer"
    script sum/right <<<'kill -SEGV $$'
    refused "sum/problem.ini:4: reference: the reference failed on random at N=1, which starts '1 1'"
}

test_needed_text_that_is_not_utf8_is_refused() {
    refused_after_edit 's/Sum/\xC7\xD5/' 'sum/problem.ini:2: this line is not UTF-8 text; save the file as UTF-8'
    make_problem
    iconv -f UTF-8 -t UTF-16 sum/problem.ini >wide && mv wide sum/problem.ini
    refused 'sum/problem.ini: this is not UTF-8 text; save the file as UTF-8'
    make_problem
    mkdir sum/samples
    echo 2 5 >sum/samples/a.in
    printf '7\n\xC7\xD5\n' >sum/samples/a.ans
    refused 'sum/samples/a.ans: line 2 is not UTF-8 text; save the file as UTF-8'
}

test_a_study_keeps_the_problem_and_the_smallest_failure() {
    needs python3
    make_problem
    mkdir sum/solutions
    echo 'n, seed = map(int, input().split()); print(n + seed, n)' >sum/solutions/dp.py
    wrong_from 2 late
    # It has a byte-order mark and CRLF, as Notepad saves it, and a comment in CP949.
    sed -i 's|Sum|<b>합</b> \& 50%_#1|; 1s/^/\xEF\xBB\xBF# \xC7\xD5\n/; s/$/\r/' sum/problem.ini
    exits 0 study --program late
    has run/run.json '"format": 3'
    has run/samples.csv '^dp,random,3,1,ok,'
    has run/checks.csv "^late,sum,random,2,wrong,.*at word 1 of line 2: expected '2', printed '0'"
    same "$(cat run/inputs/failed-late.{txt,expected,output} | xargs)" '2 1 3 2 3 0'
    has run/report.html '&lt;b&gt;합&lt;/b&gt; &amp; 50%_#1'
    lacks run/report.html '<b>합'
    sed 's/pipebench//g' run/report.md out >prose
    lacks prose '[Pp]ipe|[Bb]oard|Baekjoon|170(69|70)'

    rm -r sum
    cp run/samples.csv whole.csv
    sed -i '$d' run/samples.csv
    exits 0 pipebench run --problem run/problem/sum --dry-run
    has out '^programs +dp +random '
    exits 0 pipebench resume run
    same "$(cut -d, -f1-5 run/samples.csv)" "$(cut -d, -f1-5 whole.csv)"
    sed -i '$d' run/samples.csv
    echo '# edited' >>run/problem/sum/gen
    exits 2 pipebench resume run
    says err 'cannot resume with a changed input family'
}

test_a_checker_decides_and_its_failure_is_not_the_solutions() {
    make_problem
    sed -i '/^reference/a checker = check' sum/problem.ini
    script sum/check <<'END'
grep -q 99 "$2" && exit 3
[ "$(head -n 1 "$2")" = "$(head -n 1 "$3")" ] || { echo "not the sum of $(cat "$1")" >&2 && exit 1; }
END
    wrong_from 1 other
    exits 0 study --program other --command 'bad=echo 0'
    lacks run/checks.csv '^other,.*,wrong,'
    has run/checks.csv '^bad,sum,random,1,wrong,.*the checker rejects it: not the sum of 1 1,checker'
    exits 2 study --command 'odd=echo 99' --out second
    says err 'sum/problem.ini:5: checker: the checker failed on random at N=1: exit code 3'
}

# failing_checker CODE MESSAGE: the checker runs the code from N=2 on, where only the spacing of "other" differs.
failing_checker() {
    script sum/check <<<"read -r n _ <\"\$1\"; [ \"\$n\" -ge 2 ] || exit 0; $1"
    rm -rf run
    exits 2 study --program other
    says err "checker: the checker failed on random at N=2: $2"
}

test_a_checker_that_is_broken_or_gives_scores_decides_nothing() {
    make_problem
    sed -i '/^reference/a checker = check' sum/problem.ini
    script other <<<'read -r n seed && echo $((n + seed)) "$n"'
    failing_checker 'echo ValueError >&2; exit 1' 'it does not accept the right answer itself: ValueError'
    failing_checker 'cmp -s "$2" "$3" || { echo "NameError: math" >&2; exit 1; }' 'exit code 1: NameError: math'
    failing_checker 'echo "partially correct (0) no" >&2' 'it gives a score (partially correct (0) no)'
    failing_checker 'echo "points 100" >&2; exit 7' 'it gives a score'
    failing_checker 'echo 0.0' 'it gives a score (0.0)'
}

test_beyond_the_reference_the_programs_are_held_against_each_other() {
    make_problem
    cp sum/right first
    cp sum/right second
    wrong_from 3 late
    wrong_from 1 always
    script sum/right <<'END'
read -r n seed && while [ "$n" -ge 3 ]; do :; done; echo $((n + seed)) && echo "$n"
END
    # Two against one decides nothing, and a program that the reference has found wrong raises no doubt.
    exits 0 study --program first --program second --program late
    has run/checks.csv '^late,sum,random,3,ok,.*it disagrees with first: .*,disputed'
    has run/checks.csv '^first,sum,random,3,ok,.*it disagrees with late: .*,disputed'
    same "$(cell run/samples.csv '^first,random,2,' 11)/$(cell run/samples.csv '^first,random,3,' 11)" '3 2/'
    exits 0 study --program first --program always --out alone
    lacks alone/checks.csv '^first,.*,(wrong|disputed)'
}

test_options_choose_among_the_problems_own_families_and_sizes() {
    make_problem
    echo 'fixed = gen {n} 7' >>sum/problem.ini
    exits 2 study --preset quick
    says err '--preset: it has no meaning with --problem'
    exits 2 study --program sum/right --boards open
    says err "--boards: the problem has no 'open'; it has random and fixed"
    exits 0 study --program sum/right --boards fixed --sizes 3 --dry-run
    has out '^programs +right +fixed +1 +1 s +1,3$'
}

test_a_failure_on_a_sample_has_no_size_and_an_output_stays_text() {
    make_problem
    mkdir sum/samples
    printf '\xef\xbb\xbf2 5\r\n' >sum/samples/1.in
    printf '7\r\n2' >sum/samples/1.ans
    script odd <<'END'
read -r n seed && if [ "$n $seed" = '2 5' ]; then echo =1+1; else echo $((n + seed)) "$n"; fi
END
    exits 0 study --program sum/right --program odd
    has run/checks.csv "^odd,sum,sample 1,,wrong,[0-9]*,[0-9]*,7 2,'=1\+1',"
    same "$(cat run/inputs/failed-odd.txt)" '2 5'
    cat out run/report.md run/inputs/failed-odd.note run/figures/*.{gp,csv} >everything
    lacks everything 'N=-1|sample 1(,| at) N='
}

# Each block of the page that starts with a comment such as "# pairs/problem.ini" is that file.
test_the_walk_through_and_the_examples_build_and_pass_their_samples() {
    needs gcc g++ javac python3
    mkdir -p pairs/solutions
    awk '/^```/ { file = "" } /^(#|\/\/) pairs\// { file = $2 } file { print >file }' "$ROOT/docs/own-problem.md"
    # A dry run makes and solves the largest inputs, which would take many seconds.
    cp -r "$ROOT/examples" . && sed -i 's/^max_n = .*/max_n = 12/; s/N <= 100000;/N <= 12;/' pairs/problem.ini examples/*/problem.ini
    local problem
    for problem in pairs examples/*/; do
        exits 0 pipebench run --problem "$problem" --dry-run
        lacks err 'left out'
        same "$(awk '$1 == "programs" { print $2 }' out | sort -u | wc -l)" "$(find "$problem/solutions" -type f | wc -l)"
    done
}

run_tests
