/* Picks random hands from one range, in proportion to their weights.

   A listed range with unequal weights uses Walker's alias method, which takes constant time for each pick. Picture one
   column for each hand, all as high as the mean weight. A light hand fills only part of its column, and a piece of a
   heavy hand, its alias, fills the rest. A pick chooses a column uniformly, and then one of the two hands in it.

   For a range that is not listed, random hands of the stub are tried, and each is accepted with its weight as the
   chance. */
#pragma once
#include "equity/ranges.h"
#include "simd/backend.h"

/* One column of the alias table. Its own hand is picked if 32 random bits are under `keep_below`, and otherwise
   `alias`. */
typedef struct {
    uint32_t keep_below, alias;
} pe_alias;

/* A range, with the tables that are needed to draw from it. */
typedef struct {
    const pe_range *range;
    pe_alias *aliases;                             /* NULL if all weights are equal, or the range is not listed */
    double by_card[PE_JOKER], by_combo[PE_COMBOS]; /* a two-card range's weight on each card and each combo */
} pe_picker;

/* Returns a picker for each of `count` ranges, or NULL when memory runs out. Free them with pe_free_pickers. */
pe_picker *pe_new_pickers(const pe_range *const *ranges, int count);
void pe_free_pickers(pe_picker *pickers, int count);
/* Picks one hand of a listed range, and returns its index in the list. */
int pe_pick_one(const pe_picker *picker, pe_random *random);
/* Picks `count` hands, and returns an array in which hand number i is at index picks[i]. That array may be `scratch`,
   which has PE_LANES entries. A pick that must be thrown away is given a hand that clashes with everything. */
const uint64_t *pe_pick_many(const pe_picker *picker, pe_lane_random *random, int count, uint16_t *picks,
                             uint64_t *scratch);
/* Returns the estimated nanoseconds for one hand of pe_pick_many. */
double pe_pick_cost(const pe_range *range);
