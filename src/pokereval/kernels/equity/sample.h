/* Monte Carlo: a hand from each range, and then all the other unknown cards a column at a time. */
#pragma once
#include "equity/clusters.h"
#include "equity/draws_in_turn.h"
#include "equity/range_draws.h"

/* How the hands are drawn from the ranges. If those clash too often to draw jointly, the deals have weights. */
typedef enum { PE_JOINTLY, PE_COMBOS_IN_TURN, PE_IN_TURN } pe_draw_method;

typedef struct {
    const pe_spot *spot;
    pe_picker *pickers;
    int picker_count;
    pe_draw_method draw_method;
    pe_turns turns;              /* for PE_IN_TURN */
    double seconds;              /* for one deal, as a fixed estimate */
    int stream_deals;            /* Each run of this many deals has a random stream of its own. */
    int boards;                  /* for each set of hands from the ranges */
    pe_shares_by_outcome shares; /* if there are several boards */
} pe_sampler;

/* The room that pe_sample works in, which is too large for the stack. It serves any sampler, on one thread at a time.
 */
typedef struct pe_sample_scratch pe_sample_scratch;

/* With `may_cluster`, as many boards as give the least error in a given time; otherwise one. Only a game that
   splits the pot as clusters.h says may cluster. False when memory runs out. Either way, pe_free_sampler must follow.
 */
bool pe_start_sampler(pe_sampler *sampler, const pe_spot *spot, bool may_cluster);
void pe_free_sampler(pe_sampler *sampler);
/* NULL when memory runs out. The caller frees it. */
pe_sample_scratch *pe_new_sample_scratch(void);
/* Deals `first`, which is a multiple of `stream_deals`, up to `stop`. With several boards, `stop` must be one too. */
void pe_sample(const pe_sampler *sampler, const uint64_t seed[4], uint64_t first, uint64_t stop,
               pe_sample_scratch *scratch, pe_tally *tally);
