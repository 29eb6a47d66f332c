#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/judging.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/inputs.h"
#include "bench/process/signals.h"
#include "bench/report/judgement.h"

enum { MOST_DIALECTS = 4 };

static const Option OPTIONS[] = {
    {OPTION_LANGUAGE, "language", "NAME", "try its files only as this, such as C++20 or PyPy"},
    {OPTION_OUT, "out", "DIR", "a new or empty folder for verdicts.csv, a report and the failing boards"},
    {OPTION_LANG, "lang", "en|ko", "the language of the table and the report (en)"},
    {0},
};

typedef struct {
    Hearing hearings[MOST_DIALECTS];
    size_t count;
} Case;

static void case_clear(Case *heard) {
    FOR_EACH_OF (Hearing, hearing, heard->hearings, heard->count) {
        hearing_clear(hearing);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Case, case_clear)

static bool passes(const Hearing *hearing, const Judge *judge) {
    return verdict_of(&hearing->run, AT(Solution, hearing->run.solutions, 0).name, judge).kind ==
           VERDICT_PASSES;
}

/* The first language that passes; else the main judge's, if that passes it; else the first that built. */
static Hearing *best_for(Case *heard, const Judge *judge) {
    Hearing *best =
        is_main_judge(pipe_facts(), judge) ? heard->hearings : best_for(heard, main_judge(pipe_facts()));
    FOR_EACH_OF (Hearing, hearing, heard->hearings, heard->count) {
        best = (passes(hearing, judge) && !passes(best, judge)) || (best->refusal && !hearing->refusal)
                   ? hearing
                   : best;
    }
    return best;
}

/* The algorithm is the same in every language, and one that can be counted shows it best. */
static Hearing *best_for_class(Case *heard) {
    Hearing *best = best_for(heard, main_judge(pipe_facts()));
    FOR_EACH_OF (Hearing, hearing, heard->hearings, heard->count) {
        best = !best->harness.runners->counted.run && hearing->harness.runners->counted.run ? hearing : best;
    }
    return best;
}

static bool hear(const Submission *submission, const Language *chosen, Case *heard, GError **error) {
    const bool fixed = dialect_for(chosen, submission->file) != NULL;
    const Language *language = fixed ? chosen : language_of_file(submission->file);
    bool settled = false;
    do {
        if (!hearing_open(&heard->hearings[heard->count++], submission,
                          language ? text_of(language->name) : NULL, error)) {
            return false;
        }
        settled = true;
        FOR_EACH_JUDGE (judge, pipe_facts()) {
            settled = settled && passes(best_for(heard, judge), judge);
        }
        language = language && !fixed ? language_after(language) : NULL;
    } while (language && !settled && heard->count < MOST_DIALECTS);
    Hearing *best = best_for_class(heard);
    return best->refusal || hearing_measure_class(best, error);
}

static bool judge_one(const Submission *submission, const Language *chosen, const RunFolder *folder,
                      Judgements *all, GError **error) {
    g_auto(Case) heard = {0};
    if (!hear(submission, chosen, &heard, error)) {
        return false;
    }
    Judged judged = {submission->name, submission->file, .classed = &best_for_class(&heard)->run,
                     .refusal = best_for(&heard, main_judge(pipe_facts()))->refusal};
    const Runner *failed = NULL;
    for (size_t j = 0; j < pipe_facts()->judge_count; j++) {
        const Hearing *best = best_for(&heard, &pipe_facts()->judges[j]);
        judged.runs[j] = &best->run;
        if (!failed &&
            verdict_of(&best->run, submission->name, &pipe_facts()->judges[j]).kind == VERDICT_WRONG) {
            failed = best->harness.runners;
        }
    }
    const Hearing *last = &heard.hearings[heard.count - 1];
    if (!judged.refusal && last->refusal && last->refusal->code == ERROR_NO_TOOLCHAIN) {
        judged.untried = language_named(AT(Solution, last->run.solutions, 0).dialect);
    }
    judged.failing = failed ? board_of(&failed->counterexample.input) : NULL;
    print_result(judgements_add(all, &judged));
    return !folder->path || !failed ||
           counterexample_save(&failed->counterexample, heard.hearings->problem, submission->name, folder,
                               error);
}

static bool judge(const Arguments *arguments, GError **error) {
    const Language *chosen = NULL;
    g_autoptr(GArray) taken = ARRAY_OF(Text);
    if (!option_language(arguments, &chosen, error) || !option_lang(arguments, error)) {
        return false;
    }
    g_autoptr(GArray) submissions = submissions_in(arguments->operands, taken, error);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (!submissions || (out && !run_folder_create(out, &folder, error))) {
        return false;
    }
    signals_install();
    g_auto(Judgements) all = judgements_new();
    FOR_EACH (const Submission, submission, submissions) {
        /* Written each time, so that an interruption loses no verdict. */
        if (!judge_one(submission, chosen, &folder, &all, error) ||
            (out && !judgements_write(&all, &folder, error))) {
            return false;
        }
    }
    print_result(judgements_table(&all));
    return true;
}

const Command JUDGE_COMMAND = {
    .name = "judge",
    .operands = "FILE|FOLDER...",
    .min_operands = 1,
    .max_operands = INT32_MAX,
    .summary = "Give each submission its verdicts for 17070 and 17069, and its complexity class.",
    .options = OPTIONS,
    .examples = "pipebench judge mine.cpp\n"
                "pipebench judge class/ --out verdicts --lang ko",
    .run = judge};
