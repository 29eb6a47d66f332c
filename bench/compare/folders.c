#include "bench/compare/folders.h"

#include "bench/base/console.h"
#include "bench/compare/changes/comparison_report.h"
#include "bench/compare/combine/combination_report.h"
#include "bench/compare/same_problem.h"
#include "bench/study/stored_run.h"

#include <unistd.h>

static void member_clear(void *untyped) {
    Member *member = untyped;
    member_forget(member);
    run_clear(&member->run);
}

/* Returns null on an error. */
static GArray *open_members(const GArray *folders, GError **error) {
    g_autoptr(GArray) members = ARRAY_OF(Member);
    g_array_set_clear_func(members, member_clear);
    FOR_EACH (const Text, folder, folders) {
        PUSH(Member, members, {.folder = *folder});
        if (!open_stored_run(*folder, &LAST(Member, members).run, error)) {
            return NULL;
        }
    }
    if (!check_same_problem(members, error)) {
        return NULL;
    }
    members_analyze(members);
    return g_steal_pointer(&members);
}

static void print_summary(GString *summary, Text notice) {
    print_result(summary);
    if (notice) {
        print_notice(notice);
    }
}

static bool check_not_worse(const Comparison *comparison, GError **error) {
    if (conclusion_of(comparison) == CONCLUSION_NOTHING_COMPARED) {
        return FAIL_INPUT(error, "--fail-if-worse: the runs have nothing in common to compare");
    }
    return !is_worse(comparison) || FAIL(error, "the second run is worse");
}

bool compare_folders(const GArray *folders, CompareChoices choices, GError **error) {
    g_autoptr(GArray) members = open_members(folders, error);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (!members || (choices.out && !run_folder_create(choices.out, &folder, error))) {
        return false;
    }
    g_auto(Comparison) comparison =
        compare_runs(&AT(Member, members, 0).analysis, &AT(Member, members, 1).analysis, choices.threshold);
    Text notice = NULL;
    const bool written = !choices.out || comparison_write(&folder, &comparison, members, &notice, error);
    /* A script may want every point, but they would bury the conclusion on a terminal. */
    print_summary(comparison_summary(&comparison, members, !isatty(STDOUT_FILENO), folder.path), notice);
    return written && (!choices.fail_if_worse || check_not_worse(&comparison, error));
}

bool combine_folders(const GArray *folders, const char *out, GError **error) {
    g_autoptr(GArray) members = open_members(folders, error);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    if (!members || !run_folder_create(out, &folder, error)) {
        return false;
    }
    g_auto(Combination) combination = combine_runs(members);
    Text notice = NULL;
    const bool written = combination_write(&folder, &combination, &notice, error);
    print_summary(combination_summary(&combination, folder.path), notice);
    return written;
}
