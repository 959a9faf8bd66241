#include "ranking/pairs.h"

bool pe_pairs_apply(const pe_ranking *ranking) {
    const pe_tables *tables = &ranking->tables;
    return tables->size == PE_HAND_SIZE && tables->copies == 1 && !tables->four_flush && !ranking->wild &&
           !ranking->deck.jokers && (tables->suit_rule == PE_RANKS_ONLY || tables->suit_rule == PE_FLUSH_HELPS);
}

static uint16_t *row_of(uint16_t *pairs, const uint8_t *ranks) {
    return pairs + pe_pair_row(ranks[0], ranks[1], ranks[2], ranks[3], ranks[4]) * PE_PAIR_COLUMNS;
}

static void fill_flop(const pe_tables *tables, uint16_t *row, const uint8_t *ranks) {
    uint32_t key = pe_rank_keys[ranks[0]] + pe_rank_keys[ranks[1]] + pe_rank_keys[ranks[2]];
    for (uint8_t high = 0; high < PE_RANKS; high++)
        for (uint8_t low = 0; low <= high; low++)
            row[pe_pair_column(high, low)] = tables->plain[pe_slot(key + pe_rank_keys[high] + pe_rank_keys[low])];
}

/* Fills the row of every board of `size` cards that starts with the `held` ranks. The rows of shorter boards must
   already be filled. */
static void fill_boards(const pe_tables *tables, uint16_t *pairs, uint8_t *ranks, int held, int size) {
    if (held < size) {
        for (ranks[held] = held ? ranks[held - 1] : 0; ranks[held] < PE_RANKS; ranks[held]++)
            fill_boards(tables, pairs, ranks, held + 1, size);
        return;
    }
    uint16_t *row = row_of(pairs, ranks);
    if (size == 3) fill_flop(tables, row, ranks);
    for (int dropped = 0; size > 3 && dropped < size; dropped++) {
        uint8_t without_one[PE_HAND_SIZE];
        memcpy(without_one, ranks, sizeof without_one);
        without_one[dropped] = PE_NO_RANK;
        const uint16_t *shorter = row_of(pairs, without_one);
        for (int i = 0; i < PE_PAIR_COLUMNS; i++) row[i] = (uint16_t)pe_max(row[i], shorter[i]);
    }
}

uint16_t *pe_fill_pairs(const pe_tables *tables) {
    uint16_t *pairs = calloc(PE_PAIR_ROWS * PE_PAIR_COLUMNS, sizeof(uint16_t));
    for (int size = 3; pairs && size <= PE_HAND_SIZE; size++) {
        uint8_t ranks[PE_HAND_SIZE];
        memset(ranks, PE_NO_RANK, sizeof ranks);
        fill_boards(tables, pairs, ranks, 0, size);
    }
    return pairs;
}

PE_INLINE uint32_t without_lowest(uint32_t mask, int count) {
    for (int i = 0; i < count; i++) mask &= mask - 1;
    return mask;
}

/* Returns the `count` highest bits of a mask, without a branch. It drops at most two bits, so a mask with more than
   count + 2 keeps some lower ones. */
PE_INLINE uint32_t highest_bits(uint32_t mask, int count) {
    for (int i = 0; i < 2; i++) mask &= mask - (without_lowest(mask, count) != 0);
    return mask;
}

PE_INLINE bool has_five_in_a_row(uint32_t mask) {
    uint32_t ranks = mask << 1 | mask >> PE_ACE, twos = ranks & ranks >> 1;
    return twos & twos >> 2 & ranks >> 4;
}

int pe_pairs_flush(const pe_tables *tables, uint32_t hole, uint32_t board) {
    /* In standard high, unless a straight flush is possible, the highest cards of each part make the best flush. */
    if (tables->suited == pe_high_suited && without_lowest(hole, 1) && without_lowest(board, 2)) {
        uint32_t highest = highest_bits(hole, 2) | highest_bits(board, 3);
        if (!without_lowest(highest, PE_HAND_SIZE) && !(hole & board) && !has_five_in_a_row(hole | board))
            return tables->suited[highest];
    }
    int best = 0;
    for (uint32_t first = hole; first; first &= first - 1) {
        for (uint32_t second = first & (first - 1); second; second &= second - 1) {
            uint32_t pair = (first & (0 - first)) | (second & (0 - second));
            /* With the whole board, the table's best five may use too few hole cards, so try each three. */
            for (uint32_t three = board; three; three = (three - 1) & board) {
                uint32_t two = three & (three - 1), one = two & (two - 1);
                if (!one) {
                    if (three == board) return 0;
                } else if (!(one & (one - 1))) {
                    best = pe_max(best, tables->suited[pair | three]);
                    if (three == board) break;
                }
            }
        }
    }
    return best;
}

int pe_pairs_value(const pe_ranking *ranking, const uint16_t *pairs, const uint8_t *hole, int holes,
                   const uint8_t *board, int boards) {
    uint8_t fourth = boards > 3 ? board[3] >> 2 : PE_NO_RANK, fifth = boards > 4 ? board[4] >> 2 : PE_NO_RANK;
    const uint16_t *row =
        pairs + pe_pair_row(board[0] >> 2, board[1] >> 2, board[2] >> 2, fourth, fifth) * PE_PAIR_COLUMNS;
    pe_hand held = {0, 0}, shared = {0, 0};
    int best = holes == 4 ? pe_best_pair(row, hole, 4) : pe_best_pair(row, hole, holes);
    for (int i = 0; i < holes; i++) held = pe_add(held, pe_card(ranking, hole[i]));
    for (int i = 0; i < boards; i++) shared = pe_add(shared, pe_card(ranking, board[i]));
    /* This flags a suit that has two or more hole cards and three or more board cards. */
    uint64_t flags = (held.sum + (32 - 2) * PE_EACH_SUIT) & (shared.sum + (32 - 3) * PE_EACH_SUIT);
    flags &= PE_SUIT_FLAGS & ranking->tables.suit_flags;
    if (!flags) return best;
    int suit = pe_lowest_bit((uint32_t)flags) / 6;
    return pe_max(best, pe_pairs_flush(&ranking->tables, (uint32_t)pe_rank_mask(held, suit),
                                       (uint32_t)pe_rank_mask(shared, suit)));
}
