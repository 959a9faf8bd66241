/* Reads the rows of a Tables into arrays: masks, chips, cards, observations and information keys. */
#include "training/table_row.h"

static void list_legal_discards(const pe_tables_plan *plan, const pe_dealer *dealer, uint8_t *mask) {
    const pe_held *held = &dealer->held[dealer->turn];
    const int usual = pe_current_step(plan->program, dealer)->count;
    uint8_t places[PE_MAX_HELD], cards[PE_MAX_HELD];
    unsigned up = 0;
    int min_count, max_count;
    pe_sort_places(held, places);
    pe_discard_limits(plan->program, dealer, &min_count, &max_count);
    for (int i = 0; i < held->count; i++) up |= (held->up >> places[i] & 1u) << i;
    for (unsigned bits = 0; bits < 1u << held->count; bits++) {
        const int count = pe_count_bits(bits);
        mask[bits] = !(bits & up) && min_count <= count && count <= max_count;
        /* Only a draw of more than the usual number depends on which cards go. */
        if (mask[bits] && count > usual)
            mask[bits] = pe_may_discard(plan->program, dealer, cards, pe_named_cards(held, places, bits, cards));
    }
}

static void fill_masks(pe_table_rows rows, uint8_t *masks) {
    const pe_tables_plan *plan = rows.plan;
    const int wager_actions = plan->wager_actions, actions = plan->actions;
    if (actions > wager_actions) memset(masks, 0, (size_t)rows.count * (size_t)actions);
    for (int64_t number = 0; number < rows.count; number++, masks += actions) {
        const pe_row *row = pe_row_at(rows, number);
        const uint64_t legal = row->legal_wagers;
        pe_prefetch_past(row, 16 * (int)plan->row_size);
        PE_KEEP_LOOP
        for (int action = 0; action < wager_actions; action++) masks[action] = legal >> action & 1;
        if (!legal && row->turn != PE_NONE)
            list_legal_discards(plan, pe_part_of(row, plan->dealer_at), masks + wager_actions);
    }
}

/* Returns what a call costs a seat at this moment, which is 0 between betting rounds. */
PE_INLINE pe_chips cost_of_call(const pe_row *row, const pe_betting *betting, int seat) {
    const pe_seat_chips *chips = &betting->seats[seat];
    return row->legal_wagers && betting->live >> seat & 1
               ? pe_smaller(betting->current_bet - chips->wager, chips->stack)
               : 0;
}

static void fill_chips(pe_table_rows rows, pe_tables_array which, int64_t *chips) {
    const int seats = rows.plan->seats;
    if (which == PE_REWARDS) memset(chips, 0, (size_t)rows.count * (size_t)seats * sizeof *chips);
    for (int64_t number = 0; number < rows.count; number++) {
        const pe_row *row = pe_row_at(rows, number);
        const pe_betting *betting = pe_part_of(row, rows.plan->betting_at);
        int64_t *own = chips + number * seats;
        pe_prefetch_past(row, 16 * (int)rows.plan->row_size);
        if (which == PE_POT) {
            chips[number] = betting->pot;
        } else if (which == PE_TO_CALL) {
            chips[number] = row->turn == PE_NONE ? 0 : cost_of_call(row, betting, row->turn);
        } else if (which != PE_REWARDS) {
            for (int seat = 0; seat < seats; seat++)
                own[seat] = which == PE_STACKS ? betting->seats[seat].stack : betting->seats[seat].wager;
        } else if (row->turn == PE_NONE) {
            for (int seat = 0; seat < seats; seat++) own[seat] = betting->seats[seat].stack - row->first_stacks[seat];
        }
    }
}

static void fill_cards(pe_table_rows rows, bool of_hands, uint8_t *cards) {
    const pe_tables_plan *plan = rows.plan;
    const size_t width = (size_t)(of_hands ? plan->seats * plan->hand_width : plan->board_width);
    memset(cards, PE_MISSING, (size_t)rows.count * width);
    for (int64_t number = 0; number < rows.count; number++, cards += width) {
        const pe_dealer *dealer = pe_part_of(pe_row_at(rows, number), plan->dealer_at);
        if (!of_hands) memcpy(cards, dealer->board, dealer->boards);
        for (int seat = 0; of_hands && seat < plan->seats; seat++)
            memcpy(cards + seat * plan->hand_width, dealer->held[seat].cards, dealer->held[seat].count);
    }
}

void pe_fill_tables_array(pe_table_rows rows, pe_tables_array which, void *array) {
    if (which == PE_CURRENT_PLAYER || which == PE_TERMINATED) {
        for (int64_t number = 0; number < rows.count; number++) {
            const pe_row *row = pe_row_at(rows, number);
            pe_prefetch_past(row, 16 * (int)rows.plan->row_size);
            ((int8_t *)array)[number] = which == PE_TERMINATED ? row->turn == PE_NONE : row->turn;
        }
    } else if (which == PE_LEGAL_ACTION_MASK) {
        fill_masks(rows, array);
    } else if (which == PE_HANDS || which == PE_BOARDS) {
        fill_cards(rows, which == PE_HANDS, array);
    } else {
        fill_chips(rows, which, array);
    }
}

PE_INLINE bool has_part(const pe_tables_plan *plan, pe_observation_part part) {
    return plan->parts[part + 1] > plan->parts[part];
}

PE_INLINE void mark_cards(uint64_t cards, float *plane) {
    for (; cards; cards &= cards - 1) plane[pe_lowest_bit(cards)] = 1;
}

/* Counts a card. An addition has to wait for the memset before it, so a card that cannot come twice is just stored. */
PE_INLINE void count_card(float *plane, int card, bool may_repeat) { plane[card] = may_repeat ? plane[card] + 1 : 1; }

/* Writes the cards of an observation. `order` lists the seats from the viewer on. The viewer may be PE_NONE. */
PE_INLINE void observe_cards(const pe_tables_plan *plan, const pe_row *row, int viewer, const uint8_t *order,
                             float *PE_RESTRICT seen) {
    const pe_dealer *dealer = pe_part_of(row, plan->dealer_at);
    const pe_deck *deck = &plan->program->game->deck;
    const bool may_repeat = deck->copies > 1 || deck->jokers > 1;
    const int *parts = plan->parts, numbers = plan->card_numbers;
    const int own_cards = viewer == PE_NONE ? 0 : dealer->held[viewer].count;
    PE_KEEP_LOOP
    for (int place = 0; place < own_cards; place++)
        count_card(seen + parts[PE_SEEN_HAND], dealer->held[viewer].cards[place], may_repeat);
    for (uint32_t up = dealer->board_up; up; up &= up - 1) {
        const int place = pe_lowest_bit(up);
        count_card(seen + parts[PE_SEEN_BOARD] + plan->board_kinds[place] * numbers, dealer->board[place], may_repeat);
    }
    for (int i = 0; i < plan->seats && has_part(plan, PE_SEEN_UP_CARDS); i++) {
        const pe_held *held = &dealer->held[order[i]];
        for (unsigned up = held->up; up; up &= up - 1)
            count_card(seen + parts[PE_SEEN_UP_CARDS] + i * numbers, held->cards[pe_lowest_bit(up)], may_repeat);
    }
    if (plan->exchanges && viewer != PE_NONE)
        mark_cards(((const uint64_t *)pe_part_of(row, plan->discards_at))[viewer], seen + parts[PE_SEEN_DISCARDS]);
    if (has_part(plan, PE_SEEN_WILD)) mark_cards(dealer->wild, seen + parts[PE_SEEN_WILD]);
    if (row->turn != PE_NONE) seen[parts[PE_SEEN_STREET] + plan->streets[dealer->step]] = 1;
}

/* Writes the chips of an observation, before they are divided by their unit. */
PE_INLINE void observe_chips(const pe_tables_plan *plan, const pe_row *row, int viewer, const uint8_t *order,
                             float *PE_RESTRICT seen) {
    const pe_betting *betting = pe_part_of(row, plan->betting_at);
    const int *parts = plan->parts, seats = plan->seats;
    float *live = seen + parts[PE_SEEN_LIVE], *stacks = live + seats, *bets = stacks + seats, *wagers = bets + seats;
    PE_KEEP_LOOP
    for (int i = 0; i < seats; i++) {
        const pe_seat_chips *chips = &betting->seats[order[i]];
        live[i] = (float)(int)(betting->live >> order[i] & 1);
        stacks[i] = (float)chips->stack, bets[i] = (float)(chips->bet + chips->paid), wagers[i] = (float)chips->wager;
    }
    seen[parts[PE_SEEN_POT]] = (float)betting->pot;
    if (row->turn != PE_NONE) seen[parts[PE_SEEN_TURN] + row->turn - order[0] + (row->turn < order[0] ? seats : 0)] = 1;
    if (viewer == PE_NONE) return;
    seen[parts[PE_SEEN_POSITION] + viewer] = 1;
    seen[parts[PE_SEEN_TO_CALL]] = (float)cost_of_call(row, betting, viewer);
    for (int end = 0; end < 2 && viewer == row->turn; end++)
        seen[parts[PE_SEEN_RAISE_RANGE] + end] = (float)row->raise_range[end];
}

/* Writes the wagers and draws so far into an observation. */
PE_INLINE void observe_past(const pe_tables_plan *plan, const pe_row *row, const uint8_t *order,
                            float *PE_RESTRICT seen) {
    const float *wagers = pe_part_of(row, plan->wagers_at);
    const uint8_t *raises = pe_part_of(row, plan->raises_at), *draws = pe_part_of(row, plan->draws_at);
    const int *parts = plan->parts, seats = plan->seats;
    float *seen_wagers = seen + parts[PE_SEEN_ROUND_WAGERS], *seen_raises = seen + parts[PE_SEEN_ROUND_RAISES];
    for (int round = row->rounds; round; round--) {
        PE_KEEP_LOOP
        for (int i = 0; i < seats; i++) seen_wagers[i] = wagers[order[i]], seen_raises[i] = raises[order[i]];
        wagers += seats, raises += seats, seen_wagers += seats, seen_raises += seats;
    }
    for (int start = 0; start < row->exchanges * seats; start += seats) {
        PE_KEEP_LOOP
        for (int i = 0; i < seats; i++) seen[parts[PE_SEEN_DRAWS] + start + i] = draws[start + order[i]];
    }
}

void pe_observe_rows(pe_table_rows rows, const int64_t *viewers, float *observations) {
    const pe_tables_plan plan = *rows.plan; /* The compiler knows that writing floats cannot change a local copy. */
    const float unit = (float)((const pe_stakes *)plan.stakes)->small_bet;
    const int length = plan.parts[PE_SEEN_PARTS];
    uint8_t seats_twice[2 * PE_MAX_TABLE_SEATS];
    for (int i = 0; i < 2 * plan.seats; i++) seats_twice[i] = (uint8_t)(i % plan.seats);
    for (int64_t number = 0; number < rows.count; number++, observations += length) {
        const pe_row *row = pe_row_at(rows, number);
        const int viewer = pe_viewer_of(row, viewers, number);
        const uint8_t *order = seats_twice + pe_max(viewer, 0);
        pe_prefetch_row(&plan, row, plan.log_at);
        memset(observations, 0, (size_t)length * sizeof *observations);
        observe_chips(&plan, row, viewer, order, observations);
        observe_past(&plan, row, order, observations);
        observe_cards(&plan, row, viewer, order, observations);
        /* The parts that hold chips lie together, so they are put in their unit by one loop over vectors. */
        float *chips = observations + plan.parts[PE_SEEN_STACKS];
        const int count = plan.parts[PE_SEEN_ROUND_WAGERS] - plan.parts[PE_SEEN_STACKS] + row->rounds * plan.seats;
        for (int i = 0; i < count; i++) chips[i] /= unit;
    }
}

PE_INLINE uint64_t extend_hash(uint64_t key, uint64_t more) { return pe_mix(key + 0x9E3779B97F4A7C15u) ^ more; }

/* A key is a chained hash of all that is public, in order, plus a term for each card that the viewer has seen. A term
   says who got the card, and after how many entries without cards. So cards that are dealt together count in any
   order. */
static uint64_t information_key(const pe_tables_plan *plan, const pe_row *row, int viewer) {
    const pe_betting *betting = pe_part_of(row, plan->betting_at);
    const pe_dealer *dealer = pe_part_of(row, plan->dealer_at);
    uint64_t chain = (uint64_t)viewer, terms = 0, moment = 0;
    pe_entry entry;
    for (int seat = 0; seat < plan->seats; seat++) chain = extend_hash(chain, (uint64_t)row->first_stacks[seat]);
    for (size_t offset = 0; pe_next_entry(pe_log_of(plan, row), row->log_size, &offset, &entry);) {
        const bool has_cards = PE_DISCARD <= entry.kind && entry.kind <= PE_RESHUFFLE;
        const bool is_on_board = PE_BOARD_UP <= entry.kind && entry.kind <= PE_COMMON_CARD;
        const bool is_seen = is_on_board ? entry.kind != PE_BOARD_DOWN
                                         : entry.kind == PE_DEAL_UP || (entry.kind <= PE_DRAW && entry.seat == viewer);
        chain = extend_hash(chain, (uint64_t)(entry.kind | entry.seat << 8 | entry.length << 16));
        moment += !has_cards || entry.kind <= PE_STAND;
        uint64_t amount = 0;
        for (int i = 0; !has_cards && i < entry.length; i++) amount |= (uint64_t)entry.bytes[i] << 8 * i;
        if (amount) chain = extend_hash(chain, amount);
        for (int i = 0; has_cards && is_seen && i < entry.length; i++) {
            const int owner = is_on_board ? plan->board_kinds[entry.seat + i] : entry.seat;
            terms += pe_mix(moment << 24 | (uint64_t)(entry.kind << 16 | owner << 8 | entry.bytes[i]));
        }
    }
    PE_EACH_SEAT(seat, pe_seats_that_show(plan->program, dealer, betting->live)) {
        for (int place = 0; place < dealer->held[seat].count; place++)
            terms += pe_mix((uint64_t)PE_END_OF_HAND << 16 | seat << 8 | dealer->held[seat].cards[place]);
    }
    return pe_mix(extend_hash(chain, terms));
}

void pe_key_rows(pe_table_rows rows, const int64_t *viewers, uint64_t *keys) {
    for (int64_t number = 0; number < rows.count; number++) {
        const pe_row *row = pe_row_at(rows, number);
        pe_prefetch_row(rows.plan, row, rows.plan->row_size);
        keys[number] = information_key(rows.plan, row, pe_viewer_of(row, viewers, number));
    }
}
