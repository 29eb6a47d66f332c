#include "bench/base/text.h"

#include <string.h>

Text text_of(const char *string) {
    /* g_intern_string will not do, because its table leaks on purpose as it grows and so trips LeakSanitizer.
     */
    static GStringChunk *texts = NULL;
    static GMutex lock;
    if (!string) {
        return NULL;
    }
    g_mutex_lock(&lock);
    if (!texts) {
        texts = g_string_chunk_new(65536);
    }
    const Text text = g_string_chunk_insert_const(texts, string);
    g_mutex_unlock(&lock);
    return text;
}

Text text_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *string = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return text_of(string);
}

bool consists_of(const char *string, const char *allowed) {
    return string[strspn(string, allowed)] == '\0';
}

int32_t text_index(const GArray *texts, Text wanted) {
    for (guint i = 0; i < texts->len; i++) {
        if (AT(Text, texts, i) == wanted) {
            return (int32_t)i;
        }
    }
    return -1;
}

void text_add_once(GArray *texts, Text text) {
    if (text_index(texts, text) < 0) {
        PUSH(Text, texts, text);
    }
}

static Text join(const GArray *texts, const char *separator, const char *last_separator) {
    g_autoptr(GString) joined = g_string_new("");
    for (guint i = 0; i < texts->len; i++) {
        if (i > 0) {
            g_string_append(joined, i + 1 == texts->len ? last_separator : separator);
        }
        g_string_append(joined, AT(Text, texts, i));
    }
    return text_of(joined->str);
}

Text text_join(const GArray *texts, const char *separator) {
    return join(texts, separator, separator);
}

Text text_list(const GArray *texts) {
    return join(texts, ", ", " and ");
}

Text text_counted(int64_t count, const char *noun) {
    return text_format("%" G_GINT64_FORMAT " %s%s", count, noun, count == 1 ? "" : "s");
}

Text text_excerpt(const char *bytes, size_t length, int32_t max_characters) {
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    g_autoptr(GString) line = g_string_new("");
    int32_t characters = 0;
    bool gap = false; /* Each run of spaces and control characters inside the text becomes one space. */
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isgraph(character) || g_unichar_isspace(character)) {
            gap = line->len > 0;
            continue;
        }
        if (characters >= max_characters) {
            g_string_append(line, "...");
            break;
        }
        if (gap) {
            g_string_append_c(line, ' ');
            characters++;
            gap = false;
        }
        g_string_append_unichar(line, character);
        characters++;
    }
    return text_of(line->str);
}

Text text_quoted(const char *string) {
    return text_format("'%s'", text_excerpt(string, strlen(string), 60));
}

bool name_is_valid(const char *name) {
    return strcmp(name, name_from(name)) == 0;
}

Text name_from(const char *text) {
    g_autoptr(GString) decoded = g_string_new(text);
    text_decode(decoded);
    /* macOS spells Korean file names letter by letter. */
    g_autofree char *composed = g_utf8_normalize(decoded->str, -1, G_NORMALIZE_NFC);
    g_autoptr(GString) name = g_string_new("");
    int32_t characters = 0;
    for (const char *at = composed; *at && characters < NAME_MAX_CHARACTERS; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);
        const bool letter = g_unichar_isalnum(character);
        if (letter || characters > 0) {
            const bool allowed = letter || g_unichar_ismark(character) || strchr(" ._+-", *at);
            g_string_append_unichar(name, allowed ? character : '_');
            characters++;
        }
    }
    return text_of(characters > 0 ? g_strchomp(name->str) : "unnamed");
}

/* Without a byte-order mark, UTF-16 shows by the zero byte of its first character. */
static const char *unicode_encoding_of(const GString *contents) {
    const char *bytes = contents->str;
    const bool has_two_bytes = contents->len >= 2;
    if (g_str_has_prefix(bytes, "\xFF\xFE") || (has_two_bytes && bytes[0] != 0 && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (g_str_has_prefix(bytes, "\xFE\xFF") || (has_two_bytes && bytes[0] == 0 && bytes[1] != 0)) {
        return "UTF-16BE";
    }
    return "UTF-8";
}

/* Returns false, and changes nothing, if the contents are not in that encoding. */
static bool convert_to_utf8(GString *contents, const char *encoding, bool may_be_torn) {
    /* g_convert accepts a torn last character only if it can report how many bytes it has used. */
    gsize used = contents->len;
    gsize length = 0;
    g_autofree char *text = g_convert(contents->str, (gssize)contents->len, "UTF-8", encoding,
                                      may_be_torn ? &used : NULL, &length, NULL);
    if (!text) {
        return false;
    }
    const bool torn = used < contents->len;
    g_string_truncate(contents, 0);
    g_string_append_len(contents, text, (gssize)length);
    if (torn) {
        g_string_append(contents, "\uFFFD");
    }
    return true;
}

/* An example is the non-breaking space in a board that was pasted from a web page. */
static void read_stray_bytes_as_latin1(GString *contents) {
    g_autofree char *bytes = g_memdup2(contents->str, contents->len + 1);
    const char *end = bytes + contents->len;
    g_string_truncate(contents, 0);
    for (const char *at = bytes; at < end;) {
        const gunichar character = g_utf8_get_char_validated(at, end - at);
        if (g_unichar_validate(character)) {
            g_string_append_unichar(contents, character);
            at = g_utf8_next_char(at);
        } else {
            g_string_append_unichar(contents, (guchar)*at);
            at++;
        }
    }
}

void text_decode(GString *contents) {
    if (!g_utf8_validate_len(contents->str, contents->len, NULL)) {
        if (!convert_to_utf8(contents, unicode_encoding_of(contents), true)) {
            convert_to_utf8(contents, "CP949", false);
        }
        read_stray_bytes_as_latin1(contents);
    }
    if (g_str_has_prefix(contents->str, "\uFEFF")) {
        g_string_erase(contents, 0, (gssize)strlen("\uFEFF"));
    }
}
