#include "training/hand_board.h"

#include "equity/sweeps/integer_weights.h"

bool pe_start_hand_board(pe_hand_board *b, const pe_spot *spot) {
    *b = (pe_hand_board){.run_outs = pe_count_run_outs(spot, 0),
                         .run_outs_for_two = pe_count_run_outs(spot, 2 * pe_unknown_cards(spot, 0))};
    if (!pe_list_completions(&b->live, spot, 0, 0, 1) || !pe_start_order(&b->order, &b->live)) return false;
    if (!(b->places = malloc((size_t)b->live.count * sizeof *b->places))) return false;
    for (int i = 0; i < b->live.count; i++) b->places[i] = pe_hand_index(b->live.bits[i]);
    pe_assign_counters(pe_as_listed(&b->live), pe_as_listed(&b->live), b->live.own_counters, b->live.own_counters);
    pe_sort_completions(&b->order, &b->live, pe_cards_to_come(spot) ? NULL : spot->cards + spot->board_at, NULL);
    return true;
}

void pe_free_hand_board(pe_hand_board *b) { pe_free_completions(&b->live), pe_free_order(&b->order), free(b->places); }

struct pe_hand_scratch {
    const pe_hand_board *board;
    double *weights; /* the live hands' weights */
    pe_integer_weights integers;
    pe_subset_sweep sweep;
    pe_completion_order order; /* used only if there are cards to come */
    double *met, *net;
    uint64_t min_met; /* the least weight that any hand has faced in this pass, in units */
};

/* Adds a sweep's results for some hands to the caller's sums. The sweep calls this as its `report`. */
static void add_sums(void *context, pe_sorted_hands hands, const pe_opposing_units *met, uint32_t outcome) {
    pe_hand_scratch *s = context;
    const double unit = s->integers.unit;
    uint64_t lowest = s->min_met;
    (void)outcome; /* There is only one side. */
    for (int i = 0; i < hands.count; i++) {
        const uint32_t place = s->board->places[hands.hands[i].number];
        if (s->met) s->met[place] += unit * pe_units_as_double(met[i].all);
        if (s->net) s->net[place] += unit * pe_units_as_double(met[i].below - (met[i].all - met[i].up_to));
        lowest = met[i].all < lowest ? met[i].all : lowest;
    }
    s->min_met = lowest;
}

pe_hand_scratch *pe_new_hand_scratch(const pe_hand_board *b) {
    const pe_listed_hands live = pe_as_listed(&b->live);
    pe_hand_scratch *s = calloc(1, sizeof *s);
    if (!s) return NULL;
    s->board = b, s->weights = calloc((size_t)live.count, sizeof *s->weights);
    if (!s->weights || !pe_start_integer_weights(&s->integers, s->weights, live.count) ||
        !pe_start_subset_sweep(&s->sweep, 1, live, live) ||
        (pe_cards_to_come(b->live.spot) && !pe_start_order(&s->order, &b->live)))
        return pe_free_hand_scratch(s), NULL;
    s->sweep.units = s->integers.units, s->sweep.report = add_sums, s->sweep.context = s;
    return s;
}

void pe_free_hand_scratch(pe_hand_scratch *s) {
    if (!s) return;
    pe_free_integer_weights(&s->integers), pe_free_subset_sweep(&s->sweep), pe_free_order(&s->order);
    free(s->weights), free(s);
}

static void sweep_one_pass(pe_hand_scratch *s, uint64_t first, uint64_t stop) {
    const pe_hand_board *b = s->board;
    uint8_t cards[PE_MAX_BOARD];
    if (!s->net || !pe_cards_to_come(b->live.spot)) {
        pe_sweep_subsets(&s->sweep, b->order.sorted, b->order.sorted);
        return;
    }
    for (uint64_t run_out = first; run_out < stop; run_out++) {
        pe_deal_run_out(b->live.spot, run_out, cards);
        pe_sort_completions(&s->order, &b->live, cards, NULL);
        pe_sweep_subsets(&s->sweep, s->order.sorted, s->order.sorted);
    }
}

bool pe_ask_hand_board(pe_hand_scratch *s, pe_reach reach, uint64_t first, uint64_t stop, double *met, double *net) {
    const pe_hand_board *b = s->board;
    bool are_valid = true;
    for (int i = 0; i < b->live.count; i++)
        are_valid &= pe_is_good_weight(reach, s->weights[i] = pe_reach_at(reach, b->places[i]));
    if (!are_valid) return false;
    s->met = met, s->net = net, s->min_met = 0, s->sweep.sides = net != NULL;
    pe_restart_integer_weights(&s->integers);
    /* A pass leaves under one unit of each weight uncounted. The passes stop once every hand has faced so much weight
       that this remainder cannot matter. */
    while (s->min_met >> PE_PRECISION_BITS < (uint64_t)b->live.count && pe_next_pass(&s->integers)) {
        s->min_met = UINT64_MAX;
        sweep_one_pass(s, first, stop);
    }
    return true;
}
