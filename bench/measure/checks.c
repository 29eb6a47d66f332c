#include "bench/measure/checks.h"

#include "bench/measure/stages.h"
#include "bench/pipes/check_boards.h"
#include "bench/pipes/shrink.h"

/* A process may run this many times its judge's limit, so that a near miss has a margin to show. */
#define GRACE_FACTOR 2

/* One board, and what came of it. */
typedef struct {
    Text name;
    const Board *board;
    uint64_t paths;
    Limits limits;
    Outcome outcome;
} Attempt;

static bool is_fault(const Outcome *outcome) {
    return outcome->misprinted || status_is_fault(outcome->status);
}

/* What the judge makes of an attempt. Only a limit as high as its own tells it anything. */
static Status status_before(const Judge *judge, const Runner *runner, const Attempt *attempt) {
    const Outcome *outcome = &attempt->outcome;
    if (is_fault(outcome)) {
        return outcome->misprinted ? STATUS_WRONG : outcome->status;
    }
    if (fmax(outcome->values.cpu_ns, outcome->spent_ns) > judge->time_limit_ns ||
        (outcome->status == STATUS_TIMEOUT && attempt->limits.time_ns >= judge->time_limit_ns)) {
        return STATUS_TIMEOUT;
    }
    const int64_t allowed = memory_limit_for(judge, runner->language);
    const bool stopped = outcome->status == STATUS_MEMORY && attempt->limits.memory_bytes >= allowed;
    return stopped || outcome->values.memory_bytes > allowed ? STATUS_MEMORY : STATUS_OK;
}

static Check check_by(const Judge *judge, const Runner *runner, const Attempt *attempt) {
    const Outcome *outcome = &attempt->outcome;
    const Status status = status_before(judge, runner, attempt);
    /* The judge would have stopped it before its memory ran out. */
    const Text note = status == STATUS_TIMEOUT && outcome->status == STATUS_MEMORY
                          ? describe_limit(status, &(const Limits){.time_ns = judge->time_limit_ns})
                          : outcome->note;
    return (Check){runner->name,
                   text_of(judge->name),
                   attempt->name,
                   attempt->board->n,
                   status,
                   outcome->values.cpu_ns,
                   outcome->values.memory_bytes,
                   text_format("%" G_GUINT64_FORMAT, attempt->paths),
                   outcome->answer,
                   note,
                   outcome->cause,
                   outcome->waited_ns > 0 ? outcome->waited_ns : NAN};
}

/* What a judge has seen of a solution so far. */
typedef struct {
    bool checked;
    int32_t fault_n; /* its smallest, or 0 */
    bool over_limit;
    bool hopeless; /* over a limit on a board that is not adversarial */
} Record;

static Record record_of(const Run *run, Text solution, const Judge *judge) {
    Record record = {0};
    FOR_EACH (const Check, check, run->checks) {
        if (check->solver == solution && check->judge == text_of(judge->name)) {
            const bool smallest =
                status_is_fault(check->status) && (record.fault_n == 0 || check->n < record.fault_n);
            record = (Record){true, smallest ? check->n : record.fault_n,
                              record.over_limit || status_is_over_limit(check->status),
                              record.hopeless ||
                                  (status_is_over_limit(check->status) && check->cause != CAUSE_ADVERSARIAL)};
        }
    }
    return record;
}

/* Under the limits of the judges in `judges`, a bit for each. */
static bool try_board(const Harness *harness, const Runner *runner, uint32_t judges, Attempt *attempt,
                      GError **error) {
    const SearchTree tree = search_tree_of(attempt->board);
    attempt->paths = tree.paths;
    attempt->limits = harness_limits(harness, 0);
    for (uint32_t j = 0; j < harness->run->problem.judge_count; j++) {
        if (judges >> j & 1) {
            attempt->limits.time_ns =
                fmax(attempt->limits.time_ns, GRACE_FACTOR * harness->run->problem.judges[j].time_limit_ns);
            attempt->limits.memory_bytes =
                memory_limit_for(&harness->run->problem.judges[j], runner->language);
        }
    }
    return execute(runner->cold, &(const Job){attempt->board, &tree, 1, .limits = attempt->limits},
                   &attempt->outcome, error);
}

static uint32_t judges_allowing(const Harness *harness, const Board *board) {
    uint32_t judges = 0;
    for (uint32_t j = 0;
         j < harness->run->problem.judge_count && !is_beyond_judges(&harness->run->problem, board->n); j++) {
        judges |=
            (uint32_t)judge_allows(&harness->run->problem.judges[j], board->n, search_tree_of(board).paths)
            << j;
    }
    return judges;
}

static void add_checks(Harness *harness, const Runner *runner, uint32_t judges, const Attempt *attempt) {
    for (uint32_t j = 0; j < harness->run->problem.judge_count; j++) {
        PUSH_IF(judges >> j & 1, Check, harness->run->checks,
                check_by(&harness->run->problem.judges[j], runner, attempt));
    }
}

typedef struct {
    const Harness *harness;
    const Runner *runner;
    uint32_t judges; /* a smaller board must be legal for all of these too */
    Attempt latest;  /* that failed */
    GError *error;
} Shrinking;

static bool still_fails(const Board *board, void *context) {
    Shrinking *shrinking = context;
    Attempt attempt = {.name = text_of("shrunk"), .board = board};
    const bool fails =
        !shrinking->error &&
        (judges_allowing(shrinking->harness, board) & shrinking->judges) == shrinking->judges &&
        try_board(shrinking->harness, shrinking->runner, shrinking->judges, &attempt, &shrinking->error) &&
        is_fault(&attempt.outcome);
    shrinking->latest = fails ? attempt : shrinking->latest;
    return fails;
}

/* Shrinks a legal board. The last of the smallest failures in checks.csv is then the board that is kept. */
static bool keep_fault(Harness *harness, const Runner *runner, const Attempt *attempt, GError **error) {
    Shrinking shrinking = {harness, runner, judges_allowing(harness, attempt->board), *attempt, NULL};
    g_auto(BoardList) smallest = shrinking.judges ? board_shrink(attempt->board, still_fails, &shrinking)
                                                  : board_list_of(attempt->board);
    if (shrinking.error) {
        g_propagate_error(error, shrinking.error);
        return false;
    }
    Attempt *kept = &shrinking.latest;
    kept->board = ITEMS(const Board, smallest.boards);
    add_checks(harness, runner, kept->name != attempt->name ? judges_allowing(harness, kept->board) : 0,
               kept);
    return harness_keep_failure(harness, runner, kept->board,
                                text_format("%s at N=%d: %s", kept->name, kept->board->n, kept->outcome.note),
                                error);
}

/* One process serves both judges. After an adversarial board, the others still show whether it alone was too
 * much. */
static bool check_trial(Harness *harness, const Runner *runner, const CheckBoard *trial, GError **error) {
    uint32_t judges = judges_allowing(harness, &trial->board);
    for (uint32_t j = 0; j < harness->run->problem.judge_count; j++) {
        const Record record = record_of(harness->run, runner->name, &harness->run->problem.judges[j]);
        judges &=
            ~((uint32_t)(record.fault_n > 0 || record.hopeless || (record.over_limit && trial->adversarial))
              << j);
    }
    Attempt attempt = {.name = trial->name, .board = &trial->board};
    if (judges == 0 || !try_board(harness, runner, judges, &attempt, error)) {
        return judges == 0;
    }
    const guint first = harness->run->checks->len;
    add_checks(harness, runner, judges, &attempt);
    for (guint i = first; trial->adversarial && i < harness->run->checks->len; i++) {
        Check *check = &AT(Check, harness->run->checks, i);
        check->cause = status_is_over_limit(check->status) ? CAUSE_ADVERSARIAL : check->cause;
    }
    return !is_fault(&attempt.outcome) || keep_fault(harness, runner, &attempt, error);
}

bool stage_checks(Harness *harness, GError **error) {
    g_autoptr(GArray) trials = check_boards_new();
    const guint count = harness->run->solutions->len;
    FOR_EACH_OF (const Runner, runner, harness->runners, count) {
        if (record_of(harness->run, runner->name, main_judge(&harness->run->problem)).checked) {
            continue;
        }
        harness->progress("checking answers", (double)(runner - harness->runners) / count);
        FOR_EACH (const CheckBoard, trial, trials) {
            if (!check_trial(harness, runner, trial, error)) {
                return false;
            }
        }
        /* Stored whole or not at all: a verdict must never rest on half of the checks. */
        if (!harness_save(harness, RAW_CHECKS, error)) {
            return false;
        }
    }
    return true;
}

bool checks_add_failure(Harness *harness, const Runner *runner, Text board, const Job *job,
                        const Outcome *outcome, GError **error) {
    const Attempt attempt = {board, &job->boards[outcome->failed_board],
                             job->expected[outcome->failed_board].paths, job->limits, *outcome};
    uint32_t judges = 0;
    for (uint32_t j = 0; j < harness->run->problem.judge_count; j++) {
        /* A warm function's time and memory tell a judge nothing. */
        const bool rejected =
            is_fault(outcome) || (runner->is_process && status_before(&harness->run->problem.judges[j],
                                                                      runner, &attempt) != STATUS_OK);
        if (rejected && judge_allows(&harness->run->problem.judges[j], attempt.board->n, attempt.paths)) {
            const Record record = record_of(harness->run, runner->name, &harness->run->problem.judges[j]);
            const bool news = is_fault(outcome) ? record.fault_n == 0 || attempt.board->n < record.fault_n
                                                : record.fault_n == 0 && !record.hopeless;
            judges |= (uint32_t)news << j;
        }
    }
    add_checks(harness, runner, judges, &attempt);
    const bool keeps =
        is_fault(outcome) && (judges != 0 || is_beyond_judges(&harness->run->problem, attempt.board->n));
    return (!keeps || keep_fault(harness, runner, &attempt, error)) &&
           (judges == 0 || harness_save(harness, RAW_CHECKS, error));
}
