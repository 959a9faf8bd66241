/* The seats and suits of a two-card question, arranged for rank_groups.h so that what is alike is worked out once. */
#pragma once
#include "equity/spot.h"
#include "ranking/pairs.h"

/* A flush needs three of the board's five cards, so at most two of the cards to come lie outside its suit. */
enum { PE_MAX_OFF_SUIT = 2 };

/* A group is those of a seat's combos that have the same two ranks. */
typedef struct {
    const pe_range *range;
    int earlier_twins; /* how many of the seats just before this one have the same range */
    int group_count;
    uint8_t columns[PE_PAIR_COLUMNS]; /* each group's ranks, as pe_pair_column numbers them */
    int patterns[4];                  /* for each suit, how many different patterns the groups have in all */
} pe_lineup_seat;

/* A suit in which a flush is possible, or several that the board, the pool and the single combos treat alike. */
typedef struct {
    int suit;
    uint32_t on_board, in_pool; /* ranks */
    int max_off_suit;           /* how many of the cards to come may be of other suits, with three left for a flush */
} pe_flush_suit;

typedef struct {
    int seat_count, varied_count; /* The varied seats come first. Each of the others has a single combo. */
    pe_lineup_seat seats[PE_MAX_SEATS];
    uint64_t pool; /* the stub and the seats' known cards, so that a deal leaves the pool less all its hole cards */
    int to_come, flush_suit_count;
    pe_flush_suit flush_suits[4];
    int flush_suit_of[4]; /* each suit's place among those, or PE_NONE */
} pe_lineup;

/* `ranges` has one for each seat, in any order. */
void pe_line_up(pe_lineup *lineup, const pe_spot *spot, const pe_range *const *ranges);

/* The group of combo `i`. */
PE_INLINE int pe_column_of(const pe_range *range, int i) {
    return pe_pair_column(range->high[i] >> 2, range->low[i] >> 2);
}

/* A combo's pattern in a suit has bit 0 if it holds its lower rank in that suit, and bit 1 for a higher rank. */
PE_INLINE int pe_pattern_of(const pe_range *range, int i, int suit) {
    int low = range->low[i], high = range->high[i];
    return ((low & 3) == suit) | ((high & 3) == suit) << (high >> 2 != low >> 2);
}

/* The seat after the last twin of the one at `first`. */
PE_INLINE int pe_end_of_twins(const pe_lineup *lineup, int first) {
    int end = first + 1;
    while (end < lineup->seat_count && lineup->seats[end].earlier_twins) end++;
    return end;
}
