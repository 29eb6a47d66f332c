#include "bench/report/findings/steps.h"

#include "bench/base/template.h"
#include "bench/report/findings/largest_inputs.h"

typedef struct {
    const FamilyResult *result;
    Steps steps;
} ProgramSteps;

Text steps_words(const Steps *steps) {
    const Recursion *function = steps->function;
    return SAY("steps_counted", "calls", text_flag(function != NULL), "function",
               function ? function->name : NULL, "cached", text_flag(function && function->is_cached), "line",
               text_format("%d", steps->line));
}

static void add_step_facts(Findings *findings, const Steps *steps, int64_t n) {
    const Recursion *function = steps->function;
    ADD_FACTS(findings, {"calls", FLAG(function != NULL)},
              {"function", NAME(function ? function->name : NULL)},
              {"cached", FLAG(function && function->is_cached)}, {"line", SIZE(steps->line)},
              {"count", COUNT(count_or_unknown(steps_at(steps, n)))});
}

static void claim_steps(Findings *findings, const ProgramSteps *program) {
    const Steps *steps = &program->steps;
    FOR_EACH (const ProfileSize, size, steps->profile->sizes) {
        const double count = steps_at(steps, size->n);
        if (!isnan(count)) {
            CLAIM(findings, .kind = steps->function ? CLAIM_CALLS : CLAIM_LINE_RUNS, .about = program->result,
                  .n = size->n, .scope = SCOPE_BUILD, .value = COUNT((int64_t)count),
                  .counted = steps_words(steps));
        }
    }
}

static double most_steps(const ProgramSteps *program) {
    return program->steps.counts[program->steps.top];
}

/* Keeps only the programs on the family with the highest count. */
static void keep_hardest_family(GArray *programs) {
    const ProgramSteps *busiest = ITEMS(const ProgramSteps, programs);
    FOR_EACH (const ProgramSteps, program, programs) {
        busiest = most_steps(program) > most_steps(busiest) ? program : busiest;
    }
    const Text board = busiest->result->board;
    for (guint i = programs->len; i > 0; i--) {
        if (!text_equal(AT(ProgramSteps, programs, i - 1).result->board, board)) {
            g_array_remove_index(programs, i - 1);
        }
    }
}

static bool all_have_steps_at(const GArray *programs, int64_t n) {
    FOR_EACH (const ProgramSteps, program, programs) {
        if (isnan(steps_at(&program->steps, n))) {
            return false;
        }
    }
    return true;
}

/* The largest size at which all were counted, or 0 if they share only the smallest one, which shows nothing.
 */
static int64_t shared_size(const GArray *programs) {
    const GArray *sizes = AT(ProgramSteps, programs, 0).steps.profile->sizes;
    for (guint size = sizes->len - 1; size > 0; size--) {
        if (all_have_steps_at(programs, AT(ProfileSize, sizes, size).n)) {
            return AT(ProfileSize, sizes, size).n;
        }
    }
    return 0;
}

void find_steps(Findings *findings) {
    DECLARE_TOPICS(findings, "steps_input", "steps");
    const Run *run = findings->analysis->run;
    g_autoptr(GArray) programs = ARRAY_OF(ProgramSteps);
    FOR_EACH (const FamilyResult, result, findings->analysis->results) {
        const ProgramSteps program = {.result = result, .steps = steps_of(run, result)};
        if (program.steps.profile && result->solution->file && is_studied(run, result)) {
            PUSH(ProgramSteps, programs, program);
            claim_steps(findings, &program);
        }
    }
    if (programs->len == 0) {
        return;
    }
    keep_hardest_family(programs);
    const int64_t shared_n = shared_size(programs);
    FIND_ABOUT(findings, "steps_input", AT(ProgramSteps, programs, 0).result, {"n", SIZE(shared_n)});
    FOR_EACH (const ProgramSteps, program, programs) {
        const int64_t n = shared_n > 0 ? shared_n : largest_n_with_steps(&program->steps);
        FIND(findings, "steps", {"solver", NAME(program->result->solution->name)},
             {"own_n", SIZE(shared_n > 0 ? 0 : n)});
        add_step_facts(findings, &program->steps, n);
    }
}

/* Of the other sizes, only those of the profile's largest input are known. */
static LargestInput counted_input(const Profile *profile, int64_t n) {
    LargestInput input = {.n = n};
    FOR_EACH (const Sweep, sweep, profile->sweeps) {
        if (sweep->plan.kind == SWEEP_TOGETHER && LAST(ProfileSize, sweep->counts.sizes).n == n) {
            input.sizes = sweep->plan.held;
            input.sizes.of[sweep->plan.swept] = n;
        }
    }
    return input;
}

void find_largest_steps(Findings *findings, const FamilyResult *result) {
    DECLARE_TOPICS(findings, "steps");
    const Run *run = findings->analysis->run;
    const Steps steps = result ? steps_of(run, result) : (Steps){0};
    if (steps.profile) {
        const int64_t n = largest_n_with_steps(&steps);
        const LargestInput input = counted_input(steps.profile, n);
        FIND(findings, "steps", {"sizes", sizes_of(&run->problem.sizes, &input)});
        add_step_facts(findings, &steps, n);
    }
}
