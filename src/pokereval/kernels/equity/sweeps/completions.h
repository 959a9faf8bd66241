/* Lists the ways to fill one seat's unknown cards, which are its completions, and sorts them by value on a board.

   In a plain game, a hand's value depends only on which cards it holds. So an Omaha range, the cards still to come in
   stud, and the cards of a draw are all the same thing: sets of cards from the stub, each with a weight. If a range
   gives only some of the unknown cards, a set's weight is the sum over all the range's hands within it. */
#pragma once
#include "equity/spot.h"
#include "equity/sweeps/subset_sweep.h"

typedef struct {
    const pe_spot *spot;
    int seat, size, count; /* `size` is the number of cards in a completion. */
    uint64_t *bits;        /* each completion as a set of cards, in rising order */
    uint64_t *cards;       /* each completion with a byte for each card, lowest first */
    double *weights;
    uint32_t *own_counters; /* The caller fills these with pe_assign_counters. */
} pe_completions;

/* The completions in sorted order, and the scratch space for sorting them. */
typedef struct {
    pe_sorted_hands sorted;
    uint16_t *values;
    uint32_t *numbers, *starts;
    pe_column *columns;
} pe_completion_order;

/* Returns the seat's range, or NULL if it has none. */
const pe_range *pe_range_of_seat(const pe_spot *spot, int seat);
/* Returns about how many completions a seat has, without listing them. */
double pe_estimate_completions(const pe_spot *spot, int seat);
/* Returns how many sets of cards pe_list_completions looks at, over all the parts. */
uint64_t pe_count_candidates(const pe_spot *spot, int seat);
/* Lists one `part` of the seat's completions, out of so many `parts` of about equal size. The seat must have at most
   PE_MAX_RANGE_HAND unknown cards, and the stub must have no joker and no card twice. Returns false when memory runs
   out. Call pe_free_completions in either case. */
bool pe_list_completions(pe_completions *list, const pe_spot *spot, int seat, int part, int parts);
void pe_free_completions(pe_completions *list);

/* Allocates the space to sort a list. Returns false when memory runs out. Call pe_free_order in either case. */
bool pe_start_order(pe_completion_order *order, const pe_completions *list);
/* Sets `sorted` to the completions that a complete `board` does not block. Unless `units` is NULL, those with 0 units
   of weight are left out. If `board` is NULL, nothing is blocked and every value is 0. */
void pe_sort_completions(pe_completion_order *order, const pe_completions *list, const uint8_t *board,
                         const uint64_t *units);
void pe_free_order(pe_completion_order *order);

/* Returns the number of ways to complete the board, or all the boards, when so many cards of the stub are `held`. */
double pe_count_run_outs(const pe_spot *spot, int held);
/* Writes the complete `board` of the run-out with this `number`. */
void pe_deal_run_out(const pe_spot *spot, uint64_t number, uint8_t *board);

PE_INLINE pe_listed_hands pe_as_listed(const pe_completions *list) {
    return (pe_listed_hands){list->bits, list->count, list->size};
}
