#include "bench/compare/combine/joint_claim.h"

#include "bench/compare/identity.h"
#include "bench/compare/work_change.h"

/* Simulated misses move with the addresses of the code and the data. They may differ by the larger of these.
 */
#define MISSES_TOLERANCE 0.05
#define MISSES_PER_INSTRUCTION_TOLERANCE 0.002
/* Two mathematics libraries can round a number differently, though it is computed from exact ones. */
#define ROUNDING_TOLERANCE 1e-9

Estimate rerun_estimate(const GArray *values) {
    const LogMoments moments = log_moments(values);
    if (values->len < FEWEST_RUNS_FOR_INTERVAL) {
        return exactly(exp(moments.mean));
    }
    const double runs = values->len;
    const double margin = student_975((int32_t)values->len - 1) * sqrt(moments.variance * (1 + 1 / runs));
    return (Estimate){
        .value = exp(moments.mean), .low = exp(moments.mean - margin), .high = exp(moments.mean + margin)};
}

double number_of(const Claim *claim) {
    return claim->value.kind == VALUE_ESTIMATE ? claim->value.estimate.value : (double)claim->value.whole;
}

bool are_equal_numbers(const Claim *one, const Claim *other) {
    if (one->value.kind != VALUE_ESTIMATE) {
        return one->value.kind != VALUE_CLASS && one->value.whole == other->value.whole;
    }
    return fabs(number_of(one) - number_of(other)) <= ROUNDING_TOLERANCE * number_of(one);
}

static bool have_same_build(RunValue one, RunValue other) {
    return text_equal(build_key(&one.member->run, one.claim->about->solution),
                      build_key(&other.member->run, other.claim->about->solution));
}

static bool should_have_same_counts(RunValue one, RunValue other) {
    return have_same_build(one, other) &&
           are_counted_alike(&one.member->run, &other.member->run, one.claim->about->solution);
}

/* The machine, the build of pipebench and the settings that a timed value depends on. All but a time and a
 * ratio rest on a whole range of sizes. */
static Text setup_key(RunValue value) {
    const Run *run = &value.member->run;
    const Claim *claim = value.claim;
    Text key = text_format("%s %s %g %g %s", machine_key(run), harness_key(run), run->settings.warmup_ns,
                           run->settings.min_time_ns, claim->rival ? build_key(run, claim->rival) : "");
    if (claim->kind == CLAIM_TIME || claim->kind == CLAIM_RATIO || claim->kind == CLAIM_CLASS) {
        return key;
    }
    FOR_EACH (const Study, study, run->studies) {
        if (text_index(study->solvers, claim->about->solution->name) >= 0 &&
            text_index(study->boards, claim->board) >= 0) {
            key = text_format("%s\n%s %g", key, format_sizes(study->sizes), study->time_limit_ns);
        }
    }
    return key;
}

bool belong_together(RunValue one, RunValue other, Scope scope) {
    switch (scope) {
    case SCOPE_ANY:
        return true;
    case SCOPE_BUILD:
        /* Equal counts confirm each other, whatever is known about their builds. */
        return should_have_same_counts(one, other) || are_equal_numbers(one.claim, other.claim);
    default:
        return have_same_build(one, other) && text_equal(setup_key(one), setup_key(other));
    }
}

/* A built-in solver's counts repeat exactly in one executable on one machine. Elsewhere the C library can
 * differ, and with it the addresses and a few instructions. */
static bool must_be_exact(RunValue one, RunValue other) {
    const Run *first = &one.member->run;
    const Run *second = &other.member->run;
    return !is_process(one.claim->about->solution) && text_equal(first->build.sha256, second->build.sha256) &&
           text_equal(machine_key(first), machine_key(second)) &&
           text_equal(first->start.valgrind, second->start.valgrind);
}

static double count_tolerance(RunValue one, RunValue other) {
    const Claim *claim = one.claim;
    const double larger = fmax(number_of(claim), number_of(other.claim));
    if (must_be_exact(one, other)) {
        return 0;
    }
    if (claim->kind == CLAIM_CACHE_MISSES || claim->kind == CLAIM_BRANCH_MISSES) {
        const double instructions = value_at(claim->about, MEASURE_INSTRUCTIONS, claim->n);
        return fmax(MISSES_TOLERANCE * larger, MISSES_PER_INSTRUCTION_TOLERANCE * instructions);
    }
    return INSTRUCTIONS_TOLERANCE * larger;
}

static bool contradict(RunValue one, RunValue other) {
    if (one.claim->kind == CLAIM_CLASS) {
        return !classes_agree(one.claim->value.complexity, other.claim->value.complexity);
    }
    if (are_equal_numbers(one.claim, other.claim)) {
        return false;
    }
    if (one.claim->scope == SCOPE_ANY) {
        return true;
    }
    return should_have_same_counts(one, other) &&
           fabs(number_of(one.claim) - number_of(other.claim)) > count_tolerance(one, other);
}

/* A coarser class, such as `polynomial` beside N², neither contradicts the finer one nor confirms it. This
 * gives the claim the finest class, and returns the number of runs that found that one. */
static int32_t take_finest_class(JointClaim *joint) {
    Value *finest = &joint->claim.value;
    FOR_EACH (const RunValue, value, joint->values) {
        if (value->claim->value.complexity->kind > finest->complexity->kind) {
            *finest = value->claim->value;
        }
    }
    int32_t runs = 0;
    FOR_EACH (const RunValue, value, joint->values) {
        runs += text_equal(class_name(value->claim->value.complexity), class_name(finest->complexity));
    }
    return finest->complexity->kind == CLASS_UNKNOWN ? 0 : runs;
}

static void check_agreement(JointClaim *joint) {
    const int32_t runs =
        joint->claim.kind == CLAIM_CLASS ? take_finest_class(joint) : (int32_t)joint->values->len;
    FOR_EACH (const RunValue, one, joint->values) {
        FOR_EACH (const RunValue, other, joint->values) {
            if (contradict(*one, *other)) {
                joint->has_value = false;
            }
        }
    }
    if (joint->claim.scope == SCOPE_MACHINE) {
        joint->agreement = AGREEMENT_NOT_EXPECTED;
    } else if (!joint->has_value) {
        joint->agreement = AGREEMENT_CONTRADICTED;
    } else {
        joint->agreement = runs > 1 ? AGREEMENT_CONFIRMED : AGREEMENT_UNCONFIRMED;
    }
}

/* Each run gives one value. Its own interval covers only the noise within it, and is dropped. */
static void pool(JointClaim *joint) {
    g_autoptr(GArray) numbers = ARRAY_OF(double);
    FOR_EACH (const RunValue, value, joint->values) {
        PUSH(double, numbers, number_of(value->claim));
    }
    Value *pooled = &joint->claim.value;
    if (pooled->kind != VALUE_ESTIMATE) {
        /* A size is the middle run's, so that it is one that was measured. */
        g_array_sort(numbers, compare_doubles);
        pooled->whole = (int64_t)AT(double, numbers, numbers->len / 2);
        return;
    }
    pooled->estimate = rerun_estimate(numbers);
    if (joint->claim.kind == CLAIM_PROJECTED_TIME || joint->claim.kind == CLAIM_PROJECTED_MEMORY) {
        /* How far the runs' projections are from each other says nothing of how far they are from the truth,
         * so the range is one that holds all of theirs. */
        pooled->estimate = exactly(pooled->estimate.value);
        FOR_EACH (const RunValue, value, joint->values) {
            pooled->estimate.low = fmin(pooled->estimate.low, value->claim->value.estimate.low);
            pooled->estimate.high = fmax(pooled->estimate.high, value->claim->value.estimate.high);
        }
    }
}

JointClaim joint_claim_of(GArray *values, Scope scope) {
    JointClaim joint = {.claim = *AT(RunValue, values, 0).claim, .values = values, .has_value = true};
    joint.claim.scope = scope;
    if (scope == SCOPE_MACHINE && joint.claim.kind != CLAIM_CLASS) {
        pool(&joint);
    } else {
        check_agreement(&joint);
    }
    return joint;
}
