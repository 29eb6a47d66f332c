#!/usr/bin/env bash
# Whole runs, and what they leave in their folder.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

test_a_run_writes_every_file_of_the_contract() {
    real_gnuplot
    exits 0 pipebench run --preset quick --sizes 3,4,6,8,10,11,12,40 --boards open,random:.10 --min-time 200us --no-counts
    cd results/latest
    same "$(head -n 1 samples.csv)" solver,board,n,round,status,cpu_ns,wall_ns,iterations,work,memory_bytes,paths,note,nodes,stack_bytes,cause_data,system_ns
    has summary.csv '^solver,kind,board,n,status,samples,median_ns,low_ns,high_ns,baseline,ratio,ratio_low,ratio_high,work,memory_bytes'
    has fits.csv '^solver,board,model,value,low,high,coefficient_ns,n_min,n_max'
    has checks.csv '^solver,judge,board,n,status,cpu_ns,memory_bytes,expected,answer'
    has projections.csv '^bfs,open,32,3368034945926091,[0-9]'
    has boards.csv '^open,16,1,0,3397993,.*,16046479,3390168,'
    same "$(grep -c '^memo,random:0.1,10,[1-6],ok,' samples.csv)" 6
    has samples.csv '^bfs,open,10,1,ok,[0-9.]+,[0-9.]+,[0-9]+,13398,[0-9]+,2862,,,'
    has samples.csv '^bfs,open,40,[0-9],skipped,,,,,,[0-9]+,"?predicted'
    has summary.csv '^bfs,enumerating,open,10,ok,6,([0-9.]+,){3}dp,[0-9]'
    has summary.csv '^bfs,enumerating,random:0.1,10,ok,6,([0-9.]+,){3}dp,,,,'
    lacks checks.csv ',17070,open,(15|16|2.|32),'
    has run.json '"format": 3'
    has citation.bib 'seed 1; measured on 20'
    has benchmark.json '"name": "dp/open/40"'
    lacks report.md '\(unknown\)|\{\{|[^a-z]nan[^a-z]'
    lacks report.html 'src="figures'
    for figure in blowup scaling cost ratio memory; do
        has "figures/$figure.svg" '</svg>'
    done
    cd figures && rm blowup.svg
    exits 0 env LC_ALL=C.UTF-8 gnuplot blowup.gp
    has blowup.svg '>projected<'
}

test_generate_prints_the_board_that_a_round_used() {
    exits 0 tiny_run --boards random:0.2 --sizes 14 --rounds 3 --seed 77
    for round in 1 2 3; do
        paths=$(pipebench generate --size 14 --board random:0.2 --seed 77 --round "$round" | pipebench solve)
        has run/samples.csv "^dp,random:0.2,14,$round,ok,.*,$paths,,,"
    done
}

test_rounds_are_shuffled_and_pairs_stay_together() {
    exits 0 tiny_run --solvers dp,memo --sizes 3..12 --rounds 2
    same "$(tail -n +2 run/samples.csv | cut -d, -f3,4 | uniq | wc -l)" 20
    same "$(tail -n +2 run/samples.csv | cut -d, -f4 | uniq | xargs)" '1 2'
    [[ $(sed -n 2,21p run/samples.csv | cut -d, -f1,3) != $(sed -n 22,41p run/samples.csv | cut -d, -f1,3) ]] ||
        fail 'both rounds have one order'
}

test_broken_solvers_get_their_rows_and_the_others_stand() {
    exits 1 "$PIPEBENCH_FAULTY" run --no-counts --solvers dp,wrong,crashing,spinning,sleeping,hungry --boards open \
        --sizes 8..10 --rounds 2 --time-limit 200ms --memory-limit 16M --out run
    has err 'wrong and crashing gave a wrong answer or crashed'
    for row in wrong:wrong crashing:crash spinning:timeout sleeping:timeout hungry:memory; do
        has run/samples.csv "^${row%:*},open,9,[12],${row#*:},,,,81,,"
        has run/summary.csv "^${row%:*},table,open,9,${row#*:},0,,,,"
        has run/summary.csv "^${row%:*},table,open,8,ok,2,"
    done
    has run/samples.csv '^spinning,open,10,[12],skipped'
    same "$(grep -c '^dp,.*,ok,' run/samples.csv)" 6
    pipebench generate --size 9 >expected.txt
    same_file expected.txt run/inputs/failed-wrong.txt
}

test_a_limit_alone_is_no_failure() {
    exits 0 "$PIPEBENCH_FAULTY" run --no-counts --solvers dp,hungry --boards open --sizes 9 --rounds 1 --memory-limit 16M --out run
}

test_every_board_of_a_list_is_checked() {
    exits 1 "$PIPEBENCH_FAULTY" run --no-counts --solvers unlucky --boards random:0.1 --sizes 9 --rounds 1 --out run
    same "$(tail -n 2 run/inputs/failed-unlucky.txt | cut -c1 | xargs)" '1 1'
}

test_a_hopeless_density_is_no_board() {
    exits 0 tiny_run --boards random:0.9 --sizes 64 --rounds 15
    has run/summary.csv '^dp,table,random:0.9,64,no_board,0,'
    has run/report.md 'Nothing has been timed'
}

test_short_lists_of_boards_are_warned_of() {
    exits 0 tiny_run --boards random:0.1,random:0.35 --sizes 3,22
    says err 'On boards with 35% walls, so few boards had a path'
    says run/report.md 'The run took one round.'
}

test_figures_hold_up_for_one_point_and_for_many() {
    real_gnuplot
    exits 0 tiny_run --solvers memo --sizes 100
    has run/summary.csv '^memo,table,open,100,ok,1,[0-9.]+,,,,,,,'
    has run/figures/blowup.svg memo
    lacks run/report.md '\(unknown\)|ratio.svg'
    exits 0 tiny_run --out many --solvers all --sizes 4,9 --boards open,random:0.1,random:0.2,walled-goal,sealed-goal
    has many/figures/scaling.svg 'sealed goal: searches'
    has many/figures/density.svg '</svg>'
}

test_without_gnuplot_the_data_is_kept() {
    real_gnuplot
    mkdir bin
    printf '#!/bin/sh\necho "line 3: warning: no such column" >&2\n' >bin/gnuplot && chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH exits 1 tiny_run
    has err 'no such column.*pipebench report run'
    has run/summary.csv '^dp,table,open,4,ok'
    printf '#!/bin/sh\nkill -9 $$\n' >bin/gnuplot
    PATH=$PWD/bin:$PATH exits 1 pipebench report run
    has err 'gnuplot failed on blowup.gp: killed by signal 9'
    exits 0 pipebench report run
    has run/figures/blowup.svg '</svg>'
}

# shellcheck disable=SC2016 # a script's text
test_a_picture_cut_short_replaces_nothing() {
    real_gnuplot
    exits 0 tiny_run
    cp -r run/figures before
    # Figures are drawn at the same time, so each stand-in must touch only its own.
    mkdir bin
    printf '#!/bin/sh\necho "<svg" >"${2%%.gp}.svg"\n' >bin/gnuplot && chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH exits 1 pipebench report run
    says err 'its output is incomplete, as on a full disk. The data is safe'
    exits 0 diff -r before run/figures
    sed -i '$d' run/samples.csv
    PATH=$PWD/bin:$PATH exits 1 pipebench report run
    [[ ! -e run/figures/blowup.svg ]] || fail 'a picture of other data was kept'
}

# shellcheck disable=SC2016 # a script's text
test_a_letter_without_a_font_leaves_no_garbled_picture() {
    real_gnuplot
    mkdir bin
    printf '#!/bin/sh\n[ "$2" != :charset=d30c ]\n' >bin/fc-list && chmod +x bin/fc-list
    # With such a letter, newer versions of cairo end the PDF after its first line.
    printf '#!/bin/sh\n"%s" "$@" || exit\nif grep -q 파 "$2"; then echo %%PDF >"${2%%.gp}.pdf"; fi\n' \
        "$(command -v gnuplot)" >bin/gnuplot && chmod +x bin/gnuplot
    PATH=$PWD/bin:$PATH exits 0 tiny_run --command "파=\"$PIPEBENCH\" solve"
    has err "no installed font has '파'.*pipebench report run"
    has run/figures/blowup.svg 파
    [[ ! -e run/figures/blowup.png && ! -e run/figures/blowup.pdf ]] || fail 'a garbled picture was kept'
    PATH=$PWD/bin:$PATH exits 0 tiny_run --out latin
    lacks err 'no installed font'
}

test_the_surroundings_change_nothing() {
    real_gnuplot
    local folder="it's a \"폴더\" \$(x) \`y\`"
    echo 'print "from the start-up file"; exit error "no"' >.gnuplot
    echo precious >kept.json
    HOME=$PWD LC_ALL=de_DE.UTF-8 GNUTERM=nonsense V=x BENCHMARK_FILTER=nothing BENCHMARK_LIST_TESTS=true \
        BENCHMARK_MIN_TIME=junk BENCHMARK_DRY_RUN=true BENCHMARK_FORMAT=junk BENCHMARK_REPETITIONS=x \
        BENCHMARK_OUT=kept.json exits 0 tiny_run --out "$folder" --min-time 2ms
    has "$folder/samples.csv" '^dp,open,4,1,ok,[0-9.]+,[0-9.]+,[0-9]{3,},'
    has "$folder/figures/blowup.svg" '</svg>'
    same "$(cat kept.json)" precious
    lacks err BENCHMARK
    lacks "$folder/run.json" "$PWD|\"$(uname -n)\""
}

test_custom_boards_are_copied_and_get_their_table() {
    printf 'mine\r\n0,0,0,0\r\n0,0,0,0\r\n0,0,0,0\r\n0,0,0,0\r\n\r\n3\r\n000\r\n000\r\n001' >'=my_<b>,"50%".csv'
    exits 0 tiny_run --solvers dp,dfs --board-file '=my_<b>,"50%".csv'
    has run/samples.csv '^dfs,file:my__b___50__.csv#1,4,1,ok,.*,3,,,[1-9][0-9]+'
    has run/report.html '>file:my__b___50__.csv#2<'
    lacks run/report.html '<b>'
    has run/tables.tex 'file:my\\_\\_b.*\\#2'
    same "$(pipebench solve run/inputs/board-my__b___50__.csv-2.txt)" 0
}

run_tests
