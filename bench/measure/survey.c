#include "bench/measure/survey.h"

#include "bench/measure/spread.h"
#include "bench/problem/facts.h"
#include "bench/process/signals.h"

/* A size whose first rounds all found no solvable board is given up. */
enum { HOPELESS_ROUNDS = 2 };

Site *site_at(const GArray *sites, Text board, int32_t n) {
    FOR_EACH (Site, site, sites) {
        if (site->board == board && site->n == n) {
            return site;
        }
    }
    return NULL;
}

static void add_site(GArray *sites, Text board, int32_t n, int32_t rounds) {
    Site *site = site_at(sites, board, n);
    if (site) {
        site->rounds = MAX(site->rounds, rounds);
    } else {
        PUSH(Site, sites, {board, n, rounds, 0});
    }
}

/* Projections need exact counts at sizes that are never run. */
static bool is_projected(const Run *run, const Study *study) {
    FOR_EACH (const Text, solver, study->solvers) {
        const Work work = known_work(run_solution(run, *solver));
        if (study->sizes->len > 0 &&
            (work == WORK_UNKNOWN || (work == WORK_NODES && study == ITEMS(const Study, run->studies)))) {
            return true;
        }
    }
    return false;
}

static void list_sites(const Run *run, GArray *sites) {
    FOR_EACH (const Study, study, run->studies) {
        FOR_EACH (const Text, board, study->boards) {
            for (int32_t n = BOARD_MIN_N; n <= largest_projected_n(&run->problem) && is_projected(run, study);
                 n++) {
                add_site(sites, *board, n, study->rounds);
            }
            g_autoptr(GArray) sizes = study_sizes(run, study, *board);
            FOR_EACH (const int32_t, n, sizes) {
                add_site(sites, *board, *n, study->rounds);
            }
        }
    }
}

typedef struct {
    uint64_t count; /* of paths or of nodes */
    int32_t round;
    uint32_t index; /* in the round's list */
} Entry;

static int compare_entries(const void *a, const void *b) {
    return COMPARE(((const Entry *)a)->count, ((const Entry *)b)->count);
}

/* The nearest entry at or below that quarter of sorted entries, so that it is a real board. */
static const Entry *quartile(const GArray *entries, guint quarter) {
    return &AT(Entry, entries, (uint64_t)(entries->len - 1) * quarter / 4);
}

static void store_quartiles(GArray *entries, int64_t *const fields[5]) {
    g_array_sort(entries, compare_entries);
    for (guint quarter = 0; quarter < 5; quarter++) {
        *fields[quarter] = entries->len > 0 ? known_count(quartile(entries, quarter)->count) : UNKNOWN_COUNT;
    }
}

typedef struct {
    GArray *paths, *nodes, *first_nodes; /* of Entry */
    GArray *round_medians;               /* of Text */
    int64_t rejected;
    int32_t empty_rounds, empty_round;
} Tally;

static void tally_round(const Harness *harness, const Site *site, int32_t round, Tally *tally) {
    g_auto(Workload) workload = harness_workload(harness, site->board, site->n, round, WHOLE_LIST);
    tally->rejected += workload.list.rejected;
    if (workload.trees->len == 0) {
        tally->empty_rounds++;
        tally->empty_round = round;
        return;
    }
    g_autoptr(GArray) nodes = ARRAY_OF(Entry);
    for (guint i = 0; i < workload.trees->len; i++) {
        PUSH(Entry, tally->paths, {AT(SearchTree, workload.trees, i).paths, round, i});
        PUSH(Entry, nodes, {AT(SearchTree, workload.trees, i).nodes, round, i});
    }
    g_array_append_vals(tally->first_nodes, nodes->data, 1);
    g_array_append_vals(tally->nodes, nodes->data, nodes->len);
    g_array_sort(nodes, compare_entries);
    if (known_count(quartile(nodes, 2)->count) != UNKNOWN_COUNT) {
        PUSH(Text, tally->round_medians, text_format("%" G_GUINT64_FORMAT, quartile(nodes, 2)->count));
    }
}

static BoardFacts facts_of(const Harness *harness, const Site *site, const Tally *tally) {
    BoardFacts facts = {.board = site->board,
                        .n = site->n,
                        .drawn = tally->nodes->len + tally->rejected,
                        .rejected = tally->rejected,
                        .widest_level = UNKNOWN_COUNT};
    store_quartiles(tally->paths, (int64_t *const[]){&facts.paths_min, &facts.paths_q1, &facts.paths_median,
                                                     &facts.paths_q3, &facts.paths_max});
    store_quartiles(tally->nodes, (int64_t *const[]){&facts.nodes_min, &facts.nodes_q1, &facts.nodes_median,
                                                     &facts.nodes_q3, &facts.nodes_max});
    if (facts.nodes_median != UNKNOWN_COUNT && site->n <= EXACT_WIDEST_MAX_N) {
        const Entry *median = quartile(tally->nodes, 2);
        g_auto(Workload) workload =
            harness_workload(harness, site->board, site->n, median->round, WHOLE_LIST);
        facts.widest_level = known_count(
            search_tree_widest_level(&AT(Board, workload.list.boards, median->index), median->count));
    }
    if (family_is_random(&harness->run->problem, site->board) &&
        tally->round_medians->len == tally->first_nodes->len) {
        facts.nodes_by_round = text_join(tally->round_medians, " ");
    }
    return facts;
}

typedef struct {
    Harness *harness;
    const GArray *sites;
    GMutex lock; /* for the progress */
    guint done;
} Survey;

static void survey_site(void *untyped, void *context) {
    Site *site = untyped;
    Survey *survey = context;
    Harness *harness = survey->harness;
    g_autoptr(GArray) paths = ARRAY_OF(Entry);
    g_autoptr(GArray) nodes = ARRAY_OF(Entry);
    g_autoptr(GArray) first_nodes = ARRAY_OF(Entry);
    g_autoptr(GArray) round_medians = ARRAY_OF(Text);
    Tally tally = {paths, nodes, first_nodes, round_medians, 0, 0, 0};
    g_autoptr(GArray) rounds = spread_rounds(
        site->board, site->n, family_is_random(&harness->run->problem, site->board) ? site->rounds : 1,
        harness->run->settings.rounds);
    FOR_EACH (const int32_t, round, rounds) {
        if ((nodes->len > 0 || tally.empty_rounds < HOPELESS_ROUNDS) && not_interrupted(NULL)) {
            tally_round(harness, site, *round, &tally);
        }
    }
    g_array_sort(first_nodes, compare_entries);
    site->typical_round = (int32_t)first_nodes->len > tally.empty_rounds
                              ? AT(Entry, first_nodes, first_nodes->len / 2).round
                              : tally.empty_round;
    if (not_interrupted(NULL)) {
        AT(BoardFacts, harness->run->board_facts, site - ITEMS(Site, survey->sites)) =
            facts_of(harness, site, &tally);
    }
    g_mutex_lock(&survey->lock);
    harness->progress("drawing boards", (double)survey->done++ / survey->sites->len);
    g_mutex_unlock(&survey->lock);
}

bool survey_boards(Harness *harness, GArray *sites, GError **error) {
    list_sites(harness->run, sites);
    g_array_set_size(harness->run->board_facts, sites->len);
    for_each_in_parallel(sites, survey_site, &(Survey){.harness = harness, .sites = sites});
    return not_interrupted(error);
}
