/* For ranges that nearly always clash: each draws from what the earlier ones leave, and the deal is weighted by the
   part of each range that was still open, which undoes the bias. This is sequential importance sampling. */
#pragma once
#include "equity/pickers.h"

/* Writes a hand for each of `count` ranges. Returns the deal's weight, or 0 at a dead end. */
double pe_draw_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands);
/* Nanoseconds for that, as a fixed estimate. */
double pe_turn_cost(const pe_range *const *ranges, int count);
