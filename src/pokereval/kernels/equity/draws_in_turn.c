#include "equity/draws_in_turn.h"

enum { TRIAL_DEALS = 32 };
/* A deal may weigh far more than any in the trial did, and its square must not overflow. */
static const double max_scale = 1e120;

void pe_start_turns(pe_turns *turns, const pe_range *const *ranges, int count) {
    turns->count = count, turns->scale = 1, turns->nanoseconds = 0;
    for (int seat = 0; seat < count; seat++) turns->lists[seat] = pe_plain_search_list(ranges[seat]);
    pe_no_demand(&turns->demand);
}

/* Finds the cost and the scale from a few deals of a fixed seed. */
static void run_trial(pe_turns *turns) {
    static const uint64_t fixed_seed[4] = {0};
    uint64_t hands[PE_MAX_SEATS];
    double total = 0, nanoseconds = 0;
    pe_random random;
    pe_seed(&random, fixed_seed, 0);
    for (int deal = 0; deal < TRIAL_DEALS; deal++) total += pe_draw_in_turn(turns, &random, hands, &nanoseconds);
    turns->nanoseconds = nanoseconds / TRIAL_DEALS;
    turns->scale = total * max_scale > 1 ? 1 / total : max_scale;
}

bool pe_plan_turns(pe_turns *turns, const pe_range *const *ranges, int count) {
    pe_start_turns(turns, ranges, count);
    if (!pe_find_demand(&turns->demand, ranges, count)) return false;
    for (int seat = 0; seat < count; seat++) {
        int first = pe_first_alike(ranges, seat);
        if (first < seat) turns->lists[seat] = turns->lists[first], turns->lists[seat].owns_lists = false;
        else if (!pe_spread_search_list(&turns->lists[seat], turns->demand.free)) return false;
    }
    run_trial(turns);
    return true;
}

void pe_free_turns(pe_turns *turns) {
    for (int seat = 0; seat < turns->count; seat++) pe_free_search_list(&turns->lists[seat]);
}

/* For each turn and card, the chance that no later seat needs the card, given that no seat so far holds it. */
static void look_ahead(const pe_turns *turns, const uint8_t *order, double (*factors)[PE_JOKER]) {
    const pe_card_demand *demand = &turns->demand;
    double available[PE_JOKER];
    memcpy(available, demand->free, sizeof available);
    for (int turn = turns->count - 1; turn >= 0; turn--)
        for (int card = 0; card < PE_JOKER; card++) {
            factors[turn][card] = demand->free[card] / available[card];
            available[card] += demand->held[order[turn]][card];
        }
}

double pe_draw_in_turn(const pe_turns *turns, pe_random *random, uint64_t *hands, double *nanoseconds) {
    double factors[PE_MAX_SEATS][PE_JOKER], weight = turns->scale;
    uint8_t order[PE_MAX_SEATS];
    uint64_t used = 0;
    for (int seat = 0; seat < turns->count; seat++) order[seat] = (uint8_t)seat;
    pe_shuffle_front(random, order, turns->count, turns->count - 1);
    look_ahead(turns, order, factors);
    for (int turn = 0; turn < turns->count && weight > 0; turn++) {
        pe_open_hand found = pe_draw_open_hand(&turns->lists[order[turn]], used, factors[turn], random);
        used |= hands[order[turn]] = found.hand;
        weight *= found.weight, *nanoseconds += found.nanoseconds;
    }
    return weight;
}
