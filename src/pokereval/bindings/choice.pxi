# Implements the fields of a Choice. Each is worked out only when it is read, since most bots read only a few.

cdef class ChoiceBase:
    """The compiled part of Choice.

    `source` is the PlainHand that is waiting for the choice, or a dict of the fields. It holds every seat's cards, so
    Python is given no way to reach it.
    """

    cdef object source


def new_choice(choice_type, source):
    """Returns a Choice that reads its fields from the dict `source`."""
    cdef ChoiceBase choice = new_instance(choice_type)
    choice.source = source
    return choice


@cython.final
cdef class ChoiceField:
    """A descriptor that works out one field of a Choice from its source.

    Python looks in the instance's dict first, so a field that is stored there does not call the descriptor.
    """

    cdef str name
    cdef bint depends_on_step, is_cached  # Comparing the name each time would be slow.
    cdef tuple default  # empty if the field has none

    def __cinit__(self, str name not None, *default):
        self.name, self.default = name, default
        self.depends_on_step = name in ("options", "to_call", "amounts", "count")
        self.is_cached = name == "events"  # No other field takes long enough to be worth caching.

    def __get__(self, instance, owner):
        source = None if instance is None else (<ChoiceBase?>instance).source
        if source is None:  # The default also serves an old pickle, which may lack a field that was added since.
            if self.default or instance is None:
                return self.default[0] if self.default else self
            raise AttributeError(self.name)
        if type(source) is dict:
            return source[self.name]
        cdef PlainHandBase hand = <PlainHandBase?>source
        if self.depends_on_step:
            return betting_field(hand, self.name) if hand.verb() == PE_STEP_BET else discard_field(hand, self.name)
        value = choice_field(hand, self.name)
        if self.is_cached:
            instance.__dict__[self.name] = value
        return value


cdef object choice_field(PlainHandBase hand, str name):
    """Returns a field that is worked out in the same way for every kind of choice."""
    cdef pe_dealer *dealer = hand.dealer
    cdef pe_held *held = &dealer.held[dealer.turn]
    cdef int seat
    if name == "seat":
        return dealer.turn
    if name == "kind":
        return "action" if hand.verb() == PE_STEP_BET else "draw" if hand.verb() == PE_STEP_DRAW else "discard"
    if name == "hand":
        return card_tuple(held.cards, held.count, UINT32_MAX)
    if name == "board":
        return card_tuple(dealer.board, dealer.boards, dealer.board_up)
    if name == "showing":
        return tuple([
            None if dealer.held[seat].departure else cards_facing(&dealer.held[seat], True)
            for seat in range(dealer.seats)
        ])
    if name == "events":
        return tuple(list_events(hand.whole_log(), dealer.turn))
    if name == "wild":
        return known_wild_cards(hand)
    if name == "_open_wilds":
        return hand.program.wild | dealer.wild
    if name == "cards" or name == "markers":
        return ()
    if name == "price":
        return 0
    return getattr(hand, name)  # The game and the chips are the same for every seat.


cdef object betting_field(PlainHandBase hand, str name):
    """Returns `options`, `to_call`, `amounts` or `count` for a betting turn."""
    cdef const pe_offer *offer = hand.current_offer()
    if name == "options":
        return OPTIONS[offer.actions]
    if name == "to_call":
        return as_int(offer.to_call)
    return hand.offered_totals(offer) if name == "amounts" else None


cdef object discard_field(PlainHandBase hand, str name):
    """Returns `options`, `to_call`, `amounts` or `count` for a draw or a discard."""
    cdef int min_count, max_count
    if name == "options":
        return cards_facing(&hand.dealer.held[hand.dealer.turn], False)
    if name == "count":
        pe_discard_limits(&hand.program.c, hand.dealer, &min_count, &max_count)
        return range(min_count, max_count + 1)
    return range(0) if name == "amounts" else 0


cdef tuple cards_facing(const pe_held *held, bint is_up):
    cdef uint8_t[PE_MAX_HELD] cards
    return card_tuple(cards, pe_cards_facing(held, is_up, cards), UINT32_MAX)


cdef tuple known_wild_cards(PlainHandBase hand):
    """Returns the Cards that the seat to choose knows to be wild for it."""
    cdef const pe_game *game = hand.program.c.game
    cdef pe_held *held = &hand.dealer.held[hand.dealer.turn]
    cdef pe_seat seat = pe_make_seat(game, held.cards, held.count, NULL, 0)
    cdef int card
    seat.up = held.up
    cdef uint64_t wild = hand.program.wild | hand.program.wild_joker | hand.dealer.wild
    wild |= pe_own_wilds(game, &seat, 0, held.count + hand.dealer.boards)
    return tuple([CARDS[card] for card in range(PE_JOKER + 1) if wild >> card & 1]) if wild else ()
