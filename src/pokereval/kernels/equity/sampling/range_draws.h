/* Draws a hand from each of several ranges, so that no two hands share a card.

   The method is rejection sampling. Every seat picks a hand by its weight, and if any two hands clash, the whole
   attempt is thrown away. Each deal without a clash then comes up in proportion to the product of its hands' weights,
   as it should. Redrawing only the seat that clashed would be biased: the earlier seats would hold the contested cards
   too often. */
#pragma once
#include "equity/sampling/pickers.h"

/* The hands that pe_draw_jointly kept, and its scratch space. It is too large for the stack. */
typedef struct {
    uint64_t hands[PE_MAX_SEATS][PE_LANES];  /* [range][i]: that range's hand in deal number i, as a set of cards */
    uint64_t picked[PE_MAX_SEATS][PE_LANES]; /* the scratch of pe_pick_many, for each range */
} pe_joint_draws;

/* Makes PE_LANES attempts to draw from all `count` ranges, and keeps those without a clash. Returns how many it
   kept. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, pe_joint_draws *draws);
/* Returns the fraction of such attempts that succeed, in a trial with a fixed seed, or -1 when memory runs out. */
double pe_joint_success(const pe_picker *pickers, int count);
/* Returns whether some deal gives each range a hand. The search is bounded, and returns false if it gives up. */
bool pe_ranges_fit(const pe_range *const *ranges, int count);
