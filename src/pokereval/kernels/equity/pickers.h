/* Picks hands from one range, by their weights. */
#pragma once
#include "equity/ranges.h"
#include "simd/backend.h"

/* Walker's alias table: an even pick is kept if 32 random bits are under `keep_below`, or gives way to `alias`. */
typedef struct {
    uint32_t keep_below, alias;
} pe_alias;

/* A range, with what it takes to draw from it. */
typedef struct {
    const pe_range *range;
    pe_alias *aliases;                             /* NULL if the range is even, or not listed */
    double by_card[PE_JOKER], by_combo[PE_COMBOS]; /* for two cards */
} pe_picker;

/* One for each of `count` ranges, for pe_free_pickers; NULL when memory runs out. */
pe_picker *pe_new_pickers(const pe_range *const *ranges, int count);
void pe_free_pickers(pe_picker *pickers, int count);
/* A place in the range's list. */
int pe_pick_one(const pe_picker *picker, pe_random *random);
/* Picks `count` hands, of which number i is at picks[i] in the array that it returns. That may be `scratch`, which has
   PE_LANES entries. A pick that must be thrown away is a hand that clashes with everything. */
const uint64_t *pe_pick_many(const pe_picker *picker, pe_lane_random *random, int count, uint16_t *picks,
                             uint64_t *scratch);
/* Nanoseconds for one hand of pe_pick_many, as a fixed estimate. */
double pe_pick_cost(const pe_range *range);
