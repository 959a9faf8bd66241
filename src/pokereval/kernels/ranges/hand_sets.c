#include "ranges/hand_sets.h"

#include "ranges/combos.h"

#define PAIRS(n) ((n) * ((n) - 1) / 2)
#define THREES(n) (PAIRS(n) * ((n) - 2) / 3)
#define FOURS(n) (THREES(n) * ((n) - 3) / 4)
#define FIVES(n) (FOURS(n) * ((n) - 4) / 5)
#define ROW(n) {1, n, PAIRS(n), THREES(n), FOURS(n), FIVES(n), FIVES(n) * ((n) - 5) / 6}
#define FOUR_ROWS(n) ROW(n), ROW(n + 1), ROW(n + 2), ROW(n + 3)
#define SIXTEEN_ROWS(n) FOUR_ROWS(n), FOUR_ROWS(n + 4), FOUR_ROWS(n + 8), FOUR_ROWS(n + 12)

const uint32_t pe_binomials[PE_JOKER + 1][PE_MAX_RANGE_HAND + 1] = {SIXTEEN_ROWS(0), SIXTEEN_ROWS(16), SIXTEEN_ROWS(32),
                                                                    FOUR_ROWS(48), ROW(52)};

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

/* The members that share all but their two lowest cards follow one another, and are a group. */
typedef struct {
    uint64_t shared;
    uint32_t end; /* the number of the first member after it */
} group;

struct pe_member_list {
    uint64_t combo_cards[PE_COMBOS];
    uint16_t *combos; /* for each member, its two lowest cards; they are stored after the groups */
    int group_count;
    group groups[];
};

PE_INLINE uint64_t without_lowest_two(uint64_t hand) {
    hand &= hand - 1;
    return hand & (hand - 1);
}

pe_member_list *pe_new_member_list(const pe_hand_set *set) {
    uint64_t *hands = malloc(((size_t)set->count + 1) * sizeof *hands);
    if (!hands) return NULL;
    int count = pe_list_hands(set, UINT64_MAX, hands, NULL), groups = 0;
    hands[count] = 0; /* It ends the last group. */
    for (int i = 0; i < count; i++) groups += without_lowest_two(hands[i]) != without_lowest_two(hands[i + 1]);
    pe_member_list *list = malloc(sizeof *list + (size_t)groups * sizeof(group) + (size_t)count * sizeof(uint16_t));
    if (!list) return free(hands), NULL;
    list->combos = (uint16_t *)(list->groups + groups), list->group_count = 0;
    for (int high = 1; high < PE_JOKER; high++)
        for (int low = 0; low < high; low++) list->combo_cards[pe_combo(high, low)] = pe_bit(high) | pe_bit(low);
    for (int i = 0; i < count; i++) {
        uint64_t hand = hands[i], shared = without_lowest_two(hand);
        list->combos[i] = (uint16_t)pe_combo(pe_lowest_bit(hand & (hand - 1)), pe_lowest_bit(hand));
        if (shared != without_lowest_two(hands[i + 1]))
            list->groups[list->group_count++] = (group){shared, (uint32_t)i + 1};
    }
    free(hands);
    return list;
}

/* Every hand is written, and one that holds a card that is `gone` is then written over, as a branch would mispredict.
 */
PE_INLINE int copy_members(const pe_hand_set *set, uint64_t gone, uint64_t *PE_RESTRICT hands,
                           double *PE_RESTRICT weights) {
    const pe_member_list *list = set->list;
    size_t count = 0;
    for (int at = 0; at < list->group_count; at++) {
        const group members = list->groups[at];
        if (members.shared & gone) continue;
        for (uint32_t i = at ? list->groups[at - 1].end : 0; i < members.end; i++) {
            uint64_t lowest_two = list->combo_cards[list->combos[i]];
            hands[count] = members.shared | lowest_two;
            if (weights) weights[count] = pe_member_weight(set, i);
            count += !(lowest_two & gone);
        }
    }
    return (int)count;
}

int pe_list_hands(const pe_hand_set *set, uint64_t within, uint64_t *hands, double *weights) {
    /* There are two calls so that the one without weights is compiled without their test. */
    if (set->list && !weights) return copy_members(set, ~within, hands, NULL);
    if (set->list && set->members_before) return copy_members(set, ~within, hands, weights);
    walk w = {.set = set, .hands = hands, .weights = weights};
    list_below(&w, 0, within & (pe_bit(PE_JOKER) - 1), 0, set->size);
    return w.count;
}
