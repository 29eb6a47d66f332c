#include "bench/base/text.h"

#include <string.h>
#include <sys/wait.h>

Text text_of(const char *string) {
    /* Not g_intern_string, whose table leaks on purpose as it grows and so trips LeakSanitizer. */
    static GStringChunk *texts = NULL;
    static GMutex lock;
    g_mutex_lock(&lock);
    texts = texts ? texts : g_string_chunk_new(65536);
    const Text text = string ? g_string_chunk_insert_const(texts, string) : NULL;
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

Text describe_exit(int wait_status) {
    if (WIFSIGNALED(wait_status)) {
        return text_format("killed by signal %d (%s)", WTERMSIG(wait_status),
                           strsignal(WTERMSIG(wait_status)));
    }
    return text_format("exit code %d", WEXITSTATUS(wait_status));
}

Text text_excerpt(const char *bytes, size_t length, int32_t max_characters) {
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    g_autoptr(GString) line = g_string_new("");
    int32_t characters = 0;
    bool gap = false;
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
        g_string_append(line, gap ? " " : "");
        g_string_append_unichar(line, character);
        characters += 1 + gap;
        gap = false;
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

void text_decode(GString *contents) {
    const char *bytes = contents->str;
    const gsize size = contents->len;
    if (!g_utf8_validate_len(bytes, size, NULL)) {
        /* Without a mark, UTF-16 shows by the zero byte of its first character. */
        const bool little = g_str_has_prefix(bytes, "\xFF\xFE") || (size > 1 && bytes[0] && !bytes[1]);
        const bool big = g_str_has_prefix(bytes, "\xFE\xFF") || (size > 1 && !bytes[0] && bytes[1]);
        const char *unicode = little ? "UTF-16LE" : big ? "UTF-16BE" : "UTF-8";
        gsize used = 0; /* asking for it lets a file end in the middle of a character */
        gsize length = 0;
        g_autofree char *text = g_convert(bytes, (gssize)size, "UTF-8", unicode, &used, &length, NULL);
        const bool torn = text && used < size;
        text = text ? text : g_convert(bytes, (gssize)size, "UTF-8", "CP949", NULL, &length, NULL);
        length = text ? length : size;
        text = text ? text : g_memdup2(bytes, size);
        g_string_truncate(contents, 0);
        /* What is still not UTF-8 is Latin-1, such as the non-breaking space of a pasted board. */
        for (const char *at = text, *end = text + length; at < end;) {
            const gunichar character = g_utf8_get_char_validated(at, end - at);
            const bool valid = g_unichar_validate(character);
            g_string_append_unichar(contents, valid ? character : (guchar)*at);
            at = valid ? g_utf8_next_char(at) : at + 1;
        }
        g_string_append(contents, torn ? "\uFFFD" : "");
    }
    if (g_str_has_prefix(contents->str, "\uFEFF")) {
        g_string_erase(contents, 0, sizeof "\uFEFF" - 1);
    }
}
