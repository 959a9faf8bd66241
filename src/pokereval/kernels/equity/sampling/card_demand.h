/* Estimates how much the ranges of a question compete for each card. draws_in_turn.h uses that to look ahead.

   In a deal without a clash, a seat holds a card that many ranges want less often than its range alone would say. To
   model that, we deal each seat independently of the others, but multiply each hand's weight by a factor for each of
   its cards. The factor is the chance that no seat holds the card. A card is held by one seat or by none, so for every
   card

       factor + the sum over the seats of the chance that the seat holds it = 1.

   These are the equations for the maximum of a concave function, an entropy. So they have just one solution, which
   treats seats with the same range alike. It is found by rescaling the factors again and again, as in Sinkhorn's
   method. A rough solution will do, because it affects only how even the deals' weights are, and adds no bias. */
#pragma once
#include "equity/ranges.h"

typedef struct {
    double factors[PE_JOKER];            /* each card's factor, which is above 0 */
    double held[PE_MAX_SEATS][PE_JOKER]; /* [range][card]: the chance that the range's seat holds the card */
} pe_card_demand;

/* Returns the product of the `factors` of the cards in a hand of `size` cards. */
PE_INLINE double pe_hand_factor(const double *factors, uint64_t hand, int size) {
    double product = 1;
    for (int i = 0; i < size; i++, hand &= hand - 1) product *= factors[pe_lowest_bit(hand)];
    return product;
}

/* Returns the index of the first of the `ranges` that shares its hands with number `seat`. That may be `seat`
   itself. */
static inline int pe_first_with_same_hands(const pe_range *const *ranges, int seat) {
    int first = 0;
    while (ranges[first]->bits != ranges[seat]->bits || ranges[first]->set != ranges[seat]->set) first++;
    return first;
}

/* Sets the demand to what it would be if nobody wanted any card. */
void pe_clear_demand(pe_card_demand *demand);
/* Solves the equations roughly, for `count` ranges, none of them empty. Returns false when memory runs out. */
bool pe_find_demand(pe_card_demand *demand, const pe_range *const *ranges, int count);
