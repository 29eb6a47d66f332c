/* Classes each program of the corpus as `explain` does, and holds the result against its label. */
#include "bench/base/files.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/problem.h"
#include "bench/problem/folder.h"
#include "bench/process/signals.h"
#include "bench/study/assessment.h"
#include "bench/study/timing.h"
#include "tests/corpus/scorer/rival.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { RIVAL_SIZES = 6 };
#define RIVAL_ENOUGH_NS (100 * MILLISECOND_NS)

typedef struct {
    const char *corpus;
    char *keep; /* Counts and the rival's answers are kept in this folder and reused, if it is not null. */
    gboolean no_rival;
} Scoring;

/* What the comments of a program say about it. */
typedef struct {
    Text class;
    Text input; /* A kind of generate.c. It is null for a solution of 17070. */
    int64_t max_n;
    GArray *cause; /* Of int32_t: the marked lines. */
} Label;

typedef struct {
    int32_t exact, wrong, coarse;
} Tally;

/* The scores of one folder. */
typedef struct {
    Text folder;
    Tally ours, rival;
    Tally ours_known, rival_known; /* These have only the programs whose class the rival knows. */
    int32_t marked, right_lines;
} Score;

static void label_clear(Label *label) {
    g_clear_pointer(&label->cause, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Label, label_clear)

static bool read_label(const char *path, Label *label, GError **error) {
    g_autoptr(GString) text = file_read(path, MIB, error);
    if (!text) {
        return false;
    }
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    label->cause = ARRAY_OF(int32_t);
    bool in_cause = false;
    for (int32_t i = 0; lines[i]; i++) {
        char words[64];
        if (sscanf(lines[i], "%*[/#] Class: %63[^\n]", words) == 1) {
            label->class = text_of(words);
        } else if (sscanf(lines[i], "%*[/#] Input: %63s %" G_GINT64_FORMAT, words, &label->max_n) == 2) {
            label->input = text_of(words);
        }
        in_cause =
            (in_cause || strstr(lines[i], "The cause begins.")) && !strstr(lines[i], "The cause ends.");
        if (in_cause) {
            PUSH(int32_t, label->cause, i + 1);
        }
    }
    return label->class || FAIL(error, "it has no comment 'Class: ...'");
}

static void no_progress(const char *stage G_GNUC_UNUSED, double share_done G_GNUC_UNUSED) {
}

static Problem *problem_for(const Scoring *scoring, const Label *label, GError **error) {
    if (!label->input) {
        return pipe_problem_new();
    }
    const bool is_fixed = strstr(" n prime sorted ", text_format(" %s ", label->input)) != NULL;
    g_autofree char *generator = g_shell_quote(path_join(scoring->corpus, "generate.c"));
    const Text command = text_format("%s %s {n}%s", generator, label->input, is_fixed ? "" : " {seed}");
    return problem_from_generator(command, 1, label->max_n, error);
}

/* The rival gets the six largest of a ladder of sizes that ends at 100 ms or at the largest N. The start-up
 * is taken off, since the library is made for timing functions. */
static bool ask_rival(const Harness *harness, const Label *label, Text *class, GError **error) {
    const bool explodes = label->class == text_of("exponential") || label->class == text_of("factorial");
    const double factor = fmax(2, pow((double)label->max_n, 1.0 / 20));
    g_autoptr(GArray) sizes = ARRAY_OF(int64_t);
    g_autoptr(GArray) times = ARRAY_OF(double);
    double start_up_ns = NAN;
    for (int64_t n = 2; n <= label->max_n; n = explodes ? n + 1 : (int64_t)fmin((double)n * factor, 0x1p62)) {
        TimedSize timed;
        Status status = STATUS_OK;
        if (!time_program(harness, harness->problem->facts.families[0].name, n, &timed, &status, error)) {
            return false;
        }
        if (status != STATUS_OK) {
            break;
        }
        start_up_ns = fmin(start_up_ns, timed.time_ns);
        PUSH(int64_t, sizes, n);
        PUSH(double, times, timed.time_ns);
        if (timed.time_ns >= fmax(RIVAL_ENOUGH_NS, 4 * start_up_ns)) {
            break;
        }
    }
    if (sizes->len < 2) {
        return FAIL(error, "it could not be timed");
    }
    FOR_EACH (double, time_ns, times) {
        *time_ns -= start_up_ns;
    }
    const guint first = sizes->len - MIN(sizes->len, RIVAL_SIZES);
    *class = text_of(rival_class(&AT(int64_t, sizes, first), &AT(double, times, first), sizes->len - first));
    return true;
}

/* One program while it is scored. It is built only if something has not been kept. */
typedef struct {
    const Scoring *scoring;
    Submission submission;
    Label label;
    Problem *problem;
    Assessment assessment;
} Subject;

static void subject_clear(Subject *subject) {
    assessment_clear(&subject->assessment);
    g_clear_pointer(&subject->problem, problem_free);
    label_clear(&subject->label);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Subject, subject_clear)

static bool build(Subject *subject, GError **error) {
    if (subject->problem) {
        return true;
    }
    subject->problem = problem_for(subject->scoring, &subject->label, error);
    return subject->problem && assessment_build(&subject->assessment, subject->problem, &subject->submission,
                                                NULL, no_progress, error);
}

static Text kept_path(const Subject *subject, const char *extension) {
    return text_format("%s/%s.%s", subject->scoring->keep, subject->submission.name, extension);
}

static GString *read_kept(const Subject *subject, const char *extension) {
    return subject->scoring->keep ? file_read(kept_path(subject, extension), 256 * MIB, NULL) : NULL;
}

static bool keep(const Subject *subject, const char *extension, const char *text, GError **error) {
    return !subject->scoring->keep || g_file_set_contents(kept_path(subject, extension), text, -1, error);
}

static Complexity class_of_run(const Run *run) {
    g_auto(Analysis) analysis = analyze(run);
    return *overall_class(&analysis, ITEMS(const Solution, run->solutions));
}

/* Kept counts come without the checks, so a class that only a check contradicts is not withdrawn. */
static bool class_from_kept(const Subject *subject, const GString *json, Complexity *found, GError **error) {
    const ProblemFacts generated = {.judge_count = 1};
    g_auto(Run) run = run_new(subject->label.input ? &generated : pipe_facts());
    PUSH(Solution, run.solutions, {.name = subject->submission.name, .kind = SOLUTION_PROGRAM});
    if (!profiles_from_json(json, kept_path(subject, "json"), run.profiles, run.sources, error)) {
        return false;
    }
    *found = class_of_run(&run);
    return true;
}

static bool our_class(Subject *subject, Complexity *found, GError **error) {
    g_autoptr(GString) kept = read_kept(subject, "json");
    if (kept) {
        return class_from_kept(subject, kept, found, error);
    }
    Assessment *assessment = &subject->assessment;
    if (!build(subject, error) || (!subject->label.input && !assessment_check(assessment, error)) ||
        !assessment_measure_class(assessment, error)) {
        return false;
    }
    *found = class_of_run(&assessment->run);
    g_autoptr(GString) json = profiles_to_json(assessment->run.profiles, assessment->run.sources);
    return keep(subject, "json", json->str, error);
}

static bool rivals_class(Subject *subject, Text *class, GError **error) {
    g_autoptr(GString) kept = read_kept(subject, "rival");
    if (kept) {
        *class = text_of(kept->str);
        return true;
    }
    return build(subject, error) && ask_rival(&subject->assessment.harness, &subject->label, class, error) &&
           keep(subject, "rival", *class, error);
}

/* `polynomial` is wrong for a program that explodes. */
static const char *add_to(Tally *tally, Text found, Text label) {
    const bool explodes = label == text_of("exponential") || label == text_of("factorial");
    if (found == label) {
        tally->exact++;
        return "exact";
    }
    if (found == text_of("unknown") || (found == text_of("polynomial") && !explodes)) {
        tally->coarse++;
        return "COARSE";
    }
    tally->wrong++;
    return "WRONG";
}

static bool score_program(const Scoring *scoring, const char *path, Score *score, GError **error) {
    g_auto(Subject) subject = {.scoring = scoring,
                               .submission = {.file = text_of(path), .name = name_from(path_name(path))}};
    const Label *label = &subject.label;
    Complexity found;
    Text rival = NULL;
    if (!read_label(path, &subject.label, error) || !our_class(&subject, &found, error) ||
        (label->input && !scoring->no_rival && !rivals_class(&subject, &rival, error))) {
        return FAIL_AT(error, "%s: ", path);
    }
    const char *outcome = add_to(&score->ours, class_name(&found), label->class);
    if (rival) {
        add_to(&score->rival, rival, label->class);
    }
    if (rival && rival_knows(label->class)) {
        add_to(&score->ours_known, class_name(&found), label->class);
        add_to(&score->rival_known, rival, label->class);
    }
    const bool is_marked = label->cause->len > 0;
    const bool right_line = has_int32(label->cause, found.line);
    score->marked += is_marked;
    score->right_lines += right_line;
    printf("%-24s %-12s %-12s %-6s line %-3d %-11s %s\n", path_name(path), label->class, class_name(&found),
           outcome, found.line, is_marked && !right_line ? "NOT MARKED" : "",
           rival ? text_format("rival: %s", rival) : "");
    (void)fflush(stdout);
    return true;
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
        print_tally(score, "Google Benchmark", &score->rival, "");
        print_tally(score, "pipebench, on Google Benchmark's classes", &score->ours_known, "");
        print_tally(score, "Google Benchmark, on its classes", &score->rival_known, "");
    }
}

static bool score_all(const Scoring *scoring, char *const *paths, GError **error) {
    g_autoptr(GArray) scores = ARRAY_OF(Score);
    for (; *paths; paths++) {
        g_autofree char *problem = g_path_get_dirname(*paths);
        g_autofree char *half = g_path_get_dirname(problem);
        const Text folder = text_format("%s/%s", path_name(half), path_name(problem));
        if (scores->len == 0 || LAST(Score, scores).folder != folder) {
            PUSH(Score, scores, {.folder = folder});
        }
        if (!score_program(scoring, *paths, &LAST(Score, scores), error)) {
            return false;
        }
    }
    print_scores(scores);
    return true;
}

int main(int argc, char **argv) {
    Scoring scoring = {0};
    const GOptionEntry options[] = {{.long_name = "keep",
                                     .arg = G_OPTION_ARG_FILENAME,
                                     .arg_data = &scoring.keep,
                                     .description = "keep the measurements there, and reuse them",
                                     .arg_description = "DIR"},
                                    {.long_name = "no-rival",
                                     .arg = G_OPTION_ARG_NONE,
                                     .arg_data = &scoring.no_rival,
                                     .description = "leave out Google Benchmark"},
                                    {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("CORPUS [FILE...]");
    g_option_context_add_main_entries(context, options, NULL);
    g_autoptr(GError) error = NULL;
    if (g_option_context_parse(context, &argc, &argv, &error) && argc > 1) {
        scoring.corpus = argv[1];
        signals_install();
        if (scoring.keep) {
            g_mkdir_with_parents(scoring.keep, 0777);
        }
        glob_t all = {0};
        glob(text_format("%s/*/*/*.*", scoring.corpus), 0, NULL, &all);
        score_all(&scoring, argc > 2 ? argv + 2 : all.gl_pathv, &error);
        globfree(&all);
    }
    g_free(scoring.keep);
    if (error) {
        g_printerr("score_corpus: %s\n", error->message);
    }
    return error || argc < 2 ? 1 : 0;
}
