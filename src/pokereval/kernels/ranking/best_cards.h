/* Finds the cards that make a hand, given the hand's value. */
#pragma once
#include "ranking/selection.h"

/* A hand whose value is known, and the cards in which to find it. */
typedef struct {
    const uint8_t *cards; /* up to PE_MAX_CARDS that the deck can supply, with the hole cards first */
    int count, holes;     /* the number of cards, and of hole cards among them */
    uint64_t wild;        /* the set of wild cards */
    pe_use use;
    int value;
    const uint8_t *ranks; /* the hand's ranks, from most to least significant */
    int size;             /* the length of `ranks`, at most PE_HAND_SIZE */
    int suited;           /* how many of its first cards share a suit */
} pe_wanted_hand;

/* Writes a card for each rank to `found`, or returns false if no choice has the value. Earlier cards are preferred,
   and a wild card plays only where it is needed. */
bool pe_find_cards(const pe_ranking *ranking, const pe_wanted_hand *wanted, uint8_t *found);
