#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/study.h"
#include "bench/measure/in_process.h"
#include "bench/measure/machine.h"
#include "bench/pipes/facts.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/read.h"
#include "bench/problem/folder.h"
#include "bench/problem/kept_files.h"
#include "bench/process/signals.h"

static bool check_same(const char *what, const Schema *schema, const void *stored, const void *present,
                       GError **error) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text before = field_text(field, stored);
        const Text now = field_text(field, present);
        if (before != now) {
            return FAIL_INPUT(error, "cannot resume with %s: its %s was %s and is now %s; start a new run",
                              what, field->name, text_quoted(before), text_quoted(now));
        }
    }
    return true;
}

static bool check_surroundings(const Run *run, GError **error) {
    Machine machine = this_machine();
    machine.memory_bytes = run->machine.memory_bytes; /* It varies a little from boot to boot. */
    const Build build = this_build();
    return check_same("another machine", &MACHINE_SCHEMA, &run->machine, &machine, error) &&
           check_same("another build", &BUILD_SCHEMA, &run->build, &build, error);
}

static bool is_same_solver(const Solution *stored) {
    const Solver *solver = solver_named(stored->name);
    if (!solver || kind_of_solver(solver) != stored->kind) {
        return false;
    }
    return stored->variant == text_of(solver->variant ? solver->variant() : NULL);
}

static bool check_solvers(const Run *run, GError **error) {
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!is_process(solution) && !is_same_solver(solution)) {
            return FAIL_INPUT(error,
                              "cannot resume with another build: %s is missing, or takes another code path",
                              solution->name);
        }
    }
    return true;
}

static bool rebuild_programs(Harness *harness, GError **error) {
    const GArray *solutions = harness->run->solutions;
    g_autoptr(GArray) stored = g_array_copy(harness->run->solutions);
    if (!harness_prepare(harness, error)) {
        return FAIL_AT(error, "cannot resume (paths count from the directory where the run began): ");
    }
    for (guint i = 0; i < solutions->len; i++) {
        const Solution *present = &AT(Solution, solutions, i);
        if (!check_same(text_format("the changed program %s", present->name), &SOLUTION_SCHEMA,
                        &AT(Solution, stored, i), present, error)) {
            return false;
        }
    }
    return true;
}

static bool load_custom_boards(const Run *run, const char *run_folder, Problem *problem, GError **error) {
    FOR_EACH (const CustomBoard, custom, run->custom_boards) {
        const Text path = path_join(run_folder, custom_board_file(custom->name));
        g_auto(BoardFile) file = {0};
        if (!board_file_read(path, &file, error)) {
            return false;
        }
        const Board *board = ITEMS(const Board, file.boards);
        if (board_sha256(board) != custom->sha256) {
            return FAIL_INPUT(error, "cannot resume: %s is not the board that the run began with", path);
        }
        PUSH(Input, problem->own_inputs, input_of_board(custom->name, board));
    }
    return true;
}

static bool check_same_problem(const ProblemFacts *stored, const ProblemFacts *present, GError **error) {
    if (!check_same("a changed problem", &PROBLEM_SCHEMA, stored, present, error) ||
        !check_same("a changed problem", &JUDGE_SCHEMA, main_judge(stored), main_judge(present), error)) {
        return false;
    }
    for (size_t i = 0; i < stored->family_count; i++) {
        if (!check_same("a changed input family", &INPUT_FAMILY_SCHEMA, &stored->families[i],
                        &present->families[i], error)) {
            return false;
        }
    }
    return true;
}

/* Everything comes from the run's own folder. Returns null on an error. */
static Problem *reopen_problem(const Run *run, const char *run_folder, GError **error) {
    g_autoptr(Problem) problem = NULL;
    bool unchanged = false;
    if (run->problem.is_users_own) {
        problem = problem_from_folder(kept_problem_folder(run_folder, run->problem.name), error);
        unchanged = problem && check_same_problem(&run->problem, &problem->facts, error);
    } else {
        problem = pipe_problem_new();
        unchanged = load_custom_boards(run, run_folder, problem, error);
    }
    return unchanged ? g_steal_pointer(&problem) : NULL;
}

static bool resume_study(const Arguments *arguments, GError **error) {
    const Text path = AT(Text, arguments->operands, 0);
    g_auto(Run) run = run_new(pipe_facts());
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    signals_install();
    if (!run_folder_open(path, &folder, error) || !load_run_with_notices(path, &run, error)) {
        return false;
    }
    if (!run_is_partial(&run)) {
        print_notice("no sample is missing");
        return run_folder_begin_samples(&folder, &run, error) && report_measured_run(&folder, error);
    }
    if (!check_surroundings(&run, error) || !check_solvers(&run, error)) {
        return false;
    }
    g_autoptr(Problem) problem = reopen_problem(&run, path, error);
    if (!problem) {
        return false;
    }
    g_auto(Harness) harness = harness_new(problem, &run, folder_recorder(&folder), show_progress);
    return rebuild_programs(&harness, error) && prepare_problem_for(&run, problem, error) &&
           measure_and_report(&harness, &folder, error);
}

const Command RESUME_COMMAND = {.name = "resume",
                                .operands = "DIR",
                                .min_operands = 1,
                                .max_operands = 1,
                                .summary =
                                    "Finish an interrupted run, on the same machine and with the same build.",
                                .examples = "pipebench resume results/latest",
                                .run = resume_study};
