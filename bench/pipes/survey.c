#include "bench/pipes/survey.h"

#include "bench/measure/spread.h"
#include "bench/pipes/exact_data.h"
#include "bench/pipes/generate.h"
#include "bench/pipes/inputs.h"
#include "bench/process/signals.h"

/* A size is given up if this many rounds in a row, from its first, find no board with a path. */
enum { MAX_EMPTY_ROUNDS = 2 };

/* One family at one size, which becomes one row of boards.csv. */
typedef struct {
    Text family;
    int32_t n;
    int32_t rounds;
    int32_t typical_round;
    BoardFacts facts;
} SurveyedSize;

typedef struct {
    const Problem *problem;
    const Run *run;
    GArray *sizes; /* Of SurveyedSize. */
    ProgressCallback progress;
    GMutex progress_lock;
    guint sizes_done;
} Survey;

static void add_size(GArray *sizes, Text family, int32_t n, int32_t rounds) {
    FOR_EACH (SurveyedSize, size, sizes) {
        if (text_equal(size->family, family) && size->n == n) {
            size->rounds = MAX(size->rounds, rounds);
            return;
        }
    }
    PUSH(SurveyedSize, sizes, {.family = family, .n = n, .rounds = rounds});
}

/* Programs and the searches of the main study are projected, which needs the nodes at sizes that never run.
 */
static bool is_projected(const Run *run, const Study *study) {
    if (study->sizes->len == 0) {
        return false;
    }
    const bool is_main_study = study == ITEMS(const Study, run->studies);
    FOR_EACH (const Text, name, study->solvers) {
        const SolutionKind kind = run_solution(run, *name)->kind;
        if (kind == SOLUTION_PROGRAM || (kind == SOLUTION_SEARCH && is_main_study)) {
            return true;
        }
    }
    return false;
}

static void list_sizes(const Run *run, GArray *sizes) {
    FOR_EACH (const Study, study, run->studies) {
        const int32_t last_projected = is_projected(run, study) ? largest_projected_n(&run->problem) : 0;
        FOR_EACH (const Text, family, study->boards) {
            for (int32_t n = BOARD_MIN_N; n <= last_projected; n++) {
                add_size(sizes, *family, n, study->rounds);
            }
            g_autoptr(GArray) measured = study_sizes(run, study, *family);
            FOR_EACH (const int32_t, n, measured) {
                add_size(sizes, *family, *n, study->rounds);
            }
        }
    }
}

static BoardList boards_of_round(const Survey *survey, const SurveyedSize *size, int32_t round) {
    FOR_EACH (const Input, own, survey->problem->own_inputs) {
        if (text_equal(own->name, size->family)) {
            return board_list_of(board_of(own));
        }
    }
    Family family = {0};
    family_parse(size->family, &family, NULL);
    return board_list_generate(family, size->n, (uint64_t)survey->run->settings.seed, round, WHOLE_LIST);
}

/* The paths or the nodes of one board, and where that board is. */
typedef struct {
    uint64_t value;
    int32_t round;
    guint place_in_list;
} BoardValue;

static int compare_values(const void *a, const void *b) {
    return COMPARE(((const BoardValue *)a)->value, ((const BoardValue *)b)->value);
}

/* Gives the nearest of the sorted values at or below that quarter, so that it belongs to a real board. */
static const BoardValue *quartile(const GArray *sorted, guint quarter) {
    return &AT(BoardValue, sorted, (uint64_t)(sorted->len - 1) * quarter / 4);
}

static int64_t stored_quartile(const GArray *sorted, guint quarter) {
    return sorted->len > 0 ? known_count(quartile(sorted, quarter)->value) : UNKNOWN_COUNT;
}

/* What the rounds of one size have shown so far. */
typedef struct {
    GArray *paths, *nodes; /* Of BoardValue, for every board. */
    GArray *first_nodes;   /* Of BoardValue, for the first board of each round. */
    GArray *round_medians; /* Of Text: the median nodes of each round, if a table can hold them. */
    int64_t rejected;
    int32_t empty_rounds, last_empty_round;
} Tally;

static void tally_clear(Tally *tally) {
    g_array_unref(tally->paths);
    g_array_unref(tally->nodes);
    g_array_unref(tally->first_nodes);
    g_array_unref(tally->round_medians);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Tally, tally_clear)

static void tally_round(const BoardList *list, int32_t round, Tally *tally) {
    tally->rejected += list->rejected;
    if (list->boards->len == 0) {
        tally->empty_rounds++;
        tally->last_empty_round = round;
        return;
    }
    g_autoptr(GArray) nodes = ARRAY_OF(BoardValue);
    for (guint i = 0; i < list->boards->len; i++) {
        const SearchTree tree = search_tree_of(&AT(Board, list->boards, i));
        PUSH(BoardValue, tally->paths, {.value = tree.paths, .round = round, .place_in_list = i});
        PUSH(BoardValue, nodes, {.value = tree.nodes, .round = round, .place_in_list = i});
    }
    g_array_append_vals(tally->first_nodes, nodes->data, 1);
    g_array_append_vals(tally->nodes, nodes->data, nodes->len);
    g_array_sort(nodes, compare_values);
    const int64_t median = stored_quartile(nodes, 2);
    if (median != UNKNOWN_COUNT) {
        PUSH(Text, tally->round_medians, text_format("%" G_GINT64_FORMAT, median));
    }
}

static BoardFacts facts_of(const Survey *survey, const SurveyedSize *size, const Tally *tally) {
    g_array_sort(tally->paths, compare_values);
    g_array_sort(tally->nodes, compare_values);
    BoardFacts facts = {.board = size->family,
                        .n = size->n,
                        .drawn = tally->nodes->len + tally->rejected,
                        .rejected = tally->rejected,
                        .paths_min = stored_quartile(tally->paths, 0),
                        .paths_q1 = stored_quartile(tally->paths, 1),
                        .paths_median = stored_quartile(tally->paths, 2),
                        .paths_q3 = stored_quartile(tally->paths, 3),
                        .paths_max = stored_quartile(tally->paths, 4),
                        .nodes_min = stored_quartile(tally->nodes, 0),
                        .nodes_q1 = stored_quartile(tally->nodes, 1),
                        .nodes_median = stored_quartile(tally->nodes, 2),
                        .nodes_q3 = stored_quartile(tally->nodes, 3),
                        .nodes_max = stored_quartile(tally->nodes, 4),
                        .widest_level = UNKNOWN_COUNT};
    if (facts.nodes_median != UNKNOWN_COUNT && size->n <= EXACT_WIDEST_MAX_N) {
        const BoardValue *median = quartile(tally->nodes, 2);
        g_auto(BoardList) list = boards_of_round(survey, size, median->round);
        const Board *board = &AT(Board, list.boards, median->place_in_list);
        facts.widest_level = known_count(search_tree_widest_level(board, median->value));
    }
    const bool every_median_is_known = tally->round_medians->len == tally->first_nodes->len;
    if (family_is_random(&survey->run->problem, size->family) && every_median_is_known) {
        facts.nodes_by_round = text_join(tally->round_medians, " ");
    }
    return facts;
}

static int32_t typical_round_of(const Tally *tally) {
    if ((int32_t)tally->first_nodes->len <= tally->empty_rounds) {
        return tally->last_empty_round;
    }
    g_array_sort(tally->first_nodes, compare_values);
    return AT(BoardValue, tally->first_nodes, tally->first_nodes->len / 2).round;
}

static void survey_size(void *element, void *context) {
    SurveyedSize *size = element;
    Survey *survey = context;
    g_auto(Tally) tally = {.paths = ARRAY_OF(BoardValue),
                           .nodes = ARRAY_OF(BoardValue),
                           .first_nodes = ARRAY_OF(BoardValue),
                           .round_medians = ARRAY_OF(Text)};
    const int32_t different_rounds = family_is_random(&survey->run->problem, size->family) ? size->rounds : 1;
    g_autoptr(GArray) rounds =
        spread_rounds(size->family, size->n, different_rounds, survey->run->settings.rounds);
    FOR_EACH (const int32_t, round, rounds) {
        if (!not_interrupted(NULL)) {
            return;
        }
        if (tally.nodes->len == 0 && tally.empty_rounds >= MAX_EMPTY_ROUNDS) {
            break;
        }
        g_auto(BoardList) list = boards_of_round(survey, size, *round);
        tally_round(&list, *round, &tally);
    }
    size->typical_round = typical_round_of(&tally);
    size->facts = facts_of(survey, size, &tally);

    g_mutex_lock(&survey->progress_lock);
    survey->progress("drawing boards", (double)survey->sizes_done / survey->sizes->len);
    survey->sizes_done++;
    g_mutex_unlock(&survey->progress_lock);
}

bool survey_boards(const Problem *problem, Run *run, GArray *typical_rounds, ProgressCallback progress,
                   GError **error) {
    g_autoptr(GArray) sizes = ARRAY_OF(SurveyedSize);
    list_sizes(run, sizes);
    Survey survey = {.problem = problem, .run = run, .sizes = sizes, .progress = progress};
    for_each_in_parallel(sizes, survey_size, &survey);
    if (!not_interrupted(error)) {
        return false;
    }
    g_array_set_size(run->board_facts, 0);
    FOR_EACH (const SurveyedSize, size, sizes) {
        PUSH(BoardFacts, run->board_facts, size->facts);
        PUSH(TypicalRound, typical_rounds,
             {.family = size->family, .n = size->n, .round = size->typical_round});
    }
    add_exact_data(run);
    return true;
}
