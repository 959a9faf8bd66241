/* Describes a hand on a board in a player's terms: how it is made, what it draws to, and how near the nuts it is. */
#pragma once
#include "game/game.h"

/* The order must match Features.MADE. */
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
    /* Each of the 65,536 hand values has 16 times its pe_made, plus its most significant rank. Every pair counts as a
       pocket pair here, and every three of a kind as trips. */
    const uint8_t *meanings;
    int min_straight_value, min_flush_value; /* the lowest values of a straight and of a flush */
    bool low_ace;
} pe_feature_rules;

/* A set of cards, with its ranks as bits and its number of cards in each suit. */
typedef struct {
    uint64_t bits;
    uint32_t ranks;
    int of_suit[4];
} pe_card_summary;

pe_card_summary pe_summarize_cards(const uint8_t *cards, int count);
/* Returns the pe_made of a hand of this `value`. The four categories above a straight follow PE_MADE_STRAIGHT, in
   order. */
int pe_find_made(const pe_feature_rules *rules, int value, int board_value, const pe_card_summary *board);
/* Returns whether the game is plain, has one board of five cards, and has a first side that suits pe_value_holdings. */
bool pe_features_apply(const pe_game *game);
/* Writes the features of one hand. `cards` holds the hole cards and then the board, in which a card may be PE_MISSING.
   Returns false unless the deck can supply the cards and the board has three to five. */
bool pe_find_features(const pe_feature_rules *rules, const uint8_t *cards, int holes, int board_places,
                      pe_features *found);
