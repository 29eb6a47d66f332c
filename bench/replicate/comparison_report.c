#include "bench/report/phrases.h"
#include "bench/report/report.h"
#include "bench/report/table.h"

#include <string.h>

enum { PROSE_WIDTH = 100, DIFFERENCE_CHARACTERS = 40 };

/* Each names a block for the table of solutions, and the list of names in the conclusion. */
static const char *const NEWS_CODES[NEWS_COUNT] = {
    "news_failing",   "news_slower",     "news_more_work", "news_fixed",   "news_faster",
    "news_less_work", "news_traded",     "news_reshaped",  "news_machine", "news_unseen",
    "news_doubtful",  "news_borderline", "news_undecided"};

static Text signed_percent(double factor) {
    return isfinite(factor) ? text_format("%+.1f%%", 100 * (factor - 1)) : NULL;
}

static Text list_or_null(const GArray *names) {
    return names->len > 0 ? text_list(names) : NULL;
}

static Text count_or_null(int64_t count) {
    return count > 0 ? format_count((uint64_t)count) : NULL;
}

static void put_fields(json_t *values, const char *kind, Text owner, const Schema *schema, const void *before,
                       const void *after) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text one = field_text(field, before);
        const Text other = field_text(field, after);
        if (one != other) {
            json_t *item = put_item(values, "differences");
            put_flag(item, kind, true);
            put_text(item, "owner", owner);
            put_text(item, "field", field->name);
            put_text(item, "first", text_excerpt(one, strlen(one), DIFFERENCE_CHARACTERS));
            put_text(item, "second", text_excerpt(other, strlen(other), DIFFERENCE_CHARACTERS));
        }
    }
}

static void put_differences(json_t *values, const Run *before, const Run *after) {
    put_fields(values, "of_machine", NULL, &MACHINE_SCHEMA, &before->machine, &after->machine);
    put_fields(values, "of_build", NULL, &BUILD_SCHEMA, &before->build, &after->build);
    put_fields(values, "of_settings", NULL, &SETTINGS_SCHEMA, &before->settings, &after->settings);
    FOR_EACH (const Study, study, before->studies) {
        FOR_EACH (const Study, twin, after->studies) {
            if (twin->name == study->name) {
                put_fields(values, "of_study", study->name, &STUDY_SCHEMA, study, twin);
            }
        }
    }
    FOR_EACH (const Solution, solution, before->solutions) {
        const Solution *found = run_solution(after, solution->name);
        Solution twin = found ? *found : *solution;
        twin.style = solution->style; /* a colour is no difference between runs */
        put_fields(values, "of_contestant", solution->name, &SOLUTION_SCHEMA, solution, &twin);
    }
    FOR_EACH (const CustomBoard, board, before->custom_boards) {
        const CustomBoard *twin = run_custom_board(after, board->name);
        put_fields(values, "of_board", board->name, &CUSTOM_BOARD_SCHEMA, board, twin ? twin : board);
    }
}

static json_t *put_row(json_t *values, const char *list, Text solver, Text board, Test test) {
    static const char *const FLAGS[CHANGE_COUNT] = {"steady", "faster", "slower", "too_few"};
    json_t *item = put_item(values, list);
    put_text(item, "solver", solver);
    put_text(item, "board", board);
    put_text(item, "change", signed_percent(test.factor));
    put_flag(item, FLAGS[test.change], true);
    put_flag(item, "excused", test.excused);
    return item;
}

static void put_growth(json_t *row, const char *name, const Growth *growth) {
    json_t *item = put_item(row, name);
    put_text(item, "value", value_words(&SAMPLED(FORM_NUMBER, growth->value), BARE));
    put_flag(item, "power", growth->model == MODEL_POWER);
}

static bool has_changed(Test test) {
    return is_firm(test, CHANGE_SLOWER) || is_firm(test, CHANGE_FASTER);
}

static void put_rows(json_t *values, const Comparison *comparison, Detail detail) {
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (detail == EVERY_POINT || has_changed(pair->test)) {
            json_t *row =
                put_row(values, "points", pair->before->solution->name, pair->before->board, pair->test);
            put_number(row, "n", pair->before->n);
            put_text(row, "anchor", pair->anchor);
        }
    }
    FOR_EACH (const FitChange, fit, comparison->fits) {
        if (detail == EVERY_POINT || has_changed(fit->test)) {
            json_t *row = put_row(values, "fits", fit->before->solution->name, fit->before->board, fit->test);
            put_text(row, "sizes", fit->n_max > 0 ? range_words(fit->n_min, fit->n_max) : NULL);
            put_growth(row, "first", &fit->before->fit.growth);
            put_growth(row, "second", &fit->after->fit.growth);
        }
    }
    FOR_EACH (const OutcomeChange, outcome, comparison->outcomes) {
        json_t *row = put_row(values, "outcomes", outcome->solver, outcome->board, outcome->test);
        put_number(row, "n", outcome->n);
        put_text(row, "judge", outcome->judge);
        put_text(row, "first", SAY(outcome->before));
        put_text(row, "second", SAY(outcome->after));
    }
}

/* Of one solution's points, or of all if it is null. */
static void put_tally(json_t *object, const Comparison *comparison, const Solution *solver) {
    int64_t counts[CHANGE_COUNT] = {0};
    int64_t excused = 0;
    FOR_EACH (const PointChange, pair, comparison->points) {
        if (!solver || pair->before->solution == solver) {
            (*(pair->test.excused ? &excused : &counts[pair->test.change]))++;
        }
    }
    put_number(object, "slower_points", counts[CHANGE_SLOWER]);
    put_number(object, "faster_points", counts[CHANGE_FASTER]);
    put_text(object, "excused_points", count_or_null(excused));
    put_text(object, "undecided_points", count_or_null(counts[CHANGE_TOO_FEW]));
}

static void put_solver(json_t *values, const Comparison *comparison, const SolverChange *solver) {
    json_t *item = put_item(values, "solvers");
    const Text least = signed_percent(solver->effort.least);
    const Text most = signed_percent(solver->effort.most);
    g_autoptr(GArray) words = ARRAY_OF(Text);
    for (News news = 0; news < NEWS_COUNT; news++) {
        PUSH_IF(solver->news[news], Text, words, SAY(NEWS_CODES[news]));
    }
    put_text(item, "solver", solver->solver->name);
    put_flag(item, "same_counts", least && is_same_work(solver->effort));
    put_text(item, "least", least);
    put_text(item, "most", most != least ? most : NULL);
    put_text(item, "own_time", signed_percent(solver->own_time));
    put_text(item, "verdict",
             words->len > 0 ? text_join(words, "; ")
                            : SAY(isnan(solver->own_time) ? "news_uncompared" : "news_none"));
    put_tally(item, comparison, solver->solver);
}

static void put_unsteadiness(json_t *values, const Analysis *analysis, bool is_first) {
    const bool contended = analysis->steadiness.contended > CONTENTION_WARNING;
    if (contended || analysis->steadiness.drift > DRIFT_WARNING) {
        json_t *item = put_item(values, "unsteady");
        put_flag(item, "is_first", is_first);
        put_flag(item, "contended", contended);
    }
}

static void put_remarks(json_t *values, const Comparison *comparison) {
    const Analysis *before = comparison->before;
    const Analysis *after = comparison->after;
    g_autoptr(GArray) unvouched = ARRAY_OF(Text);
    bool any_random = false;
    FOR_EACH (const PointChange, pair, comparison->points) {
        any_random = any_random || pair->before->random_inputs;
        FOR_EACH (const SolverChange, anchor, comparison->solvers) {
            if (anchor->solver->name == pair->anchor && !is_same_work(anchor->effort) &&
                has_changed(pair->test)) {
                text_add_once(unvouched, pair->anchor);
            }
        }
    }
    put_flag(values, "partial", before->partial || after->partial);
    put_unsteadiness(values, before, true);
    put_unsteadiness(values, after, false);
    put_flag(values, "other_seed", any_random && before->run->settings.seed != after->run->settings.seed);
    put_text(values, "other_boards", list_or_null(comparison->other_boards));
    put_text(values, "strangers", list_or_null(comparison->strangers));
    put_text(values, "unmatched", count_or_null(comparison->unmatched));
    put_text(values, "unvouched", list_or_null(unvouched));
    put_text(values, "compared", count_or_null(comparison->points->len));
    put_text(values, "threshold", format_short(100 * CHANGE_THRESHOLD, 3));
    put_tally(values, comparison, NULL);
}

static void put_conclusion(json_t *values, const Comparison *comparison) {
    for (News news = 0; news < NEWS_COUNT; news++) {
        g_autoptr(GArray) names = ARRAY_OF(Text);
        FOR_EACH (const SolverChange, solver, comparison->solvers) {
            PUSH_IF(solver->news[news], Text, names, solver->solver->name);
        }
        put_text(values, NEWS_CODES[news], list_or_null(names));
    }
    g_autoptr(GArray) unexplained = ARRAY_OF(Text);
    FOR_EACH (const SolverChange, solver, comparison->solvers) {
        PUSH_IF(is_same_work(solver->effort) && (solver->news[NEWS_SLOWER] || solver->news[NEWS_FASTER]),
                Text, unexplained, solver->solver->name);
    }
    put_text(values, "unexplained", list_or_null(unexplained));
    put_flag(values, "worse", is_worse(comparison));
    put_flag(values, "better", any_news(comparison, NEWS_FIXED, NEWS_TRADED));
    put_flag(values, "moved", any_news(comparison, NEWS_MACHINE, NEWS_UNSEEN));
    put_flag(values, "unsure", any_news(comparison, NEWS_DOUBTFUL, NEWS_UNDECIDED));
    put_flag(values, "nothing", nothing_compared(comparison));
    put_flag(values, "incomplete",
             !nothing_compared(comparison) && !is_worse(comparison) &&
                 (comparison->unmatched > 0 || comparison->strangers->len > 0));
}

GString *report_comparison(const Comparison *comparison, Detail detail) {
    static const char *const TABLES[] = {"table_changed_points", "table_changed_fits",
                                         "table_changed_outcomes", "table_differences",
                                         "table_changed_solvers"};
    g_autoptr(json_t) values = json_object();
    put_rows(values, comparison, detail);
    put_differences(values, comparison->before->run, comparison->after->run);
    FOR_EACH (const SolverChange, solver, comparison->solvers) {
        put_solver(values, comparison, solver);
    }
    put_remarks(values, comparison);
    put_conclusion(values, comparison);
    for (size_t i = 0; i < G_N_ELEMENTS(TABLES); i++) {
        g_auto(Table) table = table_from(TABLES[i], values);
        if (table_has_rows(&table)) {
            json_t *item = put_item(values, TABLES[i]);
            put_text(item, "caption", table.caption);
            put_text(item, "text", table_for_terminal(&table));
        }
    }
    g_autoptr(GString) remarks = template_render("comparison_remarks", values, escape_plain);
    g_autoptr(GString) prose = wrap_lines(remarks->str, PROSE_WIDTH);
    return g_string_append(template_render("comparison_tables", values, escape_plain), prose->str);
}
