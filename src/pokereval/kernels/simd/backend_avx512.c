/* The AVX-512 backend defines the operations of vector_kernels.h on 64 bytes at a time. */
#include "simd/backend.h"

#ifdef PE_X86
#ifdef PE_EMULATE_AVX512 /* SIMDe lets the tests run on a CPU without AVX-512. */
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#ifndef _mm512_mask_cmpneq_epi8_mask /* Older versions of SIMDe lack this. */
#define _mm512_cmpneq_epi8_mask(a, b) (~_mm512_cmpeq_epi8_mask(a, b))
#define _mm512_mask_cmpneq_epi8_mask(m, a, b) (_mm512_cmpneq_epi8_mask(a, b) & (m))
#endif
#ifndef _mm512_mulhi_epu16 /* The signed product is short by one factor wherever the other's top bit is set. */
#define SHORTFALL(a, b) _mm512_maskz_mov_epi16(_mm512_movepi16_mask(a), b)
#define _mm512_mulhi_epu16(a, b)                                                                                       \
    _mm512_add_epi16(_mm512_mulhi_epi16(a, b), _mm512_add_epi16(SHORTFALL(a, b), SHORTFALL(b, a)))
#endif
#define FEATURES
#define OPERATION static inline /* Forced inlining makes the emulation take many minutes to compile. */
typedef uint64_t mask;
#else
#include <immintrin.h>
#define FEATURES PE_TARGET("avx2,avx512f,avx512bw")
#define OPERATION FEATURES PE_INLINE
typedef __mmask64 mask;
#endif

#define KERNEL FEATURES static
#define VECTOR_BYTES 64

typedef __m512i vector;

OPERATION vector load(const uint8_t *from) { return _mm512_loadu_si512((const void *)from); }
OPERATION void store(uint8_t *to, vector a) { _mm512_storeu_si512((void *)to, a); }
OPERATION vector load_table(const uint8_t *from) {
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)from));
}
OPERATION vector splat(int byte) {
    return byte ? _mm512_set1_epi32((int)pe_repeated_bytes[byte]) : _mm512_setzero_si512();
}
OPERATION vector add(vector a, vector b) { return _mm512_add_epi8(a, b); }
OPERATION vector subtract(vector a, vector b) { return _mm512_sub_epi8(a, b); }
OPERATION vector max8(vector a, vector b) { return _mm512_max_epu8(a, b); }
OPERATION vector min8(vector a, vector b) { return _mm512_min_epu8(a, b); }
OPERATION vector average(vector a, vector b) { return _mm512_avg_epu8(a, b); }
OPERATION vector bit_and(vector a, vector b) { return _mm512_and_si512(a, b); }
OPERATION vector bit_or(vector a, vector b) { return _mm512_or_si512(a, b); }
OPERATION vector parity(vector a, vector b, vector c) { return _mm512_ternarylogic_epi32(a, b, c, 0x96); }
OPERATION vector majority(vector a, vector b, vector c) { return _mm512_ternarylogic_epi32(a, b, c, 0xE8); }
OPERATION vector times_sixteen(vector a) { return _mm512_slli_epi16(a, 4); }
OPERATION vector look_up(vector table, vector index) { return _mm512_shuffle_epi8(table, index); }
OPERATION vector look_up_low(vector table, vector index) { return look_up(table, index); }
OPERATION mask equal(vector a, vector b) { return _mm512_cmpeq_epi8_mask(a, b); }
OPERATION mask not_equal(vector a, vector b) { return _mm512_cmpneq_epi8_mask(a, b); }
OPERATION mask greater(vector a, vector b) { return _mm512_cmpgt_epi8_mask(a, b); }
OPERATION mask mask_or(mask a, mask b) { return a | b; }
OPERATION mask and_not_equal(mask m, vector a, vector b) { return _mm512_mask_cmpneq_epi8_mask(m, a, b); }
OPERATION bool all_true(mask m) { return m == UINT64_MAX; }
OPERATION vector blend(mask m, vector a, vector b) { return _mm512_mask_blend_epi8(m, b, a); }
OPERATION vector keep(mask m, vector a) { return _mm512_maskz_mov_epi8(m, a); }
OPERATION vector keep_if_overlap(vector a, vector b, vector c) { return keep(_mm512_test_epi8_mask(a, b), c); }
OPERATION vector drop(mask m, vector a) { return blend(m, splat(0), a); }
OPERATION vector count_if(mask m, vector a) { return _mm512_mask_add_epi8(a, m, a, splat(1)); }
OPERATION void store_pairs(uint16_t *to, vector low, vector high) {
    vector first = _mm512_unpacklo_epi8(low, high), second = _mm512_unpackhi_epi8(low, high);
    store((uint8_t *)to, _mm512_permutex2var_epi64(first, _mm512_set_epi64(11, 10, 3, 2, 9, 8, 1, 0), second));
    store((uint8_t *)(to + 32), _mm512_permutex2var_epi64(first, _mm512_set_epi64(15, 14, 7, 6, 13, 12, 5, 4), second));
}
/* One permutation of two loads is cheaper than four loads joined. Its parts lie four rows apart instead of sixteen,
   which the last zip puts right. */
OPERATION vector load_two_rows(const uint8_t *rows, int pitch, int pair) {
    const uint8_t *from = rows + (pair / 2 * 16 + pair % 2 * 2) * pitch;
    int a = pitch, b = 16 + pitch;
    vector places = _mm512_setr_epi32(0, 1, 2, 3, a, a + 1, a + 2, a + 3, 16, 17, 18, 19, b, b + 1, b + 2, b + 3);
    return _mm512_permutex2var_epi32(load(from), places, load(from + 8 * pitch));
}
OPERATION vector zip_halves(vector a, vector b, int half) {
    vector places = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 16, 20, 24, 28, 17, 21, 25, 29);
    return _mm512_permutex2var_epi32(a, _mm512_add_epi32(places, _mm512_set1_epi32(2 * half)), b);
}
#define ZIP_LOW(bits, a, b) _mm512_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm512_unpackhi_epi##bits(a, b)

OPERATION vector bit_xor(vector a, vector b) { return _mm512_xor_si512(a, b); }
OPERATION vector even_bytes(vector a, vector b) {
    return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), _mm512_packus_epi16(a, b));
}
OPERATION vector splat16(int number) { return _mm512_set1_epi16((short)number); }
OPERATION vector low_product16(vector a, vector b) { return _mm512_mullo_epi16(a, b); }
OPERATION vector high_product16(vector a, vector b) { return _mm512_mulhi_epu16(a, b); }
OPERATION vector min16(vector a, vector b) { return _mm512_min_epu16(a, b); }
OPERATION vector subtract_saturated16(vector a, vector b) { return _mm512_subs_epu16(a, b); }
OPERATION vector add32(vector a, vector b) { return _mm512_add_epi32(a, b); }
#define SHIFT_LEFT32(a, bits) _mm512_slli_epi32(a, bits)
#define SHIFT_RIGHT32(a, bits) _mm512_srli_epi32(a, bits)

#include "simd/quads_avx.h"

#include "simd/vector_kernels.h"

const pe_backend pe_avx512_backend = {"avx512", PE_VECTOR_KERNELS};
#endif
