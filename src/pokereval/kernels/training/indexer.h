/* Numbers the deals that differ by more than a renaming of suits. The method is Kevin Waugh's, from "A Fast and Optimal
   Hand Isomorphism Algorithm" (2013). docs/training.md defines the numbering, which must never change.

   Each suit has a pattern, which says how many of its cards came in each round, and a number for which ranks those
   were. Renaming suits only reorders these four pairs, so sorting them gives the class. The sorted patterns are its
   shape. Within a shape, suits of one pattern hold a multiset of numbers, and the multisets are the index's digits. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_INDEXED = 9, PE_MAX_PATTERNS = 1 << PE_MAX_INDEXED };

typedef struct {
    int64_t first;    /* index */
    int64_t units[4]; /* of the digit that each suit is a part of */
    uint16_t patterns[4];
    uint8_t alike[4]; /* how many suits, from this one on, have its pattern */
} pe_suit_shape;

typedef struct {
    int round_count, rounds[PE_MAX_INDEXED], width;
    int strides[PE_MAX_INDEXED]; /* what a card of each round adds to its suit's pattern */
    int ranks, lowest_card;
    int64_t size;
    uint32_t numbers[PE_MAX_PATTERNS]; /* how many a suit of each pattern can have */
    int shape_count, hash_shift;
    pe_suit_shape *shapes;
    uint16_t *by_hash; /* one more than a place in `shapes`, or 0 */
    /* For each set of ranks: 4096 times its size, plus its place among the sets of that size. */
    uint16_t sets[1 << PE_RANKS];
    uint64_t bits[256], below[256]; /* a card's bit among four 16-bit fields, or 0; the lower bits of that field */
} pe_indexer;

/* For `round_count` rounds of one card or more, PE_MAX_INDEXED at most in all, from a deck that starts at
   `lowest_rank`. The indexer starts zeroed. False when memory runs out. Either way, pe_free_indexer must follow. */
bool pe_start_indexer(pe_indexer *indexer, const int *rounds, int round_count, int lowest_rank);
void pe_free_indexer(pe_indexer *indexer);
/* Writes the `indices` of `count` rows of `width` cards. Returns how many it did: it stops at one that the deck cannot
   supply. */
int64_t pe_index_rows(const pe_indexer *indexer, const uint8_t *rows, int64_t count, int64_t *indices);
/* Writes the `width` cards that stand for an `index` below `size`. Returns how many deals are in its class. */
int pe_cards_of_index(const pe_indexer *indexer, int64_t index, uint8_t *cards);
