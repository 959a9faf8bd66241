/* The NEON backend defines the operations of vector_kernels.h on 16 bytes at a time. */
#include "simd/backend.h"

#ifdef PE_ARM
#include <arm_neon.h>

#define KERNEL static
#define OPERATION PE_INLINE
#define VECTOR_BYTES 16

typedef uint8x16_t vector;
typedef uint8x16_t mask;

OPERATION vector load(const uint8_t *from) { return vld1q_u8(from); }
OPERATION void store(uint8_t *to, vector a) { vst1q_u8(to, a); }
OPERATION vector load_table(const uint8_t *from) { return load(from); }
OPERATION vector splat(int byte) { return vdupq_n_u8((uint8_t)byte); }
OPERATION vector add(vector a, vector b) { return vaddq_u8(a, b); }
OPERATION vector subtract(vector a, vector b) { return vsubq_u8(a, b); }
OPERATION vector max8(vector a, vector b) { return vmaxq_u8(a, b); }
OPERATION vector min8(vector a, vector b) { return vminq_u8(a, b); }
OPERATION vector average(vector a, vector b) { return vrhaddq_u8(a, b); }
OPERATION vector bit_and(vector a, vector b) { return vandq_u8(a, b); }
OPERATION vector bit_or(vector a, vector b) { return vorrq_u8(a, b); }
OPERATION vector parity(vector a, vector b, vector c) { return veorq_u8(veorq_u8(a, b), c); }
OPERATION vector majority(vector a, vector b, vector c) { return vbslq_u8(veorq_u8(a, b), c, a); }
OPERATION vector times_sixteen(vector a) { return vshlq_n_u8(a, 4); }
OPERATION vector look_up(vector table, vector index) { return vqtbl1q_u8(table, index); }
OPERATION vector look_up_low(vector table, vector index) { return look_up(table, vandq_u8(index, splat(0x8F))); }
OPERATION mask equal(vector a, vector b) { return vceqq_u8(a, b); }
OPERATION mask not_equal(vector a, vector b) { return vmvnq_u8(equal(a, b)); }
OPERATION mask greater(vector a, vector b) { return vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b)); }
OPERATION mask mask_or(mask a, mask b) { return vorrq_u8(a, b); }
OPERATION mask and_not_equal(mask m, vector a, vector b) { return vbicq_u8(m, equal(a, b)); }
OPERATION bool all_true(mask m) { return vminvq_u8(m) != 0; }
OPERATION vector blend(mask m, vector a, vector b) { return vbslq_u8(m, a, b); }
OPERATION vector keep(mask m, vector a) { return vandq_u8(m, a); }
OPERATION vector keep_if_overlap(vector a, vector b, vector c) { return keep(vtstq_u8(a, b), c); }
OPERATION vector drop(mask m, vector a) { return vbicq_u8(a, m); }
OPERATION vector count_if(mask m, vector a) { return vsubq_u8(a, m); }
OPERATION void store_pairs(uint16_t *to, vector low, vector high) {
    store((uint8_t *)to, vzip1q_u8(low, high));
    store((uint8_t *)(to + 8), vzip2q_u8(low, high));
}
#define vreinterpretq_u8_u8(a) (a) /* This lets ZIP take bytes as it does wider numbers. */
#define ZIP(half, bits, a, b)                                                                                          \
    vreinterpretq_u8_u##bits(vzip##half##q_u##bits(vreinterpretq_u##bits##_u8(a), vreinterpretq_u##bits##_u8(b)))
#define ZIP_LOW(bits, a, b) ZIP(1, bits, a, b)
#define ZIP_HIGH(bits, a, b) ZIP(2, bits, a, b)
OPERATION vector load_two_rows(const uint8_t *rows, int pitch, int pair) { return load(rows + 2 * pair * pitch); }
OPERATION vector zip_halves(vector a, vector b, int half) { return half ? ZIP_HIGH(64, a, b) : ZIP_LOW(64, a, b); }

#define AS(bits, a) vreinterpretq_u##bits##_u8(a)
#define ON(bits, operation, a, b) vreinterpretq_u8_u##bits(operation##q_u##bits(AS(bits, a), AS(bits, b)))
OPERATION vector bit_xor(vector a, vector b) { return veorq_u8(a, b); }
OPERATION vector even_bytes(vector a, vector b) { return vuzp1q_u8(a, b); }
OPERATION vector splat16(int number) { return vreinterpretq_u8_u16(vdupq_n_u16((uint16_t)number)); }
OPERATION vector low_product16(vector a, vector b) { return ON(16, vmul, a, b); }
OPERATION vector high_product16(vector a, vector b) {
    uint32x4_t low = vmull_u16(vget_low_u16(AS(16, a)), vget_low_u16(AS(16, b))),
               high = vmull_high_u16(AS(16, a), AS(16, b));
    return vreinterpretq_u8_u16(vuzp2q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high)));
}
OPERATION vector min16(vector a, vector b) { return ON(16, vmin, a, b); }
OPERATION vector subtract_saturated16(vector a, vector b) { return ON(16, vqsub, a, b); }
OPERATION vector add32(vector a, vector b) { return ON(32, vadd, a, b); }
#define SHIFT_LEFT32(a, bits) vreinterpretq_u8_u32(vshlq_n_u32(AS(32, a), bits))
#define SHIFT_RIGHT32(a, bits) vreinterpretq_u8_u32(vshrq_n_u32(AS(32, a), bits))

typedef struct {
    float64x2_t low, high;
} quad;

OPERATION quad load_quad(const double *from) { return (quad){vld1q_f64(from), vld1q_f64(from + 2)}; }
OPERATION void store_quad(double *to, quad a) { vst1q_f64(to, a.low), vst1q_f64(to + 2, a.high); }
OPERATION quad zero_quad(void) { return (quad){vdupq_n_f64(0), vdupq_n_f64(0)}; }
OPERATION quad add_quads(quad a, quad b) { return (quad){vaddq_f64(a.low, b.low), vaddq_f64(a.high, b.high)}; }
OPERATION quad subtract_quads(quad a, quad b) { return (quad){vsubq_f64(a.low, b.low), vsubq_f64(a.high, b.high)}; }
OPERATION quad multiply_quads(quad a, quad b) { return (quad){vmulq_f64(a.low, b.low), vmulq_f64(a.high, b.high)}; }

#include "simd/vector_kernels.h"

const pe_backend pe_neon_backend = {"neon", PE_VECTOR_KERNELS};
#endif
