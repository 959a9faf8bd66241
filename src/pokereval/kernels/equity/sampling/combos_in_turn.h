/* A quicker form of draws_in_turn.h, for two-card ranges that clash often but seldom leave a seat without a hand.

   The seats draw in a fixed order and do not look ahead. Each picks by weight among its combos that the earlier seats
   have not blocked. That makes a combo too likely, by the range's total weight over its unblocked weight, so the deal's
   weight is multiplied by the inverse. With two cards, the unblocked weight follows exactly from the weight on each
   card. */
#pragma once
#include "equity/sampling/pickers.h"

/* The estimated nanoseconds for each range of a deal. */
enum { PE_COMBO_IN_TURN_COST = 120 };

/* Returns whether this method suits the ranges: they are of two cards, and a trial gives deals of fairly even
   weights. */
bool pe_combos_in_turn_apply(const pe_picker *pickers, int count);
/* Writes a hand for each of `count` ranges. Returns the deal's weight, or 0 if some seat had no hand left. */
double pe_draw_combos_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands);
