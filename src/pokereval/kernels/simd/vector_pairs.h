/* The SIMD backends' steps of the kernel in pairs_kernel.h. */
#include "ranking/pairs.h"

/* These give the results of pe_multisets_below as constants, for use in tables. */
#define BELOW_2(rank) ((rank) * ((rank) + 1) / 2)
#define BELOW_3(rank) (BELOW_2(rank) * ((rank) + 2) / 3)
#define BELOW_4(rank) (BELOW_3(rank) * ((rank) + 3) / 4)
#define BELOW_5(rank) (BELOW_4(rank) * ((rank) + 4) / 5)
#define FOR_RANKS(f, then)                                                                                             \
    {f(0) then, f(1) then, f(2) then, f(3) then,  f(4) then,  f(5) then,  f(6) then,                                   \
     f(7) then, f(8) then, f(9) then, f(10) then, f(11) then, f(12) then, f(13) then}

/* A row is added up as two digits in this base, the one in which neither sum overflows a byte. */
enum { ROW_BASE = 48 };

OPERATION vector ranks_at(const uint8_t *cards) { return bit_and(SHIFT_RIGHT32(load(cards), 2), splat(15)); }

OPERATION vector sum_of_entries(const uint8_t (*tables)[16], const vector *falling) {
    return add(add(look_up(load_table(tables[0]), falling[0]), look_up(load_table(tables[1]), falling[1])),
               add(look_up(load_table(tables[2]), falling[2]), look_up(load_table(tables[3]), falling[3])));
}

/* Does the work of pe_pair_row for each lane. */
KERNEL void find_pair_rows(const uint8_t *const *board, int boards, int lanes, uint16_t *rows) {
    static const uint8_t low_digits[4][16] = {FOR_RANKS(BELOW_5, % ROW_BASE), FOR_RANKS(BELOW_4, % ROW_BASE),
                                              FOR_RANKS(BELOW_3, % ROW_BASE), FOR_RANKS(BELOW_2, % ROW_BASE)};
    static const uint8_t high_digits[4][16] = {FOR_RANKS(BELOW_5, / ROW_BASE), FOR_RANKS(BELOW_4, / ROW_BASE),
                                               FOR_RANKS(BELOW_3, / ROW_BASE), FOR_RANKS(BELOW_2, / ROW_BASE)};
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector ranks[PE_HAND_SIZE] = {ranks_at(board[0] + lane), ranks_at(board[1] + lane), ranks_at(board[2] + lane),
                                      boards > 3 ? ranks_at(board[3] + lane) : splat(PE_NO_RANK),
                                      boards > 4 ? ranks_at(board[4] + lane) : splat(PE_NO_RANK)};
        order(ranks, 0, 3), order(ranks, 1, 4), order(ranks, 0, 2), order(ranks, 1, 3), order(ranks, 0, 1);
        order(ranks, 2, 4), order(ranks, 1, 2), order(ranks, 3, 4), order(ranks, 2, 3);
        store_pairs(rows + lane, add(ranks[4], sum_of_entries(low_digits, ranks)), sum_of_entries(high_digits, ranks));
    }
    /* Each high digit was stored as if the base were 256, so the excess is taken off. */
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES / 2) {
        vector both = load((uint8_t *)(rows + lane)), high = high_product16(both, splat16(256));
        store((uint8_t *)(rows + lane), subtract_saturated16(both, low_product16(high, splat16(256 - ROW_BASE))));
    }
}

/* Does the work of pe_pair_column for each lane. */
OPERATION void find_pair_columns(const uint8_t *first, const uint8_t *second, int lanes, uint8_t *columns) {
    static const uint8_t starts[16] = FOR_RANKS(BELOW_2, +0);
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector a = ranks_at(first + lane), b = ranks_at(second + lane);
        store(columns + lane, add(look_up(load_table(starts), max8(a, b)), min8(a, b)));
    }
}

KERNEL void raise_to_best(uint16_t (*found)[PE_LANES], int count, int lanes, uint16_t *values) {
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES / 2) {
        vector best = load((uint8_t *)(values + lane));
        for (int i = 0; i < count; i++) best = max16(best, load((uint8_t *)(found[i] + lane)));
        store((uint8_t *)(values + lane), best);
    }
}

OPERATION vector count_suit(const uint8_t *const *columns, int width, int lane, vector suit) {
    vector count = splat(0);
    for (int i = 0; i < width; i++) count = count_if(equal(bit_and(load(columns[i] + lane), splat(3)), suit), count);
    return count;
}

KERNEL void find_flush_suits(const uint8_t *const *hole, int holes, const uint8_t *const *board, int boards, int lanes,
                             uint8_t *suits, uint8_t *may_flush) {
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector a = load(board[0] + lane), b = load(board[1] + lane), c = load(board[2] + lane);
        vector d = boards > 3 ? load(board[3] + lane) : splat(0), e = boards > 4 ? load(board[4] + lane) : splat(0);
        /* Each bit of the suit is the majority of that bit among the five cards. */
        vector suit = bit_and(majority(e, majority(a, b, d), majority(c, d, majority(a, b, c))), splat(3));
        vector in_hole = keep(greater(count_suit(hole, holes, lane, suit), splat(1)), splat(1));
        store(suits + lane, suit);
        store(may_flush + lane, keep(greater(count_suit(board, boards, lane, suit), splat(2)), in_hole));
    }
}
