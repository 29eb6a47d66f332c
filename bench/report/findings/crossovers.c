#include "bench/report/findings/crossovers.h"

#include "bench/report/findings/ratios.h"

void claim_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival) {
    const Crossover crossover = crossover_of(times_of(result), times_of(rival));
    if (crossover.first_n > 0) {
        CLAIM(findings, .kind = CLAIM_SLOWER_FROM, .about = result, .rival = rival->solution,
              .scope = SCOPE_MACHINE, .value = SIZE(crossover.loses_from_n));
    }
}

bool find_crossover(Findings *findings, const FamilyResult *result, const FamilyResult *rival) {
    const Analysis *analysis = findings->analysis;
    const Crossover crossover = crossover_of(times_of(result), times_of(rival));
    if (crossover.last_win_n == 0 || crossover.loses_from_n == 0 ||
        start_up_decides(analysis, result, rival->solution, crossover.last_win_n) ||
        start_up_decides(analysis, result, rival->solution, crossover.last_n)) {
        return false;
    }
    FIND_ABOUT(findings, "crossover", result, {"rival", NAME(rival->solution->name)},
               {"last_win", SIZE(crossover.last_win_n)}, {"loses_from", SIZE(crossover.loses_from_n)});
    return true;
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
    /* Two solutions get one sentence, about the first family on which they change places. */
    g_autoptr(GArray) told = ARRAY_OF(Text);
    FOR_EACH (const Text, board, findings->analysis->boards) {
        g_autoptr(GPtrArray) ranked = g_ptr_array_new();
        FOR_EACH (const FamilyResult, result, findings->analysis->results) {
            if (text_equal(result->board, *board) && largest_measured(times_of(result)) &&
                !result->fault.fails_main_judge) {
                g_ptr_array_add(ranked, (void *)result);
            }
        }
        g_ptr_array_sort(ranked, slowest_first);
        for (guint i = 0; i + 1 < ranked->len; i++) {
            const FamilyResult *slower = ranked->pdata[i];
            const FamilyResult *faster = ranked->pdata[i + 1];
            const Text pair = text_format("%s/%s", slower->solution->name, faster->solution->name);
            claim_crossover(findings, slower, faster);
            if (text_index(told, pair) < 0 && find_crossover(findings, slower, faster)) {
                PUSH(Text, told, pair);
            }
        }
    }
}
