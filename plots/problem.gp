# How the pipe moves, one path across a board, and the number of paths to each cell of that board.
load 'style.gp'
unset tics
unset border
set title offset 0, -0.7
set style fill solid 1 noborder

# On a wide page the three panels stand side by side. On a narrow one, the poses form a row above the boards.
WIDE = COLUMNS > 1
GAP = 16; ABOVE = 18; WORDS = 27
BOARD = WIDE ? (WIDTH - 4 * GAP) / 3 : (WIDTH - 3 * GAP) / 2
POSE = WIDE ? (BOARD - GAP) / 2 : (WIDTH - 5 * GAP) / 4
BOARD_TOP = WIDE ? ABOVE : 2 * ABOVE + POSE + WORDS
HEIGHT = BOARD_TOP + BOARD + (WIDE ? WORDS : 14)

# x is the column and y is the row. A pipe is a thick line, and a move is an arrow.
PIPE = "with vectors nohead linewidth 0.52 * side / n linecolor rgb '#9CCBE8'"
MOVE = "with vectors head filled size first 0.27, 25 fixed linewidth 1.1 linecolor rgb PALETTE[3]"
RULE = "with vectors nohead linewidth 0.4 linecolor rgb '#A0A0A0'"
GRID = "for [i = 0:n] ONCE using (0.5):(i + 0.5):(n):(0) ".RULE.", for [i = 0:n] ONCE using (i + 0.5):(0.5):(0):(n) ".RULE
GOAL_CELL = "ONCE using (n):(n):(0.5):(0.5) with boxxyerror fillcolor rgb '#FFE08A'"
# This one row is for plotting a shape that has no data.
$ONCE << END
x
0
END
ONCE = '$ONCE'

# The directions are horizontal, vertical and diagonal. The fourth pose has a wall below its front end.
array RIGHT[3] = [1, 0, 1]
array DOWN[3] = [0, 1, 1]
array DIRECTION[4] = [1, 2, 3, 1]
array MOVES[4] = ['1 3', '2 3', '1 2 3', '1']
where(wanted) = wanted ? column('column') : NaN

do for [format in FORMATS] {
    load 'page.gp'
    n = 3; side = POSE
    set xrange [0.49:n + 0.51]
    set yrange [n + 0.51:0.49]
    do for [k = 1:4] {
        across = WIDE ? 2 : 4
        eval place(GAP + (k - 1) % across * (POSE + GAP), ABOVE + (k - 1) / across * (POSE + GAP), POSE, POSE)
        set title (k == 1 ? PANEL[1] : '') offset graph (across - 1) * (POSE + GAP) / POSE / 2, character -0.7
        set label 103 POSE_NAME[k] at graph 0.5, 0 center offset 0, -0.7
        d = DIRECTION[k]
        plot @GRID, \
             ONCE using (2):(2):(-RIGHT[d]):(-DOWN[d]) @PIPE, \
             for [m in MOVES[k]] ONCE using (2):(2):(RIGHT[int(m)]):(DOWN[int(m)]) @MOVE, \
             for [i = 1:(k == 4)] ONCE using (2):(3):(0.5):(0.5) with boxxyerror fillcolor rgb INK, \
             for [i = 1:(k == 4)] ONCE using (3):(3) with points pointtype 2 pointsize 2 * POINT linecolor rgb WARNING
    }
    unset label 103

    n = SIZE; side = BOARD
    set xrange [0.48:n + 0.52]
    set yrange [n + 0.52:0.48]
    eval place(WIDTH - 2 * (BOARD + GAP), BOARD_TOP, BOARD, BOARD)
    set title PANEL[2] offset 0, -0.7
    set label 103 GOAL at n, n + 0.5 center offset 0, -0.7
    plot @GOAL_CELL, \
         @GRID, \
         DATA using (where(column('wall') > 0)):'row':(0.5):(0.5) with boxxyerror fillcolor rgb INK, \
         DATA using (where(column('wall') > 0)):'row':(WALL) with labels textcolor rgb 'white', \
         for [end in '1 '.n] ONCE using (larger(1, end - 1)):(end + 0):(1):(0) @PIPE, \
         DATA using (where(strcol('move') ne '')):'row':(strcol('move') ne 'down'):(strcol('move') ne 'right') @MOVE, \
         ONCE using (1.4):(1):(START) with labels textcolor rgb INK

    eval place(WIDTH - BOARD - GAP, BOARD_TOP, BOARD, BOARD)
    set title PANEL[3]
    plot @GOAL_CELL, \
         @GRID, \
         DATA using (where(column('wall') > 0)):'row':(0.5):(0.5) with boxxyerror fillcolor rgb INK, \
         DATA using (where(column('wall') > 0)):'row':(WALL) with labels textcolor rgb 'white', \
         DATA using (where(column('paths') > 0)):'row':'paths' with labels textcolor rgb INK
    unset label 103
    unset multiplot
    unset output
}
