/* The AVX2 backend defines the operations of vector_kernels.h on 32 bytes at a time. */
#include "simd/backend.h"

#ifdef PE_X86
#include <immintrin.h>

#define KERNEL PE_TARGET("avx2") static
#define OPERATION PE_TARGET("avx2") PE_INLINE
#define VECTOR_BYTES 32

typedef __m256i vector;
typedef __m256i mask;

OPERATION vector load(const uint8_t *from) { return _mm256_loadu_si256((const __m256i *)from); }
OPERATION void store(uint8_t *to, vector a) { _mm256_storeu_si256((__m256i *)to, a); }
OPERATION __m128i load_part(const uint8_t *from) { return _mm_loadu_si128((const __m128i *)from); }
OPERATION vector load_table(const uint8_t *from) { return _mm256_broadcastsi128_si256(load_part(from)); }
OPERATION vector splat(int byte) {
    return byte ? _mm256_set1_epi32((int)pe_repeated_bytes[byte]) : _mm256_setzero_si256();
}
OPERATION vector add(vector a, vector b) { return _mm256_add_epi8(a, b); }
OPERATION vector subtract(vector a, vector b) { return _mm256_sub_epi8(a, b); }
OPERATION vector max8(vector a, vector b) { return _mm256_max_epu8(a, b); }
OPERATION vector min8(vector a, vector b) { return _mm256_min_epu8(a, b); }
OPERATION vector average(vector a, vector b) { return _mm256_avg_epu8(a, b); }
OPERATION vector bit_and(vector a, vector b) { return _mm256_and_si256(a, b); }
OPERATION vector bit_or(vector a, vector b) { return _mm256_or_si256(a, b); }
OPERATION vector parity(vector a, vector b, vector c) { return _mm256_xor_si256(_mm256_xor_si256(a, b), c); }
OPERATION vector majority(vector a, vector b, vector c) {
    return bit_or(bit_and(a, b), bit_and(_mm256_xor_si256(a, b), c));
}
OPERATION vector times_sixteen(vector a) { return _mm256_slli_epi16(a, 4); }
OPERATION vector look_up(vector table, vector index) { return _mm256_shuffle_epi8(table, index); }
OPERATION vector look_up_low(vector table, vector index) { return look_up(table, index); }
OPERATION mask equal(vector a, vector b) { return _mm256_cmpeq_epi8(a, b); }
OPERATION mask not_equal(vector a, vector b) { return _mm256_xor_si256(equal(a, b), _mm256_set1_epi8(-1)); }
OPERATION mask greater(vector a, vector b) { return _mm256_cmpgt_epi8(a, b); }
OPERATION mask mask_or(mask a, mask b) { return _mm256_or_si256(a, b); }
OPERATION mask and_not_equal(mask m, vector a, vector b) { return _mm256_andnot_si256(equal(a, b), m); }
OPERATION bool all_true(mask m) { return _mm256_movemask_epi8(m) == -1; }
OPERATION vector blend(mask m, vector a, vector b) { return _mm256_blendv_epi8(b, a, m); }
OPERATION vector keep(mask m, vector a) { return _mm256_and_si256(m, a); }
OPERATION vector keep_if_overlap(vector a, vector b, vector c) { return _mm256_sign_epi8(c, bit_and(a, b)); }
OPERATION vector drop(mask m, vector a) { return _mm256_andnot_si256(m, a); }
OPERATION vector count_if(mask m, vector a) { return _mm256_sub_epi8(a, m); }
OPERATION void store_pairs(uint16_t *to, vector low, vector high) {
    vector first = _mm256_unpacklo_epi8(low, high), second = _mm256_unpackhi_epi8(low, high);
    store((uint8_t *)to, _mm256_permute2x128_si256(first, second, 0x20));
    store((uint8_t *)(to + 16), _mm256_permute2x128_si256(first, second, 0x31));
}
OPERATION vector load_two_rows(const uint8_t *rows, int pitch, int pair) {
    const uint8_t *from = rows + 2 * pair * pitch;
    return _mm256_inserti128_si256(_mm256_castsi128_si256(load_part(from)), load_part(from + 16 * pitch), 1);
}
OPERATION vector zip_halves(vector a, vector b, int half) {
    return half ? _mm256_unpackhi_epi64(a, b) : _mm256_unpacklo_epi64(a, b);
}
#define ZIP_LOW(bits, a, b) _mm256_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm256_unpackhi_epi##bits(a, b)

OPERATION vector bit_xor(vector a, vector b) { return _mm256_xor_si256(a, b); }
OPERATION vector even_bytes(vector a, vector b) { return _mm256_permute4x64_epi64(_mm256_packus_epi16(a, b), 0xD8); }
OPERATION vector splat16(int number) { return _mm256_set1_epi16((short)number); }
OPERATION vector low_product16(vector a, vector b) { return _mm256_mullo_epi16(a, b); }
OPERATION vector high_product16(vector a, vector b) { return _mm256_mulhi_epu16(a, b); }
OPERATION vector min16(vector a, vector b) { return _mm256_min_epu16(a, b); }
OPERATION vector subtract_saturated16(vector a, vector b) { return _mm256_subs_epu16(a, b); }
OPERATION vector add32(vector a, vector b) { return _mm256_add_epi32(a, b); }
#define SHIFT_LEFT32(a, bits) _mm256_slli_epi32(a, bits)
#define SHIFT_RIGHT32(a, bits) _mm256_srli_epi32(a, bits)

#include "simd/quads_avx.h"

#include "simd/vector_kernels.h"

const pe_backend pe_avx2_backend = {"avx2", PE_VECTOR_KERNELS};
#endif
