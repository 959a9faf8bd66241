#include "equity/sampling/unblocked_hands.h"

#include "base/combinations.h"

/* How much unblocked weight the first search and the second look for, in units of the heaviest entry. */
enum { FIRST_SEARCH_HITS = 4, SECOND_SEARCH_HITS = 24 };
enum { BATCH = 256, FIRST_BATCH = 16, MAX_TRIES = 20000 };
/* A hand gets one more entry for each time that its weight covers this many average hands. */
static const double hands_per_entry = 8;
/* This fraction of the draws is uniform, because weights and factors may be a poor guide: a very light hand may be the
   only one that leaves room for the other seats, so it must come up. The fraction is larger for a range that has such
   hands. */
static const double usual_uniform_fraction = 0.05, lopsided_uniform_fraction = 0.25, very_light = 0.01;
/* The nanoseconds for any draw, to pass one entry, to weigh an unblocked hand, and to look a hand up in a set. */
static const double draw_cost = 150, entry_cost = 0.8, hit_cost = 6, lookup_cost = 25;

pe_search_list pe_plain_search_list(const pe_range *range) {
    return (pe_search_list){.range = range,
                            .count = range->bits ? (uint32_t)range->count : 0,
                            .hands = range->bits,
                            .weights = range->lightest < 1 ? range->weights : NULL,
                            .heaviest = 1};
}

/* Writes how many entries each hand gets, and returns their sum. */
static uint32_t count_entries(const pe_range *range, const double *factors, const pe_favourites *favourites,
                              double *entries) {
    double total = 0;
    uint32_t sum = 0;
    for (int i = 0; i < range->count; i++)
        total += entries[i] = pe_listed_weight(range, i) * pe_hand_factor(factors, range->bits[i], range->size);
    const double hands = range->count / hands_per_entry, by_factors = hands / total, by_weight = hands / range->total;
    for (int i = 0; i < range->count; i++) {
        double first = entries[i] * by_factors, second = pe_listed_weight(range, i) * by_weight;
        uint32_t own = 1 + (uint32_t)(first > second ? first : second);
        for (int k = 0; k < favourites->count; k++)
            if (favourites->hands[k] == range->bits[i]) own += (uint32_t)(range->count / favourites->count);
        entries[i] = own, sum += own;
    }
    return sum;
}

/* Returns a step that is coprime to `count`, so that it visits every index. A step near the golden ratio of `count`
   spreads neighbours most evenly. */
static uint32_t scattering_step(uint32_t count) {
    for (uint32_t step = (uint32_t)(count * 0.6180339887);; step++) {
        uint32_t divisor = count;
        for (uint32_t rest = step, next; rest; rest = next) next = divisor % rest, divisor = rest;
        if (divisor == 1) return step;
    }
}

bool pe_scatter_search_list(pe_search_list *list, const double *factors, const pe_favourites *favourites) {
    const pe_range *range = list->range;
    if (!list->count) return true;
    double *entries = malloc(list->count * sizeof *entries);
    if (!entries) return false;
    const uint32_t count = count_entries(range, factors, favourites, entries), step = scattering_step(count);
    const bool is_even = !list->weights && count == list->count;
    list->count = count, list->heaviest = 0, list->owns_lists = true;
    list->hands = malloc(count * sizeof *list->hands);
    list->weights = is_even ? NULL : malloc(count * sizeof *list->weights);
    const bool has_memory = list->hands && (is_even || list->weights);
    for (uint32_t i = 0, at = 0; has_memory && i < (uint32_t)range->count; i++) {
        double weight = pe_listed_weight(range, (int)i) / entries[i];
        list->heaviest = weight > list->heaviest ? weight : list->heaviest;
        for (uint32_t left = (uint32_t)entries[i]; left; left--, at += at + step < count ? step : step - count) {
            list->hands[at] = range->bits[i];
            if (!is_even) list->weights[at] = weight;
        }
    }
    free(entries);
    return has_memory;
}

void pe_free_search_list(pe_search_list *list) {
    if (list->owns_lists) free(list->hands), free(list->weights);
}

/* The state of one search, which chooses among the unblocked hands that are offered to it, in a single pass. */
typedef struct {
    const pe_search_list *list;
    const double *factors;
    pe_random *random;
    uint64_t used, hand; /* the cards to avoid, and the hand chosen so far */
    bool is_uniform;     /* whether this draw ignores weights and factors */
    int offers;
    double total, threshold; /* the sum of the offers' scores, and the point at which the chosen hand is replaced */
    double weight, score;    /* the chosen hand's weight, without and with its factors */
    double nanoseconds;
} search;

/* Offers a hand to the search. This is reservoir sampling: the chosen hand stays until the running total passes a
   random threshold, so few random numbers are needed. */
PE_INLINE void offer(search *s, uint64_t hand, double weight, int size) {
    double score = weight * pe_hand_factor(s->factors, hand, size);
    s->total += score, s->offers++;
    double mass = s->is_uniform ? s->offers : s->total;
    if (PE_UNLIKELY(mass > s->threshold))
        s->hand = hand, s->weight = weight, s->score = score, s->threshold = mass / (1 - pe_uniform(s->random));
}

/* Writes the indexes of the unblocked entries from `first` up to `stop`, and returns how many there are. The loop has
   no branch, because one would often be mispredicted. */
PE_INLINE int find_unblocked(search *s, uint32_t first, uint32_t stop, uint32_t *PE_RESTRICT places) {
    const uint64_t *PE_RESTRICT hands = s->list->hands, used = s->used;
    size_t found = 0;
    PE_UNROLL
    for (uint32_t at = first; at < stop; at++) places[found] = at, found += !(hands[at] & used);
    s->nanoseconds += (stop - first) * entry_cost;
    return (int)found;
}

PE_INLINE uint32_t min_u32(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Goes through `length` entries from index `at`, wrapping round the end of the list. Returns their unblocked weight. If
   `choosing` is set, it also offers the unblocked hands. */
PE_INLINE double search_run(search *s, uint32_t at, uint32_t length, bool choosing) {
    const pe_search_list *list = s->list;
    const int size = list->range->size;
    uint32_t places[BATCH];
    double unblocked = 0;
    while (length) {
        uint32_t stop = min_u32(at + min_u32(length, BATCH), list->count);
        int found = find_unblocked(s, at, stop, places);
        for (int i = 0; i < found; i++) {
            double weight = list->weights ? list->weights[places[i]] : 1;
            unblocked += weight;
            if (choosing) offer(s, list->hands[places[i]], weight, size);
        }
        length -= stop - at, at = stop < list->count ? stop : 0;
    }
    return unblocked;
}

/* Runs both searches on the list. Returns how many entries each one in the second search stands for. */
static double search_list(search *s) {
    const uint32_t count = s->list->count;
    uint32_t start = pe_random_below(s->random, count), seen = 0;
    double hits = 0;
    while (hits < FIRST_SEARCH_HITS && seen * SECOND_SEARCH_HITS < count * FIRST_SEARCH_HITS) {
        uint32_t more = FIRST_BATCH + seen / 2;
        hits += search_run(s, (start + seen) % count, more, false) / s->list->heaviest, seen += more;
    }
    uint32_t length =
        hits * count > (double)seen * SECOND_SEARCH_HITS ? 1 + (uint32_t)(seen * SECOND_SEARCH_HITS / hits) : count;
    length = min_u32(length, count);
    search_run(s, pe_random_below(s->random, count), length, true);
    return (double)count / length;
}

PE_INLINE double try_hand(search *s, uint64_t hand, bool choosing) {
    double weight = pe_hand_weight(s->list->range, hand);
    if (choosing && weight > 0) offer(s, hand, weight, s->list->range->size);
    s->nanoseconds += lookup_cost;
    return weight;
}

/* Does the same over the `count` hands that the remaining cards can make, looking each one up in the range's set. */
static double search_remaining_cards(search *s, uint32_t count) {
    const int size = s->list->range->size;
    pe_pool pool;
    uint32_t seen = 0;
    double hits = 0;
    pe_fill_pool(&pool, s->list->range->stub & ~s->used);
    for (; hits < FIRST_SEARCH_HITS && seen * SECOND_SEARCH_HITS < min_u32(count / 2, MAX_TRIES) * FIRST_SEARCH_HITS;
         seen++)
        hits += try_hand(s, pe_draw_from_pool(&pool, size, s->random), false);
    if (hits >= FIRST_SEARCH_HITS || count > 2 * MAX_TRIES) {
        uint32_t tries = hits >= FIRST_SEARCH_HITS ? 1 + (uint32_t)(seen * SECOND_SEARCH_HITS / hits) : MAX_TRIES;
        for (uint32_t i = 0; i < tries; i++) try_hand(s, pe_draw_from_pool(&pool, size, s->random), true);
        return (double)count / tries;
    }
    uint8_t picks[PE_MAX_RANGE_HAND];
    pe_combination_at(0, size, picks);
    for (uint32_t i = 0; i < count; i++, pe_next_combination(size, picks)) {
        uint64_t hand = 0;
        for (int k = 0; k < size; k++) hand |= pe_bit(pool.cards[picks[k]]);
        try_hand(s, hand, true);
    }
    return 1;
}

pe_unblocked_hand pe_draw_unblocked_hand(const pe_search_list *list, uint64_t used, const double *factors,
                                         pe_random *random) {
    const pe_range *range = list->range;
    search s = {.list = list, .factors = factors, .random = random, .used = used};
    const double uniform_fraction = range->lightest < very_light ? lopsided_uniform_fraction : usual_uniform_fraction;
    s.is_uniform = pe_uniform(random) < uniform_fraction;
    /* When few cards are left, they make fewer hands than the list has. */
    uint32_t possible = pe_binomials[pe_count_bits(range->stub & ~used)][range->size];
    bool by_cards = range->set && (!list->count || possible * lookup_cost < list->count * entry_cost);
    double stands_for = by_cards ? search_remaining_cards(&s, possible) : search_list(&s);
    pe_unblocked_hand found = {.hand = s.hand, .nanoseconds = draw_cost + s.nanoseconds + s.offers * hit_cost};
    if (s.total > 0) {
        double chance = (1 - uniform_fraction) * s.score / s.total + uniform_fraction / s.offers;
        found.weight = stands_for * s.weight / chance / range->total;
    }
    return found;
}
