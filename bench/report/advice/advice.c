#include "bench/report/advice/advice.h"

#include "bench/model/verdicts.h"
#include "bench/problem/margin.h"
#include "bench/report/advice/traps.h"

/* At its best, PyPy does the work of this many of CPython's instructions in a nanosecond. That is about
 * thirty times what CPython runs. */
#define MOST_INSTRUCTIONS_PER_NS 600
/* With more instructions for each bytecode, the work lies in built-in operations, which PyPy does no faster.
 */
#define MOST_INSTRUCTIONS_PER_BYTECODE 100

#define TOPICS "advice", "faster_runtime"

static int by_blame(const void *untyped_one, const void *untyped_other, void *untyped_whole) {
    const ListedLine *one = untyped_one;
    const ListedLine *other = untyped_other;
    const int32_t blamed = ((const Complexity *)untyped_whole)->line;
    const int order = COMPARE(other->number == blamed, one->number == blamed);
    return order != 0 ? order : COMPARE(other->share, one->share);
}

/* Each trap is named once, at the blamed line or else at its costliest. Returns whether there was any. */
static bool find_traps(Findings *findings, const FamilyResult *result, const Profile *profile) {
    const Solution *program = result->solution;
    const Language *language = language_named(program->dialect);
    g_autofree char *code =
        code_of(language, source_of(findings->analysis->run->sources, program->name)->text);
    g_autoptr(GArray) lines = g_array_copy(result->listing.lines);
    g_array_sort_with_data(lines, by_blame, (void *)&result->complexity);
    g_autoptr(GArray) named = ARRAY_OF(Text);
    FOR_EACH (const ListedLine, line, lines) {
        if (!line->counted) {
            continue;
        }
        const Trapped trapped = trap_of(&(const Suspect){.language = language,
                                                         .code = code,
                                                         .line = line->number,
                                                         .cost = symptoms_of(result, profile, line),
                                                         .library_functions = profile->library_functions});
        if (trapped.trap && text_index(named, trapped.trap) < 0) {
            PUSH(Text, named, trapped.trap);
            FIND(findings, "advice", {"solver", NAME(program->name)},
                 {"sentence", NAME(advice_on(&trapped))});
        }
    }
    return named->len > 0;
}

/* This goes by the counts and not by a time, since a judge stops a slow run long before its end. */
static bool could_be_enough(const FamilyResult *result, const Profile *profile, const Deadline *deadline) {
    return instructions_per_bytecode(result, profile) <= MOST_INSTRUCTIONS_PER_BYTECODE &&
           instructions_at(profile, &result->complexity, deadline->n) <=
               MOST_INSTRUCTIONS_PER_NS * deadline->time_ns;
}

void find_advice(Findings *findings, const Solution *program, const Deadline *missed) {
    DECLARE_TOPICS(findings, TOPICS);
    const Analysis *analysis = findings->analysis;
    const Language *language = language_named(program->dialect);
    const Listing *listing = overall_listing(analysis, program);
    if (!missed || !language || !listing) {
        return;
    }
    const FamilyResult *result = result_of(analysis, program->name, listing->board);
    const Profile *profile = profile_of(analysis->run->profiles, program->name, listing->board);
    const Language *faster = faster_implementation(language);
    if (!find_traps(findings, result, profile) && faster && could_be_enough(result, profile, missed)) {
        FIND(findings, "faster_runtime", {"solver", NAME(program->name)}, {"runtime", NAME(faster->name)});
    }
}

static bool is_slow(const Verdict *verdict, const Judge *judge) {
    return verdict->kind == VERDICT_TOO_SLOW ||
           (verdict->kind == VERDICT_PASSES && verdict->time_ns > judge->time_limit_ns / CLOSE_FACTOR);
}

void find_advice_by_verdicts(Findings *findings) {
    DECLARE_TOPICS(findings, TOPICS);
    const Run *run = findings->analysis->run;
    FOR_EACH (const Solution, program, run->solutions) {
        FOR_EACH_JUDGE (judge, &run->problem) {
            const Verdict verdict = verdict_of(run, program->name, judge);
            if (!program->example && is_slow(&verdict, judge)) {
                find_advice(findings, program,
                            &(const Deadline){.n = judge->max_n, .time_ns = judge->time_limit_ns});
                break;
            }
        }
    }
}
