/* The error bar of a sample whose deals come in clusters.

   Drawing hands from ranges is slow, so the sampler may deal several boards to each set of hands. Those deals are a
   cluster. The deals of one cluster are not independent, so counting them as separate samples would make the error bar
   too small. Whole clusters are independent, so the error bar is found from what each seat wins in each cluster.

   That needs each seat's share of each pot, which a tally does not know. So clusters are only for games of one or two
   sides that split the pot evenly: first among the sides that somebody wins, and then among each side's winners. If
   nobody wins any side, all the seats share the pot. */
#pragma once
#include "equity/tally.h"

/* Shares are counted in whole units. A pot has 2,520 of them, which any number of winners up to 10 divides. A seat's
   count has 16 bits, so four seats fit in a word. With two sides, each half of the pot has 2,520 units, so a cluster
   may have only half as many boards. */
enum { PE_POT_UNITS = 2520, PE_MAX_CLUSTER_BOARDS = 16, PE_SHARE_WORDS = (PE_MAX_SEATS + 3) / 4 };
_Static_assert(PE_POT_UNITS *PE_MAX_CLUSTER_BOARDS <= UINT16_MAX, "a cluster's total is 16 bits");

/* The units that each seat wins, for each set of winners of one side. */
typedef struct {
    uint64_t words[PE_SHARE_WORDS][1 << PE_MAX_SEATS];
} pe_shares_by_outcome;

/* What each seat has won so far, with one cluster in each lane. */
typedef struct {
    const pe_shares_by_outcome *shares;
    uint64_t words[PE_SHARE_WORDS][PE_LANES];
    bool by_points;            /* With two seats and no weights, only the first seat's `points` are kept. */
    uint16_t points[PE_LANES]; /* in half pots */
} pe_clusters;

/* Fills the table for so many seats. */
void pe_list_shares(pe_shares_by_outcome *shares, int seats);
/* Adds one more board to each lane's cluster, with that lane's entry of `outcomes`. */
void pe_add_to_clusters(pe_clusters *clusters, int seats, int sides, const uint32_t *outcomes, int lanes);
/* Adds finished clusters, each of so many `boards`, to the tally's `clusters`. `weights` is NULL when all are 1. */
void pe_tally_clusters(const pe_clusters *clusters, int boards, int lanes, const double *weights, pe_tally *tally);
