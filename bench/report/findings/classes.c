/* The findings that rest on counts and on exact nodes, and so hold beyond this machine. */
#include "bench/pipes/search_tree.h"
#include "bench/report/findings/topics.h"

enum { MOST_NAMED = 5, SETTLED_N = 32, FACTOR_FIRST_N = 8, FACTOR_LAST_N = 16 };
#define LEAST_RISE 1.1

static const int32_t CITED_SIZES[] = {10, 256};

static void find_class(Findings *all, const FamilyResult *result) {
    static const char *const BASES[] = {NULL, "basis_deduction", "basis_time", "basis_instructions"};
    const Complexity *complexity = &result->complexity;
    const bool counted = complexity->basis == BASIS_INSTRUCTIONS;
    const Formula *formula = &complexity->formula;
    if (formula->count > 0 && result->board == text_of("open")) {
        FIND(all, "law", ABOUT(result), {"fitted_n", SIZE(complexity->fitted_n)},
             {"formula", FORMULA(formula)}, {"tested_n", SIZE(complexity->tested_n)},
             {"miss", ROUNDED(FORM_SHARE, complexity->miss, 2)});
    }
    FIND(all, "class", ABOUT(result), {"complexity", CLASS(complexity)},
         {"basis", CODE(BASES[complexity->basis])}, {"counted", FLAG(counted)}, {"formula", FORMULA(formula)},
         {"tested_n", SIZE(complexity->tested_n)}, {"miss", ROUNDED(FORM_SHARE, complexity->miss, 2)});
    claim(all, "class", result, "", counted ? SCOPE_ANY : SCOPE_MACHINE, CLASS(complexity), "");
    if (formula->count > 0) {
        claim(all, "leading-coefficient", result, "", SCOPE_BUILD,
              ROUNDED(FORM_NUMBER, formula->terms[0].coefficient, 4), "instructions");
    }
    for (MeasureId measure = MEASURE_INSTRUCTIONS; measure < MEASURE_COUNT; measure++) {
        FOR_EACH_OF (const int32_t, n, CITED_SIZES, G_N_ELEMENTS(CITED_SIZES)) {
            claim(all, MEASURES[measure].name, result, text_format("/%d", *n), SCOPE_BUILD,
                  COUNT(count_or_unknown(value_at(result, measure, *n))), MEASURES[measure].unit);
        }
    }
}

/* The solutions that share a class and its basis make one sentence. */
static void find_groups(Findings *all) {
    const Analysis *analysis = all->analysis;
    g_autoptr(GArray) done = ARRAY_OF(Text);
    FOR_EACH (const Solution, first, analysis->run->solutions) {
        const Complexity *complexity = overall_class(analysis, first);
        const bool counted = complexity->basis == BASIS_INSTRUCTIONS;
        g_autoptr(GArray) members = ARRAY_OF(Text);
        FOR_EACH (const Solution, solver, analysis->run->solutions) {
            const Complexity *own = overall_class(analysis, solver);
            PUSH_IF(class_name(own) == class_name(complexity) &&
                        (own->basis == BASIS_INSTRUCTIONS) == counted && !solver->reference &&
                        text_index(done, solver->name) < 0,
                    Text, members, solver->name);
        }
        g_array_append_vals(done, members->data, members->len);
        const guint size = members->len;
        if (size > 0) {
            const Text last = LAST(Text, members);
            FIND(all,
                 complexity->kind == CLASS_UNKNOWN ? "unclassed"
                 : counted                         ? "counted_group"
                                                   : "timed_group",
                 {"others", NAME(size > 1 ? text_join(g_array_set_size(members, size - 1), ", ") : NULL)},
                 {"last", NAME(last)}, {"many", SIZE(size > MOST_NAMED ? size : 0)},
                 {"complexity", CLASS(complexity)});
        }
    }
}

static void find_tree(Findings *all) {
    const Run *run = all->analysis->run;
    const BoardFacts *first = run_board_facts(run, text_of("open"), FACTOR_FIRST_N);
    const BoardFacts *last = run_board_facts(run, text_of("open"), FACTOR_LAST_N);
    bool walked = false;
    FOR_EACH (const FamilyResult, result, all->analysis->results) {
        walked = walked || result->complexity.follows_nodes;
    }
    if (walked && first && last && first->nodes_max > 0 && last->nodes_max > 0) {
        const double factor =
            pow((double)last->nodes_max / (double)first->nodes_max, 1.0 / (last->n - first->n));
        const Value limit = ROUNDED(FORM_NUMBER, open_limit_factor(), 4);
        FIND(all, "tree", {"factor", ROUNDED(FORM_NUMBER, factor, 3)}, {"first_n", SIZE(first->n)},
             {"last_n", SIZE(last->n)}, {"limit_factor", limit});
        PUSH(Claim, all->claims,
             {text_format("node-factor/open/%d..%d", first->n, last->n), SCOPE_ANY,
              ROUNDED(FORM_NUMBER, factor, 4), "", NULL});
        PUSH(Claim, all->claims, {text_of("limit-factor/open"), SCOPE_ANY, limit, "", NULL});
        PUSH(Claim, all->claims,
             {text_format("nodes/open/%d", last->n), SCOPE_ANY, COUNT(last->nodes_max), "nodes", NULL});
    }
}

static bool leaves_a_cache(const Machine *machine, double from_bytes, double to_bytes) {
    const int64_t caches[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    bool leaves = false;
    FOR_EACH_OF (const int64_t, cache, caches, G_N_ELEMENTS(caches)) {
        leaves = leaves || (from_bytes <= (double)*cache && (double)*cache < to_bytes);
    }
    return leaves;
}

/* How much of the rise in time per cell comes in the steps at which the table outgrows a cache. That is
 * called a coincidence only if it is most of the rise, and more than those steps' share of the range. */
static void find_gap(Findings *all, const FamilyResult *result) {
    const Series *times = times_of(result);
    const Point *first = measured_at(times, SETTLED_N);
    const Point *last = largest_measured(times);
    const Point *counted_first = measured_at(&result->of[MEASURE_INSTRUCTIONS], SETTLED_N);
    const Point *counted_last = largest_measured(&result->of[MEASURE_INSTRUCTIONS]);
    if (!first || !counted_first || last->n < 4 * SETTLED_N || result->complexity.degree != 2) {
        return;
    }
    double rise_at_caches = 0;
    double range_at_caches = 0;
    for (const Point *point = first + 1; point <= last; point++) {
        if (leaves_a_cache(&all->analysis->run->machine, value_at(result, MEASURE_MEMORY, point[-1].n),
                           value_at(result, MEASURE_MEMORY, point->n))) {
            rise_at_caches += cost_of(point).value - cost_of(point - 1).value;
            range_at_caches += log((double)point->n / point[-1].n) / log((double)last->n / first->n);
        }
    }
    const Estimate from = cost_of(first);
    const Estimate to = cost_of(last);
    const double share = rise_at_caches / (to.value - from.value);
    const bool rises = to.low > from.high && to.value > LEAST_RISE * from.value;
    const Series *misses = &result->of[MEASURE_CACHE_MISSES];
    const double last_misses = value_at(result, MEASURE_CACHE_MISSES, counted_last->n) / counted_last->work;
    FIND(all, "gap", ABOUT(result), {"first_n", SIZE(first->n)}, {"last_n", SIZE(last->n)},
         {"counted_n", SIZE(counted_last->n)},
         {"first_count", ROUNDED(FORM_NUMBER, cost_of(counted_first).value, 3)},
         {"last_count", ROUNDED(FORM_NUMBER, cost_of(counted_last).value, 3)},
         {"last_misses", ROUNDED(FORM_NUMBER, round(1000 * last_misses) / 1000, 2)},
         {"first_cost", SAMPLED(FORM_TIME, from)}, {"last_cost", SAMPLED(FORM_TIME, to)},
         {"rises", FLAG(rises)},
         {"at_caches",
          ROUNDED(FORM_SHARE,
                  rises && largest_measured(misses) && share > fmax(0.5, range_at_caches) ? fmin(share, 1)
                                                                                          : NAN,
                  2)});
}

/* Why some counts are missing, if they are. */
static void find_lack(Findings *all) {
    const Run *run = all->analysis->run;
    const CountRow *refused = NULL;
    bool any = false;
    FOR_EACH (const CountRow, row, run->counts) {
        any = any || row->status == STATUS_OK;
        const bool at_once = row == ITEMS(const CountRow, run->counts) || row[-1].solver != row->solver;
        refused = !refused && at_once && row->status == STATUS_CRASH && first_fault(run, row->solver).n == 0
                      ? row
                      : refused;
    }
    FIND(all, "counting", {"any", FLAG(any)}, {"unasked", FLAG(!any && !run->settings.counts)},
         {"no_valgrind", FLAG(!any && run->settings.counts && !run->start.valgrind)},
         {"refused", NAME(refused ? refused->solver : NULL)}, {"note", NAME(refused ? refused->note : NULL)},
         {"valgrind", NAME(run->start.valgrind)});
}

void find_classes(Findings *all) {
    const Analysis *analysis = all->analysis;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (is_studied(analysis->run, result)) {
            find_class(all, result);
        }
        if (result->board == first_board(analysis->run) && !result->random_inputs &&
            !is_process(result->solution)) {
            find_gap(all, result);
        }
    }
    find_groups(all);
    find_tree(all);
    find_lack(all);
}
