#include "bench/report/findings/standings.h"

#include "bench/report/findings/cited.h"
#include "bench/report/findings/ratios.h"

static bool was_tried(const FamilyResult *result) {
    return result && times_of(result)->points->len > 0;
}

/* The point that stands for a result: the best that it has to show. */
static const Point *shown_point(const Series *times) {
    const Point *largest = largest_cited(times, INT64_MAX);
    if (!largest) {
        largest = largest_measured(times);
    }
    return largest ? largest : ITEMS(const Point, times->points);
}

static void add_time(Findings *findings, const FamilyResult *result) {
    const Point *point = was_tried(result) ? shown_point(times_of(result)) : NULL;
    ADD_FACTS(findings, {"board", BOARD(point ? point->board : NULL)}, {"n", SIZE(point ? point->n : 0)},
              {"time", cited(FORM_TIME, point ? point->value : NO_ESTIMATE)},
              {"failure", CODE(point ? why_not_cited(point) : NULL)});
}

static void add_ratio(Findings *findings, const FamilyResult *result) {
    const Point *point = result ? largest_compared(result) : NULL;
    const bool by_start_up =
        point && start_up_decides(findings->analysis, result, result->denominator, point->n);
    const bool is_earlier = point && point != largest_cited(times_of(result), INT64_MAX);
    ADD_FACTS(findings, {"ratio", cited(FORM_NUMBER, point && !by_start_up ? point->ratio : NO_ESTIMATE)},
              {"rival", NAME(point ? result->denominator->name : NULL)}, {"by_start_up", FLAG(by_start_up)},
              {"ratio_n", SIZE(is_earlier ? point->n : 0)});
}

void add_standing(Findings *findings, const FamilyResult *result) {
    add_time(findings, result);
    add_ratio(findings, result);
}

/* Whether the family is known to give the solution another class than its worst. */
static bool has_other_class(const Analysis *analysis, const FamilyResult *result) {
    const Text worst = class_name(overall_class(analysis, result->solution));
    return result->complexity.kind != CLASS_UNKNOWN && !text_equal(class_name(&result->complexity), worst);
}

/* To name one of several families with the worst class would suggest that the others do not have it. */
static bool is_worst_on_one_family(const Analysis *analysis, const Solution *solution) {
    int32_t worst = 0;
    int32_t milder = 0;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (result->solution == solution && is_studied(analysis->run, result)) {
            worst += compare_classes(&result->complexity, overall_class(analysis, solution)) == 0;
            milder += !classes_agree(&result->complexity, overall_class(analysis, solution));
        }
    }
    return worst <= 1 && milder > 0;
}

/* How well a result stands for its solution, from the worst to the best. */
typedef enum { SHOWS_NOTHING, SHOWS_NO_TIME, SHOWS_OTHER_CLASS, SHOWS_START_UP, SHOWS_WORK } Showing;

static Showing showing_of(const Analysis *analysis, const FamilyResult *result) {
    if (!is_studied(analysis->run, result) || !was_tried(result)) {
        return SHOWS_NOTHING;
    }
    const Point *point = largest_cited(times_of(result), INT64_MAX);
    if (!point) {
        return SHOWS_NO_TIME;
    }
    if (has_other_class(analysis, result)) {
        return SHOWS_OTHER_CLASS;
    }
    return is_mostly_start_up(analysis, result, point->n) ? SHOWS_START_UP : SHOWS_WORK;
}

/* The first of its best results, or null if it was never timed. */
static const FamilyResult *shown_result(const Analysis *analysis, const Solution *solution) {
    const FamilyResult *shown = NULL;
    Showing best = SHOWS_NOTHING;
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (result->solution == solution && showing_of(analysis, result) > best) {
            best = showing_of(analysis, result);
            shown = result;
        }
    }
    return shown;
}

static Value ruling_of(const Run *run, const Solution *solution, const Judge *judge) {
    return CODE(VERDICT_CODES[verdict_of(run, solution->name, judge).kind]);
}

static void find_answer(Findings *findings, const Solution *solution) {
    const Analysis *analysis = findings->analysis;
    const ProblemFacts *problem = &analysis->run->problem;
    const Complexity *complexity = overall_class(analysis, solution);
    const bool is_known = complexity->kind != CLASS_UNKNOWN;
    const bool names_family = is_known && is_worst_on_one_family(analysis, solution);
    const FamilyResult *shown = shown_result(analysis, solution);
    const bool shows_class = shown && text_equal(class_name(&shown->complexity), class_name(complexity));
    const Text class_board = shows_class ? shown->board : complexity->board;
    FIND(findings, "answer", {"solver", NAME(solution->name)}, {"complexity", CLASS(complexity)},
         {"class_board", BOARD(names_family ? class_board : NULL)},
         {"uncounted", FLAG(is_known && complexity->basis != BASIS_INSTRUCTIONS)},
         {"main_ruling", ruling_of(analysis->run, solution, main_judge(problem))},
         {"larger_ruling", ruling_of(analysis->run, solution, &problem->judges[problem->judge_count - 1])});
    add_standing(findings, shown);
}

void find_standings(Findings *findings) {
    DECLARE_TOPICS(findings, "answer", "largest");
    const Analysis *analysis = findings->analysis;
    FOR_EACH (const Solution, solution, analysis->run->solutions) {
        find_answer(findings, solution);
    }
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (was_tried(result) && (is_studied(analysis->run, result) || board_is_custom(result->board))) {
            FIND(findings, "largest", {"solver", NAME(result->solution->name)},
                 {"complexity", CLASS(&result->complexity)},
                 {"overall", CLASS(overall_class(analysis, result->solution))});
            add_standing(findings, result);
        }
    }
}
