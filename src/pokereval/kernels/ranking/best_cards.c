#include "ranking/best_cards.h"

typedef enum { NATURAL, BUG, WILD } card_role;

typedef struct {
    uint8_t card, role;
    bool in_hole;
} held_card;

typedef struct {
    const pe_ranking *ranking;
    const pe_wanted_hand *wanted;
    held_card held[PE_MAX_CARDS]; /* in the order of their roles */
    int chosen[PE_HAND_SIZE];     /* indexes into `held` */
    bool bug_is_wild;
} card_search;

static card_role role_of(const pe_ranking *ranking, int card, uint64_t wild) {
    if (card == PE_JOKER) return pe_bugs(pe_card(ranking, card)) ? BUG : WILD;
    return pe_has_card(wild, card) ? WILD : NATURAL;
}

/* Returns whether the chosen cards may play together, and have the wanted value. */
static bool makes_wanted_hand(const card_search *search) {
    const pe_wanted_hand *wanted = search->wanted;
    const pe_tables *tables = &search->ranking->tables;
    pe_hand cards[PE_HAND_SIZE];
    int from_hole = 0, max_from_board = tables->size - pe_min(wanted->use.min_hole, wanted->holes);
    for (int i = 0; i < wanted->size; i++) {
        held_card candidate = search->held[search->chosen[i]];
        from_hole += candidate.in_hole;
        cards[i] = pe_card_under(search->ranking, candidate.card, wanted->wild);
    }
    return from_hole <= wanted->use.max_hole && wanted->size - from_hole <= max_from_board &&
           pe_best_of(tables, cards, wanted->size) == wanted->value;
}

/* Chooses the rest of the hand by backtracking, and returns whether it succeeded. The first `done` cards are already
   chosen: `taken` has a bit for each of their indexes, and `suits` for each suit of their natural cards. */
static bool choose_cards(card_search *search, int done, uint64_t taken, unsigned suits) {
    const pe_wanted_hand *wanted = search->wanted;
    if (done == wanted->size) return makes_wanted_hand(search);
    int rank = wanted->ranks[done];
    /* Cards of equal rank are tried in a single order, and of several interchangeable cards only the first is tried. */
    bool repeats_rank = done && done != wanted->suited && wanted->ranks[done - 1] == rank;
    uint64_t tried[2] = {0, 0}; /* indexed by in_hole: a bit for each natural card, and for each other role */
    for (int at = repeats_rank ? search->chosen[done - 1] + 1 : 0; at < wanted->count; at++) {
        held_card candidate = search->held[at];
        unsigned suit = candidate.role == NATURAL ? 1u << (candidate.card & 3) : 0;
        bool is_suitable = candidate.role == NATURAL
                               ? candidate.card >> 2 == rank && !(done < wanted->suited && suits & ~suit)
                               : candidate.role == WILD || rank == PE_ACE || search->bug_is_wild;
        uint64_t kind = pe_bit(candidate.role == NATURAL ? candidate.card : PE_JOKER + candidate.role);
        if (!is_suitable || taken >> at & 1 || tried[candidate.in_hole] & kind) continue;
        tried[candidate.in_hole] |= kind;
        search->chosen[done] = at;
        if (choose_cards(search, done + 1, taken | pe_bit(at), suits | suit)) return true;
    }
    return false;
}

bool pe_find_cards(const pe_ranking *ranking, const pe_wanted_hand *wanted, uint8_t *found) {
    card_search search = {.ranking = ranking, .wanted = wanted};
    int count = 0;
    bool has_bug = false;
    for (card_role role = NATURAL; count < wanted->count; role++) {
        for (int i = 0; i < wanted->count; i++) {
            if (role_of(ranking, wanted->cards[i], wanted->wild) != role) continue;
            search.held[count++] = (held_card){wanted->cards[i], (uint8_t)role, i < wanted->holes};
            has_bug |= role == BUG;
        }
    }
    if (!choose_cards(&search, 0, 0, 0)) {
        search.bug_is_wild = true; /* The bug is an ace unless it has to be something else. */
        if (!has_bug || !choose_cards(&search, 0, 0, 0)) return false;
    }
    for (int i = 0; i < wanted->size; i++) found[i] = search.held[search.chosen[i]].card;
    return true;
}
