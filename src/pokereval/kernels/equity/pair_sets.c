#include "equity/pair_sets.h"

#include "base/combinations.h"
#include "equity/rank_multisets.h"

enum { MAX_SIDES = 2, MAX_TO_COME = 2, MAX_RUN_OUTS = PE_COMBOS, WORDS = PE_MAX_SET_BYTES / 8, BATCH = 2048 };
_Static_assert(MAX_RUN_OUTS <= 8 * PE_MAX_SET_BYTES, "a set has a bit for every run-out");

/* How the unknown hand does on one side. Its first set is the run-outs on which it wins, and its second adds ties. */
enum { LOSES, TIES, WINS, RESULTS };

typedef struct {
    uint8_t board[PE_HAND_SIZE];
    uint16_t best[MAX_SIDES]; /* among the known hands */
    uint32_t leaders;         /* the outcome among those alone */
    bool is_done;
} run_out;

typedef uint64_t sets[PE_MAX_UNION_SETS][WORDS];

typedef struct {
    const pe_spot *spot;
    int seat, size, run_out_count;
    uint64_t held; /* the unknown seat's known cards */
    run_out run_outs[MAX_RUN_OUTS];
    uint64_t counted; /* the deals that the parts have counted so far */

    /* The rest is for one part of the run-outs. */
    sets by_ranks[PE_PAIR_COLUMNS], by_flush[4][PE_PAIR_COLUMNS];
    uint64_t blocked[PE_JOKER][WORDS];
    pe_pair_sets pairs;
    uint64_t hands[BATCH + PE_JOKER];
    double weights[BATCH + PE_JOKER];
    /* The weight of the deals in which the unknown hand has each result on the second side and on the first. */
    double results[RESULTS][RESULTS];
    double weight; /* of all the hands */
    uint64_t hand_count;
} work;

/* The only seat with unknown cards, or PE_NONE. */
static int unknown_seat(const pe_spot *spot) {
    int found = PE_NONE;
    for (int seat = 0; seat < spot->seat_count; seat++) {
        if (spot->seats[seat].undealt && found != PE_NONE) return PE_NONE;
        if (spot->seats[seat].undealt) found = seat;
    }
    return found;
}

bool pe_pair_sets_apply(const pe_spot *spot) {
    const pe_game *game = spot->game;
    const int seat = unknown_seat(spot), size = seat == PE_NONE ? 0 : spot->seats[seat].count;
    if (size < 4 || size > PE_MAX_UNION_CARDS || game->side_count > MAX_SIDES) return false;
    for (int side = 0; side < game->side_count; side++)
        if (!pe_ranks_decide(spot, &game->sides[side], size)) return false;
    return spot->contender_count == spot->seat_count && pe_cards_to_come(spot) <= MAX_TO_COME;
}

static void find_leaders(const work *w, run_out *r) {
    const pe_spot *spot = w->spot;
    for (int side = 0; side < spot->game->side_count; side++) {
        uint32_t leaders = 0;
        for (int seat = 0; seat < spot->seat_count; seat++) {
            if (seat == w->seat) continue;
            int value = pe_plain_score(&spot->game->sides[side], spot->cards + spot->seat_at[seat],
                                       spot->seats[seat].count, r->board, PE_HAND_SIZE);
            if (value > r->best[side]) leaders = 0, r->best[side] = (uint16_t)value;
            if (value && value == r->best[side]) leaders |= 1u << seat;
        }
        r->leaders |= leaders << side * spot->seat_count;
    }
}

static void list_run_outs(work *w) {
    const pe_spot *spot = w->spot;
    const int to_come = pe_cards_to_come(spot);
    uint8_t picks[MAX_TO_COME];
    w->run_out_count = (int)pe_choose(spot->stub_size, to_come);
    pe_combination_at(0, to_come, picks);
    for (run_out *r = w->run_outs; r < w->run_outs + w->run_out_count; r++, pe_next_combination(to_come, picks)) {
        *r = (run_out){.leaders = 0};
        for (int place = 0, dealt = 0; place < PE_HAND_SIZE; place++) {
            uint8_t card = spot->cards[spot->board_at + place];
            r->board[place] = card == PE_MISSING ? spot->stub[picks[dealt++]] : card;
        }
        find_leaders(w, r);
    }
}

/* Puts run-out number `at` in the sets of a pair with this `value`. Where nobody qualifies, every pair ties. */
PE_INLINE void mark(sets own, int side, int at, int value, int best) {
    own[2 * side][at / 64] |= (uint64_t)(value > best) << at % 64;
    own[2 * side + 1][at / 64] |= (uint64_t)(value >= best) << at % 64;
}

static void mark_flushes(work *w, const run_out *r, int side, int at, int suit, uint32_t on_board) {
    const pe_side *rules = &w->spot->game->sides[side];
    const uint32_t open = pe_ranks_in_suit(w->spot->stub_bits | w->held, suit) & ~on_board;
    for (uint32_t lows = open; lows; lows &= lows - 1) {
        for (uint32_t highs = lows & (lows - 1); highs; highs &= highs - 1) {
            uint8_t low = (uint8_t)pe_lowest_bit(lows), high = (uint8_t)pe_lowest_bit(highs);
            mark(w->by_flush[suit][pe_pair_column(high, low)], side, at,
                 pe_flush_value(rules, 1u << high | 1u << low, on_board), r->best[side]);
        }
    }
}

static void mark_run_out(work *w, const run_out *r, int at) {
    const uint8_t *b = r->board;
    const int row = pe_pair_row(b[0] >> 2, b[1] >> 2, b[2] >> 2, b[3] >> 2, b[4] >> 2);
    uint32_t on_board[4] = {0};
    for (int i = 0; i < PE_HAND_SIZE; i++)
        on_board[b[i] & 3] |= 1u << (b[i] >> 2), w->blocked[b[i]][at / 64] |= pe_bit(at % 64);
    for (int side = 0; side < w->spot->game->side_count; side++) {
        const pe_side *rules = &w->spot->game->sides[side];
        const uint16_t *values = rules->pairs + row * PE_PAIR_COLUMNS;
        for (int column = 0; column < PE_PAIR_COLUMNS; column++)
            mark(w->by_ranks[column], side, at, values[column], r->best[side]);
        for (int suit = 0; rules->ranking->tables.alert && suit < 4; suit++)
            if (pe_count_bits(on_board[suit]) >= 3) mark_flushes(w, r, side, at, suit, on_board[suit]);
    }
}

/* Makes the sets for all the run-outs that have the same leaders as the `first`. */
static void fill_sets(work *w, run_out *first) {
    pe_pair_sets *pairs = &w->pairs;
    memset(w->by_ranks, 0, sizeof w->by_ranks), memset(w->by_flush, 0, sizeof w->by_flush);
    memset(w->blocked, 0, sizeof w->blocked);
    pairs->run_outs = 0;
    for (run_out *r = first; r < w->run_outs + w->run_out_count; r++)
        if (r->leaders == first->leaders) mark_run_out(w, r, pairs->run_outs++), r->is_done = true;
    pairs->bytes = (pairs->run_outs + 8 * PE_SET_STEP - 1) / (8 * PE_SET_STEP) * PE_SET_STEP;
    const int words = pairs->bytes / 8;
    for (uint64_t lows = w->spot->stub_bits | w->held; lows; lows &= lows - 1) {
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

/* Adds the results of some hands that all have the same `weight`. A run-out on which a hand wins every side looks
   like one that it blocks, so those are left to tally_parts. */
static void count_alike(work *w, const uint64_t *hands, int count, double weight) {
    uint64_t sizes[PE_UNION_COUNTS] = {0};
    pe_kernels->count_unions(&w->pairs, hands, count, w->size, sizes);
    const uint64_t all = (uint64_t)count * (uint64_t)w->pairs.run_outs;
    const bool has_two_sides = w->pairs.sets == 4;
    /* The deals with no better result than each of these, after a row and a column of zeros. */
    uint64_t up_to[RESULTS + 1][RESULTS + 1] = {{0}};
    for (int first = LOSES; first <= TIES; first++) {
        up_to[1 + WINS][1 + first] = all - sizes[TIES - first];
        if (!has_two_sides) continue;
        up_to[1 + first][1 + WINS] = all - sizes[2 + TIES - first];
        for (int second = LOSES; second <= TIES; second++)
            up_to[1 + second][1 + first] = all - sizes[4 + TIES - first + 2 * (TIES - second)];
    }
    for (int second = has_two_sides ? LOSES : WINS; second <= WINS; second++) {
        for (int first = LOSES; first <= (second == WINS ? TIES : WINS); first++) {
            uint64_t deals = up_to[second + 1][first + 1] - up_to[second + 1][first] - up_to[second][first + 1] +
                             up_to[second][first];
            w->results[second][first] += weight * (double)deals;
            w->counted += deals;
        }
    }
    w->weight += weight * count, w->hand_count += (uint64_t)count;
}

/* The hands in a row that weigh the same are counted together. */
static void count_hands(work *w, const uint64_t *hands, const double *weights, int count) {
    for (int first = 0, stop; first < count; first = stop) {
        stop = weights ? first + 1 : count;
        while (stop < count && weights[stop] == weights[first]) stop++;
        count_alike(w, hands + first, stop - first, weights ? weights[first] : 1);
    }
}

/* For a seat without a list, whose hands are numbered as combinations of the stub. */
static void count_unlisted(work *w, const pe_range *range, uint64_t first, uint64_t stop) {
    const pe_spot *spot = w->spot;
    const int drawn = pe_count_bits(spot->seats[w->seat].undealt);
    uint8_t picks[PE_MAX_UNION_CARDS];
    int count = 0;
    pe_combination_at(first, drawn, picks);
    while (first < stop) {
        /* A run of hands differs only in the lowest card that is drawn. */
        const int length = (drawn > 1 ? picks[1] : spot->stub_size) - picks[0];
        const int taken = stop - first < (uint64_t)length ? (int)(stop - first) : length;
        uint64_t higher = w->held;
        for (int i = 1; i < drawn; i++) higher |= pe_bit(spot->stub[picks[i]]);
        const uint8_t *lowest = spot->stub + picks[0];
        for (int i = 0; !range && i < taken; i++) w->hands[count++] = higher | pe_bit(lowest[i]);
        for (int i = 0; range && i < taken; i++) {
            w->hands[count] = higher | pe_bit(lowest[i]);
            w->weights[count] = pe_hand_weight(range, w->hands[count]);
            count += w->weights[count] > 0;
        }
        first += (uint64_t)taken, picks[0] = (uint8_t)(picks[0] + taken - 1);
        pe_next_combination(drawn, picks);
        if (count >= BATCH || first == stop) count_hands(w, w->hands, range ? w->weights : NULL, count), count = 0;
    }
}

static uint64_t outcome_of(const work *w, uint32_t leaders, const int *results) {
    const int seats = w->spot->seat_count;
    uint64_t outcome = 0;
    for (int side = 0; side < w->spot->game->side_count; side++) {
        uint32_t known = leaders >> side * seats & ((1u << seats) - 1), own = 1u << w->seat;
        uint32_t winners = results[side] == WINS ? own : results[side] == TIES && known ? known | own : known;
        outcome |= (uint64_t)winners << side * seats;
    }
    return outcome;
}

/* Tallies the run-outs that have the same leaders as `part`, and returns the weight that it added. */
static double tally_part(work *w, run_out *part, uint64_t first, uint64_t stop, pe_tally *tally) {
    const pe_range *range = w->spot->range_count ? w->spot->ranges[0] : NULL;
    double added = 0;
    fill_sets(w, part);
    memset(w->results, 0, sizeof w->results);
    w->weight = 0, w->hand_count = 0;
    if (range && range->bits)
        count_hands(w, range->bits + first, range->weights ? range->weights + first : NULL, (int)(stop - first));
    else count_unlisted(w, range, first, stop);
    for (int second = LOSES; second <= WINS; second++) {
        for (int high = LOSES; high <= WINS; high++) {
            double weight = w->results[second][high];
            if (weight > 0) pe_add_outcome(tally, outcome_of(w, part->leaders, (int[]){high, second}), weight, 0);
            added += weight;
        }
    }
    return added;
}

static void tally_parts(work *w, uint64_t first, uint64_t stop, pe_tally *tally) {
    const pe_spot *spot = w->spot;
    double added = 0;
    list_run_outs(w);
    for (run_out *part = w->run_outs; part < w->run_outs + w->run_out_count; part++)
        if (!part->is_done) added += tally_part(w, part, first, stop, tally);
    /* Every hand leaves the same number of run-outs, and it wins every side on those that no part has counted. The
       whole numbers say whether there are any, which a difference of weights could not. */
    uint64_t each = pe_choose(spot->stub_size - pe_count_bits(spot->seats[w->seat].undealt), pe_cards_to_come(spot));
    double rest = w->weight * (double)each - added;
    if (w->counted < w->hand_count * each && rest > 0)
        pe_add_outcome(tally, outcome_of(w, 0, (int[]){WINS, WINS}), rest, 0);
}

bool pe_tally_pair_sets(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally) {
    const int sets = 2 * spot->game->side_count;
    work *w = malloc(sizeof *w);
    uint8_t *room = malloc((size_t)PE_COMBOS * (size_t)sets * PE_MAX_SET_BYTES + PE_SET_STEP);
    if (!w || !room) return free(w), free(room), false;
    w->spot = spot, w->seat = unknown_seat(spot), w->size = spot->seats[w->seat].count, w->held = w->counted = 0;
    /* The table is aligned, so that no vector straddles two cache lines. */
    w->pairs = (pe_pair_sets){.table = room + (0 - (uintptr_t)room) % PE_SET_STEP, .sets = sets};
    for (const uint8_t *card = spot->cards + spot->seat_at[w->seat], *end = card + w->size; card < end; card++)
        if (*card != PE_MISSING) w->held |= pe_bit(*card);
    tally_parts(w, first, stop, tally);
    free(w), free(room);
    return true;
}

pe_cost pe_estimate_pair_sets(const pe_spot *spot) {
    const pe_seat *seat = &spot->seats[unknown_seat(spot)];
    const pe_range *range = spot->range_count ? spot->ranges[0] : NULL;
    const int sides = spot->game->side_count, known = spot->seat_count - 1;
    const int run_outs = (int)pe_choose(spot->stub_size, pe_cards_to_come(spot));
    const int parts = pe_min(1 + run_outs / 8, sides == 1 ? 2 * known - 1 : 2 * known * known);
    const double steps =
        range && range->bits ? range->count : (double)pe_choose(spot->stub_size, pe_count_bits(seat->undealt));
    /* In nanoseconds for one hand, where a vector has 256 run-outs. */
    const double vector = (0.3 + 0.3 * seat->count) * (sides == 1 ? 1 : 2.8), vectors = run_outs / 256 + parts;
    const double finding = !range ? 1 : !range->bits ? 10 : range->weights ? 12 : 5;
    const double start = 2e4 * parts + run_outs * (300.0 + 40 * known * sides);
    return (pe_cost){steps, start + steps * (vectors * vector + parts * finding)};
}
