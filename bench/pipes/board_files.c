#include "bench/pipes/board_files.h"

#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/problem.h"
#include "bench/pipes/read.h"
#include "bench/pipes/search_tree.h"
#include "bench/store/folder.h"

enum { SKIPS_SHOWN = 10 };

static void mention_wrong_answers(const BoardFile *file) {
    mpz_t noted, paths;
    mpz_inits(noted, paths, NULL);
    guint counted = G_MAXUINT; /* `paths` is of this board. Answers about one board come in a row. */
    FOR_EACH (const NotedAnswer, answer, file->answers) {
        if (answer->board != counted) {
            counted = answer->board;
            exact_paths(&AT(Board, file->boards, counted), paths);
        }
        g_autoptr(GString) digits = g_string_new(answer->count);
        g_string_replace(digits, ",", "", 0);
        if (mpz_set_str(noted, digits->str, 10) != 0 || mpz_cmp(noted, paths) != 0) {
            print_notice(text_format("%s: the noted answer is %s, but the count of board %u is %s",
                                     answer->place, answer->count, counted + 1, decimal_text(paths)));
        }
    }
    mpz_clears(noted, paths, NULL);
}

GArray *read_boards_with_notices(const char *path, GError **error) {
    g_auto(BoardFile) file = {0};
    if (!board_file_read(path, &file, error)) {
        return NULL;
    }
    for (guint i = 0; i < MIN(file.skipped->len, SKIPS_SHOWN); i++) {
        print_notice(AT(Text, file.skipped, i));
    }
    if (file.skipped->len > SKIPS_SHOWN) {
        print_notice(text_format("and skipped %s like these",
                                 text_counted(file.skipped->len - SKIPS_SHOWN, "more line")));
    }
    mention_wrong_answers(&file);
    return g_steal_pointer(&file.boards);
}

static bool has_input(const GArray *inputs, Text name) {
    FOR_EACH (const Input, input, inputs) {
        if (text_equal(input->name, name)) {
            return true;
        }
    }
    return false;
}

static bool add_board_file(const char *path, GArray *inputs, GError **error) {
    g_autoptr(GArray) found = read_boards_with_notices(path, error);
    if (!found) {
        return false;
    }
    if (inputs->len + found->len > MAX_CUSTOM_BOARDS) {
        return FAIL_INPUT(error, "%s: more than the limit of %d custom boards in a run", path,
                          MAX_CUSTOM_BOARDS);
    }
    /* Files of one name from different folders become "a.txt", "2-a.txt" and so on. */
    const Text file = path_as_text(path_name(path));
    Text name = name_from(file);
    for (int32_t number = 2; has_input(inputs, text_format("file:%s#1", name)); number++) {
        name = name_from(text_format("%d-%s", number, file));
    }
    for (guint i = 0; i < found->len; i++) {
        PUSH(Input, inputs, input_of_board(text_format("file:%s#%u", name, i + 1), &AT(Board, found, i)));
    }
    return true;
}

Problem *pipe_problem_with_boards(const GArray *files, GError **error) {
    g_autoptr(Problem) problem = pipe_problem_new();
    FOR_EACH (const Text, file, files) {
        if (!add_board_file(*file, problem->own_inputs, error)) {
            return NULL;
        }
    }
    return g_steal_pointer(&problem);
}

Problem *pipe_problem_of_run(const Run *run, const char *run_folder, GError **error) {
    g_autoptr(Problem) problem = pipe_problem_new();
    FOR_EACH (const CustomBoard, custom, run->custom_boards) {
        const Text path = path_join(run_folder, custom_board_file(custom->name));
        g_auto(BoardFile) file = {0};
        if (!board_file_read(path, &file, error)) {
            return NULL;
        }
        const Board *board = ITEMS(const Board, file.boards);
        if (!text_equal(board_sha256(board), custom->sha256)) {
            (void)FAIL_INPUT(error, "cannot resume: %s is not the board that the run began with", path);
            return NULL;
        }
        PUSH(Input, problem->own_inputs, input_of_board(custom->name, board));
    }
    return g_steal_pointer(&problem);
}
