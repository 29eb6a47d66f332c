# Draws a diagram of filled polygons. Each SHAPE lists its corners, in points.
load 'style.gp'
unset border
set lmargin at screen 0
set rmargin at screen 1
set bmargin at screen 0
set tmargin at screen 1
# An SVG's fills have jagged edges, which a thin border of the same colour smooths.
do for [s = 1:|SHAPE|] {
    eval 'set object polygon from '.SHAPE[s].' front fillcolor rgb colour(SHAPE_COLOUR[s]) '. \
         'fillstyle solid 1 border rgb colour(SHAPE_COLOUR[s]) linewidth 0.4'
}

do for [format in FORMATS] {
    eval BEGIN_PAGE
    eval ADD_TEXTS
    eval ADD_LINES
    # The shapes appear only with a plot, so this one lies outside the page.
    plot [0:WIDTH] [0:height_of(format)] -1
    eval END_PLOT
    eval END_PAGE
}
