#include "bench/pipes/report/density.h"
#include "bench/pipes/family.h"

/* The sizes that searches are run at. Beyond them, dense boards with a path are too rare to draw. */
enum { FACTOR_FIRST_N = 10, FACTOR_LAST_N = 20 };

static int compare_families(const void *a, const void *b) {
    return COMPARE(((const Family *)a)->density, ((const Family *)b)->density);
}

static bool all_drawn_at(const Run *run, const GArray *families, int32_t n) {
    FOR_EACH (const Family, family, families) {
        if (!run_board_facts(run, family->name, n)) {
            return false;
        }
    }
    return true;
}

/* Takes the sizes nearest to the wanted ones at which every family has boards. */
static void choose_sizes(const Run *run, const GArray *families, DensitySweep *sweep) {
    for (int32_t n = run->problem.min_n; n <= FACTOR_LAST_N; n++) {
        if (all_drawn_at(run, families, n)) {
            if (n <= main_judge(&run->problem)->max_n || sweep->share_n == 0) {
                sweep->share_n = n;
            }
            if (n <= FACTOR_FIRST_N || sweep->first_n == 0) {
                sweep->first_n = n;
            }
            sweep->last_n = n;
        }
    }
}

DensitySweep density_sweep(const Analysis *analysis) {
    const Run *run = analysis->run;
    g_autoptr(GArray) families = ARRAY_OF(Family);
    int32_t random_count = 0;
    FOR_EACH (const Text, board, analysis->boards) {
        Family family;
        if (family_parse(*board, &family, NULL) && family.kind <= FAMILY_RANDOM &&
            families->len < MAX_FAMILIES) {
            PUSH(Family, families, family);
            random_count += family.kind == FAMILY_RANDOM;
        }
    }
    g_array_sort(families, compare_families);
    DensitySweep sweep = {0};
    choose_sizes(run, families, &sweep);
    if (random_count < 2 || sweep.share_n == 0) {
        return sweep;
    }
    FOR_EACH (const Family, family, families) {
        const BoardFacts *facts = run_board_facts(run, family->name, sweep.share_n);
        const Growth growth = node_growth(run, family->name, sweep.first_n, sweep.last_n);
        const bool whole_range = growth.n_min == sweep.first_n && growth.n_max == sweep.last_n;
        sweep.densities[sweep.count++] =
            (Density){.density = (double)family->density / DENSITY_SCALE,
                      .facts = facts,
                      .solvable = family->kind == FAMILY_OPEN
                                      ? exactly(1)
                                      : share_estimate(facts->drawn - facts->rejected, facts->drawn),
                      .factor = whole_range ? growth.value : NO_ESTIMATE};
    }
    return sweep;
}
