# Redraw with: gnuplot boards.gp
# What this run shows, with lengths in points.
NAME = 'boards'
TITLE = 'Where does the search spend its time?'
TITLED = 'svg png'
TITLE_HEIGHT = 20
FONT_SIZE = 8.0
WIDTH = 504.0
BODY_HEIGHT = 173.0
INCHES = 7.000000
PIXELS = 1512.0
array TEXT[12] = ['table, open', '225 visits', 'search, open', '16,046,479 visits', 'search, 10% walls', '1,082,444 visits', 'search, sealed goal', '8,933,183 visits', 'visits to a cell', '1', '1,000', '1,000,000']
array TEXT_X[12] = [8.00000, 8.00000, 132.000, 132.000, 256.000, 256.000, 380.000, 380.000, 191.000, 197.000, 265.900, 334.800]
array TEXT_Y[12] = [163.250, 153.750, 163.250, 153.750, 163.250, 153.750, 163.250, 153.750, 19.0000, 7.00000, 7.00000, 7.00000]
array TEXT_ALIGN[12] = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 1, 1]
array TEXT_COLOUR[12] = [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
array MAP_LEFT[4] = [8.00000, 132.000, 256.000, 380.000]
array MAP_BOTTOM[4] = [30.0000, 30.0000, 30.0000, 30.0000]
array MAP_SIDE[4] = [116.000, 116.000, 116.000, 116.000]
array MAP_N[4] = [16, 16, 16, 16]
array KEY[4] = [197.000, 16.0000, 150.000, 3.39799e+06]
array LINE_X0[3] = [197.000, 265.900, 334.800]
array LINE_Y0[3] = [16.0000, 16.0000, 16.0000]
array LINE_X1[3] = [197.000, 265.900, 334.800]
array LINE_Y1[3] = [13.0000, 13.0000, 13.0000]
array LINE_COLOUR[3] = [9, 9, 9]
load 'maps.gp'
