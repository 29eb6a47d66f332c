#include "bench/measure/harness.h"

#include "bench/base/files.h"
#include "bench/measure/as_process.h"
#include "bench/problem/answers/reference.h"
#include "bench/process/linux.h"

Harness harness_new(const Problem *problem, Run *run, Recorder recorder, ProgressCallback progress) {
    return (Harness){.problem = problem,
                     .run = run,
                     .recorder = recorder,
                     .progress = progress,
                     .left_out = ARRAY_OF(Text)};
}

void harness_clear(Harness *harness) {
    FOR_EACH_OF (Runner, runner, harness->runners, MAX_SOLUTIONS) {
        program_clear(&runner->program);
        program_clear(&runner->probed);
        input_clear(&runner->counterexample.input);
    }
    g_array_unref(harness->left_out);
    if (harness->build_folder) {
        folder_remove(harness->build_folder);
    }
}

static bool prepare_built_in_solver(const Problem *problem, Runner *runner, GError **error) {
    for (guint i = 0; i < problem->built_in_solvers->len; i++) {
        const BuiltInSolver *solver = problem->built_in_solvers->pdata[i];
        if (text_equal(solver->name, runner->name)) {
            runner->built_in = solver;
        }
    }
    if (!runner->built_in) {
        return FAIL_INPUT(error, "this build has no solver %s", text_quoted(runner->name));
    }
    const Text words[] = {OWN_EXECUTABLE, runner->built_in->judged_command, runner->name};
    runner->program = (Program){.words = g_array_append_vals(ARRAY_OF(Text), words, G_N_ELEMENTS(words)),
                                .working_directory = "/"};
    runner->timed = runner->built_in->timed;
    return true;
}

static bool prepare_program(Harness *harness, Solution *solution, Runner *runner, GError **error) {
    if (!harness->build_folder) {
        harness->build_folder = folder_temporary(error);
        if (!harness->build_folder) {
            return false;
        }
    }
    harness->progress(text_format("building %s", solution->name), 0);
    const guint earlier_builds = (guint)(runner - harness->runners) + harness->left_out->len;
    const Text folder = text_format("%s/%02u", harness->build_folder, earlier_builds);
    /* The run stores the file's name as the user or the problem gave it, but building needs its path. */
    const Text stored_file = solution->file;
    solution->file = problem_path_of(harness->problem, solution);
    const bool counts_steps =
        harness->run->settings.counts && harness->step_sizes != STEPS_NOWHERE && !solution->reference;
    const bool built =
        counts_steps ? program_prepare_with_probes(solution, folder, &runner->program, &runner->probed, error)
                     : program_prepare(solution, folder, &runner->program, error);
    solution->file = stored_file;
    if (!built) {
        program_clear(&runner->probed);
        return false;
    }
    if (stored_file) {
        /* run.json and the reports hold only UTF-8. */
        solution->file = path_as_text(stored_file);
    }
    runner->language = language_named(solution->dialect);
    runner->timed = runner->cold;
    return true;
}

static bool prepare_runner(Harness *harness, guint index, GError **error) {
    Solution *solution = &AT(Solution, harness->run->solutions, index);
    Runner *runner = &harness->runners[index];
    *runner = (Runner){.name = solution->name,
                       .work = known_work(solution),
                       .is_process = is_process(solution),
                       .cold = timed_as_process(&runner->program)};
    if (runner->is_process) {
        return prepare_program(harness, solution, runner, error);
    }
    return prepare_built_in_solver(harness->problem, runner, error);
}

static bool may_leave_out(const Run *run, const Solution *solution, const GError *failure) {
    const bool is_programs_fault = failure->domain == PIPEBENCH_ERROR && failure->code >= ERROR_INPUT;
    const bool is_needed = text_equal(solution->name, run->settings.baseline) || run->solutions->len == 1;
    return solution->dispensable && is_programs_fault && !is_needed;
}

static void leave_out(Harness *harness, guint index, const GError *failure) {
    Run *run = harness->run;
    const Text name = AT(Solution, run->solutions, index).name;
    PUSH(Text, harness->left_out, text_format("left out %s", failure->message));
    run_leave_out(run, name);
    g_array_remove_index(run->solutions, index);
    FOR_EACH (Study, study, run->studies) {
        const int32_t place = text_index(study->solvers, name);
        if (place >= 0) {
            g_array_remove_index(study->solvers, (guint)place);
        }
    }
}

bool harness_prepare(Harness *harness, GError **error) {
    const Run *run = harness->run;
    guint index = 0;
    while (index < run->solutions->len) {
        g_autoptr(GError) failure = NULL;
        if (prepare_runner(harness, index, &failure)) {
            index++;
        } else if (may_leave_out(run, &AT(Solution, run->solutions, index), failure)) {
            leave_out(harness, index, failure);
        } else {
            g_propagate_error(error, g_steal_pointer(&failure));
            return false;
        }
    }
    return true;
}

static bool run_on_smallest_input(const Harness *harness, const Runner *runner, GError **error) {
    const ProblemFacts *facts = &harness->problem->facts;
    g_auto(InputList) list = {0};
    if (!harness_inputs(harness, facts->families[0].name, facts->min_n, 1, false, &list, error)) {
        return false;
    }
    const Limits limits = harness_limits(harness, main_judge(facts)->time_limit_ns);
    const Job job = job_on(harness->problem, ITEMS(const Input, list.inputs), limits);
    Outcome ignored;
    return execute(runner->cold, &job, &ignored, error);
}

static bool unhash_files_written_by(const Harness *harness, Solution *command, GError **error) {
    GArray *files = command->hashed_files;
    g_autoptr(GArray) stamps_before = ARRAY_OF(Text);
    FOR_EACH (const Text, file, files) {
        PUSH(Text, stamps_before, file_stamp(*file));
    }
    if (!run_on_smallest_input(harness, harness_runner(harness, command->name), error)) {
        return false;
    }
    for (int32_t i = (int32_t)files->len - 1; i >= 0; i--) {
        if (!text_equal(file_stamp(AT(Text, files, i)), AT(Text, stamps_before, i))) {
            g_array_remove_index(files, (guint)i);
            command->sha256 = command_sha256(command);
        }
    }
    return true;
}

bool harness_unhash_written_files(Harness *harness, GError **error) {
    FOR_EACH (Solution, solution, harness->run->solutions) {
        const bool names_files = solution->hashed_files && solution->hashed_files->len > 0;
        if (names_files && !unhash_files_written_by(harness, solution, error)) {
            return false;
        }
    }
    return true;
}

const Runner *harness_runner(const Harness *harness, Text name) {
    const ptrdiff_t index = run_solution(harness->run, name) - ITEMS(const Solution, harness->run->solutions);
    return &harness->runners[index];
}

bool harness_inputs(const Harness *harness, Text family, int64_t n, int32_t round, bool whole_list,
                    InputList *list, GError **error) {
    const InputRequest request = {.family = family,
                                  .n = n,
                                  .seed = harness->run->settings.seed,
                                  .round = round,
                                  .whole_list = whole_list};
    return problem_make_inputs(harness->problem, &request, list, error);
}

Limits harness_limits(const Harness *harness, double time_limit_ns) {
    return (Limits){.time_ns = time_limit_ns,
                    .memory_bytes = harness->run->settings.memory_limit_bytes,
                    .cpu = harness->run->start.cpu};
}

/* After `resume`, only the stored rows tell of the counterexample that an earlier process saved. */
static bool has_stored_fault_below(const Run *run, Text solver, int64_t n) {
    FOR_EACH (const Check, check, run->checks) {
        if (text_equal(check->solver, solver) && status_is_fault(check->status) && check->n < n) {
            return true;
        }
    }
    FOR_EACH (const Sample, sample, run->samples) {
        if (text_equal(sample->solver, solver) && status_is_fault(sample->status) && sample->n < n) {
            return true;
        }
    }
    return false;
}

static bool is_better_counterexample(const Run *run, const Runner *runner, const Input *input) {
    const Input *kept = &runner->counterexample.input;
    if (!kept->contents) {
        return !has_stored_fault_below(run, runner->name, input->n);
    }
    if (input->n != kept->n) {
        return input->n < kept->n;
    }
    /* The saved input must be the one that the report names. Of two failures at one size, that is the last
     * in checks.csv, or else the first in samples.csv, which alone has the sizes beyond the judges'. */
    return !is_beyond_judges(&run->problem, (int32_t)input->n);
}

bool harness_keep_counterexample(Harness *harness, const Runner *runner, const Input *input,
                                 const Outcome *outcome, GError **error) {
    if (!is_better_counterexample(harness->run, runner, input)) {
        return true;
    }
    Counterexample *kept = &harness->runners[runner - harness->runners].counterexample;
    input_clear(&kept->input);
    *kept = (Counterexample){.input = input_copy(input),
                             .cause = outcome->cause,
                             .output = outcome->output,
                             .errors = outcome->errors};
    return harness->recorder.save_counterexample(harness->recorder.place, kept, harness->problem,
                                                 runner->name, error);
}

bool harness_save(const Harness *harness, RawTable table, GError **error) {
    return harness->recorder.save_table(harness->recorder.place, harness->run, table, error);
}
