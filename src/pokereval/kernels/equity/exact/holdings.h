/* Values every holding of two unseen cards on a board of three to five cards, where the ranks and one suit decide a
   value.

   Only a suit with at least three cards on the board can make a flush. So an unseen card matters only by its kind: its
   rank, and whether it is in that suit. That leaves at most 23 kinds to pair up, instead of 47 cards. Each pair of
   kinds is valued once, and counts for all the holdings of those kinds. */
#pragma once
#include "equity/tally.h"

enum { PE_MAX_KINDS = 2 * PE_RANKS };

typedef struct {
    int kinds;
    int cards[PE_MAX_KINDS];                     /* how many unseen cards there are of each kind */
    uint16_t values[PE_MAX_KINDS][PE_MAX_KINDS]; /* [a][b] for a >= b; meaningless if no holding has those kinds */
} pe_holdings;

/* Fills `holdings` for the set of cards `unseen`. The `side` must have a table of pairs, or else let any cards play
   under a ranking for which pe_pairs_apply holds. */
void pe_value_holdings(const pe_side *side, const uint8_t *board, int boards, uint64_t unseen, pe_holdings *holdings);
/* Tallies the known hand of `seat` against one opponent with any two cards. The board must be complete, and
   pe_ranks_decide must hold. */
void pe_tally_against_any_two(const pe_spot *spot, int seat, pe_tally *tally);

/* Returns how many holdings have one card of kind `a` and one of kind `b`. */
PE_INLINE int pe_holding_count(const pe_holdings *holdings, int a, int b) {
    return a == b ? holdings->cards[a] * (holdings->cards[a] - 1) / 2 : holdings->cards[a] * holdings->cards[b];
}
