#include "bench/report/phrases.h"
#include "bench/report/report.h"
#include "bench/report/table.h"
#include "bench/report/template.h"

#include <string.h>

static const char *const CHANGE_NAMES[CHANGE_COUNT] = {[CHANGE_NONE] = "no detectable change",
                                                       [CHANGE_FASTER] = "faster",
                                                       [CHANGE_SLOWER] = "slower",
                                                       [CHANGE_TOO_FEW] = "too few samples to tell"};

static Text signed_percent(double factor) {
    return isfinite(factor) ? text_format("%+.1f%%", 100 * (factor - 1)) : "";
}

static void add_differences(Table *table, const char *prefix, const Schema *schema, const void *before,
                            const void *after) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text one = field_text(field, before);
        const Text other = field_text(field, after);
        if (one != other) {
            TABLE_ADD(table, text_format("%s %s", prefix, field->name), text_excerpt(one, strlen(one), 40),
                      text_excerpt(other, strlen(other), 40));
        }
    }
}

static Table difference_table(const Run *before, const Run *after) {
    Table table = table_new("lll");
    TABLE_ADD(&table, "what", "first run", "second run");
    add_differences(&table, "machine", &MACHINE_SCHEMA, &before->machine, &after->machine);
    add_differences(&table, "build", &BUILD_SCHEMA, &before->build, &after->build);
    add_differences(&table, "setting", &SETTINGS_SCHEMA, &before->settings, &after->settings);
    FOR_EACH (const Study, study, before->studies) {
        FOR_EACH (const Study, twin, after->studies) {
            if (twin->name == study->name) {
                add_differences(&table, text_format("study '%s':", study->name), &STUDY_SCHEMA, study, twin);
            }
        }
    }
    FOR_EACH (const Contestant, contestant, before->contestants) {
        const Contestant *found = run_contestant(after, contestant->name);
        Contestant twin = found ? *found : *contestant;
        twin.style = contestant->style; /* a colour is no difference between runs */
        add_differences(&table, contestant->name, &CONTESTANT_SCHEMA, contestant, &twin);
    }
    FOR_EACH (const CustomBoard, board, before->custom_boards) {
        const CustomBoard *twin = run_custom_board(after, board->name);
        add_differences(&table, board->name, &CUSTOM_BOARD_SCHEMA, board, twin ? twin : board);
    }
    return table;
}

static Table point_table(const Comparison *comparison) {
    Table table = table_new("llrrl");
    TABLE_ADD(&table, "solver", "board", "N", "change", "verdict");
    FOR_EACH (const PointChange, pair, comparison->points) {
        const Point *row = pair->before;
        TABLE_ADD(&table, row->solver->name, row->board, text_format("%d", row->n),
                  signed_percent(pair->test.factor), CHANGE_NAMES[pair->test.change]);
    }
    FOR_EACH (const PointChange, pair, comparison->statuses) {
        const Point *row = pair->before;
        TABLE_ADD(&table, row->solver->name, row->board, text_format("%d", row->n), "",
                  text_format("was %s, is %s", STATUS_NAMES[row->status], STATUS_NAMES[pair->after->status]));
    }
    return table;
}

static Text brief_growth(const Growth *growth) {
    const Text value = value_words(&SAMPLED(FORM_NUMBER, growth->value), BARE);
    return value ? text_format(growth->model == MODEL_POWER ? "N^%s" : "×%s per step", value)
                 : MODEL_NAMES[growth->model];
}

static Table fit_table(const Comparison *comparison) {
    Table table = table_new("lllll");
    TABLE_ADD(&table, "solver", "board", "first run", "second run", "verdict");
    FOR_EACH (const FitChange, pair, comparison->fits) {
        const Growth *before = &pair->before->fit.growth;
        const Growth *after = &pair->after->fit.growth;
        const bool both_fitted = before->model != MODEL_INCONCLUSIVE && after->model != MODEL_INCONCLUSIVE;
        const bool same_range = before->n_min == after->n_min && before->n_max == after->n_max;
        const Text verdict =
            both_fitted && before->model != after->model ? "another model" : CHANGE_NAMES[pair->test.change];
        TABLE_ADD(&table, pair->before->solver->name, pair->before->board, brief_growth(before),
                  brief_growth(after),
                  both_fitted && !same_range ? text_format("%s (over other sizes)", verdict) : verdict);
    }
    return table;
}

static Table tally_table(const Comparison *comparison) {
    Table table = table_new("lrrrrrl");
    TABLE_ADD(&table, "solver", "no change", "faster", "slower", "too few", "median change",
              "over all points");
    FOR_EACH (const SolverChange, solver, comparison->solvers) {
        int32_t counts[CHANGE_COUNT] = {0};
        FOR_EACH (const PointChange, pair, comparison->points) {
            counts[pair->test.change] += pair->before->solver->name == solver->solver;
        }
        TABLE_ADD(&table, solver->solver);
        for (Change change = 0; change < CHANGE_COUNT; change++) {
            TABLE_ADD(&table, text_format("%d", counts[change]));
        }
        TABLE_ADD(&table, signed_percent(solver->test.factor),
                  text_format("%s%s", CHANGE_NAMES[solver->test.change],
                              solver->machine_may_explain ? ", or the machine was" : ""));
    }
    return table;
}

static void put_changed_verdicts(json_t *values, const Run *before, const Run *after) {
    FOR_EACH (const Contestant, contestant, before->contestants) {
        FOR_EACH_OF (const Judge, judge, JUDGES, JUDGE_COUNT) {
            const Ruling first = verdict_of(before, contestant->name, judge).ruling;
            const Ruling second = verdict_of(after, contestant->name, judge).ruling;
            if (first != second && first != VERDICT_NOT_MEASURED && second != VERDICT_NOT_MEASURED) {
                json_t *item = put_item(values, "verdicts");
                put_text(item, "solver", contestant->name);
                put_text(item, "judge", judge->name);
                put_text(item, "first", RULING_NAMES[first]);
                put_text(item, "second", RULING_NAMES[second]);
            }
        }
    }
}

static void put_unsteadiness(json_t *values, const char *which, const Analysis *analysis) {
    const Steadiness steadiness = analysis->steadiness;
    const bool contended = steadiness.contended > CONTENTION_WARNING;
    if (contended || steadiness.drift > DRIFT_WARNING) {
        json_t *item = put_item(values, "unsteady");
        put_text(item, "which", which);
        put_flag(item, "contended", contended);
    }
}

static void put_table(json_t *values, const char *name, Table table) {
    put_text(values, name, table_has_rows(&table) ? table_for_terminal(&table) : NULL);
    table_clear(&table);
}

GString *report_comparison(const Analysis *before, const Analysis *after, const Comparison *comparison) {
    g_autoptr(json_t) values = json_object();
    put_table(values, "differences", difference_table(before->run, after->run));
    put_table(values, "points", point_table(comparison));
    put_table(values, "fits", fit_table(comparison));
    put_table(values, "tally", tally_table(comparison));
    put_text(values, "baseline", comparison->baseline);
    put_text(values, "threshold", format_short(100 * CHANGE_THRESHOLD, 3));
    put_flag(values, "partial", before->partial || after->partial);
    put_unsteadiness(values, "first", before);
    put_unsteadiness(values, "second", after);
    put_text(values, "unmatched",
             comparison->unmatched > 0 ? text_counted(comparison->unmatched, "measured point") : NULL);
    if (!isnan(comparison->baseline_time.value)) {
        put_text(values, "baseline_time", signed_percent(comparison->baseline_time.value));
    }
    if (!isnan(comparison->baseline_alone)) {
        put_text(values, "alone", signed_percent(comparison->baseline_alone));
        put_flag(values, "alone_slower", comparison->baseline_alone > 1);
    }
    int64_t flagged = 0;
    int64_t undecided = 0;
    FOR_EACH (const PointChange, pair, comparison->points) {
        undecided += pair->test.change == CHANGE_TOO_FEW;
        flagged += is_change(pair->test.change);
    }
    put_flag(values, "ambiguous", comparison->solvers->len == 1 && flagged > 0);
    put_number(values, "flagged", flagged);
    put_text(values, "undecided", undecided > 0 ? format_count((uint64_t)undecided) : NULL);
    put_flag(values, "together", comparison->moved_together);
    FOR_EACH (const SolverChange, solver, comparison->solvers) {
        if (solver->machine_may_explain) {
            put_flag(values, "machine_may_explain", true);
        }
    }
    put_changed_verdicts(values, before->run, after->run);
    put_number(values, "compared", comparison->points->len);
    return template_render("comparison.txt", values, escape_plain);
}
