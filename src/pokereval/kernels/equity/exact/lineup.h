/* Arranges the seats and suits of a two-card question for rank_groups.h, so that whatever is alike is worked out only
   once.

   Seats with identical ranges are put next to each other, and seats with a single combo come last. Suits that cannot
   make a flush are dropped, and suits that the known cards treat alike are merged. */
#pragma once
#include "equity/spot.h"
#include "ranking/pairs.h"

/* A flush needs three of the board's five cards, so at most two of the cards to come lie outside its suit. */
enum { PE_MAX_OFF_SUIT = 2 };

/* One seat of the lineup. Its combos that have the same two ranks form a group. */
typedef struct {
    const pe_range *range;
    int earlier_identical; /* how many of the seats just before this one have the same range */
    int group_count;
    uint8_t columns[PE_PAIR_COLUMNS]; /* each group's ranks, as pe_pair_column numbers them */
    int patterns[4]; /* for each suit, the number of different patterns (pe_pattern_of), summed over the groups */
} pe_lineup_seat;

/* A suit in which a flush is possible. It also stands for any others that the board, the pool and the seats with a
   single combo all treat in the same way. */
typedef struct {
    int suit;
    uint32_t on_board, in_pool; /* the suit's ranks on the board and in the pool, as bits */
    int max_off_suit; /* how many cards to come may be of other suits, if the board is to have three of this one */
} pe_flush_suit;

typedef struct {
    int seat_count, varied_count; /* The varied seats, which have more than one combo, come first. */
    pe_lineup_seat seats[PE_MAX_SEATS];
    /* The stub and the seats' known cards. The board comes from this set, less all of a deal's hole cards. */
    uint64_t pool;
    int to_come, flush_suit_count;
    pe_flush_suit flush_suits[4];
    int flush_suit_of[4]; /* each suit's index in `flush_suits`, or PE_NONE */
} pe_lineup;

/* Fills the lineup. `ranges` has a range for each seat, in any order. */
void pe_line_up(pe_lineup *lineup, const pe_spot *spot, const pe_range *const *ranges);

/* Returns the pe_pair_column of the ranks of combo `i`, which identifies its group. */
PE_INLINE int pe_column_of(const pe_range *range, int i) {
    return pe_pair_column(range->high[i] >> 2, range->low[i] >> 2);
}

/* Returns the pattern of combo `i` in a suit, which says which of its cards are of that suit. Bit 0 is for the lower
   rank and bit 1 for the higher. A pocket pair uses only bit 0. */
PE_INLINE int pe_pattern_of(const pe_range *range, int i, int suit) {
    int low = range->low[i], high = range->high[i];
    return ((low & 3) == suit) | ((high & 3) == suit) << (high >> 2 != low >> 2);
}

/* Returns the end of the run of seats with identical ranges that starts at `first`. */
PE_INLINE int pe_end_of_identical(const pe_lineup *lineup, int first) {
    int end = first + 1;
    while (end < lineup->seat_count && lineup->seats[end].earlier_identical) end++;
    return end;
}
