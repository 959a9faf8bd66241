#include "equity/sweeps/sweep.h"

typedef struct {
    const pe_range *const *ranges;
    pe_level_finder *level_finder;
    int top;               /* the highest level on this board */
    double own[PE_COMBOS]; /* the second range's weight on each combo of the first */
    pe_levels levels[PE_MAX_SEATS];
    uint16_t combos[PE_COMBOS];         /* the pe_combo index of each combo of the first range */
    pe_combo_total unshared[PE_COMBOS]; /* the totals before they are shared among renamings */
    pe_card_sums rows[PE_MAX_LEVELS];   /* Only the few rows that a board needs are ever touched. */
} sweep;

static sweep *new_sweep(const pe_spot *spot, const pe_range *const *ranges) {
    sweep *s = malloc(sizeof *s);
    if (!s || !(s->level_finder = pe_new_level_finder(spot, ranges, spot->seat_count))) return free(s), NULL;
    double second[PE_COMBOS];
    s->ranges = ranges;
    pe_expand_range(ranges[1], second);
    for (int i = 0; i < ranges[0]->count; i++) {
        s->combos[i] = (uint16_t)pe_combo(ranges[0]->high[i], ranges[0]->low[i]);
        s->own[i] = second[s->combos[i]];
    }
    return s;
}

static void free_sweep(sweep *s) { free(s->level_finder), free(s); }

void pe_add_up_levels(const pe_range *range, const double *weights, const uint16_t *levels, int top,
                      pe_card_sums *rows) {
    memset(rows, 0, (size_t)(top + 1) * sizeof *rows);
    PE_UNROLL
    for (int i = 0; i < range->count; i++) {
        double *row = rows[levels[i]], weight = weights[i];
        row[range->low[i]] += weight, row[range->high[i]] += weight;
    }
    pe_kernels->accumulate(rows + PE_FIRST_LEVEL - 1, top);
}

static void add_up_second_range(sweep *s, const uint8_t *board) {
    s->top = pe_find_levels(s->level_finder, board, s->levels) - 1;
    pe_add_up_levels(s->ranges[1], s->ranges[1]->weights, s->levels[1], s->top, s->rows);
}

/* Returns the opposing weight for combo `i` of the first range, split at a `level` that is at least the combo's own. */
PE_INLINE pe_opposing_weight opposing_weight(const sweep *s, int i, int level) {
    pe_opposing_weight opposing =
        pe_find_opposing_weight(s->rows, s->top, s->ranges[0]->low[i], s->ranges[0]->high[i], level, s->own[i]);
    opposing.below += s->levels[0][i] < level ? s->own[i] : 0;
    return opposing;
}

PE_INLINE void add_weights(pe_opposing_weight *to, pe_opposing_weight some, double multiplier) {
    to->below += multiplier * some.below, to->up_to += multiplier * some.up_to, to->all += multiplier * some.all;
}

/* Returns the set of seats whose known hands are best, and writes their `level`. Both are 0 if there are no known
   hands. */
static uint32_t best_known_hands(const sweep *s, int seats, int *level) {
    uint32_t winners = 0;
    *level = 0;
    for (int i = 2; i < seats; i++) {
        if (s->levels[i][0] > *level) winners = 0, *level = s->levels[i][0];
        if (s->levels[i][0] == *level) winners |= 1u << s->ranges[i]->seat;
    }
    return winners;
}

/* Sums the opposing weight over the first range when there are no known hands. One sum is enough, so it stays in
   registers. */
static pe_opposing_weight sum_heads_up(const sweep *s) {
    const pe_range *range = s->ranges[0];
    pe_opposing_weight sum = {0, 0, 0};
    for (int i = 0; i < range->count; i++) {
        int level = s->levels[0][i];
        if (level != PE_BLOCKED)
            add_weights(&sum, pe_find_opposing_weight(s->rows, s->top, range->low[i], range->high[i], level, s->own[i]),
                        range->weights[i]);
    }
    return sum;
}

/* Sums the opposing weight separately over the first range's combos that lose to the known hands, tie with them, and
   beat them. */
static void sum_with_known_hands(const sweep *s, int known_level, pe_opposing_weight sums[3]) {
    for (int i = 0; i < s->ranges[0]->count; i++) {
        int level = s->levels[0][i];
        if (level == PE_BLOCKED) continue;
        add_weights(&sums[(level >= known_level) + (level > known_level)],
                    opposing_weight(s, i, pe_max(level, known_level)), s->ranges[0]->weights[i]);
    }
}

bool pe_sweep(pe_board_iterator *boards, const pe_range *const *ranges, pe_tally *tally) {
    sweep *s = new_sweep(boards->spot, ranges);
    if (!s) return false;
    const uint32_t first = 1u << ranges[0]->seat, second = 1u << ranges[1]->seat;
    while (pe_next_board(boards)) {
        add_up_second_range(s, boards->cards);
        int known_level;
        uint32_t known = best_known_hands(s, boards->spot->seat_count, &known_level);
        /* The second range must beat the first or the known hands, whichever lead. */
        const uint32_t leaders[3] = {known, known | first, first};
        pe_opposing_weight sums[3] = {{0, 0, 0}};
        if (known) sum_with_known_hands(s, known_level, sums);
        else sums[2] = sum_heads_up(s);
        double total = sums[0].all + sums[1].all + sums[2].all;
        for (int i = 0; i < 3; i++) {
            pe_add_outcome(tally, leaders[i], boards->weight * pe_drop_rounding_error(sums[i].below, total), 0);
            pe_add_outcome(tally, leaders[i] | second,
                           boards->weight * pe_drop_rounding_error(sums[i].up_to - sums[i].below, total), 0);
            pe_add_outcome(tally, second, boards->weight * pe_drop_rounding_error(sums[i].all - sums[i].up_to, total),
                           0);
        }
    }
    free_sweep(s);
    return true;
}

/* A board stood for all its renamings, so what it gave one combo is shared among that combo's renamings. */
static void share_among_renamings(sweep *s, const pe_board_iterator *boards, pe_combo_total *totals) {
    const pe_range *range = s->ranges[0];
    uint8_t renamings[PE_MAX_RENAMINGS][4];
    int count = boards->wanted ? pe_list_renamings(boards->classes, renamings) : 1;
    if (count == 1) return;
    memcpy(s->unshared, totals, sizeof s->unshared);
    memset(totals, 0, sizeof s->unshared);
    for (int r = 0; r < count; r++) {
        for (int i = 0; i < range->count; i++) {
            pe_combo_total from = s->unshared[pe_combo(range->high[i], range->low[i])];
            pe_combo_total *to = &totals[pe_renamed_combo(renamings[r], range->high[i], range->low[i])];
            to->beats += from.beats, to->ties += from.ties, to->meets += from.meets;
        }
    }
}

bool pe_sweep_combos(pe_board_iterator *boards, const pe_range *const *ranges, pe_combo_total *totals) {
    sweep *s = new_sweep(boards->spot, ranges);
    if (!s) return false;
    while (pe_next_board(boards)) {
        const double multiplier = boards->weight;
        add_up_second_range(s, boards->cards);
        for (int i = 0; i < ranges[0]->count; i++) {
            if (s->levels[0][i] == PE_BLOCKED) continue;
            pe_opposing_weight opposing = opposing_weight(s, i, s->levels[0][i]);
            pe_combo_total *total = &totals[s->combos[i]];
            total->beats += multiplier * opposing.below;
            total->ties += multiplier * (opposing.up_to - opposing.below);
            total->meets += multiplier * opposing.all;
        }
    }
    share_among_renamings(s, boards, totals);
    free_sweep(s);
    return true;
}
