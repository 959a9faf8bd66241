/* Works out which cards the face-up cards make wild, kill or bar. */
#include "game/game.h"

pe_seat pe_make_seat(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count) {
    if (!exposed) return (pe_seat){.cards = cards, .count = count, .up = game->up, .unlisted = UINT32_MAX};
    pe_seat seat = {.cards = cards, .count = count, .up = game->always_up};
    for (int i = 0; i < count; i++)
        if (memchr(exposed, cards[i], (size_t)exposed_count)) seat.up |= 1u << i;
    return seat;
}

int pe_misplaced(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count) {
    /* In a doubled deck, the card that shows may be the other copy. */
    if (!exposed_count || game->deck.copies > 1) return PE_NONE;
    for (int i = 0; i < count; i++) {
        if (cards[i] >= PE_JOKER) continue;
        bool is_listed = memchr(exposed, cards[i], (size_t)exposed_count);
        if (is_listed ? game->down >> i & 1 : game->always_up >> i & 1 && cards[i] >> 2 == game->follow_rank) return i;
    }
    return PE_NONE;
}

/* Returns all cards that share a rank with a card at one of these places. */
static uint64_t ranks_at(const pe_table *table, pe_places places) {
    uint64_t bits = 0;
    for (uint32_t left = places.board; left; left &= left - 1)
        bits |= pe_rank_bits(pe_card_at(table->board, table->boards, pe_lowest_bit(left)));
    for (uint32_t left = places.markers; left; left &= left - 1)
        bits |= pe_rank_bits(pe_card_at(table->markers, table->marker_count, pe_lowest_bit(left)));
    return bits;
}

/* What the up cards have shown so far, when they are read in the order dealt. */
typedef struct {
    uint64_t seen;     /* every card that has been face up */
    uint64_t followed; /* the cards that are wild because their rank came up after the game's `follow_rank` */
    bool following;    /* The last up card had the `follow_rank`. */
} up_cards;

static void note_up_card(const pe_game *game, up_cards *up, int card) {
    if (card == PE_MISSING) return;
    bool is_follow_rank = card >> 2 == game->follow_rank;
    if (is_follow_rank || up->following) up->followed = is_follow_rank ? 0 : pe_rank_bits(card);
    up->following = is_follow_rank;
    up->seen |= pe_bit(card);
}

/* Returns whether one of the seat's `undealt` up cards is of the kind that turns a new marker. */
static bool turns_marker(const pe_game *game, const pe_seat *seat) {
    uint64_t shown = 0;
    for (int i = 0; i < seat->count; i++) {
        if (!(seat->up >> i & 1)) continue;
        int card = seat->cards[i];
        if (seat->undealt >> i & 1 &&
            (game->watch == PE_WATCH_PAIRS ? pe_has_card(shown, card) : card >> 2 == game->watch))
            return true;
        shown |= pe_rank_bits(card);
    }
    return false;
}

/* Returns the marker that was turned last, or PE_MISSING if there is none. */
static int last_marker(const pe_game *game, const pe_table *table, const pe_seat *seats, int seat_count) {
    for (int i = 0; table->spare_marker != PE_MISSING && i < seat_count; i++)
        if (turns_marker(game, &seats[i])) return table->spare_marker;
    return table->marker_count ? table->markers[table->marker_count - 1] : PE_MISSING;
}

void pe_read_table(const pe_game *game, pe_table *table, const pe_seat *seats, int seat_count) {
    up_cards up = {0, 0, false};
    if (game->follow_rank != PE_NONE || game->void_cards) {
        int longest = 0;
        for (int i = 0; i < seat_count; i++) longest = pe_max(longest, seats[i].count);
        for (int i = 0; i < table->exposed_count; i++) note_up_card(game, &up, table->exposed[i]);
        for (int street = 0; street < longest; street++)
            for (const pe_seat *seat = seats; seat < seats + seat_count; seat++)
                if (street < seat->count && seat->up >> street & 1) {
                    if (seat->unlisted >> street & 1) note_up_card(game, &up, seat->cards[street]);
                    if (seat->cards[street] != PE_MISSING) up.seen |= pe_bit(seat->cards[street]);
                }
        for (int i = 0; i < table->boards; i++)
            if (table->board[i] != PE_MISSING) up.seen |= pe_bit(table->board[i]);
    }
    table->is_void = up.seen & game->void_cards;
    table->wild = up.followed | ranks_at(table, game->wild_ranks);
    if (game->last_marker_wild) table->wild |= pe_rank_bits(last_marker(game, table, seats, seat_count));
    table->killed = ranks_at(table, game->killed_ranks);
    table->barred_held = game->barred_cards | ranks_at(table, game->barred_held);
    table->barred_shown = ranks_at(table, game->barred_shown);
}
