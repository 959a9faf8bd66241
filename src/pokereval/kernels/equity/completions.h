/* The ways to fill one seat's unknown cards, as a weighted list, and their order on a board.

   In a plain game a hand's value depends only on which cards it holds. So an Omaha range, the cards still to come in
   stud, and those of a draw are all the same thing: sets of cards from the stub, each with a weight. Where a range
   gives only some of the unknown cards, a set weighs as much as all the range's hands within it. */
#pragma once
#include "equity/spot.h"
#include "equity/subset_sweep.h"

typedef struct {
    const pe_spot *spot;
    int seat, size, count;
    uint64_t *bits;  /* each one as a set of cards, in rising order */
    uint64_t *cards; /* each one as a byte for each card, lowest first */
    double *weights;
    uint32_t *own_counters; /* for the caller to fill, by pe_assign_counters */
} pe_completions;

/* Room to put completions in order. */
typedef struct {
    pe_sorted_hands sorted;
    uint16_t *values;
    uint32_t *numbers, *starts;
    pe_column *columns;
} pe_completion_order;

/* The seat's range, or NULL. */
const pe_range *pe_range_of_seat(const pe_spot *spot, int seat);
/* About how many completions a seat has, without listing them. */
double pe_estimate_completions(const pe_spot *spot, int seat);
/* How many sets of cards pe_list_completions looks at, over all the parts. */
uint64_t pe_count_candidates(const pe_spot *spot, int seat);
/* Lists number `part` of so many `parts`, which are of about one size. The seat has at most PE_MAX_RANGE_HAND
   unknown cards, and the stub has no joker and no card twice. False when memory runs out. Either way,
   pe_free_completions must follow. */
bool pe_list_completions(pe_completions *list, const pe_spot *spot, int seat, int part, int parts);
void pe_free_completions(pe_completions *list);

/* False when memory runs out. Either way, pe_free_order must follow. */
bool pe_start_order(pe_completion_order *order, const pe_completions *list);
/* Sets `sorted` to the completions that a whole `board` does not block. Unless `units` is NULL, it leaves out those
   that have none. If `board` is NULL, it takes them all, with the value 0. */
void pe_sort_completions(pe_completion_order *order, const pe_completions *list, const uint8_t *board,
                         const uint64_t *units);
void pe_free_order(pe_completion_order *order);

/* The ways to complete the board, or all the boards, from the stub less so many cards that are `held`. */
double pe_count_run_outs(const pe_spot *spot, int held);
/* Writes the whole `board` of the run-out with this `number`. */
void pe_deal_run_out(const pe_spot *spot, uint64_t number, uint8_t *board);

PE_INLINE int pe_unknown_cards(const pe_spot *spot, int seat) { return pe_count_bits(spot->seats[seat].undealt); }

PE_INLINE pe_listed_hands pe_as_listed(const pe_completions *list) {
    return (pe_listed_hands){list->bits, list->count, list->size};
}
