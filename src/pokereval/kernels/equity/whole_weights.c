#include "equity/whole_weights.h"

#include <math.h>

enum { TOTAL_BITS = 62, MIN_BITS_PER_PASS = 40 };

bool pe_start_whole_weights(pe_whole_weights *whole, const double *weights, int count) {
    *whole = (pe_whole_weights){.count = count, .weights = weights};
    whole->counted = calloc((size_t)count + 1, sizeof *whole->counted);
    whole->units = malloc(((size_t)count + 1) * sizeof *whole->units);
    return whole->counted && whole->units;
}

void pe_restart_whole_weights(pe_whole_weights *whole) {
    memset(whole->counted, 0, (size_t)whole->count * sizeof *whole->counted);
}

PE_INLINE double still_to_count(double weight, double counted) {
    double scaled = weight * PE_WEIGHT_SCALE, left = scaled - counted;
    return left * (double)pe_bit(PE_PRECISION_BITS) > scaled ? left : 0;
}

bool pe_next_pass(pe_whole_weights *whole) {
    const double *weights = whole->weights;
    double *counted = whole->counted, total = 0;
    int exponent;
    for (int i = 0; i < whole->count; i++) total += still_to_count(weights[i], counted[i]);
    if (total == 0) return false;
    frexp(total, &exponent);
    const double unit = whole->unit = ldexp(1, exponent - TOTAL_BITS), per_unit = 1 / unit;
    for (int i = 0, count = whole->count; i < count; i++) {
        int64_t units = (int64_t)(still_to_count(weights[i], counted[i]) * per_unit);
        whole->units[i] = (uint64_t)units, counted[i] += (double)units * unit;
    }
    return true;
}

void pe_free_whole_weights(pe_whole_weights *whole) { free(whole->counted), free(whole->units); }

int pe_count_passes(double total, double lightest) {
    int highest, lowest;
    frexp(total, &highest), frexp(lightest, &lowest);
    int missing_bits = highest - lowest + PE_PRECISION_BITS - TOTAL_BITS;
    return 1 + (pe_max(missing_bits, 0) + MIN_BITS_PER_PASS - 1) / MIN_BITS_PER_PASS;
}
