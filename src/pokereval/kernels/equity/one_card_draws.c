#include "equity/one_card_draws.h"

#include <math.h>

enum { MAX_DRAWING = 6, MAX_TERMS = 4096, REMEMBERED = 512 };

/* All that a deal's factor depends on. Its sets have a bit for each seat that draws in that deal. */
typedef struct {
    uint8_t seats, hitting;           /* how many draw, and the set whose last card reached the target */
    uint8_t counts[1 << MAX_DRAWING]; /* by the set for which they miss, how many cards are left */
} outlook;

struct pe_one_card_draws {
    const pe_spot *spot;
    struct {
        uint64_t given, misses;
        bool is_set;
    } latest[MAX_DRAWING]; /* for each drawing seat */
    struct {
        outlook key;
        double factor;
    } remembered[REMEMBERED];
    uint64_t hands[PE_MAX_SEATS], left; /* of the deal being weighed */
    /* A term is one choice of t, whose digits in the base `draws` are the cards `thrown` by each seat. */
    int strides[MAX_DRAWING + 1];
    uint8_t thrown[MAX_TERMS][MAX_DRAWING];
    double ways[MAX_TERMS];
};

double pe_one_card_draws_cost(const pe_later_draws *later) {
    double cost = 20, terms = 1;
    for (int i = 0; i < later->seat_count; i++) {
        if (later->seats[i].most_drawn > 1) return INFINITY;
        cost += later->seats[i].lengths ? 250 : 0, terms *= later->draws;
    }
    return later->seat_count > MAX_DRAWING || terms > MAX_TERMS ? INFINITY : cost + (6 << later->seat_count);
}

pe_one_card_draws *pe_new_one_card_draws(const pe_spot *spot) {
    const int seats = spot->later_draws->seat_count, draws = spot->later_draws->draws;
    pe_one_card_draws *work = calloc(1, sizeof *work);
    if (!work) return NULL;
    work->spot = spot, work->strides[0] = 1;
    for (int i = 0; i < seats; i++) work->strides[i + 1] = work->strides[i] * draws;
    for (int term = 0; term < work->strides[seats]; term++)
        for (int i = 0; i < seats; i++) work->thrown[term][i] = (uint8_t)(term / work->strides[i] % draws);
    return work;
}

/* The cards of the stub that leave drawing seat number `i` under its target. */
static uint64_t misses_of(pe_one_card_draws *work, int i, uint64_t given) {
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

/* For each term, counts the ways to give each seat so many of its misses, in order. The cards join one at a time, and a
   seat that takes the new one has as many places for it as it has cards. */
static void count_ways(pe_one_card_draws *work, const outlook *key) {
    const int terms = work->strides[key->seats];
    for (int term = 0; term < terms; term++) work->ways[term] = !term;
    for (uint32_t missing = 1; missing < 1u << key->seats; missing++)
        for (int card = 0; card < key->counts[missing]; card++)
            for (int term = terms - 1; term > 0; term--)
                for (uint32_t seats = missing; seats; seats &= seats - 1) {
                    const int seat = pe_lowest_bit(seats), thrown = work->thrown[term][seat];
                    if (thrown) work->ways[term] += thrown * work->ways[term - work->strides[seat]];
                }
}

static double find_factor(pe_one_card_draws *work, const outlook *key) {
    const int most_thrown = work->spot->later_draws->draws - 1, cards = pe_count_bits(work->left);
    double factor = 0;
    count_ways(work, key);
    for (int term = 0; term < work->strides[key->seats]; term++) {
        double chance = work->ways[term];
        for (int seat = 0, dealt = 0; seat < key->seats; seat++) {
            if (!(key->hitting >> seat & 1) && work->thrown[term][seat] < most_thrown) chance = 0;
            for (int i = 0; i < work->thrown[term][seat]; i++) chance /= cards - dealt++;
        }
        factor += chance;
    }
    return factor;
}

static double factor_of(pe_one_card_draws *work, const uint64_t *misses, int seats, int hitting) {
    outlook key = {.seats = (uint8_t)seats, .hitting = (uint8_t)hitting};
    uint64_t cards[1 << MAX_DRAWING], hash = (uint64_t)hitting;
    if (!seats) return 1;
    cards[0] = work->left;
    for (int seat = 0; seat < seats; seat++)
        for (int set = 0; set < 1 << seat; set++)
            cards[set | 1 << seat] = cards[set] & misses[seat], cards[set] &= ~misses[seat];
    for (int set = 0; set < 1 << seats; set++)
        key.counts[set] = (uint8_t)pe_count_bits(cards[set]), hash = hash * 61 + key.counts[set];
    const size_t slot = (size_t)(pe_mix(hash) % REMEMBERED);
    if (memcmp(&work->remembered[slot].key, &key, sizeof key))
        work->remembered[slot].key = key, work->remembered[slot].factor = find_factor(work, &key);
    return work->remembered[slot].factor;
}

/* The mean factor over the cards that drawing seat number `i`, and those after it, may have been given. Of the seats
   before it, `seats` drew a card. */
static double mean_factor(pe_one_card_draws *work, int i, uint64_t *misses, int seats, int hitting) {
    const pe_later_draws *later = work->spot->later_draws;
    if (i == later->seat_count) return factor_of(work, misses, seats, hitting);
    const uint64_t hand = work->hands[later->seats[i].seat];
    pe_given_cards ways[PE_MAX_HOLDINGS];
    double mean = 0;
    for (int way = pe_list_given_cards(later, &later->seats[i], hand, ways) - 1; way >= 0; way--) {
        const uint64_t drawn = hand ^ ways[way].given;
        if (drawn) misses[seats] = misses_of(work, i, ways[way].given);
        const int hits = drawn && !(drawn & misses[seats]);
        mean += ways[way].chance * mean_factor(work, i + 1, misses, seats + (drawn != 0), hitting | hits << seats);
    }
    return mean;
}

void pe_weigh_one_card_draws(pe_one_card_draws *work, pe_column *columns, int count, double *weights) {
    uint64_t misses[MAX_DRAWING] = {0};
    for (int lane = 0; lane < count; lane++) {
        work->left = pe_read_first_draw(work->spot, columns, lane, work->hands);
        weights[lane] *= mean_factor(work, 0, misses, 0, 0);
    }
}
