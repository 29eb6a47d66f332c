#include "bench/measure/climb.h"

#include "bench/measure/ladders/timing.h"
#include "bench/measure/sampling.h"
#include "bench/model/verdicts.h"
#include "bench/problem/command.h"

/* A projection needs two samples of each size. */
enum { CLIMB_ROUNDS = 2 };
/* An input of this many bytes shows how inputs grow. Sizes are tried in these steps until one has them. */
enum { TELLING_BYTES = 16384, FIRST_TRIED_N = 16, TRIED_STEP = 4, LAST_TRIED_N = 65536 };

static int32_t samples_at(const Run *run, Text family, int64_t n) {
    int32_t count = 0;
    FOR_EACH (const Sample, sample, run->samples) {
        count += text_equal(sample->board, family) && sample->n == n;
    }
    return count;
}

typedef bool (*TakeSample)(Harness *harness, const PlanPoint *point, int32_t round, const InputList *list,
                           Sample *sample, GError **error);

/* Brings the size up to that many samples, or to its first failure. They are all of one input, since a
 * generator can take longer than the program. */
static bool time_size(Harness *harness, Text family, int64_t n, double limit_ns, int32_t rounds,
                      TakeSample take, GError **error) {
    Run *run = harness->run;
    harness->progress(text_format("timing N=%s", format_count((uint64_t)n)), 0);
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, family, n, 1, false, &list, error)) {
        return false;
    }
    const PlanPoint point = {
        .solver = harness->runners[0].name, .board = family, .n = n, .time_limit_ns = limit_ns};
    Sample sample = {0};
    for (int32_t round = samples_at(run, family, n) + 1; round <= rounds && sample.status == STATUS_OK;
         round++) {
        if (!take(harness, &point, round, &list, &sample, error)) {
            return false;
        }
        PUSH(Sample, run->samples, sample);
    }
    return true;
}

bool time_once(Harness *harness, Text family, int64_t n, double limit_ns, GError **error) {
    return time_size(harness, family, n, limit_ns, 1, take_sample, error);
}

/* The largest N may be far beyond what a generator can print, as the usual 100,000 is for a matrix. That is
 * no error while there are smaller inputs to go by. */
static bool unless_input_is_unmade(GError *failure, GError **error) {
    if (g_error_matches(failure, PIPEBENCH_ERROR, ERROR_INPUT)) {
        g_error_free(failure);
        return true;
    }
    g_propagate_error(error, failure);
    return false;
}

/* A generator would work for many seconds before it passed the limit of an input, so small inputs tell. */
static bool expect_input_bytes(const Harness *harness, Text family, int64_t top_n, double *bytes,
                               GError **error) {
    g_autoptr(GArray) lengths = PUSH(SizeCost, ARRAY_OF(SizeCost), {.n = 0});
    for (int64_t n = MAX(harness->problem->min_n, FIRST_TRIED_N);
         n <= MIN(top_n / TRIED_STEP, LAST_TRIED_N) &&
         (!shows_growth(lengths) || LAST(SizeCost, lengths).cost < TELLING_BYTES);
         n *= TRIED_STEP) {
        g_auto(InputList) list = {0};
        if (!harness_inputs(harness, family, n, 1, false, &list, error)) {
            return false;
        }
        FOR_EACH (const Input, input, list.inputs) {
            add_size_cost(lengths, n, (double)g_bytes_get_size(input->contents));
        }
    }
    *bytes = expected_cost(lengths, top_n);
    return true;
}

static bool check_largest(Harness *harness, Text family, int64_t n, double limit_ns, GError **error) {
    double bytes = 0;
    return expect_input_bytes(harness, family, n, &bytes, error) &&
           (bytes > PROBLEM_TEXT_MAX_BYTES || time_size(harness, family, n, limit_ns, 1, take_check, error));
}

bool check_largest_inputs(Harness *harness, const GArray *families, int64_t n, double limit_ns,
                          GError **error) {
    Run *run = harness->run;
    FOR_EACH (const Text, family, families) {
        GError *failure = NULL;
        const int64_t last = size_within_family(&harness->problem->facts, *family, n);
        if (!check_largest(harness, *family, last, limit_ns, &failure) &&
            !unless_input_is_unmade(failure, error)) {
            return false;
        }
        if (samples_at(run, *family, last) == 0 || LAST(Sample, run->samples).status != STATUS_OK) {
            /* A pass must not rest on only some of the families, or on a run that was stopped early. */
            if (verdict_of(run, harness->runners[0].name, main_judge(&run->problem)).kind == VERDICT_PASSES) {
                g_array_set_size(run->checks, 0);
            }
            break;
        }
    }
    return true;
}

/* On a family that was not counted, the program's counts on another are still a better guide than none. */
static const Profile *guiding_profile(const Run *run, Text family) {
    const Profile *guide = NULL;
    FOR_EACH (const Profile, profile, run->profiles) {
        if (!guide || text_equal(profile->board, family)) {
            guide = profile;
        }
    }
    return guide;
}

static int64_t next_size(const Run *run, Text family, int64_t top_n, double aim_ns) {
    g_auto(Climb) climb = climb_new(guiding_profile(run, family), top_n, aim_ns);
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->board, family) && sample->n <= top_n) {
            climb_add(&climb, sample);
        }
    }
    return next_climbed_size(&climb);
}

bool climb_towards(Harness *harness, Text family, int64_t top_n, double aim_ns, double limit_ns,
                   GError **error) {
    const Run *run = harness->run;
    if (!time_size(harness, family, harness->problem->min_n, limit_ns, CLIMB_ROUNDS, take_sample, error)) {
        return false;
    }
    for (int64_t n = next_size(run, family, top_n, aim_ns); n != NO_SIZE;
         n = next_size(run, family, top_n, aim_ns)) {
        GError *failure = NULL;
        if (!time_size(harness, family, n, limit_ns, n == top_n ? 1 : CLIMB_ROUNDS, take_sample, &failure)) {
            return unless_input_is_unmade(failure, error);
        }
    }
    return true;
}
