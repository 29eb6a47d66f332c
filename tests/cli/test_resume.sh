#!/usr/bin/env bash
# Whatever stops a run, nothing is lost.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

OPTIONS=(--solvers 'dp,memo,dfs' --boards 'open,random:0.1' --sizes '3,5,8,10' --min-time 1ms --out run)
POINTS=24

start_run() {
    "$PIPEBENCH" run "${OPTIONS[@]}" --rounds 20 "$@" >out 2>err &
    eventually has_rows run/samples.csv 10
}

is_complete() {
    same "$(tail -n +2 run/samples.csv | wc -l)" $((POINTS * $1))
    same "$(grep ',ok,' run/samples.csv | cut -d, -f1-4 | sort -u | wc -l)" $((POINTS * $1))
    lacks run/report.md 'is partial'
}

test_twenty_kills_lose_nothing() {
    RANDOM=17070
    "$PIPEBENCH" run "${OPTIONS[@]}" --rounds 120 >out 2>err &
    eventually test -e run/run.json
    for kill in {1..20}; do
        # The first few fall into the checks, the survey and the pilot.
        if ((kill > 5)); then
            eventually has_rows run/samples.csv $(((kill - 5) * 60 + RANDOM % 50))
        fi
        sleep "0.$(printf '%03d' $((RANDOM % (kill > 5 ? 20 : kill * 190))))"
        kill -9 $!
        wait $! 2>/dev/null || same $? 137
        cp run/samples.csv "before-$kill.csv" 2>/dev/null || touch "before-$kill.csv"
        "$PIPEBENCH" resume run >out 2>err &
    done
    wait $!
    is_complete 120
    for kill in {1..20}; do
        cmp -n "$(wc -c <"before-$kill.csv")" "before-$kill.csv" run/samples.csv || fail "rows changed after kill $kill"
    done
    local paths
    paths=$(pipebench generate --size 10 --board random:0.1 --round 120 | pipebench solve)
    has run/samples.csv "^dfs,random:0.1,10,120,ok,.*,$paths,\$"
}

test_an_interrupted_run_reports_as_partial_and_drops_its_torn_line() {
    for signal in INT TERM; do
        rm -rf run
        start_run
        kill -"$signal" $!
        exits 130 wait $!
    done
    printf 'dp,open,3,20,ok,12.' >>run/samples.csv
    exits 0 pipebench report run
    has run/report.md 'This run is partial: [0-9]+ of its 480'
    has run/figures/blowup.svg 'Partial run'
    exits 0 pipebench resume run
    has err 'unfinished last line'
    is_complete 20
    cp run/samples.csv done.csv
    exits 0 pipebench resume run
    same_file done.csv run/samples.csv
}

test_a_full_disk_stops_the_run_with_whole_rows() {
    exits 1 bash -c 'ulimit -f 20 && exec "$@"' - "$PIPEBENCH" run "${OPTIONS[@]}" --rounds 20
    has err 'cannot write run/samples.csv: .*pipebench resume run'
    same "$(tail -c 1 run/samples.csv)" ''
    exits 0 pipebench resume run
    is_complete 20
}

test_a_run_has_one_writer_and_survives_suspension() {
    set -m
    start_run --time-limit 200ms
    kill -STOP -- -$!
    exits 2 pipebench resume run
    has err 'in use by another pipebench process'
    exits 2 pipebench report run
    sleep 1
    kill -CONT -- -$!
    until [[ -z $(jobs -pr) && -z $(jobs -ps) ]]; do
        wait $! || true
    done
    is_complete 20
}

test_resume_refuses_another_machine_build_program_or_board() {
    printf 'exec "%s" solve\n' "$PIPEBENCH" >mine.sh
    pipebench generate --size 5 >board.txt
    exits 0 tiny_run --command 'mine=sh mine.sh' --board-file board.txt
    sed -i '$d' run/samples.csv
    for change in 's/"cpu": "/&another /:another machine' 's/"commit": "/&0/:another build'; do
        rm -rf changed && cp -r run changed && sed -i "${change%:*}" changed/run.json
        exits 2 pipebench resume changed
        has err "cannot resume with ${change##*:}"
    done
    rm -rf changed && cp -r run changed && sed -i '$s/0$/1/' changed/inputs/board-board.txt-1.txt
    exits 2 pipebench resume changed
    has err 'not the board that the run began with'
    cp mine.sh kept.sh && echo '# edited' >>mine.sh
    exits 2 pipebench resume run
    has err 'the changed program mine'
    cp kept.sh mine.sh
    sed -i 's/,/;/g' run/samples.csv
    exits 0 pipebench resume run
    same "$(grep -c ',ok,' run/samples.csv)" 6
    has run/samples.edited.csv ';ok;'
}

run_tests
