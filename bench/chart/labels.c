#include "bench/chart/labels.h"

#include "bench/base/template.h"
#include "bench/chart/axis.h"

/* A curve that ends beyond this share of the width is labelled in the margin. */
#define MARGIN_FROM 0.85
/* Labels keep so far from a curve with markers, from a thin line, and from each other. */
#define CURVE_CLEARANCE 2.5
#define LINE_CLEARANCE 0.5
#define SPACING 2.0
/* The room between a curve's end and the label beside it. */
#define END_GAP (CURVE_CLEARANCE + 2)
#define LEAST_LINE_LABEL_WIDTH 48.0
/* A label moves up or down by at most so many points to find a place beside its curve. */
enum { MOST_SHIFT = 48 };

/* Where the labels are too tall for the panel, they give up these parts in turn. */
typedef enum { SAY_ALL, NO_DETAIL, SHORT_NAME } Brevity;

typedef struct {
    double left, bottom, right, top;
} Box;

typedef struct {
    const Panel *panel;
    Extent area;
    GArray *obstacles; /* Of Box. No further label may overlap these. */
    GArray *labels;    /* Of Label: those that have been placed. */
} Placement;

/* The name of a line is bold, so that one sees where each label of a stack begins. */
static Paragraph curve_text(const Curve *curve, double width, Brevity brevity) {
    const bool shortened = brevity == SHORT_NAME && curve->label;
    const Text label = shortened ? text_shortened(curve->name, width / BOLD_WIDTH) : curve->label;
    Paragraph text = {0};
    if (curve->kind == CURVE_MEASURED || curve->kind == CURVE_PROJECTED) {
        text = paragraph_with_heading(label, width);
    } else {
        paragraph_add(&text, label, width);
    }
    paragraph_add(&text, curve->warning, width);
    if (brevity == SAY_ALL) {
        paragraph_add(&text, curve->detail, width);
    }
    return text;
}

static Paragraph line_text(const ReferenceLine *line, double width) {
    Paragraph text = {0};
    paragraph_add(&text, line->label, width);
    return text;
}

static double height_of(const Label *label) {
    return paragraph_height(&label->text);
}

/* No word may be broken, because a Korean particle must stay with the name before it. */
static double longest_word_width(const char *text) {
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    double longest = 0;
    for (char *const *word = words; *word; word++) {
        longest = fmax(longest, text_width(*word));
    }
    return longest;
}

static void extend_stack(Extent *stack, Paragraph text) {
    if (text.count > 0) {
        stack->width = fmax(stack->width, text.width);
        stack->height += paragraph_height(&text) + SPACING;
    }
}

Extent labels_extent(const Panel *panel, double most_width) {
    Extent stack = {0};
    FOR_EACH (const Curve, curve, panel->curves) {
        extend_stack(&stack, curve_text(curve, most_width, SAY_ALL));
    }
    /* The dots of categories are labelled where they are, so only the last ones reach into the margin. */
    if (panel->x.scale == SCALE_CATEGORIES) {
        return (Extent){.width = stack.width};
    }
    FOR_EACH (const ReferenceLine, line, panel->lines) {
        if (line->orientation == LINE_HORIZONTAL) {
            const double two_lines = fmax(LEAST_LINE_LABEL_WIDTH, text_width(line->label) / 2);
            const double wanted = fmax(stack.width, fmax(two_lines, longest_word_width(line->label)));
            extend_stack(&stack, line_text(line, fmin(most_width, wanted)));
        }
    }
    return stack;
}

/* The segment becomes a chain of small boxes. One with an unknown end adds nothing. */
static void add_obstacle(const Placement *placement, Position from, Position to, double clearance) {
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (!isfinite(length)) {
        return;
    }
    const int32_t steps = (int32_t)fmin(length / 2, 500) + 1;
    for (int32_t step = 0; step <= steps; step++) {
        const double x = from.x + (to.x - from.x) * step / steps;
        const double y = from.y + (to.y - from.y) * step / steps;
        PUSH(Box, placement->obstacles,
             {.left = x - clearance, .bottom = y - clearance, .right = x + clearance, .top = y + clearance});
    }
}

static Position position_of(const Placement *placement, const ChartPoint *point) {
    return position_in(placement->panel, placement->area, point->x, point->y.value);
}

static void add_curves_and_lines_as_obstacles(const Placement *placement) {
    FOR_EACH (const Curve, curve, placement->panel->curves) {
        const double clearance = curve->kind == CURVE_GUIDE ? LINE_CLEARANCE : CURVE_CLEARANCE;
        Position previous = {NAN, NAN};
        FOR_EACH (const ChartPoint, point, curve->points) {
            const Position here = position_of(placement, point);
            add_obstacle(placement, isnan(previous.y) ? here : previous, here, clearance);
            previous = here;
        }
    }
    FOR_EACH (const ReferenceLine, line, placement->panel->lines) {
        const Segment segment = segment_in(placement->panel, placement->area, line);
        add_obstacle(placement, segment.from, segment.to, LINE_CLEARANCE);
    }
}

static bool boxes_overlap(const Box *one, const Box *other) {
    const bool in_x = one->left < other->right && other->left < one->right;
    const bool in_y = one->bottom < other->top && other->bottom < one->top;
    return in_x && in_y;
}

static bool is_free(const Placement *placement, const Box *box, double right_edge) {
    if (box->left < 2 || box->bottom < 1 || box->right > right_edge ||
        box->top > placement->area.height + 2) {
        return false;
    }
    FOR_EACH (const Box, obstacle, placement->obstacles) {
        if (boxes_overlap(box, obstacle)) {
            return false;
        }
    }
    return true;
}

/* Puts the label's lower left corner there, if that place is free. */
static bool try_place(const Placement *placement, Label label, Position corner, double right_edge) {
    const Box box = {.left = corner.x,
                     .bottom = corner.y,
                     .right = corner.x + label.text.width,
                     .top = corner.y + height_of(&label)};
    if (!is_free(placement, &box, right_edge)) {
        return false;
    }
    label.at = (Position){box.left, box.top - LINE_HEIGHT / 2};
    PUSH(Label, placement->labels, label);
    PUSH(Box, placement->obstacles,
         {.left = box.left - SPACING,
          .bottom = box.bottom - 1,
          .right = box.right + SPACING,
          .top = box.top + 1});
    if (label.has_leader) {
        add_obstacle(placement, label.anchor, (Position){label.at.x - SPACING, label.at.y}, LINE_CLEARANCE);
    }
    return true;
}

/* The bottom of a label that is level with its anchor. */
static double level_bottom(const Label *label) {
    return fmax(label->anchor.y - height_of(label) / 2, 1);
}

static bool place_level_on_either_side(const Placement *placement, Label label, double right_edge) {
    const Position right = {label.anchor.x + END_GAP, level_bottom(&label)};
    const Position left = {label.anchor.x - END_GAP - label.text.width, level_bottom(&label)};
    return try_place(placement, label, right, right_edge) || try_place(placement, label, left, right_edge);
}

/* The label moves ever further up and down, and gets a leader once it is no longer level with its anchor. */
static bool place_to_the_right(const Placement *placement, Label label, double right_edge) {
    for (int32_t distance = 0; distance <= MOST_SHIFT; distance += 2) {
        label.has_leader = distance > height_of(&label) / 2 + 3;
        const double x = label.anchor.x + (label.has_leader ? 2 * END_GAP : END_GAP);
        const double y = level_bottom(&label);
        if (try_place(placement, label, (Position){x, y + distance}, right_edge) ||
            try_place(placement, label, (Position){x, y - distance}, right_edge)) {
            return true;
        }
    }
    return false;
}

static bool place_each_beside_its_anchor(const Placement *placement, const GArray *labels,
                                         double right_edge) {
    const bool categories = placement->panel->x.scale == SCALE_CATEGORIES;
    FOR_EACH (const Label, label, labels) {
        const bool placed = (categories && place_level_on_either_side(placement, *label, right_edge)) ||
                            place_to_the_right(placement, *label, right_edge);
        if (!placed) {
            return false;
        }
    }
    return true;
}

static int compare_anchor_heights(const void *a, const void *b) {
    return COMPARE(((const Label *)a)->anchor.y, ((const Label *)b)->anchor.y);
}

/* Neighbours that overlap each give way by half, and no label leaves the area. Enough rounds settle them. */
static void push_apart(GArray *stack, double area_height) {
    enum { ROUNDS = 400 };
    for (int32_t round = 0; round < ROUNDS; round++) {
        for (guint i = 0; i < stack->len; i++) {
            Label *label = &AT(Label, stack, i);
            if (i > 0) {
                Label *below = label - 1;
                const double overlap = fmax(below->at.y + height_of(label) + SPACING - label->at.y, 0);
                below->at.y -= overlap / 2;
                label->at.y += overlap / 2;
            }
            label->at.y = CLAMP(label->at.y, height_of(label) - LINE_HEIGHT / 2 - 3, area_height - 3);
        }
    }
}

/* Stacks the labels at `x` in the order of their anchors, each as near to its own as the others allow. The
 * result is false if the stack is taller than the area. */
static bool stack_labels(GArray *stack, double x, double area_height) {
    g_array_sort(stack, compare_anchor_heights);
    double total_height = 0;
    FOR_EACH (Label, label, stack) {
        label->at = (Position){x, label->anchor.y + (height_of(label) - LINE_HEIGHT) / 2};
        total_height += height_of(label) + SPACING;
    }
    push_apart(stack, area_height);
    FOR_EACH (Label, label, stack) {
        const double middle = label->at.y - (height_of(label) - LINE_HEIGHT) / 2;
        const bool is_level = fabs(middle - label->anchor.y) <= height_of(label) / 2 - 2;
        const bool is_near = x - label->anchor.x <= 3 * LABEL_GAP;
        label->has_leader = !is_level || !is_near;
    }
    return total_height <= area_height + LINE_HEIGHT;
}

static bool place_as_one_stack(const Placement *placement, GArray *labels, double right_edge) {
    double x = 0;
    FOR_EACH (const Label, label, labels) {
        x = fmax(x, label->anchor.x + 1.5 * LABEL_GAP);
    }
    if (!stack_labels(labels, x, placement->area.height)) {
        return false;
    }
    FOR_EACH (const Label, label, labels) {
        const Position corner = {x, label->at.y + LINE_HEIGHT / 2 - height_of(label)};
        if (!try_place(placement, *label, corner, right_edge)) {
            return false;
        }
    }
    return true;
}

static void take_back(const Placement *placement, guint obstacles_kept) {
    g_array_set_size(placement->obstacles, obstacles_kept);
    g_array_set_size(placement->labels, 0);
}

/* Places all of the labels or none, because a leader to the margin would cross those that stay inside. */
static bool place_inside(const Placement *placement, GArray *labels, double right_edge) {
    const guint obstacles = placement->obstacles->len;
    if (place_each_beside_its_anchor(placement, labels, right_edge)) {
        return true;
    }
    take_back(placement, obstacles);
    if (place_as_one_stack(placement, labels, right_edge)) {
        return true;
    }
    take_back(placement, obstacles);
    return false;
}

/* Tries both sides of the line, at that distance from its top or from its left end. */
static bool place_beside_line(const Placement *placement, const ReferenceLine *line, Label label,
                              double along) {
    const Extent area = placement->area;
    const Position start = segment_in(placement->panel, area, line).from;
    if (line->orientation == LINE_VERTICAL) {
        const double y = area.height - height_of(&label) - along;
        return try_place(placement, label, (Position){start.x - 2 - label.text.width, y}, area.width) ||
               try_place(placement, label, (Position){start.x + 2, y}, area.width);
    }
    return try_place(placement, label, (Position){3 + along, start.y + 1}, area.width) ||
           try_place(placement, label, (Position){3 + along, start.y - 1 - height_of(&label)}, area.width);
}

/* Slides the label along the line to the first place where it fits, on one line or on two. Failing that, the
 * label of a horizontal line joins those in the margin. */
static void label_line(const Placement *placement, const ReferenceLine *line, double margin,
                       GArray *in_margin) {
    enum { STEP = 3 };
    const Extent area = placement->area;
    const double two_lines = fmax(0.75 * text_width(line->label), longest_word_width(line->label));
    const Paragraph texts[] = {line_text(line, INFINITY), line_text(line, two_lines)};
    Label label = {.style = STYLE_QUIET, .anchor = segment_in(placement->panel, area, line).to};
    for (int32_t along = 0; along < fmax(area.width, area.height); along += STEP) {
        FOR_EACH_OF (const Paragraph, text, texts, G_N_ELEMENTS(texts)) {
            label.text = *text;
            if (place_beside_line(placement, line, label, along)) {
                return;
            }
        }
    }
    if (line->orientation == LINE_HORIZONTAL) {
        label.text = line_text(line, margin);
        PUSH(Label, in_margin, label);
    }
}

/* Tries the middle of the curve first, and then places ever nearer to its ends. `offset` leads from a place
 * on the curve to the label's lower left corner. */
static bool place_along_curve(const Placement *placement, const Curve *curve, Label label, Position offset) {
    static const double FRACTIONS[] = {0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 1};
    const Position from = position_of(placement, ITEMS(const ChartPoint, curve->points));
    const Position to = position_of(placement, &LAST(ChartPoint, curve->points));
    FOR_EACH_OF (const double, fraction, FRACTIONS, G_N_ELEMENTS(FRACTIONS)) {
        const Position corner = {from.x + (to.x - from.x) * *fraction + offset.x,
                                 from.y + (to.y - from.y) * *fraction + offset.y};
        if (try_place(placement, label, corner, placement->area.width + LABEL_GAP / 2)) {
            return true;
        }
    }
    return false;
}

/* The word stands beside one dashed line. Under a name, it would seem to cover the measured part too. */
static void label_a_projection(const Placement *placement) {
    Label label = {0};
    paragraph_add(&label.text, SAY("mark_projected"), placement->area.width);
    const Position below_and_above[] = {{END_GAP, -CURVE_CLEARANCE - height_of(&label)},
                                        {-END_GAP - label.text.width, CURVE_CLEARANCE}};
    FOR_EACH_OF (const Position, offset, below_and_above, G_N_ELEMENTS(below_and_above)) {
        FOR_EACH (const Curve, curve, placement->panel->curves) {
            label.style = curve->style;
            if (curve->kind == CURVE_PROJECTED && place_along_curve(placement, curve, label, *offset)) {
                return;
            }
        }
    }
}

/* The result is false if the labels in the margin are taller than the area. */
static bool place_all(const Placement *placement, double margin, Brevity brevity) {
    const Extent area = placement->area;
    g_autoptr(GArray) inside = ARRAY_OF(Label);
    g_autoptr(GArray) in_margin = ARRAY_OF(Label);
    add_curves_and_lines_as_obstacles(placement);
    FOR_EACH (const Curve, curve, placement->panel->curves) {
        const Label label = {.text = curve_text(curve, margin, brevity),
                             .style = curve->style,
                             .anchor = position_of(placement, &LAST(ChartPoint, curve->points))};
        const bool reaches_margin =
            label.anchor.x > MARGIN_FROM * area.width && placement->panel->x.scale != SCALE_CATEGORIES;
        if (curve->label) {
            PUSH(Label, reaches_margin ? in_margin : inside, label);
        }
    }
    /* The labels inside may run on into the margin if it is empty. */
    const double right_edge = area.width + (in_margin->len > 0 ? LABEL_GAP / 2 : LABEL_GAP + margin);
    if (!place_inside(placement, inside, right_edge)) {
        g_array_append_vals(in_margin, inside->data, inside->len);
    }
    /* This first stack only shows where the leaders will run, so that the lines' labels can avoid them. */
    stack_labels(in_margin, area.width + LABEL_GAP, area.height);
    FOR_EACH (const Label, label, in_margin) {
        add_obstacle(placement, label->anchor, label->at, LINE_CLEARANCE);
    }
    FOR_EACH (const ReferenceLine, line, placement->panel->lines) {
        if (line->label) {
            label_line(placement, line, margin, in_margin);
        }
    }
    label_a_projection(placement);
    const bool fits = stack_labels(in_margin, area.width + LABEL_GAP, area.height);
    g_array_append_vals(placement->labels, in_margin->data, in_margin->len);
    return fits;
}

GArray *place_labels(const Panel *panel, Extent area, double margin) {
    g_autoptr(GArray) obstacles = ARRAY_OF(Box);
    const Placement placement = {
        .panel = panel, .area = area, .obstacles = obstacles, .labels = ARRAY_OF(Label)};
    for (Brevity brevity = SAY_ALL; brevity <= SHORT_NAME; brevity++) {
        take_back(&placement, 0);
        if (place_all(&placement, margin, brevity)) {
            break;
        }
    }
    return placement.labels;
}
