/* Decides who wins a pot, and which share of it. No chips are counted here. docs/pots.md has the rules. */
#pragma once
#include "game/game.h"

enum { PE_MAX_TABLE_SEATS = 52 };

/* A set of seats has one bit for each seat. This macro runs the statement after it for every `seat` in a set. */
#define PE_EACH_SEAT(seat, set)                                                                                        \
    for (uint64_t seat##s_left = (set), seat; seat##s_left && (seat = (uint64_t)pe_lowest_bit(seat##s_left), true);    \
         seat##s_left &= seat##s_left - 1)

/* Returns whether the set has more than one seat. */
PE_INLINE bool pe_several(uint64_t seats) { return seats & (seats - 1); }

/* A game's rules for its pots. The Python class PotRules explains these fields. */
typedef struct {
    int sides;
    bool carries, must_qualify, odd_chips_by_card;
    uint32_t carried_sides;
    int parts[PE_MAX_SIDES];
} pe_pot_rules;

/* A showdown, once the cards have been valued. */
typedef struct {
    int seats;
    uint64_t live;
    uint64_t declared[2]; /* the seats that go high, and those that go low; both are empty if cards speak */
    bool is_void;
    uint16_t values[PE_MAX_SIDES][PE_MAX_TABLE_SEATS];
    uint8_t highest_cards[PE_MAX_TABLE_SEATS]; /* These are needed only if odd chips go by card. */
} pe_contest;

/* A share of a pot. The pot is divided evenly among the parts that have a claim, and each part among its claims. */
typedef struct {
    int side; /* PE_NONE if no hand decided it */
    int part;
    uint64_t seats; /* empty if the share is carried */
} pe_claim;

/* Fills in `contest` from the cards of `count` seats, of which those in `live` take part. */
static inline void pe_value_seats(const pe_game *game, pe_table *table, const pe_seat *seats, int count, uint64_t live,
                                  pe_contest *contest) {
    pe_read_table(game, table, seats, count);
    contest->seats = count, contest->live = live, contest->is_void = table->is_void;
    contest->declared[0] = contest->declared[1] = 0;
    for (int i = 0; i < count; i++) {
        const pe_seat *seat = &seats[i];
        int highest = 0;
        for (int place = 0; place < seat->count; place++) highest = pe_max(highest, seat->cards[place]);
        contest->highest_cards[i] = (uint8_t)highest;
        for (const pe_side *side = game->sides; side < game->sides + game->side_count; side++) {
            const bool is_plain = game->plain && !seat->own_wilds &&
                                  pe_counts_fit(game, side, seat->count, table->boards) &&
                                  table->boards == game->board_size;
            contest->values[side - game->sides][i] =
                (uint16_t)(!seat->count ? 0
                           : is_plain   ? pe_plain_score(side, seat->cards, seat->count, table->board, table->boards)
                                        : pe_score(game, side, table, seat, NULL));
        }
    }
}

/* Returns the `seats` that have the best of `count` values. A value of 0 cannot win, so the set may be empty. */
PE_INLINE uint64_t pe_best_seats(const uint16_t *values, int count, uint64_t seats) {
    uint64_t found = 0;
    int best = 1;
    PE_KEEP_LOOP
    for (int seat = 0; seat < count; seat++) best = pe_max(best, values[seat] & -(int)(seats >> seat & 1));
    PE_KEEP_LOOP
    for (int seat = 0; seat < count; seat++) found |= (uint64_t)(values[seat] == best) << seat;
    return found & seats;
}

/* Writes the winners of each side among the `seats`. */
PE_INLINE void pe_find_winners(const pe_contest *contest, int sides, uint64_t seats, uint64_t *winners) {
    const uint64_t *declared = contest->declared;
    const bool cards_speak = !(declared[0] | declared[1]);
    if (PE_UNLIKELY(!cards_speak)) { /* A seat that goes both ways, and fails at either, drops out of both. */
        const uint64_t high = pe_best_seats(contest->values[0], contest->seats, seats & declared[0]);
        const uint64_t low = pe_best_seats(contest->values[1], contest->seats, seats & declared[1]);
        seats &= ~(declared[0] & declared[1]) | (high & low);
    }
    for (int side = 0; side < sides; side++)
        winners[side] =
            pe_best_seats(contest->values[side], contest->seats, cards_speak ? seats : seats & declared[side & 1]);
}

/* Writes the claims on a pot that the `seats` contest, given the `winners` of each side. Returns the number of
   claims. */
PE_INLINE int pe_list_claims(const pe_pot_rules *rules, const uint64_t *winners, uint64_t seats, bool is_void,
                             pe_claim *claims) {
    int count = 0, sides_won = 0;
    for (int side = 0; side < rules->sides; side++) {
        claims[count] = (pe_claim){side, rules->parts[side], winners[side]};
        count += winners[side] || rules->carried_sides >> side & 1;
        sides_won += winners[side] != 0;
    }
    /* The last seat in takes the whole pot, even if its hand does not win every side. */
    const bool is_unopposed = seats && !pe_several(seats) && !rules->must_qualify && sides_won < rules->sides;
    if (sides_won && !is_unopposed && !is_void) return count;
    const bool is_carried = is_void || (rules->carries && !is_unopposed);
    claims[0] = (pe_claim){PE_NONE, 0, is_carried ? 0 : seats};
    return 1;
}

/* Finds each side's winners among the `seats`, and writes their claims on a pot. Returns the number of claims. */
PE_INLINE int pe_judge(const pe_pot_rules *rules, const pe_contest *contest, uint64_t seats, pe_claim *claims) {
    uint64_t winners[PE_MAX_SIDES];
    pe_find_winners(contest, rules->sides, seats, winners);
    return pe_list_claims(rules, winners, seats, contest->is_void, claims);
}

/* Returns how many of the `seats` come before the seat `own` in the order for odd chips. */
static inline int pe_odd_chip_place(const pe_pot_rules *rules, const pe_contest *contest, uint64_t seats, int own) {
    int place = 0;
    PE_EACH_SEAT(seat, seats) {
        const int lead = rules->odd_chips_by_card ? contest->highest_cards[seat] - contest->highest_cards[own] : 0;
        place += lead > 0 || (!lead && (int)seat < own);
    }
    return place;
}
