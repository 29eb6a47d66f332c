# Draws the panels of a line figure from the arrays of its script.
load 'style.gp'
# The values of CurveKind in bench/chart/chart.h.
MEASURED = 0; DOTS = 1; PROJECTED = 2; GUIDE = 3
set style fill transparent solid 0.22 noborder

do for [format in FORMATS] {
    eval BEGIN_PAGE
    eval ADD_TEXTS
    eval ADD_LINES
    size = point_size(format)
    do for [p = 1:|PANEL_LEFT|] {
        set lmargin at screen across(PANEL_LEFT[p])
        set rmargin at screen across(PANEL_LEFT[p] + PANEL_WIDTH[p])
        set bmargin at screen up(PANEL_BOTTOM[p])
        set tmargin at screen up(PANEL_BOTTOM[p] + PANEL_HEIGHT[p])
        unset logscale
        set xrange [PANEL_X_MIN[p]:PANEL_X_MAX[p]]
        set yrange [PANEL_Y_MIN[p]:PANEL_Y_MAX[p]]
        if (PANEL_X_LOG[p]) { set logscale x }
        if (PANEL_Y_LOG[p]) { set logscale y }
        unset tics

        # Bands and guides lie under all lines, and crosses over them.
        under = ''
        over = ''
        crosses = ''
        do for [c = 1:|CURVE_PANEL|] {
            kind = CURVE_PANEL[c] == p ? CURVE_KIND[c] : -1
            from = sprintf(', DATA index %d using ', c - 1)
            inked = sprintf(' linecolor rgb colour(%d)', CURVE_COLOUR[c])
            marks = from.'1:($5 > 0 ? $2 : NaN) with points linewidth 0.6 pointsize size'.(kind == DOTS ? ' * 1.4' : '').' pointtype '
            if (kind == MEASURED) {
                under = under.from.'1:3:4 with filledcurves'.inked
                over = over.from.'1:2 with lines linewidth 0.9'.inked
            }
            if (kind == DOTS) {
                over = over.from.'1:3:(0):($4 - $3) with vectors nohead linewidth 0.9'.inked
            }
            if (kind == MEASURED || kind == DOTS) {
                over = over.marks.sprintf('%d', marker(CURVE_MARKER[c])).inked
            }
            if (kind == PROJECTED) {
                over = over.from.'1:2 with lines linewidth 0.7 dashtype (5, 4)'.inked
                over = over.marks.sprintf('%d', marker(CURVE_MARKER[c]) - 1).inked
            }
            if (kind == GUIDE) {
                under = under.from.'1:2 with lines linewidth 0.6 dashtype (1, 3)'.inked
            }
            if (kind >= 0 && CURVE_STOPPED[c]) {
                crosses = crosses.from.'1:($5 > 1 ? $2 : NaN) with points linewidth 0.9 pointsize 2.1 * size pointtype 2'.inked
            }
        }
        eval 'plot '.(under.over.crosses)[3:]
        eval END_PLOT
    }
    eval END_PAGE
}
