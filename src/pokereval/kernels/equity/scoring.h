/* Values a block of finished deals, and adds their winners to a tally. Enumeration and sampling both end here.

   A block holds up to PE_LANES deals. It is stored as one column of cards for each place, so that SIMD kernels can work
   on many deals at once. A lane is one deal's position in those columns. */
#pragma once
#include "equity/clusters.h"

typedef uint16_t pe_seat_values[PE_MAX_SEATS][PE_LANES];

/* A block of deals, with a column for each place, and room for their values. It is too large for the stack. */
typedef struct {
    pe_column columns[PE_MAX_PLACES];
    pe_seat_values values[PE_MAX_SIDES];
} pe_deal_block;

/* Tallies a spot of a plain game that has no unknown card. One deal is too little work to set up a block for. */
void pe_tally_only_deal(const pe_spot *spot, pe_tally *tally);
/* Tallies the first `count` deals of the block. `weights` is NULL when all are 1. Unless `clusters` is NULL, each deal
   is also added to its lane's cluster, as one more board. */
void pe_tally_deals(const pe_spot *spot, pe_deal_block *block, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters);
