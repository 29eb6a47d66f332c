#include "bench/report/findings/largest_inputs.h"

#include "bench/base/template.h"
#include "bench/model/input_time.h"
#include "bench/model/verdicts.h"
#include "bench/problem/languages.h"
#include "bench/problem/margin.h"
#include "bench/report/phrases.h"

/* Without a limit, a program is slow if it would miss the commonest one. */
#define SLOW_NS SECOND_NS
/* Single runs that are shorter than this differ by more than their inputs do. */
#define COMPARABLE_NS (20 * MILLISECOND_NS)

typedef struct {
    LargestInput input;
    InputTime time;
} TimedInput;

static const Solution *program_of(const Findings *findings) {
    return ITEMS(const Solution, findings->analysis->run->solutions);
}

/* The sentences give the sizes by themselves, so a family that differs only in those needs no words. */
static Text without_corner(const ProblemFacts *problem, Text name) {
    const InputFamily *family = family_named(problem, name);
    return family && family->corner_of ? family->corner_of : name;
}

Value family_words(const Findings *findings, const LargestInputs *largest, Text name) {
    const ProblemFacts *problem = &findings->analysis->run->problem;
    if (!name || problem->family_count == 1) {
        return NAME(NULL);
    }
    const Text family = without_corner(problem, name);
    const Text shape = text_format("shape_%s", family);
    if (largest->has_shapes && template_exists(shape)) {
        return CODE(shape);
    }
    if (largest->has_shapes && text_equal(family, problem->families[0].name)) {
        return NAME(NULL);
    }
    const Value board = BOARD(family);
    return NAME(SAY(family_named(problem, family) ? "on_inputs" : "designed_input", "board",
                    value_words(&board, IN_SENTENCE), "board.id", family));
}

Value sizes_of(const NamedSizes *names, const LargestInput *input) {
    Text each[MAX_NAMED_SIZES] = {0};
    for (size_t i = 0; i < MAX(input->sizes.count, 1); i++) {
        const size_t which = input->sizes.count > 0 ? i : main_size(names);
        const Value size = SIZE(input->sizes.count > 0 ? input->sizes.of[i] : input->n);
        each[i] = text_format("%s=%s", names->count > 0 ? names->of[which].name : "N",
                              size.whole > 0 ? value_words(&size, IN_SENTENCE) : "0");
    }
    return NAME(SAY("list_of_sizes", "first", each[0], "second", each[1], "third", each[2]));
}

VerdictKind told_verdict(const LargestInputs *largest, VerdictKind kind) {
    const bool is_told = (kind == VERDICT_PASSES && (largest->has_time_limit || largest->has_memory_limit)) ||
                         (kind == VERDICT_TOO_SLOW && largest->has_time_limit) ||
                         (kind == VERDICT_TOO_MUCH_MEMORY && largest->has_memory_limit);
    return is_told ? kind : VERDICT_NOT_MEASURED;
}

static void add_verdict_facts(Findings *findings, const LargestInputs *largest, const TimedInput *timed,
                              const Verdict *verdict) {
    static const char *const HEADINGS[] = {[VERDICT_PASSES] = "answer_passes",
                                           [VERDICT_TOO_SLOW] = "answer_time",
                                           [VERDICT_TOO_MUCH_MEMORY] = "answer_memory"};
    const Judge *judge = timed->input.judge;
    const VerdictKind told = told_verdict(largest, verdict->kind);
    const bool shows_time_limit = largest->has_time_limit && timed->time.basis != TIME_UNKNOWN;
    const bool shows_memory_limit = largest->has_memory_limit && !isnan(timed->time.memory_bytes);
    const int64_t allowed_bytes = memory_limit_for(judge, language_named(program_of(findings)->dialect));
    const Cause none = {0};
    const Cause *cause = verdict->deciding ? &verdict->deciding->cause : &none;
    const bool says_more = cause->endless || cause->too_deep || cause->code == CAUSE_WAITING;
    ADD_FACTS(findings, {"heading", CODE(HEADINGS[told])},
              {"judge", NAME(findings->analysis->run->problem.judge_count > 1 ? judge->name : NULL)},
              {"close", FLAG(largest->has_time_limit && verdict->close)},
              {"time_limit", shows_time_limit ? LIMIT(judge->time_limit_ns) : NAME(NULL)},
              {"memory_limit", ROUNDED(FORM_BYTES, shows_memory_limit ? (double)allowed_bytes : NAN, 3)},
              {"more_memory_for", NAME(shows_memory_limit && allowed_bytes != judge->memory_limit_bytes
                                           ? program_of(findings)->dialect
                                           : NULL)},
              {"why", NAME(says_more ? cause_phrase(cause) : NULL)});
}

/* Its `board` is null if the time is the most of several inputs. */
static void find_time(Findings *findings, const LargestInputs *largest, const TimedInput *timed,
                      const Verdict *verdict) {
    const LargestInput *input = &timed->input;
    const InputTime *time = &timed->time;
    const ProblemFacts *problem = &findings->analysis->run->problem;
    const int32_t digits = verdict->close ? 3 : 2;
    FIND(findings, "largest_input", {"board", BOARD(input->board)},
         {"family", family_words(findings, largest, input->nodes > 0 ? NULL : input->board)},
         {"sizes", sizes_of(&problem->sizes, input)}, {"nodes", COUNT(input->nodes)},
         {"node_time", ROUNDED(FORM_TIME, time->node_ns, 2)},
         {"projected", FLAG(time->basis == TIME_PROJECTED)}, {"stopped", FLAG(time->basis == TIME_STOPPED)},
         {"time", time->basis == TIME_PROJECTED ? RANGE(FORM_TIME, time->ns)
                  : time->basis == TIME_STOPPED ? LIMIT(time->ns.value)
                                                : ROUNDED(FORM_TIME, time->ns.value, digits)},
         {"memory", ROUNDED(FORM_BYTES, time->memory_bytes, time->basis == TIME_UNKNOWN ? 3 : 2)});
    add_verdict_facts(findings, largest, timed, verdict);
}

/* Says how far the timing got, and why it gives no time for the input itself. */
static void add_last_time(Findings *findings, const LargestInput *input) {
    const FamilyResult *result = result_of(findings->analysis, program_of(findings)->name, input->board);
    const Point *last = largest_measured(times_of(result));
    const bool has_time = last && last->n < input->n && last->n > findings->analysis->run->problem.min_n &&
                          result->fault.n == 0;
    const NamedSizes *names = &findings->analysis->run->problem.sizes;
    if (has_time) {
        FIND(findings, "untimed_input", {"sizes", sizes_of(names, input)},
             {"timed_sizes", sizes_of(names, &(const LargestInput){.n = last->n})},
             {"time", ROUNDED(FORM_TIME, last->value.value, 2)},
             {"refuted", FLAG(result->time_projector.status == PROJECTION_FAILED)});
    }
}

/* The input of a check. It is one of `largest` if it can be, since those have all their sizes. */
static TimedInput input_of_check(const Findings *findings, const LargestInputs *largest, const Judge *judge,
                                 const Check *check) {
    TimedInput timed = {
        .input = {.judge = judge, .board = check->board, .n = check->n, .nodes = UNKNOWN_COUNT},
        .time = time_on_input(findings->analysis, check->board, check->n)};
    FOR_EACH (const LargestInput, input, largest->inputs) {
        if (input->judge == judge && input->n == check->n && text_equal(input->board, check->board)) {
            timed.input = *input;
        }
    }
    if (check->status == STATUS_MEMORY && !ran_to_its_end(check)) {
        timed.time = (InputTime){.ns = NO_ESTIMATE, .memory_bytes = check->cause.limit_bytes, .node_ns = NAN};
    }
    return timed;
}

/* Its judge is null if the judge has no input. */
static TimedInput slowest_input(const Findings *findings, const LargestInputs *largest, const Judge *judge) {
    TimedInput slowest = {0};
    FOR_EACH (const LargestInput, input, largest->inputs) {
        const InputTime time = time_on_input(findings->analysis, input->board, input->n);
        if (input->judge == judge && (!slowest.input.judge || slowest.time.basis == TIME_UNKNOWN ||
                                      time.ns.value > slowest.time.ns.value)) {
            slowest = (TimedInput){.input = *input, .time = time};
        }
    }
    return slowest;
}

static void note_miss(const LargestInputs *largest, const LargestInput *input, Slowness *slowness) {
    if (!slowness->is_slow) {
        slowness->is_slow = true;
        slowness->missed =
            (Deadline){.n = (double)input->n,
                       .time_ns = largest->has_time_limit ? input->judge->time_limit_ns : SLOW_NS};
    }
}

static void note_slowness(const Findings *findings, const LargestInputs *largest, const TimedInput *slowest,
                          Slowness *slowness) {
    const LargestInput *input = &slowest->input;
    const double ns = slowest->time.ns.value;
    const double slow_ns = largest->has_time_limit ? input->judge->time_limit_ns / CLOSE_FACTOR : SLOW_NS;
    if (ns > slow_ns) {
        note_miss(largest, input, slowness);
    }
    const ProblemFacts *problem = &findings->analysis->run->problem;
    const Text first = problem->families[0].name;
    InputTime usual = time_on_input(findings->analysis, first, input->n);
    FOR_EACH (const LargestInput, other, largest->inputs) {
        const InputTime time = time_on_input(findings->analysis, other->board, other->n);
        if (other->judge == input->judge && text_equal(without_corner(problem, other->board), first) &&
            time.ns.value > usual.ns.value) {
            usual = time;
        }
    }
    if (largest->has_shapes && usual.basis > TIME_STOPPED &&
        ns > CLOSE_FACTOR * fmax(usual.ns.value, COMPARABLE_NS)) {
        slowness->slowest_family = input->board;
    }
}

static void find_for_judge(Findings *findings, const LargestInputs *largest, const Judge *judge,
                           Slowness *slowness) {
    const Verdict none = {0};
    Verdict verdict = verdict_of(findings->analysis->run, program_of(findings)->name, judge);
    TimedInput slowest = slowest_input(findings, largest, judge);
    if (verdict.kind == VERDICT_TOO_MUCH_MEMORY) {
        const TimedInput excess = input_of_check(findings, largest, judge, verdict.deciding);
        find_time(findings, largest, &excess, &verdict);
        verdict = none;
        if (excess.input.n == slowest.input.n && excess.time.basis == TIME_MEASURED) {
            note_slowness(findings, largest, &excess, slowness);
            return;
        }
    } else if (verdict.kind == VERDICT_TOO_SLOW) {
        /* The time that is shown must bear the verdict out. */
        const bool bears_it_out = slowest.input.judge && slowest.time.ns.value >= judge->time_limit_ns;
        slowest = bears_it_out ? slowest : input_of_check(findings, largest, judge, verdict.deciding);
    }
    if (!slowest.input.judge) {
        return;
    }
    note_slowness(findings, largest, &slowest, slowness);
    if (verdict.kind == VERDICT_PASSES && slowest.input.nodes == UNKNOWN_COUNT) {
        slowest.input.board = NULL;
        slowest.time = (InputTime){.basis = TIME_MEASURED,
                                   .ns = exactly(verdict.time_ns),
                                   .memory_bytes = verdict.memory_bytes,
                                   .node_ns = NAN};
    }
    if (slowest.time.basis != TIME_UNKNOWN) {
        find_time(findings, largest, &slowest, verdict.kind == VERDICT_WRONG ? &none : &verdict);
    }
    if (slowest.time.basis <= TIME_STOPPED) {
        if (verdict.kind != VERDICT_WRONG) {
            note_miss(largest, &slowest.input, slowness);
        }
        add_last_time(findings, &slowest.input);
    }
}

Slowness find_largest_inputs(Findings *findings, const LargestInputs *largest) {
    DECLARE_TOPICS(findings, "largest_input", "untimed_input");
    Slowness slowness = {0};
    FOR_EACH_JUDGE (judge, &findings->analysis->run->problem) {
        find_for_judge(findings, largest, judge, &slowness);
    }
    return slowness;
}
