#include "equity/exact/enumerate.h"

#include "base/combinations.h"
#include "equity/draws/one_card_draws.h"
#include "equity/exact/rank_multisets.h"
#include "equity/scoring.h"
#include "simd/columns.h"

typedef struct {
    const pe_spot *spot;
    pe_tally *tally;
    pe_rank_multisets *rank_multisets;
    pe_one_card_draws *later_draws;
    int levels;  /* the number of digits in a deal's number */
    int pending; /* the deals in `block` that have not been scored yet */
    int unknown_count;
    /* [level]: the number of deals that this digit and the later ones span */
    uint64_t strides[PE_MAX_SEATS + PE_MAX_CARDS + 1];
    uint8_t cards[PE_MAX_PLACES], unknown[PE_MAX_CARDS]; /* the current deal, and its places that vary */
    double weights[PE_LANES];
    pe_deal_block block;
} enumeration;

/* Scores the pending deals, and adds them to the tally. */
static void score_pending(enumeration *e) {
    if (!e->pending) return;
    for (int i = 0; i < e->unknown_count; i++) pe_pad_column(e->block.columns[e->unknown[i]], e->pending);
    if (e->later_draws) pe_weigh_one_card_draws(e->later_draws, e->block.columns, e->pending, e->weights);
    const bool has_weights = e->spot->range_count || e->later_draws;
    pe_tally_deals(e->spot, &e->block, e->pending, has_weights ? e->weights : NULL, e->tally, NULL);
    e->pending = 0;
}

PE_INLINE void finish_deal(enumeration *e, uint64_t used, double weight) {
    if (e->rank_multisets) {
        uint64_t left = 0;
        for (int i = 0; i < e->spot->stub_size; i++) left |= used >> i & 1 ? 0 : pe_bit(e->spot->stub[i]);
        pe_tally_rank_multisets(e->rank_multisets, e->cards, left, weight, e->tally);
        return;
    }
    int lane = e->pending++, count = e->unknown_count;
    for (int i = 0; i < count; i++) e->block.columns[e->unknown[i]][lane] = e->cards[e->unknown[i]];
    e->weights[lane] = weight;
    if (lane + 1 == PE_LANES) score_pending(e);
}

/* Tries each value of the digit at `level`. `first` and `stop` count from the first deal that has the earlier digits.
   `used` has a bit for each index of the stub that those digits took, and `weight` is the product of their weights. */
static void visit(enumeration *e, int level, uint64_t first, uint64_t stop, uint64_t used, double weight);

/* Goes on to the next digit, for those deals from `first` up to `stop` that have this `digit`. */
PE_INLINE void descend(enumeration *e, int level, uint64_t digit, uint64_t first, uint64_t stop, uint64_t used,
                       double weight) {
    uint64_t stride = e->strides[level + 1], base = digit * stride;
    if (level + 1 == e->levels) finish_deal(e, used, weight);
    else
        visit(e, level + 1, first > base ? first - base : 0, stop - base < stride ? stop - base : stride, used, weight);
}

/* Gives a seat one hand of its range and goes on, unless the hand clashes with the cards `used`. */
PE_INLINE void give_hand(enumeration *e, int level, uint64_t digit, uint64_t first, uint64_t stop, uint64_t used,
                         uint64_t hand, double weight) {
    uint8_t *place = e->cards + e->spot->seat_at[e->spot->ranges[level]->seat];
    uint64_t own = 0;
    for (; hand; hand &= hand - 1) {
        const uint8_t card = *place++ = (uint8_t)pe_lowest_bit(hand);
        own |= pe_bit(e->spot->stub_index[card]);
    }
    if (!(own & used)) descend(e, level, digit, first, stop, used | own, weight);
}

/* Does the work of `visit` for a range. If the range is not listed, its digit runs over every hand of the stub. */
static void visit_range(enumeration *e, int level, uint64_t first, uint64_t stop, uint64_t used, double weight) {
    const pe_range *range = e->spot->ranges[level];
    uint64_t digit = first / e->strides[level + 1], last = (stop - 1) / e->strides[level + 1];
    if (range->bits) {
        for (; digit <= last; digit++)
            give_hand(e, level, digit, first, stop, used, range->bits[digit],
                      weight * pe_listed_weight(range, (int)digit));
        return;
    }
    uint8_t picks[PE_MAX_RANGE_HAND];
    pe_combination_at(digit, range->size, picks);
    for (; digit <= last; digit++, pe_next_combination(range->size, picks)) {
        uint64_t hand = 0;
        for (int i = 0; i < range->size; i++) hand |= pe_bit(e->spot->stub[picks[i]]);
        double own = pe_hand_weight(range, hand);
        if (own > 0) give_hand(e, level, digit, first, stop, used, hand, weight * own);
    }
}

static void visit(enumeration *e, int level, uint64_t first, uint64_t stop, uint64_t used, double weight) {
    const pe_spot *spot = e->spot;
    if (level < spot->range_count) {
        visit_range(e, level, first, stop, used, weight);
        return;
    }
    uint64_t digit = first / e->strides[level + 1], last = (stop - 1) / e->strides[level + 1];
    const pe_draw *draw = &spot->draws[level - spot->range_count];
    uint8_t available[PE_MAX_CARDS], picks[PE_MAX_CARDS];
    for (int i = 0, count = 0; i < spot->stub_size; i++) available[count] = (uint8_t)i, count += !(used >> i & 1);
    pe_combination_at(digit, draw->count, picks);
    for (; digit <= last; digit++, pe_next_combination(draw->count, picks)) {
        uint64_t taken = used;
        for (int i = 0; i < draw->count; i++) {
            e->cards[draw->places[i]] = spot->stub[available[picks[i]]];
            taken |= pe_bit(available[picks[i]]);
        }
        descend(e, level, digit, first, stop, taken, weight);
    }
}

/* Writes how many values each digit can take. */
static void list_bases(const pe_spot *spot, int levels, uint64_t *bases) {
    for (int level = 0, available = spot->stub_size; level < levels; level++) {
        const pe_range *range = level < spot->range_count ? spot->ranges[level] : NULL;
        int count = range ? range->size : spot->draws[level - spot->range_count].count;
        if (!range) bases[level] = pe_choose(available, count);
        else bases[level] = range->bits ? (uint64_t)range->count : pe_choose(pe_count_bits(range->stub), count);
        available -= count;
    }
}

double pe_enumeration_steps(const pe_spot *spot, bool by_ranks) {
    uint64_t bases[PE_MAX_SEATS + PE_MAX_CARDS];
    int levels = spot->range_count + spot->draw_count - by_ranks;
    double steps = 1;
    list_bases(spot, levels, bases);
    for (int level = 0; level < levels; level++) steps *= (double)bases[level];
    return steps;
}

double pe_enumeration_seconds(const pe_spot *spot, double steps) {
    const double draws_cost = spot->later_draws ? pe_one_card_draws_cost(spot->later_draws) : 0;
    return (600 + steps * (spot->deal_nanoseconds + 10 + draws_cost)) * 1e-9;
}

bool pe_enumerate(const pe_spot *spot, bool by_ranks, uint64_t first, uint64_t stop, pe_tally *tally) {
    if (spot->game->plain && !spot->range_count && !spot->draw_count && !tally->by_value)
        return pe_tally_only_deal(spot, tally), true;
    enumeration *e = malloc(sizeof *e);
    if (!e) return false;
    e->spot = spot, e->tally = tally, e->pending = e->unknown_count = 0;
    e->levels = spot->range_count + spot->draw_count - by_ranks;
    e->rank_multisets = by_ranks ? pe_new_rank_multisets(spot) : NULL;
    e->later_draws = spot->later_draws ? pe_new_one_card_draws(spot) : NULL;
    if ((by_ranks && !e->rank_multisets) || (spot->later_draws && !e->later_draws)) return free(e), false;
    for (int place = 0; place < spot->width; place++) {
        e->cards[place] = spot->cards[place];
        if (spot->cards[place] == PE_MISSING) e->unknown[e->unknown_count++] = (uint8_t)place;
        else memset(e->block.columns[place], spot->cards[place], PE_LANES);
    }
    list_bases(spot, e->levels, e->strides);
    e->strides[e->levels] = 1;
    for (int level = e->levels - 1; level >= 0; level--) e->strides[level] *= e->strides[level + 1];
    if (e->levels) visit(e, 0, first, stop, 0, 1);
    else finish_deal(e, 0, 1);
    score_pending(e);
    free(e->rank_multisets), free(e->later_draws), free(e);
    return true;
}
