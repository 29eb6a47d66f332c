#include "bench/problem/answers/reference.h"

#include "bench/base/files.h"

#include <math.h>
#include <string.h>

#define SAMPLES_FOLDER "samples"
enum { MAX_SAMPLE_CASES = 100 };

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

/* A judge's inputs have no byte-order mark and no carriage returns, whatever the editor saved. */
static GBytes *read_sample_file(const char *path, GError **error) {
    GString *contents = file_read_text(path, PROBLEM_TEXT_MAX_BYTES, error);
    if (!contents) {
        return NULL;
    }
    g_auto(GStrv) lines = g_strsplit(contents->str, "\r\n", -1);
    g_string_free(contents, TRUE);
    char *text = g_strjoinv("\n", lines);
    return g_bytes_new_take(text, strlen(text));
}

static void sample_clear(void *untyped) {
    SampleCase *sample = untyped;
    input_clear(&sample->input);
    g_clear_pointer(&sample->answer, g_bytes_unref);
}

static bool add_sample(const char *folder, const char *input_file, GArray *samples, GError **error) {
    const Text stem = path_stem(input_file);
    Text answer_file = text_format("%s/%s.ans", folder, stem);
    if (!file_exists(answer_file)) {
        answer_file = text_format("%s/%s.out", folder, stem);
    }
    if (!file_exists(answer_file)) {
        return FAIL_INPUT(error, "%s/%s has no answer: add %s.ans or %s.out", folder, input_file, stem, stem);
    }
    if (samples->len == MAX_SAMPLE_CASES) {
        return FAIL_INPUT(error, "%s: more than the limit of %d samples", folder, MAX_SAMPLE_CASES);
    }
    PUSH(SampleCase, samples,
         {.input = {.name = text_format("sample %s", name_from(path_as_text(stem))), .n = UNKNOWN_N},
          .answer_file = answer_file});
    SampleCase *sample = &LAST(SampleCase, samples);
    sample->input.contents = read_sample_file(path_join(folder, input_file), error);
    if (sample->input.contents) {
        sample->answer = read_sample_file(answer_file, error);
    }
    return sample->answer != NULL;
}

static int compare_names(const void *a, const void *b) {
    return strverscmp(*(const Text *)a, *(const Text *)b);
}

static bool read_samples(const char *problem_folder, GArray *samples, GError **error) {
    const Text folder = path_join(problem_folder, SAMPLES_FOLDER);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return true;
    }
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (!listing) {
        return FAIL_INPUT(error, "cannot read the folder %s", folder);
    }
    g_autoptr(GArray) names = ARRAY_OF(Text);
    for (const char *name = g_dir_read_name(listing); name; name = g_dir_read_name(listing)) {
        if (*name != '.' && g_str_has_suffix(name, ".in")) {
            PUSH(Text, names, text_of(name));
        }
    }
    g_array_sort(names, compare_names);
    FOR_EACH (const Text, name, names) {
        if (!add_sample(folder, *name, samples, error)) {
            return false;
        }
    }
    return true;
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
        return FAIL_INPUT(error, "%s: the reference failed on %s, which starts '%s': %s", reference->place,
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
        return FAIL_INPUT(error, "%s: the reference exceeds the limits of time or memory even on %s",
                          reference->place, describe_input(smallest));
    }
    reference->smallest_input = g_bytes_ref(smallest->contents);
    reference->smallest_answer = g_bytes_ref(answer);
    Comparison comparison;
    if (!compare_outputs(rules, smallest->contents, answer, answer, &comparison, error)) {
        return false;
    }
    if (!outputs_agree(&comparison)) {
        return FAIL_INPUT(error, "%s: the checker failed on the reference's own answer for %s: %s",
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
                             .samples = ARRAY_OF(SampleCase),
                             .too_large = g_hash_table_new_full(text_hash, text_keys_equal, NULL, g_free)};
    g_array_set_clear_func(reference->samples, sample_clear);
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
