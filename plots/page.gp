# Begins the picture in one `format`. Each terminal is scaled so that all three look alike.
page_height = real(head_height(format) + (STYLE eq 'slide' ? ROOM : HEIGHT))
body_top = STYLE eq 'slide' ? (ROOM + HEIGHT) / 2.0 : HEIGHT
if (format eq 'svg') {
    set terminal svg size WIDTH, page_height dynamic font 'sans-serif,8' dashlength 2 \
        rounded noenhanced background 'white'
    POINT = 0.5
}
if (format eq 'png') {
    zoom = PIXELS / WIDTH
    set terminal pngcairo size PIXELS, int(page_height * zoom + 0.5) font 'DejaVu Sans,8' fontscale 0.75 * zoom \
        linewidth zoom dashlength zoom rounded noenhanced background 'white'
    POINT = 0.43 * zoom
}
if (format eq 'pdf') {
    zoom = 72 * INCHES / WIDTH
    set terminal pdfcairo size INCHES + 1e-4, page_height * zoom / 72 + 1e-4 font 'DejaVu Sans,8' fontscale 0.75 * zoom \
        linewidth 2 * zoom dashlength 2 * zoom rounded noenhanced background 'white'
    POINT = 0.45 * zoom
}
set pointsize POINT
# An SVG's lines of text lie further apart.
set key spacing format eq 'svg' ? 0.8 : 1
set output './'.NAME.'.'.format
set multiplot
unset label 101
unset label 102
if (has_title(format)) { set label 101 TITLE at screen 4 / WIDTH, 1 - 11 / page_height font ',11' }
if (NOTICE ne '') {
    set label 102 NOTICE at screen 4 / WIDTH, 1 - (title_height(format) + 7) / page_height textcolor rgb WARNING
}
is_first_plot = 1
