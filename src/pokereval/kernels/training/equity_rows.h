/* equity_many: one spot serves as the pattern for many rows that differ only in which cards are known. */
#pragma once
#include "equity/tally.h"

typedef struct {
    const pe_spot *spot;
    int width, known;             /* cards in a row, and how many of them come before the dead ones */
    uint8_t places[PE_MAX_CARDS]; /* where each of those goes in the spot */
    const double *weights;        /* the 1,326 of every range in the spot, if they are of two cards */
    const double *shares;         /* what the first seat gets under each code, of which there are few */
    uint64_t samples, seed[4];    /* With 0 samples, the answers are exact. */
} pe_equity_rows;

/* Writes the first seat's equity for `count` rows of `cards`, or NaN where no deal is possible. A row's own number, in
   `numbers`, picks its random stream. Returns the first row that the deck cannot supply, PE_ALL_GOOD or PE_NO_MEMORY.
 */
int64_t pe_run_equity_rows(const pe_equity_rows *rows, const uint8_t *cards, const int64_t *numbers, int64_t count,
                           double *equities);
