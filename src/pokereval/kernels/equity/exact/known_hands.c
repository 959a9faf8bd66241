#include "equity/exact/known_hands.h"

int pe_lone_unknown_seat(const pe_spot *spot) {
    const pe_game *game = spot->game;
    int found = PE_NONE;
    for (int seat = 0; seat < spot->seat_count; seat++) {
        if (spot->seats[seat].undealt && found != PE_NONE) return PE_NONE;
        if (spot->seats[seat].undealt) found = seat;
    }
    const int size = found == PE_NONE ? 0 : spot->seats[found].count;
    if (size < 4 || size > PE_MAX_UNION_CARDS || game->side_count > PE_MAX_KNOWN_SIDES) return PE_NONE;
    /* The range gives only some of the cards. */
    if (spot->range_count && spot->ranges[0]->size != size) return PE_NONE;
    for (int side = 0; side < game->side_count; side++)
        if (!pe_ranks_decide(spot, &game->sides[side], size)) return PE_NONE;
    return spot->contender_count == spot->seat_count && pe_cards_to_come(spot) <= PE_MAX_TO_COME ? found : PE_NONE;
}

pe_known_run_out pe_complete_board(const pe_spot *spot, const uint8_t *picks) {
    pe_known_run_out run_out = {.suit = PE_NONE};
    uint32_t ranks[4] = {0};
    int counts[4] = {0};
    for (int place = 0; place < PE_HAND_SIZE; place++) {
        uint8_t card = spot->cards[spot->board_at + place];
        run_out.board[place] = card = card == PE_MISSING ? spot->stub[*picks++] : card;
        ranks[card & 3] |= 1u << (card >> 2);
        if (++counts[card & 3] >= 3) run_out.suit = card & 3, run_out.suited = ranks[card & 3];
    }
    return run_out;
}

void pe_find_leaders(const pe_spot *spot, int unknown, pe_known_run_out *run_out) {
    run_out->leaders = 0;
    for (int side = 0; side < spot->game->side_count; side++) {
        uint32_t leaders = 0;
        int best = 0;
        for (int seat = 0; seat < spot->seat_count; seat++) {
            if (seat == unknown) continue;
            int value = pe_plain_score(&spot->game->sides[side], spot->cards + spot->seat_at[seat],
                                       spot->seats[seat].count, run_out->board, PE_HAND_SIZE);
            if (value > best) leaders = 0, best = value;
            if (value && value == best) leaders |= 1u << seat;
        }
        run_out->best[side] = (uint16_t)best, run_out->leaders |= leaders << side * spot->seat_count;
    }
}

bool pe_value_suited_pairs(const pe_side *side, const pe_known_run_out *run_out, uint64_t available, uint16_t *values) {
    if (run_out->suit == PE_NONE || !side->ranking->tables.suit_flags) return false;
    memset(values, 0, PE_PAIR_COLUMNS * sizeof *values);
    for (uint32_t lows = pe_ranks_in_suit(available, run_out->suit) & ~run_out->suited; lows; lows &= lows - 1) {
        for (uint32_t highs = lows & (lows - 1); highs; highs &= highs - 1) {
            uint8_t low = (uint8_t)pe_lowest_bit(lows), high = (uint8_t)pe_lowest_bit(highs);
            values[pe_pair_column(high, low)] = (uint16_t)pe_flush_value(side, 1u << high | 1u << low, run_out->suited);
        }
    }
    return true;
}

uint64_t pe_outcome_against(const pe_spot *spot, int unknown, uint32_t leaders, int second, int first) {
    const int seats = spot->seat_count;
    uint64_t outcome = 0;
    for (int side = 0; side < spot->game->side_count; side++) {
        const uint32_t known = leaders >> side * seats & ((1u << seats) - 1), own = 1u << unknown;
        const int result = side ? second : first;
        outcome |= (uint64_t)(result == PE_WINS            ? own
                              : result == PE_TIES && known ? known | own
                                                           : known)
                   << side * seats;
    }
    return outcome;
}
