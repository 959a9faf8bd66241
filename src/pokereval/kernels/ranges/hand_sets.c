#include "ranges/hand_sets.h"

#define PAIRS(n) ((n) * ((n) - 1) / 2)
#define THREES(n) (PAIRS(n) * ((n) - 2) / 3)
#define FOURS(n) (THREES(n) * ((n) - 3) / 4)
#define FIVES(n) (FOURS(n) * ((n) - 4) / 5)
#define ROW(n) {1, n, PAIRS(n), THREES(n), FOURS(n), FIVES(n), FIVES(n) * ((n) - 5) / 6}
#define FOUR_ROWS(n) ROW(n), ROW(n + 1), ROW(n + 2), ROW(n + 3)
#define SIXTEEN_ROWS(n) FOUR_ROWS(n), FOUR_ROWS(n + 4), FOUR_ROWS(n + 8), FOUR_ROWS(n + 12)

const uint32_t pe_binomials[PE_JOKER + 1][PE_LARGEST_RANGE_HAND + 1] = {SIXTEEN_ROWS(0), SIXTEEN_ROWS(16),
                                                                        SIXTEEN_ROWS(32), FOUR_ROWS(48), ROW(52)};

typedef struct {
    const pe_hand_set *set;
    uint64_t *hands;
    double *weights;
    int count;
    size_t next_word; /* The walk only moves forward, and has found no member from its place up to this word. */
} walk;

/* Whether any word that overlaps the places `first` up to `stop` has a member. */
PE_INLINE bool may_have_members(walk *w, uint32_t first, uint32_t stop) {
    if (w->next_word < first / 64) w->next_word = first / 64;
    while (64 * w->next_word < stop && !w->set->members[w->next_word]) w->next_word++;
    return 64 * w->next_word < stop;
}

/* The hands that add one card from `lows` to those `held`. Their run of bits starts at `first`. */
PE_INLINE void list_run(walk *w, uint64_t held, uint64_t lows, uint32_t first) {
    const uint64_t *words = w->set->members + first / 64;
    for (lows &= words[0] >> first % 64 | words[1] << 1 << (63 - first % 64); lows; lows &= lows - 1) {
        if (w->weights) w->weights[w->count] = pe_weight_at(w->set, first + (uint32_t)pe_lowest_bit(lows));
        w->hands[w->count++] = held | (lows & (0 - lows));
    }
}

/* The same for two or more `wanted` cards. */
static void list_below(walk *w, uint64_t held, uint64_t lows, uint32_t first, int wanted) {
    for (uint64_t left = lows; left; left &= left - 1) {
        int card = pe_lowest_bit(left);
        uint32_t start = first + pe_binomials[card][wanted];
        uint64_t lower = lows & (pe_bit(card) - 1);
        if (wanted == 2) list_run(w, held | pe_bit(card), lower, start);
        else if (may_have_members(w, start, first + pe_binomials[card + 1][wanted]))
            list_below(w, held | pe_bit(card), lower, start, wanted - 1);
    }
}

int pe_list_hands(const pe_hand_set *set, uint64_t within, uint64_t *hands, double *weights) {
    walk w = {.set = set, .hands = hands, .weights = weights};
    list_below(&w, 0, within & (pe_bit(PE_JOKER) - 1), 0, set->size);
    return w.count;
}
