/* The stage that counts. A count does not mind a busy machine, so the stage uses every core. */
#include "bench/base/files.h"
#include "bench/measure/counters/program_counts.h"
#include "bench/measure/memory/replay.h"
#include "bench/measure/stages.h"
#include "bench/model/verdicts.h"

static const CounterOperations *const COUNTERS[] = {[COUNTER_NATIVE] = &NATIVE_COUNTER,
                                                    [COUNTER_CPYTHON] = &PYTHON_COUNTER,
                                                    [COUNTER_BYTECODE] = &BYTECODE_COUNTER};

/* What one thread counts: a built-in solver on one family, or a program on all of its families. */
typedef struct {
    const Harness *harness;
    const Runner *runner;
    Text family;
    gint *spare_cores;
    GArray *results; /* Of FamilyCounts. */
    Source source;   /* Its text is null if there is none. */
    GError *error;
    bool is_done; /* Only the main thread uses this. */
} Task;

static void task_clear(void *untyped) {
    Task *task = untyped;
    g_array_unref(task->results);
    g_clear_error(&task->error);
}

static int32_t count_lines(const char *text) {
    int32_t lines = 1;
    for (const char *at = text; *at; at++) {
        lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return lines;
}

static void run_program_task(Task *task) {
    const Runner *runner = task->runner;
    const Run *run = task->harness->run;
    const Solution *solution = run_solution(run, runner->name);
    g_autoptr(GString) text = file_read(path_join(runner->program.build_folder, runner->program.source),
                                        RUN_FILE_MAX_BYTES, &task->error);
    if (!text) {
        return;
    }
    g_autofree char *file = g_filename_display_basename(solution->file ? solution->file : solution->example);
    task->source = (Source){.solver = runner->name, .file = text_of(file), .text = text_of(text->str)};

    const CounterOperations *operations = COUNTERS[runner->language->counter];
    ProgramCounter counter = {.program = &runner->program,
                              .probed = &runner->probed,
                              .probes_every_size = task->harness->step_sizes == STEPS_AT_EVERY_SIZE,
                              .main_class = solution->main_class,
                              .line_count = count_lines(text->str),
                              .memory_limit_bytes = run->settings.memory_limit_bytes,
                              .simulates = task->harness->counts_misses,
                              .spare_cores = operations->shares_a_process ? NULL : task->spare_cores};
    if (operations->open(&counter, &task->error)) {
        count_program(task->harness->problem, run->settings.seed, runner->name, operations, &counter,
                      task->results, &task->error);
    }
    counter_close(&counter);
    const MemoryReplay replay = {.problem = task->harness->problem,
                                 .seed = run->settings.seed,
                                 .program = &runner->program,
                                 .counter = runner->language->counter,
                                 .memory_limit_bytes = run->settings.memory_limit_bytes};
    if (!task->error) {
        replay_for_memory(&replay, task->results, &task->error);
    }
}

static void run_task(void *untyped, void *finished) {
    Task *task = untyped;
    if (task->runner->is_process) {
        run_program_task(task);
    } else {
        task->runner->built_in->count(task->harness, task->runner, task->family, task->results, &task->source,
                                      &task->error);
    }
    g_async_queue_push(finished, task);
}

static void add_task(const Harness *harness, const Runner *runner, Text family, GArray *tasks) {
    if (!profile_of(harness->run->profiles, runner->name, family)) {
        PUSH(Task, tasks,
             {.harness = harness, .runner = runner, .family = family, .results = family_counts_array_new()});
    }
}

/* A program that the run added as a baseline for times is not studied itself. */
static bool is_countable_program(const Runner *runner, const Solution *solution) {
    return runner->language && runner->language->counter != COUNTER_NONE && !solution->reference;
}

static GArray *tasks_left(const Harness *harness) {
    const Run *run = harness->run;
    GArray *tasks = ARRAY_OF(Task);
    g_array_set_clear_func(tasks, task_clear);
    FOR_EACH (const Solution, solution, run->solutions) {
        const Runner *runner = harness_runner(harness, solution->name);
        if (is_countable_program(runner, solution) && !never_gets_going(run, solution->name)) {
            add_task(harness, runner, AT(Text, harness->problem->counting.families, 0), tasks);
        } else if (!runner->is_process && run->start.valgrind) {
            FOR_EACH (const Text, family, AT(Study, run->studies, 0).boards) {
                if (!run_custom_board(run, *family)) {
                    add_task(harness, runner, *family, tasks);
                }
            }
        }
    }
    return tasks;
}

/* A kill between the writing of the two files leaves rows without a profile, which are counted again. */
static void remove_rows_without_profile(Run *run) {
    for (guint i = run->counts->len; i > 0; i--) {
        const CountRow *row = &AT(CountRow, run->counts, i - 1);
        if (!profile_of(run->profiles, row->solver, row->board)) {
            g_array_remove_index(run->counts, i - 1);
        }
    }
}

static void add_to_run(Task *task, Run *run) {
    FOR_EACH (FamilyCounts, result, task->results) {
        g_array_append_vals(run->counts, result->rows->data, result->rows->len);
        PUSH(Profile, run->profiles, result->profile);
        result->profile = (Profile){0};
    }
    if (task->source.text && !source_of(run->sources, task->source.solver)) {
        PUSH(Source, run->sources, task->source);
    }
}

static bool save(const Harness *harness, GError **error) {
    return harness_save(harness, RAW_COUNTS, error) &&
           harness->recorder.save_profiles(harness->recorder.place, harness->run, error);
}

/* The tasks are stored in their order, so that the files do not depend on which thread was faster. */
static bool store_when_done(Harness *harness, GArray *tasks, GAsyncQueue *finished, GError **error) {
    guint done_count = 0;
    FOR_EACH (Task, task, tasks) {
        for (; !task->is_done; done_count++) {
            harness->progress("counting", (double)done_count / tasks->len);
            ((Task *)g_async_queue_pop(finished))->is_done = true;
        }
        if (task->error) {
            g_propagate_error(error, g_steal_pointer(&task->error));
            return false;
        }
        add_to_run(task, harness->run);
        if (!save(harness, error)) {
            return false;
        }
    }
    return true;
}

struct CountingStage {
    GArray *tasks;
    GAsyncQueue *finished;
    GThreadPool *pool;
    gint spare_cores;
};

static bool has_counting_left(const Run *run) {
    return run->settings.counts && run->plan->len == 0;
}

void stage_counts_begin(Harness *harness) {
    if (harness->counting || !has_counting_left(harness->run)) {
        return;
    }
    remove_rows_without_profile(harness->run);
    CountingStage *stage = g_new(CountingStage, 1);
    /* One core counts, and one stays with the calling thread until that only waits. */
    *stage = (CountingStage){
        .tasks = tasks_left(harness), .finished = g_async_queue_new(), .spare_cores = harness->own_cores - 2};
    stage->pool = g_thread_pool_new(run_task, stage->finished, (int)g_get_num_processors(), TRUE, NULL);
    FOR_EACH (Task, task, stage->tasks) {
        task->spare_cores = &stage->spare_cores;
        g_thread_pool_push(stage->pool, task, NULL);
    }
    harness->counting = stage;
}

void stage_counts_end(Harness *harness) {
    g_autofree CountingStage *stage = g_steal_pointer(&harness->counting);
    if (stage) {
        g_thread_pool_free(stage->pool, TRUE, TRUE);
        g_array_unref(stage->tasks);
        g_async_queue_unref(stage->finished);
    }
}

bool stage_counts_beside(Harness *harness, Meanwhile meanwhile, void *context, GError **error) {
    stage_counts_begin(harness);
    bool stored = !meanwhile || meanwhile(harness, context, error);
    CountingStage *stage = harness->counting;
    if (stored && stage) {
        g_atomic_int_inc(&stage->spare_cores);
        stored = store_when_done(harness, stage->tasks, stage->finished, error);
    }
    stage_counts_end(harness);
    return stored;
}

bool stage_counts(Harness *harness, GError **error) {
    return stage_counts_beside(harness, NULL, NULL, error);
}
