#include "bench/report/check_words.h"

#include "bench/base/files.h"
#include "bench/base/template.h"

const char *cause_code(Cause cause) {
    return cause == CAUSE_NONE ? NULL : text_format("cause_%s", CAUSE_NAMES[cause]);
}

static Text number_or_null(int64_t number) {
    return number > 0 ? text_format("%" G_GINT64_FORMAT, number) : NULL;
}

static Text signal_words(int64_t signal) {
    const Text block = text_format("signal_%" G_GINT64_FORMAT, signal);
    return signal > 0 && template_exists(block) ? SAY(block) : NULL;
}

/* In a run of version 1.1 the note names the limit at which the process was stopped, and not the judge's. */
static Text english_note(const Run *run, const Check *check) {
    FOR_EACH_JUDGE (judge, &run->problem) {
        if (judge->name == check->judge && check->status == STATUS_TIMEOUT && check->cause != CAUSE_WAITING) {
            return text_format("over the time limit of %s", format_exact_duration(judge->time_limit_ns));
        }
    }
    return check->note;
}

/* The English note was written when the check was made. Another language has to go by the other columns. */
Text check_words(const Run *run, const Check *check) {
    const Solution *solution = run_solution(run, check->solver);
    const Text file = solution && solution->file ? path_as_text(path_name(solution->file)) : check->solver;
    const bool answered_wrongly =
        check->status == STATUS_WRONG && check->cause != CAUSE_FLOOD && check->answer != check->expected;
    const char *cause = cause_code(check->cause);
    return SAY("check_failure", "note", english_note(run, check), "cause", cause ? SAY(cause) : NULL,
               "on_hard_input", text_flag(check->cause == CAUSE_ADVERSARIAL), "expected",
               answered_wrongly ? check->expected : NULL, "answer", check->answer, "file", file, "line",
               number_or_null(check->line), "exception", check->exception, "signal",
               number_or_null(check->signal), "signal_meaning", signal_words(check->signal), "exit_code",
               number_or_null(check->exit_code));
}
