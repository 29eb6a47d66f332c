#include "bench/pipes/stored_run.h"

#include "bench/pipes/exact_data.h"
#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"

/* A run is looked up by these names, so "random:0.10" must not stand for "random:0.1". */
static bool check_family_names(const char *folder, const Run *run, GError **error) {
    g_autoptr(GArray) boards = run_boards(run);
    FOR_EACH (const PlanPoint, point, run->plan) {
        text_add_once(boards, point->board);
    }
    FOR_EACH (const Text, board, boards) {
        Family family;
        const bool is_family = family_parse(*board, &family, NULL) && text_equal(family.name, *board);
        if (!is_family && !run_custom_board(run, *board)) {
            return FAIL_INPUT(error, "%s: the board %s is neither a family nor one of the run's own", folder,
                              text_quoted(*board));
        }
    }
    return true;
}

/* The seed gives each board again. No search finishes a larger board, so its nodes are not needed. */
static void add_nodes_of_samples(Run *run) {
    FOR_EACH (Sample, sample, run->samples) {
        const bool lacks_nodes =
            sample->status == STATUS_OK && sample->work == UNKNOWN_COUNT && sample->nodes == UNKNOWN_COUNT;
        Family family;
        if (!lacks_nodes || sample->n > EXACT_WIDEST_MAX_N || !family_parse(sample->board, &family, NULL)) {
            continue;
        }
        g_auto(BoardList) list = board_list_generate(family, (int32_t)sample->n, (uint64_t)run->settings.seed,
                                                     sample->round, FIRST_BOARD);
        if (list.boards->len > 0) {
            sample->nodes = known_count(search_tree_of(ITEMS(const Board, list.boards)).nodes);
        }
    }
}

bool complete_pipe_run(const char *folder, Run *run, GError **error) {
    if (!check_family_names(folder, run, error)) {
        return false;
    }
    add_nodes_of_samples(run);
    add_exact_data(run);
    return true;
}
