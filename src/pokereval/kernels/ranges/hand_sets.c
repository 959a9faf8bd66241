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
    size_t next_word; /* The scan only moves forward, and has found no member from its position up to this word. */
} scan;

/* Returns whether any word that overlaps the indexes from `first` up to `stop` has a member. */
PE_INLINE bool may_have_members(scan *s, uint32_t first, uint32_t stop) {
    if (s->next_word < first / 64) s->next_word = first / 64;
    while (64 * s->next_word < stop && !s->set->members[s->next_word]) s->next_word++;
    return 64 * s->next_word < stop;
}

/* Lists the members that add one of the `candidates` to the cards `held`. Their run of bits starts at `first`. */
PE_INLINE void list_run(scan *s, uint64_t held, uint64_t candidates, uint32_t first) {
    const uint64_t *words = s->set->members + first / 64;
    for (candidates &= words[0] >> first % 64 | words[1] << 1 << (63 - first % 64); candidates;
         candidates &= candidates - 1) {
        if (s->weights) s->weights[s->count] = pe_weight_at(s->set, first + (uint32_t)pe_lowest_bit(candidates));
        s->hands[s->count++] = held | (candidates & (0 - candidates));
    }
}

/* Lists the members that add `needed` of the `candidates`, two or more, to the cards `held`. */
static void list_below(scan *s, uint64_t held, uint64_t candidates, uint32_t first, int needed) {
    for (uint64_t left = candidates; left; left &= left - 1) {
        int card = pe_lowest_bit(left);
        uint32_t start = first + pe_binomials[card][needed];
        uint64_t lower = candidates & (pe_bit(card) - 1);
        if (needed == 2) list_run(s, held | pe_bit(card), lower, start);
        else if (may_have_members(s, start, first + pe_binomials[card + 1][needed]))
            list_below(s, held | pe_bit(card), lower, start, needed - 1);
    }
}

/* A group is the members that share all but their two lowest cards. They follow one another. */
typedef struct {
    uint64_t shared;
    uint32_t end; /* the number of the first member after the group */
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
    hands[count] = 0; /* This sentinel ends the last group. */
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

/* Copies the members that hold no `excluded` card. Every hand is written, and an unwanted one is then overwritten,
   because a branch there would often be mispredicted. */
PE_INLINE int copy_members(const pe_hand_set *set, uint64_t excluded, uint64_t *PE_RESTRICT hands,
                           double *PE_RESTRICT weights) {
    const pe_member_list *list = set->list;
    size_t count = 0;
    for (int at = 0; at < list->group_count; at++) {
        const group members = list->groups[at];
        if (members.shared & excluded) continue;
        for (uint32_t i = at ? list->groups[at - 1].end : 0; i < members.end; i++) {
            uint64_t lowest_two = list->combo_cards[list->combos[i]];
            hands[count] = members.shared | lowest_two;
            if (weights) weights[count] = pe_member_weight(set, i);
            count += !(lowest_two & excluded);
        }
    }
    return (int)count;
}

int pe_list_hands(const pe_hand_set *set, uint64_t within, uint64_t *hands, double *weights) {
    /* There are two calls so that the one without weights is compiled without their test. */
    if (set->list && !weights) return copy_members(set, ~within, hands, NULL);
    if (set->list && set->members_before) return copy_members(set, ~within, hands, weights);
    scan s = {.set = set, .hands = hands, .weights = weights};
    list_below(&s, 0, within & (pe_bit(PE_JOKER) - 1), 0, set->size);
    return s.count;
}
