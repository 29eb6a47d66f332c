#include "bench/pipes/problem.h"

#include "bench/pipes/answer.h"
#include "bench/pipes/check_boards.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/presets.h"
#include "bench/pipes/shrink.h"
#include "bench/pipes/solvers/built_in.h"
#include "bench/pipes/survey.h"

static bool add_families(const Problem *problem G_GNUC_UNUSED, const char *item, GArray *names,
                         GError **error) {
    Family family = {0};
    if (!family_parse(item, &family, error)) {
        return false;
    }
    text_add_once(names, family.name);
    return true;
}

/* Every board and its answer can be worked out at any time, so there is nothing to prepare. */

static bool prepare_study(Problem *problem G_GNUC_UNUSED, const Run *run G_GNUC_UNUSED,
                          GError **error G_GNUC_UNUSED) {
    return true;
}

static bool prepare_checks(Problem *problem G_GNUC_UNUSED, const GArray *peers G_GNUC_UNUSED,
                           ProgressCallback progress G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}

static bool make_inputs(const Problem *problem G_GNUC_UNUSED, const InputRequest *request, InputList *list,
                        GError **error) {
    Family family = {0};
    if (!family_parse(request->family, &family, error)) {
        return false;
    }
    g_auto(BoardList) drawn =
        board_list_generate(family, (int32_t)request->n, (uint64_t)request->seed, request->round,
                            request->whole_list ? WHOLE_LIST : FIRST_BOARD);
    FOR_EACH (const Board, board, drawn.boards) {
        PUSH(Input, list->inputs, input_of_board(request->family, board));
    }
    if (drawn.boards->len == 0) {
        list->why_empty = (Cause){.code = CAUSE_NO_INPUT, .count = drawn.rejected};
    }
    return true;
}

static GString *text_of_input(const Input *input) {
    return board_text(board_of(input));
}

static bool answer(const Problem *problem G_GNUC_UNUSED, const Input *input, Text *paths,
                   GError **error G_GNUC_UNUSED) {
    *paths = text_format("%" G_GUINT64_FORMAT, tree_of(input)->wrapped_paths);
    return true;
}

static bool check_output(const Problem *problem G_GNUC_UNUSED, const Input *input, const GString *output,
                         OutputCheck *check, GError **error G_GNUC_UNUSED) {
    *check = check_printed_paths(output->str, board_of(input), tree_of(input)->wrapped_paths);
    return true;
}

static bool designed_inputs(const Problem *problem G_GNUC_UNUSED, GArray *inputs,
                            GError **error G_GNUC_UNUSED) {
    g_autoptr(GArray) check_boards = check_boards_new();
    FOR_EACH (const CheckBoard, check_board, check_boards) {
        Input input = input_of_board(check_board->name, &check_board->board);
        input.adversarial = check_board->adversarial;
        PUSH(Input, inputs, input);
    }
    return true;
}

/* The designed boards leave nothing to chance. */
static bool trial_input(const Problem *problem G_GNUC_UNUSED, size_t index G_GNUC_UNUSED, const Input **input,
                        GError **error G_GNUC_UNUSED) {
    *input = NULL;
    return true;
}

static bool is_legal(const Judge *judge, const Input *input) {
    return judge_allows(judge, board_of(input)->n, tree_of(input)->paths);
}

/* The caller's question, which is about an Input. */
typedef struct {
    InputStillFails fails;
    void *context;
} FailureTest;

static bool board_still_fails(const Board *board, void *context) {
    const FailureTest *test = context;
    g_auto(Input) input = input_of_board(text_of("shrunk"), board);
    return test->fails(&input, test->context);
}

static void shrink(const Problem *problem G_GNUC_UNUSED, const Input *failing, InputStillFails fails,
                   void *context) {
    FailureTest test = {.fails = fails, .context = context};
    BoardList smallest = board_shrink(board_of(failing), board_still_fails, &test);
    board_list_clear(&smallest);
}

static GString *expected_output(const Problem *problem G_GNUC_UNUSED, const Input *input) {
    return g_string_new(text_format("%" G_GUINT64_FORMAT "\n", tree_of(input)->wrapped_paths));
}

static uint64_t widest_level(const Input *input) {
    return search_tree_widest_level(board_of(input), input->nodes);
}

static bool confirm(const Problem *problem G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
    return true;
}

static const ProblemOperations OPERATIONS = {.add_families = add_families,
                                             .prepare_study = prepare_study,
                                             .prepare_checks = prepare_checks,
                                             .make_inputs = make_inputs,
                                             .input_text = text_of_input,
                                             .answer = answer,
                                             .check_output = check_output,
                                             .designed_inputs = designed_inputs,
                                             .trial_input = trial_input,
                                             .is_legal = is_legal,
                                             .shrink = shrink,
                                             .expected_output = expected_output,
                                             .widest_level = widest_level,
                                             .survey = survey_boards,
                                             .confirm = confirm,
                                             .free_state = g_free};

/* The open board has the most paths. The others have many dead ends: for a search from the start, for one
 * from the goal, and for either even if it tests for those two walls. */
static const FamilyKind WORST_CASES[] = {FAMILY_OPEN, FAMILY_WALLED_GOAL, FAMILY_WALLED_START,
                                         FAMILY_BARRIER};

/* Most programs have arrays that end at a judge's largest N, 16 or 32. */
static const int64_t COUNTED_SIZES[] = {4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64};

static void plan_counting(CountingPlan *counting) {
    FOR_EACH_OF (const FamilyKind, kind, WORST_CASES, G_N_ELEMENTS(WORST_CASES)) {
        PUSH(Text, counting->families, family_fixed(*kind).name);
    }
    /* A barrier's answers are small but need all of the board, so a right one shows that a size is handled.
     */
    counting->probe = (guint)text_index(counting->families, family_fixed(FAMILY_BARRIER).name);
    g_array_append_vals(counting->sizes, COUNTED_SIZES, G_N_ELEMENTS(COUNTED_SIZES));
    /* The sizes are small, and there are four families to pay for. */
    counting->budget = 20e6;
    counting->fewest_sizes = 7;
    counting->most_sizes = PROFILE_MAX_SIZES;
}

Problem *pipe_problem_new(void) {
    Problem *problem = problem_new(pipe_facts(), &OPERATIONS, NULL);
    add_built_in_solvers(problem);
    problem->presets = PIPE_PRESETS;
    problem->usual_preset = &PIPE_PRESETS[PRESET_STANDARD];
    problem->classing_preset = &PIPE_CLASSING_PRESET;
    plan_counting(&problem->counting);
    return problem;
}
