/* An opponent's weights, as a caller gives them to a board. */
#pragma once
#include "base/portable.h"

typedef struct {
    const void *weights; /* one for each hand, packed; only those of the live hands count */
    bool are_floats;     /* and not doubles */
    double heaviest;     /* that a weight may be */
} pe_reach;

PE_INLINE double pe_reach_at(pe_reach reach, uint32_t place) {
    return reach.are_floats ? (double)((const float *)reach.weights)[place] : ((const double *)reach.weights)[place];
}

/* False for NaN too. */
PE_INLINE bool pe_is_good_weight(pe_reach reach, double weight) { return weight >= 0 && weight <= reach.heaviest; }
