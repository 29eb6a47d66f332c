#include "bench/analyze/steadiness.h"
#include "bench/base/files.h"
#include "bench/boards/family.h"
#include "bench/report/findings.h"
#include "bench/report/notes.h"
#include "bench/report/phrases.h"

#include <string.h>

enum { THIN_LIST_CELLS = 32768 };

/* The command as it was given, less its folder, which a second run could not write into. Each line is
 * indented, since it stands in a Markdown code block. */
static Text repeating_command(const GArray *words) {
    g_autoptr(GString) command = g_string_new("");
    for (guint i = 0; i < words->len; i++) {
        const Text word = AT(Text, words, i);
        if (strcmp(word, "--out") == 0) {
            i++;
        } else if (!g_str_has_prefix(word, "--out=")) {
            g_string_append_printf(command, "%s%s", command->len > 0 ? " " : "", shell_word(word));
        }
    }
    g_string_replace(command, "\r", "\n", 0);
    g_string_replace(command, "\n", "\n    ", 0);
    return text_of(command->str);
}

static void put_machine(json_t *values, const Machine *machine) {
    g_autoptr(GArray) caches = ARRAY_OF(Text);
    const int64_t sizes[] = {machine->l1_bytes, machine->l2_bytes, machine->l3_bytes};
    for (size_t level = 0; level < G_N_ELEMENTS(sizes); level++) {
        if (sizes[level] > 0) {
            PUSH(Text, caches, text_format("L%zu %s", level + 1, format_bytes((double)sizes[level], 3)));
        }
    }
    put_text(values, "caches", caches->len > 0 ? text_join(caches, ", ") : NULL);
    put_text(values, "installed_memory", format_bytes((double)machine->memory_bytes, 3));
    json_object_update_new(values, record_to_json(&MACHINE_SCHEMA, machine));
}

static void put_settings(json_t *values, const Analysis *analysis) {
    const Run *run = analysis->run;
    const Settings *settings = &run->settings;
    put_text(values, "preset", settings->preset);
    put_text(values, "baseline", settings->baseline);
    put_number(values, "seed", settings->seed);
    put_text(values, "rounds", text_counted(settings->rounds, "round"));
    put_text(values, "samples_per_point", samples_per_point(analysis));
    put_text(values, "warmup", format_exact_duration(settings->warmup_ns));
    put_text(values, "min_time", format_exact_duration(settings->min_time_ns));
    put_text(values, "memory_limit", format_bytes((double)settings->memory_limit_bytes, 4));
    put_text(values, "command", repeating_command(run->start.command_line));
    put_text(values, "started", run->start.time);
    put_text(values, "date", text_format("%.10s", run->start.time));
    put_text(values, "year", text_format("%.4s", run->start.time));
    g_autofree char *key = g_strcanon(g_strdup(run->start.time), G_CSET_DIGITS, '-');
    put_text(values, "citation_key", text_format("pipebench-%.19s", key));
    FOR_EACH (const Study, study, run->studies) {
        json_t *item = put_item(values, "studies");
        put_text(item, "name", study->name);
        put_text(item, "solvers", text_list(study->solvers));
        put_text(item, "boards", text_list(study->boards));
        put_text(item, "sizes", study->sizes->len > 0 ? format_sizes(study->sizes) : NULL);
        put_text(item, "study_rounds", text_counted(study->rounds, "round"));
        put_text(item, "time_limit", format_exact_duration(study->time_limit_ns));
    }
    FOR_EACH (const Text, board, analysis->boards) {
        put_text(values, "any_random", board_is_random(*board) ? "" : NULL);
    }
}

static void put_contestants(json_t *values, const Run *run) {
    FOR_EACH (const Contestant, contestant, run->contestants) {
        const bool is_program = contestant->kind == KIND_PROGRAM;
        json_t *item = put_item(values, is_program ? "programs" : "solvers");
        put_text(item, "name", contestant->name);
        put_text(item, "summary", contestant->summary);
        put_text(item, "variant", contestant->variant);
        put_text(item, "file", contestant->file);
        put_text(item, "shell_command", contestant->command);
        put_text(item, "toolchain", contestant->toolchain);
        put_text(item, "recipe", contestant->flags);
        put_text(item, "hash", contestant->sha256);
        put_text(values, text_format("any_%s", KIND_NAMES[contestant->kind]), "");
    }
}

/* The families on which a table solver was timed on so few boards that a branch predictor can learn them. */
static Text thin_families(const Analysis *analysis) {
    g_autoptr(GArray) families = ARRAY_OF(Text);
    FOR_EACH (const Point, point, analysis->points) {
        const SummaryRow *row = &point->row;
        const BoardFacts *facts = row->kind == KIND_TABLE && is_measured(point) && board_is_random(row->board)
                                      ? run_board_facts(analysis->run, row->board, row->n)
                                      : NULL;
        const double boards =
            facts ? (double)(facts->drawn - facts->rejected) / analysis->run->settings.rounds : NAN;
        if (boards * row->n * row->n < THIN_LIST_CELLS) {
            text_add_once(families, row->board);
        }
    }
    return families->len > 0 ? text_list(families) : NULL;
}

static Text percent_or_null(double share) {
    return isnan(share) ? NULL : format_percent(share);
}

static void put_steadiness(json_t *values, const Analysis *analysis) {
    const Run *run = analysis->run;
    const Steadiness steadiness = steadiness_of(analysis);
    put_text(values, "drift", percent_or_null(steadiness.drift));
    put_text(values, "contended", percent_or_null(steadiness.contended));
    put_text(values, "time_margin", percent_or_null(steadiness.time_margin));
    put_text(values, "ratio_margin", percent_or_null(steadiness.ratio_margin));
    put_text(values, "load", isnan(run->start.load) ? NULL : text_format("%.2f", run->start.load));

    const Text thin = thin_families(analysis);
    put_text(values, "thin_families", thin);
    const char *flags = run->build.flags ? run->build.flags : "";
    const struct {
        const char *name;
        bool raised;
    } warnings[] = {
        {"warn_drift", steadiness.drift > DRIFT_WARNING},
        {"warn_contention", steadiness.contended > CONTENTION_WARNING},
        {"warn_load", run->start.load >= run->machine.cores},
        {"warn_scaling", run->machine.governor && strcmp(run->machine.governor, "performance") != 0},
        {"warn_sanitizer", strstr(flags, "-fsanitize") != NULL},
        {"warn_debug", !g_regex_match_simple("-O([23]|fast)(?!.*-O[01gs]\\b)", flags, 0, 0)},
        {"warn_thin", thin != NULL},
        {"warn_few", run->settings.rounds < FEWEST_FOR_INTERVAL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(warnings); i++) {
        put_flag(values, warnings[i].name, warnings[i].raised);
        put_text(values, "any_warning", warnings[i].raised ? "" : NULL);
    }
}

void put_circumstances(json_t *values, const Analysis *analysis) {
    const Run *run = analysis->run;
    json_object_update_new(values, record_to_json(&BUILD_SCHEMA, &run->build));
    put_machine(values, &run->machine);
    put_settings(values, analysis);
    put_contestants(values, run);
    put_steadiness(values, analysis);
    put_text(values, "sample_count", format_count(run->samples->len));
    if (run_is_partial(run)) {
        json_t *partial = put_item(values, "partial");
        put_text(partial, "planned",
                 run->plan->len > 0 ? format_count((uint64_t)run_planned_samples(run)) : NULL);
        put_text(partial, "missing", format_count((uint64_t)run_missing_samples(run)));
    }
}
