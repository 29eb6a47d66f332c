#!/usr/bin/env bash
# `pipebench figure`, and the figures in tables.tex.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

real_gnuplot

REFERENCE=$ROOT/results/reference

# A picture's width and height in pixels.
png_size() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | xargs
}

needs_cairo() {
    gnuplot -e 'exit status !strstrt(GPVAL_TERMINALS, "pngcairo")' || skip 'gnuplot was built without cairo'
}

# redraw SCRIPT: draws its SVG as an author would. gnuplot only warns of most mistakes, so any word from it fails.
redraw() {
    LC_ALL=C.UTF-8 exits 0 gnuplot --default-settings -e "FORMATS='svg'" "$1"
    [[ ! -s err ]] || fail "gnuplot warns of $1: $(cat err)"
}

# The height in the picture at which that text first stands.
height_of() {
    grep -B1 -m1 -F ">$2<" "$1" | sed -nE 's/.*translate\([0-9.]+,([0-9]+).*/\1/p'
}

test_every_figure_is_a_short_script_that_draws_without_a_warning() {
    local entry name
    for entry in reference/{blowup,scaling,instructions,gap,cost,ratio,memory,density,boards,problem} \
        languages/{nodes,languages,memory} sorting/growth; do
        name=${entry#*/}
        exits 0 pipebench figure "$ROOT/results/${entry%/*}" "$name" --out "$name.gp"
        redraw "$name.gp"
        has "$name.svg" '</svg>'
    done
    same "$(wc -l ./*.gp "$ROOT"/plots/*.gp | awk '$1 > 100 && $2 != "total"')" ''
}

test_an_authors_edits_do_what_they_say() {
    exits 0 tiny_run --solvers dp,bfs --sizes 3..12
    cp -r run/figures elsewhere && rm -r run && cd elsewhere || exit
    has blowup.svg '>time limit,'
    local before
    before=$(height_of blowup.svg '1 µs')
    sed -i -e 's/^set yrange .*/set yrange [1e-6:1e-3]/' -e "s/^set ylabel .*/set ylabel 'my axis'/" \
        -e "/^do for .format/i set arrow from 4, 1e-3 to 10, 1e-3 nohead linecolor rgb '#123456'" blowup.gp
    redraw blowup.gp
    has blowup.svg '>my axis<'
    lacks blowup.svg 'CPU time per|time limit|>1 s<'
    (($(height_of blowup.svg '1 µs') > before)) || fail 'the tic did not move down to the end of the range'
    # The line at 1 ms runs along that tic, whose label stands a few points lower.
    local line
    line=$(grep -m1 'rgb( 18,  52,  86)' blowup.svg | sed -E 's/.*M[0-9.]+,([0-9]+).*/\1/')
    line=$(($(height_of blowup.svg '1 ms') - line))
    ((line >= 0 && line <= 5)) || fail "the line is $line points from its tic"
}

test_a_limit_may_be_written_as_any_number() {
    exits 0 pipebench figure "$REFERENCE" blowup --boards open --solvers dp --out edited.gp
    for limits in '1e-7 1e8' '0.00001 10' '2e-9 1.5e-3'; do
        sed -i -e "s/^Y_MIN = .*/Y_MIN = ${limits% *}/" -e "s/^Y_MAX = .*/Y_MAX = ${limits#* }/" edited.gp
        has edited.gp "^Y_MIN = ${limits% *}$"
        redraw edited.gp
        has edited.svg '>1 ms<'
    done
}

test_a_narrow_panel_has_two_tics() {
    exits 0 pipebench figure "$REFERENCE" gap --style slide --out gap.svg
    has gap.svg '>1024<'
}

test_instructions_of_a_program_leave_out_its_start_up() {
    local counts=$ROOT/results/languages/counts.csv
    exits 0 pipebench figure "$ROOT/results/languages" instructions --solvers dp-python --boards open --out net.gp
    same "$(tail -n 1 net.csv | cut -d, -f7)" \
        "$(awk -F, '/^dp-python,open,[0-9]+,ok/ { if (!first) first = $5; last = $5 } END { printf "%.7g", last - first }' "$counts")"
}

test_a_script_is_written_with_its_data_under_the_writers_name() {
    mkdir paper
    exits 0 pipebench figure "$REFERENCE" ratio --style column --solvers memo --out "paper/it's 1.gp"
    has out '^Each solution'
    cd paper || exit
    same "$(head -n 1 "it's 1.csv")" panel,curve,family,name,kind,n,value,low,high,unit,caveat
    redraw "it's 1.gp"
    has "it's 1.svg" '>memo<'
    echo 'my numbers' >other.csv
    exits 2 pipebench figure "$REFERENCE" ratio --out other.gp
    same "$(cat other.csv)" 'my numbers'
    [[ ! -e other.gp ]] || fail 'a script without its data was written'
    exits 2 pipebench figure "$REFERENCE" ratio --out style.gp
    says err 'needs another name'
}

test_styles_have_their_sizes_and_only_a_slide_has_a_title() {
    exits 0 pipebench figure "$REFERENCE" blowup --style column --out column.svg
    has column.svg 'width="3.333in"'
    lacks column.svg 'How fast|medians'
    has out '^CPU time against the board size N, on open boards \(no walls\) and boards with 10% walls.*medians of [0-9–]+ samples on '
    same "$(wc -l <out)" 1
    exits 0 pipebench figure "$REFERENCE" scaling --style slide --out slide.svg
    has slide.svg 'Which solutions scale'
    has err 'a slide has no room for 2 more panels'
    lacks slide.svg '10% walls'
    lacks slide.svg '<title>'
}

test_pngs_and_pdfs_have_their_sizes_and_fonts() {
    needs_cairo
    needs pdftohtml
    exits 0 pipebench figure "$REFERENCE" density --style slide --out slide.png
    same "$(png_size slide.png)" '1920 1080'
    local style
    for style in column:240 page:504; do
        exits 0 pipebench figure "$REFERENCE" blowup --style "${style%:*}" --out paper.PDF
        has <(pdfinfo paper.PDF) "Page size: +${style#*:} x"
        same "$(pdffonts paper.PDF | awk 'NR > 2 { print $(NF - 4) }' | sort -u)" yes
        # At three times the size, 7 pt would be 21.
        (($(pdftohtml -xml -zoom 3 -stdout paper.PDF | grep -oE 'size="[0-9]+' | cut -c7- | sort -n | head -n 1) > 21)) ||
            fail "text under 7 pt in a ${style%:*}"
    done
}

test_a_selection_decides_what_is_drawn_and_said() {
    exits 0 pipebench figure "$REFERENCE" blowup --out all.svg
    has all.svg '×3\.25 when'
    has all.svg 'boards with 10% walls'
    has all.svg '>projected<'
    has out 'Dashed lines'
    exits 0 pipebench figure "$REFERENCE" blowup --solvers dp-simd,dfs --boards walled-goal,random:.10 --sizes 4..12 --out some.svg
    has some.svg '>dp-simd[:<]'
    has some.svg 'walled goal'
    lacks some.svg 'memo|bfs|open boards|projected|largest N'
    lacks out 'Dashed'
    exits 0 pipebench figure "$REFERENCE" scaling --solvers dp --sizes 100..8192 --out large.svg
    has large.svg '>4096<'
    lacks large.svg '>(4|16)<'
    exits 0 pipebench figure "$REFERENCE" blowup --linear --out linear.svg
    lacks linear.svg 'log scale|projected'
    exits 0 pipebench figure "$REFERENCE" memory --solvers bfs,dfs --out memory.svg
    has memory.svg '>dfs<'
    has out 'with its call stack'
    # Formats 1 and 2 did not count the stack, which is all the memory of dfs.
    cp -r "$REFERENCE" heap
    awk -F, -v OFS=, '$5 == "ok" { $10 -= $14; $14 = "" } 1' "$REFERENCE/samples.csv" >heap/samples.csv
    exits 0 pipebench figure heap memory --solvers bfs,dfs --out memory.svg
    lacks memory.svg dfs
    has out 'one that allocates nothing is not drawn'
}

test_korean_figures_have_no_english_but_names_and_units() {
    local name
    for name in blowup scaling cost ratio memory density boards problem; do
        exits 0 pipebench figure "$REFERENCE" "$name" --lang ko --style slide --out ko.svg
        has out '니다\.$'
        same "$(sed -nE 's/.*<text.*>([^<]+)<\/t(span|ext)>.*/\1/p' ko.svg | tee words | grep -oE '[a-z-]{3,}' |
            grep -vE '^(dp|memo|bfs|dfs)' | xargs)" ''
        has words '(까\?|한다)$'
    done
}

test_the_writer_chooses_the_title_the_names_and_the_judge() {
    exits 0 pipebench figure "$REFERENCE" blowup --style column --boards open --title 'My own title' \
        --label 'bfs=queue' --label 'open=no walls' --judge 17069 --out own.svg
    has own.svg '>My own title<'
    has own.svg '>queue: too slow'
    has own.svg '>no walls<'
    has own.svg '0\.5 s<'
    lacks own.svg '>bfs|open boards'
    has out 'on no walls\..*Baekjoon 17069'
    exits 0 pipebench figure "$REFERENCE" blowup --style slide --title none --judge none --out bare.svg
    lacks bare.svg 'How fast|limit|largest N'
    lacks out Baekjoon
}

# shellcheck disable=SC2016 # the backticks are meant as text
test_a_writers_text_stays_text() {
    local text='`touch made` @x_1 \n 5% <b>&'
    exits 0 pipebench figure "$REFERENCE" ratio --title "$text" --label "dp=$text" --label "open=$text" \
        --out text.svg --caption text.txt
    grep -qF '>`touch made` @x_1 \n 5% &lt;b>&amp;<' text.svg || fail "the title is not there: $(grep touch text.svg)"
    local key=$'"`touch made`\' @x\n2nd'
    exits 0 pipebench figure "$REFERENCE" blowup --label "bfs=${key#*made}" --label "dp=${key%%@*}" --out key.svg --caption key.txt
    local part
    for part in ">\`' @x " '2nd: exponential' "\`touch made\`'"; do
        grep -qF "$part" key.svg || fail "$part is not there: $(grep -E 'touch|@|2nd' key.svg)"
    done
    grep -qF "on $text and boards" text.txt || fail "the caption is not plain: $(cat text.txt)"
    [[ ! -s out ]] || fail 'the caption was printed as well'
}

# A brute force that shares nothing with the table counts the paths of the pictured board.
test_the_problem_figure_counts_the_paths_of_its_board() {
    exits 0 tiny_run
    awk -F, 'NR == 1 { print 6; next } { printf "%s%s", $3, $2 == 6 ? "\n" : " " }' run/figures/problem.csv >board.txt
    exits 0 pipebench solve --solver bfs board.txt
    has run/figures/problem.csv "^6,6,0,,$(cat out)$"
    has run/figures/problem.svg ">$(cat out)<"
}

test_a_run_without_visits_still_gets_boards() {
    exits 0 tiny_run
    rm run/visits.csv
    exits 0 pipebench figure run boards --out boards.svg
    has boards.svg '>16,046,479 visits<'
}

test_the_report_has_each_figure_in_one_column_for_a_phone() {
    exits 0 tiny_run --solvers dp,bfs --sizes 3..8
    same "$(grep -c '<source media' run/report.html)" "$(grep -c '<picture>' run/report.html)"
    grep -m1 -oE 'srcset="[^"]+' run/report.html | cut -d, -f2 | base64 -d >phone.svg
    has phone.svg 'viewBox="0 0 266 '
}

test_the_run_is_only_read() {
    exits 0 tiny_run
    chmod -R a-w run
    find run -printf '%p %T@\n' >before
    exits 0 flock run "$PIPEBENCH" figure run blowup --out blowup.svg
    same_file before <(find run -printf '%p %T@\n')
    chmod -R u+w run
    sed -i '$d' run/samples.csv
    exits 0 pipebench figure run blowup --style column --out partial.svg
    has partial.svg 'Partial run'
    has out 'data are missing'
}

refused() {
    exits 2 pipebench figure run --out x.svg "${@:2}"
    says err "$1"
    [[ ! -e x.svg && ! -s out ]] || fail "something was drawn for: ${*:2}"
}

test_bad_requests_name_their_cause() {
    exits 0 tiny_run
    refused "unknown figure 'blow'; the figures are blowup, scaling" blow
    refused "--solvers: this run has no 'memo'; it has dp" blowup --solvers dp,memo
    refused "--boards: this run has no 'barrier'; it has open" blowup --boards barrier
    refused 'this selection has nothing for the figure blowup' blowup --sizes 9
    refused '--sizes: the range 9..4 is reversed' blowup --sizes 9..4
    refused 'this run has nothing for the figure gap, which needs a built-in table solver with instruction counts' gap
    refused '--sizes does not apply to the figure density' density --sizes 4
    refused "--style: unknown style 'poster'" blowup --style poster
    refused "--lang: unknown language 'fr'" blowup --lang fr
    refused "--out: 'x.jpg' must end in .svg, .png, .pdf or .gp" blowup --out x.jpg
    refused '--out: cannot write to the folder none' blowup --out none/x.svg
    refused "--judge: unknown judge '1707'; use 17070, 17069 or none" blowup --judge 1707
    refused '--judge does not apply to the figure problem' problem --judge none
    refused "--label: 'dp' is not of the form NAME=TEXT" blowup --label dp
    refused "--label: 'dp=' is not of the form NAME=TEXT" blowup --label 'dp='
    refused "--label: this run has no 'DP'; it has dp and open" blowup --label DP=table
    refused 'is longer than 48 characters' blowup --label "dp=$(printf '%049d' 0)"
    refused 'is longer than 120 characters' blowup --title "$(printf '%0121d' 0)"
    refused 'is not UTF-8' blowup --title $'\xc6\xc4'
    refused '--caption: cannot write to the folder none' blowup --caption none/x.tex
    refused "--caption: './x.svg' is also the picture's file" blowup --caption ./x.svg
    refused 'which needs open boards up to N=16' boards --sizes 17
    exits 2 pipebench figure run blowup
    says err 'name the picture with --out FILE'
}

test_a_paper_takes_the_figures_of_tables_tex() {
    needs_cairo
    needs pdflatex pdftotext
    exits 0 tiny_run
    has run/figures/blowup.svg 'How fast'
    has run/tables.tex '^\\def\\pbFigureBlowup\{\\begin\{figure\*\}'
    printf '%s\n' '\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}\def\pbFigurePath{run/figures}' \
        '\input{run/tables}\begin{document}See \ref{fig:pbFigureBlowup}.\pbFigureBlowup\end{document}' >paper.tex
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
    pdftotext paper.pdf
    says paper.txt 'Figure 1: CPU time against the board size'
    says paper.txt 'board size N'
    lacks paper.txt 'How fast'
}

test_a_paper_takes_a_caption_file_as_it_is() {
    needs pdflatex pdftotext
    exits 0 pipebench figure "$REFERENCE" scaling --style column --boards random:0.1 --label 'random:0.1=Büchi_#1, 10% & N²' \
        --out scaling.svg --caption caption.tex
    printf '%s\n' '\documentclass{article}\begin{document}\listoffigures' \
        '\begin{figure}\input{caption}\end{figure}\end{document}' >paper.tex
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
    exits 0 pdflatex -halt-on-error -interaction=nonstopmode paper.tex
    pdftotext paper.pdf
    says paper.txt '#1, 10% & N'
    says paper.txt 'within this run.'
}

run_tests
