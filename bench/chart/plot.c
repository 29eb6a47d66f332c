#include "bench/chart/plot.h"

#include "bench/base/escape.h"
#include "bench/chart/axis.h"
#include "bench/chart/labels.h"

/* The quiet style has a further marker of its own. */
enum { MARKERS = 6, QUIET_MARKER = MARKERS };
/* Markers that are closer than this would merge into a thick line, or hide that a line is dashed. */
#define MARKER_ROOM 4.5
#define PROJECTED_MARKER_ROOM (3 * MARKER_ROOM)

/* The last column of NAME.dat. */
typedef enum { NO_MARKER, PLAIN_MARKER, CROSSED_MARKER } MarkerKind;

/* Each of the first 32 styles has a pair of its own, and any six in a row differ in both parts. */
static Look own_look(int32_t style) {
    static const int32_t FIRST_MARKERS[CURVE_COLOURS] = {0, 1, 2, 3, 4, 5, 2, 3};
    return (Look){.colour = style % CURVE_COLOURS,
                  .marker = style < CURVE_COLOURS ? FIRST_MARKERS[style] : (style + 5) % MARKERS};
}

/* Takes the first choice from `wanted` on that is still free. Once all are taken, it takes `wanted` again. */
static int32_t take_first_free(bool *taken, int32_t count, int32_t wanted) {
    for (int32_t step = 0; step < count; step++) {
        const int32_t choice = (wanted + step) % count;
        if (!taken[choice]) {
            taken[choice] = true;
            return choice;
        }
    }
    return wanted;
}

Look look_in(const Panel *panel, int32_t style) {
    g_autoptr(GArray) seen = ARRAY_OF(int32_t);
    bool colour_taken[CURVE_COLOURS] = {false};
    bool marker_taken[MARKERS] = {false};
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve->style == STYLE_QUIET || has_int32(seen, curve->style)) {
            continue;
        }
        PUSH(int32_t, seen, curve->style);
        const Look own = own_look(curve->style);
        const Look look = {.colour = take_first_free(colour_taken, CURVE_COLOURS, own.colour),
                           .marker = take_first_free(marker_taken, MARKERS, own.marker)};
        if (curve->style == style) {
            return look;
        }
    }
    return (Look){.colour = COLOUR_QUIET, .marker = QUIET_MARKER};
}

/* The distance to a gap is NaN, so a point is never near to one. */
static bool are_near(const Panel *panel, Extent area, const ChartPoint *one, const ChartPoint *other,
                     double room) {
    const Position a = position_in(panel, area, one->x, one->y.value);
    const Position b = position_in(panel, area, other->x, other->y.value);
    return hypot(a.x - b.x, a.y - b.y) < room;
}

static Text data_number(double value) {
    return isnan(value) ? "NaN" : text_format("%.7g", value);
}

static void write_point(GString *data, const Panel *panel, const ChartPoint *point, MarkerKind marker) {
    const Estimate y = point->y;
    const double low = isnan(y.low) ? y.value : y.low;
    double high = y.high;
    if (isnan(high)) {
        /* An interval with a lower end alone has its upper end beyond a limit, so it runs off the top. */
        high = isnan(y.low) ? y.value : panel->y.max;
    }
    g_string_append_printf(data, "%s %s %s %s %d\n", data_number(point->x), data_number(y.value),
                           data_number(low), data_number(high), marker);
}

/* The last point always has a marker. Another has none if it would touch the previous marker or the last. */
static void write_points(GString *data, const Panel *panel, const Curve *curve, Extent area) {
    const bool projected = curve->kind == CURVE_PROJECTED;
    const double room = projected ? PROJECTED_MARKER_ROOM : MARKER_ROOM;
    const ChartPoint *last = &LAST(ChartPoint, curve->points);
    /* A projection starts on the last measured point, which has its marker already. */
    ChartPoint marked = {.y = NO_ESTIMATE};
    if (projected) {
        marked = AT(ChartPoint, curve->points, 0);
    }
    for (guint i = 0; i + 1 < curve->points->len; i++) {
        const ChartPoint *point = &AT(ChartPoint, curve->points, i);
        const bool crowded =
            (are_near(panel, area, point, &marked, room) || are_near(panel, area, point, last, room));
        if (!crowded) {
            marked = *point;
        }
        write_point(data, panel, point, crowded ? NO_MARKER : PLAIN_MARKER);
    }
    write_point(data, panel, last, curve->stopped ? CROSSED_MARKER : PLAIN_MARKER);
}

/* gnuplot finds a curve's block by the two empty lines between blocks. */
static void write_block(GString *data, const Panel *panel, const Curve *curve, Extent area) {
    escape_plain(data, text_format("# %s: %s", panel->title, curve->name ? curve->name : "-"));
    g_string_append(data, curve->kind == CURVE_PROJECTED ? ", projected\n" : "\n");
    write_points(data, panel, curve, area);
    g_string_append(data, "\n\n");
}

static void add_range(Canvas *canvas, const char *name, const Axis *axis) {
    canvas_add_real(canvas, text_format("PANEL_%s_MIN", name), axis->min);
    canvas_add_real(canvas, text_format("PANEL_%s_MAX", name), axis->max);
    canvas_add_integer(canvas, text_format("PANEL_%s_LOG", name), scale_is_log(axis->scale));
}

static Position on_canvas(Frame frame, Position in_area) {
    return (Position){frame.left + in_area.x, frame.bottom + in_area.y};
}

static void add_lines_and_labels(Canvas *canvas, const Panel *panel, Frame frame) {
    FOR_EACH (const ReferenceLine, line, panel->lines) {
        const Segment segment = segment_in(panel, frame.size, line);
        canvas_line(canvas, on_canvas(frame, segment.from), on_canvas(frame, segment.to), COLOUR_QUIET);
    }
    g_autoptr(GArray) labels = place_labels(panel, frame.size, frame.margin);
    FOR_EACH (const Label, label, labels) {
        const Position at = on_canvas(frame, label->at);
        const Position anchor = on_canvas(frame, label->anchor);
        canvas_paragraph(canvas, &label->text, at, look_in(panel, label->style).colour);
        /* A leader is grey. In its curve's colour, it would pass for more of the curve. */
        if (label->has_leader) {
            canvas_line(canvas, (Position){anchor.x + 3, anchor.y}, (Position){at.x - 1.5, at.y},
                        COLOUR_LEADER);
        }
    }
}

void plot_panel(Canvas *canvas, const Panel *panel, int32_t number, Frame frame) {
    canvas_add_real(canvas, "PANEL_LEFT", frame.left);
    canvas_add_real(canvas, "PANEL_BOTTOM", frame.bottom);
    canvas_add_real(canvas, "PANEL_WIDTH", frame.size.width);
    canvas_add_real(canvas, "PANEL_HEIGHT", frame.size.height);
    add_range(canvas, "X", &panel->x);
    add_range(canvas, "Y", &panel->y);
    FOR_EACH (const Curve, curve, panel->curves) {
        const Look look = look_in(panel, curve->style);
        canvas_add_integer(canvas, "CURVE_PANEL", number);
        canvas_add_integer(canvas, "CURVE_KIND", (int32_t)curve->kind);
        canvas_add_integer(canvas, "CURVE_COLOUR", look.colour);
        canvas_add_integer(canvas, "CURVE_MARKER", look.marker);
        canvas_add_integer(canvas, "CURVE_STOPPED", curve->stopped);
        write_block(canvas->data, panel, curve, frame.size);
    }
    add_lines_and_labels(canvas, panel, frame);
}
