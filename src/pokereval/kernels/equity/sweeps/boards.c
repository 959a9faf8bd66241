#include "equity/sweeps/boards.h"

#include "base/combinations.h"

int pe_renamed_combo(const uint8_t renaming[4], int first, int second) {
    first = pe_renamed_card(renaming, first), second = pe_renamed_card(renaming, second);
    return pe_combo(pe_max(first, second), pe_min(first, second));
}

/* Returns whether swapping the suits `first` and `second` leaves a set of cards unchanged. */
static bool swap_keeps_cards(uint64_t cards, int first, int second) {
    return (cards >> first & PE_CLUBS) == (cards >> second & PE_CLUBS);
}

/* Returns whether swapping those suits leaves a range's weights unchanged. */
static bool swap_keeps_range(const pe_range *range, int first, int second) {
    uint8_t swap[4] = {0, 1, 2, 3};
    double weights[PE_COMBOS];
    swap[first] = (uint8_t)second, swap[second] = (uint8_t)first;
    pe_expand_range(range, weights);
    for (int i = 0; i < range->count; i++)
        if (weights[pe_renamed_combo(swap, range->high[i], range->low[i])] != range->weights[i]) return false;
    return true;
}

pe_suit_classes pe_find_suit_classes(const pe_spot *spot, const pe_range *const *ranges, int count) {
    pe_suit_classes classes = {{0, 1, 2, 3}};
    uint64_t board = 0, wild = spot->game->sides[0].ranking->wild;
    for (int i = 0; i < spot->boards; i++)
        if (spot->cards[spot->board_at + i] != PE_MISSING) board |= pe_bit(spot->cards[spot->board_at + i]);
    for (int second = 1; second < 4; second++) {
        for (int first = 0; first < second && classes.of[second] == second; first++) {
            bool alike = swap_keeps_cards(board, first, second) && swap_keeps_cards(spot->stub_bits, first, second) &&
                         swap_keeps_cards(wild, first, second);
            for (int i = 0; alike && i < count; i++) alike = swap_keeps_range(ranges[i], first, second);
            if (alike) classes.of[second] = classes.of[first];
        }
    }
    return classes;
}

void pe_start_boards(pe_board_iterator *boards, const pe_spot *spot, pe_suit_classes classes, uint64_t first,
                     uint64_t stop) {
    *boards = (pe_board_iterator){.spot = spot, .classes = classes, .next = first, .stop = stop};
    memcpy(boards->cards, spot->cards + spot->board_at, (size_t)spot->boards);
    for (int place = 0; place < spot->boards; place++)
        if (boards->cards[place] == PE_MISSING) boards->places[boards->wanted++] = (uint8_t)place;
    pe_combination_at(first, boards->wanted, boards->picks);
}

/* Returns how many boards this one stands for, or 0 if another stands for it. `ranks_by_suit` has the ranks dealt in
   each suit, as bits. Among suits that are alike, a board is dealt only if those numbers never rise from one suit to
   the next. It then stands for every different order of them. */
static int count_equivalent_boards(const int ranks_by_suit[4], pe_suit_classes classes) {
    int orders = 1, repeats = 1;
    for (int suit = 1; suit < 4; suit++) {
        int peers = 1, equals = 1;
        for (int earlier = 0; earlier < suit; earlier++) {
            if (classes.of[earlier] != classes.of[suit]) continue;
            if (ranks_by_suit[earlier] < ranks_by_suit[suit]) return 0;
            peers++;
            equals += ranks_by_suit[earlier] == ranks_by_suit[suit];
        }
        orders *= peers, repeats *= equals;
    }
    return orders / repeats;
}

bool pe_next_board(pe_board_iterator *boards) {
    for (boards->weight = 0; !boards->weight && boards->next < boards->stop; boards->next++) {
        int ranks_by_suit[4] = {0};
        for (int i = 0; i < boards->wanted; i++) {
            int card = boards->cards[boards->places[i]] = boards->spot->stub[boards->picks[i]];
            ranks_by_suit[card & 3] |= 1 << (card >> 2);
        }
        boards->weight = count_equivalent_boards(ranks_by_suit, boards->classes);
        pe_next_combination(boards->wanted, boards->picks);
    }
    return boards->weight;
}
