/* Generates random numbers with Blackman and Vigna's xoshiro256++, seeded through SplitMix64. It is fast and
   statistically sound, but it is not cryptographically secure. */
#pragma once
#include "base/portable.h"

typedef struct {
    uint64_t s[4];
} pe_random;

/* Scrambles a word with SplitMix64's output function, which is one-to-one. */
PE_INLINE uint64_t pe_mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9u;
    x = (x ^ x >> 27) * 0x94D049BB133111EBu;
    return x ^ x >> 31;
}

/* Starts a generator from a 256-bit `seed`. Each `stream` of one seed is independent of the others. */
static inline void pe_seed(pe_random *random, const uint64_t seed[4], uint64_t stream) {
    uint64_t carry = pe_mix(stream);
    for (int i = 0; i < 8; i++) random->s[i % 4] = carry = pe_mix(carry + 0x9E3779B97F4A7C15u + seed[i % 4]);
}

PE_INLINE uint64_t pe_rotate(uint64_t x, int by) { return x << by | x >> (64 - by); }

/* Returns the next 64 random bits. */
PE_INLINE uint64_t pe_random_bits(pe_random *random) {
    uint64_t *s = random->s, result = pe_rotate(s[0] + s[3], 23) + s[0], shifted = s[1] << 17;
    s[2] ^= s[0], s[3] ^= s[1], s[1] ^= s[2], s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = pe_rotate(s[3], 45);
    return result;
}

/* Returns a new generator, which is seeded from this one and then independent of it. */
static inline pe_random pe_new_generator(pe_random *random) {
    pe_random fresh;
    for (int i = 0; i < 4; i++) fresh.s[i] = pe_mix(pe_random_bits(random));
    return fresh;
}

/* Returns a uniform number below `bound`, by Lemire's method: the few products that would bias it are drawn again. */
PE_INLINE uint32_t pe_random_below(pe_random *random, uint32_t bound) {
    uint64_t product;
    do product = (pe_random_bits(random) >> 32) * bound;
    while (PE_UNLIKELY((uint32_t)product < bound) && (uint32_t)product < (0 - bound) % bound);
    return (uint32_t)(product >> 32);
}

/* Returns a uniform number from 0 up to, but not including, 1. */
PE_INLINE double pe_uniform(pe_random *random) {
    return (double)(int64_t)(pe_random_bits(random) >> 11) / 9007199254740992.0;
}

/* Moves `wanted` of the `count` cards, picked at random, to the front: Fisher and Yates's shuffle, stopped early. */
static inline void pe_shuffle_front(pe_random *random, uint8_t *cards, int count, int wanted) {
    for (int i = 0; i < wanted; i++) {
        int chosen = i + (int)pe_random_below(random, (uint32_t)(count - i));
        uint8_t card = cards[chosen];
        cards[chosen] = cards[i];
        cards[i] = card;
    }
}
