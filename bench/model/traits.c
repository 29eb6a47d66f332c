#include "bench/model/traits.h"

#include "bench/problem/languages.h"

Traits traits_of(const Solution *solution, bool follows_nodes) {
    const Language *language = language_named(solution->dialect);
    return (Traits){.is_search = solution->kind == SOLUTION_SEARCH || follows_nodes,
                    .may_have_jit = is_process(solution) && (!language || language->has_jit)};
}
