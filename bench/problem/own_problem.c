#include "bench/problem/own_problem.h"

#include "bench/base/files.h"
#include "bench/problem/answers/check_inputs.h"
#include "bench/problem/answers/trials.h"
#include "bench/problem/corner_families.h"
#include "bench/problem/kept_files.h"
#include "bench/problem/sizes.h"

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
        return problem_command_check_machine(&own->rules.checker, error) &&
               FAIL_INPUT(error, "%s: the checker failed on %s: %s", own->rules.checker.place,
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

static bool confirm(const Problem *problem, GError **error) {
    const OwnProblem *own = problem->state;
    FOR_EACH_OF (const Generator, generator, own->generators, own->file.family_count) {
        if (!generator_check_repeatable(generator, error)) {
            return false;
        }
    }
    return true;
}

const ProblemOperations OWN_PROBLEM_OPERATIONS = {.confirm = confirm,
                                                  .add_families = add_families,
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
