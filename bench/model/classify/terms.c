#include "bench/model/classify/terms.h"

#include "bench/model/classify/formula.h"

int32_t compare_factors(Factor one, Factor other) {
    return one.halves != other.halves ? COMPARE(one.halves, other.halves)
                                      : COMPARE(one.logarithm, other.logarithm);
}

double factor_at(Factor factor, double size) {
    return pow(size, factor.halves / 2.0) * (factor.logarithm ? log2(size) : 1);
}

Terms terms_new(const NamedSizes *sizes) {
    Terms terms = {.main = main_size(sizes), .size_count = sizes->count};
    for (size_t i = 0; i < sizes->count; i++) {
        terms.names[i] = sizes->of[i].name;
        terms.is_within_main[i] = sizes->of[i].is_within_main;
    }
    return terms;
}

Terms terms_in_n(Factor factor) {
    return (Terms){
        .names = {"N"}, .size_count = 1, .products = {{.of = {factor}}}, .count = factor_grows(factor)};
}

static bool covers_each_size(const Product *one, const Product *other) {
    for (size_t i = 0; i < MAX_NAMED_SIZES; i++) {
        if (compare_factors(one->of[i], other->of[i]) < 0) {
            return false;
        }
    }
    return true;
}

/* With K <= N, the term N covers K. */
static bool covers(const Terms *terms, const Product *one, const Product *other) {
    Product raised = *other;
    Factor *main = &raised.of[terms->main];
    for (size_t i = 0; i < terms->size_count; i++) {
        if (terms->is_within_main[i] && !(main->logarithm && raised.of[i].logarithm)) {
            *main = (Factor){.halves = main->halves + raised.of[i].halves,
                             .logarithm = main->logarithm || raised.of[i].logarithm};
            raised.of[i] = (Factor){0};
        }
    }
    return covers_each_size(one, other) || covers_each_size(one, &raised);
}

bool terms_cover(const Terms *terms, const Product *product) {
    FOR_EACH_OF (const Product, term, terms->products, terms->count) {
        if (covers(terms, term, product)) {
            return true;
        }
    }
    return covers_each_size(&(const Product){0}, product);
}

bool terms_cover_all(const Terms *terms, const Terms *others) {
    FOR_EACH_OF (const Product, other, others->products, others->count) {
        if (!terms_cover(terms, other)) {
            return false;
        }
    }
    return true;
}

/* Higher powers of earlier sizes come first. Logarithms only settle a tie. */
static int compare_as_written(const void *untyped_a, const void *untyped_b) {
    const Product *a = untyped_a;
    const Product *b = untyped_b;
    int order = 0;
    for (size_t i = 0; order == 0 && i < MAX_NAMED_SIZES; i++) {
        order = COMPARE(b->of[i].halves, a->of[i].halves);
    }
    for (size_t i = 0; order == 0 && i < MAX_NAMED_SIZES; i++) {
        order = COMPARE(b->of[i].logarithm, a->of[i].logarithm);
    }
    return order;
}

bool terms_add(Terms *terms, Product product) {
    if (terms_cover(terms, &product)) {
        return true;
    }
    size_t kept = 0;
    for (size_t i = 0; i < terms->count; i++) {
        if (!covers(terms, &product, &terms->products[i])) {
            terms->products[kept++] = terms->products[i];
        }
    }
    if (kept == MOST_PRODUCTS) {
        return false;
    }
    terms->products[kept] = product;
    terms->count = kept + 1;
    qsort(terms->products, terms->count, sizeof(Product), compare_as_written);
    return true;
}

bool terms_add_all(Terms *terms, const Terms *others) {
    bool added = true;
    FOR_EACH_OF (const Product, product, others->products, others->count) {
        added = terms_add(terms, *product) && added;
    }
    return added;
}

Factor terms_together(const Terms *terms) {
    Factor highest = {0};
    FOR_EACH_OF (const Product, term, terms->products, terms->count) {
        Factor together = {0};
        FOR_EACH_OF (const Factor, factor, term->of, MAX_NAMED_SIZES) {
            together.halves += factor->halves;
            together.logarithm = together.logarithm || factor->logarithm;
        }
        highest = compare_factors(together, highest) > 0 ? together : highest;
    }
    return highest;
}

static Text powers_name(const Terms *terms, const Product *product) {
    g_autoptr(GArray) powers = ARRAY_OF(Text);
    for (size_t i = 0; i < terms->size_count; i++) {
        const int32_t halves = product->of[i].halves;
        if (halves == 2) {
            PUSH(Text, powers, terms->names[i]);
        } else if (halves > 0) {
            PUSH(Text, powers, text_format("%s^%d%s", terms->names[i], halves / 2, halves % 2 ? ".5" : ""));
        }
    }
    return text_join(powers, " ");
}

/* Roots come last, so that no factor seems to stand under one. */
static Text powers_symbols(const Terms *terms, const Product *product) {
    static const char *const RAISED[MAX_DEGREE + 1] = {"", "", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸"};
    g_autoptr(GArray) powers = ARRAY_OF(Text);
    Text roots = "";
    for (size_t i = 0; i < terms->size_count; i++) {
        const int32_t halves = product->of[i].halves;
        if (halves >= 2) {
            PUSH(Text, powers, text_format("%s%s", terms->names[i], RAISED[halves / 2]));
        }
        if (halves % 2) {
            roots = text_format("%s√%s", roots, terms->names[i]);
        }
    }
    return text_format("%s%s", text_join(powers, "·"), roots);
}

static Text written(const Terms *terms, Text (*powers_of)(const Terms *, const Product *)) {
    g_autoptr(GArray) products = ARRAY_OF(Text);
    FOR_EACH_OF (const Product, product, terms->products, terms->count) {
        Text text = powers_of(terms, product);
        for (size_t i = 0; i < terms->size_count; i++) {
            if (product->of[i].logarithm) {
                text = text_format("%s%slog %s", text, *text ? " " : "", terms->names[i]);
            }
        }
        PUSH(Text, products, text);
    }
    return products->len > 0 ? text_join(products, " + ") : text_of("1");
}

Text terms_name(const Terms *terms) {
    return written(terms, powers_name);
}

Text terms_symbols(const Terms *terms) {
    return written(terms, powers_symbols);
}
