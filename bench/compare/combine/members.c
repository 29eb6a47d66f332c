#include "bench/compare/combine/members.h"

#include "bench/compare/identity.h"

/* Of two copies, the one with more samples stays, since the other was taken before a resume. */
static const Member *original_of(const GArray *members, const Member *member) {
    const Member *original = NULL;
    FOR_EACH (const Member, other, members) {
        const bool is_fuller = !original || run_of(other)->samples->len > run_of(original)->samples->len;
        if (is_fuller && is_same_run(run_of(member), run_of(other))) {
            original = other;
        }
    }
    return original;
}

static bool has_value(const Claim *claim) {
    switch (claim->value.kind) {
    case VALUE_CLASS:
        return true;
    case VALUE_SIZE:
        return claim->value.whole > 0;
    case VALUE_ESTIMATE:
        return claim->value.estimate.value >= 0;
    default:
        return claim->value.whole >= 0;
    }
}

static bool claims_count_at(const GArray *claims, const FamilyResult *result, int64_t n) {
    FOR_EACH (const Claim, claim, claims) {
        if (claim->kind == CLAIM_INSTRUCTIONS && claim->about == result && claim->n == n) {
            return true;
        }
    }
    return false;
}

/* A run cites its counts at a size or two, but every one of them can be confirmed. */
static void add_claims(Member *member) {
    FOR_EACH (const Claim, claim, member->findings->claims) {
        if (claim->unit && has_value(claim)) {
            PUSH(Claim, member->claims, *claim);
        }
    }
    FOR_EACH (const FamilyResult, result, member->findings->analysis->results) {
        FOR_EACH (const Point, point, result->of[MEASURE_INSTRUCTIONS].points) {
            if (is_measured(point) && !claims_count_at(member->claims, result, point->n)) {
                add_claim(member->claims, (Claim){.kind = CLAIM_INSTRUCTIONS,
                                                  .scope = SCOPE_BUILD,
                                                  .value = COUNT(count_or_unknown(point->value.value)),
                                                  .about = result,
                                                  .n = point->n});
            }
        }
    }
}

void members_prepare(GArray *members) {
    for (guint i = 0; i < members->len; i++) {
        AT(Member, members, i).number = (int32_t)i + 1;
    }
    g_autoptr(GArray) setups = ARRAY_OF(Text);
    FOR_EACH (Member, member, members) {
        const Member *original = original_of(members, member);
        member->claims = ARRAY_OF(Claim);
        if (original != member) {
            member->copy_of = original->number;
            continue;
        }
        const Text setup = text_format("%s\n%s", machine_key(run_of(member)), harness_key(run_of(member)));
        text_add_once(setups, setup);
        member->setup = text_index(setups, setup);
        add_claims(member);
    }
}

void members_clear(GArray *members) {
    FOR_EACH (Member, member, members) {
        g_clear_pointer(&member->claims, g_array_unref);
    }
}

int32_t count_runs(const GArray *members) {
    int32_t runs = 0;
    FOR_EACH (const Member, member, members) {
        runs += member->copy_of == 0;
    }
    return runs;
}

int32_t count_setups(const GArray *members) {
    int32_t setups = 0;
    FOR_EACH (const Member, member, members) {
        setups = MAX(setups, member->setup + 1);
    }
    return setups;
}
