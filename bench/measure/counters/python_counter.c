/* Counts a Python program. Callgrind counts the interpreter's instructions, which include those of built-in
 * operations but have no Python lines. So each input is run once more, with a trace function that counts
 * lines. */
#include "bench/base/files.h"
#include "bench/measure/counters/counter.h"
#include "bench/measure/counters/protocol.h"
#include "bench/process/tool.h"

#include <unistd.h>

static const char LAUNCHER[] = EXCHANGE_FOLDER "/launch.py";
/* It runs without site-packages, whose start-up differs between machines and can outweigh all else. */
#define LAUNCH(mode, counter)                                                                                \
    WORDS(interpreter(), "-S", "-B", "-W", "ignore", LAUNCHER, mode,                                         \
          path_join(BUILD_FOLDER, (counter)->program->source))
#define VARIABLES "PYTHONHASHSEED=0", "PYTHONSAFEPATH=1", "PYTHONUTF8=1"

/* The columns that launch.py traces. A line is visited when it begins, and again after each call of its own.
 */
enum { COLUMN_LINE, COLUMN_BYTECODES, COLUMN_EXECUTIONS, COLUMN_VISITS, COLUMN_COUNT };

/* Lines are sampled on the largest input that takes no more instructions, since tracing is slow under
 * Valgrind. */
#define MOST_SAMPLED_INSTRUCTIONS 10000000
/* Built-in operations hide growth if instructions with this share of the total outgrow every line by this
 * factor. */
#define HIDDEN_SHARE 0.005
#define HIDDEN_GROWTH 1.05

static Text interpreter(void) {
    const Toolchain *cpython = toolchain_of(language_named("CPython"), NULL);
    return cpython ? cpython->located : NULL;
}

static bool open_counter(ProgramCounter *counter, GError **error) {
    if (!interpreter()) {
        counter->missing = (Cause){.code = CAUSE_NO_CPYTHON};
        return true;
    }
    if (!callgrind_server_open(counter, LAUNCH("serve", counter),
                               WORDS(VARIABLES, (INTERPRETER_VARIABLE "=1")), error)) {
        return false;
    }
    return !counter->server || write_guest("launch.py", server_path(counter->server, LAUNCHER), error);
}

/* Gives the numbers of the trace, or null on an error. A program that upsets the trace just has no lines. */
static GArray *trace_lines(const ProgramCounter *counter, const Tally *tally, GError **error) {
    size_t length = 0;
    const char *bytes = g_bytes_get_data(tally->input, &length);
    g_autoptr(GString) input = g_string_new_len(bytes, (gssize)length);
    const char *const *command = LAUNCH("trace", counter);
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), command, g_strv_length((char **)command));
    Launch launch = server_empty_folder(counter->server);
    launch.words = words;
    launch.input = input;
    launch.environment = WORDS(VARIABLES);
    launch.limits =
        (Limits){.time_ns = MINUTE_NS, .memory_bytes = 2 * counter->memory_limit_bytes, .cpu = ANY_CPU};
    launch.max_output_bytes = TOOL_OUTPUT_LIMIT_BYTES;
    g_auto(ProcessEnd) end = {0};
    return process_run(&launch, &end, error) ? read_tally_file(counter->server, COLUMN_COUNT) : NULL;
}

static bool count(ProgramCounter *counter, int64_t limit, Tally *tally, GError **error) {
    if (!callgrind_server_count(counter, limit, tally, error)) {
        return false;
    }
    if (tally->status != STATUS_OK) {
        return true;
    }
    g_autoptr(GArray) numbers = trace_lines(counter, tally, error);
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

/* The factor by which the executions grew over the last few sizes. */
static double late_growth(const Group *group, guint size_count) {
    const guint earlier = size_count > 4 ? size_count - 4 : 0;
    return group->executions[size_count - 1] / fmax(group->executions[earlier], 1);
}

static bool has_hidden_growth(const GArray *all_series, const GArray *lines, guint size_count) {
    double fastest_line = 0;
    FOR_EACH (const SiteSeries, line, lines) {
        fastest_line = fmax(fastest_line, late_growth(&line->group, size_count));
    }
    double total = 0;
    double hidden = 0;
    FOR_EACH (const SiteSeries, series, all_series) {
        const double instructions = group_instructions(&series->group, size_count - 1);
        total += instructions;
        if (late_growth(&series->group, size_count) > HIDDEN_GROWTH * fastest_line) {
            hidden += instructions;
        }
    }
    return hidden >= HIDDEN_SHARE * total;
}

static int32_t busiest_line(const GArray *lines, guint size_count) {
    int32_t busiest = NO_LINE;
    double most = 0;
    FOR_EACH (const SiteSeries, line, lines) {
        if (group_instructions(&line->group, size_count - 1) > most) {
            most = group_instructions(&line->group, size_count - 1);
            busiest = line->group.line;
        }
    }
    return busiest;
}

/* One visit of a line, which stands for `weight` of them. */
typedef struct {
    int32_t line;
    int64_t visit, weight;
} LineSample;

/* The middle visit stands for all but the last. That one is apart, since a sort with a key does its work
 * then. */
static GArray *choose_samples(const GArray *numbers) {
    GArray *samples = ARRAY_OF(LineSample);
    for (guint first = 0; first < numbers->len; first += COLUMN_COUNT) {
        const int32_t line = (int32_t)AT(int64_t, numbers, first + COLUMN_LINE);
        const int64_t visits = AT(int64_t, numbers, first + COLUMN_VISITS);
        if (visits > 1) {
            PUSH(LineSample, samples, {.line = line, .visit = visits / 2, .weight = visits - 1});
        }
        PUSH(LineSample, samples, {.line = line, .visit = visits, .weight = 1});
    }
    return samples;
}

/* Fills `dumps` with a Tally for each sample. */
static bool take_samples(ProgramCounter *counter, const Tally *counted, const GArray *samples, GArray *dumps,
                         GError **error) {
    g_autoptr(GString) list = g_string_new("");
    FOR_EACH (const LineSample, sample, samples) {
        g_string_append_printf(list, "%d %" G_GINT64_FORMAT "\n", sample->line, sample->visit);
        PUSH(Tally, dumps, tally_new(&(const Input){0}));
    }
    g_auto(Tally) rest = tally_new(&(const Input){0});
    rest.input = g_bytes_ref(counted->input);
    const bool ran = server_write(counter->server, SAMPLES_LIST_FILE, list->str, list->len, error) &&
                     callgrind_server_sample(counter, &rest, dumps, error);
    unlink(server_path(counter->server, SAMPLES_LIST_FILE));
    return ran;
}

/* Each instruction goes to the line whose samples say that it runs the instruction most often. */
static bool charge_by_samples(ProgramCounter *counter, const GArray *tallies, GArray *all_series,
                              GError **error) {
    const Tally *counted = ITEMS(const Tally, tallies);
    FOR_EACH (const Tally, tally, tallies) {
        if ((tally->instructions - tally->start_up_instructions) / tally->inputs <=
            MOST_SAMPLED_INSTRUCTIONS) {
            counted = tally;
        }
    }
    g_autoptr(GArray) numbers = trace_lines(counter, counted, error);
    if (!numbers) {
        return false;
    }
    g_autoptr(GArray) samples = choose_samples(numbers);
    g_autoptr(GArray) dumps = tallies_new();
    if (!take_samples(counter, counted, samples, dumps, error)) {
        return false;
    }
    g_autofree int64_t *most_executions = g_new0(int64_t, all_series->len);
    for (guint i = 0; i < samples->len; i++) {
        const LineSample *sample = &AT(LineSample, samples, i);
        FOR_EACH (const Site, site, AT(Tally, dumps, i).sites) {
            SiteSeries *series = series_at(all_series, site->location);
            int64_t *most = series ? &most_executions[series - ITEMS(SiteSeries, all_series)] : NULL;
            if (most && site->executions * sample->weight > *most) {
                *most = site->executions * sample->weight;
                series->group.line = sample->line;
            }
        }
    }
    return true;
}

/* Sampling takes a second or two, so it is kept for the programs whose traced lines do not explain their
 * growth. */
static bool charge(ProgramCounter *counter, const GArray *tallies, GArray *all_series, GError **error) {
    g_autoptr(GArray) lines = series_of_traced_lines(tallies);
    const int32_t busiest = busiest_line(lines, tallies->len);
    FOR_EACH (SiteSeries, series, all_series) {
        series->group.line = busiest;
    }
    return !has_hidden_growth(all_series, lines, tallies->len) ||
           charge_by_samples(counter, tallies, all_series, error);
}

const CounterOperations PYTHON_COUNTER = {
    .unit = UNIT_INSTRUCTIONS, .open = open_counter, .count = count, .charge = charge};
