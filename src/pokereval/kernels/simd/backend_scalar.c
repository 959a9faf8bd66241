#include "ranking/pairs.h"
#include "simd/backend.h"

#define KERNEL static
#define OPERATION PE_INLINE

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

#include "simd/lane_kernels.h"
#include "simd/quad_kernels.h"
#include "simd/scalar_deals.h"

KERNEL void count_heads_up(const uint16_t *first, const uint16_t *second, int lanes, int *counts, uint16_t *points) {
    if (points) EACH_LANE points[lane] += (uint16_t)((first[lane] > second[lane]) + (first[lane] >= second[lane]));
    int won = 0, lost = 0, any = 0;
    EACH_LANE
        won += first[lane] > second[lane], lost += second[lane] > first[lane], any += (first[lane] | second[lane]) != 0;
    counts[0] += lanes - any, counts[1] += won, counts[2] += lost, counts[3] += any - won - lost;
}

const pe_backend pe_scalar_backend = PE_BACKEND("scalar", NULL, NULL, NULL);
