#include "bench/model/classify/complexity.h"

Factor power_of(const Complexity *complexity) {
    return (Factor){.halves = 2 * complexity->degree + complexity->square_root,
                    .logarithm = complexity->logarithm};
}

Complexity class_of_terms(const Terms *terms) {
    const Factor together = terms_together(terms);
    return (Complexity){.kind = CLASS_POWER,
                        .degree = together.halves / 2,
                        .square_root = together.halves % 2 == 1,
                        .logarithm = together.logarithm,
                        .terms = *terms};
}

/* A class in one size is a single term in N, whatever the problem calls that size. */
static Terms terms_of(const Complexity *complexity) {
    if (complexity->terms.size_count > 0) {
        return complexity->terms;
    }
    return terms_in_n(power_of(complexity));
}

Text class_name(const Complexity *complexity) {
    static const char *const NAMES[] = {[CLASS_UNKNOWN] = "unknown",
                                        [CLASS_POLYNOMIAL] = "polynomial",
                                        [CLASS_EXPONENTIAL] = "exponential",
                                        [CLASS_FACTORIAL] = "factorial"};
    if (complexity->kind != CLASS_POWER) {
        return text_of(NAMES[complexity->kind]);
    }
    const Terms terms = terms_of(complexity);
    return terms_name(&terms);
}

Text class_symbols(const Complexity *complexity) {
    const Terms terms = terms_of(complexity);
    return terms_symbols(&terms);
}

double class_at(const Complexity *complexity, double n) {
    if (complexity->kind == CLASS_POWER) {
        const double late = complexity->late_n > 0 ? fmax(n / complexity->late_n, 1) : 1;
        return factor_at(power_of(complexity), n) * pow(late, complexity->late_power);
    }
    if (complexity->kind == CLASS_FACTORIAL) {
        return tgamma(n + 1);
    }
    return complexity->factor > 0 ? pow(complexity->factor, n) : NAN;
}

bool class_is_constant(const Complexity *complexity) {
    return complexity->kind == CLASS_POWER && !factor_grows(power_of(complexity)) &&
           complexity->terms.count == 0;
}

bool class_is_explosive(const Complexity *complexity) {
    return complexity->kind == CLASS_EXPONENTIAL || complexity->kind == CLASS_FACTORIAL;
}

int32_t compare_classes(const Complexity *one, const Complexity *other) {
    static const int32_t RANKS[] = {[CLASS_UNKNOWN] = 0,
                                    [CLASS_POWER] = 1,
                                    [CLASS_POLYNOMIAL] = 2,
                                    [CLASS_EXPONENTIAL] = 3,
                                    [CLASS_FACTORIAL] = 4};
    if (one->kind != CLASS_POWER || other->kind != CLASS_POWER) {
        return COMPARE(RANKS[one->kind], RANKS[other->kind]);
    }
    if (one->terms.size_count == 0 && other->terms.size_count == 0) {
        return compare_factors(power_of(one), power_of(other));
    }
    const Terms ones = terms_of(one);
    const Terms others = terms_of(other);
    const int32_t by_covering = COMPARE(terms_cover_all(&ones, &others), terms_cover_all(&others, &ones));
    return by_covering != 0 ? by_covering : compare_factors(terms_together(&ones), terms_together(&others));
}

bool classes_agree(const Complexity *one, const Complexity *other) {
    const ClassKind coarser = MIN(one->kind, other->kind);
    const ClassKind finer = MAX(one->kind, other->kind);
    return text_equal(class_name(one), class_name(other)) || coarser == CLASS_UNKNOWN ||
           (coarser == CLASS_POLYNOMIAL && finer == CLASS_POWER);
}
