/* Hides the differences between compilers, and defines the small helpers that every kernel uses. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define PE_INLINE static __forceinline
#define PE_RESTRICT __restrict
#define PE_TARGET(features)
#define PE_UNLIKELY(condition) (condition)
#define PE_UNROLL
#define PE_UNROLL_16
#define PE_KEEP_LOOP
#define PE_PREFETCH(address) ((void)(address))
PE_INLINE int pe_lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
PE_INLINE int pe_highest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanReverse64(&index, bits);
    return (int)index;
}
#else
#define PE_INLINE static inline __attribute__((always_inline))
#define PE_RESTRICT restrict
#define PE_TARGET(features) __attribute__((target(features)))
#define PE_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PE_UNROLL _Pragma("GCC unroll 8")
#define PE_UNROLL_16 _Pragma("GCC unroll 16")
#define PE_KEEP_LOOP _Pragma("GCC unroll 1") /* A compiler that unrolls a short loop fails to vectorise it. */
#define PE_PREFETCH(address) __builtin_prefetch(address)
PE_INLINE int pe_lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
PE_INLINE int pe_highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
#endif

/* Runs a statement for each `i` below `count`, which is at most 16. The steps are written out, since PE_UNROLL is only
   a hint, and MSVC has none. An array that is indexed by constants alone can then stay in registers. */
#define PE_REPEAT(i, count, ...)                                                                                       \
    do {                                                                                                               \
        PE_FOUR_STEPS(i, 0, count, __VA_ARGS__);                                                                       \
        PE_FOUR_STEPS(i, 4, count, __VA_ARGS__);                                                                       \
        PE_FOUR_STEPS(i, 8, count, __VA_ARGS__);                                                                       \
        PE_FOUR_STEPS(i, 12, count, __VA_ARGS__);                                                                      \
    } while (0)
#define PE_FOUR_STEPS(i, first, count, ...)                                                                            \
    PE_STEP(i, first, count, __VA_ARGS__);                                                                             \
    PE_STEP(i, first + 1, count, __VA_ARGS__);                                                                         \
    PE_STEP(i, first + 2, count, __VA_ARGS__);                                                                         \
    PE_STEP(i, first + 3, count, __VA_ARGS__)
#define PE_STEP(i, number, count, ...)                                                                                 \
    if (number < (count)) {                                                                                            \
        int i = number;                                                                                                \
        __VA_ARGS__;                                                                                                   \
    }

/* Hidden tables are addressed directly, not through the global offset table. */
#ifdef _WIN32
#define PE_HIDDEN
#else
#define PE_HIDDEN __attribute__((visibility("hidden")))
#endif

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define PE_X86 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define PE_ARM 1
#endif

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "pokereval needs a little-endian CPU"
#endif

/* Loads a little-endian word from any address, aligned or not. */
PE_INLINE uint64_t pe_eight_bytes(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Prefetches the memory `bytes` past `start`. It adds integers, since that address may be beyond the array, where
   adding to a pointer is undefined. */
PE_INLINE void pe_prefetch_past(const void *start, int bytes) {
    PE_PREFETCH((const void *)((uintptr_t)start + (uintptr_t)bytes));
}

PE_INLINE int pe_min(int a, int b) { return a < b ? a : b; }
PE_INLINE int pe_max(int a, int b) { return a > b ? a : b; }
PE_INLINE uint64_t pe_bit(int index) { return (uint64_t)1 << index; }

/* Returns the number of set bits. Baseline x86 has no instruction for that, so this adds neighbouring groups of bits in
   pairs, and then all the bytes at once. */
PE_INLINE int pe_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555u;
    bits = (bits & 0x3333333333333333u) + (bits >> 2 & 0x3333333333333333u);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u >> 56);
}
