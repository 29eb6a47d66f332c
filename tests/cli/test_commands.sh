#!/usr/bin/env bash
# Arguments, help, solve and generate.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

refused() {
    local message=$1
    shift
    exits 2 pipebench "$@"
    has err "$message"
    same "$(wc -l <err)" 1
    [[ ! -s out && ! -e results ]] || fail "something was written: $*"
}

test_bad_input_gets_one_line_and_exit_2() {
    refused "unknown solver 'dijkstra'" run --solvers dp,dijkstra
    refused 'empty item' run --solvers dp,,bfs
    refused '20..3 is reversed' run --sizes 20..3
    refused 'from 3 to 8192' run --sizes 3..99999999999999999999
    refused 'a range is written as 3..16' run --sizes 3-16
    refused 'write 4096' run --sizes 4,096
    refused 'limit of 512 sizes' run --sizes 3..8192
    refused 'more than the limit of 1,000,000' run --sizes 3..500 --rounds 1000
    refused 'density .* from 0 to 1' run --boards random:1.5
    refused '--rounds: .* from 1 to 1000' run --rounds 0
    refused '--time-limit: .* with its unit' run --time-limit 5
    refused '--memory-limit' run --memory-limit 1K
    refused '--seed needs a value' run --seed
    refused '--dry-run takes no value' run --dry-run=yes
    refused "unknown option '--siz'" run --siz 3
    refused 'unknown preset' run --preset huge
    refused 'not among .*: dp$' run --solvers dp --baseline memo
    refused "unexpected argument 'extra'" run extra
    refused 'cannot create the folder /dev/null/run' run --out /dev/null/run
    refused 'absent.txt: No such file' run --board-file absent.txt
    refused 'not NAME=COMMAND' run --command true
    refused 'is refused' run --command '<b>=true'
    refused "'dp' is taken" run --command dp=true
    refused 'unknown command' bench
    refused 'usage: pipebench compare DIR DIR' compare one
    refused 'not a run folder' report .
    refused 'needs --size' generate
    printf '3\n0 0 0\n0 2 0\n0 0 0\n' >bad.txt
    refused "bad.txt:3: row 2: cell 2 is '2'" solve bad.txt
    refused "bad.txt is a file; name the run's folder" report bad.txt
    echo '[[0,0,0],[0,0,0],[0,0,0]]' >flat.txt
    refused 'each row needs a line of its own' solve flat.txt
    truncate -s 1G huge.txt
    refused 'larger than the limit' solve huge.txt
    refused 'longer than the limit' solve /dev/zero
}

test_a_folder_with_files_is_left_alone() {
    mkdir run && echo precious >run/notes.txt
    exits 2 tiny_run
    has err 'already holds files'
    same "$(ls run)" notes.txt
}

test_every_command_has_help_with_examples() {
    for command in run judge resume report compare combine figure solve generate list; do
        exits 0 pipebench "$command" --help
        has out "^  pipebench .*$command"
    done
    exits 0 pipebench --version
    has out '^pipebench [0-9]+\.[0-9]+\.[0-9]+ '
    exits 0 pipebench list
    has out 'dp-simd' && has out 'sealed-goal' && has out 'quick'
}

test_solve_is_exact_unless_asked() {
    pipebench generate --size 41 >open41.txt
    exits 0 pipebench solve <open41.txt
    same "$(cat out err)" 36272191466246371671
    exits 0 pipebench solve --solver dp open41.txt
    same "$(cat out)" 17825447392536820055
    has err 'wrapped'
    pipebench generate --size 40 | exits 0 pipebench solve --solver memo
    lacks err 'wrapped'
}

test_solve_prints_a_line_per_board_and_mentions_notes() {
    { pipebench generate --size 4 && echo 'answer: 3' && pipebench generate --size 6; } >two.txt
    exits 0 pipebench solve --solver bfs two.txt
    same "$(cat out)" $'3\n28'
    has err "two.txt:6: skipped 'answer: 3'"
}

test_a_noted_answer_that_differs_is_mentioned() {
    local note
    for note in 'answer: 2' '# Expected output = 2 paths' '정답 2' $'예제 출력 1\n2' 2; do
        { pipebench generate --size 4 && echo 'answer: 3' && pipebench generate --size 3 && echo "$note"; } >two.txt
        exits 0 pipebench solve two.txt
        same "$(cat out)" $'3\n1'
        same "$(grep noted err)" "pipebench: two.txt:$(wc -l <two.txt): the noted answer is 2, but the count of board 2 is 1"
    done
    exits 0 tiny_run --board-file two.txt
    has err 'two.txt:11: the noted answer is 2'
    { echo 'answer: 3' && pipebench generate --size 4 && echo 'answer: 1' && pipebench generate --size 3; } >above.txt
    printf '%s\n' 'Output 2' 17070 >>above.txt
    exits 0 pipebench solve above.txt
    lacks err noted
    { pipebench generate --size 41 && printf 'answer: %s\n' 36,272,191,466,246,371,671 17825447392536820055; } >large.txt
    exits 0 pipebench solve --solver dp large.txt
    same "$(grep -c noted err)" 1
    has err 'large.txt:44: the noted answer is 17825447392536820055, but .* is 36272191466246371671'
}

test_solve_refuses_a_hopeless_search_without_trying() {
    pipebench generate --size 32 | exits 1 pipebench solve --solver bfs --time-limit 1h
    has err 'predicted to take about .* for 3,368,034,945,926,091 nodes'
    pipebench generate --size 15 | exits 1 pipebench solve --solver bfs --memory-limit 1M --time-limit 1h
    has err 'predicted to need'
    pipebench generate --size 300 | exits 1 pipebench solve --solver dp --memory-limit 1M
    has err 'over the memory limit of 1 MiB'
}

test_a_full_standard_output_is_a_failure() {
    local code=0
    pipebench generate --size 9 >/dev/full 2>err || code=$?
    same "$code" 1
    has err 'cannot write to standard output'
}

test_a_dry_run_writes_nothing() {
    exits 0 pipebench run --dry-run
    has out ' bfs .* 1 s; 100 ms beyond N=16 '
    exits 0 pipebench run --dry-run --sizes 3..18
    lacks out 'beyond N=16'
    exits 0 pipebench run --dry-run --preset full
    has out '^large +dp-simd +open .* 1448,2048,2896,4096'
    lacks out 'bfs +open .*1024'
    [[ ! -e results ]] || fail 'a folder was made'
}

test_solve_needs_little_address_space() {
    needs_plain_build
    pipebench generate --size 6 >six.txt
    exits 0 bash -c 'ulimit -v 1000000 && exec "$@"' - "$PIPEBENCH" solve six.txt
    same "$(cat out)" 28
}

run_tests
