/* A range as the equity methods use it: the hands that one seat may hold, less those that the stub cannot supply, each
   with a weight.

   A range of two-card hands, or combos, is always listed. So is a typical range of larger hands, such as Omaha's. But a
   long one that holds a large fraction of all hands is not, because it is quicker to try random hands of the stub and
   look each one up in the range's `set`. The `count` and `total` of such a range are estimates. */
#pragma once
#include "base/random.h"
#include "ranges/combos.h"
#include "ranges/hand_sets.h"

enum { PE_MAX_SEATS = 10, PE_MAX_LISTED = 1 << 21 };

/* Trials that estimate something about ranges use this seed, so that a plan depends only on the question. */
static const uint64_t pe_trial_seed[4] = {0};

/* Weights are scaled so that the heaviest hand weighs 1, which keeps products of tiny weights from underflowing. The
   struct holds pointers into itself, so it must not be moved. */
typedef struct {
    int seat, size, count;  /* `size` is the number of cards in a hand, and `count` the number of hands. */
    double total, lightest; /* the sum of the weights, and the smallest of them */
    uint64_t *bits;         /* each hand's cards, and then an entry that clashes with everything; NULL if not listed */
    double *weights;        /* NULL for larger hands that all weigh the same */
    uint64_t stub;

    const pe_hand_set *set; /* NULL for two-card hands */
    double heaviest;        /* the weight in `set` that is scaled to 1 */
    bool owns_lists;

    /* The rest is for two-card hands, whose `bits` and `weights` point to the last two arrays. */
    uint8_t low[PE_COMBOS], high[PE_COMBOS]; /* each combo's lower and higher card */
    uint64_t combo_bits[PE_COMBOS + 1];
    double combo_weights[PE_COMBOS];
} pe_range;

/* A list of cards from which to draw hands at random. */
typedef struct {
    int count;
    uint8_t cards[PE_JOKER];
} pe_pool;

/* Returns the weight of hand number `i` in a range's list. */
PE_INLINE double pe_listed_weight(const pe_range *range, int i) { return range->weights ? range->weights[i] : 1; }

/* Returns the weight of any `hand` of the stub, in a range of hands of more than two cards. */
PE_INLINE double pe_hand_weight(const pe_range *range, uint64_t hand) {
    return pe_weight_at(range->set, pe_hand_index(hand)) / range->heaviest;
}

/* Puts a set of `cards` in the pool. */
static inline void pe_fill_pool(pe_pool *pool, uint64_t cards) {
    for (pool->count = 0; cards; cards &= cards - 1) pool->cards[pool->count++] = (uint8_t)pe_lowest_bit(cards);
}

/* Returns `size` random cards of the pool, as a set. The cards stay in the pool. */
PE_INLINE uint64_t pe_draw_from_pool(pe_pool *pool, int size, pe_random *random) {
    uint64_t hand = 0;
    pe_shuffle_front(random, pool->cards, pool->count, size);
    for (int i = 0; i < size; i++) hand |= pe_bit(pool->cards[i]);
    return hand;
}

/* Makes a two-card range from 1,326 `weights`, keeping the combos that lie within the set of cards `stub`. */
void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub);
/* Makes the range of one two-card `hand`. Either card may be PE_MISSING, which stands for any card of the stub. */
void pe_range_of_hand(pe_range *range, int seat, const uint8_t *hand, uint64_t stub);
/* Makes a range from a `set` of larger hands, which must outlive it. If it has more than about `max_listed` hands, they
   are listed only if they are too rare to find by trying random ones. Returns false when memory runs out. Call
   pe_free_range in either case. */
bool pe_range_of_set(pe_range *range, int seat, const pe_hand_set *set, uint64_t stub, double max_listed);
/* Gives a seat the hands of an `other` range, which must outlive this one. */
void pe_share_range(pe_range *range, int seat, const pe_range *other);
void pe_free_range(pe_range *range);
/* Writes all 1,326 weights of a two-card range, indexed by pe_combo. */
void pe_expand_range(const pe_range *range, double *weights);
