#include "bench/report/figures/key.h"

#include "bench/base/template.h"

/* A wider key beside a panel would leave too little of the page to the curves. One below it has its width. */
enum { COLUMNS_BESIDE = 16, COLUMNS_BELOW = 50, COLUMNS_BELOW_ON_SLIDE = 42 };
/* Each further line of a slide's title, or a notice, takes the room of one and a half of these rows. */
enum { SLIDE_ROWS_BESIDE = 15, SLIDE_ROWS_BELOW = 6 };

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
    for (glong kept = length - 1; display_width(kept_part) > COLUMNS_BESIDE; kept--) {
        g_autofree char *head = g_utf8_substring(line, 0, kept - kept / 2);
        kept_part = text_format("%s…%s", head, g_utf8_offset_to_pointer(line, length - kept / 2));
    }
    return kept_part;
}

static Text with_line_breaks_as(Text text, const char *separator) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autofree char *joined = g_strjoinv(separator, lines);
    return text_of(joined);
}

Text key_entry(const Key *key, const Curve *curve) {
    if (!curve->label) {
        return text_of("");
    }
    const Text name = key->length == KEY_WITH_SHORT_NAMES ? shortened(curve->label) : curve->label;
    const Text detail = curve->detail && key->length == KEY_IN_FULL ? curve->detail : "";
    const Text warning = curve->warning ? curve->warning : "";
    const Text notes = text_format("%s%s%s", warning, *warning && *detail ? "\n" : "", detail);
    if (!key->is_below) {
        const Text lines = text_wrapped(text_format("%s\n%s", name, notes), COLUMNS_BESIDE);
        /* An empty line sets a long entry off from the next, except on a slide, which has no room. */
        return !key->is_on_slide && *detail ? text_format("%s\n ", lines) : lines;
    }
    const Text line = text_format("%s%s%s", with_line_breaks_as(name, " "), *notes ? ": " : "",
                                  with_line_breaks_as(notes, ", "));
    return text_wrapped(line, key->is_on_slide ? COLUMNS_BELOW_ON_SLIDE : COLUMNS_BELOW);
}

static bool has_projection(const Panel *panel) {
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve_has(curve, POINT_PROJECTED)) {
            return true;
        }
    }
    return false;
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

/* A panel's whole key, with a line break after each line. One entry explains the dashes of all projections.
 */
static Text lines_of(const Key *key, const Panel *panel) {
    Text lines = has_projection(panel) ? text_format("%s\n", SAY("mark_projected")) : "";
    FOR_EACH (const Curve, curve, panel->curves) {
        if (curve->label) {
            lines = text_format("%s%s\n", lines, key_entry(key, curve));
        }
    }
    return lines;
}

static bool has_details(const Chart *chart) {
    FOR_EACH (const Panel, panel, chart->panels) {
        FOR_EACH (const Curve, curve, panel->curves) {
            if (curve->detail) {
                return true;
            }
        }
    }
    return false;
}

static bool have_same_key(const Key *key, const Panel *one, const Panel *other) {
    FOR_EACH (const Curve, curve, one->curves) {
        FOR_EACH (const Curve, twin, other->curves) {
            if (curve->label && text_equal(curve->label, twin->label) && curve->style != twin->style) {
                return false;
            }
        }
    }
    return text_equal(lines_of(key, one), lines_of(key, other));
}

static Key key_of_length(const Chart *chart, KeyLength length) {
    Key key = {.length = length, .is_shared = true};
    for (guint i = 1; i < chart->panels->len; i++) {
        const Panel *panel = &AT(Panel, chart->panels, i);
        const bool begins_row = i % (guint)panels_across(chart) == 0;
        key.is_shared = key.is_shared && (begins_row || have_same_key(&key, panel - 1, panel));
    }
    /* Beside a narrow panel there is room only for a key of names, and only for one in a row. */
    const bool is_narrow = chart->panels->len > 1 || chart->page.medium == MEDIUM_COLUMN;
    const bool is_stacked = chart->page.medium == MEDIUM_COLUMN;
    key.is_below = is_narrow && (has_details(chart) || !(key.is_shared || is_stacked));
    key.is_on_slide = chart->page.medium == MEDIUM_SLIDE;
    FOR_EACH (const Panel, panel, chart->panels) {
        const Text lines = lines_of(&key, panel);
        key.width = MAX(key.width, (int32_t)ceil(widest_line(lines)));
        key.rows = MAX(key.rows, count_lines(lines) - 1);
    }
    if (key.is_below && key.width <= COLUMNS_BELOW_ON_SLIDE / 3) {
        key.rows = (key.rows + 1) / 2;
    }
    return key;
}

static bool fits_on_slide(const Key *key, const PageSetup *page) {
    const int32_t title_lines = count_lines(text_wrapped(page->title, MEDIA[MEDIUM_SLIDE].title_columns));
    const int32_t taken = 3 * (title_lines - 1 + (page->partial || page->disturbed)) / 2;
    return key->rows + taken <= (key->is_below ? SLIDE_ROWS_BELOW : SLIDE_ROWS_BESIDE);
}

Key key_of(const Chart *chart) {
    Key key = key_of_length(chart, KEY_IN_FULL);
    while (chart->page.medium == MEDIUM_SLIDE && key.length < KEY_WITH_SHORT_NAMES &&
           !fits_on_slide(&key, &chart->page)) {
        key = key_of_length(chart, key.length + 1);
    }
    return key;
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
