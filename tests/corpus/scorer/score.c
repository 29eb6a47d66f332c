/* Classes each program of the corpus as `explain` does, and holds the result against its label. */
#include "bench/base/files.h"
#include "bench/model/analysis.h"
#include "bench/process/signals.h"
#include "tests/corpus/scorer/measure.h"
#include "tests/corpus/scorer/rival.h"

#include <glob.h>
#include <stdio.h>

typedef struct {
    const char *corpus;
    gboolean count, rival;
    gint cut; /* This many of the largest stored sizes are left out. */
} Scoring;

typedef struct {
    int32_t exact, wrong, coarse;
} Tally;

/* The scores of one folder. */
typedef struct {
    Text folder;
    Tally ours, rival;
    Tally ours_known, rival_known; /* These have only the programs whose class the rival knows. */
    int32_t marked, right_lines;
    Tally memory;
    int32_t marked_holders, right_holders;
} Score;

/* One program, and what each rule made of it. */
typedef struct {
    const char *path;
    Label label;
    Complexity found, memory;
    Text rival; /* It is null if the rival was not asked. */
} Classed;

static Text counts_path(const Scoring *scoring, const char *path) {
    return text_format("%s/counts/%s.json", scoring->corpus, path_name(path));
}

static void class_run(const Run *run, Classed *program) {
    g_auto(Analysis) analysis = analyze(run);
    program->found = *overall_class(&analysis, ITEMS(const Solution, run->solutions));
    program->memory = overall_memory(&analysis, ITEMS(const Solution, run->solutions))->complexity;
}

/* Checks and times are not stored, since they depend on the machine. So a class that only a check contradicts
 * is not withdrawn, and a program whose counts give no class gets none from its times. */
static bool class_stored_counts(const Scoring *scoring, const char *source, Classed *program,
                                GError **error) {
    const Label *label = &program->label;
    const ProblemFacts generated = {
        .judges = {{.max_n = (int32_t)MIN(label->max_n, INT32_MAX)}},
        .judge_count = 1,
        .families = {{.name = text_of("input"), .random = label->input && has_random_input(label)}},
        .family_count = 1};
    const bool opens_problem = !label->input || label->is_described;
    g_autoptr(Problem) problem = opens_problem ? problem_for(scoring->corpus, label, error) : NULL;
    if (opens_problem && !problem) {
        return false;
    }
    g_auto(Run) run = run_new(problem ? &problem->facts : &generated);
    const Text name = name_from(path_name(program->path));
    PUSH(Solution, run.solutions, {.name = name, .kind = SOLUTION_PROGRAM});
    const Text path = counts_path(scoring, program->path);
    g_autoptr(GString) json = file_read(path, 4 * MIB, error);
    if (!json || !profiles_from_json(json, path, run.profiles, run.sources, error)) {
        return FAIL_AT(error, "score.sh --count makes its counts: ");
    }
    const Source *counted = source_of(run.sources, name);
    if (!counted || !text_equal(counted->text, source)) {
        return FAIL(error, "it has changed since it was counted; give it to score.sh --count");
    }
    FOR_EACH (const Profile, profile, run.profiles) {
        g_array_set_size(profile->sizes, profile->sizes->len - MIN(profile->sizes->len, (guint)scoring->cut));
    }
    class_run(&run, program);
    return true;
}

static bool count_and_store(const Scoring *scoring, BuiltProgram *built, Classed *program, GError **error) {
    if (!measure_built_program(built, &program->label, error)) {
        return false;
    }
    const Run *run = &built->assessment.run;
    class_run(run, program);
    g_autoptr(GString) json = profiles_to_json(run->profiles, run->sources);
    return g_file_set_contents(counts_path(scoring, program->path), json->str, -1, error);
}

static bool class_program(const Scoring *scoring, Classed *program, GError **error) {
    g_autoptr(GString) source = file_read(program->path, MIB, error);
    if (!source || !read_label(source->str, &program->label, error)) {
        return false;
    }
    const bool asks_rival = scoring->rival && program->label.input;
    g_auto(BuiltProgram) built = {0};
    if ((scoring->count || asks_rival) &&
        !build_program(&built, scoring->corpus, program->path, &program->label, error)) {
        return false;
    }
    if (asks_rival && !ask_rival(&built, &program->label, &program->rival, error)) {
        return false;
    }
    return scoring->count ? count_and_store(scoring, &built, program, error)
                          : class_stored_counts(scoring, source->str, program, error);
}

static int compare_words(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

/* The terms of a sum in alphabetical order, since a label may have them in any. */
static Text sorted_terms(const char *class) {
    g_auto(GStrv) terms = g_strsplit(class, " + ", -1);
    qsort(terms, g_strv_length(terms), sizeof *terms, compare_words);
    g_autofree char *joined = g_strjoinv(" + ", terms);
    return text_of(joined);
}

/* `polynomial` is wrong for a program that explodes. */
static const char *add_to(Tally *tally, Text found, const Label *label) {
    g_auto(GStrv) spellings = g_strsplit(label->class, " | ", -1);
    for (char **spelling = spellings; *spelling; spelling++) {
        if (text_equal(sorted_terms(found), sorted_terms(*spelling))) {
            tally->exact++;
            return "exact";
        }
    }
    if (text_equal(found, "unknown") || (text_equal(found, "polynomial") && !label_explodes(label))) {
        tally->coarse++;
        return "COARSE";
    }
    tally->wrong++;
    return "WRONG";
}

static bool has_right_line(const Classed *program) {
    return has_int32(program->label.cause, program->found.line);
}

/* Returns the word for our own result. */
static const char *add_to_score(Score *score, const Classed *program) {
    const Label *label = &program->label;
    if (program->rival) {
        add_to(&score->rival, program->rival, label);
    }
    if (program->rival && rival_knows(label->class)) {
        add_to(&score->ours_known, class_name(&program->found), label);
        add_to(&score->rival_known, program->rival, label);
    }
    score->marked += label->cause->len > 0;
    score->right_lines += has_right_line(program);
    return add_to(&score->ours, class_name(&program->found), label);
}

static const char *add_memory_to_score(Score *score, const Classed *program) {
    score->marked_holders += program->label.holders->len > 0;
    score->right_holders += has_int32(program->label.holders, program->memory.line);
    return add_to(&score->memory, class_name(&program->memory),
                  &(const Label){.class = program->label.memory});
}

static void score_memory(const Classed *program, Score *of_folder, Score *of_all) {
    const Label *label = &program->label;
    add_memory_to_score(of_all, program);
    const char *outcome = add_memory_to_score(of_folder, program);
    const bool misses_line = label->holders->len > 0 && !has_int32(label->holders, program->memory.line);
    printf("%-24s %-18s %-18s %-6s line %-3d %-11s memory\n", path_name(program->path), label->memory,
           class_name(&program->memory), outcome, program->memory.line, misses_line ? "NOT MARKED" : "");
}

static bool score_program(const Scoring *scoring, const char *path, Score *of_folder, Score *of_all,
                          GError **error) {
    Classed program = {.path = path};
    const bool classed = class_program(scoring, &program, error);
    if (classed && program.label.memory) {
        score_memory(&program, of_folder, of_all);
    } else if (classed) {
        add_to_score(of_all, &program);
        const char *outcome = add_to_score(of_folder, &program);
        const bool misses_line = program.label.cause->len > 0 && !has_right_line(&program);
        printf("%-24s %-18s %-18s %-6s line %-3d %-11s %s\n", path_name(path), program.label.class,
               class_name(&program.found), outcome, program.found.line, misses_line ? "NOT MARKED" : "",
               program.rival ? text_format("rival: %s", program.rival) : "");
    }
    (void)fflush(stdout);
    label_clear(&program.label);
    return classed || FAIL_AT(error, "%s: ", path);
}

static void print_tally(const Score *score, const char *rule, const Tally *tally, Text lines) {
    const int32_t programs = tally->exact + tally->coarse + tally->wrong;
    if (programs > 0) {
        printf("| %s | %s | %d | %d | %d | %d | %s |\n", score->folder, rule, programs, tally->exact,
               tally->coarse, tally->wrong, lines);
    }
}

static void print_scores(const GArray *scores) {
    printf("\n| folder | rule | programs | exact | coarse | wrong | right lines "
           "|\n|---|---|--:|--:|--:|--:|--:|\n");
    FOR_EACH (const Score, score, scores) {
        print_tally(score, "pipebench", &score->ours,
                    text_format("%d of %d", score->right_lines, score->marked));
        print_tally(score, "pipebench, memory", &score->memory,
                    text_format("%d of %d", score->right_holders, score->marked_holders));
        print_tally(score, "Google Benchmark", &score->rival, "");
        print_tally(score, "pipebench, on Google Benchmark's classes", &score->ours_known, "");
        print_tally(score, "Google Benchmark, on its classes", &score->rival_known, "");
    }
}

static bool score_all(const Scoring *scoring, char *const *paths, GError **error) {
    g_autoptr(GArray) scores = ARRAY_OF(Score);
    Score all = {.folder = "all"};
    for (; *paths; paths++) {
        g_autofree char *problem = g_path_get_dirname(*paths);
        g_autofree char *half = g_path_get_dirname(problem);
        const Text folder = text_format("%s/%s", path_name(half), path_name(problem));
        if (scores->len == 0 || !text_equal(LAST(Score, scores).folder, folder)) {
            PUSH(Score, scores, {.folder = folder});
        }
        if (!score_program(scoring, *paths, &LAST(Score, scores), &all, error)) {
            return false;
        }
    }
    PUSH(Score, scores, all);
    print_scores(scores);
    return true;
}

int main(int argc, char **argv) {
    Scoring scoring = {0};
    const GOptionEntry options[] = {{.long_name = "count",
                                     .arg_data = &scoring.count,
                                     .description = "run the programs, and replace their stored counts"},
                                    {.long_name = "cut",
                                     .arg = G_OPTION_ARG_INT,
                                     .arg_data = &scoring.cut,
                                     .description = "leave out this many of the largest stored sizes"},
                                    {.long_name = "rival",
                                     .arg_data = &scoring.rival,
                                     .description = "time the programs, and score Google Benchmark too"},
                                    {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("CORPUS [FILE...]");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc > 1) {
        scoring.corpus = argv[1];
        signals_install();
        glob_t all = {0};
        glob(text_format("%s/*/*/*.*", scoring.corpus), 0, NULL, &all);
        glob(text_format("%s/several-sizes*/*.*", scoring.corpus), GLOB_APPEND, NULL, &all);
        score_all(&scoring, argc > 2 ? argv + 2 : all.gl_pathv, &error);
        globfree(&all);
    }
    if (error) {
        g_printerr("score_corpus: %s\n", error->message);
    }
    return error || argc < 2 ? 1 : 0;
}
