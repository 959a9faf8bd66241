#include "equity/sweeps/subset_sweep.h"

enum { MAX_SUBSETS = 1 << PE_MAX_RANGE_HAND };

/* Where the counters for the subsets of each size start, which is the number of smaller subsets of 52 cards. After the
   last size that a sweep needs comes one counter that stays 0, and then one for each opponent. */
static const uint32_t first_counters[PE_MAX_RANGE_HAND + 1] = {0, 1, 53, 1379, 23479, 294204, 2893164};

static uint32_t unused_counter(pe_listed_hands hands, pe_listed_hands opponents) {
    return first_counters[pe_max(hands.size, opponents.size)];
}

void pe_assign_counters(pe_listed_hands hands, pe_listed_hands opponents, uint32_t *for_hands,
                        uint32_t *for_opponents) {
    const uint32_t unused = unused_counter(hands, opponents);
    for (int i = 0; i < opponents.count; i++)
        for_opponents[i] = opponents.size < hands.size
                               ? first_counters[opponents.size] + pe_hand_index(opponents.bits[i])
                               : unused + 1 + (uint32_t)i;
    for (int i = 0, match = 0; i < hands.count; i++) {
        if (hands.size < opponents.size) {
            for_hands[i] = first_counters[hands.size] + pe_hand_index(hands.bits[i]);
            continue;
        }
        while (match < opponents.count && opponents.bits[match] < hands.bits[i]) match++;
        for_hands[i] =
            match < opponents.count && opponents.bits[match] == hands.bits[i] ? for_opponents[match] : unused;
    }
}

bool pe_start_subset_sweep(pe_subset_sweep *sweep, int sides, pe_listed_hands hands, pe_listed_hands opponents) {
    size_t spares = sides > 1 ? (size_t)pe_max(hands.count, opponents.count) : 0;
    *sweep = (pe_subset_sweep){.sides = sides};
    sweep->counter_count = unused_counter(hands, opponents) + 1 + (size_t)opponents.count;
    sweep->counters = calloc(sweep->counter_count, sizeof *sweep->counters);
    sweep->met = malloc(((size_t)hands.count + 1) * sizeof *sweep->met);
    sweep->spare = malloc((spares + 1) * sizeof *sweep->spare);
    return sweep->counters && sweep->met && sweep->spare;
}

void pe_free_subset_sweep(pe_subset_sweep *sweep) { free(sweep->counters), free(sweep->met), free(sweep->spare); }

typedef enum { ADD, CLEAR, READ_BELOW, READ_UP_TO, READ_ALL } action;

/* Returns the number of cards in a subset of a hand, which has a bit for each card that it includes. */
PE_INLINE int subset_size(int subset) {
    return (subset & 1) + (subset >> 1 & 1) + (subset >> 2 & 1) + (subset >> 3 & 1) + (subset >> 4 & 1) + (subset >> 5);
}

/* Adds to, clears or reads the counter of each subset of a hand. When reading, it returns their sum with alternating
   signs. A subset's index follows from that of the subset without its highest card, so with a constant `size` the loops
   unroll into one addition for each subset. */
PE_INLINE uint64_t visit_subsets(uint64_t *counters, const pe_swept_hand hand, int size, action what, uint64_t units) {
    const int subsets = 1 << size, group = pe_min(subsets, 16);
    uint32_t places[MAX_SUBSETS];
    uint64_t sums[2] = {0, 0};
    places[0] = 0;
    PE_UNROLL
    for (int first = 0; first < subsets; first += group) {
        PE_UNROLL_16
        for (int i = 0; i < group; i++) {
            const int subset = first + i, cards = subset_size(subset);
            const int highest = (subset > 1) + (subset > 3) + (subset > 7) + (subset > 15) + (subset > 31);
            if (subset) places[subset] = places[subset ^ 1 << highest] + pe_binomials[hand.cards[highest]][cards];
            uint64_t *counter =
                cards == size ? counters + hand.own_counter : counters + first_counters[cards] + places[subset];
            if (what == ADD) *counter += units;
            else if (what == CLEAR) *counter = 0;
            else sums[cards & 1] += *counter;
        }
    }
    return sums[0] - sums[1];
}

PE_INLINE void apply_to_size(const pe_subset_sweep *sweep, action what, const pe_swept_hand *hands, int first, int stop,
                             int size) {
    uint64_t *counters = sweep->counters;
    const uint64_t *units = sweep->units;
    pe_opposing_units *met = sweep->met;
    for (int i = first; what == ADD && i < stop; i++)
        visit_subsets(counters, hands[i], size, ADD, units[hands[i].number]);
    for (int i = first; what == CLEAR && i < stop; i++) visit_subsets(counters, hands[i], size, CLEAR, 0);
    for (int i = first; what >= READ_BELOW && i < stop; i++) {
        /* Each reading also fills in the later ones, in case those are skipped. */
        const uint64_t found = met[i].all = visit_subsets(counters, hands[i], size, READ_ALL, 0);
        if (what <= READ_UP_TO) met[i].up_to = found;
        if (what == READ_BELOW) met[i].below = found;
    }
}

/* Applies an action to the hands from `first` up to `stop` of a `list`. Each case is compiled for its own constant
   size. */
static void apply(const pe_subset_sweep *sweep, action what, const pe_sorted_hands *list, int first, int stop) {
    switch (list->size) {
    case 0: apply_to_size(sweep, what, list->hands, first, stop, 0); break;
    case 1: apply_to_size(sweep, what, list->hands, first, stop, 1); break;
    case 2: apply_to_size(sweep, what, list->hands, first, stop, 2); break;
    case 3: apply_to_size(sweep, what, list->hands, first, stop, 3); break;
    case 4: apply_to_size(sweep, what, list->hands, first, stop, 4); break;
    case 5: apply_to_size(sweep, what, list->hands, first, stop, 5); break;
    default: apply_to_size(sweep, what, list->hands, first, stop, 6);
    }
}

/* Returns the first index from `start` on whose hand has at least this `value`. */
PE_INLINE int first_at_least(const pe_sorted_hands *list, int start, int value) {
    while (start < list->count && list->hands[start].value < value) start++;
    return start;
}

static void clear_counters(pe_subset_sweep *sweep, const pe_sorted_hands *opponents) {
    /* A memset costs about a quarter as much for each counter as clearing them hand by hand. */
    if (((size_t)opponents->count << opponents->size) < sweep->counter_count / 4)
        apply(sweep, CLEAR, opponents, 0, opponents->count);
    else memset(sweep->counters, 0, sweep->counter_count * sizeof *sweep->counters);
}

static void sweep_first_side(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents,
                             uint32_t outcome) {
    int added = 0;
    for (int first = 0, stop; sweep->sides && first < hands.count; first = stop) {
        const int value = hands.hands[first].value;
        const int lower = first_at_least(&opponents, added, value);
        const int up_to = first_at_least(&opponents, lower, value + 1);
        stop = first_at_least(&hands, first, value + 1);
        apply(sweep, ADD, &opponents, added, lower);
        apply(sweep, READ_BELOW, &hands, first, stop);
        added = up_to;
        if (lower == up_to) continue;
        apply(sweep, ADD, &opponents, lower, up_to);
        apply(sweep, READ_UP_TO, &hands, first, stop);
    }
    apply(sweep, ADD, &opponents, added, opponents.count);
    apply(sweep, READ_ALL, &hands, 0, hands.count);
    for (int i = 0; !sweep->sides && i < hands.count; i++)
        sweep->met[i].below = 0, sweep->met[i].up_to = sweep->met[i].all;
    clear_counters(sweep, &opponents);
    sweep->report(sweep->context, hands, sweep->met, outcome);
}

PE_INLINE int value_on(const pe_subset_sweep *sweep, const pe_sorted_hands *list, int i, int side) {
    return list->values[(size_t)list->hands[i].number * (size_t)sweep->sides + (size_t)side];
}

/* Cuts a list into two `pieces`, of which the second has the hands with a value over `cut` on a `side`. Both keep their
   order. */
static void cut_list(pe_subset_sweep *sweep, pe_sorted_hands list, int side, int cut, pe_sorted_hands pieces[2]) {
    int below = 0, above = 0;
    for (int i = 0; i < list.count; i++) {
        const pe_swept_hand hand = list.hands[i];
        const bool is_above = value_on(sweep, &list, i, side) > cut;
        list.hands[below] = sweep->spare[above] = hand;
        below += !is_above, above += is_above;
    }
    memcpy(list.hands + below, sweep->spare, (size_t)above * sizeof *list.hands);
    pieces[0] = pieces[1] = list;
    pieces[0].count = below, pieces[1].hands += below, pieces[1].count = above;
}

static bool compare_sides(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents, int side,
                          uint32_t outcome);

/* Does the same as compare_sides, but leaves the lists in their order. */
static bool compare_copies(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents, int side,
                           uint32_t outcome) {
    if (!side || !hands.count || !opponents.count) return compare_sides(sweep, hands, opponents, side, outcome);
    pe_swept_hand *copies = malloc(((size_t)hands.count + (size_t)opponents.count) * sizeof *copies);
    if (!copies) return false;
    hands.hands = memcpy(copies, hands.hands, (size_t)hands.count * sizeof *copies);
    opponents.hands = memcpy(copies + hands.count, opponents.hands, (size_t)opponents.count * sizeof *copies);
    bool has_memory = compare_sides(sweep, hands, opponents, side, outcome);
    free(copies);
    return has_memory;
}

/* Compares the lists on every side up to `side`. The later sides went as `outcome` says. Returns false when memory runs
   out. */
static bool compare_sides(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents, int side,
                          uint32_t outcome) {
    if (!hands.count || !opponents.count) return true;
    if (side <= 0) return sweep_first_side(sweep, hands, opponents, outcome), true;
    const pe_sorted_hands *lists[2] = {&hands, &opponents};
    int lowest = UINT16_MAX, highest = 0;
    int64_t sum = 0;
    for (int which = 0; which < 2; which++) {
        for (int i = 0; i < lists[which]->count; i++) {
            int value = value_on(sweep, lists[which], i, side);
            lowest = pe_min(lowest, value), highest = pe_max(highest, value), sum += value;
        }
    }
    if (lowest == highest)
        return compare_sides(sweep, hands, opponents, side - 1, outcome | pe_with_tie(0, lowest) << 2 * side);
    const int cut = lowest ? (int)(sum / (hands.count + opponents.count)) : 0;
    pe_sorted_hands own[2], other[2];
    cut_list(sweep, hands, side, cut, own), cut_list(sweep, opponents, side, cut, other);
    return compare_copies(sweep, own[1], other[0], side - 1, outcome | pe_with_win(0) << 2 * side) &&
           compare_copies(sweep, own[0], other[1], side - 1, outcome | pe_with_loss(0) << 2 * side) &&
           compare_sides(sweep, own[0], other[0], side, outcome) &&
           compare_sides(sweep, own[1], other[1], side, outcome);
}

bool pe_sweep_subsets(pe_subset_sweep *sweep, pe_sorted_hands hands, pe_sorted_hands opponents) {
    return compare_sides(sweep, hands, opponents, sweep->sides - 1, 0);
}
