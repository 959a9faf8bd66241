#include "columns.h"

/* Looks every lane up by ranks, then returns to the few where suits matter: a branch on that would often mispredict. */
PE_INLINE void look_up(const pe_ranking *ranking, const pe_columns *cards, int width, int lanes, uint16_t *PE_RESTRICT values) {
    const pe_tables tables = ranking->tables;
    const uint8_t *at[PE_HASHED_CARDS];
    uint8_t pending[PE_LANES];
    int count = 0;
    for (int i = 0; i < width; i++) at[i] = i < cards->width ? cards->at[i] : pe_missing_column;
    for (int lane = 0; lane < lanes; lane++) {
        uint64_t sum = tables.bias;
        PE_UNROLL
        for (int i = 0; i < width; i++) sum += ranking->sums[at[i][lane]];
        values[lane] = tables.plain[pe_slot((uint32_t)(sum >> 32))];
        pending[count] = (uint8_t)lane;
        count += (sum & tables.alert) != 0;
    }
    for (int i = 0; i < count; i++) {
        int lane = pending[i];
        pe_hand hand = {0, 0};
        PE_UNROLL
        for (int j = 0; j < width; j++) hand = pe_add(hand, pe_card(ranking, at[j][lane]));
        values[lane] = (uint16_t)pe_with_suits(&tables, hand, values[lane]);
    }
}

/* Up to four natural cards from a single deck: every subset is tried at once, without branches. */
static void badugi(const pe_ranking *ranking, const pe_columns *cards, int lanes, uint16_t *values) {
    const uint16_t *table = ranking->tables.suited;
    for (int lane = 0; lane < lanes; lane++) {
        uint32_t numbers[4], ranks[4], fits[4][4];
        PE_UNROLL
        for (int i = 0; i < 4; i++) {
            /* A missing card has no rank bit, so it adds nothing to a subset. */
            numbers[i] = i < cards->width ? cards->at[i][lane] : PE_MISSING;
            ranks[i] = (uint32_t)(pe_bit((int)numbers[i] >> 2) & (PE_FIELDS - 1));
            PE_UNROLL
            for (int j = 0; j < i; j++) {
                uint32_t difference = numbers[i] ^ numbers[j];
                fits[i][j] = fits[j][i] = 0 - (uint32_t)((difference > 3) & ((difference & 3) != 0));
            }
        }
        /* Starting from each card and adding the others in turn finds all that matter but four of the pairs. */
        int best = 0;
        PE_UNROLL
        for (int a = 0; a < 4; a++) {
            int b = a ^ 1, c = a ^ 2, d = a ^ 3;
            uint32_t has_b = fits[a][b], has_c = fits[a][c] & (fits[b][c] | ~has_b);
            uint32_t has_d = fits[a][d] & (fits[b][d] | ~has_b) & (fits[c][d] | ~has_c);
            best = pe_max(best, table[ranks[a] | (ranks[b] & has_b) | (ranks[c] & has_c) | (ranks[d] & has_d)]);
            int partner = a < 2 ? c : d;
            best = pe_max(best, table[ranks[a] | (ranks[partner] & fits[a][partner])]);
        }
        values[lane] = (uint16_t)best;
    }
}

static void raise_values(uint16_t *PE_RESTRICT best, const uint16_t *PE_RESTRICT values, int lanes) {
    for (int lane = 0; lane < lanes; lane++) best[lane] = values[lane] > best[lane] ? values[lane] : best[lane];
}

typedef struct {
    const pe_ranking *ranking;
    const pe_columns *pools[2];
    int wanted[2], lanes;
    pe_columns chosen;
    uint16_t *best;
} search;

/* Takes the wanted number of columns from each pool in every way. */
static void try_subsets(search *s, int pool, int from, int wanted) {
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
        raise_values(s->best, values, s->lanes);
    }
}

static void raise_by_subsets(const pe_ranking *ranking, const pe_columns *first, int from_first, const pe_columns *second,
                             int from_second, int lanes, uint16_t *best) {
    search s = {.ranking = ranking, .pools = {first, second}, .wanted = {from_first, from_second}, .lanes = lanes, .best = best};
    try_subsets(&s, 0, 0, from_first);
}

void pe_rank_columns(const pe_ranking *ranking, const pe_columns *cards, int lanes, uint16_t *values) {
    bool simd = ranking->standard && pe_kernels->high;
    if (simd && cards->width <= PE_HASHED_CARDS) {
        const uint8_t *seven[PE_HASHED_CARDS];
        for (int i = 0; i < PE_HASHED_CARDS; i++) seven[i] = i < cards->width ? cards->at[i] : pe_missing_column;
        pe_kernels->high(seven, lanes, values);
    } else if (simd && cards->width <= 10) {
        memset(values, 0, (size_t)lanes * sizeof *values);
        raise_by_subsets(ranking, cards, PE_HASHED_CARDS, cards, 0, lanes, values);
    } else if (cards->width > PE_HASHED_CARDS) {
        for (int lane = 0; lane < lanes; lane++) {
            uint8_t row[PE_MAX_CARDS];
            for (int i = 0; i < cards->width; i++) row[i] = cards->at[i][lane];
            values[lane] = (uint16_t)pe_best_of_numbers(ranking, row, cards->width);
        }
    } else if (ranking->tables.suit_rule == PE_BADUGI && cards->width <= 4 && !ranking->wild && !ranking->deck.jokers &&
               ranking->deck.copies == 1) {
        badugi(ranking, cards, lanes, values);
    } else if (cards->width <= PE_HAND_SIZE) {
        look_up(ranking, cards, PE_HAND_SIZE, lanes, values);
    } else {
        look_up(ranking, cards, PE_HASHED_CARDS, lanes, values);
    }
}

void pe_plain_columns(const pe_game *game, const pe_side *side, pe_column *hole, int holes, pe_column *board, int boards,
                      int lanes, uint16_t *values) {
    pe_columns held, shared;
    pe_point_at(&held, hole, holes);
    memset(values, 0, (size_t)lanes * sizeof *values);
    for (int group = 0; group < side->group_count; group++) {
        shared.width = 0;
        for (int i = 0; i < boards; i++)
            if (side->groups[group] >> i & 1) shared.at[shared.width++] = board[i];
        if (side->pairs && holes >= 2 && shared.width >= 3) {
            pe_kernels->pairs(side->ranking, side->pairs, held.at, holes, shared.at, shared.width, lanes, values);
            return;
        }
        pe_use use = game->use;
        int size = side->ranking->tables.size;
        pe_selection selection = pe_simplify(&use, size, holes, shared.width);
        if (selection == PE_EXACT_SPLITS) {
            for (int from_hole = use.fewest; from_hole <= use.most; from_hole++)
                raise_by_subsets(side->ranking, &held, from_hole, &shared, size - from_hole, lanes, values);
        } else {
            int from_hole = selection == PE_ANY_CARDS ? holes : use.most;
            raise_by_subsets(side->ranking, &held, from_hole, &shared, shared.width, lanes, values);
        }
    }
}
