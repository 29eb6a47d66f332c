#!/usr/bin/env bash
# tests/costs.sh, with a stand-in for pipebench.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

stand_in() {
    type -P time >/dev/null || skip 'GNU time is not installed'
    mkdir -p checkout/tests/corpus
    cp "$ROOT/tests/costs.sh" checkout/tests/
    printf '#!/bin/sh\necho the score\n' >checkout/tests/corpus/score.sh
    printf '#!/bin/sh\necho "$*" >>"%s/calls"\n[ "$*" != "run --preset full" ]\n' "$PWD" >pipebench
    chmod +x pipebench checkout/tests/corpus/score.sh
    export PIPEBENCH=$PWD/pipebench
}

test_the_chosen_commands_are_repeated_and_tabulated() {
    stand_in
    RUNS=3 exits 0 checkout/tests/costs.sh 'quick|corpus'
    same "$(sort calls | uniq -c | xargs)" '1 --version 3 run --preset quick'
    has out '^\| .pipebench run --preset quick. \| 3 \| [0-9. to]+ s \| [0-9]+ MiB \|$'
    has out '^the score$'
}

test_a_command_that_fails_gets_no_figure() {
    stand_in
    exits 2 checkout/tests/costs.sh full
    has err 'pipebench run --preset full failed'
    lacks out 'preset full'
    exits 2 checkout/tests/costs.sh nothing
    has err "no command matches 'nothing'"
}

run_tests
