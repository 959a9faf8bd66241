#include "game.h"

#include "columns.h"
#include "pairs.h"

pe_seat pe_make_seat(const pe_game *game, const uint8_t *cards, int count, const uint8_t *exposed, int exposed_count) {
    pe_seat seat = {.cards = cards, .count = count, .up = game->up, .unlisted = exposed ? 0 : UINT32_MAX};
    for (int i = 0; exposed && i < count; i++)
        if (memchr(exposed, cards[i], (size_t)exposed_count)) seat.up |= 1u << i;
    return seat;
}

static int card_at(const uint8_t *cards, int count, int place) { return place < count ? cards[place] : PE_MISSING; }

static uint64_t ranks_at(const pe_table *table, pe_places places) {
    uint64_t bits = 0;
    for (uint32_t left = places.board; left; left &= left - 1)
        bits |= pe_rank_bits(card_at(table->board, table->boards, pe_lowest_bit(left)));
    for (uint32_t left = places.markers; left; left &= left - 1)
        bits |= pe_rank_bits(card_at(table->markers, table->marker_count, pe_lowest_bit(left)));
    return bits;
}

typedef struct {
    uint64_t seen, followed;
    bool following;
} up_cards;

static void see(const pe_game *game, up_cards *up, int card) {
    if (card == PE_MISSING) return;
    bool leads = card >> 2 == game->follow_rank;
    if (leads || up->following) up->followed = leads ? 0 : pe_rank_bits(card);
    up->following = leads;
    up->seen |= pe_bit(card);
}

static bool turns_marker(const pe_game *game, const pe_seat *seat) {
    uint64_t shown = 0;
    for (int i = 0; i < seat->count; i++) {
        if (!(seat->up >> i & 1)) continue;
        int card = seat->cards[i];
        if (seat->undealt >> i & 1 && (game->watch == PE_WATCH_PAIRS ? pe_has(shown, card) : card >> 2 == game->watch))
            return true;
        shown |= pe_rank_bits(card);
    }
    return false;
}

static int last_marker(const pe_game *game, const pe_table *table, const pe_seat *seats, int seat_count) {
    for (int i = 0; table->spare_marker != PE_MISSING && i < seat_count; i++)
        if (turns_marker(game, &seats[i])) return table->spare_marker;
    return table->marker_count ? table->markers[table->marker_count - 1] : PE_MISSING;
}

void pe_read_table(const pe_game *game, pe_table *table, const pe_seat *seats, int seat_count) {
    up_cards up = {0, 0, false};
    if (game->follow_rank != PE_NONE || game->void_cards) {
        int longest = 0;
        for (int i = 0; i < seat_count; i++) longest = pe_max(longest, seats[i].count);
        for (int i = 0; i < table->exposed_count; i++) see(game, &up, table->exposed[i]);
        for (int street = 0; street < longest; street++)
            for (const pe_seat *seat = seats; seat < seats + seat_count; seat++)
                if (street < seat->count && seat->up >> street & 1) {
                    if (seat->unlisted >> street & 1) see(game, &up, seat->cards[street]);
                    if (seat->cards[street] != PE_MISSING) up.seen |= pe_bit(seat->cards[street]);
                }
        for (int i = 0; i < table->boards; i++)
            if (table->board[i] != PE_MISSING) up.seen |= pe_bit(table->board[i]);
    }
    table->is_void = up.seen & game->void_cards;
    table->wild = up.followed | ranks_at(table, game->wild_ranks);
    if (game->last_marker_wild) table->wild |= pe_rank_bits(last_marker(game, table, seats, seat_count));
    table->killed = ranks_at(table, game->killed_ranks);
    table->barred_held = game->barred_cards | ranks_at(table, game->barred_held);
    table->barred_shown = ranks_at(table, game->barred_shown);
}

static bool plays(const pe_table *table, int card) { return card != PE_MISSING && !(table->killed >> card & 1); }

static int poker_hand(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat,
                      uint64_t wild) {
    pe_hand cards[PE_MAX_HOLE + PE_MAX_BOARD], board[PE_MAX_BOARD];
    uint32_t present = 0;
    int holes = 0, best = 0;
    for (int i = 0; i < seat->count; i++)
        if (plays(table, seat->cards[i])) cards[holes++] = pe_card_under(side->ranking, seat->cards[i], wild);
    for (int i = 0; i < table->boards; i++) {
        if (!plays(table, table->board[i])) continue;
        board[i] = pe_card_under(side->ranking, table->board[i], wild);
        present |= 1u << i;
    }
    for (int group = 0; group < side->group_count; group++) {
        int count = holes;
        for (uint32_t left = side->groups[group] & present; left; left &= left - 1)
            cards[count++] = board[pe_lowest_bit(left)];
        best = pe_max(best, pe_select(&side->ranking->tables, game->use, cards, holes, count - holes));
    }
    return best;
}

static uint64_t wild_for_seat(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat) {
    uint64_t wild = side->ranking->wild | table->wild;
    if (game->low_hole_wild) {
        int lowest = PE_MISSING;
        for (int i = 0; i < seat->count; i++)
            if (!(seat->up >> i & 1) && plays(table, seat->cards[i])) lowest = pe_min(lowest, seat->cards[i]);
        wild |= pe_rank_bits(lowest);
    }
    if (game->card_count_wild) {
        int count = 0;
        for (int i = 0; i < seat->count; i++) count += seat->cards[i] != PE_MISSING;
        for (int i = 0; i < table->boards; i++) count += table->board[i] != PE_MISSING;
        if (count >= 2) wild |= pe_rank_bits(4 * (count - 2));
    }
    return wild;
}

static int best_poker_hand(const pe_game *game, const pe_side *side, const pe_table *table, const pe_seat *seat,
                           uint64_t *wild) {
    uint64_t given = *wild = seat->own_wilds ? seat->wild : wild_for_seat(game, side, table, seat);
    bool chooses = game->choice != PE_NO_CHOICE && !seat->own_wilds;
    int best = poker_hand(game, side, table, seat, given);
    for (int i = 0; chooses && i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || !plays(table, card)) continue;
        uint64_t chosen = given | (game->choice == PE_CHOOSE_RANK ? pe_rank_bits(card) : pe_bit(card));
        int value = poker_hand(game, side, table, seat, chosen);
        if (value > best) best = value, *wild = chosen;
    }
    if (side->must_beat_markers && best <= pe_best_of_numbers(side->ranking, table->markers, table->marker_count))
        return 0;
    return best;
}

static int suit_card(const pe_side *side, const pe_table *table, const pe_seat *seat) {
    int suit = side->suit, naming_rank = 0, best = 0;
    if (suit == PE_NONE) {
        pe_places from = side->suit_from;
        int card = from.board ? card_at(table->board, table->boards, pe_lowest_bit(from.board))
                              : card_at(table->markers, table->marker_count, pe_lowest_bit(from.markers));
        if (card >= PE_JOKER) return 0;
        suit = card & 3;
        naming_rank = card >> 2;
    }
    for (int i = 0; i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || (card & 3) != suit || !plays(table, card) || (side->down_only && seat->up >> i & 1))
            continue;
        best = pe_max(best, naming_rank < side->lowest_under ? PE_RANKS - (card >> 2) : (card >> 2) + 1);
    }
    return best;
}

static int value_of_total(const pe_side *side, int total) {
    if (total == PE_NONE || (side->bust != PE_NONE && total > side->bust)) return 0;
    if (side->target != PE_NONE) return PE_LOWEST_TOTAL - 2 * abs(total - side->target) - (total > side->target);
    return side->lowest ? PE_LOWEST_TOTAL - total : total + 1;
}

int pe_total(const pe_side *side, const pe_table *table, const pe_seat *seat) {
    int total = 0, aces = 0, best = PE_NONE;
    for (int i = 0; i < seat->count; i++) {
        int card = seat->cards[i];
        if (card >= PE_JOKER || !plays(table, card)) continue;
        total += side->points[card >> 2];
        aces += card >> 2 == PE_ACE;
    }
    for (int raised = 0; raised <= aces; raised++, total += side->ace_bonus)
        if (value_of_total(side, total) > value_of_total(side, best)) best = total;
    return best;
}

/* 3 if the third card falls between the first two, 2 if outside them, 1 if it matches one. */
static int between(const pe_side *side, const pe_seat *seat) {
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
        if (plays(table, seat->cards[i]) && pe_has(barred, seat->cards[i])) return 0;
    }
    switch (side->kind) {
    case PE_POKER_HAND: return best_poker_hand(game, side, table, seat, wild ? wild : &unused);
    case PE_SUIT_CARD: return suit_card(side, table, seat);
    case PE_POINTS: return value_of_total(side, pe_total(side, table, seat));
    default: return between(side, seat);
    }
}

enum { MANY_GROUPS = 16 };

/* With many groups, one hand is a batch of its own, a group to a lane. */
static int best_group(const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board, int boards) {
    pe_column cards[PE_MAX_CARDS];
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

int pe_plain_score(const pe_game *game, const pe_side *side, const uint8_t *hole, int holes, const uint8_t *board,
                   int boards) {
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
    if (side->group_count >= MANY_GROUPS && side->largest_group <= PE_HAND_SIZE && !game->use.fewest &&
        game->use.most >= holes)
        return best_group(side, hole, holes, board, boards);
    for (int i = 0; i < holes; i++) cards[i] = pe_card(side->ranking, hole[i]);
    for (int group = 0; group < side->group_count; group++) {
        int count = holes;
        for (uint32_t left = side->groups[group] & present; left; left &= left - 1)
            cards[count++] = pe_card(side->ranking, board[pe_lowest_bit(left)]);
        best = pe_max(best, pe_select(&side->ranking->tables, game->use, cards, holes, count - holes));
    }
    return best;
}
