#!/usr/bin/env bash
# pipebench judge --problem: a user's own problem. The input is N and then N numbers, and the answer their sum.
# shellcheck source=tests/cli/judge_lib.sh
source "$(dirname "$0")/judge_lib.sh"

# summing FILE CODE: the right solution, with the code run just before it prints.
summing() {
    printf '#include <stdio.h>\nint main(void) {\n    long n, x, sum = 0;\n    if (scanf("%%ld", &n) != 1) return 1;
    for (long i = 0; i < n && scanf("%%ld", &x) == 1; i++) sum += x;\n    %s\n    printf("%%ld\\n", sum);\n}\n' "$2" >"$1"
}

# make_problem CODE: the code goes into the reference.
make_problem() {
    mkdir -p sum/samples
    summing sum/reference.c "$1"
    printf '#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) {\n    srand(atoi(words[2]));
    puts(words[1]);\n    for (int n = atoi(words[1]); n > 0; n--) printf("%%d\\n", rand() %% 1000);\n}\n' >sum/gen.c
    printf '[problem]\ntitle = Sums & more\nmin_n = 1\nmax_n = 200\ntime_limit = 1s\nmemory_limit = 256M\nreference = reference.c
[inputs]\nrandom = gen.c {n} {seed}\n' >sum/problem.ini
    printf '2\n-1 -2\n' >sum/samples/1.in && echo -3 >sum/samples/1.ans
}

test_the_smallest_failing_input_is_saved_with_both_outputs() {
    make_problem ''
    summing right.c '' && summing signs.c 'if (sum < 0) sum = 0;' && summing small.c 'if (n >= 4) sum++;'
    summing large.c 'if (n > 150) sum = 7;'
    exits 0 judge right.c signs.c small.c large.c --problem sum --out verdicts
    same "$(cell verdicts/verdicts.csv ,sum, 1,5-7 | xargs)" \
        'right,passes,, signs,wrong,sample 1, small,wrong,random,4 large,wrong,random,200'
    same "$(head -n 1 verdicts/inputs/failed-small.txt)" 4
    same "$(cat verdicts/inputs/failed-small.expected)" "$(awk 'NR > 1 { sum += $1 } END { print sum }' verdicts/inputs/failed-small.txt)"
    same "$(cat verdicts/inputs/failed-small.output)" $(($(cat verdicts/inputs/failed-small.expected) + 1))
    has verdicts/inputs/failed-signs.note '^sample 1: '
    says out 'Verdict: wrong as C, on sample 1:'
    says out 'The expected output: -3 The submission printed: 0'
    has verdicts/report.md '^# Verdicts for Sums \\?& more$'
    cat out verdicts/report.md >all
    lacks all '[Bb]oard|[Pp]ipe[^b]|Baekjoon|170(69|70)|N=-|not checked'

    exits 0 judge signs.c --problem sum --lang ko
    says out "틀렸습니다(C). 예제 1에서 실패했습니다. 출력이 다름(기대한 출력 '-3', 출력 '0')."
    lacks out '판|백준|sample|expected'
}

verdicts() {
    rm -rf verdicts
    exits 0 judge "$@" --problem sum --out verdicts
    cell verdicts/verdicts.csv ,sum, 1,5 | xargs
}

test_beyond_the_references_reach_only_agreeing_solutions_decide() {
    make_problem 'for (volatile int slow = n > 150; slow;) {}'
    summing right.c '' && summing a.c 'if (n > 150) sum = 7;' && cp a.c b.c
    same "$(verdicts a.c b.c right.c)" 'a,undecided b,undecided right,undecided'
    says out 'From N=200 on, the outputs were not checked against the reference'
    says out 'it disagrees with right'
    # A solution that is wrong where the reference can tell has no say.
    mkdir sum/solutions && cp right.c sum/solutions/fast.c && summing sum/solutions/flawed.c 'if (n >= 4) sum++;'
    same "$(verdicts a.c b.c right.c)" 'a,wrong b,wrong right,passes'
    cp a.c sum/solutions/flawed.c
    same "$(verdicts a.c right.c)" 'a,undecided right,undecided'
}

test_trials_find_a_rare_mistake_and_its_seed_finds_it_again() {
    needs g++
    local knapsack=$ROOT/tests/cases/knapsack seed
    PIPEBENCH_TRIALS=1000 exits 0 judge "$knapsack/off-by-one.cpp" --problem "$knapsack" --out found
    seed=$(grep -oP 'wrong as C\+\+17, on the input "random" at N=\d+ with the seed \K\d+' out)
    has found/verdicts.csv "The seed is $seed\\."
    PIPEBENCH_TRIALS=1 exits 0 judge "$knapsack/off-by-one.cpp" --problem "$knapsack" --seed "$seed" --out again
    same_file {found,again}/inputs/failed-off-by-one.txt
    exits 2 judge "$knapsack/off-by-one.cpp" --for 1s
    says err '17070 has a fixed set of boards'
}

# The forks of one start have the same parent.
test_python_starts_once_for_many_trials_and_submissions_share_them() {
    needs python3
    summing a.c '' && cp a.c b.c
    cat >gen.py <<'END'
import os, random, sys
open("parents", "a").write(f"{os.getppid()}\n")
random.seed(int(sys.argv[2]))
print(sys.argv[1], *[random.randrange(10**9) for _ in range(int(sys.argv[1]))])
END
    printf '%s\n' 'import sys, threading' 'threading.Thread(target=lambda: print(sum(map(int, sys.stdin.read().split()[1:])))).start()' >sum.py
    PIPEBENCH_TRIALS=64 exits 0 judge a.c b.c --reference sum.py --generator 'gen.py {n} {seed}' --max-n 2
    same "$(grep -c 'passes as C.* tried on 76 inputs' out)" 2
    (($(wc -l <parents) < 200 && $(sort -u parents | wc -l) < 30)) || fail "the generator's starts: $(sort parents | uniq -c)"
}

test_the_time_for_trials_can_be_chosen() {
    summing late.c 'if (n == 7) sum++;' && summing right.c ''
    local problem=(--reference right.c --generator 'echo {n} 1' --max-n 9)
    PIPEBENCH_TRIALS=1000 exits 0 judge late.c "${problem[@]}" --for 0
    says out 'It was tried on 8 inputs, and its answers were checked up to N=9.'
    exits 0 judge late.c "${problem[@]}" --for 1h
    says out 'wrong as C, on the input "input" at N=7:'
}

test_an_input_that_is_n_itself_is_tried_at_primes() {
    local factor=$ROOT/tests/cases/factor
    exits 0 judge "$factor/least_factor.c" --problem "$factor" --time-limit 50ms
    has out 'too slow as C, on the input "prime" at N=[0-9,]+[1379][: ]'
    sed 's/printf.*/printf("%lld\\n", n > 1000 \&\& d == 3 ? n : d);/' "$factor/solutions/root.c" >odd.c
    exits 0 judge odd.c --problem "$factor"
    says out 'wrong as C, on the input "plain" at N=9999:'
}

test_the_class_at_primes_counts() {
    needs valgrind
    needs_plain_build
    exits 0 pipebench explain "$ROOT/tests/cases/factor/least_factor.c" --generator 'echo {n}' --max-n 100000 --out found
    same "$(cell found/classes.csv '^least_factor,(input|prime),' 2,3 | sort | xargs)" 'input,1 prime,N'
}

test_options_stand_for_a_problems_folder() {
    make_problem ''
    summing right.c '' && summing signs.c 'if (sum < 0) sum = 0;'
    # These belong to no problem.
    mkdir samples solutions && echo 1 >samples/1.in && echo 'not C' >solutions/other.c
    local random=(--generator 'sum/gen.c {n} {seed}')
    exits 0 judge right.c signs.c --reference "$PWD/sum/reference.c" "${random[@]}" --generator 'echo 1 -{n}' \
        --min-n 2 --max-n 9 --out verdicts
    same "$(tail -n +2 verdicts/verdicts.csv | cut -d, -f1,5-7 | xargs)" 'right,passes,, signs,wrong,echo 1,2'
    lacks err 'N goes up to'
    exits 2 judge right.c "${random[@]}"
    says err 'judge needs --reference'
    exits 2 judge right.c --reference right.c
    says err '--reference needs --generator'
    exits 2 judge right.c --reference absent.c "${random[@]}"
    says err 'N goes up to 100,000'
    has err '^pipebench: --reference: .*absent.c'
}

test_a_broken_problem_is_bad_input() {
    make_problem 'if (n == 3) return 5;'
    summing right.c ''
    exits 2 judge right.c --problem sum
    has err 'the reference failed on random at N=3'
    exits 2 judge right.c --problem absent
    has err 'absent'
}

run_tests
