/* Values a block of deals, and adds their winners to a tally. */
#pragma once
#include "equity/clusters.h"

typedef uint16_t pe_seat_values[PE_MAX_SEATS][PE_LANES];

/* A block of deals, with a column for each place, and room for their values. It is too large for the stack. */
typedef struct {
    pe_column columns[PE_MAX_PLACES];
    pe_seat_values values[PE_MAX_SIDES];
} pe_deal_block;

/* For a spot of a plain game with no unknown card, which is too little work for a block. */
void pe_tally_only_deal(const pe_spot *spot, pe_tally *tally);
/* Scores the first `count` deals of the block. `weights` is NULL when all are 1. They are also the next board of
 * `clusters`, unless that is NULL. */
void pe_tally_deals(const pe_spot *spot, pe_deal_block *block, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters);
