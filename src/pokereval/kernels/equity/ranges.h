/* Weighted two-card ranges. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_SEATS = 10, PE_COMBOS = 1326 };

/* The combos that one seat may hold. The heaviest weighs 1, so that products of tiny weights do not underflow. */
typedef struct {
    int seat, count;
    double total, lightest;
    uint8_t low[PE_COMBOS], high[PE_COMBOS];
    uint64_t bits[PE_COMBOS];
    double weights[PE_COMBOS];
} pe_range;

/* The place of two different cards among all combos. */
PE_INLINE int pe_combo(int high, int low) { return (high * (high - 1) >> 1) + low; }

/* Keeps those combos of a 1326-vector of `weights` that lie within the set of cards `stub`. */
void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub);
/* The same for a `hand` of two cards. Either may be PE_MISSING, for any card of the stub. */
void pe_range_of_hand(pe_range *range, int seat, const uint8_t *hand, uint64_t stub);
/* Writes all 1,326 weights. */
void pe_spread_range(const pe_range *range, double *weights);
