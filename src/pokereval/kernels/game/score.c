/* Values one seat for any kind of side, once pe_read_table has read the table. */
#include "game/game.h"

static bool is_playable(const pe_table *table, int card) { return card != PE_MISSING && !(table->killed >> card & 1); }

/* Returns the value of the seat's best hand over all groups of board cards, with these cards wild. */
static int poker_value(const pe_side *side, const pe_table *table, const pe_seat *seat, uint64_t wild) {
    pe_hand cards[PE_MAX_HOLE + PE_MAX_BOARD], board[PE_MAX_BOARD];
    uint32_t present = 0;
    int holes = 0, best = 0;
    for (int i = 0; i < seat->count; i++)
        if (is_playable(table, seat->cards[i])) cards[holes++] = pe_card_under(side->ranking, seat->cards[i], wild);
    for (int i = 0; i < table->boards; i++) {
        if (!is_playable(table, table->board[i])) continue;
        board[i] = pe_card_under(side->ranking, table->board[i], wild);
        present |= 1u << i;
    }
    for (int group = 0; group < side->group_count; group++) {
        int count = holes;
        for (uint32_t left = side->groups[group] & present; left; left &= left - 1)
            cards[count++] = board[pe_lowest_bit(left)];
        best = pe_max(best, pe_best_allowed(&side->ranking->tables, side->use, cards, holes, count - holes));
    }
    return best;
}

uint64_t pe_own_wilds(const pe_game *game, const pe_seat *seat, uint64_t killed, int card_count) {
    int lowest = PE_MISSING;
    for (int i = 0; game->low_hole_wild && i < seat->count; i++)
        if (!(seat->up >> i & 1) && !pe_has_card(killed, seat->cards[i])) lowest = pe_min(lowest, seat->cards[i]);
    bool is_counted = game->max_counted && game->min_counted <= card_count && card_count <= game->max_counted;
    return pe_rank_bits(lowest) | (is_counted ? pe_rank_bits(4 * (card_count - 2)) : 0);
}

static uint64_t wild_for_seat(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat) {
    int count = 0;
    for (int i = 0; game->max_counted && i < seat->count; i++) count += seat->cards[i] != PE_MISSING;
    for (int i = 0; game->max_counted && i < table->boards; i++) count += table->board[i] != PE_MISSING;
    return side->ranking->wild | table->wild | pe_own_wilds(game, seat, table->killed, count);
}

/* Returns the seat's value for a poker hand, and writes the cards that were `wild`. If the game lets a seat choose a
   wild rank or card, it tries each choice. */
static int best_poker_value(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat,
                            uint64_t *wild) {
    uint64_t given = *wild = seat->own_wilds ? seat->wild : wild_for_seat(game, side, table, seat);
    bool chooses = game->choice != PE_NO_CHOICE && !seat->own_wilds;
    int best = poker_value(side, table, seat, given);
    for (int i = 0; chooses && i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || !is_playable(table, card)) continue;
        uint64_t chosen = given | (game->choice == PE_CHOOSE_RANK ? pe_rank_bits(card) : pe_bit(card));
        int value = poker_value(side, table, seat, chosen);
        if (value > best) best = value, *wild = chosen;
    }
    if (side->must_beat_markers && best <= pe_best_of_numbers(side->ranking, table->markers, table->marker_count))
        return 0;
    return best;
}

/* Returns the value of the seat's best card in the side's suit, from 1 to 13, or 0 if it has none. */
static int suit_card_value(const pe_side *side, const pe_table *table, const pe_seat *seat) {
    int suit = side->suit, naming_rank = 0, best = 0;
    if (suit == PE_NONE) {
        pe_places from = side->suit_from;
        int card = from.board ? pe_card_at(table->board, table->boards, pe_lowest_bit(from.board))
                              : pe_card_at(table->markers, table->marker_count, pe_lowest_bit(from.markers));
        if (card >= PE_JOKER) return 0;
        suit = card & 3;
        naming_rank = card >> 2;
    }
    for (int i = 0; i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || (card & 3) != suit || !is_playable(table, card) ||
            (side->down_only && seat->up >> i & 1))
            continue;
        best = pe_max(best, naming_rank < side->lowest_under ? PE_RANKS - (card >> 2) : (card >> 2) + 1);
    }
    return best;
}

/* Converts a total of points to a value, in which higher is better. Of two totals equally near a target, the one under
   it wins. */
static int value_of_total(const pe_side *side, int total) {
    if (total == PE_NONE || (side->bust != PE_NONE && total > side->bust)) return 0;
    if (side->target != PE_NONE) return PE_LOWEST_TOTAL - 2 * abs(total - side->target) - (total > side->target);
    return side->lowest ? PE_LOWEST_TOTAL - total : total + 1;
}

int pe_total(const pe_side *side, const pe_table *table, const pe_seat *seat) {
    int total = 0, aces = 0, best = PE_NONE;
    for (int i = 0; i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || !is_playable(table, card)) continue;
        total += side->points[card >> 2];
        aces += card >> 2 == PE_ACE;
    }
    for (int raised = 0; raised <= aces; raised++, total += side->ace_bonus)
        if (value_of_total(side, total) > value_of_total(side, best)) best = total;
    return best;
}

/* Returns 3 if the third card falls between the first two, 2 if it is outside them, and 1 if it matches one. */
static int between_value(const pe_side *side, const pe_seat *seat) {
    if (seat->count < 3 || memchr(seat->cards, PE_MISSING, 3)) return 0;
    int first = seat->cards[0] >> 2, second = seat->cards[1] >> 2, third = seat->cards[2] >> 2;
    if (side->lowest && first == PE_ACE) first = -1;
    if (third == first || third == second) return 1;
    return (third > first) != (third > second) ? 3 : 2;
}

int pe_score(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat, uint64_t *wild) {
    uint64_t unused;
    if (table->is_void) return 0;
    for (int i = 0; (table->barred_held | table->barred_shown) && i < seat->count; i++) {
        uint64_t barred = table->barred_held | (seat->up >> i & 1 ? table->barred_shown : 0);
        if (is_playable(table, seat->cards[i]) && pe_has_card(barred, seat->cards[i])) return 0;
    }
    switch (side->kind) {
    case PE_POKER_HAND: return best_poker_value(game, side, table, seat, wild ? wild : &unused);
    case PE_SUIT_CARD: return suit_card_value(side, table, seat);
    case PE_POINTS: return value_of_total(side, pe_total(side, table, seat));
    default: return between_value(side, seat);
    }
}
