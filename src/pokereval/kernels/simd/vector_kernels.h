/* Kernels written once over the byte operations that each SIMD backend defines.

   A vector is made of 16-byte parts, each of which serves sixteen rows. load_table fills every part alike, and
   load_two_rows starts each at the given pair of its rows. The zips and look_up work within parts. look_up_low reads
   only the low four bits of a card, and gives 0 for PE_MISSING. even_bytes takes
   those of one vector and then another's, in order, and needs the odd ones to be 0. greater is signed. sixteen_times
   needs bytes under 16, and keep_if_common bytes under 128. An operation whose name ends in 16 or 32 works on unsigned
   numbers of so many bits; excess16 is how far its first argument is above its second, or 0. */

OPERATION vector larger16(vector a, vector b) { return add32(excess16(a, b), b); }

/* Bytes ahead of those being read. The hardware's own prefetching stops at each page. */
enum { FETCH_AHEAD = 2048, CACHE_LINE = 64 };

PE_INLINE void fetch_ahead(const uint8_t *from, int bytes) {
    PE_REPEAT(line, (bytes + CACHE_LINE - 1) / CACHE_LINE, pe_prefetch_past(from, FETCH_AHEAD + line * CACHE_LINE));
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
