/* The kernels that are compiled once for each instruction set. All give the same bits.
   They work on columns: the same card of up to PE_LANES hands. `lanes` is a multiple of PE_LANE_STEP. */
#pragma once
#include "base/random.h"
#include "ranking/value.h"

enum {
    PE_LANES = 256,
    PE_LANE_STEP = 64,
    PE_TRANSPOSE_WIDTH = 8,
    PE_MAX_PITCH = 12,
    PE_OVERREAD = 128,
    PE_MAX_BADUGI_CARDS = 12
};

typedef uint8_t pe_column[PE_LANES];

/* Two sets of sixteen xoshiro128++ generators, as [set][word of state][generator], and a scalar one for rare needs.
   One step of a set gives 32 numbers of 16 bits, so both serve PE_LANE_STEP lanes on every backend. */
enum { PE_GENERATORS = 16 };
typedef struct {
    uint32_t s[2][4][PE_GENERATORS];
    pe_random scalar;
} pe_lane_random;

/* The weight of some combos: for each card, that of those that hold it, and then that of all. */
enum { PE_CARD_SUMS = 56, PE_ALL_COMBOS = PE_JOKER };
typedef double pe_card_sums[PE_CARD_SUMS];

/* Some combos of a range, with the weight of each under both of its cards. */
typedef struct {
    pe_card_sums sums;
    double weights[PE_JOKER][PE_JOKER];
} pe_combo_set;

/* For each pair of cards, in the order of pe_combo, two or four `sets` of run-outs with a bit for each. A set takes
   `bytes`, which is a multiple of PE_SET_STEP, and has no bit beyond its `run_outs`. */
enum { PE_SET_STEP = 64, PE_MAX_SET_BYTES = 192, PE_MAX_UNION_SETS = 4, PE_MAX_UNION_CARDS = 6, PE_UNION_COUNTS = 8 };
typedef struct {
    uint8_t *table;
    int sets, bytes, run_outs;
} pe_pair_sets;

typedef struct {
    const char *name;
    /* Integers of 2, 4 or 8 bytes to bytes. False if any is too large to be a card. */
    bool (*narrow)(const void *numbers, int item_size, int count, uint8_t *bytes);
    /* Rows to columns, for width <= pitch <= PE_MAX_PITCH, and width + pitch <= 2 * PE_TRANSPOSE_WIDTH. May read
     * PE_OVERREAD bytes past the rows. */
    void (*transpose)(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns);
    /* Flags the lanes with a repeated card or one outside the deck. With `gaps`, missing cards pass. */
    bool (*find_suspects)(const pe_deck *deck, pe_column *columns, int width, bool gaps, int lanes, uint8_t *flags);
    /* Raises each of `values` to the largest in that lane of `count` rows. */
    void (*raise_to_best)(uint16_t (*found)[PE_LANES], int count, int lanes, uint16_t *values);
    /* As pe_pairs_value, for columns of `hole` and `board` cards without gaps. */
    void (*pairs)(const pe_ranking *ranking, const uint16_t *pairs, const uint8_t *const *hole, int holes,
                  const uint8_t *const *board, int boards, int lanes, uint16_t *values);
    /* The first `taken` columns hold indexes into `stub`, which has room for PE_MAX_CARDS. They are the cards of
       ranges, so there are at most PE_JOKER of them. Fills the next `drawn` at random, without replacement, and turns
       all of them into cards. */
    void (*deal)(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken,
                 int drawn, int lanes);
    /* Uniform numbers below `bound`, or the bound itself for a draw that must be thrown away. With 0, any 16 bits. */
    void (*draw_below)(pe_lane_random *random, int bound, int lanes, uint16_t *numbers);
    /* Adds each of `count` rows to the next, and sets its sum for all combos from those of the cards. */
    void (*accumulate)(pe_card_sums *rows, int count);
    /* Over every card, the product of its sums in two sets, leaving out the combos that hold `low` or `high`. */
    double (*shared_cards)(const pe_combo_set *first, const pe_combo_set *second, int low, int high);
    /* Sets bit `shift + seat` of each lane's outcome for the seats with the best value above zero. */
    void (*mark_winners)(uint16_t (*values)[PE_LANES], int seats, int shift, int lanes, uint32_t *outcomes);
    /* Adds the lanes of two seats to the four `counts` of the outcomes that mark_winners would give them. Unless
     * `points` is NULL, a lane's gain 2 if the first seat wins and 1 for a tie. */
    void (*count_heads_up)(const uint16_t *first, const uint16_t *second, int lanes, int *counts, uint16_t *points);
    /* For one or more `hands`, each a set of four to six cards, takes the union of each set over the hand's pairs, and
       adds its size to `counts`. With four sets, the next counts are of the unions 0 | 2, 1 | 2, 0 | 3 and 1 | 3. */
    void (*count_unions)(const pe_pair_sets *pairs, const uint64_t *hands, int count, int size, uint64_t *counts);

    /* The rest are NULL without SIMD. Their columns may have gaps. */

    /* Standard high for seven columns. */
    void (*high)(const uint8_t *const *columns, int lanes, uint16_t *values);
    /* Checks and values packed rows without gaps, stopping short of the first repeated or bad card, or of the end.
       Returns how many it did, which is 0 for a width or ranking that it lacks. May read PE_OVERREAD bytes past them.
     */
    int64_t (*rank_rows)(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values);
    /* Up to PE_MAX_BADUGI_CARDS columns of natural cards from a single deck. */
    void (*badugi)(const pe_tables *tables, const uint8_t *const *columns, int width, int lanes, uint16_t *values);
    /* Any ranking but badugi, for five or seven columns. */
    void (*by_tables)(const pe_ranking *ranking, const uint8_t *const *columns, int width, int lanes, uint16_t *values);
} pe_backend;

/* A backend's kernels, once it has included their definitions. */
#define PE_COMMON_KERNELS                                                                                              \
    narrow, transpose, find_suspects, raise_to_best, pairs, deal, draw_below, accumulate, shared_cards, mark_winners,  \
        count_heads_up, count_unions
#define PE_VECTOR_KERNELS PE_COMMON_KERNELS, high, rank_rows, badugi, by_tables

extern PE_HIDDEN const pe_backend pe_scalar_backend, pe_avx2_backend, pe_avx512_backend, pe_neon_backend;
/* Chosen once, on import. */
extern PE_HIDDEN const pe_backend *pe_kernels;
extern PE_HIDDEN pe_column pe_missing_column;
/* Each byte four times. Given a constant that it can see, GCC rebuilds its vector in the loop, on a busy port. */
extern PE_HIDDEN uint32_t pe_repeated_bytes[256];

/* Number `index` among the backends that this CPU can run, fastest first; NULL after the last. */
const pe_backend *pe_supported_backend(int index);
/* Makes it pe_kernels. Call this before any kernel runs. */
void pe_use_backend(const pe_backend *backend);
/* As pe_seed, for a whole block. */
void pe_seed_lanes(pe_lane_random *random, const uint64_t seed[4], uint64_t stream);

/* An unsigned number of 1, 2, 4 or 8 bytes, at any alignment. */
PE_INLINE uint64_t pe_read_number(const void *at, int item_size) {
    uint16_t two;
    uint32_t four;
    uint64_t eight;
    switch (item_size) {
    case 1: return *(const uint8_t *)at;
    case 2: return memcpy(&two, at, 2), two;
    case 4: return memcpy(&four, at, 4), four;
    default: return memcpy(&eight, at, 8), eight;
    }
}

/* The lanes that a kernel must run to cover `count` hands. */
PE_INLINE int pe_round_lanes(int count) { return (count + PE_LANE_STEP - 1) / PE_LANE_STEP * PE_LANE_STEP; }

/* Replaces a draw that would bias a deal. It depends on the lane and column, and not on the order of visiting them. */
PE_INLINE uint8_t pe_draw_again(uint64_t key, int column, int lane, int bound) {
    return (uint8_t)(pe_mix(key + (uint64_t)(column * PE_LANES + lane) * 0x9E3779B97F4A7C15u) % (uint64_t)bound);
}

/* Lists the lanes whose flag is 1 and not 0. Returns how many there are. */
PE_INLINE int pe_list_lanes(const uint8_t *flags, int lanes, uint8_t *listed) {
    int count = 0;
    for (int first = 0; first < lanes; first += 64) {
        uint64_t bits = 0;
        PE_REPEAT(i, 8, bits |= pe_eight_bytes(flags + first + 8 * i) * 0x0102040810204080u >> 56 << 8 * i);
        for (; bits; bits &= bits - 1) listed[count++] = (uint8_t)(first + pe_lowest_bit(bits));
    }
    return count;
}
