#include "bench/problem/check_inputs.h"

#include "bench/problem/sizes.h"

/* The small inputs of the checks have these sizes above min_n. */
static const int32_t SMALL_SIZE_STEPS[] = {0, 1, 2, 3, 4, 5, 7, 9, 11, 15};
/* At each small size, the random families share this many inputs. Each gets at least one. */
enum { RANDOM_INPUTS_A_SIZE = 6 };

static int32_t small_inputs_a_family(const ProblemFacts *facts) {
    int32_t random_families = 0;
    FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
        random_families += family->random ? 1 : 0;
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

/* Of WantedInput, by ascending size. */
static GArray *wanted_inputs(const ProblemFacts *facts) {
    g_autoptr(GArray) small_sizes = ARRAY_OF(int32_t);
    g_autoptr(GArray) sizes = round_sizes(facts->min_n, facts->max_n);
    FOR_EACH_OF (const int32_t, step, SMALL_SIZE_STEPS, G_N_ELEMENTS(SMALL_SIZE_STEPS)) {
        const int32_t n = MIN(facts->min_n + *step, facts->max_n);
        PUSH(int32_t, small_sizes, n);
        if (!has_int32(sizes, n)) {
            PUSH(int32_t, sizes, n);
        }
    }
    g_array_sort(sizes, compare_int32);
    GArray *wanted = ARRAY_OF(WantedInput);
    g_array_set_clear_func(wanted, wanted_input_clear);
    FOR_EACH (const int32_t, n, sizes) {
        FOR_EACH_OF (const InputFamily, family, facts->families, facts->family_count) {
            const int32_t seeds =
                family->random && has_int32(small_sizes, *n) ? small_inputs_a_family(facts) : 1;
            for (int32_t round = 1; round <= seeds; round++) {
                PUSH(WantedInput, wanted,
                     {.request = {.family = family->name, .n = *n, .seed = 1, .round = round}});
            }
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
    g_autoptr(GArray) all_wanted = wanted_inputs(&problem->facts);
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
