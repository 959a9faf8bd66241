/* The tables of rank_groups.h. They list the multisets of ranks that can complete a five-card board, and give each pair
   of hole ranks a row with its value on every multiset. */
#pragma once
#include "equity/exact/lineup.h"

/* The run-outs that have some number of cards outside one suit, and the rest in it. */
typedef struct {
    int count;       /* the number of sets of ranks in the suit */
    uint16_t *ranks; /* each set, as bits */
    /* [set][off-suit ranks]: the index of the multiset of all those ranks. Two off-suit ranks are numbered by
       pe_pair_column. */
    uint16_t *numbers;
} pe_suited_run_outs;

typedef struct {
    const pe_side *side;
    int count;       /* the number of multisets */
    uint32_t *keys;  /* each multiset with the known board: its hash key, or its row in the side's table of pairs */
    uint8_t *shapes; /* [multiset][5]: for each rank that it has, PE_COPY_COUNTS * rank + copies; then zeros */
    uint16_t *rows;  /* [pe_pair_column of the hole ranks][multiset] */
    bool has_row[PE_PAIR_COLUMNS];
    pe_suited_run_outs suited[PE_MAX_OFF_SUIT + 1]; /* by the number of cards of other suits */
} pe_run_out_ranks;

enum { PE_COPY_COUNTS = PE_HAND_SIZE + 1 };

/* Returns how many multisets of `size` ranks there are. */
PE_INLINE int pe_multiset_count(int size) { return (int)pe_binomials[PE_RANKS - 1 + size][size]; }

/* Lists the multisets. Returns false when memory runs out. Call pe_free_run_out_ranks in either case. */
bool pe_list_run_out_ranks(pe_run_out_ranks *run_outs, const pe_spot *spot, const pe_lineup *lineup);
void pe_free_run_out_ranks(pe_run_out_ranks *run_outs);
/* Returns the row of values that two hole ranks have with each multiset, flushes aside. A row is filled on first
   use. */
const uint16_t *pe_row_of_ranks(pe_run_out_ranks *run_outs, int high, int low);
