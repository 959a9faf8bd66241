#include "equity/sweeps/three_ranges.h"

#include "equity/sweeps/levels.h"
#include "equity/sweeps/sweep.h"

/* A, B and C are the ranges. A question is named for the range that asks it, and for the ranges whose combos of the
   current level have joined their sets by then. So B_AFTER_A counts the deals in which B beats C, and beats or ties
   with A. */
enum { A, B, C };
enum { A_ALONE, B_ALONE, C_ALONE, B_AFTER_A, C_AFTER_A, C_AFTER_AB, A_AFTER_BC, QUESTIONS };

typedef struct {
    const pe_range *const *ranges;
    pe_levels levels[3];
    uint16_t order[3][PE_COMBOS], ends[3][PE_MAX_LEVELS]; /* each range's combos by level, and where each level ends */
    pe_combo_set sets[3];
    pe_card_sums same[3]; /* the products of the other two sets' weights on the same combo, summed by card */
} sweep;

static void sort_by_level(sweep *s, int seat, int level_count) {
    uint16_t *ends = s->ends[seat];
    memset(ends, 0, (size_t)level_count * sizeof *ends);
    for (int i = 0; i < s->ranges[seat]->count; i++) ends[s->levels[seat][i]]++;
    for (int level = 0, start = 0; level < level_count; level++) {
        int size = ends[level];
        ends[level] = (uint16_t)start, start += size;
    }
    for (int i = 0; i < s->ranges[seat]->count; i++) s->order[seat][ends[s->levels[seat][i]]++] = (uint16_t)i;
}

PE_INLINE void add_combo(double *sums, int low, int high, double weight) {
    sums[low] += weight, sums[high] += weight, sums[PE_ALL_COMBOS] += weight;
}

PE_INLINE bool has_combos(const sweep *s, int seat, int level) {
    return s->ends[seat][level - 1] < s->ends[seat][level];
}

/* Adds this seat's combos of the level to its set. */
static void add_level_to_set(sweep *s, int seat, int level) {
    const pe_range *range = s->ranges[seat];
    int next = (seat + 1) % 3, last = (seat + 2) % 3;
    for (int at = s->ends[seat][level - 1]; at < s->ends[seat][level]; at++) {
        int i = s->order[seat][at], low = range->low[i], high = range->high[i];
        double weight = s->sets[seat].weights[low][high] = s->sets[seat].weights[high][low] = range->weights[i];
        add_combo(s->sets[seat].sums, low, high, weight);
        add_combo(s->same[last], low, high, weight * s->sets[next].weights[low][high]);
        add_combo(s->same[next], low, high, weight * s->sets[last].weights[low][high]);
    }
}

/* Returns the weight of all the deals that give this seat a combo of the level, and the other seats combos from their
   sets. */
static double weigh_deals(const sweep *s, int seat, int level) {
    const pe_range *range = s->ranges[seat];
    const pe_combo_set *x = &s->sets[(seat + 1) % 3], *y = &s->sets[(seat + 2) % 3];
    const double *same = s->same[seat];
    double total = 0;
    if (x->sums[PE_ALL_COMBOS] == 0 || y->sums[PE_ALL_COMBOS] == 0) return 0;
    for (int at = s->ends[seat][level - 1]; at < s->ends[seat][level]; at++) {
        int i = s->order[seat][at], low = range->low[i], high = range->high[i];
        double own_x = x->weights[low][high], own_y = y->weights[low][high];
        double low_x = x->sums[low] - own_x, high_x = x->sums[high] - own_x;
        double low_y = y->sums[low] - own_y, high_y = y->sums[high] - own_y;
        double both =
            (x->sums[PE_ALL_COMBOS] - low_x - high_x - own_x) * (y->sums[PE_ALL_COMBOS] - low_y - high_y - own_y);
        /* The kernel's sum runs over this combo's own two cards as well. */
        double clashes = pe_kernels->shared_cards(x, y, low, high) - low_x * low_y - high_x * high_y;
        total += range->weights[i] * (both - clashes + same[PE_ALL_COMBOS] - same[low] - same[high] + own_x * own_y);
    }
    return total;
}

/* Adds one level's answers. A question is asked again only if a set that it reads has grown. */
static void sweep_level(sweep *s, int level, double *answers) {
    bool a = has_combos(s, A, level), b = has_combos(s, B, level), c = has_combos(s, C, level);
    double found[QUESTIONS];
    for (int seat = A; seat <= C; seat++) found[A_ALONE + seat] = weigh_deals(s, seat, level);
    add_level_to_set(s, A, level);
    found[B_AFTER_A] = a ? weigh_deals(s, B, level) : found[B_ALONE];
    found[C_AFTER_A] = a ? weigh_deals(s, C, level) : found[C_ALONE];
    add_level_to_set(s, B, level);
    found[C_AFTER_AB] = b ? weigh_deals(s, C, level) : found[C_AFTER_A];
    add_level_to_set(s, C, level);
    found[A_AFTER_BC] = b || c ? weigh_deals(s, A, level) : found[A_ALONE];
    for (int i = 0; i < QUESTIONS; i++) answers[i] += found[i];
}

static void empty_sets(sweep *s) {
    memset(s->same, 0, sizeof s->same);
    for (int seat = A; seat <= C; seat++) {
        const pe_range *range = s->ranges[seat];
        pe_combo_set *set = &s->sets[seat];
        memset(set->sums, 0, sizeof set->sums);
        for (int i = 0; i < range->count; i++)
            set->weights[range->low[i]][range->high[i]] = set->weights[range->high[i]][range->low[i]] = 0;
    }
}

/* Turns a board's answers into the weight of each set of winners. `ab` is the weight on which just A and B tie, and so
   on. */
static void tally_answers(const sweep *s, const double *found, int weight, pe_tally *tally) {
    uint32_t a = 1u << s->ranges[A]->seat, b = 1u << s->ranges[B]->seat, c = 1u << s->ranges[C]->seat;
    double ab = found[B_AFTER_A] - found[B_ALONE], ac = found[C_AFTER_A] - found[C_ALONE];
    double abc = found[A_AFTER_BC] - found[A_ALONE] - ab - ac, bc = found[C_AFTER_AB] - found[C_AFTER_A] - abc;
    double total = found[A_ALONE] + found[B_AFTER_A] + found[C_AFTER_AB];
    const uint32_t winners[] = {a, b, c, a | b, a | c, b | c, a | b | c};
    const double weights[] = {found[A_ALONE], found[B_ALONE], found[C_ALONE], ab, ac, bc, abc};
    for (int i = 0; i < 7; i++)
        pe_add_outcome(tally, winners[i], weight * pe_drop_rounding_error(weights[i], total), 0);
}

bool pe_sweep_three(pe_board_iterator *boards, const pe_range *const *ranges, pe_tally *tally) {
    sweep *s = calloc(1, sizeof *s);
    pe_level_finder *level_finder = pe_new_level_finder(boards->spot, ranges, 3);
    bool has_memory = s && level_finder;
    if (s) s->ranges = ranges;
    while (has_memory && pe_next_board(boards)) {
        double answers[QUESTIONS] = {0};
        int level_count = pe_find_levels(level_finder, boards->cards, s->levels);
        for (int seat = A; seat <= C; seat++) sort_by_level(s, seat, level_count);
        for (int level = PE_FIRST_LEVEL; level < level_count; level++) sweep_level(s, level, answers);
        tally_answers(s, answers, boards->weight, tally);
        empty_sets(s);
    }
    free(s), free(level_finder);
    return has_memory;
}
