#include "table/range_deals.h"

#include "equity/sampling/draws_in_turn.h"
#include "equity/sampling/range_draws.h"

/* Exact draws stop after MAX_EXACT_WORK hands, which takes a few milliseconds. */
enum { TRIES_BEFORE_LISTING = 4096, MAX_EXACT_WORK = 200000, DEALS_IN_TURN = 500 };
/* While every deal in turn comes to a dead end, up to this many times as many are tried. */
enum { PATIENCE = 40 };

pe_range_deal *pe_new_range_deal(void) {
    pe_range_deal *deal = malloc(sizeof *deal);
    if (deal) deal->count = 0, deal->work = 0, deal->status = PE_RANGES_FIT;
    return deal;
}

void pe_free_range_deal(pe_range_deal *deal) {
    for (int i = 0; deal && i < deal->count; i++)
        if (deal->seats[i].is_made) pe_free_range(&deal->seats[i].made);
    free(deal);
}

void pe_add_seat_range(pe_range_deal *deal, int seat, const double *combos, const pe_hand_set *set) {
    pe_seat_range *range = &deal->seats[deal->count++];
    range->seat = seat, range->size = set ? set->size : 2, range->combos = combos, range->set = set;
    range->is_made = false;
    range->tries = set && set->count > TRIES_BEFORE_LISTING ? 0 : TRIES_BEFORE_LISTING;
}

static bool fail(pe_range_deal *deal, pe_range_status status) {
    deal->status = status;
    return false;
}

/* Finds the range's hands within the stub, unless that has been done. */
static bool make_range(pe_range_deal *deal, pe_seat_range *range, uint64_t stub) {
    if (range->is_made) return true;
    range->is_made = true;
    if (!range->set) pe_make_range(&range->made, range->seat, range->combos, stub);
    else if (!pe_range_of_set(&range->made, range->seat, range->set, stub, PE_MAX_LISTED))
        return fail(deal, PE_RANGES_LACK_MEMORY);
    deal->blocked_seat = range->seat;
    return range->made.count || fail(deal, PE_RANGE_IS_BLOCKED);
}

/* Draws a hand by the range's own weights. The `pool` has the cards of the stub. */
static bool draw_hand(pe_range_deal *deal, pe_seat_range *range, uint64_t stub, pe_pool *pool, pe_random *random) {
    const pe_range *made = &range->made;
    double weight;
    do {
        const bool needs_list = range->tries >= TRIES_BEFORE_LISTING || pool->count < range->size;
        if (needs_list && !make_range(deal, range, stub)) return false;
        deal->work++;
        if (range->is_made && made->bits) {
            const int place = (int)pe_random_below(random, (uint32_t)made->count);
            range->hand = made->bits[place], weight = pe_listed_weight(made, place);
        } else {
            range->tries += !needs_list;
            range->hand = pe_draw_from_pool(pool, range->size, random);
            weight = pe_weight_at(range->set, pe_hand_index(range->hand)) / range->set->heaviest;
        }
    } while (weight < 1 && (weight == 0 || pe_uniform(random) >= weight));
    return true;
}

static bool draw_in_turn(pe_range_deal *deal, uint64_t stub, pe_random *random) {
    const pe_range *ranges[PE_MAX_SEATS] = {NULL};
    for (int i = 0; i < deal->count; i++) {
        if (!make_range(deal, &deal->seats[i], stub)) return false;
        ranges[i] = &deal->seats[i].made;
    }
    if (!pe_ranges_fit(ranges, deal->count)) return fail(deal, PE_RANGES_CLASH);
    pe_draws_in_turn turns;
    const bool has_memory = pe_plan_draws_in_turn(&turns, ranges, deal->count);
    double total = 0, nanoseconds = 0;
    for (int number = 0; has_memory && number < DEALS_IN_TURN * (total > 0 ? 1 : PATIENCE); number++) {
        uint64_t hands[PE_MAX_SEATS];
        const double weight = pe_draw_in_turn(&turns, random, hands, &nanoseconds);
        total += weight;
        if (weight > 0 && pe_uniform(random) < weight / total)
            for (int i = 0; i < deal->count; i++) deal->seats[i].hand = hands[i];
    }
    pe_free_draws_in_turn(&turns);
    return total > 0 || fail(deal, has_memory ? PE_RANGES_CLASH : PE_RANGES_LACK_MEMORY);
}

bool pe_deal_ranges(pe_range_deal *deal, uint64_t stub, pe_random *random) {
    pe_pool pool;
    pe_fill_pool(&pool, stub &= pe_bit(PE_JOKER) - 1);
    for (const int64_t limit = deal->work + MAX_EXACT_WORK; deal->work < limit;) {
        uint64_t used = 0;
        int drawn = 0;
        for (; drawn < deal->count; used |= deal->seats[drawn++].hand) {
            if (!draw_hand(deal, &deal->seats[drawn], stub, &pool, random)) return false;
            if (deal->seats[drawn].hand & used) break;
        }
        if (drawn == deal->count) return true;
    }
    return draw_in_turn(deal, stub, random);
}
