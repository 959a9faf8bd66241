#include "equity/exact/pair_sets.h"

#include "base/combinations.h"

enum { MAX_RUN_OUTS = PE_COMBOS, WORDS = PE_MAX_SET_BYTES / 8, BATCH = 2048 };
_Static_assert(MAX_RUN_OUTS <= 8 * PE_MAX_SET_BYTES, "a set has a bit for every run-out");

/* For each side, the run-outs on which a pair wins, and then those on which it wins or ties. */
typedef uint64_t sets[PE_MAX_UNION_SETS][WORDS];

typedef struct {
    const pe_spot *spot;
    const pe_range *range;
    int run_out_count;
    pe_known_run_out run_outs[MAX_RUN_OUTS];
    bool is_done[MAX_RUN_OUTS]; /* whether the run-out's part has been tallied */
    uint64_t counted;           /* the deals that the parts have counted so far */

    /* The rest is for one part of the run-outs. */
    sets by_ranks[PE_PAIR_COLUMNS], by_flush[4][PE_PAIR_COLUMNS];
    uint64_t blocked[PE_JOKER][WORDS]; /* the run-outs that each card blocks */
    pe_pair_sets pairs;
    uint64_t hands[BATCH];
    double weights[BATCH];
    double results[PE_RESULTS][PE_RESULTS]; /* the weight of deals, laid out as pe_by_results */
    double weight;                          /* the total weight of the hands */
    uint64_t hand_count;
} work;

static void list_run_outs(work *w) {
    const int to_come = pe_cards_to_come(w->spot);
    uint8_t picks[PE_MAX_TO_COME];
    w->run_out_count = (int)pe_choose(w->spot->stub_size, to_come);
    pe_combination_at(0, to_come, picks);
    for (int i = 0; i < w->run_out_count; i++, pe_next_combination(to_come, picks)) {
        w->run_outs[i] = pe_complete_board(w->spot, picks), w->is_done[i] = false;
        pe_find_leaders(w->spot, w->range->seat, &w->run_outs[i]);
    }
}

/* Adds run-out number `at` to the sets of each column whose value beats, or at least ties, the `best` known value. */
static void mark_columns(sets *columns, int side, int at, const uint16_t *values, int best) {
    for (int column = 0; column < PE_PAIR_COLUMNS; column++) {
        columns[column][2 * side][at / 64] |= (uint64_t)(values[column] > best) << at % 64;
        columns[column][2 * side + 1][at / 64] |= (uint64_t)(values[column] >= best) << at % 64;
    }
}

static void mark_run_out(work *w, const pe_known_run_out *run_out, int at) {
    uint16_t flushes[PE_PAIR_COLUMNS];
    for (int i = 0; i < PE_HAND_SIZE; i++) w->blocked[run_out->board[i]][at / 64] |= pe_bit(at % 64);
    for (int side = 0; side < w->spot->game->side_count; side++) {
        const pe_side *rules = &w->spot->game->sides[side];
        mark_columns(w->by_ranks, side, at, pe_values_by_ranks(rules, run_out), run_out->best[side]);
        if (pe_value_suited_pairs(rules, run_out, w->spot->stub_bits, flushes))
            mark_columns(w->by_flush[run_out->suit], side, at, flushes, run_out->best[side]);
    }
}

/* Makes the sets for all the run-outs that have these `leaders`. */
static void fill_sets(work *w, uint32_t leaders) {
    pe_pair_sets *pairs = &w->pairs;
    memset(w->by_ranks, 0, sizeof w->by_ranks), memset(w->by_flush, 0, sizeof w->by_flush);
    memset(w->blocked, 0, sizeof w->blocked);
    pairs->run_outs = 0;
    for (int i = 0; i < w->run_out_count; i++)
        if (w->run_outs[i].leaders == leaders)
            mark_run_out(w, &w->run_outs[i], pairs->run_outs++), w->is_done[i] = true;
    pairs->bytes = (pairs->run_outs + 8 * PE_SET_STEP - 1) / (8 * PE_SET_STEP) * PE_SET_STEP;
    const int words = pairs->bytes / 8;
    for (uint64_t lows = w->spot->stub_bits; lows; lows &= lows - 1) {
        for (uint64_t highs = lows & (lows - 1); highs; highs &= highs - 1) {
            const int low = pe_lowest_bit(lows), high = pe_lowest_bit(highs);
            const int column = pe_pair_column((uint8_t)(high >> 2), (uint8_t)(low >> 2));
            uint64_t *to = (uint64_t *)pairs->table + pe_combo(high, low) * pairs->sets * words;
            for (int set = 0; set < pairs->sets; set++) {
                const uint64_t *ranks = w->by_ranks[column][set];
                const uint64_t *flush = (low & 3) == (high & 3) ? w->by_flush[low & 3][column][set] : ranks;
                for (int i = 0; i < words; i++) *to++ = ranks[i] | flush[i] | w->blocked[low][i] | w->blocked[high][i];
            }
        }
    }
}

/* Adds the results of some hands that all have the same `weight`. A run-out on which a hand wins every side is in all
   of its sets, just like one that it blocks, so tally_parts counts those instead. */
static void count_equal_weights(work *w, const uint64_t *hands, int count, double weight) {
    uint64_t sizes[PE_UNION_COUNTS] = {0};
    pe_kernels->count_unions(&w->pairs, hands, count, w->range->size, sizes);
    const uint64_t all = (uint64_t)count * (uint64_t)w->pairs.run_outs;
    const bool has_two_sides = w->pairs.sets == 4;
    pe_by_results up_to = {{0}, {0}, {all - sizes[1], all - sizes[0]}};
    if (has_two_sides) {
        memcpy(up_to[PE_LOSES], (uint64_t[]){all - sizes[7], all - sizes[6], all - sizes[3]}, sizeof *up_to);
        memcpy(up_to[PE_TIES], (uint64_t[]){all - sizes[5], all - sizes[4], all - sizes[2]}, sizeof *up_to);
    }
    for (int second = has_two_sides ? PE_LOSES : PE_WINS; second <= PE_WINS; second++) {
        for (int first = PE_LOSES; first <= (second == PE_WINS ? PE_TIES : PE_WINS); first++) {
            uint64_t deals = pe_deals_with(up_to, second, first);
            w->results[second][first] += weight * (double)deals, w->counted += deals;
        }
    }
    w->weight += weight * count, w->hand_count += (uint64_t)count;
}

/* Adds the results of some hands. Neighbouring hands of equal weight are counted together. */
static void count_hands(work *w, const uint64_t *hands, const double *weights, int count) {
    for (int first = 0, stop; first < count; first = stop) {
        stop = weights ? first + 1 : count;
        while (stop < count && weights[stop] == weights[first]) stop++;
        count_equal_weights(w, hands + first, stop - first, weights ? weights[first] : 1);
    }
}

/* Adds the results of a range that is not listed, which has a step for each hand of the stub. */
static void count_unlisted(work *w, uint64_t first, uint64_t stop) {
    const int size = w->range->size;
    uint8_t picks[PE_MAX_RANGE_HAND];
    int count = 0;
    pe_combination_at(first, size, picks);
    for (; first < stop; first++, pe_next_combination(size, picks)) {
        uint64_t hand = 0;
        for (int i = 0; i < size; i++) hand |= pe_bit(w->spot->stub[picks[i]]);
        w->hands[count] = hand, w->weights[count] = pe_hand_weight(w->range, hand);
        count += w->weights[count] > 0;
        if (count == BATCH || first + 1 == stop) count_hands(w, w->hands, w->weights, count), count = 0;
    }
}

/* Tallies the run-outs that have these `leaders`, and returns the weight that it added. */
static double tally_part(work *w, uint32_t leaders, uint64_t first, uint64_t stop, pe_tally *tally) {
    const pe_range *range = w->range;
    double added = 0;
    fill_sets(w, leaders);
    memset(w->results, 0, sizeof w->results);
    w->weight = 0, w->hand_count = 0;
    if (!range->bits) count_unlisted(w, first, stop);
    else count_hands(w, range->bits + first, range->weights ? range->weights + first : NULL, (int)(stop - first));
    for (int i = 0; i < PE_RESULTS * PE_RESULTS; i++) {
        const int on_second = i / PE_RESULTS, on_first = i % PE_RESULTS;
        const double weight = w->results[on_second][on_first];
        if (weight > 0)
            pe_add_outcome(tally, pe_outcome_against(w->spot, range->seat, leaders, on_second, on_first), weight, 0);
        added += weight;
    }
    return added;
}

static void tally_parts(work *w, uint64_t first, uint64_t stop, pe_tally *tally) {
    double added = 0;
    list_run_outs(w);
    for (int i = 0; i < w->run_out_count; i++)
        if (!w->is_done[i]) added += tally_part(w, w->run_outs[i].leaders, first, stop, tally);
    /* Every hand leaves the same number of run-outs, and it wins every side on those that no part has counted. The
       integer counts say whether there are any, which a difference of rounded weights could not. */
    const uint64_t each = pe_choose(w->spot->stub_size - w->range->size, pe_cards_to_come(w->spot));
    const double rest = w->weight * (double)each - added;
    if (w->counted < w->hand_count * each && rest > 0)
        pe_add_outcome(tally, pe_outcome_against(w->spot, w->range->seat, 0, PE_WINS, PE_WINS), rest, 0);
}

bool pe_tally_pair_sets(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally) {
    const int set_count = 2 * spot->game->side_count;
    work *w = malloc(sizeof *w);
    uint8_t *memory = malloc((size_t)PE_COMBOS * (size_t)set_count * PE_MAX_SET_BYTES + PE_SET_STEP);
    if (!w || !memory) return free(w), free(memory), false;
    w->spot = spot, w->range = spot->ranges[0], w->counted = 0;
    /* The table is aligned, so that no vector straddles two cache lines. */
    w->pairs = (pe_pair_sets){.table = memory + (0 - (uintptr_t)memory) % PE_SET_STEP, .sets = set_count};
    tally_parts(w, first, stop, tally);
    free(w), free(memory);
    return true;
}

pe_cost pe_estimate_pair_sets(const pe_spot *spot) {
    const pe_range *range = spot->ranges[0];
    const int sides = spot->game->side_count, known = spot->seat_count - 1;
    const int run_outs = (int)pe_choose(spot->stub_size, pe_cards_to_come(spot));
    const int parts = pe_min(1 + run_outs / 8, sides == 1 ? 2 * known - 1 : 2 * known * known);
    const double steps = range->bits ? range->count : (double)pe_choose(spot->stub_size, range->size);
    /* These are nanoseconds for one hand: on a vector of 256 run-outs, and to find it for one part. */
    const double vector = 0.5 * range->size * (sides == 1 ? 1 : 2.5), vectors = run_outs / 256 + parts;
    const double finding = !range->bits ? 15 : range->weights ? 15 : 5;
    const double start = 2e4 * parts + run_outs * (300.0 + 40 * known * sides);
    return (pe_cost){steps, start + steps * (vectors * vector + parts * finding)};
}
