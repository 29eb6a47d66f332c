# Peak memory against N, with projections and the judge's limit.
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
        plot @LIMIT_LINES, \
             for [c in MEASURED[p]] @CURVE using (x(c, 'measured')):(low(c)):(high(c)) with filledcurves linestyle id(c), \
             for [c in PROJECTED[p]] @CURVE using (x(c, 'projected')):(low(c)):(high(c)) with filledcurves linestyle id(c), \
             for [c in PROJECTED[p]] @CURVE using (x(c, 'projected')):'value' \
                 with linespoints linestyle id(c) linewidth 0.6 dashtype 2 pointtype hollow(c) pointinterval 3, \
             for [c in MEASURED[p]] @CURVE using (x(c, 'measured')):'value' with linespoints linestyle id(c), \
             @HIDDEN_MARKERS, \
             for [c in STOPPED[p]] @CURVE using (x(c, 'stopped')):'value' with points linestyle id(c) pointtype 2 pointsize 2 * POINT, \
             @KEY_ENTRIES
    }
    unset multiplot
    unset output
}
