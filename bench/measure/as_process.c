#include "bench/measure/as_process.h"

enum { OUTPUT_CHARACTERS_SHOWN = 40, ERROR_CHARACTERS_SHOWN = 240 };

static bool read_output(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    const GString *output = end->output;
    OutputCheck check;
    if (!job->problem->operations->check_output(job->problem, job->inputs, output, &check, error)) {
        return false;
    }
    *outcome = outcome_without_values(check.wrong ? STATUS_WRONG : STATUS_OK, check.note);
    outcome->misprinted = check.misprinted;
    outcome->cause = check.cause;
    outcome->answer = check.answer;
    if (check.wrong) {
        outcome->output = text_of(output->str);
    }
    return true;
}

static Outcome outcome_of_bad_end(const ProcessEnd *end) {
    Outcome outcome = outcome_without_values(end->status, describe_end(end));
    outcome.spent_ns = end->cpu_ns;
    if (end->flooded) {
        outcome.cause = CAUSE_FLOOD;
        outcome.note = text_format("%s, starting '%s'", outcome.note,
                                   text_excerpt(end->output->str, end->output->len, OUTPUT_CHARACTERS_SHOWN));
    } else if (ended_waiting(end)) {
        outcome.cause = CAUSE_WAITING;
    } else if (end->status == STATUS_CRASH) {
        outcome.cause = CAUSE_CRASH;
    }
    return outcome;
}

bool read_outcome(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    if (end->status != STATUS_OK) {
        *outcome = outcome_of_bad_end(end);
    } else if (!read_output(end, job, outcome, error)) {
        return false;
    }
    const Text errors = text_excerpt(end->errors->str, end->errors->len, ERROR_CHARACTERS_SHOWN);
    if (outcome->status != STATUS_OK && *errors) {
        outcome->note = text_format("%s; standard error: %s", outcome->note, errors);
    }
    return true;
}

static bool run_program(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Program *program = solution;
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    const Launch launch = program_launch(program, input, job->limits);
    g_auto(ProcessEnd) end = {0};
    if (!process_run(&launch, &end, error) || !read_outcome(&end, job, outcome, error)) {
        return false;
    }
    outcome->waited_ns = end.idle_ns;
    if (outcome->status == STATUS_OK) {
        outcome->values = (Values){.cpu_ns = end.cpu_ns,
                                   .wall_ns = end.wall_ns,
                                   .iterations = 1,
                                   .memory_bytes = end.resident_bytes};
    }
    return true;
}

Executor timed_as_process(const Program *program) {
    return (Executor){.run = run_program, .solution = program};
}
