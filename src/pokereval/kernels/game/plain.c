/* Values seats in a plain game, which is one where the table makes no card wild, dead or barred. */
#include "game/game.h"
#include "ranking/pairs.h"
#include "simd/columns.h"

enum { MIN_GROUPS_FOR_LANES = 16 };

/* Returns the best value over all groups. It values them as one batch, with a group in each lane, which is quicker than
   a loop when there are many. */
static int best_group_in_lanes(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards) {
    pe_column cards[PE_MAX_HOLE + PE_HAND_SIZE];
    pe_columns all;
    uint8_t placed[PE_MAX_BOARD + 1];
    uint16_t values[PE_LANES], best = 0;
    memset(placed, PE_MISSING, sizeof placed);
    memcpy(placed, board, (size_t)boards);
    pe_point_at(&all, cards, holes + side->largest_group);
    for (int i = 0; i < holes; i++) memset(cards[i], hole[i], PE_LANES);
    for (int first = 0; first < side->group_count; first += PE_LANES) {
        int lanes = pe_round_lanes(pe_min(PE_LANES, side->group_count - first));
        for (int i = 0; i < side->largest_group; i++)
            for (int lane = 0; lane < lanes; lane++)
                cards[holes + i][lane] = placed[side->group_places[i][first + lane]];
        pe_rank_columns(side->ranking, &all, lanes, values);
        for (int lane = 0; lane < lanes; lane++) best = values[lane] > best ? values[lane] : best;
    }
    return best;
}

void pe_list_groups(pe_side *side) {
    memset(side->group_places, PE_MAX_BOARD, sizeof side->group_places);
    for (int group = 0; group < side->group_count; group++) {
        int size = 0;
        for (uint32_t left = side->groups[group]; left; left &= left - 1, size++)
            if (size < PE_HAND_SIZE) side->group_places[size][group] = (uint8_t)pe_lowest_bit(left);
        side->largest_group = pe_max(side->largest_group, size);
    }
}

/* Returns the seat's best value over all groups of board cards, under any rule for how many hole cards play. */
static int search_groups(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards) {
    pe_hand cards[PE_MAX_HOLE + PE_MAX_BOARD];
    uint32_t present = (uint32_t)(pe_bit(boards) - 1);
    int best = 0;
    if (side->pairs && holes >= 2) {
        uint8_t shared[PE_HAND_SIZE];
        int count = 0;
        for (uint32_t left = side->groups[0] & present; left; left &= left - 1)
            shared[count++] = board[pe_lowest_bit(left)];
        if (count >= 3) return pe_pairs_value(side->ranking, side->pairs, hole, holes, shared, count);
    }
    if (side->group_count >= MIN_GROUPS_FOR_LANES && side->largest_group <= PE_HAND_SIZE && !side->use.min_hole &&
        side->use.max_hole >= holes)
        return best_group_in_lanes(side, hole, holes, board, boards);
    for (int i = 0; i < holes; i++) cards[i] = pe_card(side->ranking, hole[i]);
    for (int group = 0; group < side->group_count; group++) {
        int count = holes;
        for (uint32_t left = side->groups[group] & present; left; left &= left - 1)
            cards[count++] = pe_card(side->ranking, board[pe_lowest_bit(left)]);
        best = pe_max(best, pe_best_allowed(&side->ranking->tables, side->use, cards, holes, count - holes));
    }
    return best;
}

/* Most games have one group, the whole board, and need no search. */
int pe_plain_score(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards) {
    const pe_ranking *ranking = side->ranking;
    pe_use use = side->use;
    if (side->group_count != 1 || (uint32_t)(pe_bit(boards) - 1) & ~side->groups[0])
        return search_groups(side, hole, holes, board, boards);
    if (side->pairs && holes >= 2 && boards >= 3)
        return pe_pairs_value(ranking, side->pairs, hole, holes, board, boards);
    if (holes + boards > PE_HASHED_CARDS || !holes ||
        pe_narrow_use(&use, ranking->tables.size, holes, boards) != PE_ANY_CARDS)
        return search_groups(side, hole, holes, board, boards);
    pe_hand hand = {0, 0};
    for (int i = 0; i < holes; i++) hand = pe_add(hand, pe_card(ranking, hole[i]));
    for (int i = 0; i < boards; i++) hand = pe_add(hand, pe_card(ranking, board[i]));
    return pe_value(&ranking->tables, hand);
}

void pe_plain_columns(const pe_side *side, pe_column *hole, int holes, pe_column *board, int boards, int lanes,
                      uint16_t *values) {
    pe_columns held, shared;
    pe_point_at(&held, hole, holes);
    memset(values, 0, (size_t)lanes * sizeof *values);
    for (int group = 0; group < side->group_count; group++) {
        shared.width = 0;
        for (int i = 0; i < boards; i++)
            if (side->groups[group] >> i & 1) shared.at[shared.width++] = board[i];
        if (side->pairs && holes >= 2 && shared.width >= 3) {
            pe_kernels->pairs(side->ranking, side->pairs, held.at, holes, shared.at, shared.width, lanes, values);
            return;
        }
        pe_use use = side->use;
        int size = side->ranking->tables.size;
        pe_selection selection = pe_narrow_use(&use, size, holes, shared.width);
        if (selection == PE_ANY_CARDS && side->group_count == 1) {
            for (int i = 0; i < shared.width; i++) held.at[held.width++] = shared.at[i];
            pe_rank_columns(side->ranking, &held, lanes, values);
        } else if (selection == PE_EXACT_SPLITS) {
            for (int from_hole = use.min_hole; from_hole <= use.max_hole; from_hole++)
                pe_raise_by_subsets(side->ranking, &held, from_hole, &shared, size - from_hole, lanes, values);
        } else {
            int from_hole = selection == PE_ANY_CARDS ? holes : use.max_hole;
            pe_raise_by_subsets(side->ranking, &held, from_hole, &shared, shared.width, lanes, values);
        }
    }
}
