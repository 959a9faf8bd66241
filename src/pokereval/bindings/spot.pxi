# Binds kernels/equity/spot.h. A Spot is one equity question laid out for the kernels: the game, the seats and the known
# cards. EquityRules reads one from ordinary input.

cdef bytes UNKNOWN_CARDS = b"\xff" * PE_MAX_CARDS


cdef class EquityRules:
    """What equity needs to know about one game.

    The subclass in _equity/model.py works out the arguments, and adds the attribute `seats`, which reads ranges.
    """

    cdef Scorer scorer
    cdef bytes hole_kinds, board_kinds, marker_kinds
    cdef uint32_t distinct_markers
    cdef int seat_nanoseconds, simple_hole, reserved_cards
    cdef bint by_combos, is_ordered
    cdef readonly bint takes_short_hands
    cdef object read_code
    cdef type result_type
    cdef tuple sides, assumptions, folded_odds
    cdef dict shares, prospects

    def __init__(self, Scorer scorer not None, kinds, uint32_t distinct_markers, int seat_nanoseconds, bint by_combos,
                 int simple_hole, int reserved_cards, bint takes_short_hands, bint is_ordered, read_code,
                 type result_type not None, tuple sides not None, tuple assumptions not None,
                 tuple folded_odds not None):
        self.scorer, self.distinct_markers, self.seat_nanoseconds = scorer, distinct_markers, seat_nanoseconds
        self.hole_kinds, self.board_kinds, self.marker_kinds = kinds
        self.by_combos, self.simple_hole, self.is_ordered = by_combos, simple_hole, is_ordered
        self.reserved_cards, self.takes_short_hands = reserved_cards, takes_short_hands
        self.read_code, self.shares, self.prospects = read_code, {}, {}
        self.result_type, self.sides, self.assumptions, self.folded_odds = result_type, sides, assumptions, folded_odds

    cdef tuple share(self, int seats, int code):
        """Returns a seat's share of the pot for one code of kernels/equity/tally.h. Each result is cached."""
        key = code * (PE_MAX_SEATS + 1) + seats
        found = self.shares.get(key)
        if found is None:
            found = self.shares[key] = self.read_code(seats, code)
        return found

    cdef bint is_hand(self, const uint8_t *cards, int count) noexcept:
        """Returns whether these cards are surely a seat's hand. Text for too few cards may be meant as a range."""
        if count == self.simple_hole:
            return True
        return self.takes_short_hands and 2 < self.simple_hole and 0 < count < self.simple_hole and cards[0] != PE_JOKER

    def read_spot(self, fallback, game, seats, board, dead, markers, exposed):
        """Returns the Spot for ordinary input in a simple game. Other input and every error go to `fallback`."""
        cdef Spot spot = None
        if self.simple_hole and markers is None and exposed is None:
            seats, dead = seats_to_lists(seats, self.is_ordered), to_list(dead, False)
            board = to_list(board, self.is_ordered)
            spot = self.quick_spot(seats, board, dead)
        return fallback(game, seats, board, dead, markers, exposed) if spot is None else spot

    cdef Spot quick_spot(self, seats, board, dead):
        """Returns the Spot, or None if Python must read the input instead."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int seat, end, count = 0, hole = self.simple_hole
        cdef tuple given = seats_as_tuple(seats), ranges = ()
        if given is None:
            return None
        cdef list hands = [None] * len(given)
        cdef int shared = self.scorer.c.board_size
        cdef int max_cards = min(pe_deck_size(&self.scorer.c.deck) - self.reserved_cards, <int>PE_MAX_CARDS)
        if <int>len(given) * hole + shared > max_cards:
            return None
        for seat in range(<int>len(given)):
            end = read_places(given[seat], cards, count)
            if not self.is_hand(cards + count, end - count):
                weights, end = self.seats.weights(given[seat]), count
                if weights is None:
                    return None
                if weights != b"":
                    ranges += ((seat, weights),)
            hands[seat] = padded(cards + count, end - count, hole)
            count += hole
        end = count if board is None else read_places(board, cards, count)
        if not count <= end <= count + shared:
            return None
        cdef bytes full_board = padded(cards + count, end - count, shared)
        count = count + shared if dead is None else pe_read_in_place(dead, cards, count + shared)
        if not 0 <= count <= max_cards or pe_first_bad_card(&self.scorer.c.deck, cards, count) >= 0:
            return None
        cdef bytes gone = as_bytes(cards, count)
        cdef Spot spot = Spot.__new__(Spot, self, tuple(hands), ranges, full_board, b"", None, gone, b"")
        return spot if spot.fits else None

    def quick_pots(self, int seats, tuple live not None, bets, dead_money):
        """Returns what `build_pots` does, for ordinary input in a simple game, or None if Python must take over."""
        amounts, dead_money = (0,) * seats if bets is None else quick_amounts(bets, seats), quick_amount(dead_money)
        if not self.simple_hole or amounts is None or dead_money is None:
            return None
        return build_pots(self.scorer, amounts, live, dead_money)


cdef tuple seats_as_tuple(object seats):
    """Returns the items of a list, tuple or array that has a possible number of seats, and otherwise None."""
    if is_list(seats):
        return tuple(seats) if 2 <= len(seats) <= PE_MAX_SEATS else None
    if pe_is_ndarray(seats) and seats.ndim and 2 <= len(seats) <= PE_MAX_SEATS:
        return tuple([seats[seat] for seat in range(len(seats))])
    return None


cdef inline int read_places(object source, uint8_t *cards, int count) noexcept:
    """Appends known and unknown cards in order, and returns the new count, or -1 if Python must read the source."""
    return pe_read_cards(source, cards, count, PE_MAX_CARDS, PE_READ_UNKNOWN | PE_READ_GROUPS)


cdef inline bytes padded(uint8_t *cards, int count, int size):
    """Pads `count` cards with unknown ones up to `size`, and returns them all."""
    memset(cards + count, PE_MISSING, size - count)
    return as_bytes(cards, size)


cdef pe_seat make_seat(const pe_game *game, bytes hand, bytes exposed) except *:
    """Returns a seat without its cards, since those change from deal to deal."""
    cdef const uint8_t *showing = NULL
    cdef int place
    if exposed is not None:
        showing = exposed
    cdef pe_seat seat = pe_make_seat(game, hand, <int>len(hand), showing, <int>len(exposed or b""))
    for place in range(seat.count):
        if hand[place] == PE_MISSING:
            seat.undealt |= 1u << place
    seat.unlisted |= seat.undealt
    seat.up |= seat.undealt & game.up
    seat.cards = NULL
    return seat


@cython.final
@cython.no_gc
@cython.freelist(2)
cdef class Spot:
    """One equity question. UNKNOWN stands for each card that is still to be dealt.

    `ranges` holds pairs of a seat and either the bytes of 1,326 doubles or a HandSet. A range supplies its seat's first
    cards, or all of them. `gone` lists every card that is out of the deck. `common` is empty, or is stud's common card,
    which the hands do not include. `bystanders` has a bit for each seat that holds cards but has no share in the pot,
    and results leave those seats out. `draws` describes any draws after the first.
    """

    cdef pe_spot c
    cdef pe_range *owned  # in the order of `ranges`, while `c.ranges` points to them from the smallest up
    cdef readonly EquityRules rules
    cdef readonly tuple hands, ranges
    cdef readonly bytes board, markers, exposed, gone, common
    cdef int bystanders
    cdef readonly object draws
    cdef readonly LaterDraws later_draws
    cdef readonly bint fits  # whether any deal is possible

    def __cinit__(self, EquityRules rules not None, tuple hands not None, tuple ranges not None, bytes board not None,
                  bytes markers not None, bytes exposed, bytes gone not None, bytes common not None,
                  int bystanders=0, draws=None):
        if rules.scorer is None or not 0 < len(hands) <= PE_MAX_SEATS or len(ranges) > len(hands):
            raise ValueError(f"a spot needs initialised rules, and 1 to {PE_MAX_SEATS} seats with at most a range each")
        self.rules, self.hands, self.ranges, self.board, self.markers = rules, hands, ranges, board, markers
        self.exposed, self.gone, self.common, self.bystanders = exposed, gone, common, bystanders
        self.c.by_combos = rules.by_combos and not (markers or common or bystanders)
        self.c.game = &rules.scorer.c
        self.c.distinct_markers = rules.distinct_markers
        self.c.deal_nanoseconds = 4 + <int>len(hands) * rules.seat_nanoseconds
        if exposed is not None:
            self.c.exposed_count = copy_cards(exposed, self.c.exposed, PE_MAX_CARDS)
        pe_fill_stub(&self.c, gone, <int>len(gone))
        self.add_seats(self.add_ranges())
        self.c.marker_at, self.c.markers = self.add_places(markers, rules.marker_kinds), <int>len(markers)
        self.c.spare_at = self.add_places(b"\xff", b"\0") if self.may_turn_marker() else PE_NONE
        self.c.board_at, self.c.boards = self.add_places(board, rules.board_kinds), <int>len(board)
        cdef int i, wanted = self.c.range_count * self.owned.size if ranges else 0
        for i in range(self.c.draw_count):
            wanted += self.c.draws[i].count
        self.fits = wanted <= self.c.stub_size and pe_ranges_fit(self.c.ranges, self.c.range_count)
        if draws is not None:
            self.add_later_draws(draws)

    def __dealloc__(self):
        cdef int i
        for i in range(self.c.range_count):
            pe_free_range(&self.owned[i])
        free(self.owned)

    @property
    def by_combos(self):
        return self.c.by_combos

    cpdef str model(self):
        """Returns the text that says what is assumed about the choices still to come."""
        return self.rules.assumptions[1 if self.common else 0] if self.draws is None else self.draws.model

    @property
    def has_two_seat_method(self):
        """Whether the method of kernels/equity/sweeps/two_seats.h can answer this question."""
        return pe_two_seats_apply(&self.c)

    @property
    def deal_seconds(self):
        """A fixed estimate of the time to value one deal. Drawing hands from ranges takes extra time."""
        return self.c.deal_nanoseconds * 1e-9

    @property
    def has_few_codes(self):
        """Whether a Tally of this spot has a row for every code, and so needs no hash table."""
        return (self.c.contender_count + 2) ** <unsigned>self.c.game.side_count < PE_MAX_DIRECT_CODES

    @property
    def arguments(self):
        """The constructor's arguments after the rules, to make the same spot in another process."""
        cards = self.board, self.markers, self.exposed, self.gone, self.common
        return self.hands, self.ranges, *cards, self.bystanders, self.draws

    @property
    def range_hand_size(self):
        """The number of cards that each of `ranges` supplies."""
        return self.owned.size if self.ranges else 0

    @property
    def range_sizes(self):
        """For each of `ranges`, how many of its hands can still be dealt. For a very wide range it is an estimate."""
        return [self.owned[i].count for i in range(self.c.range_count)]

    cdef add_later_draws(self, draws):
        self.draws, self.later_draws = draws, LaterDraws.__new__(LaterDraws)
        self.later_draws.start(&self.c, self.rules, draws)
        self.c.later_draws, self.c.by_combos = &self.later_draws.c, False
        self.fits = self.fits and self.later_draws.cards_needed <= self.c.stub_size

    cdef int add_ranges(self) except -1:
        """Builds the C ranges, and returns a bit for each seat that has one."""
        cdef int seat, at, seats = 0
        cdef pe_range *made
        if self.ranges:
            self.owned = <pe_range *>malloc(len(self.ranges) * sizeof(pe_range))
            check_memory(self.owned != NULL)
        for seat, weights in self.ranges:
            if not 0 <= seat < len(self.hands) or seats >> seat & 1:
                raise ValueError("each range must belong to a different seat of the spot")
            at = self.c.range_count
            made = &self.owned[at]
            self.make_range(made, seat, weights)
            if self.hands[seat][:made.size] != UNKNOWN_CARDS[:made.size] or made.size != self.owned.size:
                raise ValueError(
                    "the ranges must have hands of one size, and those cards of their seats must be unknown"
                )
            while at and self.c.ranges[at - 1].count > made.count:
                self.c.ranges[at] = self.c.ranges[at - 1]
                at -= 1
            self.c.ranges[at] = made
            seats |= 1 << seat
        return seats

    cdef int make_range(self, pe_range *made, int seat, weights) except -1:
        """Builds one C range. Seats that were given the same object share its list of hands."""
        cdef int earlier = 0
        cdef bint has_memory = True
        while earlier < self.c.range_count and self.ranges[earlier][1] is not weights:
            earlier += 1
        if earlier < self.c.range_count:
            pe_share_range(made, seat, &self.owned[earlier])
        elif type(weights) is HandSet:
            has_memory = pe_range_of_set(made, seat, (<HandSet>weights).prepared(), self.c.stub_bits, PE_MAX_LISTED)
        elif type(weights) is bytes and len(weights) == PE_COMBOS * sizeof(double):
            pe_make_range(made, seat, <const double *><const char *><bytes>weights, self.c.stub_bits)
        else:
            raise ValueError("a range must be a HandSet or the bytes of 1,326 doubles")
        self.c.range_count += 1
        return check_memory(has_memory)

    cdef add_seats(self, int with_ranges):
        cdef bytes hand
        cdef int seat
        self.c.common_at = PE_NONE
        self.c.seat_count = <int>len(self.hands)
        for seat, hand in enumerate(self.hands):
            if len(hand) + len(self.common) > PE_MAX_HOLE:
                raise ValueError(f"too many cards: seat {seat} has more than the limit of {PE_MAX_HOLE}")
            self.c.seat_at[seat] = self.add_places(
                hand, self.rules.hole_kinds, self.owned.size if with_ranges >> seat & 1 else 0
            )
            self.c.seats[seat] = make_seat(self.c.game, hand, self.exposed)
            if self.common:
                self.add_common_card(seat, self.common, self.exposed)
            if not self.bystanders >> seat & 1:
                self.c.contenders[self.c.contender_count] = <uint8_t>seat
                self.c.contender_count += 1
        if not self.c.contender_count:
            raise ValueError("at least one seat must contend for the pot")

    cdef bint may_turn_marker(self) noexcept:
        """Returns whether an up card that is still to be dealt could cause a new marker to be turned."""
        cdef uint32_t undealt = 0
        cdef int seat
        for seat in range(self.c.seat_count):
            undealt |= self.c.seats[seat].undealt
        return self.c.game.watch != PE_NONE and undealt & self.c.game.up != 0

    cdef add_common_card(self, int number, bytes card, bytes exposed):
        """Gives a seat stud's common card, as an up card that turns no marker.

        If the card is unknown, the first seat draws it for all the seats.
        """
        cdef pe_seat *seat = &self.c.seats[number]
        cdef bint is_unknown = card[0] == PE_MISSING
        cdef int place = self.add_places(b"\0" if is_unknown and number else card, b"\0")
        if is_unknown and not number:
            self.c.common_at = place
        seat.up |= 1u << seat.count
        if exposed is not None and card not in exposed:
            seat.unlisted |= 1u << seat.count
        seat.count += 1

    cdef int add_places(self, bytes cards, bytes kinds, int from_range=0) except -1:
        """Appends cards to the spot's row of cards, and returns the position of the first.

        Unknown cards that have the same entry in `kinds` are interchangeable, so they are dealt together as one draw.
        The first `from_range` cards come from a range instead.
        """
        cdef int i, number, start = self.c.width, first_draw = self.c.draw_count
        cdef pe_draw *draw
        self.c.width += copy_cards(cards, self.c.cards + start, PE_MAX_PLACES - start)
        if len(cards) > len(kinds):
            raise ValueError("too many cards: a hand, the board or the markers have more than the game deals")
        for i in range(from_range, len(cards)):
            if self.c.cards[start + i] != PE_MISSING:
                continue
            number = first_draw
            while number < self.c.draw_count and kinds[self.c.draws[number].places[0] - start] != kinds[i]:
                number += 1
            if number == PE_MAX_CARDS:
                raise ValueError("too many cards are unknown for any deck to supply them")
            self.c.draw_count = max(self.c.draw_count, number + 1)
            draw = &self.c.draws[number]
            draw.places[draw.count] = <uint8_t>(start + i)
            draw.count += 1
        return start
