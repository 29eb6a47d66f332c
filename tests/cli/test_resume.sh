#!/usr/bin/env bash
# Whatever stops a run, nothing is lost.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

OPTIONS=(--solvers 'dp,memo,dp-rolling' --boards 'open,random:0.1' --sizes '3,5,8,10' --min-time 1ms --no-counts --out run)

# Its samples last for a set time, so it would take many minutes on any machine, and a signal never comes too late.
start_long_run() {
    "$PIPEBENCH" run "${OPTIONS[@]}" --boards open --rounds 1000 --min-time 30ms "$@" >out 2>err &
    eventually has_rows run/samples.csv 10
}

# A slow machine plans fewer rounds than were asked for, down to six, so no test may assume more rows.
planned_rows() {
    json_lines run/run.json | sed -nE 's/.*"solver": "(.*)", "board": "(.*)", "n": ([0-9]+), "rounds": \[([^]]*)\].*/\1,\2,\3 \4/p' |
        awk '{ for (i = 2; i <= NF; i++) print $1 "," ($i + 0) ",ok" }' | sort
}

# One row for each sample of the plan, all of them ok.
is_complete() {
    planned_rows >planned
    same_file planned <(tail -n +2 run/samples.csv | cut -d, -f1-5 | sort)
    lacks run/report.md 'is partial'
}

test_twenty_kills_lose_nothing() {
    local percent
    RANDOM=17070
    "$PIPEBENCH" run "${OPTIONS[@]}" --rounds 25 >out 2>err &
    eventually test -e run/run.json
    for kill in {1..20}; do
        # The first few fall into the checks, the survey and the pilot.
        if ((kill > 5)); then
            eventually has_rows run/samples.csv 1
            percent=$(((kill - 5) * 3 + RANDOM % 3))
            eventually has_rows run/samples.csv $(($(planned_rows | wc -l) * percent / 100))
        fi
        sleep "0.$(printf '%03d' $((RANDOM % (kill > 5 ? 20 : kill * 190))))"
        kill -9 $!
        wait $! 2>/dev/null || same $? 137
        cp run/samples.csv "before-$kill.csv" 2>/dev/null || touch "before-$kill.csv"
        "$PIPEBENCH" resume run >out 2>err &
    done
    wait $!
    is_complete
    for kill in {1..20}; do
        # A row of a round that was taken again is in disturbed.csv.
        same "$(head -n "$(wc -l <"before-$kill.csv")" "before-$kill.csv" | grep -vxFf <(cat run/{samples,disturb*}.csv 2>/dev/null))" ''
    done
    local round paths
    IFS=, read -r round paths < <(grep '^memo,random:0.1,10,' run/samples.csv | tail -n 1 | cut -d, -f4,11)
    same "$(pipebench generate --size 10 --board random:0.1 --round "$round" | pipebench solve)" "$paths"
    (($(wc -l <before-20.csv) < $(wc -l <run/samples.csv))) || skip 'the run was over before the last kill'
}

test_an_interrupted_run_reports_as_partial() {
    for signal in INT TERM; do
        rm -rf run
        start_long_run
        kill -"$signal" $!
        exits 130 wait $!
    done
    exits 0 pipebench report run
    has run/report.md 'This run is partial: [0-9,]+ of its [0-9,]+'
    has run/figures/blowup.gp 'Partial run'
}

test_a_torn_last_line_is_dropped_and_taken_again() {
    exits 0 pipebench run "${OPTIONS[@]}" --rounds 6
    sed -i '11,$d' run/samples.csv
    printf 'dp,open,3,6,ok,12.' >>run/samples.csv
    exits 0 pipebench resume run
    has err 'unfinished last line'
    is_complete
    cp run/samples.csv done.csv
    exits 0 pipebench resume run
    same_file done.csv run/samples.csv
}

test_a_full_disk_stops_the_run_with_whole_rows() {
    exits 0 pipebench run "${OPTIONS[@]}" --rounds 6
    sed -i '11,$d' run/samples.csv
    # The messages go through a pipe, since the limit holds for their file too.
    exits 1 bash -o pipefail -c '(ulimit -f 4 && exec "$@") 2>&1 | cat >&2' - "$PIPEBENCH" resume run
    has err 'cannot write run/.*pipebench resume run'
    # A time that is round by chance is first counted in run.json, which is too large already.
    if grep -q samples.csv err; then
        has_rows run/samples.csv 10 || fail 'no row was added before the disk filled'
    fi
    same "$(tail -c 1 run/samples.csv)" ''
    exits 0 pipebench resume run
    is_complete
}

test_a_run_has_one_writer_and_survives_suspension() {
    set -m
    start_long_run --time-limit 500ms
    kill -STOP -- -$!
    exits 2 pipebench resume run
    has err 'in use by another pipebench process'
    exits 2 pipebench report run
    sleep 1.5
    local rows
    rows=$(wc -l <run/samples.csv)
    kill -CONT -- -$!
    eventually has_rows run/samples.csv $((rows + 3))
    kill -INT $!
    until [[ -z $(jobs -pr) && -z $(jobs -ps) ]]; do
        wait $! || true
    done
    same "$(tail -n +2 run/samples.csv | cut -d, -f5 | sort -u)" ok
}

test_resume_refuses_another_machine_build_program_or_board() {
    printf 'exec "%s" solve\n' "$PIPEBENCH" >theirs.sh
    pipebench generate --size 5 >board.txt
    exits 0 tiny_run --solvers none --command 'theirs=sh theirs.sh' --board-file board.txt
    sed -i '$d' run/samples.csv
    for change in 's/"cpu": "/&another /:another machine' 's/"commit": "/&0/:another build'; do
        rm -rf changed && cp -r run changed && sed -i "${change%:*}" changed/run.json
        exits 2 pipebench resume changed
        has err "cannot resume with ${change##*:}"
    done
    rm -rf changed && cp -r run changed && sed -i '$s/0$/1/' changed/inputs/board-board.txt-1.txt
    exits 2 pipebench resume changed
    has err 'not the board that the run began with'
    cp theirs.sh kept.sh && echo '# edited' >>theirs.sh
    exits 2 pipebench resume run
    has err 'the changed program theirs'
    cp kept.sh theirs.sh
    sed -i 's/,/;/g' run/samples.csv
    exits 0 pipebench resume run
    same "$(grep -c ',ok,' run/samples.csv)" 3
    has run/samples.edited.csv ';ok;'
}

test_nothing_that_a_user_wrote_is_overwritten() {
    exits 0 tiny_run
    for edit in first second; do
        sed -i "\$d; 1s/\$/,theirs/; 2s/\$/,$edit/" run/samples.csv
        exits 0 pipebench resume run
    done
    has run/samples.edited.csv first
    has run/samples.edited-2.csv second
    has err 'your version is kept as run/samples.edited-2.csv'
    for file in report.md summary.csv figures/blowup.gp; do
        echo '# my words' >>"run/$file"
    done
    exits 0 pipebench report run
    exits 0 pipebench report run
    same "$(grep -rl 'my words' run | sort | xargs)" 'run/figures/blowup.edited.gp run/report.edited.md run/summary.edited.csv'
    same "$(find run -name '*.edited*' | wc -l)" 5
}

test_a_row_that_is_not_ok_keeps_no_times() {
    exits 0 tiny_run
    sed -i '2s/,ok,/,timeout,/; $d' run/samples.csv
    exits 0 pipebench resume run
    has run/samples.csv '^dp,open,[34],1,timeout,,,'
}

run_tests
