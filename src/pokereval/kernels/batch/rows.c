#include "batch/rows.h"

#include "simd/columns.h"

enum { RUN = 16 }; /* So many rows are a whole number of vectors, whatever their width. */

/* Compares each byte with the next few of its row, in a loop that compilers vectorise. */
PE_INLINE bool all_good(const pe_deck *deck, const uint8_t *rows, int width) {
    uint8_t lowest = (uint8_t)deck->lowest, span = (uint8_t)(deck->highest - lowest), farthest = 0, repeats = 0;
    uint8_t in_row[PE_HASHED_CARDS][2 * RUN], equal[RUN] = {0}, distances[RUN] = {0};
    const char *places = width == 5 ? "01234012340123401234012340123401" : "01234560123456012345601234560123";
    for (int gap = 1; gap < width; gap++) {
        PE_KEEP_LOOP
        for (int i = 0; i < 2 * RUN; i++) in_row[gap][i] = places[i] < (char)('0' + width - gap) ? 0xFF : 0;
    }
    for (int first = 0; first < RUN * width; first += RUN) {
        for (const uint8_t *at = rows + first; at < rows + PE_LANES * width; at += RUN * width) {
            PE_KEEP_LOOP
            for (int i = 0; i < RUN; i++) {
                uint8_t distance = (uint8_t)(at[i] - lowest);
                distances[i] = distance > distances[i] ? distance : distances[i];
                PE_UNROLL
                for (int gap = 1; gap < width; gap++)
                    equal[i] |= (at[i] == at[i + gap] ? 0xFF : 0) & in_row[gap][first % width + i];
            }
        }
    }
    PE_KEEP_LOOP
    for (int i = 0; i < RUN; i++) repeats |= equal[i], farthest = distances[i] > farthest ? distances[i] : farthest;
    return !repeats && farthest <= span;
}

PE_INLINE bool rank_block(const pe_ranking *ranking, const uint8_t *source, int width, uint16_t *PE_RESTRICT values) {
    const pe_tables tables = ranking->tables;
    uint8_t rows[(PE_LANES + 1) * PE_HASHED_CARDS]; /* No other thread can change this copy once it is checked. */
    uint64_t sums[PE_LANES];
    PE_KEEP_LOOP
    for (int at = 0; at < PE_LANES * width; at += 64) {
        memcpy(rows + at, source + at, 64);
        pe_prefetch_past(source, at + PE_LANES * width);
    }
    memset(rows + PE_LANES * width, 0, PE_HASHED_CARDS);
    if (!all_good(&ranking->deck, rows, width)) return false;
    PE_UNROLL
    for (size_t lane = 0; lane < PE_LANES; lane++) {
        /* Loads set the pace, so some cards are shifted out of one word instead. */
        const uint8_t *row = rows + lane * (size_t)width;
        uint32_t first_four = (uint32_t)pe_eight_bytes(row);
        uint64_t sum = 0;
        PE_UNROLL
        for (size_t i = 0; i < (size_t)width; i++) sum += ranking->sums[i < 4 ? first_four >> 8 * i & 255 : row[i]];
        sums[lane] = sum;
    }
    pe_column pending;
    pe_look_up_sums(&tables, sums, PE_LANES, values);
    for (int i = pe_list_suited(&tables, sums, PE_LANES, pending); i--;) {
        int lane = pending[i];
        pe_hand hand = {sums[lane], 0};
        for (int j = 0; j < width; j++) hand.suits += ranking->suits[rows[lane * width + j]];
        values[lane] = (uint16_t)pe_with_suits(&tables, hand, values[lane]);
    }
    return true;
}

int64_t pe_rank_rows(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values) {
    int64_t done = 0;
    for (; ranking->deck.copies == 1 && done + PE_LANES <= count; done += PE_LANES, rows += PE_LANES * width) {
        bool good = width == PE_HASHED_CARDS
                        ? rank_block(ranking, rows, PE_HASHED_CARDS, values + done)
                        : width == PE_HAND_SIZE && rank_block(ranking, rows, PE_HAND_SIZE, values + done);
        if (!good) break;
    }
    return done;
}
