#include "bench/report/circumstances.h"

#include "bench/base/files.h"
#include "bench/base/public_paths.h"
#include "bench/report/phrases.h"

#include <string.h>

/* The command that repeats the run. It leaves out --out, since a second run could not write into that folder.
 * Each line is indented, since it stands in a Markdown code block. */
static Text repeating_command(const Run *run) {
    const GArray *words = run->start.command_line;
    const char *compiler = g_str_has_prefix(run->build.compiler, "Clang") ? "clang" : "gcc";
    g_autoptr(GString) command = g_string_new(NULL);
    g_string_printf(command, "CC=%s CFLAGS=%s ./run_bench.sh", compiler,
                    shell_word(run->build.flags ? run->build.flags : ""));
    for (guint i = 1; i < words->len; i++) {
        const Text word = AT(Text, words, i);
        if (strcmp(word, "--out") == 0) {
            i++;
        } else if (!g_str_has_prefix(word, "--out=")) {
            g_string_append_printf(command, " %s", shell_word(word));
        }
    }
    g_string_replace(command, "\r", "\n", 0);
    g_string_replace(command, "\n", "\n    ", 0);
    return text_of(command->str);
}

/* Puts each field of the record as text, and as unset if it is unknown. */
static void put_fields(json_t *values, const Schema *schema, const void *record) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text text = field_text(field, record);
        put_text(values, field->name, *text ? text : NULL);
    }
}

static Text limit_words(double ns) {
    return value_words(&LIMIT(ns), BARE);
}

static void put_machine(json_t *values, const Machine *machine) {
    put_text(values, "installed_memory", format_bytes((double)machine->memory_bytes, 3));
    put_fields(values, &MACHINE_SCHEMA, machine);
}

static void put_settings(json_t *values, const Analysis *analysis) {
    const Run *run = analysis->run;
    const Settings *settings = &run->settings;
    put_text(values, "preset", settings->preset);
    put_number(values, "seed", settings->seed);
    put_number(values, "rounds", settings->rounds);
    put_flag(values, "one_round", settings->rounds == 1);
    put_text(values, "command", repeating_command(run));
    put_text(values, "started", run->start.time);
    put_text(values, "date", text_format("%.10s", run->start.time));
    put_text(values, "year", text_format("%.4s", run->start.time));
    g_autofree char *key = g_strcanon(g_strdup(run->start.time), G_CSET_DIGITS, '-');
    put_text(values, "citation_key", text_format("pipebench-%.19s", key));
    put_flag(values, "any_random", false);
    FOR_EACH (const Text, board, analysis->boards) {
        if (family_is_random(&run->problem, *board)) {
            put_flag(values, "any_random", true);
        }
    }
}

void put_judges(json_t *values, const ProblemFacts *problem) {
    FOR_EACH_JUDGE (judge, problem) {
        json_t *item = put_item(values, "judges");
        put_text(item, "judge", judge->name);
        put_text(item, "max_n", value_words(&SIZE(judge->max_n), BARE));
        put_text(item, "judge_time", limit_words(judge->time_limit_ns));
        put_text(item, "judge_memory", format_bytes((double)judge->memory_limit_bytes, 3));
        put_text(item, "max_answer",
                 judge->max_answer >= 0 ? format_count((uint64_t)judge->max_answer) : NULL);
        json_object_update_missing(values, item);
    }
}

static void put_problem(json_t *values, const Analysis *analysis) {
    const ProblemFacts *problem = &analysis->run->problem;
    put_text(values, "title", problem->title);
    put_text(values, "problem_name", problem->name);
    put_text(values, "reference_file", problem->reference);
    put_text(values, "description", problem->description);
    put_text(values, "min_n", value_words(&SIZE(problem->min_n), BARE));
    put_list(values, "families");
    FOR_EACH (const Text, board, analysis->boards) {
        const InputFamily *family = family_named(problem, *board);
        json_t *item = put_item(values, "families");
        put_text(item, "name", *board);
        put_text(item, "generator", family ? with_paths_hidden(family->generator) : NULL);
    }
    put_text(values, "family_names", text_join(analysis->boards, ", "));
    put_judges(values, problem);
}

void put_circumstances(json_t *values, const Analysis *analysis) {
    const Run *run = analysis->run;
    put_fields(values, &BUILD_SCHEMA, &run->build);
    put_problem(values, analysis);
    put_text(values, "first_family", value_words(&BOARD(first_board(run)), IN_SENTENCE));
    put_machine(values, &run->machine);
    put_settings(values, analysis);
    put_list(values, "programs");
    put_list(values, "solvers");
    FOR_EACH (const Solution, solution, run->solutions) {
        json_t *item = put_item(values, is_process(solution) ? "programs" : "solvers");
        put_fields(item, &SOLUTION_SCHEMA, solution);
        const Text translation = text_format("solver_%s", solution->name);
        put_text(item, "summary", template_exists(translation) ? SAY(translation) : solution->summary);
        put_flag(item, "reference", solution->reference);
    }
    put_text(values, "load", isnan(run->start.load) ? NULL : text_format("%.2f", run->start.load));
    put_text(values, "samples",
             analysis->most_samples > 0 ? range_words(analysis->fewest_samples, analysis->most_samples)
                                        : NULL);
    put_flag(values, "disturbed", is_disturbed(&analysis->steadiness));
    put_flag(values, "several", run->solutions->len > 1);
    put_flag(values, "partial", analysis->partial);
    put_text(values, "cut_files", run->cut_files->len > 0 ? text_join(run->cut_files, ", ") : NULL);
    put_flag(values, "unfinished", run->plan->len == 0 || analysis->missing_samples > 0);
    put_text(values, "planned", run->plan->len > 0 ? format_count((uint64_t)run_planned_samples(run)) : NULL);
    put_text(values, "missing", format_count((uint64_t)analysis->missing_samples));
}
