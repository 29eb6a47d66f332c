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

guint text_hash(const void *text) {
    return text ? g_str_hash(text) : 0;
}

gboolean text_keys_equal(const void *a, const void *b) {
    return text_equal(a, b);
}

bool consists_of(const char *string, const char *allowed) {
    return string[strspn(string, allowed)] == '\0';
}

int32_t text_index(const GArray *texts, Text wanted) {
    for (guint i = 0; i < texts->len; i++) {
        if (text_equal(AT(Text, texts, i), wanted)) {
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
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    /* macOS spells Korean file names letter by letter. */
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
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

bool text_decode(GString *contents, GError **error) {
    /* A power cut can leave zero bytes at the end of a file. No text has them anywhere else. */
    for (size_t i = strlen(contents->str); i < contents->len; i++) {
        if (contents->str[i] != 0) {
            return FAIL_INPUT(error, "this is not UTF-8 text; " SAVE_AS_UTF8);
        }
    }
    g_autofree char *valid = g_utf8_make_valid(contents->str, -1);
    g_string_assign(contents, g_str_has_prefix(valid, "\uFEFF") ? valid + strlen("\uFEFF") : valid);
    return true;
}

bool text_is_garbled(const char *text) {
    return strstr(text, "\uFFFD") != NULL;
}

int32_t first_garbled_line(const char *bytes) {
    const char *end = NULL;
    if (g_utf8_validate(bytes, -1, &end)) {
        return 0;
    }
    int32_t line = 1;
    for (const char *at = bytes; at < end; at++) {
        line += *at == '\n' ? 1 : 0;
    }
    return line;
}

bool check_utf8(const char *bytes, GError **error) {
    const int32_t line = first_garbled_line(bytes);
    return line == 0 || FAIL_INPUT(error, "line %d is not UTF-8 text; " SAVE_AS_UTF8, line);
}
