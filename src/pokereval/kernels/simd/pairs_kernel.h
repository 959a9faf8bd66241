/* The kernel for games such as Omaha, where a hand uses exactly two hole cards. It reads the table that
   ranking/pairs.h describes. Each backend defines these steps for it:

   find_pair_rows     finds each lane's row of the table, from three to five board cards
   find_pair_columns  finds each lane's column, from two hole cards
   raise_to_best      raises each lane's value to the best that was read for it
   find_flush_suits   finds the only suit that could make a flush, and whether it has two hole and three board cards.
                      Three cards of five outvote the rest on each bit of the suit. */
#include "ranking/pairs.h"

KERNEL void add_pair_flushes(const pe_ranking *ranking, const uint8_t *const *hole, int holes,
                             const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    pe_column suits, may_flush, flushed;
    find_flush_suits(hole, holes, board, boards, lanes, suits, may_flush);
    for (int i = pe_list_lanes(may_flush, lanes, flushed); i--;) {
        int lane = flushed[i];
        pe_hand held = {0, 0}, shared = {0, 0};
        for (int j = 0; j < holes; j++) held.suits += ranking->suits[hole[j][lane]];
        for (int j = 0; j < boards; j++) shared.suits += ranking->suits[board[j][lane]];
        int flush = pe_pairs_flush(&ranking->tables, (uint32_t)pe_rank_mask(held, suits[lane]),
                                   (uint32_t)pe_rank_mask(shared, suits[lane]));
        values[lane] = (uint16_t)pe_max(values[lane], flush);
    }
}

enum { PAIRS_AT_ONCE = 15, LOOK_AHEAD = 12 };

OPERATION void read_pairs(const uint16_t *PE_RESTRICT table, const uint16_t *PE_RESTRICT rows,
                          pe_column *PE_RESTRICT columns, int count, int lanes, uint16_t *PE_RESTRICT values) {
    /* The best value is found afterwards. Finding it here would need a chain of conditional moves, which some compilers
       turn into branches. */
    uint16_t found[PAIRS_AT_ONCE][PE_LANES];
    for (size_t lane = 0; lane < (size_t)lanes; lane++) {
        const uint16_t *row = table + rows[lane] * PE_PAIR_COLUMNS,
                       *soon = table + rows[lane + LOOK_AHEAD] * PE_PAIR_COLUMNS;
        /* A row of 182 bytes can touch four cache lines. */
        PE_PREFETCH(soon), PE_PREFETCH(soon + 32), PE_PREFETCH(soon + 64), PE_PREFETCH(soon + PE_PAIR_COLUMNS - 1);
        PE_REPEAT(i, count, found[i][lane] = row[columns[i][lane]]);
    }
    raise_to_best(found, count, lanes, values);
}

/* A block's rows overflow the first-level cache, so a hand of up to six cards takes one pass, with a constant count. */
KERNEL void read_all_pairs(const uint16_t *table, const uint16_t *rows, pe_column *columns, int count, int lanes,
                           uint16_t *values) {
#define READ(pairs)                                                                                                    \
    for (; count >= pairs; count -= pairs, columns += pairs) read_pairs(table, rows, columns, pairs, lanes, values)
    READ(15);
    READ(10);
    READ(6);
    READ(3);
    READ(1);
#undef READ
}

KERNEL void pairs(const pe_ranking *ranking, const uint16_t *table, const uint8_t *const *hole, int holes,
                  const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    pe_column columns[PAIRS_AT_ONCE];
    uint16_t rows[PE_LANES + LOOK_AHEAD];
    find_pair_rows(board, boards, lanes, rows);
    memset(rows + lanes, 0, LOOK_AHEAD * sizeof *rows);
    memset(values, 0, (size_t)lanes * sizeof *values);
    int waiting = 0;
    for (int i = 1; i < holes; i++) {
        for (int j = 0; j < i; j++) {
            find_pair_columns(hole[i], hole[j], lanes, columns[waiting++]);
            if (waiting == PAIRS_AT_ONCE) read_all_pairs(table, rows, columns, waiting, lanes, values), waiting = 0;
        }
    }
    read_all_pairs(table, rows, columns, waiting, lanes, values);
    if (ranking->tables.suit_flags) add_pair_flushes(ranking, hole, holes, board, boards, lanes, values);
}
