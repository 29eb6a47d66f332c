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
    /* BibTeX counts every brace, also one after a backslash. */
    {'{', "\\textbraceleft{}"},
    {'}', "\\textbraceright{}"},
    /* After the \\ that ends a table's row, these two would be read as its arguments. */
    {'[', "{[}"},
    {'*', "{*}"},
    {U'µ', "\\ensuremath{\\mu}"},
    {U'×', "\\ensuremath{\\times}"},
    {U'–', "--"},
    {U'Θ', "\\ensuremath{\\Theta}"},
    {U'·', "\\ensuremath{\\cdot}"},
    {U'−', "\\ensuremath{-}"},
    {U'≈', "\\ensuremath{\\approx}"},
    {U'√', "\\ensuremath{\\surd}"},
    {U'⁰', "\\textsuperscript{0}"},
    {U'¹', "\\textsuperscript{1}"},
    {U'²', "\\textsuperscript{2}"},
    {U'³', "\\textsuperscript{3}"},
    {U'⁴', "\\textsuperscript{4}"},
    {U'⁵', "\\textsuperscript{5}"},
    {U'⁶', "\\textsuperscript{6}"},
    {U'⁷', "\\textsuperscript{7}"},
    {U'⁸', "\\textsuperscript{8}"},
    {U'⁹', "\\textsuperscript{9}"},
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

/* Each letter outside ASCII that has no replacement goes through `append_letter`. */
static void escape_tex(GString *out, const char *text, GString *(*append_letter)(GString *, gunichar)) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* A name from a Mac has its accents and the parts of its syllables apart, which pdflatex cannot set. */
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const char *replacement = latex_for(character);
        if (character == U'√' && g_ascii_isalpha(*g_utf8_next_char(at))) {
            at = g_utf8_next_char(at);
            g_string_append_printf(out, "\\ensuremath{\\sqrt{\\mbox{%c}}}", *at);
        } else if (replacement) {
            g_string_append(out, replacement);
        } else if (character >= 0x80) {
            append_letter(out, character);
        } else {
            if (strchr("#$%&_", *at)) {
                g_string_append_c(out, '\\');
            }
            append_printable(out, *at);
            if (strchr("-',", *at) && at[1] == *at) {
                /* LaTeX would join the two into a dash or a quotation mark. */
                g_string_append(out, "{}");
            }
        }
    }
}

static GString *append_pbchar(GString *out, gunichar letter) {
    g_string_append_printf(out, "\\pbchar{%04X}{", letter);
    g_string_append_unichar(out, letter);
    return g_string_append(out, "}");
}

void escape_latex(GString *out, const char *text) {
    escape_tex(out, text, append_pbchar);
}

void escape_bibtex(GString *out, const char *text) {
    const size_t start = out->len;
    escape_tex(out, text, g_string_append_unichar);
    if (out->str[start] == '\\') {
        /* BibTeX takes a group that starts with a command for one accented letter, and changes its case. */
        g_string_insert(out, (gssize)start, "{}");
    }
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
