/* Draws a hand from each of several ranges, so that no two share a card. */
#pragma once
#include "equity/pickers.h"

/* The hands that pe_draw_jointly kept, and the room that it works in. It is too large for the stack. */
typedef struct {
    uint64_t hands[PE_MAX_SEATS][PE_LANES];  /* [range][i] is a set of cards in attempt number i */
    uint64_t picked[PE_MAX_SEATS][PE_LANES]; /* the scratch of pe_pick_many, for each range */
} pe_joint_draws;

/* Makes PE_LANES attempts at all `count` ranges together, and keeps those without a clash: redrawing only the seat
   that clashed would be biased. Returns how many it kept. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, pe_joint_draws *draws);
/* The part of such attempts that succeed, from a fixed seed. It is negative when memory runs out. */
double pe_joint_success(const pe_picker *pickers, int count);
/* Whether some deal gives each range a hand. The search is bounded, and says no if it finds none. */
bool pe_ranges_fit(const pe_range *const *ranges, int count);
