#include "bench/report/findings/explained.h"

#include "bench/model/verdicts.h"
#include "bench/report/excerpt.h"
#include "bench/report/findings/program.h"

/* It is null if there is no listing. */
static const ListedLine *costliest_line(const Listing *listing) {
    const ListedLine *costliest = NULL;
    if (listing) {
        FOR_EACH (const ListedLine, line, listing->lines) {
            if (line->share > (costliest ? costliest->share : 0)) {
                costliest = line;
            }
        }
    }
    return costliest;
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
    DECLARE_TOPICS(findings, "explained", "other_class");
    const Analysis *analysis = findings->analysis;
    const Run *run = analysis->run;
    const Solution *program = ITEMS(const Solution, run->solutions);
    const Complexity *worst = overall_class(analysis, program);
    find_about_program(findings);
    const Slowness slowness = find_largest_inputs(findings, largest);
    const bool is_coarse = worst->kind == CLASS_UNKNOWN || worst->kind == CLASS_POLYNOMIAL;
    const ListedLine *costliest = is_coarse ? costliest_line(overall_listing(analysis, program)) : NULL;
    const Fault fault = first_fault(run, program->name);
    find_other_classes(findings, largest, worst);
    const FamilyResult *first = result_of(analysis, program->name, run->problem.families[0].name);
    const bool holds_on_first = first && compare_classes(&first->complexity, worst) == 0;
    FIND(findings, "explained", {"holds_on_first", FLAG(holds_on_first)},
         {"has_cause", FLAG(slowness.is_slow && !is_coarse)},
         {"costliest_line", SIZE(costliest ? costliest->number : 0)},
         {"costliest_share", ROUNDED(FORM_SHARE, costliest ? costliest->share : NAN, 2)},
         {"has_shapes", FLAG(largest->has_shapes)},
         {"class_family", family_words(findings, largest, worst->board)},
         {"slowest_family", family_words(findings, largest, slowness.slowest_family)},
         {"failing_family", family_words(findings, largest, failing_family(run, largest, &fault))},
         {"fails_main_judge", FLAG(fault.fails_main_judge)},
         {"failing_input", NAME(fault.fails_main_judge ? excerpt_of_start(failing_input) : NULL)});
}
