#include "bench/replicate/combination.h"

#include "bench/base/units.h"
#include "bench/replicate/identity.h"

#include <string.h>

/* Between executables of one build, the C library can differ, and with it addresses and a few instructions.
 * A process's counts also move with its environment. */
#define INSTRUCTIONS_TOLERANCE 0.01
#define MISSES_TOLERANCE 0.05
#define MISSES_PER_INSTRUCTION_TOLERANCE 0.002
/* Of a number that is computed from exact ones, by whatever mathematics library. */
#define ROUNDING_TOLERANCE 1e-9

Estimate rerun_estimate(const GArray *values) {
    const LogMoments moments = log_moments(values);
    const double count = values->len;
    const double margin = values->len >= FEWEST_RUNS_FOR_INTERVAL
                              ? student_975(count - 1) * sqrt(moments.variance * (1 + 1 / count))
                              : NAN;
    return (Estimate){exp(moments.mean), exp(moments.mean - margin), exp(moments.mean + margin)};
}

/* Of two copies the one with more samples stays, since the other is from before a resume. */
static void place_members(Combination *combination) {
    FOR_EACH (Member, member, combination->members) {
        member->number = (int32_t)(member - ITEMS(Member, combination->members)) + 1;
    }
    g_autoptr(GArray) setups = ARRAY_OF(Text);
    FOR_EACH (Member, member, combination->members) {
        const Member *fullest = member;
        FOR_EACH (const Member, other, combination->members) {
            const int by_samples = COMPARE(run_of(other)->samples->len, run_of(fullest)->samples->len);
            if ((by_samples > 0 || (by_samples == 0 && other < fullest)) &&
                same_run(run_of(member), run_of(other))) {
                fullest = other;
            }
        }
        member->copy_of = fullest != member ? fullest->number : 0;
        const Text setup = text_format("%s\n%s", machine_key(run_of(member)), build_key(run_of(member)));
        text_add_once(setups, setup);
        member->setup = text_index(setups, setup);
        combination->runs += member->copy_of == 0;
    }
    combination->setups = (int32_t)setups->len;
}

static double number_of(const Claim *claim) {
    return claim->value.kind == VALUE_ESTIMATE ? claim->value.estimate.value : (double)claim->value.whole;
}

static bool is_stated(const Claim *claim) {
    return claim->unit &&
           (claim->value.kind == VALUE_CLASS ||
            (claim->value.kind == VALUE_SIZE ? claim->value.whole > 0 : number_of(claim) >= 0));
}

bool claim_is(const Claim *claim, const char *what) {
    return g_str_has_prefix(claim->key, what) && claim->key[strlen(what)] == '/';
}

int32_t claim_size(const Claim *claim) {
    return (int32_t)g_ascii_strtoll(strrchr(claim->key, '/') + 1, NULL, 10);
}

/* The settings that a timed value depends on. All but a time or a ratio rest on a range of sizes. */
static Text design_key(const Run *run, const Claim *claim) {
    Text key = text_format("%g %g", run->settings.warmup_ns, run->settings.min_time_ns);
    const Solution *denominator = claim->about->denominator;
    if (claim_is(claim, "time") || claim_is(claim, "ratio")) {
        return claim_is(claim, "ratio") ? text_format("%s\n%s", key, code_key(run, denominator)) : key;
    }
    FOR_EACH (const Study, study, run->studies) {
        if (text_index(study->solvers, claim->about->solution->name) >= 0 &&
            text_index(study->boards, claim->about->board) >= 0) {
            key = text_format("%s\n%s %g", key, format_sizes(study->sizes), study->time_limit_ns);
        }
    }
    return key;
}

/* Equal for the claims that are about one thing, wherever they were made. */
static Text subject_key(const Claim *claim) {
    return text_format("%s\n%s\n%s", claim->key, claim->unit,
                       claim->about ? source_key(claim->about->solution) : "");
}

/* Equal for the claims that are to be joined. A class holds for a family, whichever boards were drawn. */
static Text group_key(const Member *member, const Claim *claim, Scope scope) {
    const Run *run = run_of(member);
    const FamilyResult *about = claim->about;
    const bool is_class = claim->value.kind == VALUE_CLASS;
    const Text code = about ? code_key(run, about->solution) : build_key(run);
    return text_format("%s\n%s\n%s\n%d\n%s", subject_key(claim),
                       about && !is_class ? boards_key(run, about->board) : "",
                       scope >= SCOPE_BUILD ? code : "", scope == SCOPE_MACHINE ? member->setup : 0,
                       scope == SCOPE_MACHINE && about && !is_class ? design_key(run, claim) : "");
}

static double tolerance_between(const Witness *one, const Witness *other) {
    const Claim *claim = one->claim;
    const Run *run = run_of(one->member);
    const double size = fmax(number_of(claim), number_of(other->claim));
    if (claim->scope == SCOPE_ANY || !claim->about ||
        (!is_process(claim->about->solution) && run->build.sha256 == run_of(other->member)->build.sha256 &&
         machine_key(run) == machine_key(run_of(other->member)) &&
         run->start.valgrind == run_of(other->member)->start.valgrind)) {
        return claim->value.kind == VALUE_ESTIMATE ? ROUNDING_TOLERANCE * size : 0;
    }
    if (text_of(claim->unit) == text_of(MEASURES[MEASURE_INSTRUCTIONS].unit)) {
        return INSTRUCTIONS_TOLERANCE * size;
    }
    return fmax(MISSES_TOLERANCE * size, MISSES_PER_INSTRUCTION_TOLERANCE *
                                             value_at(claim->about, MEASURE_INSTRUCTIONS, claim_size(claim)));
}

static bool agree(const Witness *one, const Witness *other) {
    return one->claim->value.kind == VALUE_CLASS
               ? classes_agree(one->claim->value.complexity, other->claim->value.complexity)
               : fabs(number_of(one->claim) - number_of(other->claim)) <= tolerance_between(one, other);
}

/* A coarser class contradicts nothing, and confirms nothing. */
static void check_agreement(JointClaim *joint) {
    Value *value = &joint->claim.value;
    FOR_EACH (const Witness, one, joint->witnesses) {
        if (value->kind == VALUE_CLASS && one->claim->value.complexity->kind > value->complexity->kind) {
            *value = one->claim->value;
        }
        FOR_EACH (const Witness, other, joint->witnesses) {
            joint->valueless = joint->valueless || !agree(one, other);
        }
    }
    FOR_EACH (const Witness, witness, joint->witnesses) {
        joint->backers += value->kind != VALUE_CLASS ||
                          (value->complexity->kind != CLASS_UNKNOWN &&
                           class_name(witness->claim->value.complexity) == class_name(value->complexity));
    }
    joint->agreement = joint->claim.scope == SCOPE_MACHINE ? AGREEMENT_NOT_EXPECTED
                       : joint->valueless                  ? AGREEMENT_CONTRADICTED
                       : joint->backers > 1                ? AGREEMENT_CONFIRMED
                                                           : AGREEMENT_UNCONFIRMED;
}

/* The run is the unit: its own interval covers only the noise within it, and is dropped. */
static void pool(JointClaim *joint) {
    g_autoptr(GArray) values = ARRAY_OF(double);
    FOR_EACH (const Witness, witness, joint->witnesses) {
        PUSH(double, values, number_of(witness->claim));
    }
    g_array_sort(values, compare_doubles);
    Value *value = &joint->claim.value;
    if (value->kind != VALUE_ESTIMATE) {
        value->whole = (int64_t)AT(double, values, values->len / 2);
        return;
    }
    value->estimate = rerun_estimate(values);
    /* A projection's spread over runs says nothing of how far it is from the truth. */
    value->estimate = value->digits > 0 ? exactly(value->estimate.value) : value->estimate;
}

/* Of Witness: every claim that a run makes, in order. */
static GArray *all_witnesses(const Combination *combination) {
    GArray *witnesses = ARRAY_OF(Witness);
    FOR_EACH (const Member, member, combination->members) {
        FOR_EACH (const Claim, claim, member->findings->claims) {
            PUSH_IF(member->copy_of == 0 && is_stated(claim), Witness, witnesses, {member, claim});
        }
    }
    return witnesses;
}

/* A class that one run has from time is held against another's from counts, under the wider scope. */
static void join_subject(Combination *combination, const GArray *witnesses, Scope wanted) {
    Scope scope = SCOPE_MACHINE;
    FOR_EACH (const Witness, witness, witnesses) {
        scope = MIN(scope, witness->claim->scope);
    }
    const guint first = combination->claims->len;
    g_autoptr(GArray) groups = ARRAY_OF(Text);
    for (guint i = 0; scope == wanted && i < witnesses->len; i++) {
        const Witness *witness = &AT(Witness, witnesses, i);
        const Text key = group_key(witness->member, witness->claim, scope);
        if (text_index(groups, key) < 0) {
            PUSH(Text, groups, key);
            PUSH(JointClaim, combination->claims, {*witness->claim, .witnesses = ARRAY_OF(Witness)});
            LAST(JointClaim, combination->claims).claim.scope = scope;
        }
        PUSH(Witness, AT(JointClaim, combination->claims, first + (guint)text_index(groups, key)).witnesses,
             *witness);
    }
}

Combination combine_runs(GArray *members) {
    Combination combination = {members, .claims = ARRAY_OF(JointClaim)};
    place_members(&combination);
    g_autoptr(GArray) witnesses = all_witnesses(&combination);
    g_autoptr(GArray) subjects = ARRAY_OF(Text);
    g_autoptr(GPtrArray) by_subject = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    FOR_EACH (const Witness, witness, witnesses) {
        const Text subject = subject_key(witness->claim);
        if (text_index(subjects, subject) < 0) {
            PUSH(Text, subjects, subject);
            g_ptr_array_add(by_subject, ARRAY_OF(Witness));
        }
        PUSH(Witness, by_subject->pdata[text_index(subjects, subject)], *witness);
    }
    for (Scope scope = SCOPE_ANY; scope <= SCOPE_MACHINE; scope++) {
        for (guint i = 0; i < by_subject->len; i++) {
            join_subject(&combination, by_subject->pdata[i], scope);
        }
    }
    FOR_EACH (JointClaim, joint, combination.claims) {
        if (joint->claim.scope != SCOPE_MACHINE || joint->claim.value.kind == VALUE_CLASS) {
            check_agreement(joint);
        } else {
            pool(joint);
        }
    }
    return combination;
}

void combination_clear(Combination *combination) {
    FOR_EACH (JointClaim, joint, combination->claims) {
        g_array_unref(joint->witnesses);
    }
    g_array_unref(combination->claims);
}

int32_t count_claims(const Combination *combination, Scope scope, Agreement agreement) {
    int32_t count = 0;
    FOR_EACH (const JointClaim, joint, combination->claims) {
        count += joint->claim.scope == scope && joint->agreement == agreement;
    }
    return count;
}
