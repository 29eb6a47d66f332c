#!/usr/bin/env bash
# Outside programs that misbehave. None may stall the run, outlive it or fail it.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# A number for sleep that no other process has in its command line.
MARK=9$$.17070

# Prints the path of a right solution. It needs about a five-hundredth of the judges' time, so it passes on any machine.
right() {
    [[ -e right ]] || cc -O1 -o right "$ROOT/tests/programs/planted.c"
    printf %q "$PWD/right"
}

test_a_program_that_hangs_or_leaves_children_is_ended() {
    exits 0 tiny_run --solvers none --time-limit 100ms --command "hangs=sleep $MARK" --command 'spins=while :; do :; done' \
        --command "leaves=setsid sleep $MARK & (sleep $MARK &); $(right)"
    has run/samples.csv '^hangs,open,3,1,timeout'
    has run/samples.csv '^spins,open,3,1,timeout'
    lacks run/samples.csv '^(hangs|spins),open,4'
    has run/checks.csv '^leaves,17069,open,32,ok'
    has out '^hangs +17070 +too slow'
    none_running "sleep $MARK" || fail 'a child outlived the run'
}

test_a_killed_run_takes_its_programs_with_it() {
    "$PIPEBENCH" run --no-counts --solvers dp --out run --command "slow=setsid sleep $MARK & touch began; sleep $MARK" 2>err &
    eventually test -e began
    kill -9 $!
    wait $! || true
    eventually none_running "sleep $MARK"
}

test_floods_and_unread_input_do_not_stall() {
    exits 0 tiny_run --solvers none --sizes 300 --command 'floods=yes' --command 'deaf=echo 1'
    has run/samples.csv '^floods,open,3,1,wrong,.*more than 1 MiB'
    has run/samples.csv '^deaf,open,300,1,wrong'
}

test_what_was_seen_is_said() {
    exits 0 tiny_run --solvers none --command "chatty=$(right); echo 'took <b>1</b> ms'" \
        --command 'fails=echo "=no input.txt, 100%" >&2; exit 3'
    has run/samples.csv '^chatty,open,4,1,ok,.*text after it'
    has out '^chatty +17070 +wrong'
    has run/samples.csv '^fails,open,3,1,crash,.*"in the pilot, exit code 3; standard error: =no input.txt, 100%"'
    has run/report.html 'took &lt;b&gt;1&lt;/b&gt; ms'
    has run/tables.tex 'took .textless\{\}b'
}

test_a_failure_met_while_timing_decides_the_verdict() {
    exits 0 tiny_run --solvers none --sizes 11,15 --command "odd=$(right) | sed s/^9237$/9238/" \
        --command "large=$(right) | sed s/^1037238$/0/"
    has out '^odd +17070 +wrong +open, N=11'
    has out '^large +17070 +passes'
    has run/tables.tex '^large & open & 11 measured; fails on open at N=15'
    has out '^large +17069 +wrong +open, N=15'
}

test_debug_text_met_only_while_timing_is_timed_and_fails_the_judges() {
    exits 0 tiny_run --solvers none --sizes 11 --command "chatty=$(right) | sed 's/^9237$/& paths/'"
    has run/samples.csv '^chatty,open,11,1,ok'
    has out '^chatty +17070 +wrong +open, N=11'
    has run/inputs/failed-chatty.note 'text after it'
    same_file run/inputs/failed-chatty.txt <(pipebench generate --size 11)
}

test_a_program_keeps_its_rounds_and_limit_on_custom_boards() {
    pipebench generate --size 5 >board.txt
    exits 0 pipebench run --no-counts --solvers dp --boards open --sizes 3 --min-time 100us --warmup 0 --out run \
        --command "theirs=$(right)" --board-file board.txt
    has run/summary.csv '^dp,table,file:board.txt#1,5,ok,15,'
    has run/summary.csv '^theirs,program,file:board.txt#1,5,ok,7,'
    has <(tr -d ' \n' <run/run.json) '"name":"custom-programs"[^}]*"time_limit_ns":2000000000'
}

test_a_program_is_set_only_against_another_process() {
    exits 0 pipebench run --no-counts --preset quick --solvers dp --boards open --sizes 12,15..18 --rounds 6 --min-time 100us --warmup 0 --out run \
        --command "theirs=$(right) | cut -c1-7"
    has out '^theirs +open .* 16 .* (× reference|mostly start-up)$'
    has run/claims.csv '^ratio/theirs/open/12,.*,x reference'
    lacks run/tables.tex '^[0-9]+ &  ..$'
    lacks run/tables.tex "theirs.*times.* dp|multiple of dp's"
    has run/summary.csv '^theirs,program,open,12,ok,6,[0-9.,]+,dp,[0-9]'
    has run/tables.tex 'def.pbRatioTheirsOpenSize\{16\}'
}

test_a_program_finds_no_leftover_input_file() {
    printf '#!/bin/sh\ncat input.txt || echo 0\n' >'my solver' && chmod +x 'my solver'
    pipebench generate --size 3 >input.txt
    exits 0 tiny_run --solvers none --program 'my solver'
    says out "my solver is wrong on the board \"open\" at N=3: expected 1, printed '0'; standard error: cat: input.txt: No such"
}

test_a_program_runs_on_one_cpu_and_its_sleep_is_no_cpu_time() {
    exits 0 tiny_run --solvers none --sizes 11 --command \
        "theirs=$(right) | sed 's/^9237$/&/w seen'; grep Cpus_allowed_list /proc/self/status >>cpus; [ ! -s seen ] || sleep 0.5"
    same "$(cut -f2 cpus | sort -u)" "$(json_lines run/run.json | grep -oE '"cpu": [0-9]+' | cut -d' ' -f2)"
    same "$(awk -F, '/^theirs,open,11,1,ok/ { print ($7 - $6 > 4e8) }' run/samples.csv)" 1
}

test_memory_is_resident_memory() {
    cat >greedy.c <<'END'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int n;
    volatile char *reserved = malloc(2000u << 20);
    if (scanf("%d", &n) != 1 || !reserved) return 1;
    for (int page = 0; n == 9 && page < 30000; page++) reserved[page * 4096] = 1;
    printf("1");
}
END
    exits 0 tiny_run --solvers none --sizes 9 --memory-limit 64M --time-limit 20s --program greedy.c
    has run/samples.csv '^greedy,open,9,1,memory'
}

test_the_memory_of_the_starting_process_hides_no_growth() {
    needs_plain_build
    sed 's|^    ways\[1\]\[2\]\[0\] = 1;|static volatile char block[1 << 20]; for (int i = 0; n == 9 \&\& i < 1 << 20; i += 512) block[i] = 1; &|' \
        "$ROOT/tests/programs/planted.c" >block.c
    exits 0 tiny_run --solvers none --sizes 8,9 --rounds 3 --program block.c
    local grown=$(($(cell run/summary.csv '^block,program,open,9,' 15) - $(cell run/summary.csv '^block,program,open,8,' 15)))
    ((grown > 700000 && grown < 1400000)) || fail "a block of 1 MiB shows as $grown bytes"
}

test_build_problems_are_shown_before_measuring() {
    echo 'int main(void) { return oops; }' >broken.c
    exits 2 tiny_run --solvers none --program broken.c
    has err 'broken.c: compile error' && has err 'oops'
    PATH=/nonexistent exits 2 tiny_run --solvers none --program broken.c
    has err 'no C toolchain'
    echo 'package main' >theirs.go
    exits 2 tiny_run --solvers none --program theirs.go
    has err 'with --command'
    exits 2 tiny_run --solvers none --program absent.c
    has err 'absent.c: no such file'
    [[ ! -e run ]] || fail 'a folder was made'
}

test_a_wrong_program_wins_nothing_and_one_that_is_outgrown_is_not_wrong() {
    sed 's/if (wall\[r\]\[c\])/if (false)/' "$ROOT/solvers/programs/dp.cpp" >blind.cpp
    sed 's/MAX_N = 1024/MAX_N = 32/' "$ROOT/tests/programs/planted.c" >small.c
    exits 0 tiny_run --solvers none --sizes 12,32,40 --rounds 6 --program blind.cpp --program small.c --program "$ROOT/solvers/programs/dp.cpp"
    lacks run/claims.csv '^ratio/blind|x blind'
    has run/claims.csv '^ratio/dp.cpp/open/12,.*,x small'
    has run/tables.tex '^N .*& blind \(wrong\) '
    says run/report.md 'small handles N up to 32'
    lacks run/report.md 'small (is wrong|crashes)|\| crash \|'
    has run/summary.csv '^small,program,open,40,crash,'
    same "$(tail -n +2 run/summary.csv | cut -d, -f1 | uniq | xargs)" 'blind small dp.cpp'
}

test_a_folder_is_searched_and_a_broken_file_in_it_is_left_out() {
    mkdir -p class/{a,b,c}
    cp "$ROOT/tests/programs/planted.c" class/a/main.c && cp class/a/main.c class/b/ && echo oops >class/c/main.c
    exits 0 pipebench run --solvers none --dry-run --program class --program class/a/main.c
    has err 'left out class/c/main.c: compile error'
    same "$(awk '$1 == "barrier" { print $2 }' out | xargs)" 'a b main'
    exits 2 pipebench run --solvers none
    has err 'nothing to measure'
}

test_an_executable_is_measured_from_a_private_copy() {
    echo "exec $(right)" >beside.sh
    # shellcheck disable=SC2016 # a script's text
    printf '#!/bin/sh\necho "echo 0" >"%s/theirs"\n. "$(dirname "$0")/beside.sh"\n' "$PWD" >theirs && chmod +x theirs
    exits 0 tiny_run --solvers none --program theirs --unconfined
    has out '^theirs +17069 +passes'
}

test_a_log_that_a_command_writes_does_not_block_resume() {
    echo "exec $(right)" >theirs.sh && echo old >log.txt
    exits 0 tiny_run --solvers none --command 'theirs=sh theirs.sh | tee -a log.txt'
    sed -i '$d' run/samples.csv
    exits 0 pipebench resume run
    has <(json_lines run/run.json) '"hashed_files": \["theirs.sh"\]'
}

test_a_program_keeps_the_variables_that_the_timer_drops() {
    V=7 BENCHMARK_X=8 exits 0 tiny_run --solvers none --command "theirs=echo \$V\$BENCHMARK_X >seen"
    same "$(cat seen)" 78
}

run_tests
