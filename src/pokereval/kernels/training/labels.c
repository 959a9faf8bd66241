#include "training/labels.h"

#include "base/suits.h"

enum { FLOP = 3, SUITS = 4 };
enum { RANK_FLOPS = 455 }; /* the number of ways to pick three ranks, with repeats */

typedef struct {
    pe_card_summary cards;
    pe_hand hand;
    int count, value;
} known_board;

PE_INLINE const pe_ranking *ranking_of(const pe_feature_rules *rules) { return rules->game->sides[0].ranking; }

PE_INLINE int value_by_ranks(const pe_ranking *ranking, pe_hand hand) {
    return ranking->tables.plain[pe_slot(pe_key(hand))];
}

PE_INLINE pe_hand with_hole(const pe_ranking *ranking, pe_hand board, int high, int low) {
    return pe_add(board, pe_add(pe_card(ranking, high), pe_card(ranking, low)));
}

static known_board read_board(const pe_ranking *ranking, const uint8_t *cards, int count) {
    known_board board = {.cards = pe_summarize_cards(cards, count), .count = count};
    pe_gather(ranking, cards, count, &board.hand);
    board.value = pe_value(&ranking->tables, board.hand);
    return board;
}

/* Returns the made-hand label of two hole ranks that make no straight or better. */
static pe_label pair_label(const pe_card_summary *board, int high, int low) {
    int high_matches = pe_count_bits(board->bits & pe_rank_bits(4 * high));
    int low_matches = pe_count_bits(board->bits & pe_rank_bits(4 * low));
    int top = pe_highest_bit(board->ranks), bottom = pe_lowest_bit(board->ranks);
    if (high == low && high_matches) return PE_LABEL_SET;
    if (high == low) return high > top ? PE_LABEL_OVERPAIR : high > bottom ? PE_LABEL_POCKET_PAIR : PE_LABEL_UNDERPAIR;
    if (high_matches > 1 || low_matches > 1) return PE_LABEL_TRIPS;
    if (high_matches && low_matches) return PE_LABEL_TWO_PAIR;
    if (!high_matches && !low_matches) return high == PE_ACE ? PE_LABEL_ACE_HIGH : PE_LABEL_NOTHING;
    int paired = high_matches ? high : low;
    return paired == top ? PE_LABEL_TOP_PAIR : paired == bottom ? PE_LABEL_BOTTOM_PAIR : PE_LABEL_MIDDLE_PAIR;
}

/* Returns a bit for each straight among these ranks. A better straight has a higher bit. */
PE_INLINE uint32_t straights(uint32_t ranks) {
    uint32_t faces = ranks << 1 | ranks >> PE_ACE;
    return faces & faces >> 1 & faces >> 2 & faces >> 3 & faces >> 4;
}

/* Counts the ranks that would give the hand a better straight than they give the board alone. */
static int count_straight_ranks(uint32_t hole, uint32_t board) {
    int count = 0;
    for (int rank = 0; rank < PE_RANKS; rank++) {
        uint32_t shared = straights(board | 1u << rank);
        count += (straights(hole | board | 1u << rank) & ~shared) > shared;
    }
    return count;
}

/* Returns all of a combo's labels except its flush draws. They follow from the hand's `value` and its two ranks. */
static uint32_t rank_labels(const pe_feature_rules *rules, const known_board *board, int value, int high, int low) {
    int steps_above_straight = pe_find_made(rules, value, board->value, &board->cards) - PE_MADE_STRAIGHT;
    if (steps_above_straight >= 0) return 1u << (PE_LABEL_STRAIGHT - steps_above_straight);
    pe_label made = pair_label(&board->cards, high, low);
    uint32_t labels = 1u << made;
    if (made >= PE_LABEL_ACE_HIGH && low > pe_highest_bit(board->cards.ranks)) labels |= 1u << PE_LABEL_OVERCARDS;
    if (board->count == PE_HAND_SIZE) return labels;
    int ranks = count_straight_ranks(1u << high | 1u << low, board->cards.ranks);
    return ranks ? labels | 1u << (ranks > 1 ? PE_LABEL_OPEN_ENDED : PE_LABEL_GUTSHOT) : labels;
}

/* Returns the labels of the flush draws in the suit of `card`, which is the highest hole card of that suit. The hole
   and the board have `suited` cards of the suit between them. The made hand need not be checked, since six cards with
   four of one suit are never a full house or better. */
PE_INLINE uint32_t flush_draw_labels(int card, int suited, uint64_t board, int board_count) {
    if (suited == 3 && board_count == FLOP) return 1u << PE_LABEL_BACKDOOR_FLUSH;
    if (suited != 4 || board_count == PE_HAND_SIZE) return 0;
    bool is_nuts = card == pe_highest_bit((uint64_t)PE_CLUBS << (card & 3) & ~board);
    return 1u << PE_LABEL_FLUSH_DRAW | (uint32_t)is_nuts << PE_LABEL_NUT_FLUSH_DRAW;
}

void pe_label_combos(const pe_feature_rules *rules, const uint8_t *cards, int board_count, uint64_t dead,
                     uint32_t labels[PE_COMBOS]) {
    const pe_ranking *ranking = ranking_of(rules);
    const known_board board = read_board(ranking, cards, board_count);
    const uint64_t gone = dead | board.cards.bits;
    /* Without a flush, all the combos of two ranks share their rank labels. An entry is 0 until it is needed. */
    uint32_t by_ranks[PE_RANKS][PE_RANKS] = {{0}};
    /* These are each card's flush draws when it is the only hole card of its suit, and when it is the higher of two. */
    uint32_t draws[2][PE_JOKER];
    for (int card = 0; card < PE_JOKER; card++)
        for (int held = 1; held <= 2; held++)
            draws[held - 1][card] =
                flush_draw_labels(card, held + board.cards.of_suit[card & 3], board.cards.bits, board_count);

    memset(labels, 0, PE_COMBOS * sizeof *labels);
    for (int high = 1; high < PE_JOKER; high++) {
        if (pe_has_card(gone, high)) continue;
        for (uint64_t lower = ~gone & (pe_bit(high) - 1); lower; lower &= lower - 1) {
            int low = pe_lowest_bit(lower);
            pe_hand hand = with_hole(ranking, board.hand, high, low);
            uint32_t *shared = &by_ranks[high >> 2][low >> 2], *found = &labels[pe_combo(high, low)];
            if (pe_suits_matter(&ranking->tables, hand.sum)) {
                *found = rank_labels(rules, &board, pe_value(&ranking->tables, hand), high >> 2, low >> 2);
                continue;
            }
            if (!*shared) *shared = rank_labels(rules, &board, value_by_ranks(ranking, hand), high >> 2, low >> 2);
            *found = *shared | ((high ^ low) & 3 ? draws[0][high] | draws[0][low] : draws[1][high]);
        }
    }
}

void pe_weigh_labels(const pe_feature_rules *rules, const double *weights, const uint8_t *board, int board_count,
                     uint64_t dead, double totals[PE_LABELS]) {
    uint32_t labels[PE_COMBOS];
    pe_label_combos(rules, board, board_count, dead, labels);
    memset(totals, 0, PE_LABELS * sizeof *totals);
    for (int combo = 0; combo < PE_COMBOS; combo++)
        for (uint32_t rest = labels[combo]; rest; rest &= rest - 1) totals[pe_lowest_bit(rest)] += weights[combo];
}

/* Over all flops, a combo's labels are counted in two passes, which list far fewer cases than there are flops. The
   first goes through the flop's ranks as if suits did not exist. The second goes through the flop's cards in the
   combo's own suits, to add the draws to a flush and to correct the flops that make one. */

PE_INLINE void count_labels(uint32_t labels, int flops, int counts[PE_LABELS]) {
    for (; labels; labels &= labels - 1) counts[pe_lowest_bit(labels)] += flops;
}

/* Writes the rank labels of two hole ranks on each flop of ranks, in the order in which count_by_ranks reads them. */
static void label_rank_flops(const pe_feature_rules *rules, int high, int low, uint32_t labels[RANK_FLOPS]) {
    const pe_ranking *ranking = ranking_of(rules);
    for (int a = 0; a < PE_RANKS; a++)
        for (int b = 0; b <= a; b++)
            for (int c = 0; c <= b; c++, labels++) {
                if (a == c && a == high && a == low) { /* The deck has no five of a rank. */
                    *labels = 0;
                    continue;
                }
                const uint8_t cards[FLOP] = {(uint8_t)(4 * a), (uint8_t)(4 * b + 1), (uint8_t)(4 * c + 2)};
                known_board board = read_board(ranking, cards, FLOP);
                int value = value_by_ranks(ranking, with_hole(ranking, board.hand, 4 * high, 4 * low));
                *labels = rank_labels(rules, &board, value, high, low);
            }
}

/* Adds to each label's count the number of flops from the `stub` whose ranks give that label. */
static void count_by_ranks(const uint32_t labels[RANK_FLOPS], uint64_t stub, int counts[PE_LABELS]) {
    int left[PE_RANKS];
    for (int rank = 0; rank < PE_RANKS; rank++) left[rank] = pe_count_bits(stub & pe_rank_bits(4 * rank));
    for (int a = 0; a < PE_RANKS; a++)
        for (int b = 0; b <= a; b++)
            for (int c = 0; c <= b; c++) {
                int in_order = left[a] * (left[b] - (a == b)) * (left[c] - (a == c) - (b == c));
                count_labels(*labels++, a == c ? in_order / 6 : a == b || b == c ? in_order / 2 : in_order, counts);
            }
}

/* Moves one flop from the labels that its ranks gave it to those of the flush that it makes. */
static void count_flush(const pe_feature_rules *rules, const uint8_t flop[FLOP], int high, int low,
                        int counts[PE_LABELS]) {
    const pe_ranking *ranking = ranking_of(rules);
    known_board board = read_board(ranking, flop, FLOP);
    pe_hand hand = with_hole(ranking, board.hand, high, low);
    count_labels(rank_labels(rules, &board, value_by_ranks(ranking, hand), high >> 2, low >> 2), -1, counts);
    count_labels(rank_labels(rules, &board, pe_value(&ranking->tables, hand), high >> 2, low >> 2), 1, counts);
}

/* Counts the flush draws and flushes in the suit of `card`, which is the highest hole card of that suit. `other` is the
   combo's other card. */
static void count_by_suit(const pe_feature_rules *rules, int card, int other, uint64_t stub, int counts[PE_LABELS]) {
    uint8_t suited[PE_RANKS];
    int count = 0, held = (card ^ other) & 3 ? 1 : 2;
    for (int next = card & 3; next < PE_JOKER; next += SUITS)
        if (pe_has_card(stub, next)) suited[count++] = (uint8_t)next;
    int rest = pe_count_bits(stub) - count;
    for (int a = 0; a < count; a++) {
        uint64_t one = pe_bit(suited[a]);
        count_labels(flush_draw_labels(card, held + 1, one, FLOP), rest * (rest - 1) / 2, counts);
        for (int b = 0; b < a; b++) {
            uint64_t two = one | pe_bit(suited[b]);
            count_labels(flush_draw_labels(card, held + 2, two, FLOP), rest, counts);
            for (int c = 0; c < b; c++) {
                if (held == 2)
                    count_flush(rules, (const uint8_t[]){suited[a], suited[b], suited[c]}, card, other, counts);
                else count_labels(flush_draw_labels(card, held + 3, two | pe_bit(suited[c]), FLOP), 1, counts);
            }
        }
    }
}

/* Adds each combo of these two ranks to the `totals`, once for each flop that gives it the label. */
static void weigh_ranks(const pe_feature_rules *rules, const double *weights, uint64_t alive, int high_rank,
                        int low_rank, double totals[PE_LABELS]) {
    uint32_t labels[RANK_FLOPS];
    bool has_labels = false;
    for (int high = 4 * high_rank; high < 4 * high_rank + SUITS; high++)
        for (int low = 4 * low_rank; low < pe_min(high, 4 * low_rank + SUITS); low++) {
            double weight = weights[pe_combo(high, low)];
            if (weight == 0 || !pe_has_card(alive, high) || !pe_has_card(alive, low)) continue;
            if (!has_labels) label_rank_flops(rules, high_rank, low_rank, labels), has_labels = true;
            uint64_t stub = alive & ~(pe_bit(high) | pe_bit(low));
            int counts[PE_LABELS] = {0};
            count_by_ranks(labels, stub, counts);
            count_by_suit(rules, high, low, stub, counts);
            if ((high ^ low) & 3) count_by_suit(rules, low, high, stub, counts);
            for (int label = 0; label < PE_LABELS; label++) totals[label] += weight * counts[label];
        }
}

void pe_weigh_labels_on_flops(const pe_feature_rules *rules, const double *weights, uint64_t dead,
                              double totals[PE_LABELS]) {
    const uint64_t alive = (pe_bit(PE_JOKER) - 1) & ~dead;
    const int stub = pe_count_bits(alive) - 2, flops = stub * (stub - 1) * (stub - 2) / 6;
    memset(totals, 0, PE_LABELS * sizeof *totals);
    for (int high = 0; high < PE_RANKS; high++)
        for (int low = 0; low <= high; low++) weigh_ranks(rules, weights, alive, high, low, totals);
    for (int label = 0; label < PE_LABELS; label++) totals[label] /= flops;
}
