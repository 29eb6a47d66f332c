#include "bench/measure/harness.h"

#include "bench/base/files.h"
#include "bench/count/callgrind.h"
#include "bench/process/linux.h"

Harness harness_new(Run *run, RunFolder *folder, ProgressCallback progress) {
    return (Harness){.run = run,
                     .folder = folder,
                     .progress = progress,
                     .custom_boards = boards_new(),
                     .dismissals = ARRAY_OF(Text)};
}

void harness_clear(Harness *harness) {
    FOR_EACH_OF (Runner, runner, harness->runners, MAX_SOLUTIONS) {
        program_clear(&runner->program);
        board_list_clear(&runner->failing);
    }
    g_array_unref(harness->custom_boards);
    g_array_unref(harness->dismissals);
    if (harness->build_folder) {
        folder_remove(harness->build_folder);
    }
}

static bool admit(Harness *harness, guint index, GError **error) {
    Solution *solution = &AT(Solution, harness->run->solutions, index);
    Runner *runner = &harness->runners[index];
    const Executor as_process = timed_as_process(&runner->program);
    *runner =
        (Runner){solution->name, known_work(solution), is_process(solution), as_process, .cold = as_process};
    if (!runner->is_process) {
        const Text words[] = {OWN_EXECUTABLE, JUDGED_COMMAND, solution->name};
        runner->program =
            (Program){g_array_append_vals(ARRAY_OF(Text), words, G_N_ELEMENTS(words)), .directory = "/"};
        runner->timed = timed_in_process(solver_named(solution->name));
        runner->counted = counted_in_process(solver_named(solution->name));
        return true;
    }
    harness->build_folder = harness->build_folder ? harness->build_folder : folder_temporary(error);
    harness->progress(text_format("building %s", solution->name), 0);
    if (!harness->build_folder ||
        !program_prepare(solution,
                         text_format("%s/%02u", harness->build_folder, index + harness->dismissals->len),
                         &runner->program, error)) {
        return false;
    }
    runner->language = language_named(solution->dialect);
    runner->counted = solution->reference ? (Executor){0} : counted_as_process(&runner->program);
    return true;
}

static void dismiss(Harness *harness, guint index, const char *why) {
    Run *run = harness->run;
    const Text name = AT(Solution, run->solutions, index).name;
    PUSH(Text, harness->dismissals, text_format("left out %s", why));
    g_array_remove_index(run->solutions, index);
    FOR_EACH (Study, study, run->studies) {
        if (text_index(study->solvers, name) >= 0) {
            g_array_remove_index(study->solvers, (guint)text_index(study->solvers, name));
        }
    }
}

bool harness_prepare(Harness *harness, GError **error) {
    for (guint i = 0; i < harness->run->solutions->len;) {
        const Solution *solution = &AT(Solution, harness->run->solutions, i);
        g_autoptr(GError) refusal = NULL;
        if (admit(harness, i, &refusal)) {
            i++;
        } else if (solution->dispensable && solution->name != harness->run->settings.baseline &&
                   harness->run->solutions->len > 1 && refusal->domain == PIPEBENCH_ERROR &&
                   refusal->code >= ERROR_INPUT) {
            dismiss(harness, i, refusal->message);
        } else {
            g_propagate_error(error, g_steal_pointer(&refusal));
            return false;
        }
    }
    return true;
}

bool harness_settle_commands(Harness *harness, GError **error) {
    g_auto(Workload) smallest =
        harness_workload(harness, family_fixed(FAMILY_OPEN).name, BOARD_MIN_N, 1, FIRST_BOARD);
    const Job job =
        job_on_first(&smallest, harness_limits(harness, main_judge(&harness->run->problem)->time_limit_ns));
    FOR_EACH (Solution, solution, harness->run->solutions) {
        if (!solution->hashed_files) {
            continue;
        }
        g_autoptr(GArray) stamps = ARRAY_OF(Text);
        for (guint i = 0; i < solution->hashed_files->len; i++) {
            PUSH(Text, stamps, file_stamp(AT(Text, solution->hashed_files, i)));
        }
        Outcome outcome;
        if (stamps->len > 0 &&
            !execute(harness_runner(harness, solution->name)->cold, &job, &outcome, error)) {
            return false;
        }
        for (guint i = stamps->len; i > 0; i--) {
            if (file_stamp(AT(Text, solution->hashed_files, i - 1)) != AT(Text, stamps, i - 1)) {
                g_array_remove_index(solution->hashed_files, i - 1);
                solution->sha256 = command_sha256(solution);
            }
        }
    }
    return true;
}

const Runner *harness_runner(const Harness *harness, Text name) {
    return &harness
                ->runners[run_solution(harness->run, name) - ITEMS(const Solution, harness->run->solutions)];
}

Workload harness_workload(const Harness *harness, Text board, int32_t n, int32_t round, ListExtent extent) {
    const CustomBoard *custom = run_custom_board(harness->run, board);
    if (custom) {
        const ptrdiff_t index = custom - ITEMS(CustomBoard, harness->run->custom_boards);
        return workload_of(board_list_of(&AT(Board, harness->custom_boards, index)));
    }
    Family family = {0};
    family_parse(board, &family, NULL);
    return workload_of(board_list_generate(family, n, (uint64_t)harness->run->settings.seed, round, extent));
}

Limits harness_limits(const Harness *harness, double time_limit_ns) {
    return (Limits){time_limit_ns, harness->run->settings.memory_limit_bytes, harness->run->start.cpu};
}

bool harness_keep_failure(Harness *harness, const Runner *runner, const Board *board, Text failure,
                          GError **error) {
    Runner *own = &harness->runners[runner - harness->runners];
    /* Of two as small, the checks go by the later and the samples, beyond the judges' sizes, by the earlier.
     */
    if (own->failure && AT(Board, own->failing.boards, 0).n <
                            board->n + (is_beyond_judges(&harness->run->problem, board->n))) {
        return true;
    }
    board_list_clear(&own->failing);
    own->failing = board_list_of(board);
    own->failure = failure;
    return !harness->folder || run_folder_save_failure(harness->folder, own->name, board, failure, error);
}

bool harness_save(const Harness *harness, RawTable table, GError **error) {
    return !harness->folder || run_folder_save_table(harness->folder, harness->run, table, error);
}
