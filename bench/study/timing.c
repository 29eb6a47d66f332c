#include "bench/study/timing.h"

#include "bench/base/template.h"
#include "bench/model/classify/classify.h"

/* A busy machine only adds time, so the fastest of a few runs is kept. */
enum { RUNS = 3 };
/* Each timed size is about this many times the work of the one before. */
enum { WORK_STEP = 3 };
/* The sizes stop growing once a run computes for this long, and for several times its start-up. */
#define ENOUGH_NS (200 * MILLISECOND_NS)
enum { ENOUGH_START_UPS = 4 };
#define RUN_LIMIT_NS (10 * SECOND_NS)
/* No search takes less for a node. A program that does has a shortcut on that input. */
#define IMPOSSIBLE_NODE_NS 0.25

bool time_program(const Harness *harness, Text family, int64_t n, TimedSize *timed, Status *status,
                  GError **error) {
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, family, n, 1, false, &list, error)) {
        return false;
    }
    const Input *input = ITEMS(const Input, list.inputs);
    *status = list.inputs->len > 0 ? STATUS_OK : STATUS_NO_BOARD;
    *timed = (TimedSize){.n = n, .time_ns = NAN};
    for (int32_t run = 0; run < RUNS && *status == STATUS_OK; run++) {
        const Job job = job_on(harness->problem, input, harness_limits(harness, RUN_LIMIT_NS));
        Outcome outcome;
        if (!execute(harness->runners[0].cold, &job, &outcome, error)) {
            return false;
        }
        *status = outcome.status;
        timed->time_ns = fmin(timed->time_ns, outcome.values.cpu_ns);
        timed->nodes = (double)input->nodes;
    }
    return true;
}

/* Timed runs of one family, at growing sizes. */
typedef struct {
    Text family;
    const Complexity *complexity; /* This chooses the steps. */
    int64_t first_n, last_n;
    double start_up_ns;
    TimedSize previous, largest;
    int64_t failed_n;
    Status failure;
} Ladder;

static int64_t next_size(const Ladder *ladder, int64_t n) {
    /* Without a known growth, a step of a quarter is safe for any polynomial that could be counted. */
    if (isnan(class_at(ladder->complexity, (double)n))) {
        return MIN(n + MAX(class_is_explosive(ladder->complexity) ? 1 : n / 4, 1), ladder->last_n);
    }
    const double wanted = WORK_STEP * class_at(ladder->complexity, (double)n);
    int64_t low = n + 1;
    int64_t high = ladder->last_n;
    while (low < high) {
        const int64_t middle = high - (high - low) / 2;
        if (class_at(ladder->complexity, (double)middle) <= wanted) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static bool has_enough(const Ladder *ladder) {
    const double computing_ns = ladder->largest.time_ns - ladder->start_up_ns;
    return ladder->previous.n > 0 && computing_ns >= fmax(ENOUGH_NS, ENOUGH_START_UPS * ladder->start_up_ns);
}

static bool climb(const Harness *harness, Ladder *ladder, GError **error) {
    TimedSize timed;
    int64_t n = harness->problem->min_n;
    if (!time_program(harness, ladder->family, n, &timed, &ladder->failure, error)) {
        return false;
    }
    ladder->start_up_ns = timed.time_ns;
    while (ladder->failure == STATUS_OK && ladder->largest.n < ladder->last_n && !has_enough(ladder)) {
        n = ladder->largest.n == 0 ? MIN(ladder->first_n, ladder->last_n) : next_size(ladder, n);
        harness->progress(text_format("timing N=%" G_GINT64_FORMAT, n), 0);
        if (!time_program(harness, ladder->family, n, &timed, &ladder->failure, error)) {
            return false;
        }
        if (ladder->failure == STATUS_OK) {
            ladder->previous = ladder->largest;
            ladder->largest = timed;
        }
    }
    ladder->failed_n = ladder->failure == STATUS_OK ? 0 : n;
    return true;
}

/* The time beyond start-up grows as the instructions do. */
static double projected_ns(const Ladder *ladder, const Profile *profile, const TimedSize *from, int64_t n) {
    const double growth = projected_instructions(profile, ladder->complexity, n) /
                          projected_instructions(profile, ladder->complexity, from->n);
    return ladder->start_up_ns + (from->time_ns - ladder->start_up_ns) * growth;
}

bool forecast_time(const Harness *harness, const Complexity *complexity, TimeForecast *forecast,
                   GError **error) {
    const Profile *profile = profile_of(harness->run->profiles, harness->runners[0].name, forecast->board);
    if (complexity->basis != BASIS_INSTRUCTIONS || !profile) {
        return true;
    }
    Ladder ladder = {.family = forecast->board,
                     .complexity = complexity,
                     .first_n = complexity->max_n,
                     .last_n = forecast->n};
    if (!climb(harness, &ladder, error)) {
        return false;
    }
    forecast->largest = ladder.largest;
    forecast->failed_n = ladder.failed_n;
    forecast->failure = SAY(STATUS_CODES[ladder.failure]);
    if (ladder.largest.n == forecast->n) {
        forecast->time_ns = ladder.largest.time_ns;
        return true;
    }
    if (has_enough(&ladder)) {
        forecast->time_ns = projected_ns(&ladder, profile, &ladder.largest, forecast->n);
        forecast->tested_ns = projected_ns(&ladder, profile, &ladder.previous, ladder.largest.n);
        forecast->tested_from_n = isnan(forecast->time_ns) ? 0 : ladder.previous.n;
    }
    return true;
}

static int compare_by_most_nodes(const void *one, const void *other) {
    return COMPARE(((const SearchSum *)other)->nodes, ((const SearchSum *)one)->nodes);
}

/* Adds a sum without a cost for each fixed family whose largest input the judge allows, hardest first. */
static bool add_legal_families(const Harness *harness, const Judge *judge, GArray *legal, GError **error) {
    const ProblemFacts *facts = &harness->problem->facts;
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        if (family->random) {
            continue;
        }
        g_auto(InputList) list = {0};
        if (!harness_inputs(harness, family->name, judge->max_n, 1, false, &list, error)) {
            return false;
        }
        FOR_EACH (const Input, input, list.inputs) {
            if (problem_allows(harness->problem, judge, input)) {
                PUSH(SearchSum, legal,
                     {.judge = judge, .board = family->name, .nodes = (double)input->nodes});
            }
        }
    }
    g_array_sort(legal, compare_by_most_nodes);
    return true;
}

/* The cost stays 0 if the program does not walk that family's nodes, as after a test of the goal cell. */
static bool measure_node_cost(const Harness *harness, const Analysis *analysis, SearchSum *sum,
                              GError **error) {
    const Complexity *worst = overall_class(analysis, ITEMS(const Solution, analysis->run->solutions));
    const FamilyResult *counted = result_of(analysis, harness->runners[0].name, sum->board);
    if (counted && counted->complexity.kind != CLASS_UNKNOWN && !counted->complexity.follows_nodes) {
        return true;
    }
    Ladder ladder = {.family = sum->board,
                     .complexity = worst,
                     .first_n = MAX(worst->max_n, harness->problem->min_n),
                     .last_n = sum->judge->max_n};
    if (!climb(harness, &ladder, error)) {
        return false;
    }
    const double node_ns = (ladder.largest.time_ns - ladder.start_up_ns) / ladder.largest.nodes;
    if (ladder.largest.time_ns > 2 * ladder.start_up_ns && node_ns >= IMPOSSIBLE_NODE_NS) {
        sum->node_ns = node_ns;
    }
    return true;
}

bool sum_search(const Harness *harness, const Analysis *analysis, GArray *sums, GError **error) {
    FOR_EACH_JUDGE (judge, &analysis->run->problem) {
        g_autoptr(GArray) legal = ARRAY_OF(SearchSum);
        if (!add_legal_families(harness, judge, legal, error)) {
            return false;
        }
        FOR_EACH (SearchSum, sum, legal) {
            if (!measure_node_cost(harness, analysis, sum, error)) {
                return false;
            }
            if (sum->node_ns > 0) {
                PUSH(SearchSum, sums, *sum);
                break;
            }
        }
    }
    return true;
}
