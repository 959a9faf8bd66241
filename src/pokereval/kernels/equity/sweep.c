/* Two ranges: on each board, values every combo once, sorts, and sweeps upward with a running weight for each card,
   which takes blocked combos out of the count. */
#include "base/combinations.h"
#include "equity/equity.h"

typedef struct {
    uint64_t bits;
    pe_hand hand;
    double villain;
    uint8_t low, high;
    uint16_t number;
} combo;

typedef struct {
    double all, by_card[PE_MAX_CARDS];
} running;

PE_INLINE void count_in(running *r, const combo *c) {
    r->all += c->villain;
    r->by_card[c->low] += c->villain;
    r->by_card[c->high] += c->villain;
}

/* Subtracts the combo's own weight twice if it has been counted in. */
PE_INLINE double unblocked(const running *r, const combo *c) {
    return r->all - r->by_card[c->low] - r->by_card[c->high];
}

/* Entries are value << 16 | combo index. */
static void radix_sort(uint32_t *entries, int count) {
    uint32_t spare[PE_COMBOS];
    uint16_t lines[256] = {0}, pages[256] = {0};
    for (int i = 0; i < count; i++) lines[entries[i] >> 16 & 255]++, pages[entries[i] >> 24]++;
    for (int i = 0, line = 0, page = 0; i < 256; i++) {
        int on_line = lines[i], on_page = pages[i];
        lines[i] = (uint16_t)line, pages[i] = (uint16_t)page;
        line += on_line, page += on_page;
    }
    for (int i = 0; i < count; i++) spare[lines[entries[i] >> 16 & 255]++] = entries[i];
    for (int i = 0; i < count; i++) entries[pages[spare[i] >> 24]++] = spare[i];
}

static void sweep(const combo *combos, const uint32_t *entries, int count, double boards, double (*totals)[3]) {
    running below = {0};
    for (int start = 0, end; start < count; start = end) {
        for (end = start; end < count && entries[end] >> 16 == entries[start] >> 16; end++) {
            const combo *c = &combos[entries[end] & 0xFFFF];
            totals[c->number][0] += boards * unblocked(&below, c);
        }
        for (int i = start; i < end; i++) count_in(&below, &combos[entries[i] & 0xFFFF]);
        for (int i = start; i < end; i++) {
            const combo *c = &combos[entries[i] & 0xFFFF];
            totals[c->number][1] += boards * (unblocked(&below, c) + c->villain);
        }
    }
    for (int i = 0; i < count; i++) {
        const combo *c = &combos[entries[i] & 0xFFFF];
        totals[c->number][2] += boards * (unblocked(&below, c) + c->villain);
    }
}

/* How many boards this one stands for, or 0 if another stands for it. */
static int boards_alike(const uint8_t *board, const pe_draw *draw, int board_at, const uint8_t classes[4]) {
    int fields[4] = {0}, orders = 1, repeats = 1;
    for (int i = 0; i < draw->count; i++)
        fields[board[draw->places[i] - board_at] & 3] |= 1 << (board[draw->places[i] - board_at] >> 2);
    for (int suit = 1; suit < 4; suit++) {
        int peers = 1, equals = 1;
        for (int earlier = 0; earlier < suit; earlier++) {
            if (classes[earlier] != classes[suit]) continue;
            if (fields[earlier] < fields[suit]) return 0;
            peers++;
            equals += fields[earlier] == fields[suit];
        }
        orders *= peers, repeats *= equals;
    }
    return orders / repeats;
}

static int list_combos(const pe_spot *spot, const pe_range *hero, const pe_range *villain, combo *combos) {
    const pe_ranking *ranking = spot->game->sides[0].ranking;
    int count = 0;
    for (uint8_t high = 1; high < spot->stub_size; high++) {
        for (uint8_t low = 0; low < high; low++) {
            double weight = villain->by_pair[pe_combo(high, low)];
            if (weight == 0 && hero->by_pair[pe_combo(high, low)] == 0) continue;
            pe_hand hand = pe_add(pe_card(ranking, spot->stub[low]), pe_card(ranking, spot->stub[high]));
            combos[count++] = (combo){pe_bit(low) | pe_bit(high),
                                      hand,
                                      weight,
                                      low,
                                      high,
                                      (uint16_t)pe_combo(spot->stub[high], spot->stub[low])};
        }
    }
    return count;
}

void pe_sweep(const pe_spot *spot, const pe_range *hero, const pe_range *villain, const uint8_t suit_classes[4],
              uint64_t first, uint64_t stop, double *totals) {
    static const pe_draw no_draw = {0};
    const pe_game *game = spot->game;
    const pe_side *side = &game->sides[0];
    const pe_draw *draw = spot->draw_count ? &spot->draws[0] : &no_draw;
    combo combos[PE_COMBOS];
    uint32_t entries[PE_COMBOS];
    uint8_t board[PE_MAX_BOARD], picks[PE_MAX_CARDS];
    int combo_count = list_combos(spot, hero, villain, combos);
    bool additive = game->use.fewest == 0 && game->use.most >= 2 && spot->boards <= PE_HAND_SIZE;
    memcpy(board, spot->cards + spot->board_at, (size_t)spot->boards);
    pe_combination_at(first, draw->count, picks);
    for (; first < stop; first++, pe_next_combination(draw->count, picks)) {
        uint64_t used = 0;
        for (int i = 0; i < draw->count; i++)
            board[draw->places[i] - spot->board_at] = spot->stub[picks[i]], used |= pe_bit(picks[i]);
        int boards = boards_alike(board, draw, spot->board_at, suit_classes), count = 0;
        if (!boards) continue;
        pe_hand shared = {0, 0};
        for (int i = 0; additive && i < spot->boards; i++) shared = pe_add(shared, pe_card(side->ranking, board[i]));
        for (int i = 0; i < combo_count; i++) entries[count] = (uint32_t)i, count += !(combos[i].bits & used);
        for (int i = 0; i < count; i++) {
            const combo *c = &combos[entries[i]];
            const uint8_t hole[2] = {spot->stub[c->low], spot->stub[c->high]};
            int value = additive ? pe_value(&side->ranking->tables, pe_add(shared, c->hand))
                                 : pe_plain_score(game, side, hole, 2, board, spot->boards);
            entries[i] |= (uint32_t)value << 16;
        }
        radix_sort(entries, count);
        sweep(combos, entries, count, boards, (double (*)[3])totals);
    }
}
