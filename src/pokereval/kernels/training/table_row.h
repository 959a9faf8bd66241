/* The layout of one row of a Tables, which tables.c and table_arrays.c share. It also gives each of them the betting
   for 64-bit chips. */
#pragma once
#include "training/tables.h"

#define PE_INT64_CHIPS
#include "chips/betting.c"

/* A row starts with this struct. After it come the engine's betting and dealer, what an observation needs of the past,
   the log, and the chosen cards, whose room the log may use if there are none. The first shuffle is left out of the
   log, since the cards dealt and the stock say what it was. */
typedef struct {
    uint64_t legal_wagers; /* a bit for each legal action in a betting turn; otherwise 0 */
    int8_t turn;
    uint8_t rounds, exchanges; /* how many of each have begun */
    int8_t last_exchanger;     /* the seat that drew or discarded last */
    bool has_chosen_cards;
    uint8_t actions;         /* the actions that the engine offers in a betting turn */
    pe_chips raise_range[2]; /* the totals of that offer; 0 if it has no bet or raise */
    size_t log_size, long_log_capacity;
    uint8_t *long_log; /* NULL unless the log has outgrown the row */
    pe_random stream;
    int64_t first_stacks[]; /* as the hand began */
} pe_row;

PE_INLINE pe_row *pe_row_at(pe_table_rows rows, int64_t number) {
    return (pe_row *)(void *)(rows.first + (size_t)number * rows.plan->row_size);
}

PE_INLINE void *pe_part_of(const pe_row *row, size_t offset) { return (uint8_t *)row + offset; }

PE_INLINE uint8_t *pe_log_of(const pe_tables_plan *plan, const pe_row *row) {
    return row->long_log ? row->long_log : pe_part_of(row, plan->log_at);
}

PE_INLINE int pe_viewer_of(const pe_row *row, const int64_t *viewers, int64_t number) {
    return viewers ? (int)viewers[number] : row->turn;
}

/* Fetches the first `size` bytes of a row that is soon to be needed, which may lie past the last. */
PE_INLINE void pe_prefetch_row(const pe_tables_plan *plan, const pe_row *row, size_t size) {
    for (size_t offset = 0; offset < size; offset += 64) pe_prefetch_past(row, (int)(3 * plan->row_size + offset));
}

/* Writes the places of a hand's cards, lowest card first, as the bits of an action count them. */
static inline void pe_sort_places(const pe_held *held, uint8_t *places) {
    for (int place = 0; place < held->count; place++) {
        int rank = 0;
        for (int other = 0; other < held->count; other++)
            rank +=
                held->cards[other] < held->cards[place] || (held->cards[other] == held->cards[place] && other < place);
        places[rank] = (uint8_t)place;
    }
}

/* Writes the cards that the `bits` of an action name, and returns their count. It is PE_NONE if they name a card that
   is not held, or is up. */
static inline int pe_named_cards(const pe_held *held, const uint8_t *places, uint64_t bits, uint8_t *cards) {
    int count = 0;
    if (bits >> held->count) return PE_NONE;
    for (; bits; bits &= bits - 1) {
        const int place = places[pe_lowest_bit(bits)];
        if (held->up >> place & 1) return PE_NONE;
        cards[count++] = held->cards[place];
    }
    return count;
}
