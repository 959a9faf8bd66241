/* What any two unseen cards are worth with a board of three to five, where ranks and one suit decide.

   Only a suit with three cards on the board can make a flush. So an unseen card matters only by its rank and by whether
   it is in that suit, which leaves at most 23 kinds of card to pair up, instead of 47 cards. */
#pragma once
#include "equity/tally.h"

enum { PE_MAX_KINDS = 2 * PE_RANKS };

typedef struct {
    int kinds;
    int cards[PE_MAX_KINDS];                     /* how many there are of each kind */
    uint16_t values[PE_MAX_KINDS][PE_MAX_KINDS]; /* [a][b] for a >= b; meaningless for two of a lone card */
} pe_holdings;

/* `unseen` is a set of cards. The `side` has a table of pairs, or one could serve it and any cards may play. */
void pe_value_holdings(const pe_side *side, const uint8_t *board, int boards, uint64_t unseen, pe_holdings *holdings);
/* For a whole board and two seats, of which `seat` is known and the other wholly unknown. It needs pe_ranks_decide. */
void pe_tally_against_any_two(const pe_spot *spot, int seat, pe_tally *tally);

/* How many pairs of cards are of the kinds `a` and `b`. */
PE_INLINE int pe_holding_count(const pe_holdings *holdings, int a, int b) {
    return a == b ? holdings->cards[a] * (holdings->cards[a] - 1) / 2 : holdings->cards[a] * holdings->cards[b];
}
