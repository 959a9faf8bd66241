#include "equity/draws_in_turn.h"

/* A list of larger hands is too long to scan for each deal, so the part that is open is estimated, without bias, from
   as many tries as find about this many open hands. */
enum { HITS = 16 };
/* Nanoseconds: to draw two cards, to try a hand of a list, and to try one of the cards that are left. */
static const double combo_cost = 120, list_cost = 9, pool_cost = 60;
/* This part of the picks from a lopsided range ignores the weights: a very light hand may be the only one that leaves
   room for the other seats, and must come up. */
static const double even_part = 0.25;

/* Chooses one of the open hands that are offered to it, in one pass. */
typedef struct {
    double even_part, total, mass, bar, own;
    bool is_even;
    int count;
    uint64_t hand;
} chooser;

static chooser new_chooser(const pe_range *range, pe_random *random) {
    bool is_lopsided = pe_is_lopsided(range);
    return (chooser){.even_part = is_lopsided ? even_part : 0,
                     .is_even = is_lopsided && pe_uniform(random) < even_part};
}

/* The hand that is held stays until the mass passes a random bar, so few random numbers are needed. */
PE_INLINE void offer(chooser *c, uint64_t hand, double weight, pe_random *random) {
    c->total += weight, c->count += weight > 0;
    c->mass = c->is_even ? c->count : c->total;
    if (PE_UNLIKELY(c->mass > c->bar)) c->hand = hand, c->own = weight, c->bar = c->mass / (1 - pe_uniform(random));
}

/* The chosen hand's weight, over its chance of being chosen. */
static double chosen_weight(const chooser *c) {
    return c->count ? c->own / ((1 - c->even_part) * (c->own / c->total) + c->even_part / c->count) : 0;
}

static void offer_all(chooser *c, const pe_range *range, uint64_t used, pe_random *random) {
    for (int i = 0; i < range->count; i++)
        offer(c, range->bits[i], !(range->bits[i] & used) * pe_listed_weight(range, i), random);
}

static void offer_from_list(chooser *c, const pe_picker *picker, uint64_t used, int tries, pe_random *random) {
    const pe_range *range = picker->range;
    for (int try = 0; try < tries; try++) {
        bool is_even = c->even_part && pe_uniform(random) < c->even_part;
        int i = is_even ? (int)pe_below(random, (uint32_t)range->count) : pe_pick_one(picker, random);
        if (range->bits[i] & used) continue;
        double weight = pe_listed_weight(range, i);
        double chance = (1 - c->even_part) * weight / range->total + c->even_part / range->count;
        offer(c, range->bits[i], weight / chance / tries, random);
    }
}

static void offer_from_pool(chooser *c, const pe_range *range, uint64_t used, int tries, pe_random *random) {
    pe_pool pool;
    pe_fill_pool(&pool, range->stub & ~used);
    double stands_for = (double)pe_binomials[pool.count][range->size] / tries;
    for (int try = 0; stands_for && try < tries; try++) {
        uint64_t hand = pe_random_hand(&pool, range->size, random);
        offer(c, hand, stands_for * pe_hand_weight(range, hand), random);
    }
}

typedef struct {
    bool from_list;
    int tries;
} search;

/* When few cards are left, a hand of those is likelier to be in the range than a hand of the range is to be open. */
static search plan_search(const pe_range *range, int cards_used) {
    int cards = pe_count_bits(range->stub);
    double all = pe_binomials[cards][range->size], open = pe_binomials[pe_max(cards - cards_used, 0)][range->size];
    double from_list = HITS * all / (open + 1), from_pool = HITS * all / range->total;
    if (from_list > range->count) from_list = range->count;
    if (from_pool > HITS * (open + 1)) from_pool = HITS * (open + 1);
    bool takes_list = range->bits && (pe_is_lopsided(range) || from_list * list_cost < from_pool * pool_cost);
    return (search){takes_list, (int)(takes_list ? from_list : from_pool)};
}

/* The weight of the combos that miss the cards `used`: all, less those with each card, plus those with two. */
static double open_weight(const pe_picker *picker, uint64_t used) {
    double left = picker->range->total;
    for (uint64_t highs = used; highs; highs &= highs - 1) {
        int high = pe_lowest_bit(highs);
        if (picker->by_card[high] == 0) continue;
        left -= picker->by_card[high];
        for (uint64_t lows = used & (pe_bit(high) - 1); lows; lows &= lows - 1)
            left += picker->by_combo[pe_combo(high, pe_lowest_bit(lows))];
    }
    return left;
}

/* Writes a hand that misses the cards `used`, and returns its weight over its chance. */
static double draw_open(const pe_picker *picker, uint64_t used, pe_random *random, uint64_t *hand) {
    const pe_range *range = picker->range;
    double left = range->size == 2 && !pe_is_lopsided(range) ? open_weight(picker, used) : 0;
    if (left >= range->total / 16) {
        do *hand = range->bits[pe_pick_one(picker, random)];
        while (*hand & used);
        return left;
    }
    search plan = range->size == 2 ? (search){true, range->count} : plan_search(range, pe_count_bits(used));
    chooser c = new_chooser(range, random);
    if (!plan.from_list) offer_from_pool(&c, range, used, plan.tries, random);
    else if (plan.tries < range->count) offer_from_list(&c, picker, used, plan.tries, random);
    else offer_all(&c, range, used, random);
    *hand = c.hand;
    return chosen_weight(&c);
}

double pe_draw_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands) {
    uint64_t used = 0;
    double weight = 1;
    for (int seat = 0; seat < count && weight > 0; used |= hands[seat++])
        weight *= draw_open(&pickers[seat], used, random, &hands[seat]) / pickers[seat].range->total;
    return weight;
}

double pe_turn_cost(const pe_range *const *ranges, int count) {
    double cost = count * combo_cost;
    for (int seat = 0; seat < count && ranges[seat]->size > 2; seat++) {
        search plan = plan_search(ranges[seat], seat * ranges[seat]->size);
        cost += plan.tries * (plan.from_list ? list_cost : pool_cost);
    }
    return cost;
}
