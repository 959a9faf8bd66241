/* Kernels written once over the byte operations that each SIMD backend defines.

   A vector is made of 16-byte parts, each of which serves sixteen rows. load_table fills every part alike, and
   load_two_rows starts each at the given pair of its rows. The zips and look_up work within parts. look_up_low reads
   only the low four bits of a card, and gives 0 for PE_MISSING. even_bytes takes
   those of one vector and then another's, in order, and needs the odd ones to be 0. greater is signed. sixteen_times
   needs bytes under 16, and keep_if_common bytes under 128. An operation whose name ends in 16 or 32 works on unsigned
   numbers of so many bits; excess16 is how far its first argument is above its second, or 0. */

OPERATION vector larger16(vector a, vector b) { return add32(excess16(a, b), b); }

#include "simd/quad_kernels.h"
#include "simd/vector_deals.h"
#include "simd/vector_high.h"

#include "simd/vector_badugi.h"
#include "simd/vector_input.h"
#include "simd/vector_pairs.h"
#include "simd/vector_winners.h"

#include "simd/pairs_kernel.h"

/* Bytes ahead of the rows being read. The hardware's own prefetching stops at each page. */
enum { FETCH_AHEAD = 2048, CACHE_LINE = 64 };

OPERATION vector two_row_pattern(int pitch) {
    uint8_t pattern[16];
    for (int i = 0; i < 16; i++) pattern[i] = (uint8_t)(i / 2 + i % 2 * pitch);
    return load_table(pattern);
}

/* The first eight cards of VECTOR_BYTES rows, as eight vectors. */
OPERATION void load_rows(const uint8_t *rows, int pitch, vector pattern, vector *cards) {
    vector a[8], b[8];
    PE_UNROLL
    for (int at = 0; at < VECTOR_BYTES * pitch; at += CACHE_LINE) pe_prefetch_past(rows, FETCH_AHEAD + at);
    PE_UNROLL
    for (int i = 0; i < 8; i++) a[i] = look_up(load_two_rows(rows, pitch, i), pattern);
    PE_UNROLL
    for (int i = 0; i < 4; i++) {
        b[i] = ZIP_LOW(16, a[2 * i], a[2 * i + 1]);
        b[i + 4] = ZIP_HIGH(16, a[2 * i], a[2 * i + 1]);
    }
    PE_UNROLL
    for (int i = 0; i < 4; i++) {
        a[i + (i & 2)] = ZIP_LOW(32, b[2 * i], b[2 * i + 1]);
        a[i + (i & 2) + 2] = ZIP_HIGH(32, b[2 * i], b[2 * i + 1]);
    }
    PE_UNROLL
    for (int i = 0; i < 8; i++) cards[i] = zip_halves(a[i & ~1], a[i | 1], i % 2);
}

KERNEL void transpose(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns) {
    const vector pattern = two_row_pattern(pitch);
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[8];
        load_rows(rows + lane * pitch, pitch, pattern, cards);
        PE_UNROLL
        for (int i = 0; i < 8; i++)
            if (i < width) store(columns[i] + lane, cards[i]);
    }
}

KERNEL void high(const uint8_t *const *columns, int lanes, uint16_t *values) {
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[7];
        PE_UNROLL
        for (int i = 0; i < 7; i++) cards[i] = load(columns[i] + lane);
        store_high(cards, values + lane);
    }
}

OPERATION bool all_good(const vector *cards, int width) {
    vector highest = cards[0];
    PE_UNROLL
    for (int i = 1; i < width; i++) highest = larger(highest, cards[i]);
    mask good = equal(smaller(highest, splat(PE_JOKER - 1)), highest);
    PE_UNROLL
    for (int i = 1; i < width; i++) {
        PE_UNROLL
        for (int j = 0; j < i; j++) good = and_unequal(good, cards[i], cards[j]);
    }
    return everywhere(good);
}

/* The cards stay in registers from the array to the value, so waiting for memory overlaps the arithmetic. */
OPERATION int64_t high_of_width(const uint8_t *rows, int width, int64_t count, uint16_t *values) {
    const vector pattern = two_row_pattern(width);
    int64_t done = 0;
    for (; done + VECTOR_BYTES <= count; done += VECTOR_BYTES) {
        vector cards[8];
        load_rows(rows + done * width, width, pattern, cards);
        if (PE_UNLIKELY(!all_good(cards, width))) break;
        PE_UNROLL
        for (int i = width; i < 7; i++) cards[i] = splat(PE_MISSING);
        store_high(cards, values + done);
    }
    return done;
}

KERNEL int64_t high_rows(const uint8_t *rows, int width, int64_t count, uint16_t *values) {
    switch (width) {
    case 5: return high_of_width(rows, 5, count, values);
    case 6: return high_of_width(rows, 6, count, values);
    case 7: return high_of_width(rows, 7, count, values);
    default: return 0;
    }
}
