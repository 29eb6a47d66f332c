#include "bench/base/files.h"
#include "bench/cli/commands.h"
#include "bench/cli/console.h"
#include "bench/cli/study.h"
#include "bench/measure/in_process.h"
#include "bench/measure/machine.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/read.h"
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
    machine.memory_bytes = run->machine.memory_bytes; /* it varies a little from boot to boot */
    const Build build = this_build();
    return check_same("another machine", &MACHINE_SCHEMA, &run->machine, &machine, error) &&
           check_same("another build", &BUILD_SCHEMA, &run->build, &build, error);
}

static bool check_solvers(const Run *run, GError **error) {
    FOR_EACH (const Solution, solution, run->solutions) {
        const Solver *solver = solver_named(solution->name);
        if (!is_process(solution) &&
            (!solver || kind_of_solver(solver) != solution->kind ||
             solution->variant != text_of(solver->variant ? solver->variant() : NULL))) {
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

static bool load_custom_boards(const Harness *harness, Problem *problem, GError **error) {
    FOR_EACH (const CustomBoard, custom, harness->run->custom_boards) {
        const Text path = path_join(harness->folder->path, custom_board_file(custom->name));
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

static bool resume_study(const Arguments *arguments, GError **error) {
    const Text path = AT(Text, arguments->operands, 0);
    g_autoptr(Problem) problem = pipe_problem_new();
    g_auto(Run) run = run_new(&problem->facts);
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    g_auto(Harness) harness = harness_new(problem, &run, &folder, show_progress);
    signals_install();
    if (!run_folder_open(path, &folder, error) || !load_run_with_notices(path, &run, error)) {
        return false;
    }
    if (!run_is_partial(&run)) {
        print_notice("no sample is missing");
    } else if (!check_surroundings(&run, error) || !check_solvers(&run, error) ||
               !rebuild_programs(&harness, error) || !load_custom_boards(&harness, problem, error)) {
        return false;
    }
    return measure_and_report(&harness, error);
}

const Command RESUME_COMMAND = {.name = "resume",
                                .operands = "DIR",
                                .min_operands = 1,
                                .max_operands = 1,
                                .summary =
                                    "Finish an interrupted run, on the same machine and with the same build.",
                                .examples = "pipebench resume results/latest",
                                .run = resume_study};
