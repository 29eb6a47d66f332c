#include "bench/problem/problem.h"

#include "bench/base/files.h"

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

bool problem_make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                         GError **error) {
    *list = (InputList){.inputs = inputs_new()};
    FOR_EACH (const Input, own, problem->own_inputs) {
        if (text_equal(own->name, request->family)) {
            PUSH(Input, list->inputs, input_copy(own));
            return true;
        }
    }
    return problem->operations->make_inputs(problem, request, list, error);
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
