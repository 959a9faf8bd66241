#include "table/dealer.h"

#include <assert.h>

#ifndef NDEBUG
/* Returns whether the stock, the muck, the board and the hands make up the deck. Only the asserts call this. */
static inline bool holds_the_deck(const pe_program *program, const pe_dealer *dealer) {
    int surplus[UINT8_MAX + 1] = {0}, wrong = 0;
    for (int i = 0; i < program->deck_size; i++) {
        surplus[program->deck[i]]--;
        if (i < dealer->mucked || i >= dealer->top) surplus[dealer->deck[i]]++;
    }
    for (int i = 0; i < dealer->boards; i++) surplus[dealer->board[i]]++;
    for (const pe_held *held = dealer->held; held < dealer->held + dealer->seats; held++)
        for (int place = 0; place < held->count; place++)
            surplus[held->cards[place]] += !held->departure || held->up >> place & 1;
    for (int card = 0; card <= UINT8_MAX; card++) wrong |= surplus[card];
    return !wrong;
}
#endif

static void shuffle(pe_dealing *dealing, pe_entry_kind kind, uint8_t *cards, int count) {
    const int unlogged = kind == PE_SHUFFLE ? dealing->unlogged_shuffle : 0;
    if (!dealing->shuffle) {
        pe_random random = dealing->dealer->random; /* A local copy can stay in registers while bytes are written. */
        pe_shuffle_front(&random, cards, count, unlogged ? unlogged : count);
        dealing->dealer->random = random;
    } else if (dealing->status == PE_GOOD && !dealing->shuffle(dealing->context, cards, count)) {
        dealing->status = PE_SHUFFLE_FAILED;
    }
    if (!unlogged) pe_log_entry(dealing->log, kind, 0, cards, count);
}

void pe_shuffle_up(pe_dealing *dealing, int seats, pe_random random) {
    pe_dealer *dealer = dealing->dealer;
    memset(dealer, 0, pe_dealer_size(seats));
    dealer->seats = (uint8_t)seats, dealer->random = random, dealer->turn = PE_NONE;
    memcpy(dealer->deck, dealing->program->deck, sizeof dealer->deck);
    shuffle(dealing, PE_SHUFFLE, dealer->deck, dealing->program->deck_size);
}

PE_INLINE int stock_size(const pe_dealing *dealing) { return dealing->program->deck_size - dealing->dealer->top; }

/* The muck is shuffled, and goes under what is left of the stock. */
static void reshuffle(pe_dealing *dealing) {
    pe_dealer *dealer = dealing->dealer;
    const int count = dealer->mucked, left = stock_size(dealing);
    uint8_t muck[PE_MAX_CARDS];
    memcpy(muck, dealer->deck, (size_t)count);
    shuffle(dealing, PE_RESHUFFLE, muck, count);
    memmove(dealer->deck + dealer->top - count, dealer->deck + dealer->top, (size_t)left);
    dealer->top = (uint8_t)(dealer->top - count), dealer->mucked = 0;
    memcpy(dealer->deck + dealer->top + left, muck, (size_t)count);
}

/* Returns how many cards a seat has been dealt. The board counts as the seat after the last. */
static int dealt_to(const pe_dealer *dealer, int seat) {
    return seat == dealer->seats ? dealer->boards : dealer->held[seat].dealt;
}

/* Returns where a seat's next card lies in the stock, when `taken` cards of this deal have been found already. The next
   card is the seat's chosen card if it has one. Otherwise it is the first card that is not kept back for the board or a
   live seat, or the top card if all are kept back. */
static int place_of_next_card(const pe_dealing *dealing, uint64_t live, int seat, int taken) {
    const pe_dealer *dealer = dealing->dealer;
    const uint8_t *stock = dealer->deck + dealer->top;
    const int size = stock_size(dealing), width = dealing->chosen_width, number = dealt_to(dealer, seat) + taken;
    const uint8_t *chosen = number < width ? memchr(stock, dealing->chosen[seat * width + number], (size_t)size) : NULL;
    if (chosen) return (int)(chosen - stock);
    int spare[UINT8_MAX + 1] = {0};
    for (int place = 0; place < size; place++) spare[stock[place]]++;
    PE_EACH_SEAT(row, live | pe_bit(dealer->seats)) {
        for (int later = (int)row == seat ? number + 1 : dealt_to(dealer, (int)row); later < width; later++)
            spare[dealing->chosen[(int)row * width + later]]--;
    }
    for (int place = 0; place < size; place++)
        if (spare[stock[place]] > 0) return place;
    return 0;
}

/* Takes `count` cards for a seat or the board, after the `taken` that `cards` already has. */
static bool take(pe_dealing *dealing, uint64_t live, int seat, uint8_t *cards, int taken, int count) {
    pe_dealer *dealer = dealing->dealer;
    if (PE_UNLIKELY(count > stock_size(dealing))) {
        if (count > stock_size(dealing) + dealer->mucked) dealing->status = PE_OUT_OF_CARDS;
        if (dealing->status != PE_GOOD) return false;
        reshuffle(dealing);
    }
    PE_KEEP_LOOP
    for (int i = taken; i < taken + count; i++, dealer->top++) {
        uint8_t *stock = dealer->deck + dealer->top;
        const int place = PE_UNLIKELY(dealing->chosen) ? place_of_next_card(dealing, live, seat, i) : 0;
        cards[i] = stock[place];
        if (place) memmove(stock + 1, stock, (size_t)place);
    }
    return true;
}

/* Counts and logs a seat's new cards, which take() has already put after its other cards. */
PE_INLINE void give(pe_dealing *dealing, pe_entry_kind kind, int seat, int count) {
    pe_held *held = &dealing->dealer->held[seat];
    assert(held->count + count <= PE_MAX_HELD);
    pe_log_entry(dealing->log, kind, seat, held->cards + held->count, count);
    if (kind == PE_DEAL_UP) held->up |= (uint16_t)(((1u << count) - 1) << held->count);
    held->count = (uint8_t)(held->count + count), held->dealt = (uint8_t)pe_min(held->dealt + count, UINT8_MAX);
}

PE_INLINE void deal_to_seat(pe_dealing *dealing, uint64_t live, pe_entry_kind kind, int seat, int count) {
    pe_held *held = &dealing->dealer->held[seat];
    if (take(dealing, live, seat, held->cards + held->count, 0, count)) give(dealing, kind, seat, count);
}

static void deal_to_board(pe_dealing *dealing, uint64_t live, pe_entry_kind kind, int count) {
    pe_dealer *dealer = dealing->dealer;
    assert(dealer->boards + count <= PE_MAX_BOARD);
    if (!take(dealing, live, dealer->seats, dealer->board + dealer->boards, 0, count)) return;
    pe_log_entry(dealing->log, kind, dealer->boards, dealer->board + dealer->boards, count);
    if (kind != PE_BOARD_DOWN) dealer->board_up |= (uint32_t)((pe_bit(count) - 1) << dealer->boards);
    dealer->boards = (uint8_t)(dealer->boards + count);
}

PE_INLINE bool has_common_card(const pe_program *program, const pe_dealer *dealer) {
    return program->common_card_step != PE_NONE && dealer->boards;
}

int pe_list_exposed(const pe_program *program, const pe_dealer *dealer, uint8_t *cards) {
    int count = 0;
    /* Up cards go round the table one at a time, and none ever leaves its hand. */
    for (int round = 0, before = -1; count > before; round++) {
        before = count;
        for (const pe_held *held = dealer->held; held < dealer->held + dealer->seats; held++) {
            uint8_t showing[PE_MAX_HELD];
            if (held->up && round < pe_cards_facing(held, true, showing)) cards[count++] = showing[round];
        }
    }
    if (has_common_card(program, dealer)) cards[count++] = dealer->board[0];
    return count;
}

/* Logs a change in the cards that the board or the up cards make wild. */
static void announce_wild_cards(pe_dealing *dealing) {
    pe_dealer *dealer = dealing->dealer;
    uint8_t board[PE_MAX_BOARD], exposed[PE_MAX_CARDS];
    for (int i = 0; i < dealer->boards; i++) board[i] = dealer->board_up >> i & 1 ? dealer->board[i] : PE_MISSING;
    pe_table table = {.board = board, .boards = dealer->boards, .exposed = exposed, .spare_marker = PE_MISSING};
    table.exposed_count = pe_list_exposed(dealing->program, dealer, exposed);
    pe_read_table(dealing->program->game, &table, NULL, 0);
    if (table.wild == dealer->wild) return;
    dealer->wild = table.wild;
    pe_log_entry(dealing->log, PE_WILD_CARDS, 0, (const uint8_t *)&dealer->wild, sizeof dealer->wild);
}

void pe_deal_step(pe_dealing *dealing, uint64_t live) {
    const pe_program *program = dealing->program;
    pe_dealer *dealer = dealing->dealer;
    const pe_step *step = pe_current_step(program, dealer);
    const bool has_wild_cards = !program->game->plain;
    if (dealer->step == program->common_card_step && stock_size(dealing) + dealer->mucked < pe_count_bits(live)) {
        deal_to_board(dealing, live, PE_COMMON_CARD, 1);
    } else if (step->verb == PE_STEP_DEAL_DOWN) {
        PE_EACH_SEAT(seat, live) deal_to_seat(dealing, live, PE_DEAL_DOWN, (int)seat, step->count);
    } else if (step->verb == PE_STEP_DEAL_UP) {
        for (int round = 0; round < step->count; round++) {
            PE_EACH_SEAT(seat, live) {
                deal_to_seat(dealing, live, PE_DEAL_UP, (int)seat, 1);
                if (has_wild_cards) announce_wild_cards(dealing);
            }
        }
    } else if (step->verb == PE_STEP_FLIP) {
        assert(step->count < dealer->boards);
        dealer->board_up |= 1u << step->count;
        pe_log_entry(dealing->log, PE_FLIP, step->count, &dealer->board[step->count], 1);
    } else {
        deal_to_board(dealing, live, step->verb == PE_STEP_BOARD_UP ? PE_BOARD_UP : PE_BOARD_DOWN, step->count);
    }
    if (has_wild_cards && !step->goes_on) announce_wild_cards(dealing);
    assert(dealing->status != PE_GOOD || holds_the_deck(program, dealer));
}

/* Returns the value of a seat's up cards. */
static int value_showing(const pe_program *program, const pe_dealer *dealer, int seat, const pe_ranking *ranking) {
    const uint64_t wild = program->showing->wild | dealer->wild;
    uint8_t cards[PE_MAX_HELD + PE_MAX_BOARD];
    pe_hand hands[PE_MAX_HELD + PE_MAX_BOARD];
    int count = pe_cards_facing(&dealer->held[seat], true, cards);
    for (uint32_t up = program->board_shows ? dealer->board_up : 0; up; up &= up - 1)
        cards[count++] = dealer->board[pe_lowest_bit(up)];
    for (int i = 0; i < count; i++) hands[i] = pe_card_under(ranking, cards[i], wild);
    return count ? pe_best_of(&ranking->tables, hands, count) : 0;
}

/* Returns a number that is higher for weaker up cards. For the bring-in alone, suits break ties, from clubs up to
   spades. */
static int weakness(const pe_program *program, const pe_dealer *dealer, int seat) {
    uint8_t cards[PE_MAX_HELD];
    int top = 0;
    for (int i = pe_cards_facing(&dealer->held[seat], true, cards); i--;) top = pe_max(top, cards[i]);
    return -(value_showing(program, dealer, seat, program->showing) * 256 + (program->showing_is_low ? -top : top));
}

int pe_opening_seat(const pe_program *program, const pe_dealer *dealer, uint64_t live, pe_opener opener) {
    const pe_ranking *ranking = opener == PE_BEST_LOW ? program->showing_low : program->showing;
    int found = pe_lowest_bit(live), highest = INT32_MIN;
    PE_EACH_SEAT(seat, opener == PE_FIRST_SEAT ? 0 : live) {
        const int score = opener == PE_WORST_SHOWING ? weakness(program, dealer, (int)seat)
                                                     : value_showing(program, dealer, (int)seat, ranking);
        if (score > highest) highest = score, found = (int)seat;
    }
    return found;
}

bool pe_has_open_pair(const pe_dealer *dealer, uint64_t live) {
    PE_EACH_SEAT(seat, live) {
        uint8_t cards[PE_MAX_HELD];
        if (pe_cards_facing(&dealer->held[seat], true, cards) == 2 && cards[0] >> 2 == cards[1] >> 2) return true;
    }
    return false;
}

void pe_muck_hand(pe_dealer *dealer, int seat) {
    pe_held *held = &dealer->held[seat];
    dealer->mucked = (uint8_t)(dealer->mucked + pe_cards_facing(held, false, dealer->deck + dealer->mucked));
    held->departure = ++dealer->folds;
    assert(dealer->mucked <= dealer->top);
}

static int count_aces(const uint8_t *cards, int count) {
    int aces = 0;
    for (int i = 0; i < count; i++) aces += cards[i] >> 2 == PE_ACE;
    return aces;
}

void pe_discard_limits(const pe_program *program, const pe_dealer *dealer, int *min_count, int *max_count) {
    const pe_step *step = pe_current_step(program, dealer);
    const pe_held *held = &dealer->held[dealer->turn];
    uint8_t down[PE_MAX_HELD];
    const int hidden = pe_cards_facing(held, false, down), aces = count_aces(held->cards, held->count);
    /* The ace that allows the larger draw cannot be among the cards drawn. */
    const int spare = hidden - (count_aces(down, hidden) == aces);
    *min_count = step->verb == PE_STEP_DRAW ? 0 : step->count;
    *max_count = pe_min(hidden, pe_max(step->count, aces ? pe_min(step->count_with_ace, spare) : 0));
}

/* Takes these down cards out of a hand. Returns false if it lacks one. */
static bool remove_cards(pe_held *held, const uint8_t *cards, int count) {
    for (int i = 0; i < count; i++) {
        int place = 0;
        while (place < held->count && (held->cards[place] != cards[i] || held->up >> place & 1)) place++;
        if (place == held->count) return false;
        pe_remove_place(held, place);
    }
    return true;
}

bool pe_may_discard(const pe_program *program, const pe_dealer *dealer, const uint8_t *cards, int count) {
    pe_held kept = dealer->held[dealer->turn];
    int min_count, max_count;
    pe_discard_limits(program, dealer, &min_count, &max_count);
    if (count < min_count || count > max_count || !remove_cards(&kept, cards, count)) return false;
    return count <= pe_current_step(program, dealer)->count || count_aces(kept.cards, kept.count);
}

void pe_discard(pe_dealing *dealing, uint64_t live, const uint8_t *cards, int count) {
    pe_dealer *dealer = dealing->dealer;
    const int seat = dealer->turn;
    pe_held *held = &dealer->held[seat];
    assert(pe_may_discard(dealing->program, dealer, cards, count));
    pe_log_entry(dealing->log, count ? PE_DISCARD : PE_STAND, seat, cards, count);
    remove_cards(held, cards, count);
    const int wanted = pe_current_step(dealing->program, dealer)->verb == PE_STEP_DRAW ? count : 0;
    /* A seat gets its own discards back only when there are no other cards. */
    const int fresh = pe_min(wanted, stock_size(dealing) + dealer->mucked);
    if (!take(dealing, live, seat, held->cards + held->count, 0, fresh)) return;
    for (int i = 0; i < count; i++) dealer->deck[dealer->mucked++] = cards[i];
    if (wanted && take(dealing, live, seat, held->cards + held->count, fresh, wanted - fresh))
        give(dealing, PE_DRAW, seat, wanted);
    assert(dealing->status != PE_GOOD || holds_the_deck(dealing->program, dealer));
}

void pe_value_hands(const pe_program *program, const pe_dealer *dealer, uint64_t live, pe_contest *contest) {
    const bool is_common = has_common_card(program, dealer);
    uint8_t exposed[PE_MAX_CARDS], hands[PE_MAX_TABLE_SEATS][PE_MAX_HELD + 1];
    pe_seat seats[PE_MAX_TABLE_SEATS];
    seats[0] = (pe_seat){0}; /* GCC cannot tell that there is always a seat. */
    pe_table table = {.board = dealer->board, .exposed = exposed, .spare_marker = PE_MISSING};
    table.boards = is_common ? 0 : dealer->boards;
    table.exposed_count = program->game->plain ? 0 : pe_list_exposed(program, dealer, exposed);
    for (int seat = 0; seat < dealer->seats; seat++) {
        const pe_held *held = &dealer->held[seat];
        memcpy(hands[seat], held->cards, PE_MAX_HELD);
        hands[seat][held->count] = dealer->board[0]; /* The common card, if there is one, ends every hand. */
        const int count = live >> seat & 1 ? held->count + is_common : 0;
        seats[seat] = program->game->plain
                          ? (pe_seat){.cards = hands[seat], .count = count}
                          : pe_make_seat(program->game, hands[seat], count, exposed, table.exposed_count);
    }
    pe_value_seats(program->game, &table, seats, dealer->seats, live, contest);
}
