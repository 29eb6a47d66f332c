#include "tests/corpus/scorer/measure.h"

#include "bench/base/files.h"
#include "bench/pipes/problem.h"
#include "bench/problem/folder.h"
#include "tests/corpus/scorer/rival.h"

enum { RIVAL_SIZES = 6, RIVAL_RUNS = 3 };
#define RIVAL_LIMIT_NS (10 * SECOND_NS)
#define RIVAL_ENOUGH_NS (100 * MILLISECOND_NS)

static void no_progress(const char *stage G_GNUC_UNUSED, double share_done G_GNUC_UNUSED) {
}

Problem *problem_for(const char *corpus, const Label *label, GError **error) {
    if (!label->input) {
        return pipe_problem_new();
    }
    ProblemFile file = problem_file_defaults(".");
    if (label->is_described) {
        problem_file_add_input(&file, (Setting){.value = label->input, .place = "Input"});
        Problem *problem = problem_from_options(&file, error);
        /* A label is the class on random inputs, which are the first family. */
        if (problem) {
            g_array_set_size(problem->counting.families, 1);
        }
        return problem;
    }
    g_autofree char *generator = g_shell_quote(path_join(corpus, "generate.c"));
    const Text command =
        text_format("%s %s {n}%s", generator, label->input, has_random_input(label) ? " {seed}" : "");
    file.max_n = label->max_n;
    file.families[file.family_count++] =
        (FamilySetting){.name = text_of("input"), .generator = {.value = command, .place = "generate.c"}};
    return problem_file_declare_sizes(&file, NULL, 0, error) ? problem_from_options(&file, error) : NULL;
}

bool build_program(BuiltProgram *built, const char *corpus, const char *path, const Label *label,
                   GError **error) {
    const Submission submission = {.file = text_of(path), .name = name_from(path_name(path))};
    built->problem = problem_for(corpus, label, error);
    return built->problem &&
           assessment_build(&built->assessment, built->problem, &submission, NULL, no_progress, error);
}

void built_program_clear(BuiltProgram *built) {
    assessment_clear(&built->assessment);
    g_clear_pointer(&built->problem, problem_free);
}

bool measure_built_program(BuiltProgram *built, const Label *label, GError **error) {
    const bool has_checks = !label->input;
    return (!has_checks || assessment_check(&built->assessment, error)) &&
           assessment_measure_class(&built->assessment, error);
}

/* The least CPU time of a few runs, since a busy machine only adds time. It is NaN if a run fails. */
static bool least_time(const Harness *harness, int64_t n, double *time_ns, GError **error) {
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, harness->problem->facts.families[0].name, n, 1, false, &list, error)) {
        return false;
    }
    const Job job =
        job_on(harness->problem, ITEMS(const Input, list.inputs), harness_limits(harness, RIVAL_LIMIT_NS));
    *time_ns = INFINITY;
    for (int32_t run = 0; run < RIVAL_RUNS && !isnan(*time_ns); run++) {
        Outcome outcome;
        if (!execute(harness->runners[0].cold, &job, &outcome, error)) {
            return false;
        }
        *time_ns = outcome.status == STATUS_OK ? fmin(*time_ns, outcome.values.cpu_ns) : NAN;
    }
    return true;
}

/* The rival gets the six largest of a ladder of sizes that ends at 100 ms or at the largest N. The start-up
 * is taken off, since the library is made for timing functions. */
bool ask_rival(const BuiltProgram *built, const Label *label, Text *class, GError **error) {
    const Harness *harness = &built->assessment.harness;
    const bool explodes = label_explodes(label);
    const double factor = fmax(2, pow((double)label->max_n, 1.0 / 20));
    g_autoptr(GArray) sizes = ARRAY_OF(int64_t);
    g_autoptr(GArray) times = ARRAY_OF(double);
    double start_up_ns = NAN;
    for (int64_t n = 2; n <= label->max_n; n = explodes ? n + 1 : (int64_t)fmin((double)n * factor, 0x1p62)) {
        double least_ns = NAN;
        if (!least_time(harness, n, &least_ns, error)) {
            return false;
        }
        if (isnan(least_ns)) {
            break;
        }
        start_up_ns = fmin(start_up_ns, least_ns);
        PUSH(int64_t, sizes, n);
        PUSH(double, times, least_ns);
        if (least_ns >= fmax(RIVAL_ENOUGH_NS, 4 * start_up_ns)) {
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
