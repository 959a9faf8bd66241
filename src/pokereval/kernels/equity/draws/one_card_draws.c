#include "equity/draws/one_card_draws.h"

#include <math.h>

enum { MAX_DRAWING_SEATS = 6, MAX_TERMS = 4096, CACHE_SIZE = 512 };

/* Everything that a deal's factor depends on. A set of seats has a bit for each seat that draws in that deal. */
typedef struct {
    uint8_t seats, hitting; /* how many seats draw, and the set of those whose last card reached the target */
    uint8_t counts[1 << MAX_DRAWING_SEATS]; /* how many cards are left that miss for exactly each set of seats */
} factor_key;

struct pe_one_card_draws {
    const pe_spot *spot;
    struct {
        uint64_t given, misses;
        bool is_set;
    } latest[MAX_DRAWING_SEATS]; /* for each drawing seat, the latest result of find_misses */
    struct {
        factor_key key;
        double factor;
    } cache[CACHE_SIZE];
    uint64_t hands[PE_MAX_SEATS], left; /* the hands of the current deal, and the cards that it leaves */
    /* A term of the sum is one choice of t. The digits of its number, in base `draws`, are the seats' `discards`. */
    int strides[MAX_DRAWING_SEATS + 1];
    uint8_t discards[MAX_TERMS][MAX_DRAWING_SEATS];
    double ways[MAX_TERMS];
};

double pe_one_card_draws_cost(const pe_later_draws *later) {
    double cost = 20, terms = 1;
    for (int i = 0; i < later->seat_count; i++) {
        if (later->seats[i].max_drawn > 1) return INFINITY;
        cost += later->seats[i].lengths ? 250 : 0, terms *= later->draws;
    }
    return later->seat_count > MAX_DRAWING_SEATS || terms > MAX_TERMS ? INFINITY : cost + (6 << later->seat_count);
}

pe_one_card_draws *pe_new_one_card_draws(const pe_spot *spot) {
    const int seats = spot->later_draws->seat_count, draws = spot->later_draws->draws;
    pe_one_card_draws *work = calloc(1, sizeof *work);
    if (!work) return NULL;
    work->spot = spot, work->strides[0] = 1;
    for (int i = 0; i < seats; i++) work->strides[i + 1] = work->strides[i] * draws;
    for (int term = 0; term < work->strides[seats]; term++)
        for (int i = 0; i < seats; i++) work->discards[term][i] = (uint8_t)(term / work->strides[i] % draws);
    return work;
}

/* Returns the cards of the stub that leave drawing seat number `i` under its target, when added to its `given`
   cards. */
static uint64_t find_misses(pe_one_card_draws *work, int i, uint64_t given) {
    const pe_later_draws *later = work->spot->later_draws;
    if (work->latest[i].is_set && work->latest[i].given == given) return work->latest[i].misses;
    uint64_t misses = 0;
    for (uint64_t left = later->stub & ~given; left; left &= left - 1) {
        const uint64_t card = left & (0 - left);
        if (pe_numbered_value(&later->deck, later->seats[i].side, given | card) < later->seats[i].target)
            misses |= card;
    }
    work->latest[i].is_set = true, work->latest[i].given = given;
    return work->latest[i].misses = misses;
}

/* Counts, for each term, the ordered ways to give each seat that many of its misses. The cards are added one at a time.
   A seat that takes the new card can have it in any position among its discards. */
static void count_ways(pe_one_card_draws *work, const factor_key *key) {
    const int terms = work->strides[key->seats];
    for (int term = 0; term < terms; term++) work->ways[term] = !term;
    for (uint32_t missing = 1; missing < 1u << key->seats; missing++)
        for (int card = 0; card < key->counts[missing]; card++)
            for (int term = terms - 1; term > 0; term--)
                for (uint32_t seats = missing; seats; seats &= seats - 1) {
                    const int seat = pe_lowest_bit(seats), discards = work->discards[term][seat];
                    if (discards) work->ways[term] += discards * work->ways[term - work->strides[seat]];
                }
}

static double compute_factor(pe_one_card_draws *work, const factor_key *key) {
    const int max_discards = work->spot->later_draws->draws - 1, cards = pe_count_bits(work->left);
    double factor = 0;
    count_ways(work, key);
    for (int term = 0; term < work->strides[key->seats]; term++) {
        double chance = work->ways[term];
        for (int seat = 0, dealt = 0; seat < key->seats; seat++) {
            if (!(key->hitting >> seat & 1) && work->discards[term][seat] < max_discards) chance = 0;
            for (int i = 0; i < work->discards[term][seat]; i++) chance /= cards - dealt++;
        }
        factor += chance;
    }
    return factor;
}

/* Returns the current deal's factor, from the cache if it is there. */
static double cached_factor(pe_one_card_draws *work, const uint64_t *misses, int seats, int hitting) {
    factor_key key = {.seats = (uint8_t)seats, .hitting = (uint8_t)hitting};
    uint64_t cards[1 << MAX_DRAWING_SEATS], hash = (uint64_t)hitting;
    if (!seats) return 1;
    cards[0] = work->left;
    for (int seat = 0; seat < seats; seat++)
        for (int set = 0; set < 1 << seat; set++)
            cards[set | 1 << seat] = cards[set] & misses[seat], cards[set] &= ~misses[seat];
    for (int set = 0; set < 1 << seats; set++)
        key.counts[set] = (uint8_t)pe_count_bits(cards[set]), hash = hash * 61 + key.counts[set];
    const size_t slot = (size_t)(pe_mix(hash) % CACHE_SIZE);
    if (memcmp(&work->cache[slot].key, &key, sizeof key))
        work->cache[slot].key = key, work->cache[slot].factor = compute_factor(work, &key);
    return work->cache[slot].factor;
}

/* Returns the mean factor over the cards that drawing seat number `i` and the later seats may have been given. `seats`
   is how many of the earlier seats drew a card. */
static double mean_factor(pe_one_card_draws *work, int i, uint64_t *misses, int seats, int hitting) {
    const pe_later_draws *later = work->spot->later_draws;
    if (i == later->seat_count) return cached_factor(work, misses, seats, hitting);
    const uint64_t hand = work->hands[later->seats[i].seat];
    pe_given_cards ways[PE_MAX_HOLDINGS];
    double mean = 0;
    for (int way = pe_list_given_cards(later, &later->seats[i], hand, ways) - 1; way >= 0; way--) {
        const uint64_t drawn = hand ^ ways[way].given;
        if (drawn) misses[seats] = find_misses(work, i, ways[way].given);
        const int hits = drawn && !(drawn & misses[seats]);
        mean += ways[way].chance * mean_factor(work, i + 1, misses, seats + (drawn != 0), hitting | hits << seats);
    }
    return mean;
}

void pe_weigh_one_card_draws(pe_one_card_draws *work, pe_column *columns, int count, double *weights) {
    uint64_t misses[MAX_DRAWING_SEATS] = {0};
    for (int lane = 0; lane < count; lane++) {
        work->left = pe_read_first_draw(work->spot, columns, lane, work->hands);
        weights[lane] *= mean_factor(work, 0, misses, 0, 0);
    }
}
