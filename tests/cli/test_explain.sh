#!/usr/bin/env bash
# `pipebench explain`, on a handful of the corpus.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

PIPES=$ROOT/tests/corpus/development/pipes
OTHER=$ROOT/tests/corpus/development/other

# line_of FILE TEXT: the number of the first line that has the text.
line_of() {
    grep -nF -m 1 -- "$2" "$1" | cut -d: -f1
}

test_a_memo_that_forgets_zeros_is_exponential_on_a_walled_goal() {
    needs valgrind
    exits 0 pipebench explain "$PIPES/zero-memo-forward.c" --out run
    says out 'grows exponentially on boards with a walled goal'
    says out 'On open boards it is Θ(N²)'
    says out 'For 17070, its hardest legal board (walled goal, N=16) has 12,648,486 nodes'
    has run/classes.csv '^zero-memo-forward,walled-goal,exponential,instructions,'
    same_file out run/explanation.txt
}

test_a_faint_cube_in_python_is_found_with_its_line() {
    needs valgrind python3
    exits 0 pipebench explain "$PIPES/cubic.py" --out run
    local line
    line=$(line_of "$PIPES/cubic.py" 'column=')
    says out 'cubic.py grows as Θ(N³)'
    says out "The cause is line $line,"
    has out "^ *$line +N³ +[0-9]+% +column="
    says out "These figures leave out the work inside Python's built-ins"
    has run/lines.csv "^cubic,open,$line,N\^3,0\.[0-9]+"
}

test_a_cube_in_java_is_found_in_korean() {
    needs_java_counts
    exits 0 pipebench explain "$PIPES/Cubic.java" --lang ko
    says out 'Θ(N³)입니다'
    has out "원인은 ($(line_of "$PIPES/Cubic.java" 'k = c - 1')|$(line_of "$PIPES/Cubic.java" 'k = r - 1'))번 줄"
}

test_a_search_on_small_boards_alone_is_a_square_whose_growth_changes() {
    needs valgrind
    local name
    for name in small-search forks; do
        exits 0 pipebench explain "$PIPES/$name.c"
        says out "$name.c grows as Θ(N²)"
        says out 'and below it grows at least exponentially'
    done
}

test_a_generator_gives_a_class_a_line_and_a_time() {
    needs valgrind
    cp "$ROOT/tests/corpus/generate.c" .
    exits 0 pipebench explain "$OTHER/trial-division.c" --generator 'generate.c prime {n}' --max-n 100000000
    says out 'grows as Θ(√N) on these inputs'
    says out 'At N=100,000,000 it takes '
    sed 's/d \* d <= n && prime/d < n/; s/prime = n/prime += n/; s/puts(.*/printf("%d", prime);/' "$OTHER/trial-division.c" >slow.c
    exits 0 pipebench explain slow.c --generator 'generate.c n {n}' --max-n 1000000000000000000
    says out 'grows as Θ(N) on these inputs'
    says out "The cause is line $(line_of slow.c 'prime += n'),"
    # A busy machine can spoil the projection, which is then withheld. tests/unit/test_explanation.c has both.
    has out '^At N=1,000,000,000,000,000,000 it would take .* years\.$|Its times do not grow steadily'
    exits 0 pipebench explain "$OTHER/closed-form.c" --generator 'echo {n}' --max-n 1000000000000000000
    says out 'At N=1,000,000,000,000,000,000 it takes '
}

test_it_says_why_there_is_no_class() {
    needs valgrind
    echo 'int main(void) { return 3; }' >fails.c
    exits 0 pipebench explain fails.c --generator 'echo {n}'
    says out 'The class of fails.c is unknown. fails crashes on the input "input" at N=1: exit code 3.'
    lacks out 'Counting stopped'
    exits 0 pipebench explain "$OTHER/closed-form.c" --generator 'echo {n}' --max-n 4
    says out 'Too few sizes could be counted'
}

test_bad_options_are_refused() {
    local program=$OTHER/floyd.c
    exits 2 pipebench explain "$program" --max-n 10
    says err '--min-n and --max-n need --generator'
    exits 2 pipebench explain "$program" --generator 'echo {n}' --problem .
    says err 'not both'
    exits 2 pipebench explain "$program" --generator 'echo {n}' --min-n 10 --max-n 5
    says err '--max-n (5) must be larger than --min-n (10)'
    exits 2 pipebench explain "$OTHER"
    says err 'is a folder'
    exits 2 pipebench explain missing.c
    says err missing.c
    echo 'int main(void) { return oops; }' >broken.c
    exits 2 pipebench explain broken.c
    says err oops
}

run_tests
