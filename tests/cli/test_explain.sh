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
    says out 'The hardest legal board (walled goal) has 12,648,486 nodes'
    has out '^Too slow for 17069: at N=[0-9]+ it '
    says out 'It was taken for a solution of Baekjoon 17070. For another problem, describe the input with --input.'
    has run/verdicts.csv '^zero-memo-forward,.*,17069,too slow,'
    has run/classes.csv '^zero-memo-forward,walled-goal,exponential,instructions,'
    same_file out run/explanation.txt
}

test_a_faint_cube_in_python_is_found_with_its_line() {
    needs valgrind python3
    exits 0 pipebench explain "$PIPES/cubic.py" --out run
    local line
    line=$(line_of "$PIPES/cubic.py" 'column=')
    says out 'cubic.py grows as Θ(N³)'
    has run/classes.csv "^cubic,open,N\^3,instructions,[^,]*,$line,"
    has out "^ *$line +N³ +[0-9]+% +column="
    says out "A line's growth leaves out the work inside Python's built-ins"
    has run/lines.csv "^cubic,open,$line,N\^3,0\.[0-9]+"
}

test_a_cube_in_java_is_found_in_korean() {
    needs_java_counts
    exits 0 pipebench explain "$PIPES/Cubic.java" --lang ko --out run
    says out 'Θ(N³)입니다'
    has run/classes.csv ",N\^3,instructions,[^,]*,($(line_of "$PIPES/Cubic.java" 'k = c - 1')|$(line_of "$PIPES/Cubic.java" 'k = r - 1')),"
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
    says out 'grows as Θ(√N)'
    lacks out 'cause is|17070|limit'
    says out 'At N=100,000,000 it takes '
    sed 's/d \* d <= n && prime/d < n/; s/prime = n/prime += n/; s/puts(.*/printf("%d", prime);/' "$OTHER/trial-division.c" >slow.c
    exits 0 pipebench explain slow.c --generator 'generate.c n {n}' --max-n 1000000000000000000
    says out 'grows as Θ(N).'
    says out "The cause is line $(line_of slow.c 'prime += n')."
    # A busy machine can spoil the projection, which is then withheld. tests/unit/test_explanation.c has both.
    has out '^At N=1,000,000,000,000,000,000 it would take .* years\.$|Its times do not grow steadily'
    exits 0 pipebench explain "$OTHER/closed-form.c" --generator 'echo {n}' --max-n 1000000000000000000
    says out 'At N=1,000,000,000,000,000,000 it takes '
}

test_it_says_why_there_is_no_class() {
    needs valgrind
    echo 'int main(void) { return 3; }' >fails.c
    exits 0 pipebench explain fails.c --generator 'echo {n}'
    says out 'fails.c crashes at N=1: exit code 3. The class of fails.c is unknown.'
    lacks out 'Counting stopped'
    exits 0 pipebench explain "$OTHER/closed-form.c" --generator 'echo {n}' --max-n 4
    says out 'Too few sizes could be counted'
}

test_a_crash_is_named_with_its_exception_line_and_input() {
    needs python3
    printf '%s\n' 'size = int(input())' 'cells = [0] * size' 'print(cells[size])' >last.py
    exits 0 pipebench explain last.py --generator 'echo {n}' --min-n 7 --max-n 20 --out run
    says out 'last.py crashes at N=7: last.py, line 3: IndexError: list index out of range.'
    says out 'The input on which it fails: 7'
    has run/inputs/failed-last.txt '^7$'
}

test_memory_gets_a_verdict_only_by_a_limit_that_was_given() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' \
        'int main(void) { long n = 0; scanf("%ld", &n); if (n < 9) return 0;' \
        'volatile char *p = malloc(300 << 20); for (long i = 0; i < 300 << 20; i += 4096) p[i] = 1; }' >big.c
    exits 0 pipebench explain big.c --generator 'echo {n}' --min-n 8 --max-n 9 --out free
    has out '^At N=9 it takes .* and 300 MiB\.$'
    exits 1 test -e free/verdicts.csv
    exits 0 pipebench explain big.c --generator 'echo {n}' --min-n 8 --max-n 9 --memory-limit 256MiB --out limited
    has out '^Too much memory: at N=9 it takes .* and 300 MiB, and the limit is 256 MiB\.$'
    has limited/verdicts.csv '^big,big.c,.*,too much memory,input,9,'
}

test_a_description_finds_the_shape_on_which_a_quicksort_is_a_square() {
    needs valgrind
    exits 0 pipebench explain "$ROOT/tests/cases/quicksort.cpp" --input 'N; A[N]; N <= 4000; A <= 1e9' --out run
    says out 'quicksort.cpp grows as Θ(N²) on equal values.'
    same "$(tail -n +2 run/lines.csv | cut -d, -f2 | uniq | xargs)" 'random equal'
}

test_a_description_finds_the_path_on_which_a_recursion_is_too_deep() {
    needs python3
    exits 0 pipebench explain "$ROOT/tests/cases/deep.py" --input 'N; P[N-1]; 1100 <= N <= 1101; P: parents'
    has out '^deep.py crashes at N=110[01] on a path: .*line 4'
}

test_a_second_generator_is_a_second_family() {
    needs valgrind
    cp "$ROOT/tests/corpus/generate.c" .
    exits 0 pipebench explain "$ROOT/examples/sorting/solutions/insertion.c" --max-n 1000 --out run \
        --generator 'generate.c sorted {n}' --generator 'generate.c numbers {n} {seed}'
    says out 'grows as Θ(N²) on generate.c numbers inputs.'
    says out 'On generate.c sorted inputs it is Θ(N).'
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

test_a_generator_that_follows_the_clock_gets_no_explanation() {
    echo 'int main(void) {}' >quiet.c
    exits 2 pipebench explain quiet.c --generator "sh -c 'echo {n}; date +%s'" --max-n 4
    has err 'the generator is not repeatable'
    same "$(cat out)" ''
}

run_tests
