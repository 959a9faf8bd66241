#include "equity/exact/exact.h"

#include <math.h>

#include "base/combinations.h"
#include "equity/exact/enumerate.h"
#include "equity/exact/holdings.h"
#include "equity/exact/matchups.h"
#include "equity/exact/pair_sets.h"
#include "equity/exact/random_hand.h"
#include "equity/exact/rank_groups.h"
#include "equity/exact/rank_multisets.h"
#include "equity/exact/two_hands.h"
#include "equity/sampling/range_draws.h"
#include "equity/sweeps/three_ranges.h"
#include "equity/sweeps/two_seats.h"

/* All costs are in nanoseconds. These tables are indexed by the number of board cards to come. */
static const double two_hands_cost[] = {100, 400, 2500, 1e4, 5e4, 2e5};
static const double multiset_seat_cost[] = {0, 1e4, 1e4, 1e4, 4e4, 1.5e5};
static const double multiset_pairs_cost[] = {0, 2e3, 2.5e3, 1.2e4, 5e4, 3e5};
static const double matchup_start_cost[] = {1500, 2500, 1e4, 6e4, 5e5, 4e6};
static const double matchup_group_cost[] = {10, 100, 1500, 1.2e4, 1e5, 6e5};

static const double any_two_cost = 1000, sweep_start_cost = 2e4;

/* A sweep subtracts weights, so it loses any that are under `extreme_weight` times the heaviest. For such ranges, a
   method that only adds is preferred unless it takes `worth_waiting` nanoseconds longer. A sweep is also too inexact if
   the fraction of deals without a clash is under `min_success`. */
static const double extreme_weight = 1e-9, worth_waiting = 3e7, min_success = 1e-3;

/* Makes this method the plan's if it is quicker than the best so far. */
static void consider(pe_exact_plan *plan, pe_method method, double steps, double nanoseconds) {
    if (nanoseconds * 1e-9 < plan->seconds)
        plan->method = method, plan->steps = steps, plan->seconds = nanoseconds * 1e-9;
}

/* Gives every seat a range, and sorts them with the widest first. A known hand comes after any range, even a range of a
   single combo. Returns false when memory runs out. */
static bool list_ranges(pe_exact_plan *plan) {
    const pe_spot *spot = plan->spot;
    const pe_range *by_seat[PE_MAX_SEATS] = {0};
    plan->owned = malloc((size_t)(spot->seat_count - spot->range_count + 1) * sizeof *plan->owned);
    if (!plan->owned) return false;
    for (int i = 0; i < spot->range_count; i++) by_seat[spot->ranges[i]->seat] = spot->ranges[i];
    for (int seat = 0, made = 0; seat < spot->seat_count; seat++) {
        if (!by_seat[seat]) {
            pe_range_of_hand(&plan->owned[made], seat, spot->cards + spot->seat_at[seat], spot->stub_bits);
            by_seat[seat] = &plan->owned[made++];
        }
        const pe_range *range = by_seat[seat];
        int at = seat, size = spot->seats[seat].undealt ? range->count : 0;
        for (; at && size > (spot->seats[plan->ranges[at - 1]->seat].undealt ? plan->ranges[at - 1]->count : 0); at--)
            plan->ranges[at] = plan->ranges[at - 1];
        plan->ranges[at] = range;
    }
    return true;
}

static void swap_first_two(pe_exact_plan *plan) {
    const pe_range *first = plan->ranges[0];
    plan->ranges[0] = plan->ranges[1], plan->ranges[1] = first;
}

/* Considers playing each combo of `hands` in turn against all of `range`. */
static void consider_matchups(pe_exact_plan *plan, const pe_range *hands, const pe_range *range) {
    const pe_spot *spot = plan->spot;
    const pe_side *side = &spot->game->sides[0];
    if (!pe_ranks_decide(spot, side, 2)) return;
    if (pe_preflop_table_applies(spot))
        consider(plan, PE_PREFLOP_TABLE, hands->count, hands->count * (50 + 4.0 * range->count));
    /* A stripped deck has far fewer boards, and combos beyond a few hundred add no more pairs of ranks. */
    int to_come = pe_cards_to_come(spot);
    double groups = range->count < 32 ? range->count : 24 + pe_min(range->count, 300) / 4.0;
    double deck_fraction = pe_min(spot->stub_size, 48) / 48.0;
    double boards = to_come > 3 ? deck_fraction * deck_fraction * deck_fraction * deck_fraction : 1;
    double each = boards * (matchup_start_cost[to_come] + groups * matchup_group_cost[to_come] * (side->pairs ? 3 : 1));
    consider(plan, PE_MATCHUPS, hands->count, hands->count * (each + 15.0 * range->count));
}

static double count_boards(const pe_spot *spot) { return (double)pe_choose(spot->stub_size, pe_cards_to_come(spot)); }

/* Estimates the time of a sweep. `per_board` is the cost of one board, apart from finding its levels, and `symmetries`
   is how many renamings of suits leave the question unchanged. */
static double sweep_cost(const pe_exact_plan *plan, double per_board, int symmetries) {
    const pe_spot *spot = plan->spot;
    int combos = 0;
    for (int i = 0; i < spot->seat_count; i++) combos += plan->ranges[i]->count;
    bool by_ranks = pe_ranks_decide(spot, &spot->game->sides[0], 2);
    per_board += by_ranks ? 200 + 15.0 * pe_min(combos, 130) + combos : 2500 + combos * (10.0 + spot->deal_nanoseconds);
    return sweep_start_cost + count_boards(spot) * (25 + per_board * (symmetries > 1 ? 1.25 / symmetries : 1));
}

/* Finds which suits the question treats alike, and returns how many renamings that allows. */
static int find_symmetries(pe_exact_plan *plan) {
    uint8_t renamings[PE_MAX_RENAMINGS][4];
    if (pe_cards_to_come(plan->spot) <= 1) return 1;
    plan->suit_classes = pe_find_suit_classes(plan->spot, plan->ranges, plan->spot->seat_count);
    return pe_list_renamings(plan->suit_classes, renamings);
}

/* Returns false when memory runs out. */
static bool consider_sweep(pe_exact_plan *plan, int unknown_seats, double budget) {
    const pe_range *const *ranges = plan->ranges;
    bool is_extreme = false, is_three = unknown_seats == 3;
    double each = 0;
    for (int i = 0; i < unknown_seats; i++) is_extreme |= ranges[i]->lightest < extreme_weight;
    for (int i = 0; i < unknown_seats; i++) each += ranges[i]->count * (is_three ? 70 : 3);
    if (plan->seconds < 3e-5) return true; /* Planning a sweep would take longer than the best method so far. */
    if (sweep_cost(plan, each, pe_cards_to_come(plan->spot) > 1 ? PE_MAX_RENAMINGS : 1) * 1e-9 > budget) return true;
    double cost = sweep_cost(plan, each, find_symmetries(plan));
    if ((cost + is_extreme * worth_waiting) * 1e-9 >= plan->seconds || cost * 1e-9 > budget) return true;
    pe_picker *pickers = pe_new_pickers(ranges, unknown_seats);
    if (!pickers) return false;
    double success = pe_joint_success(pickers, unknown_seats);
    if (success >= min_success) consider(plan, is_three ? PE_THREE_RANGES : PE_SWEEP, count_boards(plan->spot), cost);
    pe_free_pickers(pickers, unknown_seats);
    return success >= 0;
}

/* Where exactly two hole cards play, each multiset reads a row of a large table, which costs as much as two seats. */
static void consider_rank_multisets(pe_exact_plan *plan) {
    const pe_spot *spot = plan->spot;
    const int to_come = pe_cards_to_come(spot);
    if (to_come <= 1 || !pe_rank_multisets_apply(spot)) return;
    const double steps = pe_enumeration_steps(spot, true);
    const double each = spot->game->sides[0].pairs ? multiset_pairs_cost[to_come] * (spot->seat_count + 2)
                                                   : multiset_seat_cost[to_come] * spot->seat_count;
    consider(plan, PE_RANK_MULTISETS, steps, steps * each * spot->game->side_count);
}

static void consider_two_seats(pe_exact_plan *plan) {
    /* Two-card games have a tuned sweep of their own, and the shortest work is not worth planning. */
    if (plan->spot->by_combos || plan->seconds < 2e-5 || !pe_two_seats_apply(plan->spot)) return;
    pe_two_seats_plan sweep = pe_plan_two_seats(plan->spot, false);
    consider(plan, PE_TWO_SEATS, sweep.steps, sweep.nanoseconds);
}

static void consider_known_hands(pe_exact_plan *plan) {
    const pe_spot *spot = plan->spot;
    if (pe_lone_unknown_seat(spot) == PE_NONE) return;
    pe_cost cost = spot->range_count ? pe_estimate_pair_sets(spot) : pe_estimate_random_hand(spot);
    consider(plan, spot->range_count ? PE_PAIR_SETS : PE_RANDOM_HAND, cost.steps, cost.nanoseconds);
}

/* Narrow ranges clash often, which saves this method much of its work. Measuring how often takes time, so that is done
   only if the work is long. Returns false when memory runs out. */
static bool consider_rank_groups(pe_exact_plan *plan, double budget) {
    const pe_spot *spot = plan->spot;
    if (plan->seconds < 1e-5 || !pe_rank_groups_apply(spot)) return true;
    /* For one hand against a range from the flop on, matchups are about as quick or quicker, though on the flop the
       estimates say otherwise. Making this method's estimate would also add much to so short a question. */
    if (plan->method == PE_MATCHUPS && plan->steps == 1 && pe_cards_to_come(spot) <= 2) return true;
    pe_cost cost = pe_estimate_rank_groups(spot, plan->ranges, 1);
    const double best_case_seconds = cost.nanoseconds * 1e-9 * min_success;
    if (spot->range_count > 2 && cost.nanoseconds > 2e6 && best_case_seconds < plan->seconds &&
        best_case_seconds < budget) {
        pe_picker *pickers = pe_new_pickers(spot->ranges, spot->range_count);
        double success = pickers ? pe_joint_success(pickers, spot->range_count) : -1;
        pe_free_pickers(pickers, spot->range_count);
        if (success < 0) return false;
        cost = pe_estimate_rank_groups(spot, plan->ranges, success + min_success);
    }
    consider(plan, PE_RANK_GROUPS, cost.steps, cost.nanoseconds);
    return true;
}

static void start_plan(pe_exact_plan *plan, const pe_spot *spot) {
    *plan = (pe_exact_plan){.spot = spot, .seconds = INFINITY, .suit_classes = {{0, 1, 2, 3}}};
}

bool pe_plan_exact(pe_exact_plan *plan, const pe_spot *spot, double budget) {
    int to_come = pe_cards_to_come(spot);
    const pe_side *side = &spot->game->sides[0];
    start_plan(plan, spot);
    plan->steps = pe_enumeration_steps(spot, false);
    plan->seconds = pe_enumeration_seconds(spot, plan->steps);
    if (spot->later_draws) return true; /* Only enumeration handles later draws. */
    consider_rank_multisets(plan);
    consider_two_seats(plan);
    consider_known_hands(plan);
    if (!spot->by_combos) return true;
    const int unknown_seats = pe_unknown_seats(spot);
    bool heads_up = spot->seat_count == 2;
    if (heads_up && !unknown_seats && !side->pairs && pe_ranks_decide(spot, side, 2))
        consider(plan, PE_TWO_HANDS, 1, two_hands_cost[to_come]);
    bool faces_any_two =
        unknown_seats == 1 && !spot->range_count && spot->seats[0].undealt + spot->seats[1].undealt == 3;
    if (heads_up && faces_any_two && !to_come && pe_ranks_decide(spot, side, 2)) {
        plan->method = PE_ANY_TWO, plan->steps = 1, plan->seconds = any_two_cost * 1e-9;
        return true;
    }
    if (!unknown_seats && (heads_up ? !pe_preflop_table_applies(spot) : to_come < 2)) return true;
    if (!heads_up && sweep_start_cost * 1e-9 > budget) return true;

    if (!list_ranges(plan)) return false;
    if (heads_up) consider_matchups(plan, plan->ranges[1], plan->ranges[0]);
    if (!consider_rank_groups(plan, budget)) return false;
    bool may_sweep = unknown_seats && (unknown_seats <= 2 || spot->seat_count == 3);
    if (may_sweep && !consider_sweep(plan, unknown_seats, budget)) return false;
    /* The methods for two ranges take the narrower one first. */
    if (plan->method != PE_THREE_RANGES && plan->method != PE_RANK_GROUPS) swap_first_two(plan);
    return true;
}

bool pe_plan_combos(pe_exact_plan *plan, const pe_spot *spot) {
    start_plan(plan, spot);
    if (!list_ranges(plan)) return false;
    if (plan->ranges[0]->seat != 0) swap_first_two(plan);
    double cost = sweep_cost(plan, 3.0 * (plan->ranges[0]->count + plan->ranges[1]->count), find_symmetries(plan));
    consider(plan, PE_SWEEP, count_boards(spot), cost);
    consider_matchups(plan, plan->ranges[1], plan->ranges[0]);
    return true;
}

void pe_free_exact(pe_exact_plan *plan) { free(plan->owned); }

/* Plays the combos of `hands` from `first` up to `stop` against `range`. `totals` are kept for the combos of `range`,
   so a loss for the hand counts as a win there. Returns false when memory runs out. */
static bool run_matchups(const pe_exact_plan *plan, const pe_range *hands, const pe_range *range, uint64_t first,
                         uint64_t stop, pe_tally *tally, pe_combo_total *totals) {
    const pe_spot *spot = plan->spot;
    int from_stub = pe_unknown_cards(spot, 0) + pe_unknown_cards(spot, 1);
    int boards = (int)pe_choose(spot->stub_size - from_stub, pe_cards_to_come(spot));
    pe_matchups found;
    pe_matchup_counter *counter = NULL;
    if (plan->method == PE_MATCHUPS && !(counter = pe_new_matchup_counter())) return false;
    for (uint64_t hand = first; hand < stop; hand++) {
        if (plan->method == PE_PREFLOP_TABLE) pe_look_up_matchups(hands->high[hand], hands->low[hand], range, &found);
        else pe_count_matchups(counter, spot, hands->high[hand], hands->low[hand], range, &found);
        double wins = 0, ties = 0, losses = 0, own = hands->weights[hand];
        for (int i = 0; i < range->count; i++) {
            if (range->bits[i] & hands->bits[hand]) continue;
            int lost = boards - found.wins[i] - found.ties[i];
            if (totals) {
                int combo = pe_combo(range->high[i], range->low[i]);
                totals[combo].beats += own * lost, totals[combo].ties += own * found.ties[i];
                totals[combo].meets += own * boards;
            } else {
                double weight = range->weights[i];
                wins += weight * found.wins[i], ties += weight * found.ties[i], losses += weight * lost;
            }
        }
        if (tally) pe_add_heads_up(tally, hands->seat, own * wins, own * ties, own * losses);
    }
    free(counter);
    return true;
}

bool pe_run_exact(const pe_exact_plan *plan, uint64_t first, uint64_t stop, pe_tally *tally, pe_combo_total *totals) {
    pe_board_iterator boards;
    switch (plan->method) {
    case PE_ENUMERATION:
    case PE_RANK_MULTISETS: return pe_enumerate(plan->spot, plan->method == PE_RANK_MULTISETS, first, stop, tally);
    case PE_TWO_SEATS: return pe_tally_two_seats(plan->spot, first, stop, tally);
    case PE_RANK_GROUPS: return pe_tally_rank_groups(plan->spot, plan->ranges, first, stop, tally);
    case PE_PAIR_SETS: return pe_tally_pair_sets(plan->spot, first, stop, tally);
    case PE_RANDOM_HAND: return pe_tally_random_hand(plan->spot, tally);
    case PE_TWO_HANDS: pe_tally_two_hands(plan->spot, tally); return true;
    case PE_ANY_TWO: pe_tally_against_any_two(plan->spot, plan->spot->seats[0].undealt != 0, tally); return true;
    case PE_MATCHUPS:
    case PE_PREFLOP_TABLE:
        return run_matchups(plan, plan->ranges[totals != NULL], plan->ranges[totals == NULL], first, stop, tally,
                            totals);
    default:
        pe_start_boards(&boards, plan->spot, plan->suit_classes, first, stop);
        if (totals) return pe_sweep_combos(&boards, plan->ranges, totals);
        return (plan->method == PE_SWEEP ? pe_sweep : pe_sweep_three)(&boards, plan->ranges, tally);
    }
}

static bool blocks_all(const pe_range *range, uint64_t cards) {
    for (int i = 0; i < range->count; i++)
        if (!(range->bits[i] & cards)) return false;
    return true;
}

void pe_combo_equities(const pe_exact_plan *plan, const pe_combo_total *totals, double *equities) {
    const pe_range *own = plan->ranges[0], *other = plan->ranges[1];
    /* The most weight that a combo can face is the whole of the other range on every board. */
    double min_faced = plan->method == PE_SWEEP ? PE_MIN_UNBLOCKED * other->total * plan->steps : 0;
    for (int combo = 0; combo < PE_COMBOS; combo++) equities[combo] = NAN;
    for (int i = 0; i < own->count; i++) {
        int combo = pe_combo(own->high[i], own->low[i]);
        if (totals[combo].meets > min_faced) {
            double equity = (totals[combo].beats + totals[combo].ties / 2) / totals[combo].meets;
            equities[combo] = equity < 0 ? 0 : equity > 1 ? 1 : equity;
        } else if (!blocks_all(other, own->bits[i])) {
            equities[combo] = -1;
        }
    }
}
