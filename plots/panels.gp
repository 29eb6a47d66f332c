# Draws the panels of a line figure from the arrays at the top of its script. That script has also defined
# x_label(kind) and y_label(kind).
load 'style.gp'
DATA = NAME.'.dat'
MEASURED = 0; FITTED = 1; PROJECTED = 2; GUIDE = 3

# gnuplot has no empty arrays.
if (!exists('LINE_PANEL')) { array LINE_PANEL[1] = [0] }
if (!exists('LABEL_PANEL')) { array LABEL_PANEL[1] = [0] }

set grid ytics linetype 1 linewidth 0.4 linecolor rgb '#E4E4E4'
x_at(points) = across(PANEL_LEFT[p] + points)
y_at(points) = up(PANEL_BOTTOM[p] + points)
curve_colour(c) = colour(CURVE_STYLE[c])

do for [format in FORMATS] {
    eval BEGIN_PAGE
    size = point_scale(format)
    do for [p = 1:|PANEL_TITLE|] {
        set lmargin at screen x_at(0)
        set rmargin at screen x_at(PANEL_WIDTH[p])
        set bmargin at screen y_at(0)
        set tmargin at screen y_at(PANEL_HEIGHT[p])
        unset logscale
        set xrange [PANEL_X_MIN[p]:PANEL_X_MAX[p]]
        set yrange [PANEL_Y_MIN[p]:PANEL_Y_MAX[p]]
        if (PANEL_X_LOG[p]) { set logscale x }
        if (PANEL_Y_LOG[p]) { set logscale y }
        set xtics ('' PANEL_X_MIN[p] / 2 - 1e9 * !PANEL_X_LOG[p]) noenhanced offset 0, 0.2
        set ytics ('' PANEL_Y_MIN[p] / 2 - 1e9 * !PANEL_Y_LOG[p]) noenhanced offset 0.4, 0
        do for [i = 1:|X_TICK_AT|] { if (X_TICK_PANEL[i] == p) { set xtics add (X_TICK_TEXT[i] X_TICK_AT[i]) } }
        do for [i = 1:|Y_TICK_AT|] { if (Y_TICK_PANEL[i] == p) { set ytics add (Y_TICK_TEXT[i] Y_TICK_AT[i]) } }

        set label PANEL_TITLE[p] at screen x_at(0), y_at(PANEL_HEIGHT[p] + 11) font font_of(10) noenhanced
        set label x_label(PANEL_KIND[p]) at screen x_at(PANEL_WIDTH[p] / 2), y_at(-28) center noenhanced
        set label y_label(PANEL_KIND[p]) at screen x_at(-54), y_at(PANEL_HEIGHT[p] / 2) center rotate by 90 noenhanced
        do for [i = 1:|LINE_PANEL|] {
            if (LINE_PANEL[i] == p) {
                set arrow from screen x_at(LINE_X0[i]), y_at(LINE_Y0[i]) to screen x_at(LINE_X1[i]), y_at(LINE_Y1[i]) \
                    nohead back linewidth 0.4 linecolor rgb colour(LINE_STYLE[i])
            }
        }
        do for [i = 1:|LABEL_PANEL|] {
            if (LABEL_PANEL[i] == p) {
                set label LABEL_TEXT[i] at screen x_at(LABEL_X[i]), y_at(LABEL_Y[i]) \
                    front textcolor rgb colour(LABEL_STYLE[i]) noenhanced
                set label LABEL_DETAIL[i] at screen x_at(LABEL_X[i]), y_at(LABEL_Y[i] - 13) \
                    front textcolor rgb colour(LABEL_STYLE[i])
            }
        }

        # Bands and fits lie under all lines. Only numbers go into this command, never a name.
        under = ''
        over = ''
        do for [c = 1:|CURVE_PANEL|] {
            curve = sprintf(', DATA index %d using 1:2', c - 1)
            inked = sprintf(' linecolor rgb curve_colour(%d)', c)
            stroke = CURVE_PANEL[c] == p ? CURVE_STROKE[c] : -1
            if (stroke == MEASURED) {
                under = under.sprintf(', DATA index %d using 1:3:4 with filledcurves', c - 1).inked
                over = over.curve.sprintf(' with linespoints linewidth 1 pointsize size pointtype %d', marker(CURVE_STYLE[c])).inked
            }
            if (stroke == FITTED) {
                under = under.curve." with lines linewidth 7 linecolor rgb '#D8D8D8'"
            }
            if (stroke == PROJECTED) {
                over = over.curve.' with lines linewidth 0.8 dashtype (3, 3)'.inked
                over = over.sprintf(', DATA index %d using (int($1) %% 2 ? 1e9 : $1):2', c - 1)  # even N only, so the dashes show
                over = over.sprintf(' with points dashtype solid linewidth 0.6 pointsize size pointtype %d', hollow_marker(CURVE_STYLE[c])).inked
            }
            if (stroke == GUIDE) {
                under = under.curve.' with lines linewidth 0.6 dashtype (1, 3) linecolor rgb QUIET'
            }
        }
        eval 'plot '.(under.over)[3:]
        unset label
        unset arrow
    }
    eval END_PAGE
}
