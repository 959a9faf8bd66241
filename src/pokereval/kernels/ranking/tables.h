/* Defines the lookup tables of one ranking, and the form of a hand that indexes them.

   A rank mask is the ranks that a hand holds in one suit, with one bit for each rank, or two in a doubled deck. A slot
   is an index that the perfect hash gives to a multiset of ranks. */
#pragma once
#include "base/deck.h"
#include "lookup.h"

enum {
    PE_SLOTS = 1 << PE_SLOT_BITS,
    PE_HASHED_CARDS = 7,           /* the most cards that the hash takes */
    PE_WILD = 13,                  /* the hash's fourteenth symbol */
    PE_RANK_MASKS = 1 << PE_RANKS, /* the number of rank masks */
    PE_HAND_SIZE = 5
};

/* A hand is the sum of its cards, word by word. From the lowest bit up, `sum` packs four 6-bit suit counters (a wild
   card counts in all four), the numbers of wild cards and of bugs, and the hash key. `suits` has 16 bits for each
   suit's rank mask. */
typedef struct {
    uint64_t sum, suits;
} pe_hand;

#define PE_EACH_SUIT 0x41041u             /* 1 in each suit counter */
#define PE_SUIT_FLAGS (32 * PE_EACH_SUIT) /* the top bit of each suit counter */
#define PE_ONE_WILD (1u << 24)
#define PE_ONE_BUG (1u << 28)

typedef enum { PE_RANKS_ONLY, PE_FLUSH_HELPS, PE_FLUSH_HURTS, PE_BADUGI } pe_suit_rule;

typedef struct {
    uint64_t bias, suit_flags;  /* (sum + bias) & suit_flags is zero when `plain` alone has the answer */
    const uint16_t *plain;      /* [slot] */
    const uint16_t *suited;     /* [wilds][mask]; for badugi, the ranks that play */
    const uint16_t *completed;  /* [slot]: the straights that a bug may fill, or NULL */
    const uint16_t *four_flush; /* [odd card's rank, or PE_WILD][mask], or NULL */
    int best_four_flush;
    pe_suit_rule suit_rule;
    int size, lowest_rank, copies;
    bool ace_low;
} pe_tables;

/* The values of whole hands, from which the rest of a table follows. */
typedef struct {
    const uint8_t *symbols; /* five for each hand, padded with PE_MISSING */
    const uint16_t *values;
    size_t count;
} pe_seeds;

/* Starts a ranking's tables: `size` cards play, from a deck with `copies` of each rank from `lowest_rank` up. */
void pe_start_tables(pe_tables *tables, pe_suit_rule rule, int size, int lowest_rank, int copies);
/* Sets `tables` to those of standard high, which are compiled in. */
void pe_standard_tables(pe_tables *tables);
/* Builds `plain` or `completed`, which go by ranks alone. Like the next two functions, it returns a table for the
   caller to free, or NULL when memory runs out. */
uint16_t *pe_fill_slots(const pe_tables *tables, pe_seeds seeds);
/* Builds `suited`, from the values of the hands that are all of one suit. */
uint16_t *pe_fill_suited(const pe_tables *tables, pe_seeds seeds);
/* Builds `four_flush`, and sets `best_four_flush`. */
uint16_t *pe_fill_four_flush(pe_tables *tables, pe_seeds seeds);
/* Finishes what pe_start_tables started. `completed` and `four_flush` may be NULL. The caller still owns all four. */
void pe_attach_tables(pe_tables *tables, const uint16_t *plain, const uint16_t *suited, const uint16_t *completed,
                      const uint16_t *four_flush);

/* Returns how many cards of one suit a hand needs before suits can affect its value. */
PE_INLINE int pe_suited_cards(const pe_tables *tables) {
    return tables->suit_rule == PE_BADUGI ? 0 : tables->four_flush ? 4 : tables->size;
}

/* Returns the slot of a sum of up to seven rank keys. This is the perfect hash, which docs/lookup.md derives. */
PE_INLINE uint32_t pe_slot(uint32_t key) { return (key + pe_row_shifts[key >> (32 - PE_ROW_BITS)]) & (PE_SLOTS - 1); }
/* These read the parts of a hand. */
PE_INLINE uint32_t pe_key(pe_hand hand) { return (uint32_t)(hand.sum >> 32); }
PE_INLINE int pe_wilds(pe_hand hand) { return (int)(hand.sum / PE_ONE_WILD & 15); }
PE_INLINE int pe_bugs(pe_hand hand) { return (int)(hand.sum / PE_ONE_BUG & 15); }
PE_INLINE int pe_suit_count(pe_hand hand, int suit) { return (int)(hand.sum >> 6 * suit & 63); }
PE_INLINE int pe_rank_mask(pe_hand hand, int suit) { return (int)(hand.suits >> 16 * suit & (PE_RANK_MASKS - 1)); }
PE_INLINE pe_hand pe_add(pe_hand a, pe_hand b) { return (pe_hand){a.sum + b.sum, a.suits + b.suits}; }

/* These return where a rank lies in a rank mask, what one card of it adds to the mask, and how many a mask holds. */
PE_INLINE int pe_rank_shift(const pe_tables *tables, int rank) {
    return tables->copies == 1 ? rank : 2 * (rank - tables->lowest_rank);
}
PE_INLINE int pe_rank_unit(const pe_tables *tables, int rank) { return 1 << pe_rank_shift(tables, rank); }
PE_INLINE int pe_copies_in_mask(const pe_tables *tables, int mask, int rank) {
    return mask >> pe_rank_shift(tables, rank) & (2 * tables->copies - 1);
}

/* These return a single card as a hand. The bug hashes as an ace, and like a wild card it counts in every suit. */
PE_INLINE pe_hand pe_natural_card(const pe_tables *tables, int rank, int suit) {
    uint64_t sum = (uint64_t)pe_rank_keys[rank] << 32 | pe_bit(6 * suit);
    return (pe_hand){sum, (uint64_t)pe_rank_unit(tables, rank) << 16 * suit};
}
PE_INLINE pe_hand pe_wild_card(void) {
    return (pe_hand){(uint64_t)pe_rank_keys[PE_WILD] << 32 | PE_ONE_WILD | PE_EACH_SUIT, 0};
}
PE_INLINE pe_hand pe_bug_card(void) {
    return (pe_hand){(uint64_t)pe_rank_keys[PE_ACE] << 32 | PE_ONE_BUG | PE_EACH_SUIT, 0};
}
