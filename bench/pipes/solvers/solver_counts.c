#include "bench/pipes/solvers/solver_counts.h"

#include "bench/base/embedded.h"
#include "bench/base/files.h"
#include "bench/measure/counters/callgrind.h"
#include "bench/measure/counters/dump.h"
#include "bench/measure/counters/source_lines.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/solvers/counted_solves.h"
#include "bench/pipes/solvers/solver_code.h"
#include "bench/process/linux.h"

/* From 32 on these are multiples of it, so that a solver that works in blocks has no remainders. */
static const int32_t TABLE_SIZES[] = {8, 16, 32, 64, 96, 128, 160, 256, 0};
static const int32_t RANDOM_TABLE_SIZES[] = {8, 16, 32, 64, 128, 256, 0};
static const int32_t SEARCH_SIZES[] = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 0};
/* A table solver is counted at this size too if that takes no more than MOST_EXTRA_INSTRUCTIONS. */
static const int32_t EXTRA_TABLE_SIZES[] = {512, 0};
#define MOST_EXTRA_INSTRUCTIONS 4e7

enum { MOST_NODES = 200000 };
/* A table solver gets the mean of as many random boards as have this many cells together, up to the most. */
enum { RANDOM_CELLS = 8192, MOST_RANDOM_BOARDS = 4 };

/* Valgrind gets this many times the study's time limit, and a minute to start. */
enum { SLOWDOWN = 100 };

typedef struct {
    const Harness *harness;
    const Runner *runner;
    Text family;
    bool is_random;
    Text executable;
    GArray *tallies;
    Tally failed; /* Its status is ok until a size fails. */
} SolverCount;

static bool add_boards(const SolverCount *count, int32_t n, GArray *inputs, GError **error) {
    const bool is_search = count->runner->work == WORK_NODES;
    const int32_t wanted =
        count->is_random && !is_search ? CLAMP(RANDOM_CELLS / n / n, 1, MOST_RANDOM_BOARDS) : 1;
    for (int32_t round = 1; round <= wanted; round++) {
        g_auto(InputList) list = {0};
        if (!harness_inputs(count->harness, count->family, n, round, false, &list, error)) {
            return false;
        }
        FOR_EACH (const Input, input, list.inputs) {
            if (!is_search || input->nodes <= MOST_NODES) {
                PUSH(Input, inputs, input_copy(input));
            }
        }
    }
    return true;
}

static GString *pack_boards(const GArray *inputs) {
    GString *packed = g_string_new("");
    FOR_EACH (const Input, input, inputs) {
        const Board *board = board_of(input);
        const CountedBoard head = {.n = (uint64_t)board->n, .wrapped_paths = tree_of(input)->wrapped_paths};
        g_string_append_len(packed, (const char *)&head, sizeof head);
        g_string_append_len(packed, (const char *)board->walls, (gssize)board_cells(board));
    }
    return packed;
}

static bool run_callgrind(const SolverCount *count, const GArray *inputs, const char *folder, ProcessEnd *end,
                          GError **error) {
    const Run *run = count->harness->run;
    const int64_t memory_bytes = run->settings.memory_limit_bytes;
    g_autoptr(GArray) words = callgrind_command(true);
    const Text own_words[] = {"--instr-atstart=no",
                              "--combine-dumps=yes",
                              "--callgrind-out-file=dumps",
                              count->executable,
                              COUNTED_COMMAND,
                              count->runner->name,
                              text_format("%" G_GINT64_FORMAT, memory_bytes)};
    g_array_append_vals(words, own_words, G_N_ELEMENTS(own_words));

    /* Without this, the first solve would pay for finding memset. */
    g_autoptr(GArray) environment = PUSH(Text, callgrind_environment(), "LD_BIND_NOW=1");
    for (const char *const *kept = WORDS("PIPEBENCH_SIMD", "LD_LIBRARY_PATH"); *kept; kept++) {
        if (g_getenv(*kept)) {
            PUSH(Text, environment, text_format("%s=%s", *kept, g_getenv(*kept)));
        }
    }
    g_autoptr(GString) boards = pack_boards(inputs);
    const Launch launch = {
        .words = words,
        .directory = folder,
        .input = boards,
        .environment = ITEMS(const Text, environment),
        .limits = {.time_ns = MINUTE_NS + SLOWDOWN * AT(Study, run->studies, 0).time_limit_ns,
                   .memory_bytes = memory_bytes + VALGRIND_MEMORY_BYTES,
                   .cpu = ANY_CPU}};
    return process_run(&launch, end, error);
}

static void explain_failure(const ProcessEnd *end, Tally *failed) {
    if (g_str_equal(end->output->str, STATUS_NAMES[STATUS_MEMORY])) {
        tally_fail(failed, STATUS_MEMORY, (Cause){.code = CAUSE_LIMIT});
    } else if (g_str_equal(end->output->str, STATUS_NAMES[STATUS_WRONG])) {
        tally_fail(failed, STATUS_WRONG, (Cause){.code = CAUSE_RETURNED});
    } else {
        tally_fail(failed, end->status == STATUS_OK ? STATUS_CRASH : end->status, counter_complaint(end));
    }
}

/* There is a dump for each board that was solved. A size counts only if all of its boards were. */
static void read_dumps(SolverCount *count, const GArray *inputs, const char *dumps, const ProcessEnd *end) {
    FOR_EACH (const Input, input, inputs) {
        g_auto(Tally) tally = tally_new(input);
        Text trigger = NULL;
        dumps = dump_read(dumps, &tally, &trigger);
        if (dumps && g_str_has_prefix(trigger, "Client Request")) {
            tallies_take(count->tallies, &tally);
            continue;
        }
        if (count->tallies->len > 0 && LAST(Tally, count->tallies).n == input->n) {
            g_array_remove_index(count->tallies, count->tallies->len - 1);
        }
        count->failed = (Tally){.n = input->n, .nodes = known_nodes(input)};
        explain_failure(end, &count->failed);
        return;
    }
}

/* All of the sizes are counted in one start of Valgrind. */
static bool count_sizes(SolverCount *count, const int32_t *sizes, GError **error) {
    g_autoptr(GArray) inputs = inputs_new();
    for (const int32_t *n = sizes; *n != 0; n++) {
        if (!add_boards(count, *n, inputs, error)) {
            return false;
        }
    }
    const Text folder = folder_temporary(error);
    if (!folder) {
        return false;
    }
    g_auto(ProcessEnd) end = {0};
    const bool ran = run_callgrind(count, inputs, folder, &end, error);
    if (ran) {
        g_autoptr(GString) dumps = file_read(path_join(folder, "dumps"), 256 * MIB, NULL);
        read_dumps(count, inputs, dumps ? dumps->str : "", &end);
    }
    folder_remove(folder);
    return ran;
}

/* It assumes the worst: that the last step's growth goes on as an exponential. */
static bool can_afford_extra_size(const GArray *tallies) {
    const Tally *last = &LAST(Tally, tallies);
    const Tally *previous = last - 1;
    const double first = (double)AT(Tally, tallies, 0).instructions;
    const double cost = (double)last->instructions - first;
    const double growth = cost / ((double)previous->instructions - first);
    const double steps = (double)(EXTRA_TABLE_SIZES[0] - last->n) / (double)(last->n - previous->n);
    return cost * pow(growth, steps) <= MOST_EXTRA_INSTRUCTIONS;
}

static bool count_all_sizes(SolverCount *count, GError **error) {
    if (count->runner->work == WORK_NODES) {
        return count_sizes(count, SEARCH_SIZES, error);
    }
    if (count->is_random) {
        return count_sizes(count, RANDOM_TABLE_SIZES, error);
    }
    if (!count_sizes(count, TABLE_SIZES, error)) {
        return false;
    }
    const bool goes_on = count->failed.status == STATUS_OK && can_afford_extra_size(count->tallies);
    return !goes_on || count_sizes(count, EXTRA_TABLE_SIZES, error);
}

bool count_solver(const Harness *harness, const Runner *runner, Text family, GArray *results, Source *source,
                  GError **error) {
    g_autofree char *executable = g_file_read_link(OWN_EXECUTABLE, NULL);
    g_autoptr(GArray) tallies = tallies_new();
    SolverCount count = {.harness = harness,
                         .runner = runner,
                         .family = family,
                         .is_random = family_is_random(&harness->run->problem, family),
                         .executable = executable,
                         .tallies = tallies};
    if (!count_all_sizes(&count, error)) {
        return false;
    }
    g_autoptr(GArray) all_series = series_of_sites(tallies);
    const Text file = solver_file(runner->name);
    if (file) {
        *source = (Source){.solver = runner->name, .file = file, .text = text_of(embedded(file))};
    }
    if (file && !charge_to_source_lines(executable, file, tallies, all_series, error)) {
        return false;
    }
    PUSH(FamilyCounts, results, family_counts_new(runner->name, family, UNIT_INSTRUCTIONS));
    family_counts_fill(&LAST(FamilyCounts, results), tallies, all_series, true);
    if (count.failed.status != STATUS_OK) {
        family_counts_stop(&LAST(FamilyCounts, results), &count.failed);
    }
    return true;
}
