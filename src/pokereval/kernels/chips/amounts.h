/* Defines amounts of chips, which are never negative, and their arithmetic.

   Everything that moves chips is written once, over these functions. By default it is compiled for amounts of 384 bits,
   which hold the limit of 10**100 chips with room to spare. A kernel that loops over many tables defines PE_INT64_CHIPS
   and then includes the .c files that it needs, which gives it a private copy for 64 bits. */
#pragma once
#include <assert.h>

#include "base/portable.h"

enum { PE_CHIP_WORDS = 6 }; /* the number of 64-bit words in a wide amount */

#ifdef PE_INT64_CHIPS

#define PE_CHIPS_API static inline
typedef int64_t pe_chips;

PE_INLINE pe_chips pe_chips_of(int64_t number) { return number; }
PE_INLINE uint64_t *pe_words_of(pe_chips *a) { return (uint64_t *)a; }
PE_INLINE bool pe_is_zero(pe_chips a) { return !a; }
PE_INLINE bool pe_less(pe_chips a, pe_chips b) { return a < b; }
PE_INLINE pe_chips pe_plus(pe_chips a, pe_chips b) { return a + b; }
PE_INLINE pe_chips pe_minus(pe_chips a, pe_chips b) { return assert(a >= b), a - b; }
PE_INLINE pe_chips pe_divided(pe_chips a, int ways, int *remainder) { return *remainder = (int)(a % ways), a / ways; }

#else

#define PE_CHIPS_API
typedef struct {
    uint64_t words[PE_CHIP_WORDS]; /* The lowest word comes first. */
} pe_chips;

PE_INLINE pe_chips pe_chips_of(int64_t number) { return (pe_chips){{(uint64_t)number}}; }
PE_INLINE uint64_t *pe_words_of(pe_chips *a) { return a->words; }

/* Returns whether the amount needs more than its lowest word, which is rare. */
PE_INLINE bool pe_is_huge(pe_chips a) { return a.words[1] | a.words[2] | a.words[3] | a.words[4] | a.words[5]; }

PE_INLINE bool pe_is_zero(pe_chips a) { return !a.words[0] && !pe_is_huge(a); }

PE_INLINE bool pe_less(pe_chips a, pe_chips b) {
    PE_REPEAT(i, PE_CHIP_WORDS - 1, {
        const int word = PE_CHIP_WORDS - 1 - pe_min(i, PE_CHIP_WORDS - 1);
        if (PE_UNLIKELY(a.words[word] != b.words[word])) return a.words[word] < b.words[word];
    });
    return a.words[0] < b.words[0];
}

PE_INLINE pe_chips pe_plus(pe_chips a, pe_chips b) {
    uint64_t carry = 0;
    PE_UNROLL
    for (int i = 0; i < PE_CHIP_WORDS; i++) {
        const uint64_t sum = a.words[i] + b.words[i];
        a.words[i] = sum + carry;
        carry = (sum < b.words[i]) | (a.words[i] < sum);
    }
    assert(!carry);
    return a;
}

PE_INLINE pe_chips pe_minus(pe_chips a, pe_chips b) {
    uint64_t borrow = 0;
    PE_UNROLL
    for (int i = 0; i < PE_CHIP_WORDS; i++) {
        const uint64_t word = a.words[i], difference = word - b.words[i];
        a.words[i] = difference - borrow;
        borrow = (word < b.words[i]) | (difference < borrow);
    }
    assert(!borrow);
    return a;
}

/* Returns `a` divided by `ways`, and writes the remainder. This is long division, half a word at a time, so that no
   step needs more than 64 bits. */
static inline pe_chips pe_divided(pe_chips a, int ways, int *remainder) {
    uint64_t left = 0;
    for (int i = pe_is_huge(a) ? PE_CHIP_WORDS - 1 : 0; i >= 0; i--) {
        const uint64_t high = left << 32 | a.words[i] >> 32;
        const uint64_t low = high % (uint64_t)ways << 32 | (a.words[i] & UINT32_MAX);
        a.words[i] = high / (uint64_t)ways << 32 | low / (uint64_t)ways;
        left = low % (uint64_t)ways;
    }
    *remainder = (int)left;
    return a;
}

#endif

#define PE_NO_CHIPS pe_chips_of(0)

PE_INLINE pe_chips pe_smaller(pe_chips a, pe_chips b) { return pe_less(a, b) ? a : b; }
PE_INLINE pe_chips pe_larger(pe_chips a, pe_chips b) { return pe_less(a, b) ? b : a; }
PE_INLINE pe_chips pe_twice(pe_chips a) { return pe_plus(a, a); }
PE_INLINE bool pe_equal(pe_chips a, pe_chips b) { return !memcmp(&a, &b, sizeof a); }
PE_INLINE void pe_add_to(pe_chips *total, pe_chips amount) { *total = pe_plus(*total, amount); }
PE_INLINE void pe_take_from(pe_chips *total, pe_chips amount) { *total = pe_minus(*total, amount); }

/* Returns the share at one `place` when an amount is split evenly in so many `ways`. Odd chips go to the first
   places. */
static inline pe_chips pe_even_share(pe_chips amount, int ways, int place) {
    int odd_chips;
    const pe_chips each = pe_divided(amount, ways, &odd_chips);
    return pe_plus(each, pe_chips_of(place < odd_chips));
}
