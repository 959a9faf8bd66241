#include "game/pots.h"

#define EACH_SEAT(set)                                                                                                 \
    for (uint64_t left = (set), seat; left && (seat = (uint64_t)pe_lowest_bit(left), true); left &= left - 1)

PE_INLINE int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

/* The share at one `place` among so many `ways`. Odd chips go to the first places. */
PE_INLINE int64_t evenly(int64_t amount, int ways, int place) { return amount / ways + (place < amount % ways); }

/* Those of the `seats` that have the best value; none if all have 0. */
PE_INLINE uint64_t best_seats(const uint16_t *values, int count, uint64_t seats) {
    uint64_t found = 0;
    int best = 1;
    PE_KEEP_LOOP
    for (int seat = 0; seat < count; seat++) best = pe_max(best, values[seat] & -(int)(seats >> seat & 1));
    PE_KEEP_LOOP
    for (int seat = 0; seat < count; seat++) found |= (uint64_t)(values[seat] == best) << seat;
    return found & seats;
}

/* How many of the `seats` come before this one for an odd chip. */
static int place_among(const pe_pot_rules *rules, const pe_contest *contest, uint64_t seats, uint64_t own) {
    int place = 0;
    EACH_SEAT(seats) {
        int lead = rules->odd_chips_by_card ? contest->highest_cards[seat] - contest->highest_cards[own] : 0;
        place += lead > 0 || (!lead && seat < own);
    }
    return place;
}

/* What the winners of one side share. Their set of `seats` is empty if it is carried. */
typedef struct {
    uint64_t seats;
    int part;
    int64_t amount;
} claim;

/* A pot is divided evenly among the parts that have a claim, and each of those among its claims. */
static void set_amounts(int64_t amount, claim *claims, int count) {
    int sizes[PE_MAX_SIDES] = {0}, paid[PE_MAX_SIDES] = {0}, places[PE_MAX_SIDES], parts = 0;
    for (claim *c = claims; c < claims + count; c++)
        if (!sizes[c->part]++) places[c->part] = parts++;
    for (claim *c = claims; c < claims + count; c++)
        c->amount = evenly(evenly(amount, parts, places[c->part]), sizes[c->part], paid[c->part]++);
}

static void divide(const pe_pot_rules *rules, const pe_contest *contest, const claim *claims, int count,
                   uint64_t winners, int64_t *payouts) {
    /* Seats that won the same sides pool their chips, so that one does not collect the odd chip of each. */
    for (uint64_t alike; winners; winners &= ~alike) {
        const uint64_t first = winners & (0 - winners);
        int64_t pooled = 0;
        alike = winners;
        for (const claim *c = claims; c < claims + count; c++) alike &= c->seats & first ? c->seats : ~c->seats;
        for (const claim *c = claims; c < claims + count; c++) {
            EACH_SEAT(alike & c->seats) {
                pooled += evenly(c->amount, pe_count_bits(c->seats), place_among(rules, contest, c->seats, seat));
            }
        }
        EACH_SEAT(alike) {
            payouts[seat] += evenly(pooled, pe_count_bits(alike), place_among(rules, contest, alike, seat));
        }
    }
}

/* One pot, which these `seats` contest. */
PE_INLINE void pay(const pe_pot_rules *rules, const pe_contest *contest, int64_t amount, uint64_t seats,
                   int64_t *payouts) {
    claim claims[PE_MAX_SIDES];
    uint64_t any = 0;
    int count = 0;
    for (int side = 0; side < rules->sides; side++) {
        any |= claims[count].seats = best_seats(contest->values[side], contest->seats, seats);
        claims[count].part = rules->parts[side];
        count += claims[count].seats || rules->carried_sides >> side & 1;
    }
    bool is_unopposed = !(seats & (seats - 1)) && !rules->must_qualify;
    if (is_unopposed || (!any && !rules->carries)) any = claims[0].seats = seats, count = 1;
    if (count == 1 && any && !(any & (any - 1))) {
        payouts[pe_lowest_bit(any)] += amount;
    } else if (any) {
        set_amounts(amount, claims, count);
        divide(rules, contest, claims, count, any, payouts);
    }
}

void pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const int64_t *bets, int64_t dead_money,
                 int64_t *payouts) {
    const int seats = contest->seats;
    int64_t matched[PE_MOST_TABLE_SEATS], largest = 0, ceiling = 0, total = 0, taken = -dead_money;
    for (int seat = 0; seat < seats; seat++) {
        int64_t lower = smaller(bets[seat], largest);
        ceiling = lower > ceiling ? lower : ceiling, largest = bets[seat] > largest ? bets[seat] : largest;
    }
    PE_KEEP_LOOP
    for (int seat = 0; seat < seats; seat++)
        total += matched[seat] = smaller(bets[seat], ceiling), payouts[seat] = bets[seat] - matched[seat];
    for (uint64_t in = contest->is_void ? 0 : contest->live, above; in; in = above) {
        int64_t level = INT64_MAX, reached = 0;
        PE_KEEP_LOOP
        for (int seat = 0; seat < seats; seat++)
            level = smaller(level, matched[seat] | (INT64_MAX & ((int64_t)(in >> seat & 1) - 1)));
        above = 0;
        PE_KEEP_LOOP
        for (int seat = 0; seat < seats; seat++)
            reached += smaller(matched[seat], level), above |= (uint64_t)(matched[seat] > level) << seat;
        above &= in;
        /* The last pot also takes what folded seats put in above every live bet. */
        reached = above ? reached : total;
        pay(rules, contest, reached - taken, in, payouts);
        taken = reached;
    }
}
