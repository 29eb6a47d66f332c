#include "bench/problem/description/families.h"

#include "bench/base/files.h"

#include <math.h>
#include <string.h>

/* Runs are compared by the hashes of their families. Raise this if a recipe comes to give another input. */
enum { GENERATOR_VERSION = 2 };
/* A family counts as random if one of so many seeds changes its input of this size. */
enum { SEEDS_TRIED = 8, TRIAL_SIZE = 12 };

Description *read_description(ProblemFile *file, GError **error) {
    Description *description = description_parse(file->input.value, error);
    if (!description) {
        (void)FAIL_AT(error, "%s: ", file->input.place);
        return NULL;
    }
    file->sizes.names = description_sizes(description);
    const NamedSize *main = &file->sizes.names.of[main_size(&file->sizes.names)];
    file->min_n = MAX(main->min, 1);
    file->max_n = main->max;
    return description;
}

static bool is_random(const Description *description, Shape shape) {
    Recipe recipe = {.sizes = {TRIAL_SIZE, TRIAL_SIZE, TRIAL_SIZE}, .shape = shape, .varied = true};
    description_fit_sizes(description, 0, recipe.sizes);
    g_autoptr(GBytes) first = description_generate(description, &recipe, NULL);
    for (recipe.seed = 1; first && recipe.seed < SEEDS_TRIED; recipe.seed++) {
        g_autoptr(GBytes) other = description_generate(description, &recipe, NULL);
        if (other && !g_bytes_equal(first, other)) {
            return true;
        }
    }
    return false;
}

void add_described_families(const Description *description, Problem *problem) {
    ProblemFacts *facts = &problem->facts;
    facts->description = description_text(description);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!description_has_shape(description, shape)) {
            continue;
        }
        g_autoptr(GString) identity =
            g_string_new(text_format("%d %s %s", GENERATOR_VERSION, SHAPE_NAMES[shape], facts->description));
        facts->families[facts->family_count++] = (InputFamily){.name = SHAPE_NAMES[shape],
                                                               .random = is_random(description, shape),
                                                               .limit_factor = NAN,
                                                               .sha256 = text_sha256(identity)};
        PUSH(Text, problem->counting.families, SHAPE_NAMES[shape]);
    }
}

bool make_described_input(const Description *description, int64_t seed, bool varied, Input *input,
                          GError **error) {
    const NamedSizes names = description_sizes(description);
    const size_t main = main_size(&names);
    Recipe recipe = {.seed = (uint64_t)seed, .varied = varied};
    while (!text_equal(SHAPE_NAMES[recipe.shape], input->name)) {
        recipe.shape++;
    }
    /* A range of sizes can have holes, as with N != M. */
    memcpy(recipe.sizes, input->sizes.of, sizeof recipe.sizes);
    description_fit_sizes(description, main, recipe.sizes);
    if (recipe.sizes[main] != input->n) {
        return FAIL_INPUT(error, "the description allows no input with %s=%s", names.of[main].name,
                          format_count((uint64_t)input->n));
    }
    memcpy(input->sizes.of, recipe.sizes, sizeof recipe.sizes);
    input->contents = description_generate(description, &recipe, error);
    return input->contents != NULL;
}

typedef struct {
    NamedSizes names;
    InputStillFails fails;
    void *context;
} Asking;

static bool text_still_fails(GBytes *text, const int64_t *sizes, void *context) {
    const Asking *asking = context;
    Input input = {.name = "shrunk",
                   .n = sizes[main_size(&asking->names)],
                   .sizes = {.count = asking->names.count},
                   .contents = text};
    memcpy(input.sizes.of, sizes, sizeof input.sizes.of);
    /* A run cannot store a main size of 0. */
    return input.n > 0 && asking->fails(&input, asking->context);
}

void shrink_described_input(const Description *description, const Input *failing, InputStillFails fails,
                            void *context) {
    Asking asking = {.names = description_sizes(description), .fails = fails, .context = context};
    description_shrink(description, failing->contents, text_still_fails, &asking);
}
