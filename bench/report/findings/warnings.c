#include "bench/report/findings/warnings.h"

#include <string.h>

enum { THIN_LIST_CELLS = 32768 };

/* A table solver was timed on so few boards that a branch predictor can learn them. */
static bool has_thin_lists(const Analysis *analysis, Text board) {
    bool thin = false;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        FOR_EACH (const Point, point, times_of(result)->points) {
            const bool solved_list = point->board == board &&
                                     family_is_random(&analysis->run->problem, board) && is_measured(point) &&
                                     known_work(point->solution) == WORK_CELLS;
            const BoardFacts *facts = solved_list ? run_board_facts(analysis->run, board, point->n) : NULL;
            thin = thin || (facts && (double)(facts->drawn - facts->rejected) * point->work <
                                         (double)THIN_LIST_CELLS * analysis->run->settings.rounds);
        }
    }
    return thin;
}

void find_warnings(Findings *findings) {
    DECLARE_TOPICS(findings, "steadiness", "thin_lists");
    const Analysis *analysis = findings->analysis;
    const Run *run = analysis->run;
    const Steadiness *steadiness = &analysis->steadiness;
    const char *flags = run->build.flags ? run->build.flags : "";
    FIND(findings, "steadiness", {"drift", ROUNDED(FORM_SHARE, steadiness->drift, 2)},
         {"contended", ROUNDED(FORM_SHARE, steadiness->contended, 2)},
         {"time_margin", ROUNDED(FORM_SHARE, steadiness->time_margin, 2)},
         {"ratio_margin", ROUNDED(FORM_SHARE, steadiness->ratio_margin, 2)},
         {"drifted", FLAG(steadiness->drift > DRIFT_WARNING)},
         {"waited", FLAG(steadiness->contended > CONTENTION_WARNING)},
         {"loaded", FLAG(run->start.load >= run->machine.cores)},
         {"scaled", FLAG(run->machine.governor && strcmp(run->machine.governor, "performance") != 0)},
         {"sanitized", FLAG(strstr(flags, "-fsanitize"))},
         {"unoptimised", FLAG(!g_regex_match_simple("-O([23]|fast)(?!.*-O[01gs]\\b)", flags, 0, 0))},
         {"few_rounds", FLAG(run->settings.rounds < FEWEST_FOR_INTERVAL)});
    FOR_EACH (const Text, board, analysis->boards) {
        if (has_thin_lists(analysis, *board)) {
            FIND(findings, "thin_lists", {"board", BOARD(*board)});
        }
    }
}
