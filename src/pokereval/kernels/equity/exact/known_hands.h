/* What pair_sets.h and random_hand.h have in common. Both answer one kind of question: known Omaha hands against one
   seat with unknown cards, from the flop on, with one side or two.

   On a given run-out, the known hands matter only by the best value on each side, and by which of them have it. Those
   are the leaders. The unknown hand's result on a side is then a loss, a tie or a win.

   An Omaha hand plays exactly two hole cards, so its value is the best of its pairs' values. So the hand does no better
   than some result exactly when none of its pairs does better. That is a condition on pairs alone, which makes such
   hands easy to count. Both methods count the hands that do no better than each result, and take differences to get the
   hands with exactly each result. */
#pragma once
#include "equity/ranks_and_flushes.h"
#include "equity/tally.h"

enum { PE_MAX_KNOWN_SIDES = 2, PE_MAX_TO_COME = 2 };

/* How the unknown hand does on one side. If nobody qualifies, that counts as a tie. A side that the game lacks counts
   as won. */
enum { PE_LOSES, PE_TIES, PE_WINS, PE_RESULTS };

/* Numbers of deals, indexed by the result on the second side and then by the result on the first. */
typedef uint64_t pe_by_results[PE_RESULTS][PE_RESULTS];

/* One run-out, and how the known hands stand on it. */
typedef struct {
    uint8_t board[PE_HAND_SIZE];
    int suit;                          /* the suit with three or more cards on the board, or PE_NONE */
    uint32_t suited;                   /* the board's ranks in that suit */
    uint16_t best[PE_MAX_KNOWN_SIDES]; /* the best value of a known hand on each side */
    uint32_t leaders;                  /* the outcome (tally.h) among the known hands alone */
} pe_known_run_out;

/* Returns the only seat with unknown cards, or PE_NONE if the spot is not a question of this kind. */
int pe_lone_unknown_seat(const pe_spot *spot);
/* Returns the run-out that has the stub's cards at the indexes `picks`. pe_find_leaders sets its other fields. */
pe_known_run_out pe_complete_board(const pe_spot *spot, const uint8_t *picks);
/* Sets `best` and `leaders`, from every seat but the `unknown` one. */
void pe_find_leaders(const pe_spot *spot, int unknown, pe_known_run_out *run_out);
/* Writes the value of the flush that each pair of the `available` cards makes in the run-out's suit, indexed by
   pe_pair_column, and 0 for the other columns. Returns false, and writes nothing, if no flush can count. */
bool pe_value_suited_pairs(const pe_side *side, const pe_known_run_out *run_out, uint64_t available, uint16_t *values);
/* Returns the outcome when the `unknown` seat has these results, on the `second` and `first` sides, against the
   `leaders`. */
uint64_t pe_outcome_against(const pe_spot *spot, int unknown, uint32_t leaders, int second, int first);

/* Returns the value of each pair of ranks on the run-out, flushes aside, indexed by pe_pair_column. */
PE_INLINE const uint16_t *pe_values_by_ranks(const pe_side *side, const pe_known_run_out *run_out) {
    const uint8_t *b = run_out->board;
    return side->pairs + pe_pair_row(b[0] >> 2, b[1] >> 2, b[2] >> 2, b[3] >> 2, b[4] >> 2) * PE_PAIR_COLUMNS;
}

/* Returns the number of deals with exactly these results. `up_to` has the numbers with no better than each pair of
   results. */
PE_INLINE uint64_t pe_deals_with(pe_by_results up_to, int second, int first) {
    uint64_t deals = up_to[second][first] - (first ? up_to[second][first - 1] : 0);
    return second ? deals - (up_to[second - 1][first] - (first ? up_to[second - 1][first - 1] : 0)) : deals;
}
