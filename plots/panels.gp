# What the line charts share: where their panels stand, the key, and the columns of their data.
load 'style.gp'
set grid ytics back linetype 1 linewidth 0.4 linecolor rgb '#E4E4E4'
set style fill transparent solid 0.2 noborder
set style textbox opaque noborder margins 0.5, 0.5
set ylabel offset 0.2, 0
set xlabel offset 0, 0.75
set xtics offset 0, 0.35
set ytics offset 0.4, 0

# Curve c is drawn in line style c. One without a marker is a guide, and is dotted.
set dashtype 2 (4, 4)
set dashtype 3 (0.5, 4)
do for [c = 1:|KEY|] {
    set style line c linecolor rgb PALETTE[COLOUR[c]] linewidth 0.9 pointtype MARKER[c] dashtype MARKER[c] < 0 ? 3 : 1
}
NOTE = |KEY| + 1; RULE = |KEY| + 2
set style line NOTE linetype nodraw linecolor rgb QUIET pointtype ' '
set style line RULE linecolor rgb QUIET linewidth 0.5
# The settings list curves and limits as words. gnuplot tries a loop once even if its list is empty.
id(word) = word eq '' ? 1 : int(word)
if (!exists('LIMIT')) { array LIMIT[1] = [1]; array LIMIT_NAME[1] = [''] }
hollow(c) = MARKER[id(c)] - 1
reversed(list) = words(list) < 2 ? list : reversed(list[strstrt(list, ' ') + 1:]).' '.word(list, 1)

# Reading the whole file for each curve would be slow, so one pass finds the rows that each curve has.
array FIRST_ROW[|KEY|]
array LAST_ROW[|KEY|]
do for [c = 1:|KEY|] { FIRST_ROW[c] = 0; LAST_ROW[c] = -1 }
note_row(c, row) = (FIRST_ROW[c] = LAST_ROW[c] < 0 ? row : FIRST_ROW[c], LAST_ROW[c] = row)
stats DATA using (note_row(int(column('curve')), int(column(0)))) nooutput
CURVE = "DATA every ::FIRST_ROW[id(c)]::larger(0, LAST_ROW[id(c)])"

# These read a row of curve c. One of another kind is passed over.
set datafile missing NaN
x(c, kind) = c eq '' ? 1 : column('curve') == c && strcol('kind') eq kind ? column(X_COLUMN) : NaN
low(c) = strcol('low') eq '' ? column('value') : column('low')
high(c) = strcol('high') eq '' ? column('value') : strcol('high') eq 'inf' ? y_top : column('high')

# Exact values can coincide. A marker that another one hides is shown again as a dot inside it.
HIDDEN_MARKERS = "for [c in reversed(MEASURED[p])] ".CURVE." using (x(c, 'measured')):'value' " . \
    "with points linestyle id(c) pointsize 0.5 * POINT"

# Panels stand in rows, each with its key on the right or below it. A shared key ends its row.
ACROSS = smaller(|PANEL|, COLUMNS == 1 ? 1 : PANELS_ACROSS)
ROWS = (|PANEL| + ACROSS - 1) / ACROSS
LEFT = 26 + 5.6 * TIC_WIDTH; BELOW = 34 + (KEY_BELOW ? LINE * KEY_ROWS : 0)
MARK_HEIGHT = (sum [p = 1:|PANEL|] words(TOP_LIMITS[p])) > 0 ? LINE : 0
RIGHT = KEY_WIDTH > 0 && !KEY_BELOW ? 20 + LETTER * KEY_WIDTH : MARK_HEIGHT > 0 ? 32 : 12
ABOVE = 6 + 12 * PANEL_LINES + MARK_HEIGHT
PLOT_HEIGHT = larger(ACROSS == 1 && COLUMNS > 1 ? 190 : ACROSS == 2 ? 140 : 120, LINE * (KEY_ROWS + 1))
if (STYLE eq 'slide') { PLOT_HEIGHT = ROOM / ROWS - ABOVE - BELOW }
HEIGHT = ROWS * (ABOVE + PLOT_HEIGHT + BELOW)
between = KEY_SHARED || KEY_BELOW ? 8 : RIGHT
plot_width(across) = (WIDTH - across * LEFT - (across - 1) * between - RIGHT) / across
set title offset 0, MARK_HEIGHT / LINE - 0.7
set key at graph 1, 1 top left Left reverse samplen 0.6 textcolor variable
if (KEY_BELOW) { set key at graph (8.0 - LEFT) / plot_width(ACROSS), -32.0 / PLOT_HEIGHT maxrows KEY_ROWS width 1 }

# The panels of a row that is not full share its whole width. With keys below, they keep theirs and are centred.
row(p) = (p - 1) / ACROSS
in_row(p) = smaller(ACROSS, |PANEL| - row(p) * ACROSS)
width(p) = plot_width(KEY_BELOW ? ACROSS : in_row(p))
slot(p) = (p - 1) % ACROSS + (KEY_BELOW ? (ACROSS - in_row(p)) / 2.0 : 0)
place_panel(p) = place(LEFT + slot(p) * (width(p) + between + LEFT), row(p) * HEIGHT / ROWS + ABOVE, width(p), PLOT_HEIGHT)
keyed(p) = KEY_SHARED && !KEY_BELOW && p % ACROSS > 0 && p < |PANEL| ? '' : KEYED[p]

# The key names the curves in the order of their ends, with their notes below them. Guides and dashes follow.
line(text, i) = i > 1 ? line(text[strstrt(text, "\n") + 1:], i - 1) : text[1:strstrt(text."\n", "\n") - 1]
entries(c, is_guide) = c ne '' && (MARKER[id(c)] < 0) == is_guide ? lines(KEY[id(c)]) : 0
entry(c, is_guide, i) = i > entries(c, is_guide) ? '' : line(KEY[id(c)], i)
has_dashes(p) = keyed(p) ne '' && PROJECTED[p] ne ''
KEY_ENTRIES = "for [c in keyed(p)] for [i = 1:entries(c, 0)] keyentry with points " . \
    "linestyle i == 1 ? id(c) : NOTE title entry(c, 0, i), " . \
    "for [c in keyed(p)] for [i = 1:entries(c, 1)] keyentry with lines " . \
    "linestyle i == 1 ? id(c) : NOTE title entry(c, 1, i), " . \
    "for [i = 1:has_dashes(p)] keyentry with lines " . \
    "dashtype 2 linewidth 0.6 linecolor rgb QUIET title has_dashes(p) ? PROJECTED_NAME : ''"

# The limits are listed by where their labels stand. They are plotted, so that one outside the ranges is left out.
# The y2 axis is the height of the panel.
set y2range [0:1]
LIMIT_LINES = "for [i in TOP_LIMITS[p]] '+' every ::0::0 using (LIMIT[id(i)]):(1) axes x1y2 with impulses linestyle RULE, " . \
    "for [i in TOP_LIMITS[p]] '+' every ::0::0 using (LIMIT[id(i)]):(1):(LIMIT_NAME[id(i)]) axes x1y2 " . \
    "with labels offset 0, 0.55 textcolor rgb QUIET, " . \
    "for [i in LEFT_LIMITS[p]] '+' every ::0::0 using 1:(LIMIT[id(i)]):(LIMIT_NAME[id(i)]) " . \
    "with labels left boxed offset 0.5, lines(LIMIT_NAME[id(i)]) - 0.35 textcolor rgb QUIET, " . \
    "for [i in RIGHT_LIMITS[p]] '+' every ::98::98 using 1:(LIMIT[id(i)]):(LIMIT_NAME[id(i)]) " . \
    "with labels right boxed offset 0, lines(LIMIT_NAME[id(i)]) - 0.35 textcolor rgb QUIET, " . \
    "for [i in LEFT_LIMITS[p].' '.RIGHT_LIMITS[p]] LIMIT[id(i)] with lines linestyle RULE"
