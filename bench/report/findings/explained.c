#include "bench/report/findings/explained.h"

#include "bench/model/line_costs.h"
#include "bench/model/verdicts.h"
#include "bench/report/excerpt.h"
#include "bench/report/findings/program.h"
#include "bench/report/findings/steps.h"

/* Finds the line that costs most, if that says more than the cause of the class does. It is true if the
 * finding names that cause too, as the line that grows faster. */
static bool find_costliest_line(Findings *findings, const Listing *listing, const Complexity *worst,
                                bool is_slow) {
    if (!listing || listing->costliest_line == NO_LINE) {
        return false;
    }
    const ListedLine *line = &AT(ListedLine, listing->lines, listing->costliest_line - 1);
    const bool by_system_calls = is_costly_by_system_calls(line);
    /* A Python line's bytecodes say too little of its time, and a search's costliest line is part of its
     * cause. */
    const bool sees_all_work = listing->basis != LISTING_TRACED;
    const bool is_other_line =
        worst->line != NO_LINE && worst->line != line->number && !class_is_explosive(worst);
    const bool is_coarse = worst->kind == CLASS_UNKNOWN || worst->kind == CLASS_POLYNOMIAL;
    if (!is_coarse && !(is_slow && (by_system_calls || (is_other_line && sees_all_work)))) {
        return false;
    }
    /* The class of a line's bytecodes can be lower than that of its work. */
    const bool grows_slower =
        is_other_line && line->complexity.kind == CLASS_POWER && listing->basis != LISTING_MIXED;
    const bool has_share_of_time = sees_all_work && listing->weighs_system_calls;
    FIND(findings, "costliest", {"line", SIZE(line->number)},
         {"growing_line", SIZE(grows_slower ? worst->line : NO_LINE)},
         {"share", ROUNDED(FORM_SHARE, has_share_of_time ? round(100 * line->share) / 100 : NAN, 2)},
         {"system_calls", ROUNDED(FORM_NUMBER, by_system_calls ? line->largest_system_calls : NAN, 2)},
         {"n", SIZE(listing->n)});
    return grows_slower;
}

/* A shrunk input has lost the name of its shape, which the input that failed first still has. */
static Text failing_family(const Run *run, const LargestInputs *largest, const Fault *fault) {
    Text family = fault->board;
    FOR_EACH (const Check, check, run->checks) {
        if (largest->has_shapes && status_is_fault(check->status) &&
            family_named(&run->problem, check->board)) {
            family = check->board;
        }
    }
    return family;
}

static void find_other_classes(Findings *findings, const LargestInputs *largest, const Complexity *worst) {
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const Complexity *own = &result->complexity;
        if (own->kind != CLASS_UNKNOWN && (worst->kind == CLASS_UNKNOWN || !classes_agree(own, worst))) {
            FIND(findings, "other_class", {"family", family_words(findings, largest, result->board)},
                 {"complexity", CLASS(own)});
        }
    }
}

void find_explanation(Findings *findings, const LargestInputs *largest, const char *failing_input) {
    DECLARE_TOPICS(findings, "explained", "other_class", "costliest");
    const Analysis *analysis = findings->analysis;
    const Run *run = analysis->run;
    const Solution *program = ITEMS(const Solution, run->solutions);
    const Complexity *worst = overall_class(analysis, program);
    find_about_program(findings);
    const Slowness slowness = find_largest_inputs(findings, largest);
    const bool is_coarse = worst->kind == CLASS_UNKNOWN || worst->kind == CLASS_POLYNOMIAL;
    const Listing *listing = overall_listing(analysis, program);
    const bool has_two_lines = find_costliest_line(findings, listing, worst, slowness.is_slow);
    const Fault fault = first_fault(run, program->name);
    find_largest_steps(findings, result_of(analysis, program->name, worst->board));
    find_other_classes(findings, largest, worst);
    find_advice(findings, program, slowness.is_slow ? &slowness.missed : NULL);
    const FamilyResult *first = result_of(analysis, program->name, run->problem.families[0].name);
    const bool holds_on_first = first && compare_classes(&first->complexity, worst) == 0;
    FIND(findings, "explained", {"holds_on_first", FLAG(holds_on_first)},
         {"has_cause", FLAG(slowness.is_slow && !is_coarse && !has_two_lines)},
         {"shares_n", SIZE(listing && listing->n > listing->max_n ? listing->n : 0)},
         {"has_shapes", FLAG(largest->has_shapes)},
         {"class_family", family_words(findings, largest, worst->board)},
         {"slowest_family", family_words(findings, largest, slowness.slowest_family)},
         {"failing_family", family_words(findings, largest, failing_family(run, largest, &fault))},
         {"fails_main_judge", FLAG(fault.fails_main_judge)},
         {"failing_input", NAME(fault.fails_main_judge ? excerpt_of_start(failing_input) : NULL)});
}
