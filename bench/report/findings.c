#include "bench/report/findings.h"

#include "bench/analyze/contests.h"
#include "bench/analyze/projection.h"
#include "bench/boards/family.h"
#include "bench/report/phrases.h"
#include "bench/store/folder.h"

/* With more solvers than this, the sentences keep to the first board, and the tables have the rest. */
enum { FEW_SOLVERS = 4, RIVALS_OF_A_SEARCH = 2, BACKTEST_STEPS = 2 };

/* A steeper curve is not to be explained away by caches. */
#define LITTLE_ABOVE_SQUARE 2.35

static json_t *put_series(json_t *values, const char *list, const Series *series) {
    json_t *item = put_item(values, list);
    put_text(item, "solver", series->solver->name);
    put_text(item, "board", series->board);
    put_flag(item, "is_program", series->solver->kind == KIND_PROGRAM);
    put_flag(item, "is_random", board_is_random(series->board));
    return item;
}

static void put_estimate_macros(json_t *values, const char *what, const Series *series, Estimate estimate) {
    const Text words = text_format("%s %s %s", what, series->solver->name, series->board);
    const Rounded shown = rounded(estimate);
    put_macro(values, words, shown.value);
    put_macro(values, text_format("%s low", words), shown.low);
    put_macro(values, text_format("%s high", words), shown.high);
}

static void put_growth(json_t *values, const Series *series) {
    const FitRow *fit = &series->fit;
    json_t *item = put_series(values, "growths", series);
    put_flag(item, MODEL_NAMES[fit->model], true);
    put_text(item, "reason", fit->note);
    if (fit->model == MODEL_INCONCLUSIVE) {
        return;
    }
    put_text(item, "value", full_estimate(fit_estimate(fit), ""));
    put_number(item, "n_min", fit->n_min);
    put_number(item, "n_max", fit->n_max);
    put_flag(item, "by_nodes", is_random_search(series->solver->kind, series->board));
    put_text(item, "node_factor", isnan(fit->node_factor) ? NULL : format_number(fit->node_factor, 3));
    put_text(item, "limit_factor", isnan(fit->limit_factor) ? NULL : format_number(fit->limit_factor, 4));
    /* The interval is about noise. Where the curve bends, the choice of range matters more, and must show. */
    if (fabs(fit->upper_half - fit->lower_half) > fmax(2 * (fit->high - fit->low), 0.02 * fit->value)) {
        const int32_t digits = MAX(deserved_digits(fit_estimate(fit)), 2);
        put_text(item, "lower_half", format_number(fit->lower_half, digits));
        put_text(item, "upper_half", format_number(fit->upper_half, digits));
    }
}

static void put_exponent_note(json_t *values, const Series *series) {
    const Point *first = measured_at(series, series->growth.n_min);
    const Point *last = measured_at(series, series->growth.n_max);
    if (series->solver->kind != KIND_TABLE || series->fit.model != MODEL_POWER || !(series->fit.low > 2) ||
        series->fit.upper_half > LITTLE_ABOVE_SQUARE || !first || !last) {
        return;
    }
    json_t *item = put_series(values, "steep", series);
    const Point *const ends[] = {first, last};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        put_text(item, i == 0 ? "first" : "last",
                 text_format("%s ns at N=%d (%s)", format_number(cost_of(ends[i]).value, 2), ends[i]->row.n,
                             format_bytes((double)ends[i]->row.memory_bytes, 3)));
    }
    put_flag(values, "any_steep", true);
}

static void put_ratio(json_t *values, const Series *series, const Point *point) {
    const Estimate ratio = ratio_of(point);
    json_t *item = put_series(values, "ratios", series);
    put_number(item, "n", point->row.n);
    put_flag(item, "faster", ratio.value < 1);
    put_flag(item, "tied", ratio.low <= 1 && ratio.high >= 1);
    put_text(item, "times", full_estimate(ratio.value < 1 ? inverse_of(ratio) : ratio, "times"));
}

void put_crossover(json_t *item, const Series *search, const Series *rival) {
    const Crossover crossover = crossover_of(search, rival);
    put_text(item, "solver", search->solver->name);
    put_text(item, "board", search->board);
    put_text(item, "rival", rival->solver->name);
    put_flag(item, "compared", crossover.first_n > 0);
    put_flag(item, "always_slower", crossover.loses_from_n == crossover.first_n);
    put_number(item, "first_n", crossover.first_n);
    put_number(item, "last_n", crossover.last_n);
    put_text(item, "last_win", crossover.last_win_n > 0 ? text_format("%d", crossover.last_win_n) : NULL);
    put_text(item, "loses_from",
             crossover.loses_from_n > 0 ? text_format("%d", crossover.loses_from_n) : NULL);
}

static void put_crossovers(json_t *values, const Analysis *analysis, const Series *search) {
    int32_t rivals = 0;
    FOR_EACH (const Series, rival, analysis->series) {
        if (rival->board != search->board || rival->solver->kind != KIND_TABLE ||
            rivals++ >= RIVALS_OF_A_SEARCH) {
            continue;
        }
        const Crossover crossover = crossover_of(search, rival);
        if (crossover.first_n > 0) {
            put_crossover(put_item(values, "crossovers"), search, rival);
            put_macro(
                values,
                text_format("slower from %s %s %s", search->solver->name, rival->solver->name, search->board),
                crossover.loses_from_n > 0 ? text_format("%d", crossover.loses_from_n) : NULL);
        }
    }
}

/* Projects the largest measured size from smaller ones alone, to show how good the projections are. */
static void put_backtest(json_t *item, const Run *run, const Series *series) {
    const Point *largest = largest_measured(series);
    const SearchModel model = search_model(run, series, largest->row.n - BACKTEST_STEPS);
    const double error =
        project(run, series, &model, largest->row.n).projected_ns / largest->row.median_ns - 1;
    if (!board_is_random(series->board) && !isnan(error)) {
        put_text(item, "error",
                 text_format("%s %s", format_percent(fabs(error)), error > 0 ? "above" : "below"));
        put_number(item, "tested_n", largest->row.n);
        put_number(item, "known_n", model.n_max);
    }
}

static void put_projection(json_t *values, const Run *run, const Series *series) {
    const SearchModel model = search_model(run, series, BOARD_MAX_N);
    const Projection projection = project(run, series, &model, PROJECTION_MAX_N);
    if (isnan(projection.projected_ns) || measured_at(series, PROJECTION_MAX_N)) {
        return;
    }
    const Text time = format_duration(projection.projected_ns, 2);
    const Text memory = projection.projected_bytes > 0 ? format_bytes(projection.projected_bytes, 2) : NULL;
    json_t *item = put_series(values, "projections", series);
    put_number(item, "n", projection.n);
    put_text(item, "time", time);
    put_text(item, "memory", memory);
    put_text(item, "nodes", format_count((uint64_t)projection.work));
    put_text(item, "node_time", full_time(model.node_ns));
    put_backtest(item, run, series);
    put_macro(values, text_format("projected time %s %s", projection.solver, projection.board), time);
    put_macro(values, text_format("projected memory %s %s", projection.solver, projection.board), memory);
    put_estimate_macros(values, "node ns", series, model.node_ns);
}

static void put_reach(json_t *values, const Run *run, const Series *series) {
    const Text in_time = reach_phrase(reach_within(run, series, RESOURCE_TIME, SECOND_NS));
    const Text in_memory = reach_phrase(reach_within(run, series, RESOURCE_MEMORY, 512 * MIB));
    put_macro(values, text_format("reach time %s %s", series->solver->name, series->board), in_time);
    put_macro(values, text_format("reach memory %s %s", series->solver->name, series->board), in_memory);
    if (series->solver->kind == KIND_ENUMERATING && series->board == first_board(run)) {
        json_t *item = put_series(values, "reaches", series);
        put_text(item, "in_time", in_time);
        put_text(item, "in_memory", largest_measured(series)->row.memory_bytes > 0 ? in_memory : NULL);
    }
}

static void put_series_findings(json_t *values, const Analysis *analysis, const Series *series) {
    const Run *run = analysis->run;
    const bool is_first_board = series->board == first_board(run);
    const bool in_words = is_first_board || run->contestants->len <= FEW_SOLVERS;
    const bool is_search = series->solver->kind == KIND_ENUMERATING;
    if (is_first_board || is_search) {
        put_growth(values, series);
    }
    if (is_first_board) {
        put_exponent_note(values, series);
    }
    if (series->fit.model != MODEL_INCONCLUSIVE) {
        put_estimate_macros(values, series->fit.model == MODEL_POWER ? "exponent" : "factor", series,
                            fit_estimate(&series->fit));
    }
    const Point *paired = series->solver->name == run->settings.baseline ? NULL : largest_paired(series);
    if (paired) {
        put_estimate_macros(values, "ratio", series, ratio_of(paired));
        put_macro(values, text_format("ratio %s %s size", series->solver->name, series->board),
                  text_format("%d", paired->row.n));
    }
    if (paired && in_words) {
        put_ratio(values, series, paired);
    }
    if (is_search) {
        put_crossovers(values, analysis, series);
    }
    if (is_search && in_words) {
        put_projection(values, run, series);
    }
    put_reach(values, run, series);
}

static void put_standing(json_t *values, const Analysis *analysis, const Contestant *contestant) {
    const Fault fault = first_fault(analysis->run, contestant->name);
    if (fault.n == 0 && contestant->kind != KIND_PROGRAM) {
        return;
    }
    json_t *item = put_item(values, "standings");
    put_text(item, "solver", contestant->name);
    put_text(item, "correct_up_to", fault.correct_up_to > 0 ? text_format("%d", fault.correct_up_to) : NULL);
    if (fault.n > 0) {
        put_number(item, "fault_n", fault.n);
        put_flag(item, "crashed", fault.status == STATUS_CRASH);
        put_text(item, "board", fault.board);
        put_text(item, "note", fault.note);
        put_text(item, "saved", failing_board_file(contestant->name));
    }
    const Point *floor =
        measured_at(series_of(analysis, contestant->name, first_board(analysis->run)), BOARD_MIN_N);
    if (floor && contestant->kind == KIND_PROGRAM) {
        put_text(item, "floor", full_time(time_of(floor)));
    }
}

void put_findings(json_t *values, const Analysis *analysis) {
    FOR_EACH (const Series, series, analysis->series) {
        if (on_main_board(analysis->run, series) && largest_measured(series)) {
            put_series_findings(values, analysis, series);
            put_flag(values, "any_measured", true);
        }
    }
    FOR_EACH (const Contestant, contestant, analysis->run->contestants) {
        put_standing(values, analysis, contestant);
    }
}

json_t *report_values(const Analysis *analysis) {
    json_t *values = json_object();
    put_circumstances(values, analysis);
    put_findings(values, analysis);
    put_questions(values, analysis);
    return values;
}
