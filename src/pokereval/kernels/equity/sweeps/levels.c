#include "equity/sweeps/levels.h"

#include "equity/ranks_and_flushes.h"

/* What a combo holds in one suit is a pair out of the 13 ranks and PE_NO_RANK. HOLDINGS is the number of such pairs. */
enum { HOLDINGS = (PE_RANKS + 1) * (PE_RANKS + 2) / 2, VALUE_WORDS = 65536 / 64 };

/* A set of values. `summary` has a bit for each word that is not empty. */
typedef struct {
    uint64_t words[VALUE_WORDS], summary[VALUE_WORDS / 64];
    uint16_t first_levels[VALUE_WORDS]; /* the level of each word's lowest value */
} value_set;

/* The different pairs of ranks, or the different holdings in one suit, that occur among all the combos. */
typedef struct {
    int count;
    uint8_t numbers[HOLDINGS]; /* by pe_pair_column: one more than the index in the next two lists, or 0 */
    uint8_t columns[HOLDINGS];
    uint32_t keys[HOLDINGS]; /* the hash key of the ranks, or the holding's ranks as bits */
} kinds;

struct pe_level_finder {
    const pe_spot *spot;
    const pe_range *const *ranges;
    int count;
    bool by_ranks;              /* whether pe_ranks_decide holds */
    bool repeats[PE_MAX_SEATS]; /* whether a range has the same combos as the one before */
    value_set values;
    kinds ranks, holdings[4];
    /* [range][0][combo] is the combo's index in `ranks`, and [range][1 + suit][combo] its index in that suit's
       `holdings`. */
    uint8_t places[][5][PE_COMBOS];
};

PE_INLINE void add_value(value_set *set, int value) {
    set->words[value >> 6] |= pe_bit(value & 63);
    set->summary[value >> 12] |= pe_bit(value >> 6 & 63);
}

/* Fills `first_levels`, and returns one more than the highest level. */
static int number_values(value_set *set) {
    int level = PE_FIRST_LEVEL;
    for (int i = 0; i < VALUE_WORDS / 64; i++) {
        for (uint64_t left = set->summary[i]; left; left &= left - 1) {
            int word = 64 * i + pe_lowest_bit(left);
            set->first_levels[word] = (uint16_t)level;
            level += pe_count_bits(set->words[word]);
        }
    }
    return level;
}

/* Turns values into levels, in place. A value of 0 stays 0. */
static void to_levels(const value_set *set, uint16_t *values, int count) {
    for (int i = 0; i < count; i++) {
        int word = values[i] >> 6, below = pe_count_bits(set->words[word] & (pe_bit(values[i] & 63) - 1));
        values[i] = (uint16_t)(values[i] ? set->first_levels[word] + below : 0);
    }
}

static void clear_values(value_set *set) {
    for (int i = 0; i < VALUE_WORDS / 64; set->summary[i++] = 0)
        for (uint64_t left = set->summary[i]; left; left &= left - 1) set->words[64 * i + pe_lowest_bit(left)] = 0;
}

/* Writes each combo's index among the kinds, and adds the kinds that are new. `parts` says what each card counts as,
   and `keys` what that adds to a key. */
static void list_kinds(kinds *k, const pe_range *range, const uint8_t *parts, const uint32_t *keys,
                       uint8_t *PE_RESTRICT places) {
    PE_UNROLL
    for (int i = 0, count = range->count; i < count; i++) {
        uint8_t first = parts[range->high[i]], second = parts[range->low[i]];
        int column = pe_pair_column(first, second), number = k->numbers[column];
        if (PE_UNLIKELY(!number)) {
            k->columns[k->count] = (uint8_t)column, k->keys[k->count] = keys[first] + keys[second];
            k->numbers[column] = (uint8_t)(number = ++k->count);
        }
        places[i] = (uint8_t)(number - 1);
    }
}

static void list_all_kinds(pe_level_finder *finder) {
    pe_hand board = pe_known_board(finder->spot);
    uint8_t parts[PE_JOKER];
    uint32_t rank_bits[PE_RANKS + 1] = {0};
    for (int rank = 0; rank < PE_RANKS; rank++) rank_bits[rank] = 1u << rank;
    for (int card = 0; card < PE_JOKER; card++) parts[card] = (uint8_t)(card >> 2);
    for (int i = 0; i < finder->count; i++)
        if (!finder->repeats[i])
            list_kinds(&finder->ranks, finder->ranges[i], parts, pe_rank_keys, finder->places[i][0]);
    for (int suit = 0; suit < 4; suit++) {
        if (pe_suit_count(board, suit) + pe_cards_to_come(finder->spot) < 3) continue;
        for (int card = 0; card < PE_JOKER; card++)
            parts[card] = (uint8_t)((card & 3) == suit ? card >> 2 : PE_NO_RANK);
        for (int i = 0; i < finder->count; i++)
            if (!finder->repeats[i])
                list_kinds(&finder->holdings[suit], finder->ranges[i], parts, rank_bits, finder->places[i][1 + suit]);
    }
}

pe_level_finder *pe_new_level_finder(const pe_spot *spot, const pe_range *const *ranges, int count) {
    pe_level_finder *finder = malloc(sizeof *finder + (size_t)count * sizeof finder->places[0]);
    if (!finder) return NULL;
    memset(finder, 0, sizeof *finder);
    finder->spot = spot, finder->ranges = ranges, finder->count = count;
    finder->by_ranks = pe_ranks_decide(spot, &spot->game->sides[0], 2);
    for (int i = 1; i < count; i++)
        finder->repeats[i] =
            ranges[i]->count == ranges[i - 1]->count &&
            !memcmp(ranges[i]->bits, ranges[i - 1]->bits, (size_t)ranges[i]->count * sizeof *ranges[i]->bits);
    if (finder->by_ranks) list_all_kinds(finder);
    return finder;
}

/* Does the work of pe_find_levels by valuing each combo separately, which suits any ranking. */
static int level_each_combo(pe_level_finder *finder, const uint8_t *board, pe_hand sum, uint64_t blocked,
                            pe_levels *levels) {
    const pe_game *game = finder->spot->game;
    const pe_ranking *ranking = game->sides[0].ranking;
    bool any_cards_play =
        game->sides[0].use.min_hole == 0 && game->sides[0].use.max_hole >= 2 && finder->spot->boards <= PE_HAND_SIZE;
    for (int seat = 0; seat < finder->count; seat++) {
        const pe_range *range = finder->ranges[seat];
        for (int i = 0; i < range->count; i++) {
            const uint8_t hole[2] = {range->low[i], range->high[i]};
            int value = 0;
            if (!(range->bits[i] & blocked)) {
                pe_hand hand = pe_add(sum, pe_add(pe_card(ranking, hole[0]), pe_card(ranking, hole[1])));
                value = any_cards_play ? pe_value(&ranking->tables, hand)
                                       : pe_plain_score(&game->sides[0], hole, 2, board, finder->spot->boards);
                add_value(&finder->values, value);
            }
            levels[seat][i] = (uint16_t)value;
        }
    }
    int end = number_values(&finder->values);
    for (int seat = 0; seat < finder->count; seat++)
        to_levels(&finder->values, levels[seat], finder->ranges[seat]->count);
    return end;
}

static void value_ranks(pe_level_finder *finder, const uint8_t *b, uint32_t key, uint16_t *values) {
    const pe_side *side = &finder->spot->game->sides[0];
    if (side->pairs) {
        const uint16_t *row =
            side->pairs + pe_pair_row(b[0] >> 2, b[1] >> 2, b[2] >> 2, b[3] >> 2, b[4] >> 2) * PE_PAIR_COLUMNS;
        for (int i = 0; i < finder->ranks.count; i++) values[i] = row[finder->ranks.columns[i]];
    } else {
        for (int i = 0; i < finder->ranks.count; i++)
            values[i] = side->ranking->tables.plain[pe_slot(key + finder->ranks.keys[i])];
    }
    for (int i = 0; i < finder->ranks.count; i++) add_value(&finder->values, values[i]);
}

static void value_holdings(pe_level_finder *finder, const kinds *holdings, uint32_t board_ranks, uint16_t *values) {
    for (int i = 0; i < holdings->count; i++) {
        values[i] = (uint16_t)(holdings->keys[i] & board_ranks
                                   ? 0
                                   : pe_flush_value(&finder->spot->game->sides[0], holdings->keys[i], board_ranks));
        if (values[i]) add_value(&finder->values, values[i]);
    }
}

/* Does the work of pe_find_levels by valuing each pair of ranks and each flush once. */
static int level_by_kinds(pe_level_finder *finder, const uint8_t *board, pe_hand sum, uint64_t blocked,
                          pe_levels *levels) {
    uint16_t by_ranks[HOLDINGS], flushes[HOLDINGS];
    int suit = PE_NONE;
    for (int i = 0; i < 4; i++) suit = pe_suit_count(sum, i) >= 3 ? i : suit;
    value_ranks(finder, board, pe_key(sum), by_ranks);
    if (suit != PE_NONE) value_holdings(finder, &finder->holdings[suit], (uint32_t)pe_rank_mask(sum, suit), flushes);
    int end = number_values(&finder->values);
    to_levels(&finder->values, by_ranks, finder->ranks.count);
    if (suit != PE_NONE) to_levels(&finder->values, flushes, finder->holdings[suit].count);
    for (int seat = 0; seat < finder->count; seat++) {
        if (finder->repeats[seat]) {
            memcpy(levels[seat], levels[seat - 1], sizeof *levels);
            continue;
        }
        const uint8_t *ranks = finder->places[seat][0], *held = finder->places[seat][1 + suit];
        /* With no flush suit, `held` is `ranks` again. */
        const uint16_t *second = suit == PE_NONE ? by_ranks : flushes;
        const uint64_t *bits = finder->ranges[seat]->bits;
        uint16_t *found = levels[seat];
        PE_UNROLL
        for (int i = 0, count = finder->ranges[seat]->count; i < count; i++)
            found[i] = (uint16_t)(pe_max(by_ranks[ranks[i]], second[held[i]]) & -!(bits[i] & blocked));
    }
    return end;
}

int pe_find_levels(pe_level_finder *finder, const uint8_t *board, pe_levels *levels) {
    pe_hand sum = {0, 0};
    uint64_t blocked = 0;
    for (int i = 0; i < finder->spot->boards; i++) {
        if (i < PE_HAND_SIZE) sum = pe_add(sum, pe_card(finder->spot->game->sides[0].ranking, board[i]));
        blocked |= pe_bit(board[i]);
    }
    int end = (finder->by_ranks ? level_by_kinds : level_each_combo)(finder, board, sum, blocked, levels);
    clear_values(&finder->values);
    return end;
}
