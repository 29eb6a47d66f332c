#include "bench/measure/lab.h"

#include "bench/base/files.h"
#include "bench/measure/checks.h"
#include "bench/measure/linux.h"
#include "bench/measure/predict.h"
#include "bench/measure/signals.h"
#include "bench/measure/solver_sample.h"

Lab lab_new(Run *run, RunFolder *folder, ProgressCallback progress) {
    return (Lab){run, folder, progress, boards_new(), ARRAY_OF(Program), NULL};
}

void lab_clear(Lab *lab) {
    FOR_EACH (Program, program, lab->programs) {
        g_clear_pointer(&program->words, g_array_unref);
    }
    g_array_unref(lab->programs);
    g_array_unref(lab->custom_boards);
    if (lab->workshop) {
        folder_remove(lab->workshop);
    }
}

bool lab_build_programs(Lab *lab, GError **error) {
    FOR_EACH (Contestant, contestant, lab->run->contestants) {
        if (contestant->kind != KIND_PROGRAM) {
            continue;
        }
        lab->workshop = lab->workshop ? lab->workshop : folder_temporary(error);
        if (!lab->workshop) {
            return false;
        }
        lab->progress(text_format("building %s", contestant->name), 0);
        g_array_set_size(lab->programs, lab->programs->len + 1);
        if (!program_prepare(contestant, text_format("%s/%u", lab->workshop, lab->programs->len),
                             &LAST(Program, lab->programs), error)) {
            return false;
        }
    }
    return true;
}

Workload lab_workload(const Lab *lab, Text board, int32_t n, int32_t round, ListExtent extent) {
    Workload workload = {.censuses = ARRAY_OF(Census)};
    const CustomBoard *custom = run_custom_board(lab->run, board);
    if (custom) {
        workload.list = board_list_of(
            &AT(Board, lab->custom_boards, custom - ITEMS(CustomBoard, lab->run->custom_boards)));
    } else {
        Family family = {0};
        family_parse(board, &family, NULL);
        workload.list = board_list_generate(family, n, (uint64_t)lab->run->settings.seed, round, extent);
    }
    FOR_EACH (const Board, each, workload.list.boards) {
        PUSH(Census, workload.censuses, census_of(each));
    }
    return workload;
}

void workload_clear(Workload *workload) {
    board_list_clear(&workload->list);
    g_clear_pointer(&workload->censuses, g_array_unref);
}

Limits lab_limits(const Lab *lab, double time_limit_ns) {
    return (Limits){time_limit_ns, lab->run->settings.memory_limit_bytes, lab->run->start.cpu};
}

bool lab_run_process(const Lab *lab, Text contestant, const Board *board, const Limits *limits,
                     ProcessEnd *end, GError **error) {
    g_autoptr(GString) input = board_text(board);
    FOR_EACH (const Program, program, lab->programs) {
        if (program->name == contestant) {
            return process_run(program->words, program->directory, input, limits, end, error);
        }
    }
    const Text own_words[] = {OWN_EXECUTABLE, JUDGED_COMMAND, contestant};
    g_autoptr(GArray) words = g_array_append_vals(ARRAY_OF(Text), own_words, G_N_ELEMENTS(own_words));
    return process_run(words, "/", input, limits, end, error);
}

static bool sample_program(const Lab *lab, const Workload *workload, const Limits *limits, Sample *sample,
                           bool *extra_text, GError **error) {
    const Board *board = ITEMS(const Board, workload->list.boards);
    ProcessEnd end;
    if (!lab_run_process(lab, sample->solver, board, limits, &end, error)) {
        return false;
    }
    const Reading reading = read_answer(&end, board, AT(Census, workload->censuses, 0).wrapped_paths, limits);
    sample->status = reading.status;
    sample->note = reading.note;
    *extra_text = reading.extra_text;
    if (reading.status == STATUS_OK) {
        sample->cpu_ns = end.cpu_ns;
        sample->wall_ns = end.wall_ns;
        sample->iterations = 1;
        sample->memory_bytes = end.resident_bytes;
    }
    return true;
}

static bool sample_solver(const Lab *lab, const PlanPoint *point, const Workload *workload,
                          const Limits *limits, Sample *sample, size_t *failed_board, GError **error) {
    SolverTask task = {.solver = solver_named(point->solver),
                       .boards = ITEMS(const Board, workload->list.boards),
                       .expected = ITEMS(const Census, workload->censuses),
                       .board_count = workload->list.boards->len,
                       .warm_bytes = (size_t)MAX(point->warm_bytes, 0),
                       .warmup_ns = lab->run->settings.warmup_ns,
                       .min_time_ns = lab->run->settings.min_time_ns};
    if (task.solver->kind == KIND_ENUMERATING) {
        const SearchCost cost = {.node_ns = point->node_ns, .level_node_bytes = point->level_node_bytes};
        const Prediction prediction = search_predict(&cost, task.boards, task.expected->nodes, limits);
        if (prediction.objection) {
            sample->status = STATUS_SKIPPED;
            sample->note = prediction.objection;
            return true;
        }
        task.board_count = 1;
        task.warm_bytes = prediction.warm_bytes;
    }
    return solver_sample(&task, limits, sample, failed_board, error);
}

/* A sample with what is known of it before anything runs. */
static Sample untaken_sample(const PlanPoint *point, SolverKind kind, int32_t round,
                             const Workload *workload) {
    Sample sample = sample_at(point->solver, point->board, point->n, round);
    sample.status = point->outcome;
    sample.note = point->note;
    if (workload->censuses->len == 0) {
        sample.status = STATUS_NO_BOARD;
        sample.note = text_format("none of %s boards drawn had a path",
                                  format_count((uint64_t)workload->list.rejected));
        return sample;
    }
    const Census *first = ITEMS(const Census, workload->censuses);
    sample.paths = text_format("%" G_GUINT64_FORMAT, first->wrapped_paths);
    if (kind != KIND_PROGRAM) {
        sample.work = kind == KIND_TABLE ? (int64_t)point->n * point->n : known_count(first->nodes);
    }
    return sample;
}

/* Does nothing for a sample that a judge would accept. */
static bool record_failure(const Lab *lab, const Sample *sample, const Workload *workload, size_t board,
                           const Limits *limits, GError **error) {
    return checks_add_failure(lab, sample, AT(Census, workload->censuses, board).paths, limits, error) &&
           (!status_is_fault(sample->status) ||
            run_folder_save_failure(lab->folder, sample->solver, &AT(Board, workload->list.boards, board),
                                    text_format("%s at N=%d: %s", sample->board, sample->n, sample->note),
                                    error));
}

bool lab_sample(const Lab *lab, const PlanPoint *point, int32_t round, const Workload *workload,
                Sample *sample, GError **error) {
    const SolverKind kind = run_contestant(lab->run, point->solver)->kind;
    const Limits limits = lab_limits(lab, point->time_limit_ns);
    const Sample untaken = untaken_sample(point, kind, round, workload);
    *sample = untaken;
    if (untaken.status != STATUS_OK) {
        return not_interrupted(error);
    }
    size_t failed_board = 0;
    bool extra_text = false;
    /* A sample that a suspension fell into is taken again. */
    for (int32_t continuations = -1; continuations != continuation_count();) {
        continuations = continuation_count();
        *sample = untaken;
        if (kind == KIND_PROGRAM
                ? !sample_program(lab, workload, &limits, sample, &extra_text, error)
                : !sample_solver(lab, point, workload, &limits, sample, &failed_board, error)) {
            return false;
        }
    }
    /* A right count with text after it is timed, but a judge rejects it. */
    Sample judged = *sample;
    judged.status = extra_text ? STATUS_WRONG : sample->status;
    return record_failure(lab, &judged, workload, failed_board, &limits, error);
}
