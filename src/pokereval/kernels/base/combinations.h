/* Counts and enumerates combinations, each held as increasing indexes.

   They are in colexicographic order, so that an enumeration can start anywhere: the combination c1 < c2 < ... < ck is
   at position C(c1, 1) + C(c2, 2) + ... + C(ck, k). */
#pragma once
#include "base/portable.h"

/* Returns the number of ways to choose k of n, which is 0 if k is out of range. It is exact for n up to 60. */
static inline uint64_t pe_choose(int n, int k) {
    if (k < 0 || k > n) return 0;
    uint64_t count = 1;
    for (int i = 1; i <= pe_min(k, n - k); i++) count = count * (uint64_t)(n - i + 1) / (uint64_t)i;
    return count;
}

/* Writes the k `indexes` of the combination at `position`. */
void pe_combination_at(uint64_t position, int k, uint8_t *indexes);

/* Advances the k `indexes` to the next combination. */
PE_INLINE void pe_next_combination(int k, uint8_t *indexes) {
    int i = 0;
    for (; i + 1 < k && indexes[i] + 1 == indexes[i + 1]; i++) indexes[i] = (uint8_t)i;
    if (k) indexes[i]++;
}
