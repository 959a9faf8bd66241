#include "equity/exact/run_out_ranks.h"

#include "base/combinations.h"

PE_INLINE int row_of(const uint8_t *ranks) { return pe_pair_row(ranks[0], ranks[1], ranks[2], ranks[3], ranks[4]); }

/* Fills `keys` and `shapes`. It also fills `numbers`, which gives a multiset's index from the pe_pair_row of its ranks,
   padded to five with the lowest rank. */
static void list_multisets(pe_run_out_ranks *run_outs, const pe_spot *spot, int to_come, uint16_t *numbers) {
    uint8_t board[PE_HAND_SIZE], picks[PE_HAND_SIZE], coming[PE_HAND_SIZE] = {0};
    for (int place = 0, known = to_come; place < PE_HAND_SIZE; place++)
        if (spot->cards[spot->board_at + place] != PE_MISSING)
            board[known++] = spot->cards[spot->board_at + place] >> 2;
    pe_combination_at(0, to_come, picks);
    for (int number = 0; number < run_outs->count; number++, pe_next_combination(to_come, picks)) {
        uint8_t *shape = run_outs->shapes + PE_HAND_SIZE * number;
        uint32_t key = 0;
        for (int i = 0, ranks = 0; i < to_come; i++) {
            board[i] = coming[i] = (uint8_t)(picks[i] - i);
            if (!i || coming[i] != coming[i - 1]) shape[ranks++] = (uint8_t)(PE_COPY_COUNTS * coming[i]);
            shape[ranks - 1]++;
        }
        for (int i = 0; i < PE_HAND_SIZE; i++) key += pe_rank_keys[board[i]];
        run_outs->keys[number] = run_outs->side->pairs ? (uint32_t)row_of(board) : key;
        numbers[row_of(coming)] = (uint16_t)number;
    }
}

/* Lists the run-outs with `in_suit` cards of one suit and `off_suit` of others. Returns false when memory runs out. */
static bool list_suited(pe_suited_run_outs *suited, int in_suit, int off_suit, const uint16_t *numbers) {
    uint8_t ranks[PE_HAND_SIZE] = {0}, highs[PE_PAIR_COLUMNS], lows[PE_PAIR_COLUMNS];
    const int per_set = pe_multiset_count(off_suit);
    suited->count = (int)pe_binomials[PE_RANKS][in_suit];
    suited->ranks = calloc((size_t)suited->count * (size_t)(1 + per_set), sizeof(uint16_t));
    if (!suited->ranks) return false;
    suited->numbers = suited->ranks + suited->count;
    for (uint8_t high = 0, i = 0; high < PE_RANKS; high++)
        for (uint8_t low = 0; low <= (off_suit == 2 ? high : 0); low++) highs[i] = high, lows[i++] = low;
    pe_combination_at(0, in_suit, ranks);
    for (int set = 0; set < suited->count; set++, pe_next_combination(in_suit, ranks)) {
        uint16_t *found = suited->numbers + set * per_set;
        const uint8_t a = ranks[0], b = ranks[1], c = ranks[2], d = ranks[3], e = ranks[4];
        for (int i = 0; i < in_suit; i++) suited->ranks[set] |= (uint16_t)(1 << ranks[i]);
        /* The off-suit ranks go in the last two places. Those are 0 whenever they are needed, so `|` can fill them. */
        for (int i = 0; i < per_set; i++) found[i] = pe_pair_row(a, b, c, d | lows[i], e | highs[i]);
        for (int i = 0; i < per_set; i++) found[i] = numbers[found[i]];
    }
    return true;
}

bool pe_list_run_out_ranks(pe_run_out_ranks *run_outs, const pe_spot *spot, const pe_lineup *lineup) {
    const int to_come = lineup->to_come;
    const size_t count = (size_t)pe_multiset_count(to_come);
    *run_outs = (pe_run_out_ranks){.side = &spot->game->sides[0], .count = (int)count};
    run_outs->keys = malloc(count * sizeof *run_outs->keys), run_outs->shapes = calloc(count, PE_HAND_SIZE);
    run_outs->rows = malloc(PE_PAIR_COLUMNS * count * sizeof *run_outs->rows);
    uint16_t *numbers = malloc(PE_PAIR_ROWS * sizeof *numbers);
    bool has_memory = run_outs->keys && run_outs->shapes && run_outs->rows && numbers;
    int max_off_suit = PE_NONE;
    if (has_memory) list_multisets(run_outs, spot, to_come, numbers);
    for (int i = 0; i < lineup->flush_suit_count; i++)
        max_off_suit = pe_max(max_off_suit, lineup->flush_suits[i].max_off_suit);
    for (int off_suit = 0; has_memory && off_suit <= max_off_suit; off_suit++)
        has_memory = list_suited(&run_outs->suited[off_suit], to_come - off_suit, off_suit, numbers);
    free(numbers);
    return has_memory;
}

void pe_free_run_out_ranks(pe_run_out_ranks *run_outs) {
    free(run_outs->keys), free(run_outs->shapes), free(run_outs->rows);
    for (int off_suit = 0; off_suit <= PE_MAX_OFF_SUIT; off_suit++) free(run_outs->suited[off_suit].ranks);
}

const uint16_t *pe_row_of_ranks(pe_run_out_ranks *run_outs, int high, int low) {
    const int column = pe_pair_column((uint8_t)high, (uint8_t)low);
    const uint32_t key = pe_rank_keys[high] + pe_rank_keys[low];
    const uint16_t *pairs = run_outs->side->pairs, *plain = run_outs->side->ranking->tables.plain;
    uint16_t *row = run_outs->rows + column * run_outs->count;
    if (run_outs->has_row[column]) return row;
    for (int i = 0; i < run_outs->count; i++)
        row[i] = pairs ? pairs[run_outs->keys[i] * PE_PAIR_COLUMNS + (uint32_t)column]
                       : plain[pe_slot(run_outs->keys[i] + key)];
    run_outs->has_row[column] = true;
    return row;
}
