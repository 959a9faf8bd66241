#include "equity/ranges.h"

enum { SEARCH_BUDGET = 20000000, FALLBACK_DRAWS = 20000 };

static const uint64_t fixed_seed[4] = {0};

static void build_aliases(pe_range *range) {
    double heights[PE_COMBOS];
    uint16_t under[PE_COMBOS], over[PE_COMBOS];
    int unders = 0, overs = 0;
    for (uint16_t i = 0; i < range->count; i++) {
        heights[i] = range->weights[i] * range->count / range->total;
        range->keep_below[i] = UINT32_MAX;
        range->alias[i] = i;
        if (heights[i] < 1) under[unders++] = i;
        else over[overs++] = i;
    }
    while (unders && overs) {
        uint16_t low = under[--unders], tall = over[overs - 1];
        range->keep_below[low] = (uint32_t)(heights[low] > 0 ? heights[low] * UINT32_MAX : 0);
        range->alias[low] = tall;
        heights[tall] -= 1 - heights[low];
        if (heights[tall] < 1) under[unders++] = over[--overs];
    }
}

void pe_make_range(pe_range *range, int at, const double *weights, const uint8_t *stub, int stub_size) {
    memset(range, 0, sizeof *range);
    range->at = at;
    double heaviest = 0;
    for (int high = 1; high < stub_size && stub[high] < PE_JOKER; high++) {
        for (int low = 0; low < high; low++) {
            double weight = weights[pe_combo(stub[high], stub[low])];
            if (!(weight > 0)) continue;
            int i = range->count++;
            range->low[i] = (uint8_t)low, range->high[i] = (uint8_t)high;
            range->bits[i] = pe_bit(low) | pe_bit(high);
            range->weights[i] = weight;
            if (weight > heaviest) heaviest = weight;
        }
    }
    for (int i = 0; i < range->count; i++) {
        double weight = range->weights[i] /= heaviest; /* so that products of tiny weights do not underflow */
        range->total += weight;
        range->is_lopsided |= weight < 0.1;
        range->by_card[range->low[i]] += weight;
        range->by_card[range->high[i]] += weight;
        range->by_pair[pe_combo(range->high[i], range->low[i])] = weight;
    }
    build_aliases(range);
}

PE_INLINE int draw(const pe_range *range, pe_random *random) {
    uint32_t i = pe_below(random, (uint32_t)range->count);
    if (range->total == range->count) return (int)i; /* all weights alike */
    return (uint32_t)pe_next(random) < range->keep_below[i] ? (int)i : range->alias[i];
}

bool pe_draw_jointly(const pe_range *ranges, int count, pe_random *random, int *picks) {
    uint64_t used = 0;
    for (int seat = 0; seat < count; seat++) {
        uint64_t bits = ranges[seat].bits[picks[seat] = draw(&ranges[seat], random)];
        if (used & bits) return false;
        used |= bits;
    }
    return true;
}

/* Picks among the combos still open, and sets `weight` to the pick's own over its chance. Some picks ignore the
   weights: a very light combo may be the only one that leaves room for the other seats, and must come up. */
static int draw_by_scanning(const pe_range *range, uint64_t used, pe_random *random, double *weight) {
    const double even_part = range->is_lopsided ? 0.25 : 0;
    uint16_t open[PE_COMBOS];
    double left = 0;
    int count = 0, i = 0;
    for (int j = 0; j < range->count; j++) open[count] = (uint16_t)j, count += !(range->bits[j] & used);
    for (int j = 0; j < count; j++) left += range->weights[open[j]];
    *weight = 0;
    if (left == 0) return 0;
    if (range->is_lopsided && pe_uniform(random) < even_part) i = (int)pe_below(random, (uint32_t)count);
    else
        for (double mark = pe_uniform(random) * left; i + 1 < count && (mark -= range->weights[open[i]]) >= 0;) i++;
    double own = range->weights[open[i]];
    *weight = own / ((1 - even_part) * own / left + even_part / count);
    return open[i];
}

double pe_draw_in_turn(const pe_range *ranges, int count, pe_random *random, int *picks) {
    uint8_t gone[2 * PE_MAX_SEATS];
    uint64_t used = 0;
    double weight = 1;
    for (int seat = 0; seat < count; seat++) {
        const pe_range *range = &ranges[seat];
        double left = range->total;
        for (int i = 0; i < 2 * seat; i++) {
            if (range->by_card[gone[i]] == 0) continue;
            left -= range->by_card[gone[i]];
            for (int j = 0; j < i; j++)
                left += range->by_pair[pe_combo(pe_max(gone[i], gone[j]), pe_min(gone[i], gone[j]))];
        }
        int pick;
        if (range->is_lopsided || left < range->total / 16) {
            pick = draw_by_scanning(range, used, random, &left);
            if (left == 0) return 0;
        } else {
            do pick = draw(range, random);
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
static bool search(const pe_range *ranges, int count, uint32_t seated, uint64_t used, int *budget) {
    int tightest = -1, fewest = PE_COMBOS + 1;
    for (int seat = 0; seat < count; seat++) {
        if (seated >> seat & 1) continue;
        int open = 0;
        for (int i = 0; i < ranges[seat].count; i++) open += !(ranges[seat].bits[i] & used);
        *budget -= ranges[seat].count;
        if (open < fewest) fewest = open, tightest = seat;
    }
    if (tightest < 0) return true;
    for (int i = 0; fewest && *budget > 0 && i < ranges[tightest].count; i++) {
        uint64_t bits = ranges[tightest].bits[i];
        if (!(bits & used) && search(ranges, count, seated | 1u << tightest, used | bits, budget)) return true;
    }
    return false;
}

bool pe_ranges_fit(const pe_range *ranges, int count) {
    int budget = SEARCH_BUDGET, picks[PE_MAX_SEATS];
    if (search(ranges, count, 0, 0, &budget)) return true;
    /* A search that ran out may have been stuck behind one early choice, which random draws are not. */
    pe_random random;
    pe_seed(&random, fixed_seed, 0);
    for (int i = 0; budget <= 0 && i < FALLBACK_DRAWS; i++)
        if (pe_draw_in_turn(ranges, count, &random, picks) > 0) return true;
    return false;
}

int pe_joint_successes(const pe_range *ranges, int count, int attempts) {
    int successes = 0, picks[PE_MAX_SEATS];
    pe_random random;
    pe_seed(&random, fixed_seed, 0);
    while (attempts--) successes += pe_draw_jointly(ranges, count, &random, picks);
    return successes;
}
