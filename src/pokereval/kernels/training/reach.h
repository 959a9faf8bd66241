/* Describes an opponent's weights, in the form in which a caller gives them to a board. */
#pragma once
#include "base/portable.h"

typedef struct {
    const void *weights; /* a contiguous array with one for each hand; only the live hands' weights count */
    bool are_floats;     /* true for floats, and false for doubles */
    double heaviest;     /* the largest weight that is allowed */
} pe_reach;

PE_INLINE double pe_reach_at(pe_reach reach, uint32_t place) {
    return reach.are_floats ? (double)((const float *)reach.weights)[place] : ((const double *)reach.weights)[place];
}

/* Returns whether a weight is from 0 to the limit. NaN is not. */
PE_INLINE bool pe_is_good_weight(pe_reach reach, double weight) { return weight >= 0 && weight <= reach.heaviest; }
