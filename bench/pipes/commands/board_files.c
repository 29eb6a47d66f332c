#include "bench/base/files.h"
#include "bench/cli/console.h"
#include "bench/cli/settings.h"
#include "bench/pipes/inputs.h"
#include "bench/pipes/read.h"
#include "bench/pipes/search_tree.h"

#include <math.h>
#include <string.h>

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

static bool add_board_file(const char *path, Run *run, GArray *inputs, GError **error) {
    g_autoptr(GArray) found = read_boards_with_notices(path, error);
    if (!found) {
        return false;
    }
    if (inputs->len + found->len > MAX_CUSTOM_BOARDS) {
        return FAIL_INPUT(error, "%s: more than the limit of %d custom boards in a run", path,
                          MAX_CUSTOM_BOARDS);
    }
    /* Files of one name from different folders become "a.txt", "2-a.txt" and so on. */
    Text name = name_from(path_name(path));
    for (int32_t number = 2; run_custom_board(run, text_format("file:%s#1", name)); number++) {
        name = name_from(text_format("%d-%s", number, path_name(path)));
    }
    for (guint i = 0; i < found->len; i++) {
        const Board *board = &AT(Board, found, i);
        const Text board_name = text_format("file:%s#%u", name, i + 1);
        PUSH(Input, inputs, input_of_board(board_name, board));
        PUSH(CustomBoard, run->custom_boards,
             {.name = board_name, .n = board->n, .sha256 = board_sha256(board)});
    }
    return true;
}

/* Adds a study of the custom boards, with the solvers, rounds and time limit of `study`. It has no budget,
 * because a board that the user has named must not be dropped. */
static void add_custom_study(Run *run, const char *name, Study study) {
    study.name = text_of(name);
    study.solvers = g_array_copy(study.solvers);
    study.boards = ARRAY_OF(Text);
    study.sizes = ARRAY_OF(int32_t);
    study.budget_ns = study.search_limit_ns = NAN;
    FOR_EACH (const CustomBoard, board, run->custom_boards) {
        PUSH(Text, study.boards, board->name);
    }
    PUSH(Study, run->studies, study);
}

bool settings_add_board_files(const Arguments *arguments, Run *run, GArray *inputs, GError **error) {
    FOR_EACH (const Given, given, arguments->given) {
        if (given->id == OPTION_BOARD_FILE && !add_board_file(given->value, run, inputs, error)) {
            return false;
        }
    }
    if (inputs->len == 0) {
        return true;
    }
    /* Built-in solvers come first among the solutions and the studies, and programs come last. */
    const Study last = LAST(Study, run->studies);
    if (!is_process(ITEMS(const Solution, run->solutions))) {
        add_custom_study(run, "custom", AT(Study, run->studies, 0));
    }
    if (is_process(run_solution(run, AT(Text, last.solvers, 0)))) {
        add_custom_study(run, "custom-programs", last);
    }
    return true;
}
