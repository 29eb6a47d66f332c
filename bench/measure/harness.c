#include "bench/measure/harness.h"

#include "bench/base/files.h"
#include "bench/count/callgrind.h"
#include "bench/process/linux.h"

Lab lab_new(Run *run, RunFolder *folder, ProgressCallback progress) {
    return (Lab){.run = run,
                 .folder = folder,
                 .progress = progress,
                 .custom_boards = boards_new(),
                 .dismissals = ARRAY_OF(Text)};
}

void lab_clear(Lab *lab) {
    FOR_EACH_OF (Entrant, entrant, lab->entrants, MAX_CONTESTANTS) {
        program_clear(&entrant->program);
        board_list_clear(&entrant->failing);
    }
    g_array_unref(lab->custom_boards);
    g_array_unref(lab->dismissals);
    if (lab->workshop) {
        folder_remove(lab->workshop);
    }
}

static bool admit(Lab *lab, guint index, GError **error) {
    Contestant *contestant = &AT(Contestant, lab->run->contestants, index);
    Entrant *entrant = &lab->entrants[index];
    const Executor as_process = timed_as_process(&entrant->program);
    *entrant = (Entrant){contestant->name, known_work(contestant), is_process(contestant), as_process,
                         .cold = as_process};
    if (!entrant->is_process) {
        const Text words[] = {OWN_EXECUTABLE, JUDGED_COMMAND, contestant->name};
        entrant->program =
            (Program){g_array_append_vals(ARRAY_OF(Text), words, G_N_ELEMENTS(words)), .directory = "/"};
        entrant->timed = timed_in_process(solver_named(contestant->name));
        entrant->counted = counted_in_process(solver_named(contestant->name));
        return true;
    }
    lab->workshop = lab->workshop ? lab->workshop : folder_temporary(error);
    lab->progress(text_format("building %s", contestant->name), 0);
    if (!lab->workshop ||
        !program_prepare(contestant, text_format("%s/%02u", lab->workshop, index + lab->dismissals->len),
                         &entrant->program, error)) {
        return false;
    }
    entrant->language = language_named(contestant->dialect);
    entrant->counted = contestant->reference ? (Executor){0} : counted_as_process(&entrant->program);
    return true;
}

static void dismiss(Lab *lab, guint index, const char *why) {
    Run *run = lab->run;
    const Text name = AT(Contestant, run->contestants, index).name;
    PUSH(Text, lab->dismissals, text_format("left out %s", why));
    g_array_remove_index(run->contestants, index);
    FOR_EACH (Study, study, run->studies) {
        if (text_index(study->solvers, name) >= 0) {
            g_array_remove_index(study->solvers, (guint)text_index(study->solvers, name));
        }
    }
}

bool lab_admit(Lab *lab, GError **error) {
    for (guint i = 0; i < lab->run->contestants->len;) {
        const Contestant *contestant = &AT(Contestant, lab->run->contestants, i);
        g_autoptr(GError) refusal = NULL;
        if (admit(lab, i, &refusal)) {
            i++;
        } else if (contestant->dispensable && contestant->name != lab->run->settings.baseline &&
                   lab->run->contestants->len > 1 && refusal->domain == PIPEBENCH_ERROR &&
                   refusal->code >= ERROR_INPUT) {
            dismiss(lab, i, refusal->message);
        } else {
            g_propagate_error(error, g_steal_pointer(&refusal));
            return false;
        }
    }
    return true;
}

bool lab_settle_commands(Lab *lab, GError **error) {
    g_auto(Workload) smallest =
        lab_workload(lab, family_fixed(FAMILY_OPEN).name, BOARD_MIN_N, 1, FIRST_BOARD);
    const Job job = job_on_first(&smallest, lab_limits(lab, MAIN_JUDGE->time_limit_ns));
    FOR_EACH (Contestant, contestant, lab->run->contestants) {
        if (!contestant->hashed_files) {
            continue;
        }
        g_autoptr(GArray) stamps = ARRAY_OF(Text);
        for (guint i = 0; i < contestant->hashed_files->len; i++) {
            PUSH(Text, stamps, file_stamp(AT(Text, contestant->hashed_files, i)));
        }
        Outcome outcome;
        if (stamps->len > 0 && !execute(lab_entrant(lab, contestant->name)->cold, &job, &outcome, error)) {
            return false;
        }
        for (guint i = stamps->len; i > 0; i--) {
            if (file_stamp(AT(Text, contestant->hashed_files, i - 1)) != AT(Text, stamps, i - 1)) {
                g_array_remove_index(contestant->hashed_files, i - 1);
                contestant->sha256 = command_sha256(contestant);
            }
        }
    }
    return true;
}

const Entrant *lab_entrant(const Lab *lab, Text name) {
    return &lab->entrants[run_contestant(lab->run, name) - ITEMS(const Contestant, lab->run->contestants)];
}

Workload lab_workload(const Lab *lab, Text board, int32_t n, int32_t round, ListExtent extent) {
    const CustomBoard *custom = run_custom_board(lab->run, board);
    if (custom) {
        const ptrdiff_t index = custom - ITEMS(CustomBoard, lab->run->custom_boards);
        return workload_of(board_list_of(&AT(Board, lab->custom_boards, index)));
    }
    Family family = {0};
    family_parse(board, &family, NULL);
    return workload_of(board_list_generate(family, n, (uint64_t)lab->run->settings.seed, round, extent));
}

Limits lab_limits(const Lab *lab, double time_limit_ns) {
    return (Limits){time_limit_ns, lab->run->settings.memory_limit_bytes, lab->run->start.cpu};
}

bool lab_keep_failure(Lab *lab, const Entrant *entrant, const Board *board, Text failure, GError **error) {
    Entrant *own = &lab->entrants[entrant - lab->entrants];
    /* Of two as small, the checks go by the later and the samples, beyond the judges' sizes, by the earlier.
     */
    if (own->failure && AT(Board, own->failing.boards, 0).n < board->n + (board->n > PROJECTION_MAX_N)) {
        return true;
    }
    board_list_clear(&own->failing);
    own->failing = board_list_of(board);
    own->failure = failure;
    return !lab->folder || run_folder_save_failure(lab->folder, own->name, board, failure, error);
}

bool lab_save(const Lab *lab, RawTable table, GError **error) {
    return !lab->folder || run_folder_save_table(lab->folder, lab->run, table, error);
}
