#include "equity/exact/two_hands.h"

#include "base/combinations.h"
#include "equity/ranks_and_flushes.h"

enum { MAX_ENDINGS = PE_PAIR_COLUMNS };

/* The multisets of up to two ranks that can end a board, in falling order of their lowest rank. */
typedef struct {
    int count, from_rank[PE_RANKS + 1]; /* `from_rank` is how many of them have no rank below each rank. */
    uint32_t keys[MAX_ENDINGS];
    int ways[MAX_ENDINGS];
} endings;

typedef struct {
    const pe_side *side;
    uint32_t keys[2], held[2]; /* each seat's hash key with the known board, and its ranks in the current suit */
    int left[PE_RANKS];
    endings endings[3]; /* indexed by their number of cards */
    int wins, ties;     /* the boards that the first seat wins and ties */
} board_counter;

static void list_endings(board_counter *c, int max_size) {
    c->endings[0].count = c->endings[0].ways[0] = 1, c->endings[0].keys[0] = 0;
    for (int size = 1; size <= pe_min(max_size, 2); size++) {
        endings *e = &c->endings[size];
        e->count = e->from_rank[PE_RANKS] = 0;
        for (int low = PE_RANKS - 1; low >= 0; e->from_rank[low--] = e->count) {
            if (c->left[low] >= size) {
                e->keys[e->count] = (uint32_t)size * pe_rank_keys[low];
                e->ways[e->count++] = pe_choose_of_rank(c->left[low], size);
            }
            for (int high = low + 1; size == 2 && c->left[low] && high < PE_RANKS; high++) {
                if (!c->left[high]) continue;
                e->keys[e->count] = pe_rank_keys[low] + pe_rank_keys[high];
                e->ways[e->count++] = c->left[low] * c->left[high];
            }
        }
    }
}

/* Counts the boards as if there were no flushes. The board lacks `wanted` cards, whose ranks must be `from` or
   higher. */
static void count_by_ranks(board_counter *c, int wanted, int from, uint32_t key, int ways) {
    if (wanted <= 2) {
        const uint16_t *plain = c->side->ranking->tables.plain;
        const endings *e = &c->endings[wanted];
        int wins = 0, ties = 0;
        for (int i = 0; i < (wanted ? e->from_rank[from] : 1); i++) {
            int first = plain[pe_slot(c->keys[0] + key + e->keys[i])];
            int second = plain[pe_slot(c->keys[1] + key + e->keys[i])];
            wins += e->ways[i] * (first > second), ties += e->ways[i] * (first == second);
        }
        c->wins += ways * wins, c->ties += ways * ties;
        return;
    }
    for (int rank = from; rank < PE_RANKS; rank++)
        for (int copies = 1; copies <= pe_min(c->left[rank], wanted); copies++)
            count_by_ranks(c, wanted - copies, rank + 1, key + (uint32_t)copies * pe_rank_keys[rank],
                           ways * pe_choose_of_rank(c->left[rank], copies));
}

/* Moves the boards that have these ranks in the suit, and `wanted` cards of other suits, to their true outcome. */
static void correct_for_flushes(board_counter *c, uint32_t board, int wanted, uint32_t key) {
    const uint16_t *plain = c->side->ranking->tables.plain;
    const endings *e = &c->endings[wanted];
    int flushes[2] = {pe_flush_value(c->side, c->held[0], board), pe_flush_value(c->side, c->held[1], board)};
    int wins = 0, ties = 0;
    for (int i = 0; i < e->count; i++) {
        int first = plain[pe_slot(c->keys[0] + key + e->keys[i])];
        int second = plain[pe_slot(c->keys[1] + key + e->keys[i])];
        int lead = pe_max(first, flushes[0]) - pe_max(second, flushes[1]);
        wins += e->ways[i] * ((lead > 0) - (first > second)), ties += e->ways[i] * ((lead == 0) - (first == second));
    }
    c->wins += wins, c->ties += ties;
}

/* Adds ranks from `available` to the `board`'s ranks in one suit. `needed` more of that suit give some seat a flush. */
static void walk_suited(board_counter *c, int needed, uint32_t board, uint32_t available, int wanted, uint32_t key) {
    if (needed <= 0) correct_for_flushes(c, board, wanted, key);
    for (; wanted && needed <= wanted && available; available &= available - 1) {
        int rank = pe_lowest_bit(available);
        walk_suited(c, needed - 1, board | 1u << rank, available & (available - 1), wanted - 1,
                    key + pe_rank_keys[rank]);
    }
}

void pe_tally_two_hands(const pe_spot *spot, pe_tally *tally) {
    board_counter c;
    pe_hand board = pe_known_board(spot), hands[2];
    int wanted = pe_cards_to_come(spot);
    c.side = &spot->game->sides[0], c.wins = c.ties = 0;
    for (int seat = 0; seat < 2; seat++) {
        const uint8_t *cards = spot->cards + spot->seat_at[seat];
        hands[seat] = pe_add(pe_card(c.side->ranking, cards[0]), pe_card(c.side->ranking, cards[1]));
        c.keys[seat] = pe_key(pe_add(hands[seat], board));
    }
    pe_count_ranks(spot->stub_bits, PE_NONE, c.left);
    list_endings(&c, wanted);
    count_by_ranks(&c, wanted, 0, 0, 1);
    for (int suit = 0; suit < 4 && c.side->ranking->tables.suit_flags; suit++) {
        int needed = PE_HAND_SIZE - pe_suit_count(board, suit) -
                     pe_max(pe_suit_count(hands[0], suit), pe_suit_count(hands[1], suit));
        if (needed > wanted) continue;
        for (int seat = 0; seat < 2; seat++) c.held[seat] = (uint32_t)pe_rank_mask(hands[seat], suit);
        pe_count_ranks(spot->stub_bits, suit, c.left);
        list_endings(&c, wanted - pe_max(needed, 0));
        walk_suited(&c, needed, (uint32_t)pe_rank_mask(board, suit), pe_ranks_in_suit(spot->stub_bits, suit), wanted,
                    0);
    }
    pe_add_heads_up(tally, 0, c.wins, c.ties, (double)pe_choose(spot->stub_size, wanted) - c.wins - c.ties);
}
