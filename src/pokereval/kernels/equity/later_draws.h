/* The draws after the first, in a plain game with no cards on the table.

   An ordinary deal fills each short hand once, and that is the first draw. A seat whose hand is then under its target
   keeps the cards that it was given, and the most new ones that leave it a prospect of the target. Among equals it
   keeps those with the best prospect, and then the lowest cards. No card comes back, so the seats may as well take all
   their draws one seat after another. Sets of cards here are sets of the numbers of equity/prospects.h. */
#pragma once
#include "equity/prospects.h"
#include "equity/spot.h"

/* A holding's key is its number of cards, shifted by this, plus its pe_hand_place. */
enum { PE_HOLDING_SHIFT = 32, PE_MAX_HOLDINGS = 1 << PE_MAX_DRAW_HAND };

typedef struct {
    int seat, target;
    const pe_side *side;
    const uint16_t *prospects; /* It may be NULL if the seat draws only one card. */

    /* A seat that keeps cards from a range is dealt the hands that those become in one draw. A holding's weight is its
       part in the weight of each such hand. `lengths` has a bit for each length of holding, and is 0 for other seats.
     */
    uint32_t lengths;
    size_t holding_count;
    const uint64_t *keys; /* rising */
    const double *weights;

    /* pe_start_later_draws sets these. */
    uint64_t known;
    int most_drawn; /* in one draw */
} pe_drawing_seat;

typedef struct pe_later_draws {
    int draws, seat_count; /* The first draw counts, and the seats that stand pat do not. */
    pe_drawing_seat seats[PE_MAX_SEATS];

    /* pe_start_later_draws sets these. */
    pe_numbered_deck deck;
    uint64_t stub;
    int nanoseconds; /* to play them in one deal, as a fixed estimate */
} pe_later_draws;

/* The cards that a seat may have been given, and the chance of that in view of its hand after the first draw. */
typedef struct {
    uint64_t given;
    double chance;
} pe_given_cards;

/* Returns how many cards the stub needs for the first deal and the longest draws. It must have them. */
int pe_start_later_draws(pe_later_draws *later, const pe_spot *spot);
/* Writes each seat's hand in one deal, and returns the cards that are left. */
uint64_t pe_read_first_draw(const pe_spot *spot, pe_column *columns, int lane, uint64_t *hands);
/* Lists the ways in which a seat came by its `hand`, and returns how many: from 1 to PE_MAX_HOLDINGS. */
int pe_list_given_cards(const pe_later_draws *later, const pe_drawing_seat *seat, uint64_t hand, pe_given_cards *found);
/* Plays the spot's later draws at random in `count` deals, and leaves the last hands in the columns. */
void pe_play_later_draws(const pe_spot *spot, pe_column *columns, int count, pe_random *random);
