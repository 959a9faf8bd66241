/* The hands that one seat may hold, given the cards that are left. */
#pragma once
#include "base/random.h"
#include "ranges/combos.h"
#include "ranges/hand_sets.h"

enum { PE_MAX_SEATS = 10, PE_MAX_LISTED = 1 << 21 };

/* The heaviest hand weighs 1, so that products of tiny weights do not underflow. It points into itself, so it is not
   to be moved.

   A range of larger hands that holds much of its `set` is not listed. Its hands are found by trying the stub's, and its
   `count` and `total` are estimates. */
typedef struct {
    int seat, size, count;
    double total, lightest;
    uint64_t *bits;  /* each hand's cards, and then an entry that clashes with everything; NULL if not listed */
    double *weights; /* NULL for larger hands that all weigh the same */
    uint64_t stub;

    const pe_hand_set *set; /* for larger hands */
    double heaviest;        /* as the set has it */
    bool owns_lists;

    uint8_t low[PE_COMBOS], high[PE_COMBOS]; /* for two cards */
    uint64_t combo_bits[PE_COMBOS + 1];
    double combo_weights[PE_COMBOS];
} pe_range;

/* Some cards, to take hands from at random. */
typedef struct {
    int count;
    uint8_t cards[PE_JOKER];
} pe_pool;

/* The weight of number `i` in a range's list. */
PE_INLINE double pe_listed_weight(const pe_range *range, int i) { return range->weights ? range->weights[i] : 1; }

/* The weight of any `hand` of the stub, in a range of larger hands. */
PE_INLINE double pe_hand_weight(const pe_range *range, uint64_t hand) {
    return pe_weight_at(range->set, pe_hand_place(hand)) / range->heaviest;
}

/* Puts a set of `cards` in the pool. */
static inline void pe_fill_pool(pe_pool *pool, uint64_t cards) {
    for (pool->count = 0; cards; cards &= cards - 1) pool->cards[pool->count++] = (uint8_t)pe_lowest_bit(cards);
}

/* Any `size` cards of the pool, which keeps them. */
PE_INLINE uint64_t pe_random_hand(pe_pool *pool, int size, pe_random *random) {
    uint64_t hand = 0;
    pe_shuffle_front(random, pool->cards, pool->count, size);
    for (int i = 0; i < size; i++) hand |= pe_bit(pool->cards[i]);
    return hand;
}

/* Keeps those combos of a 1326-vector of `weights` that lie within the set of cards `stub`. */
void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub);
/* The same for a `hand` of two cards. Either may be PE_MISSING, for any card of the stub. */
void pe_range_of_hand(pe_range *range, int seat, const uint8_t *hand, uint64_t stub);
/* The same for a `set` of larger hands, which must outlive the range. Over about `most_listed` of them are listed only
   if they are too rare to find by trying. False when memory runs out. Either way, pe_free_range must follow. */
bool pe_range_of_set(pe_range *range, int seat, const pe_hand_set *set, uint64_t stub, double most_listed);
/* Gives a seat the hands of an `other` range, which must outlive this one. */
void pe_share_range(pe_range *range, int seat, const pe_range *other);
void pe_free_range(pe_range *range);
/* Writes all 1,326 weights of a two-card range. */
void pe_spread_range(const pe_range *range, double *weights);
