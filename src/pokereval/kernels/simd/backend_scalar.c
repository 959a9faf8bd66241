/* The scalar backend is for CPUs without AVX2 or NEON. It is plain C, shaped so that a compiler can vectorise it. */
#include "ranking/pairs.h"
#include "simd/backend.h"

#define KERNEL static
#define OPERATION PE_INLINE
#define EACH_LANE for (int lane = 0; lane < lanes; lane++)

/* Rows are first spaced eight bytes apart, a stride that compilers know how to unzip. */
static void transpose(const uint8_t *PE_RESTRICT rows, int pitch, int width, int lanes,
                      pe_column *PE_RESTRICT columns) {
    uint8_t spaced[PE_LANES][PE_TRANSPOSE_WIDTH];
    pe_column all[PE_TRANSPOSE_WIDTH];
    PE_UNROLL
    for (int lane = 0; lane < lanes; lane++, rows += pitch) memcpy(spaced[lane], rows, PE_TRANSPOSE_WIDTH);
    for (int lane = 0; lane < lanes; lane++) {
        PE_UNROLL
        for (int i = 0; i < PE_TRANSPOSE_WIDTH; i++) all[i][lane] = spaced[lane][i];
    }
    memcpy(columns, all, (size_t)width * sizeof(pe_column));
}

typedef struct {
    double a, b, c, d;
} quad;

OPERATION quad load_quad(const double *from) { return (quad){from[0], from[1], from[2], from[3]}; }
OPERATION void store_quad(double *to, quad x) { to[0] = x.a, to[1] = x.b, to[2] = x.c, to[3] = x.d; }
OPERATION quad zero_quad(void) { return (quad){0, 0, 0, 0}; }
OPERATION quad add_quads(quad x, quad y) { return (quad){x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d}; }
OPERATION quad subtract_quads(quad x, quad y) { return (quad){x.a - y.a, x.b - y.b, x.c - y.c, x.d - y.d}; }
OPERATION quad multiply_quads(quad x, quad y) { return (quad){x.a * y.a, x.b * y.b, x.c * y.c, x.d * y.d}; }

PE_INLINE uint8_t all_ones_if(bool condition) { return condition ? 0xFF : 0; }

#include "simd/quad_kernels.h"
#include "simd/scalar_deals.h"
#include "simd/scalar_input.h"
#include "simd/scalar_pairs.h"
#include "simd/scalar_winners.h"

#include "simd/pairs_kernel.h"
#include "simd/scalar_unions.h"

const pe_backend pe_scalar_backend = {"scalar", PE_COMMON_KERNELS, NULL, NULL, NULL, NULL};
