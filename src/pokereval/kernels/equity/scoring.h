/* Values a block of deals, and adds their winners to a tally. */
#pragma once
#include "equity/clusters.h"

/* Scores `count` deals, a column for each place. `weights` is NULL when all are 1. They are also the next board of
 * `clusters`, unless that is NULL. */
void pe_tally_deals(const pe_spot *spot, pe_column *columns, int count, const double *weights, pe_tally *tally,
                    pe_clusters *clusters);
