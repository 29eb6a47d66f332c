#include "bench/report/listing_text.h"

#include "bench/report/phrases.h"
#include "bench/report/table.h"

#include <string.h>

enum { TAB_WIDTH = 4 };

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

static void add_notes(GString *text, const Listing *listing, const char *indent) {
    g_autoptr(GArray) notes = ARRAY_OF(Text);
    FOR_EACH (const ListedLine, line, listing->lines) {
        if (line->counted && line->complexity.kind == CLASS_UNKNOWN) {
            text_add_once(notes, SAY("listing_unknown"));
        }
    }
    if (listing->basis == LISTING_TRACED) {
        text_add_once(notes, SAY("listing_traced"));
    } else if (listing->basis == LISTING_SAMPLED) {
        text_add_once(notes, SAY("listing_sampled"));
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
    GString *text = g_string_new("");
    g_auto(GStrv) rows = g_strsplit(table_for_terminal(&table), "\n", -1);
    for (char **row = rows; **row; row++) {
        g_string_append_printf(text, "%s%s\n", indent, *row);
    }
    add_notes(text, listing, indent);
    return text;
}
