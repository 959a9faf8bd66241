/* showdown_many: checks, values and pays a block of tables at a time. */
#pragma once
#include "batch/batch.h"
#include "game/claims.h"

/* So many chips from every seat, and as dead money, still fit 63 bits. */
#define PE_MAX_BATCH_CHIPS INT64_C(100000000000000000)

/* Packed arrays with a row for each table, which no other thread can change. */
typedef struct {
    const pe_game *game;
    const pe_pot_rules *pot;
    int seats, holes, boards, markers; /* The last three are widths, which make a showdown of this game. */
    bool has_common_card;              /* The board is one card, which ends every hand. */
    const uint8_t *hole_cards, *board_cards, *marker_cards, *live;
    const int64_t *bets, *dead_money;
    int64_t *payouts;
} pe_showdowns;

/* Returns the first bad one of `count` tables, PE_ALL_GOOD or PE_NO_MEMORY. */
int64_t pe_run_showdowns(const pe_showdowns *tables, int64_t count);
