#include "bench/problem/corner_families.h"

#include "bench/base/files.h"

/* Gives the range of a size beside that value of the main one. It is empty if there is no such input. */
static NamedSize range_beside(const Problem *problem, size_t which, int64_t n) {
    const NamedSizes *names = &problem->facts.sizes;
    Sizes sizes = {.of = {ANY_SIZE, ANY_SIZE, ANY_SIZE}, .count = names->count};
    sizes.of[main_size(names)] = n;
    NamedSize range = {0};
    return problem->operations->size_range(problem, &sizes, which, &range.min, &range.max) ? range
                                                                                           : (NamedSize){0};
}

static bool never_exceeds_main(const Problem *problem, size_t which) {
    bool is_within = range_beside(problem, which, problem->max_n).max <= problem->max_n;
    for (int64_t n = problem->min_n; n <= problem->max_n / 2; n *= 2) {
        is_within = is_within && range_beside(problem, which, n).max <= n;
    }
    return is_within;
}

/* The largest input, with each size that the main one bounds there at that share of its range. */
static Sizes with_bounded_sizes_at(const Problem *problem, double share) {
    Sizes sizes = sizes_at(problem, problem->max_n);
    const size_t main = main_size(&problem->facts.sizes);
    for (size_t i = 0; i < sizes.count; i++) {
        if (i != main && range_beside(problem, i, problem->max_n / 2).max < sizes.of[i]) {
            const int64_t least = MAX(range_beside(problem, i, problem->max_n).min, 1);
            sizes.of[i] = least + (int64_t)(share * (double)(sizes.of[i] - least));
        }
    }
    return legal_sizes(problem, sizes, main);
}

static bool leaves_others_their_share(const Problem *problem, int64_t n) {
    const Sizes wanted = sizes_in_proportion(&problem->facts.sizes, n);
    const Sizes legal = sizes_at(problem, n);
    bool leaves = true;
    for (size_t i = 0; i < wanted.count; i++) {
        leaves = leaves && legal.of[i] >= wanted.of[i];
    }
    return leaves;
}

/* The largest input in which all sizes have the same share of their bounds. */
static Sizes balanced_sizes(const Problem *problem) {
    int64_t low = problem->min_n;
    int64_t high = problem->max_n;
    while (low < high) {
        const int64_t middle = high - (high - low) / 2;
        if (leaves_others_their_share(problem, middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return sizes_at(problem, low);
}

static Sizes largest_with_first(const Problem *problem, size_t first) {
    const NamedSizes *names = &problem->facts.sizes;
    const Sizes sizes = legal_sizes(problem, sizes_in_proportion(names, problem->max_n), first);
    /* A run cannot store a main size of 0. */
    return sizes.of[main_size(names)] > 0
               ? sizes
               : legal_sizes(problem, with_main_size(names, sizes, 1), main_size(names));
}

/* The name has the sizes that differ from the usual largest input, as in "random-K50000". */
static void add_corner(Problem *problem, const InputFamily *usual, Sizes corner) {
    ProblemFacts *facts = &problem->facts;
    const Sizes largest = sizes_at(problem, problem->max_n);
    Text name = usual->name;
    for (size_t i = 0; i < corner.count; i++) {
        if (corner.of[i] != largest.of[i]) {
            name = text_format("%s-%s%" G_GINT64_FORMAT, name, facts->sizes.of[i].name, corner.of[i]);
        }
    }
    name = name_from(name);
    if (family_named(facts, name) || facts->family_count == MAX_FAMILIES) {
        return;
    }
    g_autoptr(GString) identity = g_string_append(g_string_new(usual->sha256), name);
    InputFamily *family = &facts->families[facts->family_count++];
    *family = *usual;
    family->name = name;
    family->corner_of = usual->name;
    family->corner = corner;
    family->sha256 = text_sha256(identity);
    if (!ends_early(facts, family)) {
        PUSH(Text, problem->counting.families, name);
    }
}

void add_corner_families(Problem *problem) {
    ProblemFacts *facts = &problem->facts;
    if (!has_several_sizes(&facts->sizes)) {
        return;
    }
    const size_t given = facts->family_count;
    const bool compete = !leaves_others_their_share(problem, problem->max_n);
    FOR_EACH_OF (const InputFamily, family, facts->families, given) {
        add_corner(problem, family, compete ? balanced_sizes(problem) : with_bounded_sizes_at(problem, 0.5));
    }
    add_corner(problem, facts->families, with_bounded_sizes_at(problem, 0));
    for (size_t i = 0; i < facts->sizes.count; i++) {
        if (i != main_size(&facts->sizes)) {
            facts->sizes.of[i].is_within_main = never_exceeds_main(problem, i);
            add_corner(problem, facts->families, largest_with_first(problem, i));
        }
    }
    problem->counting.probes_shapes =
        problem->counting.probes_shapes || (given == 1 && facts->family_count > 1);
}
