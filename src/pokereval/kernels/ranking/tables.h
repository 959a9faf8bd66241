/* The tables of one ranking, and the additive form of a hand that indexes them. */
#pragma once
#include "base/deck.h"
#include "lookup.h"

enum {
    PE_SLOTS = 1 << PE_SLOT_BITS,
    PE_HASHED_CARDS = 7,
    PE_WILD = 13, /* the hash's fourteenth symbol */
    PE_FIELDS = 1 << PE_RANKS,
    PE_HAND_SIZE = 5
};

/* Hands add. `sum` packs four 6-bit suit counters (a wild counts in all), the numbers of wilds and bugs, and the hash
   key. `suits` has a 16-bit field a suit, with one bit a rank, or two in a doubled deck. */
typedef struct {
    uint64_t sum, suits;
} pe_hand;

#define PE_EACH_SUIT 0x41041u
#define PE_SUIT_FLAGS (32 * PE_EACH_SUIT)
#define PE_ONE_WILD (1u << 24)
#define PE_ONE_BUG (1u << 28)

typedef enum { PE_RANKS_ONLY, PE_FLUSH_HELPS, PE_FLUSH_HURTS, PE_BADUGI } pe_suit_rule;

typedef struct {
    uint64_t bias, alert;       /* (sum + bias) & alert is zero when `plain` alone has the answer */
    const uint16_t *plain;      /* [slot] */
    const uint16_t *suited;     /* [wilds][field]; for badugi, the ranks that play */
    const uint16_t *completed;  /* [slot]: the straights that a bug may fill, or NULL */
    const uint16_t *four_flush; /* [odd card's rank, or PE_WILD][field], or NULL */
    int best_four_flush;
    pe_suit_rule suit_rule;
    int size, lowest_rank, copies;
    bool ace_low;
} pe_tables;

/* The values of whole hands, from which the rest of a table follows. */
typedef struct {
    const uint8_t *symbols; /* five a hand, padded with PE_MISSING */
    const uint16_t *values;
    size_t count;
} pe_seeds;

/* Starts a ranking's tables: `size` cards play, from a deck with `copies` of each rank from `lowest_rank` up. */
void pe_shape_tables(pe_tables *tables, pe_suit_rule rule, int size, int lowest_rank, int copies);
/* The shipped tables of standard high. */
void pe_standard_tables(pe_tables *tables);
/* The three fills each return a table for the caller to free, or NULL when memory runs out. This one is by ranks alone,
   for `plain` or `completed`. */
uint16_t *pe_fill_slots(const pe_tables *tables, pe_seeds seeds);
/* For `suited`, from the values of hands all in one suit. */
uint16_t *pe_fill_suited(const pe_tables *tables, pe_seeds seeds);
/* For `four_flush`. It also sets `best_four_flush`. */
uint16_t *pe_fill_four_flush(pe_tables *tables, pe_seeds seeds);
/* Finishes shaped tables with their fills, of which the last two may be NULL. The caller still owns them. */
void pe_attach_tables(pe_tables *tables, const uint16_t *plain, const uint16_t *suited, const uint16_t *completed,
                      const uint16_t *four_flush);

/* With fewer cards of one suit than this, suits do not matter. */
PE_INLINE int pe_suited_cards(const pe_tables *tables) {
    return tables->suit_rule == PE_BADUGI ? 0 : tables->four_flush ? 4 : tables->size;
}

/* The perfect hash: where a sum of up to seven rank keys lies in a table. docs/lookup.md derives it. */
PE_INLINE uint32_t pe_slot(uint32_t key) { return (key + pe_row_shifts[key >> (32 - PE_ROW_BITS)]) & (PE_SLOTS - 1); }
/* These read the parts of a hand. */
PE_INLINE uint32_t pe_key(pe_hand hand) { return (uint32_t)(hand.sum >> 32); }
PE_INLINE int pe_wilds(pe_hand hand) { return (int)(hand.sum / PE_ONE_WILD & 15); }
PE_INLINE int pe_bugs(pe_hand hand) { return (int)(hand.sum / PE_ONE_BUG & 15); }
PE_INLINE int pe_suit_count(pe_hand hand, int suit) { return (int)(hand.sum >> 6 * suit & 63); }
PE_INLINE int pe_field(pe_hand hand, int suit) { return (int)(hand.suits >> 16 * suit & (PE_FIELDS - 1)); }
PE_INLINE pe_hand pe_add(pe_hand a, pe_hand b) { return (pe_hand){a.sum + b.sum, a.suits + b.suits}; }

/* Where a rank lies in a suit's field, what one card of it adds, and how many of it a `field` holds. */
PE_INLINE int pe_field_shift(const pe_tables *tables, int rank) {
    return tables->copies == 1 ? rank : 2 * (rank - tables->lowest_rank);
}
PE_INLINE int pe_field_unit(const pe_tables *tables, int rank) { return 1 << pe_field_shift(tables, rank); }
PE_INLINE int pe_field_copies(const pe_tables *tables, int field, int rank) {
    return field >> pe_field_shift(tables, rank) & (2 * tables->copies - 1);
}

/* Single cards as hands. The bug hashes as an ace, and like a wild it counts in every suit. */
PE_INLINE pe_hand pe_natural_card(const pe_tables *tables, int rank, int suit) {
    uint64_t sum = (uint64_t)pe_rank_keys[rank] << 32 | pe_bit(6 * suit);
    return (pe_hand){sum, (uint64_t)pe_field_unit(tables, rank) << 16 * suit};
}
PE_INLINE pe_hand pe_wild_card(void) {
    return (pe_hand){(uint64_t)pe_rank_keys[PE_WILD] << 32 | PE_ONE_WILD | PE_EACH_SUIT, 0};
}
PE_INLINE pe_hand pe_bug_card(void) {
    return (pe_hand){(uint64_t)pe_rank_keys[PE_ACE] << 32 | PE_ONE_BUG | PE_EACH_SUIT, 0};
}
