/* Hands from ranges are slow to draw, so a sampler may deal several boards to each set of them. Such deals are not
   independent, but whole clusters are, so the error bar comes from each cluster's total.

   That total needs the seats' shares, so this is for games of one or two sides that split the pot evenly: among the
   sides that somebody wins and then among their winners, or among all the seats if nobody wins any. */
#pragma once
#include "equity/tally.h"

/* A share is counted in units that every split of a pot divides. Four seats' counts fit in a word. With two sides,
   each half of the pot has that many units, so there may be only half as many boards. */
enum { PE_POT_UNITS = 2520, PE_MAX_BOARDS = 16, PE_SHARE_WORDS = (PE_MAX_SEATS + 3) / 4 };
_Static_assert(PE_POT_UNITS *PE_MAX_BOARDS <= UINT16_MAX, "a cluster's total is 16 bits");

typedef struct {
    uint64_t words[PE_SHARE_WORDS][1 << PE_MAX_SEATS];
} pe_shares_by_outcome;

/* What each seat has won so far, with one cluster in each lane. */
typedef struct {
    const pe_shares_by_outcome *shares;
    uint64_t words[PE_SHARE_WORDS][PE_LANES];
    bool by_points; /* Two seats without weights need only the first one's `points`, which are half pots. */
    uint16_t points[PE_LANES];
} pe_clusters;

/* Fills the table for so many seats. */
void pe_list_shares(pe_shares_by_outcome *shares, int seats);
/* Counts the `outcomes` of one more board in each lane. */
void pe_add_board(pe_clusters *clusters, int seats, int sides, const uint32_t *outcomes, int lanes);
/* Adds finished clusters of so many `boards` to the tally's `clusters`. `weights` is NULL when all are 1. */
void pe_tally_clusters(const pe_clusters *clusters, int boards, int lanes, const double *weights, pe_tally *tally);
