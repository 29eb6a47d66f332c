/* A complexity class, what it rests on, and the line that causes it (docs/method.md, "Classes"). */
#pragma once

#include "bench/model/classify/formula.h"
#include "bench/model/classify/terms.h"

/* CLASS_POWER is a polynomial whose degree is known, from 1 and log N upwards. */
typedef enum { CLASS_UNKNOWN, CLASS_POLYNOMIAL, CLASS_POWER, CLASS_EXPONENTIAL, CLASS_FACTORIAL } ClassKind;
/* Java's bytecodes are BASIS_INSTRUCTIONS too. */
typedef enum { BASIS_NONE, BASIS_DEDUCTION, BASIS_TIME, BASIS_INSTRUCTIONS } Basis;

typedef struct {
    ClassKind kind;
    Basis basis;
    /* A CLASS_POWER is N^degree, times the square root of N and times log N if those are set. */
    int32_t degree;
    bool square_root, logarithm;
    /* With several sizes, a CLASS_POWER is these terms. The three members above then say how it grows in the
     * main size while the others keep in proportion. */
    Terms terms;
    /* A size with a low bound can stay at its least over all counted inputs. From this N on it grows too,
     * which adds this power of N. */
    double late_n, late_power;
    /* Each time N goes up by one, a CLASS_EXPONENTIAL does this many times the work. It is 0 if unknown. */
    double factor;
    Factor lower_fit, higher_fit; /* These are the two classes that fit a short range, if they are powers. */
    /* A CLASS_POLYNOMIAL is within logarithms of N to this power, as a sieve is of N. It is 0 if that is not
     * known. */
    int32_t rough_degree;
    bool range_is_short; /* The class is coarse because the counted sizes fit two. */
    bool follows_nodes;  /* Its cost is in proportion to the nodes of the search tree. */

    Text board;           /* The input family that it was seen on. */
    int64_t min_n, max_n; /* The sizes that were counted. Both are 0 unless it rests on counts. */
    int32_t line;         /* The line to blame, from 1, or 0. */

    /* If the growth changes with N, the class is that of the large sizes. `changes_after_n` is then the
     * largest counted size at which the solution still worked in its earlier way. Otherwise it is 0. */
    int64_t changes_after_n;
    ClassKind earlier_kind;

    /* The total of its instructions, if a formula predicts sizes that it was not fitted to. */
    Formula formula;
    int64_t fitted_n, tested_n; /* The largest size of the fit, and of the test. */
    double miss;                /* The largest error of that test, as a share. */
} Complexity;

/* As classes.csv has it: "1", "log N", "N^0.5", "N", "N log N", "N^2", "N M", "exponential", "polynomial"...
 */
Text class_name(const Complexity *complexity);
/* A CLASS_POWER as a reader sees it between the brackets of Θ(): "1", "√N", "N² log N". */
Text class_symbols(const Complexity *complexity);

/* These convert a CLASS_POWER. */
Factor power_of(const Complexity *complexity);
Complexity class_of_terms(const Terms *terms);

/* N^degree and so on, with the coefficient 1. It is NaN for a class that does not say how fast it grows. */
double class_at(const Complexity *complexity, double n);
bool class_is_constant(const Complexity *complexity);
/* Whether it is exponential or factorial. */
bool class_is_explosive(const Complexity *complexity);
/* Negative if `one` grows more slowly than `other`, positive if faster. An unknown class is below all others,
 * and a polynomial of unknown degree is above those of known degree, since it may be. Of two classes in
 * several sizes of which neither covers the other, the one that grows faster when all sizes are equal is the
 * higher. */
int32_t compare_classes(const Complexity *one, const Complexity *other);
/* Two classes agree if one only says less than the other. */
bool classes_agree(const Complexity *one, const Complexity *other);
