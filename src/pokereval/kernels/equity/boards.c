#include "equity/boards.h"

#include "base/combinations.h"

int pe_renamed_combo(const uint8_t renaming[4], int first, int second) {
    first = pe_renamed_card(renaming, first), second = pe_renamed_card(renaming, second);
    return pe_combo(pe_max(first, second), pe_min(first, second));
}

static bool keeps_cards(uint64_t cards, int first, int second) {
    return (cards >> first & PE_CLUBS) == (cards >> second & PE_CLUBS);
}

static bool keeps_range(const pe_range *range, int first, int second) {
    uint8_t swap[4] = {0, 1, 2, 3};
    double weights[PE_COMBOS];
    swap[first] = (uint8_t)second, swap[second] = (uint8_t)first;
    pe_spread_range(range, weights);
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
            bool alike = keeps_cards(board, first, second) && keeps_cards(spot->stub_bits, first, second) &&
                         keeps_cards(wild, first, second);
            for (int i = 0; alike && i < count; i++) alike = keeps_range(ranges[i], first, second);
            if (alike) classes.of[second] = classes.of[first];
        }
    }
    return classes;
}

void pe_start_boards(pe_boards *boards, const pe_spot *spot, pe_suit_classes classes, uint64_t first, uint64_t stop) {
    *boards = (pe_boards){.spot = spot, .classes = classes, .next = first, .stop = stop};
    memcpy(boards->cards, spot->cards + spot->board_at, (size_t)spot->boards);
    for (int place = 0; place < spot->boards; place++)
        if (boards->cards[place] == PE_MISSING) boards->places[boards->wanted++] = (uint8_t)place;
    pe_combination_at(first, boards->wanted, boards->picks);
}

/* Among suits that are alike, a board is dealt only if the ranks dealt in each do not rise from one to the next. It
   stands for every different order of them. Returns how many that is, or 0. */
static int boards_alike(const int fields[4], pe_suit_classes classes) {
    int orders = 1, repeats = 1;
    for (int suit = 1; suit < 4; suit++) {
        int peers = 1, equals = 1;
        for (int earlier = 0; earlier < suit; earlier++) {
            if (classes.of[earlier] != classes.of[suit]) continue;
            if (fields[earlier] < fields[suit]) return 0;
            peers++;
            equals += fields[earlier] == fields[suit];
        }
        orders *= peers, repeats *= equals;
    }
    return orders / repeats;
}

bool pe_next_board(pe_boards *boards) {
    for (boards->weight = 0; !boards->weight && boards->next < boards->stop; boards->next++) {
        int fields[4] = {0};
        for (int i = 0; i < boards->wanted; i++) {
            int card = boards->cards[boards->places[i]] = boards->spot->stub[boards->picks[i]];
            fields[card & 3] |= 1 << (card >> 2);
        }
        boards->weight = boards_alike(fields, boards->classes);
        pe_next_combination(boards->wanted, boards->picks);
    }
    return boards->weight;
}
