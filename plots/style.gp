# The look that all figures share: the page, its formats, and the colours and markers.
set encoding utf8
set decimalsign '.'
set datafile separator comma
set datafile columnheaders
DATA = './'.NAME.'.csv'

# To draw one format alone: gnuplot -e "FORMATS='pdf'" NAME.gp
if (!exists('FORMATS')) {
    FORMATS = 'svg'
    if (strstrt(GPVAL_TERMINALS, 'pngcairo')) { FORMATS = FORMATS.' png' }
    if (strstrt(GPVAL_TERMINALS, 'pdfcairo')) { FORMATS = FORMATS.' pdf' }
}

# Lengths are in points of a page that is WIDTH wide and has text of 8 points. The page is then scaled to
# INCHES in a PDF, and to PIXELS in a PNG.
WIDTH = 504.0; INCHES = 7.0; PIXELS = 2100; COLUMNS = 2
if (STYLE eq 'report') { PIXELS = 1512 }
if (STYLE eq 'column' || STYLE eq 'phone') { WIDTH = 266.0; INCHES = 10.0 / 3; PIXELS = 1000; COLUMNS = 1 }
if (STYLE eq 'slide') { WIDTH = 416.0; INCHES = 40.0 / 3; PIXELS = 1920 }
LINE = 10.0; LETTER = 5.1

lines(text) = text eq '' ? 0 : strstrt(text, "\n") ? 1 + lines(text[strstrt(text, "\n") + 1:]) : 1
smaller(a, b) = a < b ? a : b
larger(a, b) = a > b ? a : b

# A report's PDF goes into papers, where the caption takes the place of the title.
has_title(format) = TITLE ne '' && STYLE ne 'phone' && !(STYLE eq 'report' && format eq 'pdf')
title_height(format) = has_title(format) ? 14 * lines(TITLE) + 6 : 0
head_height(format) = title_height(format) + (NOTICE eq '' ? 0 : LINE + 2)
# A figure sets HEIGHT, which is what it needs below its title. A slide has only ROOM for that.
ROOM = STYLE eq 'slide' ? 234.0 - head_height('pdf') : 1e6

# These are the colours of Okabe and Ito, with grey in place of their yellow.
array PALETTE[9] = ['#0072B2', '#009E73', '#D55E00', '#E69F00', '#CC79A7', '#56B4E9', '#000000', '#777777', '#555555']
INK = '#1A1A1A'; QUIET = '#555555'; WARNING = '#B00020'
set border 3 linewidth 0.6 linecolor rgb QUIET
set tics nomirror out scale 0.6, 0 textcolor rgb INK
set key noautotitle

# The command that puts the next plot at that distance from the left edge, and from the title.
# The labels of page.gp are drawn with the first plot, and must not be drawn again.
place(left, top, width, height) = sprintf('set margins at screen %f, at screen %f, at screen %f, at screen %f; ', \
    left / WIDTH, (left + width) / WIDTH, (body_top - top - height) / page_height, (body_top - top) / page_height) . \
    'if (!is_first_plot) { unset label 101; unset label 102 }; is_first_plot = 0'
