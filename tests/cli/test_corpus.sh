#!/usr/bin/env bash
# The classes of the corpus, from its stored counts.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

score_corpus() {
    "$(dirname "$PIPEBENCH")/tests/score_corpus" "$@"
}

test_the_corpus_keeps_its_score() {
    local programs exact wrong right_lines marked
    exits 0 score_corpus "$ROOT/tests/corpus"
    read -r programs exact _ wrong right_lines marked < <(grep '^| all | pipebench |' out | grep -oE '[0-9]+' | xargs)
    ((programs >= 264 && marked >= 210)) || fail "only $programs programs and $marked marked lines were scored"
    ((wrong == 0)) || fail "$wrong wrong classes"
    ((exact >= 247)) || fail "only $exact exact classes"
    ((right_lines >= 167)) || fail "only $right_lines right lines"
}

test_each_hard_case_keeps_its_class_and_line() {
    exits 0 score_corpus "$ROOT/tests/corpus"
    local name
    for name in choose.cpp stairs.c walks.c edit-recursion.c edit-calls.py heap-sort.cpp map-memo.cpp map-counted.cpp \
        ScannedSearch.java ScannedSet.java SortedRows.java window-set.cpp all-routes.py; do
        has out "^$name .* exact +line [0-9]+ *$"
    done
    has out '^levels.py .* exact +line 18 '
    has out '^state-list.py +N\^4 +(N\^4|polynomial|unknown) '
}

test_the_corpus_keeps_its_classes_of_memory() {
    local programs exact wrong right_lines
    exits 0 score_corpus "$ROOT/tests/corpus" "$ROOT"/tests/corpus/*/memory/*
    read -r programs exact _ wrong right_lines _ < <(grep '^| all | pipebench, memory |' out | grep -oE '[0-9]+' | xargs)
    ((wrong == 0)) || fail "$wrong wrong classes"
    ((exact == programs && programs >= 45)) || fail "only $exact exact classes of $programs"
    ((right_lines >= 40)) || fail "only $right_lines right lines"
}

test_counts_of_another_source_are_refused() {
    mkdir -p set/pipes
    { echo '// One more line.' && cat "$ROOT/tests/corpus/development/pipes/relax.c"; } >set/pipes/relax.c
    exits 1 score_corpus "$ROOT/tests/corpus" set/pipes/relax.c
    says err 'relax.c: it has changed since it was counted'
}

run_tests
