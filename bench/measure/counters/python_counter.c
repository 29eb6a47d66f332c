/* Counts a Python program. Callgrind counts the interpreter's instructions, which include those of built-in
 * operations but have no Python lines. So each input is run once more, with a trace function that counts
 * lines. */
#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/counter.h"
#include "bench/measure/counters/line_samples.h"
#include "bench/measure/counters/protocol.h"
#include "bench/measure/counters/steps.h"
#include "bench/process/environment.h"
#include "bench/process/tool.h"

#include <unistd.h>

static const char LAUNCHER[] = EXCHANGE_FOLDER "/launch.py";
static const char COMPILED_LAUNCHER[] = EXCHANGE_FOLDER "/launch.pyc";
#define LIBRARY_FOLDER EXCHANGE_FOLDER "/lib"
/* The launcher adds the site-packages if the program needs them. */
#define LAUNCH(launcher, mode, program)                                                                      \
    WORDS(interpreter(), "-S", "-B", "-W", "ignore", launcher, mode,                                         \
          path_join(BUILD_FOLDER, (program)->source))
/* The threads that numpy starts would not survive the server's fork. */
#define VARIABLES                                                                                            \
    "PYTHONHASHSEED=0", "PYTHONSAFEPATH=1", "PYTHONUTF8=1", "PYTHONNOUSERSITE=1", "OPENBLAS_NUM_THREADS=1",  \
        "OMP_NUM_THREADS=1", (INTERPRETER_VARIABLE "=1")

/* The columns that launch.py traces. */
enum { COLUMN_LINE, COLUMN_BYTECODES, COLUMN_EXECUTIONS, COLUMN_VISITS, COLUMN_COUNT };

/* Lines are sampled on the largest input that takes no more instructions, since tracing is slow under
 * Valgrind. */
#define MOST_SAMPLED_INSTRUCTIONS 10000000
/* They are sampled again on an input with at most this share of that work, which shows what has grown. */
#define SMALLER_SHARE (1.0 / 8)

static Text interpreter(void) {
    const Toolchain *cpython = toolchain_of(language_named("CPython"), NULL);
    return cpython ? cpython->located : NULL;
}

Server *python_server_new(const Program *program, const char *mode, ServerCommand command,
                          const char *library, GError **error) {
    const char *const *launch = LAUNCH(LAUNCHER, mode, program);
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), launch, g_strv_length((char **)launch));
    g_auto(GStrv) environment = environment_with(command.environment, WORDS(VARIABLES));
    g_autoptr(GArray) readable = g_array_copy(program->readable);
    add_installation(readable, interpreter());
    command.words = words;
    command.environment = (const char *const *)environment;
    command.readable = readable;
    Server *server = fork_server_new(program, command, library, error);
    if (server && !write_guest("launch.py", server_path(server, LAUNCHER), error)) {
        g_clear_pointer(&server, server_free);
    }
    return server;
}

/* CPython takes ten times as long to start as to trace a small input, so the tracer is a server too. */
static bool open_tracer(ProgramCounter *counter, GError **error) {
    g_autoptr(GArray) environment = callgrind_environment();
    const ServerCommand tracer = {.environment = ITEMS(const Text, environment),
                                  .memory_bytes = 2 * counter->memory_limit_bytes};
    counter->tracer = python_server_new(counter->program, "trace", tracer, NULL, error);
    return counter->tracer &&
           write_guest("steps.py", server_path(counter->tracer, EXCHANGE_FOLDER "/steps.py"), error);
}

/* For each instruction of each dump, Callgrind looks up a line of CPython's own source, which nobody asks
 * for. A Python from pyenv has those lines in its library, so the server gets a copy without them. If that
 * cannot be made, the loader goes on to the original. */
static bool copy_library_without_lines(const Server *server, GError **error) {
    const Text folder = path_join(path_folder(path_folder(path_resolved(interpreter()))), "lib");
    const Text name = text_format("lib%s.so.1.0", path_name(path_resolved(interpreter())));
    if (!file_exists(path_join(folder, name))) {
        return true;
    }
    const Text copy = server_path(server, path_join(LIBRARY_FOLDER, name));
    const Tool objcopy = {.words = WORDS("objcopy", "--strip-debug", path_join(folder, name), copy)};
    g_auto(ProcessEnd) end = {0};
    if (!folder_create(path_folder(copy), error) || !tool_run(&objcopy, &end, error)) {
        return false;
    }
    if (end.status != STATUS_OK) {
        unlink(copy);
    }
    return true;
}

/* Under Callgrind, compiling the launcher would be a third of the start-up. */
static bool write_compiled_launcher(const Server *server, GError **error) {
    const Tool compiler = {.words = WORDS(interpreter(), "-I", "-S", "-c",
                                          "import py_compile, sys; py_compile.compile(*sys.argv[1:])",
                                          server_path(server, LAUNCHER),
                                          server_path(server, COMPILED_LAUNCHER), LAUNCHER)};
    g_auto(ProcessEnd) end = {0};
    return write_guest("launch.py", server_path(server, LAUNCHER), error) && tool_run(&compiler, &end, error);
}

static bool open_counter(ProgramCounter *counter, GError **error) {
    if (!interpreter()) {
        counter->missing = (Cause){.code = CAUSE_NO_CPYTHON};
        return true;
    }
    const char *libraries = g_environ_getenv((char **)clean_environment(), "LD_LIBRARY_PATH");
    const Text search_path = text_format("LD_LIBRARY_PATH=" LIBRARY_FOLDER "%s%s", libraries ? ":" : "",
                                         libraries ? libraries : "");
    if (!callgrind_server_open(counter, LAUNCH(COMPILED_LAUNCHER, "serve", counter->program),
                               WORDS(VARIABLES, search_path), error)) {
        return false;
    }
    return !counter->server ||
           (write_compiled_launcher(counter->server, error) &&
            copy_library_without_lines(counter->server, error) && open_tracer(counter, error));
}

/* Gives the numbers of the trace, or null on an error. A program that upsets the trace just has no lines.
 * `run` is an empty tally, which gets the outcome and the steps. */
static GArray *trace_lines(const ProgramCounter *counter, const Tally *counted, Tally *run, GError **error) {
    run->input = g_bytes_ref(counted->input);
    if (server_pid(counter->tracer) < 0 && !server_start(counter->tracer, run, error)) {
        return NULL;
    }
    if (run->status == STATUS_OK && !server_run(counter->tracer, (RunWatcher){0}, run, error)) {
        return NULL;
    }
    tally_take_steps(run, counter->tracer);
    return read_tally_file(counter->tracer, COLUMN_COUNT);
}

static bool count(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error) {
    if (!callgrind_server_count(counter, limit, tally, error)) {
        return false;
    }
    if (tally->status != STATUS_OK) {
        return true;
    }
    g_auto(Tally) traced = tally_new(&(const Input){0});
    g_autoptr(GArray) numbers = trace_lines(counter, tally, &traced, error);
    if (numbers && traced.status == STATUS_OK && g_string_equal(traced.output, tally->output)) {
        g_array_append_vals(tally->steps, traced.steps->data, traced.steps->len);
        g_array_append_vals(tally->system_calls, traced.system_calls->data, traced.system_calls->len);
    }
    for (guint first = 0; numbers && first < numbers->len; first += COLUMN_COUNT) {
        const int64_t *row = &AT(int64_t, numbers, first);
        PUSH(Site, tally->traced_lines,
             {.location.address = (uint64_t)row[COLUMN_LINE],
              .kind = GROUP_OWN,
              .line = (int32_t)row[COLUMN_LINE],
              .width = row[COLUMN_BYTECODES],
              .executions = row[COLUMN_EXECUTIONS]});
    }
    return numbers != NULL;
}

static double work_of(const Tally *tally) {
    return (double)(tally->instructions - tally->start_up_instructions) / tally->inputs;
}

/* The place of the largest size that takes at most so much more than the smallest. */
static guint size_within(const GArray *tallies, double added_work) {
    guint found = 0;
    for (guint size = 1; size < tallies->len; size++) {
        if (work_of(&AT(Tally, tallies, size)) - work_of(&AT(Tally, tallies, 0)) <= added_work) {
            found = size;
        }
    }
    return found;
}

static bool take_samples(ProgramCounter *counter, const GArray *tallies, const SampledSize *sampled,
                         GError **error) {
    const Tally *counted = &AT(Tally, tallies, sampled->size);
    g_auto(Tally) traced = tally_new(&(const Input){0});
    g_autoptr(GArray) numbers = trace_lines(counter, counted, &traced, error);
    if (!numbers) {
        return false;
    }
    for (guint first = 0; first < numbers->len; first += COLUMN_COUNT) {
        const int64_t *row = &AT(int64_t, numbers, first);
        choose_samples((int32_t)row[COLUMN_LINE], row[COLUMN_VISITS], sampled->samples);
    }
    g_autoptr(GString) list = g_string_new("");
    FOR_EACH (const LineSample, sample, sampled->samples) {
        g_string_append_printf(list, "%d %" G_GINT64_FORMAT "\n", sample->line, sample->visit);
        PUSH(Tally, sampled->dumps, tally_new(&(const Input){0}));
    }
    g_auto(Tally) rest = tally_new(&(const Input){0});
    rest.input = g_bytes_ref(counted->input);
    const bool ran = server_write(counter->server, SAMPLES_LIST_FILE, list->str, list->len, error) &&
                     callgrind_server_sample(counter, &rest, sampled->dumps, error);
    unlink(server_path(counter->server, SAMPLES_LIST_FILE));
    return ran;
}

/* The profile takes its traced lines from the tallies. */
static void copy_kinds(const GArray *lines, const GArray *tallies) {
    FOR_EACH (const Tally, tally, tallies) {
        FOR_EACH (Site, site, tally->traced_lines) {
            site->kind = series_at(lines, site->location)->group.kind;
        }
    }
}

/* Sampling takes a second or two, so it is kept for the programs whose traced lines do not explain their
 * growth. */
static bool charge(ProgramCounter *counter, const GArray *tallies, GArray *all_series, GError **error) {
    g_autoptr(GArray) lines = series_of_traced_lines(tallies);
    if (!has_hidden_growth(all_series, lines, tallies->len)) {
        charge_to_busiest_line(all_series, lines, tallies->len);
        return true;
    }
    g_autoptr(GArray) larger_samples = ARRAY_OF(LineSample);
    g_autoptr(GArray) larger_dumps = tallies_new();
    g_autoptr(GArray) smaller_samples = ARRAY_OF(LineSample);
    g_autoptr(GArray) smaller_dumps = tallies_new();
    const SampledSize larger = {.size = size_within(tallies, MOST_SAMPLED_INSTRUCTIONS),
                                .samples = larger_samples,
                                .dumps = larger_dumps};
    const double added_work = work_of(&AT(Tally, tallies, larger.size)) - work_of(&AT(Tally, tallies, 0));
    const SampledSize smaller = {.size = size_within(tallies, SMALLER_SHARE * added_work),
                                 .samples = smaller_samples,
                                 .dumps = smaller_dumps};
    if (!take_samples(counter, tallies, &smaller, error) || !take_samples(counter, tallies, &larger, error)) {
        return false;
    }
    charge_by_samples(all_series, lines, tallies->len, &smaller, &larger);
    copy_kinds(lines, tallies);
    return true;
}

const CounterOperations PYTHON_COUNTER = {
    .unit = UNIT_INSTRUCTIONS, .open = open_counter, .count = count, .charge = charge};
