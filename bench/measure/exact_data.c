/* Exact data that needs no timing: where a search spends its visits, and where number types run out. */
#include "bench/measure/stages.h"

enum { PICTURED_N = 16 };

static const char *const PICTURED_BOARDS[] = {"open", "random:0.1", "sealed-goal"};

typedef struct {
    const char *name;
    int32_t bits; /* it holds every whole number below 2^bits */
} NumberType;

static const NumberType NUMBER_TYPES[] = {
    {"int", 31}, {"unsigned int", 32}, {"double", 53}, {"long long", 63}, {"unsigned long long", 64}};

static void add_visits(Harness *harness, Text name) {
    g_auto(Workload) workload = harness_workload(harness, name, PICTURED_N, 1, FIRST_BOARD);
    const Board *board = ITEMS(const Board, workload.list.boards);
    uint64_t visits[PICTURED_N * PICTURED_N];
    search_tree_visits(board, visits);
    for (int32_t cell = 0; cell < PICTURED_N * PICTURED_N; cell++) {
        PUSH(Visit, harness->run->visits,
             {name, PICTURED_N, cell / PICTURED_N + 1, cell % PICTURED_N + 1, board->walls[cell],
              known_count(visits[cell])});
    }
}

static void add_overflows(GArray *overflows) {
    mpz_t paths;
    mpz_init(paths);
    int32_t n = BOARD_MIN_N - 1;
    FOR_EACH_OF (const NumberType, type, NUMBER_TYPES, G_N_ELEMENTS(NUMBER_TYPES)) {
        while (mpz_sizeinbase(paths, 2) <= (size_t)type->bits) {
            g_auto(BoardList) open = board_list_generate(family_fixed(FAMILY_OPEN), ++n, 0, 1, FIRST_BOARD);
            exact_paths(ITEMS(const Board, open.boards), paths);
        }
        PUSH(Overflow, overflows, {text_of(type->name), type->bits, n, decimal_text(paths)});
    }
    mpz_clear(paths);
}

bool stage_exact_data(Harness *harness, GError **error) {
    Run *run = harness->run;
    if (!run->settings.explains || run->overflows->len > 0) {
        return true;
    }
    g_array_set_size(run->visits, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(PICTURED_BOARDS); i++) {
        add_visits(harness, text_of(PICTURED_BOARDS[i]));
    }
    add_overflows(run->overflows);
    return harness_save(harness, RAW_VISITS, error) && harness_save(harness, RAW_OVERFLOWS, error);
}
