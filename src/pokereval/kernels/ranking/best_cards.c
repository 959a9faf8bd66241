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
    int chosen[PE_HAND_SIZE];     /* places in `held` */
    bool bug_is_wild;
} card_search;

static card_role role_of(const pe_ranking *ranking, int card, uint64_t wild) {
    if (card == PE_JOKER) return pe_bugs(pe_card(ranking, card)) ? BUG : WILD;
    return pe_has(wild, card) ? WILD : NATURAL;
}

/* Whether the chosen cards may play together, and have the wanted value. */
static bool fits(const card_search *search) {
    const pe_wanted_hand *wanted = search->wanted;
    const pe_tables *tables = &search->ranking->tables;
    pe_hand cards[PE_HAND_SIZE];
    int from_hole = 0, max_shared = tables->size - pe_min(wanted->use.fewest, wanted->holes);
    for (int i = 0; i < wanted->size; i++) {
        held_card one = search->held[search->chosen[i]];
        from_hole += one.in_hole;
        cards[i] = pe_card_under(search->ranking, one.card, wanted->wild);
    }
    return from_hole <= wanted->use.most && wanted->size - from_hole <= max_shared &&
           pe_best_of(tables, cards, wanted->size) == wanted->value;
}

/* Chooses the cards after the first `done`. Those are at the places `taken`, and their natural cards have `suits`. */
static bool choose(card_search *search, int done, uint64_t taken, unsigned suits) {
    const pe_wanted_hand *wanted = search->wanted;
    if (done == wanted->size) return fits(search);
    int rank = wanted->ranks[done];
    /* Cards of one rank are taken in one order only, and so are cards that could stand in for each other. */
    bool is_like_the_last = done && done != wanted->suited && wanted->ranks[done - 1] == rank;
    uint64_t tried[2] = {0, 0}; /* on the board and in the hole: a bit for each natural card, and for each other role */
    for (int at = is_like_the_last ? search->chosen[done - 1] + 1 : 0; at < wanted->count; at++) {
        held_card one = search->held[at];
        unsigned suit = one.role == NATURAL ? 1u << (one.card & 3) : 0;
        bool is_suitable = one.role == NATURAL ? one.card >> 2 == rank && !(done < wanted->suited && suits & ~suit)
                                               : one.role == WILD || rank == PE_ACE || search->bug_is_wild;
        uint64_t kind = pe_bit(one.role == NATURAL ? one.card : PE_JOKER + one.role);
        if (!is_suitable || taken >> at & 1 || tried[one.in_hole] & kind) continue;
        tried[one.in_hole] |= kind;
        search->chosen[done] = at;
        if (choose(search, done + 1, taken | pe_bit(at), suits | suit)) return true;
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
    if (!choose(&search, 0, 0, 0)) {
        search.bug_is_wild = true; /* The bug is an ace unless it has to be something else. */
        if (!has_bug || !choose(&search, 0, 0, 0)) return false;
    }
    for (int i = 0; i < wanted->size; i++) found[i] = search.held[search.chosen[i]].card;
    return true;
}
