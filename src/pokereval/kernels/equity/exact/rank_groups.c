#include "equity/exact/rank_groups.h"

#include <math.h>

#include "base/combinations.h"
#include "equity/exact/run_out_ranks.h"
#include "equity/ranks_and_flushes.h"

/* A pattern key identifies a suit and a deal's pattern in it. It has two bits for the flush suit, and then two for each
   varied seat. */
enum { MAX_VARIED_SEATS = 7, MAX_PATTERN_KEYS = 4 << 2 * MAX_VARIED_SEATS, MAX_GROUP_SIZE = 16, MAX_MULTISETS = 6188 };

typedef struct {
    uint64_t cards;
    uint64_t keys; /* what it adds to a deal's pattern keys, with 16 bits for each suit that can make a flush */
    double weight;
} combo;

typedef struct {
    int high, low, count;
    combo combos[MAX_GROUP_SIZE];
} group;

typedef struct {
    pe_lineup lineup;
    pe_run_out_ranks run_outs;
    int live_suits;      /* how many suits can make a flush */
    uint64_t first_keys; /* the pattern keys of those suits before any combo is added */
    group *groups[PE_MAX_SEATS];
    double *outcomes; /* the weight of all the steps so far, by the set of winners in the lineup's order */

    /* The rest is for one step. `picks` has a combination for each run of identical seats: their rising groups, with 0,
       1, 2, ... added to make those distinct. */
    uint8_t picks[PE_MAX_SEATS];
    const group *chosen[PE_MAX_SEATS];
    int left[PE_RANKS], key_count;
    double weight, *by_key;              /* the weight of the step's deals, in all and by pattern key */
    uint16_t keys[MAX_PATTERN_KEYS + 1]; /* the pattern keys that have any weight */
    uint16_t best[MAX_MULTISETS];        /* the best value by ranks on each multiset */
    uint16_t winners[MAX_MULTISETS];     /* the seats that have that value */
    double moved[MAX_MULTISETS];         /* the weight that flushes have taken from those winners */
} work;

bool pe_rank_groups_apply(const pe_spot *spot) {
    return pe_unknown_seats(spot) <= MAX_VARIED_SEATS && pe_ranks_decide(spot, &spot->game->sides[0], 2);
}

/* Deals each combo of this seat's group and of the later varied seats' groups, and adds the deals to `weight` and
   `by_key`. */
static void deal_combos(work *w, int seat, uint64_t used, uint64_t keys, double weight) {
    const group *own = w->chosen[seat];
    if (seat + 1 < w->lineup.varied_count) {
        for (const combo *c = own->combos; c < own->combos + own->count; c++)
            if (!(c->cards & used)) deal_combos(w, seat + 1, used | c->cards, keys + c->keys, weight * c->weight);
        return;
    }
    double total = 0, *by_key = w->by_key;
    int key_count = w->key_count;
    for (const combo *c = own->combos; c < own->combos + own->count; c++) {
        double product = weight * c->weight;
        if (c->cards & used || product == 0) continue;
        uint64_t all = keys + c->keys;
        total += product;
        for (int i = 0; i < w->live_suits; i++, all >>= 16) {
            uint16_t key = w->keys[key_count] = (uint16_t)all;
            key_count += !(by_key[key] > 0);
            by_key[key] += product;
        }
    }
    w->weight += total, w->key_count = key_count;
}

/* Fills `best` and `winners` from the rows of the chosen groups. */
static void compare_rows(work *w) {
    uint16_t *PE_RESTRICT best = w->best, *PE_RESTRICT winners = w->winners;
    const int count = w->run_outs.count;
    memset(best, 0, (size_t)count * sizeof *best), memset(winners, 0, (size_t)count * sizeof *winners);
    for (int seat = 0; seat < w->lineup.seat_count; seat++) {
        const uint16_t *PE_RESTRICT row = pe_row_of_ranks(&w->run_outs, w->chosen[seat]->high, w->chosen[seat]->low);
        const uint16_t bit = (uint16_t)(1 << seat);
        for (int i = 0; i < count; i++) {
            uint16_t value = row[i], before = best[i], earlier = winners[i], top = value > before ? value : before;
            winners[i] = (uint16_t)((before == top ? earlier : 0) | (value == top ? bit : 0));
            best[i] = top;
        }
    }
}

/* Writes the number of ways to deal each multiset of `off_suit` cards outside a suit. The suit itself still has the
   ranks `available`. */
static void count_off_suit(const work *w, uint32_t available, int off_suit, int *ways) {
    int left[PE_RANKS];
    for (int rank = 0; off_suit && rank < PE_RANKS; rank++) left[rank] = w->left[rank] - (int)(available >> rank & 1);
    if (off_suit == 0) ways[0] = 1;
    if (off_suit == 1) memcpy(ways, left, sizeof left);
    for (int high = 0; off_suit == 2 && high < PE_RANKS; high++) {
        for (int low = 0; low < high; low++) *ways++ = left[high] * left[low];
        *ways++ = pe_choose_of_rank(left[high], 2);
    }
}

/* Moves the boards that a flush wins, for one pattern and for the boards with `off_suit` cards to come outside the
   suit. `held` has each seat's ranks in the suit. A flush improves a hand only to a class that ranks alone never reach,
   so it never ties with the winners by ranks: it either beats them or changes nothing. */
PE_INLINE void move_flushes(work *w, const pe_flush_suit *suit, const uint32_t *held, uint32_t available, int off_suit,
                            double weight) {
    const pe_suited_run_outs *suited = &w->run_outs.suited[off_suit];
    const int needed = PE_HAND_SIZE - pe_count_bits(suit->on_board) - (w->lineup.to_come - off_suit);
    const int per_set = off_suit == 2 ? PE_PAIR_COLUMNS : off_suit ? PE_RANKS : 1;
    int seats[PE_MAX_SEATS], seat_count = 0, ways[PE_PAIR_COLUMNS];
    double weights[PE_PAIR_COLUMNS][2]; /* by whether the flush wins, so that the inner loop has no branch */
    for (int seat = 0; seat < w->lineup.seat_count; seat++) {
        seats[seat_count] = seat;
        seat_count += (held[seat] != 0) + ((held[seat] & (held[seat] - 1)) != 0) >= needed;
    }
    if (!seat_count) return;
    count_off_suit(w, available, off_suit, ways);
    for (int i = 0; i < per_set; i++) weights[i][0] = 0, weights[i][1] = weight * ways[i];
    for (int set = 0; set < suited->count; set++) {
        if (suited->ranks[set] & ~available) continue;
        const uint16_t *numbers = suited->numbers + set * per_set;
        int best = 0, holders = 0, boards = 0;
        for (int i = 0; i < seat_count; i++) {
            int value = pe_flush_value(w->run_outs.side, held[seats[i]], suit->on_board | suited->ranks[set]);
            holders = (holders & -(value <= best)) | (value >= best) << seats[i];
            best = pe_max(best, value);
        }
        for (int i = 0; i < per_set; i++) {
            int wins = best > w->best[numbers[i]];
            w->moved[numbers[i]] += weights[i][wins];
            boards += ways[i] & -wins;
        }
        w->outcomes[holders] += weight * boards;
    }
}

/* Corrects for flushes in the deals that have this pattern key, whose total is `weight`. */
static void correct_pattern(work *w, int key, double weight) {
    const pe_lineup *lineup = &w->lineup;
    const pe_flush_suit *suit = &lineup->flush_suits[key & 3];
    uint32_t held[PE_MAX_SEATS], available = suit->in_pool;
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        uint32_t pattern =
            (uint32_t)(seat < lineup->varied_count ? key >> (2 + 2 * seat) & 3
                                                   : pe_pattern_of(lineup->seats[seat].range, 0, suit->suit));
        held[seat] = (pattern & 1) << w->chosen[seat]->low | pattern >> 1 << w->chosen[seat]->high;
        available &= ~held[seat];
    }
    PE_REPEAT(off_suit, PE_MAX_OFF_SUIT + 1,
              if (off_suit <= suit->max_off_suit) move_flushes(w, suit, held, available, off_suit, weight));
}

/* Gives the winners by ranks whatever the flushes have left of each multiset. */
static void pay_by_ranks(work *w) {
    uint8_t ways[PE_RANKS][PE_COPY_COUNTS];
    for (int rank = 0; rank < PE_RANKS; rank++)
        for (int copies = 0; copies < PE_COPY_COUNTS; copies++)
            ways[rank][copies] = (uint8_t)pe_choose_of_rank(w->left[rank], copies);
    const uint8_t *factors = (const uint8_t *)ways, *shape = w->run_outs.shapes;
    for (int i = 0; i < w->run_outs.count; i++, shape += PE_HAND_SIZE) {
        int boards = 1;
        PE_REPEAT(part, PE_HAND_SIZE, boards *= factors[shape[part]]);
        double all = w->weight * boards;
        w->outcomes[w->winners[i]] += pe_drop_rounding_error(all - w->moved[i], all);
        w->moved[i] = 0;
    }
}

static void run_step(work *w) {
    const pe_lineup *lineup = &w->lineup;
    uint64_t used = 0;
    int orders = 1;
    pe_count_ranks(lineup->pool, PE_NONE, w->left);
    for (int seat = 0, repeats = 0; seat < lineup->seat_count; seat++) {
        int identical = lineup->seats[seat].earlier_identical;
        const group *own = w->chosen[seat] = &w->groups[seat][w->picks[seat] - identical];
        if (--w->left[own->high] < 0 || --w->left[own->low] < 0) return;
        repeats = identical && w->picks[seat] == w->picks[seat - 1] + 1 ? repeats + 1 : 1;
        if (identical) orders = orders * (identical + 1) / repeats;
        /* The first seat is always dealt, so that there is a deal even if no seat is varied. */
        if (seat < pe_max(lineup->varied_count, 1)) continue;
        if (used & own->combos[0].cards) return;
        used |= own->combos[0].cards;
    }
    w->weight = 0, w->key_count = 0;
    deal_combos(w, 0, used, w->first_keys, orders);
    if (w->weight == 0) return;
    compare_rows(w);
    for (int i = 0; i < w->key_count; i++) {
        correct_pattern(w, w->keys[i], w->by_key[w->keys[i]]);
        w->by_key[w->keys[i]] = 0;
    }
    pay_by_ranks(w);
}

/* Returns the number of ways for the identical seats from `first` up to `end` to take their groups in rising order. */
static uint64_t count_choices(const pe_lineup *lineup, int first, int end) {
    return pe_choose(lineup->seats[first].group_count + end - first - 1, end - first);
}

/* Sets `picks` from a step's number, which has one digit for each run of identical seats. */
static void go_to_step(work *w, uint64_t step) {
    for (int first = 0, end; first < w->lineup.seat_count; first = end) {
        uint64_t choices = count_choices(&w->lineup, first, end = pe_end_of_identical(&w->lineup, first));
        pe_combination_at(step % choices, end - first, w->picks + first);
        step /= choices;
    }
}

static void go_to_next_step(work *w) {
    for (int first = 0, end; first < w->lineup.seat_count; first = end) {
        end = pe_end_of_identical(&w->lineup, first);
        pe_next_combination(end - first, w->picks + first);
        if (w->picks[end - 1] - (end - first - 1) < w->lineup.seats[first].group_count) return;
        pe_combination_at(0, end - first, w->picks + first);
    }
}

/* Sorts a seat's combos into groups. Returns false when memory runs out. */
static bool list_groups(work *w, int seat) {
    const pe_lineup_seat *own = &w->lineup.seats[seat];
    const pe_range *range = own->range;
    group *by_column[PE_PAIR_COLUMNS];
    if (!(w->groups[seat] = malloc((size_t)own->group_count * sizeof(group)))) return false;
    for (int i = 0; i < own->group_count; i++) (by_column[own->columns[i]] = &w->groups[seat][i])->count = 0;
    for (int i = 0; i < range->count; i++) {
        group *g = by_column[pe_column_of(range, i)];
        uint64_t patterns = 0;
        for (int suit = 4; seat < w->lineup.varied_count && suit--;)
            if (w->lineup.flush_suit_of[suit] != PE_NONE)
                patterns = patterns << 16 | (uint64_t)pe_pattern_of(range, i, suit) << (2 + 2 * seat);
        g->high = range->high[i] >> 2, g->low = range->low[i] >> 2;
        g->combos[g->count++] = (combo){range->bits[i], patterns, range->weights[i]};
    }
    return true;
}

/* Returns false when memory runs out. Call free_work in either case. */
static bool start_work(work *w, const pe_spot *spot, const pe_range *const *ranges) {
    pe_line_up(&w->lineup, spot, ranges);
    bool has_memory = pe_list_run_out_ranks(&w->run_outs, spot, &w->lineup);
    memset(w->moved, 0, (size_t)w->run_outs.count * sizeof *w->moved);
    w->live_suits = 0, w->first_keys = 0;
    for (int suit = 4; suit--;)
        if (w->lineup.flush_suit_of[suit] != PE_NONE)
            w->live_suits++, w->first_keys = w->first_keys << 16 | (uint64_t)w->lineup.flush_suit_of[suit];
    for (int seat = 0; seat < spot->seat_count; seat++) has_memory &= list_groups(w, seat);
    w->outcomes = calloc((size_t)1 << spot->seat_count, sizeof(double));
    w->by_key = calloc((size_t)4 << 2 * w->lineup.varied_count, sizeof(double));
    return has_memory && w->outcomes && w->by_key;
}

static void free_work(work *w) {
    for (int seat = 0; seat < w->lineup.seat_count; seat++) free(w->groups[seat]);
    pe_free_run_out_ranks(&w->run_outs);
    free(w->outcomes), free(w->by_key), free(w);
}

/* Adds the outcomes to the tally, with each run of identical seats sharing its results equally. With one side, a seat's
   code is the number of winners if it is one of them, and otherwise 0. */
static void share_among_identical(const work *w, pe_tally *tally) {
    const int seats = w->lineup.seat_count;
    for (int first = 0, end; first < seats; first = end) {
        double by_code[PE_MAX_SEATS + 1] = {0};
        end = pe_end_of_identical(&w->lineup, first);
        for (uint32_t winners = 1; winners < 1u << seats; winners++)
            for (int seat = first; w->outcomes[winners] > 0 && seat < end; seat++)
                by_code[winners >> seat & 1 ? pe_count_bits(winners) : 0] += w->outcomes[winners];
        for (int seat = first; seat < end; seat++)
            for (int code = 0; code <= seats; code++)
                pe_add_to_cell(tally, code, w->lineup.seats[seat].range->seat,
                               (pe_cell){by_code[code] / (end - first), 0});
    }
}

bool pe_tally_rank_groups(const pe_spot *spot, const pe_range *const *ranges, uint64_t first, uint64_t stop,
                          pe_tally *tally) {
    work *w = malloc(sizeof *w);
    if (!w) return false;
    bool has_memory = start_work(w, spot, ranges);
    if (has_memory) {
        go_to_step(w, first);
        for (uint64_t step = first; step < stop; step++, go_to_next_step(w)) run_step(w);
        share_among_identical(w, tally);
    }
    free_work(w);
    return has_memory;
}

/* A step cannot be interrupted, so it must stay near a tenth of a second. Six seats never have more deals in one. */
static const double max_step_deals = 2e7;

/* The nanoseconds to correct one pattern, by the number of cards to come and by how many of them may be of other
   suits. */
static const double pattern_cost[PE_HAND_SIZE + 1][PE_MAX_OFF_SUIT + 1] = {
    {40}, {60, 90}, {150, 450, 800}, {350, 1600, 3300}, {900, 5000, 11000}, {0, 0, 24000}};

pe_cost pe_estimate_rank_groups(const pe_spot *spot, const pe_range *const *ranges, double success) {
    pe_lineup lineup;
    pe_line_up(&lineup, spot, ranges);
    const int multisets = pe_multiset_count(lineup.to_come);
    double steps = 1, deals = 1, patterns[4] = {1, 1, 1, 1};
    double start = 3000 + 50.0 * multisets, flushes = 0, each_deal = 3;
    for (int seat = 0; seat < lineup.seat_count; seat++) {
        const pe_lineup_seat *own = &lineup.seats[seat];
        const double identical = own->earlier_identical, choices = (own->group_count + identical) / (identical + 1);
        if (!own->earlier_identical) steps *= (double)count_choices(&lineup, seat, pe_end_of_identical(&lineup, seat));
        deals *= choices * own->range->count / own->group_count;
        for (int suit = 0; suit < 4; suit++) patterns[suit] *= choices * own->patterns[suit] / own->group_count;
        start += 30.0 * own->range->count;
    }
    for (int suit = 0; suit < 4; suit++) each_deal += lineup.flush_suit_of[suit] != PE_NONE;
    for (const pe_flush_suit *suit = lineup.flush_suits; suit < lineup.flush_suits + lineup.flush_suit_count; suit++)
        flushes += patterns[suit->suit] * pattern_cost[lineup.to_come][suit->max_off_suit];
    if (deals > max_step_deals * steps) return (pe_cost){steps, INFINITY};
    if (spot->game->sides[0].pairs) flushes *= 2;
    /* A step or a pattern is needed if any of its deals has no clash, so clashes save fewer of those than they do
       deals. */
    double shared = steps * multisets * (3.5 + 0.3 * lineup.seat_count) + flushes;
    return (pe_cost){steps, start + 90 * steps + sqrt(success) * shared + success * deals * each_deal};
}
