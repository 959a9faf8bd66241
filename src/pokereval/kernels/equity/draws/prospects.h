/* The table by which a drawing seat chooses the cards to keep (later_draws.h).

   The prospect of an incomplete hand is the best value that it can reach with any other cards of the deck. That is the
   best prospect among the hands with one card more, so the table is filled from the complete hands downward.

   A deck may hold a card more than once, so its cards are numbered afresh, from the lowest up, with a number for each
   copy. Any hand is then a set of those numbers, held as bits. */
#pragma once
#include "game/game.h"

enum { PE_MAX_DRAW_HAND = 6 };

typedef struct {
    int size;
    uint8_t cards[PE_MAX_CARDS];                       /* the card that has each number */
    uint8_t first[PE_JOKER + 1];                       /* the number of each card's first copy */
    uint32_t ways[PE_MAX_DRAW_HAND + 1][PE_MAX_CARDS]; /* [k][n] is C(n, k) */
    uint32_t starts[PE_MAX_DRAW_HAND + 1]; /* [k] is where the hands of k cards start in a table of prospects */
} pe_numbered_deck;

void pe_number_deck(pe_numbered_deck *numbered, const pe_deck *deck);
/* Writes the prospects of all hands of under `size` cards, on a side of a plain game that has no board. The table must
   have `starts[size]` entries, all 0. */
void pe_list_prospects(const pe_numbered_deck *deck, const pe_side *side, int size, uint16_t *prospects);

/* Removes one copy of the `card` from a set that has one, and returns that copy as a set. */
PE_INLINE uint64_t pe_take_card(const pe_numbered_deck *deck, uint64_t *set, int card) {
    uint64_t from_first = *set & ~(pe_bit(deck->first[card]) - 1), taken = from_first & (0 - from_first);
    *set ^= taken;
    return taken;
}

/* Returns the value of a complete `hand`. */
PE_INLINE int pe_numbered_value(const pe_numbered_deck *deck, const pe_side *side, uint64_t hand) {
    uint8_t cards[PE_MAX_DRAW_HAND] = {0};
    int count = 0;
    for (; hand; hand &= hand - 1) cards[count++] = deck->cards[pe_lowest_bit(hand)];
    return pe_plain_score(side, cards, count, cards, 0);
}

/* Returns the prospect of an incomplete `hand`. The hands of one size are in the order of base/combinations.h. */
PE_INLINE int pe_prospect(const pe_numbered_deck *deck, const uint16_t *prospects, uint64_t hand) {
    uint32_t place = 0;
    int count = 0;
    for (; hand; hand &= hand - 1) place += deck->ways[++count][pe_lowest_bit(hand)];
    return prospects[deck->starts[count] + place];
}
