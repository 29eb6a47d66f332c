#include "bench/report/labels.h"

#include "bench/report/axis.h"
#include "bench/report/escape.h"

#include <stdlib.h>
#include <string.h>

/* A line that ends this far across is labelled in the margin. */
#define MARGIN_SHARE 0.9
#define CLEARANCE 3.0
enum { MAX_SHIFT = 60 };

typedef struct {
    double left, bottom, right, top;
} Box;

typedef struct {
    const Panel *panel;
    double width, height;
    GArray *taken; /* of Box */
    GArray *labels;
} Area;

/* Errs on the wide side for DejaVu Sans at 9 points. */
static double text_width(const char *text) {
    double width = text ? 5.4 * display_width(text) : 0;
    for (const char *at = text ? text : ""; *at; at++) {
        width += strchr("mwMW", *at)       ? 3.5
                 : g_ascii_isupper(*at)    ? 1.5
                 : strchr(" .,:()il", *at) ? -1.8
                 : strchr("^{}", *at)      ? -5.4
                                           : 0.3;
    }
    return width;
}

static double label_width(Text text, Text detail) {
    return fmax(text_width(text), text_width(detail));
}

static double label_height(const Label *label) {
    return LABEL_LINE_HEIGHT * (label->detail ? 2.3 : 1);
}

double widest_label(const Panel *panel) {
    double widest = 0;
    FOR_EACH (const Curve, curve, panel->curves) {
        widest = fmax(widest, label_width(curve->label, curve->detail));
    }
    return widest;
}

static double x_of(const Area *area, double x) {
    return axis_share(&area->panel->x, x) * area->width;
}

static double y_of(const Area *area, double y) {
    return axis_share(&area->panel->y, y) * area->height;
}

/* As a chain of small boxes. */
static void take_segment(const Area *area, double x0, double y0, double x1, double y1, double reach) {
    const double length = hypot(x1 - x0, y1 - y0);
    const int32_t steps = isfinite(length) ? (int32_t)fmin(length / 2, 500) + 1 : -1;
    for (int32_t step = 0; step <= steps; step++) {
        const double x = x0 + (x1 - x0) * step / steps;
        const double y = y0 + (y1 - y0) * step / steps;
        PUSH(Box, area->taken, {x - reach, y - reach, x + reach, y + reach});
    }
}

static void take_lines(const Area *area) {
    FOR_EACH (const Curve, curve, area->panel->curves) {
        FOR_EACH (const Mark, mark, curve->marks) {
            const Mark *before =
                mark > ITEMS(const Mark, curve->marks) && !isnan(mark[-1].y.value) ? mark - 1 : mark;
            take_segment(area, x_of(area, before->x), y_of(area, before->y.value), x_of(area, mark->x),
                         y_of(area, mark->y.value), CLEARANCE);
        }
    }
    FOR_EACH (const Rule, rule, area->panel->rules) {
        const double at = rule->vertical ? x_of(area, rule->at) : y_of(area, rule->at);
        if (rule->vertical) {
            take_segment(area, at, 0, at, area->height, 0.5);
        } else {
            take_segment(area, 0, at, fmin(x_of(area, rule->until), area->width), at, 0.5);
        }
    }
}

/* Puts the label's lower left corner there, if the place is free. */
static bool try_place(const Area *area, Label label, double left, double bottom) {
    const Box box = {left, bottom, left + label_width(label.text, label.detail),
                     bottom + label_height(&label)};
    if (box.left < 2 || box.bottom < 1 || box.right > area->width + 2 || box.top > area->height + 2) {
        return false;
    }
    FOR_EACH (const Box, other, area->taken) {
        if (box.left < other->right && other->left < box.right && box.bottom < other->top &&
            other->bottom < box.top) {
            return false;
        }
    }
    label.x = left;
    label.y = box.top - LABEL_LINE_HEIGHT / 2;
    PUSH(Label, area->labels, label);
    PUSH(Box, area->taken, box);
    return true;
}

/* To the right of the line's end if it can, a little higher or lower if it must, and else above or left. */
static bool place_beside_end(const Area *area, Label label) {
    const double width = label_width(label.text, label.detail);
    const double height = label_height(&label);
    const double gap = CLEARANCE + 2;
    for (int32_t shift = 0; abs(shift) <= MAX_SHIFT; shift = shift > 0 ? -shift : 2 - shift) {
        label.led = abs(shift) > 1.5 * height;
        if (try_place(area, label, label.from_x + (label.led ? 2 * gap : gap),
                      label.from_y - height / 2 + shift)) {
            return true;
        }
    }
    label.led = false;
    const double offsets[][2] = {
        {-width / 2, gap}, {-width, gap}, {-width - gap, -height / 2}, {-width / 2, -height - gap}};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        if (try_place(area, label, label.from_x + offsets[i][0], label.from_y + offsets[i][1])) {
            return true;
        }
    }
    return false;
}

/* Slides along the rule, on either side of it, to the first free place. */
static bool place_along_rule(const Area *area, const Rule *rule, Label label) {
    const double width = text_width(label.text);
    const double at = rule->vertical ? x_of(area, rule->at) : y_of(area, rule->at);
    const double length = rule->vertical ? area->height : fmin(x_of(area, rule->until), area->width);
    for (int32_t along = 3; along < length; along += 4) {
        const double down = area->height - LABEL_LINE_HEIGHT - along + 3;
        if (rule->vertical
                ? try_place(area, label, at + 2, down) || try_place(area, label, at - 2 - width, down)
                : try_place(area, label, along, at + 1) ||
                      try_place(area, label, along, at - 1 - LABEL_LINE_HEIGHT)) {
            return true;
        }
    }
    return false;
}

static int compare_heights(const void *a, const void *b) {
    return COMPARE(((const Label *)a)->from_y, ((const Label *)b)->from_y);
}

/* Stacks the labels in the order of their lines, each as near its line's end as the others allow. */
static void place_in_margin(const Area *area, GArray *waiting) {
    g_array_sort(waiting, compare_heights);
    Label *labels = ITEMS(Label, waiting);
    FOR_EACH (Label, label, waiting) {
        label->x = area->width + LABEL_GAP;
        label->y = label->from_y + (label_height(label) - LABEL_LINE_HEIGHT) / 2;
    }
    for (int32_t pass = 0; pass < 200; pass++) {
        for (guint i = 0; i < waiting->len; i++) {
            const double overlap = i > 0 ? labels[i - 1].y + label_height(&labels[i]) + 1 - labels[i].y : 0;
            if (overlap > 0) {
                labels[i - 1].y -= overlap / 2;
                labels[i].y += overlap / 2;
            }
            labels[i].y = CLAMP(labels[i].y, label_height(&labels[i]) - LABEL_LINE_HEIGHT, area->height);
        }
    }
    FOR_EACH (Label, label, waiting) {
        label->led =
            hypot(label->x - label->from_x, label->y - label->from_y) > 2.2 * LABEL_GAP || waiting->len > 2;
    }
    g_array_append_vals(area->labels, waiting->data, waiting->len);
}

GArray *place_labels(const Panel *panel, double width, double height) {
    g_autoptr(GArray) taken = ARRAY_OF(Box);
    g_autoptr(GArray) waiting = ARRAY_OF(Label);
    const Area area = {panel, width, height, taken, ARRAY_OF(Label)};
    take_lines(&area);
    FOR_EACH (const Curve, curve, panel->curves) {
        const Mark *end = &LAST(Mark, curve->marks);
        const Label label = {.text = curve->label,
                             .detail = curve->detail,
                             .style = curve->stroke == STROKE_GUIDE ? STYLE_QUIET : curve->style,
                             .from_x = x_of(&area, end->x),
                             .from_y = y_of(&area, end->y.value)};
        if (curve->label && (label.from_x > MARGIN_SHARE * width || !place_beside_end(&area, label))) {
            PUSH(Label, waiting, label);
        }
    }
    FOR_EACH (const Rule, rule, panel->rules) {
        const Label label = {.text = rule->label,
                             .style = STYLE_QUIET,
                             .from_x = rule->vertical ? x_of(&area, rule->at)
                                                      : fmin(x_of(&area, rule->until), width),
                             .from_y = rule->vertical ? height : y_of(&area, rule->at)};
        if (!place_along_rule(&area, rule, label)) {
            PUSH(Label, waiting, label);
        }
    }
    place_in_margin(&area, waiting);
    return area.labels;
}
