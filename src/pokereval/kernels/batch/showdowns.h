/* The kernel behind showdown_many. It checks, values and pays a block of tables at a time. */
#pragma once
#include "batch/batch.h"
#include "game/claims.h"

/* The pot fits 63 bits even if every seat bets this much, and there is as much dead money. */
#define PE_MAX_BATCH_CHIPS INT64_C(100000000000000000)

/* The arrays are packed, with a row for each table. No other thread can change them. */
typedef struct {
    const pe_game *game;
    const pe_pot_rules *pot;
    int seats, holes, boards, markers; /* The last three count cards, and must suit the game. */
    bool has_common_card;              /* The board is one card, which ends every hand. */
    const uint8_t *hole_cards, *board_cards, *marker_cards, *live;
    const int64_t *bets, *dead_money;
    int64_t *payouts;
} pe_showdowns;

/* Pays `count` tables. Returns the first bad one, PE_ALL_GOOD or PE_NO_MEMORY. */
int64_t pe_run_showdowns(const pe_showdowns *tables, int64_t count);
