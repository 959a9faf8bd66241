#include "equity/exact/lineup.h"

#include "equity/ranks_and_flushes.h"

static bool are_identical(const pe_range *a, const pe_range *b) {
    return a->count == b->count && !memcmp(a->bits, b->bits, (size_t)a->count * sizeof *a->bits) &&
           !memcmp(a->weights, b->weights, (size_t)a->count * sizeof *a->weights);
}

static void add_seat(pe_lineup *lineup, const pe_range *range, int earlier_identical) {
    pe_lineup_seat *seat = &lineup->seats[lineup->seat_count++];
    uint16_t seen[PE_PAIR_COLUMNS] = {0}; /* by group, a bit for each suit and pattern */
    *seat = (pe_lineup_seat){.range = range, .earlier_identical = earlier_identical};
    lineup->varied_count += range->count > 1;
    for (int i = 0; i < range->count; i++) {
        lineup->pool |= range->bits[i];
        PE_REPEAT(suit, 4, seen[pe_column_of(range, i)] |= (uint16_t)(1 << (4 * suit + pe_pattern_of(range, i, suit))));
    }
    for (int column = 0; column < PE_PAIR_COLUMNS; column++) {
        if (!seen[column]) continue;
        seat->columns[seat->group_count++] = (uint8_t)column;
        for (int suit = 0; suit < 4; suit++) seat->patterns[suit] += pe_count_bits(seen[column] >> 4 * suit & 15);
    }
}

/* Returns whether one of two suits can stand for the other. */
static bool are_suits_alike(const pe_lineup *lineup, const pe_flush_suit *a, const pe_flush_suit *b) {
    for (int seat = lineup->varied_count; seat < lineup->seat_count; seat++) {
        const pe_range *range = lineup->seats[seat].range;
        if (pe_pattern_of(range, 0, a->suit) != pe_pattern_of(range, 0, b->suit)) return false;
    }
    return a->on_board == b->on_board && a->in_pool == b->in_pool;
}

static void add_suit(pe_lineup *lineup, const pe_spot *spot, int suit) {
    pe_flush_suit own = {.suit = suit, .in_pool = pe_ranks_in_suit(lineup->pool, suit)};
    for (const uint8_t *card = spot->cards + spot->board_at; card < spot->cards + spot->board_at + spot->boards; card++)
        if (*card != PE_MISSING && (*card & 3) == suit) own.on_board |= 1u << (*card >> 2);
    own.max_off_suit = pe_min(lineup->to_come, pe_count_bits(own.on_board) + lineup->to_come - 3);
    lineup->flush_suit_of[suit] = PE_NONE;
    if (own.max_off_suit < 0 || !spot->game->sides[0].ranking->tables.suit_flags) return;
    int place = 0;
    while (place < lineup->flush_suit_count && !are_suits_alike(lineup, &lineup->flush_suits[place], &own)) place++;
    if (place == lineup->flush_suit_count) lineup->flush_suits[lineup->flush_suit_count++] = own;
    lineup->flush_suit_of[suit] = place;
}

void pe_line_up(pe_lineup *lineup, const pe_spot *spot, const pe_range *const *ranges) {
    uint32_t seated = 0;
    lineup->seat_count = lineup->varied_count = lineup->flush_suit_count = 0;
    lineup->pool = spot->stub_bits, lineup->to_come = pe_cards_to_come(spot);
    for (int first = 0; first < spot->seat_count; first++) {
        if (ranges[first]->count == 1 || seated >> first & 1) continue;
        for (int i = first, identical = 0; i < spot->seat_count; i++)
            if (i == first || are_identical(ranges[first], ranges[i]))
                add_seat(lineup, ranges[i], identical++), seated |= 1u << i;
    }
    for (int i = 0; i < spot->seat_count; i++)
        if (!(seated >> i & 1)) add_seat(lineup, ranges[i], 0);
    for (int suit = 0; suit < 4; suit++) add_suit(lineup, spot, suit);
}
