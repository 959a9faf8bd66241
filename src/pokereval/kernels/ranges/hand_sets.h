/* Sets of hands of three to six cards, with weights. A set has one bit for each hand, in colexicographic order, so the
   hands that share all but their lowest card are one run of bits. A spare word follows the last, so that such a run can
   always be read as two words. The hands whose bit is set are the members. */
#pragma once
#include "base/deck.h"

enum { PE_MAX_RANGE_HAND = 6 };

typedef struct pe_member_list pe_member_list;

typedef struct {
    int size, count; /* cards in a hand, and hands in the set */
    const uint64_t *members;
    /* Member number i weighs weights[codes[i]], or weights[i] if there are no codes. `members_before` counts the
       members before each word. If it is NULL, all the members have the same weight. */
    const double *weights;
    const uint8_t *codes;
    const uint32_t *members_before;
    double heaviest;
    pe_member_list *list; /* from pe_new_member_list, or NULL */
} pe_hand_set;

/* pe_binomials[n][k] is the number of ways to choose k of n. */
extern PE_HIDDEN const uint32_t pe_binomials[PE_JOKER + 1][PE_MAX_RANGE_HAND + 1];

/* Returns how many words a set of hands of `size` cards takes. */
PE_INLINE size_t pe_set_words(int size) { return pe_binomials[PE_JOKER][size] / 64 + 2; }

/* Returns the index of a hand among all those of its size. The hand has a bit for each card. */
PE_INLINE uint32_t pe_hand_index(uint64_t hand) {
    uint32_t index = 0;
    for (int k = 1; hand; hand &= hand - 1, k++) index += pe_binomials[pe_lowest_bit(hand)][k];
    return index;
}

/* Returns the weight of the member with this `number`, in a set whose members do not all weigh the same. */
PE_INLINE double pe_member_weight(const pe_hand_set *set, uint32_t number) {
    return set->weights[set->codes ? set->codes[number] : number];
}

/* Returns the weight of the hand with this index, or 0 if it is not a member. */
PE_INLINE double pe_weight_at(const pe_hand_set *set, uint32_t index) {
    uint64_t word = set->members[index / 64], bit = pe_bit(index % 64);
    if (!(word & bit)) return 0;
    if (!set->members_before) return set->heaviest;
    return pe_member_weight(set, set->members_before[index / 64] + (uint32_t)pe_count_bits(word & (bit - 1)));
}

/* Writes in order the members whose cards are all in `within`, and their `weights` unless that is NULL. Each array must
   have room for all the members. Returns how many it wrote. */
int pe_list_hands(const pe_hand_set *set, uint64_t within, uint64_t *hands, double *weights);
/* Returns a list of the members, at about two bytes each, or NULL when memory runs out. Release it with free. With this
   as its `list`, a set lets pe_list_hands copy the hands instead of scanning its bits. */
pe_member_list *pe_new_member_list(const pe_hand_set *set);
