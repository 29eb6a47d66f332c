#!/usr/bin/env bash
# The layout of bench/ that docs/development.md describes. A module is a source file with its header.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

MOST_MODULES=22
PIPES='bench/pipes/|bench/pipes/report/|solvers/'

# Prints "MODULE MODULE" for each include of one of the project's headers, such as "bench/cli/run bench/base/text".
includes() {
    (cd "$ROOT" && grep -r --include='*.[ch]' --include='*.cc' '^#include "' bench solvers) |
        sed -E 's/\.[a-z]+:#include "/ /; s/(\.h)?".*//'
}

# never_includes MODULES HEADERS: both are patterns for the start of a path.
never_includes() {
    same "$(includes | grep -E "^($1)[^ ]* ($2)")" ''
}

# only_includes MODULES HEADERS
only_includes() {
    includes | grep -E "^($1)" >found || fail "no module matches $1"
    same "$(grep -vE " ($2)" found)" ''
}

# only_these_include FOLDER HEADERS EXCEPTIONS
only_these_include() {
    same "$(includes | grep -E "^$1[^ ]* ($2)" | grep -vE "^($3)")" ''
}

test_only_some_folders_know_the_pipe_problem() {
    never_includes 'bench/(base|stats|chart|store|problem|process|analyze|classify|replicate)/' "$PIPES"
    # One module chooses the words of the problem, and one its figures.
    only_these_include bench/report/ "$PIPES" 'bench/report/(pipes/|subject |figures/figures )'
    # The built-in solvers are typed on Board, and so are the executors that call them.
    only_these_include bench/measure/ "$PIPES" 'bench/measure/(in_process|child) '
}

test_the_lowest_layers_stand_alone() {
    only_includes solvers/ solvers/
    only_includes bench/base/ bench/base/
    only_includes bench/model/stats/ 'bench/(base|stats)/'
    only_includes bench/chart/ 'bench/(base|stats|chart|process)/'
}

test_measuring_and_reporting_meet_only_in_the_store() {
    never_includes 'bench/(analyze|report|replicate|chart|store)/' 'bench/(measure|count)/'
    never_includes 'bench/(analyze|report)/' bench/compare/
    never_includes 'bench/(measure|count|process|store)/' 'bench/(analyze|report|replicate|chart)/'
}

test_nothing_below_the_commands_includes_them() {
    same "$(includes | grep ' bench/cli/' | grep -vE '^bench/(cli/|main )')" ''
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
