#include "bench/chart/plot.h"

#include "bench/base/escape.h"
#include "bench/chart/axis.h"

enum { MARKERS = 6 };
#define MARKER_ROOM 4.5 /* closer markers would merge into a thick line */

/* Each of the built-in solvers and the first 24 programs has a pair of its own. The six table solvers differ
 * in both parts, and so do any six programs in a row. */
static Look own_look(int32_t style) {
    static const int32_t SOLVERS[SOLUTION_COLOURS] = {0, 1, 2, 3, 4, 5, 2, 3};
    return (Look){style % SOLUTION_COLOURS,
                  style < SOLUTION_COLOURS ? SOLVERS[style] : (style + 5) % MARKERS};
}

/* Takes the first that is free, from `wanted` on; or `wanted` itself, once all are in use. */
static int32_t take(uint32_t *taken, int32_t wanted, int32_t count) {
    for (int32_t step = 0; step < count; step++) {
        const int32_t choice = (wanted + step) % count;
        if (!(*taken >> choice & 1)) {
            *taken |= 1U << choice;
            return choice;
        }
    }
    return wanted;
}

Look look_in(const Panel *panel, int32_t style) {
    g_autoptr(GArray) seen = PUSH(int32_t, ARRAY_OF(int32_t), STYLE_QUIET);
    uint32_t colours = 0;
    uint32_t markers = 0;
    FOR_EACH (const Curve, curve, panel->curves) {
        if (!has_int32(seen, curve->style)) {
            PUSH(int32_t, seen, curve->style);
            const Look own = own_look(curve->style);
            const Look look = {take(&colours, own.colour, SOLUTION_COLOURS),
                               take(&markers, own.marker, MARKERS)};
            if (curve->style == style) {
                return look;
            }
        }
    }
    return (Look){INK_QUIET, 0};
}

static double distance(const Panel *panel, Extent size, const Mark *one, const Mark *other) {
    return hypot((axis_share(&panel->x, one->x) - axis_share(&panel->x, other->x)) * size.width,
                 (axis_share(&panel->y, one->y.value) - axis_share(&panel->y, other->y.value)) * size.height);
}

static void write_marks(GString *data, const Panel *panel, const Curve *curve, Extent size) {
    const bool projected = curve->stroke == STROKE_PROJECTED;
    const double room = projected ? 3 * MARKER_ROOM : MARKER_ROOM;
    const Mark *last = &LAST(Mark, curve->marks);
    const Mark *marked = projected ? ITEMS(const Mark, curve->marks) : NULL;
    FOR_EACH (const Mark, mark, curve->marks) {
        /* A gap makes the distance NaN, so the mark after it is always shown. */
        const bool crowded =
            mark < last && marked &&
            (distance(panel, size, mark, marked) < room || distance(panel, size, mark, last) < room);
        marked = crowded ? marked : mark;
        /* An interval whose upper end is over a limit runs off the top. */
        const bool banded = !isnan(mark->y.low);
        const double values[] = {mark->x, mark->y.value, banded ? mark->y.low : mark->y.value,
                                 !isnan(mark->y.high) ? mark->y.high
                                 : banded             ? panel->y.max
                                                      : mark->y.value,
                                 !crowded + (mark == last && curve->stopped)};
        for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
            g_string_append_c(data, i == 0 ? '\n' : ' ');
            g_string_append(data, isnan(values[i]) ? "NaN" : text_format("%.7g", values[i]));
        }
    }
    g_string_append(data, "\n\n\n");
}

static void add_range(Sheet *sheet, const char *name, const Axis *axis) {
    sheet_real(sheet, text_format("PANEL_%s_MIN", name), axis->min);
    sheet_real(sheet, text_format("PANEL_%s_MAX", name), axis->max);
    sheet_integer(sheet, text_format("PANEL_%s_LOG", name), scale_is_log(axis->scale));
}

static void add_rules_and_labels(Sheet *sheet, const Panel *panel, Frame frame, double margin) {
    FOR_EACH (const Rule, rule, panel->rules) {
        if (rule->vertical) {
            const double x = frame.left + axis_share(&panel->x, rule->at) * frame.size.width;
            sheet_stroke(sheet, x, frame.bottom, x, frame.bottom + frame.size.height, INK_QUIET);
        } else {
            const double y = frame.bottom + axis_share(&panel->y, rule->at) * frame.size.height;
            sheet_stroke(sheet, frame.left, y, frame.left + frame.size.width, y, INK_QUIET);
        }
    }
    g_autoptr(GArray) labels = place_labels(panel, frame.size, margin);
    FOR_EACH (const Label, label, labels) {
        const int32_t ink = look_in(panel, label->style).colour;
        sheet_lines(sheet, &label->lines, frame.left + label->x, frame.bottom + label->y, ink);
        if (label->led) {
            /* In its curve's colour, it would pass for more of the curve. */
            sheet_stroke(sheet, frame.left + label->from_x + 3, frame.bottom + label->from_y,
                         frame.left + label->x - 1.5, frame.bottom + label->y, INK_LEADER);
        }
    }
}

void plot_panel(Sheet *sheet, const Panel *panel, guint number, Frame frame, double margin) {
    sheet_real(sheet, "PANEL_LEFT", frame.left);
    sheet_real(sheet, "PANEL_BOTTOM", frame.bottom);
    sheet_real(sheet, "PANEL_WIDTH", frame.size.width);
    sheet_real(sheet, "PANEL_HEIGHT", frame.size.height);
    add_range(sheet, "X", &panel->x);
    add_range(sheet, "Y", &panel->y);
    FOR_EACH (const Curve, curve, panel->curves) {
        const Look look = look_in(panel, curve->style);
        sheet_integer(sheet, "CURVE_PANEL", number);
        sheet_integer(sheet, "CURVE_STROKE", curve->stroke);
        sheet_integer(sheet, "CURVE_COLOUR", look.colour);
        sheet_integer(sheet, "CURVE_MARKER", look.marker);
        sheet_integer(sheet, "CURVE_STOPPED", curve->stopped);
        g_string_append(sheet->data, "# ");
        const Text name = curve->stroke == STROKE_PROJECTED && curve->label ? curve->label : curve->name;
        escape_plain(sheet->data, text_format("%s: %s", panel->title, name ? name : "-"));
        write_marks(sheet->data, panel, curve, frame.size);
    }
    add_rules_and_labels(sheet, panel, frame, margin);
}
