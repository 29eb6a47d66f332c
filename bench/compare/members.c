#include "bench/compare/members.h"

#include "bench/compare/identity.h"
#include "bench/problems.h"
#include "bench/report/general.h"

/* counts.csv has only machine instructions. The bytecodes of a Java or Kotlin program stand in for them. */
static void add_bytecode_counts(const Run *run) {
    FOR_EACH (const Profile, profile, run->profiles) {
        FOR_EACH (const ProfileSize, size, profile->sizes) {
            if (profile->unit == UNIT_BYTECODES && size->n <= INT32_MAX &&
                count_or_unknown(size->total) > 0) {
                PUSH(CountRow, run->counts,
                     {.solver = profile->solver,
                      .board = profile->board,
                      .n = (int32_t)size->n,
                      .status = STATUS_OK,
                      .instructions = count_or_unknown(size->total),
                      .cache_misses = UNKNOWN_COUNT,
                      .branch_misses = UNKNOWN_COUNT});
            }
        }
    }
}

/* Of two copies, the one with more samples is the original, since the other was taken before a resume. */
static const Member *original_of(const GArray *members, const Member *member) {
    const Member *original = NULL;
    FOR_EACH (const Member, other, members) {
        const bool is_fuller = !original || other->run.samples->len > original->run.samples->len;
        if (is_fuller && is_same_run(&member->run, &other->run)) {
            original = other;
        }
    }
    return original;
}

/* Counting goes on until a program fails, so a failure at a size that it is not written for is no news. */
static const CountRow *first_failed_count(const Run *run, const Solution *solution) {
    FOR_EACH (const CountRow, row, run->counts) {
        const bool failed = status_is_fault(row->status) || row->status == STATUS_TIMEOUT;
        if (failed && text_equal(row->solver, solution->name) &&
            !(is_process(solution) && is_beyond_judges(&run->problem, row->n))) {
            return row;
        }
    }
    return NULL;
}

static void find_failures(Member *member) {
    DECLARE_TOPICS(&member->findings, "failure");
    FOR_EACH (const Solution, solution, member->run.solutions) {
        const Fault fault = first_fault(&member->run, solution->name);
        const CountRow *row = fault.n == 0 ? first_failed_count(&member->run, solution) : NULL;
        if (row || (fault.n > 0 && !fault.beyond_judges)) {
            FIND(&member->findings, "failure", {"solver", NAME(solution->name)},
                 {"status", CODE(STATUS_CODES[row ? row->status : fault.status])},
                 {"while_counted", FLAG(row)});
        }
    }
}

void members_analyze(GArray *members) {
    int32_t number = 0;
    FOR_EACH (Member, member, members) {
        member->number = ++number;
        add_bytecode_counts(&member->run);
        member->analysis = analyze(&member->run);
        member->findings = findings_of(&member->analysis, subject_of(&member->run.problem));
        find_failures(member);
    }
    FOR_EACH (Member, member, members) {
        const Member *original = original_of(members, member);
        member->copy_of = original == member ? 0 : original->number;
    }
}

void member_forget(Member *member) {
    if (member->number > 0) {
        findings_clear(&member->findings);
        analysis_clear(&member->analysis);
    }
}

static void add_unlike_inputs(const Member *one, const Member *other, GArray *by_maker, GArray *by_seed) {
    FOR_EACH (const Text, family, one->analysis.boards) {
        if (text_index(other->analysis.boards, *family) < 0) {
            continue;
        }
        if (!is_same_family(&one->run, &other->run, *family)) {
            text_add_once(by_maker, *family);
        } else if (!are_same_inputs(&one->run, &other->run, *family)) {
            text_add_once(by_seed, *family);
        }
    }
}

void find_unlike_inputs(Findings *findings, const GArray *members) {
    g_autoptr(GArray) by_maker = ARRAY_OF(Text);
    g_autoptr(GArray) by_seed = ARRAY_OF(Text);
    FOR_EACH (const Member, one, members) {
        FOR_EACH (const Member, other, members) {
            add_unlike_inputs(one, other, by_maker, by_seed);
        }
    }
    DECLARE_TOPICS(findings, "other_inputs", "other_seeds");
    if (by_maker->len > 0) {
        FIND(findings, "other_inputs", {"names", NAME(text_join(by_maker, ", "))});
    }
    if (by_seed->len > 0) {
        FIND(findings, "other_seeds", {"names", NAME(text_join(by_seed, ", "))});
    }
}
