#include "bench/compare/combine/run_remarks.h"

#include "bench/compare/combine/run_words.h"
#include "bench/compare/document.h"
#include "bench/compare/identity.h"
#include "bench/report/values.h"

static bool other_run_has(const Combination *combination, const Member *member, Text solution) {
    FOR_EACH (const Member, other, combination->members) {
        if (other != member && other->copy_of == 0 && run_solution(run_of(other), solution)) {
            return true;
        }
    }
    return false;
}

/* Whether another run has a finding of this name, which is kept apart since the name means something else. */
static bool has_namesake(const Combination *combination, const Question *question) {
    FOR_EACH (const Question, other, combination->questions) {
        if (other != question && other->claim->key == question->claim->key) {
            return true;
        }
    }
    return false;
}

/* The solutions that no other run has, and the number of other exact findings that no other run has. */
static void put_unshared(json_t *item, const Combination *combination, const Member *member) {
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run_of(member)->solutions) {
        if (!other_run_has(combination, member, solution->name)) {
            PUSH(Text, solutions, solution->name);
        }
    }
    int32_t findings = 0;
    FOR_EACH (const Question, question, combination->questions) {
        const FamilyResult *about = question->claim->about;
        const bool is_own =
            question->match == MATCH_ONE_RUN && AT(RunValue, question->values, 0).member == member;
        const bool is_named = about && text_index(solutions, about->solution->name) >= 0;
        if (is_own && question->scope == SCOPE_ANY && !is_named && !has_namesake(combination, question)) {
            findings++;
        }
    }
    put_text(item, "own_solutions", names_words(solutions));
    put_text(item, "own_findings", count_words(findings));
    put_flag(item, "one", findings == 1);
    put_flag(item, "has_unshared",
             count_runs(combination->members) > 1 && (solutions->len > 0 || findings > 0));
    put_paragraphs(item, "unshared");
}

static Text faulty_solutions(const Run *run) {
    g_autoptr(GArray) names = ARRAY_OF(Text);
    FOR_EACH (const Solution, solution, run->solutions) {
        const Fault fault = first_fault(run, solution->name);
        if (fault.n > 0 && !fault.beyond_judges) {
            PUSH(Text, names, solution->name);
        }
    }
    return names_words(names);
}

static void put_member(json_t *values, const Combination *combination, const Member *member) {
    const Run *run = run_of(member);
    json_t *item = put_item(values, member->copy_of > 0 ? "copies" : "members");
    /* With all the values of the run's own report, the templates can repeat its circumstances and warnings.
     */
    json_object_update_new(item, report_values(member->findings));
    put_number(item, "number", member->number);
    put_number(item, "copy_of", member->copy_of);
    put_text(item, "folder", member->folder);
    put_text(item, "cpu", run->machine.cpu);
    put_text(item, "flags", run->build.flags);
    put_text(item, "setup", setup_name(member->setup));
    put_flag(item, "counted", run->counts->len > 0);
    put_text(item, "faulty", faulty_solutions(run));
    put_failed_counts(item, run);
    put_unshared(item, combination, member);
}

/* Returns a key for what the name stands for in that run, or null if the run has nothing of that name. */
typedef Text (*KeyOfName)(const Run *run, Text name);

static Text family_key_of(const Run *run, Text name) {
    g_autoptr(GArray) boards = run_boards(run);
    return text_index(boards, name) >= 0 ? family_key(run, name) : NULL;
}

static Text seed_key_of(const Run *run, Text name) {
    const bool is_random = family_key_of(run, name) && family_is_random(&run->problem, name);
    return is_random ? text_format("%" G_GINT64_FORMAT, run->settings.seed) : NULL;
}

static Text source_key_of(const Run *run, Text name) {
    return run_solution(run, name) ? source_key(run_solution(run, name)) : NULL;
}

static Text variant_of(const Run *run, Text name) {
    return run_solution(run, name) ? run_solution(run, name)->variant : NULL;
}

/* Returns the runs in groups, as in "runs 1–2; run 3". It is null unless the name stands for several things.
 */
static Text groups_by_key(const Combination *combination, Text name, KeyOfName key_of) {
    g_autoptr(GArray) keys = ARRAY_OF(Text);
    FOR_EACH (const Member, member, combination->members) {
        if (member->copy_of == 0 && key_of(run_of(member), name)) {
            text_add_once(keys, key_of(run_of(member), name));
        }
    }
    g_autoptr(GArray) groups = ARRAY_OF(Text);
    FOR_EACH (const Text, key, keys) {
        g_autoptr(GArray) numbers = ARRAY_OF(int32_t);
        FOR_EACH (const Member, member, combination->members) {
            if (member->copy_of == 0 && key_of(run_of(member), name) == *key) {
                PUSH(int32_t, numbers, member->number);
            }
        }
        PUSH(Text, groups, run_list(numbers));
    }
    return groups->len > 1 ? text_join(groups, "; ") : NULL;
}

static void put_ambiguous_names(json_t *values, const char *list, const Combination *combination,
                                const GArray *names, KeyOfName key_of) {
    put_list(values, list);
    FOR_EACH (const Text, name, names) {
        const Text groups = groups_by_key(combination, *name, key_of);
        if (groups) {
            json_t *item = put_item(values, list);
            put_text(item, "name", *name);
            put_text(item, "groups", groups);
        }
    }
}

void put_run_remarks(json_t *values, const Combination *combination) {
    g_autoptr(GArray) boards = ARRAY_OF(Text);
    g_autoptr(GArray) solutions = ARRAY_OF(Text);
    put_list(values, "copies");
    FOR_EACH (const Member, member, combination->members) {
        put_member(values, combination, member);
        FOR_EACH (const Text, board, member->findings->analysis->boards) {
            text_add_once(boards, *board);
        }
        FOR_EACH (const Solution, solution, run_of(member)->solutions) {
            text_add_once(solutions, solution->name);
        }
    }
    put_ambiguous_names(values, "other_seeds", combination, boards, seed_key_of);
    put_ambiguous_names(values, "other_inputs", combination, boards, family_key_of);
    put_ambiguous_names(values, "other_sources", combination, solutions, source_key_of);
    put_ambiguous_names(values, "other_variants", combination, solutions, variant_of);
    put_table_block(values, "table_members");
}
