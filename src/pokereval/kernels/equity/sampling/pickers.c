#include "equity/sampling/pickers.h"

enum { MAX_TRIES = 1000 };

/* Builds the alias table. Returns false when memory runs out. */
static bool build_aliases(pe_picker *picker) {
    const pe_range *range = picker->range;
    const uint32_t count = (uint32_t)range->count;
    pe_alias *aliases = picker->aliases = malloc((count + 1) * sizeof *aliases);
    double *heights = malloc(count * (sizeof *heights + sizeof(uint32_t)));
    if (!aliases || !heights) return free(heights), false;
    /* One array holds two stacks: the light hands grow up from its start, and the heavy ones down from its end. */
    uint32_t *stacks = (uint32_t *)(heights + count), light_end = 0, heavy_start = count;
    for (uint32_t i = 0; i <= count; i++) aliases[i] = (pe_alias){UINT32_MAX, i};
    for (uint32_t i = 0; i < count; i++) {
        heights[i] = range->weights[i] * count / range->total;
        stacks[heights[i] < 1 ? light_end++ : --heavy_start] = i;
    }
    while (light_end && heavy_start < count) {
        uint32_t low = stacks[--light_end], heavy = stacks[heavy_start];
        aliases[low] = (pe_alias){(uint32_t)(heights[low] > 0 ? heights[low] * UINT32_MAX : 0), heavy};
        heights[heavy] -= 1 - heights[low];
        if (heights[heavy] < 1) stacks[light_end++] = heavy, heavy_start++;
    }
    free(heights);
    return true;
}

static void add_up_combos(pe_picker *picker) {
    const pe_range *range = picker->range;
    pe_expand_range(range, picker->by_combo);
    memset(picker->by_card, 0, sizeof picker->by_card);
    for (int i = 0; i < range->count; i++)
        picker->by_card[range->low[i]] += range->weights[i], picker->by_card[range->high[i]] += range->weights[i];
}

pe_picker *pe_new_pickers(const pe_range *const *ranges, int count) {
    pe_picker *pickers = malloc((size_t)pe_max(count, 1) * sizeof *pickers);
    for (int seat = 0; pickers && seat < count; seat++) {
        pickers[seat].range = ranges[seat], pickers[seat].aliases = NULL;
        if (ranges[seat]->size == 2) add_up_combos(&pickers[seat]);
        if (ranges[seat]->lightest < 1 && !build_aliases(&pickers[seat]))
            return pe_free_pickers(pickers, seat + 1), NULL;
    }
    return pickers;
}

void pe_free_pickers(pe_picker *pickers, int count) {
    for (int seat = 0; pickers && seat < count; seat++) free(pickers[seat].aliases);
    free(pickers);
}

/* Returns `pick` or its alias, as the random `coin` decides. It uses a mask, because a branch would often be
   mispredicted. */
PE_INLINE uint32_t resolve_alias(const pe_alias *aliases, uint32_t pick, uint32_t coin) {
    return pick ^ ((pick ^ aliases[pick].alias) & (0u - (coin >= aliases[pick].keep_below)));
}

int pe_pick_one(const pe_picker *picker, pe_random *random) {
    uint32_t pick = pe_random_below(random, (uint32_t)picker->range->count);
    return (int)(picker->aliases ? resolve_alias(picker->aliases, pick, (uint32_t)pe_random_bits(random)) : pick);
}

/* Writes `count` random 32-bit words. */
static void draw_words(pe_lane_random *random, int count, uint32_t *words) {
    uint16_t halves[2 * PE_LANES];
    pe_kernels->draw_below(random, 0, 2 * pe_round_lanes(count), halves);
    memcpy(words, halves, (size_t)count * sizeof *words);
}

static void pick_from_short_list(const pe_picker *picker, pe_lane_random *random, int count, uint16_t *picks) {
    uint32_t coins[PE_LANES];
    pe_kernels->draw_below(random, picker->range->count, pe_round_lanes(count), picks);
    if (!picker->aliases) return;
    draw_words(random, count, coins);
    for (int i = 0; i < count; i++) picks[i] = (uint16_t)resolve_alias(picker->aliases, picks[i], coins[i]);
}

/* Picks from a list of more than PE_COMBOS hands, with 32-bit numbers. It uses Lemire's method, as pe_random_below
   does. A rejected number becomes the index of the entry after the list, which clashes with everything. */
static void pick_from_long_list(const pe_picker *picker, pe_lane_random *random, int count, uint64_t *hands) {
    const uint32_t bound = (uint32_t)picker->range->count, threshold = (0 - bound) % bound;
    const uint64_t *bits = picker->range->bits;
    uint32_t picks[PE_LANES], coins[PE_LANES];
    draw_words(random, count, picks);
    for (int i = 0; i < count; i++) {
        uint64_t product = (uint64_t)picks[i] * bound;
        picks[i] = (uint32_t)product < threshold ? bound : (uint32_t)(product >> 32);
    }
    if (picker->aliases) draw_words(random, count, coins);
    for (int i = 0; picker->aliases && i < count; i++) picks[i] = resolve_alias(picker->aliases, picks[i], coins[i]);
    for (int i = 0; i < count; i++) hands[i] = bits[picks[i]];
}

static uint64_t pick_by_rejection(const pe_range *range, pe_pool *stub, pe_random *random) {
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        uint64_t hand = pe_draw_from_pool(stub, range->size, random);
        double weight = pe_hand_weight(range, hand);
        if (weight == 1 || (weight > 0 && pe_uniform(random) < weight)) return hand;
    }
    return UINT64_MAX;
}

const uint64_t *pe_pick_many(const pe_picker *picker, pe_lane_random *random, int count, uint16_t *picks,
                             uint64_t *scratch) {
    const pe_range *range = picker->range;
    if (range->bits && range->count <= PE_COMBOS) {
        pick_from_short_list(picker, random, count, picks);
        return range->bits;
    }
    if (range->bits) {
        pick_from_long_list(picker, random, count, scratch);
    } else {
        pe_pool stub;
        pe_fill_pool(&stub, range->stub);
        for (int i = 0; i < count; i++) scratch[i] = pick_by_rejection(range, &stub, &random->scalar);
    }
    for (int i = 0; i < count; i++) picks[i] = (uint16_t)i;
    return scratch;
}

double pe_pick_cost(const pe_range *range) {
    if (range->bits) return range->count <= PE_COMBOS ? 2 : range->count < 1 << 17 ? 3 : 8;
    return 30.0 * pe_binomials[pe_count_bits(range->stub)][range->size] / range->total;
}
