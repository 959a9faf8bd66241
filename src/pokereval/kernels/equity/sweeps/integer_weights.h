/* Turns weights into integers, so that the sweeps can add and subtract them without rounding errors.

   A pass counts each weight in a unit, which is the power of two that makes their total about 2^62 units. Ordinary
   weights need only one pass. If some weights are so light that the unit is too coarse for them, what is left of those
   is counted in another pass with a finer unit, and so on. The caller does its work once for each pass and adds up the
   results, which is right for any result that is linear in the weights. */
#pragma once
#include "base/portable.h"

/* Weights are multiplied by this before they are summed, because a fraction of a weight below 1e-308 would lose its
   digits. It is a power of two, so it changes no digit of any other result, and the heaviest weights stay far from
   overflow. */
#define PE_WEIGHT_SCALE 0x1p200

enum { PE_PRECISION_BITS = 36 }; /* Each weight is counted to this many bits, or about eleven digits. */

typedef struct {
    int count;
    const double *weights;
    double *counted; /* how much of each weight the passes so far have counted, times PE_WEIGHT_SCALE */
    uint64_t *units; /* each weight's number of units in this pass */
    double unit;     /* this pass's unit, times PE_WEIGHT_SCALE */
} pe_integer_weights;

/* Starts on `count` weights from 0 to 1e100, which must outlive the struct. Returns false when memory runs out. Call
   pe_free_integer_weights in either case. */
bool pe_start_integer_weights(pe_integer_weights *integers, const double *weights, int count);
/* Starts again from the first pass, after the weights have changed. */
void pe_restart_integer_weights(pe_integer_weights *integers);
/* Sets `units` and `unit` for the next pass. Returns false if every weight has already been counted precisely
   enough. */
bool pe_next_pass(pe_integer_weights *integers);
void pe_free_integer_weights(pe_integer_weights *integers);
/* Returns about how many passes are needed for weights with this `total` and this `lightest` one. */
int pe_count_passes(double total, double lightest);
