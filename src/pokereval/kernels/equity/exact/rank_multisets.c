#include "equity/exact/rank_multisets.h"

typedef struct {
    int ways, highest; /* the number of boards that it still counts for, and the highest of its values */
    uint64_t outcome;  /* the winners, flushes aside */
} multiset;

struct pe_rank_multisets {
    const pe_spot *spot;
    const uint8_t *cards;
    pe_tally *tally;
    double weight;
    int seats;
    int width;                        /* the values that a multiset has: one for each side and seat */
    int count;                        /* the multisets so far */
    int known;                        /* the board's known cards */
    uint32_t hole_keys[PE_MAX_SEATS]; /* the hash key of each seat's ranks */
    uint32_t suited[PE_MAX_SEATS];    /* each seat's ranks in the current suit */
    uint8_t board[PE_HAND_SIZE];
    int left[PE_RANKS]; /* how many cards of each rank may still come */
    int heads_up[4];    /* boards by outcome if `width` is 2, which is quicker than adding weights */
    uint16_t flushes[PE_MAX_SIDES * PE_MAX_SEATS]; /* each seat's flush on each side, with the current suited ranks */
    int leading_flush;                             /* the lowest, over the sides, of a side's best flush */
    int flush_boards;                              /* the boards on which those flushes beat every value by ranks */
    uint16_t numbers[PE_SLOTS];                    /* each multiset's index, by its slot in the hash */
    multiset multisets[PE_PAIR_ROWS];
    uint16_t values[]; /* [multiset][side][seat] */
};

bool pe_rank_multisets_apply(const pe_spot *spot) {
    for (int side = 0; side < spot->game->side_count; side++)
        for (int seat = 0; seat < spot->seat_count; seat++)
            if (!pe_ranks_decide(spot, &spot->game->sides[side], spot->seats[seat].count)) return false;
    return spot->contender_count == spot->seat_count && pe_cards_to_come(spot);
}

pe_rank_multisets *pe_new_rank_multisets(const pe_spot *spot) {
    int width = spot->seat_count * spot->game->side_count;
    pe_rank_multisets *work = malloc(sizeof *work + PE_PAIR_ROWS * (size_t)width * sizeof(uint16_t));
    if (work) work->spot = spot, work->seats = spot->seat_count, work->width = width;
    return work;
}

/* Returns the outcome when each seat has the better of its entries in `values` and `flushes`. */
PE_INLINE uint64_t outcome_of(const uint16_t *values, const uint16_t *flushes, int seats, int width) {
    uint64_t outcome = 0;
    if (width == 2) {
        int a = pe_max(values[0], flushes[0]), b = pe_max(values[1], flushes[1]);
        return a | b ? (uint32_t)((a >= b) + 2 * (b >= a)) : 0;
    }
    for (int first = 0; first < width; first += seats) {
        int best = 1;
        for (int i = first; i < first + seats; i++) best = pe_max(best, pe_max(values[i], flushes[i]));
        for (int i = first; i < first + seats; i++) outcome |= (uint64_t)(pe_max(values[i], flushes[i]) == best) << i;
    }
    return outcome;
}

PE_INLINE int highest_of(const uint16_t *values, int count) {
    int highest = values[0];
    PE_KEEP_LOOP
    for (int i = 1; i < count; i++) highest = pe_max(highest, values[i]);
    return highest;
}

PE_INLINE void value_multiset(pe_rank_multisets *w, uint32_t key, int ways) {
    const pe_spot *spot = w->spot;
    uint16_t *values = w->values + w->count * w->width, *value = values;
    for (const pe_side *side = spot->game->sides; side < spot->game->sides + spot->game->side_count; side++) {
        if (!side->pairs) {
            for (int seat = 0; seat < w->seats; seat++)
                *value++ = side->ranking->tables.plain[pe_slot(key + w->hole_keys[seat])];
            continue;
        }
        const uint16_t *row =
            side->pairs +
            pe_pair_row(w->board[0], w->board[1], w->board[2], w->board[3], w->board[4]) * PE_PAIR_COLUMNS;
        for (int seat = 0; seat < w->seats; seat++)
            *value++ = (uint16_t)pe_best_pair(row, w->cards + spot->seat_at[seat], spot->seats[seat].count);
    }
    w->numbers[pe_slot(key)] = (uint16_t)w->count;
    w->multisets[w->count++] =
        (multiset){ways, highest_of(values, w->width), outcome_of(values, values, w->seats, w->width)};
}

/* Does stage 1: values each multiset that completes a board of `held` cards with ranks from `from` up. */
static void walk_multisets(pe_rank_multisets *w, int held, int from, uint32_t key, int ways) {
    for (int rank = from; rank < PE_RANKS; rank++) {
        for (int copies = 1; copies <= pe_min(w->left[rank], PE_HAND_SIZE - held); copies++) {
            uint32_t longer = key + (uint32_t)copies * pe_rank_keys[rank];
            w->board[held + copies - 1] = (uint8_t)rank;
            if (held + copies == PE_HAND_SIZE)
                value_multiset(w, longer, ways * pe_choose_of_rank(w->left[rank], copies));
            else walk_multisets(w, held + copies, rank + 1, longer, ways * pe_choose_of_rank(w->left[rank], copies));
        }
    }
}

PE_INLINE void count_boards(pe_rank_multisets *w, uint64_t outcome, int ways) {
    if (w->width == 2) w->heads_up[outcome] += ways;
    else pe_add_outcome(w->tally, outcome, ways * w->weight, 0);
}

/* Moves so many boards from the multiset with this `key` to their outcome with the current flushes. */
PE_INLINE void move_boards(pe_rank_multisets *w, uint32_t key, int ways) {
    int number = w->numbers[pe_slot(key)];
    w->multisets[number].ways -= ways;
    if (w->leading_flush > w->multisets[number].highest) w->flush_boards += ways;
    else count_boards(w, outcome_of(w->values + number * w->width, w->flushes, w->seats, w->width), ways);
}

/* Completes the board from the other three suits, whose counts `left` now holds. At most two cards are wanted. */
static void add_other_suits(pe_rank_multisets *w, int wanted, uint32_t key) {
    if (!wanted) move_boards(w, key, 1);
    for (int rank = 0; wanted && rank < PE_RANKS; rank++) {
        if (!w->left[rank]) continue;
        uint32_t longer = key + pe_rank_keys[rank];
        if (wanted == 1) move_boards(w, longer, w->left[rank]);
        if (wanted == 2 && w->left[rank] > 1)
            move_boards(w, longer + pe_rank_keys[rank], pe_choose_of_rank(w->left[rank], 2));
        for (int lower = 0; wanted == 2 && lower < rank; lower++)
            if (w->left[lower]) move_boards(w, longer + pe_rank_keys[lower], w->left[rank] * w->left[lower]);
    }
}

static void value_flushes(pe_rank_multisets *w, uint32_t board) {
    uint16_t *flush = w->flushes;
    w->leading_flush = UINT16_MAX, w->flush_boards = 0;
    for (const pe_side *side = w->spot->game->sides; flush < w->flushes + w->width; side++) {
        for (const uint32_t *held = w->suited; held < w->suited + w->seats; held++)
            *flush++ = (uint16_t)pe_flush_value(side, *held, board);
        w->leading_flush = pe_min(w->leading_flush, highest_of(flush - w->seats, w->seats));
    }
}

/* Does stage 2 for one suit: adds ranks from `available` to the board's `suited_ranks`. The board lacks `wanted` cards,
   and `needed` more of the suit give some seat a flush. */
static void walk_suited(pe_rank_multisets *w, int needed, uint32_t suited_ranks, uint32_t available, int wanted,
                        uint32_t key) {
    if (needed <= 0) {
        value_flushes(w, suited_ranks);
        add_other_suits(w, wanted, key);
        if (w->flush_boards) count_boards(w, outcome_of(w->flushes, w->flushes, w->seats, w->width), w->flush_boards);
    }
    for (; wanted && needed <= wanted && available; available &= available - 1) {
        int rank = pe_lowest_bit(available);
        walk_suited(w, needed - 1, suited_ranks | 1u << rank, available & (available - 1), wanted - 1,
                    key + pe_rank_keys[rank]);
    }
}

/* Records what each seat holds in a suit. Returns how many board cards of that suit give some seat a flush. */
static int start_suit(pe_rank_multisets *w, int suit) {
    int max_held = 0;
    for (int seat = 0; seat < w->seats; seat++) {
        const uint8_t *hole = w->cards + w->spot->seat_at[seat];
        w->suited[seat] = 0;
        for (int i = 0; i < w->spot->seats[seat].count; i++)
            w->suited[seat] |= (hole[i] & 3) == suit ? 1u << (hole[i] >> 2) : 0;
        max_held = pe_max(max_held, pe_min(pe_count_bits(w->suited[seat]), 2));
    }
    int min_hole_cards = 2;
    for (int side = 0; side < w->spot->game->side_count; side++)
        min_hole_cards = pe_min(min_hole_cards, w->spot->game->sides[side].use.min_hole);
    return max_held < min_hole_cards ? PE_HAND_SIZE + 1 : PE_HAND_SIZE - max_held;
}

void pe_tally_rank_multisets(pe_rank_multisets *w, const uint8_t *cards, uint64_t left, double weight,
                             pe_tally *tally) {
    const pe_spot *spot = w->spot;
    uint32_t key = 0, on_board[4] = {0};
    memset(w->heads_up, 0, sizeof w->heads_up);
    w->cards = cards, w->weight = weight, w->tally = tally, w->count = w->known = 0;
    for (int seat = 0; seat < w->seats; seat++)
        w->hole_keys[seat] =
            pe_rank_keys[cards[spot->seat_at[seat]] >> 2] + pe_rank_keys[cards[spot->seat_at[seat] + 1] >> 2];
    for (const uint8_t *card = cards + spot->board_at; card < cards + spot->board_at + PE_HAND_SIZE; card++) {
        if (*card == PE_MISSING) continue;
        w->board[w->known++] = *card >> 2;
        key += pe_rank_keys[*card >> 2];
        on_board[*card & 3] |= 1u << (*card >> 2);
    }
    pe_count_ranks(left, PE_NONE, w->left);
    walk_multisets(w, w->known, 0, key, 1);
    for (int suit = 0; suit < 4; suit++) {
        pe_count_ranks(left, suit, w->left);
        uint32_t available = pe_ranks_in_suit(left, suit);
        walk_suited(w, start_suit(w, suit) - pe_count_bits(on_board[suit]), on_board[suit], available,
                    PE_HAND_SIZE - w->known, key);
    }
    for (int i = 0; i < w->count; i++) count_boards(w, w->multisets[i].outcome, w->multisets[i].ways);
    for (uint32_t outcome = 0; w->width == 2 && outcome < 4; outcome++)
        pe_add_outcome(tally, outcome, w->heads_up[outcome] * weight, 0);
}
