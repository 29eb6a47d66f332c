/* Draws every list of boards that a run will use, for boards.csv and for the pilot. */
#pragma once

#include "bench/measure/harness.h"

typedef struct {
    Text board;
    int32_t n;
    int32_t rounds;
    int32_t typical_round; /* its first board has the median nodes; or it has none, as most rounds do */
} Site;

/* Fills `sites` and run->board_facts, in the same order. */
bool survey_boards(Harness *harness, GArray *sites, GError **error);
Site *site_at(const GArray *sites, Text board, int32_t n);
