/* The mean payment of each way to draw to a hand, when every finished hand has a payment of its own.

   For every set of cards that is smaller than a hand, the table has the sum of the payments of all the hands that
   contain it. A draw can end in any hand that contains the cards kept, and no discard or dead card. The sum over those
   hands follows from the table by inclusion and exclusion over the discards and the dead cards. Sums of whole numbers
   are exact below 2^53.

   A deck may hold a card more than once, so sets are made of positions in the deck. A set's index is its place in the
   colexicographic order of base/combinations.h. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_HOLD_CARDS = 5, PE_PAYMENT_CODES = 256 };

typedef struct {
    /* The caller sets these. */
    int size, deck_size;               /* cards in a hand and in the deck */
    uint8_t deck[PE_MAX_CARDS];        /* in rising order */
    const uint8_t *codes;              /* for each hand, the place of its payment in `payments` */
    double payments[PE_PAYMENT_CODES]; /* none below 0 */
    /* pe_sum_payments sets the rest. */
    double *sums[PE_MAX_HOLD_CARDS]; /* [cards in the set][its index] */
    double max_payment;
    uint8_t first_position[PE_JOKER + 2]; /* of each card in the deck, or of the next that the deck has */
    uint32_t binomials[PE_MAX_CARDS + 1][PE_MAX_HOLD_CARDS + 1];
} pe_hold_table;

/* False when memory runs out. Either way, pe_free_hold_table must follow. `sums` must start as NULL. */
bool pe_sum_payments(pe_hold_table *table);
void pe_free_hold_table(pe_hold_table *table);

/* Writes 2^size `values`, by the bits of the places in the `hand` that are discarded. A draw is allowed if it takes at
   most `usual_draw` cards, or at most `draw_with_ace` and keeps an ace. Any other gets NaN. Returns false if the deck
   cannot supply the hand and the dead cards together. */
bool pe_value_holds(const pe_hold_table *table, const uint8_t *hand, const uint8_t *dead, int dead_count,
                    int usual_draw, int draw_with_ace, double *values);
