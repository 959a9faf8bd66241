/* Numbers the deals that differ by more than a renaming of suits. The method is Kevin Waugh's, from "A Fast and Optimal
   Hand Isomorphism Algorithm" (2013). docs/training.md defines the numbering, which must never change.

   Each suit has a pattern, which says how many of its cards came in each round, and a number for which ranks those
   were. Renaming suits only reorders these four pairs, so sorting them gives the class. The sorted patterns are its
   shape. Within a shape, suits of one pattern hold a multiset of numbers, and the multisets are the index's digits. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_INDEXED = 9, PE_MAX_PATTERNS = 1 << PE_MAX_INDEXED };

typedef struct {
    int64_t first;    /* the first index of this shape */
    int64_t units[4]; /* the place value of the digit that each suit is a part of */
    uint16_t patterns[4];
    uint8_t alike[4]; /* how many suits, from this one on, have its pattern */
} pe_suit_shape;

typedef struct {
    int round_count, rounds[PE_MAX_INDEXED], width;
    int strides[PE_MAX_INDEXED]; /* what a card of each round adds to its suit's pattern */
    int ranks, lowest_card;
    int64_t size;
    uint32_t numbers[PE_MAX_PATTERNS]; /* how many different numbers a suit of each pattern can have */
    int shape_count, hash_shift;
    pe_suit_shape *shapes;
    uint16_t *by_hash; /* a hash table of 1 plus an index into `shapes`, with 0 for an empty slot */
    /* Each set of ranks has 4096 times its size, plus its position among the sets of that size. */
    uint16_t sets[1 << PE_RANKS];
    uint64_t bits[256];  /* each card's bit among four 16-bit fields, one for each suit, or 0 if the deck lacks it */
    uint64_t below[256]; /* the bits of the lower cards of the same suit */
} pe_indexer;

/* Sets up a zeroed indexer for a deck that starts at `lowest_rank`. Each round has at least one card, and the rounds
   have at most PE_MAX_INDEXED in all. Returns false when memory runs out. Either way, the caller must call
   pe_free_indexer. */
bool pe_start_indexer(pe_indexer *indexer, const int *rounds, int round_count, int lowest_rank);
void pe_free_indexer(pe_indexer *indexer);
/* Writes the `indices` of `count` rows of `width` cards. It stops at the first row that the deck cannot supply, and
   returns how many rows it indexed. */
int64_t pe_index_rows(const pe_indexer *indexer, const uint8_t *rows, int64_t count, int64_t *indices);
/* Writes the `width` cards that stand for an `index` below `size`. Returns how many deals are in its class. */
int pe_cards_of_index(const pe_indexer *indexer, int64_t index, uint8_t *cards);
