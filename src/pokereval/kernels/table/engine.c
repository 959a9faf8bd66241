#include "table/engine.h"

#include "chips/pots.h"

#ifndef NDEBUG
/* Returns the total of the stacks and the pot, which never changes. Only the asserts call this. */
static inline pe_chips all_chips(const pe_betting *betting) {
    pe_chips total = betting->pot;
    for (int seat = 0; seat < betting->stakes->players; seat++) pe_add_to(&total, betting->seats[seat].stack);
    return total;
}
#endif

/* Pays every pot. Each seat keeps the record of its bet, from which the result can be described later. */
static void pay_pots(pe_engine *engine, const pe_contest *contest) {
    pe_betting *betting = engine->betting;
    const pe_stakes *stakes = betting->stakes;
    const pe_dealer *dealer = engine->cards.dealer;
    pe_chips amounts[PE_MAX_TABLE_SEATS], payouts[PE_MAX_TABLE_SEATS], vacated[PE_MAX_TABLE_SEATS];
    uint8_t departures[PE_MAX_TABLE_SEATS];
    pe_bets bets = {.seats = dealer->seats, .bets = amounts, .dead_money = stakes->dead_money};
    bets.limited = stakes->limited, bets.limits = stakes->limits;
    bets.departures = stakes->has_old_rules ? NULL : departures;
    for (int seat = 0; seat < dealer->seats; seat++) {
        amounts[seat] = betting->seats[seat].bet, vacated[seat] = PE_NO_CHIPS;
        departures[seat] = dealer->held[seat].departure;
        pe_add_to(&bets.dead_money, betting->seats[seat].paid);
    }
    pe_pay_pots(engine->cards.program->pot, contest, &bets, payouts, vacated);
    uint64_t takers = 0;
    for (int seat = 0; seat < dealer->seats; seat++) {
        pe_pay_out(betting, seat, payouts[seat]);
        takers |= (uint64_t)!pe_is_zero(vacated[seat]) << seat;
    }
    /* A seat that has folded shows no cards, so an entry says why it takes chips. */
    for (int number = 1; takers && number <= dealer->folds; number++) {
        PE_EACH_SEAT(seat, takers) {
            if (departures[seat] == number) pe_log_chips(engine->cards.log, PE_SIDE_POT, (int)seat, vacated[seat]);
        }
    }
}

static void show_down(pe_engine *engine) {
    pe_dealer *dealer = engine->cards.dealer;
    pe_contest contest;
    dealer->turn = PE_NONE;
    pe_log_entry(engine->cards.log, PE_END_OF_HAND, 0, NULL, 0);
    if (pe_shown_seats(engine)) {
        pe_value_hands(engine->cards.program, dealer, engine->betting->live, &contest);
    } else { /* The last seat takes every pot whatever it holds, so nobody's cards are valued. */
        contest.seats = 0, contest.live = engine->betting->live, contest.is_void = false;
        contest.declared[0] = contest.declared[1] = 0;
    }
    pay_pots(engine, &contest);
}

/* Finds the next turn of the betting round, or else closes it. Returns whether there is one. */
PE_INLINE bool has_another_turn(pe_engine *engine) {
    const int seat = pe_find_turn(engine->betting, 0);
    engine->cards.dealer->turn = (int8_t)seat;
    if (seat == PE_NONE) pe_close_round(engine->betting, engine->cards.log);
    return seat != PE_NONE;
}

static void open_round(pe_engine *engine, const pe_step *step) {
    const pe_program *program = engine->cards.program;
    const pe_dealer *dealer = engine->cards.dealer;
    pe_betting *betting = engine->betting;
    const pe_stakes *stakes = betting->stakes;
    const bool may_bet_big = stakes->open_pair && pe_has_open_pair(dealer, betting->live);
    pe_open_round(betting, step->nobody_checks ? PE_BET_OR_FOLD : PE_ALL_MAY_CHECK, may_bet_big);
    const bool has_bring_in = dealer->step == program->bring_in_step && !pe_is_zero(stakes->bring_in);
    if (has_bring_in) pe_require_bring_in(betting);
    const int first =
        dealer->step == program->blinds_step && stakes->blind_count
            ? pe_post_blinds(betting, engine->cards.log)
            : pe_opening_seat(program, dealer, betting->live, has_bring_in ? PE_WORST_SHOWING : step->opener);
    pe_first_turn(betting, first, engine->cards.log);
}

/* Plays the steps from the current one, which has not begun, until a seat must choose or the hand is over. */
static void play_steps(pe_engine *engine) {
    const pe_program *program = engine->cards.program;
    pe_dealer *dealer = engine->cards.dealer;
    for (; engine->cards.status == PE_GOOD; dealer->step++) {
        const pe_step *step = pe_current_step(program, dealer);
        const uint64_t live = engine->betting->live;
        if (step->verb == PE_STEP_SHOWDOWN || (!pe_several(live) && !program->pot->must_qualify)) {
            show_down(engine);
            return;
        }
        if (step->verb == PE_STEP_DRAW || step->verb == PE_STEP_DISCARD) {
            dealer->turn = (int8_t)pe_lowest_bit(live);
            return;
        }
        if (step->verb != PE_STEP_BET) {
            pe_deal_step(&engine->cards, live);
        } else if (pe_several(live)) {
            open_round(engine, step);
            if (has_another_turn(engine)) return;
        }
    }
}

PE_CHIPS_API void pe_start_hand(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random) {
    assert(stakes->hands == 1);
    pe_seat_players(engine->betting, stakes, stacks);
    pe_shuffle_up(&engine->cards, stakes->players, random);
    pe_collect_antes(engine->betting);
    play_steps(engine);
}

PE_CHIPS_API void pe_answer_turn(pe_engine *engine, pe_entry_kind action, pe_chips total) {
    pe_dealer *dealer = engine->cards.dealer;
#ifndef NDEBUG
    const pe_chips chips_before = all_chips(engine->betting);
#endif
    assert(dealer->turn != PE_NONE && pe_is_betting(engine));
    pe_take_turn(engine->betting, dealer->turn, action, total, engine->cards.log);
    if (action == PE_FOLD) pe_muck_hand(dealer, dealer->turn);
    if (!has_another_turn(engine)) dealer->step++, play_steps(engine);
    assert(pe_equal(all_chips(engine->betting), chips_before));
}

PE_CHIPS_API void pe_answer_cards(pe_engine *engine, const uint8_t *cards, int count) {
    pe_dealer *dealer = engine->cards.dealer;
    assert(dealer->turn != PE_NONE && !pe_is_betting(engine));
    pe_discard(&engine->cards, engine->betting->live, cards, count);
    const uint64_t later = engine->betting->live >> (dealer->turn + 1) << (dealer->turn + 1);
    if (later) dealer->turn = (int8_t)pe_lowest_bit(later);
    if (!later) dealer->step++, play_steps(engine);
}

typedef struct {
    const uint8_t *bytes;
    size_t size, offset;
} log_reader;

/* Puts the cards in the order of the log's next shuffle. Returns false if that shuffle has other cards. */
static bool repeat_shuffle(void *context, uint8_t *cards, int count) {
    log_reader *reader = context;
    pe_entry entry;
    while (pe_next_entry(reader->bytes, reader->size, &reader->offset, &entry)) {
        if (entry.kind != PE_SHUFFLE && entry.kind != PE_RESHUFFLE) continue;
        uint8_t unused[UINT8_MAX + 1] = {0};
        if (entry.length != count) return false;
        for (int i = 0; i < count; i++) unused[cards[i]]++;
        for (int i = 0; i < count; i++)
            if (!unused[entry.bytes[i]]--) return false;
        memcpy(cards, entry.bytes, (size_t)count);
        return true;
    }
    return false;
}

/* Plays a logged answer. Returns false if the entry is not a legal answer to the current choice. */
static bool repeat_answer(pe_engine *engine, const pe_entry *entry) {
    const pe_dealer *dealer = engine->cards.dealer;
    if (entry->seat != dealer->turn || pe_is_betting(engine) != (entry->kind <= PE_RAISE)) return false;
    if (entry->kind > PE_RAISE) {
        if (!pe_may_discard(engine->cards.program, dealer, entry->bytes, entry->length)) return false;
        pe_answer_cards(engine, entry->bytes, entry->length);
        return true;
    }
    const pe_offer offer = pe_make_offer(engine->betting, dealer->turn, false);
    const bool is_raise = PE_RAISES >> entry->kind & 1;
    const unsigned action = offer.actions & (is_raise ? PE_RAISES : 1u << entry->kind);
    pe_chips total;
    if (!action || !pe_entry_chips(entry, &total)) return false;
    if (is_raise && !pe_allows_total(engine->betting, &offer, total)) return false;
    pe_answer_turn(engine, (pe_entry_kind)pe_lowest_bit(action), total);
    return true;
}

PE_CHIPS_API void pe_replay(pe_engine *engine, const pe_stakes *stakes, const pe_chips *stacks, pe_random random,
                            const uint8_t *log, size_t size) {
    pe_dealing *cards = &engine->cards;
    log_reader shuffles = {log, size, 0};
    pe_entry entry;
    cards->shuffle = repeat_shuffle, cards->context = &shuffles;
    pe_start_hand(engine, stakes, stacks, random);
    for (size_t offset = 0; cards->status == PE_GOOD && pe_next_entry(log, size, &offset, &entry);) {
        const bool is_answer = entry.kind <= PE_RAISE || entry.kind == PE_DISCARD || entry.kind == PE_STAND;
        if (is_answer && !repeat_answer(engine, &entry)) cards->status = PE_IMPOSSIBLE;
    }
    if (cards->status != PE_GOOD) cards->status = PE_IMPOSSIBLE;
    cards->shuffle = NULL, cards->context = NULL;
}
