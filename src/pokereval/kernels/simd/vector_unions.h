/* What union_kernel.h needs beyond the backend's own operations. */

OPERATION vector bits_in_bytes(vector a) {
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const vector table = load_table(sizes), low_half = splat(15);
    return add(look_up(table, common(a, low_half)), look_up(table, common(SHIFT_RIGHT32(a, 4), low_half)));
}

OPERATION int total8(vector a) {
    const vector low_byte = splat16(UINT8_MAX);
    return total16(add32(common(a, low_byte), common(SHIFT_RIGHT32(a, 8), low_byte)));
}

#include "simd/union_kernel.h"
