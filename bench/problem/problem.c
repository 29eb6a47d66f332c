#include "bench/problem/problem.h"

#include "bench/base/files.h"
#include "bench/base/primes.h"

const StudyDefaults NO_STUDIES[] = {{0}};
const Example NO_EXAMPLES[] = {{0}};

Input input_copy(const Input *input) {
    Input copy = *input;
    copy.contents = g_bytes_ref(input->contents);
    return copy;
}

void input_clear(Input *input) {
    g_clear_pointer(&input->contents, g_bytes_unref);
}

static void clear_element(void *input) {
    input_clear(input);
}

GArray *inputs_new(void) {
    GArray *inputs = ARRAY_OF(Input);
    g_array_set_clear_func(inputs, clear_element);
    return inputs;
}

void input_list_clear(InputList *list) {
    g_clear_pointer(&list->inputs, g_array_unref);
}

Problem *problem_new(const ProblemFacts *facts, const ProblemOperations *operations, void *state) {
    Problem *problem = g_new(Problem, 1);
    *problem = (Problem){.facts = *facts,
                         .min_n = facts->min_n,
                         .max_n = facts->max_n,
                         .solutions = ARRAY_OF(Solution),
                         .built_in_solvers = g_ptr_array_new_with_free_func(g_free),
                         .counting = {.families = ARRAY_OF(Text),
                                      .sizes = ARRAY_OF(int64_t),
                                      .budget = 60e6,
                                      .fewest_sizes = 10,
                                      .most_sizes = 12},
                         .folder = text_of("."),
                         .kept_files = ARRAY_OF(Text),
                         .own_inputs = inputs_new(),
                         .operations = operations,
                         .state = state};
    return problem;
}

Problem *problem_confirmed(Problem *problem, GError **error) {
    if (problem && !problem->operations->confirm(problem, error)) {
        g_clear_pointer(&problem, problem_free);
    }
    return problem;
}

void problem_free(Problem *problem) {
    problem->operations->free_state(problem->state);
    g_array_unref(problem->solutions);
    g_ptr_array_unref(problem->built_in_solvers);
    g_array_unref(problem->counting.families);
    g_array_unref(problem->counting.sizes);
    g_array_unref(problem->kept_files);
    g_array_unref(problem->own_inputs);
    g_free(problem);
}

Sizes legal_sizes(const Problem *problem, Sizes wanted, size_t first) {
    Sizes legal = {.of = {ANY_SIZE, ANY_SIZE, ANY_SIZE}, .count = wanted.count};
    for (size_t step = 0; step <= wanted.count; step++) {
        const size_t which = step == 0 ? first : step - 1;
        int64_t min = 0;
        int64_t max = 0;
        if (legal.of[which] == ANY_SIZE) {
            const bool is_bound =
                wanted.count > 1 && problem->operations->size_range(problem, &legal, which, &min, &max);
            legal.of[which] = is_bound ? CLAMP(wanted.of[which], min, max) : wanted.of[which];
        }
    }
    return legal;
}

/* A study may ask for a main size beyond the problem's range, so that one is never moved. */
static Sizes legal_around_main(const Problem *problem, Sizes wanted) {
    const size_t main = main_size(&problem->facts.sizes);
    Sizes legal = legal_sizes(problem, wanted, main);
    legal.of[main] = wanted.of[main];
    return legal;
}

Sizes sizes_at(const Problem *problem, int64_t n) {
    return legal_around_main(problem, sizes_in_proportion(&problem->facts.sizes, n));
}

Sizes sizes_on(const Problem *problem, Text family, int64_t n) {
    const InputFamily *found = family_named(&problem->facts, family);
    NamedSizes names = problem->facts.sizes;
    for (size_t i = 0; found && i < found->corner.count; i++) {
        names.of[i].max = found->corner.of[i];
    }
    return legal_around_main(problem, sizes_in_proportion(&names, n));
}

Sizes small_sizes_at(const Problem *problem, int64_t n, uint32_t seed) {
    /* A size is at most this many doublings above its least. */
    enum { MOST_DOUBLINGS = 5 };
    const NamedSizes *names = &problem->facts.sizes;
    g_autoptr(GRand) random = g_rand_new_with_seed_array((const guint32[]){seed, (guint32)n}, 2);
    Sizes sizes = {.of = {ANY_SIZE, ANY_SIZE, ANY_SIZE}, .count = MAX(names->count, 1)};
    sizes.of[main_size(names)] = n;
    for (size_t i = 0; i < names->count; i++) {
        int64_t min = 0;
        int64_t max = 0;
        if (sizes.of[i] == ANY_SIZE) {
            const bool is_bound = problem->operations->size_range(problem, &sizes, i, &min, &max);
            const int32_t span = 1 << g_rand_int_range(random, 0, MOST_DOUBLINGS + 1);
            sizes.of[i] = (is_bound ? min : names->of[i].min) + g_rand_int_range(random, 0, span);
        }
    }
    return legal_around_main(problem, sizes);
}

bool problem_make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                         GError **error) {
    *list = (InputList){.inputs = inputs_new()};
    FOR_EACH (const Input, own, problem->own_inputs) {
        if (text_equal(own->name, request->family)) {
            PUSH(Input, list->inputs, input_copy(own));
            return true;
        }
    }
    InputRequest whole = *request;
    if (whole.sizes.count == 0) {
        whole.sizes = sizes_on(problem, whole.family, whole.n);
    }
    whole.n = whole.sizes.of[main_size(&problem->facts.sizes)];
    const InputFamily *family = family_named(&problem->facts, whole.family);
    if (family && family->primes_of) {
        whole.family = family->primes_of;
        whole.n = prime_up_to(whole.n, problem->min_n);
        whole.sizes = sizes_at(problem, whole.n);
    }
    if (family && family->corner_of) {
        whole.family = family->corner_of;
    }
    const bool made = problem->operations->make_inputs(problem, &whole, list, error);
    FOR_EACH (Input, input, list->inputs) {
        input->name = request->family;
    }
    return made;
}

GString *input_text(const Problem *problem, const Input *input) {
    return problem->operations->input_text(input);
}

bool problem_allows(const Problem *problem, const Judge *judge, const Input *input) {
    return input->n <= judge->max_n && problem->operations->is_legal(judge, input);
}

GArray *solution_names(const GArray *solutions) {
    GArray *names = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, solutions) {
        PUSH(Text, names, solution->name);
    }
    return names;
}

Text problem_path_of(const Problem *problem, const Solution *program) {
    return program->in_problem ? path_join(problem->folder, program->file) : program->file;
}

int64_t known_nodes(const Input *input) {
    return input->nodes == 0 ? UNKNOWN_COUNT : known_count(input->nodes);
}
