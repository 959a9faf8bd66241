/* Known hands: values each multiset of board ranks once, then corrects only the boards that allow a flush.
   With at most two hole cards playing, a flush needs three of the five board cards, so only one suit can matter. */
#include "equity.h"
#include "pairs.h"

typedef struct {
    double ways;
    uint32_t outcome;
} multiset;

struct pe_board_ranks {
    const pe_spot *spot;
    const uint8_t *cards;
    pe_tally *tally;
    double weight;
    int seats, width, count, known; /* width: values a multiset has, one for each side and seat */
    uint32_t hole_keys[PE_MAX_SEATS];
    uint8_t board[PE_HAND_SIZE];
    int left[PE_RANKS];
    uint16_t flushes[PE_MAX_SIDES * PE_MAX_SEATS];
    uint16_t numbers[PE_SLOTS]; /* of the multisets, by slot */
    multiset multisets[PE_PAIR_ROWS];
    uint16_t values[];
};

static const double choose[5][PE_HAND_SIZE + 1] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};

bool pe_board_ranks_apply(const pe_spot *spot) {
    const pe_game *game = spot->game;
    if (!game->plain || spot->boards != PE_HAND_SIZE || spot->markers || !spot->lot_count) return false;
    if (spot->lots[spot->lot_count - 1].places[0] < spot->board_at) return false;
    for (const pe_side *side = game->sides; side < game->sides + game->side_count; side++) {
        if (!pe_pairs_apply(side->ranking) || side->group_count != 1 || side->groups[0] != (1u << PE_HAND_SIZE) - 1) return false;
        for (int seat = 0; seat < spot->seat_count; seat++) {
            int holes = spot->seats[seat].count;
            if (holes < 2 || !(side->pairs || (holes == 2 && game->use.fewest == 0 && game->use.most >= 2))) return false;
        }
    }
    return true;
}

pe_board_ranks *pe_new_board_ranks(const pe_spot *spot) {
    int width = spot->seat_count * spot->game->side_count;
    pe_board_ranks *work = malloc(sizeof *work + PE_PAIR_ROWS * (size_t)width * sizeof(uint16_t));
    if (work) work->spot = spot, work->seats = spot->seat_count, work->width = width;
    return work;
}

PE_INLINE uint32_t outcome_of(const uint16_t *values, const uint16_t *flushes, int seats, int width) {
    uint32_t outcome = 0;
    for (int first = 0; first < width; first += seats) {
        int best = 1;
        for (int i = first; i < first + seats; i++) best = pe_max(best, pe_max(values[i], flushes[i]));
        for (int i = first; i < first + seats; i++) outcome |= (uint32_t)(pe_max(values[i], flushes[i]) == best) << i;
    }
    return outcome;
}

static void value_multiset(pe_board_ranks *w, uint32_t key, double ways) {
    const pe_spot *spot = w->spot;
    uint16_t *values = w->values + w->count * w->width, *value = values;
    for (const pe_side *side = spot->game->sides; side < spot->game->sides + spot->game->side_count; side++) {
        if (!side->pairs) {
            for (int seat = 0; seat < w->seats; seat++) *value++ = side->ranking->tables.plain[pe_slot(key + w->hole_keys[seat])];
            continue;
        }
        const uint16_t *row = side->pairs + pe_pair_row(w->board[0], w->board[1], w->board[2], w->board[3], w->board[4]) * PE_PAIR_COLUMNS;
        for (int seat = 0; seat < w->seats; seat++) *value++ = (uint16_t)pe_best_pair(row, w->cards + spot->seat_at[seat], spot->seats[seat].count);
    }
    w->numbers[pe_slot(key)] = (uint16_t)w->count;
    w->multisets[w->count++] = (multiset){ways, outcome_of(values, values, w->seats, w->width)};
}

static void walk_multisets(pe_board_ranks *w, int held, int from, uint32_t key, double ways) {
    for (int rank = from; rank < PE_RANKS; rank++) {
        for (int copies = 1; copies <= pe_min(w->left[rank], PE_HAND_SIZE - held); copies++) {
            uint32_t longer = key + (uint32_t)copies * pe_rank_keys[rank];
            w->board[held + copies - 1] = (uint8_t)rank;
            if (held + copies == PE_HAND_SIZE) value_multiset(w, longer, ways * choose[w->left[rank]][copies]);
            else walk_multisets(w, held + copies, rank + 1, longer, ways * choose[w->left[rank]][copies]);
        }
    }
}

PE_INLINE void correct(pe_board_ranks *w, uint32_t key, double ways) {
    int number = w->numbers[pe_slot(key)];
    const uint16_t *values = w->values + number * w->width;
    uint32_t outcome = w->width == 2 ? outcome_of(values, w->flushes, 2, 2) : outcome_of(values, w->flushes, w->seats, w->width);
    w->multisets[number].ways -= ways;
    pe_add_outcome(w->tally, outcome, ways * w->weight, 0);
}

/* Completes the board from the other three suits, whose counts `left` now holds. At most two cards are wanted. */
static void add_other_suits(pe_board_ranks *w, int wanted, uint32_t key) {
    if (!wanted) correct(w, key, 1);
    for (int rank = 0; wanted && rank < PE_RANKS; rank++) {
        if (!w->left[rank]) continue;
        uint32_t longer = key + pe_rank_keys[rank];
        if (wanted == 1) correct(w, longer, w->left[rank]);
        if (wanted == 2 && w->left[rank] > 1) correct(w, longer + pe_rank_keys[rank], choose[w->left[rank]][2]);
        for (int lower = 0; wanted == 2 && lower < rank; lower++)
            if (w->left[lower]) correct(w, longer + pe_rank_keys[lower], w->left[rank] * w->left[lower]);
    }
}

static int flush_value(const pe_board_ranks *w, const pe_side *side, int seat, int suit, uint32_t board) {
    const pe_tables *tables = &side->ranking->tables;
    const uint8_t *hole = w->cards + w->spot->seat_at[seat];
    uint32_t held = 0;
    for (int i = 0; i < w->spot->seats[seat].count; i++) held |= (hole[i] & 3) == suit ? 1u << (hole[i] >> 2) : 0;
    if (!tables->alert) return 0;
    return side->pairs ? pe_pairs_flush(tables, held, board) : tables->suited[held | board];
}

static void walk_suited(pe_board_ranks *w, int suit, int needed, uint32_t field, uint32_t open, int wanted, uint32_t key) {
    if (needed <= 0) {
        for (int i = 0; i < w->width; i++)
            w->flushes[i] = (uint16_t)flush_value(w, &w->spot->game->sides[i / w->seats], i % w->seats, suit, field);
        add_other_suits(w, wanted, key);
    }
    for (; wanted && needed <= wanted && open; open &= open - 1) {
        int rank = pe_lowest_bit(open);
        walk_suited(w, suit, needed - 1, field | 1u << rank, open & (open - 1), wanted - 1, key + pe_rank_keys[rank]);
    }
}

/* How many board cards of this suit it takes for some seat to have a flush. */
static int suited_cards_needed(const pe_board_ranks *w, int suit) {
    int most = 0;
    for (int seat = 0; seat < w->seats; seat++) {
        int held = 0;
        for (int i = 0; i < w->spot->seats[seat].count; i++) held += (w->cards[w->spot->seat_at[seat] + i] & 3) == suit;
        most = pe_max(most, pe_min(held, 2));
    }
    return most < w->spot->game->use.fewest ? PE_HAND_SIZE + 1 : PE_HAND_SIZE - most;
}

void pe_tally_board_ranks(pe_board_ranks *w, const uint8_t *cards, uint64_t left, double weight, pe_tally *tally) {
    const pe_spot *spot = w->spot;
    uint32_t key = 0, on_board[4] = {0};
    w->cards = cards, w->weight = weight, w->tally = tally, w->count = w->known = 0;
    for (int seat = 0; seat < w->seats; seat++)
        w->hole_keys[seat] = pe_rank_keys[cards[spot->seat_at[seat]] >> 2] + pe_rank_keys[cards[spot->seat_at[seat] + 1] >> 2];
    for (const uint8_t *card = cards + spot->board_at; card < cards + spot->board_at + PE_HAND_SIZE; card++) {
        if (*card == PE_MISSING) continue;
        w->board[w->known++] = *card >> 2;
        key += pe_rank_keys[*card >> 2];
        on_board[*card & 3] |= 1u << (*card >> 2);
    }
    for (int rank = 0; rank < PE_RANKS; rank++) w->left[rank] = pe_count_bits(left >> 4 * rank & 15);
    walk_multisets(w, w->known, 0, key, 1);
    for (int suit = 0; suit < 4; suit++) {
        uint32_t open = 0;
        for (int rank = 0; rank < PE_RANKS; rank++) {
            open |= (uint32_t)(left >> (4 * rank + suit) & 1) << rank;
            w->left[rank] = pe_count_bits(left >> 4 * rank & (15 ^ pe_bit(suit)));
        }
        walk_suited(w, suit, suited_cards_needed(w, suit) - pe_count_bits(on_board[suit]), on_board[suit], open,
                    PE_HAND_SIZE - w->known, key);
    }
    for (int i = 0; i < w->count; i++) pe_add_outcome(tally, w->multisets[i].outcome, w->multisets[i].ways * weight, 0);
}
