/* Finds the mean payment of each way to hold and draw to a hand, when every finished hand has a payment of its own, as
   in video poker.

   For every set of cards that is smaller than a hand, a table has the sum of the payments of all the hands that contain
   the set. A draw can end in any hand that contains the held cards, but no discard and no dead card. The sum over those
   hands follows from the table by inclusion and exclusion. For example, with held cards H and discards a and b, it is

       sum(H) - sum(H + a) - sum(H + b) + sum(H + a + b).

   Dividing by the number of possible draws gives the mean. If the payments are whole numbers, the sums are exact below
   2^53.

   A deck may hold a card more than once, so sets are made of positions in the deck. A set's index is its place in the
   colexicographic order of base/combinations.h. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_HOLD_CARDS = 5, PE_PAYMENT_CODES = 256 };

typedef struct {
    /* The caller sets these. */
    int size, deck_size;               /* cards in a hand and in the deck */
    uint8_t deck[PE_MAX_CARDS];        /* in rising order */
    const uint8_t *codes;              /* for each hand, the index of its payment in `payments` */
    double payments[PE_PAYMENT_CODES]; /* none below 0 */
    /* pe_sum_payments sets the rest. */
    double *sums[PE_MAX_HOLD_CARDS]; /* [cards in the set][its index] */
    double max_payment;
    uint8_t first_position[PE_JOKER + 2]; /* each card's first position, or that of the next card in the deck */
    uint32_t binomials[PE_MAX_CARDS + 1][PE_MAX_HOLD_CARDS + 1];
} pe_hold_table;

/* Fills the table's `sums`, which must start as NULL. Returns false when memory runs out. Call pe_free_hold_table in
   either case. */
bool pe_sum_payments(pe_hold_table *table);
void pe_free_hold_table(pe_hold_table *table);

/* Writes the mean payment of each hold to `values`, which has 2^size entries. An entry's index has a bit for each place
   of the `hand` that is discarded. A draw is allowed if it takes at most `usual_draw` cards, or if it keeps an ace and
   takes at most `draw_with_ace`. Any other draw gets NaN. Returns false if the deck cannot supply the hand and the dead
   cards together. */
bool pe_value_holds(const pe_hold_table *table, const uint8_t *hand, const uint8_t *dead, int dead_count,
                    int usual_draw, int draw_with_ace, double *values);
