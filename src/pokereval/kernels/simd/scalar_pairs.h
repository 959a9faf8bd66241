/* The scalar backend's steps of the kernel in pairs_kernel.h. */

KERNEL void count_suit(const uint8_t *const *columns, int width, const uint8_t *PE_RESTRICT suits, int lanes,
                       uint8_t *PE_RESTRICT counts) {
    memset(counts, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        /* Without the copy, GCC merges two columns into one loop that it cannot vectorise. */
        pe_column cards;
        memcpy(cards, columns[i], PE_LANES);
        EACH_LANE counts[lane] += (uint8_t)(cards[lane] & 3) == suits[lane];
    }
}

KERNEL void find_flush_suits(const uint8_t *const *hole, int holes, const uint8_t *const *board, int boards, int lanes,
                             uint8_t *PE_RESTRICT suits, uint8_t *PE_RESTRICT may_flush) {
    pe_column on_board, padded[PE_HAND_SIZE];
    for (int i = 0; i < boards; i++) memcpy(padded[i], board[i], PE_LANES);
    for (int i = boards; i < PE_HAND_SIZE; i++) memset(padded[i], 0, PE_LANES);
    EACH_LANE {
        uint8_t low_votes = 0, high_votes = 0;
        PE_UNROLL
        for (int i = 0; i < PE_HAND_SIZE; i++) low_votes += padded[i][lane] & 1, high_votes += padded[i][lane] & 2;
        suits[lane] = (all_ones_if(low_votes > 2) & 1) | (all_ones_if(high_votes > 4) & 2);
    }
    count_suit(hole, holes, suits, lanes, may_flush);
    count_suit(board, boards, suits, lanes, on_board);
    EACH_LANE may_flush[lane] = (may_flush[lane] >= 2) & (on_board[lane] >= 3);
}

KERNEL void find_pair_rows(const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT rows) {
    pe_column ranks[PE_HAND_SIZE];
    for (int i = 0; i < PE_HAND_SIZE; i++) {
        if (i >= boards) memset(ranks[i], PE_NO_RANK, PE_LANES);
        else EACH_LANE ranks[i][lane] = board[i][lane] >> 2;
    }
    EACH_LANE rows[lane] = pe_pair_row(ranks[0][lane], ranks[1][lane], ranks[2][lane], ranks[3][lane], ranks[4][lane]);
}

OPERATION void find_pair_columns(const uint8_t *PE_RESTRICT first, const uint8_t *PE_RESTRICT second, int lanes,
                                 uint8_t *PE_RESTRICT columns) {
    EACH_LANE columns[lane] = pe_pair_column(first[lane] >> 2, second[lane] >> 2);
}

KERNEL void raise_to_best(uint16_t (*PE_RESTRICT found)[PE_LANES], int count, int lanes, uint16_t *PE_RESTRICT values) {
    for (int i = 0; i < count; i++) EACH_LANE values[lane] = found[i][lane] > values[lane] ? found[i][lane] : values[lane];
}
