#include "bench/measure/checks.h"

#include "bench/boards/judges.h"
#include "bench/measure/stages.h"

#include <math.h>

/* A process may run this many times its judge's limit, so that a near miss has a margin to show. */
#define GRACE_FACTOR 2

typedef struct {
    const char *board; /* a family, or an official sample with the one wall below */
    int32_t n;
    int32_t wall_row, wall_column;
} Trial;

/* By ascending N, so that the first failure is the smallest. */
static const Trial TRIALS[] = {
    {"open", 3, 0, 0},         {"walled-goal", 3, 0, 0},  {"open", 4, 0, 0},
    {"walled-goal", 4, 0, 0},  {"sealed-goal", 4, 0, 0},  {"random:0.2", 4, 0, 0},
    {"sample-3", 5, 1, 3},     {"random:0.1", 5, 0, 0},   {"random:0.2", 5, 0, 0},
    {"sample-4", 6, 2, 2},     {"random:0.1", 6, 0, 0},   {"random:0.2", 7, 0, 0},
    {"random:0.1", 8, 0, 0},   {"random:0.05", 10, 0, 0}, {"random:0.1", 12, 0, 0},
    {"open", 14, 0, 0},        {"random:0.1", 16, 0, 0},  {"walled-goal", 16, 0, 0},
    {"sealed-goal", 16, 0, 0}, {"open", 21, 0, 0},        {"open", 22, 0, 0},
    {"open", 32, 0, 0},        {"random:0.1", 32, 0, 0},  {"walled-goal", 32, 0, 0},
    {"sealed-goal", 32, 0, 0},
};

static BoardList board_of(const Lab *lab, const Trial *trial) {
    Family family = {0};
    if (family_parse(trial->board, &family, NULL)) {
        return board_list_generate(family, trial->n, (uint64_t)lab->run->settings.seed, 1, FIRST_BOARD);
    }
    const BoardList list = {.boards = boards_new()};
    boards_add(list.boards, trial->n)[(trial->wall_row - 1) * trial->n + trial->wall_column - 1] = 1;
    return list;
}

static Text how_it_was_stopped(const ProcessEnd *end, const Limits *limits) {
    if (end->status == STATUS_MEMORY) {
        return text_format("stopped after %s, on reaching the memory limit too",
                           format_duration(end->cpu_ns, 2));
    }
    return end->cpu_ns < limits->time_ns
               ? "stopped while it waited or slept"
               : text_format("stopped after %s", format_exact_duration(limits->time_ns));
}

/* One process serves both judges; each applies its own time limit to it. */
static Check judge_by(const Judge *judge, Check check, const ProcessEnd *end, const Limits *limits) {
    check.judge = text_of(judge->name);
    if (!status_is_fault(check.status) &&
        (end->cpu_ns > judge->time_limit_ns || check.status == STATUS_TIMEOUT)) {
        check.status = STATUS_TIMEOUT;
        check.note = end->stopped ? how_it_was_stopped(end, limits) : NULL;
    }
    return check;
}

/* `hopeless` marks the judges whose time or memory limit the contestant has already passed. */
static bool check_board(const Lab *lab, Text contestant, const char *name, const Board *board, bool *hopeless,
                        GError **error) {
    const Census census = census_of(board);
    Limits limits = {.cpu = lab->run->start.cpu};
    bool judged[JUDGE_COUNT];
    for (int32_t j = 0; j < JUDGE_COUNT; j++) {
        judged[j] = !hopeless[j] && judge_allows(&JUDGES[j], board->n, census.paths);
        if (judged[j]) {
            limits.time_ns = fmax(limits.time_ns, GRACE_FACTOR * JUDGES[j].time_limit_ns);
            limits.memory_bytes = JUDGES[j].memory_limit_bytes;
        }
    }
    if (limits.time_ns == 0) {
        return true;
    }
    ProcessEnd end;
    if (!lab_run_process(lab, contestant, board, &limits, &end, error)) {
        return false;
    }
    const Reading reading = read_answer(&end, board, census.wrapped_paths, &limits);
    const Check check = {.solver = contestant,
                         .board = text_of(name),
                         .n = board->n,
                         .status = reading.extra_text ? STATUS_WRONG : reading.status,
                         .cpu_ns = end.stopped || status_is_fault(reading.status) ? NAN : end.cpu_ns,
                         .memory_bytes = end.stopped ? UNKNOWN_COUNT : end.resident_bytes,
                         .expected = text_format("%" G_GUINT64_FORMAT, census.paths),
                         .answer = reading.answer,
                         .note = reading.note};
    for (int32_t j = 0; j < JUDGE_COUNT; j++) {
        if (judged[j]) {
            PUSH(Check, lab->run->checks, judge_by(&JUDGES[j], check, &end, &limits));
            hopeless[j] = status_is_over_limit(LAST(Check, lab->run->checks).status);
        }
    }
    return !status_is_fault(check.status) ||
           run_folder_save_failure(lab->folder, contestant, board,
                                   text_format("%s at N=%d: %s", name, board->n, check.note), error);
}

static bool is_checked(const Run *run, Text contestant) {
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == contestant) {
            return true;
        }
    }
    return false;
}

static bool check_contestant(const Lab *lab, Text contestant, GError **error) {
    bool hopeless[JUDGE_COUNT] = {false};
    FOR_EACH_OF (const Trial, trial, TRIALS, G_N_ELEMENTS(TRIALS)) {
        g_auto(BoardList) list = board_of(lab, trial);
        if (!check_board(lab, contestant, trial->board, ITEMS(const Board, list.boards), hopeless, error)) {
            return false;
        }
    }
    /* Stored whole or not at all: a verdict must never rest on half of the checks. */
    return run_folder_save_table(lab->folder, lab->run, RAW_CHECKS, error);
}

bool stage_checks(const Lab *lab, GError **error) {
    const GArray *contestants = lab->run->contestants;
    for (guint i = 0; i < contestants->len; i++) {
        const Text name = AT(Contestant, contestants, i).name;
        if (!is_checked(lab->run, name)) {
            lab->progress("checking answers", (double)i / contestants->len);
            if (!check_contestant(lab, name, error)) {
                return false;
            }
        }
    }
    return true;
}

/* Only a program's sample is a cold process, and only a limit as high as the judge's says anything. */
static Status status_before(const Judge *judge, const Sample *sample, SolverKind kind, const Limits *limits) {
    if (status_is_fault(sample->status)) {
        return sample->status;
    }
    if (kind != KIND_PROGRAM) {
        return STATUS_OK;
    }
    if (sample->status == STATUS_TIMEOUT ? limits->time_ns >= judge->time_limit_ns
                                         : sample->cpu_ns > judge->time_limit_ns) {
        return STATUS_TIMEOUT;
    }
    const bool too_large = sample->status == STATUS_MEMORY ? limits->memory_bytes >= judge->memory_limit_bytes
                                                           : sample->memory_bytes > judge->memory_limit_bytes;
    return too_large ? STATUS_MEMORY : STATUS_OK;
}

static bool has_failed(const Run *run, Text contestant, Text judge) {
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == contestant && check->judge == judge && check->status != STATUS_OK) {
            return true;
        }
    }
    return false;
}

bool checks_add_failure(const Lab *lab, const Sample *sample, uint64_t paths, const Limits *limits,
                        GError **error) {
    Run *run = lab->run;
    const guint before = run->checks->len;
    FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
        const Status status = status_before(judge, sample, run_contestant(run, sample->solver)->kind, limits);
        if (status != STATUS_OK && judge_allows(judge, sample->n, paths) &&
            !has_failed(run, sample->solver, text_of(judge->name))) {
            PUSH(Check, run->checks,
                 {sample->solver, text_of(judge->name), sample->board, sample->n, status, sample->cpu_ns,
                  sample->memory_bytes, text_format("%" G_GUINT64_FORMAT, paths), NULL, sample->note});
        }
    }
    return run->checks->len == before || run_folder_save_table(lab->folder, run, RAW_CHECKS, error);
}
