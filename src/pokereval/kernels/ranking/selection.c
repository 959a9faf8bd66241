#include "ranking/selection.h"

typedef struct {
    const pe_tables *tables;
    const pe_hand *board;
    int boards, from_board;
    bool is_long; /* The hand has more cards than the hash takes. */
} selection_search;

/* Returns the best value of `held` plus any `wanted` of the board cards from index `from` on. */
static int best_with_board_cards(const selection_search *s, int from, int wanted, pe_hand held) {
    if (!wanted) return s->is_long ? pe_long_value(s->tables, held) : pe_value(s->tables, held);
    int best = 0;
    for (int i = from; i + wanted <= s->boards; i++) {
        pe_hand longer = pe_add(held, s->board[i]);
        best = pe_max(best,
                      wanted == 1 ? pe_value(s->tables, longer) : best_with_board_cards(s, i + 1, wanted - 1, longer));
    }
    return best;
}

/* Returns the best value of `held` plus any `wanted` of the hole cards, and then the board's share of the hand. */
static int best_with_hole_cards(const selection_search *s, const pe_hand *hole, int holes, int wanted, pe_hand held) {
    if (!wanted) return best_with_board_cards(s, 0, s->from_board, held);
    int best = 0;
    for (int i = 0; i + wanted <= holes; i++)
        best = pe_max(best, best_with_hole_cards(s, hole + i + 1, holes - i - 1, wanted - 1, pe_add(held, hole[i])));
    return best;
}

int pe_best_allowed(const pe_tables *tables, pe_use use, const pe_hand *cards, int holes, int boards) {
    pe_selection selection = pe_narrow_use(&use, tables->size, holes, boards);
    if (selection == PE_ANY_CARDS) return pe_best_of(tables, cards, holes + boards);
    selection_search s = {.tables = tables, .board = cards + holes, .boards = boards};
    if (selection == PE_SOME_HOLE) {
        s.is_long = use.max_hole + boards > PE_HASHED_CARDS;
        return best_with_hole_cards(&s, cards, holes, use.max_hole, pe_sum(s.board, boards));
    }
    int best = 0;
    for (int from_hole = use.min_hole; from_hole <= use.max_hole; from_hole++) {
        s.from_board = tables->size - from_hole;
        best = pe_max(best, best_with_hole_cards(&s, cards, holes, from_hole, (pe_hand){0, 0}));
    }
    return best;
}
