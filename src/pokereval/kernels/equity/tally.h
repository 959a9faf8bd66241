/* A tally adds up who wins, over all the deals of an equity question. It knows nothing of how a pot is paid: the caller
   turns each seat's totals into a share of the pot afterwards.

   A side is a part of the pot with its own rule for winning it, such as high or low. A deal's result has two forms:
   - Its outcome describes all the contending seats. Bit `side * seats + seat` is set if that seat wins or ties that
     side.
   - A code describes one seat. It has a digit for each side, in base seats + 2. The digit is 0 if the seat lost, k if
     it was one of k winners, and seats + 1 if nobody qualified. The next code after all of those is for a void deal.

   The methods report outcomes, and the finished tally has the total weight of each code for each seat. */
#pragma once
#include "simd/backend.h"
#include "equity/spot.h"

/* The total weight of some deals, and the sum of their squared weights, which gives a sample's error bar. */
typedef struct {
    double weight, square;
} pe_cell;

/* An exact method's estimate of its own work. */
typedef struct {
    double steps, nanoseconds;
} pe_cost;

/* When there are more codes than this, most of them never come up, so a code's row is found by hashing. */
enum { PE_MAX_DIRECT_CODES = 2048 };

typedef struct {
    int seats, sides, void_code, rows;
    pe_cell *cells; /* [row][seat] */
    int *codes;     /* each row's code, or PE_NONE if it is free; NULL if a row's number is its code */
    int used_rows;
    bool has_memory; /* This turns false if an allocation fails. */
    /* The sums for the error bar of clusters.h. Let W be a cluster's weight, and T the part of W that a seat wins. Each
       seat's entry has the sums of W * T and T * T, and the entry after the seats has the sum of W * W. They all stay 0
       unless deals come in clusters. */
    pe_cell clusters[PE_MAX_SEATS + 1];
    pe_cell *outcomes; /* the totals by outcome, or NULL if there are too many outcomes for a table */
    uint32_t outcome_count;
    /* The number of deals of weight 1, by outcome. Each count is split in four, so that a run of deals with the same
       outcome does not wait on one counter. */
    uint32_t (*counts)[4];
    /* If `by_value` is not NULL, enumeration and sampling count hand values in place of winners, and ignore the fields
       above. They add each deal's weight under the value that the first contender has on `value_side`. */
    double *by_value;
    int value_side;
} pe_tally;

/* Starts an empty tally for up to 2^32 deals. Returns false when memory runs out. Call pe_free_tally either way. */
bool pe_start_tally(pe_tally *tally, int seats, int sides);
/* Moves what was counted by outcome into `cells`. Returns false if memory has run out at any time since the start. */
bool pe_finish_tally(pe_tally *tally);
void pe_free_tally(pe_tally *tally);
/* Adds `cell` under one seat's code. */
void pe_add_to_cell(pe_tally *tally, int code, int seat, pe_cell cell);
/* Adds `cell` under each seat's code for this outcome. */
void pe_add_to_all_seats(pe_tally *tally, uint64_t outcome, pe_cell cell);

/* Returns the code that a row of `cells` is for, or PE_NONE if the row is free. */
PE_INLINE int pe_code_of_row(const pe_tally *tally, int row) { return tally->codes ? tally->codes[row] : row; }

/* Adds some deals that have this outcome. `weight` is their total weight, and `square` the sum of their squared
   weights. */
PE_INLINE void pe_add_outcome(pe_tally *tally, uint64_t outcome, double weight, double square) {
    if (!tally->outcomes) {
        pe_add_to_all_seats(tally, outcome, (pe_cell){weight, square});
        return;
    }
    tally->outcomes[outcome].weight += weight;
    tally->outcomes[outcome].square += square;
}

/* Adds the weights with which `seat` wins, ties and loses, in a game of two seats and one side. */
PE_INLINE void pe_add_heads_up(pe_tally *tally, int seat, double wins, double ties, double losses) {
    pe_add_outcome(tally, 1u << seat, wins, 0);
    pe_add_outcome(tally, 3, ties, 0);
    pe_add_outcome(tally, 2u >> seat, losses, 0);
}

/* Returns `weight`, or 0 if it is so small beside `total` that it can only be a subtraction's rounding error. */
PE_INLINE double pe_drop_rounding_error(double weight, double total) { return weight > 1e-13 * total ? weight : 0; }
