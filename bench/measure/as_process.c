#include "bench/measure/as_process.h"

#include "bench/process/blame.h"
#include "bench/process/crash.h"

enum { OUTPUT_CHARACTERS_SHOWN = 40, ERROR_CHARACTERS_SHOWN = 240 };

static bool read_output(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    const GString *output = end->output;
    OutputCheck check;
    if (!job->problem->operations->check_output(job->problem, job->inputs, output, &check, error)) {
        return false;
    }
    *outcome = outcome_without_values(check.wrong ? STATUS_WRONG : STATUS_OK, check.cause);
    outcome->misprinted = check.misprinted;
    outcome->answer = check.answer;
    if (check.wrong || check.misprinted) {
        outcome->output = text_of(output->str);
    }
    return true;
}

static Outcome outcome_of_bad_end(const ProcessEnd *end) {
    Outcome outcome = outcome_without_values(end->status, cause_of_end(end));
    outcome.spent_ns = end->cpu_ns;
    if (end->flooded) {
        outcome.cause.printed = text_excerpt(end->output->str, end->output->len, OUTPUT_CHARACTERS_SHOWN);
    }
    return outcome;
}

/* An exception says more than the exit code that it led to, and than the start of its stack trace. */
static void add_errors(const GString *errors, Outcome *outcome) {
    const Text exception = exception_in(errors);
    const Text excerpt = text_excerpt(errors->str, errors->len, ERROR_CHARACTERS_SHOWN);
    if (!exception || outcome->status != STATUS_CRASH) {
        outcome->cause.errors = exception ? exception : excerpt;
    }
    if (status_is_fault(outcome->status)) {
        outcome->cause.exception = exception;
        outcome->errors = text_of(errors->str);
    }
}

static void add_line(const Program *program, int32_t line, Outcome *outcome) {
    if (line > 0) {
        outcome->cause.line = line;
        outcome->cause.file = program->file_name;
    }
}

bool add_line_of_signal(const Program *program, const Job *job, Outcome *outcome, GError **error) {
    if (outcome->cause.signal == 0 || outcome->cause.line > 0) {
        return true;
    }
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    int32_t line = 0;
    if (!find_line_of_signal(program, input, (int32_t)outcome->cause.signal, &line, error)) {
        return false;
    }
    add_line(program, line, outcome);
    return true;
}

bool read_outcome(const ProcessEnd *end, const Job *job, Outcome *outcome, GError **error) {
    if (end->status != STATUS_OK) {
        *outcome = outcome_of_bad_end(end);
    } else if (!read_output(end, job, outcome, error)) {
        return false;
    }
    if (outcome->status != STATUS_OK) {
        add_errors(end->errors, outcome);
    }
    return true;
}

static bool run_program(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Program *program = solution;
    g_autoptr(GString) input = input_text(job->problem, job->inputs);
    Launch launch = program_launch(program, input, job->limits);
    launch.max_output_bytes = job->problem->max_output_bytes;
    g_auto(ProcessEnd) end = {0};
    if (!process_run(&launch, &end, error)) {
        return false;
    }
    restore_file_name(program, end.errors);
    if (!read_outcome(&end, job, outcome, error)) {
        return false;
    }
    if (outcome->status == STATUS_OK) {
        note_right_answer(program);
    } else if (!check_machine(program, job->limits, error)) {
        return false;
    }
    if (outcome->cause.exception) {
        add_line(program, line_in_trace(program, end.errors->str), outcome);
    }
    outcome->waited_ns = end.idle_ns;
    if (outcome->status == STATUS_OK) {
        outcome->values = (Values){.cpu_ns = end.cpu_ns,
                                   .wall_ns = end.wall_ns,
                                   .system_ns = end.system_ns,
                                   .iterations = 1,
                                   .memory_bytes = end.resident_bytes};
    }
    return true;
}

Executor timed_as_process(const Program *program) {
    return (Executor){.run = run_program, .solution = program};
}
