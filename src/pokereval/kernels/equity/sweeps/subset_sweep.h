/* Finds, for each hand of one list, the weight of a list of opponents that it beats, ties with and loses to. Opponents
   that share a card with the hand are left out. Hands have up to six cards, and sweep.h is the same idea, tuned for
   two.

   Both lists are sorted by value, and walked upward together. There is a counter for every set of cards, and each
   opponent that is passed adds its weight to the counters of all the subsets of its cards. So a counter holds the
   weight of the opponents so far that contain its set.

   A hand then reads the counters of its own subsets, adding those of even size and subtracting those of odd size. For a
   hand of two cards a and b, that is

       counter() - counter(a) - counter(b) + counter(a, b).

   An opponent that shares n cards with the hand is in 2^n of those counters, half of them with each sign, so it cancels
   unless n is 0. This is inclusion and exclusion. A hand reads the counters before the opponents of equal value are
   added, after they are added, and at the end. That gives its wins, ties and losses. The counters are integers
   (integer_weights.h), so what cancels leaves no rounding error.

   A split pot needs the results of all its sides together. So both lists are cut in two at some value of the last side.
   A hand above the cut wins that side against every opponent below the cut, so those two pieces have one side fewer to
   compare, and the same holds the other way round. The two pieces above the cut are cut again, as are the two below it,
   until all their values tie. The first cut separates the hands that do not qualify. */
#pragma once
#include "ranges/hand_sets.h"

typedef struct {
    uint8_t cards[PE_MAX_RANGE_HAND]; /* in rising order */
    uint16_t value;                   /* its value on the first side */
    uint32_t number;                  /* its index in the arrays that go with the list */
    uint32_t own_counter;             /* the counter of the whole hand, from pe_assign_counters */
} pe_swept_hand;

/* Hands of one `size`, in rising order of `value`. */
typedef struct {
    pe_swept_hand *hands;
    int count, size;
    const uint16_t *values; /* [number * sides + side]; a hand with 0 does not qualify */
} pe_sorted_hands;

/* The units of opposing weight that a hand does not block: below its value on the first side, up to and including that
   value, and in all. */
typedef struct {
    uint64_t below, up_to, all;
} pe_opposing_units;

/* A callback that receives the results of some `hands` against some of the opponents. Against all of those opponents,
   the sides after the first went as `outcome` says. Its bit 2 * side is set if the hand won or tied that side, and the
   next bit is set if the opponent did. */
typedef void pe_report(void *context, pe_sorted_hands hands, const pe_opposing_units *met, uint32_t outcome);

typedef struct {
    int sides;             /* With no sides, all hands tie. */
    const uint64_t *units; /* the weight of each opponent, by its number */
    pe_report *report;
    void *context;

    size_t counter_count;
    uint64_t *counters; /* all 0 between sweeps */
    pe_opposing_units *met;
    pe_swept_hand *spare; /* scratch space for cutting a list in two */
} pe_subset_sweep;

/* Hands of one `size`, as sets of cards in rising order. */
typedef struct {
    const uint64_t *bits;
    int count, size;
} pe_listed_hands;

/* Writes the `own_counter` of each of the `hands` and `opponents`. A counter for every possible whole hand would be by
   far the largest table. So only the opponents have one, and a hand uses that of the opponent with the same cards. */
void pe_assign_counters(pe_listed_hands hands, pe_listed_hands opponents, uint32_t *for_hands, uint32_t *for_opponents);
/* Allocates enough to sweep any part of these lists. The caller then sets `units`, `report` and `context`. Returns
   false when memory runs out. Call pe_free_subset_sweep in either case. */
bool pe_start_subset_sweep(pe_subset_sweep *sweep, int sides, pe_listed_hands hands, pe_listed_hands opponents);
/* Sweeps the lists, so that the calls of `report` cover each pair of a hand and an opponent once. With several sides it
   reorders the lists, so they must then be two different arrays. Returns false when memory runs out, which can happen
   only with three sides or more. */
bool pe_sweep_subsets(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents);
void pe_free_subset_sweep(pe_subset_sweep *sweep);

/* These add the first side to an `outcome`, for a hand that wins it, ties it or loses it. A tie at the `value` 0 means
   that nobody qualifies. */
PE_INLINE uint32_t pe_with_win(uint32_t outcome) { return outcome | 1; }
PE_INLINE uint32_t pe_with_tie(uint32_t outcome, int value) { return value ? outcome | 3 : outcome; }
PE_INLINE uint32_t pe_with_loss(uint32_t outcome) { return outcome | 2; }

/* Converts units, or a difference of them that may be negative. Units stay below 2^63, and a signed number is quicker
   to convert. */
PE_INLINE double pe_units_as_double(uint64_t units) { return (double)(int64_t)units; }

/* Returns the pe_hand_index of a hand of this `size`. */
PE_INLINE uint32_t pe_swept_hand_index(const pe_swept_hand *hand, int size) {
    uint32_t index = 0;
    for (int i = 0; i < size; i++) index += pe_binomials[hand->cards[i]][i + 1];
    return index;
}
