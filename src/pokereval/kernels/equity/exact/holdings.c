#include "equity/exact/holdings.h"

#include "equity/ranks_and_flushes.h"

/* Writes the value of each pair of ranks on the board, flushes aside, indexed by pe_pair_column. */
static void value_ranks(const pe_side *side, const uint8_t *board, int boards, uint32_t key, uint16_t *values) {
    if (side->pairs) {
        uint8_t r[PE_HAND_SIZE];
        for (int i = 0; i < PE_HAND_SIZE; i++) r[i] = i < boards ? board[i] >> 2 : PE_NO_RANK;
        memcpy(values, side->pairs + pe_pair_row(r[0], r[1], r[2], r[3], r[4]) * PE_PAIR_COLUMNS,
               PE_PAIR_COLUMNS * sizeof *values);
        return;
    }
    for (int high = 0; high < PE_RANKS; high++)
        for (int low = 0; low <= high; low++)
            *values++ = side->ranking->tables.plain[pe_slot(key + pe_rank_keys[high] + pe_rank_keys[low])];
}

void pe_value_holdings(const pe_side *side, const uint8_t *board, int boards, uint64_t unseen, pe_holdings *holdings) {
    pe_hand sum = {0, 0};
    uint16_t by_ranks[PE_PAIR_COLUMNS];
    uint8_t ranks[PE_MAX_KINDS];
    int suit = PE_NONE, kinds = PE_RANKS;
    for (int i = 0; i < boards; i++) sum = pe_add(sum, pe_card(side->ranking, board[i]));
    for (int i = 0; i < 4 && side->ranking->tables.suit_flags; i++) suit = pe_suit_count(sum, i) >= 3 ? i : suit;
    value_ranks(side, board, boards, pe_key(sum), by_ranks);

    /* The first 13 kinds are the ranks outside the flush suit, some of which may have no card left. */
    uint32_t suited_ranks = suit == PE_NONE ? 0 : (uint32_t)pe_rank_mask(sum, suit);
    uint16_t board_flush = (uint16_t)(suited_ranks ? pe_flush_value(side, 0, suited_ranks) : 0);
    pe_count_ranks(unseen, suit, holdings->cards);
    for (int a = 0, column = 0; a < PE_RANKS; a++) {
        ranks[a] = (uint8_t)a;
        for (int b = 0; b <= a; b++) holdings->values[a][b] = (uint16_t)pe_max(by_ranks[column++], board_flush);
    }
    /* Each unseen card of the flush suit is a kind of its own. */
    for (uint32_t left = suited_ranks ? pe_ranks_in_suit(unseen, suit) : 0; left; left &= left - 1, kinds++) {
        uint8_t rank = ranks[kinds] = (uint8_t)pe_lowest_bit(left);
        int one_card_flush = pe_flush_value(side, 1u << rank, suited_ranks);
        holdings->cards[kinds] = 1;
        for (int b = 0; b <= kinds; b++) {
            int flush = b < PE_RANKS ? one_card_flush : pe_flush_value(side, 1u << rank | 1u << ranks[b], suited_ranks);
            holdings->values[kinds][b] = (uint16_t)pe_max(by_ranks[pe_pair_column(rank, ranks[b])], flush);
        }
    }
    holdings->kinds = kinds;
}

void pe_tally_against_any_two(const pe_spot *spot, int seat, pe_tally *tally) {
    const pe_side *side = &spot->game->sides[0];
    const uint8_t *board = spot->cards + spot->board_at;
    int own = pe_plain_score(side, spot->cards + spot->seat_at[seat], 2, board, spot->boards);
    int wins = 0, ties = 0;
    pe_holdings holdings;
    pe_value_holdings(side, board, spot->boards, spot->stub_bits, &holdings);
    for (int a = 0; a < holdings.kinds; a++) {
        PE_KEEP_LOOP
        for (int b = 0; b <= a; b++) {
            int count = pe_holding_count(&holdings, a, b);
            wins += count * (own > holdings.values[a][b]), ties += count * (own == holdings.values[a][b]);
        }
    }
    pe_add_heads_up(tally, seat, wins, ties, spot->stub_size * (spot->stub_size - 1) / 2 - wins - ties);
}
