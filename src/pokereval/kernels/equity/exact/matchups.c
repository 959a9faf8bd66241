#include "equity/exact/matchups.h"

#include "equity/ranks_and_flushes.h"
#include "preflop.h"

enum {
    NO_GROUP = -1,
    RANK_PAIRS = PE_PAIR_COLUMNS,
    /* A suit's groups have both ranks in the suit, one, or neither. Each of those three cases has a square of numbers,
       indexed by the two ranks. */
    SQUARE = PE_RANKS * PE_RANKS,
    SUIT_GROUPS = 2 * RANK_PAIRS + SQUARE
};

/* A group of combos that have the same results. `first` and `second` are its ranks that are not tied to the suit, or
   PE_NO_RANK. `wins` and `ties` are sums over all the cards that could have those ranks, so dividing by the number of
   such choices gives one combo's counts. */
typedef struct {
    uint8_t first, second, is_pair;
    uint8_t ranks; /* the number of its group by ranks alone */
    uint16_t held; /* its ranks in the suit */
    int wins, ties;
} group;

typedef struct {
    bool can_flush;                  /* whether the suit can make a flush */
    uint32_t board, available, hand; /* ranks in this suit: on the board, in the stub, and in the hand */
    int left[PE_RANKS + 1];          /* how many cards of each rank the other suits have left */
    int ends[3]; /* where the groups with two cards of the suit end, then those with one, and with none */
    int16_t numbers[3 * SQUARE]; /* each group's index, by kind_in_suit, or NO_GROUP */
    group groups[SUIT_GROUPS];
} suit_groups;

struct pe_matchup_counter {
    const pe_side *side;
    uint32_t hand_key;
    int hand_column;
    int left[PE_RANKS], taken[PE_RANKS]; /* of each rank: the cards in the stub, and those dealt to the board */
    uint8_t board[PE_HAND_SIZE];         /* the ranks of the current board */
    int hand_value;
    uint16_t values[RANK_PAIRS]; /* the value of each group by ranks on the current board */
    int group_count;
    int16_t numbers[RANK_PAIRS];
    group groups[RANK_PAIRS];
    suit_groups suits[4];
};

/* Returns the number that says which of a suit's groups a combo is in. A rank that is in the suit comes first. */
PE_INLINE int kind_in_suit(int high, int low, int suit) {
    int has_high = (high & 3) == suit, has_low = (low & 3) == suit;
    int first = has_low > has_high ? low >> 2 : high >> 2, second = has_low > has_high ? high >> 2 : low >> 2;
    return (2 - has_high - has_low) * SQUARE + first * PE_RANKS + second;
}

static group new_group(int first, int second, int ranks, uint32_t held) {
    return (group){
        (uint8_t)first, (uint8_t)second, first == second && first != PE_NO_RANK, (uint8_t)ranks, (uint16_t)held, 0, 0};
}

static void group_by_ranks(pe_matchup_counter *c, const pe_range *range, uint64_t hand) {
    memset(c->numbers, NO_GROUP, sizeof c->numbers);
    c->group_count = 0;
    for (int i = 0; i < range->count; i++) {
        int high = range->high[i] >> 2, low = range->low[i] >> 2;
        int16_t *number = &c->numbers[pe_combo(high + 1, low)];
        if (*number != NO_GROUP || range->bits[i] & hand) continue;
        *number = (int16_t)c->group_count++;
        c->groups[*number] = new_group(high, low, *number, 0);
    }
}

static void group_by_suit(pe_matchup_counter *c, const pe_range *range, uint64_t hand, int suit) {
    suit_groups *s = &c->suits[suit];
    int total = 0;
    memset(s->numbers, NO_GROUP, sizeof s->numbers);
    for (int i = 0; i < range->count; i++)
        if (!(range->bits[i] & hand)) s->numbers[kind_in_suit(range->high[i], range->low[i], suit)] = 0;
    for (int unsuited = 0, kind = 0; unsuited < 3; s->ends[unsuited++] = total) {
        for (int first = 0; first < PE_RANKS; first++) {
            for (int second = 0; second < PE_RANKS; second++, kind++) {
                if (s->numbers[kind] == NO_GROUP) continue;
                uint32_t held = (unsuited < 2 ? 1u << first : 0) | (unsuited < 1 ? 1u << second : 0);
                int ranks = c->numbers[pe_pair_column((uint8_t)first, (uint8_t)second)];
                s->groups[total] =
                    new_group(unsuited < 2 ? PE_NO_RANK : first, unsuited < 1 ? PE_NO_RANK : second, ranks, held);
                s->numbers[kind] = (int16_t)total++;
            }
        }
    }
}

/* Returns how many ways there are to choose a group's cards, with so many cards `left` of each rank. */
PE_INLINE int combos_among(const group *g, const int *left) { return left[g->first] * (left[g->second] - g->is_pair); }

/* Does stage 2 for the current multiset in one suit. `ranks` is the set of ranks to come, and `dealt` is those of them
   that have a card in the suit. */
static void correct_for_flushes(const pe_matchup_counter *c, suit_groups *s, uint32_t dealt, uint32_t ranks) {
    int left[PE_RANKS + 1], ways = 1;
    memcpy(left, s->left, sizeof left);
    for (; ranks; ranks &= ranks - 1) {
        int rank = pe_lowest_bit(ranks), others = c->taken[rank] - (int)(dealt >> rank & 1);
        ways *= pe_choose_of_rank(left[rank], others);
        left[rank] -= others;
    }
    if (!ways) return;
    const uint16_t *suited = c->side->ranking->tables.suited;
    uint32_t board = s->board | dealt;
    int before = c->hand_value, after = pe_max(before, pe_flush_value(c->side, s->hand, board));
    int end = s->ends[after > before ? 2 : pe_count_bits(board) - 3];
    for (group *g = s->groups; g < s->groups + end; g++) {
        int value = c->values[g->ranks], boards = g->held & dealt ? 0 : ways * combos_among(g, left);
        int flush = c->side->pairs ? pe_flush_value(c->side, g->held & ~dealt, board) : suited[g->held | board];
        int lead = after - pe_max(value, flush);
        g->wins += boards * ((lead > 0) - (before > value));
        g->ties += boards * ((lead == 0) - (before == value));
    }
}

static void value_groups(pe_matchup_counter *c, uint32_t key) {
    const uint16_t *plain = c->side->ranking->tables.plain;
    if (c->side->pairs) {
        const uint8_t *b = c->board;
        const uint16_t *row = c->side->pairs + pe_pair_row(b[0], b[1], b[2], b[3], b[4]) * PE_PAIR_COLUMNS;
        c->hand_value = row[c->hand_column];
        for (int i = 0; i < c->group_count; i++)
            c->values[i] = row[pe_pair_column(c->groups[i].first, c->groups[i].second)];
        return;
    }
    c->hand_value = plain[pe_slot(key + c->hand_key)];
    for (int i = 0; i < c->group_count; i++)
        c->values[i] = plain[pe_slot(key + pe_rank_keys[c->groups[i].first] + pe_rank_keys[c->groups[i].second])];
}

/* Does both stages for the current multiset of ranks to come. `ranks` is the set of those ranks. */
static void play_multiset(pe_matchup_counter *c, uint32_t key, uint32_t ranks, int ways) {
    int left[PE_RANKS];
    value_groups(c, key);
    for (int rank = 0; rank < PE_RANKS; rank++) left[rank] = c->left[rank] - c->taken[rank];
    for (int i = 0; i < c->group_count; i++) {
        int boards = ways * combos_among(&c->groups[i], left);
        c->groups[i].wins += boards * (c->hand_value > c->values[i]);
        c->groups[i].ties += boards * (c->hand_value == c->values[i]);
    }
    for (suit_groups *s = c->suits; s < c->suits + 4; s++) {
        uint32_t possible = ranks & s->available, dealt = possible;
        if (!s->can_flush || pe_count_bits(s->board | possible) < 3) continue;
        do {
            if (pe_count_bits(s->board | dealt) >= 3) correct_for_flushes(c, s, dealt, ranks);
            dealt = (dealt - 1) & possible;
        } while (dealt != possible);
    }
}

/* Plays each multiset that completes a board of `held` cards with ranks from `from` up. */
static void walk_ranks(pe_matchup_counter *c, int held, int from, uint32_t key, uint32_t ranks, int ways) {
    if (held == PE_HAND_SIZE) play_multiset(c, key, ranks, ways);
    for (int rank = from; held < PE_HAND_SIZE && rank < PE_RANKS; c->taken[rank++] = 0) {
        for (int copies = 1; copies <= pe_min(c->left[rank], PE_HAND_SIZE - held); copies++) {
            c->board[held + copies - 1] = (uint8_t)rank, c->taken[rank] = copies;
            walk_ranks(c, held + copies, rank + 1, key + (uint32_t)copies * pe_rank_keys[rank], ranks | 1u << rank,
                       ways * pe_choose_of_rank(c->left[rank], copies));
        }
    }
}

/* Turns each group's sums into the counts for one of its combos. */
static void divide_counts(group *groups, int total, const int *left) {
    for (group *g = groups; g < groups + total; g++) g->wins /= combos_among(g, left), g->ties /= combos_among(g, left);
}

static void read_counts(pe_matchup_counter *c, const pe_range *range, uint64_t hand, pe_matchups *found) {
    divide_counts(c->groups, c->group_count, c->left);
    for (int i = 0; i < range->count; i++) {
        if (range->bits[i] & hand) continue;
        const group *g = &c->groups[c->numbers[pe_combo((range->high[i] >> 2) + 1, range->low[i] >> 2)]];
        found->wins[i] = g->wins, found->ties[i] = g->ties;
    }
    for (int suit = 0; suit < 4; suit++) {
        suit_groups *s = &c->suits[suit];
        if (!s->can_flush) continue;
        divide_counts(s->groups, s->ends[2], s->left);
        for (int i = 0; i < range->count; i++) {
            if (range->bits[i] & hand) continue;
            const group *g = &s->groups[s->numbers[kind_in_suit(range->high[i], range->low[i], suit)]];
            found->wins[i] += g->wins, found->ties[i] += g->ties;
        }
    }
}

pe_matchup_counter *pe_new_matchup_counter(void) { return malloc(sizeof(pe_matchup_counter)); }

void pe_count_matchups(pe_matchup_counter *c, const pe_spot *spot, int high, int low, const pe_range *range,
                       pe_matchups *found) {
    uint64_t hand = pe_bit(high) | pe_bit(low), left = spot->stub_bits;
    for (int i = 0; i < range->count; i++)
        left |= range->bits[i]; /* A partly known hand has a card outside the stub. */
    left &= ~hand;
    pe_hand board = pe_known_board(spot);
    int known = 0;
    c->side = &spot->game->sides[0];
    c->hand_key = pe_rank_keys[high >> 2] + pe_rank_keys[low >> 2];
    c->hand_column = pe_pair_column((uint8_t)(high >> 2), (uint8_t)(low >> 2));
    for (const uint8_t *card = spot->cards + spot->board_at; card < spot->cards + spot->board_at + PE_HAND_SIZE; card++)
        if (*card != PE_MISSING) c->board[known++] = *card >> 2;
    memset(c->taken, 0, sizeof c->taken);
    pe_count_ranks(left, PE_NONE, c->left);
    group_by_ranks(c, range, hand);
    for (int suit = 0; suit < 4; suit++) {
        suit_groups *s = &c->suits[suit];
        s->can_flush = c->side->ranking->tables.suit_flags && pe_suit_count(board, suit) + PE_HAND_SIZE - known >= 3;
        if (!s->can_flush) continue;
        s->board = (uint32_t)pe_rank_mask(board, suit), s->available = pe_ranks_in_suit(left, suit);
        s->hand = pe_ranks_in_suit(hand, suit);
        pe_count_ranks(left, suit, s->left);
        s->left[PE_NO_RANK] = 1;
        group_by_suit(c, range, hand, suit);
    }
    walk_ranks(c, known, 0, pe_key(board), 0, 1);
    read_counts(c, range, hand, found);
}

bool pe_preflop_table_applies(const pe_spot *spot) {
    const pe_side *side = &spot->game->sides[0];
    int held = 0;
    for (int seat = 0; seat < spot->seat_count; seat++) held += 2 - pe_unknown_cards(spot, seat);
    bool has_whole_deck = spot->stub_size + held == PE_JOKER && pe_cards_to_come(spot) == PE_HAND_SIZE;
    return has_whole_deck && pe_ranks_decide(spot, side, 2) && side->ranking->standard && !side->pairs;
}

/* docs/lookup.md describes the table. It holds each matchup with the higher pair of ranks first. */
void pe_look_up_matchups(int high, int low, const pe_range *range, pe_matchups *found) {
    int own_ranks = pe_combo((high >> 2) + 1, low >> 2), own_suits = (high & 3) * 4 + (low & 3);
    for (int i = 0; i < range->count; i++) {
        int ranks = pe_combo((range->high[i] >> 2) + 1, range->low[i] >> 2);
        int suits = (range->high[i] & 3) * 4 + (range->low[i] & 3);
        bool is_first = own_ranks >= ranks;
        int row = pe_combo(pe_max(own_ranks, ranks) + 1, pe_min(own_ranks, ranks));
        int pattern = pe_suit_patterns[is_first ? 16 * own_suits + suits : 16 * suits + own_suits];
        const uint32_t *entry = &pe_preflop[2 * (row * PE_SUIT_PATTERNS + pattern)];
        found->wins[i] = (int)(is_first ? entry[0] : PE_PREFLOP_BOARDS - entry[0] - entry[1]);
        found->ties[i] = (int)entry[1];
    }
}
