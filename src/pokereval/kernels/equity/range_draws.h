/* Draws a hand from each of several ranges, so that no two share a card. */
#pragma once
#include "equity/draws_in_turn.h"

/* Makes PE_LANES attempts at all `count` ranges together, and keeps those without a clash: redrawing only the seat
   that clashed would be biased. Returns how many it kept; hands[range][i] is a set of cards in number i. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, uint64_t (*hands)[PE_LANES]);
/* The part of such attempts that succeed, from a fixed seed. */
double pe_joint_success(const pe_picker *pickers, int count);
/* Whether some deal gives each range a hand. The search is bounded, and says no if it finds none. */
bool pe_ranges_fit(const pe_range *const *ranges, int count);
