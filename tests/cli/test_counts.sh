#!/usr/bin/env bash
# Counted instructions, and the classes that rest on them.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

counted_run() {
    "$PIPEBENCH" run --solvers dp --boards open --sizes 3 --rounds 1 --min-time 100us --warmup 0 --out run "$@"
}

can_count() {
    needs valgrind
    needs_plain_build
}

# marked_line FILE TEXT
marked_line() {
    grep -nF -- "$2" "$1" | head -n 1 | cut -d: -f1
}

# planted NAME EDIT
planted() {
    sed -E "$2" "$ROOT/tests/programs/planted.c" >"$1.c"
}

test_counts_repeat_anywhere_and_a_formula_predicts_them() {
    can_count
    exits 0 counted_run --solvers dp,dfs
    has run/counts.csv '^solver,board,n,status,instructions,cache_misses,branch_misses'
    has run/claims.csv '^class/dp/open,any,N\^2,'
    has run/claims.csv '^instructions/dp/open/256,build,[0-9]+,'
    has run/claims.csv '^node-factor/open/8..16,any,3.24'
    has run/classes.csv '^dfs,open,exponential,instructions,[0-9.]+\*nodes'
    has run/counts.csv '^dp,open,512,ok,'
    has run/lines.csv "^dp,open,$(marked_line "$ROOT/solvers/dp.c" 'for (int32_t r'),N,"
    has run/lines.csv "^dp,open,$(marked_line "$ROOT/solvers/dp.c" 'arena_alloc_zeroed'),N\^2,"
    has run/tables.tex 'def.pbClassDpOpen\{'
    has out '^dp +open +Θ\(N²\)'
    has out '^dfs +open +exponential'
    same "$(cell run/counts.csv '^dp,open,128,' 6)" 0
    (($(cell run/counts.csv '^dp,open,256,' 6) > 20000)) || fail 'a table of 1.5 MiB missed no cache of 1 MiB'
    # On an open board a table's branches are easy to predict, except where each of its rows ends.
    local branch_misses
    branch_misses=$(cell run/counts.csv '^dp,open,256,' 7)
    ((branch_misses >= 200 && branch_misses <= 256 * 10)) || fail "$branch_misses branch misses in 256 rows"
    same "$(awk "BEGIN { N = 256; miss = ($(cell run/classes.csv '^dp,' 5)) / $(cell run/counts.csv '^dp,open,256,' 5) - 1
        print (miss * miss < 0.005 ^ 2) }")" 1

    # As after a kill in the middle of counting, and in other surroundings.
    mkdir -p else/where && cp "$PIPEBENCH" else/where/copy && cp -r run else/run && cd else
    sed -i '/^{"solver":"dp","board"/d' run/profiles.json && rm run/samples.csv
    tr -d '\n' <../run/run.json | sed 's/"plan":.*/"plan": [], "receipts": []}/' >run/run.json
    echo --LL=65536,2,64 >.valgrindrc
    LONG=$(seq 999) VALGRIND_OPTS=--instr-atstart=yes GLIBC_TUNABLES=x exits 0 where/copy resume run
    same_file <(sort ../run/counts.csv) <(sort run/counts.csv)
    same_file <(sed 's/,$//' ../run/profiles.json | sort) <(sed 's/,$//' run/profiles.json | sort)
}

test_a_cube_is_told_from_a_square_in_arrays_that_end_at_16() {
    can_count
    planted square 's/MAX_N = 1024/MAX_N = 16/'
    planted cube 's/MAX_N = 1024/MAX_N = 16/; s/DEPTH = 0/DEPTH = 1/'
    exits 0 counted_run --solvers none --program square.c --program cube.c
    has run/classes.csv '^square,open,N\^2,instructions,'
    has run/classes.csv '^cube,open,N\^3,instructions,'
    mkdir a-much-longer-path
    TMPDIR=$PWD/a-much-longer-path exits 0 counted_run --solvers none --program cube.c --out again
    same_file <(grep ^cube run/counts.csv) <(grep ^cube again/counts.csv)
}

test_a_parent_and_its_child_are_both_counted_once() {
    can_count
    # The second program searches twice more: before it forks, and in the child.
    local search='n <= 14 \&\& by_search(1, 2, 0) == 7'
    sed "s/_exit(0);/_exit($search);/; s/^ *read_board();/& if ($search) return 1;/" \
        "$ROOT/tests/corpus/development/pipes/forks.c" >both.c
    exits 0 counted_run --solvers none --program "$ROOT/tests/corpus/development/pipes/forks.c" --program both.c
    local idle one three
    idle=$(cell run/counts.csv '^forks,walled-start,12,' 5)
    one=$(($(cell run/counts.csv '^forks,open,12,' 5) - idle))
    three=$(($(cell run/counts.csv '^both,open,12,' 5) - idle))
    ((one > 3000000 && three * 10 > one * 28 && three * 10 < one * 32)) || fail "one search takes $one, and three $three"
    # The table that it uses beyond N=14 is found, although the search is over the budget there.
    has run/counts.csv '^forks,open,64,ok,'
}

test_java_is_counted_by_bytecodes_with_the_arrays_that_it_copies() {
    needs_java_counts
    local source=$ROOT/tests/programs/counted/Habits.java
    exits 0 pipebench explain "$source" --out first
    has first/classes.csv "^Habits,barrier,N\^3,[a-z]+,[^,]*,$(marked_line "$source" '// cause'),64,"
    PIPEBENCH_ASM=/absent.jar pipebench explain "$source" --generator 'echo {n}' --min-n 3 --max-n 4 >out 2>&1 || true
    says out 'install libasm-java'
}

test_the_python_line_that_hides_a_loop_is_found() {
    can_count
    needs python3
    local source=$ROOT/tests/programs/counted/hidden.py
    exits 0 pipebench explain "$source" --generator 'echo {n}' --max-n 512 --out run
    has run/classes.csv "^hidden,input,N\^2,[a-z]+,[^,]*,$(marked_line "$source" '# cause'),512,"
}

test_a_wrong_solver_and_a_limit_end_the_counting() {
    can_count
    exits 0 counted_run --memory-limit 1M
    same "$(tail -n 1 run/counts.csv)" 'dp,open,256,memory,,,,,over the memory limit,"{""code"":""limit""}"'
    PIPEBENCH=$PIPEBENCH_FAULTY exits 1 counted_run --solvers unwalled --boards walled-goal --out wrong
    same "$(tail -n +2 wrong/counts.csv | cut -d, -f1-5)" unwalled,walled-goal,8,wrong,
}

test_a_run_without_counts_completes_and_says_so_once() {
    exits 0 tiny_run
    same "$(grep -c 'no instruction counts' out run/report.md | xargs)" 'out:1 run/report.md:1'
    [[ ! -e run/counts.csv ]] || fail 'it counted'
    mkdir bin && printf '#!/bin/sh\nexit 127\n' >bin/valgrind && chmod +x bin/valgrind
    PATH=$PWD/bin:$PATH exits 0 counted_run --out absent
    says out 'install valgrind'
    needs valgrind
    printf '#!/bin/sh\ncase "$*" in *--version) echo valgrind-3 ;; *) echo "unhandled instruction" >&2 && exit 1 ;; esac\n' >bin/valgrind
    PATH=$PWD/bin:$PATH exits 0 counted_run --out unable
    says out 'Valgrind could not run dp, so this run has no instruction counts: unhandled instruction'
    has out '^dp +17070 +passes'
}

run_tests
