#include "bench/measure/lab.h"

#include "bench/base/files.h"
#include "bench/measure/callgrind.h"
#include "bench/measure/linux.h"

Lab lab_new(Run *run, RunFolder *folder, ProgressCallback progress) {
    return (Lab){.run = run, .folder = folder, .progress = progress, .custom_boards = boards_new()};
}

void lab_clear(Lab *lab) {
    FOR_EACH_OF (Entrant, entrant, lab->entrants, MAX_CONTESTANTS) {
        program_clear(&entrant->program);
    }
    g_array_unref(lab->custom_boards);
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
    if (!lab->workshop || !program_prepare(contestant, text_format("%s/%02u", lab->workshop, index),
                                           &entrant->program, error)) {
        return false;
    }
    entrant->language = language_named(contestant->dialect);
    entrant->counted = counted_as_process(&entrant->program);
    return true;
}

bool lab_admit(Lab *lab, GError **error) {
    bool admitted = true;
    for (guint i = 0; admitted && i < lab->run->contestants->len; i++) {
        admitted = admit(lab, i, error);
    }
    return admitted;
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

bool lab_save(const Lab *lab, RawTable table, GError **error) {
    return !lab->folder || run_folder_save_table(lab->folder, lab->run, table, error);
}
