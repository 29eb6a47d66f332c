#include "bench/problem/problem.h"

#include "bench/base/files.h"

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
                         .worst_case_families = ARRAY_OF(Text),
                         .own_inputs = inputs_new(),
                         .operations = operations,
                         .state = state};
    return problem;
}

void problem_free(Problem *problem) {
    if (problem->operations->free_state) {
        problem->operations->free_state(problem->state);
    }
    g_array_unref(problem->worst_case_families);
    g_array_unref(problem->own_inputs);
    g_free(problem);
}

bool problem_make_inputs(const Problem *problem, const InputRequest *request, InputList *list,
                         GError **error) {
    *list = (InputList){.inputs = inputs_new()};
    FOR_EACH (const Input, own, problem->own_inputs) {
        if (own->name == request->family) {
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
    if (input->n > judge->max_n) {
        return false;
    }
    return !problem->operations->is_legal || problem->operations->is_legal(judge, input);
}

Text problem_path_of(const Problem *problem, const Solution *program) {
    return program->in_problem ? path_join(problem->folder, program->file) : program->file;
}

int64_t known_nodes(const Input *input) {
    return input->nodes == 0 ? UNKNOWN_COUNT : known_count(input->nodes);
}
