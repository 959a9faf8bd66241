/* Kernels that find who wins each lane. */

KERNEL void mark_winners(uint16_t (*values)[PE_LANES], int seats, int shift, int lanes, uint32_t *outcomes) {
    const vector one = splat16(1);
    uint16_t winners[PE_LANES];
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES / 2) {
        vector best = one, bits = splat(0);
        for (int seat = 0; seat < seats; seat++) best = max16(best, load((uint8_t *)(values[seat] + lane)));
        for (int seat = seats; seat--;) {
            vector loses = min16(subtract_saturated16(best, load((uint8_t *)(values[seat] + lane))), one);
            bits = add32(add32(bits, bits), bit_xor(loses, one));
        }
        store((uint8_t *)(winners + lane), bits);
    }
    for (int lane = 0; lane < lanes; lane++) outcomes[lane] |= (uint32_t)winners[lane] << shift;
}

/* Returns the sum of a vector's 16-bit numbers, which must be less than 65536. */
OPERATION int sum16(vector a) {
    uint64_t words[VECTOR_BYTES / 8], sum = 0;
    store((uint8_t *)words, a);
    for (int i = 0; i < VECTOR_BYTES / 8; i++) sum += words[i];
    return (int)(sum * 0x0001000100010001u >> 48);
}

KERNEL void count_heads_up(const uint16_t *first, const uint16_t *second, int lanes, int *counts, uint16_t *points) {
    vector one = splat16(1), wins = splat(0), losses = wins, claimed = wins;
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES / 2) {
        vector a = load((const uint8_t *)(first + lane)), b = load((const uint8_t *)(second + lane));
        vector win = min16(subtract_saturated16(a, b), one), loss = min16(subtract_saturated16(b, a), one);
        wins = add32(wins, win), losses = add32(losses, loss);
        if (points)
            store((uint8_t *)(points + lane), add32(load((uint8_t *)(points + lane)), add32(win, bit_xor(loss, one))));
        claimed = add32(claimed, min16(bit_or(a, b), one));
    }
    int won = sum16(wins), lost = sum16(losses), any = sum16(claimed);
    counts[0] += lanes - any, counts[1] += won, counts[2] += lost, counts[3] += any - won - lost;
}
