#include "bench/report/listing_text.h"

#include "bench/report/phrases.h"
#include "bench/report/table.h"

#include <string.h>

enum { TAB_WIDTH = 4, MOST_EXCERPT_LINES = 12 };

static Text growth_cell(const ListedLine *line) {
    if (!line->counted) {
        return "";
    }
    if (line->complexity.kind == CLASS_POWER) {
        return class_symbols(&line->complexity);
    }
    return line->complexity.kind == CLASS_UNKNOWN ? "?" : value_words(&CLASS(&line->complexity), BARE);
}

static Text share_cell(const ListedLine *line) {
    if (!line->counted) {
        return "";
    }
    return line->share < 0.01 ? "<1%" : text_format("%.0f%%", 100 * line->share);
}

static Text source_cell(const ListedLine *line) {
    g_autoptr(GString) text = g_string_new(line->text);
    g_string_replace(text, "\t", text_format("%*s", TAB_WIDTH, ""), 0);
    return text_of(text->str);
}

static bool is_closing_brace(const ListedLine *line) {
    return strchr(line->text, '}') && line->text[strspn(line->text, " \t\r};")] == '\0';
}

static GString *indented(const Table *table, const char *indent) {
    GString *text = g_string_new("");
    g_auto(GStrv) rows = g_strsplit(table_for_terminal(table), "\n", -1);
    for (char **row = rows; **row; row++) {
        g_string_append_printf(text, "%s%s\n", indent, *row);
    }
    return text;
}

static bool has_unknown_line(const Listing *listing) {
    FOR_EACH (const ListedLine, line, listing->lines) {
        if (line->counted && line->complexity.kind == CLASS_UNKNOWN) {
            return true;
        }
    }
    return false;
}

static void add_notes(GString *text, const Listing *listing, bool has_classes, const char *indent) {
    g_autoptr(GArray) notes = ARRAY_OF(Text);
    const ListingBasis basis = listing->basis;
    if (has_classes && has_unknown_line(listing)) {
        PUSH(Text, notes, SAY("listing_unknown"));
    }
    if (basis == LISTING_TRACED) {
        PUSH(Text, notes, SAY("listing_traced"));
    }
    if (basis == LISTING_MIXED && has_classes) {
        PUSH(Text, notes, SAY("listing_traced_classes"));
    }
    if (basis == LISTING_SAMPLED || basis == LISTING_MIXED) {
        PUSH(Text, notes, SAY("listing_sampled"));
    }
    if (listing->weighs_system_calls) {
        PUSH(Text, notes, SAY("listing_timed"));
    }
    if (notes->len > 0) {
        g_string_append_c(text, '\n');
    }
    FOR_EACH (const Text, note, notes) {
        g_string_append_printf(text, "%s%s\n", indent, *note);
    }
}

GString *listing_text(const Listing *listing, const char *indent) {
    const ListedLine *lines = ITEMS(const ListedLine, listing->lines);
    guint first = 0;
    guint end = listing->lines->len;
    while (first < end && !lines[first].counted) {
        first++;
    }
    while (end > first && !lines[end - 1].counted) {
        end--;
    }
    while (end < listing->lines->len && is_closing_brace(&lines[end])) {
        end++;
    }
    g_auto(Table) table = table_new(text_of("rlrl"));
    TABLE_ADD(&table, SAY("listing_line"), SAY("listing_growth"), SAY("listing_share"), "");
    for (guint i = first; i < end; i++) {
        TABLE_ADD(&table, text_format("%d", lines[i].number), growth_cell(&lines[i]), share_cell(&lines[i]),
                  source_cell(&lines[i]));
    }
    GString *text = indented(&table, indent);
    add_notes(text, listing, true, indent);
    return text;
}

static int busiest_first(const void *one, const void *other) {
    return COMPARE(((const ListedLine *)other)->share, ((const ListedLine *)one)->share);
}

static int by_number(const void *one, const void *other) {
    return COMPARE(((const ListedLine *)one)->number, ((const ListedLine *)other)->number);
}

/* Of ListedLine, in the order of the source. */
static GArray *lines_of_class(const Listing *listing, const Complexity *whole) {
    GArray *lines = ARRAY_OF(ListedLine);
    FOR_EACH (const ListedLine, line, listing->lines) {
        const bool has_class = line->counted && text_equal(class_name(&line->complexity), class_name(whole));
        if (has_class || line->number == whole->line) {
            PUSH(ListedLine, lines, *line);
        }
    }
    g_array_sort(lines, busiest_first);
    g_array_set_size(lines, MIN(lines->len, MOST_EXCERPT_LINES));
    g_array_sort(lines, by_number);
    return lines;
}

GString *excerpt_text(const Listing *listing, const Complexity *whole, const char *indent) {
    g_autoptr(GArray) lines = lines_of_class(listing, whole);
    size_t margin = SIZE_MAX;
    FOR_EACH (const ListedLine, line, lines) {
        margin = MIN(margin, strspn(source_cell(line), " "));
    }
    g_auto(Table) table = table_new(text_of("rrl"));
    TABLE_ADD(&table, SAY("listing_line"), SAY("listing_share"), "");
    FOR_EACH (const ListedLine, line, lines) {
        TABLE_ADD(&table, text_format("%d", line->number), share_cell(line),
                  text_of(source_cell(line) + margin));
    }
    GString *text = indented(&table, indent);
    add_notes(text, listing, false, indent);
    return text;
}
