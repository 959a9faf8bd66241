/* The kernel behind evaluate_many. It loads, checks and values one block of rows at a time. */
#pragma once
#include "batch/arrays.h"
#include "game/game.h"

typedef struct {
    const pe_ranking *ranking; /* This is NULL if `game` and `side` say which cards may play. */
    const pe_game *game;
    const pe_side *side;
    pe_shape shape;
    pe_array hole, board, markers, out;
    bool has_exposed, own_wilds; /* whether `exposed` and `wild` apply, to every row */
    uint8_t exposed[PE_MAX_CARDS];
    int exposed_count;
    uint64_t wild;
} pe_batch;

#define PE_ALL_GOOD (-1)
#define PE_NO_MEMORY (-2)

/* Values rows `first` up to `stop`. Returns the first bad row, PE_ALL_GOOD or PE_NO_MEMORY. */
int64_t pe_run_batch(const pe_batch *batch, int64_t first, int64_t stop);
