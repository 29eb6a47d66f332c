# CPU time against the board size, with projections and the judge's limits.
load 'panels.gp'

set xlabel X_TITLE
set ylabel Y_TITLE
call 'axis.gp' 'x' X_SCALE (X_MIN) (X_MAX)
call 'axis.gp' 'y' Y_SCALE (Y_MIN) (Y_MAX)
set xrange [X_MIN:X_MAX]
set yrange [Y_MIN:Y_MAX]

do for [format in FORMATS] {
    load 'page.gp'
    do for [p = 1:|PANEL|] {
        eval place_panel(p)
        set title PANEL[p]
        plot @LIMIT_LINES, \
             for [c in MEASURED[p]] @CURVE using (x(c, 'measured')):(low(c)):(high(c)) with filledcurves linestyle id(c), \
             for [c in PROJECTED[p]] @CURVE using (x(c, 'projected')):(low(c)):(high(c)) with filledcurves linestyle id(c), \
             for [c in START_UP[p]] @CURVE using (x(c, 'start-up')):'value' with lines linestyle id(c) dashtype 3, \
             for [c in PROJECTED[p]] @CURVE using (x(c, 'projected')):'value' \
                 with linespoints linestyle id(c) linewidth 0.6 dashtype 2 pointtype hollow(c) pointinterval 3, \
             for [c in MEASURED[p]] @CURVE using (x(c, 'measured')):'value' with linespoints linestyle id(c), \
             for [c in STOPPED[p]] @CURVE using (x(c, 'stopped')):'value' with points linestyle id(c) pointtype 2 pointsize 2 * POINT, \
             @KEY_ENTRIES
    }
    unset multiplot
    unset output
}
