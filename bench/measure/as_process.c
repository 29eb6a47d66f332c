#include "bench/measure/answer.h"

static bool run(const void *solution, const Job *job, Outcome *outcome, GError **error) {
    const Program *program = solution;
    g_autoptr(GString) input = board_text(job->boards);
    ProcessEnd end;
    if (!process_run(program->words, program->directory, input, &job->limits, &end, error)) {
        return false;
    }
    *outcome = read_answer(&end, job);
    outcome->waited_ns = end.idle_ns;
    if (outcome->status == STATUS_OK) {
        outcome->values = (Values){end.cpu_ns, end.wall_ns, 1, end.resident_bytes};
    }
    return true;
}

Executor timed_as_process(const Program *program) {
    return (Executor){run, program};
}
