/* Weights as whole numbers, so that adding and subtracting them loses nothing.

   One pass counts the weights in a unit, a power of two, of which their total has about 2^62. That is all that ordinary
   weights need. If some are so light that the unit is coarse for them, what it left of those is counted in another
   pass, with a finer unit, and so on. Whatever is linear in the weights is the sum of its passes. */
#pragma once
#include "base/portable.h"

/* A fraction of a weight below 1e-308 loses its digits, so weights are multiplied by this before they are summed. As a
   power of two it changes no digit of any other result, and the heaviest weights stay far from overflowing. */
#define PE_WEIGHT_SCALE 0x1p200

enum { PE_PRECISION_BITS = 36 }; /* to which each weight is counted: about eleven digits */

typedef struct {
    int count;
    const double *weights;
    double *counted; /* how much of each weight the passes so far have had, times PE_WEIGHT_SCALE */
    uint64_t *units; /* of each weight, in this pass */
    double unit;     /* times PE_WEIGHT_SCALE */
} pe_whole_weights;

/* For `count` weights from 0 to 1e100, which must outlive it. False when memory runs out. Either way,
   pe_free_whole_weights must follow. */
bool pe_start_whole_weights(pe_whole_weights *whole, const double *weights, int count);
/* Starts again from the first pass, after the weights have changed. */
void pe_restart_whole_weights(pe_whole_weights *whole);
/* Sets `units` and `unit`, or returns false if every weight has been counted closely enough. */
bool pe_next_pass(pe_whole_weights *whole);
void pe_free_whole_weights(pe_whole_weights *whole);
/* About how many passes there are, for weights with this `total` and this `lightest` one. */
int pe_count_passes(double total, double lightest);
