# A hand that the engine in kernels/table plays.

cdef object urandom
from os import urandom

# The actions that each answer may stand for.
cdef dict ANSWERS = {
    "fold": 1 << PE_FOLD, "check": 1 << PE_CHECK, "call": 1 << PE_CALL | 1 << PE_CHECK, "bring-in": 1 << PE_BRING_IN,
    "bet": PE_RAISES, "raise": PE_RAISES,
}


cdef enum:
    # A redeal has a stream of its own. Otherwise the seed of the table would deal much the same hidden cards again.
    SHUFFLE_STREAM = 0
    REDEAL_STREAM = 1


cdef pe_random seeded(object seed, uint64_t stream) except *:
    """The generator of a seed below 2**256, or of a fresh one for None. Its first stream is that of a Generator."""
    cdef uint64_t[4] words = [0, 0, 0, 0]
    cdef pe_random random
    cdef bytes digits
    if is_small_amount(seed):
        words[0] = seed
    else:
        digits = urandom(sizeof(words)) if seed is None else int.to_bytes(seed, sizeof(words), "little")
        memcpy(words, <const char *>digits, sizeof(words))
    pe_seed(&random, words, stream)
    return random


cdef pe_random generator_from(bytes state) except *:
    cdef pe_random random
    if len(state) != sizeof(random) or not any(state):
        raise ValueError("a generator needs 32 bytes that are not all zero")
    memcpy(random.s, <const char *>state, sizeof(random))
    return random


cdef bytes state_of(pe_random random):
    return (<const char *>random.s)[:sizeof(random)]


cdef c_bool shuffle_in_python(void *context, uint8_t *cards, int count) noexcept with gil:
    """`context` is a list that starts with the function to call. An error is added to it, to be raised later."""
    cdef bytes order
    try:
        order = (<list>context)[0](as_bytes(cards, count))
        copy_cards(order, cards, count)
    except BaseException as error:
        (<list>context).append(error)
        return False
    return True


cdef class PlainHandBase(Betting):
    """A hand at one point in its play. It never changes: an answer gives the next, so a copy can share this one.

    A subclass supplies `checked`, which reads rarer answers and raises every error, `out_of_cards` and `no_deal`.
    """

    cdef pe_dealer *dealer
    cdef Program program
    cdef tuple history  # the history before the latest part of the log, or None; and then that part
    cdef bytes chosen_rows
    cdef pe_offer known_offer
    cdef bint has_offer
    cdef readonly object game, seed, shuffle
    cdef readonly tuple first_stacks

    cdef int set_up(self, game, Program program, TableStakes stakes, tuple stacks) except -1:
        if stakes.c.hands != 1:
            raise ValueError("a plain hand has one seat for each player")
        self.allocate(stakes, pe_dealer_size(stakes.c.players))
        self.dealer = <pe_dealer *>(<char *>self.c + pe_betting_size(&stakes.c))
        self.game, self.program, self.first_stacks = game, program, stacks
        return 0

    cdef PlainHandBase twin(self):
        """A copy, for the caller to change before anyone else sees it."""
        cdef PlainHandBase hand = <PlainHandBase>new_instance(type(self))
        hand.set_up(self.game, self.program, self.stakes, self.first_stacks)
        memcpy(hand.c, self.c, pe_betting_size(&self.stakes.c) + pe_dealer_size(self.dealer.seats))
        hand.history, hand.chosen_rows = self.history, self.chosen_rows
        hand.seed, hand.shuffle = self.seed, self.shuffle
        return hand

    cdef list start_work(self, pe_engine *engine, pe_log *log):
        """Points an engine at this hand. The result must be kept, and passed to `finish_work`."""
        cdef list shuffling = None if self.shuffle is None else [self.shuffle]
        memset(engine, 0, sizeof(pe_engine))
        engine.betting = self.c
        engine.cards.program, engine.cards.dealer, engine.cards.log = &self.program.c, self.dealer, log
        if self.chosen_rows is not None:
            engine.cards.chosen = self.chosen_rows
            engine.cards.chosen_width = <int>len(self.chosen_rows) // (self.stakes.c.players + 1)
        if shuffling is not None:
            engine.cards.shuffle, engine.cards.context = shuffle_in_python, <void *>shuffling
        return shuffling

    cdef PlainHandBase finish_work(self, pe_engine *engine, list shuffling):
        """Returns this hand, or None if it was to follow a log that could not have happened."""
        self.history = self.history, finish_log(engine.cards.log)
        if engine.cards.status == PE_SHUFFLE_FAILED:
            raise shuffling[1]
        if engine.cards.status == PE_OUT_OF_CARDS:
            raise self.out_of_cards()
        if engine.cards.status == PE_MEMORY_RAN_OUT:
            raise MemoryError()
        return self if engine.cards.status == PE_GOOD else None

    @classmethod
    def start(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None, seed, shuffle,
              bytes chosen_rows):
        """Plays to the first choice. Either a `seed` makes the shuffles, or the function `shuffle` does.

        `chosen_rows` is None, or the chosen cards as kernels/table/dealer.h lays them out.
        """
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        cdef pe_random random = seeded(seed or 0, SHUFFLE_STREAM)
        copy_stacks(amounts, stakes, stacks)
        hand.set_up(game, program, stakes, stacks)
        hand.seed, hand.shuffle, hand.chosen_rows = seed, shuffle, chosen_rows
        shuffling = hand.start_work(&engine, &log)
        pe_start_hand(&engine, &stakes.c, amounts, random)
        return hand.finish_work(&engine, shuffling)

    cdef inline pe_verb verb(self) noexcept:
        return pe_current_step(&self.program.c, self.dealer).verb

    cdef inline const pe_offer *current_offer(self) noexcept:
        """For a betting turn. A bot reads several parts of it and then answers, so it is worked out only once."""
        with cython.critical_section(self):
            if not self.has_offer:
                self.known_offer, self.has_offer = pe_make_offer(self.c, self.dealer.turn, False), True
        return &self.known_offer

    def after(self, answer, amount):
        """The hand at its next choice, given the arguments of `Table.act`."""
        cdef PlainHandBase hand = None
        if self.dealer.turn != PE_NONE:
            hand = self.after_wager(answer, amount) if self.verb() == PE_STEP_BET else self.after_cards(answer, amount)
        if hand is None:
            answer = self.checked(answer, amount)
            if self.verb() != PE_STEP_BET:
                hand = self.after_cards(answer, None)
            else:
                hand = self.after_wager(answer[0], answer[1] or None)
        if hand is None:
            raise AssertionError("the engine refuses an answer that has been checked")
        return hand

    cdef PlainHandBase after_wager(self, answer, amount):
        """None unless the answer is legal, and in a usual form."""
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
        cdef PlainHandBase hand = self.twin()
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        shuffling = hand.start_work(&engine, &log)
        pe_answer_turn(&engine, <pe_entry_kind>action, total)
        return hand.finish_work(&engine, shuffling)

    cdef PlainHandBase after_cards(self, answer, amount):
        """The same for a draw or a discard."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = -1 if answer is None else pe_read_cards(answer, cards, 0, PE_MAX_CARDS, PE_READ_GROUPS)
        if count < 0 or amount is not None or not pe_may_discard(&self.program.c, self.dealer, cards, count):
            return None
        cdef PlainHandBase hand = self.twin()
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        shuffling = hand.start_work(&engine, &log)
        pe_answer_cards(&engine, cards, count)
        return hand.finish_work(&engine, shuffling)

    def choice(self):
        """The Choice that waits, or None."""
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
        """With None for each card that the seat does not know. A seat of None is a spectator."""
        return tuple(list_events(self.whole_log(), or_none(seat)))

    def decisions(self):
        """The shuffles and the answers so far."""
        return list_decisions(self.whole_log())

    @property
    def turn(self):
        return None if self.dealer.turn == PE_NONE else self.dealer.turn

    @property
    def usual_draw(self):
        """How many cards the seat to choose may give up without keeping an ace."""
        return pe_current_step(&self.program.c, self.dealer).count

    @property
    def held(self):
        """For each seat, its cards and bits for those that are up. A seat that has folded has those that it had."""
        cdef pe_held *held = self.dealer.held
        cdef int seat
        return [(as_bytes(held[seat].cards, held[seat].count), held[seat].up) for seat in range(self.dealer.seats)]

    @property
    def board(self):
        """The same for the board."""
        return as_bytes(self.dealer.board, self.dealer.boards), self.dealer.board_up

    @property
    def exposed(self):
        cdef uint8_t[PE_MAX_CARDS] cards
        return as_bytes(cards, pe_list_exposed(&self.program.c, self.dealer, cards))

    @property
    def departures(self):
        """Each seat's place in the order of folding, counting from 1; or 0 if it is still in."""
        cdef int seat
        return tuple([self.dealer.held[seat].departure for seat in range(self.dealer.seats)])

    @property
    def chosen_cards(self):
        """The `chosen_rows` of `start`."""
        return self.chosen_rows

    @property
    def generator(self):
        """The state of the generator that would make the next shuffle, as 32 bytes."""
        return state_of(self.dealer.random)

    def with_generator(self, bytes state not None):
        """The same hand, with such a state to make its later shuffles."""
        cdef PlainHandBase hand = self.twin()
        hand.dealer.random = generator_from(state)
        hand.seed = hand.shuffle = None
        return hand

    def first_down_cards(self, int seat):
        """How many cards the seat's hand has before its first up card."""
        cdef pe_held *held = &self.dealer.held[self.checked_seat(seat)]
        return pe_lowest_bit(held.up) if held.up else held.count

    def quick_redeal(self, viewer, seed):
        """`redealt` without ranges, from an unchecked seat and seed. None unless they are of usual forms."""
        if is_small_amount(viewer) and viewer < self.dealer.seats and (seed is None or is_small_amount(seed)):
            return self.dealt_afresh(viewer, None, seeded(seed, REDEAL_STREAM))

    def redealt(self, int viewer, dict ranges, seed):
        """A hand that the viewer cannot tell from this one. `no_deal` words the error if there is none.

        `ranges` is None, or maps other seats to the ranges of their `first_down_cards`.
        """
        return self.dealt_afresh(viewer, ranges, seeded(seed, REDEAL_STREAM))

    cdef PlainHandBase dealt_afresh(self, int viewer, dict ranges, pe_random random):
        cdef PlainHandBase hand = self.twin()
        cdef pe_held[PE_MAX_TABLE_SEATS] known
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        cdef bytes old = self.whole_log()
        cdef pe_range_deal *deal = NULL
        hand.history = hand.chosen_rows = hand.seed = hand.shuffle = None
        hand.start_work(&engine, &log)
        cdef uint64_t visible = pe_shown_seats(&engine) | <uint64_t>1 << self.checked_seat(viewer)
        pe_list_known_hands(self.dealer, visible, known)
        try:
            if ranges:
                deal = pe_new_range_deal()
                require(deal != NULL)
                for seat, weights in ranges.items():
                    if not visible >> self.checked_seat(seat) & 1:
                        add_seat_range(deal, seat, weights)
            pe_redeal_in_ranges(&engine.cards, old, len(old), viewer, known, deal, &random)
            if hand.finish_work(&engine, None) is not None:
                return hand
            status = deal.status if deal else PE_RANGES_FIT
            require(status != PE_RANGES_LACK_MEMORY)
            blocked_seat = deal.blocked_seat if status == PE_RANGE_IS_BLOCKED else None
            raise self.no_deal(viewer, list(ranges or ()), blocked_seat, status == PE_RANGES_CLASH)
        finally:
            pe_free_range_deal(deal)

    @classmethod
    def from_events(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None, events,
                    viewer, known_hands, seed):
        """Some hand in which the viewer, who may be None, would have seen these events; or None if there is none.

        `as_log` says what the events are. `known_hands` has None for a seat that has folded, and otherwise what `held`
        has, with PE_MISSING for each hidden card. Events that follow from the others are not checked.
        """
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        cdef pe_held[PE_MAX_TABLE_SEATS] known
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        cdef pe_random random = seeded(seed, REDEAL_STREAM)
        cdef bytes seen = as_log(events)
        cdef int seat, viewing = or_none(viewer)
        for seat in range(stakes.c.players):
            cards, up = known_hands[seat] or (b"", 0)
            known[seat].count, known[seat].up = copy_cards(cards, known[seat].cards, PE_MAX_HELD), up
        hand.set_up(game, program, stakes, stacks)
        hand.dealer.seats = stakes.c.players
        hand.start_work(&engine, &log)
        pe_redeal(&engine.cards, seen, len(seen), viewing, known, &random)
        if hand.finish_work(&engine, None) is None:
            return None
        return hand.replayed(hand.whole_log(), hand.dealer.random)

    @classmethod
    def from_log(cls, game, Program program not None, TableStakes stakes not None, tuple stacks not None,
                 bytes chosen_rows, bytes log not None, bytes generator not None):
        """The hand that a whole log describes, with a `generator` for its later shuffles; or None if there is none."""
        cdef PlainHandBase hand = <PlainHandBase>new_instance(cls)
        hand.set_up(game, program, stakes, stacks)
        hand.chosen_rows = chosen_rows
        return hand.replayed(log, generator_from(generator))

    cdef PlainHandBase replayed(self, bytes whole, pe_random random):
        """Plays a hand that has been set up from the shuffles and answers of a log. None if they cannot be played."""
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts
        cdef uint8_t[LOG_ROOM] room
        cdef pe_log log = pe_empty_log(room, LOG_ROOM)
        cdef pe_engine engine
        copy_stacks(amounts, self.stakes, self.first_stacks)
        self.history = None
        self.start_work(&engine, &log)
        pe_replay(&engine, &self.stakes.c, amounts, random, whole, len(whole))
        return self.finish_work(&engine, None)


cdef int add_seat_range(pe_range_deal *deal, int seat, object weights) except -1:
    if deal.count < PE_MAX_SEATS and type(weights) is HandSet:
        pe_add_seat_range(deal, seat, NULL, (<HandSet>weights).prepared())
    elif deal.count < PE_MAX_SEATS and type(weights) is bytes and len(weights) == PE_COMBOS * sizeof(double):
        pe_add_seat_range(deal, seat, <const double *><const char *><bytes>weights, NULL)
    else:
        raise ValueError("an unusable range")
    return 0


cdef int offered_action(const pe_offer *offer, object answer) except -2:
    """The action of an offer that an answer stands for, or PE_NONE."""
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
