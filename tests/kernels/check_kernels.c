/* Compares every backend with the lookup tables and with the scalar backend. It needs no Python, so it can run under an
   emulator of another CPU. It prints the backends that it found, fastest first. */
#include <stdio.h>

#include "simd/columns.h"
#include "ranking/pairs.h"

#define CHECK(condition)                                                                                               \
    if (!(condition)) fprintf(stderr, "%s: line %d failed\n", backend->name, __LINE__), exit(1)

static const uint64_t seed[4] = {1};
static pe_ranking high, wild;
static const uint16_t *pairs;

static void check_values(const pe_backend *backend, const pe_ranking *ranking, pe_column *columns, int width) {
    pe_columns cards;
    uint16_t values[PE_LANES];
    pe_point_at(&cards, columns, width);
    pe_rank_columns(ranking, &cards, PE_LANES, values);
    for (int lane = 0; lane < PE_LANES; lane++) {
        uint8_t hand[PE_MAX_CARDS];
        pe_read_lane(columns, width, lane, hand);
        CHECK(values[lane] == pe_evaluate(ranking, hand, width));
    }
}

static void check_rows(const pe_backend *backend, pe_column *columns, int width, pe_random *random) {
    uint8_t rows[PE_LANES * PE_TRANSPOSE_WIDTH + PE_OVERREAD] = {0}, flags[PE_LANES];
    pe_column back[PE_TRANSPOSE_WIDTH];
    for (int lane = 0; lane < PE_LANES; lane++) pe_read_lane(columns, width, lane, rows + lane * width);
    backend->transpose(rows, width, width, PE_LANES, back);
    CHECK(!memcmp(back, columns, (size_t)width * sizeof(pe_column)));
    CHECK(!backend->find_suspects(&high.deck, back, width, false, PE_LANES, flags));
    uint32_t lane = pe_random_below(random, PE_LANES), place = pe_random_below(random, (uint32_t)width);
    back[place][lane] =
        place ? back[pe_random_below(random, place)][lane] : (uint8_t)(PE_JOKER + pe_random_below(random, 204));
    CHECK(backend->find_suspects(&high.deck, back, width, false, PE_LANES, flags) && flags[lane]);
}

static void check_long_rows(const pe_backend *backend, pe_random *random) {
    uint8_t rows[PE_LANES * PE_MAX_PITCH + PE_OVERREAD];
    pe_column columns[PE_TRANSPOSE_WIDTH];
    for (size_t i = 0; i < sizeof rows; i++) rows[i] = (uint8_t)pe_random_below(random, 256);
    for (int pitch = PE_TRANSPOSE_WIDTH; pitch <= PE_MAX_PITCH; pitch++) {
        int width = 2 * PE_TRANSPOSE_WIDTH - pitch;
        backend->transpose(rows, pitch, width, PE_LANES, columns);
        for (int lane = 0; lane < PE_LANES; lane++)
            for (int i = 0; i < width; i++) CHECK(columns[i][lane] == rows[lane * pitch + i]);
    }
}

static void check_narrow(const pe_backend *backend, pe_random *random) {
    for (int size = 2; size <= 8; size *= 2) {
        uint8_t numbers[8 * PE_LANES] = {0}, bytes[PE_LANES];
        int count = 1 + (int)pe_random_below(random, PE_LANES);
        for (int i = 0; i < count; i++) numbers[i * size] = (uint8_t)pe_random_below(random, 64);
        CHECK(backend->narrow(numbers, size, count, bytes));
        for (int i = 0; i < count; i++) CHECK(bytes[i] == numbers[i * size]);
        int bit = 6 + (int)pe_random_below(random, (uint32_t)(8 * size - 6)),
            bad = (int)pe_random_below(random, (uint32_t)count);
        numbers[bad * size + bit / 8] |= (uint8_t)(1 << bit % 8);
        CHECK(!backend->narrow(numbers, size, count, bytes));
    }
}

/* Checks wide hands in which some cards are missing, and some are repeated or outside the deck. */
static void check_suspects(const pe_backend *backend, pe_random *random) {
    pe_column columns[20], flags[2];
    int width = 1 + (int)pe_random_below(random, 20);
    for (int i = 0; i < width; i++) {
        for (int lane = 0; lane < PE_LANES; lane++) {
            int roll = (int)pe_random_below(random, 50);
            columns[i][lane] = (uint8_t)(roll > 3 ? (i + lane) % 52
                                         : roll   ? PE_MISSING
                                                  : (int)pe_random_below(random, 70));
        }
    }
    for (int gaps = 0; gaps < 2; gaps++) {
        backend->find_suspects(&high.deck, columns, width, gaps, PE_LANES, flags[0]);
        pe_scalar_backend.find_suspects(&high.deck, columns, width, gaps, PE_LANES, flags[1]);
        CHECK(!memcmp(flags[0], flags[1], PE_LANES));
    }
}

static void check_packed_rows(const pe_backend *backend, const pe_ranking *ranking, pe_column *columns, int width,
                              pe_random *random) {
    uint8_t rows[PE_LANES * PE_HASHED_CARDS + PE_OVERREAD] = {0};
    uint16_t values[PE_LANES];
    for (int lane = 0; lane < PE_LANES; lane++) pe_read_lane(columns, width, lane, rows + lane * width);
    CHECK(backend->rank_rows(ranking, rows, width, PE_LANES, values) == PE_LANES);
    for (int lane = 0; lane < PE_LANES; lane++) CHECK(values[lane] == pe_evaluate(ranking, rows + lane * width, width));
    int lane = (int)pe_random_below(random, PE_LANES);
    uint8_t *row = rows + lane * width;
    uint32_t place = pe_random_below(random, (uint32_t)width), other = pe_random_below(random, (uint32_t)width);
    row[place] = place != other ? row[other] : (uint8_t)(PE_JOKER + pe_random_below(random, 204));
    CHECK(backend->rank_rows(ranking, rows, width, PE_LANES, values) <= lane);
}

/* Returns bits for the ranks of the best badugi, with aces high. It tries every subset of the cards. */
static int best_badugi(pe_column *columns, int width, int lane) {
    uint64_t best = 0;
    for (int subset = 1; subset < 1 << width; subset++) {
        uint64_t ranks = 0, suits = 0;
        for (int i = 0; i < width; i++)
            if (subset >> i & 1) ranks |= pe_bit(columns[i][lane] >> 2), suits |= pe_bit(columns[i][lane] & 3);
        int size = pe_count_bits((uint64_t)subset);
        if (pe_count_bits(ranks) != size || pe_count_bits(suits) != size) continue;
        if (size > pe_count_bits(best) || (size == pe_count_bits(best) && ranks < best)) best = ranks;
    }
    return (int)best;
}

static void check_omaha_and_badugi(const pe_backend *backend, pe_column *columns) {
    pe_columns cards;
    uint16_t values[2][PE_LANES];
    pe_point_at(&cards, columns, 9);
    backend->pairs(&high, pairs, cards.at, 4, cards.at + 4, 5, PE_LANES, values[0]);
    for (int lane = 0; lane < PE_LANES; lane++) {
        uint8_t hand[9];
        pe_read_lane(columns, 9, lane, hand);
        CHECK(values[0][lane] == pe_pairs_value(&high, pairs, hand, 4, hand + 4, 5));
    }
    /* The kernel looks up the bits of the ranks that play, so an identity table makes it return those bits. */
    static uint16_t identity[PE_RANK_MASKS];
    for (int mask = 0; mask < PE_RANK_MASKS; mask++) identity[mask] = (uint16_t)mask;
    for (int width = 1; backend->badugi && width <= 7; width++) {
        backend->badugi(&(pe_tables){.suited = identity}, cards.at, width, PE_LANES, values[0]);
        for (int lane = 0; lane < PE_LANES; lane++) CHECK(values[0][lane] == best_badugi(columns, width, lane));
    }
}

/* Checks dealing when each lane has already taken two cards. */
static void check_draws(const pe_backend *backend, const uint8_t *stub, int size, int round) {
    pe_column columns[2][5];
    uint16_t numbers[2][PE_LANES];
    for (int copy = 0; copy < 2; copy++) {
        const pe_backend *kernels = copy ? &pe_scalar_backend : backend;
        uint8_t *places[5];
        pe_lane_random random;
        pe_seed_lanes(&random, seed, (uint64_t)round);
        kernels->draw_below(&random, round % 1327, PE_LANES, numbers[copy]);
        for (int i = 0; i < 5; i++) places[i] = columns[copy][i];
        for (int lane = 0; lane < PE_LANES; lane++) {
            places[0][lane] = (uint8_t)(numbers[copy][lane] % size);
            places[1][lane] = (uint8_t)((places[0][lane] + 1 + lane % (size - 1)) % size);
        }
        kernels->deal(&random, stub, size, places, 2, 3, PE_LANES);
    }
    CHECK(!memcmp(numbers[0], numbers[1], sizeof numbers[0]) && !memcmp(columns[0], columns[1], sizeof columns[0]));
    uint8_t flags[PE_LANES];
    CHECK(!backend->find_suspects(&high.deck, columns[0], 5, false, PE_LANES, flags));
}

static void check_winners(const pe_backend *backend, pe_random *random) {
    uint16_t values[2][PE_LANES];
    uint32_t outcomes[PE_LANES] = {0};
    uint16_t points[PE_LANES] = {0};
    int counts[4] = {0};
    for (int i = 0; i < 2 * PE_LANES; i++) values[i % 2][i / 2] = (uint16_t)(pe_random_below(random, 4) * 21845);
    backend->mark_winners(values, 2, 0, PE_LANES, outcomes);
    backend->count_heads_up(values[0], values[1], PE_LANES, counts, points);
    for (int lane = 0; lane < PE_LANES; lane++) CHECK(points[lane] == (outcomes[lane] == 1 ? 2 : outcomes[lane] != 2));
    for (int lane = 0; lane < PE_LANES; lane++) counts[outcomes[lane]]--;
    CHECK(!counts[0] && !counts[1] && !counts[2] && !counts[3]);
}

/* Sums of doubles must agree to the last bit. */
static void check_weights(const pe_backend *backend, pe_random *random) {
    static pe_combo_set sets[2];
    pe_card_sums rows[2][3];
    for (int i = 0; i < 3 * PE_CARD_SUMS; i++) rows[0][i % 3][i / 3] = rows[1][i % 3][i / 3] = pe_uniform(random);
    backend->accumulate(rows[0], 3), pe_scalar_backend.accumulate(rows[1], 3);
    CHECK(!memcmp(rows[0], rows[1], sizeof rows[0]));
    for (int i = 0; i < 2; i++) {
        memcpy(sets[i].sums, rows[0][i + 1], sizeof sets[i].sums);
        for (int card = 0; card < 2 * PE_JOKER; card++) sets[i].weights[card % 2][card / 2] = pe_uniform(random);
    }
    CHECK(backend->shared_cards(sets, sets + 1, 0, 1) == pe_scalar_backend.shared_cards(sets, sets + 1, 0, 1));
}

/* Checks every size of hand and number of sets against a count of one run-out at a time. */
static void check_unions(const pe_backend *backend, pe_random *random) {
    enum { CARDS = 9, PAIRS = CARDS * (CARDS - 1) / 2 };
    static const int unions[PE_UNION_COUNTS] = {1, 2, 4, 8, 1 | 4, 2 | 4, 1 | 8, 2 | 8};
    static uint8_t table[PAIRS * PE_MAX_UNION_SETS * PE_MAX_SET_BYTES];
    for (int round = 0; round < 12; round++) {
        const int size = 4 + round % 3, sets = round % 2 ? 4 : 2, run_outs = 1 + (int)pe_random_below(random, 1326);
        const int bytes = (run_outs + 8 * PE_SET_STEP - 1) / (8 * PE_SET_STEP) * PE_SET_STEP;
        uint64_t hands[1 << CARDS], found[PE_UNION_COUNTS] = {0}, expected[PE_UNION_COUNTS] = {0};
        int count = 0;
        memset(table, 0, sizeof table);
        for (int set = 0; set < PAIRS * sets; set++)
            for (int at = 0; at < run_outs; at++)
                table[set * bytes + at / 8] |= (uint8_t)(!pe_random_below(random, round < 6 ? 20 : 1) << at % 8);
        for (uint64_t hand = 0; hand < 1 << CARDS; hand++)
            if (pe_count_bits(hand) == size) hands[count++] = hand;
        for (int i = 0; i < count * run_outs; i++) {
            int at = i % run_outs, within = 0;
            for (int high = 1, pair = 0; high < CARDS; high++)
                for (int low = 0; low < high; low++, pair++)
                    for (int set = 0; hands[i / run_outs] >> high & hands[i / run_outs] >> low & 1 && set < sets; set++)
                        within |= (table[(pair * sets + set) * bytes + at / 8] >> at % 8 & 1) << set;
            for (int j = 0; j < (sets == 2 ? 2 : PE_UNION_COUNTS); j++) expected[j] += (within & unions[j]) != 0;
        }
        backend->count_unions(&(pe_pair_sets){table, sets, bytes, run_outs}, hands, count, size, found);
        CHECK(!memcmp(found, expected, sizeof found));
    }
}

static void check(const pe_backend *backend) {
    pe_use_backend(backend);
    for (int round = 0; round < 6000; round++) {
        /* The rounds take turns to deal from the whole deck, from two suits, and from the aces and low ranks. */
        uint8_t stub[PE_MAX_CARDS] = {0}, *places[2][9];
        int size = 0;
        for (int card = 0; card < PE_JOKER; card++)
            if (round % 3 == 0 || (round % 3 == 1 ? card % 2 : card < 20 || card >= 48)) stub[size++] = (uint8_t)card;
        pe_column columns[2][9];
        pe_lane_random random;
        for (int copy = 0; copy < 2; copy++) {
            for (int i = 0; i < 9; i++) places[copy][i] = columns[copy][i];
            pe_seed_lanes(&random, seed, (uint64_t)round);
            (copy ? &pe_scalar_backend : backend)->deal(&random, stub, size, places[copy], 0, 9, PE_LANES);
        }
        CHECK(!memcmp(columns[0], columns[1], sizeof columns[0]));
        check_values(backend, &high, columns[0], 7);
        check_values(backend, &high, columns[0], 1 + round / 3 % 9);
        check_rows(backend, columns[0], 1 + round % PE_TRANSPOSE_WIDTH, &random.scalar);
        check_values(backend, &wild, columns[0], 1 + round / 3 % 7);
        if (backend->rank_rows) {
            check_packed_rows(backend, &high, columns[0], 5 + round / 3 % 3, &random.scalar);
            check_packed_rows(backend, &wild, columns[0], round % 2 ? 5 : 7, &random.scalar);
        }
        check_omaha_and_badugi(backend, columns[0]);
        check_draws(backend, stub, size, round);
        check_long_rows(backend, &random.scalar);
        check_narrow(backend, &random.scalar);
        check_suspects(backend, &random.scalar);
        check_winners(backend, &random.scalar);
        check_weights(backend, &random.scalar);
        if (round == 0) check_unions(backend, &random.scalar);
    }
}

int main(void) {
    pe_tables tables;
    pe_standard_tables(&tables);
    pe_make_ranking(&high, &tables, 0, 0, false, 0);
    pe_make_ranking(&wild, &tables, 0, 0, false, 15 | pe_bit(39)); /* the deuces, and one jack */
    pairs = pe_fill_pairs(&tables);
    for (int i = 0; pe_supported_backend(i); i++) {
        check(pe_supported_backend(i));
        printf(i ? " %s" : "%s", pe_supported_backend(i)->name);
    }
    return puts("") < 0;
}
