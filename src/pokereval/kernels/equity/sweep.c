#include "equity/sweep.h"

#include "equity/levels.h"

typedef struct {
    double below, up_to, all;
} weights;

typedef struct {
    const pe_range *const *ranges;
    pe_leveller *leveller;
    int top;               /* the highest level on this board */
    double own[PE_COMBOS]; /* the second range's weight on each combo of the first */
    pe_levels levels[PE_MAX_SEATS];
    uint16_t combos[PE_COMBOS];       /* the place among all combos of each of the first range */
    pe_card_sums rows[PE_MAX_LEVELS]; /* Only the few that a board has are ever touched. */
} sweep;

static sweep *new_sweep(const pe_spot *spot, const pe_range *const *ranges) {
    sweep *s = malloc(sizeof *s);
    if (!s || !(s->leveller = pe_new_leveller(spot, ranges, spot->seat_count))) return free(s), NULL;
    double second[PE_COMBOS];
    s->ranges = ranges;
    pe_spread_range(ranges[1], second);
    for (int i = 0; i < ranges[0]->count; i++) {
        s->combos[i] = (uint16_t)pe_combo(ranges[0]->high[i], ranges[0]->low[i]);
        s->own[i] = second[s->combos[i]];
    }
    return s;
}

static void free_sweep(sweep *s) { free(s->leveller), free(s); }

static void add_up_second_range(sweep *s, const uint8_t *board) {
    const pe_range *range = s->ranges[1];
    s->top = pe_find_levels(s->leveller, board, s->levels) - 1;
    memset(s->rows, 0, (size_t)(s->top + 1) * sizeof *s->rows);
    PE_UNROLL
    for (int i = 0; i < range->count; i++) {
        double *row = s->rows[s->levels[1][i]], weight = range->weights[i];
        row[range->low[i]] += weight, row[range->high[i]] += weight;
    }
    pe_kernels->accumulate(s->rows + PE_FIRST_LEVEL - 1, s->top);
}

PE_INLINE double unblocked(const double *row, int low, int high) { return row[PE_ALL_COMBOS] - row[low] - row[high]; }

/* What combo `i` of the first range meets: below a `level`, up to it, and in all. The level is at least its own. */
PE_INLINE weights meeting(const sweep *s, int i, int level) {
    int low = s->ranges[0]->low[i], high = s->ranges[0]->high[i];
    return (weights){unblocked(s->rows[level - 1], low, high) + (s->levels[0][i] < level ? s->own[i] : 0),
                     unblocked(s->rows[level], low, high) + s->own[i],
                     unblocked(s->rows[s->top], low, high) + s->own[i]};
}

PE_INLINE void add_weights(weights *to, weights some, double times) {
    to->below += times * some.below, to->up_to += times * some.up_to, to->all += times * some.all;
}

/* The seats of the known hands with the best level, which is 0 if there are none. */
static uint32_t best_known_hands(const sweep *s, int seats, int *level) {
    uint32_t winners = 0;
    *level = 0;
    for (int i = 2; i < seats; i++) {
        if (s->levels[i][0] > *level) winners = 0, *level = s->levels[i][0];
        if (s->levels[i][0] == *level) winners |= 1u << s->ranges[i]->seat;
    }
    return winners;
}

bool pe_sweep(pe_boards *boards, const pe_range *const *ranges, pe_tally *tally) {
    sweep *s = new_sweep(boards->spot, ranges);
    if (!s) return false;
    const uint32_t first = 1u << ranges[0]->seat, second = 1u << ranges[1]->seat;
    while (pe_next_board(boards)) {
        add_up_second_range(s, boards->cards);
        int known_level;
        uint32_t known = best_known_hands(s, boards->spot->seat_count, &known_level);
        /* The second range must beat the first or the known hands, whichever lead. */
        const uint32_t leaders[3] = {known, known | first, first};
        weights sums[3] = {{0, 0, 0}};
        for (int i = 0; i < ranges[0]->count; i++) {
            int level = s->levels[0][i];
            if (level == PE_BLOCKED) continue;
            add_weights(&sums[(level >= known_level) + (level > known_level)],
                        meeting(s, i, pe_max(level, known_level)), ranges[0]->weights[i]);
        }
        double total = sums[0].all + sums[1].all + sums[2].all;
        for (int i = 0; i < 3; i++) {
            pe_add_outcome(tally, leaders[i], boards->weight * pe_without_dust(sums[i].below, total), 0);
            pe_add_outcome(tally, leaders[i] | second,
                           boards->weight * pe_without_dust(sums[i].up_to - sums[i].below, total), 0);
            pe_add_outcome(tally, second, boards->weight * pe_without_dust(sums[i].all - sums[i].up_to, total), 0);
        }
    }
    free_sweep(s);
    return true;
}

/* A board stood for all its renamings, so what it gave one combo is shared among that combo's renamings. */
static void share_among_renamings(const pe_boards *boards, const pe_range *range, pe_combo_total *totals) {
    uint8_t renamings[24][4];
    pe_combo_total own[PE_COMBOS];
    int count = boards->wanted ? pe_list_renamings(boards->classes, renamings) : 1;
    if (count == 1) return;
    memcpy(own, totals, sizeof own);
    memset(totals, 0, sizeof own);
    for (int r = 0; r < count; r++) {
        for (int i = 0; i < range->count; i++) {
            pe_combo_total from = own[pe_combo(range->high[i], range->low[i])];
            pe_combo_total *to = &totals[pe_renamed_combo(renamings[r], range->high[i], range->low[i])];
            to->beats += from.beats, to->ties += from.ties, to->meets += from.meets;
        }
    }
}

bool pe_sweep_combos(pe_boards *boards, const pe_range *const *ranges, pe_combo_total *totals) {
    sweep *s = new_sweep(boards->spot, ranges);
    if (!s) return false;
    while (pe_next_board(boards)) {
        const double times = boards->weight;
        add_up_second_range(s, boards->cards);
        for (int i = 0; i < ranges[0]->count; i++) {
            if (s->levels[0][i] == PE_BLOCKED) continue;
            weights met = meeting(s, i, s->levels[0][i]);
            pe_combo_total *total = &totals[s->combos[i]];
            total->beats += times * met.below, total->ties += times * (met.up_to - met.below),
                total->meets += times * met.all;
        }
    }
    share_among_renamings(boards, ranges[0], totals);
    free_sweep(s);
    return true;
}
