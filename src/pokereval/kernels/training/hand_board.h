/* Every hand of three to five cards against an opponent's weights, on each run-out of one board. It is the sweep of
   equity/subset_sweep.h with one list in both roles. A whole board keeps the order of its hands. With cards to come,
   the orders would take megabytes for each run-out, so they are found again. */
#pragma once
#include "equity/completions.h"
#include "training/reach.h"

typedef struct {
    pe_completions live;               /* every hand that the board and the dead cards leave */
    uint32_t *places;                  /* of each of those among all hands */
    pe_completion_order order;         /* by value if the board is whole, and otherwise as listed */
    double run_outs, run_outs_for_two; /* in all, and those that two hands leave */
} pe_hand_board;

/* The spot has two unknown hands and one side, and pe_two_seats_apply to it. False when memory runs out. Either way,
   pe_free_hand_board must follow. */
bool pe_start_hand_board(pe_hand_board *board, const pe_spot *spot);
void pe_free_hand_board(pe_hand_board *board);
/* The room for one question at a time. It is worth keeping, as fresh memory costs more than a sweep of the river. */
typedef struct pe_hand_scratch pe_hand_scratch;

/* NULL when memory runs out. */
pe_hand_scratch *pe_new_hand_scratch(const pe_hand_board *board);
void pe_free_hand_scratch(pe_hand_scratch *scratch);
/* Over run-outs `first` up to `stop`, adds to `met` the weight that each hand meets, and to `net` what it beats less
   what it loses to. Both go by pe_hand_place, as `reach` does, and are times PE_WEIGHT_SCALE. Either may be NULL, and
   without `net` no more cards are dealt. False if a live hand's weight is bad. */
bool pe_ask_hand_board(pe_hand_scratch *scratch, pe_reach reach, uint64_t first, uint64_t stop, double *met,
                       double *net);
