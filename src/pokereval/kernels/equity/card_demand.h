/* How much the ranges of a question compete for each card, as a rough guide for drawing their hands.

   A deal without a clash holds fewer of the cards that many ranges want than the ranges do alone. To model that, each
   seat is dealt apart from the others, but with a hand's weight multiplied by a factor for each of its cards. The
   factor is the chance that no seat holds the card, so for every card

       factor + the sum over seats of the chance that the seat holds it = 1.

   These equations are those for the peak of a concave function, an entropy, so they have one solution, and it favours
   neither of two seats that are alike. It is found by scaling each factor in turn, as in Sinkhorn's method. */
#pragma once
#include "equity/ranges.h"

typedef struct {
    double free[PE_JOKER];               /* each card's factor, which is above 0 */
    double held[PE_MAX_SEATS][PE_JOKER]; /* [range][card] */
} pe_card_demand;

/* The product of the `factors` of a hand of `size` cards. */
PE_INLINE double pe_hand_factor(const double *factors, uint64_t hand, int size) {
    double product = 1;
    for (int i = 0; i < size; i++, hand &= hand - 1) product *= factors[pe_lowest_bit(hand)];
    return product;
}

/* The first of the `ranges` that shares its hands with number `seat`, which may be that one. */
static inline int pe_first_alike(const pe_range *const *ranges, int seat) {
    int first = 0;
    while (ranges[first]->bits != ranges[seat]->bits || ranges[first]->set != ranges[seat]->set) first++;
    return first;
}

/* The demand if nobody wanted any card. */
void pe_no_demand(pe_card_demand *demand);
/* Solves the equations roughly, for `count` ranges that each have a hand. False when memory runs out. */
bool pe_find_demand(pe_card_demand *demand, const pe_range *const *ranges, int count);
