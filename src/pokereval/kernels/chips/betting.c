/* Implements the betting round that betting.h describes. */
#include "chips/betting.h"

/* Returns the live seats of the player who holds this seat. */
PE_INLINE uint64_t own_seats(const pe_betting *betting, int seat) {
    const int hands = betting->stakes->hands;
    return betting->live & (pe_bit(hands) - 1) << pe_player_of(betting, seat) * hands;
}

/* Returns whether an all-in for half of a bet or raise counts as a full one. */
PE_INLINE bool has_half_bet_rule(const pe_betting *betting) {
    return betting->stakes->limit == PE_FIXED_LIMIT && !betting->stakes->has_old_rules;
}

/* Returns the largest bet that this round of fixed limit allows. */
PE_INLINE pe_chips max_limit_bet(const pe_betting *betting) {
    return betting->may_bet_big ? pe_larger(pe_min_bet(betting), betting->stakes->big_bet) : pe_min_bet(betting);
}

#ifndef NDEBUG
/* Returns whether the state is consistent. Only asserts call this. */
static inline bool is_sound(const pe_betting *betting) {
    pe_chips put_in = PE_NO_CHIPS;
    for (const pe_seat_chips *seat = betting->seats; seat < betting->seats + pe_seat_count(betting->stakes); seat++) {
        if (pe_less(seat->bet, seat->wager) || pe_less(betting->current_bet, seat->wager)) return false;
        pe_add_to(&put_in, pe_plus(seat->bet, seat->paid));
    }
    return !pe_less(betting->pot, put_in) && !(betting->live >> pe_seat_count(betting->stakes));
}
#endif

PE_CHIPS_API void pe_seat_players(pe_betting *betting, const pe_stakes *stakes, const pe_chips *stacks) {
    assert(stakes->players > 0 && stakes->hands > 0 && pe_seat_count(stakes) <= PE_MAX_TABLE_SEATS);
    memset(betting, 0, pe_betting_size(stakes));
    betting->stakes = stakes, betting->pot = stakes->dead_money;
    betting->live = pe_bit(pe_seat_count(stakes)) - 1;
    for (int player = 0; player < stakes->players; player++)
        betting->seats[player * stakes->hands].stack = stacks[player];
}

PE_CHIPS_API pe_chips pe_put_in(pe_betting *betting, int seat, pe_chips amount, bool as_bet) {
    pe_chips *stack = pe_stack_of(betting, seat);
    amount = pe_smaller(amount, *stack);
    pe_take_from(stack, amount);
    pe_add_to(as_bet ? &betting->seats[seat].bet : &betting->seats[seat].paid, amount);
    pe_add_to(&betting->pot, amount);
    return amount;
}

PE_CHIPS_API void pe_pay_out(pe_betting *betting, int seat, pe_chips amount) {
    pe_take_from(&betting->pot, amount);
    pe_add_to(pe_stack_of(betting, seat), amount);
}

PE_CHIPS_API void pe_collect_antes(pe_betting *betting) {
    const pe_stakes *stakes = betting->stakes;
    for (int player = 0; player < stakes->players; player++) {
        const int first = player * stakes->hands;
        const uint64_t seats = pe_is_zero(stakes->antes[player]) ? 0 : own_seats(betting, first);
        pe_chips share = betting->seats[first].stack;
        if (pe_several(seats)) share = pe_divided(share, pe_count_bits(seats), &(int){0});
        PE_EACH_SEAT(seat, seats) {
            pe_put_in(betting, (int)seat, pe_smaller(stakes->antes[player], share), stakes->antes_are_bets);
        }
    }
}

/* Moves chips from the seat's stack to its wager. The stack must cover them. */
PE_INLINE void add_to_wager(pe_betting *betting, int seat, pe_chips amount) {
    assert(!pe_less(*pe_stack_of(betting, seat), amount));
    pe_add_to(&betting->seats[seat].wager, pe_put_in(betting, seat, amount, true));
}

/* Returns the most that one hand can wager in this round, when its player's chips are shared evenly among the live
   hands. */
static pe_chips share_of_stack(const pe_betting *betting, int seat) {
    const uint64_t seats = own_seats(betting, seat) | pe_bit(seat);
    pe_chips total = betting->seats[pe_player_of(betting, seat) * betting->stakes->hands].stack;
    PE_EACH_SEAT(own, seats) pe_add_to(&total, betting->seats[own].wager);
    return pe_divided(total, pe_count_bits(seats), &(int){0});
}

PE_CHIPS_API pe_chips pe_all_in_total(const pe_betting *betting, int seat) {
    const pe_seat_chips *chips = &betting->seats[seat];
    if (PE_UNLIKELY(betting->all_in >> seat & 1)) return chips->wager;
    return PE_UNLIKELY(betting->stakes->hands > 1) ? share_of_stack(betting, seat)
                                                   : pe_plus(chips->stack, chips->wager);
}

PE_CHIPS_API bool pe_opponent_can_exceed(const pe_betting *betting, int seat, pe_chips total) {
    PE_EACH_SEAT(opponent, betting->live & ~own_seats(betting, seat)) {
        if (pe_less(total, pe_all_in_total(betting, (int)opponent))) return true;
    }
    return false;
}

PE_CHIPS_API void pe_open_round(pe_betting *betting, pe_checking checking, bool may_bet_big) {
    betting->rounds++;
    betting->current_bet = betting->last_full_bet = betting->unposted = PE_NO_CHIPS;
    betting->min_raise = pe_min_bet(betting);
    betting->acted = 0, betting->full_bets = 0, betting->raiser = PE_NONE;
    betting->checking = (uint8_t)checking, betting->may_bet_big = may_bet_big;
    betting->awaits_bring_in = betting->awaits_completion = false;
    assert(is_sound(betting));
}

PE_CHIPS_API int pe_post_blinds(pe_betting *betting, pe_log *log) {
    const pe_stakes *stakes = betting->stakes;
    const int last = stakes->blind_count - 1;
    pe_chips largest_posted = PE_NO_CHIPS;
    assert(last >= 0 && last < stakes->players);
    for (int number = 0; number <= last; number++) {
        const pe_chips blind = stakes->blinds[number];
        PE_EACH_SEAT(seat, own_seats(betting, pe_poster(stakes, number) * stakes->hands)) {
            const pe_chips posted = pe_smaller(blind, pe_all_in_total(betting, (int)seat));
            add_to_wager(betting, (int)seat, posted);
            if (!pe_is_zero(posted)) pe_log_chips(log, PE_BLIND, (int)seat, posted);
            pe_add_to(&betting->unposted, pe_minus(blind, posted));
            largest_posted = pe_larger(largest_posted, posted);
        }
        betting->last_full_bet = pe_larger(betting->last_full_bet, blind);
    }
    if (!pe_is_zero(stakes->big_blind_ante)) {
        PE_EACH_SEAT(seat, own_seats(betting, pe_poster(stakes, pe_min(1, last)) * stakes->hands)) {
            const pe_chips paid = pe_put_in(betting, (int)seat, stakes->big_blind_ante, false);
            if (!pe_is_zero(paid)) pe_log_chips(log, PE_ANTE, (int)seat, paid);
        }
    }
    betting->full_bets = stakes->blind_bets;
    betting->current_bet = stakes->short_bets_stand ? largest_posted : betting->last_full_bet;
    if (stakes->limit != PE_FIXED_LIMIT && !stakes->short_bets_stand)
        betting->min_raise = pe_larger(betting->min_raise, betting->current_bet);
    return (pe_poster(stakes, last) + 1) * stakes->hands;
}

PE_CHIPS_API void pe_first_turn(pe_betting *betting, int seat, pe_log *log) {
    const uint64_t later = betting->live >> seat << seat;
    assert(betting->live);
    betting->opener = betting->next_seat = (int8_t)pe_lowest_bit(later ? later : betting->live);
    betting->seats_to_try = (int8_t)pe_seat_count(betting->stakes);
    pe_log_entry(log, PE_ROUND, betting->opener, NULL, 0);
}

/* Returns whether the seat needs a turn: it has chips, it has not acted on the current bet, and some other hand has
   wagered more or still could. */
PE_INLINE bool must_act(const pe_betting *betting, int seat) {
    const pe_chips wager = betting->seats[seat].wager;
    if (betting->acted >> seat & 1 && !pe_less(wager, betting->current_bet)) return false;
    if (!pe_less(wager, pe_all_in_total(betting, seat))) return false;
    if (pe_opponent_can_exceed(betting, seat, wager)) return true;
    PE_EACH_SEAT(own, own_seats(betting, seat)) {
        if (pe_less(wager, betting->seats[own].wager)) return true;
    }
    return false;
}

PE_CHIPS_API int pe_find_turn(const pe_betting *betting, uint64_t volunteers) {
    const int seats = pe_seat_count(betting->stakes);
    int seat = betting->next_seat;
    for (int left = pe_several(betting->live) ? betting->seats_to_try : 0; left; left--) {
        if (betting->live >> seat & 1 && (volunteers >> seat & 1 || must_act(betting, seat))) return seat;
        seat = seat + 1 == seats ? 0 : seat + 1;
    }
    return PE_NONE;
}

PE_CHIPS_API bool pe_is_capped(const pe_betting *betting) {
    const pe_stakes *stakes = betting->stakes;
    return stakes->limit == PE_FIXED_LIMIT && stakes->max_bets && betting->full_bets >= stakes->max_bets;
}

/* Returns whether the action so far lets the seat raise. */
PE_INLINE bool is_open_to(const pe_betting *betting, int seat) {
    if (pe_is_capped(betting) || betting->raiser == pe_player_of(betting, seat)) return false;
    if (!(betting->acted >> seat & 1)) return true;
    const pe_chips faced = pe_minus(betting->current_bet, betting->seats[seat].acted_at);
    return !pe_less(has_half_bet_rule(betting) ? pe_twice(faced) : faced, betting->min_raise);
}

PE_CHIPS_API pe_chips pe_full_raise(const pe_betting *betting) {
    if (has_half_bet_rule(betting)) return pe_plus(betting->last_full_bet, betting->min_raise);
    return betting->awaits_completion ? pe_min_bet(betting) : pe_plus(betting->current_bet, betting->min_raise);
}

PE_CHIPS_API pe_chips pe_pot_raise(const pe_betting *betting, int seat) {
    const pe_chips pot = betting->stakes->has_old_rules ? betting->pot : pe_plus(betting->pot, betting->unposted);
    return pe_plus(pe_plus(betting->current_bet, pot), pe_minus(betting->current_bet, betting->seats[seat].wager));
}

/* Fills in the totals of an offer to a seat that may raise. */
PE_INLINE void offer_totals(const pe_betting *betting, int seat, pe_chips all_in, pe_offer *offer) {
    pe_chips largest = all_in;
    offer->min_total = pe_smaller(pe_full_raise(betting), all_in);
    if (betting->stakes->limit == PE_POT_LIMIT) largest = pe_larger(offer->min_total, pe_pot_raise(betting, seat));
    if (betting->stakes->limit == PE_FIXED_LIMIT) {
        const bool has_two_bets = betting->may_bet_big && pe_less(betting->min_raise, max_limit_bet(betting));
        largest = has_two_bets ? pe_plus(betting->last_full_bet, max_limit_bet(betting)) : offer->min_total;
    }
    offer->max_total = pe_larger(offer->min_total, pe_smaller(largest, all_in));
    assert(pe_less(betting->current_bet, offer->min_total));
}

/* Returns the actions, other than a bet or raise, of a seat that has nothing to call. */
PE_INLINE unsigned free_actions(const pe_betting *betting, int seat, bool may_bet) {
    if (betting->awaits_bring_in) return 1 << PE_BRING_IN;
    /* A blind has bet already, so where nobody may check it stays in with a call of nothing. */
    if (betting->checking == PE_BET_OR_FOLD) return may_bet ? 1 << PE_FOLD : 1 << PE_CALL;
    return betting->checking == PE_OPENER_MUST_BET && seat == betting->opener && may_bet ? 0 : 1 << PE_CHECK;
}

PE_CHIPS_API pe_offer pe_make_offer(const pe_betting *betting, int seat, bool always_open) {
    const pe_chips all_in = pe_all_in_total(betting, seat), current_bet = betting->current_bet;
    pe_offer offer = {.to_call = pe_minus(pe_smaller(current_bet, all_in), betting->seats[seat].wager)};
    /* A stack that is short of the bring-in must post it all as the bring-in, which the others then call in full. */
    const bool is_short =
        betting->awaits_bring_in && pe_less(all_in, betting->stakes->bring_in) && !betting->stakes->has_old_rules;
    if (pe_less(current_bet, all_in) && !is_short && (always_open || is_open_to(betting, seat)) &&
        pe_opponent_can_exceed(betting, seat, current_bet)) {
        offer.actions = pe_is_zero(current_bet) ? 1 << PE_BET : 1 << PE_RAISE;
        offer_totals(betting, seat, all_in, &offer);
    }
    offer.actions |= pe_is_zero(offer.to_call) ? free_actions(betting, seat, offer.actions == 1 << PE_BET)
                                               : 1 << PE_FOLD | 1 << PE_CALL;
    return offer;
}

PE_CHIPS_API bool pe_allows_total(const pe_betting *betting, const pe_offer *offer, pe_chips total) {
    if (betting->stakes->limit == PE_FIXED_LIMIT)
        return pe_equal(total, offer->min_total) || pe_equal(total, offer->max_total);
    return !pe_less(total, offer->min_total) && !pe_less(offer->max_total, total);
}

/* Counts a fixed-limit raise toward the cap if it is at least half a bet. Small all-ins add up under that rule, so each
   raise is measured from the last full bet. */
static void count_limit_raise(pe_betting *betting, pe_chips total) {
    /* A hand history may raise a short blind to less than the full blind. */
    const pe_chips added = pe_minus(total, pe_smaller(total, betting->last_full_bet));
    if (pe_less(pe_twice(added), betting->min_raise)) return;
    /* After half a bet, is_open_to reopens the raising only to the seats that face that much. */
    if (!pe_less(added, betting->min_raise) || betting->awaits_completion) betting->acted = 0;
    /* Once the big bet is made on an open pair, every raise is big. */
    if (pe_less(betting->min_raise, added) && !pe_less(pe_twice(added), max_limit_bet(betting)))
        betting->min_raise = max_limit_bet(betting);
    betting->full_bets++, betting->last_full_bet = total, betting->awaits_completion = false;
}

/* Makes `total` the current bet, and reopens the betting if that is a full raise. It moves no chips. */
PE_INLINE void raise_to(pe_betting *betting, int seat, pe_chips total) {
    assert(pe_less(betting->current_bet, total));
    if (has_half_bet_rule(betting)) {
        count_limit_raise(betting, total);
    } else {
        if (!pe_less(total, pe_full_raise(betting))) betting->full_bets++, betting->acted = 0;
        betting->min_raise = pe_larger(betting->min_raise, pe_minus(total, betting->current_bet));
        betting->awaits_completion = false;
    }
    betting->current_bet = total, betting->raiser = (int8_t)pe_player_of(betting, seat);
}

PE_CHIPS_API void pe_take_turn(pe_betting *betting, int seat, pe_entry_kind action, pe_chips total, pe_log *log) {
    const pe_stakes *stakes = betting->stakes;
    assert(betting->live >> seat & 1 && action <= PE_RAISE);
    if (action == PE_FOLD || action == PE_CHECK) {
        if (action == PE_FOLD) betting->live &= ~pe_bit(seat);
        pe_log_entry(log, action, seat, NULL, 0);
    } else {
        const bool is_raise = PE_RAISES >> action & 1;
        if (is_raise) raise_to(betting, seat, total);
        if (action == PE_BRING_IN) betting->current_bet = stakes->bring_in;
        total = pe_smaller(betting->current_bet, pe_all_in_total(betting, seat));
        if (action == PE_BRING_IN && (stakes->has_old_rules || stakes->short_bets_stand)) betting->current_bet = total;
        const pe_chips added = pe_minus(total, betting->seats[seat].wager);
        add_to_wager(betting, seat, added);
        pe_log_chips(log, action, seat, is_raise ? total : added);
    }
    betting->awaits_bring_in = false;
    betting->acted |= pe_bit(seat), betting->seats[seat].acted_at = betting->current_bet;
    betting->seats_to_try = (int8_t)(pe_seat_count(stakes) - 1);
    betting->next_seat = (int8_t)(seat == betting->seats_to_try ? 0 : seat + 1);
    assert(is_sound(betting));
}

PE_CHIPS_API void pe_close_round(pe_betting *betting, pe_log *log) {
    pe_chips largest = PE_NO_CHIPS, second = PE_NO_CHIPS;
    int top_bettor = 0;
    for (int seat = 0; seat < pe_seat_count(betting->stakes); seat++) {
        const pe_chips wager = betting->seats[seat].wager;
        second = pe_larger(second, pe_smaller(wager, largest));
        if (pe_less(largest, wager)) largest = wager, top_bettor = seat;
        betting->seats[seat].wager = PE_NO_CHIPS;
    }
    if (pe_less(second, largest)) {
        const pe_chips unmatched = pe_minus(largest, second);
        pe_take_from(&betting->seats[top_bettor].bet, unmatched);
        pe_pay_out(betting, top_bettor, unmatched);
        pe_log_chips(log, PE_REFUND, top_bettor, unmatched);
    }
    betting->seats_to_try = 0;
    assert(is_sound(betting));
}
