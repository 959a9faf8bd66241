#include "equity/sweeps/two_seats.h"

#include <math.h>

#include "equity/sweeps/completions.h"
#include "equity/sweeps/integer_weights.h"

enum { MAX_PART_LENGTH = 1 << 21, MAX_RUN_OUTS_PER_STEP = 64 };

/* All costs are in nanoseconds. This is the cost of visiting the counters of all of a hand's subsets, by the hand's
   size. */
static const double visit_cost[PE_MAX_RANGE_HAND + 1] = {1, 1.5, 2, 3.5, 6, 25, 120};
/* The cost of setting a step up, by the larger size of hand. Most of it is the first touch of the counters' memory. */
static const double start_cost[PE_MAX_RANGE_HAND + 1] = {1e4, 1e4, 1e4, 1e4, 5e4, 4e5, 2e6};
static const double run_out_cost = 1.2e4, listing_cost = 18, sorting_cost = 8;
/* A step aims to take this long. A step that returns a total for each hand has more overhead, so it is made longer. */
static const double step_length = 3e7, step_length_for_each_hand = 2e8;
/* How many times longer each further side makes the sweep. */
static const double side_factor = 3;

bool pe_two_seats_apply(const pe_spot *spot) {
    if (spot->seat_count != 2 || spot->contender_count != 2 || !spot->game->plain) return false;
    if (spot->markers || spot->common_at != PE_NONE || spot->spare_at != PE_NONE) return false;
    if (pe_count_bits(spot->stub_bits & (pe_bit(PE_JOKER) - 1)) != spot->stub_size) return false;
    return pe_max(pe_unknown_cards(spot, 0), pe_unknown_cards(spot, 1)) <= PE_MAX_RANGE_HAND;
}

/* Returns the estimated cost of one pair of parts on one run-out. `hands` has the length of each part. */
static double cost_of_run_out(const pe_two_seats_plan *plan, const double hands[2]) {
    const pe_spot *spot = plan->spot;
    const double visits[2] = {3, 1.5};
    double cost = run_out_cost, factor = 1;
    for (int side = 1; side < spot->game->side_count; side++) factor *= side_factor;
    for (int i = 0; i < 2; i++) {
        double sweeping = factor * visits[i] * visit_cost[pe_unknown_cards(spot, plan->seats[i])];
        cost += hands[i] * (spot->deal_nanoseconds / 4.0 + sorting_cost + sweeping);
    }
    return cost;
}

pe_two_seats_plan pe_plan_two_seats(const pe_spot *spot, bool for_each_hand) {
    const double counts[2] = {pe_estimate_completions(spot, 0), pe_estimate_completions(spot, 1)};
    /* The sweep visits a hand more often than an opponent, so the seat with fewer completions supplies the hands. */
    const int first_seat = !for_each_hand && counts[1] < counts[0];
    pe_two_seats_plan plan = {.spot = spot, .seats = {first_seat, !first_seat}, .run_outs = pe_count_run_outs(spot, 0)};
    double hands[2], listing = start_cost[pe_max(pe_unknown_cards(spot, 0), pe_unknown_cards(spot, 1))];
    for (int i = 0; i < 2; i++) {
        plan.parts[i] = 1 + (int)(counts[plan.seats[i]] / MAX_PART_LENGTH);
        hands[i] = counts[plan.seats[i]] / plan.parts[i];
        listing += listing_cost * (hands[i] + (double)pe_count_candidates(spot, plan.seats[i]) / plan.parts[i]);
    }
    const pe_range *opposing = pe_range_of_seat(spot, !first_seat);
    const int passes = opposing ? pe_count_passes(hands[1], opposing->lightest) : 1;
    const double per_run_out = passes * cost_of_run_out(&plan, hands);
    const double fitting = ceil((for_each_hand ? step_length_for_each_hand : step_length) / per_run_out);
    plan.run_outs_per_step = fmin(fitting, MAX_RUN_OUTS_PER_STEP);
    const double pairs = plan.parts[0] * plan.parts[1];
    plan.steps = pairs * ceil(plan.run_outs / plan.run_outs_per_step);
    plan.nanoseconds = plan.steps * listing + pairs * plan.run_outs * per_run_out;
    return plan;
}

/* One step's lists, and where its results go: to a `tally`, or else to `totals`. */
typedef struct {
    pe_completions lists[2];
    pe_completion_order orders[2];
    pe_integer_weights opposing;
    pe_subset_sweep sweep;

    pe_tally *tally;
    const double *shares;
    pe_hand_total *totals;
} step;

/* Adds an outcome of the sweep to the tally. The sweep has its hands' seat first, so the bits are swapped if that is
   seat 1. */
static void add_to_tally(const step *s, uint32_t outcome, double units) {
    const uint32_t first_bits = 0x55555555u, swapped = (outcome & first_bits) << 1 | (outcome >> 1 & first_bits);
    pe_add_outcome(s->tally, s->lists[0].seat ? swapped : outcome, units * s->opposing.unit, 0);
}

static void report_to_tally(void *context, pe_sorted_hands hands, const pe_opposing_units *met, uint32_t outcome) {
    const step *s = context;
    double wins = 0, ties = 0, unqualified_ties = 0, losses = 0;
    for (int i = 0; i < hands.count; i++) {
        const double weight = s->lists[0].weights[hands.hands[i].number];
        const double tied = weight * pe_units_as_double(met[i].up_to - met[i].below);
        wins += weight * pe_units_as_double(met[i].below);
        losses += weight * pe_units_as_double(met[i].all - met[i].up_to);
        if (hands.hands[i].value) ties += tied;
        else unqualified_ties += tied;
    }
    add_to_tally(s, pe_with_win(outcome), wins), add_to_tally(s, pe_with_loss(outcome), losses);
    add_to_tally(s, pe_with_tie(outcome, 1), ties), add_to_tally(s, pe_with_tie(outcome, 0), unqualified_ties);
}

static void report_to_totals(void *context, pe_sorted_hands hands, const pe_opposing_units *met, uint32_t outcome) {
    const step *s = context;
    const double for_win = s->shares[pe_with_win(outcome)], for_loss = s->shares[pe_with_loss(outcome)];
    for (int i = 0; i < hands.count; i++) {
        const pe_swept_hand *hand = &hands.hands[i];
        const double for_tie = s->shares[pe_with_tie(outcome, hand->value)];
        pe_hand_total *total = &s->totals[pe_swept_hand_index(hand, hands.size)];
        total->won += s->opposing.unit * (for_win * pe_units_as_double(met[i].below) +
                                          for_tie * pe_units_as_double(met[i].up_to - met[i].below) +
                                          for_loss * pe_units_as_double(met[i].all - met[i].up_to));
        total->met += s->opposing.unit * pe_units_as_double(met[i].all);
    }
}

/* Lists the pair of parts with this number, and allocates the sweep. Returns false when memory runs out. */
static bool start_step(step *s, const pe_two_seats_plan *plan, int pair) {
    const int parts[2] = {pair % plan->parts[0], pair / plan->parts[0]};
    for (int i = 0; i < 2; i++)
        if (!pe_list_completions(&s->lists[i], plan->spot, plan->seats[i], parts[i], plan->parts[i]) ||
            !pe_start_order(&s->orders[i], &s->lists[i]))
            return false;
    const pe_listed_hands hands = pe_as_listed(&s->lists[0]), opponents = pe_as_listed(&s->lists[1]);
    pe_assign_counters(hands, opponents, s->lists[0].own_counters, s->lists[1].own_counters);
    if (!pe_start_integer_weights(&s->opposing, s->lists[1].weights, opponents.count) ||
        !pe_start_subset_sweep(&s->sweep, plan->spot->game->side_count, hands, opponents))
        return false;
    s->sweep.units = s->opposing.units, s->sweep.context = s;
    s->sweep.report = s->tally ? report_to_tally : report_to_totals;
    return true;
}

static void free_step(step *s) {
    for (int i = 0; i < 2; i++) pe_free_completions(&s->lists[i]), pe_free_order(&s->orders[i]);
    pe_free_integer_weights(&s->opposing), pe_free_subset_sweep(&s->sweep);
}

static bool sweep_run_outs(step *s, const pe_spot *spot, uint64_t first, uint64_t stop) {
    uint8_t board[PE_MAX_BOARD];
    while (pe_next_pass(&s->opposing)) {
        for (uint64_t run_out = first; run_out < stop; run_out++) {
            pe_deal_run_out(spot, run_out, board);
            pe_sort_completions(&s->orders[0], &s->lists[0], board, NULL);
            pe_sort_completions(&s->orders[1], &s->lists[1], board, s->opposing.units);
            if (!pe_sweep_subsets(&s->sweep, s->orders[0].sorted, s->orders[1].sorted)) return false;
        }
    }
    return true;
}

/* Runs the steps from `first` up to `stop`. `blank` is a step that has only the fields that say where the results
   go. */
static bool run_steps(const pe_two_seats_plan *plan, uint64_t first, uint64_t stop, const step *blank) {
    const uint64_t pairs = (uint64_t)(plan->parts[0] * plan->parts[1]);
    bool has_memory = true;
    for (uint64_t number = first; has_memory && number < stop; number++) {
        const uint64_t start = number / pairs * (uint64_t)plan->run_outs_per_step;
        const uint64_t end = start + (uint64_t)fmin(plan->run_outs_per_step, plan->run_outs - (double)start);
        step s = *blank;
        has_memory = start_step(&s, plan, (int)(number % pairs)) && sweep_run_outs(&s, plan->spot, start, end);
        free_step(&s);
    }
    return has_memory;
}

bool pe_tally_two_seats(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally) {
    const pe_two_seats_plan plan = pe_plan_two_seats(spot, false);
    return run_steps(&plan, first, stop, &(step){.tally = tally});
}

bool pe_total_each_hand(const pe_spot *spot, uint64_t first, uint64_t stop, const double *shares,
                        pe_hand_total *totals) {
    const pe_two_seats_plan plan = pe_plan_two_seats(spot, true);
    return run_steps(&plan, first, stop, &(step){.shares = shares, .totals = totals});
}
