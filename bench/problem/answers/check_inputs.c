#include "bench/problem/answers/check_inputs.h"

#include "bench/problem/prime_families.h"
#include "bench/problem/sizes.h"

/* The small inputs of the checks have these sizes above min_n. */
static const int32_t SMALL_SIZE_STEPS[] = {0, 1, 2, 3, 4, 5, 7, 9, 11, 15};
/* At each small size, the random families share this many inputs. Each gets at least one. */
enum { RANDOM_INPUTS_A_SIZE = 6 };

int32_t small_size(const ProblemFacts *facts, size_t pick) {
    return MIN(facts->min_n + SMALL_SIZE_STEPS[pick % G_N_ELEMENTS(SMALL_SIZE_STEPS)], facts->max_n);
}

bool is_small_size(const ProblemFacts *facts, int64_t n) {
    return n <= small_size(facts, G_N_ELEMENTS(SMALL_SIZE_STEPS) - 1);
}

static int32_t small_inputs_a_family(const ProblemFacts *facts) {
    int32_t random_families = 0;
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        random_families += family->random && !family->primes_of && !family->corner_of ? 1 : 0;
    }
    return MAX(RANDOM_INPUTS_A_SIZE / MAX(random_families, 1), 1);
}

/* One of the generated inputs of the checks. */
typedef struct {
    InputRequest request;
    InputList list;
    GError *error;
} WantedInput;

static void wanted_input_clear(void *element) {
    WantedInput *wanted = element;
    input_list_clear(&wanted->list);
    g_clear_error(&wanted->error);
}

static void want_inputs_at(const Problem *problem, const InputFamily *family, int32_t n, GArray *wanted) {
    const ProblemFacts *facts = &problem->facts;
    const bool is_small = is_small_size(facts, n);
    if (family->corner_of) {
        if (n == size_within_family(facts, family->name, facts->max_n)) {
            PUSH(WantedInput, wanted, {.request = {.family = family->name, .n = n, .seed = 1, .round = 1}});
        }
        return;
    }
    if (family->primes_of && is_small) {
        return;
    }
    InputRequest request = {.family = family->name, .n = n, .seed = 1, .round = 1, .varied = is_small};
    /* A round size is even, and the prime below it has no factor, so an odd neighbour may be a third case. */
    if (has_prime_family(facts, family) && !is_small) {
        PUSH(WantedInput, wanted, {.request = request});
        LAST(WantedInput, wanted).request.n--;
    }
    const int32_t rounds = family->random && is_small ? small_inputs_a_family(facts) : 1;
    for (; request.round <= rounds; request.round++) {
        if (request.round > 1) {
            request.sizes = small_sizes_at(problem, n, (uint32_t)request.round);
        }
        PUSH(WantedInput, wanted, {.request = request});
    }
}

/* Of WantedInput, by ascending size. */
static GArray *wanted_inputs(const Problem *problem) {
    const ProblemFacts *facts = &problem->facts;
    g_autoptr(GArray) sizes = round_sizes(facts->min_n, facts->max_n);
    for (size_t pick = 0; pick < G_N_ELEMENTS(SMALL_SIZE_STEPS); pick++) {
        if (!has_int32(sizes, small_size(facts, pick))) {
            PUSH(int32_t, sizes, small_size(facts, pick));
        }
    }
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        const int32_t last = (int32_t)size_within_family(facts, family->name, facts->max_n);
        if (!has_int32(sizes, last)) {
            PUSH(int32_t, sizes, last);
        }
    }
    g_array_sort(sizes, compare_int32);
    GArray *wanted = ARRAY_OF(WantedInput);
    g_array_set_clear_func(wanted, wanted_input_clear);
    FOR_EACH (const int32_t, n, sizes) {
        FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
            want_inputs_at(problem, family, *n, wanted);
        }
    }
    return wanted;
}

typedef struct {
    const Problem *problem;
    gint failed; /* Once a generator has failed, no further one is started. */
} Generating;

static void generate_wanted_input(void *element, void *context) {
    WantedInput *wanted = element;
    Generating *generating = context;
    if (!g_atomic_int_get(&generating->failed) &&
        !problem_make_inputs(generating->problem, &wanted->request, &wanted->list, &wanted->error)) {
        g_atomic_int_set(&generating->failed, TRUE);
    }
}

static bool has_equal_input(const GArray *inputs, const Input *input) {
    FOR_EACH (const Input, other, inputs) {
        if (g_bytes_equal(other->contents, input->contents)) {
            return true;
        }
    }
    return false;
}

bool add_check_inputs(const Problem *problem, GArray *inputs, GError **error) {
    g_autoptr(GArray) all_wanted = wanted_inputs(problem);
    for_each_in_parallel(all_wanted, generate_wanted_input, &(Generating){.problem = problem});
    FOR_EACH (WantedInput, wanted, all_wanted) {
        if (wanted->error) {
            g_propagate_error(error, g_steal_pointer(&wanted->error));
            return false;
        }
    }
    FOR_EACH (const WantedInput, wanted, all_wanted) {
        const Input *input = ITEMS(const Input, wanted->list.inputs);
        if (!has_equal_input(inputs, input)) {
            PUSH(Input, inputs, input_copy(input));
        }
    }
    return true;
}
