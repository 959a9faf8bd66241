/* A quicker form of draws_in_turn.h, for two-card ranges that are seldom far from fitting. The seats draw in a fixed
   order and do not look ahead, and each finds its open weight exactly from the weights under each card. */
#pragma once
#include "equity/pickers.h"

/* Nanoseconds for each range of a deal, as a fixed estimate. */
enum { PE_COMBO_TURN_COST = 120 };

/* Whether the ranges are of two cards, and deals of a fixed seed have weights that are even enough to trust. */
bool pe_combos_in_turn_apply(const pe_picker *pickers, int count);
/* Writes a hand for each of `count` ranges. Returns the deal's weight, or 0 at a dead end. */
double pe_draw_combos_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands);
