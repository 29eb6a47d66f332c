#include "bench/report/explanation.h"

#include "bench/base/template.h"
#include "bench/base/unit_words.h"
#include "bench/report/listing_text.h"
#include "bench/report/phrases.h"

#include <string.h>

enum { TERMINAL_COLUMNS = 110 };
/* With fewer sizes, an exponential cannot be recognised. */
enum { ENOUGH_SIZES = 6 };

static Text size_words(int64_t n) {
    return n > 0 ? format_count((uint64_t)n) : NULL;
}

static Text time_words(double ns, int32_t digits) {
    return isfinite(ns) ? value_words(&ROUNDED(FORM_TIME, ns, digits), BARE) : NULL;
}

static Text limit_words(double ns) {
    return isnan(ns) ? NULL : value_words(&LIMIT(ns), BARE);
}

/* A family of a user's problem has no words but its name. */
static Text family_words(Text board) {
    const Text words = value_words(&BOARD(board), IN_SENTENCE);
    return words && words == board ? SAY("explained_family", "name", board) : words;
}

static void put_class(json_t *values, const Complexity *complexity) {
    put_text(values, "class", value_words(&CLASS(complexity), BARE));
    put_flag(values, "is_power", complexity->kind == CLASS_POWER);
    put_flag(values, "is_polynomial", complexity->kind == CLASS_POLYNOMIAL);
    put_flag(values, "is_exponential", complexity->kind == CLASS_EXPONENTIAL);
    put_flag(values, "is_factorial", complexity->kind == CLASS_FACTORIAL);
    put_flag(values, "is_unknown", complexity->kind == CLASS_UNKNOWN);
    put_flag(values, "by_time", complexity->basis == BASIS_TIME || complexity->basis == BASIS_DEDUCTION);
    put_text(values, "factor", complexity->factor > 0 ? format_number(complexity->factor, 2) : NULL);
    put_text(values, "min_n", size_words(complexity->min_n));
    put_text(values, "max_n", size_words(complexity->max_n));
    put_text(values, "line", complexity->line != NO_LINE ? text_format("%d", complexity->line) : NULL);
    put_text(values, "share", format_percent(complexity->line_share));
    put_text(values, "changes_after_n", size_words(complexity->changes_after_n));
    put_flag(values, "was_explosive",
             class_is_explosive(&(const Complexity){.kind = complexity->earlier_kind}));
}

/* The families on which it has another class than its worst. */
static void put_other_families(json_t *values, const Analysis *analysis, const Complexity *worst) {
    put_list(values, "others");
    FOR_EACH (const FamilyResult, result, analysis->results) {
        if (!classes_agree(&result->complexity, worst) ||
            (worst->kind == CLASS_UNKNOWN && result->complexity.kind != CLASS_UNKNOWN)) {
            json_t *other = put_item(values, "others");
            put_text(other, "family", family_words(result->board));
            put_text(other, "class", value_words(&CLASS(&result->complexity), BARE));
        }
    }
}

/* The smallest size at which counting ended for another reason than its budget, or null. */
static const Profile *first_stop(const Run *run) {
    const Profile *first = NULL;
    FOR_EACH (const Profile, profile, run->profiles) {
        const bool within_range = profile->stop_n <= main_judge(&run->problem)->max_n;
        const bool is_worth_saying =
            profile->sizes->len == 0 || (profile->stop != STATUS_SKIPPED && within_range);
        if (profile->stop != STATUS_OK && is_worth_saying && (!first || profile->stop_n < first->stop_n)) {
            first = profile;
        }
    }
    return first;
}

static void put_troubles(json_t *values, const Run *run, const Complexity *worst) {
    const Solution *program = ITEMS(const Solution, run->solutions);
    const Profile *stopped = first_stop(run);
    put_flag(values, "uncountable", run->profiles->len == 0);
    put_text(values, "stop_note", stopped ? cause_phrase(&stopped->stop_cause) : NULL);
    put_text(values, "stop_n", stopped ? size_words(stopped->stop_n) : NULL);
    const Verdict verdict = verdict_of(run, program->name, main_judge(&run->problem));
    put_text(values, "wrong_n", verdict.kind == VERDICT_WRONG ? size_words(verdict.deciding->n) : NULL);
    const Profile *counted = profile_of(run->profiles, program->name, worst->board);
    put_flag(values, "few_sizes", counted && counted->sizes->len > 0 && counted->sizes->len < ENOUGH_SIZES);
    put_text(values, "timeout_n", NULL);
    FOR_EACH (const Check, check, run->checks) {
        if (worst->kind == CLASS_UNKNOWN && check->board == worst->board && check->status == STATUS_TIMEOUT) {
            put_text(values, "timeout_n", size_words(check->n));
        }
    }
}

static void put_forecast(json_t *values, const TimeForecast *forecast) {
    const bool measured = forecast->largest.n == forecast->n;
    const double miss = forecast->tested_ns / forecast->largest.time_ns - 1;
    put_text(values, "largest_n", size_words(forecast->n));
    put_text(values, "time", time_words(forecast->time_ns, 2));
    put_flag(values, "endless", isinf(forecast->time_ns));
    put_flag(values, "measured", measured);
    put_text(values, "timed_n", size_words(forecast->largest.n));
    put_text(values, "timed", time_words(forecast->largest.time_ns, 3));
    put_text(values, "tested_from_n", size_words(forecast->tested_from_n));
    put_text(values, "tested", time_words(forecast->tested_ns, 3));
    put_text(values, "miss", forecast->tested_from_n > 0 ? format_percent(fabs(miss)) : NULL);
    put_text(values, "failed_n", size_words(forecast->failed_n));
    put_text(values, "failure", forecast->failure);
    put_text(values, "limit", limit_words(forecast->limit_ns));
    put_text(values, "judge", forecast->judge);
    put_flag(values, "exceeds", forecast->time_ns > forecast->limit_ns);
}

static void put_sums(json_t *values, const GArray *sums) {
    put_list(values, "sums");
    FOR_EACH (const SearchSum, sum, sums) {
        json_t *item = put_item(values, "sums");
        put_text(item, "judge", sum->judge->name);
        put_text(item, "n", size_words(sum->judge->max_n));
        put_text(item, "board", value_words(&BOARD(sum->board), BARE));
        put_text(item, "nodes", format_count((uint64_t)sum->nodes));
        put_text(item, "node_time", time_words(sum->node_ns, 2));
        put_text(item, "time", time_words(sum->nodes * sum->node_ns, 2));
        put_text(item, "limit", limit_words(sum->judge->time_limit_ns));
        put_flag(item, "exceeds", sum->nodes * sum->node_ns > sum->judge->time_limit_ns);
    }
}

GString *explanation_text(const Analysis *analysis, const TimeForecast *forecast, const GArray *sums) {
    const Run *run = analysis->run;
    const Solution *program = ITEMS(const Solution, run->solutions);
    const Complexity *worst = overall_class(analysis, program);
    const Listing *listing = overall_listing(analysis, program);
    g_autofree char *file = g_filename_display_basename(program->file);
    g_autoptr(json_t) values = json_object();
    put_text(values, "file", text_excerpt(file, strlen(file), NAME_MAX_CHARACTERS * 2));
    put_text(values, "family", run->problem.family_count > 1 ? family_words(worst->board) : NULL);
    put_class(values, worst);
    put_other_families(values, analysis, worst);
    put_troubles(values, run, worst);
    put_forecast(values, forecast);
    put_sums(values, sums);
    g_autoptr(GString) sentences = template_render("explanation", values, escape_plain);
    GString *text = wrap_lines(sentences->str, TERMINAL_COLUMNS);
    if (listing) {
        g_autoptr(GString) lines = listing_text(listing, "");
        g_string_append_printf(text, "\n%s", lines->str);
    }
    return text;
}
