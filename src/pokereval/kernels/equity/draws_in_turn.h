/* For ranges that nearly always clash: each seat draws from what the earlier ones leave, and the deal is weighted by
   its true weight over its chance of being drawn, which undoes the bias. This is sequential importance sampling. Deals
   are independent, so ranges that lock each other in place cannot trap it, as they would a chain of redraws.

   An error bar is true only if no rare deal has much of the weight, so three things keep the weights even:
   - A seat looks ahead. It shuns each card by the chance that a later seat needs it, from card_demand.h. Otherwise
     the first seats would take the aces far more often than they hold them.
   - The seats draw in a random order. A seat finds even its rarest hand when no other is open, so if some seat must
     make way for the others, each gets its chance to be the one.
   - Hands that come up again and again in a short trial, as those rare ones do, are then drawn often in any order. */
#pragma once
#include "equity/open_hands.h"

typedef struct {
    int count;
    pe_search_list lists[PE_MAX_SEATS];
    pe_card_demand demand;
    double scale;       /* It brings the weights near 1, so that their squares do not underflow. */
    double nanoseconds; /* for one deal, as a fixed estimate */
} pe_turns;

/* For `count` ranges that each have a hand. It costs nothing and does not look ahead, so it suits a search for any one
   deal. */
void pe_start_turns(pe_turns *turns, const pe_range *const *ranges, int count);
/* The same for sampling. False when memory runs out. Either way, pe_free_turns must follow. */
bool pe_plan_turns(pe_turns *turns, const pe_range *const *ranges, int count);
void pe_free_turns(pe_turns *turns);
/* Writes a hand for each range, and adds the estimated cost to `nanoseconds`. Returns the deal's weight, or 0 at a dead
   end. */
double pe_draw_in_turn(const pe_turns *turns, pe_random *random, uint64_t *hands, double *nanoseconds);
