#include "bench/study/resume.h"

#include "bench/base/console.h"
#include "bench/base/template.h"
#include "bench/measure/machine.h"
#include "bench/process/signals.h"
#include "bench/store/run_json.h"
#include "bench/store/typed_paths.h"
#include "bench/study/stored_run.h"
#include "bench/study/study.h"

/* run.json keeps 15 digits of a number, so values are compared as it would hold them. */
static Text as_stored(const Field *field, const void *record) {
    g_autoptr(json_t) object = record_to_json(&(Schema){.fields = field, .field_count = 1}, record);
    g_autoptr(GString) json = json_append(g_string_new(""), object, 0);
    return text_of(json->str);
}

static bool check_same(const char *what, const Schema *schema, const void *stored, const void *present,
                       GError **error) {
    FOR_EACH_OF (const Field, field, schema->fields, schema->field_count) {
        const Text before = field_text(field, stored);
        const Text now = field_text(field, present);
        if (!text_equal(as_stored(field, stored), as_stored(field, present))) {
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

static bool has_same_solver(const Problem *problem, const Solution *stored) {
    FOR_EACH (const Solution, present, problem->solutions) {
        if (text_equal(present->name, stored->name)) {
            return present->kind == stored->kind && text_equal(present->variant, stored->variant);
        }
    }
    return false;
}

static bool check_solvers(const Run *run, const Problem *problem, GError **error) {
    FOR_EACH (const Solution, solution, run->solutions) {
        if (!is_process(solution) && !has_same_solver(problem, solution)) {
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

bool resume_study(const char *path, GError **error) {
    g_auto(Run) run = {0};
    g_auto(RunFolder) folder = RUN_FOLDER_CLOSED;
    signals_install();
    if (!run_folder_open(path, &folder, error) || !open_stored_run(path, &run, error)) {
        return false;
    }
    /* Rows that were added while timing, such as a late wrong answer, would not come back. */
    if (run.cut_files->len > 0) {
        return FAIL_INPUT(error, "cannot resume: %s lost rows of %s; restore them, or start a new run", path,
                          text_list(run.cut_files));
    }
    if (!run_is_partial(&run)) {
        print_notice("no sample is missing");
        return report_measured_run(&folder, error);
    }
    /* Measuring words the note beside a failing input. */
    if (!template_language(run.start.lang ? run.start.lang : "en", error) ||
        !check_surroundings(&run, error)) {
        return false;
    }
    typed_paths_restore(&run);
    g_autoptr(Problem) problem = kind_of(&run.problem)->reopen(&run, path, error);
    if (!problem || !check_solvers(&run, problem, error) ||
        !check_same_problem(&run.problem, &problem->facts, error)) {
        return false;
    }
    g_auto(Harness) harness = harness_new(problem, &run, folder_recorder(&folder), show_progress);
    return rebuild_programs(&harness, error) && problem->operations->prepare_study(problem, &run, error) &&
           problem->operations->prepare_checks(problem, run.solutions, show_progress, error) &&
           measure_and_report(&harness, &folder, error);
}
