/* What a player would say about a hand on a board: how it is made, what it draws to, and how near the nuts it is. */
#pragma once
#include "game/game.h"

/* As Features.MADE has them. */
typedef enum {
    PE_MADE_HIGH_CARD,
    PE_MADE_BOARD,
    PE_MADE_POCKET_PAIR,
    PE_MADE_BOTTOM_PAIR,
    PE_MADE_MIDDLE_PAIR,
    PE_MADE_TOP_PAIR,
    PE_MADE_OVERPAIR,
    PE_MADE_TWO_PAIR,
    PE_MADE_TRIPS,
    PE_MADE_SET,
    PE_MADE_STRAIGHT
} pe_made;

typedef struct {
    int8_t made, flush_outs, straight_outs;
    bool backdoor_flush;
    int16_t nut_rank;
} pe_features;

typedef struct {
    const pe_game *game;
    /* For each of the 65,536 values: 16 times its pe_made, plus its most significant rank. Every pair counts as a
       pocket pair here, and every three of a kind as trips. */
    const uint8_t *meanings;
    int least_straight, least_flush; /* values */
    bool low_ace;
} pe_feature_rules;

/* Some cards, by rank and by suit. */
typedef struct {
    uint64_t bits;
    uint32_t ranks;
    int of_suit[4];
} pe_cards_seen;

pe_cards_seen pe_see_cards(const uint8_t *cards, int count);
/* The pe_made of a hand of this `value`. After PE_MADE_STRAIGHT come the four better categories, in order. */
int pe_find_made(const pe_feature_rules *rules, int value, int board_value, const pe_cards_seen *board);
/* Whether the game is plain, with one board of five, and a first side that is as pe_value_holdings needs it. */
bool pe_features_apply(const pe_game *game);
/* `cards` holds the places of the hole and then of the board, and the board's may be PE_MISSING. Returns false unless
   the deck supplies them, and the board has three to five. */
bool pe_find_features(const pe_feature_rules *rules, const uint8_t *cards, int holes, int board_places,
                      pe_features *found);
