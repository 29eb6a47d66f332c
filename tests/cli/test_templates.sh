#!/usr/bin/env bash
# Code and templates meet only by name, and a section whose name is misspelt would vanish without a word.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

TEMPLATES=("$ROOT"/bench/*/templates)

figures() {
    grep -hoE '"title_[a-z]+' "$ROOT"/bench/report/{figures,combined_figure}.c | sed 's/"title_/figure_/'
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

test_every_block_is_there_and_is_used() {
    grep -rhoE --include='*.[ch]' '(SAY|CODE|wrapped|table_from)\("[a-z_]+"|"(status|ruling|doubt|table|cause)_[a-z_]+"' "$ROOT/bench" |
        cut -d'"' -f2 | grep -vxE 'table_(times|ratios)' | sort -u >asked
    same "$(sort -u asked <(included) | comm -23 - <(blocks) | xargs)" ''
    same "$(blocks | grep -vE '^(unit|board)_' | comm -23 - <({ supplied && included; } | sort -u) | xargs)" ''
}

test_every_figure_and_finding_has_its_place() {
    tags '#?^' >sections
    figures >made
    grep -rhoE 'FIND\(all, "[a-z_]+"' "$ROOT/bench" | cut -d'"' -f2 >>made
    same "$(sort -u made | comm -23 - sections | xargs)" ''
}

# Each block's name, and the tags in it: the same sections and the same values.
outline() {
    local files
    # Only a run's own report comes in Korean.
    mapfile -t files < <(find "$ROOT/bench/report/templates/$1" -type f ! -name 'com*')
    awk '/^@/ { block = $1 } { while (match($0, /\{\{[^}]*\}\}/)) { print block, substr($0, RSTART, RLENGTH); $0 = substr($0, RSTART + RLENGTH) } }
         block { print block }' "${files[@]}" | sort -u
}

test_korean_has_the_same_blocks_sections_and_values() {
    outline en >en && outline ko >ko
    # These have no words, go into CSV files, or inflect in English only.
    grep -vE '^@(doubt_|figure |figure$|table |table$|submission( |$)|terminal_remarks|verdict_note|why )|\{\{[#^/](one|plural|is_first)\}\}|@classes \{\{[?^]|@(members|about_marks) \{\{\^(others|dashed|stopped)' en >wanted
    same "$(comm -23 wanted ko)" ''
    same "$(comm -13 en ko | grep -vE '^@(why |about_blowup \{\{\^factors)')" ''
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
