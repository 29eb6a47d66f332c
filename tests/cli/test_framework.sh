#!/usr/bin/env bash
# The tests of the scripts cannot pass without having run.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

# script_with DEFINITIONS
script_with() {
    printf 'source %q\n%s\nrun_tests\n' "$ROOT/tests/cli/lib.sh" "$1" >script.sh
    unset ONLY
}

test_a_missing_tool_counts_as_skipped() {
    script_with 'test_a() { needs no-such-tool; }'
    exits $SKIPPED bash script.sh
    lacks out '^ok'
}

test_a_failure_is_not_hidden_by_a_skip() {
    script_with 'test_a() { skip why; }; test_b() { false; true; }'
    exits 1 bash script.sh
    has out '^not ok: test_b'
}

test_a_pattern_must_match_a_test() {
    script_with 'test_a() { true; }'
    exits 0 env ONLY=a bash script.sh
    exits 1 env ONLY=nothing bash script.sh
    has err "no test matches 'nothing'"
}

test_no_test_ends_early_as_passed() {
    awk '/^test_.*\(\) \{/ { inside = 1 } /^}/ { inside = 0 }
         inside && /^    .*(\|\||&&) (return|exit 0|return 0)$/ { print FILENAME ":" FNR }' "$ROOT"/tests/cli/*.sh >early
    same "$(xargs <early)" ''
}

run_tests
