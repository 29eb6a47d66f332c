#include "bench/report/findings/crossovers.h"

enum { RIVALS_OF_A_SEARCH = 2 };

/* `result` is expected to be the slower one on large inputs. */
static void find_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival) {
    const Crossover crossover = crossover_of(times_of(result), times_of(rival));
    if (crossover.first_n == 0) {
        return;
    }
    FIND_ABOUT(findings, "crossover", result, {"rival", NAME(rival->solution->name)},
               {"always_slower", FLAG(crossover.loses_from_n == crossover.first_n)},
               {"first_n", SIZE(crossover.first_n)}, {"last_n", SIZE(crossover.last_n)},
               {"last_win", SIZE(crossover.last_win_n)}, {"loses_from", SIZE(crossover.loses_from_n)});
    CLAIM(findings, .kind = CLAIM_SLOWER_FROM, .about = result, .rival = rival->solution,
          .scope = SCOPE_MACHINE, .value = SIZE(crossover.loses_from_n));
}

static void find_against_tables(Findings *findings, const FamilyResult *search) {
    int32_t rivals = 0;
    FOR_EACH (const FamilyResult, rival, findings->analysis->results) {
        const bool is_rival = rival->board == search->board && known_work(rival->solution) == WORK_CELLS;
        if (is_rival && rivals < RIVALS_OF_A_SEARCH) {
            find_crossover(findings, search, rival);
            rivals++;
        }
    }
}

void find_crossovers_of_searches(Findings *findings) {
    DECLARE_TOPICS(findings, "crossover");
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        if (known_work(result->solution) == WORK_NODES && is_studied(findings->analysis->run, result)) {
            find_against_tables(findings, result);
        }
    }
}

/* The slower of two results is the one that stopped at a smaller size, or else took longer at its last. */
static int slowest_first(const void *one, const void *other) {
    const Point *last = largest_measured(times_of(*(const FamilyResult *const *)one));
    const Point *other_last = largest_measured(times_of(*(const FamilyResult *const *)other));
    if (last->n != other_last->n) {
        return COMPARE(last->n, other_last->n);
    }
    return COMPARE(other_last->value.value, last->value.value);
}

void find_crossovers_of_neighbours(Findings *findings) {
    DECLARE_TOPICS(findings, "crossover");
    FOR_EACH (const Text, board, findings->analysis->boards) {
        g_autoptr(GPtrArray) ranked = g_ptr_array_new();
        FOR_EACH (const FamilyResult, result, findings->analysis->results) {
            if (result->board == *board && largest_measured(times_of(result)) &&
                !result->fault.fails_main_judge) {
                g_ptr_array_add(ranked, (void *)result);
            }
        }
        g_ptr_array_sort(ranked, slowest_first);
        for (guint i = 0; i + 1 < ranked->len; i++) {
            find_crossover(findings, ranked->pdata[i], ranked->pdata[i + 1]);
        }
    }
}
