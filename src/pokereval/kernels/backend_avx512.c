#include "backend.h"

#ifdef PE_X86
#ifdef PE_EMULATE_AVX512 /* for testing on a CPU without it */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#define FEATURES
typedef uint64_t mask;
#else
#include <immintrin.h>
#define FEATURES PE_TARGET("avx2,avx512f,avx512bw")
typedef __mmask64 mask;
#endif

#define KERNEL FEATURES static
#define OPERATION FEATURES PE_INLINE
#define VECTOR_BYTES 64

typedef __m512i vector;

OPERATION vector load(const uint8_t *from) { return _mm512_loadu_si512((const void *)from); }
OPERATION void store(uint8_t *to, vector a) { _mm512_storeu_si512((void *)to, a); }
OPERATION __m128i load_part(const uint8_t *from) { return _mm_loadu_si128((const __m128i *)from); }
OPERATION vector load_parts(const uint8_t *from, int step) {
    vector parts = _mm512_broadcast_i32x4(load_part(from));
    parts = _mm512_inserti32x4(parts, load_part(from + step), 1);
    parts = _mm512_inserti32x4(parts, load_part(from + 2 * step), 2);
    return _mm512_inserti32x4(parts, load_part(from + 3 * step), 3);
}
OPERATION vector splat(int byte) { return _mm512_set1_epi8((char)byte); }
OPERATION vector add(vector a, vector b) { return _mm512_add_epi8(a, b); }
OPERATION vector subtract(vector a, vector b) { return _mm512_sub_epi8(a, b); }
OPERATION vector larger(vector a, vector b) { return _mm512_max_epu8(a, b); }
OPERATION vector smaller(vector a, vector b) { return _mm512_min_epu8(a, b); }
OPERATION vector bits_of(vector a, int bits) { return _mm512_and_si512(a, splat(bits)); }
OPERATION vector quarter(vector a) { return bits_of(_mm512_srli_epi16(a, 2), 0x3F); }
OPERATION vector sixteen_times(vector a) { return _mm512_slli_epi16(a, 4); }
OPERATION vector look_up(vector table, vector index) { return _mm512_shuffle_epi8(table, index); }
OPERATION mask equal(vector a, vector b) { return _mm512_cmpeq_epi8_mask(a, b); }
OPERATION mask greater(vector a, vector b) { return _mm512_cmpgt_epi8_mask(a, b); }
OPERATION mask both(mask a, mask b) { return a & b; }
OPERATION mask either(mask a, mask b) { return a | b; }
OPERATION vector choose(mask m, vector a, vector b) { return _mm512_mask_blend_epi8(m, b, a); }
OPERATION vector keep(mask m, vector a) { return _mm512_maskz_mov_epi8(m, a); }
OPERATION vector drop(mask m, vector a) { return choose(m, splat(0), a); }
OPERATION vector count_if(mask m, vector a) { return _mm512_mask_add_epi8(a, m, a, splat(1)); }
OPERATION void store_pairs(uint16_t *to, vector low, vector high) {
    vector first = _mm512_unpacklo_epi8(low, high), second = _mm512_unpackhi_epi8(low, high);
    store((uint8_t *)to, _mm512_permutex2var_epi64(first, _mm512_set_epi64(11, 10, 3, 2, 9, 8, 1, 0), second));
    store((uint8_t *)(to + 32), _mm512_permutex2var_epi64(first, _mm512_set_epi64(15, 14, 7, 6, 13, 12, 5, 4), second));
}
#define ZIP_LOW(bits, a, b) _mm512_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm512_unpackhi_epi##bits(a, b)

#include "lane_kernels.h"
#include "vector_kernels.h"

const pe_backend pe_avx512_backend = {"avx512", narrow, transpose, find_suspects, high,
                                      badugi,   pairs,  deal,      mark_winners};
#endif
