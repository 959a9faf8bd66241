/* Draws a hand from each of several ranges that nearly always clash, where range_draws.h would reject almost every
   deal.

   Each seat draws from the hands that the earlier seats have not blocked. That alone would be biased, so each deal is
   weighted by its true weight divided by its chance of being drawn. This is sequential importance sampling. The deals
   are independent, so ranges that lock each other in place cannot trap the sampler, as they would trap a Markov chain
   that redraws one seat at a time.

   The error bar can be trusted only if no rare deal carries much of the weight. Three things keep the weights even:
   - A seat looks ahead. It avoids each card according to the chance that a later seat needs it, which card_demand.h
     estimates. Otherwise the first seats would take the aces far more often than they really hold them.
   - The seats draw in a random order. A seat finds even its rarest hand when all its others are blocked, so if some
     seat must make way for the rest, each seat gets its chance to be the one.
   - Such rare hands come up again and again in a short trial. The hands that do so become favourites, which are then
     drawn often whatever the order of the seats. */
#pragma once
#include "equity/sampling/unblocked_hands.h"

typedef struct {
    int count;
    pe_search_list lists[PE_MAX_SEATS];
    pe_card_demand demand;
    double scale;       /* This factor brings the weights near 1, so that their squares do not underflow. */
    double nanoseconds; /* the estimated time for one deal */
} pe_draws_in_turn;

/* Sets up `count` ranges, none of them empty, without looking ahead. That is quick, and suits a search for any one
   deal. */
void pe_start_draws_in_turn(pe_draws_in_turn *turns, const pe_range *const *ranges, int count);
/* Sets the ranges up for sampling, with the look-ahead and the favourites. Returns false when memory runs out. Call
   pe_free_draws_in_turn in either case. */
bool pe_plan_draws_in_turn(pe_draws_in_turn *turns, const pe_range *const *ranges, int count);
void pe_free_draws_in_turn(pe_draws_in_turn *turns);
/* Writes a hand for each range, and adds the estimated cost to `nanoseconds`. Returns the deal's weight, or 0 if some
   seat found no hand. */
double pe_draw_in_turn(const pe_draws_in_turn *turns, pe_random *random, uint64_t *hands, double *nanoseconds);
