/* Compares every hand of three to five cards with an opponent's weights, on each run-out of one board.

   It uses the sweep of equity/sweeps/subset_sweep.h, with one list of hands for both seats. A complete board caches the
   order of its hands. With cards to come, the orders would take megabytes for each run-out, so they are sorted again
   for each question. */
#pragma once
#include "equity/sweeps/completions.h"
#include "training/reach.h"

typedef struct {
    pe_completions live;               /* every hand that the board and the dead cards leave */
    uint32_t *places;                  /* the index of each live hand among all hands */
    pe_completion_order order;         /* by value if the board is complete, and otherwise as listed */
    double run_outs, run_outs_for_two; /* how many run-outs there are, and how many two hands leave */
} pe_hand_board;

/* Sets up a board for a spot with two unknown hands and one side, for which pe_two_seats_apply is true. Returns false
   when memory runs out. Either way, the caller must call pe_free_hand_board. */
bool pe_start_hand_board(pe_hand_board *board, const pe_spot *spot);
void pe_free_hand_board(pe_hand_board *board);
/* Scratch memory for one question at a time. Callers should reuse it, since fresh memory takes longer to touch than a
   river takes to sweep. */
typedef struct pe_hand_scratch pe_hand_scratch;

/* Returns new scratch memory for the board, or NULL when memory runs out. */
pe_hand_scratch *pe_new_hand_scratch(const pe_hand_board *board);
void pe_free_hand_scratch(pe_hand_scratch *scratch);
/* Over the run-outs from `first` up to `stop`, adds to `met` the weight that each hand faces, and to `net` the weight
   that it beats less the weight that it loses to. Both are indexed by pe_hand_index, as `reach` is, and are multiplied
   by PE_WEIGHT_SCALE. Either may be NULL, and without `net` no more cards are dealt. Returns false if a live hand's
   weight is bad. */
bool pe_ask_hand_board(pe_hand_scratch *scratch, pe_reach reach, uint64_t first, uint64_t stop, double *met,
                       double *net);
