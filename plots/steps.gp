# The calls of each program's recursive function, or the runs of its blamed line, against N.
load 'panels.gp'

do for [format in FORMATS] {
    load 'page.gp'
    do for [p = 1:|PANEL|] {
        eval place_panel(p)
        set title PANEL[p]
        set xlabel X_TITLE[p]
        set ylabel Y_TITLE[p]
        call 'axis.gp' 'x' (X_SCALE[p]) (X_MIN[p]) (X_MAX[p])
        call 'axis.gp' 'y' (Y_SCALE[p]) (Y_MIN[p]) (Y_MAX[p])
        set xrange [X_MIN[p]:X_MAX[p]]
        set yrange [Y_MIN[p]:Y_MAX[p]]
        plot for [c in MEASURED[p]] @CURVE using (x(c, 'measured')):'value' with linespoints linestyle id(c), \
             @HIDDEN_MARKERS, \
             @KEY_ENTRIES
    }
    unset multiplot
    unset output
}
