#include "bench/measure/recursion.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/process/compile.h"
#include "bench/process/crash.h"
#include "bench/process/tool.h"
#include "bench/store/raw_files.h"

#include <signal.h>
#include <string.h>

/* A recursion seems endless if it is this many calls deep, and DEPTH_FACTOR times as deep as the input is
 * large. A probe goes no deeper than MOST_DEPTH, so on a larger input it can only be called too deep. */
enum { LEAST_DEPTH = 1000000, DEPTH_FACTOR = 4, MOST_DEPTH = 4000000 };
/* Java and Node tell no depth, but their usual frames are smaller than this. */
enum { FRAME_BYTES = 128 };
#define PROBE_TIME_NS (5 * SECOND_NS)
#define PROBE_MEMORY_BYTES (1536 * MIB)

/* The guests write lines of this word, the depth, the bytes of stack, and where the innermost calls are. */
#define REPORT_WORD "pipebench-depth "

typedef struct {
    const Program *program;
    const Language *language;
    const GString *source, *input;
    int64_t wanted_depth;
    /* What it found. */
    int64_t depth, stack_bytes;
    int32_t line;
} Probe;

/* `words` is of Text. Clear `end`, also on an error. */
static bool run_probe(const Probe *probe, GArray *words, ProcessEnd *end, GError **error) {
    Program changed = *probe->program;
    changed.words = words;
    const Limits limits = {.time_ns = PROBE_TIME_NS, .memory_bytes = PROBE_MEMORY_BYTES, .cpu = ANY_CPU};
    Launch launch = program_launch(&changed, probe->input, limits);
    launch.max_output_bytes = TOOL_OUTPUT_LIMIT_BYTES;
    return process_run(&launch, end, error);
}

/* Reads the guest's last report, and returns its places. */
static GStrv read_report(Probe *probe, const GString *errors) {
    const char *report = g_strrstr(errors->str, REPORT_WORD);
    if (!report) {
        return g_new0(char *, 1);
    }
    char *rest = NULL;
    probe->depth = g_ascii_strtoll(report + strlen(REPORT_WORD), &rest, 10);
    probe->stack_bytes = g_ascii_strtoll(rest, &rest, 10);
    g_autofree char *places = g_strndup(rest, strcspn(rest, "\n"));
    return g_strsplit(g_strstrip(places), " ", -1);
}

/* The calls that recur fill a stack trace, and those at its tip appear once. It is 0 if no line of that file
 * is named. */
static int32_t commonest_line(const char *file, const char *trace) {
    g_autofree char *escaped = g_regex_escape_string(file, -1);
    g_autoptr(GRegex) place =
        g_regex_new(text_format("(?<![\\w.-])%s(?::|\", line )(\\d{1,9})", escaped), G_REGEX_RAW, 0, NULL);
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int32_t commonest = 0;
    int32_t most = 0;
    for (g_regex_match(place, trace, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *number = g_match_info_fetch(match, 1);
        const int32_t line = (int32_t)g_ascii_strtoll(number, NULL, 10);
        const int32_t count = GPOINTER_TO_INT(g_hash_table_lookup(counts, GINT_TO_POINTER(line))) + 1;
        g_hash_table_insert(counts, GINT_TO_POINTER(line), GINT_TO_POINTER(count));
        if (count > most) {
            most = count;
            commonest = line;
        }
    }
    return commonest;
}

/* Without optimisation, the compiler turns no recursion into a loop. `compiled` has no folder if it fails. */
static bool build_with_depth_counter(const Probe *probe, Compiled *compiled, GError **error) {
    const Program *program = probe->program;
    g_autoptr(GArray) files = g_array_new(TRUE, TRUE, sizeof(SupportFile));
    PUSH(SupportFile, files, {.path = "depth.c", .contents = embedded("guests/depth.c")});
    for (const SupportFile *file = probe->language->support_files; file && file->path; file++) {
        PUSH(SupportFile, files, *file);
    }
    Language language = *probe->language;
    language.support_files = ITEMS(const SupportFile, files);
    language.build = text_format("%s -O0 -gdwarf-4 -no-pie -finstrument-functions "
                                 "-finstrument-functions-exclude-file-list=/include/,depth.c "
                                 "-DPIPEBENCH_DEPTH=%" G_GINT64_FORMAT " depth.c",
                                 language.build, probe->wanted_depth);
    const Text folder = path_join(program->build_folder, "depth");
    if (!folder_create(folder, error)) {
        return false;
    }
    g_autoptr(GError) failure = NULL;
    const Compilation build = {
        .source = probe->source, .file = program->source, .language = &language, .folder = folder};
    if (compile_source(&build, compiled, &failure)) {
        return true;
    }
    compiled->folder = NULL;
    if (failure->code != ERROR_COMPILATION) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    return true;
}

static bool probe_native(Probe *probe, GError **error) {
    Compiled compiled = {0};
    if (!build_with_depth_counter(probe, &compiled, error)) {
        return false;
    }
    if (!compiled.folder) {
        return true;
    }
    g_autoptr(GArray) words = command_words(probe->language->run, &compiled);
    g_auto(ProcessEnd) end = {0};
    if (!run_probe(probe, words, &end, error)) {
        return false;
    }
    g_auto(GStrv) addresses = read_report(probe, end.errors);
    g_autofree char *lines = g_strjoinv("\n", addresses);
    g_autoptr(GString) input = g_string_new(lines);
    const Tool addr2line = {.words = WORDS("addr2line", "-e", AT(Text, words, 0)), .input = input};
    g_auto(ProcessEnd) places = {0};
    if (!tool_run(&addr2line, &places, error)) {
        return false;
    }
    probe->line = commonest_line(compiled.source, places.output->str);
    return true;
}

static bool probe_python(Probe *probe, GError **error) {
    g_autoptr(GArray) words = g_array_copy(probe->program->words);
    const Text guest[] = {"-c", embedded("guests/depth.py"),
                          text_format("%" G_GINT64_FORMAT, probe->wanted_depth)};
    g_array_insert_vals(words, words->len - 1, guest, G_N_ELEMENTS(guest));
    g_auto(ProcessEnd) end = {0};
    if (!run_probe(probe, words, &end, error)) {
        return false;
    }
    g_auto(GStrv) places = read_report(probe, end.errors);
    g_autofree char *trace = g_strjoinv(" ", places);
    probe->line = commonest_line("source", trace);
    return true;
}

static bool names_overflow(const char *exception) {
    return exception &&
           g_regex_match_simple("^(RecursionError|StackOverflowError|RangeError: Maximum call stack)",
                                exception, G_REGEX_RAW, 0);
}

/* The runtime gets a stack that holds the wanted depth, and says itself whether that overflows. */
static bool probe_by_stack_size(Probe *probe, GError **error) {
    const int64_t stack_kib = probe->wanted_depth * FRAME_BYTES / 1024;
    g_autoptr(GArray) words = g_array_copy(probe->program->words);
    FOR_EACH (Text, word, words) {
        if (g_str_has_prefix(*word, "-Xss")) {
            *word = text_format("-Xss%" G_GINT64_FORMAT "k", stack_kib);
        } else if (g_str_has_prefix(*word, "--stack-size=")) {
            *word = text_format("--stack-size=%" G_GINT64_FORMAT, stack_kib);
        }
    }
    g_auto(ProcessEnd) end = {0};
    if (!run_probe(probe, words, &end, error)) {
        return false;
    }
    /* A thread that the program starts may have a small stack of its own. */
    const bool starts_thread =
        g_regex_match_simple("\\b([Tt]hread|Worker)\\s*[({]", probe->source->str, G_REGEX_RAW, 0);
    if (names_overflow(exception_in(end.errors)) && !starts_thread) {
        probe->depth = probe->wanted_depth;
        probe->stack_bytes = stack_kib * 1024;
        probe->line = commonest_line(probe->program->source, end.errors->str);
    }
    return true;
}

static const struct {
    const char *family;
    bool (*probe)(Probe *probe, GError **error);
} PROBES[] = {
    {"C", probe_native},           {"C++", probe_native},           {"Python", probe_python},
    {"Java", probe_by_stack_size}, {"Kotlin", probe_by_stack_size}, {"JavaScript", probe_by_stack_size}};

/* A recursion may go as deep as the input is long, or count one of its numbers down. A number that is far
 * beyond both N and any stack is taken for data, since a program that counts it down would fail in any case.
 */
static int64_t size_of_input(const Job *job, const GString *text) {
    const int64_t n = job->inputs->n;
    const int64_t largest_count = MAX(n == UNKNOWN_N ? job->problem->max_n : n, MOST_DEPTH / DEPTH_FACTOR);
    int64_t size = MAX(n, (int64_t)text->len);
    for (const char *at = strpbrk(text->str, G_CSET_DIGITS); at; at = strpbrk(at, G_CSET_DIGITS)) {
        char *end = NULL;
        const int64_t number = g_ascii_strtoll(at, &end, 10);
        size = MAX(size, number <= largest_count ? number : 0);
        at = end;
    }
    return size;
}

static bool could_be_recursion(const Outcome *outcome) {
    const bool ran_too_long = outcome->status == STATUS_TIMEOUT && outcome->cause.code != CAUSE_WAITING;
    return ran_too_long || outcome->status == STATUS_MEMORY || outcome->cause.signal == SIGSEGV ||
           names_overflow(outcome->cause.exception);
}

bool diagnose_recursion(const Program *program, const Language *language, const Job *job, Outcome *outcome,
                        GError **error) {
    if (!language || !could_be_recursion(outcome)) {
        return true;
    }
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    const int64_t size = size_of_input(job, input);
    const bool can_be_endless = size <= MOST_DEPTH / DEPTH_FACTOR;
    if (!can_be_endless && outcome->status == STATUS_TIMEOUT) {
        return true;
    }
    g_autoptr(GString) source =
        file_read(path_join(program->build_folder, program->source), RUN_FILE_MAX_BYTES, error);
    if (!source) {
        return false;
    }
    Probe probe = {.program = program,
                   .source = source,
                   .language = language,
                   .input = input,
                   .wanted_depth = can_be_endless ? MAX(DEPTH_FACTOR * size, LEAST_DEPTH) : MOST_DEPTH};
    for (size_t i = 0; i < G_N_ELEMENTS(PROBES); i++) {
        if (text_equal(PROBES[i].family, language->family) && !PROBES[i].probe(&probe, error)) {
            return false;
        }
    }
    Cause *cause = &outcome->cause;
    const bool fills_memory =
        outcome->status != STATUS_TIMEOUT &&
        (probe.depth >= MOST_DEPTH || probe.stack_bytes >= job->limits.memory_bytes / 2);
    cause->endless = can_be_endless && probe.depth >= probe.wanted_depth;
    cause->too_deep = !cause->endless && (fills_memory || names_overflow(cause->exception));
    if (probe.line == 0 && outcome->errors) {
        probe.line = commonest_line(program->file_name, outcome->errors);
    }
    if ((cause->endless || cause->too_deep) && probe.line > 0) {
        cause->file = program->file_name;
        cause->line = probe.line;
    }
    return true;
}
