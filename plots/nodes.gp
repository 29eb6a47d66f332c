# The time and the memory for one node of a search, in each language.
load 'panels.gp'

# A dot's value stands above it if it is the highest of its language, and else below it.
last_digit(value) = 10.0**(power(value) - 1)
rounded(value) = floor(value / last_digit(value) + 0.5) * last_digit(value)
value_words(value) = unit eq 'seconds' ? seconds(rounded(value)) : value < 1 ? '<1 B' : sprintf('%g B', rounded(value))

set xrange [0.5:|CATEGORY| + 0.5]
set xtics (CATEGORY[1] 1)
set for [i = 2:|CATEGORY|] xtics add (CATEGORY[i] i)

do for [format in FORMATS] {
    load 'page.gp'
    do for [p = 1:|PANEL|] {
        eval place_panel(p)
        set title PANEL[p]
        set xlabel X_TITLE[p]
        set ylabel Y_TITLE[p]
        call 'axis.gp' 'y' (Y_SCALE[p]) (Y_MIN[p]) (Y_MAX[p])
        # The values need room at both ends.
        if (word(Y_SCALE[p], 1) eq 'log') {
            set yrange [Y_MIN[p] / 1.6:1.6 * Y_MAX[p]]
        } else {
            set yrange [-0.13 * Y_MAX[p]:1.1 * Y_MAX[p]]
        }
        plot for [c in GUIDE[p]] @CURVE using (x(c, 'guide')):'value' with lines linestyle id(c), \
             for [c in UPPER[p]] @CURVE using (x(c, 'upper')):(high(c)):(value_words(column('value'))) \
                 with labels boxed offset 0, 0.8 textcolor linestyle id(c), \
             for [c in LOWER[p]] @CURVE using (x(c, 'lower')):(low(c)):(value_words(column('value'))) \
                 with labels boxed offset 0, -0.8 textcolor linestyle id(c), \
             for [c in DOT[p]] @CURVE using (x(c, 'dot')):(low(c)):(0):(high(c) - low(c)) with vectors nohead linestyle id(c), \
             for [c in DOT[p]] @CURVE using (x(c, 'dot')):'value' with points linestyle id(c) pointsize 1.4 * POINT, \
             @KEY_ENTRIES
    }
    unset multiplot
    unset output
}
