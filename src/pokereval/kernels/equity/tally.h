/* Adds up who wins. An outcome has one bit for each side and seat, set for the winners.
   A seat's code has one digit a side, in base seats + 2: 0 lost, k won as one of k, seats + 1 nobody won.
   The code after all of those is for a void deal. */
#pragma once
#include "simd/backend.h"
#include "equity/spot.h"

typedef struct {
    double weight, square;
} pe_cell;

typedef struct pe_clusters pe_clusters;

typedef struct {
    int seats, sides, codes;
    pe_cell *cells; /* [seat][code] */
    /* With W a cluster's weight and T what a seat wins of that: for each seat the sums of W * T and T * T, and then
       the sum of W * W. These follow `cells` in memory, and stay 0 unless deals come in clusters. */
    pe_cell *clusters;
    int cell_count;    /* of both kinds */
    pe_cell *outcomes; /* when there are few enough to count directly; otherwise NULL */
    uint32_t outcome_count;
    uint32_t (*counts)[4]; /* by outcome, the deals of weight 1, in four parts so that no run waits on one counter */
} pe_tally;

/* For up to 2**32 deals. False when memory runs out. Otherwise pe_free_tally must follow. */
bool pe_start_tally(pe_tally *tally, int seats, int sides);
/* Moves what was counted by outcome into `cells`. */
void pe_finish_tally(pe_tally *tally);
void pe_free_tally(pe_tally *tally);
/* Adds `cell` under each seat's code for this outcome. */
void pe_add_to_cells(pe_tally *tally, uint32_t outcome, pe_cell cell);
/* Scores `count` deals, a column for each place. `weights` is NULL when all are 1. They are also the next board of
 * `clusters`, unless that is NULL. */
void pe_tally_deals(const pe_spot *spot, pe_column *columns, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters);

/* Counts deals with this outcome, of this total `weight` and sum of squared weights. */
PE_INLINE void pe_add_outcome(pe_tally *tally, uint32_t outcome, double weight, double square) {
    if (!tally->outcomes) {
        pe_add_to_cells(tally, outcome, (pe_cell){weight, square});
        return;
    }
    tally->outcomes[outcome].weight += weight;
    tally->outcomes[outcome].square += square;
}

/* Between two seats, the weights with which `seat` wins, ties and loses. */
PE_INLINE void pe_add_heads_up(pe_tally *tally, int seat, double wins, double ties, double losses) {
    pe_add_outcome(tally, 1u << seat, wins, 0), pe_add_outcome(tally, 3, ties, 0),
        pe_add_outcome(tally, 2u >> seat, losses, 0);
}
