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

/* Each of `count` equal `parts` is a set of seats, which is empty if that part is carried. */
static void divide(const pe_pot_rules *rules, const pe_contest *contest, int64_t amount, const uint64_t *parts,
                   int count, int64_t *payouts) {
    /* Seats that won the same parts pool their chips, so that one does not collect the odd chip of each. */
    for (int won = 1; won < 1 << count; won++) {
        uint64_t alike = UINT64_MAX;
        int64_t pooled = 0;
        for (int i = 0; i < count; i++) alike &= won >> i & 1 ? parts[i] : ~parts[i];
        for (int i = 0; alike && i < count; i++)
            if (won >> i & 1) EACH_SEAT(alike)
        pooled +=
            evenly(evenly(amount, count, i), pe_count_bits(parts[i]), place_among(rules, contest, parts[i], seat));
        EACH_SEAT(alike)
        payouts[seat] += evenly(pooled, pe_count_bits(alike), place_among(rules, contest, alike, seat));
    }
}

/* One pot, which these `seats` contest. */
PE_INLINE void pay(const pe_pot_rules *rules, const pe_contest *contest, int64_t amount, uint64_t seats,
                   int64_t *payouts) {
    uint64_t parts[PE_MAX_SIDES], any = 0;
    int count = 0;
    for (int side = 0; side < rules->sides; side++) {
        any |= parts[count] = best_seats(contest->values[side], contest->seats, seats);
        count += parts[count] || rules->carried_sides >> side & 1;
    }
    bool is_unopposed = !(seats & (seats - 1)) && !rules->must_qualify;
    if (is_unopposed || (!any && !rules->carries)) any = parts[0] = seats, count = 1;
    if (count == 1 && any && !(any & (any - 1))) payouts[pe_lowest_bit(any)] += amount;
    else if (any) divide(rules, contest, amount, parts, count, payouts);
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
