/* Plays the draws after the first, in a plain game with no cards on the table, such as triple draw.

   The question gives each seat the cards that it keeps, and a target value. An ordinary deal fills each hand once, and
   that is the first draw. A seat whose hand is then under its target draws again. It keeps its given cards, and as many
   of the new ones as leave the target within reach (prospects.h). Among equally many, it keeps those with the best
   prospect, and then the lowest cards.

   Discards never return to the deck, so the order of the draws does not change the odds. Each seat therefore takes all
   its draws before the next seat starts. A set of cards here is a set of the card numbers of prospects.h. */
#pragma once
#include "equity/draws/prospects.h"
#include "equity/spot.h"

/* A holding is the cards that a seat keeps for the first draw. Its key is its number of cards, shifted left by
   PE_HOLDING_SHIFT, plus its pe_hand_index. */
enum { PE_HOLDING_SHIFT = 32, PE_MAX_HOLDINGS = 1 << PE_MAX_DRAW_HAND };

typedef struct {
    int seat, target;
    const pe_side *side;
    const uint16_t *prospects; /* This may be NULL if the seat draws only one card. */

    /* A seat whose holding comes from a range is dealt the complete hands that its holdings become in one draw. These
       fields say which holding such a hand came from: a holding's weight is what it adds to the weight of each hand
       that contains it. `lengths` has a bit for each length of holding, and is 0 for a seat without a range. */
    uint32_t lengths;
    size_t holding_count;
    const uint64_t *keys; /* in rising order */
    const double *weights;

    /* pe_start_later_draws sets these. */
    uint64_t known; /* the seat's known cards */
    int max_drawn;  /* the most cards that the seat takes in one draw */
} pe_drawing_seat;

typedef struct pe_later_draws {
    int draws, seat_count; /* `draws` includes the first. `seat_count` leaves out the seats that stand pat. */
    pe_drawing_seat seats[PE_MAX_SEATS];

    /* pe_start_later_draws sets these. */
    pe_numbered_deck deck;
    uint64_t stub;
    int nanoseconds; /* the estimated time to play the later draws of one deal */
} pe_later_draws;

/* The cards that a seat may have been given, and the chance of that, given its hand after the first draw. */
typedef struct {
    uint64_t given;
    double chance;
} pe_given_cards;

/* Sets the remaining fields. Returns how many cards the first deal and the longest possible draws take, and the caller
   must check that the stub has that many. */
int pe_start_later_draws(pe_later_draws *later, const pe_spot *spot);
/* Writes each seat's hand in the deal at `lane`, and returns the cards that are left. */
uint64_t pe_read_first_draw(const pe_spot *spot, pe_column *columns, int lane, uint64_t *hands);
/* Lists the sets of given cards from which a seat may have drawn its `hand`. Returns how many there are, which is from
   1 to PE_MAX_HOLDINGS. */
int pe_list_given_cards(const pe_later_draws *later, const pe_drawing_seat *seat, uint64_t hand, pe_given_cards *found);
/* Plays the spot's later draws at random in `count` deals, and leaves the final hands in the columns. */
void pe_play_later_draws(const pe_spot *spot, pe_column *columns, int count, pe_random *random);
