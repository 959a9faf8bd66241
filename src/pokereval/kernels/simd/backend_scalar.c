#include "simd/backend.h"

#define KERNEL static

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

#include "simd/lane_kernels.h"

const pe_backend pe_scalar_backend = {"scalar", narrow, transpose, find_suspects, NULL,
                                      NULL,     badugi, pairs,     deal,          mark_winners};
