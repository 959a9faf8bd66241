#include "backend.h"

#define KERNEL static

PE_INLINE void copy_columns(const uint8_t *PE_RESTRICT rows, int pitch, int width, int lanes, pe_column *PE_RESTRICT columns) {
    for (int lane = 0; lane < lanes; lane++) {
        PE_UNROLL
        for (int i = 0; i < width; i++) columns[i][lane] = rows[lane * pitch + i];
    }
}

/* Swaps the `mask` bytes of one word with those `shift` bits higher in another. */
PE_INLINE void exchange(uint64_t *low, uint64_t *high, int shift, uint64_t mask) {
    uint64_t difference = (*low >> shift ^ *high) & mask;
    *low ^= difference << shift;
    *high ^= difference;
}

static void transpose(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns) {
    const uint16_t one = 1;
    if (!*(const uint8_t *)&one) {
        copy_columns(rows, pitch, width, lanes, columns); /* The word tricks below assume little-endian. */
        return;
    }
    for (int lane = 0; lane < lanes; lane += 8) {
        uint64_t words[8];
        PE_UNROLL
        for (int i = 0; i < 8; i++) memcpy(&words[i], rows + (lane + i) * pitch, 8);
        PE_UNROLL
        for (int i = 0; i < 4; i++) exchange(&words[i], &words[i + 4], 32, 0x00000000FFFFFFFFu);
        PE_UNROLL
        for (int i = 0; i < 4; i++) exchange(&words[i + (i & 2)], &words[i + (i & 2) + 2], 16, 0x0000FFFF0000FFFFu);
        PE_UNROLL
        for (int i = 0; i < 4; i++) exchange(&words[2 * i], &words[2 * i + 1], 8, 0x00FF00FF00FF00FFu);
        PE_UNROLL
        for (int i = 0; i < 8; i++)
            if (i < width) memcpy(columns[i] + lane, &words[i], 8);
    }
}

#include "lane_kernels.h"

const pe_backend pe_scalar_backend = {"scalar", narrow, transpose, find_suspects, NULL, pairs, deal, mark_winners};
