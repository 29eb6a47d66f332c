#!/usr/bin/env bash
# Every example in the READMEs and the docs prints what its page shows. doc_examples.sh says how to write one.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=tests/cli/doc_examples.sh
source "$(dirname "$0")/doc_examples.sh"

for page in "$ROOT"/README*.md "$ROOT"/docs/*.md; do
    eval "test_page_$(basename "$page" .md | tr .- _)() { check_page $(printf %q "$page"); }"
done

# anchors_of PAGE: the name by which GitHub links to each heading.
anchors_of() {
    sed -nE 's/^#+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9\n-'
}

test_every_link_leads_somewhere() {
    local page link target count=0
    for page in "$ROOT"/{,docs/,tests/corpus/}*.md; do
        while read -r link; do
            target=${page%/*}/${link%#*}
            [[ $link != \#* ]] || target=$page
            [[ -e $target ]] || fail "$page links to $link, which does not exist"
            [[ $link != *\#* ]] || has <(anchors_of "$target") "^${link#*\#}\$"
            count=$((count + 1))
        done < <(grep -oE '\]\([^):]+\)' "$page" | sed -E 's/^..(.*).$/\1/')
    done
    ((count > 40)) || fail "only $count links were found"
}

test_every_page_that_the_code_names_exists() {
    local page
    grep -rhoE 'docs/[a-z-]+\.md' "$ROOT"/{bench,run_bench.sh,environment.yml} | sort -u >named
    has named usage
    while read -r page; do
        [[ -e $ROOT/$page ]] || fail "$page is named, but does not exist"
    done <named
}

test_every_file_column_and_kind_of_claim_is_in_the_manual() {
    local name
    cp -r "$ROOT/results/reference" run
    exits 0 pipebench report run
    {
        find run -maxdepth 1 -type f ! -name '.*' -printf '%f\n'
        # The manual gives the quantiles of boards.csv as a pattern.
        head -qn 1 run/*.csv run/figures/blowup.csv | tr , '\n' | sed -E 's/^(paths|nodes)_(min|q1|median|q3|max)$/\2/'
        tail -qn +2 run/claims.csv "$ROOT/results/sorting/claims.csv" | cut -d/ -f1
    } | sort -u >names
    while read -r name; do
        has "$ROOT/docs/formats.md" "\`${name}[\`/]"
    done <names
}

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
