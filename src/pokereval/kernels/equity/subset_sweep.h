/* For each hand of one list, the weight of another list that it beats, ties with and loses to, leaving out the hands
   that share a card with it. Hands have up to six cards. sweep.h is the same idea, tuned for two.

   Both lists are sorted by value, and walked upward together. Each opposing hand that is passed adds its weight to a
   counter for every subset of its cards. A hand then takes the counters of its own subsets, adding those of an even
   size and subtracting the others. An opponent that shares n cards with it is in 2^n of those, half of them of each
   sign, and so cancels unless n is 0. That is inclusion and exclusion. Asking before and after the opponents of equal
   value, and again at the end, gives the wins, the ties and the losses. The counters are whole numbers, so what cancels
   leaves exactly nothing.

   A split pot needs the results of all its sides together. So both lists are cut at some value of the last side. A
   hand above the cut wins that side from every opponent below it, which leaves those two pieces with one side fewer to
   compare, and likewise the other way round. The pieces on the same side of the cut are cut again, until all their
   values tie. The first cut sets apart the hands that do not qualify. */
#pragma once
#include "ranges/hand_sets.h"

typedef struct {
    uint8_t cards[PE_MAX_RANGE_HAND]; /* rising */
    uint16_t value;                   /* on the first side */
    uint32_t number;                  /* its place in the arrays that go with the list */
    uint32_t own_counter;             /* for the subset that is the whole hand, from pe_assign_counters */
} pe_swept_hand;

/* Hands of one `size`, in rising order of `value`. */
typedef struct {
    pe_swept_hand *hands;
    int count, size;
    const uint16_t *values; /* [number * sides + side]; 0 does not qualify */
} pe_sorted_hands;

/* The units of weight that a hand meets: below its value on the first side, up to it, and in all. */
typedef struct {
    uint64_t below, up_to, all;
} pe_units_met;

/* Takes what some `hands` met among some of the opponents. Against all of those, the sides after the first went as
   `outcome` says, which has bit 2 * side set if the hand won or tied, and the next bit if the opponent did. */
typedef void pe_report(void *context, pe_sorted_hands hands, const pe_units_met *met, uint32_t outcome);

typedef struct {
    int sides;             /* With 0, all hands tie. */
    const uint64_t *units; /* the weight of each opponent, by its number */
    pe_report *report;
    void *context;

    size_t counter_count;
    uint64_t *counters; /* all 0 between sweeps */
    pe_units_met *met;
    pe_swept_hand *spare;
} pe_subset_sweep;

/* Hands of one `size`, as sets of cards in rising order. */
typedef struct {
    const uint64_t *bits;
    int count, size;
} pe_listed_hands;

/* Writes the `own_counter` of each of the `hands` and of the `opponents`. A counter for every possible hand would be
   the largest table by far, so only the opponents have one, and a hand uses that of its twin among them. */
void pe_assign_counters(pe_listed_hands hands, pe_listed_hands opponents, uint32_t *for_hands, uint32_t *for_opponents);
/* Makes room for any part of these lists. The caller then sets `units`, `report` and `context`. False when memory runs
   out. Either way, pe_free_subset_sweep must follow. */
bool pe_start_subset_sweep(pe_subset_sweep *sweep, int sides, pe_listed_hands hands, pe_listed_hands opponents);
/* Reports every pair of a hand and an opponent once. With several sides, it reorders the lists, which must then be
   two different arrays. False when memory runs out, which takes three sides or more. */
bool pe_sweep_subsets(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents);
void pe_free_subset_sweep(pe_subset_sweep *sweep);

/* The whole outcome for a hand that wins the first side, ties it with this `value`, and loses it. */
PE_INLINE uint32_t pe_with_win(uint32_t outcome) { return outcome | 1; }
PE_INLINE uint32_t pe_with_tie(uint32_t outcome, int value) { return value ? outcome | 3 : outcome; }
PE_INLINE uint32_t pe_with_loss(uint32_t outcome) { return outcome | 2; }

/* Also for a difference that is negative. Units stay below 2^63, and a signed number is quicker to convert. */
PE_INLINE double pe_units_as_double(uint64_t units) { return (double)(int64_t)units; }

/* As pe_hand_place, for a hand of this `size`. */
PE_INLINE uint32_t pe_place_of_swept(const pe_swept_hand *hand, int size) {
    uint32_t place = 0;
    for (int i = 0; i < size; i++) place += pe_binomials[hand->cards[i]][i + 1];
    return place;
}
