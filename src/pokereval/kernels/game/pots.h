/* Pays ordinary pots in whole chips, for showdown_many. docs/pots.md has the rules. _showdown/pots.py follows them
   too, with chips of any size and a record of each pot, and the tests hold the two together. */
#pragma once
#include "game/game.h"

enum { PE_MOST_TABLE_SEATS = 52 };
/* So many chips from every seat, and as dead money, still fit 63 bits. */
#define PE_MOST_CHIPS INT64_C(100000000000000000)

/* As the class PotRules has them. */
typedef struct {
    int sides;
    bool carries, must_qualify, odd_chips_by_card;
    uint32_t carried_sides;
    int parts[PE_MAX_SIDES]; /* for each side */
} pe_pot_rules;

/* A showdown, once the cards have been valued. */
typedef struct {
    int seats;
    uint64_t live; /* a bit for each seat */
    bool is_void;
    uint16_t values[PE_MAX_SIDES][PE_MOST_TABLE_SEATS];
    uint8_t highest_cards[PE_MOST_TABLE_SEATS]; /* if odd chips go by them */
} pe_contest;

/* Writes what each seat takes from the pots, with any chips of its own that nobody matched. */
void pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const int64_t *bets, int64_t dead_money,
                 int64_t *payouts);
