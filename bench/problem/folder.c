#include "bench/problem/folder.h"

#include "bench/base/files.h"
#include "bench/problem/answers/trials.h"
#include "bench/problem/corner_families.h"
#include "bench/problem/description/families.h"
#include "bench/problem/kept_files.h"
#include "bench/problem/own_problem.h"
#include "bench/problem/prime_families.h"
#include "bench/problem/sizes.h"
#include "bench/problem/submissions.h"

#include <string.h>

/* This is the fewest that give a 95% interval. */
enum { USUAL_ROUNDS = 6 };

/* "./solutions/a.cpp" becomes "solutions/a.cpp", which is what a Solution would call that file. */
static Text reference_from_folder(const ProblemFile *file) {
    if (!file->reference.value) {
        return NULL;
    }
    g_autofree char *from_root = g_canonicalize_filename(file->reference.value, "/");
    return text_of(from_root + 1);
}

static ProblemFacts facts_of(const ProblemFile *file) {
    const int32_t max_n = (int32_t)MIN(file->max_n, INT32_MAX);
    return (ProblemFacts){.kind = text_of("folder"),
                          .name = file->name,
                          .title = file->title,
                          .reference = reference_from_folder(file),
                          .min_n = (int32_t)MIN(file->min_n, INT32_MAX),
                          .max_n = max_n,
                          .sizes = file->sizes.names,
                          .judges = {{.name = file->name,
                                      .max_n = max_n,
                                      .max_answer = -1,
                                      .time_limit_ns = file->time_limit_ns,
                                      .memory_limit_bytes = file->memory_limit_bytes,
                                      .hardest_nodes = UNKNOWN_COUNT}},
                          .judge_count = 1};
}

/* The other sizes decide which input a family has at each N, so they are part of its hash. */
static Text hash_with_sizes(const Problem *problem, Text sha256) {
    const NamedSizes *names = &problem->facts.sizes;
    if (!has_several_sizes(names)) {
        return sha256;
    }
    const Sizes smallest = sizes_at(problem, problem->min_n);
    const Sizes largest = sizes_at(problem, problem->max_n);
    g_autoptr(GString) identity = g_string_new(sha256);
    g_string_append_printf(identity, " %s %s", sizes_text(names, &smallest), sizes_text(names, &largest));
    return text_sha256(identity);
}

static bool add_generators(Problem *problem, GError **error) {
    OwnProblem *own = problem->state;
    for (size_t i = 0; i < own->file.family_count; i++) {
        const FamilySetting *setting = &own->file.families[i];
        Generator *generator = &own->generators[i];
        if (!generator_prepare(&own->builder, setting->generator, problem, generator, error)) {
            return false;
        }
        problem->facts.families[problem->facts.family_count++] =
            (InputFamily){.name = setting->name,
                          .random = generator->random,
                          .limit_factor = NAN,
                          .generator = setting->generator.value,
                          .sha256 = hash_with_sizes(problem, generator->command.sha256)};
        PUSH(Text, problem->counting.families, setting->name);
    }
    return true;
}

static bool add_reference(Problem *problem, GError **error) {
    OwnProblem *own = problem->state;
    own->rules = (OutputRules){.tolerance = own->file.tolerance, .scratch_folder = own->builder.build_folder};
    if (own->file.checker.value &&
        !problem_command_prepare(&own->builder, own->file.checker, &own->rules.checker, error)) {
        return false;
    }
    const InputRequest request = {.family = problem->facts.families[0].name,
                                  .n = problem->min_n,
                                  .sizes = sizes_at(problem, problem->min_n),
                                  .seed = 1,
                                  .round = 1};
    g_auto(InputList) smallest = {0};
    return problem_make_inputs(problem, &request, &smallest, error) &&
           reference_prepare(&own->builder, &own->file, &own->rules, ITEMS(const Input, smallest.inputs),
                             &own->reference, error);
}

static bool add_solutions(Problem *problem, GError **error) {
    const Text folder = path_join(problem->folder, SOLUTIONS_FOLDER);
    if (!holds_sources(folder)) {
        return true;
    }
    g_autoptr(GArray) paths = PUSH(Text, ARRAY_OF(Text), folder);
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    g_autoptr(GArray) found = submissions_in(paths, taken, error);
    if (!found) {
        return false;
    }
    FOR_EACH (const Submission, source, found) {
        PUSH(Solution, problem->solutions,
             {.name = source->name,
              .kind = SOLUTION_PROGRAM,
              .file = text_format(SOLUTIONS_FOLDER "%s", source->file + strlen(folder)),
              .in_problem = true,
              .dispensable = true});
    }
    return true;
}

/* It is null if the reference is not among the problem's solutions. */
static Text name_of_reference(const Problem *problem) {
    FOR_EACH (const Solution, solution, problem->solutions) {
        if (text_equal(solution->file, problem->facts.reference)) {
            return solution->name;
        }
    }
    return NULL;
}

static void add_presets(Problem *problem) {
    OwnProblem *own = problem->state;
    const ProblemFacts *facts = &problem->facts;
    g_autoptr(GArray) sizes = round_sizes(facts->min_n, facts->max_n);
    own->studies[0] = (StudyDefaults){.name = "programs",
                                      .sizes = format_sizes(sizes),
                                      .rounds = USUAL_ROUNDS,
                                      .time_limit_ns = main_judge(facts)->time_limit_ns,
                                      .adds_sizes = true};
    /* Samples are stopped well above the problem's limit, since a judge allows some languages twice as much.
     */
    own->presets[0] = (Preset){.name = "problem",
                               .solvers = "all",
                               .boards = "all",
                               .baseline = name_of_reference(problem),
                               .rounds = USUAL_ROUNDS,
                               .memory_limit_bytes = 2 * main_judge(facts)->memory_limit_bytes,
                               .solver_studies = NO_STUDIES,
                               .program_studies = own->studies,
                               .examples = NO_EXAMPLES,
                               .references = NO_EXAMPLES};
    own->classing_studies[0] = (StudyDefaults){.name = "programs",
                                               .sizes = format_sizes(sizes),
                                               .rounds = CLASSING_ROUNDS,
                                               .budget_ns = CLASSING_BUDGET_NS * (double)facts->family_count};
    own->classing_preset = own->presets[0];
    own->classing_preset.program_studies = own->classing_studies;
    problem->presets = problem->usual_preset = own->presets;
    problem->classing_preset = &own->classing_preset;
}

static Problem *open_problem(const ProblemFile *file, bool has_own_folder, GError **error) {
    Description *description = NULL;
    ProblemFile described = *file;
    if (file->input.value) {
        description = read_description(&described, error);
        if (!description) {
            return NULL;
        }
        file = &described;
    }
    OwnProblem *own = g_new0(OwnProblem, 1);
    own->file = *file;
    own->description = description;
    own->designed = inputs_new();
    const ProblemFacts facts = facts_of(file);
    g_autoptr(Problem) problem = problem_new(&facts, &OWN_PROBLEM_OPERATIONS, own);
    problem->min_n = file->min_n;
    problem->max_n = file->max_n;
    problem->folder = file->folder;
    problem->trials = usual_trials();
    problem->max_output_bytes = PROBLEM_TEXT_MAX_BYTES;
    if (description) {
        add_described_families(description, problem);
        problem->counting.probes_shapes = true;
    }

    if (!builder_open(file->folder, has_own_folder, &own->builder, error) ||
        !add_generators(problem, error)) {
        return NULL;
    }
    add_corner_families(problem);
    if (!add_prime_families(problem, error)) {
        return NULL;
    }
    if (file->reference.value && !add_reference(problem, error)) {
        return NULL;
    }
    if (has_own_folder && !add_solutions(problem, error)) {
        return NULL;
    }
    add_presets(problem);
    return g_steal_pointer(&problem);
}

Problem *problem_from_folder(const char *folder, GError **error) {
    ProblemFile file;
    return problem_file_read(folder, &file, error) ? open_problem(&file, true, error) : NULL;
}

Problem *problem_from_options(const ProblemFile *file, GError **error) {
    return open_problem(file, false, error);
}

Problem *problem_from_kept_folder(const Run *run, const char *run_folder, GError **error) {
    return problem_confirmed(problem_from_folder(kept_problem_folder(run_folder, run->problem.name), error),
                             error);
}
