#include "equity/range_draws.h"

enum { TRIAL_BLOCKS = 8, SEARCH_BUDGET = 20000000, FALLBACK_DRAWS = 20000 };

static const uint64_t fixed_seed[4] = {0};

/* Each light combo fills its column up to the average with a part of a heavy one. */
static void build_aliases(pe_picker *picker) {
    const pe_range *range = picker->range;
    double heights[PE_COMBOS];
    uint16_t under[PE_COMBOS], over[PE_COMBOS];
    int unders = 0, overs = 0;
    for (uint16_t i = 0; i <= range->count; i++) picker->keep_below[i] = UINT32_MAX, picker->alias[i] = i;
    for (uint16_t i = 0; i < range->count; i++) {
        heights[i] = range->weights[i] * range->count / range->total;
        if (heights[i] < 1) under[unders++] = i;
        else over[overs++] = i;
    }
    while (unders && overs) {
        uint16_t low = under[--unders], tall = over[overs - 1];
        picker->keep_below[low] = (uint32_t)(heights[low] > 0 ? heights[low] * UINT32_MAX : 0);
        picker->alias[low] = tall;
        heights[tall] -= 1 - heights[low];
        if (heights[tall] < 1) under[unders++] = over[--overs];
    }
}

PE_INLINE bool is_even(const pe_range *range) { return range->lightest == 1; }
/* Some combos are far lighter than others. */
PE_INLINE bool is_lopsided(const pe_range *range) { return range->lightest < 0.1; }

pe_picker *pe_new_pickers(const pe_range *const *ranges, int count) {
    pe_picker *pickers = malloc((size_t)pe_max(count, 1) * sizeof *pickers);
    for (int seat = 0; pickers && seat < count; seat++) {
        pe_picker *picker = &pickers[seat];
        const pe_range *range = picker->range = ranges[seat];
        memcpy(picker->bits, range->bits, (size_t)range->count * sizeof *range->bits);
        picker->bits[range->count] = UINT64_MAX;
        if (!is_even(range)) build_aliases(picker);
        pe_spread_range(range, picker->by_combo);
        memset(picker->by_card, 0, sizeof picker->by_card);
        for (int i = 0; i < range->count; i++)
            picker->by_card[range->low[i]] += range->weights[i], picker->by_card[range->high[i]] += range->weights[i];
    }
    return pickers;
}

static void draw_many(const pe_picker *picker, pe_lane_random *random, int count, uint16_t *picks) {
    int lanes = pe_round_lanes(count);
    pe_kernels->draw_below(random, picker->range->count, lanes, picks);
    if (is_even(picker->range)) return;
    uint16_t coins[2 * PE_LANES];
    pe_kernels->draw_below(random, 0, 2 * lanes, coins);
    for (int i = 0; i < count; i++) {
        uint32_t coin, pick = picks[i];
        memcpy(&coin, coins + 2 * i, sizeof coin);
        uint32_t gives_way = 0u - (coin >= picker->keep_below[pick]); /* A branch here would often mispredict. */
        picks[i] = (uint16_t)(pick ^ ((pick ^ picker->alias[pick]) & gives_way));
    }
}

/* Keeps the attempts whose next pick misses the cards that they have `used`. Returns how many there are. */
static size_t keep_open(const uint64_t *PE_RESTRICT bits, const uint16_t *PE_RESTRICT picks, size_t count,
                        const uint64_t *PE_RESTRICT used, uint64_t *PE_RESTRICT now_used,
                        uint8_t *PE_RESTRICT came_from) {
    size_t kept = 0;
    PE_UNROLL
    for (size_t i = 0; i < count; i++) {
        uint64_t own = bits[picks[i]];
        now_used[kept] = used[i] | own, came_from[kept] = (uint8_t)i;
        kept += !(used[i] & own);
    }
    return kept;
}

/* Range by range, the attempts that survive close ranks, so a failed one costs nothing more and nothing branches. */
int pe_draw_jointly(const pe_picker *pickers, int count, pe_lane_random *random, uint16_t (*picks)[PE_LANES]) {
    uint64_t used[2][PE_LANES];
    uint16_t drawn[PE_MAX_SEATS][PE_LANES];
    uint8_t came_from[PE_MAX_SEATS][PE_LANES];
    size_t alive = PE_LANES;
    /* The first range has nothing to clash with, so its attempts are sifted along with the second's. */
    int first_sifted = count > 1;
    if (first_sifted) draw_many(&pickers[0], random, PE_LANES, drawn[0]);
    PE_UNROLL
    for (size_t i = 0; i < PE_LANES; i++)
        used[first_sifted][i] = first_sifted ? pickers[0].bits[drawn[0][i]] : pe_bit(PE_JOKER);
    for (int seat = first_sifted; seat < count && alive; seat++) {
        draw_many(&pickers[seat], random, (int)alive, drawn[seat]);
        alive = keep_open(pickers[seat].bits, drawn[seat], alive, used[seat & 1], used[~seat & 1], came_from[seat]);
    }
    uint8_t *places = came_from[count - 1];
    for (int seat = count - 1; seat >= 0; seat--) {
        PE_UNROLL
        for (size_t i = 0; i < alive; i++) picks[seat][i] = drawn[seat][places[i]];
        for (size_t i = 0; seat > 1 && i < alive; i++) places[i] = came_from[seat - 1][places[i]];
    }
    return (int)alive;
}

double pe_joint_success(const pe_picker *pickers, int count) {
    uint16_t picks[PE_MAX_SEATS][PE_LANES];
    pe_lane_random random;
    int successes = 0;
    pe_seed_lanes(&random, fixed_seed, 0);
    for (int block = 0; block < TRIAL_BLOCKS; block++) successes += pe_draw_jointly(pickers, count, &random, picks);
    return (double)successes / (TRIAL_BLOCKS * PE_LANES);
}

static int draw_one(const pe_picker *picker, pe_random *random) {
    uint32_t i = pe_below(random, (uint32_t)picker->range->count);
    return is_even(picker->range) || (uint32_t)pe_next(random) < picker->keep_below[i] ? (int)i : picker->alias[i];
}

/* Picks among the combos still open, and sets `weight` to the pick's own over its chance. Some picks ignore the
   weights: a very light combo may be the only one that leaves room for the other seats, and must come up. */
static int draw_by_scanning(const pe_range *range, uint64_t used, pe_random *random, double *weight) {
    const double even_part = is_lopsided(range) ? 0.25 : 0;
    uint16_t open[PE_COMBOS];
    double left = 0;
    int count = 0, i = 0;
    for (int j = 0; j < range->count; j++) open[count] = (uint16_t)j, count += !(range->bits[j] & used);
    for (int j = 0; j < count; j++) left += range->weights[open[j]];
    *weight = 0;
    if (left == 0) return 0;
    if (is_lopsided(range) && pe_uniform(random) < even_part) i = (int)pe_below(random, (uint32_t)count);
    else
        for (double mark = pe_uniform(random) * left; i + 1 < count && (mark -= range->weights[open[i]]) >= 0;) i++;
    double own = range->weights[open[i]];
    *weight = own / ((1 - even_part) * own / left + even_part / count);
    return open[i];
}

double pe_draw_in_turn(const pe_picker *pickers, int count, pe_random *random, int *picks) {
    uint8_t gone[2 * PE_MAX_SEATS];
    uint64_t used = 0;
    double weight = 1;
    for (int seat = 0; seat < count; seat++) {
        const pe_picker *picker = &pickers[seat];
        const pe_range *range = picker->range;
        double left = range->total;
        for (int i = 0; i < 2 * seat; i++) {
            if (picker->by_card[gone[i]] == 0) continue;
            left -= picker->by_card[gone[i]];
            for (int j = 0; j < i; j++)
                left += picker->by_combo[pe_combo(pe_max(gone[i], gone[j]), pe_min(gone[i], gone[j]))];
        }
        int pick;
        if (is_lopsided(range) || left < range->total / 16) {
            pick = draw_by_scanning(range, used, random, &left);
            if (left == 0) return 0;
        } else {
            do pick = draw_one(picker, random);
            while (range->bits[pick] & used);
        }
        picks[seat] = pick;
        used |= range->bits[pick];
        gone[2 * seat] = range->low[pick], gone[2 * seat + 1] = range->high[pick];
        weight *= left / range->total;
    }
    return weight;
}

/* Backtracking, always on the seat with the fewest combos open. */
static bool search(const pe_range *const *ranges, int count, uint32_t seated, uint64_t used, int *budget) {
    int tightest = -1, fewest = PE_COMBOS + 1;
    for (int seat = 0; seat < count; seat++) {
        if (seated >> seat & 1) continue;
        int open = 0;
        for (int i = 0; i < ranges[seat]->count; i++) open += !(ranges[seat]->bits[i] & used);
        *budget -= ranges[seat]->count;
        if (open < fewest) fewest = open, tightest = seat;
    }
    if (tightest < 0) return true;
    for (int i = 0; fewest && *budget > 0 && i < ranges[tightest]->count; i++) {
        uint64_t bits = ranges[tightest]->bits[i];
        if (!(bits & used) && search(ranges, count, seated | 1u << tightest, used | bits, budget)) return true;
    }
    return false;
}

/* Gives each range in turn its first open combo, which is nearly always enough. */
static bool first_combos_fit(const pe_range *const *ranges, int count) {
    uint64_t used = 0;
    for (int seat = 0; seat < count; seat++) {
        int i = 0;
        while (i < ranges[seat]->count && ranges[seat]->bits[i] & used) i++;
        if (i == ranges[seat]->count) return false;
        used |= ranges[seat]->bits[i];
    }
    return true;
}

bool pe_ranges_fit(const pe_range *const *ranges, int count) {
    if (first_combos_fit(ranges, count)) return true;
    int budget = SEARCH_BUDGET, picks[PE_MAX_SEATS];
    if (search(ranges, count, 0, 0, &budget)) return true;
    /* A search that ran out may have been stuck behind one early choice, which random draws are not. */
    pe_picker *pickers = budget <= 0 ? pe_new_pickers(ranges, count) : NULL;
    pe_random random;
    bool found = false;
    pe_seed(&random, fixed_seed, 0);
    for (int i = 0; pickers && !found && i < FALLBACK_DRAWS; i++)
        found = pe_draw_in_turn(pickers, count, &random, picks) > 0;
    free(pickers);
    return found;
}
