# Shades each cell of a board by its visits. KEY is the colour scale's left, bottom, width and largest value.
load 'style.gp'
unset colorbox
set samples 64
set style fill solid 1 noborder
set palette defined (0 '#FFF3C4', 1 '#F6C65B', 2 '#E69F00', 3 '#D55E00', 4 '#8C2D04') maxcolors 64
set cbrange [0:log10(KEY[4])]

do for [format in FORMATS] {
    eval BEGIN_PAGE
    eval ADD_LINES
    # Each box of the key runs on to its right end. Boxes that only touch would show seams in a PDF.
    unset border
    set lmargin at screen across(KEY[1])
    set rmargin at screen across(KEY[1] + KEY[3])
    set bmargin at screen up(KEY[2])
    set tmargin at screen up(KEY[2] + 6)
    set xrange [0:log10(KEY[4])]
    set yrange [0:1]
    plot '+' using 1:(0.5):1:(log10(KEY[4])):(0):(1):1 with boxxyerror fillcolor palette
    eval END_PLOT
    set border 15 linewidth 0.6 linecolor rgb colour(QUIET_COLOUR)
    do for [m = 1:|MAP_N|] {
        set lmargin at screen across(MAP_LEFT[m])
        set rmargin at screen across(MAP_LEFT[m] + MAP_SIDE[m])
        set bmargin at screen up(MAP_BOTTOM[m])
        set tmargin at screen up(MAP_BOTTOM[m] + MAP_SIDE[m])
        set xrange [0.5:MAP_N[m] + 0.5]
        set yrange [MAP_N[m] + 0.5:0.5]
        # The texts go with the last map, so that no map covers its numbers.
        if (m == |MAP_N|) { eval ADD_TEXTS }
        plot DATA index m - 1 using 1:($4 > 0 ? $2 : NaN):(0.47):(0.47):($4 > 0 ? log10($4) : 0) with boxxyerror fillcolor palette, \
             DATA index m - 1 using ($3 > 0 ? $1 : -9):2:(0.47):(0.47) with boxxyerror fillcolor rgb 'black'
        eval END_PLOT
    }
    eval END_PAGE
}
