#include "bench/base/escape.h"

#include <string.h>

static void append_printable(GString *out, char byte) {
    g_string_append_c(out, g_ascii_iscntrl(byte) ? ' ' : byte);
}

void escape_plain(GString *out, const char *text) {
    for (const char *at = text; *at; at++) {
        append_printable(out, *at);
    }
}

void escape_markdown(GString *out, const char *text) {
    for (const char *at = text; *at; at++) {
        if (strchr("\\`*_[]<>|&~$", *at)) {
            g_string_append_c(out, '\\');
        }
        append_printable(out, *at);
    }
}

typedef struct {
    gunichar character;
    const char *latex;
} Replacement;

static const Replacement LATEX[] = {
    {'\\', "\\textbackslash{}"},
    {'~', "\\textasciitilde{}"},
    {'^', "\\textasciicircum{}"},
    {'<', "\\textless{}"},
    {'>', "\\textgreater{}"},
    {'|', "\\textbar{}"},
    {'`', "\\textasciigrave{}"},
    {'"', "\\texttt{\\char34}"},
    /* After the \\ that ends a table's row, these two would be read as its arguments. */
    {'[', "{[}"},
    {'*', "{*}"},
    {U'µ', "\\ensuremath{\\mu}"},
    {U'×', "\\ensuremath{\\times}"},
    {U'–', "--"},
    {U'Θ', "\\ensuremath{\\Theta}"},
    {U'·', "\\ensuremath{\\cdot}"},
    {U'−', "\\ensuremath{-}"},
    {U'²', "\\textsuperscript{2}"},
    {U'³', "\\textsuperscript{3}"},
    {U'⁴', "\\textsuperscript{4}"},
    {U'⁵', "\\textsuperscript{5}"},
    {U'⁶', "\\textsuperscript{6}"},
    {U'⁷', "\\textsuperscript{7}"},
    {U'⁸', "\\textsuperscript{8}"},
    {U'λ', "\\ensuremath{\\lambda}"},
};

static const char *latex_for(gunichar character) {
    FOR_EACH_OF (const Replacement, replacement, LATEX, G_N_ELEMENTS(LATEX)) {
        if (replacement->character == character) {
            return replacement->latex;
        }
    }
    return NULL;
}

void escape_latex(GString *out, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char *replacement = latex_for(character);
        if (replacement) {
            g_string_append(out, replacement);
        } else if (character >= 0x80) {
            g_string_append_printf(out, "\\pbchar{%04X}{%.*s}", character, (int)(g_utf8_next_char(at) - at),
                                   at);
        } else {
            if (strchr("#$%&_{}", *at)) {
                g_string_append_c(out, '\\');
            }
            append_printable(out, *at);
            if (at[0] == '-' && at[1] == '-') {
                /* LaTeX would join the two hyphens into a dash. */
                g_string_append(out, "{}");
            }
        }
    }
}

void quote_for_gnuplot(GString *out, const char *text) {
    g_autoptr(GString) plain = g_string_new("");
    escape_plain(plain, text);
    /* A typographic apostrophe reads the same, and cannot end the string. */
    g_string_replace(plain, "'", "’", 0);
    g_string_append_printf(out, "'%s'", plain->str);
}

int32_t display_width(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    int32_t width = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (g_unichar_iswide(character)) {
            width += 2;
        } else if (!g_unichar_iszerowidth(character)) {
            width += 1;
        }
    }
    return width;
}

static void append_wrapped(GString *out, const char *line, int32_t width) {
    const char *indent = g_str_has_prefix(line, "- ") ? "  " : "";
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int32_t column = 0;
    for (char **word = words; *word; word++) {
        const bool is_first = word == words;
        if (!is_first && column + 1 + display_width(*word) > width) {
            g_string_append_printf(out, "\n%s", indent);
            column = display_width(indent);
        } else if (!is_first) {
            g_string_append_c(out, ' ');
            column++;
        }
        g_string_append(out, *word);
        column += display_width(*word);
    }
}

GString *wrap_lines(const char *text, int32_t width) {
    GString *out = g_string_new("");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (line != lines) {
            g_string_append_c(out, '\n');
        }
        append_wrapped(out, *line, width);
    }
    return out;
}
