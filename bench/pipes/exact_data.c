#include "bench/pipes/exact_data.h"

#include "bench/pipes/generate.h"
#include "bench/pipes/search_tree.h"

enum { PICTURED_N = 16, PICTURED_CELLS = PICTURED_N * PICTURED_N };

static const char *const PICTURED_FAMILIES[] = {"open", "random:0.1", "sealed-goal"};

typedef struct {
    const char *name;
    int32_t bits; /* The type holds every whole number below 2^bits. */
} NumberType;

/* These go from the narrowest to the widest. */
static const NumberType NUMBER_TYPES[] = {{.name = "int", .bits = 31},
                                          {.name = "unsigned int", .bits = 32},
                                          {.name = "double", .bits = 53},
                                          {.name = "long long", .bits = 63},
                                          {.name = "unsigned long long", .bits = 64}};

static void add_visits(Run *run, const char *family_name) {
    Family family = {0};
    family_parse(family_name, &family, NULL);
    g_auto(BoardList) list =
        board_list_generate(family, PICTURED_N, (uint64_t)run->settings.seed, 1, FIRST_BOARD);
    const Board *board = ITEMS(const Board, list.boards);
    uint64_t visits[PICTURED_CELLS];
    search_tree_visits(board, visits);
    for (int32_t cell = 0; cell < PICTURED_CELLS; cell++) {
        PUSH(Visit, run->visits,
             {.board = family.name,
              .n = PICTURED_N,
              .row = cell / PICTURED_N + 1,
              .column = cell % PICTURED_N + 1,
              .wall = board->walls[cell],
              .visits = known_count(visits[cell])});
    }
}

/* For each type, finds the smallest open board whose number of paths does not fit. */
static void add_overflows(Run *run) {
    mpz_t paths;
    mpz_init(paths);
    int32_t n = BOARD_MIN_N - 1;
    FOR_EACH_OF (const NumberType, type, NUMBER_TYPES, G_N_ELEMENTS(NUMBER_TYPES)) {
        while (mpz_sizeinbase(paths, 2) <= (size_t)type->bits) {
            n++;
            g_auto(BoardList) open = board_list_generate(family_fixed(FAMILY_OPEN), n, 0, 1, FIRST_BOARD);
            exact_paths(ITEMS(const Board, open.boards), paths);
        }
        PUSH(Overflow, run->overflows,
             {.type = text_of(type->name), .bits = type->bits, .n = n, .paths = decimal_text(paths)});
    }
    mpz_clear(paths);
}

void add_exact_data(Run *run) {
    if (run->visits->len == 0) {
        for (size_t i = 0; i < G_N_ELEMENTS(PICTURED_FAMILIES); i++) {
            add_visits(run, PICTURED_FAMILIES[i]);
        }
    }
    if (run->overflows->len == 0) {
        add_overflows(run);
    }
}
