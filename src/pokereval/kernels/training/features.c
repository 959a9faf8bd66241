#include "training/features.h"

#include "base/suits.h"
#include "equity/exact/holdings.h"
#include "ranking/pairs.h"

pe_card_summary pe_summarize_cards(const uint8_t *cards, int count) {
    pe_card_summary summary = {0};
    for (int i = 0; i < count; i++)
        summary.bits |= pe_bit(cards[i]), summary.ranks |= 1u << (cards[i] >> 2), summary.of_suit[cards[i] & 3]++;
    return summary;
}

int pe_find_made(const pe_feature_rules *rules, int value, int board_value, const pe_card_summary *board) {
    int made = rules->meanings[value] >> 4, rank = rules->meanings[value] & 15;
    int on_board = pe_count_bits(board->bits & pe_rank_bits(4 * rank));
    bool is_above = board->ranks >> rank <= 1, is_below = !(board->ranks & ((1u << rank) - 1));
    if (made == PE_MADE_HIGH_CARD) return made;
    if (made == rules->meanings[board_value] >> 4 && (made < PE_MADE_STRAIGHT || value <= board_value))
        return PE_MADE_BOARD;
    /* In Omaha, a hand may play the board's pair or trips although the whole board is more than that. */
    if (made == PE_MADE_TRIPS) return on_board > 2 ? PE_MADE_BOARD : on_board == 2 ? PE_MADE_TRIPS : PE_MADE_SET;
    if (made != PE_MADE_POCKET_PAIR) return made;
    if (on_board > 1) return PE_MADE_BOARD;
    if (!on_board) return is_above ? PE_MADE_OVERPAIR : PE_MADE_POCKET_PAIR;
    return is_above ? PE_MADE_TOP_PAIR : is_below ? PE_MADE_BOTTOM_PAIR : PE_MADE_MIDDLE_PAIR;
}

/* Returns whether a five-card hand can be made with at least one hole card, when the hole must give `needed` cards and
   has `available` cards that fit. */
PE_INLINE bool may_play(pe_use use, int needed, int available) {
    return pe_max(pe_max(needed, 1), use.min_hole) <= pe_min(available, use.max_hole);
}

/* Returns whether these ranks make a straight that uses a hole card and obeys the game's `use`. */
static bool has_straight(const pe_feature_rules *rules, uint32_t hole, uint32_t board) {
    int lowest = rules->game->deck.lowest >> 2;
    for (int low = lowest - rules->low_ace; low + PE_HAND_SIZE <= PE_RANKS; low++) {
        uint32_t run = low < lowest ? 15u << lowest | 1u << PE_ACE : 31u << low;
        if (run & ~(hole | board)) continue;
        if (may_play(rules->game->sides[0].use, pe_count_bits(run & ~board), pe_count_bits(run & hole))) return true;
    }
    return false;
}

/* Writes the flush outs, the straight outs and the backdoor flush draw into `found`. */
static void find_draws(const pe_feature_rules *rules, int value, const pe_card_summary *hole,
                       const pe_card_summary *board, int board_count, uint64_t unseen, pe_features *found) {
    bool has_flush = false, may_get_flush = false;
    for (int suit = 0; suit < 4; suit++) {
        int left = pe_count_bits(unseen >> suit & PE_CLUBS), needed = PE_HAND_SIZE - board->of_suit[suit];
        has_flush |= may_play(rules->game->sides[0].use, needed, hole->of_suit[suit]);
        may_get_flush |= may_play(rules->game->sides[0].use, needed - pe_min(left, 2), hole->of_suit[suit]);
        if (value < rules->min_flush_value && may_play(rules->game->sides[0].use, needed - 1, hole->of_suit[suit]))
            found->flush_outs += (int8_t)left;
    }
    found->backdoor_flush = board_count == 3 && may_get_flush && !has_flush && !found->flush_outs;
    for (int rank = 0; value < rules->min_straight_value && rank < PE_RANKS; rank++)
        if (has_straight(rules, hole->ranks, board->ranks | 1u << rank))
            found->straight_outs += (int8_t)pe_count_bits(unseen & pe_rank_bits(4 * rank));
}

/* Returns whether the `count` kinds of card in `held` can be extended to a hand of `size` cards in which no two cards
   beat `value`. */
static bool can_hold(const pe_holdings *holdings, int *held, int count, int size, int from, int value) {
    if (count == size) return true;
    for (int kind = from; kind < holdings->kinds; kind++) {
        int left = holdings->cards[kind], best = 0;
        for (int i = 0; i < count; i++) {
            left -= held[i] == kind;
            best = pe_max(best, holdings->values[pe_max(kind, held[i])][pe_min(kind, held[i])]);
        }
        held[count] = kind;
        if (left > 0 && best <= value && can_hold(holdings, held, count + 1, size, kind, value)) return true;
    }
    return false;
}

/* Counts the different values above `own` that an opponent with `holes` hole cards can have. */
static int count_better(const pe_holdings *holdings, int holes, int own) {
    uint64_t counted[65536 / 64] = {0};
    int better = 0, held[PE_MAX_HOLE];
    for (int a = 0; a < holdings->kinds; a++) {
        for (int b = 0; b <= a; b++) {
            int value = holdings->values[a][b];
            if (value <= own || counted[value >> 6] >> (value & 63) & 1 || !pe_holding_count(holdings, a, b)) continue;
            held[0] = a, held[1] = b;
            if (can_hold(holdings, held, 2, holes, 0, value)) counted[value >> 6] |= pe_bit(value & 63), better++;
        }
    }
    return better;
}

bool pe_features_apply(const pe_game *game) {
    const pe_side *side = &game->sides[0];
    if (!game->plain || game->marker_size || game->board_size != PE_HAND_SIZE || !pe_pairs_apply(side->ranking))
        return false;
    bool plays_whole_board = side->group_count == 1 && side->groups[0] == (1u << PE_HAND_SIZE) - 1;
    return plays_whole_board && (side->pairs || (side->use.min_hole == 0 && side->use.max_hole >= 2));
}

bool pe_find_features(const pe_feature_rules *rules, const uint8_t *cards, int holes, int board_places,
                      pe_features *found) {
    const pe_game *game = rules->game;
    const pe_side *side = &game->sides[0];
    uint8_t shared[PE_MAX_CARDS];
    int board_count = 0;
    if (pe_first_bad_card(&game->deck, cards, holes + board_places) >= 0 || !pe_all_dealt(&game->deck, cards, holes))
        return false;
    for (int i = holes; i < holes + board_places; i++)
        if (cards[i] != PE_MISSING) shared[board_count++] = cards[i];
    if (board_count < 3 || board_count > PE_HAND_SIZE) return false;

    pe_card_summary hole = pe_summarize_cards(cards, holes), board = pe_summarize_cards(shared, board_count);
    uint64_t unseen = side->ranking->deck.cards & ~(hole.bits | board.bits);
    int value = pe_plain_score(side, cards, holes, shared, board_count);
    pe_holdings holdings;
    pe_value_holdings(side, shared, board_count, unseen, &holdings);
    *found = (pe_features){
        .made = (int8_t)pe_find_made(rules, value, pe_evaluate(side->ranking, shared, board_count), &board),
        .nut_rank = (int16_t)(1 + count_better(&holdings, holes, value))};
    if (board_count < PE_HAND_SIZE) find_draws(rules, value, &hole, &board, board_count, unseen, found);
    return true;
}
