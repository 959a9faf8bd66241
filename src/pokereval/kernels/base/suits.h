/* Renames suits. A renaming is a permutation: it gives the new suit for each of the four, and leaves ranks alone. */
#pragma once
#include "base/portable.h"

enum { PE_MAX_RENAMINGS = 24 }; /* every order of the four suits */

#define PE_CLUBS 0x1111111111111u /* all the clubs, as a set of cards */

/* Gives each suit a class. Suits of the same class can be swapped without changing the answer to a question. */
typedef struct {
    uint8_t of[4];
} pe_suit_classes;

PE_INLINE int pe_renamed_card(const uint8_t renaming[4], int card) { return (card & ~3) | renaming[card & 3]; }

/* Returns a set of cards with its suits renamed. */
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
        int used_suits = 0;
        for (int suit = 0; suit < 4; suit++) {
            renaming[suit] = digits >> 2 * suit & 3;
            used_suits |= (classes.of[renaming[suit]] == classes.of[suit]) << renaming[suit];
        }
        if (used_suits == 15) memcpy(renamings[count++], renaming, sizeof renaming);
    }
    return count;
}
