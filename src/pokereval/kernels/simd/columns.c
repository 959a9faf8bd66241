#include "simd/columns.h"

void pe_look_up_sums(const pe_tables *tables, const uint64_t *PE_RESTRICT sums, int lanes,
                     uint16_t *PE_RESTRICT values) {
    const uint16_t *plain = tables->plain;
    /* A loop this short lets many cache misses overlap. */
    PE_UNROLL
    for (size_t lane = 0; lane < (size_t)lanes; lane++) values[lane] = plain[pe_slot((uint32_t)(sums[lane] >> 32))];
}

int pe_list_suited(const pe_tables *tables, const uint64_t *sums, int lanes, uint8_t *pending) {
    uint32_t bias = (uint32_t)tables->bias, suit_flags = (uint32_t)tables->suit_flags;
    if (!suit_flags) return 0;
    pe_column flags;
    for (int lane = 0; lane < lanes; lane++) flags[lane] = (((uint32_t)sums[lane] + bias) & suit_flags) != 0;
    return pe_list_lanes(flags, lanes, pending);
}

PE_INLINE void look_up(const pe_ranking *ranking, const pe_columns *cards, int width, int lanes,
                       uint16_t *PE_RESTRICT values) {
    const uint8_t *at[PE_HASHED_CARDS + 1];
    PE_REPEAT(i, width, at[i] = i < cards->width ? cards->at[i] : pe_missing_column);
    if (pe_kernels->by_tables && width <= PE_HASHED_CARDS && ranking->tables.suit_rule != PE_BADUGI) {
        pe_kernels->by_tables(ranking, at, width, lanes, values);
        return;
    }
    const pe_tables tables = ranking->tables;
    uint64_t sums[PE_LANES];
    pe_column pending;
    for (size_t lane = 0; lane < (size_t)lanes; lane++) {
        uint64_t sum = 0;
        PE_REPEAT(i, width, sum += ranking->sums[at[i][lane]]);
        sums[lane] = sum;
    }
    if (width > PE_HASHED_CARDS) {
        /* With eight cards, each is left out in turn. A hand with a missing card keeps all of its cards, because fewer
           than five might rank higher. */
        for (int lane = 0; lane < lanes; lane++) {
            int best = 0;
            bool has_gap = false;
            PE_REPEAT(i, width, has_gap |= at[i][lane] == PE_MISSING);
            PE_REPEAT(i, width, {
                uint64_t others = sums[lane] - (has_gap ? 0 : ranking->sums[at[i][lane]]);
                best = pe_max(best, tables.plain[pe_slot((uint32_t)(others >> 32))]);
            });
            values[lane] = (uint16_t)best;
        }
    } else {
        pe_look_up_sums(&tables, sums, lanes, values);
    }
    for (int i = pe_list_suited(&tables, sums, lanes, pending); i--;) {
        int lane = pending[i];
        pe_hand hand = {sums[lane], 0};
        PE_REPEAT(j, width, hand.suits += ranking->suits[at[j][lane]]);
        values[lane] = (uint16_t)pe_with_suits(&tables, hand, values[lane]);
    }
}

typedef struct {
    const pe_ranking *ranking;
    const pe_columns *pools[2];
    int wanted[2], lanes;
    pe_columns chosen;
    uint16_t *best;
} subset_search;

/* Takes the wanted number of columns from each pool in every way. */
static void try_subsets(subset_search *s, int pool, int from, int wanted) {
    if (wanted) {
        for (int i = from; i + wanted <= s->pools[pool]->width; i++) {
            s->chosen.at[s->chosen.width++] = s->pools[pool]->at[i];
            try_subsets(s, pool, i + 1, wanted - 1);
            s->chosen.width--;
        }
    } else if (pool == 0) {
        try_subsets(s, 1, 0, s->wanted[1]);
    } else {
        uint16_t values[PE_LANES];
        pe_rank_columns(s->ranking, &s->chosen, s->lanes, values);
        pe_kernels->raise_to_best(&values, 1, s->lanes, s->best);
    }
}

void pe_raise_by_subsets(const pe_ranking *ranking, const pe_columns *first, int from_first, const pe_columns *second,
                         int from_second, int lanes, uint16_t *best) {
    subset_search s = {.ranking = ranking,
                       .pools = {first, second},
                       .wanted = {from_first, from_second},
                       .lanes = lanes,
                       .best = best};
    try_subsets(&s, 0, 0, from_first);
}

static bool has_badugi_kernel(const pe_ranking *ranking) {
    bool is_natural = !ranking->wild && !ranking->deck.jokers && ranking->deck.copies == 1;
    return ranking->tables.suit_rule == PE_BADUGI && is_natural && pe_kernels->badugi;
}

void pe_rank_columns(const pe_ranking *ranking, const pe_columns *cards, int lanes, uint16_t *values) {
    bool simd = ranking->standard && pe_kernels->high;
    if (simd && cards->width <= PE_HASHED_CARDS) {
        const uint8_t *seven[PE_HASHED_CARDS];
        for (int i = 0; i < PE_HASHED_CARDS; i++) seven[i] = i < cards->width ? cards->at[i] : pe_missing_column;
        pe_kernels->high(seven, lanes, values);
    } else if (simd && cards->width <= 10) {
        memset(values, 0, (size_t)lanes * sizeof *values);
        pe_raise_by_subsets(ranking, cards, PE_HASHED_CARDS, cards, 0, lanes, values);
    } else if (has_badugi_kernel(ranking) && 0 < cards->width && cards->width <= PE_MAX_BADUGI_CARDS) {
        pe_kernels->badugi(&ranking->tables, cards->at, cards->width, lanes, values);
    } else if (cards->width == PE_HASHED_CARDS + 1 && ranking->tables.suit_rule != PE_BADUGI) {
        look_up(ranking, cards, PE_HASHED_CARDS + 1, lanes, values);
    } else if (cards->width > PE_HASHED_CARDS) {
        for (int lane = 0; lane < lanes; lane++) {
            uint8_t row[PE_MAX_CARDS];
            for (int i = 0; i < cards->width; i++) row[i] = cards->at[i][lane];
            values[lane] = (uint16_t)pe_best_of_numbers(ranking, row, cards->width);
        }
    } else if (cards->width <= PE_HAND_SIZE) {
        look_up(ranking, cards, PE_HAND_SIZE, lanes, values);
    } else {
        look_up(ranking, cards, PE_HASHED_CARDS, lanes, values);
    }
}
