#include "bench/base/template.h"

#include "bench/base/embedded.h"

#include <string.h>

static const char *language = "en";

/* Null if the language has no such block. */
static Text block_in(const char *code, const char *name) {
    static GHashTable *blocks = NULL;
    if (!blocks) {
        blocks = g_hash_table_new(NULL, NULL);
        for (const EmbeddedFile *file = embedded_files; file->name; file++) {
            g_auto(GStrv) parts =
                g_regex_split_simple("^@(\\S+)[ \\n]", file->contents, G_REGEX_MULTILINE, 0);
            for (guint i = 1; i + 1 < g_strv_length(parts); i += 2) {
                /* A tab between a table's cells is the one character that no value can bring. */
                g_autoptr(GString) body = g_string_new(g_strchomp(parts[i + 1]));
                g_string_replace(body, " | ", g_str_has_prefix(parts[i], "table_") ? "\t" : " | ", 0);
                g_hash_table_insert(blocks, (void *)text_format("%.2s %s", file->name, parts[i]),
                                    (void *)text_of(body->str));
            }
        }
    }
    return g_hash_table_lookup(blocks, text_format("%s %s", code, name));
}

static const char *template_named(const char *name) {
    const Text block = block_in(language, name) ? block_in(language, name) : block_in("en", name);
    return block ? block : embedded(name);
}

Text template_translated(const char *name, Text original) {
    return block_in(language, name) ? block_in(language, name) : original;
}

bool template_language(const char *code, GError **error) {
    language = text_of(code);
    return block_in(code, "report") ||
           FAIL_INPUT(error, "unknown language %s; use en or ko", text_quoted(code));
}

typedef struct Scope {
    const json_t *values;
    const struct Scope *outer;
} Scope;

static const json_t *look_up(const Scope *scope, const char *name) {
    const json_t *value = NULL;
    for (; scope && !value; scope = scope->outer) {
        value = json_object_get(scope->values, name);
    }
    return value;
}

typedef struct {
    char sigil; /* 0 for a plain name */
    Text name;
    const char *end; /* past the line break, if the tag stands alone on its line */
    bool alone;
} Tag;

static Tag read_tag(const char *text, const char *open) {
    const char *close = strstr(open, "}}");
    g_assert(close);
    const char sigil = (char)(strchr("#?^/&>", open[2]) ? open[2] : 0);
    const char *name = open + 2 + (sigil != '\0');
    Tag tag = {sigil, text_format("%.*s", (int)(close - name), name), close + 2, false};
    const bool starts_line = open == text || open[-1] == '\n';
    tag.alone = sigil && sigil != '&' && starts_line && *tag.end == '\n';
    tag.end += tag.alone;
    return tag;
}

/* Renders the open section, or only passes over it if `out` is null. Returns where it ended. */
static const char *render(const char *text, const char *at, const Scope *scope, Escaper escape, GString *out);

static const char *render_section(const char *text, const Tag *tag, const Scope *scope, Escaper escape,
                                  GString *out) {
    const json_t *value = look_up(scope, tag->name);
    const size_t count = json_is_array(value) ? json_array_size(value)
                                              : value && !json_is_false(value) && !json_is_null(value);
    if (tag->sigil != '#' || count == 0 || !out) {
        return render(text, tag->end, scope, escape, (tag->sigil == '^') == (count == 0) ? out : NULL);
    }
    const char *end = NULL;
    for (size_t i = 0; i < count; i++) {
        const Scope inner = {json_is_array(value) ? json_array_get(value, i) : value, scope};
        end = render(text, tag->end, &inner, escape, out);
    }
    return end;
}

static void render_value(const Tag *tag, const Scope *scope, Escaper escape, GString *out) {
    const json_t *value = look_up(scope, tag->name);
    if (tag->sigil == '>') {
        render(template_named(tag->name), template_named(tag->name), scope, escape, out);
        g_string_append(out, tag->alone && out->len > 0 && out->str[out->len - 1] != '\n' ? "\n" : "");
    } else if (json_is_integer(value)) {
        g_string_append_printf(out, "%lld", (long long)json_integer_value(value));
    } else if (!json_is_string(value)) {
        g_string_append(out, json_is_null(value) ? "" : "(unknown)");
    } else if (tag->sigil == '&') {
        g_string_append(out, json_string_value(value));
    } else {
        escape(out, json_string_value(value));
    }
}

static const char *render(const char *text, const char *at, const Scope *scope, Escaper escape,
                          GString *out) {
    while (*at) {
        if (at[0] == '\\' && at[1] == '\n') {
            at += 2;
        } else if (at[0] == '{' && at[1] == '{' && at[2] != '{') {
            const Tag tag = read_tag(text, at);
            if (tag.sigil == '/') {
                return tag.end;
            }
            const bool is_section = tag.sigil == '#' || tag.sigil == '?' || tag.sigil == '^';
            at = is_section ? render_section(text, &tag, scope, escape, out) : tag.end;
            if (!is_section && out) {
                render_value(&tag, scope, escape, out);
            }
        } else {
            if (out) {
                g_string_append_c(out, *at);
            }
            at++;
        }
    }
    return at;
}

GString *template_render(const char *name, const json_t *values, Escaper escape) {
    GString *out = g_string_new("");
    render(template_named(name), template_named(name), &(const Scope){values, NULL}, escape, out);
    return out;
}

const char *template_pause_language(void) {
    const char *chosen = language;
    language = "en";
    return chosen;
}

GString *template_markdown(const char *name, const json_t *values) {
    GString *markdown = g_string_append_c(template_render(name, values, escape_markdown), '\n');
    while (g_string_replace(markdown, "\n\n\n", "\n\n", 0) > 0) {
    }
    return g_string_truncate(markdown, markdown->len - (gsize)g_str_has_suffix(markdown->str, "\n\n"));
}

Text template_say(const char *const *name_and_pairs) {
    g_autoptr(json_t) values = json_object();
    for (const char *const *pair = name_and_pairs + 1; *pair; pair += 2) {
        put_text(values, pair[0], pair[1]);
    }
    g_autoptr(GString) words = template_render(*name_and_pairs, values, escape_plain);
    return text_of(words->str);
}

void put_text(json_t *object, const char *name, const char *text) {
    json_object_set_new(object, name, text ? json_text(text) : json_null());
}

void put_number(json_t *object, const char *name, int64_t number) {
    json_object_set_new(object, name, json_integer(number));
}

void put_flag(json_t *object, const char *name, bool flag) {
    json_object_set_new(object, name, json_boolean(flag));
}

json_t *put_item(json_t *object, const char *name) {
    if (!json_object_get(object, name)) {
        json_object_set_new(object, name, json_array());
    }
    json_t *item = json_object();
    json_array_append_new(json_object_get(object, name), item);
    return item;
}
