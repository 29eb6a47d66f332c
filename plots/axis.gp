# Gives an axis its scale, and tics with units that suit its range:
#     call 'axis.gp' 'y' 'log seconds' (1e-6) (60)
# The scale is linear, log or log2. A unit may follow it: seconds, bytes or share.
# ARGV keeps numbers as they are. ARG3 would be a text such as '1e-07', which gnuplot 5.4 cannot read back.
axis = ARG1; scale = word(ARG2, 1); unit = word(ARG2, 2); from = real(ARGV[3]); to = real(ARGV[4])
if (axis eq 'y') { y_top = 10 * to }

# Only numbers and our own words go into these commands.
set_tics(options) = sprintf('set %stics %s', axis, options)
tic(value) = set_tics(sprintf('add (tic_words(%.15e) %.15e)', value, value))
power(value) = floor(log10(value) + 1e-9)
seconds(t) = t >= 1 ? sprintf(SECONDS, t) : t >= 1e-3 ? sprintf('%g ms', t * 1e3) : \
             t >= 1e-6 ? sprintf('%g µs', t * 1e6) : sprintf('%g ns', t * 1e9)
bytes(b, prefix) = b >= 1024 && prefix < 7 ? bytes(b / 1024.0, prefix + 1) : \
                   sprintf('%g %s', b, word('B KiB MiB GiB TiB PiB EiB', prefix))
raised(k) = (k >= 10 ? raised(k / 10) : '').word('⁰ ¹ ² ³ ⁴ ⁵ ⁶ ⁷ ⁸ ⁹', k % 10 + 1)
powers(v) = (v < 1.001 * 10.0**power(v) ? '' : sprintf('%g×', v / 10.0**power(v))).'10'.raised(power(v))
number(v) = to < 2e4 || v < 100 || scale eq 'log2' ? sprintf('%.10g', v) : powers(v)
tic_words(v) = v == 0 ? '0' : unit eq 'seconds' ? seconds(v) : unit eq 'bytes' ? bytes(v, 1) : \
               unit eq 'share' ? sprintf('%g%%%%', 100 * v) : number(v)

eval sprintf('unset logscale %s; set autoscale %s', axis, axis)
eval set_tics('(0)')
# So many tics have room. Along x that depends on their digits.
room = axis eq 'y' ? PLOT_HEIGHT / 14.0 : plot_width(ACROSS) / (7 + LETTER * larger(2, strlen(tic_words(1.0 * ceil(to)))))
if (axis eq 'x' && to >= 2e4 && scale ne 'log2') { room = plot_width(ACROSS) / (scale eq 'log' ? 21 : 36) }

# The tics go on beyond the range, in case you widen it.
if (scale eq 'linear') {
    least = (to - from) / room
    if (axis eq 'x' && unit eq '') { least = larger(least, 1) }
    step = 10.0**power(least)
    step = step * (least <= step ? 1 : least <= 2 * step ? 2 : least <= 5 * step ? 5 : 10)
    if (unit eq 'bytes' || axis eq 'x' && unit eq '' && to < 40) { step = 2.0**ceil(log(least) / log(2)) }
    do for [i = larger(0, floor(from / step) - 20):ceil(to / step) + 20] { eval tic(i * step) }
} else {
    eval sprintf('set logscale %s', axis)
    base = scale eq 'log2' || unit eq 'bytes' ? 2.0 : 10.0
    steps = log(to / from) / log(base)
    stride = ceil(steps / room)
    # One tic alone gives no scale.
    stride = smaller(stride, larger(1, floor(steps / 2)))
    if (unit eq 'seconds' && stride > 1) { stride = 3 }
    if (unit eq 'bytes' && stride > 2) { stride = 5 * ceil(stride / 5.0) }
    multiples = base == 2 || 3 * steps > room ? '1' : 10 * steps > room ? '1 2 5' : '1 1.5 2 3 5 7'
    do for [k = floor(log(from) / log(base) / stride) - 6:ceil(log(to) / log(base) / stride) + 6] {
        do for [m in multiples] {
            value = m * base**(k * stride)
            if (unit ne 'seconds' || value < 30) { eval tic(value) }
        }
    }
    # From a minute on, times have names of their own. Where they crowd, the hour goes first, and years stay.
    decade = PLOT_HEIGHT / steps
    do for [i = 1:(unit eq 'seconds' ? |LONG_TIME| : 0)] {
        if (i > 3 || decade > (i == 2 ? 6.5 : 5)) {
            eval set_tics(sprintf('add (LONG_TIME_NAME[%d] LONG_TIME[%d])', i, i))
        }
    }
}
