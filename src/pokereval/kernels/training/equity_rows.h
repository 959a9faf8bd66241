/* The kernel of `equity_many`. One spot is the template for many rows that differ only in their known cards. */
#pragma once
#include "equity/tally.h"

typedef struct {
    const pe_spot *spot;
    int width, known;             /* the cards in a row, and how many of them come before the dead cards */
    uint8_t places[PE_MAX_CARDS]; /* the position in the spot of each of the `known` cards */
    const double *weights;        /* the 1,326 weights that the spot's ranges share, if they are of two cards */
    const double *shares;         /* the first seat's share of the pot for each outcome code */
    uint64_t samples, seed[4];    /* With 0 samples, the answers are exact. */
} pe_equity_rows;

/* Writes the first seat's equity for `count` rows of `cards`, or NaN where no deal is possible. A row's entry in
   `numbers` picks its random stream. Returns the first row that the deck cannot supply, or else PE_ALL_GOOD or
   PE_NO_MEMORY. */
int64_t pe_run_equity_rows(const pe_equity_rows *rows, const uint8_t *cards, const int64_t *numbers, int64_t count,
                           double *equities);
