#include "equity/sweeps/integer_weights.h"

#include <math.h>

enum { TOTAL_BITS = 62, MIN_BITS_PER_PASS = 40 };

bool pe_start_integer_weights(pe_integer_weights *integers, const double *weights, int count) {
    *integers = (pe_integer_weights){.count = count, .weights = weights};
    integers->counted = calloc((size_t)count + 1, sizeof *integers->counted);
    integers->units = malloc(((size_t)count + 1) * sizeof *integers->units);
    return integers->counted && integers->units;
}

void pe_restart_integer_weights(pe_integer_weights *integers) {
    memset(integers->counted, 0, (size_t)integers->count * sizeof *integers->counted);
}

/* Returns what is left of a weight, scaled, or 0 once that is below the precision. */
PE_INLINE double still_to_count(double weight, double counted) {
    double scaled = weight * PE_WEIGHT_SCALE, left = scaled - counted;
    return left * (double)pe_bit(PE_PRECISION_BITS) > scaled ? left : 0;
}

bool pe_next_pass(pe_integer_weights *integers) {
    const double *weights = integers->weights;
    double *counted = integers->counted, total = 0;
    int exponent;
    for (int i = 0; i < integers->count; i++) total += still_to_count(weights[i], counted[i]);
    if (total == 0) return false;
    frexp(total, &exponent);
    const double unit = integers->unit = ldexp(1, exponent - TOTAL_BITS), per_unit = 1 / unit;
    for (int i = 0, count = integers->count; i < count; i++) {
        int64_t units = (int64_t)(still_to_count(weights[i], counted[i]) * per_unit);
        integers->units[i] = (uint64_t)units, counted[i] += (double)units * unit;
    }
    return true;
}

void pe_free_integer_weights(pe_integer_weights *integers) { free(integers->counted), free(integers->units); }

int pe_count_passes(double total, double lightest) {
    int highest, lowest;
    frexp(total, &highest), frexp(lightest, &lowest);
    int missing_bits = highest - lowest + PE_PRECISION_BITS - TOTAL_BITS;
    return 1 + (pe_max(missing_bits, 0) + MIN_BITS_PER_PASS - 1) / MIN_BITS_PER_PASS;
}
