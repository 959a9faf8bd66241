#include "equity/sweeps/completions.h"

#include "base/combinations.h"

const pe_range *pe_range_of_seat(const pe_spot *spot, int seat) {
    for (int i = 0; i < spot->range_count; i++)
        if (spot->ranges[i]->seat == seat) return spot->ranges[i];
    return NULL;
}

/* Returns whether the range's own list is already the list of completions. */
static bool is_listed(const pe_range *range, int size) { return range && range->bits && range->size == size; }

uint64_t pe_count_candidates(const pe_spot *spot, int seat) {
    const pe_range *range = pe_range_of_seat(spot, seat);
    const int size = pe_unknown_cards(spot, seat);
    return is_listed(range, size) ? (uint64_t)range->count : pe_binomials[spot->stub_size][size];
}

double pe_estimate_completions(const pe_spot *spot, int seat) {
    const pe_range *range = pe_range_of_seat(spot, seat);
    const int size = pe_unknown_cards(spot, seat);
    const double all = pe_binomials[spot->stub_size][size];
    if (!range) return all;
    const double upper_bound = (double)range->count * pe_binomials[spot->stub_size - range->size][size - range->size];
    return upper_bound < all ? upper_bound : all;
}

/* Returns the total weight of the range's hands that consist of the cards `held` and `wanted` more from the set
   `cards`. */
static double hands_within(const pe_range *range, uint64_t held, uint64_t cards, int wanted) {
    if (wanted == pe_count_bits(cards)) return pe_hand_weight(range, held | cards);
    if (!wanted) return pe_hand_weight(range, held);
    const uint64_t rest = cards & (cards - 1);
    return hands_within(range, held | (cards ^ rest), rest, wanted - 1) + hands_within(range, held, rest, wanted);
}

/* Returns the total weight of the combos within `count` rising `cards`, given all 1,326 `weights` of a two-card
   range. */
PE_INLINE double combos_within(const double *weights, const uint8_t *cards, int count) {
    double weight = 0;
    for (int high = 1; high < count; high++)
        for (int low = 0; low < high; low++) weight += weights[pe_combo(cards[high], cards[low])];
    return weight;
}

/* Lists a part of the completions by weighing each set of the stub's cards. `range` is NULL for a seat without one. */
static void try_every_set(pe_completions *list, const pe_range *range, int part, int parts) {
    const uint64_t candidates = pe_count_candidates(list->spot, list->seat);
    const int size = list->size;
    double combos[PE_COMBOS];
    uint8_t picks[PE_MAX_RANGE_HAND], cards[PE_MAX_RANGE_HAND];
    if (range && range->size == 2) pe_expand_range(range, combos);
    pe_combination_at((uint64_t)part, size, picks);
    for (uint64_t number = (uint64_t)part; number < candidates; number += (uint64_t)parts) {
        uint64_t bits = 0;
        for (int i = 0; i < size; i++) bits |= pe_bit(cards[i] = list->spot->stub[picks[i]]);
        double weight = !range             ? 1
                        : range->size == 2 ? combos_within(combos, cards, size)
                                           : hands_within(range, 0, bits, range->size);
        list->bits[list->count] = bits, list->weights[list->count] = weight, list->count += weight > 0;
        for (int i = 0; i < parts; i++) pe_next_combination(size, picks);
    }
}

PE_INLINE uint64_t as_bytes(uint64_t bits) {
    uint64_t bytes = 0;
    for (int shift = 0; bits; bits &= bits - 1, shift += 8) bytes |= (uint64_t)pe_lowest_bit(bits) << shift;
    return bytes;
}

bool pe_list_completions(pe_completions *list, const pe_spot *spot, int seat, int part, int parts) {
    const pe_range *range = pe_range_of_seat(spot, seat);
    const size_t capacity = (size_t)pe_count_candidates(spot, seat) / (size_t)parts + 1;
    *list = (pe_completions){.spot = spot, .seat = seat, .size = pe_unknown_cards(spot, seat)};
    list->bits = malloc(capacity * sizeof *list->bits);
    list->weights = malloc(capacity * sizeof *list->weights);
    list->cards = malloc(capacity * sizeof *list->cards);
    list->own_counters = malloc(capacity * sizeof *list->own_counters);
    if (!list->bits || !list->weights || !list->cards || !list->own_counters) return false;
    if (is_listed(range, list->size)) {
        for (int i = part; i < range->count; i += parts)
            list->bits[list->count] = range->bits[i], list->weights[list->count++] = pe_listed_weight(range, i);
    } else {
        try_every_set(list, range, part, parts);
    }
    for (int i = 0; i < list->count; i++) list->cards[i] = as_bytes(list->bits[i]);
    return true;
}

void pe_free_completions(pe_completions *list) {
    free(list->bits), free(list->weights), free(list->cards), free(list->own_counters);
}

bool pe_start_order(pe_completion_order *order, const pe_completions *list) {
    const size_t capacity = (size_t)list->count + 1;
    order->values = malloc(capacity * (size_t)list->spot->game->side_count * sizeof *order->values);
    order->sorted = (pe_sorted_hands){malloc(capacity * sizeof(pe_swept_hand)), 0, list->size, order->values};
    order->numbers = malloc(capacity * sizeof *order->numbers);
    order->starts = malloc((UINT16_MAX + 1) * sizeof *order->starts); /* Most rankings touch little of this. */
    order->columns = malloc((PE_MAX_HOLE + PE_MAX_BOARD) * sizeof *order->columns);
    return order->values && order->sorted.hands && order->numbers && order->starts && order->columns;
}

void pe_free_order(pe_completion_order *order) {
    free(order->values), free(order->sorted.hands), free(order->numbers), free(order->starts), free(order->columns);
}

/* Values the first `count` of the order's `numbers`, a block at a time. Returns the highest value on the first side. */
static int value_completions(pe_completion_order *order, const pe_completions *list, const uint8_t *board, int count) {
    const pe_spot *spot = list->spot;
    const uint8_t *known = spot->cards + spot->seat_at[list->seat];
    const int sides = spot->game->side_count, size = list->size;
    pe_column *hole = order->columns, *shared = hole + PE_MAX_HOLE;
    uint16_t values[PE_LANES];
    uint64_t rows[PE_LANES + PE_OVERREAD / sizeof(uint64_t)] = {0};
    int holes = size, highest = 0;
    for (int i = 0; i < spot->seats[list->seat].count; i++)
        if (known[i] != PE_MISSING) memset(hole[holes++], known[i], PE_LANES);
    for (int i = 0; i < spot->boards; i++) memset(shared[i], board[i], PE_LANES);
    for (int first = 0; first < count; first += PE_LANES) {
        const uint32_t *numbers = order->numbers + first;
        const int filled = pe_min(PE_LANES, count - first), lanes = pe_round_lanes(filled);
        for (int lane = 0; lane < lanes; lane++) rows[lane] = list->cards[numbers[lane < filled ? lane : 0]];
        if (size) pe_kernels->transpose((const uint8_t *)rows, sizeof *rows, size, lanes, hole);
        for (int side = sides - 1; side >= 0; side--) {
            pe_plain_columns(&spot->game->sides[side], hole, holes, shared, spot->boards, lanes, values);
            for (int lane = 0; lane < filled; lane++)
                order->values[numbers[lane] * (uint32_t)sides + (uint32_t)side] = values[lane];
        }
        for (int lane = 0; lane < filled; lane++) highest = pe_max(highest, values[lane]);
    }
    return highest;
}

/* Sorts the first `count` of the order's `numbers` with a counting sort. Their values go up to `highest`. */
static void sort_by_value(pe_completion_order *order, const pe_completions *list, int count, int highest) {
    const uint32_t sides = (uint32_t)list->spot->game->side_count, *numbers = order->numbers;
    const uint16_t *values = order->values;
    const pe_completions from = *list; /* The compiler need not reload a local copy after each byte is written. */
    pe_swept_hand *sorted = order->sorted.hands;
    uint32_t *starts = order->starts;
    memset(starts, 0, ((size_t)highest + 1) * sizeof *starts);
    for (int i = 0; i < count; i++) starts[values[numbers[i] * sides]]++;
    for (uint32_t value = 0, start = 0; value <= (uint32_t)highest; value++) {
        const uint32_t hands = starts[value];
        starts[value] = start, start += hands;
    }
    for (int i = 0; i < count; i++) {
        const uint32_t number = numbers[i];
        const uint16_t value = values[number * sides];
        pe_swept_hand *hand = &sorted[starts[value]++];
        memcpy(hand->cards, &from.cards[number], sizeof hand->cards);
        hand->value = value, hand->number = number, hand->own_counter = from.own_counters[number];
    }
    order->sorted.count = count;
}

void pe_sort_completions(pe_completion_order *order, const pe_completions *list, const uint8_t *board,
                         const uint64_t *units) {
    const uint64_t *bits = list->bits;
    uint32_t *numbers = order->numbers;
    uint64_t blocked = 0;
    int count = 0;
    for (int i = 0; board && i < list->spot->boards; i++) blocked |= pe_bit(board[i]);
    for (int i = 0, listed = list->count; i < listed; i++)
        numbers[count] = (uint32_t)i, count += !(bits[i] & blocked) & (!units || units[i]);
    if (!board) memset(order->values, 0, (size_t)(count * list->spot->game->side_count) * sizeof *order->values);
    sort_by_value(order, list, count, board ? value_completions(order, list, board, count) : 0);
}

static bool is_on_board(const pe_spot *spot, const pe_draw *draw) { return draw->places[0] >= spot->board_at; }

double pe_count_run_outs(const pe_spot *spot, int held) {
    double run_outs = 1;
    for (int i = 0, available = spot->stub_size - held; i < spot->draw_count; i++) {
        if (!is_on_board(spot, &spot->draws[i])) continue;
        run_outs *= (double)pe_choose(available, spot->draws[i].count), available -= spot->draws[i].count;
    }
    return run_outs;
}

/* A run-out's number has one digit for each of the board's draws. */
void pe_deal_run_out(const pe_spot *spot, uint64_t number, uint8_t *board) {
    uint64_t left = spot->stub_bits;
    memcpy(board, spot->cards + spot->board_at, (size_t)spot->boards);
    for (const pe_draw *draw = spot->draws; draw < spot->draws + spot->draw_count; draw++) {
        if (!is_on_board(spot, draw)) continue;
        pe_pool available;
        uint8_t picks[PE_MAX_BOARD];
        pe_fill_pool(&available, left);
        const uint64_t choices = pe_choose(available.count, draw->count);
        pe_combination_at(number % choices, draw->count, picks), number /= choices;
        for (int i = 0; i < draw->count; i++)
            left ^= pe_bit(board[draw->places[i] - spot->board_at] = available.cards[picks[i]]);
    }
}
