/* The scalar backend runs union_kernel.h with a 64-bit word in place of a vector. */
#define VECTOR_BYTES 8

typedef uint64_t vector;

OPERATION vector load(const uint8_t *from) { return pe_eight_bytes(from); }
OPERATION void store(uint8_t *to, vector a) { memcpy(to, &a, sizeof a); }
OPERATION vector splat(int byte) { return (uint64_t)byte * 0x0101010101010101u; }
OPERATION vector bit_or(vector a, vector b) { return a | b; }
OPERATION vector add(vector a, vector b) { return a + b; } /* The kernel lets no byte overflow. */

OPERATION vector count_bits_per_byte(vector a) {
    a -= a >> 1 & splat(0x55);
    a = (a & splat(0x33)) + (a >> 2 & splat(0x33));
    return (a + (a >> 4)) & splat(0x0F);
}

OPERATION int sum8(vector a) {
    const uint64_t low_bytes = 0x00FF00FF00FF00FFu;
    return (int)(((a & low_bytes) + (a >> 8 & low_bytes)) * 0x0001000100010001u >> 48);
}

#include "simd/union_kernel.h"
