/* The SIMD kernels, written once over the operations that each backend defines before it includes this file.

   An operation works on unsigned bytes, unless its name ends in 16 or 32, the bits in each of its numbers. A vector is
   made of 16-byte parts, and the zips and look_up work within each part. These operations need more than their names:

   splat(byte)                     fills a vector with one byte
   load_table(from)                copies the same 16 bytes into every part
   load_two_rows(rows, pitch, n)   starts each part at pair number n of its sixteen rows
   look_up(table, index)           reads the table's entry for each index
   look_up_low(table, index)       uses only the low four bits of each index, and gives 0 for PE_MISSING
   greater(a, b)                   compares signed bytes
   blend(m, a, b)                  gives a where the mask is set, and b elsewhere
   keep(m, a), drop(m, a)          give a where the mask is set, or where it is clear, and 0 elsewhere
   keep_if_overlap(a, b, c)        gives c where a and b share a bit, and needs bytes under 128
   count_if(m, a)                  adds 1 where the mask is set
   parity, majority                give the sum bit and the carry bit of three vectors, bit by bit
   times_sixteen(a)                needs bytes under 16
   even_bytes(a, b)                gives the even bytes of a and then of b, and needs the odd bytes to be 0
   store_pairs(to, low, high)      joins each low byte to its high byte, and stores 16-bit numbers
   subtract_saturated16(a, b)      gives a - b, or 0 where b is larger */

OPERATION vector max16(vector a, vector b) { return add32(subtract_saturated16(a, b), b); }

/* We prefetch this many bytes ahead of those being read, because the CPU's own prefetching stops at each page. */
enum { PREFETCH_DISTANCE = 2048, CACHE_LINE = 64 };

PE_INLINE void prefetch_ahead(const uint8_t *from, int bytes) {
    PE_REPEAT(line, (bytes + CACHE_LINE - 1) / CACHE_LINE,
              pe_prefetch_past(from, PREFETCH_DISTANCE + line * CACHE_LINE));
}

#include "simd/quad_kernels.h"
#include "simd/vector_deals.h"
#include "simd/vector_high.h"

#include "simd/vector_badugi.h"
#include "simd/vector_input.h"
#include "simd/vector_lookup.h"
#include "simd/vector_pairs.h"
#include "simd/vector_rows.h"
#include "simd/vector_winners.h"

#include "simd/vector_unions.h"

#include "simd/pairs_kernel.h"
