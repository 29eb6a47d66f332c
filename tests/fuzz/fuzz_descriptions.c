/* A description that is accepted gives an input in each of its shapes, and that input is legal. */
#include "bench/problem/description/legality.h"

static bool fails_at_first(GBytes *input G_GNUC_UNUSED, const int64_t *sizes G_GNUC_UNUSED, void *asked) {
    return ++*(int32_t *)asked < 4;
}

static void check_recipe(const Description *description, const Recipe *recipe) {
    /* Even the smallest input of a description can be large, and then only the generator is tried. */
    enum { LONGEST_CHECKED = 2000 };
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) input = description_generate(description, recipe, &error);
    g_assert(input || error);
    if (!input || g_bytes_get_size(input) > LONGEST_CHECKED) {
        return;
    }
    /* Alternatives that look alike, and words without letters, cannot be read back as they were meant. */
    bool is_plain = true;
    FOR_EACH_OF (const Variable, variable, description->variables, description->variable_count) {
        is_plain = is_plain && !(variable->rules & (RULE_CHOICE | RULE_LENGTH));
    }
    g_autoptr(GPtrArray) tests = read_test_cases(description, input);
    for (guint i = 0; is_plain && tests && i < tests->len; i++) {
        g_assert(test_case_is_legal(description, tests->pdata[i]));
    }
    if (recipe->shape == SHAPE_RANDOM) {
        description_shrink(description, input, fails_at_first, &(int32_t){0});
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    g_autofree char *text = g_strndup(length > 0 ? (const char *)bytes : "", length);
    g_autoptr(GError) error = NULL;
    g_autoptr(Description) description = description_parse(text, &error);
    g_assert(description || (error && g_utf8_validate(error->message, -1, NULL)));
    for (Shape shape = 0; description && shape < SHAPE_COUNT; shape++) {
        Recipe recipe = {.sizes = {4, 5, 3}, .shape = shape, .seed = length, .varied = length % 2 == 0};
        if (description_has_shape(description, shape)) {
            description_fit_sizes(description, 0, recipe.sizes);
            check_recipe(description, &recipe);
        }
    }
    return 0;
}
