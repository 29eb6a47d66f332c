#include "bench/report/figures/key.h"

#include "bench/base/template.h"

/* A wider key would leave too little of the page to the curves. */
enum { KEY_COLUMNS = 16 };
/* Each further line of the title, or a notice, takes the room of one and a half of these. */
enum { MOST_LINES_ON_SLIDE = 15 };

enum { COLOURS = 8, QUIET_COLOUR = COLOURS + 1, MARKERS = 6, HOLLOW_CIRCLE = 6, NO_MARKER = -1 };
/* A circle, a square, two triangles, a diamond and a pentagon. */
static const int32_t POINT_TYPES[MARKERS] = {7, 5, 9, 13, 11, 15};

/* Each of the first 32 styles has a pair of its own, and any six in a row differ in both parts. */
static int32_t own_marker(int32_t style) {
    static const int32_t FIRST_MARKERS[COLOURS] = {0, 1, 2, 3, 4, 5, 2, 3};
    return style < COLOURS ? FIRST_MARKERS[style] : (style + 5) % MARKERS;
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

Look look_in(const Panel *panel, const Curve *curve) {
    bool colour_taken[COLOURS] = {false};
    bool marker_taken[MARKERS] = {false};
    FOR_EACH (const Curve, each, panel->curves) {
        const bool is_further_piece =
            each > ITEMS(const Curve, panel->curves) && text_equal(each[-1].name, each->name);
        if (each->style < 0 || is_further_piece) {
            continue;
        }
        const int32_t colour = take_first_free(colour_taken, COLOURS, each->style % COLOURS);
        const int32_t marker = take_first_free(marker_taken, MARKERS, own_marker(each->style));
        if (text_equal(each->name, curve->name)) {
            return (Look){.colour = colour + 1, .marker = POINT_TYPES[marker]};
        }
    }
    return (Look){.colour = QUIET_COLOUR, .marker = curve->style == STYLE_GUIDE ? NO_MARKER : HOLLOW_CIRCLE};
}

/* A name that is too wide loses its middle, because names tend to differ at their ends. */
static Text shortened(Text name) {
    g_autofree char *line = g_strdelimit(g_strdup(name), "\n", ' ');
    const glong length = g_utf8_strlen(line, -1);
    Text kept_part = text_of(line);
    for (glong kept = length - 1; display_width(kept_part) > KEY_COLUMNS; kept--) {
        g_autofree char *head = g_utf8_substring(line, 0, kept - kept / 2);
        kept_part = text_format("%s…%s", head, g_utf8_offset_to_pointer(line, length - kept / 2));
    }
    return kept_part;
}

Text key_entry(const Curve *curve, KeyLength length) {
    if (!curve->label) {
        return text_of("");
    }
    const Text name = length == KEY_WITH_SHORT_NAMES ? shortened(curve->label) : curve->label;
    const Text warning = curve->warning ? curve->warning : "";
    const Text detail = curve->detail && length == KEY_IN_FULL ? curve->detail : "";
    return text_wrapped(text_format("%s\n%s\n%s", name, warning, detail), KEY_COLUMNS);
}

static bool has_projection(const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve_has(curve, POINT_PROJECTED)) {
            return true;
        }
    }
    return false;
}

/* One entry explains the dashes of all projections. */
int32_t key_lines(const Panel *panel, KeyLength length) {
    int32_t lines = has_projection(panel) ? 1 : 0;
    FOR_EACH (const Curve, curve, panel->curves) {
        lines += count_lines(key_entry(curve, length));
    }
    return lines;
}

static double letter_width(gunichar letter) {
    if (g_unichar_iswide(letter) || g_utf8_strchr("mwMW=×%…@", -1, letter)) {
        return 1.6;
    }
    if (g_utf8_strchr(" .,:()-fijlrt", -1, letter)) {
        return 0.6;
    }
    return g_unichar_isupper(letter) ? 1.2 : 1;
}

static double widest_line(const char *text) {
    double widest = 0;
    double width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        width = *at == '\n' ? 0 : width + letter_width(g_utf8_get_char(at));
        widest = fmax(widest, width);
    }
    return widest;
}

int32_t key_width(const Panel *panel, KeyLength length) {
    double width = has_projection(panel) ? widest_line(SAY("mark_projected")) : 0;
    FOR_EACH (const Curve, curve, panel->curves) {
        width = fmax(width, widest_line(key_entry(curve, length)));
    }
    return (int32_t)ceil(width);
}

KeyLength key_length_of(const Chart *chart) {
    if (chart->page.medium != MEDIUM_SLIDE) {
        return KEY_IN_FULL;
    }
    const Text title = text_wrapped(chart->page.title, MEDIA[MEDIUM_SLIDE].title_columns);
    const int32_t room = MOST_LINES_ON_SLIDE - 3 * (count_lines(title) - 1 + chart->page.partial) / 2;
    KeyLength length = KEY_IN_FULL;
    FOR_EACH (const Panel, panel, chart->panels) {
        while (length < KEY_WITH_SHORT_NAMES && key_lines(panel, length) > room) {
            length++;
        }
    }
    return length;
}

/* All that the key shows, in the order of the curves. */
static Text key_contents(const Panel *panel, KeyLength length) {
    Text contents = has_projection(panel) ? "projected" : "";
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve->label) {
            contents = text_format("%s\t%d %s", contents, curve->style, key_entry(curve, length));
        }
    }
    return contents;
}

bool have_same_key(const Panel *one, const Panel *other, KeyLength length) {
    return text_equal(key_contents(one, length), key_contents(other, length));
}

/* The value at the curve's largest x. */
static double end_of(const Curve *curve) {
    const ChartPoint *end = ITEMS(const ChartPoint, curve->points);
    FOR_EACH (const ChartPoint, point, curve->points) {
        if (point->x > end->x) {
            end = point;
        }
    }
    return end->y.value;
}

static int compare_ends(const void *a, const void *b, void *curves) {
    const Curve *first = curves;
    return COMPARE(end_of(first + *(const int32_t *)b), end_of(first + *(const int32_t *)a));
}

GArray *key_order(const Panel *panel) {
    GArray *places = ARRAY_OF(int32_t);
    for (guint i = 0; i < panel->curves->len; i++) {
        if (AT(Curve, panel->curves, i).label) {
            PUSH(int32_t, places, (int32_t)i);
        }
    }
    g_array_sort_with_data(places, compare_ends, panel->curves->data);
    return places;
}
