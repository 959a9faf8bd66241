/* Estimates equity from random deals (Monte Carlo).

   A deal first takes a hand from each range, in one of the three ways of pe_draw_method. The other unknown cards are
   then dealt from the rest of the stub, for a whole block of deals at once, and scoring.h finds the winners. If hands
   are slow to draw, each set of them is used for several boards (clusters.h).

   Deals are numbered, and each run of `stream_deals` has a random stream of its own, which depends only on the seed and
   the run's number. So a seed gives the same deals however the work is divided among threads. */
#pragma once
#include "equity/clusters.h"
#include "equity/sampling/draws_in_turn.h"
#include "equity/sampling/range_draws.h"

/* How the hands are drawn from the ranges. The last two ways are for ranges that clash too often for the first, and
   they give each deal a weight. */
typedef enum {
    PE_JOINTLY,        /* range_draws.h: all at once, and again if any two clash */
    PE_COMBOS_IN_TURN, /* combos_in_turn.h: seat by seat, for easy two-card ranges */
    PE_IN_TURN         /* draws_in_turn.h: seat by seat, for any ranges */
} pe_draw_method;

typedef struct {
    const pe_spot *spot;
    pe_picker *pickers;
    int picker_count;
    pe_draw_method draw_method;
    pe_draws_in_turn turns;      /* for PE_IN_TURN */
    double seconds;              /* the estimated time for one deal */
    int stream_deals;            /* Each run of this many deals has a random stream of its own. */
    int boards;                  /* how many boards are dealt to each set of hands from the ranges */
    pe_shares_by_outcome shares; /* This is filled only if there are several boards. */
} pe_sampler;

/* Scratch space for pe_sample, which is too large for the stack. Any sampler can use it, on one thread at a time. */
typedef struct pe_sample_scratch pe_sample_scratch;

/* Chooses how to sample a spot. With `may_cluster`, each set of hands gets as many boards as give the smallest error in
   a given time, and otherwise it gets one. Only a game that splits the pot as clusters.h describes may cluster. Returns
   false when memory runs out. Call pe_free_sampler in either case. */
bool pe_start_sampler(pe_sampler *sampler, const pe_spot *spot, bool may_cluster);
void pe_free_sampler(pe_sampler *sampler);
/* Returns scratch space for the caller to free, or NULL when memory runs out. */
pe_sample_scratch *pe_new_sample_scratch(void);
/* Adds the deals from `first` up to `stop` to the tally. `first` must be a multiple of `stream_deals`, and so must
   `stop` if there are several boards. */
void pe_sample(const pe_sampler *sampler, const uint64_t seed[4], uint64_t first, uint64_t stop,
               pe_sample_scratch *scratch, pe_tally *tally);
