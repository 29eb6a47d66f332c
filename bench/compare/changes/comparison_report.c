#include "bench/compare/changes/comparison_report.h"

#include "bench/compare/changes/cause_words.h"
#include "bench/compare/changes/comparison_figure.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"

#include <string.h>

enum { DIFFERENCE_CHARACTERS = 32 };

/* Each is the block with its words for the table of solutions, and the list of names in the conclusion. */
static const char *const CHANGE_NAMES[CHANGE_COUNT] = {
    [CHANGE_NEWLY_FAILING] = "change_newly_failing",
    [CHANGE_SLOWER] = "change_slower",
    [CHANGE_MORE_INSTRUCTIONS] = "change_more_instructions",
    [CHANGE_FAILING_LESS] = "change_failing_less",
    [CHANGE_FASTER] = "change_faster",
    [CHANGE_FEWER_INSTRUCTIONS] = "change_fewer_instructions",
    [CHANGE_MORE_INSTRUCTIONS_IN_LESS_TIME] = "change_more_instructions_in_less_time",
    [CHANGE_CLASS] = "change_class",
    [CHANGE_MOVED_WITH_SAME_BUILD] = "change_moved_with_same_build",
    [CHANGE_MOVED_WITH_SAME_COUNTS] = "change_moved_with_same_counts",
    [CHANGE_MOVED_FOR_UNKNOWN_CAUSE] = "change_moved_for_unknown_cause",
    [CHANGE_NEAR_LIMIT] = "change_near_limit",
    [CHANGE_TOO_FEW_SAMPLES] = "change_too_few_samples",
};

static void put_differing_fields(json_t *values, Text owner, const Schema *schema, const void *before,
                                 const void *after) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text one = field_text(field, before);
        const Text other = field_text(field, after);
        if (one != other) {
            json_t *item = put_item(values, "differences");
            put_text(item, "owner", owner);
            put_text(item, "field", field->name);
            put_text(item, "before", text_excerpt(one, strlen(one), DIFFERENCE_CHARACTERS));
            put_text(item, "after", text_excerpt(other, strlen(other), DIFFERENCE_CHARACTERS));
        }
    }
}

static void put_differences(json_t *values, const Run *before, const Run *after) {
    put_list(values, "differences");
    put_differing_fields(values, SAY("of_machine"), &MACHINE_SCHEMA, &before->machine, &after->machine);
    put_differing_fields(values, SAY("of_build"), &BUILD_SCHEMA, &before->build, &after->build);
    put_differing_fields(values, SAY("of_settings"), &SETTINGS_SCHEMA, &before->settings, &after->settings);
    FOR_EACH (const Study, study, before->studies) {
        FOR_EACH (const Study, match, after->studies) {
            if (match->name == study->name) {
                put_differing_fields(values, SAY("of_study", "name", study->name), &STUDY_SCHEMA, study,
                                     match);
            }
        }
    }
    FOR_EACH (const Solution, solution, before->solutions) {
        if (run_solution(after, solution->name)) {
            Solution match = *run_solution(after, solution->name);
            match.style = solution->style; /* A colour is no difference between runs. */
            put_differing_fields(values, solution->name, &SOLUTION_SCHEMA, solution, &match);
        }
    }
    put_table_block(values, "table_differences");
}

static void put_points(json_t *values, const Comparison *comparison) {
    static const char *const WORDS[SHIFT_COUNT] = {[SHIFT_NONE] = "change_none",
                                                   [SHIFT_DOWN] = "change_faster",
                                                   [SHIFT_UP] = "change_slower",
                                                   [SHIFT_TOO_FEW_SAMPLES] = "change_too_few_samples"};
    put_list(values, "points");
    FOR_EACH (const PointChange, point, comparison->points) {
        json_t *row = put_item(values, "points");
        put_text(row, "solver", point->before->solution->name);
        put_text(row, "board", point->before->board);
        put_number(row, "n", point->before->n);
        put_text(row, "change", signed_percent(point->test.factor));
        put_text(row, "anchor", point->anchor);
        put_text(row, "verdict", SAY(WORDS[point->test.shift]));
        put_flag(row, "within_allowance", point->test.within_allowance);
    }
    put_table_block(values, "table_changed_points");
}

static void put_outcomes(json_t *values, const Comparison *comparison) {
    put_list(values, "outcomes");
    FOR_EACH (const OutcomeChange, outcome, comparison->outcomes) {
        json_t *row = put_item(values, "outcomes");
        put_text(row, "solver", outcome->solution);
        put_text(row, "judge", outcome->judge);
        put_text(row, "board", outcome->board);
        put_number(row, "n", outcome->n);
        put_flag(row, "while_counted", outcome->while_counted);
        put_text(row, "before", SAY(outcome->before));
        put_text(row, "after", SAY(outcome->after));
        put_flag(row, "is_worse", outcome->is_worse);
        put_flag(row, "near_limit", outcome->near_limit);
    }
    put_table_block(values, "table_changed_outcomes");
}

/* Counts one solution's points, or all points if `solution` is null. */
static void put_tally(json_t *object, const Comparison *comparison, const Solution *solution) {
    int64_t clear[SHIFT_COUNT] = {0};
    int64_t within_allowance = 0;
    FOR_EACH (const PointChange, point, comparison->points) {
        if (solution && point->before->solution != solution) {
            continue;
        }
        if (point->test.within_allowance) {
            within_allowance++;
        } else {
            clear[point->test.shift]++;
        }
    }
    put_number(object, "slower_points", clear[SHIFT_UP]);
    put_number(object, "faster_points", clear[SHIFT_DOWN]);
    put_text(object, "allowed_points", count_words(within_allowance));
    put_text(object, "undecided_points", count_words(clear[SHIFT_TOO_FEW_SAMPLES]));
}

static Text verdict_words(const SolutionChange *change) {
    g_autoptr(GArray) words = ARRAY_OF(Text);
    for (Change each = 0; each < CHANGE_COUNT; each++) {
        if (change->has[each]) {
            PUSH(Text, words, SAY(CHANGE_NAMES[each]));
        }
    }
    if (words->len == 0) {
        return SAY(isnan(change->time_factor) ? "change_not_compared" : "change_none");
    }
    return text_join(words, "; ");
}

static void put_solutions(json_t *values, const Comparison *comparison) {
    put_list(values, "solutions");
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        const Text least = signed_percent(change->work.least);
        const Text most = signed_percent(change->work.most);
        json_t *row = put_item(values, "solutions");
        put_text(row, "solver", change->solution->name);
        put_flag(row, "same_counts", least && is_same_work(change->work));
        put_text(row, "least", least);
        put_text(row, "most", most != least ? most : NULL);
        put_text(row, "time_change", signed_percent(change->time_factor));
        put_text(row, "verdict", verdict_words(change));
        put_tally(row, comparison, change->solution);
    }
    put_table_block(values, "table_changed_solutions");
}

static void put_run(json_t *values, const Analysis *analysis, bool is_first) {
    json_t *item = put_item(values, "both_runs");
    put_flag(item, "is_first", is_first);
    put_flag(item, "partial", analysis->partial);
    put_flag(item, "waited", analysis->steadiness.contended > CONTENTION_WARNING);
    put_flag(item, "drifted", analysis->steadiness.drift > DRIFT_WARNING);
    put_failed_counts(item, analysis->run);
}

/* The anchors that a change was measured against, though nothing proves that they did not change themselves.
 */
static Text unproven_anchors(const Comparison *comparison) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const SolutionChange, anchor, comparison->solutions) {
        FOR_EACH (const PointChange, point, comparison->points) {
            if (point->anchor == anchor->solution->name && is_clear_shift(point->test) &&
                !is_same_work(anchor->work)) {
                text_add_once(names, point->anchor);
            }
        }
    }
    return names_words(names);
}

static Text counted_differently(const Comparison *comparison) {
    const Run *before = comparison->before->run;
    const Run *after = comparison->after->run;
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const SolutionChange, change, comparison->solutions) {
        if (before->counts->len > 0 && after->counts->len > 0 &&
            !are_counted_alike(before, after, change->solution)) {
            PUSH(Text, names, change->solution->name);
        }
    }
    return names_words(names);
}

static void put_remarks(json_t *values, const Comparison *comparison) {
    const Run *before = comparison->before->run;
    const Run *after = comparison->after->run;
    bool any_random = false;
    FOR_EACH (const PointChange, point, comparison->points) {
        any_random = any_random || point->before->random_inputs;
    }
    put_run(values, comparison->before, true);
    put_run(values, comparison->after, false);
    put_flag(values, "same_run", is_same_run(before, after));
    put_flag(values, "other_seed", any_random && before->settings.seed != after->settings.seed);
    put_text(values, "counted_differently", counted_differently(comparison));
    put_text(values, "unlike_inputs", names_words(comparison->unlike_inputs));
    put_text(values, "unmatched_solutions", names_words(comparison->unmatched_solutions));
    put_text(values, "unmatched_points", count_words(comparison->unmatched_points));
    put_text(values, "unproven_anchors", unproven_anchors(comparison));
    put_text(values, "compared", count_words(comparison->points->len));
    put_text(values, "threshold", format_short(100 * comparison->threshold, 4));
    put_tally(values, comparison, NULL);
}

/* The name of the block with the conclusion's first sentence. */
static const char *conclusion_of(const Comparison *comparison) {
    if (is_worse(comparison)) {
        return is_better(comparison) ? "conclusion_mixed" : "conclusion_worse";
    }
    if (nothing_compared(comparison)) {
        return "conclusion_nothing";
    }
    if (is_better(comparison)) {
        return "conclusion_better";
    }
    if (any_has(comparison, CHANGE_CLASS)) {
        return "conclusion_class";
    }
    if (any_has(comparison, CHANGE_MOVED_FOR_UNKNOWN_CAUSE) || any_has(comparison, CHANGE_NEAR_LIMIT) ||
        any_has(comparison, CHANGE_TOO_FEW_SAMPLES)) {
        return "conclusion_unsure";
    }
    const bool moved = any_has(comparison, CHANGE_MOVED_WITH_SAME_BUILD) ||
                       any_has(comparison, CHANGE_MOVED_WITH_SAME_COUNTS);
    return moved ? "conclusion_same_work" : "conclusion_none";
}

static void put_conclusion(json_t *values, const Comparison *comparison) {
    for (Change each = 0; each < CHANGE_COUNT; each++) {
        g_autoptr(GArray) names = ARRAY_OF(Text);
        FOR_EACH (const SolutionChange, change, comparison->solutions) {
            if (change->has[each]) {
                PUSH(Text, names, change->solution->name);
            }
        }
        put_text(values, CHANGE_NAMES[each], names_words(names));
    }
    const bool left_out = comparison->unmatched_points > 0 || comparison->unmatched_solutions->len > 0;
    put_text(values, "conclusion", SAY(conclusion_of(comparison)));
    put_flag(values, "incomplete", left_out && !nothing_compared(comparison) && !is_worse(comparison));
}

static json_t *comparison_values(const Comparison *comparison) {
    json_t *values = json_object();
    put_points(values, comparison);
    put_differences(values, comparison->before->run, comparison->after->run);
    put_outcomes(values, comparison);
    put_solutions(values, comparison);
    put_causes(values, comparison);
    put_remarks(values, comparison);
    put_conclusion(values, comparison);
    return values;
}

GString *comparison_summary(const Comparison *comparison, bool with_every_point, const char *out) {
    g_autoptr(json_t) values = comparison_values(comparison);
    put_flag(values, "with_every_point", with_every_point);
    put_text(values, "folder", out);
    put_paragraphs(values, "comparison_remarks");
    put_paragraphs(values, "comparison_conclusion");
    return render_for_terminal("comparison_summary", values);
}

bool comparison_write(const RunFolder *folder, const Comparison *comparison, Text before_folder,
                      Text after_folder, Text *notice, GError **error) {
    g_autoptr(json_t) values = comparison_values(comparison);
    g_autoptr(GArray) figures = comparison_figures(comparison);
    put_text(values, "before_folder", before_folder);
    put_text(values, "after_folder", after_folder);
    put_list(values, "figure_changes");
    return write_document(folder, "comparison", values, figures, notice, error);
}
