/* Writes and reads the log of a hand, which records what has happened, in order, as bytes.

   An entry is a kind, a seat, a length, and then that many bytes, which are cards or an amount of chips. An amount is
   written lowest byte first, without its leading zeros, so a log reads the same whatever the width of the chips.

   Pickles of `Tables` hold logs, and information keys are made from them, so the numbers of the kinds must never
   change. */
#pragma once
#include "base/portable.h"

typedef enum {
    /* A seat's action in a betting turn. A bet or raise holds the new total, and any other action holds the chips that
       it moves. */
    PE_FOLD,
    PE_CHECK,
    PE_CALL,
    PE_BRING_IN,
    PE_BET,
    PE_RAISE,
    /* Chips that move without a choice. */
    PE_BLIND,
    PE_ANTE,
    PE_REFUND,
    PE_SIDE_POT,
    /* A seat's answer in a draw or a discard. */
    PE_DISCARD,
    PE_STAND,
    /* Cards for a seat. */
    PE_DEAL_DOWN,
    PE_DEAL_UP,
    PE_DRAW,
    /* Cards for the board. In place of a seat, these have the place of their first card. */
    PE_BOARD_UP,
    PE_BOARD_DOWN,
    PE_FLIP,
    PE_COMMON_CARD,
    /* The deck, and later the muck, in their shuffled order. */
    PE_SHUFFLE,
    PE_RESHUFFLE,
    /* A betting round starts at this seat. */
    PE_ROUND,
    /* The cards that the table now makes wild, as eight bytes of bits. */
    PE_WILD_CARDS,
    PE_END_OF_HAND
} pe_entry_kind;

enum { PE_ENTRY_HEADER = 3 };

/* A log starts in a buffer that its owner provides, and moves to the heap if it outgrows that. */
typedef struct {
    uint8_t *bytes;
    size_t size, capacity;
    bool is_on_heap;
    bool is_incomplete; /* Memory ran out, so entries are missing. */
} pe_log;

typedef struct {
    pe_entry_kind kind;
    int seat, length;
    const uint8_t *bytes;
} pe_entry;

PE_INLINE pe_log pe_empty_log(uint8_t *buffer, size_t capacity) { return (pe_log){buffer, 0, capacity, false, false}; }

static inline void pe_free_log(pe_log *log) {
    if (log->is_on_heap) free(log->bytes);
    log->is_on_heap = false;
}

/* Makes room for `more` bytes. Returns false if there is no memory for them. */
static inline bool pe_grow_log(pe_log *log, size_t more) {
    const size_t capacity = 2 * (log->size + more);
    uint8_t *bytes = log->is_incomplete ? NULL : malloc(capacity);
    if (!bytes) return !(log->is_incomplete = true);
    memcpy(bytes, log->bytes, log->size);
    pe_free_log(log);
    *log = (pe_log){bytes, log->size, capacity, true, false};
    return true;
}

/* Appends an entry. If memory runs out, it marks the log as incomplete instead. */
PE_INLINE void pe_log_entry(pe_log *log, pe_entry_kind kind, int seat, const uint8_t *bytes, int length) {
    const size_t size = PE_ENTRY_HEADER + (size_t)length;
    if (PE_UNLIKELY(log->size + size > log->capacity) && !pe_grow_log(log, size)) return;
    uint8_t *at = log->bytes + log->size;
    log->size += size;
    at[0] = (uint8_t)kind, at[1] = (uint8_t)seat, at[2] = (uint8_t)length;
    PE_KEEP_LOOP
    for (int i = 0; i < length; i++) at[PE_ENTRY_HEADER + i] = bytes[i];
}

/* Reads the entry at `*offset` among `size` bytes, and moves past it. Returns false if no whole entry is left. */
PE_INLINE bool pe_next_entry(const uint8_t *bytes, size_t size, size_t *offset, pe_entry *entry) {
    const uint8_t *at = bytes + *offset;
    if (size - *offset < PE_ENTRY_HEADER || size - *offset - PE_ENTRY_HEADER < at[2]) return false;
    *entry = (pe_entry){(pe_entry_kind)at[0], at[1], at[2], at + PE_ENTRY_HEADER};
    *offset += PE_ENTRY_HEADER + (size_t)at[2];
    return true;
}
