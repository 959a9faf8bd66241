/* Defines card numbers and decks. A card is 4 * rank + suit, and a set of cards has one bit for each card. */
#pragma once
#include "base/portable.h"

enum {
    PE_RANKS = 13,
    PE_ACE = 12,
    PE_JOKER = 52,
    PE_MAX_JOKERS = 8,
    PE_MAX_CARDS = 64,
    PE_BAD = 254,    /* a number that is not a card */
    PE_MISSING = 255 /* a place without a card */
};

_Static_assert(PE_JOKER + PE_MAX_JOKERS <= PE_MAX_CARDS, "a buffer of PE_MAX_CARDS must hold any deck");

typedef struct {
    int lowest, highest; /* Every card number of the deck is between these. */
    int copies, jokers;
    uint64_t cards; /* the deck as a set, with the joker if there is one */
    bool is_sparse; /* Some numbers between `lowest` and `highest` are not in the deck, so check `cards` too. */
} pe_deck;

/* Returns how many copies of `card` the deck holds. `card` may be any number. */
PE_INLINE int pe_copies(const pe_deck *deck, int card) {
    if ((unsigned)card > PE_JOKER || !(deck->cards >> card & 1)) return 0;
    return card == PE_JOKER ? deck->jokers : deck->copies;
}

PE_INLINE int pe_deck_size(const pe_deck *deck) {
    return pe_count_bits(deck->cards & ~pe_bit(PE_JOKER)) * deck->copies + deck->jokers;
}

/* Returns the set of the four cards of this card's rank. It is empty for a joker or a missing card. */
PE_INLINE uint64_t pe_rank_bits(int card) { return card < PE_JOKER ? (uint64_t)15 << (card & ~3) : 0; }

/* Returns whether a set of cards holds this one. A number above PE_JOKER is in no set. */
PE_INLINE bool pe_has_card(uint64_t bits, int card) { return card <= PE_JOKER && bits >> card & 1; }

/* Returns the index of the first card that the deck cannot supply, or -1 if there is none. PE_MISSING is skipped. */
static inline int pe_first_bad_card(const pe_deck *deck, const uint8_t *cards, int count) {
    uint8_t seen[PE_JOKER + 1] = {0};
    for (int i = 0; i < count; i++) {
        if (cards[i] == PE_MISSING) continue;
        if (cards[i] > PE_JOKER || ++seen[cards[i]] > pe_copies(deck, cards[i])) return i;
    }
    return -1;
}

/* Returns whether the deck can supply all these cards, and none of them is PE_MISSING. */
static inline bool pe_all_dealt(const pe_deck *deck, const uint8_t *cards, int count) {
    for (int i = 0; i < count; i++)
        if (cards[i] == PE_MISSING) return false;
    return pe_first_bad_card(deck, cards, count) < 0;
}
