#include "bench/compare/changes/comparison_report.h"

#include "bench/compare/changes/causes.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"
#include "bench/compare/run_figure.h"
#include "bench/report/findings/cited.h"

#include <string.h>

enum { DIFFERENCE_CHARACTERS = 32 };

static const char *const CHANGE_CODES[CHANGE_COUNT] = {
    [CHANGE_NEWLY_FAILING] = "change_newly_failing",
    [CHANGE_SLOWER] = "change_slower",
    [CHANGE_MORE_INSTRUCTIONS] = "change_more_instructions",
    [CHANGE_FAILING_LESS] = "change_failing_less",
    [CHANGE_FASTER] = "change_faster",
    [CHANGE_FEWER_INSTRUCTIONS] = "change_fewer_instructions",
    [CHANGE_MOVED_WITH_OTHER_CODE] = "change_moved_with_other_code",
    [CHANGE_NEAR_LIMIT] = "change_near_limit",
    [CHANGE_TOO_FEW_SAMPLES] = "change_too_few_samples",
    [CHANGE_CLASS] = "change_class",
    [CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME] = "change_more_instructions_in_less_time",
    [CHANGE_MOVED_WITH_SAME_CODE] = "change_moved_with_same_code",
};

/* `owner` is where the record stands in run.json. */
static void find_differing_fields(Findings *findings, Text owner, const Schema *schema, const void *before,
                                  const void *after) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text one = field_text(field, before);
        const Text other = field_text(field, after);
        /* A colour is no difference between runs. */
        if (!text_equal(one, other) && !text_equal(field->name, "style")) {
            FIND(findings, "difference", {"field", NAME(text_format("%s.%s", owner, field->name))},
                 {"before", NAME(text_excerpt(one, strlen(one), DIFFERENCE_CHARACTERS))},
                 {"after", NAME(text_excerpt(other, strlen(other), DIFFERENCE_CHARACTERS))});
        }
    }
}

static void find_differences(Findings *findings, const Run *before, const Run *after) {
    DECLARE_TOPICS(findings, "difference");
    find_differing_fields(findings, "machine", &MACHINE_SCHEMA, &before->machine, &after->machine);
    find_differing_fields(findings, "build", &BUILD_SCHEMA, &before->build, &after->build);
    find_differing_fields(findings, "settings", &SETTINGS_SCHEMA, &before->settings, &after->settings);
    find_differing_fields(findings, "study", &STUDY_SCHEMA, main_study(before), main_study(after));
    FOR_EACH (const Solution, solution, before->solutions) {
        const Solution *match = run_solution(after, solution->name);
        find_differing_fields(findings, solution->name, &SOLUTION_SCHEMA, solution, match ? match : solution);
    }
}

static void add_test(Findings *findings, ShiftTest test) {
    static const char *const CODES[SHIFT_COUNT] = {[SHIFT_NONE] = "conclusion_none",
                                                   [SHIFT_DOWN] = "shift_down",
                                                   [SHIFT_UP] = "shift_up",
                                                   [SHIFT_TOO_FEW_SAMPLES] = "shift_undecided"};
    ADD_FACTS(findings, {"factor", cited(FORM_NUMBER, test.factor)}, {"anchor", NAME(test.anchor)},
              {"shift", CODE(CODES[test.shift])}, {"within_allowance", FLAG(test.within_allowance)});
}

static void find_changes(Findings *findings, const Comparison *comparison) {
    DECLARE_TOPICS(findings, "point_change", "solution_change", "outcome_change");
    FOR_EACH (const PointChange, point, comparison->points) {
        FIND(findings, "point_change", {"solver", NAME(point->before->solution->name)},
             {"family", NAME(point->before->board)}, {"n", SIZE(point->before->n)});
        add_test(findings, point->test);
    }
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        const WorkChange work = change->work;
        FIND(findings, "solution_change", {"solver", NAME(change->solution->name)},
             {"unchanged", FLAG(is_unchanged(change))},
             {"same_counts", FLAG(work.sameness <= SAMENESS_SAME_COUNTS)},
             {"least", change_value(work.least)},
             {"most", change_value(work.most > work.least ? work.most : NAN)});
        add_test(findings, change->test);
    }
    FOR_EACH (const OutcomeChange, outcome, comparison->outcomes) {
        FIND(findings, "outcome_change", {"solver", NAME(outcome->solution)}, {"judge", NAME(outcome->judge)},
             {"family", NAME(outcome->family)}, {"n", SIZE(outcome->n)},
             {"while_counted", FLAG(outcome->while_counted)}, {"before", CODE(outcome->before)},
             {"after", CODE(outcome->after)}, {"change", CODE(CHANGE_CODES[outcome->change])});
    }
}

static Value names_value(const GArray *names) {
    return NAME(names->len > 0 ? text_join(names, ", ") : NULL);
}

static void find_conclusion(Findings *findings, const Comparison *comparison) {
    static const char *const CODES[] = {
        [CONCLUSION_WORSE] = "conclusion_worse",    [CONCLUSION_MIXED] = "conclusion_mixed",
        [CONCLUSION_BETTER] = "conclusion_better",  [CONCLUSION_UNSURE] = "conclusion_unsure",
        [CONCLUSION_NO_CHANGE] = "conclusion_none", [CONCLUSION_NOTHING_COMPARED] = "conclusion_nothing"};
    g_autoptr(GArray) counted_differently = ARRAY_OF(Text);
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        const Run *before = comparison->before->run;
        const Run *after = comparison->after->run;
        if (before->counts->len > 0 && after->counts->len > 0 &&
            !are_counted_alike(before, after, change->solution)) {
            PUSH(Text, counted_differently, change->solution->name);
        }
    }
    const bool has_gaps = comparison->unmatched_points > 0 || comparison->unmatched_solutions->len > 0;
    DECLARE_TOPICS(findings, "conclusion", "concluded");
    FIND(findings, "conclusion", {"words", CODE(CODES[conclusion_of(comparison)])},
         {"incomplete", FLAG(has_gaps && comparison->points->len > 0 && !is_worse(comparison))},
         {"compared", SIZE(comparison->points->len)},
         {"unmatched_points", SIZE(comparison->unmatched_points)},
         {"unmatched_solutions", names_value(comparison->unmatched_solutions)},
         {"counted_differently", names_value(counted_differently)},
         {"threshold", NAME(format_short(100 * comparison->threshold, 4))});
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        if (comparison->concluded[change]->len > 0) {
            FIND(findings, "concluded", {"change", CODE(CHANGE_CODES[change])},
                 {"names", names_value(comparison->concluded[change])});
        }
    }
}

static json_t *comparison_values(const Comparison *comparison, const GArray *members) {
    g_auto(Findings) findings = findings_new(comparison->before, AT(Member, members, 0).findings.subject);
    find_differences(&findings, comparison->before->run, comparison->after->run);
    find_unlike_inputs(&findings, members);
    find_changes(&findings, comparison);
    find_causes(&findings, comparison);
    find_conclusion(&findings, comparison);
    return document_values(&findings, members);
}

static RunRow row_of(const Comparison *comparison, const FamilyChange *family) {
    const Solution *solution = family->before->solution;
    RunRow row = {.curves = ARRAY_OF(RunCurve),
                  .factors = ARRAY_OF(TimeFactor),
                  .anchor = family->test.anchor,
                  .with_counts =
                      are_counted_alike(comparison->before->run, comparison->after->run, solution)};
    PUSH(RunCurve, row.curves,
         {.analysis = comparison->before, .result = family->before, .label = SAY("run_before")});
    PUSH(RunCurve, row.curves,
         {.analysis = comparison->after, .result = family->after, .label = SAY("run_after")});
    FOR_EACH (const PointChange, point, comparison->points) {
        if (is_point_of(point, solution, family->before->board)) {
            PUSH(TimeFactor, row.factors, {.n = point->before->n, .factor = point->test.factor.value});
        }
    }
    return row;
}

/* The figure shows the solutions that changed. If none did, it shows that with all of them. */
static GArray *comparison_figures(const Comparison *comparison) {
    bool any_changed = false;
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        any_changed |= needs_explaining(comparison, change->solution);
    }
    g_autoptr(GArray) rows = run_rows_new();
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        const FamilyChange *family = telling_family(comparison, change->solution);
        if (family && (!any_changed || needs_explaining(comparison, change->solution))) {
            PUSH(RunRow, rows, row_of(comparison, family));
        }
    }
    return run_figures("changes", rows, comparison->before->partial || comparison->after->partial);
}

GString *comparison_summary(const Comparison *comparison, const GArray *members, bool with_every_point,
                            const char *out) {
    static const char *const BLOCKS[] = {"table_changed_points",
                                         "each_run",
                                         "table_differences",
                                         "table_changed_outcomes",
                                         "table_changed_solutions",
                                         "comparison_remarks",
                                         "causes",
                                         "table_changed_measures",
                                         "table_changed_lines",
                                         "comparison_conclusion",
                                         "written_report",
                                         NULL};
    g_autoptr(json_t) values = comparison_values(comparison, members);
    put_text(values, "out", out);
    return document_for_terminal(with_every_point ? BLOCKS : BLOCKS + 1, values);
}

bool comparison_write(const RunFolder *folder, const Comparison *comparison, const GArray *members,
                      Text *notice, GError **error) {
    static const char *const BLOCKS[] = {"comparison_title",
                                         "comparison_conclusion",
                                         "table_changed_outcomes",
                                         "causes",
                                         "table_changed_measures",
                                         "table_changed_lines",
                                         "drawn_figures",
                                         "comparison_details",
                                         "table_changed_solutions",
                                         "comparison_remarks",
                                         "each_run",
                                         "table_differences",
                                         NULL};
    g_autoptr(json_t) values = comparison_values(comparison, members);
    g_autoptr(GArray) figures = comparison_figures(comparison);
    return document_write(folder, BLOCKS, values, figures, notice, error);
}
