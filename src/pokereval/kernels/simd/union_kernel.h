/* This kernel counts the run-outs in unions of sets. It needs two operations beyond load, store, bit_or and add:
   count_bits_per_byte, and sum8, which adds up all the bytes of a vector. */

/* A hand's prefix is all but its lowest card, and neighbouring hands often have the same one. The sets of the pairs
   among those cards are merged in `shared`, and the pairs that each of them makes with lower cards start at `rows`. */
typedef struct {
    uint64_t prefix;
    const uint8_t *rows[PE_MAX_UNION_CARDS - 1];
    uint8_t shared[PE_MAX_UNION_SETS * PE_MAX_SET_BYTES];
} union_prefix;

OPERATION void start_prefix(union_prefix *p, uint64_t prefix, const uint8_t *table, size_t pitch, int size) {
    size_t cards[PE_MAX_UNION_CARDS - 1];
    p->prefix = prefix;
    PE_REPEAT(
        i, PE_MAX_UNION_CARDS - 1, if (i < size - 1) {
            cards[i] = (size_t)pe_lowest_bit(prefix), prefix &= prefix - 1;
            p->rows[i] = table + cards[i] * (cards[i] - 1) / 2 * pitch;
        });
    for (size_t at = 0; at < pitch; at += VECTOR_BYTES) {
        vector all = load(p->rows[1] + cards[0] * pitch + at);
        for (int high = 2; high < size - 1; high++)
            for (int low = 0; low < high; low++) all = bit_or(all, load(p->rows[high] + cards[low] * pitch + at));
        store(p->shared + at, all);
    }
}

OPERATION void count_unions_of(const pe_pair_sets *pairs, const uint64_t *hands, int count, int size, int sets,
                               uint64_t *counts) {
    const size_t bytes = (size_t)pairs->bytes, pitch = (size_t)sets * bytes;
    const int vectors = (pairs->run_outs + 8 * VECTOR_BYTES - 1) / (8 * VECTOR_BYTES), totals = sets == 2 ? 2 : 8;
    const int batch = UINT8_MAX / (8 * vectors); /* The counts of so many hands fit a byte. */
    union_prefix p;
    start_prefix(&p, hands[0] & (hands[0] - 1), pairs->table, pitch, size);
    for (int first = 0; first < count; first += batch) {
        vector sums[PE_UNION_COUNTS];
        PE_REPEAT(i, PE_UNION_COUNTS, sums[i] = splat(0));
        for (int hand = first, stop = pe_min(count, first + batch); hand < stop; hand++) {
            const uint64_t prefix = hands[hand] & (hands[hand] - 1);
            const size_t lowest = (size_t)pe_lowest_bit(hands[hand]) * pitch;
            if (prefix != p.prefix) start_prefix(&p, prefix, pairs->table, pitch, size);
            for (size_t at = 0; at < (size_t)vectors * VECTOR_BYTES; at += VECTOR_BYTES) {
                vector unions[PE_MAX_UNION_SETS];
                PE_REPEAT(
                    set, PE_MAX_UNION_SETS, if (set < sets) {
                        const size_t own = (size_t)set * bytes + at;
                        unions[set] = load(p.shared + own);
                        for (int i = 0; i < size - 1; i++)
                            unions[set] = bit_or(unions[set], load(p.rows[i] + lowest + own));
                        sums[set] = add(sums[set], count_bits_per_byte(unions[set]));
                    });
                PE_REPEAT(
                    i, 4, if (sets == 4) {
                        sums[4 + i] =
                            add(sums[4 + i], count_bits_per_byte(bit_or(unions[i & 1], unions[2 + i / 2 % 2])));
                    });
            }
        }
        PE_REPEAT(i, PE_UNION_COUNTS, if (i < totals) counts[i] += (uint64_t)sum8(sums[i]));
    }
}

/* Each size and number of sets gets its own copy, in which the short loops have constant lengths. */
KERNEL void count_unions(const pe_pair_sets *pairs, const uint64_t *hands, int count, int size, uint64_t *counts) {
#define FOR_SIZE(n)                                                                                                    \
    if (size == n && pairs->sets == 2) count_unions_of(pairs, hands, count, n, 2, counts);                             \
    if (size == n && pairs->sets == 4) count_unions_of(pairs, hands, count, n, 4, counts)
    FOR_SIZE(4);
    FOR_SIZE(5);
    FOR_SIZE(6);
#undef FOR_SIZE
}
