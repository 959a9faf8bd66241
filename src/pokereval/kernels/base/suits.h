/* Renamings of suits. A renaming gives the new name of each of the four suits, and leaves ranks alone. */
#pragma once
#include "base/portable.h"

enum { PE_MAX_RENAMINGS = 24 }; /* every order of the four suits */

#define PE_CLUBS 0x1111111111111u /* the first suit, as a set of cards */

/* Suits with the same number can trade places, and leave a question as it was. */
typedef struct {
    uint8_t of[4];
} pe_suit_classes;

PE_INLINE int pe_renamed_card(const uint8_t renaming[4], int card) { return (card & ~3) | renaming[card & 3]; }

/* The same for a set of cards. */
PE_INLINE uint64_t pe_renamed_cards(const uint8_t renaming[4], uint64_t cards) {
    uint64_t renamed = 0;
    PE_REPEAT(suit, 4, renamed |= (cards >> suit & PE_CLUBS) << renaming[suit]);
    return renamed;
}

/* Lists the renamings that keep each suit in its class, and returns how many there are. */
static inline int pe_list_renamings(pe_suit_classes classes, uint8_t renamings[PE_MAX_RENAMINGS][4]) {
    int count = 0;
    for (int digits = 0; digits < 256; digits++) {
        uint8_t renaming[4];
        int named = 0;
        for (int suit = 0; suit < 4; suit++) {
            renaming[suit] = digits >> 2 * suit & 3;
            named |= (classes.of[renaming[suit]] == classes.of[suit]) << renaming[suit];
        }
        if (named == 15) memcpy(renamings[count++], renaming, sizeof renaming);
    }
    return count;
}
