#include "bench/report/findings/program.h"

#include "bench/base/files.h"
#include "bench/report/findings/classes.h"
#include "bench/report/findings/memory.h"
#include "bench/report/findings/verdicts.h"

#include <string.h>

/* With fewer sizes, an exponential cannot be recognised. */
enum { ENOUGH_SIZES = 6 };

/* Finds the smallest size at which counting ended for another reason than its budget. */
static void find_counting_stop(Findings *findings) {
    const Run *run = findings->analysis->run;
    const Profile *first = NULL;
    FOR_EACH (const Profile, profile, run->profiles) {
        const bool within_range = profile->stop_n <= main_judge(&run->problem)->max_n;
        const bool is_worth_saying =
            profile->sizes->len == 0 || (profile->stop != STATUS_SKIPPED && within_range);
        if (profile->stop != STATUS_OK && is_worth_saying && (!first || profile->stop_n < first->stop_n)) {
            first = profile;
        }
    }
    if (first) {
        FIND(findings, "counting_stop", {"n", SIZE(first->stop_n)},
             {"why", NAME(cause_phrase(&first->stop_cause))},
             {"repeats_fault", FLAG(status_is_fault(first->stop) && first_fault(run, first->solver).legal)});
    }
}

/* Finds why it has no class. */
static void find_lack_of_class(Findings *findings, const Solution *program, const Complexity *worst) {
    const Run *run = findings->analysis->run;
    const Profile *counted = profile_of(run->profiles, program->name, worst->board);
    int64_t timeout_n = 0;
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->board, worst->board) && check->status == STATUS_TIMEOUT) {
            timeout_n = check->n;
        }
    }
    FIND(
        findings, "no_class", {"timeout_n", SIZE(timeout_n)},
        {"few_sizes", FLAG(counted && counted->sizes->len > 0 && counted->sizes->len < ENOUGH_SIZES)},
        {"fails_first", FLAG(first_fault(run, program->name).legal || never_gets_going(run, program->name))});
}

static Text power_words(Factor power) {
    const Terms terms = terms_in_n(power);
    return text_format("Θ(%s)", terms_symbols(&terms));
}

static void find_short_range(Findings *findings, const Complexity *worst) {
    const bool are_powers = factor_grows(worst->higher_fit);
    if (worst->range_is_short) {
        FIND(findings, "short_range", {"counted_n", SIZE(worst->max_n)},
             {"lower", NAME(are_powers ? power_words(worst->lower_fit) : NULL)},
             {"higher", NAME(are_powers ? power_words(worst->higher_fit) : NULL)});
    }
}

void find_about_program(Findings *findings) {
    DECLARE_TOPICS(findings, "the_program", "counting_stop", "no_class", "short_range");
    const Run *run = findings->analysis->run;
    const Solution *program = ITEMS(const Solution, run->solutions);
    const Text file_name = path_as_text(path_name(program->file));
    FIND(findings, "the_program",
         {"file_name", NAME(text_excerpt(file_name, strlen(file_name), 2 * NAME_MAX_CHARACTERS))},
         {"uncountable", FLAG(run->profiles->len == 0 && !never_gets_going(run, program->name))});
    ADD_FACTS(findings, {"excess_line", SIZE(line_of_excess_memory(findings->analysis, program,
                                                                   main_judge(&run->problem)))});
    find_classes(findings);
    find_memory_classes(findings);
    find_short_range(findings, overall_class(findings->analysis, program));
    find_counting_stop(findings);
    find_fault(findings, program);
    const Complexity *worst = overall_class(findings->analysis, program);
    if (worst->kind == CLASS_UNKNOWN) {
        find_lack_of_class(findings, program, worst);
    }
}
