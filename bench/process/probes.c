#include "bench/process/probes.h"

#include <string.h>

/* A counter is a number and the address of its row's format. */
enum { COUNTER_BYTES = 16 };
/* A #line directive can name any number. */
enum { LARGEST_PROBED_LINE = 1 << 20 };

/* A line may begin between a comparison and its jump, so this keeps the flags. It saves its register below
 * the 128 bytes that a function may use beyond the top of its stack. */
#define LINE_PROBE                                                                                           \
    "\tmovq %%rax, -136(%%rsp)\n"                                                                            \
    "\tmovq .Lcounters+%u(%%rip), %%rax\n"                                                                   \
    "\tleaq 1(%%rax), %%rax\n"                                                                               \
    "\tmovq %%rax, .Lcounters+%u(%%rip)\n"                                                                   \
    "\tmovq -136(%%rsp), %%rax\n"

/* The counters are the function's calls, its depth, and its calls at a depth above zero. */
#define ENTRY_PROBE                                                                                          \
    "\tincq .Lcounters+%u(%%rip)\n"                                                                          \
    "\tcmpq $1, .Lcounters+%u(%%rip)\n"                                                                      \
    "\tsbbq $-1, .Lcounters+%u(%%rip)\n"                                                                     \
    "\tincq .Lcounters+%u(%%rip)\n"
#define EXIT_PROBE "\tdecq .Lcounters+%u(%%rip)\n"

/* This runs after the program's own exit handlers, and prints each counter with its format. */
static const char PRINTER[] = "\t.section .fini_array,\"aw\"\n"
                              "\t.p2align 3\n"
                              "\t.quad .Lprint_counters\n"
                              "\t.text\n"
                              ".Lprint_counters:\n"
                              "\tpushq %rbx\n"
                              "\tleaq .Lcounters(%rip), %rbx\n"
                              ".Lprint_counter:\n"
                              "\tmovl $2, %edi\n"
                              "\tmovq 8(%rbx), %rsi\n"
                              "\tmovq (%rbx), %rdx\n"
                              "\txorl %eax, %eax\n"
                              "\tcall dprintf@PLT\n"
                              "\taddq $16, %rbx\n"
                              "\tcmpq $0, 8(%rbx)\n"
                              "\tjne .Lprint_counter\n"
                              "\tpopq %rbx\n"
                              "\tret\n";

typedef struct {
    int32_t line, column;
} Place;

typedef struct {
    GString *out;
    GArray *formats;     /* Of Text: one for each counter. */
    GHashTable *offsets; /* From a counter's key to where it lies. */
    Text quoted_source;
    GArray *own_files; /* Of int64_t: the numbers that the assembly has for the source. */
    bool only_statements;

    const char *symbol; /* The last label that is not a local one. */
    Place place;        /* Of the code that follows. Its line is 0 outside the source. */
    bool is_statement;  /* A statement begins at that place. */
    /* It tells the current function from all others but the copies of its template. It is empty in a function
     * of another file, and null between functions. */
    Text function_key;
    GArray *probes_by_line; /* Of int32_t: how many the current function has. */
    int32_t
        counted_line; /* This line has a probe since the last label, so another would not run more often. */
} Prober;

bool starts_threads(const char *assembly) {
    /* These are the names in C, in C++ and, once they are mangled, in Rust. */
    return g_regex_match_simple("pthread_create|thrd_create|_M_start_thread|3std6thread\\S*spawn", assembly,
                                G_REGEX_RAW, 0);
}

bool remove_optimising_pragmas(GString *source) {
    g_autoptr(GRegex) pragma = g_regex_new("^[ \\t]*#[ \\t]*pragma[ \\t]+GCC[ \\t]+optimize[^\\r\\n]*",
                                           G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(pragma, source->str, (gssize)source->len, 0, "", 0, NULL);
    g_string_assign(source, rest);
    return !g_regex_match_simple("(__attribute|_Pragma|gnu::)[^;{]*optimize", rest, G_REGEX_RAW, 0);
}

static guint counter_offset(Prober *prober, const char *role, Text format) {
    char *key = g_strdup_printf("%s %s", prober->function_key, role);
    void *offset = g_hash_table_lookup(prober->offsets, key);
    if (!offset) {
        offset = GUINT_TO_POINTER(prober->formats->len * COUNTER_BYTES);
        PUSH(Text, prober->formats, format);
    }
    g_hash_table_insert(prober->offsets, key, offset);
    return GPOINTER_TO_UINT(offset);
}

/* The function's own name in a symbol: "fib" in _Z3fibi, and in Rust's _ZN4main3fib17h42af1a01a5cac11cE. It
 * is empty for a lambda, and for a name that is not plain. */
static Text name_in_symbol(const char *symbol) {
    g_autoptr(GRegex) plain = g_regex_new("^[A-Za-z_]\\w*$", G_REGEX_RAW, 0, NULL);
    Text name = g_str_has_prefix(symbol, "_Z") || g_str_has_prefix(symbol, "_R") ? "" : text_of(symbol);
    const bool is_nested = g_str_has_prefix(symbol, "_ZN");
    const char *at = g_str_has_prefix(symbol, "_Z") ? symbol + 2 + strspn(symbol + 2, "NKL") : "";
    while (g_ascii_isdigit(*at) && (is_nested || !*name)) {
        char *start = NULL;
        const size_t length = g_ascii_strtoull(at, &start, 10);
        g_autofree char *part = g_strndup(start, MIN(length, strlen(start)));
        at = start + strlen(part);
        name = g_regex_match_simple("^h[0-9a-f]{16}$", part, G_REGEX_RAW, 0) ? name : text_of(part);
    }
    /* Anything else is an operator, a constructor, or a member of a template, which the last part does not
     * name. */
    const bool is_whole = !is_nested || *at == 'E';
    return is_whole && g_regex_match(plain, name, 0, NULL) ? name : "";
}

static guint depth_offset(Prober *prober) {
    return counter_offset(prober, "depth", "");
}

static void probe_entry(Prober *prober, Text name) {
    const Text rest = text_format("%d %%ld %s", prober->place.line, name);
    const guint calls = counter_offset(prober, "calls", text_format("function %s\\n", rest));
    const guint nested = counter_offset(prober, "nested", text_format("recursive %s\\n", rest));
    const guint depth = depth_offset(prober);
    g_string_append_printf(prober->out, ENTRY_PROBE, calls, depth, nested, depth);
}

static void probe_place(Prober *prober) {
    const int32_t line = prober->place.line;
    if (!prober->function_key || line == 0 || line == prober->counted_line ||
        (prober->only_statements && !prober->is_statement)) {
        return;
    }
    g_array_set_size(prober->probes_by_line, MAX(prober->probes_by_line->len, (guint)line + 1));
    g_autofree char *role = g_strdup_printf("%d.%d", line, AT(int32_t, prober->probes_by_line, line)++);
    const guint offset = counter_offset(prober, role, text_format("line %d %%ld\\n", line));
    g_string_append_printf(prober->out, LINE_PROBE, offset, offset);
    prober->counted_line = line;
}

/* The copies of a template have one place and one name. So do Rust's closures on one line, which have no
 * column, and the two forms of a virtual destructor, so those go by their symbols. */
static void begin_function(Prober *prober) {
    const Place place = prober->place;
    prober->function_key = "";
    g_array_set_size(prober->probes_by_line, 0);
    if (place.line == 0) {
        return;
    }
    g_autofree char *symbol = g_strndup(prober->symbol, strcspn(prober->symbol, ":"));
    const Text name = name_in_symbol(symbol);
    const bool is_ambiguous = (!*name && place.column == 0) || g_str_has_suffix(symbol, "D0Ev");
    prober->function_key = text_format("%d:%d %s", place.line, place.column, is_ambiguous ? symbol : name);
    probe_entry(prober, name);
    probe_place(prober);
}

/* As in ".loc 1 12 5 is_stmt 0", which has the file, the line and the column. The flag holds until it is
 * given again. */
static void read_place(Prober *prober, const char *numbers) {
    char *rest = NULL;
    const int64_t file = g_ascii_strtoll(numbers, &rest, 10);
    const int64_t line = g_ascii_strtoll(rest, &rest, 10);
    const int64_t column = g_ascii_strtoll(rest, &rest, 10);
    if (strstr(rest, "is_stmt")) {
        prober->is_statement = strstr(rest, "is_stmt 1") != NULL;
    }
    prober->place = (Place){0};
    FOR_EACH (const int64_t, own_file, prober->own_files) {
        if (*own_file == file && line > 0 && line <= LARGEST_PROBED_LINE) {
            prober->place = (Place){.line = (int32_t)line, .column = (int32_t)column};
        }
    }
}

static void read_label(Prober *prober, const char *label) {
    prober->counted_line = 0;
    if (*label != '.') {
        prober->symbol = label;
        prober->place = (Place){0};
    }
}

/* A function's probes must come after its .cfi_startproc, from which its handlers of exceptions are measured.
 */
static void copy_with_probes(Prober *prober, const char *line) {
    const char *word = line + strspn(line, " \t");
    const bool is_indented = word > line;
    if (is_indented && g_str_has_prefix(word, "ret") && prober->function_key && *prober->function_key) {
        g_string_append_printf(prober->out, EXIT_PROBE, depth_offset(prober));
    }
    g_string_append_c(g_string_append(prober->out, line), '\n');
    if (!is_indented && g_str_has_suffix(line, ":")) {
        read_label(prober, line);
    } else if (g_str_has_prefix(word, ".loc") && g_ascii_isspace(word[strlen(".loc")])) {
        read_place(prober, word + strlen(".loc"));
        probe_place(prober);
    } else if (g_str_has_prefix(word, ".file") && strstr(word, prober->quoted_source)) {
        PUSH(int64_t, prober->own_files, g_ascii_strtoll(word + strlen(".file"), NULL, 10));
    } else if (g_str_has_prefix(word, ".cfi_startproc")) {
        begin_function(prober);
    } else if (g_str_has_prefix(word, ".cfi_endproc")) {
        prober->function_key = NULL;
    }
}

static void append_counters(GString *out, const GArray *formats) {
    g_string_append(out, PRINTER);
    g_string_append(out, "\t.data\n\t.p2align 4\n.Lcounters:\n");
    for (guint i = 0; i < formats->len; i++) {
        g_string_append_printf(out, "\t.quad 0, .Lformat%u\n", i);
    }
    g_string_append(out, "\t.quad 0, 0\n");
    for (guint i = 0; i < formats->len; i++) {
        g_string_append_printf(out, ".Lformat%u:\n\t.asciz \"%s\"\n", i, AT(Text, formats, i));
    }
}

GString *assembly_with_probes(const char *assembly, const char *source_name, bool only_statements) {
    g_autoptr(GArray) formats = PUSH(Text, ARRAY_OF(Text), "\\n" PROBES_HEADING "\\n");
    g_autoptr(GHashTable) offsets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) own_files = ARRAY_OF(int64_t);
    g_autoptr(GArray) probes_by_line = ARRAY_OF(int32_t);
    Prober prober = {.out = g_string_new(""),
                     .formats = formats,
                     .offsets = offsets,
                     .quoted_source = text_format("\"%s\"", source_name),
                     .own_files = own_files,
                     .only_statements = only_statements,
                     .symbol = "",
                     .is_statement = true,
                     .probes_by_line = probes_by_line};
    g_autofree char *lines = g_strdup(assembly);
    char *rest = NULL;
    for (const char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        copy_with_probes(&prober, line);
    }
    append_counters(prober.out, formats);
    return prober.out;
}
