#!/usr/bin/env bash
# The layout of bench/ that docs/development.md describes. A module is a source file with its header.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

MOST_MODULES=22

# Prints "MODULE MODULE" for each include of one of the project's headers, such as "bench/cli/run bench/base/text".
includes() {
    (cd "$ROOT" && grep -r --include='*.[ch]' --include='*.cc' '^#include "' bench solvers) |
        sed -E 's/\.[a-z]+:#include "/ /; s/(\.h)?".*//'
}

# pattern_for PATH...: each is a folder or a module. One that does not exist fails, or a rename would switch a rule off.
pattern_for() {
    local path
    for path in "$@"; do
        [[ -d $ROOT/$path || -e $ROOT/$path.c ]] || fail "there is no folder or module $path"
    done
    pattern="($(IFS='|' && echo "$*"))([/ ]|$)"
}

# never_includes 'PATH...' 'PATH...' ['EXCEPTION...']
never_includes() {
    local pattern sources headers exceptions='-'
    # shellcheck disable=SC2086 # each argument is a list of words
    {
        pattern_for $1 && sources=$pattern
        pattern_for $2 && headers=$pattern
        [[ -z ${3:-} ]] || { pattern_for $3 && exceptions=$pattern; }
    }
    same "$(includes | grep -E "^$sources" | grep -E " $headers" | grep -vE "^$exceptions")" ''
}

# only_includes PATH 'PATH...'
only_includes() {
    local pattern
    pattern_for "$1"
    includes | grep -E "^$pattern" >found || fail "$1 includes nothing"
    # shellcheck disable=SC2086 # it is a list of words
    pattern_for "$1" ${2:-}
    same "$(grep -vE " $pattern" found)" ''
}

test_a_rule_fails_if_it_is_broken_or_names_no_folder() {
    exits 1 eval '(never_includes bench/cli bench/base)'
    exits 1 eval '(never_includes bench/gone bench/base)'
    exits 1 eval '(never_includes bench/base bench/gone)'
    exits 1 eval '(only_includes bench/cli bench/base)'
}

test_only_the_table_of_problems_knows_the_pipe_problem() {
    never_includes bench 'bench/pipes solvers' 'bench/pipes bench/problems'
}

test_the_lowest_layers_stand_alone() {
    only_includes solvers
    only_includes bench/base
    only_includes bench/model/stats bench/base
}

test_measuring_and_reporting_meet_only_in_the_store() {
    never_includes 'bench/model bench/report bench/compare bench/store' bench/measure
    never_includes 'bench/model bench/report' bench/compare
    never_includes 'bench/measure bench/process bench/store' 'bench/report bench/compare'
    never_includes 'bench/measure bench/process bench/store' bench/model/analysis
}

test_the_model_is_pure() {
    never_includes bench/model 'bench/base/files bench/base/template bench/process bench/report'
}

test_nothing_below_the_commands_includes_them() {
    never_includes bench bench/cli 'bench/cli bench/main bench/problems bench/pipes/commands'
}

test_no_modules_include_each_other_in_a_circle() {
    includes >edges
    exits 0 tsort edges
}

test_no_folder_is_crowded() {
    (cd "$ROOT" && find bench -name '*.[ch]' -o -name '*.cc') | sed -E 's/\.[a-z]+$//' | sort -u >modules
    same "$(sed 's|/[^/]*$||' modules | sort | uniq -c | awk -v most=$MOST_MODULES '$1 > most')" ''
}

run_tests
