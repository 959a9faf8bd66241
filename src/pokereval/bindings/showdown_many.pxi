# Binds kernels/batch/showdowns.h, which pays the tables of Game.showdown_many.

MAX_BATCH_CHIPS = PE_MAX_BATCH_CHIPS


@cython.final
cdef class TablePayer:
    """Pays the tables of one game that have given numbers of hole cards, board cards and markers."""

    cdef pe_showdowns c
    cdef Scorer scorer

    def __cinit__(self, Scorer scorer not None, bint has_common_card, int holes, int boards, int markers):
        cdef pe_showdowns *t = &self.c
        self.scorer, t.game, t.pot = scorer, &scorer.c, &scorer.pot
        t.holes, t.boards, t.markers, t.has_common_card = holes, boards, markers, has_common_card
        if holes + has_common_card > PE_MAX_HOLE:
            raise ValueError(f"a hand may have at most {PE_MAX_HOLE} cards, counting any common card")
        if not has_common_card <= boards <= (1 if has_common_card else PE_MAX_BOARD) or markers > PE_MAX_CARDS:
            raise ValueError(f"the kernel cannot pay a table with {boards} board cards and {markers} markers")

    def pay(self, RowsBase rows not None, int seats, CardArray holes not None, CardArray boards not None,
            CardArray markers not None, NumberArray live not None, NumberArray bets not None,
            NumberArray dead_money not None, payouts, slice run):
        """Writes the payouts of a run of tables. Returns the offset in the run of the first bad table, or None."""
        cdef pe_showdowns t = self.c
        cdef int64_t result, count = rows.span(run).count
        if not 0 < seats <= PE_MAX_TABLE_SEATS:
            raise ValueError(f"a table must have 1 to {PE_MAX_TABLE_SEATS} seats, not {seats}")
        if holes.width != t.holes or boards.width != t.boards or markers.width != t.markers:
            raise ValueError("the arrays do not have the numbers of cards that this TablePayer was made for")
        cdef bytes hole_cards = rows.cards(holes, run, seats), board_cards = rows.cards(boards, run)
        cdef bytes marker_cards = rows.cards(markers, run), flags = rows.flags(live, run, seats)
        cdef bytes bet_chips = rows.numbers(bets, run, seats), dead_chips = rows.numbers(dead_money, run)
        cdef Buffers buffers = Buffers()
        t.seats, t.hole_cards, t.board_cards, t.marker_cards = seats, hole_cards, board_cards, marker_cards
        t.live, t.bets, t.dead_money = flags, as_int64s(bet_chips), as_int64s(dead_chips)
        t.payouts = <int64_t *>buffers.hold_results(rows, run, payouts, seats, sizeof(int64_t))
        with nogil:
            result = pe_run_showdowns(&t, count)
        return first_bad_row(result)


cdef NumberArray ALL_LIVE = quick_numbers(True, True)


def quick_live(live):
    """Reads `live` as booleans or as zeros and ones, with None for all true. Returns None if Python must read it."""
    cdef NumberArray flags = ALL_LIVE if live is None else quick_numbers(live, True)
    if flags is not None:
        return flags
    flags = quick_numbers(live)
    return flags if flags is not None and flags.are_zeros_and_ones() else None


cdef inline bint add_seats(RowsBase rows, NumberArray given, Py_ssize_t seats) noexcept:
    """Broadcasts the rows with an array that has an entry for each seat, or one for all. Returns whether it fits."""
    if given is None or not given.dimensions:
        return given is not None
    return given.sizes[given.dimensions - 1] in (1, seats) and rows.add(given, 1)


def showdown_small_batch(dict payers not None, int64_t max_hands, holes, boards, markers, live, bets, dead_money,
                         bint takes_masks):
    """Returns the payouts for a whole call of showdown_many that is too short to be cut into runs.

    Returns None for a longer call and for every error, which Python then handles. `payers` holds the game's TablePayers
    so far, by their numbers of hole cards, board cards and markers.
    """
    cdef CardArray hands = list_masks(small_cards(holes, None, takes_masks))
    cdef CardArray shared = list_masks(small_optional_cards(boards, None, takes_masks))
    cdef CardArray marked = list_masks(small_optional_cards(markers, None, takes_masks))
    cdef RowsBase rows = RowsBase.__new__(RowsBase)
    if not (rows.add(hands, 2) and rows.add(shared, 1) and rows.add(marked, 1)):
        return None
    cdef Py_ssize_t seats = hands.sizes[hands.dimensions - 2]
    cdef TablePayer payer = payers.get((hands.width, shared.width, marked.width))
    if payer is None or not 0 < seats <= PE_MAX_TABLE_SEATS or rows.count > max_hands // seats:
        return None
    cdef NumberArray flags = quick_live(live), chips = quick_numbers(bets), dead = quick_numbers(dead_money)
    if not (add_seats(rows, flags, seats) and add_seats(rows, chips, seats) and rows.add(dead, 0)):
        return None
    if rows.count > max_hands // seats:
        return None
    payouts = new_array(rows.shape + (seats,), "int64")
    bad = payer.pay(rows, <int>seats, hands, shared, marked, flags, chips, dead, payouts, slice(0, rows.count))
    return payouts if bad is None else None
