#include "backend.h"

#ifdef PE_X86
#include <immintrin.h>

#define KERNEL PE_TARGET("avx2") static
#define OPERATION PE_TARGET("avx2") PE_INLINE
#define VECTOR_BYTES 32

typedef __m256i vector;
typedef __m256i mask;

OPERATION vector load(const uint8_t *from) { return _mm256_loadu_si256((const __m256i *)from); }
OPERATION void store(uint8_t *to, vector a) { _mm256_storeu_si256((__m256i *)to, a); }
OPERATION vector load_parts(const uint8_t *from, int step) {
    __m128i first = _mm_loadu_si128((const __m128i *)from), second = _mm_loadu_si128((const __m128i *)(from + step));
    return _mm256_inserti128_si256(_mm256_castsi128_si256(first), second, 1);
}
OPERATION vector splat(int byte) { return _mm256_set1_epi8((char)byte); }
OPERATION vector add(vector a, vector b) { return _mm256_add_epi8(a, b); }
OPERATION vector subtract(vector a, vector b) { return _mm256_sub_epi8(a, b); }
OPERATION vector larger(vector a, vector b) { return _mm256_max_epu8(a, b); }
OPERATION vector smaller(vector a, vector b) { return _mm256_min_epu8(a, b); }
OPERATION vector bits_of(vector a, int bits) { return _mm256_and_si256(a, splat(bits)); }
OPERATION vector quarter(vector a) { return bits_of(_mm256_srli_epi16(a, 2), 0x3F); }
OPERATION vector sixteen_times(vector a) { return _mm256_slli_epi16(a, 4); }
OPERATION vector look_up(vector table, vector index) { return _mm256_shuffle_epi8(table, index); }
OPERATION mask equal(vector a, vector b) { return _mm256_cmpeq_epi8(a, b); }
OPERATION mask greater(vector a, vector b) { return _mm256_cmpgt_epi8(a, b); }
OPERATION mask both(mask a, mask b) { return _mm256_and_si256(a, b); }
OPERATION mask either(mask a, mask b) { return _mm256_or_si256(a, b); }
OPERATION vector choose(mask m, vector a, vector b) { return _mm256_blendv_epi8(b, a, m); }
OPERATION vector keep(mask m, vector a) { return _mm256_and_si256(m, a); }
OPERATION vector drop(mask m, vector a) { return _mm256_andnot_si256(m, a); }
OPERATION vector count_if(mask m, vector a) { return _mm256_sub_epi8(a, m); }
OPERATION void store_pairs(uint16_t *to, vector low, vector high) {
    vector first = _mm256_unpacklo_epi8(low, high), second = _mm256_unpackhi_epi8(low, high);
    store((uint8_t *)to, _mm256_permute2x128_si256(first, second, 0x20));
    store((uint8_t *)(to + 16), _mm256_permute2x128_si256(first, second, 0x31));
}
#define ZIP_LOW(bits, a, b) _mm256_unpacklo_epi##bits(a, b)
#define ZIP_HIGH(bits, a, b) _mm256_unpackhi_epi##bits(a, b)

#include "lane_kernels.h"
#include "vector_kernels.h"

const pe_backend pe_avx2_backend = {"avx2", narrow, transpose, find_suspects, high, badugi, pairs, deal, mark_winners};
#endif
