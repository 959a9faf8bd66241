/* Tracks where each chip at a table is, and applies the rules of a betting round. docs/table.md states those rules.

   To play a round, call pe_open_round, then pe_post_blinds or pe_require_bring_in if they are due, and then
   pe_first_turn. Call pe_find_turn and pe_take_turn for as long as a seat has to act, and finish with pe_close_round.

   A player with several hands has a seat for each. That player bets on each hand in its turn, and never more on one
   than the stack can match on the others. */
#pragma once
#include "chips/amounts.h"
#include "chips/log.h"
#include "game/claims.h"

typedef enum { PE_NO_LIMIT, PE_POT_LIMIT, PE_FIXED_LIMIT } pe_limit;

/* Who may not check while nobody has bet. */
typedef enum { PE_ALL_MAY_CHECK, PE_OPENER_MUST_BET, PE_BET_OR_FOLD } pe_checking;

/* What is agreed before a hand, apart from the stacks. Many hands may share it. */
typedef struct {
    int players, hands; /* `hands` is how many hands each player has. */
    pe_limit limit;
    int64_t max_bets;            /* full bets in a round of fixed limit; 0 for no cap */
    int early_rounds;            /* the number of rounds that have the small bet */
    int blind_count, blind_bets; /* `blind_bets` is how many full bets the blinds count as. */
    bool antes_are_bets;         /* Antes count toward side pots. Otherwise they go to the main pot. */
    bool open_pair;        /* A pair showing on fourth street allows the big bet. It is set only in fixed limit. */
    bool has_old_rules;    /* Release 0.2 had no half-bet rule, and did not count short forced bets in full. */
    bool short_bets_stand; /* As in hand histories, a short blind or bring-in is called for what was posted. */
    uint64_t limited;      /* pe_bets, in pots.h, explains this field and `limits`. */
    /* The amounts come last, so that one loop can copy them to a struct with chips of another width. */
    pe_chips small_bet, big_bet, bring_in, big_blind_ante, dead_money;
    pe_chips blinds[PE_MAX_TABLE_SEATS]; /* the small blind first */
    pe_chips antes[PE_MAX_TABLE_SEATS];  /* by player */
    pe_chips limits[PE_MAX_TABLE_SEATS];
} pe_stakes;

/* One seat's chips. */
typedef struct {
    pe_chips stack;    /* Only a player's first seat has one. */
    pe_chips bet;      /* the seat's bets since the last showdown, which decide the side pots */
    pe_chips paid;     /* what it has paid straight to the main pot since the last showdown */
    pe_chips wager;    /* the part of the bet that is from the round under way */
    pe_chips acted_at; /* the current bet after the seat's last turn, if it is in `acted` */
} pe_seat_chips;

/* The state of the betting at one table. It is flat, so a copy of its pe_betting_size bytes is a full copy. Sets of
   seats have one bit for each seat. */
typedef struct {
    const pe_stakes *stakes;
    uint64_t live;
    uint64_t acted;                 /* the seats that have had a turn since the last full raise */
    uint64_t all_in;                /* A hand history can show that a seat is all in, though its stack is unknown. */
    pe_chips pot;                   /* all chips that are in no stack */
    pe_chips current_bet;           /* the total for this round that a seat must reach to stay in */
    pe_chips min_raise;             /* the minimum that a full raise adds to the current bet */
    pe_chips last_full_bet;         /* the current bet after the last wager that counted as a full bet or raise */
    pe_chips unposted;              /* what short stacks could not post of the blinds */
    int64_t full_bets;              /* how many bets and raises of this round count toward the cap */
    int rounds;                     /* how many rounds have been opened */
    int8_t opener, raiser;          /* the seat that acts first; the player who set the current bet, or PE_NONE */
    int8_t next_seat, seats_to_try; /* where the search for a turn starts, and how far it goes */
    uint8_t checking;               /* a pe_checking */
    bool may_bet_big;               /* An open pair allows the big bet in an early round. */
    bool awaits_bring_in, awaits_completion;
    pe_seat_chips seats[];
} pe_betting;

/* The legal actions of the seat whose turn it is, and their amounts. */
typedef struct {
    unsigned actions; /* a bit for each kind of entry from PE_FOLD to PE_RAISE */
    pe_chips to_call;
    /* The seat may bet or raise to any total from one of these to the other. In fixed limit, only these two are
       allowed. */
    pe_chips min_total, max_total;
} pe_offer;

/* An offer has at most one action from each of these sets. */
enum { PE_RAISES = 1 << PE_BET | 1 << PE_RAISE, PE_PASSIVE_ACTIONS = 1 << PE_CHECK | 1 << PE_CALL | 1 << PE_BRING_IN };

PE_INLINE int pe_seat_count(const pe_stakes *stakes) { return stakes->players * stakes->hands; }

PE_INLINE size_t pe_betting_size(const pe_stakes *stakes) {
    return sizeof(pe_betting) + (size_t)pe_seat_count(stakes) * sizeof(pe_seat_chips);
}

PE_INLINE int pe_player_of(const pe_betting *betting, int seat) {
    return PE_UNLIKELY(betting->stakes->hands > 1) ? seat / betting->stakes->hands : seat;
}

/* Returns the stack of the player who holds this seat. */
PE_INLINE pe_chips *pe_stack_of(pe_betting *betting, int seat) {
    return &betting->seats[pe_player_of(betting, seat) * betting->stakes->hands].stack;
}

/* Returns the player who posts the blind with this number. Heads-up, the button posts the first. */
PE_INLINE int pe_poster(const pe_stakes *stakes, int blind) { return stakes->players == 2 ? 1 - blind : blind; }

/* Returns the minimum bet of the current round. */
PE_INLINE pe_chips pe_min_bet(const pe_betting *betting) {
    return betting->rounds > betting->stakes->early_rounds ? betting->stakes->big_bet : betting->stakes->small_bet;
}

/* Adds an entry to the log that holds an amount, without its leading zero bytes. */
PE_INLINE void pe_log_chips(pe_log *log, pe_entry_kind kind, int seat, pe_chips amount) {
    const uint8_t *bytes = (const uint8_t *)&amount;
    int length = (int)sizeof amount;
    while (length && !pe_eight_bytes(bytes + length - 8)) length -= 8;
    if (length) length -= 7 - pe_highest_bit(pe_eight_bytes(bytes + length - 8)) / 8;
    pe_log_entry(log, kind, seat, bytes, length);
}

/* Reads the amount of an entry. Returns false if it is too long for these chips. */
PE_INLINE bool pe_entry_chips(const pe_entry *entry, pe_chips *amount) {
    const int size = (int)sizeof *amount;
    if (entry->length > size || (entry->length == size && entry->bytes[size - 1] >> 7)) return false;
    *amount = PE_NO_CHIPS;
    PE_KEEP_LOOP
    for (int i = 0; i < entry->length; i++) pe_words_of(amount)[i / 8] |= (uint64_t)entry->bytes[i] << i % 8 * 8;
    return true;
}

/* Seats every player with its stack. The pot starts with the dead money. */
PE_CHIPS_API void pe_seat_players(pe_betting *betting, const pe_stakes *stakes, const pe_chips *stacks);
/* Moves an amount from a stack to the pot, or the whole stack if that is less, and returns what it moved. With `as_bet`
   the chips count toward side pots, and otherwise they go to the main pot. */
PE_CHIPS_API pe_chips pe_put_in(pe_betting *betting, int seat, pe_chips amount, bool as_bet);
/* Takes its player's ante from each live hand, or an equal share of a short stack. */
PE_CHIPS_API void pe_collect_antes(pe_betting *betting);
/* Moves chips from the pot to a stack. */
PE_CHIPS_API void pe_pay_out(pe_betting *betting, int seat, pe_chips amount);

/* Starts a round in which nobody has bet. `may_bet_big` says that an open pair allows the big bet. */
PE_CHIPS_API void pe_open_round(pe_betting *betting, pe_checking checking, bool may_bet_big);
/* Posts the blinds and any big-blind ante. Returns the seat after the last blind. */
PE_CHIPS_API int pe_post_blinds(pe_betting *betting, pe_log *log);
PE_INLINE void pe_require_bring_in(pe_betting *betting) {
    betting->awaits_bring_in = betting->awaits_completion = true;
}
/* Gives the round's first turn to the first live seat from `seat` on. */
PE_CHIPS_API void pe_first_turn(pe_betting *betting, int seat, pe_log *log);
/* Returns the seat whose turn it is, or PE_NONE if the round is over. A seat among the `volunteers` gets a turn even if
   it has no need to act, as hand histories sometimes record. */
PE_CHIPS_API int pe_find_turn(const pe_betting *betting, uint64_t volunteers);
/* Returns what the seat may do. With `always_open`, it may raise even if the betting has not been reopened to it. */
PE_CHIPS_API pe_offer pe_make_offer(const pe_betting *betting, int seat, bool always_open);
/* Returns whether an offer that has a bet or a raise allows this total. */
PE_CHIPS_API bool pe_allows_total(const pe_betting *betting, const pe_offer *offer, pe_chips total);
/* Plays an action that the caller has checked. A bet or raise needs a `total` that is above the current bet, and that
   the seat can pay. */
PE_CHIPS_API void pe_take_turn(pe_betting *betting, int seat, pe_entry_kind action, pe_chips total, pe_log *log);
/* Ends the round. An uncalled bet is returned at once, since its owner may have a fee to pay before the showdown. */
PE_CHIPS_API void pe_close_round(pe_betting *betting, pe_log *log);

/* pe_make_offer is built from the functions below. They are exposed so that errors can say why an action is refused. */

/* Returns the total for this round at which the seat is all in. */
PE_CHIPS_API pe_chips pe_all_in_total(const pe_betting *betting, int seat);
/* Returns whether another player has put in more than this total, or could do so. */
PE_CHIPS_API bool pe_opponent_can_exceed(const pe_betting *betting, int seat, pe_chips total);
/* Returns whether a round of fixed limit has had all the bets that it allows. */
PE_CHIPS_API bool pe_is_capped(const pe_betting *betting);
/* Returns the smallest total that is a full bet or raise. Under the half-bet rule, that total completes a smaller
   all-in. */
PE_CHIPS_API pe_chips pe_full_raise(const pe_betting *betting);
/* Returns the total of a pot-sized raise: a call, and then a raise of the pot. Short blinds count in full. */
PE_CHIPS_API pe_chips pe_pot_raise(const pe_betting *betting, int seat);
