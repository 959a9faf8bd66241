/* The scalar backend's kernels that find who wins each lane. */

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

KERNEL void count_heads_up(const uint16_t *first, const uint16_t *second, int lanes, int *counts, uint16_t *points) {
    if (points) EACH_LANE points[lane] += (uint16_t)((first[lane] > second[lane]) + (first[lane] >= second[lane]));
    int won = 0, lost = 0, any = 0;
    EACH_LANE
        won += first[lane] > second[lane], lost += second[lane] > first[lane], any += (first[lane] | second[lane]) != 0;
    counts[0] += lanes - any, counts[1] += won, counts[2] += lost, counts[3] += any - won - lost;
}
