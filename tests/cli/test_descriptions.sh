#!/usr/bin/env bash
# Problems whose inputs come from a description (docs/explain.md). The unit tests have the notation itself.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

NUMBERS='N M; A[N]; N <= 50; M <= 9; -1000 <= A <= 1000'

# largest FILE START: a program that prints the largest of START and the list.
largest() {
    cat >"$1" <<END
#include <stdio.h>
int main(void) {
    int n, m, value, best = $2;
    for (scanf("%d %d", &n, &m); n-- > 0 && scanf("%d", &value) == 1;) best = value > best ? value : best;
    printf("%d\n", best);
}
END
}

make_problem() {
    needs gcc
    mkdir -p largest/solutions
    largest largest/solutions/right.c -1000
    printf '%s\r\n' '[problem]' 'reference = solutions/right.c' "input = $NUMBERS" >largest/problem.ini
}

test_generate_prints_a_small_example_or_the_sizes_asked_for() {
    local graph='N M; M lines: U V; N, M <= 1000; U V: connected'
    same "$(pipebench generate --input "$graph" --shape path)" $'5 4\n1 2\n2 3\n3 4\n4 5'
    same "$(pipebench generate --input "$graph" --size m=2 | head -n 1)" '3 2'
    same "$(pipebench generate --input "$graph" --size 7 --size M=20 | wc -l)" 21
    exits 2 pipebench generate --input "$graph" --size 7 --size M=2
    says err 'no input with these sizes together'
    exits 2 pipebench generate --input "$graph" --size K=2
    says err "no size named 'K'"
    exits 2 pipebench generate --input "$graph" --shape wide
    says err 'it has random, path and star'
}

# shellcheck disable=SC2016 # the backquotes are those of Markdown
test_each_description_of_the_manual_gives_an_input() {
    local description count=0
    while read -r description; do
        exits 0 pipebench generate --input "$description"
        count=$((count + 1))
    done < <(sed -nE '/^### Ten/,/^### The/ s/^\| [a-z ]+ \| `(.*)` \|$/\1/p' "$ROOT/docs/explain.md" | sed 's/\\|/|/g')
    same "$count" 10
}

test_a_description_excludes_the_other_sources_of_inputs() {
    touch a.c input.txt
    exits 2 pipebench explain a.c --input "$NUMBERS" --generator 'gen.py {n}'
    says err 'give --generator or --input, not both'
    exits 2 pipebench explain a.c --input "$NUMBERS" --problem .
    says err 'give --input or --problem, not both'
    exits 2 pipebench explain a.c --input "$NUMBERS" --max-n 5
    says err 'a description has its own range of N'
    exits 2 pipebench explain a.c --input input.txt
    says err "'input.txt' is a file; give the description itself"
    make_problem
    echo 'max_n = 5' >>largest/problem.ini
    exits 2 pipebench generate --problem largest
    says err 'largest/problem.ini: input: a description stands for'
}

test_problem_ini_leaves_a_description_its_semicolons_and_hashes() {
    make_problem
    printf '%s\n' 'input = S[N] ; S: letters . #' >>largest/problem.ini
    exits 0 pipebench generate --problem largest --size 40 --shape ascending
    has out '^\.+#+$'
    echo 'input = B[N]' >>largest/problem.ini
    exits 2 pipebench generate --problem largest
    says err 'largest/problem.ini: input: B has no upper bound'
}

test_judge_shrinks_a_failing_input_and_keeps_it_legal() {
    needs gcc
    largest right.c -1000
    largest from_zero.c 0
    exits 0 pipebench judge from_zero.c --reference right.c --input "$NUMBERS" --no-counts --out verdicts
    same "$(cat verdicts/inputs/failed-from_zero.txt)" $'1 1\n-1'
}

test_a_run_keeps_its_description() {
    make_problem
    local run
    for run in first second; do
        exits 0 pipebench run --problem largest --sizes 5,50 --boards random --rounds 1 --no-counts --out $run
    done
    says first/run.json "$NUMBERS"
    says first/report.md 'from this description'
    exits 0 pipebench compare first second
    exits 0 pipebench combine first second --out both

    rm -r largest
    sed -i '$d' first/samples.csv
    exits 0 pipebench resume first
    same "$(wc -l <first/samples.csv)" "$(wc -l <second/samples.csv)"
}

run_tests
