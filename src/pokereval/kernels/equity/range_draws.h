/* Draws a hand from each of several ranges, so that no two share a card. */
#pragma once
#include "equity/ranges.h"
#include "simd/backend.h"

/* A range, with what it takes to draw from it. */
typedef struct {
    const pe_range *range;
    uint64_t bits[PE_COMBOS + 1]; /* The entry after the last combo clashes with everything. */
    /* Walker's alias table: an even pick is kept if 32 random bits are under `keep_below`, or gives way to `alias`. */
    uint32_t keep_below[PE_COMBOS + 1];
    uint16_t alias[PE_COMBOS + 1];
    double by_card[PE_JOKER], by_combo[PE_COMBOS];
} pe_picker;

/* One for each of `count` ranges, in an array for the caller to free; NULL when memory runs out. */
pe_picker *pe_new_pickers(const pe_range *const *ranges, int count);
/* Makes PE_LANES attempts at all `count` ranges together, and keeps those without a clash: redrawing only the seat
   that clashed would be biased. Returns how many it kept; picks[range][i] is the index of a combo in number i. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, uint16_t (*picks)[PE_LANES]);
/* The part of such attempts that succeed, from a fixed seed. */
double pe_joint_success(const pe_picker *pickers, int count);
/* Each range draws from what is left. Returns the weight that undoes the bias of this, or 0 at a dead end. */
double pe_draw_in_turn(const pe_picker *pickers, int count, pe_random *random, int *picks);
/* Whether some deal gives each range a hand. The search is bounded, and says no if it finds none. */
bool pe_ranges_fit(const pe_range *const *ranges, int count);
