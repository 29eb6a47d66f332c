#!/usr/bin/env bash
# --dry-run says "ready" only of a run that can be done, and resume is advised only where it helps.
# shellcheck disable=SC2016 # the scripts expand their own variables
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# make_problem CONDITION: the generator fails if it holds of N, which is $1, and the seed, which is $2.
make_problem() {
    mkdir -p copy
    printf '#!/bin/sh\nif %s; then exit 7; fi\necho "$1" "$2"\n' "$1" >copy/gen
    printf '#!/bin/sh\nread -r n _ && echo "$n"\n' >copy/right
    chmod +x copy/gen copy/right
    printf '%s\n' '[problem]' 'max_n = 40' 'reference = right' '[inputs]' 'random = gen {n} {seed}' >copy/problem.ini
}

study() {
    pipebench run --problem copy --program copy/right --rounds 1 --no-counts "$@"
}

test_what_would_stop_a_run_stops_its_dry_run() {
    make_problem '[ "$1" = 40 ]'
    exits 2 study --dry-run
    has err "the generator failed on 'gen 40 1'"
    lacks out ready
    make_problem '[ "$1" = 33 ]'
    exits 2 study --dry-run --sizes 33
    has err "the generator failed on 'gen 33 1'"
    mkdir copy/data && touch copy/data/{1..2001}.txt && sed -i '1a test -d data' copy/gen
    exits 2 study --dry-run
    says err 'limit of 2,000 files'
}

test_a_dry_run_looks_at_the_output_folder_and_writes_none() {
    mkdir used && touch used/file
    exits 2 tiny_run --dry-run --out used
    has err 'already holds files'
    exits 2 tiny_run --dry-run --out used/file/run
    has err 'cannot create the folder used/file/run: Not a directory'
    exits 0 tiny_run --dry-run --out new/run
    [[ ! -e new ]] || fail 'a dry run wrote a folder'
}

test_resume_is_not_advised_for_a_fault_of_the_problem() {
    make_problem '[ "$1" = 33 ]'
    exits 2 study --sizes 33 --out run
    says err 'every finished sample is saved in run'
    lacks err resume
}

run_tests
