#include "equity/exact/random_hand.h"

#include "base/combinations.h"

/* A kind is a rank, plus PE_RANKS for a card of the flush's suit. */
enum { KINDS = 2 * PE_RANKS, CACHE_BITS = 9, MAX_CARDS = PE_MAX_UNION_CARDS };

/* For each kind, a bit for each kind that it conflicts with. */
typedef uint32_t conflicts[KINDS];

/* How many sets of cards of each size, from some kinds, have no conflict. */
typedef struct {
    uint32_t of_size[MAX_CARDS + 1];
} set_counts;

typedef struct {
    const pe_spot *spot;
    int seat;
    uint64_t held;                   /* the unknown seat's known cards */
    uint16_t alike[5][KINDS][KINDS]; /* the number of run-outs, by [1 + flush suit] and the kinds to come */
    int cards[KINDS];                /* how many cards of each kind the run-out leaves */
    conflicts current;
    uint64_t generation; /* This is part of each cache key, and changes whenever the `current` conflicts do. */
    struct {
        uint64_t key;
        set_counts counts;
    } cache[1 << CACHE_BITS];
} work;

PE_INLINE int kind_of(int card, int suit) { return (card >> 2) + ((card & 3) == suit ? PE_RANKS : 0); }

/* Counts the sets of cards that have no conflict, using only the set of `kinds`. */
static set_counts count_sets(work *w, uint32_t kinds) {
    if (!kinds) return (set_counts){{1}};
    const uint32_t slot = kinds * 0x9E3779B9u >> (32 - CACHE_BITS);
    if (w->cache[slot].key == (w->generation | kinds)) return w->cache[slot].counts;
    const int kind = pe_lowest_bit(kinds);
    const uint32_t rest = kinds & (kinds - 1), allowed = rest & ~w->current[kind];
    set_counts counts = count_sets(w, rest);
    const set_counts others = allowed == rest ? counts : count_sets(w, allowed);
    for (int taken = w->current[kind] >> kind & 1 ? 1 : w->cards[kind]; taken; taken--) {
        const uint32_t ways = (uint32_t)pe_choose_of_rank(w->cards[kind], taken);
        for (int size = taken; size <= MAX_CARDS; size++) counts.of_size[size] += ways * others.of_size[size - taken];
    }
    w->cache[slot].key = w->generation | kinds, w->cache[slot].counts = counts;
    return counts;
}

/* Returns how many of the unknown seat's hands have none of the conflicts of the `second` side or the `first`. */
static uint32_t count_hands(work *w, int suit, const uint32_t *second, const uint32_t *first) {
    uint32_t allowed = UINT32_MAX, present = 0;
    for (int kind = 0; kind < KINDS; kind++)
        w->current[kind] = first[kind] | second[kind], present |= (uint32_t)(w->cards[kind] > 0) << kind;
    for (uint64_t left = w->held; left; left &= left - 1) {
        int kind = kind_of(pe_lowest_bit(left), suit);
        if (!(allowed >> kind & 1)) return 0;
        allowed &= ~w->current[kind];
    }
    w->generation += pe_bit(KINDS);
    return count_sets(w, allowed & present).of_size[pe_unknown_cards(w->spot, w->seat)];
}

/* Writes, for each rank, the set of ranks with which it makes a value of at least `lowest`. */
static void find_partners(const uint16_t *values, int lowest, uint32_t *partners) {
    memset(partners, 0, PE_RANKS * sizeof *partners);
    for (int high = 0; high < PE_RANKS; high++) {
        uint32_t lower = 0;
        for (int low = 0; low <= high; low++) {
            uint32_t reaches = *values++ >= lowest;
            lower |= reaches << low, partners[low] |= reaches << high;
        }
        partners[high] |= lower;
    }
}

/* Writes one side's conflicts for a loss and for a tie. A win has none, because no pair can do better. */
static void find_conflicts(const work *w, const pe_known_run_out *run_out, int side, conflicts *found) {
    const pe_side *rules = &w->spot->game->sides[side];
    uint16_t flushes[PE_PAIR_COLUMNS];
    const bool has_flushes = pe_value_suited_pairs(rules, run_out, w->spot->stub_bits | w->held, flushes);
    for (int result = PE_LOSES; result <= PE_TIES; result++) {
        uint32_t by_ranks[PE_RANKS], by_flush[PE_RANKS] = {0};
        const int better = run_out->best[side] + (result == PE_TIES);
        find_partners(pe_values_by_ranks(rules, run_out), better, by_ranks);
        if (has_flushes) find_partners(flushes, better, by_flush);
        for (int rank = 0; rank < PE_RANKS; rank++) {
            found[result][rank] = by_ranks[rank] | by_ranks[rank] << PE_RANKS;
            found[result][PE_RANKS + rank] = found[result][rank] | by_flush[rank] << PE_RANKS;
        }
    }
}

/* Tallies one run-out, and counts it so many `times`. */
static void tally_run_out(work *w, pe_known_run_out *run_out, int times, pe_tally *tally) {
    const int sides = w->spot->game->side_count;
    conflicts found[PE_MAX_KNOWN_SIDES][PE_RESULTS] = {{{0}}};
    pe_by_results up_to = {{0}};
    uint64_t left = w->spot->stub_bits;
    for (int i = 0; i < PE_HAND_SIZE; i++) left &= ~pe_bit(run_out->board[i]);
    pe_count_ranks(left, run_out->suit, w->cards);
    for (int rank = 0; rank < PE_RANKS; rank++)
        w->cards[PE_RANKS + rank] = run_out->suit != PE_NONE && left >> (4 * rank + run_out->suit) & 1;
    pe_find_leaders(w->spot, w->seat, run_out);
    for (int side = 0; side < sides; side++) find_conflicts(w, run_out, side, found[side]);
    for (int second = sides == 2 ? PE_LOSES : PE_WINS; second <= PE_WINS; second++) {
        for (int first = PE_LOSES; first <= PE_WINS; first++) {
            up_to[second][first] = count_hands(w, run_out->suit, found[1][second], found[0][first]);
            uint64_t deals = (uint64_t)times * pe_deals_with(up_to, second, first);
            if (deals)
                pe_add_outcome(tally, pe_outcome_against(w->spot, w->seat, run_out->leaders, second, first),
                               (double)deals, 0);
        }
    }
}

/* Visits every run-out. The first pass, which has no `tally`, counts the run-outs that are alike. The second pass
   tallies one of them for all. */
static void pass_over_run_outs(work *w, pe_tally *tally) {
    const pe_spot *spot = w->spot;
    const int to_come = pe_cards_to_come(spot);
    uint8_t picks[PE_MAX_TO_COME];
    pe_combination_at(0, to_come, picks);
    for (uint64_t left = pe_choose(spot->stub_size, to_come); left; left--, pe_next_combination(to_come, picks)) {
        pe_known_run_out run_out = pe_complete_board(spot, picks);
        int kinds[PE_MAX_TO_COME] = {0};
        for (int i = 0; i < to_come; i++) kinds[i] = kind_of(spot->stub[picks[i]], run_out.suit);
        uint16_t *alike = &w->alike[1 + run_out.suit][pe_max(kinds[0], kinds[1])][pe_min(kinds[0], kinds[1])];
        if (!tally) ++*alike;
        else if (*alike) tally_run_out(w, &run_out, *alike, tally), *alike = 0;
    }
}

static uint64_t known_cards(const pe_spot *spot, int seat) {
    const uint8_t *hole = spot->cards + spot->seat_at[seat];
    uint64_t known = 0;
    for (int i = 0; i < spot->seats[seat].count; i++) known |= hole[i] == PE_MISSING ? 0 : pe_bit(hole[i]);
    return known;
}

bool pe_tally_random_hand(const pe_spot *spot, pe_tally *tally) {
    work *w = calloc(1, sizeof *w);
    if (!w) return false;
    w->spot = spot, w->seat = pe_lone_unknown_seat(spot), w->held = known_cards(spot, w->seat);
    pass_over_run_outs(w, NULL);
    pass_over_run_outs(w, tally);
    free(w);
    return true;
}

pe_cost pe_estimate_random_hand(const pe_spot *spot) {
    static const int distinct_run_outs[PE_MAX_TO_COME + 1] = {1, 25, 300};
    return (pe_cost){1, 1500 + distinct_run_outs[pe_cards_to_come(spot)] * (spot->game->side_count == 1 ? 4e3 : 1e4)};
}
