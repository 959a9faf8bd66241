/* A spot is an equity question: the game, the seats, and the cards that are known. Every equity method starts from one.

   The whole deal is laid out as one row of places, with PE_MISSING in each place whose card is unknown. The stub is the
   cards that could still fill those places. A seat's range fills some of them, and the others are gathered into draws.
   An answer adds up the winners (tally.h) over the ways to fill the row, either all of them (exact.h) or a random
   sample (sample.h).

   This folder has what the methods share. Each of its sub-folders uses only those before it in this list:
   - draws/ is for draw games: the draws after the first, and the best cards to hold.
   - sampling/ estimates equity from random deals.
   - sweeps/ has the exact methods that put ranges in order of strength on each board.
   - exact/ has the other exact methods, and chooses among them all. */
#pragma once
#include "game/game.h"
#include "equity/ranges.h"

/* Unknown places that are filled together, as one combination of the stub, because their order does not matter. The
   turn and river of a hold'em board are an example. */
typedef struct {
    int count;
    uint8_t places[PE_MAX_CARDS];
} pe_draw;

/* When a stud game's deck runs short, one common card takes a place in every hand. So a deal can have more places than
   the deck has cards. */
enum { PE_MAX_PLACES = PE_MAX_CARDS + PE_MAX_SEATS };

typedef struct {
    const pe_game *game;
    int width;                    /* the number of places */
    uint8_t cards[PE_MAX_PLACES]; /* the seats' cards, the markers, perhaps a spare marker, and the board */
    int seat_count;
    int seat_at[PE_MAX_SEATS];   /* the place of each seat's first card */
    pe_seat seats[PE_MAX_SEATS]; /* each seat, with its `cards` pointer not set */
    int contender_count;         /* the number of seats that play for this pot; the others only hold cards */
    uint8_t contenders[PE_MAX_SEATS];
    int board_at, boards;      /* the board's first place, and its number of cards */
    int marker_at, markers;    /* the same for the markers, which are cards on the table that nobody plays */
    int spare_at;              /* the place of the spare marker, or PE_NONE */
    int common_at;             /* the place of an unknown common card, which is copied to the other hands, or PE_NONE */
    uint32_t distinct_markers; /* a bit for each marker that is redealt until no two of them share a rank */
    uint8_t exposed[PE_MAX_CARDS];
    int exposed_count;

    uint8_t stub[PE_MAX_CARDS]; /* the cards that can still be dealt, in rising order */
    int stub_size;
    uint64_t stub_bits;               /* the same cards as a set */
    uint8_t stub_index[PE_JOKER + 1]; /* each card's index in `stub`, if it is there */
    int range_count, draw_count;
    const pe_range *ranges[PE_MAX_SEATS]; /* The narrowest come first, so that a clash is found early. */
    pe_draw draws[PE_MAX_CARDS];          /* These cover what no range fills. The board's come last. */
    int deal_nanoseconds;                 /* the estimated time to value one deal */
    /* Whether the methods that work on two-card combos apply. They need a plain game with two hole cards, a single deck
       without jokers, and one side on which every hand qualifies and all the board plays. */
    bool by_combos;
    const struct pe_later_draws *later_draws; /* NULL unless some seat draws more than once */
} pe_spot;

/* Puts a card after the first `size` of the stub, and returns the new size. */
PE_INLINE int pe_add_to_stub(pe_spot *spot, int size, int card) {
    spot->stub_index[card] = (uint8_t)size, spot->stub[size] = (uint8_t)card;
    return size + 1;
}

/* Fills the stub with the game's deck, less the `count` cards that are `gone`. A PE_MISSING among those is ignored. */
static inline void pe_fill_stub(pe_spot *spot, const uint8_t *gone, int count) {
    const pe_deck deck = spot->game->deck; /* The compiler need not reload a local copy after each byte is written. */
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

/* Returns how many of a seat's cards are unknown. */
PE_INLINE int pe_unknown_cards(const pe_spot *spot, int seat) { return pe_count_bits(spot->seats[seat].undealt); }

/* Returns how many seats have any unknown card. */
static inline int pe_unknown_seats(const pe_spot *spot) {
    int count = 0;
    for (int seat = 0; seat < spot->seat_count; seat++) count += spot->seats[seat].undealt != 0;
    return count;
}

/* Returns how many of the board's cards are unknown. */
static inline int pe_cards_to_come(const pe_spot *spot) {
    int count = 0;
    for (int i = 0; i < spot->boards; i++) count += spot->cards[spot->board_at + i] == PE_MISSING;
    return count;
}

/* Returns the board's known cards, added up as a hand under the ranking of the first side. */
static inline pe_hand pe_known_board(const pe_spot *spot) {
    pe_hand board = {0, 0};
    for (int i = 0; i < spot->boards; i++)
        board = pe_add(board, pe_card(spot->game->sides[0].ranking, spot->cards[spot->board_at + i]));
    return board;
}
