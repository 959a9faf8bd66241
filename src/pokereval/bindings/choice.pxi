# The fields of a Choice, which are worked out when they are first read. Most bots read only a few.

cdef class ChoiceBase:
    """`source` is the PlainHand that waits for the choice, or a dict of the fields. Python has no way to reach it."""

    cdef object source


def new_choice(choice_type, source):
    cdef ChoiceBase choice = new_instance(choice_type)
    choice.source = source
    return choice


@cython.final
cdef class ChoiceField:
    """Python looks in the instance's dict first, so only a field that is not there yet comes here."""

    cdef str name
    cdef bint is_of_offer, is_kept  # Comparing the name each time would be slow.
    cdef tuple default  # empty if the field has none

    def __cinit__(self, str name not None, *default):
        self.name, self.default = name, default
        self.is_of_offer = name in ("options", "to_call", "amounts", "count")
        self.is_kept = name == "events"  # Only this one takes long enough to be worth keeping.

    def __get__(self, instance, owner):
        source = None if instance is None else (<ChoiceBase?>instance).source
        if source is None:  # The default also serves an old pickle, which may lack a field that was added since.
            if self.default or instance is None:
                return self.default[0] if self.default else self
            raise AttributeError(self.name)
        if type(source) is dict:
            return source[self.name]
        cdef PlainHandBase hand = <PlainHandBase?>source
        if self.is_of_offer:
            return wager_field(hand, self.name) if hand.verb() == PE_STEP_BET else discard_field(hand, self.name)
        value = choice_field(hand, self.name)
        if self.is_kept:
            instance.__dict__[self.name] = value
        return value


cdef object choice_field(PlainHandBase hand, str name):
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


cdef object wager_field(PlainHandBase hand, str name):
    cdef const pe_offer *offer = hand.current_offer()
    if name == "options":
        return OPTIONS[offer.actions]
    if name == "to_call":
        return as_int(offer.to_call)
    return hand.offered_totals(offer) if name == "amounts" else None


cdef object discard_field(PlainHandBase hand, str name):
    cdef int fewest, most
    if name == "options":
        return cards_facing(&hand.dealer.held[hand.dealer.turn], False)
    if name == "count":
        pe_discard_limits(&hand.program.c, hand.dealer, &fewest, &most)
        return range(fewest, most + 1)
    return range(0) if name == "amounts" else 0


cdef tuple cards_facing(const pe_held *held, bint is_up):
    cdef uint8_t[PE_MAX_HELD] cards
    return card_tuple(cards, pe_cards_facing(held, is_up, cards), UINT32_MAX)


cdef tuple known_wild_cards(PlainHandBase hand):
    cdef const pe_game *game = hand.program.c.game
    cdef pe_held *held = &hand.dealer.held[hand.dealer.turn]
    cdef pe_seat seat = pe_make_seat(game, held.cards, held.count, NULL, 0)
    cdef int card
    seat.up = held.up
    cdef uint64_t wild = hand.program.wild | hand.program.wild_joker | hand.dealer.wild
    wild |= pe_own_wilds(game, &seat, 0, held.count + hand.dealer.boards)
    return tuple([CARDS[card] for card in range(PE_JOKER + 1) if wild >> card & 1]) if wild else ()
