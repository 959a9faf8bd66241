#include "training/board.h"

#include <float.h>
#include <math.h>

#include "base/combinations.h"
#include "equity/exact/matchups.h"
#include "equity/ranks_and_flushes.h"

enum { MAX_CACHED_RUN_OUTS = PE_COMBOS }; /* This is enough for any two cards to come. */

/* An equity on the edge of a bin belongs in that bin, even if rounding has left it slightly short. */
static const double bin_edge_tolerance = 1e-9;
static const pe_suit_classes all_different = {{0, 1, 2, 3}};

bool pe_start_board(pe_board *b, const pe_spot *spot) {
    int to_come = pe_cards_to_come(spot);
    b->spot = spot, b->live = spot->ranges[0], b->levels = NULL, b->tops = NULL, b->sorted = NULL;
    b->run_outs = (double)pe_choose(spot->stub_size, to_come);
    b->run_outs_for_two = (double)pe_choose(spot->stub_size - 4, to_come);
    for (int i = 0; i < b->live->count; i++) b->combos[i] = (uint16_t)pe_combo(b->live->high[i], b->live->low[i]);
    for (int combo = 0, live = 0; combo < PE_COMBOS; combo++) {
        if (live < b->live->count && b->combos[live] == combo) live++;
        else b->blocked[combo - live] = (uint16_t)combo;
    }
    if (b->run_outs > MAX_CACHED_RUN_OUTS) return true;

    pe_level_finder *level_finder = pe_new_level_finder(spot, &b->live, 1);
    b->levels = malloc((size_t)b->run_outs * sizeof *b->levels);
    b->tops = malloc((size_t)b->run_outs * sizeof *b->tops);
    bool has_memory = level_finder && b->levels && b->tops;
    pe_board_iterator boards;
    pe_start_boards(&boards, spot, all_different, 0, (uint64_t)b->run_outs);
    for (int i = 0; has_memory && pe_next_board(&boards); i++)
        b->tops[i] = (uint16_t)(pe_find_levels(level_finder, boards.cards, &b->levels[i]) - 1);
    free(level_finder);
    if (!has_memory || to_come > 1) return has_memory;

    b->sorted = malloc((size_t)b->run_outs * sizeof *b->sorted);
    for (int i = 0; b->sorted && i < b->run_outs; i++)
        pe_sort_run_out(&b->sorted[i], b->live, b->levels[i], b->tops[i]);
    return b->sorted;
}

void pe_free_board(pe_board *b) { free(b->levels), free(b->tops), free(b->sorted); }

/* The working state for one question about one vector of weights. */
typedef struct {
    const pe_board *board;
    const pe_board_question *question;
    double *sums, *counts;
    double weights[PE_COMBOS]; /* the live combos' weights, times PE_WEIGHT_SCALE */
    uint16_t held[PE_COMBOS];  /* the live combos whose weight is above 0 */
    int held_count;
    pe_levels levels;
    /* On the current run-out, `half_points` is twice the weight that a combo beats plus the weight that it ties with,
       and `met` is all the weight that it faces. */
    double half_points[PE_COMBOS], met[PE_COMBOS];
    uint16_t listed[PE_COMBOS];       /* the combos that face some weight on the current run-out */
    pe_card_sums rows[PE_MAX_LEVELS]; /* A run-out touches only the rows of its own few levels. */
} board_work;

/* These two functions copy all 1,326 weights. They return false if any is outside 0 to `heaviest`, or is -0.0. They
   compare the weights' bits as integers, in which numbers from 0 up keep their order, and NaN and negative numbers come
   above them all. */
static bool copy_doubles(const double *PE_RESTRICT given, double heaviest, double *PE_RESTRICT weights) {
    uint64_t limit, bits, signs = 0;
    memcpy(&limit, &heaviest, sizeof limit);
    PE_UNROLL
    for (int i = 0; i < PE_COMBOS; i++) {
        memcpy(&bits, &given[i], sizeof bits), memcpy(&weights[i], &bits, sizeof bits);
        signs |= bits | (limit - bits);
    }
    return !(signs >> 63);
}

static bool copy_floats(const float *PE_RESTRICT given, double heaviest, double *PE_RESTRICT weights) {
    const float heaviest_float = (float)fmin(heaviest, FLT_MAX);
    uint32_t limit, bits, signs = 0;
    memcpy(&limit, &heaviest_float, sizeof limit);
    PE_UNROLL
    for (int i = 0; i < PE_COMBOS; i++) {
        memcpy(&bits, &given[i], sizeof bits), weights[i] = given[i];
        signs |= bits | (limit - bits);
    }
    return !(signs >> 31);
}

/* Copies the weights as doubles. Returns false if a live combo's weight is bad. */
static bool copy_weights(const pe_board *b, pe_reach reach, double *weights) {
    if (reach.are_floats ? copy_floats(reach.weights, reach.heaviest, weights)
                         : copy_doubles(reach.weights, reach.heaviest, weights))
        return true;
    /* The quick check also fails for -0.0 and for a blocked combo's weight, and neither is an error. */
    for (int i = 0; i < b->live->count; i++)
        if (!pe_is_good_weight(reach, weights[b->combos[i]])) return false;
    return true;
}

static void clear_blocked(const pe_board *b, double *by_combo) {
    PE_UNROLL
    for (int i = 0, count = PE_COMBOS - b->live->count; i < count; i++) by_combo[b->blocked[i]] = 0;
}

/* Adds each weight in `row`, which has the combos of one high card, to the total of its low card. Returns the row's
   sum. */
PE_INLINE double add_row(const double *PE_RESTRICT row, int high, double *PE_RESTRICT by_card) {
    double sums[4] = {0};
    int low = 0;
    for (; low + 4 <= high; low += 4) PE_REPEAT(i, 4, sums[i] += row[low + i], by_card[low + i] += row[low + i]);
    for (; low < high; low++) sums[0] += row[low], by_card[low] += row[low];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/* Finds the mass again, by addition, for each combo whose `mass` is at most `threshold`. Subtraction loses the
   precision of the small remainder when a combo blocks nearly all the weight. */
static void refine_mass(const pe_board *b, const double *weights, double threshold, double *mass) {
    const uint64_t *bits = b->live->bits;
    uint16_t held[PE_COMBOS];
    int count = 0;
    for (int i = 0; i < b->live->count; i++) held[count] = (uint16_t)i, count += weights[b->combos[i]] > 0;
    for (int i = 0; i < b->live->count; i++) {
        if (mass[b->combos[i]] > threshold) continue;
        double sum = 0;
        for (int at = 0; at < count; at++) sum += bits[held[at]] & bits[i] ? 0 : weights[b->combos[held[at]]];
        mass[b->combos[i]] = sum;
    }
}

/* Writes the weight that each combo does not block: the total, less the weight on each of its two cards, plus its own
   weight, which was subtracted twice. */
static void find_mass(const pe_board *b, double *PE_RESTRICT weights, double *PE_RESTRICT mass) {
    double by_card[PE_JOKER] = {0}, all = 0, heaviest = 0;
    clear_blocked(b, weights);
    for (int high = 1; high < PE_JOKER; high++) {
        const double sum = add_row(weights + pe_combo(high, 0), high, by_card);
        by_card[high] = sum, all += sum;
    }
    for (int high = 1; high < PE_JOKER; high++) {
        const double rest = all - by_card[high], *own = weights + pe_combo(high, 0);
        double *row = mass + pe_combo(high, 0);
        for (int low = 0; low < high; low++) row[low] = rest - by_card[low] + own[low];
    }
    clear_blocked(b, mass);
    for (int card = 0; card < PE_JOKER; card++) heaviest = by_card[card] > heaviest ? by_card[card] : heaviest;
    if (all - 2 * heaviest <= PE_MIN_UNBLOCKED * all) refine_mass(b, weights, PE_MIN_UNBLOCKED * all, mass);
}

static void take_live_weights(board_work *w, const double *weights) {
    w->held_count = 0;
    for (int i = 0; i < w->board->live->count; i++) {
        w->weights[i] = weights[w->board->combos[i]] * PE_WEIGHT_SCALE;
        w->held[w->held_count] = (uint16_t)i, w->held_count += w->weights[i] > 0;
    }
}

/* Finds `half_points` and `met` for combo `i` by addition alone. It is for a combo that blocks nearly all the weight,
   where subtraction would lose the precision of the remainder. */
static void compare_one_by_one(board_work *w, const uint16_t *levels, int i) {
    const uint64_t *bits = w->board->live->bits;
    w->half_points[i] = w->met[i] = 0;
    for (const uint16_t *other = w->held; other < w->held + w->held_count; other++) {
        double weight = levels[*other] == PE_BLOCKED || bits[*other] & bits[i] ? 0 : w->weights[*other];
        w->half_points[i] += weight * ((levels[*other] < levels[i]) + (levels[*other] <= levels[i]));
        w->met[i] += weight;
    }
}

/* Lists the combos that are not blocked and face some weight, and finds their `half_points` and `met`. Returns how many
   it listed. */
static int compare_all(board_work *w, const uint16_t *levels, int top) {
    const pe_range *live = w->board->live;
    int count = 0, kept = 0;
    pe_add_up_levels(live, w->weights, levels, top, w->rows);
    PE_UNROLL
    for (int i = 0; i < live->count; i++) w->listed[count] = (uint16_t)i, count += levels[i] != PE_BLOCKED;
    const double threshold = PE_MIN_UNBLOCKED * w->rows[top][PE_ALL_COMBOS];
    for (int at = 0; at < count; at++) {
        int i = w->listed[at];
        pe_opposing_weight met =
            pe_find_opposing_weight(w->rows, top, live->low[i], live->high[i], levels[i], w->weights[i]);
        w->half_points[i] = met.below + met.up_to, w->met[i] = met.all;
        if (PE_UNLIKELY(met.all <= threshold)) {
            compare_one_by_one(w, levels, i);
            if (w->met[i] == 0) continue;
        }
        w->listed[kept++] = (uint16_t)i;
    }
    return kept;
}

static void add_showdowns(board_work *w, int count, double multiplicity) {
    const double part = multiplicity / w->board->run_outs_for_two;
    for (const uint16_t *i = w->listed; i < w->listed + count; i++)
        w->sums[w->board->combos[*i]] += part * (w->half_points[*i] - w->met[*i]);
}

static void add_strengths(board_work *w, int count, double multiplicity) {
    const double power = w->question->power;
    for (const uint16_t *i = w->listed; i < w->listed + count; i++) {
        double equity = w->half_points[*i] / (2 * w->met[*i]);
        equity = equity > 0 ? equity : 0, equity = equity < 1 ? equity : 1;
        w->counts[w->board->combos[*i]] += multiplicity;
        w->sums[w->board->combos[*i]] += multiplicity * (power == 1   ? equity
                                                         : power == 2 ? equity * equity
                                                                      : pow(equity, power));
    }
}

static void add_to_bins(board_work *w, int count, double multiplicity) {
    const int bins = w->question->bins;
    const double half_bins = bins / 2.0;
    int places[PE_COMBOS];
    /* The divisions have a loop of their own so that they can overlap, as the counting waits on memory. */
    PE_UNROLL
    for (int at = 0; at < count; at++) {
        int i = w->listed[at], bin = (int)(w->half_points[i] * half_bins / w->met[i] + bin_edge_tolerance);
        places[at] = pe_min(bin, bins - 1) + w->board->combos[i] * bins;
    }
    double *sums = w->sums;
    PE_UNROLL
    for (int at = 0; at < count; at++) sums[places[at]] += multiplicity;
}

static void add_run_out(board_work *w, const uint16_t *levels, int top, double multiplicity) {
    pe_measure measure = w->question->measure;
    (measure == PE_HISTOGRAM  ? add_to_bins
     : measure == PE_STRENGTH ? add_strengths
                              : add_showdowns)(w, compare_all(w, levels, top), multiplicity);
}

/* Adds the question's run-outs to the sums. Returns false when memory runs out. */
static bool add_run_outs(board_work *w) {
    const pe_board *b = w->board;
    const pe_board_question *q = w->question;
    if (b->levels) {
        for (uint64_t i = q->first; i < q->stop; i++) add_run_out(w, b->levels[i], b->tops[i], 1);
        return true;
    }
    pe_level_finder *level_finder = pe_new_level_finder(b->spot, &b->live, 1);
    pe_board_iterator boards;
    pe_start_boards(&boards, b->spot, q->classes, q->first, q->stop);
    while (level_finder && pe_next_board(&boards))
        add_run_out(w, w->levels, pe_find_levels(level_finder, boards.cards, &w->levels) - 1, boards.weight);
    bool had_memory = level_finder;
    free(level_finder);
    return had_memory;
}

static void add_sorted_showdowns(const pe_board *b, const pe_board_question *q, const double *weights, double *sums) {
    for (uint64_t i = q->first; i < q->stop; i++) pe_add_sorted_showdown(&b->sorted[i], weights, sums);
    for (int combo = 0; b->run_outs_for_two > 1 && combo < PE_COMBOS; combo++) sums[combo] /= b->run_outs_for_two;
}

pe_board_status pe_ask_board(const pe_board *b, const pe_board_question *q, pe_reach reach, double *sums,
                             double *counts) {
    double weights[PE_COMBOS];
    if (!copy_weights(b, reach, weights)) return PE_BAD_WEIGHT;
    if (q->measure == PE_MASS) return find_mass(b, weights, sums), PE_ANSWERED;
    memset(sums, 0, (size_t)(PE_COMBOS * q->bins) * sizeof *sums);
    if (q->measure == PE_SHOWDOWN && b->sorted) {
        add_sorted_showdowns(b, q, weights, sums);
        return PE_ANSWERED;
    }
    board_work *w = malloc(sizeof *w);
    if (!w) return PE_OUT_OF_MEMORY;
    w->board = b, w->question = q, w->sums = sums, w->counts = counts;
    take_live_weights(w, weights);
    bool has_memory = add_run_outs(w);
    free(w);
    for (int combo = 0; q->measure == PE_SHOWDOWN && combo < PE_COMBOS; combo++) sums[combo] /= PE_WEIGHT_SCALE;
    return has_memory ? PE_ANSWERED : PE_OUT_OF_MEMORY;
}

bool pe_has_net_rows(const pe_board *b) { return b->levels || pe_ranks_decide(b->spot, &b->spot->game->sides[0], 2); }

/* Counts the wins and ties of live combo number `hand` against each live combo. Returns false when memory runs out. */
static bool find_matchups(const pe_board *b, int hand, pe_matchups *found) {
    const pe_range *live = b->live;
    if (pe_preflop_table_applies(b->spot)) {
        pe_look_up_matchups(live->high[hand], live->low[hand], live, found);
        return true;
    }
    pe_matchup_counter *counter = pe_new_matchup_counter();
    if (!counter) return false;
    pe_count_matchups(counter, b->spot, live->high[hand], live->low[hand], live, found);
    free(counter);
    return true;
}

bool pe_net_row(const pe_board *b, int hand, double *row) {
    const pe_range *live = b->live;
    int16_t by_levels[PE_COMBOS] = {0};
    pe_matchups found;
    for (int run_out = 0; b->levels && run_out < b->run_outs; run_out++) {
        const uint16_t *levels = b->levels[run_out], own = levels[hand];
        for (int i = 0, count = own == PE_BLOCKED ? 0 : live->count; i < count; i++)
            by_levels[i] = (int16_t)(by_levels[i] + (levels[i] < own) - (levels[i] > own) - (levels[i] == PE_BLOCKED));
    }
    if (!b->levels && !find_matchups(b, hand, &found)) return false;
    for (int i = 0; i < live->count; i++) {
        if (live->bits[i] & live->bits[hand]) continue;
        double net = b->levels ? by_levels[i] : 2.0 * found.wins[i] + found.ties[i] - b->run_outs_for_two;
        row[b->combos[i]] = net / b->run_outs_for_two;
    }
    return true;
}
