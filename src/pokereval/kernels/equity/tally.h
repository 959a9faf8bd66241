/* Adds up who wins. An outcome has one bit for each side and contending seat, set for the winners.
   A seat's code has one digit a side, in base seats + 2: 0 lost, k won as one of k, seats + 1 nobody won.
   The code after all of those is for a void deal. */
#pragma once
#include "simd/backend.h"
#include "equity/spot.h"

typedef struct {
    double weight, square;
} pe_cell;

/* What an exact method expects to take, from fixed costs. */
typedef struct {
    double steps, nanoseconds;
} pe_cost;

/* With more codes than this, most never come up, and rows are found by hashing. */
enum { PE_MAX_DIRECT_CODES = 2048 };

typedef struct {
    int seats, sides, void_code, rows;
    pe_cell *cells; /* [row][seat] */
    int *codes;     /* of each row, or PE_NONE for a free one; NULL if a row's number is its code */
    int used_rows;
    bool has_memory;
    /* With W a cluster's weight and T what a seat wins of that: for each seat the sums of W * T and T * T, and then
       the sum of W * W. These stay 0 unless deals come in clusters. */
    pe_cell clusters[PE_MAX_SEATS + 1];
    pe_cell *outcomes; /* when there are few enough to count directly; otherwise NULL */
    uint32_t outcome_count;
    uint32_t (*counts)[4]; /* by outcome, the deals of weight 1, in four parts so that no run waits on one counter */
    /* If `by_value` is not NULL, enumeration and sampling use no other field but `value_side`. In place of winners,
       they add up the weight of each value that the first contender has on that side. */
    double *by_value;
    int value_side;
} pe_tally;

/* For up to 2**32 deals. False when memory runs out. Either way, pe_free_tally must follow. */
bool pe_start_tally(pe_tally *tally, int seats, int sides);
/* Moves what was counted by outcome into `cells`. False if memory has run out since the start. */
bool pe_finish_tally(pe_tally *tally);
void pe_free_tally(pe_tally *tally);
/* Adds `cell` under one seat's code. */
void pe_add_to_cell(pe_tally *tally, int code, int seat, pe_cell cell);
/* Adds `cell` under each seat's code for this outcome. */
void pe_add_to_cells(pe_tally *tally, uint64_t outcome, pe_cell cell);

PE_INLINE int pe_code_of_row(const pe_tally *tally, int row) { return tally->codes ? tally->codes[row] : row; }

/* Counts deals with this outcome, of this total `weight` and sum of squared weights. */
PE_INLINE void pe_add_outcome(pe_tally *tally, uint64_t outcome, double weight, double square) {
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
