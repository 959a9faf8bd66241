/* The scalar backend's kernels that read and check cards. */

#define NARROW(type)                                                                                                   \
    for (int i = 0; i < count; i++) {                                                                                  \
        type number;                                                                                                   \
        memcpy(&number, (const char *)numbers + (size_t)i * sizeof number, sizeof number);                             \
        bytes[i] = (uint8_t)number;                                                                                    \
        all_##type |= number;                                                                                          \
    }

/* A negative number has high bits set, so signed and unsigned types narrow alike. */
KERNEL bool narrow(const void *PE_RESTRICT numbers, int item_size, int count, uint8_t *PE_RESTRICT bytes) {
    uint16_t all_uint16_t = 0;
    uint32_t all_uint32_t = 0;
    uint64_t all_uint64_t = 0;
    if (item_size == 2) NARROW(uint16_t)
    else if (item_size == 4) NARROW(uint32_t)
    else NARROW(uint64_t)
    return (all_uint16_t | all_uint32_t | all_uint64_t) < 64;
}

/* With a constant width, every card of a lane stays in a register. */
PE_INLINE uint8_t flag_lanes(const pe_deck *deck, pe_column *PE_RESTRICT columns, int width, int lanes,
                             uint8_t *PE_RESTRICT flags) {
    uint8_t lowest = (uint8_t)deck->lowest, highest = (uint8_t)deck->highest, any = 0;
    EACH_LANE {
        uint8_t smallest = columns[0][lane], largest = smallest, flag = 0;
        PE_UNROLL_16
        for (int i = 1; i < width; i++) {
            uint8_t card = columns[i][lane];
            smallest = card < smallest ? card : smallest;
            largest = card > largest ? card : largest;
            PE_UNROLL_16
            for (int j = 0; j < i; j++) flag |= all_ones_if(card == columns[j][lane]);
        }
        any |= flags[lane] = flag | all_ones_if(smallest < lowest) | all_ones_if(largest > highest);
    }
    return any;
}

KERNEL bool find_suspects(const pe_deck *deck, pe_column *PE_RESTRICT columns, int width, bool gaps, int lanes,
                          uint8_t *PE_RESTRICT flags) {
    if (!gaps && width == 5) return flag_lanes(deck, columns, 5, lanes, flags);
    if (!gaps && width == 7) return flag_lanes(deck, columns, 7, lanes, flags);
    if (!gaps && width == 9) return flag_lanes(deck, columns, 9, lanes, flags);
    if (!gaps && width == 10) return flag_lanes(deck, columns, 10, lanes, flags);
    if (!gaps && width == 11) return flag_lanes(deck, columns, 11, lanes, flags);
    uint8_t lowest = (uint8_t)deck->lowest, span = (uint8_t)(deck->highest - lowest), strict = all_ones_if(!gaps),
            any = 0;
    memset(flags, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        pe_column bad;
        EACH_LANE bad[lane] = all_ones_if((uint8_t)(columns[i][lane] - lowest) > span);
        for (int j = 0; j < i; j++) EACH_LANE bad[lane] |= all_ones_if(columns[i][lane] == columns[j][lane]);
        EACH_LANE flags[lane] |= bad[lane] & (strict | all_ones_if(columns[i][lane] != PE_MISSING));
    }
    EACH_LANE any |= flags[lane];
    return any;
}
