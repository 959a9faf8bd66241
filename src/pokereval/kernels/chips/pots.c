/* Implements the side pots, the rake and the odd chips that pots.h describes. */
#include "chips/pots.h"

/* Returns the second largest bet, which is the most that any seat has had matched. */
PE_INLINE pe_chips matched_bet(const pe_bets *bets) {
    pe_chips largest = PE_NO_CHIPS, second = PE_NO_CHIPS;
    for (int seat = 0; seat < bets->seats; seat++) {
        second = pe_larger(second, pe_smaller(bets->bets[seat], largest));
        largest = pe_larger(largest, bets->bets[seat]);
    }
    return second;
}

/* Returns the dead money plus each seat's bet, counting no bet beyond `level`. */
PE_INLINE pe_chips chips_up_to(const pe_bets *bets, pe_chips level) {
    pe_chips total = bets->dead_money;
    PE_KEEP_LOOP
    for (int seat = 0; seat < bets->seats; seat++) pe_add_to(&total, pe_smaller(bets->bets[seat], level));
    return total;
}

/* Returns the smallest of the `amounts` of these seats, or `ceiling` if that is smaller. */
PE_INLINE pe_chips smallest_of(const pe_chips *amounts, uint64_t seats, pe_chips ceiling) {
    PE_EACH_SEAT(seat, seats) ceiling = pe_smaller(ceiling, amounts[seat]);
    return ceiling;
}

/* Returns the seats whose amounts are above `level`. */
PE_INLINE uint64_t seats_above(const pe_chips *amounts, uint64_t seats, pe_chips level) {
    uint64_t found = 0;
    PE_EACH_SEAT(seat, seats) found |= (uint64_t)pe_less(level, amounts[seat]) << seat;
    return found;
}

/* Writes the pots from the main pot up, and returns their number. Each different limit ends a pot, and then each
   different bet of a live seat does. */
PE_INLINE int layer_pots(const pe_bets *bets, uint64_t live, pe_chips matched, pe_pot *pots) {
    pe_chips taken = PE_NO_CHIPS;
    int count = 0;
    while (PE_UNLIKELY(live & bets->limited)) {
        const pe_chips reached = smallest_of(bets->limits, live & bets->limited, bets->dead_money);
        if (pe_less(taken, reached)) pots[count++] = (pe_pot){pe_minus(reached, taken), live, false};
        const bool has_more = pe_less(reached, bets->dead_money);
        live = (live & ~bets->limited) | (has_more ? seats_above(bets->limits, live & bets->limited, reached) : 0);
        taken = reached;
    }
    for (;;) {
        const pe_chips level = smallest_of(bets->bets, live, matched);
        const uint64_t above = pe_less(level, matched) ? seats_above(bets->bets, live, level) : 0;
        /* The last pot also takes what folded seats put in above every live bet. */
        const pe_chips reached = chips_up_to(bets, above ? level : matched);
        if (pe_less(taken, reached) || (!above && (live || !count)))
            pots[count++] = (pe_pot){pe_minus(reached, taken), live, false};
        if (!above) return count;
        live = above, taken = reached;
    }
}

/* Returns those of the `seats` that were the last to leave. */
static uint64_t last_to_leave(const pe_bets *bets, uint64_t seats) {
    uint64_t found = 0;
    int latest = 1;
    PE_EACH_SEAT(seat, seats) {
        if (bets->departures[seat] > latest) latest = bets->departures[seat], found = 0;
        if (bets->departures[seat] == latest) found |= pe_bit((int)seat);
    }
    return found;
}

/* Returns whether these seats, which all left together, sit this showdown out. */
static bool sat_out(const pe_bets *bets, uint64_t seats) {
    return seats && bets->departures[pe_lowest_bit(seats)] == PE_SAT_OUT;
}

/* Takes the bets that no live seat has matched out of the last pot, and makes pots of them. Returns the new count. */
static int vacate_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_chips matched, pe_pot *pots,
                       int count) {
    const uint64_t everyone = pe_bit(bets->seats) - 1;
    pe_chips covered = PE_NO_CHIPS;
    PE_EACH_SEAT(seat, live) covered = pe_larger(covered, bets->bets[seat]);
    if (!live) { /* If the cards put everyone out, the main pot is the one that the last to leave were all in. */
        const uint64_t last = last_to_leave(bets, everyone);
        if (!last || sat_out(bets, last)) return count;
        covered = smallest_of(bets->bets, last, matched);
    }
    pe_pot *last_pot = &pots[count - 1];
    for (uint64_t earlier = UINT64_MAX; pe_less(covered, matched);) {
        const uint64_t payers = seats_above(bets->bets, everyone, covered), takers = last_to_leave(bets, payers);
        const pe_chips level = smallest_of(bets->bets, payers, matched);
        const pe_chips amount = pe_minus(chips_up_to(bets, level), chips_up_to(bets, covered));
        const bool is_carried = rules->must_qualify || sat_out(bets, takers);
        if (takers != earlier) pots[count++] = (pe_pot){PE_NO_CHIPS, is_carried ? 0 : takers, true};
        pe_add_to(&pots[count - 1].amount, amount);
        pe_take_from(&last_pot->amount, amount);
        covered = level, earlier = takers;
    }
    return count;
}

/* Returns `amount` times `part` over `whole`, rounded down. Neither of the first two is more than `whole`. The product
   could overflow, so it is built up from the binary digits of `amount`, as a quotient and a remainder. */
static pe_chips proportion(pe_chips amount, pe_chips part, pe_chips whole) {
    pe_chips quotient = PE_NO_CHIPS, remainder = PE_NO_CHIPS;
    uint8_t digits[8 * sizeof amount];
    int count = 0;
    for (int digit; !pe_is_zero(amount); digits[count++] = (uint8_t)digit) amount = pe_divided(amount, 2, &digit);
    while (count--) {
        quotient = pe_twice(quotient);
        for (int step = 0; step <= digits[count]; step++) { /* The remainder is doubled, and then gains the part. */
            const pe_chips more = step ? part : remainder, room = pe_minus(whole, remainder);
            const bool is_whole = !pe_less(more, room);
            remainder = is_whole ? pe_minus(more, room) : pe_plus(remainder, more);
            pe_add_to(&quotient, pe_chips_of(is_whole));
        }
    }
    return quotient;
}

/* Takes the rake from the pots, or returns false if they hold too little. Each pot pays in proportion, rounded down,
   and the rest comes from the first pots that can pay it. */
static bool take_rake(pe_chips rake, pe_pot *pots, int count) {
    pe_chips total = PE_NO_CHIPS, owed = rake;
    for (int i = 0; i < count; i++) pe_add_to(&total, pots[i].amount);
    if (pe_less(total, rake)) return false;
    for (int i = 0; i < count && count > 1; i++) {
        const pe_chips share = proportion(rake, pots[i].amount, total);
        pe_take_from(&pots[i].amount, share), pe_take_from(&owed, share);
    }
    for (int i = 0; i < count; i++) {
        const pe_chips share = pe_smaller(owed, pots[i].amount);
        pe_take_from(&pots[i].amount, share), pe_take_from(&owed, share);
    }
    assert(pe_is_zero(owed));
    return true;
}

PE_CHIPS_API int pe_build_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_pot *pots,
                               pe_chips *returned) {
    const pe_chips matched = matched_bet(bets);
    PE_KEEP_LOOP
    for (int seat = 0; seat < bets->seats; seat++)
        returned[seat] = pe_minus(bets->bets[seat], pe_smaller(bets->bets[seat], matched));
    int count = layer_pots(bets, live, matched, pots);
    if (bets->departures) count = vacate_pots(rules, bets, live, matched, pots, count);
    assert(count >= 1 && count <= PE_MAX_POTS);
    return pe_is_zero(bets->rake) || take_rake(bets->rake, pots, count) ? count : 0;
}

/* Writes each claim's share of an amount. Odd chips go to the first part, and within a part to its first claim. */
static void divide_among_claims(pe_chips amount, const pe_claim *claims, int count, pe_chips *amounts) {
    int sizes[PE_MAX_SIDES] = {0}, paid[PE_MAX_SIDES] = {0}, places[PE_MAX_SIDES], parts = 0;
    for (int n = 0; n < count; n++)
        if (!sizes[claims[n].part]++) places[claims[n].part] = parts++;
    for (int n = 0; n < count; n++) {
        const int part = claims[n].part;
        amounts[n] = pe_even_share(pe_even_share(amount, parts, places[part]), sizes[part], paid[part]++);
    }
}

PE_CHIPS_API void pe_divide_pot(const pe_pot_rules *rules, const pe_contest *contest, pe_chips amount,
                                const pe_claim *claims, int count, pe_chips *chips, int stride) {
    pe_chips amounts[PE_MAX_SIDES];
    uint64_t winners = 0;
    divide_among_claims(amount, claims, count, amounts);
    for (int n = 0; n < count; n++) winners |= claims[n].seats;
    /* Seats that won the same sides take turns at the odd chips, so that no seat collects the odd chip of every
       side. */
    for (uint64_t alike; winners; winners &= ~alike) {
        const uint64_t first = winners & (0 - winners);
        alike = winners;
        for (int n = 0; n < count; n++) alike &= claims[n].seats & first ? claims[n].seats : ~claims[n].seats;
        const int size = pe_count_bits(alike);
        for (int n = 0, turn = 0; n < count; n++) {
            const uint64_t sharing = claims[n].seats;
            if (!(sharing & first)) continue;
            pe_chips pooled = PE_NO_CHIPS;
            PE_EACH_SEAT(seat, alike) {
                const int place = pe_odd_chip_place(rules, contest, sharing, (int)seat);
                pe_add_to(&pooled, pe_even_share(amounts[n], pe_count_bits(sharing), place));
            }
            int odd_chips;
            const pe_chips each = pe_divided(pooled, size, &odd_chips);
            PE_EACH_SEAT(seat, alike) {
                const int place = (pe_odd_chip_place(rules, contest, alike, (int)seat) + size - turn) % size;
                pe_add_to(&chips[n * stride + (int)seat], pe_plus(each, pe_chips_of(place < odd_chips)));
            }
            turn = (turn + odd_chips) % size;
        }
    }
}

PE_CHIPS_API bool pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const pe_bets *bets,
                              pe_chips *payouts, pe_chips *vacated) {
    pe_pot pots[PE_MAX_POTS];
    const int count = pe_build_pots(rules, bets, contest->live, pots, payouts);
    for (const pe_pot *pot = pots; pot < pots + count; pot++) {
        if (PE_UNLIKELY(pot->is_vacated)) {
            int place = 0;
            PE_EACH_SEAT(seat, pot->seats) {
                const pe_chips share = pe_even_share(pot->amount, pe_count_bits(pot->seats), place++);
                pe_add_to(&payouts[seat], share);
                if (vacated) pe_add_to(&vacated[seat], share);
            }
            continue;
        }
        pe_claim claims[PE_MAX_SIDES];
        const int claim_count = pe_judge(rules, contest, pot->seats, claims);
        if (claim_count > 1 || pe_several(claims[0].seats))
            pe_divide_pot(rules, contest, pot->amount, claims, claim_count, payouts, 0);
        else if (claims[0].seats) /* The usual case, of one winner, needs no division. */
            pe_add_to(&payouts[pe_lowest_bit(claims[0].seats)], pot->amount);
    }
    return count > 0;
}
