/* The two extra operations that union_kernel.h needs, for the SIMD backends. */

OPERATION vector count_bits_per_byte(vector a) {
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const vector table = load_table(sizes), low_half = splat(15);
    return add(look_up(table, bit_and(a, low_half)), look_up(table, bit_and(SHIFT_RIGHT32(a, 4), low_half)));
}

OPERATION int sum8(vector a) {
    const vector low_byte = splat16(UINT8_MAX);
    return sum16(add32(bit_and(a, low_byte), bit_and(SHIFT_RIGHT32(a, 8), low_byte)));
}

#include "simd/union_kernel.h"
