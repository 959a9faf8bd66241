/* Finds out which backends the CPU and the operating system support. This file uses only baseline instructions. */
#include "simd/backend.h"

const pe_backend *pe_kernels = &pe_scalar_backend;
pe_column pe_missing_column;
uint32_t pe_repeated_bytes[256];

#ifdef PE_X86
#ifdef _MSC_VER
#include <immintrin.h>
#include <intrin.h>
static void cpuid(int leaf, uint32_t registers[4]) { __cpuidex((int *)registers, leaf, 0); }
static uint64_t saved_registers(void) { return _xgetbv(0); }
#else
#include <cpuid.h>
static void cpuid(int leaf, uint32_t registers[4]) {
    __cpuid_count(leaf, 0, registers[0], registers[1], registers[2], registers[3]);
}
static uint64_t saved_registers(void) {
    uint32_t low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return (uint64_t)high << 32 | low;
}
#endif

#define OSXSAVE_AND_AVX (3u << 27)
#define AVX2 (1u << 5)
#define AVX512_F_AND_BW (1u << 16 | 1u << 30)
#define YMM_STATE 0x06u
#define ZMM_STATE 0xE6u

static bool supports(uint32_t features, uint32_t state) {
    uint32_t registers[4];
    cpuid(0, registers);
    if (registers[0] < 7) return false;
    cpuid(1, registers);
    if ((registers[2] & OSXSAVE_AND_AVX) != OSXSAVE_AND_AVX || (saved_registers() & state) != state) return false;
    cpuid(7, registers);
    return (registers[1] & features) == features;
}
#endif

const pe_backend *pe_supported_backend(int index) {
#if defined(PE_EMULATE_AVX512)
    if (!index--) return &pe_avx512_backend;
#elif defined(PE_X86)
    if (supports(AVX2 | AVX512_F_AND_BW, ZMM_STATE) && !index--) return &pe_avx512_backend;
    if (supports(AVX2, YMM_STATE) && !index--) return &pe_avx2_backend;
#elif defined(PE_ARM)
    if (!index--) return &pe_neon_backend;
#endif
    return index ? NULL : &pe_scalar_backend;
}

void pe_use_backend(const pe_backend *backend) {
    memset(pe_missing_column, PE_MISSING, sizeof pe_missing_column);
    for (uint32_t byte = 0; byte < 256; byte++) pe_repeated_bytes[byte] = byte * 0x01010101u;
    pe_kernels = backend;
}

void pe_seed_lanes(pe_lane_random *random, const uint64_t seed[4], uint64_t stream) {
    pe_seed(&random->scalar, seed, stream);
    for (int set = 0; set < 2; set++) {
        for (int word = 0; word < 4; word += 2) {
            for (int i = 0; i < PE_GENERATORS; i++) {
                uint64_t bits = pe_random_bits(&random->scalar);
                random->s[set][word][i] = (uint32_t)bits;
                random->s[set][word + 1][i] = (uint32_t)(bits >> 32);
            }
        }
    }
}
