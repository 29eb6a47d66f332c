#include "bench/measure/as_process.h"

enum { OUTPUT_CHARACTERS_SHOWN = 40, ERROR_CHARACTERS_SHOWN = 240 };

static bool read_output(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    g_autoptr(GString) output = g_string_new_len(end->output, (gssize)end->output_bytes);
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

static Outcome outcome_of_bad_end(const ProcessEnd *end, const Limits *limits) {
    Outcome outcome = outcome_without_values(end->status, NULL);
    outcome.spent_ns = end->cpu_ns;
    if (end->flooded) {
        outcome.status = STATUS_WRONG;
        outcome.cause = CAUSE_FLOOD;
        outcome.note = text_format("stopped after printing more than %s, starting '%s'",
                                   format_bytes(OUTPUT_LIMIT_BYTES, 3),
                                   text_excerpt(end->output, end->output_bytes, OUTPUT_CHARACTERS_SHOWN));
    } else if (end->status == STATUS_TIMEOUT && end->cpu_ns < limits->time_ns) {
        outcome.cause = CAUSE_WAITING;
        outcome.note = "stopped while it waited or slept";
    } else if (end->status == STATUS_CRASH) {
        outcome.cause = CAUSE_CRASH;
        outcome.note = describe_exit(end->wait_status);
    } else {
        outcome.note = describe_limit(end->status, limits);
    }
    return outcome;
}

bool read_outcome(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    if (end->flooded || end->status != STATUS_OK) {
        *outcome = outcome_of_bad_end(end, &job->limits);
    } else if (!read_output(end, job, outcome, error)) {
        return false;
    }
    const Text errors = text_excerpt(end->errors, end->errors_bytes, ERROR_CHARACTERS_SHOWN);
    if (outcome->status != STATUS_OK && *errors) {
        outcome->note = text_format("%s; standard error: %s", outcome->note, errors);
    }
    return true;
}

static bool run_program(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Program *program = solution;
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    ProcessEnd end;
    if (!process_run(program->words, program->directory, input, &job->limits, &end, error) ||
        !read_outcome(&end, job, outcome, error)) {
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
