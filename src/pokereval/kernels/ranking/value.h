/* Values a hand in which any of the cards may play.

   Adding up a hand's cards gives a key, and one lookup by that key gives its value as if suits did not exist. The same
   sum counts the cards of each suit. Adding `bias` sets a counter's top bit once its suit is long enough for a flush,
   so one addition and one mask tell whether the suits need to be examined at all. */
#pragma once
#include "ranking/tables.h"

/* The SIMD kernels hold a card as a digit: its rank + 1, or one of these, or 0 if the card is missing. */
enum { PE_BUG_DIGIT = 14, PE_WILD_DIGIT = 15 };
enum { PE_LOW_KEY_BITS = 5 };

/* A ranking is its tables, a deck and a choice of wild cards. */
typedef struct {
    pe_tables tables;
    pe_deck deck;
    uint64_t wild;
    bool standard;           /* The SIMD kernel for standard high gives the same values. */
    bool has_simple_flushes; /* A flush can only help, and its value is the one entry for its cards. */
    /* These are the two words of each card as a pe_hand, and zero for a byte that is not a card. They are separate
       arrays because most hands need only the sums. */
    uint64_t sums[256], suits[256];
    /* This is 1 << card, since a load is quicker than a shift on baseline x86. The bytes that are not cards share a bit
       that no deck has. */
    uint64_t bits[256];
    /* These are the bytes of each digit's hash key. Each byte is cut in two, so that the parts of seven cards add up
       within a byte. The last byte stays whole, since its carry is lost anyway. */
    uint8_t low_key_bits[4][16], high_key_bits[3][16];
    uint8_t wild_suits[16]; /* a bit for each suit in which the rank is wild; a joker's suit is the first */
} pe_ranking;

/* Fills in a ranking, with a copy of `tables`. Its deck has their ranks in every suit, less the set of cards `absent`,
   plus `jokers`, which are fully wild unless `bug` is set. `wild` is the set of other wild cards. */
void pe_make_ranking(pe_ranking *ranking, const pe_tables *tables, uint64_t absent, int jokers, bool bug,
                     uint64_t wild);
/* Corrects `by_ranks`, the hand's value in the plain table, for suits and bugs. */
int pe_with_suits(const pe_tables *tables, pe_hand hand, int by_ranks);
/* Returns the value of a hand of any length that pe_sum has added up. */
int pe_long_value(const pe_tables *tables, pe_hand hand);
/* Adds up `count` cards, leaving out wilds that could never play. */
pe_hand pe_sum(const pe_hand *cards, int count);
/* Returns the value of up to PE_MAX_CARDS single cards. The deck must be able to supply them. */
int pe_best_of(const pe_tables *tables, const pe_hand *cards, int count);
/* Does the same as pe_best_of for card numbers, any of which may be PE_MISSING. Returns 0 if all of them are. */
int pe_best_of_numbers(const pe_ranking *ranking, const uint8_t *cards, int count);

/* Returns a card as a hand. Any byte outside the deck's `lowest` and `highest` gives the empty hand. */
PE_INLINE pe_hand pe_card(const pe_ranking *ranking, int card) {
    return (pe_hand){ranking->sums[card], ranking->suits[card]};
}

/* Returns a card as a hand, with `wild` in place of the ranking's own set of wild cards. Jokers stay as they are. */
PE_INLINE pe_hand pe_card_under(const pe_ranking *ranking, int card, uint64_t wild) {
    if (card >= PE_JOKER) return pe_card(ranking, card);
    return wild >> card & 1 ? pe_wild_card() : pe_natural_card(&ranking->tables, card >> 2, card & 3);
}

/* Returns whether a hand with this `sum` has a bug or enough of one suit, so that its value by ranks may be wrong. */
PE_INLINE bool pe_suits_matter(const pe_tables *tables, uint64_t sum) {
    return (sum + tables->bias) & tables->suit_flags;
}

/* Returns the value of a hand of up to seven cards. */
PE_INLINE int pe_value(const pe_tables *tables, pe_hand hand) {
    int by_ranks = tables->plain[pe_slot(pe_key(hand))];
    return PE_UNLIKELY(pe_suits_matter(tables, hand.sum)) ? pe_with_suits(tables, hand, by_ranks) : by_ranks;
}

/* Adds cards numbered 0 to 52 to `hand`, and returns whether the deck can supply them. */
PE_INLINE bool pe_gather(const pe_ranking *ranking, const uint8_t *cards, int count, pe_hand *hand) {
    uint64_t seen = 0, total = 0;
    for (int i = 0; i < count; i++) {
        *hand = pe_add(*hand, pe_card(ranking, cards[i]));
        seen |= ranking->bits[cards[i]];
        total += ranking->bits[cards[i]];
    }
    /* The sum of the bits differs from their union only if a card comes twice. */
    return !PE_UNLIKELY(total != (seen & ranking->deck.cards)) || pe_first_bad_card(&ranking->deck, cards, count) < 0;
}

/* Returns whether the deck can supply these cards, which are numbered 0 to 52. */
PE_INLINE bool pe_all_supplied(const pe_ranking *ranking, const uint8_t *cards, int count) {
    return pe_gather(ranking, cards, count, &(pe_hand){0, 0});
}

/* Returns whether these are all different cards of the deck. Any other byte, such as PE_MISSING, makes it false. */
PE_INLINE bool pe_are_distinct(const pe_ranking *ranking, const uint8_t *cards, int count) {
    uint64_t seen = 0, repeated = 0;
    for (int i = 0; i < count; i++) {
        repeated |= seen & ranking->bits[cards[i]];
        seen |= ranking->bits[cards[i]];
    }
    return !(repeated | (seen & ~ranking->deck.cards));
}

/* Returns the value of cards numbered 0 to 52, or -1 if there are none or the deck cannot supply them. */
PE_INLINE int pe_evaluate(const pe_ranking *ranking, const uint8_t *cards, int count) {
    pe_hand hand = {0, 0};
    if (PE_UNLIKELY(!pe_gather(ranking, cards, count, &hand) || count < 1)) return -1;
    return PE_UNLIKELY(count > PE_HASHED_CARDS) ? pe_best_of_numbers(ranking, cards, count)
                                                : pe_value(&ranking->tables, hand);
}
