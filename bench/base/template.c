#include "bench/base/template.h"

#include "bench/base/embedded.h"

#include <string.h>

static const char *language = "en";
static const char *vocabulary = NULL;
static _Thread_local int32_t english_depth = 0;

/* Adds each block of the file under the key "FOLDER NAME". */
static void add_blocks(GHashTable *blocks, const EmbeddedFile *file) {
    g_autofree char *folder = g_path_get_dirname(file->name);
    g_auto(GStrv) parts = g_regex_split_simple("^@(\\S+)[ \\n]", file->contents, G_REGEX_MULTILINE, 0);
    /* The text before the first block is a comment. After it, names and bodies alternate. */
    for (guint i = 1; i + 1 < g_strv_length(parts); i += 2) {
        g_autoptr(GString) body = g_string_new(g_strchomp(parts[i + 1]));
        if (g_str_has_prefix(parts[i], "table_")) {
            /* A value can hold a bar, but escaping removes its tabs, so tabs can separate the cells. */
            g_string_replace(body, " | ", "\t", 0);
        }
        g_hash_table_insert(blocks, (void *)text_format("%s %s", folder, parts[i]),
                            (void *)text_of(body->str));
    }
}

/* Returns null if the folder has no such block. */
static Text block_in_folder(const char *folder, const char *name) {
    static GHashTable *blocks = NULL;
    if (g_once_init_enter(&blocks)) {
        GHashTable *all = g_hash_table_new(text_hash, text_keys_equal);
        for (const EmbeddedFile *file = embedded_files; file->name; file++) {
            add_blocks(all, file);
        }
        g_once_init_leave(&blocks, all);
    }
    return g_hash_table_lookup(blocks, text_format("%s %s", folder, name));
}

static Text block_in_language(const char *code, const char *name) {
    const Text special = vocabulary ? block_in_folder(text_format("%s/%s", code, vocabulary), name) : NULL;
    return special ? special : block_in_folder(code, name);
}

static Text block_named(const char *name) {
    const Text translated = block_in_language(english_depth > 0 ? "en" : language, name);
    return translated ? translated : block_in_language("en", name);
}

bool template_exists(const char *name) {
    return block_named(name) != NULL;
}

bool template_language(const char *code, GError **error) {
    if (!block_in_folder(code, "language_code")) {
        return FAIL_INPUT(error, "unknown language %s; use en or ko", text_quoted(code));
    }
    language = text_of(code);
    return true;
}

void template_vocabulary(const char *folder) {
    vocabulary = folder;
}

void template_begin_english(void) {
    english_depth++;
}

void template_end_english(void) {
    english_depth--;
}

/* The values of one section, within those of the sections around it. */
typedef struct Context {
    const json_t *values;
    const struct Context *outer;
} Context;

/* One template that is being filled. */
typedef struct {
    const char *name, *text;
    Escaper escape;
    GString *out;
} Rendering;

/* What is done with a stretch of a template. A branch that is not taken only has its names checked, and the
 * inside of an empty list is skipped, since there is no item to check its names against. */
typedef enum { PASS_WRITE, PASS_CHECK, PASS_SKIP } Pass;

typedef struct {
    char sigil; /* It is 0 for a plain name. */
    Text name;
    bool is_alone;   /* It is all that its line holds. */
    const char *end; /* If it is alone, this is past the line break. */
} Tag;

static bool checks_names(void) {
    return g_getenv("PIPEBENCH_CHECK_TEMPLATES") != NULL;
}

static const json_t *look_up(const Rendering *rendering, const Context *context, const char *name) {
    for (; context; context = context->outer) {
        const json_t *value = json_object_get(context->values, name);
        if (value) {
            return value;
        }
    }
    if (checks_names()) {
        g_critical("the template %s mentions %s, which the code never put", rendering->name, name);
    }
    return NULL;
}

/* Of three opening braces the first is text, as LaTeX needs it in \def\x{{{value}}}. */
static bool opens_tag(const char *at) {
    return at[0] == '{' && at[1] == '{' && at[2] != '{';
}

static Tag read_tag(const Rendering *rendering, const char *open) {
    const char *close = strstr(open, "}}");
    g_assert(close);
    const char *name = open + 2;
    Tag tag = {.end = close + 2};
    if (strchr("#?^/&>", *name)) {
        tag.sigil = *name++;
    }
    tag.name = text_format("%.*s", (int)(close - name), name);
    const bool is_value = tag.sigil == 0 || tag.sigil == '&';
    const bool starts_line = open <= rendering->text || open[-1] == '\n';
    tag.is_alone = !is_value && starts_line && *tag.end == '\n';
    if (tag.is_alone) {
        tag.end++;
    }
    return tag;
}

static bool is_set(const json_t *value) {
    if (json_is_array(value)) {
        return json_array_size(value) > 0;
    }
    return value && !json_is_false(value) && !json_is_null(value);
}

/* Goes from `at` to the end of the open section, or of the template, and returns where that is. */
static const char *render(const Rendering *rendering, const char *at, const Context *context, Pass pass);

static const char *render_section(const Rendering *rendering, const Tag *tag, const Context *context,
                                  Pass pass) {
    if (pass == PASS_SKIP) {
        return render(rendering, tag->end, context, PASS_SKIP);
    }
    const json_t *value = look_up(rendering, context, tag->name);
    const bool is_inverted = tag->sigil == '^';
    if (is_set(value) == is_inverted) {
        const bool is_empty_list = json_is_array(value) && !is_inverted;
        const bool checks = checks_names() && value && !is_empty_list;
        return render(rendering, tag->end, context, checks ? PASS_CHECK : PASS_SKIP);
    }
    if (tag->sigil != '#') {
        return render(rendering, tag->end, context, pass);
    }
    if (!json_is_array(value)) {
        return render(rendering, tag->end, &(const Context){.values = value, .outer = context}, pass);
    }
    const char *end = NULL;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const Context item = {.values = json_array_get(value, i), .outer = context};
        end = render(rendering, tag->end, &item, pass);
    }
    return end;
}

static void render_template(const char *name, Escaper escape, GString *out, const Context *context,
                            Pass pass) {
    const Text block = block_named(name);
    const Rendering rendering = {
        .name = name, .text = block ? block : embedded(name), .escape = escape, .out = out};
    render(&rendering, rendering.text, context, pass);
}

static void render_included(const Rendering *rendering, const Tag *tag, const Context *context, Pass pass) {
    GString *out = rendering->out;
    render_template(tag->name, rendering->escape, out, context, pass);
    const bool line_is_open = out->len > 0 && out->str[out->len - 1] != '\n';
    if (pass == PASS_WRITE && tag->is_alone && line_is_open) {
        g_string_append_c(out, '\n');
    }
}

static void render_value(const Rendering *rendering, const Tag *tag, const Context *context, Pass pass) {
    const json_t *value = look_up(rendering, context, tag->name);
    if (pass != PASS_WRITE || json_is_null(value)) {
        return;
    }
    if (json_is_integer(value)) {
        g_string_append_printf(rendering->out, "%lld", (long long)json_integer_value(value));
    } else if (!json_is_string(value)) {
        g_string_append(rendering->out, "(unknown)");
    } else if (tag->sigil == '&') {
        g_string_append(rendering->out, json_string_value(value));
    } else {
        rendering->escape(rendering->out, json_string_value(value));
    }
}

/* Returns where the text goes on. */
static const char *render_tag(const Rendering *rendering, const Tag *tag, const Context *context, Pass pass) {
    if (tag->sigil == '#' || tag->sigil == '?' || tag->sigil == '^') {
        return render_section(rendering, tag, context, pass);
    }
    if (pass == PASS_SKIP) {
        return tag->end;
    }
    if (tag->sigil == '>') {
        render_included(rendering, tag, context, pass);
    } else {
        render_value(rendering, tag, context, pass);
    }
    return tag->end;
}

static const char *render(const Rendering *rendering, const char *at, const Context *context, Pass pass) {
    while (*at) {
        if (at[0] == '\\' && at[1] == '\n') {
            at += 2;
        } else if (opens_tag(at)) {
            const Tag tag = read_tag(rendering, at);
            if (tag.sigil == '/') {
                return tag.end;
            }
            at = render_tag(rendering, &tag, context, pass);
        } else {
            if (pass == PASS_WRITE) {
                g_string_append_c(rendering->out, *at);
            }
            at++;
        }
    }
    return at;
}

GString *template_render(const char *name, const json_t *values, Escaper escape) {
    GString *out = g_string_new("");
    render_template(name, escape, out, &(const Context){.values = values}, PASS_WRITE);
    return out;
}

GString *template_markdown(const char *name, const json_t *values) {
    GString *markdown = template_render(name, values, escape_markdown);
    g_string_append_c(markdown, '\n');
    while (strstr(markdown->str, " \n") || strstr(markdown->str, "\n\n\n")) {
        g_string_replace(markdown, " \n", "\n", 0);
        g_string_replace(markdown, "\n\n\n", "\n\n", 0);
    }
    if (g_str_has_suffix(markdown->str, "\n\n")) {
        g_string_truncate(markdown, markdown->len - 1);
    }
    return markdown;
}

Text template_say(const char *const *name_and_pairs) {
    g_autoptr(json_t) values = json_object();
    for (const char *const *pair = name_and_pairs + 1; *pair; pair += 2) {
        put_text(values, pair[0], pair[1]);
    }
    g_autoptr(GString) words = template_render(name_and_pairs[0], values, escape_plain);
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

void put_list(json_t *object, const char *name) {
    if (!json_object_get(object, name)) {
        json_object_set_new(object, name, json_array());
    }
}

json_t *put_item(json_t *object, const char *name) {
    put_list(object, name);
    json_t *item = json_object();
    json_array_append_new(json_object_get(object, name), item);
    return item;
}
