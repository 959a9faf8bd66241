/* The lane kernel that finds the winners. */

KERNEL void mark_winners(uint16_t (*PE_RESTRICT values)[PE_LANES], int seats, int shift, int lanes,
                         uint32_t *PE_RESTRICT outcomes) {
    uint16_t best[PE_LANES], winners[PE_LANES];
    EACH_LANE best[lane] = 1, winners[lane] = 0;
    for (int seat = 0; seat < seats; seat++) EACH_LANE best[lane] = values[seat][lane] > best[lane] ? values[seat][lane] : best[lane];
    for (int seat = 0; seat < seats; seat++) {
        uint16_t bit = (uint16_t)(1 << seat);
        EACH_LANE winners[lane] |= values[seat][lane] == best[lane] ? bit : 0;
    }
    EACH_LANE outcomes[lane] |= (uint32_t)winners[lane] << shift;
}
