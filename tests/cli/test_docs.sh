#!/usr/bin/env bash
# Every example in the READMEs and the docs prints what its page shows. doc_examples.sh says how to write one.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=tests/cli/doc_examples.sh
source "$(dirname "$0")/doc_examples.sh"

for page in "$ROOT"/README*.md "$ROOT"/docs/*.md; do
    eval "test_page_$(basename "$page" .md | tr .- _)() { check_page $(printf %q "$page"); }"
done

# verdict_on MARKS LINE...: checks a page that has one example.
verdict_on() {
    rm -f page.md faults
    printf '%s\n' "<!-- example: $1 -->" '```console' "${@:2}" '```' >made-up.md
    if (check_page "$PWD/made-up.md") >log 2>&1; then echo true; else echo false; fi
}

test_an_untrue_example_is_caught() {
    unset UPDATE
    same "$(verdict_on '' '$ echo "took 5 ms [a]"' 'took 5 ms [a]')" true
    same "$(verdict_on '' '$ echo took 5 ms' 'took 6 ms')" false
    same "$(verdict_on '' '$ echo took 5 ms' 'took * ms')" false
    same "$(verdict_on varies '$ echo took 5 ms' 'took 1,200.5 µs')" true
    same "$(verdict_on varies '$ echo took 5 ms' 'lost 5 ms')" false
    same "$(verdict_on '' '$ seq 5' 1 ... 4 ...)" true
    same "$(verdict_on '' '$ seq 5' 1 ... 4)" false
    same "$(verdict_on '' '$ false' ...)" false
    same "$(verdict_on fails '$ true')" false
    same "$(verdict_on fails '$ echo no >&2; false' no)" true
}

test_an_update_keeps_what_the_page_leaves_out() {
    same "$(UPDATE=1 verdict_on '' '$ printf "%s\n" a1 b2 c3 d4' a7 ... c8 ...)" true
    same "$(sed -n '4,7p' made-up.md | xargs)" 'a1 ... c3 ...'
    same "$(UPDATE=1 verdict_on '' '$ printf "%s\n" a b "" c "" d' a '' x y '' ...)" true
    same "$(sed -n '4,9p' made-up.md | paste -sd,)" 'a,b,,c,,...'
}

run_tests
