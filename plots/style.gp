# The look that every figure shares. The figure's own script has set its name, sizes, texts and lines.
reset
set encoding utf8
set decimalsign '.'
DATA = NAME.'.dat'

# Okabe-Ito, with grey for its yellow; then text, quiet lines, the grid, warnings, leaders, white and highlights.
COLOURS = '#0072B2 #009E73 #D55E00 #E69F00 #CC79A7 #56B4E9 #000000 #777777 #1A1A1A #555555 #E4E4E4 #B00020 #A0A0A0 #FFFFFF #FFE08A'
colour(index) = word(COLOURS, index + 1)
QUIET_COLOUR = 9
marker(index) = int(word('7 5 9 13 11 15 6', index + 1))

height_of(format) = BODY_HEIGHT + (strstrt(TITLED, format) ? TITLE_HEIGHT : 0)
across(points) = points / WIDTH
up(points) = points / height_of(format)

# To draw one format alone: gnuplot -e "FORMATS='pdf'" NAME.gp
if (!exists('FORMATS')) {
    FORMATS = 'svg'.(strstrt(GPVAL_TERMINALS, 'pngcairo') ? ' png' : '').(strstrt(GPVAL_TERMINALS, 'pdfcairo') ? ' pdf' : '')
}
# Each terminal is scaled so that a font size, a line width and a marker come out alike.
zoom(format) = format eq 'svg' ? 1.0 : (format eq 'png' ? PIXELS : 72 * INCHES) / WIDTH
terminal_for(format) = \
    format eq 'svg' ? sprintf('svg size %d,%d dynamic fontscale 1 dashlength 2', WIDTH, height_of(format)) : \
    format eq 'png' ? sprintf('pngcairo size %d,%d fontscale %f linewidth %f dashlength %f', \
                              PIXELS, height_of(format) * zoom(format) + 0.5, 0.75 * zoom(format), zoom(format), zoom(format)) : \
                      sprintf('pdfcairo size %fin,%fin fontscale %f linewidth %f dashlength %f', INCHES + 1e-4, \
                              INCHES * height_of(format) / WIDTH + 1e-4, 0.75 * zoom(format), 2 * zoom(format), 2 * zoom(format))
point_size(format) = zoom(format) * (format eq 'svg' ? 0.42 : format eq 'png' ? 0.43 : 0.52)
# An SVG is shown with its reader's fonts.
font_of(points, bold) = sprintf('%s,%g', format eq 'svg' ? 'sans-serif'.(bold ? ' Bold' : '') : 'DejaVu Sans'.(bold ? ':Bold' : ''), points)

BEGIN_PAGE = "eval 'set terminal '.terminal_for(format).' noenhanced background \"white\" font font_of(FONT_SIZE, 0)'; ". \
    "set output NAME.'.'.format; set multiplot"
# Each of these goes with the next plot. Only numbers go into a command, never a name.
ADD_TEXTS = "do for [i = 1:|TEXT|] { eval 'set label TEXT[i] at screen across(TEXT_X[i]), up(TEXT_Y[i]) front noenhanced '. ". \
    "word('left center right center', TEXT_ALIGN[i] + 1).(TEXT_ALIGN[i] == 3 ? ' rotate by 90' : ''). ". \
    "' font font_of(FONT_SIZE, TEXT_BOLD[i]) textcolor rgb colour(TEXT_COLOUR[i])' }; ". \
    "if (strstrt(TITLED, format)) { do for [i = 1:|TITLE|] { set label TITLE[i] ". \
    "at screen across(4), 1 - up(i * TITLE_LINE_HEIGHT - 3) font font_of(TITLE_FONT_SIZE, 0) noenhanced } }"
ADD_LINES = "do for [i = 1:|LINE_X0|] { set arrow from screen across(LINE_X0[i]), up(LINE_Y0[i]) ". \
    "to screen across(LINE_X1[i]), up(LINE_Y1[i]) nohead back linewidth 0.4 linecolor rgb colour(LINE_COLOUR[i]) }"
END_PLOT = 'unset label; unset arrow'
END_PAGE = 'unset multiplot; unset output'

unset key
unset tics
set border 3 linewidth 0.6 linecolor rgb colour(QUIET_COLOUR)
