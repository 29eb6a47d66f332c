# Each cell shaded by how often a search visits it, beside the table's single visit.
TITLE = 'Where does the search spend its time?'
load 'style.gp'
DATA = NAME.'.dat'

BOARDS = |BOARD_NAME|
SIDE = (WIDTH - 12 - 76) / (BOARDS + 1) - 12
BOTTOM = HEIGHT - 72 - SIDE
MOST = 10
do for [b = 1:BOARDS] { MOST = BOARD_MOST[b] > MOST ? BOARD_MOST[b] : MOST }

unset tics
set border 15
set style fill solid 1 noborder
set palette defined (0 '#FFF3C4', 1 '#F6C65B', 2 '#E69F00', 3 '#D55E00', 4 '#8C2D04')
set logscale cb
set cbrange [1:MOST]
set cbtics ('1' 1, '100' 1e2, '10,000' 1e4, '1,000,000' 1e6) scale 0 offset -0.5, 0
set bmargin at screen up(BOTTOM)
set tmargin at screen up(BOTTOM + SIDE)

do for [format in FORMATS] {
    eval BEGIN_PAGE
    set label 'visits' at screen across(WIDTH - 76), up(BOTTOM + SIDE + 10) textcolor rgb QUIET
    set colorbox vertical user origin screen across(WIDTH - 76), up(BOTTOM) size screen across(10), up(SIDE) noborder
    # Panel 0 is the table on the first board: one visit to each cell that can be reached.
    do for [p = 0:BOARDS] {
        b = p > 0 ? p : 1
        left = 12 + p * (SIDE + 12)
        set lmargin at screen across(left)
        set rmargin at screen across(left + SIDE)
        set xrange [0.5:BOARD_N[b] + 0.5]
        set yrange [BOARD_N[b] + 0.5:0.5]
        set label (p > 0 ? 'bfs' : 'dp').' on '.BOARD_NAME[b] at screen across(left), up(BOTTOM + SIDE + 23) font font_of(10) noenhanced
        set label (p > 0 ? BOARD_VISITS[b] : BOARD_CELLS[b]).' visits' at screen across(left), up(BOTTOM + SIDE + 10) textcolor rgb QUIET
        plot DATA index b - 1 using 1:($4 > 0 ? $2 : NaN):(0.47):(0.47):(p > 0 && $4 > 0 ? $4 : 1) with boxxyerror fillcolor palette, \
             DATA index b - 1 using ($3 > 0 ? $1 : -9):2:(0.47):(0.47) with boxxyerror fillcolor rgb 'black'
        unset label
        unset colorbox
    }
    eval END_PAGE
}
