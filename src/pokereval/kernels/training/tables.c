/* Changes the rows of a Tables: it plans, deals, steps, redeals, copies, saves and loads them. */
#include "training/table_row.h"

#include "chips/pots.c"
#include "table/engine.c"
#include "table/redeal.h"

/* A row has this much room in its log for each seat's turn in each street, and for each card. A longer log moves
   to the heap. */
enum { LOG_BYTES_PER_TURN = 4, LOG_BYTES_PER_CARD = 3, SCRATCH_LOG_SIZE = 1024 };

static void measure_steps(pe_tables_plan *plan) {
    const pe_program *program = plan->program;
    int held = 0, dealt = 0, exchanged_from = 0;
    for (const pe_step *step = program->steps; step->verb != PE_STEP_SHOWDOWN; step++) {
        plan->streets[step - program->steps] = (uint8_t)(plan->rounds + plan->exchanges);
        const bool is_exchange = step->verb == PE_STEP_DRAW || step->verb == PE_STEP_DISCARD;
        if (is_exchange) plan->exchanges++, exchanged_from = pe_max(exchanged_from, held);
        if (step->verb == PE_STEP_BET) plan->rounds++;
        if (step->verb == PE_STEP_DEAL_DOWN || step->verb == PE_STEP_DEAL_UP) held += step->count, dealt += step->count;
        if (step->verb == PE_STEP_DRAW) dealt += pe_min(held, pe_max(step->count, step->count_with_ace));
        if (step->verb == PE_STEP_DISCARD) held -= step->count;
        if (step->verb == PE_STEP_BOARD_UP || step->verb == PE_STEP_BOARD_DOWN) plan->board_width += step->count;
        plan->hand_width = pe_max(plan->hand_width, held);
    }
    plan->board_width += program->common_card_step != PE_NONE;
    plan->max_dealt = pe_min(dealt, PE_MAX_CARDS);
    plan->chosen_width = pe_max(plan->max_dealt, plan->board_width);
    plan->cards_needed = pe_min(plan->seats * dealt + plan->board_width, program->deck_size);
    plan->actions = plan->wager_actions + (plan->exchanges ? 1 << exchanged_from : 0);
}

static void lay_out_observation(pe_tables_plan *plan) {
    const pe_game *game = plan->program->game;
    const int seats = plan->seats, cards = plan->card_numbers = PE_JOKER + (game->deck.jokers > 0);
    int board_kinds = 0;
    bool has_up_cards = false;
    for (int place = 0; place < plan->board_width; place++)
        board_kinds = pe_max(board_kinds, plan->board_kinds[place] + 1);
    for (const pe_step *step = plan->program->steps; step->verb != PE_STEP_SHOWDOWN; step++)
        has_up_cards |= step->verb == PE_STEP_DEAL_UP;
    const int sizes[PE_SEEN_PARTS] = {
        [PE_SEEN_HAND] = cards,
        [PE_SEEN_BOARD] = board_kinds * cards,
        [PE_SEEN_UP_CARDS] = has_up_cards ? seats * cards : 0,
        [PE_SEEN_DISCARDS] = plan->exchanges ? cards : 0,
        [PE_SEEN_WILD] = game->wild_ranks.board || game->follow_rank != PE_NONE ? cards : 0,
        [PE_SEEN_STREET] = plan->rounds + plan->exchanges,
        [PE_SEEN_POSITION] = seats,
        [PE_SEEN_TURN] = seats,
        [PE_SEEN_LIVE] = seats,
        [PE_SEEN_STACKS] = seats,
        [PE_SEEN_BETS] = seats,
        [PE_SEEN_WAGERS] = seats,
        [PE_SEEN_POT] = 1,
        [PE_SEEN_TO_CALL] = 1,
        [PE_SEEN_RAISE_RANGE] = 2,
        [PE_SEEN_ROUND_WAGERS] = plan->rounds * seats,
        [PE_SEEN_ROUND_RAISES] = plan->rounds * seats,
        [PE_SEEN_DRAWS] = plan->exchanges * seats,
    };
    for (int part = 0; part < PE_SEEN_PARTS; part++) plan->parts[part + 1] = plan->parts[part] + sizes[part];
}

static void lay_out_row(pe_tables_plan *plan) {
    const size_t seats = (size_t)plan->seats, rounds = (size_t)plan->rounds, exchanges = (size_t)plan->exchanges;
    plan->betting_at = sizeof(pe_row) + seats * sizeof(int64_t);
    plan->dealer_at = plan->betting_at + pe_betting_size(plan->stakes);
    plan->discards_at = plan->dealer_at + pe_dealer_size(plan->seats);
    plan->wagers_at = plan->discards_at + (exchanges ? seats * sizeof(uint64_t) : 0);
    plan->raises_at = plan->wagers_at + rounds * seats * sizeof(float);
    plan->draws_at = plan->raises_at + rounds * seats;
    plan->log_at = plan->draws_at + exchanges * seats;
    const int chosen_size = (plan->seats + 1) * plan->chosen_width;
    const int turns = (plan->rounds + plan->exchanges) * plan->seats;
    const int log_size = LOG_BYTES_PER_TURN * turns + LOG_BYTES_PER_CARD * plan->cards_needed;
    /* The size is rounded down to keep the rows aligned, which must not take any room from the chosen cards. */
    plan->row_size = (plan->log_at + (size_t)pe_max(log_size, chosen_size + 7)) / 8 * 8;
    plan->chosen_at = plan->row_size - (size_t)chosen_size;
}

PE_INLINE size_t room_for_log(const pe_tables_plan *plan, const pe_row *row) {
    return (row->has_chosen_cards ? plan->chosen_at : plan->row_size) - plan->log_at;
}

bool pe_plan_tables(pe_tables_plan *plan, const void *wide_stakes) {
    pe_stakes *stakes = plan->stakes = malloc(sizeof *stakes);
    if (!stakes) return false;
    /* The amounts come last in the struct, and of each wide one only the lowest word is needed. */
    const size_t start = offsetof(pe_stakes, small_bet);
    memcpy(stakes, wide_stakes, start);
    for (size_t offset = 0; start + offset < sizeof *stakes; offset += sizeof(pe_chips))
        memcpy((char *)stakes + start + offset, (const char *)wide_stakes + start + PE_CHIP_WORDS * offset,
               sizeof(pe_chips));
    plan->seats = stakes->players;
    if (stakes->limit == PE_FIXED_LIMIT) plan->size_count = 0;
    plan->wager_actions = PE_FIRST_RAISE + plan->size_count + 1;
    measure_steps(plan);
    lay_out_observation(plan);
    lay_out_row(plan);
    return true;
}

void pe_make_rows(pe_table_rows rows, pe_random *random) {
    for (int64_t number = 0; number < rows.count; number++) {
        pe_row *row = pe_row_at(rows, number);
        *row = (pe_row){.turn = PE_NONE};
        row->stream = pe_new_generator(random);
    }
}

int64_t pe_copy_rows(pe_table_rows rows, pe_table_rows sources, const int64_t *numbers, pe_random *random) {
    const pe_tables_plan *plan = rows.plan;
    int64_t result = PE_ALL_GOOD;
    for (int64_t number = 0; number < rows.count; number++) {
        const pe_row *source = pe_row_at(sources, numbers[number]);
        pe_row *row = pe_row_at(rows, number);
        memcpy(row, source, plan->row_size);
        row->stream = pe_new_generator(random);
        if (PE_UNLIKELY(source->long_log)) {
            const bool fits = source->log_size <= room_for_log(plan, row);
            row->long_log_capacity = source->log_size;
            row->long_log = fits ? NULL : malloc(source->log_size);
            if (fits || row->long_log) memcpy(pe_log_of(plan, row), source->long_log, source->log_size);
            if (!fits && !row->long_log) result = PE_NO_MEMORY;
        }
    }
    return result;
}

void pe_free_rows(pe_table_rows rows) {
    for (int64_t number = 0; number < rows.count; number++)
        if (PE_UNLIKELY(pe_row_at(rows, number)->long_log)) free(pe_row_at(rows, number)->long_log);
}

/* Points an engine at a row, and `log` at the row's log. */
PE_INLINE pe_engine engine_for_row(const pe_tables_plan *plan, pe_row *row, pe_log *log) {
    const size_t capacity = row->long_log ? row->long_log_capacity : room_for_log(plan, row);
    *log = (pe_log){pe_log_of(plan, row), row->log_size, capacity, row->long_log != NULL, false};
    pe_engine engine = {{.program = plan->program, .dealer = pe_part_of(row, plan->dealer_at), .log = log},
                        pe_part_of(row, plan->betting_at)};
    if (PE_UNLIKELY(row->has_chosen_cards)) engine.cards.chosen = pe_part_of(row, plan->chosen_at);
    engine.cards.chosen_width = plan->chosen_width;
    return engine;
}

/* Keeps what an observation needs of one entry. */
PE_INLINE void record_entry(const pe_tables_plan *plan, pe_row *row, const pe_entry *entry) {
    if (entry->kind == PE_ROUND) {
        row->rounds++;
    } else if (PE_CALL <= entry->kind && entry->kind <= PE_BLIND) {
        const int place = (row->rounds - (entry->kind != PE_BLIND)) * plan->seats + entry->seat;
        float *wagers = pe_part_of(row, plan->wagers_at);
        uint8_t *raises = pe_part_of(row, plan->raises_at);
        const bool is_raise = PE_RAISES >> entry->kind & 1;
        pe_chips amount = 0;
        pe_entry_chips(entry, &amount);
        wagers[place] = (is_raise ? 0 : wagers[place]) + (float)amount;
        raises[place] = (uint8_t)(raises[place] + (is_raise && raises[place] < UINT8_MAX));
    } else if (entry->kind == PE_DISCARD || entry->kind == PE_STAND) {
        uint64_t *discards = pe_part_of(row, plan->discards_at);
        uint8_t *draws = pe_part_of(row, plan->draws_at);
        /* The seats exchange cards in order, so one that does not follow the last begins another exchange. */
        row->exchanges = (uint8_t)(row->exchanges + (!row->exchanges || entry->seat <= row->last_exchanger));
        row->last_exchanger = (int8_t)entry->seat;
        draws[(row->exchanges - 1) * plan->seats + entry->seat] = (uint8_t)entry->length;
        for (int i = 0; i < entry->length; i++) discards[entry->seat] |= pe_bit(entry->bytes[i]);
    }
}

/* Returns the total of the raise with this `size`, as Choice.raise_to gives it. The last size is the largest raise. */
PE_INLINE pe_chips raise_total(const pe_tables_plan *plan, const pe_betting *betting, int seat, const pe_offer *offer,
                               int size) {
    if (betting->stakes->limit == PE_FIXED_LIMIT) return offer->min_total;
    if (size == plan->size_count) return offer->max_total;
    /* A seat that may raise can call in full. */
    const int64_t pot = betting->pot + betting->current_bet - betting->seats[seat].wager;
    const int64_t times = plan->numerators[size], over = plan->denominators[size];
    int64_t added;
    if (!PE_UNLIKELY((pot | times) >> 31)) {
        added = (pot * times) >> 32 ? pot * times / over : (uint32_t)(pot * times) / (uint32_t)over;
    } else { /* The product could overflow, so it is worked out in two parts. */
        if (times && pot / over > offer->max_total / times) return offer->max_total;
        added = pot / over * times + pot % over * times / over;
    }
    return pe_smaller(pe_larger(betting->current_bet + added, offer->min_total), offer->max_total);
}

/* Returns the offer that the row has kept for its betting turn. The cost of a call is left as 0, since no caller needs
   it. */
PE_INLINE pe_offer offer_of(const pe_row *row) {
    return (pe_offer){row->actions, 0, row->raise_range[0], row->raise_range[1]};
}

PE_INLINE uint64_t list_legal_wagers(const pe_tables_plan *plan, const pe_betting *betting, int seat, pe_offer offer) {
    uint64_t legal = (uint64_t)(offer.actions >> PE_FOLD & 1) << PE_ACTION_FOLD;
    legal |= (uint64_t)((offer.actions & PE_PASSIVE_ACTIONS) != 0) << PE_ACTION_CALL;
    if (!(offer.actions & PE_RAISES)) return legal;
    pe_chips totals[PE_MAX_RAISE_SIZES + 1];
    for (int size = plan->size_count; size >= 0; size--) { /* Of the raises to one total, only the last is legal. */
        bool is_new = true;
        totals[size] = raise_total(plan, betting, seat, &offer, size);
        PE_KEEP_LOOP
        for (int later = size + 1; later <= plan->size_count; later++) is_new &= totals[later] != totals[size];
        legal |= (uint64_t)is_new << (PE_FIRST_RAISE + size);
    }
    return legal;
}

/* Brings the rest of a row up to date with what its engine has done. Returns the engine's status. */
PE_INLINE pe_status update_row(const pe_tables_plan *plan, pe_row *row, pe_engine *engine) {
    const pe_log *log = engine->cards.log;
    const pe_status status = log->is_incomplete ? PE_MEMORY_RAN_OUT : engine->cards.status;
    pe_entry entry;
    for (size_t offset = row->log_size; status == PE_GOOD && pe_next_entry(log->bytes, log->size, &offset, &entry);)
        record_entry(plan, row, &entry);
    row->log_size = log->size, row->long_log_capacity = log->capacity;
    row->long_log = log->is_on_heap ? log->bytes : NULL;
    if (PE_UNLIKELY(status != PE_GOOD)) engine->cards.dealer->turn = PE_NONE;
    row->turn = engine->cards.dealer->turn;
    const bool is_betting = row->turn != PE_NONE && pe_is_betting(engine);
    const pe_offer offer = is_betting ? pe_make_offer(engine->betting, row->turn, false) : (pe_offer){0};
    row->actions = (uint8_t)offer.actions, row->raise_range[0] = offer.min_total, row->raise_range[1] = offer.max_total;
    row->legal_wagers = list_legal_wagers(plan, engine->betting, row->turn, offer);
    return status;
}

/* Returns the result of a loop over rows, given its `result` so far and the status of one more row. */
PE_INLINE int64_t first_failure(int64_t result, pe_status status, int64_t number) {
    if (!PE_UNLIKELY(status != PE_GOOD) || result != PE_ALL_GOOD) return result;
    return status == PE_MEMORY_RAN_OUT ? PE_NO_MEMORY : number;
}

PE_INLINE void clear_row(const pe_tables_plan *plan, pe_row *row, const int64_t *stacks, const uint8_t *chosen) {
    row->log_size = 0, row->rounds = row->exchanges = 0, row->has_chosen_cards = chosen != NULL;
    memcpy(row->first_stacks, stacks, (size_t)plan->seats * sizeof *stacks);
    memset(pe_part_of(row, plan->discards_at), 0, plan->log_at - plan->discards_at);
    if (chosen) memcpy(pe_part_of(row, plan->chosen_at), chosen, plan->row_size - plan->chosen_at);
}

static bool deck_can_supply(const pe_tables_plan *plan, const uint8_t *chosen) {
    return pe_first_bad_card(&plan->program->game->deck, chosen, (int)(plan->row_size - plan->chosen_at)) < 0;
}

int64_t pe_check_new_hands(pe_table_rows rows, const pe_new_hands *hands) {
    for (int64_t number = 0; hands->chosen && number < rows.count; number++) {
        const uint8_t *chosen = hands->chosen + (size_t)number * hands->chosen_step;
        if ((!hands->where || hands->where[number]) && !deck_can_supply(rows.plan, chosen)) return number;
    }
    return PE_ALL_GOOD;
}

int64_t pe_deal_new_hands(pe_table_rows rows, const pe_new_hands *hands) {
    const pe_tables_plan *plan = rows.plan;
    int64_t result = PE_ALL_GOOD;
    for (int64_t number = 0; number < rows.count; number++) {
        if (hands->where && !hands->where[number]) continue;
        pe_row *row = pe_row_at(rows, number);
        const uint8_t *chosen = hands->chosen ? hands->chosen + (size_t)number * hands->chosen_step : NULL;
        clear_row(plan, row, hands->stacks + (size_t)number * hands->stacks_step, chosen);
        pe_log log;
        pe_engine engine = engine_for_row(plan, row, &log);
        engine.cards.unlogged_shuffle = chosen ? plan->program->deck_size : plan->cards_needed;
        pe_start_hand(&engine, plan->stakes, row->first_stacks, pe_new_generator(&row->stream));
        result = first_failure(result, update_row(plan, row, &engine), number);
    }
    return result;
}

/* Writes the cards that an action gives up, and returns their count, or PE_NONE if the seat could not give them up. */
static int cards_of_action(const pe_tables_plan *plan, const pe_dealer *dealer, int64_t action, uint8_t *cards) {
    uint8_t places[PE_MAX_HELD];
    if (action < plan->wager_actions || action >= plan->actions) return PE_NONE;
    pe_sort_places(&dealer->held[dealer->turn], places);
    return pe_named_cards(&dealer->held[dealer->turn], places, (uint64_t)(action - plan->wager_actions), cards);
}

PE_INLINE bool is_legal(const pe_tables_plan *plan, const pe_row *row, int64_t action, int64_t amount) {
    if (!row->legal_wagers) {
        const pe_dealer *dealer = pe_part_of(row, plan->dealer_at);
        uint8_t cards[PE_MAX_HELD];
        const int count = cards_of_action(plan, dealer, action, cards);
        return count != PE_NONE && pe_may_discard(plan->program, dealer, cards, count);
    }
    if ((uint64_t)action >= (uint64_t)plan->wager_actions) return false;
    if (amount <= 0 || action < PE_FIRST_RAISE) return row->legal_wagers >> action & 1;
    const pe_betting *betting = pe_part_of(row, plan->betting_at);
    const pe_offer offer = offer_of(row);
    return offer.actions & PE_RAISES && pe_allows_total(betting, &offer, amount);
}

int64_t pe_check_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts) {
    for (int64_t number = 0; number < rows.count; number++) {
        const pe_row *row = pe_row_at(rows, number);
        pe_prefetch_past(row, 16 * (int)rows.plan->row_size);
        if (row->turn != PE_NONE && !is_legal(rows.plan, row, actions[number], amounts ? amounts[number] : 0))
            return number;
    }
    return PE_ALL_GOOD;
}

PE_INLINE void take_wager(const pe_tables_plan *plan, const pe_row *row, pe_engine *engine, int action,
                          int64_t amount) {
    const pe_offer offer = offer_of(row);
    const bool is_raise = action >= PE_FIRST_RAISE;
    const unsigned wanted = is_raise ? PE_RAISES : action == PE_ACTION_CALL ? PE_PASSIVE_ACTIONS : 1 << PE_FOLD;
    if (is_raise && amount <= 0)
        amount = raise_total(plan, engine->betting, row->turn, &offer, action - PE_FIRST_RAISE);
    pe_answer_turn(engine, (pe_entry_kind)pe_lowest_bit(offer.actions & wanted), amount);
}

int64_t pe_take_actions(pe_table_rows rows, const int64_t *actions, const int64_t *amounts) {
    const pe_tables_plan *plan = rows.plan;
    int64_t result = PE_ALL_GOOD;
    for (int64_t number = 0; number < rows.count; number++) {
        pe_row *row = pe_row_at(rows, number);
        pe_prefetch_row(plan, row, plan->row_size);
        if (row->turn == PE_NONE) continue;
        pe_log log;
        pe_engine engine = engine_for_row(plan, row, &log);
        if (row->legal_wagers) {
            take_wager(plan, row, &engine, (int)actions[number], amounts ? amounts[number] : 0);
        } else {
            uint8_t cards[PE_MAX_HELD];
            pe_answer_cards(&engine, cards, cards_of_action(plan, engine.cards.dealer, actions[number], cards));
        }
        result = first_failure(result, update_row(plan, row, &engine), number);
    }
    return result;
}

/* Replaces the row's log with a whole one, less its first shuffle, which is its first entry. Frees the whole one. */
static pe_status adopt_log(const pe_tables_plan *plan, pe_row *row, pe_engine *engine, pe_log *own, pe_log *whole) {
    pe_entry entry;
    own->size = row->log_size = 0, own->is_incomplete = whole->is_incomplete;
    for (size_t offset = 0; pe_next_entry(whole->bytes, whole->size, &offset, &entry);)
        if (entry.kind != PE_SHUFFLE) pe_log_entry(own, entry.kind, entry.seat, entry.bytes, entry.length);
    pe_free_log(whole);
    row->rounds = row->exchanges = 0;
    memset(pe_part_of(row, plan->discards_at), 0, plan->log_at - plan->discards_at);
    engine->cards.log = own;
    return update_row(plan, row, engine);
}

int64_t pe_redeal_rows(pe_table_rows rows, const int64_t *viewers) {
    const pe_tables_plan *plan = rows.plan;
    int64_t result = PE_ALL_GOOD;
    /* A failure ends the loop, since it comes only after a long search. */
    for (int64_t number = 0; number < rows.count && result == PE_ALL_GOOD; number++) {
        pe_row *row = pe_row_at(rows, number);
        const int viewer = pe_viewer_of(row, viewers, number);
        pe_prefetch_row(plan, row, plan->row_size);
        if (viewer == PE_NONE) continue;
        uint8_t scratch[SCRATCH_LOG_SIZE];
        pe_held known[PE_MAX_TABLE_SEATS];
        pe_log own, fresh = pe_empty_log(scratch, sizeof scratch);
        pe_engine engine = engine_for_row(plan, row, &own);
        engine.cards.log = &fresh;
        pe_list_known_hands(engine.cards.dealer, pe_shown_seats(&engine) | pe_bit(viewer), known);
        pe_redeal(&engine.cards, own.bytes, own.size, viewer, known, &row->stream);
        if (engine.cards.status == PE_GOOD) { /* Otherwise nothing has changed. */
            row->has_chosen_cards = false;
            engine.cards.status = adopt_log(plan, row, &engine, &own, &fresh);
        }
        result = first_failure(result, engine.cards.status, number);
    }
    return result;
}

/* Adds those of the `cards` that the first shuffle still has `unused` to its `order`, and returns the new count. */
static int extend_shuffle(uint8_t *order, int count, uint8_t *unused, const uint8_t *cards, int card_count) {
    for (int i = 0; i < card_count; i++)
        if (unused[cards[i]]) unused[cards[i]]--, order[count++] = cards[i];
    return count;
}

void pe_save_row(pe_table_rows rows, pe_row_state *state, pe_log *log) {
    const pe_tables_plan *plan = rows.plan;
    const pe_program *program = plan->program;
    const pe_row *row = pe_row_at(rows, 0);
    const pe_dealer *dealer = pe_part_of(row, plan->dealer_at);
    memcpy(state->stacks, row->first_stacks, (size_t)plan->seats * sizeof *state->stacks);
    state->chosen = row->has_chosen_cards ? pe_part_of(row, plan->chosen_at) : NULL;
    state->shuffles = dealer->random, state->stream = row->stream;

    /* The first shuffle is the cards in the order dealt and then the stock, less those that came round again. */
    uint8_t order[PE_MAX_CARDS], unused[UINT8_MAX + 1] = {0};
    int count = 0;
    pe_entry entry;
    for (int i = 0; i < program->deck_size; i++) unused[program->deck[i]]++;
    for (size_t offset = 0; pe_next_entry(pe_log_of(plan, row), row->log_size, &offset, &entry);)
        if (PE_DEAL_DOWN <= entry.kind && entry.kind <= PE_COMMON_CARD && entry.kind != PE_FLIP)
            count = extend_shuffle(order, count, unused, entry.bytes, entry.length);
    count = extend_shuffle(order, count, unused, dealer->deck + dealer->top, program->deck_size - dealer->top);
    pe_log_entry(log, PE_SHUFFLE, 0, order, count);
    for (size_t offset = 0; pe_next_entry(pe_log_of(plan, row), row->log_size, &offset, &entry);)
        pe_log_entry(log, entry.kind, entry.seat, entry.bytes, entry.length);
}

pe_status pe_load_row(pe_table_rows rows, const pe_row_state *state, const uint8_t *log, size_t size) {
    const pe_tables_plan *plan = rows.plan;
    pe_row *row = pe_row_at(rows, 0);
    uint8_t scratch[SCRATCH_LOG_SIZE];
    pe_log own, whole = pe_empty_log(scratch, sizeof scratch);
    if (state->chosen && !deck_can_supply(plan, state->chosen)) return PE_IMPOSSIBLE;
    clear_row(plan, row, state->stacks, state->chosen);
    row->stream = state->stream;
    pe_engine engine = engine_for_row(plan, row, &own);
    engine.cards.log = &whole;
    pe_replay(&engine, plan->stakes, row->first_stacks, state->shuffles, log, size);
    return adopt_log(plan, row, &engine, &own, &whole);
}
