#!/usr/bin/env bash
# Code and templates meet only by name, and a section whose name is misspelt would vanish without a word.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

TEMPLATES=("$ROOT"/bench/*/templates)

figures() {
    grep -hoE '"title_[a-z]+' "$ROOT"/bench/{report/figures/figures,replicate/combined_figure}.c | sed 's/"title_/figure_/'
}

# Every name that the code can supply: its string literals, and the fields of run.json.
supplied() {
    grep -rhoE --include='*.[ch]' '"[a-z0-9_-]+"|FIELD\([A-Za-z]+, [a-z0-9_]+' "$ROOT/bench" | sed -E 's/"//g; s/.* //'
    figures
}

tags() {
    grep -rhoE "\{\{[$1]?[a-z][a-z0-9_.-]*\}\}" "${TEMPLATES[@]}" | tr -d '{}#?^/&>' | sort -u
}

blocks() {
    grep -rhoE '^@[a-z0-9_-]+( |$)' "$ROOT"/bench/report/templates/*/ | tr -d '@ ' | sort -u
}

included() {
    grep -rhoE '\{\{>[^}]*' "${TEMPLATES[@]}" | cut -c4- | sort -u
}

test_every_tag_names_something_that_the_code_supplies() {
    tags '#?^/&' | sed -E 's/\.(brief|bare|id)$//' | sort -u >wanted
    (($(wc -l <wanted) > 100)) || fail 'the tags were not found'
    same "$(comm -23 wanted <(supplied | sort -u) | xargs)" ''
}

# In BibTeX and LaTeX, two braces that were meant as text would be read as a tag.
test_every_double_brace_opens_a_tag() {
    find "${TEMPLATES[@]}" -type f -exec sed -E 's/\{\{[#?^/&>]?[a-z][a-z0-9_.-]*\}\}//g' {} + >rest
    lacks rest '\{\{'
}

test_every_block_is_there_and_is_used() {
    grep -rhoE --include='*.[ch]' '(SAY|CODE|wrapped|table_from)\("[a-z_]+"|"(status|ruling|doubt|table|cause)_[a-z_]+"' "$ROOT/bench" |
        cut -d'"' -f2 | grep -vxE 'table_(times|ratios)' | sort -u >asked
    same "$(sort -u asked <(included) | comm -23 - <(blocks) | xargs)" ''
    same "$(blocks | grep -vE '^(unit|board|solver)_' | comm -23 - <({ supplied && included; } | sort -u) | xargs)" ''
}

test_every_figure_and_finding_has_its_place() {
    tags '#?^' >sections
    figures >made
    grep -rhoE 'FIND(_ABOUT)?\(findings, "[a-z_]+"' "$ROOT/bench" | cut -d'"' -f2 >>made
    same "$(sort -u made | comm -23 - sections | xargs)" ''
}

# Each block's name, and the tags in it: the same sections and the same values. `compare` speaks English only.
outline() {
    awk 'FILENAME ~ /comparison.txt$/ { next } /^@/ { block = $1 }
         { while (match($0, /\{\{[^}]*\}\}/)) { print block, substr($0, RSTART, RLENGTH); $0 = substr($0, RSTART + RLENGTH) } }
         block { print block }' "$ROOT/bench/report/templates/$1"/* | sort -u
}

test_korean_has_the_same_blocks_sections_and_values() {
    outline en >english && outline ko >korean
    # These have no words, go into CSV files, or inflect in English only.
    grep -vE '^@(doubt_|figure |figure$|table |table$|submission( |$)|terminal_remarks|verdict_note|why )|\{\{[#^/](one|plural|several|is_first)\}\}|@(classes|about_marks) \{\{[?^]|@members \{\{\^others' english >wanted
    same "$(comm -23 wanted korean)" ''
    same "$(comm -13 english korean | grep -vE '^@(why |solver_|about_blowup \{\{\^factors)')" ''
}

test_korean_describes_each_built_in_solver() {
    same "$(grep -hoE '^@solver_[^ ]+' "$ROOT"/bench/report/templates/ko/* | cut -d_ -f2- | sort | xargs)" \
        "$(grep -hoE '\.name = "[^"]+' "$ROOT"/solvers/*.c | cut -d'"' -f2 | sort | xargs)"
}

test_no_korean_particle_depends_on_the_sound_of_a_value() {
    cat "$ROOT"/bench/report/templates/ko/* >all
    lacks all '\{\{[a-z_.]+\}\}(\*\*)?(은|는|이|가|을|를|와|과|로|으로)([ ,.]|$)'
}

test_sections_close_as_they_open() {
    local file
    while read -r file; do
        same "$file$(grep -oE '\{\{[#?^/][^}]*' "$file" | awk '{ name = substr($0, 4) }
            /^..\// { if (open[depth--] != name) print ": " name; next } { open[++depth] = name }
            END { if (depth) print ": " open[depth] }')" "$file"
    done < <(find "${TEMPLATES[@]}" -type f)
}

run_tests
