/* A two-card range is a weight for each of the 1,326 combos. These are the operations on whole ranges. */
#pragma once
#include "base/deck.h"

enum { PE_COMBOS = 1326 };
#define PE_MAX_WEIGHT 1e100

/* Returns the index of a combo, given its higher card and then its lower. */
PE_INLINE int pe_combo(int high, int low) { return (high * (high - 1) >> 1) + low; }

/* Returns the index of a combo, given its cards in either order. */
PE_INLINE int pe_combo_of(int first, int second) { return pe_combo(pe_max(first, second), pe_min(first, second)); }

/* Writes each combo's larger weight for the `operation` '|', its smaller for '&', and their product for '*'. For '-' it
   writes the first weight where the second is 0, and 0 elsewhere. */
void pe_combine_combos(const double *first, const double *second, char operation, double *PE_RESTRICT result);
/* Sets the weight of every combo that holds the `card` to 0. */
void pe_block_combos(double *weights, int card);
/* Returns how many combos weigh more than 0. */
int pe_count_combos(const double *weights);
/* Returns whether every weight is from +0.0 to PE_MAX_WEIGHT. */
bool pe_are_weights(const double *weights);
