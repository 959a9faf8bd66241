/* The cards to come on a board of five, by their ranks alone, and the rows of values that pairs of ranks have there. */
#pragma once
#include "equity/lineup.h"

/* The ways to deal `ranks` in one suit, and some more cards of other suits. */
typedef struct {
    int count;         /* of the sets of ranks in the suit */
    uint16_t *ranks;   /* each set, as bits */
    uint16_t *numbers; /* [set][off-suit ranks]: the multiset of them all. Two ranks go by pe_pair_column. */
} pe_suited_run_outs;

typedef struct {
    const pe_side *side;
    int count;       /* of the multisets */
    uint32_t *keys;  /* with the known board: the hash key, or the row in the side's table of pairs */
    uint8_t *shapes; /* [multiset][5]: for each rank that it has, PE_COPY_COUNTS * rank + copies; then zeros */
    uint16_t *rows;  /* [column][multiset] */
    bool has_row[PE_PAIR_COLUMNS];
    pe_suited_run_outs suited[PE_MAX_OFF_SUIT + 1]; /* by the number of cards of other suits */
} pe_run_out_ranks;

enum { PE_COPY_COUNTS = PE_HAND_SIZE + 1 };

/* How many multisets of so many ranks there are. */
PE_INLINE int pe_multiset_count(int size) { return (int)pe_binomials[PE_RANKS - 1 + size][size]; }

/* False when memory runs out. Either way, pe_free_run_out_ranks must follow. */
bool pe_list_run_out_ranks(pe_run_out_ranks *run_outs, const pe_spot *spot, const pe_lineup *lineup);
void pe_free_run_out_ranks(pe_run_out_ranks *run_outs);
/* The value of two hole ranks with each multiset, flushes aside. It is worked out on first use. */
const uint16_t *pe_row_of_ranks(pe_run_out_ranks *run_outs, int high, int low);
