/* Sets of hands of three to six cards, with weights. A set has one bit for each hand, in colexicographic order, so the
   hands that share all but their lowest card are one run of bits. A spare word follows the last. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_RANGE_HAND = 6 };

typedef struct pe_member_list pe_member_list;

typedef struct {
    int size, count; /* cards in a hand, and hands in the set */
    const uint64_t *members;
    /* Member number i weighs weights[codes[i]], or weights[i] if there are no codes. If `members_before`, which counts
       them up to each word, is NULL too, then all weigh the same. */
    const double *weights;
    const uint8_t *codes;
    const uint32_t *members_before;
    double heaviest;
    pe_member_list *list; /* from pe_new_member_list, or NULL */
} pe_hand_set;

/* [n][k] is the number of ways to take k of n. */
extern PE_HIDDEN const uint32_t pe_binomials[PE_JOKER + 1][PE_MAX_RANGE_HAND + 1];

/* How many words a set of hands of `size` cards takes. */
PE_INLINE size_t pe_set_words(int size) { return pe_binomials[PE_JOKER][size] / 64 + 2; }

/* The place of a hand, which is a set of cards, among all those of its size. */
PE_INLINE uint32_t pe_hand_place(uint64_t hand) {
    uint32_t place = 0;
    for (int k = 1; hand; hand &= hand - 1, k++) place += pe_binomials[pe_lowest_bit(hand)][k];
    return place;
}

/* The weight of the member with this `number`, in a set whose members do not all weigh the same. */
PE_INLINE double pe_member_weight(const pe_hand_set *set, uint32_t number) {
    return set->weights[set->codes ? set->codes[number] : number];
}

/* The weight of the hand at a place, or 0 if the set lacks it. */
PE_INLINE double pe_weight_at(const pe_hand_set *set, uint32_t place) {
    uint64_t word = set->members[place / 64], own = pe_bit(place % 64);
    if (!(word & own)) return 0;
    if (!set->members_before) return set->heaviest;
    return pe_member_weight(set, set->members_before[place / 64] + (uint32_t)pe_count_bits(word & (own - 1)));
}

/* Writes the members that lie within a set of cards, in order, and their `weights` unless that is NULL. Each array has
   room for all the members. Returns how many it wrote. */
int pe_list_hands(const pe_hand_set *set, uint64_t within, uint64_t *hands, double *weights);
/* The members as cards, at about two bytes each. With this as its `list`, a set gives pe_list_hands the same hands
   without a walk over its bits. Release it with free. NULL when memory runs out. */
pe_member_list *pe_new_member_list(const pe_hand_set *set);
