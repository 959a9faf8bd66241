#include "batch/showdowns.h"

#include "simd/columns.h"

#define PE_INT64_CHIPS
#include "chips/pots.c"

typedef struct {
    uint64_t live[PE_LANES];
    bool is_void[PE_LANES];
    pe_column hole[PE_MAX_HOLE], board[PE_MAX_BOARD];
    uint16_t values[PE_MAX_SIDES][PE_MAX_TABLE_SEATS][PE_LANES];
} block;

PE_INLINE const uint8_t *hand_at(const pe_showdowns *t, int64_t row, int seat) {
    return t->hole_cards + (row * t->seats + seat) * t->holes;
}

/* Returns whether the deck holds all of a table's cards. This slow check is for decks with several of some card. */
static bool deck_can_supply(const pe_showdowns *t, int64_t row, uint64_t live) {
    uint8_t cards[PE_MAX_TABLE_SEATS * PE_MAX_HOLE + PE_MAX_BOARD + PE_MAX_CARDS];
    int count = t->boards + t->markers;
    memcpy(cards, t->board_cards + row * t->boards, (size_t)t->boards);
    memcpy(cards + t->boards, t->marker_cards + row * t->markers, (size_t)t->markers);
    for (; live; live &= live - 1, count += t->holes)
        memcpy(cards + count, hand_at(t, row, pe_lowest_bit(live)), (size_t)t->holes);
    return pe_all_dealt(&t->game->deck, cards, count);
}

/* The union and the sum of the cards' bits differ only if a card comes twice. Bit 63 stands for a number that is no
   card. */
typedef struct {
    uint64_t seen, total;
} card_check;

PE_INLINE void add_to_check(card_check *check, const uint8_t *cards, int count, uint64_t mask) {
    PE_KEEP_LOOP
    for (int i = 0; i < count; i++) {
        uint64_t bit = pe_bit(pe_min(cards[i], 63)) & mask;
        check->seen |= bit, check->total += bit;
    }
}

static bool check_row(const pe_showdowns *t, int64_t row, uint64_t *live) {
    const uint64_t deck = t->game->deck.cards;
    card_check check = {0, 0};
    bool has_bad_chips = (uint64_t)t->dead_money[row] > PE_MAX_BATCH_CHIPS;
    uint64_t in = 0;
    add_to_check(&check, t->board_cards + row * t->boards, t->boards, UINT64_MAX);
    add_to_check(&check, t->marker_cards + row * t->markers, t->markers, UINT64_MAX);
    for (int seat = 0; seat < t->seats; seat++) {
        uint64_t is_live = t->live[row * t->seats + seat] != 0;
        in |= is_live << seat;
        has_bad_chips |= (uint64_t)t->bets[row * t->seats + seat] > PE_MAX_BATCH_CHIPS;
        add_to_check(&check, hand_at(t, row, seat), t->holes, 0 - is_live);
    }
    *live = in;
    return !has_bad_chips && ((check.seen == check.total && !(check.seen & ~deck)) || deck_can_supply(t, row, in));
}

/* Values every seat of a block in which each row has a live seat. A folded seat's cards may be any bytes, so a live
   seat's cards are valued in their place. */
static void value_columns(const pe_showdowns *t, int64_t first, int count, block *b) {
    const int lanes = pe_round_lanes(count), holes = t->holes;
    pe_column *board = t->has_common_card ? b->hole + holes : b->board;
    for (int i = 0; i < t->boards; i++) {
        for (int row = 0; row < count; row++) board[i][row] = t->board_cards[(first + row) * t->boards + i];
        pe_pad_column(board[i], count);
    }
    for (int seat = 0; seat < t->seats; seat++) {
        for (int row = 0; row < count; row++) {
            uint64_t own = b->live[row] & pe_bit(seat);
            const uint8_t *cards = hand_at(t, first + row, pe_lowest_bit(own | (b->live[row] & (0 - (uint64_t)!own))));
            PE_KEEP_LOOP
            for (int i = 0; i < holes; i++) b->hole[i][row] = cards[i];
        }
        for (int i = 0; i < holes; i++) pe_pad_column(b->hole[i], count);
        for (int side = 0; side < t->pot->sides; side++)
            pe_plain_columns(&t->game->sides[side], b->hole, holes + t->has_common_card, b->board,
                             t->boards - t->has_common_card, lanes, b->values[side][seat]);
    }
}

static void value_row(const pe_showdowns *t, int64_t row, int lane, block *b) {
    uint8_t hands[PE_MAX_TABLE_SEATS][PE_MAX_HOLE];
    pe_seat seats[PE_MAX_TABLE_SEATS];
    pe_table table = {.board = t->board_cards + row * t->boards,
                      .boards = t->boards - t->has_common_card,
                      .markers = t->marker_cards + row * t->markers,
                      .marker_count = t->markers,
                      .spare_marker = PE_MISSING};
    int count = 0;
    for (uint64_t left = b->live[lane]; left; left &= left - 1, count++) {
        memcpy(hands[count], hand_at(t, row, pe_lowest_bit(left)), (size_t)t->holes);
        seats[count] = pe_make_seat(t->game, hands[count], t->holes, NULL, 0);
        if (t->has_common_card) hands[count][t->holes] = table.board[0], seats[count].up |= 1u << seats[count].count++;
    }
    pe_read_table(t->game, &table, seats, count);
    b->is_void[lane] = table.is_void;
    for (int side = 0; side < t->pot->sides; side++) {
        const pe_seat *seat = seats;
        for (uint64_t left = b->live[lane]; left; left &= left - 1)
            b->values[side][pe_lowest_bit(left)][lane] =
                (uint16_t)pe_score(t->game, &t->game->sides[side], &table, seat++, NULL);
    }
}

static int highest_card(const pe_showdowns *t, int64_t row, int seat) {
    int highest = t->has_common_card ? t->board_cards[row] : 0;
    for (int i = 0; i < t->holes; i++) highest = pe_max(highest, hand_at(t, row, seat)[i]);
    return highest;
}

/* Checks, values and pays one block. Returns its first bad lane, or its count if all are good. */
static int run_block(const pe_showdowns *t, int64_t first, int count, block *b) {
    bool by_columns = t->game->plain;
    int good = 0;
    for (; good < count && check_row(t, first + good, &b->live[good]); good++) by_columns &= b->live[good] != 0;
    if (by_columns && good) value_columns(t, first, good, b);
    pe_contest contest = {.seats = t->seats};
    for (int lane = 0; lane < good; lane++) {
        int64_t row = first + lane;
        if (!by_columns) value_row(t, row, lane, b);
        contest.live = b->live[lane], contest.is_void = !by_columns && b->is_void[lane];
        if (!contest.live && !t->pot->carries && !contest.is_void) return lane;
        for (int side = 0; side < t->pot->sides; side++) {
            PE_KEEP_LOOP
            for (int seat = 0; seat < t->seats; seat++) contest.values[side][seat] = b->values[side][seat][lane];
        }
        for (int seat = 0; t->pot->odd_chips_by_card && seat < t->seats; seat++)
            contest.highest_cards[seat] = (uint8_t)highest_card(t, row, seat);
        const pe_bets bets = {.seats = t->seats, .bets = t->bets + row * t->seats, .dead_money = t->dead_money[row]};
        pe_pay_pots(t->pot, &contest, &bets, t->payouts + row * t->seats, NULL);
    }
    return good;
}

int64_t pe_run_showdowns(const pe_showdowns *t, int64_t count) {
    block *b = malloc(sizeof *b);
    if (!b) return PE_NO_MEMORY;
    /* A folded seat's values may never be written, so they start as 0. Only the seats in use are cleared, because
       clearing them all would take longer than paying one table. */
    for (int side = 0; side < t->pot->sides; side++) memset(b->values[side], 0, (size_t)t->seats * sizeof **b->values);
    int64_t result = PE_ALL_GOOD;
    for (int64_t first = 0; first < count && result == PE_ALL_GOOD; first += PE_LANES) {
        int size = count - first < PE_LANES ? (int)(count - first) : PE_LANES, good = run_block(t, first, size, b);
        if (good < size) result = first + good;
    }
    free(b);
    return result;
}
