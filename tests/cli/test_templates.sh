#!/usr/bin/env bash
# The form of the templates, and Korean against English. That the code supplies each name is checked by the engine
# itself, in every test that renders a template (bench/base/template.h).
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

TEMPLATES=("$ROOT"/bench/*/templates)

# files_of LANGUAGE
files_of() {
    find "${TEMPLATES[@]}" -type f -path "*/templates/$1/*" | sort
}

# In BibTeX and LaTeX, two braces that were meant as text would be read as a tag.
test_every_double_brace_opens_a_tag() {
    find "${TEMPLATES[@]}" -type f -exec sed -E 's/\{\{[#?^/&>]?[a-z][a-z0-9_.-]*\}\}//g' {} + >rest
    lacks rest '\{\{'
}

test_sections_close_as_they_open() {
    local file
    while read -r file; do
        same "$file$(grep -oE '\{\{[#?^/][^}]*' "$file" | awk '{ name = substr($0, 4) }
            /^..\// { if (open[depth--] != name) print ": " name; next } { open[++depth] = name }
            END { if (depth) print ": " open[depth] }')" "$file"
    done < <(find "${TEMPLATES[@]}" -type f)
}

# blocks LANGUAGE: each block's name, after "pipes/" if it belongs to that vocabulary.
blocks() {
    local files
    mapfile -t files < <(files_of "$1")
    awk '/^@/ { print (FILENAME ~ /\/pipes\/templates\// ? "pipes/" : "") substr($1, 2) }' "${files[@]}" | sort
}

# A second block of one name would silently replace the first.
test_no_block_is_defined_twice() {
    same "$(blocks en | uniq -d | xargs)" ''
    same "$(blocks ko | uniq -d | xargs)" ''
}

test_every_included_block_exists() {
    grep -rhoE '\{\{>[^}]*' "${TEMPLATES[@]}" | cut -c4- | sort -u >included
    has_rows included 10 || fail 'the included blocks were not found'
    same "$(comm -23 included <({ blocks en | sed 's|^pipes/||' && basename -a "$ROOT"/bench/*/templates/*; } | sort -u) | xargs)" ''
}

# names LANGUAGE: each block, and the names that it mentions.
names() {
    local files
    mapfile -t files < <(files_of "$1")
    awk 'FNR == 1 { block = "" }
         /^@/ { block = (FILENAME ~ /\/pipes\/templates\// ? "pipes/" : "") substr($1, 2) }
         block { while (match($0, /\{\{[#?^\/&>]?[a-z][^}]*\}\}/)) {
                     name = substr($0, RSTART + 2, RLENGTH - 4); sub(/^[#?^\/&]/, "", name); sub(/\.(id|brief)$/, "", name)
                     print block, name; $0 = substr($0, RSTART + RLENGTH) } }' "${files[@]}" | sort -u
}

# These names only choose between forms of an English word.
INFLECTIONS=' (one|plural|several|is_first|one_round|>inputs?)$'

test_a_korean_block_mentions_the_names_of_the_english_one() {
    blocks ko >translated
    same "$(diff <(names en | join - translated | grep -vE "$INFLECTIONS") <(names ko | grep -vE "$INFLECTIONS") |
        grep -E '^[<>]' | grep -vE '^. (about_blowup|cause_cell|pipes/checked_input) ')" ''
}

# English stands in for a missing block, so a block that has words must not be missing. Those of data.txt go
# into CSV files.
test_every_block_with_words_is_translated() {
    local files
    mapfile -t files < <(files_of en | grep -vE '/data[a-z_]*\.(txt|md)$')
    awk 'FNR == 1 { block = "" }
         /^@/ { block = (FILENAME ~ /\/pipes\/templates\// ? "pipes/" : "") substr($1, 2); $1 = "" }
         block { gsub(/\{\{[^}]*\}\}|figures\/|\.svg/, ""); if (/[a-z][a-z]/) print block }' "${files[@]}" | sort -u >worded
    same "$(comm -23 worded <(blocks ko) | xargs)" ''
}

# A solver without a Korean description keeps its English one, but a description must belong to a solver.
test_each_korean_description_is_of_a_solver() {
    blocks ko | sed -n 's|^pipes/solver_||p' >described
    has described '^bfs$'
    same "$(comm -23 described <(grep -hoE '\.name = "[^"]+' "$ROOT"/solvers/*.c | cut -d'"' -f2 | sort) | xargs)" ''
}

test_no_korean_particle_depends_on_the_sound_of_a_value() {
    files_of ko | xargs cat >all
    lacks all '\{\{[a-z_.]+\}\}(\*\*)?(은|는|이|가|을|를|와|과|로|으로)([ ,.]|$)'
}

run_tests
