# Binds kernels/table/engine.h, which plays a hand from the shuffle to the showdown, and kernels/table/redeal.h, which
# replaces the cards that a seat has not seen with random ones.

# For each answer to `Table.act`, bits for the actions that it may stand for.
cdef dict ANSWERS = {
    "fold": 1 << PE_FOLD, "check": 1 << PE_CHECK, "call": 1 << PE_CALL | 1 << PE_CHECK, "bring-in": 1 << PE_BRING_IN,
    "bet": PE_RAISES, "raise": PE_RAISES,
}


cdef c_bool shuffle_in_python(void *context, uint8_t *cards, int count) noexcept with gil:
    """Lets the engine call a Python function to shuffle.

    `context` is a list whose first item is that function. If it raises, the error is appended to the list, for
    `finish_run` to raise.
    """
    cdef bytes order
    try:
        order = (<list>context)[0](as_bytes(cards, count))
        copy_cards(order, cards, count)
    except BaseException as error:
        (<list>context).append(error)
        return False
    return True


cdef class PlainHandBase(Betting):
    """A hand at one point in its play.

    An instance never changes. Each answer returns a new one, so copies of a table can share it.

    The Python subclass adds three methods. `checked` reads rarer answers and raises the error for a bad one.
    `out_of_cards_error` and `redeal_error` return the errors for a deck that has run out and for an impossible redeal.
    """

    cdef pe_dealer *dealer
    cdef Program program
    cdef tuple history  # the log as a linked list: (the earlier history or None, the latest bytes)
    cdef bytes chosen_rows
    cdef pe_offer cached_offer
    cdef bint has_offer
    cdef readonly object game, seed, shuffle
    cdef readonly tuple first_stacks

    cdef int set_up(self, game, Program program, TableStakes stakes, tuple stacks) except -1:
        """Allocates the betting state and the dealer in one block, so that one memcpy copies both."""
        if stakes.c.hands != 1:
            raise ValueError("the engine plays only hands that have one seat for each player")
        self.allocate(stakes, pe_dealer_size(stakes.c.players))
        self.dealer = <pe_dealer *>(<char *>self.c + pe_betting_size(&stakes.c))
        self.game, self.program, self.first_stacks = game, program, stacks
        return 0

    cdef PlainHandBase copy(self):
        """Returns a copy, which the caller may change until it hands the copy to Python."""
        cdef PlainHandBase hand = <PlainHandBase>new_instance(type(self))
        hand.set_up(self.game, self.program, self.stakes, self.first_stacks)
        memcpy(hand.c, self.c, pe_betting_size(&self.stakes.c) + pe_dealer_size(self.dealer.seats))
        hand.history, hand.chosen_rows = self.history, self.chosen_rows
        hand.seed, hand.shuffle = self.seed, self.shuffle
        return hand

    cdef list attach_engine(self, pe_engine *engine, pe_log *log):
        """Points an engine at this hand. Returns the context for `shuffle_in_python`, or None.

        The caller must keep that context alive while the engine runs, and then pass it to `finish_run`.
        """
        cdef list shuffle_context = None if self.shuffle is None else [self.shuffle]
        memset(engine, 0, sizeof(pe_engine))
        engine.betting = self.c
        engine.cards.program, engine.cards.dealer, engine.cards.log = &self.program.c, self.dealer, log
        if self.chosen_rows is not None:
            engine.cards.chosen = self.chosen_rows
            engine.cards.chosen_width = <int>len(self.chosen_rows) // (self.stakes.c.players + 1)
        if shuffle_context is not None:
            engine.cards.shuffle, engine.cards.context = shuffle_in_python, <void *>shuffle_context
        return shuffle_context

    cdef PlainHandBase finish_run(self, pe_engine *engine, list shuffle_context):
        """Adds the engine's log to the history, and raises any error from the run.

        Returns this hand, or None if the engine was following a log that could not have happened.
        """
        self.history = self.history, finish_log(engine.cards.log)
        if engine.cards.status == PE_SHUFFLE_FAILED:
            raise shuffle_context[1]
        if engine.cards.status == PE_OUT_OF_CARDS:
            raise self.out_of_cards_error()
        check_memory(engine.cards.status != PE_MEMORY_RAN_OUT)
        return self if engine.cards.status == PE_GOOD else None

    @classmethod
    def start(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None, seed, shuffle,
              bytes chosen_rows):
        """Returns a new hand, played up to its first choice.

        The shuffles come from either `seed` or the function `shuffle`. `chosen_rows` is None, or the cards that the
        user chose, as kernels/table/dealer.h lays them out.
        """
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        cdef pe_random random = seeded_generator(seed or 0, SHUFFLE_STREAM)
        copy_stacks(amounts, stakes, stacks)
        hand.set_up(game, program, stakes, stacks)
        hand.seed, hand.shuffle, hand.chosen_rows = seed, shuffle, chosen_rows
        shuffle_context = hand.attach_engine(&engine, &log)
        pe_start_hand(&engine, &stakes.c, amounts, random)
        return hand.finish_run(&engine, shuffle_context)

    cdef inline pe_verb verb(self) noexcept:
        return pe_current_step(&self.program.c, self.dealer).verb

    cdef inline const pe_offer *current_offer(self) noexcept:
        """Returns what the seat may do in this betting turn. It is cached, since a bot reads several parts of it."""
        with cython.critical_section(self):
            if not self.has_offer:
                self.cached_offer, self.has_offer = pe_make_offer(self.c, self.dealer.turn, False), True
        return &self.cached_offer

    def after(self, answer, amount):
        """Returns the hand at its next choice, given the arguments of `Table.act`."""
        cdef PlainHandBase hand = None
        if self.dealer.turn != PE_NONE:
            hand = self.after_action(answer, amount) if self.verb() == PE_STEP_BET else self.after_cards(answer, amount)
        if hand is None:
            answer = self.checked(answer, amount)
            if self.verb() != PE_STEP_BET:
                hand = self.after_cards(answer, None)
            else:
                hand = self.after_action(answer[0], answer[1] or None)
        if hand is None:
            raise AssertionError("the engine refused an answer that passed its checks; this is a bug in pokereval")
        return hand

    cdef PlainHandBase after_action(self, answer, amount):
        """Returns the hand after a betting action, or None if the answer is illegal or in a rare form."""
        cdef const pe_offer *offer = self.current_offer()
        cdef int action = offered_action(offer, answer)
        if action == PE_NONE:
            return None
        cdef pe_chips total = offer.max_total if action >= PE_BET and answer == "all-in" else offer.min_total
        if amount is not None:
            if action < PE_BET or answer == "all-in" or type(amount) is not int:
                return None
            if not 0 < amount <= as_int(offer.max_total):  # A huge number would not fit the chips.
                return None
            total = as_chips(amount)
            if not pe_allows_total(self.c, offer, total):
                return None
        cdef PlainHandBase hand = self.copy()
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        shuffle_context = hand.attach_engine(&engine, &log)
        pe_answer_turn(&engine, <pe_entry_kind>action, total)
        return hand.finish_run(&engine, shuffle_context)

    cdef PlainHandBase after_cards(self, answer, amount):
        """Returns the hand after a draw or a discard, or None if the answer is illegal or in a rare form."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = -1 if answer is None else pe_read_cards(answer, cards, 0, PE_MAX_CARDS, PE_READ_GROUPS)
        if count < 0 or amount is not None or not pe_may_discard(&self.program.c, self.dealer, cards, count):
            return None
        cdef PlainHandBase hand = self.copy()
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        shuffle_context = hand.attach_engine(&engine, &log)
        pe_answer_cards(&engine, cards, count)
        return hand.finish_run(&engine, shuffle_context)

    def choice(self):
        """Returns the Choice that the hand is waiting for, or None if the hand is over."""
        cdef ChoiceBase choice = None
        if self.dealer.turn != PE_NONE:
            choice = <ChoiceBase>new_instance(self.program.choice_type)
            choice.source = self
        return choice

    cdef bytes whole_log(self):
        cdef list parts = []
        cdef tuple history = self.history
        while history is not None:
            parts.append(history[1])
            history = history[0]
        parts.reverse()
        return b"".join(parts)

    @property
    def log(self):
        return self.whole_log()

    @property
    def events(self):
        return list_events(self.whole_log(), EVERYONE)

    def events_seen_by(self, seat):
        """Returns the events, with None for each card that the seat has not seen. A seat of None is a spectator."""
        return tuple(list_events(self.whole_log(), int_or_none(seat)))

    def decisions(self):
        """Returns the shuffles and the answers so far."""
        return list_decisions(self.whole_log())

    @property
    def turn(self):
        return None if self.dealer.turn == PE_NONE else self.dealer.turn

    @property
    def usual_draw(self):
        """The number of cards that the seat to choose may discard without keeping an ace."""
        return pe_current_step(&self.program.c, self.dealer).count

    @property
    def held(self):
        """For each seat, its cards and bits for those that are face up. A folded seat has its last cards."""
        cdef pe_held *held = self.dealer.held
        cdef int seat
        return [(as_bytes(held[seat].cards, held[seat].count), held[seat].up) for seat in range(self.dealer.seats)]

    @property
    def board(self):
        """The board's cards, and bits for those that are face up."""
        return as_bytes(self.dealer.board, self.dealer.boards), self.dealer.board_up

    @property
    def exposed(self):
        cdef uint8_t[PE_MAX_CARDS] cards
        return as_bytes(cards, pe_list_exposed(&self.program.c, self.dealer, cards))

    @property
    def departures(self):
        """Each seat's position in the order of folding, counting from 1, or 0 for a seat that is still in."""
        cdef int seat
        return tuple([self.dealer.held[seat].departure for seat in range(self.dealer.seats)])

    @property
    def chosen_cards(self):
        """The `chosen_rows` that `start` was given."""
        return self.chosen_rows

    @property
    def generator(self):
        """The state of the generator that would make the next shuffle, as 32 bytes."""
        return generator_state(self.dealer.random)

    def with_generator(self, bytes state not None):
        """Returns a copy of this hand whose later shuffles come from a generator with this state."""
        cdef PlainHandBase hand = self.copy()
        hand.dealer.random = generator_from_state(state)
        hand.seed = hand.shuffle = None
        return hand

    def first_down_cards(self, int seat):
        """Returns how many cards the seat's hand has before its first up card."""
        cdef pe_held *held = &self.dealer.held[self.checked_seat(seat)]
        return pe_lowest_bit(held.up) if held.up else held.count

    def quick_redeal(self, viewer, seed):
        """Returns `redealt(viewer, None, seed)` for unchecked arguments, or None if Python must check them first."""
        if is_small_int(viewer) and viewer < self.dealer.seats and (seed is None or is_small_int(seed)):
            return self.redealt_with(viewer, None, seeded_generator(seed, REDEAL_STREAM))

    def redealt(self, int viewer, dict ranges, seed):
        """Returns a random hand that the viewer cannot tell from this one, or raises the error from `redeal_error`.

        `ranges` is None, or maps other seats to the ranges of their `first_down_cards`.
        """
        return self.redealt_with(viewer, ranges, seeded_generator(seed, REDEAL_STREAM))

    cdef PlainHandBase redealt_with(self, int viewer, dict ranges, pe_random random):
        cdef PlainHandBase hand = self.copy()
        cdef pe_held[PE_MAX_TABLE_SEATS] known
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        cdef bytes old = self.whole_log()
        cdef pe_range_deal *deal = NULL
        hand.history = hand.chosen_rows = hand.seed = hand.shuffle = None
        hand.attach_engine(&engine, &log)
        cdef uint64_t visible = pe_shown_seats(&engine) | <uint64_t>1 << self.checked_seat(viewer)
        pe_list_known_hands(self.dealer, visible, known)
        try:
            if ranges:
                deal = pe_new_range_deal()
                check_memory(deal != NULL)
                for seat, weights in ranges.items():
                    if not visible >> self.checked_seat(seat) & 1:
                        add_seat_range(deal, seat, weights)
            pe_redeal_in_ranges(&engine.cards, old, len(old), viewer, known, deal, &random)
            if hand.finish_run(&engine, None) is not None:
                return hand
            status = deal.status if deal else PE_RANGES_FIT
            check_memory(status != PE_RANGES_LACK_MEMORY)
            blocked_seat = deal.blocked_seat if status == PE_RANGE_IS_BLOCKED else None
            raise self.redeal_error(viewer, list(ranges or ()), blocked_seat, status == PE_RANGES_CLASH)
        finally:
            pe_free_range_deal(deal)

    @classmethod
    def from_events(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None, events,
                    viewer, known_hands, seed):
        """Returns some hand in which the viewer would have seen these events, or None if there is no such hand.

        A viewer of None is a spectator. `as_log` gives the form of the events, and those that follow from others are
        not checked. `known_hands` has None for a seat that has folded, and otherwise an entry like those of `held`,
        with PE_MISSING for each hidden card.
        """
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        cdef pe_held[PE_MAX_TABLE_SEATS] known
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        cdef pe_random random = seeded_generator(seed, REDEAL_STREAM)
        cdef bytes seen = as_log(events)
        cdef int seat, viewing = int_or_none(viewer)
        for seat in range(stakes.c.players):
            cards, up = known_hands[seat] or (b"", 0)
            known[seat].count, known[seat].up = copy_cards(cards, known[seat].cards, PE_MAX_HELD), up
        hand.set_up(game, program, stakes, stacks)
        hand.dealer.seats = stakes.c.players
        hand.attach_engine(&engine, &log)
        pe_redeal(&engine.cards, seen, len(seen), viewing, known, &random)
        if hand.finish_run(&engine, None) is None:
            return None
        return hand.replayed(hand.whole_log(), hand.dealer.random)

    @classmethod
    def from_log(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None,
                 bytes chosen_rows, bytes log not None, bytes generator not None):
        """Returns the hand that a whole log describes, or None if it is impossible.

        `generator` is the state of the generator for the shuffles that come after those in the log.
        """
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        hand.set_up(game, program, stakes, stacks)
        hand.chosen_rows = chosen_rows
        return hand.replayed(log, generator_from_state(generator))

    cdef PlainHandBase replayed(self, bytes whole, pe_random random):
        """Plays this hand from the start, with the shuffles and answers of a log. Returns None if that fails."""
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        cdef pe_engine engine
        copy_stacks(amounts, self.stakes, self.first_stacks)
        self.history = None
        self.attach_engine(&engine, &log)
        pe_replay(&engine, &self.stakes.c, amounts, random, whole, len(whole))
        return self.finish_run(&engine, None)


cdef int add_seat_range(pe_range_deal *deal, int seat, object weights) except -1:
    if deal.count < PE_MAX_SEATS and type(weights) is HandSet:
        pe_add_seat_range(deal, seat, NULL, (<HandSet>weights).prepared())
    elif deal.count < PE_MAX_SEATS and type(weights) is bytes and len(weights) == PE_COMBOS * sizeof(double):
        pe_add_seat_range(deal, seat, <const double *><const char *><bytes>weights, NULL)
    else:
        raise ValueError(f"a redeal takes up to {PE_MAX_SEATS} ranges, each a HandSet or the bytes of 1,326 doubles")
    return 0


cdef int offered_action(const pe_offer *offer, object answer) except -2:
    """Returns the action in the offer that an answer stands for, or PE_NONE. An answer of None takes the default."""
    cdef unsigned wanted, passive = PE_PASSIVE_ACTIONS
    if answer is None:
        wanted = passive if offer.actions & passive else PE_RAISES
    elif type(answer) is not str:
        wanted = 0
    else:
        wanted = ANSWERS.get(answer, 0)
        if not wanted and answer == "all-in":
            wanted = PE_RAISES if offer.actions & PE_RAISES else passive
    return pe_lowest_bit(offer.actions & wanted) if offer.actions & wanted else PE_NONE
