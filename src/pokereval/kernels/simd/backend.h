/* A backend is the set of kernels that is compiled for one instruction set. Every backend gives the same bits.

   The kernels work on a block of up to PE_LANES hands at once. A column holds the same card of each hand, and a lane is
   one of those hands. The argument `lanes` is always a multiple of PE_LANE_STEP. */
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

/* The random state of a block has two sets of sixteen xoshiro128++ generators, indexed by set, word of state and
   generator. One step of a set gives 32 numbers of 16 bits, so the two sets serve PE_LANE_STEP lanes on every backend.
   The scalar generator is for rare needs. */
enum { PE_GENERATORS = 16 };
typedef struct {
    uint32_t s[2][4][PE_GENERATORS];
    pe_random scalar;
} pe_lane_random;

/* These are sums of combos' weights. Each card has the sum for the combos that hold it, and PE_ALL_COMBOS has the sum
   for all. */
enum { PE_CARD_SUMS = 56, PE_ALL_COMBOS = PE_JOKER };
typedef double pe_card_sums[PE_CARD_SUMS];

/* A set of combos from a range. Each combo's weight is listed under both orders of its cards. */
typedef struct {
    pe_card_sums sums;
    double weights[PE_JOKER][PE_JOKER];
} pe_combo_set;

/* The table has two or four `sets` of run-outs for each pair of cards, in the order of pe_combo. Each run-out is a bit.
   A set takes `bytes`, which is a multiple of PE_SET_STEP, and has no bit beyond its `run_outs`. */
enum { PE_SET_STEP = 64, PE_MAX_SET_BYTES = 192, PE_MAX_UNION_SETS = 4, PE_MAX_UNION_CARDS = 6, PE_UNION_COUNTS = 8 };
typedef struct {
    uint8_t *table;
    int sets, bytes, run_outs;
} pe_pair_sets;

typedef struct {
    const char *name;
    /* Converts integers of 2, 4 or 8 bytes to bytes. Returns false if any is too large to be a card. */
    bool (*narrow)(const void *numbers, int item_size, int count, uint8_t *bytes);
    /* Copies rows into columns. It needs width <= pitch <= PE_MAX_PITCH and width + pitch <= 2 * PE_TRANSPOSE_WIDTH,
       and may read PE_OVERREAD bytes past the rows. */
    void (*transpose)(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns);
    /* Flags the lanes with a repeated card or one outside the deck. With `gaps`, missing cards pass. */
    bool (*find_suspects)(const pe_deck *deck, pe_column *columns, int width, bool gaps, int lanes, uint8_t *flags);
    /* Raises each of `values` to the largest in that lane of `count` rows. */
    void (*raise_to_best)(uint16_t (*found)[PE_LANES], int count, int lanes, uint16_t *values);
    /* Does the work of pe_pairs_value for columns of `hole` and `board` cards without gaps. */
    void (*pairs)(const pe_ranking *ranking, const uint16_t *pairs, const uint8_t *const *hole, int holes,
                  const uint8_t *const *board, int boards, int lanes, uint16_t *values);
    /* Deals `drawn` columns of random cards from `stub`, without replacement. The first `taken` columns come from
       ranges, and hold indexes into `stub`, which this turns into cards. There are at most PE_JOKER of them, and `stub`
       has room for PE_MAX_CARDS. */
    void (*deal)(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken,
                 int drawn, int lanes);
    /* Draws uniform numbers below `bound`. A draw that must be thrown away comes out as the bound itself. If the bound
       is 0, each number is any 16 bits. */
    void (*draw_below)(pe_lane_random *random, int bound, int lanes, uint16_t *numbers);
    /* Adds each of `count` rows to the next, and sets its sum for all combos from those of the cards. */
    void (*accumulate)(pe_card_sums *rows, int count);
    /* Multiplies each card's sums in two sets, and returns the total. The combos that hold the card `low` or `high` are
       left out. */
    double (*shared_cards)(const pe_combo_set *first, const pe_combo_set *second, int low, int high);
    /* Sets bit `shift + seat` of each lane's outcome for the seats with the best value above zero. */
    void (*mark_winners)(uint16_t (*values)[PE_LANES], int seats, int shift, int lanes, uint32_t *outcomes);
    /* Counts the four outcomes that mark_winners would give two seats, and adds them to `counts`. Unless `points` is
       NULL, a lane also gains 2 points if the first seat wins, and 1 for a tie. */
    void (*count_heads_up)(const uint16_t *first, const uint16_t *second, int lanes, int *counts, uint16_t *points);
    /* For one or more `hands`, each a set of four to six cards, takes the union of each set over the hand's pairs, and
       adds its size to `counts`. With four sets, the next counts are of the unions 0 | 2, 1 | 2, 0 | 3 and 1 | 3. */
    void (*count_unions)(const pe_pair_sets *pairs, const uint64_t *hands, int count, int size, uint64_t *counts);

    /* The scalar backend has NULL for the kernels below. Their columns may have missing cards. */

    /* Values seven columns under standard high. */
    void (*high)(const uint8_t *const *columns, int lanes, uint16_t *values);
    /* Checks and values packed rows that have no missing cards. It stops before the first repeated or bad card, and may
       stop short of the end. Returns the number of rows done, which is 0 for a width or ranking that it does not take.
       It may read PE_OVERREAD bytes past the rows. */
    int64_t (*rank_rows)(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values);
    /* Values up to PE_MAX_BADUGI_CARDS columns as badugi. The cards come from a single deck, and none is wild. */
    void (*badugi)(const pe_tables *tables, const uint8_t *const *columns, int width, int lanes, uint16_t *values);
    /* Values five or seven columns under any ranking but badugi. */
    void (*by_tables)(const pe_ranking *ranking, const uint8_t *const *columns, int width, int lanes, uint16_t *values);
} pe_backend;

/* These list the kernels in the order of pe_backend, for a backend that has included their definitions. */
#define PE_COMMON_KERNELS                                                                                              \
    narrow, transpose, find_suspects, raise_to_best, pairs, deal, draw_below, accumulate, shared_cards, mark_winners,  \
        count_heads_up, count_unions
#define PE_VECTOR_KERNELS PE_COMMON_KERNELS, high, rank_rows, badugi, by_tables

extern PE_HIDDEN const pe_backend pe_scalar_backend, pe_avx2_backend, pe_avx512_backend, pe_neon_backend;
/* The backend in use is chosen once, on import. */
extern PE_HIDDEN const pe_backend *pe_kernels;
extern PE_HIDDEN pe_column pe_missing_column;
/* Each entry is its index in all four bytes. Vectors of constants are loaded from here, because GCC rebuilds a constant
   that it can see inside the loop, on a busy execution port. */
extern PE_HIDDEN uint32_t pe_repeated_bytes[256];

/* Returns the backend with this `index` among those that the CPU can run, fastest first, or NULL after the last. */
const pe_backend *pe_supported_backend(int index);
/* Makes `backend` the one in use. Call this before any kernel runs. */
void pe_use_backend(const pe_backend *backend);
/* Seeds the generators of a whole block, as pe_seed does one generator. */
void pe_seed_lanes(pe_lane_random *random, const uint64_t seed[4], uint64_t stream);

/* Reads an unsigned number of 1, 2, 4 or 8 bytes, at any alignment. */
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

/* Returns the number of lanes that a kernel must run to cover `count` hands. */
PE_INLINE int pe_round_lanes(int count) { return (count + PE_LANE_STEP - 1) / PE_LANE_STEP * PE_LANE_STEP; }

/* Replaces a draw that would bias a deal. The result depends only on the lane and the column, so backends may visit
   them in any order. */
PE_INLINE uint8_t pe_draw_again(uint64_t key, int column, int lane, int bound) {
    return (uint8_t)(pe_mix(key + (uint64_t)(column * PE_LANES + lane) * 0x9E3779B97F4A7C15u) % (uint64_t)bound);
}

/* Lists the lanes whose flag is set, and returns their count. Every flag must be 0 or 1. */
PE_INLINE int pe_list_lanes(const uint8_t *flags, int lanes, uint8_t *listed) {
    int count = 0;
    for (int first = 0; first < lanes; first += 64) {
        uint64_t bits = 0;
        PE_REPEAT(i, 8, bits |= pe_eight_bytes(flags + first + 8 * i) * 0x0102040810204080u >> 56 << 8 * i);
        for (; bits; bits &= bits - 1) listed[count++] = (uint8_t)(first + pe_lowest_bit(bits));
    }
    return count;
}
