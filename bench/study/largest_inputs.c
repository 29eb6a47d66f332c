#include "bench/study/largest_inputs.h"

#include "bench/measure/climb.h"
#include "bench/model/input_time.h"
#include "bench/model/verdicts.h"

/* A climb aims at a run of the first length. If that leaves the range wider than this, it goes on to the
 * second. Rounding widens the range that is shown by up to a tenth. */
static const double AIMS_NS[] = {450 * MILLISECOND_NS, 1400 * MILLISECOND_NS};
#define NARROW_RANGE 2.7
/* Far beyond the last run, a range is wide however long that run was. */
#define LONGEST_NARROWED_NS (20 * SECOND_NS)
/* A step of a climb may be too long by this factor before it is stopped, and so wasted. */
enum { OVERSHOOT = 2 };

static const Solution *program_of(const Run *run) {
    return ITEMS(const Solution, run->solutions);
}

static VerdictKind verdict_in(const Run *run, const Judge *judge) {
    return verdict_of(run, program_of(run)->name, judge).kind;
}

static int64_t largest_n(const Problem *problem, const Judge *judge) {
    /* The facts cut a larger N off. */
    return judge->max_n < problem->facts.max_n ? judge->max_n : problem->max_n;
}

static void add_input(const Problem *problem, const Judge *judge, Text family, int64_t nodes,
                      GArray *inputs) {
    const int64_t n = size_within_family(&problem->facts, family, largest_n(problem, judge));
    PUSH(LargestInput, inputs,
         {.judge = judge, .board = family, .n = n, .sizes = sizes_on(problem, family, n), .nodes = nodes});
}

/* A search has a shortcut on a family if, for example, it first tests whether the goal can be reached. */
static bool has_shortcut(const Analysis *analysis, Text family) {
    const FamilyResult *result = result_of(analysis, program_of(analysis->run)->name, family);
    return result && result->complexity.kind != CLASS_UNKNOWN && !class_is_explosive(&result->complexity);
}

/* Adds the input with the most nodes that the judge allows, of the fixed families without a shortcut. */
static bool add_hardest_search(const Harness *harness, const Analysis *analysis, const Judge *judge,
                               GArray *inputs, GError **error) {
    const ProblemFacts *facts = &analysis->run->problem;
    Text hardest = NULL;
    int64_t most_nodes = 0;
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        if (family->random || has_shortcut(analysis, family->name)) {
            continue;
        }
        g_auto(InputList) list = {0};
        if (!harness_inputs(harness, family->name, judge->max_n, 1, false, &list, error)) {
            return false;
        }
        FOR_EACH (const Input, input, list.inputs) {
            if (problem_allows(harness->problem, judge, input) && known_nodes(input) > most_nodes) {
                hardest = family->name;
                most_nodes = known_nodes(input);
            }
        }
    }
    if (hardest) {
        add_input(harness->problem, judge, hardest, most_nodes, inputs);
    }
    return true;
}

/* The family of its class may be slowest, and so may one that is known to be as bad or was run at that size.
 */
static void add_worst_families(const Problem *problem, const Analysis *analysis, const Judge *judge,
                               GArray *inputs) {
    const Complexity *worst = overall_class(analysis, program_of(analysis->run));
    FOR_EACH (const FamilyResult, result, analysis->results) {
        const bool is_as_bad = problem->counting.probes_shapes && worst->kind != CLASS_UNKNOWN &&
                               compare_classes(&result->complexity, worst) == 0;
        if (text_equal(result->board, worst->board) || is_as_bad ||
            point_at(times_of(result),
                     size_within_family(&problem->facts, result->board, largest_n(problem, judge)))) {
            add_input(problem, judge, result->board, UNKNOWN_COUNT, inputs);
        }
    }
    /* Only its own sizes explain a verdict that rests on a family with other sizes than the usual ones. */
    const Check *deciding = verdict_of(analysis->run, program_of(analysis->run)->name, judge).deciding;
    const InputFamily *family = deciding ? family_named(&problem->facts, deciding->board) : NULL;
    bool is_missing = family && family->corner_of;
    FOR_EACH (const LargestInput, input, inputs) {
        is_missing = is_missing && !text_equal(input->board, family->name);
    }
    if (is_missing) {
        add_input(problem, judge, family->name, UNKNOWN_COUNT, inputs);
    }
}

static bool choose_inputs(const Harness *harness, GArray *inputs, GError **error) {
    const Run *run = harness->run;
    g_auto(Analysis) analysis = analyze(run);
    const bool explodes = class_is_explosive(overall_class(&analysis, program_of(run)));
    FOR_EACH_JUDGE (judge, &run->problem) {
        if (judge != main_judge(&run->problem) && !explodes && verdict_in(run, judge) == VERDICT_WRONG) {
            continue;
        }
        const guint before = inputs->len;
        if (explodes && judge->hardest_nodes > 0 &&
            !add_hardest_search(harness, &analysis, judge, inputs, error)) {
            return false;
        }
        if (inputs->len == before) {
            add_worst_families(harness->problem, &analysis, judge, inputs);
        }
    }
    return true;
}

static bool is_timed_well_enough(const Run *run, const LargestInput *input, bool has_climbed) {
    g_auto(Analysis) analysis = analyze(run);
    const FamilyResult *result = result_of(&analysis, program_of(run)->name, input->board);
    const Point *point = point_at(times_of(result), input->n);
    const InputTime time = time_on_input(&analysis, input->board, input->n);
    if (time.basis == TIME_MEASURED || (point && status_is_fault(point->status))) {
        return true;
    }
    if (!has_climbed) {
        /* A pass has the time of the slowest check, and only a search is timed on an input of its own. */
        return verdict_in(run, input->judge) == VERDICT_PASSES && input->nodes == UNKNOWN_COUNT;
    }
    if (time.basis != TIME_PROJECTED) {
        return !result || result->time_projector.work.kind == WORK_IS_UNKNOWN;
    }
    /* A run that was stopped later than the smaller ones foresee shows that the cost is still rising. */
    const bool was_foreseen = time.ns.value > result->time_projector.stop_limit;
    return time.ns.low > LONGEST_NARROWED_NS || (was_foreseen && time.ns.high <= NARROW_RANGE * time.ns.low);
}

/* The model takes the nodes of an input from the problem's survey of the families of the studies. */
static bool survey(Harness *harness, const GArray *inputs, GError **error) {
    Run *run = harness->run;
    const Study study = {.solvers = solution_names(run->solutions),
                         .boards = ARRAY_OF(Text),
                         .sizes = PUSH(int32_t, ARRAY_OF(int32_t), run->problem.min_n)};
    FOR_EACH (const LargestInput, input, inputs) {
        text_add_once(study.boards, input->board);
    }
    if (run->plan->len == 0) {
        FOR_EACH (Study, unused, run->studies) {
            record_clear(&STUDY_SCHEMA, unused);
        }
        g_array_set_size(run->studies, 0);
    }
    PUSH(Study, run->studies, study);
    g_autoptr(GArray) typical_rounds = ARRAY_OF(TypicalRound);
    return harness->problem->operations->survey(harness->problem, run, typical_rounds, harness->progress,
                                                error);
}

static bool time_inputs(Harness *harness, const GArray *inputs, double limit_ns, GError **error) {
    FOR_EACH (const LargestInput, input, inputs) {
        for (size_t i = 0; i < G_N_ELEMENTS(AIMS_NS) && !is_timed_well_enough(harness->run, input, i > 0);
             i++) {
            if (!climb_towards(harness, input->board, input->n, AIMS_NS[i], OVERSHOOT * limit_ns, error)) {
                return false;
            }
        }
    }
    return true;
}

/* A counter names no line of a crash, and keeps no input. */
static bool repeat_faults_of_counting(Harness *harness, double limit_ns, GError **error) {
    const Run *run = harness->run;
    FOR_EACH (const Profile, profile, run->profiles) {
        const Fault known = first_fault(run, profile->solver);
        const bool is_news = status_is_fault(profile->stop) && (known.n == 0 || profile->stop_n < known.n) &&
                             profile->stop_n <= main_judge(&run->problem)->max_n;
        if (is_news && !time_once(harness, profile->board, profile->stop_n, limit_ns, error)) {
            return false;
        }
    }
    return true;
}

/* A problem's designed inputs, if it has any ready, include its largest ones. */
static bool check_unless_judged(Harness *harness, void *limit_ns, GError **error) {
    const Problem *problem = harness->problem;
    const Judge *judge = main_judge(&problem->facts);
    g_autoptr(GArray) families = g_array_copy(problem->counting.families);
    FOR_EACH_OF (const InputFamily, family, problem->facts.families, problem->facts.family_count) {
        if (ends_early(&problem->facts, family)) {
            PUSH(Text, families, family->name);
        }
    }
    return verdict_in(harness->run, judge) != VERDICT_NOT_MEASURED ||
           check_largest_inputs(harness, families, largest_n(problem, judge), *(const double *)limit_ns,
                                error);
}

bool assess_on_largest_inputs(Assessment *assessment, double limit_ns, GArray *inputs, GError **error) {
    Harness *harness = &assessment->harness;
    const Problem *problem = harness->problem;
    const Run *run = harness->run;
    const Text family = AT(Text, problem->counting.families, 0);
    /* Only a run that passes the judge's limit counts as never getting going. */
    const double first_limit_ns = fmax(limit_ns, main_judge(&run->problem)->time_limit_ns);
    if (!assessment_check(assessment, error) ||
        !time_once(harness, family, problem->min_n, first_limit_ns, error)) {
        return false;
    }
    if (never_gets_going(run, program_of(run)->name)) {
        const LargestInput smallest = {.judge = main_judge(&run->problem),
                                       .board = family,
                                       .n = problem->min_n,
                                       .sizes = sizes_at(problem, problem->min_n),
                                       .nodes = UNKNOWN_COUNT};
        PUSH(LargestInput, inputs, smallest);
        return true;
    }
    return assessment_measure_class_beside(assessment, check_unless_judged, &limit_ns, error) &&
           repeat_faults_of_counting(harness, limit_ns, error) && choose_inputs(harness, inputs, error) &&
           (inputs->len == 0 || survey(harness, inputs, error)) &&
           time_inputs(harness, inputs, limit_ns, error);
}
