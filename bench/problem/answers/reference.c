#include "bench/problem/answers/reference.h"

#include "bench/process/blame.h"

#include <math.h>
#include <string.h>

Text describe_input(const Input *input) {
    if (input->n == UNKNOWN_N) {
        return input->name;
    }
    return text_format("%s at N=%" G_GINT64_FORMAT, input->name, input->n);
}

Text input_key(const Input *input) {
    g_autofree char *digest = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, input->contents);
    return text_of(digest);
}

bool run_on_input(const Program *program, const Input *input, Limits limits, ProcessEnd *end,
                  GError **error) {
    g_autoptr(GString) text = string_of(input->contents);
    Launch launch = program_launch(program, text, limits);
    launch.max_output_bytes = PROBLEM_TEXT_MAX_BYTES;
    return process_run(&launch, end, error);
}

/* `answer` stays null if the reference exceeds a limit. A crash is an error. */
static bool run_reference(const Reference *reference, const Input *input, GBytes **answer, GError **error) {
    g_auto(ProcessEnd) end = {0};
    if (!run_on_input(reference->program, input, reference->limits, &end, error)) {
        return false;
    }
    add_helpers_cpu(end.cpu_ns + end.idle_ns);
    if (end.status == STATUS_OK) {
        *answer = g_bytes_new(end.output->str, end.output->len);
    } else if (!status_is_over_limit(end.status)) {
        return check_machine(reference->program, reference->limits, error) &&
               FAIL_INPUT(error, "%s: the reference failed on %s, which starts '%s': %s", reference->place,
                          describe_input(input), excerpt_of(input->contents), describe_failure(&end));
    }
    return true;
}

static bool is_beyond_reach(Reference *reference, const Input *input) {
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&reference->lock);
    const int64_t *too_large = g_hash_table_lookup(reference->too_large, input->name);
    return too_large && input->n >= *too_large;
}

static void end_reach_before(Reference *reference, const Input *input) {
    if (!is_beyond_reach(reference, input)) {
        g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&reference->lock);
        g_hash_table_insert(reference->too_large, (void *)input->name, g_memdup2(&input->n, sizeof input->n));
    }
}

bool reference_answer(Reference *reference, const Input *input, GBytes **answer, GError **error) {
    FOR_EACH (const SampleCase, sample, reference->samples) {
        if (sample->input.contents == input->contents) {
            *answer = g_bytes_ref(sample->answer);
            return true;
        }
    }
    const Text key = input_key(input);
    *answer = byte_cache_get(&reference->answers, key);
    if (*answer || is_beyond_reach(reference, input)) {
        return true;
    }
    if (!run_reference(reference, input, answer, error)) {
        return false;
    }
    if (*answer) {
        byte_cache_put(&reference->answers, key, *answer);
    } else {
        end_reach_before(reference, input);
    }
    return true;
}

void reference_remember(Reference *reference, const Input *input, GBytes *answer) {
    byte_cache_put(&reference->answers, input_key(input), answer);
}

/* A checker that crashes on everything would otherwise seem to reject every solution. */
static bool check_smallest(Reference *reference, const OutputRules *rules, const Input *smallest,
                           GError **error) {
    g_autoptr(GBytes) answer = NULL;
    if (!reference_answer(reference, smallest, &answer, error)) {
        return false;
    }
    if (!answer) {
        return check_machine(reference->program, reference->limits, error) &&
               FAIL_INPUT(error, "%s: the reference exceeds the limits of time or memory even on %s",
                          reference->place, describe_input(smallest));
    }
    reference->smallest_input = g_bytes_ref(smallest->contents);
    reference->smallest_answer = g_bytes_ref(answer);
    Comparison comparison;
    if (!compare_outputs(rules, smallest->contents, answer, answer, &comparison, error)) {
        return false;
    }
    if (!outputs_agree(&comparison)) {
        return problem_command_check_machine(&rules->checker, error) &&
               FAIL_INPUT(error, "%s: the checker failed on the reference's own answer for %s: %s",
                          rules->checker.place, describe_input(smallest), describe_objection(&comparison));
    }
    return true;
}

static bool check_sample(const Reference *reference, const OutputRules *rules, const SampleCase *sample,
                         GError **error) {
    g_autoptr(GBytes) output = NULL;
    if (!run_reference(reference, &sample->input, &output, error)) {
        return false;
    }
    Comparison comparison = {0};
    if (output &&
        !compare_outputs(rules, sample->input.contents, output, sample->answer, &comparison, error)) {
        return false;
    }
    if (!outputs_agree(&comparison)) {
        return FAIL_INPUT(error, "%s: the reference does not agree with %s: %s", reference->place,
                          sample->answer_file, describe_objection(&comparison));
    }
    return true;
}

bool reference_prepare(Builder *builder, const ProblemFile *file, const OutputRules *rules,
                       const Input *smallest, Reference *reference, GError **error) {
    /* Under a very tight limit, a reference in Java could not even start. */
    const Limits limits = {.time_ns = fmax(file->time_limit_ns, SECOND_NS),
                           .memory_bytes = MAX(file->memory_limit_bytes, 1024 * MIB),
                           .cpu = ANY_CPU};
    *reference = (Reference){.place = file->reference.place,
                             .limits = limits,
                             .samples = samples_new(),
                             .too_large = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free)};
    if (builder_check_inside(builder, file->reference.value, error)) {
        reference->program = builder_build(builder, file->reference.value, ROLE_SOLUTION, error);
    }
    if (!reference->program) {
        return FAIL_AT(error, "%s: ", reference->place);
    }
    if ((builder->has_own_folder && !read_samples(file->folder, reference->samples, error)) ||
        !check_smallest(reference, rules, smallest, error)) {
        return false;
    }
    FOR_EACH (const SampleCase, sample, reference->samples) {
        if (!check_sample(reference, rules, sample, error)) {
            return false;
        }
    }
    return true;
}

void reference_clear(Reference *reference) {
    g_clear_pointer(&reference->samples, g_array_unref);
    g_clear_pointer(&reference->too_large, g_hash_table_unref);
    g_clear_pointer(&reference->smallest_input, g_bytes_unref);
    g_clear_pointer(&reference->smallest_answer, g_bytes_unref);
    byte_cache_clear(&reference->answers);
}
