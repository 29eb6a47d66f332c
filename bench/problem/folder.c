#include "bench/problem/folder.h"

#include "bench/base/files.h"
#include "bench/problem/answers/check_inputs.h"
#include "bench/problem/answers/peers.h"
#include "bench/problem/answers/trial_supply.h"
#include "bench/problem/answers/trials.h"
#include "bench/problem/corner_families.h"
#include "bench/problem/description/families.h"
#include "bench/problem/generator.h"
#include "bench/problem/kept_files.h"
#include "bench/problem/prime_families.h"
#include "bench/problem/sizes.h"
#include "bench/problem/submissions.h"

#include <string.h>

/* This is the fewest that give a 95% interval. */
enum { USUAL_ROUNDS = 6 };

typedef struct {
    ProblemFile file;
    Builder builder;
    Generator generators[MAX_FAMILIES]; /* They are in the order of the families. */
    Description *description;           /* If there is one, there are no generators. */
    ByteCache inputs;
    OutputRules rules;
    Reference reference; /* Its program is null if the problem has no reference. */
    Peers peers;
    GArray *designed;    /* Of Input. */
    TrialSupply *trials; /* It is null until the checks are prepared. */
    /* Each list has one item and its end. */
    Preset presets[2];
    StudyDefaults studies[2], classing_studies[2];
    Preset classing_preset;
} OwnProblem;

/* With the default seed, the generator's seed is simply the round. It always fits a signed 32-bit integer. */
static int64_t generator_seed(const InputRequest *request) {
    const uint64_t seed = ((uint64_t)request->seed - 1) * MAX_ROUNDS + (uint64_t)request->round;
    return (int64_t)(seed & INT32_MAX);
}

static bool make_input(const Problem *problem, const InputRequest *request, Input *input, GError **error) {
    OwnProblem *own = problem->state;
    const InputFamily *family = family_named(&problem->facts, request->family);
    if (!family) {
        return FAIL_INPUT(error, "the problem has no input family %s", text_quoted(request->family));
    }
    const int64_t seed = family->random ? generator_seed(request) : 1;
    const Text key = text_format("%s %s %" G_GINT64_FORMAT, family->name,
                                 sizes_text(&problem->facts.sizes, &request->sizes), seed);
    *input = (Input){.name = family->name,
                     .n = request->n,
                     .sizes = request->sizes,
                     .seed = family->random ? seed : 0,
                     .contents = byte_cache_get(&own->inputs, key)};
    if (own->description) {
        /* It is too quick to be worth a place in the cache, which therefore has none of its inputs. */
        return make_described_input(own->description, seed, request->varied, input, error);
    }
    if (input->contents) {
        return true;
    }
    input->contents =
        generator_run(&own->generators[family - problem->facts.families], &request->sizes, seed, error);
    if (!input->contents) {
        return false;
    }
    byte_cache_put(&own->inputs, key, input->contents);
    return true;
}

static bool size_range(const Problem *problem, const Sizes *sizes, size_t which, int64_t *min, int64_t *max) {
    const OwnProblem *own = problem->state;
    return own->description ? description_size_range(own->description, sizes->of, which, min, max)
                            : declared_range(&own->file.sizes, sizes, which, min, max);
}

static bool make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                        GError **error) {
    Input input;
    if (!make_input(problem, request, &input, error)) {
        return false;
    }
    PUSH(Input, list->inputs, input);
    return true;
}

static GString *text_of_input(const Input *input) {
    return string_of(input->contents);
}

static bool right_output(OwnProblem *own, const Input *input, GBytes **output, GError **error) {
    *output = NULL;
    return !own->reference.program || reference_answer(&own->reference, input, output, error);
}

static bool answer(const Problem *problem, const Input *input, Text *excerpt, GError **error) {
    g_autoptr(GBytes) output = NULL;
    if (!right_output(problem->state, input, &output, error)) {
        return false;
    }
    *excerpt = output ? cell_of(output) : NULL;
    return true;
}

static GString *expected_output(const Problem *problem, const Input *input) {
    OwnProblem *own = problem->state;
    g_autoptr(GBytes) right = NULL;
    if (right_output(own, input, &right, NULL) && right) {
        return string_of(right);
    }
    GBytes *agreed = peers_answer(&own->peers, input);
    return agreed ? string_of(agreed) : NULL;
}

static bool check_output(const Problem *problem, const Input *input, const GString *printed,
                         OutputCheck *check, GError **error) {
    OwnProblem *own = problem->state;
    g_autoptr(GBytes) output = g_bytes_new_static(printed->str, printed->len);
    *check = (OutputCheck){.answer = cell_of(output)};
    g_autoptr(GBytes) right = NULL;
    if (!right_output(own, input, &right, error)) {
        return false;
    }
    if (!right) {
        return peers_check(&own->peers, input, output, check, error);
    }
    if (g_bytes_equal(output, right)) {
        return true;
    }
    Comparison comparison;
    if (!compare_outputs(&own->rules, input->contents, output, right, &comparison, error)) {
        return false;
    }
    if (comparison.checker_failed) {
        return FAIL_INPUT(error, "%s: the checker failed on %s: %s", own->rules.checker.place,
                          describe_input(input), describe_objection(&comparison));
    }
    if (!outputs_agree(&comparison)) {
        check->wrong = true;
        check->cause = comparison.objection;
    }
    return true;
}

static bool designed_inputs(const Problem *problem, GArray *inputs, GError **error G_GNUC_UNUSED) {
    const OwnProblem *own = problem->state;
    FOR_EACH (const Input, input, own->designed) {
        PUSH(Input, inputs, input_copy(input));
    }
    return true;
}

static bool trial_input(const Problem *problem, size_t index, const Input **input, GError **error) {
    const OwnProblem *own = problem->state;
    *input = NULL;
    return !own->trials || trial_supply_get(own->trials, index, input, error);
}

static void free_state(void *state) {
    OwnProblem *own = state;
    FOR_EACH_OF (Generator, generator, own->generators, MAX_FAMILIES) {
        generator_clear(generator);
    }
    g_clear_pointer(&own->description, description_free);
    byte_cache_clear(&own->inputs);
    problem_command_clear(&own->rules.checker);
    reference_clear(&own->reference);
    g_clear_pointer(&own->trials, trial_supply_free);
    peers_clear(&own->peers);
    g_array_unref(own->designed);
    builder_close(&own->builder);
    g_free(own);
}

static bool add_families(const Problem *problem, const char *item, GArray *names, GError **error) {
    g_autoptr(GArray) known = ARRAY_OF(Text);
    FOR_EACH_OF (const InputFamily, family, problem->facts.families, problem->facts.family_count) {
        PUSH(Text, known, family->name);
        if ((text_equal(item, "all") && !ends_early(&problem->facts, family)) ||
            text_equal(item, family->name)) {
            text_add_once(names, family->name);
        }
    }
    return text_equal(item, "all") || text_index(known, text_of(item)) >= 0 ||
           FAIL_INPUT(error, "the problem has no %s; it has %s", text_quoted(item), text_list(known));
}

static bool check_studiable(const Problem *problem, GError **error) {
    const OwnProblem *own = problem->state;
    if (problem->max_n > LARGEST_STUDIED_N) {
        const Text setting = own->builder.has_own_folder && !own->description
                                 ? text_format("%s: max_n", path_join(problem->folder, PROBLEM_FILE))
                                 : "the largest N";
        return FAIL_INPUT(error, "%s exceeds %s, the limit of run and judge; only explain goes further",
                          setting, format_count(LARGEST_STUDIED_N));
    }
    return true;
}

static bool prepare_checks(Problem *problem, const GArray *peers, ProgressCallback progress, GError **error) {
    OwnProblem *own = problem->state;
    progress("making inputs", 0);
    FOR_EACH (const SampleCase, sample, own->reference.samples) {
        PUSH(Input, own->designed, input_copy(&sample->input));
    }
    if (!check_studiable(problem, error) || !add_check_inputs(problem, own->designed, error)) {
        return false;
    }
    progress("finding their answers", 0);
    own->trials = trial_supply_new(problem, own->generators, &own->reference, own->designed);
    own->peers = (Peers){
        .problem = problem, .reference = &own->reference, .rules = &own->rules, .designed = own->designed};
    return peers_run(&own->peers, &own->builder, peers, error);
}

static bool prepare_study(Problem *problem, const Run *run, GError **error) {
    const OwnProblem *own = problem->state;
    problem->trials = trials_of_study(run->settings.seed);
    /* A family that --boards left out of the timing is not counted either. */
    g_array_unref(problem->counting.families);
    problem->counting.families = run_boards(run);
    problem->counting.probes_shapes = false;
    g_autoptr(GArray) files = check_studiable(problem, error) ? list_kept_files(&own->file, error) : NULL;
    if (!files) {
        return false;
    }
    g_array_append_vals(problem->kept_files, files->data, files->len);
    return true;
}

/* Generators and descriptions make only legal inputs. Nothing is known of what a generator prints, so that
 * cannot be shrunk. */

static bool is_legal(const Judge *judge G_GNUC_UNUSED, const Input *input G_GNUC_UNUSED) {
    return true;
}

static void shrink(const Problem *problem, const Input *failing, InputStillFails fails, void *context) {
    const OwnProblem *own = problem->state;
    if (own->description) {
        shrink_described_input(own->description, failing, fails, context);
    }
}

static uint64_t widest_level(const Input *input G_GNUC_UNUSED) {
    return 0;
}

static bool survey(const Problem *problem G_GNUC_UNUSED, Run *run G_GNUC_UNUSED,
                   GArray *typical_rounds G_GNUC_UNUSED, ProgressCallback progress G_GNUC_UNUSED,
                   GError **error G_GNUC_UNUSED) {
    return true;
}

static const ProblemOperations OPERATIONS = {.add_families = add_families,
                                             .prepare_study = prepare_study,
                                             .prepare_checks = prepare_checks,
                                             .size_range = size_range,
                                             .make_inputs = make_inputs,
                                             .input_text = text_of_input,
                                             .answer = answer,
                                             .check_output = check_output,
                                             .designed_inputs = designed_inputs,
                                             .trial_input = trial_input,
                                             .is_legal = is_legal,
                                             .shrink = shrink,
                                             .expected_output = expected_output,
                                             .widest_level = widest_level,
                                             .survey = survey,
                                             .free_state = free_state};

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
    g_auto(Input) smallest = {0};
    return make_input(problem, &request, &smallest, error) &&
           reference_prepare(&own->builder, &own->file, &own->rules, &smallest, &own->reference, error);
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
    g_autoptr(Problem) problem = problem_new(&facts, &OPERATIONS, own);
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
    FOR_EACH_OF (const Generator, generator, own->generators, file->family_count) {
        if (!generator_check_repeatable(generator, error)) {
            return NULL;
        }
    }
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
    return problem_from_folder(kept_problem_folder(run_folder, run->problem.name), error);
}
