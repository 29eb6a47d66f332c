# The look that every figure shares. The figure's own script has set NAME, WIDTH, HEIGHT, NOTE and TITLE.
reset
set encoding utf8
set decimalsign '.'

# Okabe-Ito, without its yellow. The first eight belong to the built-in solvers, the rest to programs.
COLOURS = '#0072B2 #009E73 #D55E00 #E69F00 #CC79A7 #56B4E9 #000000 #777777 '. \
          '#000000 #CC79A7 #E69F00 #56B4E9 #777777 #D55E00 #009E73 #0072B2'
MARKERS = '7 5 9 13 11 13 15 3 '. \
          '15 11 2 13 1 11 3 9'
QUIET = '#555555'
colour(style) = style < 0 ? QUIET : word(COLOURS, style % 16 + 1)
marker(style) = int(word(MARKERS, style % 16 + 1))
hollow_marker(style) = marker(style) > 4 ? marker(style) - 1 : marker(style)

FONT = 'DejaVu Sans'
font_of(points) = sprintf('%s,%g', FONT, points)
across(points) = points / WIDTH
up(points) = points / HEIGHT

# Each terminal is scaled so that a font size, a line width and a marker come out alike.
FORMATS = 'svg'.(strstrt(GPVAL_TERMINALS, 'pngcairo') ? ' png' : '').(strstrt(GPVAL_TERMINALS, 'pdfcairo') ? ' pdf' : '')
terminal_for(format) = \
    format eq 'svg' ? sprintf('svg size %d,%d dynamic fontscale 1', WIDTH, HEIGHT) : \
    format eq 'png' ? sprintf('pngcairo size %d,%d fontscale 2.25 linewidth 3 dashlength 3', 3 * WIDTH, 3 * HEIGHT) : \
                      sprintf('pdfcairo size %fin,%fin fontscale 0.75 linewidth 2 dashlength 2', WIDTH / 72, HEIGHT / 72)
point_scale(format) = format eq 'svg' ? 0.5 : format eq 'png' ? 1.55 : 0.62

BEGIN_PAGE = "eval 'set terminal '.terminal_for(format).' enhanced background \"white\" font font_of(9)'; ". \
    "set output NAME.'.'.format; set multiplot; unset label; ". \
    "set label TITLE at screen across(12), 1 - up(16) font font_of(12) noenhanced; ". \
    "do for [i = 1:|NOTE|] { set label NOTE[i] at screen across(12), up(11 * (|NOTE| - i) + 13) ". \
    "font font_of(8) textcolor rgb QUIET noenhanced }"
END_PAGE = 'unset multiplot; unset output'

unset key
set border 3 linewidth 0.6 linecolor rgb QUIET
set tics nomirror out scale 0.5 textcolor rgb '#222222'
set style fill transparent solid 0.2 noborder
