#include "equity/sampling/draws_in_turn.h"

enum { TRIAL_DEALS = 48, FAVOURITE_TIMES = 3 };
/* A deal may weigh far more than any in the trial did, and its square must not overflow. */
static const double max_scale = 1e120;

void pe_start_draws_in_turn(pe_draws_in_turn *turns, const pe_range *const *ranges, int count) {
    turns->count = count, turns->scale = 1, turns->nanoseconds = 0;
    for (int seat = 0; seat < count; seat++) turns->lists[seat] = pe_plain_search_list(ranges[seat]);
    pe_clear_demand(&turns->demand);
}

/* The hands of a few deals from a fixed seed, less the deals in which some seat found no hand. */
typedef struct {
    int count;
    uint64_t hands[TRIAL_DEALS][PE_MAX_SEATS];
} trial;

/* Draws the trial's deals, and sets the estimated time and the scale from them. */
static void run_trial(pe_draws_in_turn *turns, trial *deals) {
    double total = 0, nanoseconds = 0;
    pe_random random;
    pe_seed(&random, pe_trial_seed, 0);
    deals->count = 0, turns->scale = 1;
    for (int deal = 0; deal < TRIAL_DEALS; deal++) {
        double weight = pe_draw_in_turn(turns, &random, deals->hands[deals->count], &nanoseconds);
        total += weight, deals->count += weight > 0;
    }
    turns->nanoseconds = nanoseconds / TRIAL_DEALS;
    turns->scale = total * max_scale > 1 ? 1 / total : max_scale;
}

/* Adds the hands that this seat held at least FAVOURITE_TIMES times in the trial. */
static void add_favourites(const trial *deals, int seat, pe_favourites *found) {
    for (int deal = 0; deal < deals->count && found->count < PE_MAX_FAVOURITES; deal++) {
        int times = 0;
        for (int other = 0; other <= deal; other++) times += deals->hands[other][seat] == deals->hands[deal][seat];
        if (times == FAVOURITE_TIMES) found->hands[found->count++] = deals->hands[deal][seat];
    }
}

/* Builds each seat's search list. Seats that share a range share one list, which has the `favourites` of the first of
   them. Returns false when memory runs out. */
static bool build_lists(pe_draws_in_turn *turns, const pe_range *const *ranges, const pe_favourites *favourites) {
    for (int seat = 0; seat < turns->count; seat++) {
        pe_search_list *list = &turns->lists[seat];
        int first = pe_first_with_same_hands(ranges, seat);
        pe_free_search_list(list);
        *list = first < seat ? turns->lists[first] : pe_plain_search_list(ranges[seat]);
        if (first < seat) list->owns_lists = false;
        else if (!pe_scatter_search_list(list, turns->demand.factors, &favourites[seat])) return false;
    }
    return true;
}

bool pe_plan_draws_in_turn(pe_draws_in_turn *turns, const pe_range *const *ranges, int count) {
    pe_favourites favourites[PE_MAX_SEATS] = {{0}};
    trial deals;
    bool has_favourites = false;
    pe_start_draws_in_turn(turns, ranges, count);
    if (!pe_find_demand(&turns->demand, ranges, count) || !build_lists(turns, ranges, favourites)) return false;
    run_trial(turns, &deals);
    for (int seat = 0; seat < count; seat++) {
        pe_favourites *own = &favourites[pe_first_with_same_hands(ranges, seat)];
        if (ranges[seat]->count > TRIAL_DEALS) add_favourites(&deals, seat, own);
        has_favourites |= own->count > 0;
    }
    if (!has_favourites) return true;
    if (!build_lists(turns, ranges, favourites)) return false;
    run_trial(turns, &deals);
    return true;
}

void pe_free_draws_in_turn(pe_draws_in_turn *turns) {
    for (int seat = 0; seat < turns->count; seat++) pe_free_search_list(&turns->lists[seat]);
}

/* Writes, for each position in the `order` and each card, the chance that no later seat needs the card, given that no
   seat so far holds it. */
static void look_ahead(const pe_draws_in_turn *turns, const uint8_t *order, double (*factors)[PE_JOKER]) {
    const pe_card_demand *demand = &turns->demand;
    double available[PE_JOKER];
    memcpy(available, demand->factors, sizeof available);
    for (int turn = turns->count - 1; turn >= 0; turn--)
        for (int card = 0; card < PE_JOKER; card++) {
            factors[turn][card] = demand->factors[card] / available[card];
            available[card] += demand->held[order[turn]][card];
        }
}

double pe_draw_in_turn(const pe_draws_in_turn *turns, pe_random *random, uint64_t *hands, double *nanoseconds) {
    double factors[PE_MAX_SEATS][PE_JOKER], weight = turns->scale;
    uint8_t order[PE_MAX_SEATS];
    uint64_t used = 0;
    for (int seat = 0; seat < turns->count; seat++) order[seat] = (uint8_t)seat;
    pe_shuffle_front(random, order, turns->count, turns->count - 1);
    look_ahead(turns, order, factors);
    for (int turn = 0; turn < turns->count && weight > 0; turn++) {
        pe_unblocked_hand found = pe_draw_unblocked_hand(&turns->lists[order[turn]], used, factors[turn], random);
        used |= hands[order[turn]] = found.hand;
        weight *= found.weight, *nanoseconds += found.nanoseconds;
    }
    return weight;
}
