#include "equity/open_hands.h"

#include "base/combinations.h"

/* The open weight that the first search and the second look for, in entries of the heaviest kind. */
enum { FIRST_HITS = 4, HITS = 24 };
enum { BATCH = 256, FIRST_BATCH = 16, MAX_TRIES = 20000 };
/* A hand has an entry for each time that it holds this many average hands' weight. */
static const double hands_an_entry = 8;
/* This part of the draws ignores weights and factors, which may be a poor guide: a very light hand may be the only one
   that leaves room for the other seats, and must come up. It is larger for a range that has such hands. */
static const double usual_even_part = 0.05, lopsided_even_part = 0.25, very_light = 0.01;
/* Nanoseconds: for any draw, to pass an entry, to weigh an open hand, and to look a hand of the stub up in a set. */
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
    const double hands = range->count / hands_an_entry, by_factors = hands / total, by_weight = hands / range->total;
    for (int i = 0; i < range->count; i++) {
        double first = entries[i] * by_factors, second = pe_listed_weight(range, i) * by_weight;
        uint32_t own = 1 + (uint32_t)(first > second ? first : second);
        for (int k = 0; k < favourites->count; k++)
            if (favourites->hands[k] == range->bits[i]) own += (uint32_t)(range->count / favourites->count);
        entries[i] = own, sum += own;
    }
    return sum;
}

/* Steps of this length visit every place below `count`, and those of the golden ratio spread most evenly. */
static uint32_t scattering_step(uint32_t count) {
    for (uint32_t step = (uint32_t)(count * 0.6180339887);; step++) {
        uint32_t divisor = count;
        for (uint32_t rest = step, next; rest; rest = next) next = divisor % rest, divisor = rest;
        if (divisor == 1) return step;
    }
}

bool pe_spread_search_list(pe_search_list *list, const double *factors, const pe_favourites *favourites) {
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

/* One search. It chooses among the open hands that are offered to it, in one pass. */
typedef struct {
    const pe_search_list *list;
    const double *factors;
    pe_random *random;
    uint64_t used, hand;
    bool is_even;
    int offers;
    double total, bar;    /* of the weights times the factors */
    double weight, score; /* the chosen hand's weight, without and with its factors */
    double nanoseconds;
} search;

/* The hand that is held stays until the mass passes a random bar, so few random numbers are needed. */
PE_INLINE void offer(search *s, uint64_t hand, double weight, int size) {
    double score = weight * pe_hand_factor(s->factors, hand, size);
    s->total += score, s->offers++;
    double mass = s->is_even ? s->offers : s->total;
    if (PE_UNLIKELY(mass > s->bar))
        s->hand = hand, s->weight = weight, s->score = score, s->bar = mass / (1 - pe_uniform(s->random));
}

/* Writes the places of the open entries in a run, which ends at the end of the list at the latest. Returns how many
   there are. A branch here would often mispredict. */
PE_INLINE int find_open(search *s, uint32_t first, uint32_t stop, uint32_t *PE_RESTRICT places) {
    const uint64_t *PE_RESTRICT hands = s->list->hands, used = s->used;
    size_t found = 0;
    PE_UNROLL
    for (uint32_t at = first; at < stop; at++) places[found] = at, found += !(hands[at] & used);
    s->nanoseconds += (stop - first) * entry_cost;
    return (int)found;
}

PE_INLINE uint32_t smaller(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Goes through `length` entries from place `at`, round the end of the list. Returns the open weight, and offers the
   open hands if it is `choosing`. */
PE_INLINE double search_run(search *s, uint32_t at, uint32_t length, bool choosing) {
    const pe_search_list *list = s->list;
    const int size = list->range->size;
    uint32_t places[BATCH];
    double open = 0;
    while (length) {
        uint32_t stop = smaller(at + smaller(length, BATCH), list->count);
        int found = find_open(s, at, stop, places);
        for (int i = 0; i < found; i++) {
            double weight = list->weights ? list->weights[places[i]] : 1;
            open += weight;
            if (choosing) offer(s, list->hands[places[i]], weight, size);
        }
        length -= stop - at, at = stop < list->count ? stop : 0;
    }
    return open;
}

/* Returns how many entries each one that it searched stands for. */
static double search_list(search *s) {
    const uint32_t count = s->list->count;
    uint32_t start = pe_below(s->random, count), seen = 0;
    double hits = 0;
    while (hits < FIRST_HITS && seen * HITS < count * FIRST_HITS) {
        uint32_t more = FIRST_BATCH + seen / 2;
        hits += search_run(s, (start + seen) % count, more, false) / s->list->heaviest, seen += more;
    }
    uint32_t length = hits * count > (double)seen * HITS ? 1 + (uint32_t)(seen * HITS / hits) : count;
    length = smaller(length, count);
    search_run(s, pe_below(s->random, count), length, true);
    return (double)count / length;
}

PE_INLINE double try_hand(search *s, uint64_t hand, bool choosing) {
    double weight = pe_hand_weight(s->list->range, hand);
    if (choosing && weight > 0) offer(s, hand, weight, s->list->range->size);
    s->nanoseconds += lookup_cost;
    return weight;
}

/* The same, but through the `count` hands that the open cards make, which are looked up in the range's set. */
static double search_open_cards(search *s, uint32_t count) {
    const int size = s->list->range->size;
    pe_pool pool;
    uint32_t seen = 0;
    double hits = 0;
    pe_fill_pool(&pool, s->list->range->stub & ~s->used);
    for (; hits < FIRST_HITS && seen * HITS < smaller(count / 2, MAX_TRIES) * FIRST_HITS; seen++)
        hits += try_hand(s, pe_random_hand(&pool, size, s->random), false);
    if (hits >= FIRST_HITS || count > 2 * MAX_TRIES) {
        uint32_t tries = hits >= FIRST_HITS ? 1 + (uint32_t)(seen * HITS / hits) : MAX_TRIES;
        for (uint32_t i = 0; i < tries; i++) try_hand(s, pe_random_hand(&pool, size, s->random), true);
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

pe_open_hand pe_draw_open_hand(const pe_search_list *list, uint64_t used, const double *factors, pe_random *random) {
    const pe_range *range = list->range;
    search s = {.list = list, .factors = factors, .random = random, .used = used};
    const double even_part = range->lightest < very_light ? lopsided_even_part : usual_even_part;
    s.is_even = pe_uniform(random) < even_part;
    /* When few cards are left, the hands that they make are fewer than the list's. */
    uint32_t possible = pe_binomials[pe_count_bits(range->stub & ~used)][range->size];
    bool by_cards = range->set && (!list->count || possible * lookup_cost < list->count * entry_cost);
    double stands_for = by_cards ? search_open_cards(&s, possible) : search_list(&s);
    pe_open_hand found = {.hand = s.hand, .nanoseconds = draw_cost + s.nanoseconds + s.offers * hit_cost};
    if (s.total > 0) {
        double chance = (1 - even_part) * s.score / s.total + even_part / s.offers;
        found.weight = stands_for * s.weight / chance / range->total;
    }
    return found;
}
