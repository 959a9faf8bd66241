/* Known Omaha hands against one unknown seat, from the flop on, with one side or two. It is what pair_sets.h and
   random_hand.h have in common.

   On a run-out, the known hands matter only by the best value on each side and by who holds it. An unknown hand's value
   is the best of its pairs' values, so it does no better than some result exactly when none of its pairs does better.
   Both methods count the hands of which that is true, and take differences for the hands with each result. */
#pragma once
#include "equity/rank_multisets.h"

enum { PE_MAX_KNOWN_SIDES = 2, PE_MAX_TO_COME = 2 };

/* How the unknown hand does on one side. Where nobody qualifies, it ties. A side that the game lacks counts as won. */
enum { PE_LOSES, PE_TIES, PE_WINS, PE_RESULTS };

/* A number of deals, by the result on the second side and then on the first. */
typedef uint64_t pe_by_results[PE_RESULTS][PE_RESULTS];

typedef struct {
    uint8_t board[PE_HAND_SIZE];
    int suit;                          /* the one with three cards or more on the board, or PE_NONE */
    uint32_t suited;                   /* the board's ranks in that suit */
    uint16_t best[PE_MAX_KNOWN_SIDES]; /* among the known hands */
    uint32_t leaders;                  /* the outcome among those alone */
} pe_full_board;

/* The only seat with unknown cards, or PE_NONE if the spot is not such a question. */
int pe_lone_unknown_seat(const pe_spot *spot);
/* The known cards of a seat, as a set. */
uint64_t pe_known_cards(const pe_spot *spot, int seat);
/* Completes the board with the cards of the stub at `picks`. */
pe_full_board pe_complete_board(const pe_spot *spot, const uint8_t *picks);
/* Sets `best` and `leaders`, from every seat but the `unknown` one. */
void pe_find_leaders(const pe_spot *spot, int unknown, pe_full_board *run_out);
/* Writes by pe_pair_column the flush that each pair of the `open` cards makes in the run-out's suit, and 0 for the
   other columns. Returns false, and writes nothing, if no flush can count. */
bool pe_value_suited_pairs(const pe_side *side, const pe_full_board *run_out, uint64_t open, uint16_t *values);
/* The outcome when the `unknown` seat has these results against the `leaders`. */
uint64_t pe_outcome_against(const pe_spot *spot, int unknown, uint32_t leaders, int second, int first);

/* The values of each pair of ranks on the run-out, flushes aside, by pe_pair_column. */
PE_INLINE const uint16_t *pe_values_by_ranks(const pe_side *side, const pe_full_board *run_out) {
    const uint8_t *b = run_out->board;
    return side->pairs + pe_pair_row(b[0] >> 2, b[1] >> 2, b[2] >> 2, b[3] >> 2, b[4] >> 2) * PE_PAIR_COLUMNS;
}

/* The deals with just these results, from the numbers of those with no better results than each. */
PE_INLINE uint64_t pe_deals_with(pe_by_results up_to, int second, int first) {
    uint64_t deals = up_to[second][first] - (first ? up_to[second][first - 1] : 0);
    return second ? deals - (up_to[second - 1][first] - (first ? up_to[second - 1][first - 1] : 0)) : deals;
}
