#include "bench/model/classify/complexity.h"

static double exponent_of(const Complexity *complexity) {
    return complexity->degree + (complexity->square_root ? 0.5 : 0);
}

/* `power` is null for N^0. */
static Text with_logarithm(Text power, const Complexity *complexity) {
    if (!complexity->logarithm) {
        return text_of(power ? power : "1");
    }
    return power ? text_format("%s log N", power) : text_of("log N");
}

Text class_name(const Complexity *complexity) {
    static const char *const NAMES[] = {[CLASS_UNKNOWN] = "unknown",
                                        [CLASS_POLYNOMIAL] = "polynomial",
                                        [CLASS_EXPONENTIAL] = "exponential",
                                        [CLASS_FACTORIAL] = "factorial"};
    if (complexity->kind != CLASS_POWER) {
        return text_of(NAMES[complexity->kind]);
    }
    if (complexity->square_root || complexity->degree > 1) {
        const Text power = text_format("N^%d%s", complexity->degree, complexity->square_root ? ".5" : "");
        return with_logarithm(power, complexity);
    }
    return with_logarithm(complexity->degree == 1 ? "N" : NULL, complexity);
}

Text class_symbols(const Complexity *complexity) {
    static const char *const POWERS[MAX_DEGREE + 1] = {"", "N", "N²", "N³", "N⁴", "N⁵", "N⁶", "N⁷", "N⁸"};
    const Text power = text_format("%s%s", POWERS[complexity->degree], complexity->square_root ? "√N" : "");
    return with_logarithm(*power ? power : NULL, complexity);
}

double class_at(const Complexity *complexity, double n) {
    if (complexity->kind == CLASS_POWER) {
        return pow(n, exponent_of(complexity)) * (complexity->logarithm ? log2(n) : 1);
    }
    if (complexity->kind == CLASS_FACTORIAL) {
        return tgamma(n + 1);
    }
    return complexity->factor > 0 ? pow(complexity->factor, n) : NAN;
}

bool class_is_constant(const Complexity *complexity) {
    return complexity->kind == CLASS_POWER && exponent_of(complexity) == 0 && !complexity->logarithm;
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
    const int32_t by_exponent = COMPARE(exponent_of(one), exponent_of(other));
    return by_exponent != 0 ? by_exponent : COMPARE(one->logarithm, other->logarithm);
}

bool classes_agree(const Complexity *one, const Complexity *other) {
    const ClassKind coarser = MIN(one->kind, other->kind);
    const ClassKind finer = MAX(one->kind, other->kind);
    return compare_classes(one, other) == 0 || coarser == CLASS_UNKNOWN ||
           (coarser == CLASS_POLYNOMIAL && finer == CLASS_POWER);
}
