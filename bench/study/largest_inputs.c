#include "bench/study/largest_inputs.h"

#include "bench/measure/stages.h"
#include "bench/model/verdicts.h"

/* A projection needs two samples of each size. The climb ends once a run computes for ENOUGH_NS. */
enum { CLIMB_ROUNDS = 2 };
#define ENOUGH_NS (150 * MILLISECOND_NS)
#define CLIMB_LIMIT_NS (10 * SECOND_NS)

static const Solution *program_of(const Run *run) {
    return ITEMS(const Solution, run->solutions);
}

static VerdictKind verdict_in(const Run *run, const Judge *judge) {
    return verdict_of(run, program_of(run)->name, judge).kind;
}

/* It is that of the largest judge that does not find the program wrong, on the family of its class. */
static LargestInput largest_of_class(const Problem *problem, const Run *run, const Complexity *worst) {
    const Judge *judge = main_judge(&run->problem);
    FOR_EACH_JUDGE (other, &run->problem) {
        if (other->max_n > judge->max_n && verdict_in(run, other) != VERDICT_WRONG) {
            judge = other;
        }
    }
    /* The facts cut a larger N off. */
    const int64_t n = judge->max_n < run->problem.max_n ? judge->max_n : problem->max_n;
    return (LargestInput){.judge = judge, .board = worst->board, .n = n, .nodes = UNKNOWN_COUNT};
}

/* A search has a shortcut on a family if, for example, it first tests whether the goal can be reached. */
static bool has_shortcut(const Analysis *analysis, Text family) {
    const FamilyResult *result = result_of(analysis, program_of(analysis->run)->name, family);
    return result && result->complexity.kind != CLASS_UNKNOWN && !class_is_explosive(&result->complexity);
}

static int by_most_nodes(const void *one, const void *other) {
    return COMPARE(((const LargestInput *)other)->nodes, ((const LargestInput *)one)->nodes);
}

/* Adds the largest input of each fixed family, if the judge allows it and the search has no shortcut there.
 */
static bool add_search_inputs(const Harness *harness, const Analysis *analysis, const Judge *judge,
                              GArray *inputs, GError **error) {
    const ProblemFacts *facts = &analysis->run->problem;
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        if (family->random || has_shortcut(analysis, family->name)) {
            continue;
        }
        g_auto(InputList) list = {0};
        if (!harness_inputs(harness, family->name, judge->max_n, 1, false, &list, error)) {
            return false;
        }
        FOR_EACH (const Input, input, list.inputs) {
            if (problem_allows(harness->problem, judge, input)) {
                PUSH(LargestInput, inputs,
                     {.judge = judge, .board = family->name, .n = input->n, .nodes = known_nodes(input)});
            }
        }
    }
    return true;
}

static void add_climb(Run *run, const LargestInput *input) {
    FOR_EACH (Study, climb, run->studies) {
        if (text_equal(climb->name, input->board)) {
            climb->climb_to_n = MAX(climb->climb_to_n, input->n);
            return;
        }
    }
    PUSH(Study, run->studies,
         {.name = input->board,
          .solvers = solution_names(run->solutions),
          .boards = PUSH(Text, ARRAY_OF(Text), input->board),
          .sizes = PUSH(int32_t, ARRAY_OF(int32_t), run->problem.min_n),
          .rounds = CLIMB_ROUNDS,
          .time_limit_ns = CLIMB_LIMIT_NS,
          .budget_ns = NAN,
          .search_limit_ns = NAN,
          .climb_to_n = input->n,
          .enough_ns = ENOUGH_NS});
}

static bool choose_for_search(const Harness *harness, const Analysis *analysis, GArray *inputs,
                              GArray *to_time, GError **error) {
    const Run *run = analysis->run;
    FOR_EACH_JUDGE (judge, &run->problem) {
        g_autoptr(GArray) legal = ARRAY_OF(LargestInput);
        if (judge->hardest_nodes > 0 && !add_search_inputs(harness, analysis, judge, legal, error)) {
            return false;
        }
        g_array_sort(legal, by_most_nodes);
        g_array_append_vals(inputs, legal->data, legal->len);
        /* A program that passed has been timed on these inputs by its checks. */
        if (legal->len > 0 && verdict_in(run, judge) != VERDICT_PASSES) {
            PUSH(LargestInput, to_time, AT(LargestInput, legal, 0));
        }
    }
    return true;
}

static bool choose_inputs(const Harness *harness, GArray *inputs, GArray *to_time, GError **error) {
    g_auto(Analysis) analysis = analyze(harness->run);
    const Complexity *worst = overall_class(&analysis, program_of(harness->run));
    if (class_is_explosive(worst) && !choose_for_search(harness, &analysis, inputs, to_time, error)) {
        return false;
    }
    if (inputs->len == 0 && worst->kind != CLASS_UNKNOWN) {
        PUSH(LargestInput, inputs, largest_of_class(harness->problem, harness->run, worst));
        PUSH(LargestInput, to_time, LAST(LargestInput, inputs));
    }
    return true;
}

bool time_largest_inputs(Assessment *assessment, GArray *inputs, GError **error) {
    Run *run = &assessment->run;
    g_autoptr(GArray) to_time = ARRAY_OF(LargestInput);
    if (!choose_inputs(&assessment->harness, inputs, to_time, error)) {
        return false;
    }
    const bool was_timed_for_its_class = run->plan->len > 0;
    if (was_timed_for_its_class || to_time->len == 0) {
        return true;
    }
    FOR_EACH (Study, unused, run->studies) {
        record_clear(&STUDY_SCHEMA, unused);
    }
    g_array_set_size(run->studies, 0);
    FOR_EACH (const LargestInput, input, to_time) {
        add_climb(run, input);
    }
    run->settings.rounds = CLIMB_ROUNDS;
    return stage_pilot(&assessment->harness, error) && stage_rounds(&assessment->harness, error);
}
