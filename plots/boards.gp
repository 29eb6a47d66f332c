# How often DP and BFS visit each cell of a board.
load 'style.gp'

MOST_VISITS = 10
do for [m = 1:|MAP|] { MOST_VISITS = larger(MOST_VISITS, MOST[m]) }
set palette defined (0 '#FFF3C4', 1 '#F6C65B', 2 '#E69F00', 3 '#D55E00', 4 '#8C2D04') maxcolors 64
set logscale cb
set cbrange [1:MOST_VISITS]
set cblabel SCALE_TITLE offset 0, 0.9
set cbtics ('1' 1, '10' 10) offset 0, 0.5 scale 0.3
if (MOST_VISITS >= 100) { set cbtics ('1' 1, '100' 100, '10,000' 1e4, '1,000,000' 1e6) }
unset xtics
unset ytics
set border 15
set title offset 0, -0.7
set style fill solid 1 noborder

# The maps are squares, as large as the page allows.
ACROSS = smaller(|MAP|, 2 * COLUMNS)
ROWS = (|MAP| + ACROSS - 1) / ACROSS
GAP = 8; ABOVE = 6 + 12 * MAP_LINES; SCALE_HEIGHT = 42
SIDE = smaller((WIDTH - GAP) / ACROSS - GAP, (ROOM - SCALE_HEIGHT) / ROWS - ABOVE)
HEIGHT = ROWS * (ABOVE + SIDE) + SCALE_HEIGHT
LEFT = (WIDTH - ACROSS * (SIDE + GAP) + GAP) / 2

# The maps follow each other in the data. A cell without an x is not drawn.
rows_up_to(m) = m == 0 ? 0 : rows_up_to(m - 1) + SIZE[m]**2
CELLS = "DATA every ::rows_up_to(m - 1)::rows_up_to(m) - 1"
x(shown) = shown ? column('column') : NaN
numbers_fit(m) = SIDE / SIZE[m] >= larger(LINE, LETTER * strlen(sprintf('%d', MOST[m])) + 1)
ink(visits) = visits > MOST_VISITS**0.72 ? 0xFFFFFF : 0x1A1A1A

do for [format in FORMATS] {
    load 'page.gp'
    set colorbox horizontal user origin 0.5 - 70 / WIDTH, (body_top - HEIGHT + 28) / page_height \
        size 140 / WIDTH, 6 / page_height noborder
    do for [m = 1:|MAP|] {
        eval place(LEFT + (m - 1) % ACROSS * (SIDE + GAP), (m - 1) / ACROSS * (ABOVE + SIDE) + ABOVE, SIDE, SIDE)
        set title MAP[m]
        set xrange [0.5:SIZE[m] + 0.5]
        set yrange [SIZE[m] + 0.5:0.5]
        plot @CELLS using (x(column('visits') > 0)):'row':(0.47):(0.47):(larger(1, column('visits'))) \
                 with boxxyerror fillcolor palette, \
             for [i = 1:HAS_WALLS[m]] @CELLS using (x(column('wall') > 0)):'row':(0.47):(0.47) \
                 with boxxyerror fillcolor rgb INK, \
             for [i = 1:numbers_fit(m)] @CELLS using (x(column('visits') > 0)):'row':'visits':(ink(column('visits'))) \
                 with labels textcolor rgb variable
        unset colorbox
    }
    unset multiplot
    unset output
}
