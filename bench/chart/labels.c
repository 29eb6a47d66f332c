#include "bench/chart/labels.h"

#include "bench/chart/axis.h"

#include <stdlib.h>

/* A line that ends this far across is labelled in the margin. */
#define MARGIN_SHARE 0.9
#define CLEARANCE 2.5
#define SPACING 2.0 /* between labels */
#define LEAST_RULE_WIDTH 48.0
enum { MAX_SHIFT = 24 };

/* What a label gives up, in turn, where a panel's height is fixed. */
typedef enum { SAY_ALL, NO_LIMIT, NO_DETAIL, SHORT_NAME } Brevity;

typedef struct {
    double left, bottom, right, top;
} Box;

typedef struct {
    const Panel *panel;
    double width, height;
    GArray *taken; /* of Box */
    GArray *labels;
} Area;

static Lines lines_of(const Curve *curve, double width, Brevity brevity) {
    Lines lines = {0};
    lines_add(&lines, brevity < SHORT_NAME || !curve->label ? curve->label : text_within(curve->name, width),
              width);
    lines_add(&lines, curve->flaw, width);
    lines_add(&lines, brevity < NO_DETAIL ? curve->detail : NULL, width);
    lines_add(&lines, brevity < NO_LIMIT ? curve->limit : NULL, width);
    return lines;
}

static double label_height(const Label *label) {
    return LINE_HEIGHT * label->lines.count;
}

/* At least `width`, and room for each word: a Korean particle must stay with its name. */
static double room_for_words(const Rule *rule, double width) {
    g_auto(GStrv) words = g_strsplit(rule->label, " ", -1);
    for (char *const *word = words; *word; word++) {
        width = fmax(width, text_width(*word));
    }
    return width;
}

Extent labels_extent(const Panel *panel, double most_width) {
    Extent extent = {0};
    FOR_EACH (const Curve, curve, panel->curves) {
        const Lines lines = lines_of(curve, most_width, SAY_ALL);
        extent.width = fmax(extent.width, lines.width);
        extent.height += lines.count > 0 ? lines.count * LINE_HEIGHT + SPACING : 0;
    }
    FOR_EACH (const Rule, rule, panel->rules) {
        if (!rule->vertical && panel->x.scale != SCALE_NAMES) {
            const double wanted = room_for_words(rule, fmax(LEAST_RULE_WIDTH, text_width(rule->label) / 2));
            Lines lines = {0};
            lines_add(&lines, rule->label, fmin(most_width, fmax(extent.width, wanted)));
            extent.width = fmax(extent.width, lines.width);
            extent.height += lines.count * LINE_HEIGHT + SPACING;
        }
    }
    return panel->x.scale == SCALE_NAMES ? (Extent){extent.width, 0} : extent;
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
                         y_of(area, mark->y.value), curve->stroke == STROKE_GUIDE ? 0.5 : CLEARANCE);
        }
    }
    FOR_EACH (const Rule, rule, area->panel->rules) {
        const double at = rule->vertical ? x_of(area, rule->at) : y_of(area, rule->at);
        if (rule->vertical) {
            take_segment(area, at, 0, at, area->height, 0.5);
        } else {
            take_segment(area, 0, at, area->width, at, 0.5);
        }
    }
}

/* Puts the label's lower left corner there, if the place is free and ends by `right`. */
static bool try_place(const Area *area, Label label, double left, double bottom, double right) {
    const Box box = {left, bottom, left + label.lines.width, bottom + label_height(&label)};
    if (box.left < 2 || box.bottom < 1 || box.right > right || box.top > area->height + 2) {
        return false;
    }
    FOR_EACH (const Box, other, area->taken) {
        if (box.left < other->right && other->left < box.right && box.bottom < other->top &&
            other->bottom < box.top) {
            return false;
        }
    }
    label.x = left;
    label.y = box.top - LINE_HEIGHT / 2;
    PUSH(Label, area->labels, label);
    PUSH(Box, area->taken, {box.left - SPACING, box.bottom - 1, box.right + SPACING, box.top + 1});
    if (label.led) {
        take_segment(area, label.from_x, label.from_y, label.x - SPACING, label.y, 0.5);
    }
    return true;
}

/* To the right of the line's end if it can, a little higher or lower if it must, and else above or left. */
static bool place_beside_end(const Area *area, Label label, double right) {
    const double width = label.lines.width;
    const double height = label_height(&label);
    const double gap = CLEARANCE + 2;
    const double level = fmax(label.from_y - height / 2, 1);
    if (area->panel->x.scale == SCALE_NAMES &&
        (try_place(area, label, label.from_x + gap, level, right) ||
         try_place(area, label, label.from_x - gap - width, level, right))) {
        return true;
    }
    for (int32_t shift = 0; abs(shift) <= MAX_SHIFT; shift = shift > 0 ? -shift : 2 - shift) {
        label.led = abs(shift) > height / 2 + 3;
        if (try_place(area, label, label.from_x + (label.led ? 2 * gap : gap), level + shift, right)) {
            return true;
        }
    }
    label.led = false;
    const double offsets[][2] = {{-width / 2, gap},
                                 {-width, gap},
                                 {-width - gap, -height / 2},
                                 {-width - gap, -LINE_HEIGHT / 2},
                                 {-width - gap, LINE_HEIGHT / 2 - height}};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        if (try_place(area, label, label.from_x + offsets[i][0], label.from_y + offsets[i][1], right)) {
            return true;
        }
    }
    return false;
}

/* Slides along the rule, on either side of it, to the first free place. */
static bool slide_along_rule(const Area *area, const Rule *rule, Label label) {
    const double height = label_height(&label);
    const double at = rule->vertical ? x_of(area, rule->at) : y_of(area, rule->at);
    for (int32_t along = 3; along < (rule->vertical ? area->height : area->width); along += 3) {
        const double down = area->height - height - along + 3;
        if (rule->vertical ? try_place(area, label, at - 2 - label.lines.width, down, area->width) ||
                                 try_place(area, label, at + 2, down, area->width)
                           : try_place(area, label, along, at + 1, area->width) ||
                                 try_place(area, label, along, at - 1 - height, area->width)) {
            return true;
        }
    }
    return false;
}

/* On one line, else on two, else in the margin; but a vertical rule's label would mean nothing there. */
static void place_rule_label(const Area *area, const Rule *rule, double margin, GArray *waiting) {
    const double two_lines = fmax(4 * FONT_SIZE, 0.7 * text_width(rule->label));
    const double widths[] = {room_for_words(rule, area->width), room_for_words(rule, two_lines), margin};
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        Label label = {.style = STYLE_QUIET, .from_x = area->width, .from_y = y_of(area, rule->at)};
        lines_add(&label.lines, rule->label, widths[i]);
        if (i + 1 == G_N_ELEMENTS(widths)) {
            PUSH_IF(!rule->vertical, Label, waiting, label);
        } else if (slide_along_rule(area, rule, label)) {
            return;
        }
    }
}

static int compare_heights(const void *a, const void *b) {
    return COMPARE(((const Label *)a)->from_y, ((const Label *)b)->from_y);
}

/* Stacks the labels at `x` in the order of their lines, each as near its line's end as the others allow.
 * False if they are too many for that. */
static bool stack_labels(const Area *area, GArray *stack, double x) {
    g_array_sort(stack, compare_heights);
    Label *labels = ITEMS(Label, stack);
    double total = 0;
    FOR_EACH (Label, label, stack) {
        label->x = x;
        label->y = label->from_y + (label_height(label) - LINE_HEIGHT) / 2;
        total += label_height(label) + SPACING;
    }
    for (int32_t pass = 0; pass < 400; pass++) {
        for (guint i = 0; i < stack->len; i++) {
            const double overlap =
                i > 0 ? labels[i - 1].y + label_height(&labels[i]) + SPACING - labels[i].y : 0;
            if (overlap > 0) {
                labels[i - 1].y -= overlap / 2;
                labels[i].y += overlap / 2;
            }
            labels[i].y =
                CLAMP(labels[i].y, label_height(&labels[i]) - LINE_HEIGHT / 2 - 3, area->height - 3);
        }
    }
    FOR_EACH (Label, label, stack) {
        const double middle = label->y - (label_height(label) - LINE_HEIGHT) / 2;
        label->led =
            fabs(middle - label->from_y) > label_height(label) / 2 - 2 || x - label->from_x > 3 * LABEL_GAP;
    }
    return total <= area->height + LINE_HEIGHT;
}

/* Each beside its line's end, or else all in one stack. If neither fits, none is placed, since a leader to
 * the margin would cross the others. */
static bool place_inside(const Area *area, GArray *labels, double right) {
    const guint taken = area->taken->len;
    for (int32_t stacked = 0; stacked < 2; stacked++) {
        double x = 0;
        FOR_EACH (const Label, label, labels) {
            x = fmax(x, label->from_x + 1.5 * LABEL_GAP);
        }
        bool placed = !stacked || stack_labels(area, labels, x);
        FOR_EACH (const Label, label, labels) {
            placed = placed && (stacked ? try_place(area, *label, x,
                                                    label->y + LINE_HEIGHT / 2 - label_height(label), right)
                                        : place_beside_end(area, *label, right));
        }
        if (placed) {
            return true;
        }
        g_array_set_size(area->taken, taken);
        g_array_set_size(area->labels, 0);
    }
    return false;
}

static bool place_all(const Area *area, double margin, Brevity brevity) {
    g_autoptr(GArray) inside = ARRAY_OF(Label);
    g_autoptr(GArray) outside = ARRAY_OF(Label);
    const bool scattered = area->panel->x.scale == SCALE_NAMES;
    take_lines(area);
    FOR_EACH (const Curve, curve, area->panel->curves) {
        const Mark *end = &LAST(Mark, curve->marks);
        const Label label = {lines_of(curve, margin, brevity), curve->style, .from_x = x_of(area, end->x),
                             .from_y = y_of(area, end->y.value)};
        PUSH_IF(curve->label, Label,
                label.from_x > MARGIN_SHARE * area->width && !scattered ? outside : inside, label);
    }
    if (!place_inside(area, inside, area->width + (outside->len > 0 ? LABEL_GAP / 2 : LABEL_GAP + margin))) {
        g_array_append_vals(outside, inside->data, inside->len);
    }
    stack_labels(area, outside, area->width + LABEL_GAP);
    FOR_EACH (const Label, label, outside) {
        take_segment(area, label->from_x, label->from_y, label->x, label->y, 0.5);
    }
    FOR_EACH (const Rule, rule, area->panel->rules) {
        place_rule_label(area, rule, margin, outside);
    }
    const bool fits = stack_labels(area, outside, area->width + LABEL_GAP);
    g_array_append_vals(area->labels, outside->data, outside->len);
    return fits;
}

GArray *place_labels(const Panel *panel, Extent plot, double margin) {
    for (Brevity brevity = SAY_ALL;; brevity++) {
        g_autoptr(GArray) taken = ARRAY_OF(Box);
        g_autoptr(GArray) labels = ARRAY_OF(Label);
        if (place_all(&(Area){panel, plot.width, plot.height, taken, labels}, margin, brevity) ||
            brevity == SHORT_NAME) {
            return g_steal_pointer(&labels);
        }
    }
}
