#!/usr/bin/env bash
# tables.tex and citation.bib, with names that are hard for TeX. The run in tests/data/odd-names has the solutions
# root-2, root2 and 제곱근, the families n-1 and n1, and a title with unmatched braces.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

odd_run() {
    cp -r "$ROOT/tests/data/odd-names" run
    exits 0 pipebench report run "$@"
}

# typeset_paper ENGINE PACKAGES BODY: leaves the text of the pages, without its spaces and line breaks, in the file pages.
typeset_paper() {
    printf '\\documentclass{article}%s\\begin{document}%s\\end{document}\n' "$2" "$3" >paper.tex
    exits 0 "$1" -halt-on-error -interaction=nonstopmode paper.tex
    pdftotext -raw paper.pdf - | tr -d ' \n' >pages
}

needs_kotex() {
    kpsewhich kotex.sty >/dev/null || skip 'kotex is not installed'
}

TABLES='\usepackage{booktabs,graphicx}\input{run/tables}'
CITATION='See \nocite{*}\bibliographystyle{plain}\bibliography{run/citation}'

test_a_solution_and_a_family_each_have_one_stem() {
    odd_run
    sed -nE 's/^% +\\pb(Class|Time|Ratio|Exponent)(Root[A-Za-z]+): the [a-zN ]* of (root-?2) .*on (n-?1) inputs.*/\2 \3 \4/p' run/tables.tex |
        sed -E 's/^(RootTwoX?NOneX?)[A-Za-z]*/\1/' | sort -u >stems
    same "$(paste -sd, stems)" 'RootTwoNOne root-2 n-1,RootTwoNOneX root-2 n1,RootTwoXNOne root2 n-1,RootTwoXNOneX root2 n1'
    says run/tables.tex '\def\pbClassRootTwoNOne{\pbText{\ensuremath{\Theta}(\ensuremath{\sqrt{\mbox{N}}})}}'
    says run/tables.tex '\def\pbClassRootTwoXNOne{\pbText{\ensuremath{\Theta}(N)}}'
    same "$(grep -oE '^\\def\\pb[A-Za-z]+' run/tables.tex | sort | uniq -d | xargs)" ''
}

test_the_citation_has_balanced_braces_and_an_entry_without_our_macros() {
    odd_run
    sed -n '/^@misc/,$p' run/citation.bib >entry
    says entry '\textgreater{} 약수 \textbraceright{} 100\% \& José'
    lacks entry '\\pb'
    same "$(tr -cd '{' <run/citation.bib | wc -c)" "$(tr -cd '}' <run/citation.bib | wc -c)"
}

test_pdflatex_shows_the_code_point_of_a_letter_that_it_cannot_set() {
    needs pdflatex bibtex pdftotext
    odd_run
    typeset_paper pdflatex "$TABLES" '\pbAllTables'
    has pages 'Θ\(√N\)'
    same "$(grep -oE 'U\+[0-9A-F]+' pages | sort -u | xargs)" 'U+ACF1 U+ADFC U+C81C'
    typeset_paper pdflatex '' "$CITATION"
    exits 0 bibtex paper
    typeset_paper pdflatex '' "$CITATION"
    says pages '<B>[U+C57D][U+C218]}100%&Jos'
    says pages '{{\X#2[U+1F600]:how'
}

# with_kotex ENGINE
with_kotex() {
    needs "$1" bibtex pdftotext
    needs_kotex
    odd_run --lang ko
    typeset_paper "$1" "$TABLES\\usepackage{kotex}" "$CITATION"
    exits 0 bibtex paper
    typeset_paper "$1" "$TABLES\\usepackage{kotex}" "\\pbAllTables\\clearpage $CITATION"
    says pages '제곱근'
    says pages '<B>약수}100%&Jos'
    lacks pages 'U\+([2-9A-F]|03)'
}

test_pdflatex_with_kotex_sets_korean() {
    with_kotex pdflatex
}

test_xelatex_with_kotex_sets_korean() {
    with_kotex xelatex
}

test_xelatex_without_a_korean_font_drops_no_letter_of_a_table() {
    needs xelatex pdftotext
    odd_run
    typeset_paper xelatex "$TABLES" '\pbAllTables'
    says pages '[U+C81C][U+ACF1][U+ADFC]'
    lacks paper.log 'Missing character'
}

run_tests
