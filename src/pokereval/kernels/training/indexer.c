#include "training/indexer.h"

#include "base/combinations.h"

enum { SIZE_SHIFT = 12, PLACE_MASK = (1 << SIZE_SHIFT) - 1, ALL_RANKS = (1 << PE_RANKS) - 1 };

PE_INLINE int count_in_round(const pe_indexer *x, int pattern, int round) {
    return pattern / x->strides[round] % (x->rounds[round] + 1);
}

/* Returns how many multisets of `size` numbers have every number below `n`. To avoid a branch, it computes the count
   for every size up to `max_size`, which is at most four. The counts that it does not return may overflow. */
PE_INLINE int64_t multisets_below_up_to(uint64_t n, int size, int max_size) {
    uint64_t counts[5];
    counts[1] = n;
    PE_REPEAT(i, max_size - 1, counts[i + 2] = counts[i + 1] * (n + (uint64_t)i + 1) / (uint64_t)(i + 2));
    return (int64_t)counts[size];
}

PE_INLINE int64_t multisets_below(uint64_t n, int size) { return multisets_below_up_to(n, size, 4); }

/* Hashes a shape by its first three patterns, which determine the fourth. */
PE_INLINE uint32_t hash_of(const pe_indexer *x, uint32_t a, uint32_t b, uint32_t c) {
    return (uint32_t)(((a * PE_MAX_PATTERNS + b) * PE_MAX_PATTERNS + c) * 0x9E3779B97F4A7C15u >> x->hash_shift);
}

PE_INLINE uint32_t next_slot(const pe_indexer *x, uint32_t slot) {
    return (slot + 1) & (uint32_t)(UINT64_MAX >> x->hash_shift);
}

/* Stores the next shape, gives it the next run of indices, and enters it in the hash table. */
static void add_shape(pe_indexer *x, const int patterns[4]) {
    pe_suit_shape *shape = &x->shapes[x->shape_count];
    int64_t unit = 1;
    for (int suit = 3; suit >= 0; suit--) {
        shape->patterns[suit] = (uint16_t)patterns[suit];
        shape->alike[suit] =
            (uint8_t)(suit < 3 && patterns[suit] == patterns[suit + 1] ? shape->alike[suit + 1] + 1 : 1);
    }
    for (int suit = 0; suit < 4; suit += shape->alike[suit]) {
        for (int i = 0; i < shape->alike[suit]; i++) shape->units[suit + i] = unit;
        unit *= multisets_below(x->numbers[patterns[suit]], shape->alike[suit]);
    }
    shape->first = x->size, x->size += unit;
    uint32_t slot = hash_of(x, shape->patterns[0], shape->patterns[1], shape->patterns[2]);
    while (x->by_hash[slot]) slot = next_slot(x, slot);
    x->by_hash[slot] = (uint16_t)(x->shape_count + 1);
}

/* Returns whether the rounds have room for the cards of three suits with these patterns. */
static bool suits_fit(const pe_indexer *x, int a, int b, int c) {
    for (int r = 0; r < x->round_count; r++)
        if (count_in_round(x, a, r) + count_in_round(x, b, r) + count_in_round(x, c, r) > x->rounds[r]) return false;
    return x->numbers[a] && x->numbers[b] && x->numbers[c];
}

/* Counts the shapes in order, and also stores them once `x->shapes` is allocated. `full_pattern` is the pattern of a
   suit that has every card of every round. */
static void list_shapes(pe_indexer *x, int full_pattern) {
    x->shape_count = 0;
    for (int a = 0; a <= full_pattern; a++) {
        for (int b = 0; b <= a; b++) {
            for (int c = suits_fit(x, a, b, 0) ? 0 : b + 1; c <= b; c++) {
                int d = full_pattern - a - b - c;
                if (d < 0 || d > c || !suits_fit(x, a, b, c) || !x->numbers[d]) continue;
                if (x->shapes) add_shape(x, (const int[]){a, b, c, d});
                x->shape_count++;
            }
        }
    }
}

static void fill_tables(pe_indexer *x, int patterns) {
    int of_size[PE_RANKS + 1] = {0};
    for (uint32_t set = 0; set <= ALL_RANKS; set++)
        x->sets[set] = (uint16_t)(pe_count_bits(set) << SIZE_SHIFT | of_size[pe_count_bits(set)]++);
    for (int card = x->lowest_card; card < PE_JOKER; card++) {
        x->bits[card] = pe_bit(16 * (card & 3) + (card - x->lowest_card) / 4);
        x->below[card] = x->bits[card] - pe_bit(16 * (card & 3));
    }
    for (int pattern = 0; pattern < patterns; pattern++) {
        x->numbers[pattern] = 1;
        for (int r = 0, left = x->ranks; r < x->round_count; left -= count_in_round(x, pattern, r++))
            x->numbers[pattern] *= (uint32_t)pe_choose(left, count_in_round(x, pattern, r));
    }
}

bool pe_start_indexer(pe_indexer *x, const int *rounds, int round_count, int lowest_rank) {
    int patterns = 1;
    x->round_count = round_count, x->ranks = PE_RANKS - lowest_rank, x->lowest_card = 4 * lowest_rank;
    for (int r = round_count - 1; r >= 0; r--)
        x->rounds[r] = rounds[r], x->width += rounds[r], x->strides[r] = patterns, patterns *= rounds[r] + 1;
    fill_tables(x, patterns);
    list_shapes(x, patterns - 1);
    /* The hash table is kept so sparse that a lookup nearly always succeeds at the first slot. */
    for (x->hash_shift = 60; pe_bit(64 - x->hash_shift) < 16 * (uint64_t)x->shape_count;) x->hash_shift--;
    x->by_hash = calloc(pe_bit(64 - x->hash_shift), sizeof *x->by_hash);
    x->shapes = malloc((size_t)x->shape_count * sizeof *x->shapes);
    if (!x->by_hash || !x->shapes) return false;
    list_shapes(x, patterns - 1);
    return true;
}

void pe_free_indexer(pe_indexer *x) { free(x->shapes), free(x->by_hash); }

PE_INLINE void put_larger_first(uint64_t *a, uint64_t *b) {
    uint64_t larger = *a > *b ? *a : *b;
    *b ^= *a ^ larger, *a = larger;
}

/* Sorts the four suits, largest first. Each suit has its pattern in the high 32 bits, and its number in the low 32. */
PE_INLINE void sort_suits(uint64_t *s) {
    put_larger_first(s, s + 1), put_larger_first(s + 2, s + 3), put_larger_first(s, s + 2);
    put_larger_first(s + 1, s + 3), put_larger_first(s + 1, s + 2);
}

/* Returns the index of a deal from its four sorted suits. */
PE_INLINE int64_t index_of_suits(const pe_indexer *x, const uint64_t *s) {
    const uint32_t a = (uint32_t)(s[0] >> 32), b = (uint32_t)(s[1] >> 32), c = (uint32_t)(s[2] >> 32);
    uint32_t slot = hash_of(x, a, b, c);
    const pe_suit_shape *shape = &x->shapes[x->by_hash[slot] - 1];
    while (PE_UNLIKELY((shape->patterns[0] ^ a) | (shape->patterns[1] ^ b) | (shape->patterns[2] ^ c)))
        shape = &x->shapes[x->by_hash[slot = next_slot(x, slot)] - 1];
    int64_t index = shape->first + shape->units[3] * (uint32_t)s[3];
    PE_REPEAT(suit, 3, {
        index += shape->units[suit] * multisets_below_up_to((uint32_t)s[suit], shape->alike[suit], 4 - suit);
    });
    return index;
}

/* The state of one row after some of its rounds. */
typedef struct {
    uint64_t suits[4], used;
} partial_index;

/* Adds one round's `cards` to a row. Returns false if the deck cannot supply them. */
PE_INLINE bool add_round(const pe_indexer *x, int round, bool is_first, const uint8_t *cards, partial_index *row) {
    /* `among_left` has the round's cards once the ranks of earlier rounds are squeezed out of each suit. */
    uint64_t used = is_first ? 0 : row->used, dealt = 0, among_left = 0;
    const uint64_t stride = (uint64_t)x->strides[round] << 32;
    int found = 0;
    PE_KEEP_LOOP
    for (int i = 0; i < x->rounds[round]; i++) {
        int card = cards[i];
        dealt |= x->bits[card];
        among_left |=
            x->bits[card] >> (is_first ? 0 : x->sets[(used & x->below[card]) >> 16 * (card & 3)] >> SIZE_SHIFT);
    }
    PE_REPEAT(suit, 4, {
        uint32_t set = x->sets[(uint16_t)(among_left >> 16 * suit)], place = set & PLACE_MASK;
        uint64_t before = is_first ? 0 : row->suits[suit];
        found += (int)(set >> SIZE_SHIFT);
        row->suits[suit] =
            before + (set >> SIZE_SHIFT) * stride + (is_first ? place : place * x->numbers[before >> 32]);
    });
    row->used = used | dealt;
    return found == x->rounds[round] && !(dealt & used);
}

/* Each stage runs over a whole block of rows, because one row's steps wait on each other but different rows' steps can
   overlap. */
int64_t pe_index_rows(const pe_indexer *x, const uint8_t *rows, int64_t count, int64_t *indices) {
    enum { BLOCK = 128 };
    partial_index block[BLOCK];
    for (int64_t first = 0; first < count; first += BLOCK) {
        const uint8_t *cards = rows + first * x->width;
        int size = count - first < BLOCK ? (int)(count - first) : BLOCK, good = size;
        for (int i = 0; i < good; i++)
            if (PE_UNLIKELY(!add_round(x, 0, true, cards + i * x->width, &block[i]))) good = i;
        for (int round = 1; round < x->round_count; round++) {
            cards += x->rounds[round - 1];
            for (int i = 0; i < good; i++)
                if (PE_UNLIKELY(!add_round(x, round, false, cards + i * x->width, &block[i]))) good = i;
        }
        for (int i = 0; i < good; i++) sort_suits(block[i].suits);
        for (int i = 0; i < good; i++) indices[first + i] = index_of_suits(x, block[i].suits);
        if (good < size) return first + good;
    }
    return count;
}

/* Returns the largest number in the multiset of `size` numbers that is at this `place` in the order of multisets. That
   number is known to be below `bound`. */
static uint32_t largest_at(int64_t place, int size, uint32_t bound) {
    uint32_t low = 0;
    while (size > 1 && bound - low > 1) {
        uint32_t middle = low + (bound - low) / 2;
        if (multisets_below(middle, size) <= place) low = middle;
        else bound = middle;
    }
    return size > 1 ? low : (uint32_t)place;
}

/* Adds one suit's cards to the set of each round. */
static void add_suit(const pe_indexer *x, int suit, int pattern, uint32_t number, uint64_t *rounds) {
    uint8_t left[PE_RANKS], picks[PE_MAX_INDEXED];
    int size = x->ranks;
    for (int rank = 0; rank < size; rank++) left[rank] = (uint8_t)(x->lowest_card + 4 * rank + suit);
    for (int r = 0; r < x->round_count; r++) {
        int count = count_in_round(x, pattern, r);
        uint32_t sets = (uint32_t)pe_choose(size, count);
        pe_combination_at(number % sets, count, picks);
        number /= sets;
        while (count--) {
            rounds[r] |= pe_bit(left[picks[count]]);
            memmove(left + picks[count], left + picks[count] + 1, (size_t)(--size - picks[count]));
        }
    }
}

int pe_cards_of_index(const pe_indexer *x, int64_t index, uint8_t *cards) {
    const pe_suit_shape *shape = x->shapes;
    for (int count = x->shape_count; count > 1; count -= count / 2)
        if (shape[count / 2].first <= index) shape += count / 2;
    uint64_t rounds[PE_MAX_INDEXED] = {0};
    int64_t rest = index - shape->first, place = 0;
    int deals = 24, repeats = 1;
    for (uint32_t suit = 0, previous = 0; suit < 4; suit++) {
        uint32_t bound = x->numbers[shape->patterns[suit]];
        bool starts_digit = !suit || shape->patterns[suit] != shape->patterns[suit - 1];
        if (starts_digit) {
            int64_t base = multisets_below(bound, shape->alike[suit]);
            place = rest % base, rest /= base;
        }
        uint32_t number = largest_at(place, shape->alike[suit], bound);
        place -= multisets_below(number, shape->alike[suit]);
        /* Swapping suits that hold the same ranks gives the same deal. */
        repeats = !starts_digit && number == previous ? repeats + 1 : 1;
        deals /= repeats, previous = number;
        add_suit(x, 3 - (int)suit, shape->patterns[suit], number, rounds);
    }
    for (int r = 0; r < x->round_count; r++)
        for (uint64_t left = rounds[r]; left; left &= left - 1) *cards++ = (uint8_t)pe_lowest_bit(left);
    return deals;
}
