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
    int board_at, boards, marker_at, markers, spare_at;
    int common_at;             /* an unknown card that is copied to the last place of every other hand, or PE_NONE */
    uint32_t distinct_markers; /* redealt until no two of these share a rank */
    uint8_t exposed[PE_MAX_CARDS];
    int exposed_count;

    uint8_t stub[PE_MAX_CARDS]; /* the cards still to be had, rising */
    int stub_size;
    int range_count, draw_count;
    pe_range *ranges;
    pe_draw draws[PE_MAX_CARDS]; /* the board's come last */
} pe_spot;
