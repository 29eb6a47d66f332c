/* How a problem's defaults and a user's choices become the studies of a run. */
#include "bench/pipes/problem.h"
#include "bench/study/settings.h"
#include "tests/unit/support.h"

/* Each study as "name: solvers / boards / rounds", or else the message of the error. */
static Text studies_for(Choices choices, const char *command) {
    g_autoptr(Problem) problem = pipe_problem_new();
    g_autoptr(GArray) programs = ARRAY_OF(ProgramChoice);
    if (command) {
        PUSH(ProgramChoice, programs, {.value = command, .is_command = true});
    }
    choices.programs = programs;
    g_auto(Run) run = run_new(&problem->facts);
    g_autoptr(GError) error = NULL;
    if (!settle_run(problem, &choices, &run, &error)) {
        return text_of(error->message);
    }
    g_autoptr(GArray) studies = ARRAY_OF(Text);
    FOR_EACH (const Study, study, run.studies) {
        PUSH(Text, studies,
             text_format("%s: %s / %s / %d", study->name, text_join(study->solvers, ","),
                         text_join(study->boards, ","), study->rounds));
    }
    return text_join(studies, "; ");
}

TEST(a_side_study_keeps_the_chosen_solvers_or_is_left_out) {
    assert_string_equal(studies_for((Choices){.preset = "full", .solvers = "memo,dfs"}, NULL),
                        "main: memo,dfs / open,random:0.1 / 15; large: memo / open,random:0.1 / 8; "
                        "hardest: dfs / walled-goal,sealed-goal / 15");
}

TEST(named_boards_leave_one_study_of_each_sort) {
    assert_string_equal(
        studies_for((Choices){.preset = "full", .solvers = "dp", .boards = "random:.20"}, "go=true"),
        "main: dp / random:0.2 / 15; programs: go,reference / random:0.2 / 7");
}

TEST(programs_take_no_more_rounds_than_the_preset_unless_asked) {
    assert_string_equal(studies_for((Choices){.preset = "quick", .solvers = "none"}, "go=true"),
                        "programs: go / open,random:0.1 / 6; barrier: go / barrier / 6");
    assert_string_equal(studies_for((Choices){.preset = "quick", .solvers = "none", .rounds = 9}, "go=true"),
                        "programs: go / open,random:0.1 / 9; barrier: go / barrier / 9");
}

TEST(a_users_program_joins_a_study_of_only_some_examples) {
    assert_true(g_str_has_suffix(
        studies_for((Choices){.preset = "languages"}, "go=true"),
        "; barrier: dp-cpp,memo-cpp,dp-java,memo-java,dp-python,memo-python,dp-pypy,memo-pypy,go / barrier / "
        "6"));
}

TEST(an_error_names_its_option) {
    assert_string_equal(studies_for((Choices){.solvers = "none"}, "dfs=true"),
                        "--command: the name 'dfs' is taken");
    assert_true(
        g_str_has_prefix(studies_for((Choices){.solvers = "none", .sizes = "2"}, "go=true"), "--sizes: "));
    assert_true(g_str_has_prefix(studies_for((Choices){.baseline = "dfs"}, NULL), "--baseline: "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_side_study_keeps_the_chosen_solvers_or_is_left_out),
        cmocka_unit_test(named_boards_leave_one_study_of_each_sort),
        cmocka_unit_test(programs_take_no_more_rounds_than_the_preset_unless_asked),
        cmocka_unit_test(a_users_program_joins_a_study_of_only_some_examples),
        cmocka_unit_test(an_error_names_its_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
