/* Adds up who wins. An outcome has one bit for each side and seat, set for the winners.
   A seat's code has one digit a side, in base seats + 2: 0 lost, k won as one of k, seats + 1 nobody won.
   The code after all of those is for a void deal. */
#pragma once
#include "simd/backend.h"
#include "equity/spot.h"

typedef struct {
    double weight, square;
} pe_cell;

typedef struct {
    int seats, sides, codes;
    pe_cell *cells;    /* [seat][code] */
    pe_cell *outcomes; /* when there are few enough to count directly; otherwise NULL */
    uint32_t outcome_count;
} pe_tally;

/* False when memory runs out. Otherwise pe_free_tally must follow. */
bool pe_start_tally(pe_tally *tally, int seats, int sides);
/* Moves what was counted by outcome into `cells`. */
void pe_finish_tally(pe_tally *tally);
void pe_free_tally(pe_tally *tally);
/* Adds `cell` under each seat's code for this outcome. */
void pe_add_to_cells(pe_tally *tally, uint32_t outcome, pe_cell cell);
/* Scores `count` deals, a column for each place. `weights` is NULL when all are 1. */
void pe_tally_deals(const pe_spot *spot, pe_column *columns, int count, const double *weights, pe_tally *tally);

/* Counts deals with this outcome, of this total `weight` and sum of squared weights. */
PE_INLINE void pe_add_outcome(pe_tally *tally, uint32_t outcome, double weight, double square) {
    if (!tally->outcomes) {
        pe_add_to_cells(tally, outcome, (pe_cell){weight, square});
        return;
    }
    tally->outcomes[outcome].weight += weight;
    tally->outcomes[outcome].square += square;
}
