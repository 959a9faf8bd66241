/* A deal's number has one digit for each range and each draw. */
#include "equity/enumerate.h"

#include "base/combinations.h"
#include "equity/one_card_draws.h"
#include "equity/rank_multisets.h"
#include "equity/scoring.h"
#include "simd/columns.h"

typedef struct {
    const pe_spot *spot;
    pe_tally *tally;
    pe_rank_multisets *rank_multisets;
    pe_one_card_draws *later_draws;
    int levels, waiting, unknown_count;
    uint64_t strides[PE_MAX_SEATS + PE_MAX_CARDS + 1]; /* [level]: how many deals lie under one choice before it */
    uint8_t cards[PE_MAX_PLACES], unknown[PE_MAX_CARDS];
    double weights[PE_LANES];
    pe_deal_block block;
} walk;

static void flush(walk *w) {
    if (!w->waiting) return;
    for (int i = 0; i < w->unknown_count; i++) pe_pad_column(w->block.columns[w->unknown[i]], w->waiting);
    if (w->later_draws) pe_weigh_one_card_draws(w->later_draws, w->block.columns, w->waiting, w->weights);
    const bool has_weights = w->spot->range_count || w->later_draws;
    pe_tally_deals(w->spot, &w->block, w->waiting, has_weights ? w->weights : NULL, w->tally, NULL);
    w->waiting = 0;
}

PE_INLINE void finish_deal(walk *w, uint64_t used, double weight) {
    if (w->rank_multisets) {
        uint64_t left = 0;
        for (int i = 0; i < w->spot->stub_size; i++) left |= used >> i & 1 ? 0 : pe_bit(w->spot->stub[i]);
        pe_tally_rank_multisets(w->rank_multisets, w->cards, left, weight, w->tally);
        return;
    }
    int lane = w->waiting++, count = w->unknown_count;
    for (int i = 0; i < count; i++) w->block.columns[w->unknown[i]][lane] = w->cards[w->unknown[i]];
    w->weights[lane] = weight;
    if (lane + 1 == PE_LANES) flush(w);
}

static void visit(walk *w, int level, uint64_t first, uint64_t stop, uint64_t used, double weight);

/* Goes on below one digit, for the part of first..stop that lies under it. */
PE_INLINE void descend(walk *w, int level, uint64_t digit, uint64_t first, uint64_t stop, uint64_t used,
                       double weight) {
    uint64_t stride = w->strides[level + 1], base = digit * stride;
    if (level + 1 == w->levels) finish_deal(w, used, weight);
    else
        visit(w, level + 1, first > base ? first - base : 0, stop - base < stride ? stop - base : stride, used, weight);
}

/* Gives a seat one hand of its range, unless that clashes. */
PE_INLINE void hold(walk *w, int level, uint64_t digit, uint64_t first, uint64_t stop, uint64_t used, uint64_t hand,
                    double weight) {
    uint8_t *place = w->cards + w->spot->seat_at[w->spot->ranges[level]->seat];
    uint64_t own = 0;
    for (; hand; hand &= hand - 1) own |= pe_bit(w->spot->stub_index[ *place++ = (uint8_t)pe_lowest_bit(hand)]);
    if (!(own & used)) descend(w, level, digit, first, stop, used | own, weight);
}

/* A range that is not listed has a digit for each hand of the stub. */
static void visit_range(walk *w, int level, uint64_t first, uint64_t stop, uint64_t used, double weight) {
    const pe_range *range = w->spot->ranges[level];
    uint64_t digit = first / w->strides[level + 1], last = (stop - 1) / w->strides[level + 1];
    if (range->bits) {
        for (; digit <= last; digit++)
            hold(w, level, digit, first, stop, used, range->bits[digit], weight * pe_listed_weight(range, (int)digit));
        return;
    }
    uint8_t picks[PE_MAX_RANGE_HAND];
    pe_combination_at(digit, range->size, picks);
    for (; digit <= last; digit++, pe_next_combination(range->size, picks)) {
        uint64_t hand = 0;
        for (int i = 0; i < range->size; i++) hand |= pe_bit(w->spot->stub[picks[i]]);
        double own = pe_hand_weight(range, hand);
        if (own > 0) hold(w, level, digit, first, stop, used, hand, weight * own);
    }
}

static void visit(walk *w, int level, uint64_t first, uint64_t stop, uint64_t used, double weight) {
    const pe_spot *spot = w->spot;
    if (level < spot->range_count) {
        visit_range(w, level, first, stop, used, weight);
        return;
    }
    uint64_t digit = first / w->strides[level + 1], last = (stop - 1) / w->strides[level + 1];
    const pe_draw *draw = &spot->draws[level - spot->range_count];
    uint8_t open[PE_MAX_CARDS], picks[PE_MAX_CARDS];
    for (int i = 0, count = 0; i < spot->stub_size; i++) open[count] = (uint8_t)i, count += !(used >> i & 1);
    pe_combination_at(digit, draw->count, picks);
    for (; digit <= last; digit++, pe_next_combination(draw->count, picks)) {
        uint64_t taken = used;
        for (int i = 0; i < draw->count; i++) {
            w->cards[draw->places[i]] = spot->stub[open[picks[i]]];
            taken |= pe_bit(open[picks[i]]);
        }
        descend(w, level, digit, first, stop, taken, weight);
    }
}

/* How many choices each digit has. */
static void list_bases(const pe_spot *spot, int levels, uint64_t *bases) {
    for (int level = 0, open = spot->stub_size; level < levels; level++) {
        const pe_range *range = level < spot->range_count ? spot->ranges[level] : NULL;
        int count = range ? range->size : spot->draws[level - spot->range_count].count;
        if (!range) bases[level] = pe_choose(open, count);
        else bases[level] = range->bits ? (uint64_t)range->count : pe_choose(pe_count_bits(range->stub), count);
        open -= count;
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
    walk *w = malloc(sizeof *w);
    if (!w) return false;
    w->spot = spot, w->tally = tally, w->waiting = w->unknown_count = 0;
    w->levels = spot->range_count + spot->draw_count - by_ranks;
    w->rank_multisets = by_ranks ? pe_new_rank_multisets(spot) : NULL;
    w->later_draws = spot->later_draws ? pe_new_one_card_draws(spot) : NULL;
    if ((by_ranks && !w->rank_multisets) || (spot->later_draws && !w->later_draws)) return free(w), false;
    for (int place = 0; place < spot->width; place++) {
        w->cards[place] = spot->cards[place];
        if (spot->cards[place] == PE_MISSING) w->unknown[w->unknown_count++] = (uint8_t)place;
        else memset(w->block.columns[place], spot->cards[place], PE_LANES);
    }
    list_bases(spot, w->levels, w->strides);
    w->strides[w->levels] = 1;
    for (int level = w->levels - 1; level >= 0; level--) w->strides[level] *= w->strides[level + 1];
    if (w->levels) visit(w, 0, first, stop, 0, 1);
    else finish_deal(w, 0, 1);
    flush(w);
    free(w->rank_multisets), free(w->later_draws), free(w);
    return true;
}
