#include "bench/base/console.h"
#include "bench/cli/commands.h"
#include "bench/compare/bytecodes.h"
#include "bench/compare/combine/combination_report.h"
#include "bench/compare/identity.h"
#include "bench/problems.h"
#include "bench/study/stored_run.h"

/* Each part points into the one before it, so a Loaded must not move. */
typedef struct {
    Run run;
    Analysis analysis;
    Findings findings;
} Loaded;

static void loaded_free(void *untyped) {
    Loaded *loaded = untyped;
    if (loaded->findings.analysis) {
        findings_clear(&loaded->findings);
        analysis_clear(&loaded->analysis);
    }
    run_clear(&loaded->run);
    g_free(loaded);
}

static bool load_members(const GArray *folders, GPtrArray *owner, GArray *members, GError **error) {
    FOR_EACH (const Text, folder, folders) {
        Loaded *loaded = g_new0(Loaded, 1);
        g_ptr_array_add(owner, loaded);
        if (!open_stored_run(*folder, &loaded->run, error)) {
            return false;
        }
        const Loaded *first = owner->pdata[0];
        if (!check_same_problem(&first->run, AT(Text, folders, 0), &loaded->run, *folder, error)) {
            return false;
        }
        use_vocabulary_of(subject_of(&loaded->run.problem));
        add_bytecode_counts(&loaded->run);
        loaded->analysis = analyze(&loaded->run);
        loaded->findings = findings_of(&loaded->analysis, subject_of(&loaded->analysis.run->problem));
        PUSH(Member, members, {.folder = *folder, .findings = &loaded->findings});
    }
    return true;
}

static bool combine(const Arguments *arguments, GError **error) {
    const char *out = option_value(arguments, OPTION_OUT, NULL);
    if (!out) {
        return FAIL_INPUT(error, "combine needs --out DIR, a new or empty folder for its report");
    }
    if (!option_lang(arguments, error)) {
        return false;
    }
    g_autoptr(GPtrArray) loaded = g_ptr_array_new_with_free_func(loaded_free);
    g_autoptr(GArray) members = ARRAY_OF(Member);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (!load_members(arguments->operands, loaded, members, error) ||
        !run_folder_create(out, &folder, error)) {
        return false;
    }
    g_auto(Combination) combination = combine_runs(members);
    Text notice = NULL;
    const bool written = combination_write(&folder, &combination, &notice, error);
    print_result(combination_summary(&combination, folder.path));
    if (notice) {
        print_notice(notice);
    }
    return written;
}

static const Option OPTIONS[] = {
    {OPTION_OUT, "out", "DIR", "a new or empty folder for the report; required"},
    {OPTION_LANG, "lang", "en|ko", "the language of the report and its figures (en)"},
    {0},
};

const Command COMBINE_COMMAND = {
    .name = "combine",
    .operands = "DIR DIR...",
    .min_operands = 2,
    .max_operands = INT32_MAX,
    .summary = "Check whether several runs agree, and write one report on them all.",
    .options = OPTIONS,
    .examples = "pipebench combine results/reference results/latest --out results/both",
    .run = combine};
