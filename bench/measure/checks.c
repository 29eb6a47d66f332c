#include "bench/measure/checks.h"

#include "bench/boards/judges.h"
#include "bench/measure/stages.h"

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

/* What the judge makes of an outcome. Only a limit as high as its own tells it anything. */
static Status status_before(const Judge *judge, const Outcome *outcome, const Limits *limits) {
    if (outcome->misprinted || status_is_fault(outcome->status)) {
        return outcome->misprinted ? STATUS_WRONG : outcome->status;
    }
    if (fmax(outcome->values.cpu_ns, outcome->spent_ns) > judge->time_limit_ns ||
        (outcome->status == STATUS_TIMEOUT && limits->time_ns >= judge->time_limit_ns)) {
        return STATUS_TIMEOUT;
    }
    const bool too_large =
        outcome->values.memory_bytes > judge->memory_limit_bytes ||
        (outcome->status == STATUS_MEMORY && limits->memory_bytes >= judge->memory_limit_bytes);
    return too_large ? STATUS_MEMORY : STATUS_OK;
}

static Check check_by(const Judge *judge, Text contestant, Text board, const Job *job,
                      const Outcome *outcome) {
    const uint64_t paths = job->expected[outcome->failed_board].paths;
    return (Check){contestant,
                   text_of(judge->name),
                   board,
                   job->boards->n,
                   status_before(judge, outcome, &job->limits),
                   outcome->values.cpu_ns,
                   outcome->values.memory_bytes,
                   text_format("%" G_GUINT64_FORMAT, paths),
                   outcome->answer,
                   outcome->note};
}

static bool has_check(const Run *run, Text contestant, const Judge *judge, bool (*wanted)(Status)) {
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == contestant && check->judge == text_of(judge->name) && wanted(check->status)) {
            return true;
        }
    }
    return false;
}

static bool is_failure(Status status) {
    return status != STATUS_OK;
}

static bool is_any(Status status G_GNUC_UNUSED) {
    return true;
}

static bool keep_fault(const Lab *lab, Text contestant, Text board, const Job *job, const Outcome *outcome,
                       GError **error) {
    return !lab->folder || !(outcome->misprinted || status_is_fault(outcome->status)) ||
           run_folder_save_failure(lab->folder, contestant, &job->boards[outcome->failed_board],
                                   text_format("%s at N=%d: %s", board, job->boards->n, outcome->note),
                                   error);
}

/* One process serves both judges; each applies its own limits to it. */
static bool check_board(Lab *lab, const Entrant *entrant, const Trial *trial, GError **error) {
    g_auto(Workload) workload = workload_of(board_of(lab, trial));
    Job job = job_on_first(&workload, lab_limits(lab, 0));
    g_autoptr(GPtrArray) judges = g_ptr_array_new();
    FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
        if (judge_allows(judge, trial->n, job.expected->paths) &&
            !has_check(lab->run, entrant->name, judge, status_is_over_limit)) {
            g_ptr_array_add(judges, (void *)judge);
            job.limits.time_ns = fmax(job.limits.time_ns, GRACE_FACTOR * judge->time_limit_ns);
            job.limits.memory_bytes = judge->memory_limit_bytes;
        }
    }
    Outcome outcome = {0};
    if (judges->len > 0 && !execute(entrant->cold, &job, &outcome, error)) {
        return false;
    }
    for (guint i = 0; i < judges->len; i++) {
        PUSH(Check, lab->run->checks,
             check_by(judges->pdata[i], entrant->name, text_of(trial->board), &job, &outcome));
    }
    return keep_fault(lab, entrant->name, trial->board, &job, &outcome, error);
}

bool stage_checks(Lab *lab, GError **error) {
    const guint count = lab->run->contestants->len;
    FOR_EACH_OF (const Entrant, entrant, lab->entrants, count) {
        if (has_check(lab->run, entrant->name, JUDGES, is_any)) {
            continue;
        }
        lab->progress("checking answers", (double)(entrant - lab->entrants) / count);
        FOR_EACH_OF (const Trial, trial, TRIALS, G_N_ELEMENTS(TRIALS)) {
            if (!check_board(lab, entrant, trial, error)) {
                return false;
            }
        }
        /* Stored whole or not at all: a verdict must never rest on half of the checks. */
        if (!lab_save(lab, RAW_CHECKS, error)) {
            return false;
        }
    }
    return true;
}

bool checks_add_failure(Lab *lab, const Entrant *entrant, Text board, const Job *job, const Outcome *outcome,
                        GError **error) {
    const guint before = lab->run->checks->len;
    FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
        const Check check = check_by(judge, entrant->name, board, job, outcome);
        PUSH_IF((entrant->is_process ? is_failure(check.status) : status_is_fault(check.status)) &&
                    judge_allows(judge, check.n, job->expected[outcome->failed_board].paths) &&
                    !has_check(lab->run, entrant->name, judge, is_failure),
                Check, lab->run->checks, check);
    }
    return (lab->run->checks->len == before || lab_save(lab, RAW_CHECKS, error)) &&
           keep_fault(lab, entrant->name, board, job, outcome, error);
}
