/* Which boards are counted. That depends on nothing but the boards and the counts themselves, so every
 * machine counts the same ones. */
#include "bench/measure/stages.h"
#include "bench/process/signals.h"

/* From 32 on these are multiples of it, so that a solver that works in blocks has no remainders. */
static const int32_t TABLE_SIZES[] = {8, 16, 32, 64, 96, 128, 160, 256, 512, 0};
static const int32_t RANDOM_TABLE_SIZES[] = {8, 16, 32, 64, 128, 256, 0};
static const int32_t SEARCH_SIZES[] = {4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 0};
static const int32_t PROGRAM_SIZES[] = {3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 32, 64, 128, 0};
static const int32_t INTERPRETED_SIZES[] = {4, 6, 8, 10, 12, 14, 16, 20, 0}; /* each costs seconds to start */

enum { MOST_NODES = 200000, RANDOM_CELLS = 8192, RANDOM_MOST_BOARDS = 4 };
enum { FIRST_SOLVER_MAX_N = 256, FIRST_PROGRAM_MAX_N = 8, SIZES_A_WAVE = 2 };
#define MOST_SOLVER_INSTRUCTIONS 4e7
#define MOST_PROGRAM_INSTRUCTIONS 2e8

/* One solution on one family. */
typedef struct {
    const Runner *runner;
    Text board;
    double time_limit_ns;
    const int32_t *next; /* its sizes, up to a 0 */
    GArray *rows;        /* of CountRow */
} Ascent;

typedef struct {
    Ascent *ascent;
    GArray *inputs;
    Job job;
    Outcome *outcomes;
    GError *error;
} Task;

static void task_clear(void *untyped) {
    Task *task = untyped;
    g_array_unref(task->inputs);
    g_free(task->outcomes);
    g_clear_error(&task->error);
}

static void run_task(void *untyped, void *context G_GNUC_UNUSED) {
    Task *task = untyped;
    execute(task->ascent->runner->counted, &task->job, task->outcomes, &task->error);
}

static void add_boards(const Harness *harness, const Ascent *ascent, int32_t n, GArray *inputs) {
    const bool averaged =
        ascent->runner->work == WORK_CELLS && family_is_random(&harness->run->problem, ascent->board);
    const int32_t wanted = averaged ? CLAMP(RANDOM_CELLS / n / n, 1, RANDOM_MOST_BOARDS) : 1;
    for (int32_t round = 1; round <= wanted; round++) {
        g_auto(InputList) first = {0};
        if (harness_inputs(harness, ascent->board, n, round, false, &first, NULL) && first.inputs->len > 0 &&
            (ascent->runner->work != WORK_NODES || AT(Input, first.inputs, 0).nodes <= MOST_NODES)) {
            PUSH(Input, inputs, input_copy(ITEMS(const Input, first.inputs)));
        }
    }
}

/* The first sizes are always counted. Later ones must be cheap enough even if growth is exponential. */
static bool is_affordable(const Ascent *ascent, int32_t n) {
    const bool singly = ascent->runner->is_process;
    if (n <= (singly ? FIRST_PROGRAM_MAX_N : FIRST_SOLVER_MAX_N)) {
        return true;
    }
    if (ascent->rows->len < 3) {
        return false;
    }
    const CountRow *last = &LAST(CountRow, ascent->rows);
    const double start_up = (double)AT(CountRow, ascent->rows, 0).instructions;
    const double net = (double)last->instructions - start_up;
    const double growth = net / ((double)last[-1].instructions - start_up);
    return !(net * pow(growth, (double)(n - last->n) / (last->n - last[-1].n)) >
             (singly ? MOST_PROGRAM_INSTRUCTIONS : MOST_SOLVER_INSTRUCTIONS));
}

/* A solver takes its sizes in one process, and a program each in its own. */
static void add_tasks(const Harness *harness, Ascent *ascent, GArray *tasks) {
    const bool failed = ascent->rows->len > 0 && LAST(CountRow, ascent->rows).status != STATUS_OK;
    for (int32_t added = 0; !failed && *ascent->next && is_affordable(ascent, *ascent->next) &&
                            (added < SIZES_A_WAVE || *ascent->next <= FIRST_PROGRAM_MAX_N);
         added++) {
        GArray *inputs = inputs_new();
        do {
            add_boards(harness, ascent, *ascent->next++, inputs);
        } while (*ascent->next && !ascent->runner->is_process && is_affordable(ascent, *ascent->next));
        Task task = {ascent, inputs, .outcomes = g_new0(Outcome, inputs->len)};
        task.job = job_on(harness->problem, ITEMS(const Input, inputs),
                          harness_limits(harness, ascent->time_limit_ns));
        task.job.input_count = inputs->len;
        PUSH(Task, tasks, task);
    }
}

/* A row is the mean over the boards of its size. None follows a failure. */
static void add_rows(const Task *task) {
    GArray *rows = task->ascent->rows;
    for (size_t first = 0, end = 0; first < task->job.input_count; first = end) {
        if (rows->len > 0 && LAST(CountRow, rows).status != STATUS_OK) {
            return;
        }
        CountRow row = {task->ascent->runner->name, task->ascent->board, (int32_t)task->job.inputs[first].n,
                        .nodes = known_nodes(&task->job.inputs[first])};
        for (; end < task->job.input_count && task->job.inputs[end].n == row.n; end++) {
            const Outcome *outcome = &task->outcomes[end];
            row.note = row.status == STATUS_OK ? outcome->note : row.note;
            row.status = row.status == STATUS_OK ? outcome->status : row.status;
            row.instructions += outcome->counts.instructions;
            row.cache_misses += outcome->counts.cache_misses;
            row.branch_misses += outcome->counts.branch_misses;
        }
        int64_t *const sums[] = {&row.instructions, &row.cache_misses, &row.branch_misses};
        for (size_t i = 0; i < G_N_ELEMENTS(sums); i++) {
            *sums[i] = row.status == STATUS_OK ? *sums[i] / (int64_t)(end - first) : UNKNOWN_COUNT;
        }
        row.nodes = end - first == 1 ? row.nodes : UNKNOWN_COUNT;
        PUSH(CountRow, rows, row);
    }
}

/* Counts do not mind a busy machine, so a wave uses every core. An ascent with nothing left is stored. */
static bool run_wave(Harness *harness, GArray *ascents, GError **error) {
    g_autoptr(GArray) tasks = ARRAY_OF(Task);
    g_array_set_clear_func(tasks, task_clear);
    for (guint i = 0; i < ascents->len;) {
        Ascent *ascent = &AT(Ascent, ascents, i);
        const guint before = tasks->len;
        add_tasks(harness, ascent, tasks);
        if (tasks->len > before) {
            i++;
            continue;
        }
        g_array_append_vals(harness->run->counts, ascent->rows->data, ascent->rows->len);
        g_array_remove_index(ascents, i);
        if (!harness_save(harness, RAW_COUNTS, error)) {
            return false;
        }
    }
    for_each_in_parallel(tasks, run_task, NULL);
    FOR_EACH (Task, task, tasks) {
        if (task->error) {
            g_propagate_error(error, g_steal_pointer(&task->error));
            return false;
        }
        add_rows(task);
    }
    return not_interrupted(error);
}

static bool is_counted(const Run *run, Text solver, Text board) {
    bool counted = false;
    FOR_EACH (const CountRow, row, run->counts) {
        counted = counted || (row->solver == solver && row->board == board);
    }
    return counted;
}

static void ascent_clear(void *ascent) {
    g_array_unref(((Ascent *)ascent)->rows);
}

/* A solver is counted on the main study's boards. A program is counted on the open board alone, since each
 * size costs it a whole start of Valgrind. */
static void add_ascents(const Harness *harness, const Runner *runner, GArray *ascents) {
    const Study *study = ITEMS(const Study, harness->run->studies);
    g_autoptr(GArray) boards = runner->is_process ? g_array_copy(harness->problem->worst_case_families)
                                                  : g_array_copy(study->boards);
    const bool interpreted = runner->language && runner->language->locate;
    const int32_t *const SIZES[] = {[WORK_CELLS] = TABLE_SIZES,
                                    [WORK_NODES] = SEARCH_SIZES,
                                    [WORK_UNKNOWN] = interpreted ? INTERPRETED_SIZES : PROGRAM_SIZES};
    FOR_EACH (const Text, board, boards) {
        PUSH_IF(runner->counted.run && !is_counted(harness->run, runner->name, *board), Ascent, ascents,
                {runner, *board, study->time_limit_ns,
                 runner->work == WORK_CELLS && family_is_random(&harness->run->problem, *board)
                     ? RANDOM_TABLE_SIZES
                     : SIZES[runner->work],
                 ARRAY_OF(CountRow)});
    }
}

bool stage_counts(Harness *harness, GError **error) {
    g_autoptr(GArray) ascents = ARRAY_OF(Ascent);
    g_array_set_clear_func(ascents, ascent_clear);
    for (guint i = 0;
         harness->run->start.valgrind && harness->run->plan->len == 0 && i < harness->run->solutions->len;
         i++) {
        add_ascents(harness, &harness->runners[i], ascents);
    }
    for (const guint total = ascents->len; ascents->len > 0;) {
        harness->progress("counting", 1 - (double)ascents->len / total);
        if (!run_wave(harness, ascents, error)) {
            return false;
        }
    }
    return true;
}
