#include "bench/compare/combine/combination.h"

#include "bench/compare/identity.h"
#include "bench/report/data_files.h"

static bool claims_count_at(const GArray *claims, const FamilyResult *result, int64_t n) {
    FOR_EACH (const Claim, claim, claims) {
        if (claim->kind == CLAIM_INSTRUCTIONS && claim->about == result && claim->n == n) {
            return true;
        }
    }
    return false;
}

/* A run cites its counts at a size or two, but every one of them can be confirmed. */
static void claim_every_count(Findings *findings) {
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        FOR_EACH (const Point, point, result->of[MEASURE_INSTRUCTIONS].points) {
            if (is_measured(point) && !claims_count_at(findings->claims, result, point->n)) {
                CLAIM(findings, .kind = CLAIM_INSTRUCTIONS, .scope = SCOPE_BUILD,
                      .value = COUNT(count_or_unknown(point->value.value)), .about = result, .n = point->n);
            }
        }
    }
}

/* Equal for the claims that answer the same question. A class holds for a family, whichever inputs were
 * drawn. */
static Text question_key(const Member *member, const Claim *claim) {
    const Run *run = &member->run;
    const Text inputs =
        claim->kind == CLAIM_CLASS ? family_key(run, claim->board) : inputs_key(run, claim->board);
    return text_format("%s\n%s\n%s\n%s", claim->key, claim->unit, inputs,
                       claim->about ? source_key(claim->about->solution) : "");
}

static GArray *questions_of(const GArray *members) {
    GArray *questions = ARRAY_OF(Question);
    g_autoptr(GArray) keys = ARRAY_OF(Text);
    FOR_EACH (const Member, member, members) {
        FOR_EACH (const Claim, claim, member->findings.claims) {
            if (member->copy_of > 0 || !claim_row(claim).value) {
                continue;
            }
            const Text key = question_key(member, claim);
            if (text_index(keys, key) < 0) {
                PUSH(Text, keys, key);
                PUSH(Question, questions,
                     {.claim = claim,
                      .scope = claim->scope,
                      .values = ARRAY_OF(RunValue),
                      .joints = ARRAY_OF(JointClaim)});
            }
            Question *question = &AT(Question, questions, text_index(keys, key));
            question->scope = MIN(question->scope, claim->scope);
            PUSH(RunValue, question->values, {.member = member, .claim = claim});
        }
    }
    return questions;
}

static int compare_run_numbers(const void *one, const void *other) {
    return COMPARE(((const RunValue *)one)->member->number, ((const RunValue *)other)->member->number);
}

/* Moves the first value out of `rest`, with every value that belongs with it, or with another that was moved.
 */
static GArray *take_group(GArray *rest, Scope scope) {
    GArray *group = ARRAY_OF(RunValue);
    PUSH(RunValue, group, AT(RunValue, rest, 0));
    g_array_remove_index(rest, 0);
    for (guint taken = 0; taken < group->len; taken++) {
        for (guint i = rest->len; i-- > 0;) {
            if (belong_together(AT(RunValue, group, taken), AT(RunValue, rest, i), scope)) {
                PUSH(RunValue, group, AT(RunValue, rest, i));
                g_array_remove_index(rest, i);
            }
        }
    }
    g_array_sort(group, compare_run_numbers);
    return group;
}

static Match match_of(const Question *question) {
    if (question->values->len == 1) {
        return MATCH_ONE_RUN;
    }
    if (question->scope == SCOPE_MACHINE) {
        return MATCH_NOT_EXPECTED;
    }
    FOR_EACH (const JointClaim, joint, question->joints) {
        if (joint->agreement == AGREEMENT_CONTRADICTED) {
            return MATCH_CONTRADICTION;
        }
    }
    if (question->joints->len > 1) {
        return MATCH_OTHER_BUILDS;
    }
    if (question->claim->kind == CLAIM_CLASS) {
        const bool confirmed = AT(JointClaim, question->joints, 0).agreement == AGREEMENT_CONFIRMED;
        return confirmed ? MATCH_EQUAL : MATCH_LESS_PRECISE;
    }
    FOR_EACH (const RunValue, value, question->values) {
        if (!are_equal_numbers(question->claim, value->claim)) {
            return MATCH_NEARLY_EQUAL;
        }
    }
    return MATCH_EQUAL;
}

static int compare_scopes(const void *one, const void *other) {
    return COMPARE(((const Question *)one)->scope, ((const Question *)other)->scope);
}

Combination combine_runs(GArray *members) {
    Combination combination = {.members = members};
    FOR_EACH (Member, member, members) {
        claim_every_count(&member->findings);
        combination.runs += member->copy_of == 0;
    }
    combination.questions = questions_of(members);
    FOR_EACH (Question, question, combination.questions) {
        g_autoptr(GArray) rest = g_array_copy(question->values);
        while (rest->len > 0) {
            PUSH(JointClaim, question->joints,
                 joint_claim_of(take_group(rest, question->scope), question->scope));
        }
        question->match = match_of(question);
    }
    g_array_sort(combination.questions, compare_scopes); /* GLib's sort is stable. */
    return combination;
}

void combination_clear(Combination *combination) {
    FOR_EACH (Question, question, combination->questions) {
        FOR_EACH (JointClaim, joint, question->joints) {
            g_array_unref(joint->values);
        }
        g_array_unref(question->joints);
        g_array_unref(question->values);
    }
    g_array_unref(combination->questions);
}
