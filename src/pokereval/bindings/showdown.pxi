# Implements Game.showdown for ordinary input. It finds only what each seat is paid. The Showdown that it returns works
# out everything else when that is asked for.

cdef struct ShowdownCards:
    uint8_t cards[PE_MAX_CARDS]  # the live hands in order, the board, and the markers
    uint8_t exposed[PE_MAX_CARDS]
    uint8_t sizes[PE_MAX_TABLE_SEATS]
    int seats, board_start, markers_start, count
    int exposed_count  # PE_NONE if no list was given
    uint64_t live


@cython.final
@cython.no_gc
cdef class ShowdownTotals:
    """Holds what each seat is paid, with copies of the showdown's arguments."""

    cdef ShowdownCards c
    cdef readonly tuple payouts, bets, antes
    cdef readonly object dead_money, rake

    @property
    def net(self):
        return tuple([
            self.payouts[seat] - self.bets[seat] - (self.antes[seat] if self.antes else 0)
            for seat in range(self.c.seats)
        ])

    @property
    def carried(self):
        return self.dead_money - sum(self.net) - self.rake

    @property
    def cards(self):
        """The hands, the board, the markers and the exposed cards, as a TableCards has them."""
        cdef ShowdownCards *c = &self.c
        cdef int seat, start = 0
        hands = []
        for seat in range(c.seats):
            hands.append(as_bytes(c.cards + start, c.sizes[seat]) if c.live >> seat & 1 else None)
            start += c.sizes[seat]
        return (
            tuple(hands),
            as_bytes(c.cards + c.board_start, c.markers_start - c.board_start),
            as_bytes(c.cards + c.markers_start, c.count - c.markers_start),
            None if c.exposed_count == PE_NONE else as_bytes(c.exposed, c.exposed_count),
        )


cdef class ShowdownBase:
    """The fields of a Showdown, which are compiled so that making one is quick."""

    cdef public object _game, _totals, _names

    def __init__(self, game, totals, names=None):
        self._game, self._totals, self._names = game, totals, names


cdef inline int append_cards(object given, uint8_t *cards, int count) noexcept:
    """Appends cards and returns the new count, or -1 if Python must read these cards or any before them."""
    return count if given is None or count < 0 else pe_read_cards(given, cards, count, PE_MAX_CARDS, PE_READ_GROUPS)


@cython.final
cdef class Cashier:
    """Pays the usual showdowns of one game, and passes rarer ones and every error to `fallback`.

    `has_showdown_counts` checks the numbers of cards, the first time that those numbers come up. It is None for a game
    in which seats make payments outside the pots, so that the fallback always runs. If `is_ordered` is true, the order
    of some cards matters, so they cannot be given as a set.
    """

    cdef Scorer scorer
    cdef object has_showdown_counts, fallback, read_names
    cdef type result_type
    cdef bint is_ordered
    cdef set checked_shapes

    def __cinit__(self, Scorer scorer not None, has_showdown_counts, bint is_ordered, fallback, read_names,
                  type result_type not None):
        self.scorer, self.has_showdown_counts, self.is_ordered = scorer, has_showdown_counts, is_ordered
        self.fallback, self.read_names, self.result_type = fallback, read_names, result_type
        self.checked_shapes = set()

    def showdown(self, game, hands, board, markers, exposed, wilds, declared, bets, dead_money, runs, antes, rake,
                 stacks, names):
        """Returns the Showdown for the arguments of `Game.showdown`."""
        cdef ShowdownTotals totals = None
        if wilds is declared is runs is stacks is None and self.has_showdown_counts is not None:
            totals = self.find_totals(hands, board, markers, exposed, bets, dead_money, antes, rake)
            if totals is None:  # Try again with any sets and iterators turned into lists.
                hands, bets = seats_to_lists(hands, self.is_ordered), to_list(bets, True)
                board, markers = to_list(board, self.is_ordered), to_list(markers, self.is_ordered)
                totals = self.find_totals(hands, board, markers, exposed, bets, dead_money, antes, rake)
        if totals is None:
            return self.fallback(
                game, hands, board, markers, exposed, wilds, declared, bets, dead_money, runs, antes, rake, stacks,
                names,
            )
        cdef type result_type = self.result_type
        cdef ShowdownBase result = result_type.__new__(result_type)
        result._game, result._totals = game, totals
        if names is not None:
            result._names = self.read_names(names, totals.c.seats)
        return result

    cdef ShowdownTotals find_totals(self, hands, board, markers, exposed, bets, dead_money, antes, rake):
        """Returns the ShowdownTotals, or None for rarer input and for every error. No iterator is consumed."""
        cdef ShowdownTotals totals = ShowdownTotals.__new__(ShowdownTotals)
        if (
            self.read_table(&totals.c, quick_items(hands), board, markers, exposed)
            and self.has_right_counts(totals)
            and read_stakes(totals, bets, dead_money, antes, rake)
            and self.pay(totals)
        ):
            return totals
        return None

    cdef bint read_table(self, ShowdownCards *c, tuple hands, board, markers, exposed) except -1:
        """Reads all the cards into `c`. Returns False if they are in a rare form, or the deck cannot supply them."""
        cdef int seat, start
        if hands is None or not 0 < len(hands) <= PE_MAX_TABLE_SEATS:
            return False
        c.seats = <int>len(hands)
        for seat in range(c.seats):
            start, c.count = c.count, append_cards(hands[seat], c.cards, c.count)
            if not start <= c.count <= start + PE_MAX_HOLE:
                return False
            c.sizes[seat] = c.count - start
            c.live |= <uint64_t>(hands[seat] is not None) << seat
        c.board_start, c.markers_start = c.count, append_cards(board, c.cards, c.count)
        c.count = append_cards(markers, c.cards, c.markers_start)
        if c.count < 0 or not c.live or c.markers_start - c.board_start > PE_MAX_BOARD:
            return False
        c.exposed_count = PE_NONE
        if exposed is not None:
            c.exposed_count = append_cards(exposed, c.exposed, 0)
            if c.exposed_count < 0 or not pe_all_supplied(&self.scorer.deck.c, c.exposed, c.exposed_count):
                return False
        return pe_all_supplied(&self.scorer.deck.c, c.cards, c.count)

    cdef bint has_right_counts(self, ShowdownTotals totals) except -1:
        """Returns whether a showdown can have these numbers of cards.

        A good answer is cached under the shape, which is all that it depends on: the sizes of the live hands, the board
        and the markers, and whether there are several seats and several live ones.
        """
        cdef ShowdownCards *c = &totals.c
        cdef uint64_t shape = 0
        cdef int seat
        for seat in range(c.seats):
            shape |= (c.live >> seat & 1) << c.sizes[seat]
        shape = (shape << 7 | <uint64_t>(c.markers_start - c.board_start)) << 7 | <uint64_t>(c.count - c.markers_start)
        key = shape << 2 | pe_several(c.live) << 1 | (c.seats > 1)
        if key not in self.checked_shapes:
            if not self.has_showdown_counts(totals.cards):
                return False
            self.checked_shapes.add(key)
        return True

    cdef bint pay(self, ShowdownTotals totals) except -1:
        """Sets `totals.payouts`. Returns False if the fallback must take over."""
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts, payouts
        cdef pe_contest contest
        cdef pe_bets bets
        cdef int seat
        bets.seats, bets.bets, bets.limited, bets.departures = totals.c.seats, amounts, 0, NULL
        dead_money = totals.dead_money
        for ante in totals.antes:
            dead_money += ante
        bets.dead_money, bets.rake = as_chips(dead_money), as_chips(totals.rake)
        for seat in range(bets.seats):
            amounts[seat] = as_chips(totals.bets[seat])
        if not value_cards(&self.scorer.c, &totals.c, &contest):
            return False
        if not pe_pay_pots(&self.scorer.pot, &contest, &bets, payouts, NULL):
            return False
        totals.payouts = as_ints(payouts, bets.seats)
        return True


cdef bint read_stakes(ShowdownTotals totals, bets, dead_money, antes, rake) except -1:
    """Stores the amounts in `totals`. Returns False if any of them is in a rare form, or is bad."""
    cdef int seats = totals.c.seats
    totals.bets = (0,) * seats if bets is None else quick_amounts(bets, seats)
    totals.dead_money, totals.rake, totals.antes = quick_amount(dead_money), quick_amount(rake), ()
    if antes is not None:
        totals.antes = quick_amounts((antes,) * seats if type(antes) is int else antes, seats)
    return not (totals.bets is None or totals.antes is None or totals.dead_money is None or totals.rake is None)


cdef bint value_cards(const pe_game *game, ShowdownCards *c, pe_contest *contest) noexcept:
    """Values every seat into `contest`. Returns False if a hand contradicts the list of exposed cards."""
    cdef pe_seat[PE_MAX_TABLE_SEATS] seats
    cdef const uint8_t *exposed = NULL if c.exposed_count == PE_NONE else &c.exposed[0]
    cdef const uint8_t *hand = c.cards
    cdef int seat, shown = max(c.exposed_count, 0)
    for seat in range(c.seats):
        if shown and pe_misplaced(game, hand, c.sizes[seat], exposed, shown) != PE_NONE:
            return False
        seats[seat] = pe_make_seat(game, hand, c.sizes[seat], exposed, shown)
        hand += c.sizes[seat]
    cdef pe_table table = make_table(
        hand, c.markers_start - c.board_start, c.cards + c.markers_start, c.count - c.markers_start, exposed, shown
    )
    pe_value_seats(game, &table, seats, c.seats, c.live, contest)
    return True
