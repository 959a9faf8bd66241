/* An equity question: a deal laid out as one row of places, some of them still unknown. */
#pragma once
#include "game/game.h"
#include "equity/ranges.h"

/* Unknown places whose order among themselves does not matter. */
typedef struct {
    int count;
    uint8_t places[PE_MAX_CARDS];
} pe_draw;

/* A common card takes a place in every hand, so a deal can have more places than the deck has cards. */
enum { PE_MAX_PLACES = PE_MAX_CARDS + PE_MAX_SEATS };

typedef struct {
    const pe_game *game;
    int width;
    uint8_t cards[PE_MAX_PLACES]; /* the seats' cards, the board, the markers, and perhaps a spare marker */
    int seat_count, seat_at[PE_MAX_SEATS];
    pe_seat seats[PE_MAX_SEATS]; /* all but their cards */
    int contender_count;         /* The other seats hold cards, but have no share in this pot. */
    uint8_t contenders[PE_MAX_SEATS];
    int board_at, boards, marker_at, markers, spare_at;
    int common_at;             /* an unknown card that is copied to the last place of every other hand, or PE_NONE */
    uint32_t distinct_markers; /* redealt until no two of these share a rank */
    uint8_t exposed[PE_MAX_CARDS];
    int exposed_count;

    uint8_t stub[PE_MAX_CARDS]; /* the cards still to be had, rising */
    int stub_size;
    uint64_t stub_bits;
    uint8_t stub_index[PE_JOKER + 1]; /* where the stub holds a card, if it does */
    int range_count, draw_count;
    const pe_range *ranges[PE_MAX_SEATS]; /* narrowest first, where a clash is cheapest to find */
    pe_draw draws[PE_MAX_CARDS];          /* of the places that no range fills; the board's come last */
    int deal_nanoseconds;                 /* to value one deal, as a fixed estimate */
    /* The game is plain, with two hole cards from a single deck without jokers, and one side on which every hand
       qualifies and all the board plays. The methods that work on combos need that. */
    bool by_combos;
    const struct pe_later_draws *later_draws; /* NULL unless some seat draws more than once */
} pe_spot;

/* Puts a card after the first `size` of the stub, and returns the new size. */
PE_INLINE int pe_add_to_stub(pe_spot *spot, int size, int card) {
    spot->stub_index[card] = (uint8_t)size, spot->stub[size] = (uint8_t)card;
    return size + 1;
}

/* Fills the stub with the game's deck, less the `count` cards that are `gone`. Missing cards among those pass. */
static inline void pe_fill_stub(pe_spot *spot, const uint8_t *gone, int count) {
    const pe_deck deck = spot->game->deck; /* A copy need not be read again after each byte is written. */
    uint64_t bits = 0;
    int size = 0;
    if (deck.copies == 1 && !deck.jokers) { /* The usual deck is a set, which is quicker to list. */
        bits = deck.cards;
        for (int i = 0; i < count; i++) bits &= gone[i] < PE_JOKER ? ~pe_bit(gone[i]) : bits;
        for (uint64_t left = bits; left; left &= left - 1) size = pe_add_to_stub(spot, size, pe_lowest_bit(left));
    } else {
        int taken[PE_JOKER + 1] = {0};
        for (int i = 0; i < count; i++)
            if (gone[i] <= PE_JOKER) taken[gone[i]]++;
        for (int card = 0; card <= PE_JOKER; card++)
            for (int copy = taken[card]; copy < pe_copies(&deck, card); copy++)
                bits |= pe_bit(card), size = pe_add_to_stub(spot, size, card);
    }
    spot->stub_bits = bits, spot->stub_size = size;
}

/* How many of the board's cards are unknown. */
static inline int pe_cards_to_come(const pe_spot *spot) {
    int count = 0;
    for (int i = 0; i < spot->boards; i++) count += spot->cards[spot->board_at + i] == PE_MISSING;
    return count;
}

/* The sum of the board's known cards, under the ranking of the first side. */
static inline pe_hand pe_known_board(const pe_spot *spot) {
    pe_hand board = {0, 0};
    for (int i = 0; i < spot->boards; i++)
        board = pe_add(board, pe_card(spot->game->sides[0].ranking, spot->cards[spot->board_at + i]));
    return board;
}
