# Binds kernels/training/equity_rows.h, for equity_many.
#
# Rows have the same layout if they have the same number of opponents and their unknown cards are in the same positions.
# EquityRun groups rows by layout, and an EquityRowSolver answers all the rows of one layout together.

cdef enum:
    MAX_EQUITY_WIDTH = (PE_MAX_SEATS + 2) * PE_MAX_CARDS
    KEY_HEAD = 6  # A layout's key has the number of opponents and five sizes, and then a byte for each card.


@cython.final
cdef class EquityRun:
    """A copy of a run of rows, grouped by layout.

    `layouts` maps each layout's key to the numbers of its rows, in the order of their first rows. A key starts with the
    number of opponents. The grouping stops at `first_bad`, the first row with bad cards or a bad number of opponents.

    `others` has the opponents' cards, in the shape (..., seats, cards). If it is None, `opponents` counts them.
    """

    cdef bytes holes, others, boards, dead
    cdef int hole_width, seats, seat_width, board_width, dead_width, width
    cdef Span span
    cdef readonly dict layouts
    cdef readonly object first_bad

    def __cinit__(self, Scorer scorer not None, RowsBase rows not None, CardArray holes not None, CardArray others,
                  CardArray boards not None, CardArray dead not None, NumberArray opponents not None, slice run):
        self.span, self.layouts, self.others = rows.span(run), {}, b""
        self.holes, self.boards, self.dead = rows.cards(holes, run), rows.cards(boards, run), rows.cards(dead, run)
        if others is not None:
            if others.dimensions < 2 or others.sizes[others.dimensions - 2] >= PE_MAX_SEATS:
                raise ValueError(f"the opponents' cards need a dimension of at most {PE_MAX_SEATS - 1} seats")
            self.seats, self.seat_width = <int>others.sizes[others.dimensions - 2], others.width
            self.others = rows.cards(others, run, self.seats)
        self.hole_width, self.board_width, self.dead_width = holes.width, boards.width, dead.width
        self.width = holes.width + self.seats * self.seat_width + boards.width + dead.width
        if max(holes.width, self.seat_width, boards.width, dead.width) > PE_MAX_CARDS:  # No deck has that many.
            self.first_bad = self.span.first if self.span.count else None
            return
        self.group_by_layout(&scorer.c.deck, rows.numbers(opponents, run) if others is None else None)

    cdef group_by_layout(self, const pe_deck *deck, bytes counts):
        cdef uint8_t[MAX_EQUITY_WIDTH] cards
        cdef uint8_t[KEY_HEAD + MAX_EQUITY_WIDTH] key
        cdef int64_t row, opponents
        cdef int i
        cdef bytes last_key = None
        cdef list numbers = None
        key[1], key[2], key[3], key[4] = self.hole_width, self.seats, self.seat_width, self.board_width
        key[5] = self.dead_width
        for row in range(self.span.count):
            self.read_row(row, cards)
            opponents = self.count_others(cards + self.hole_width) if counts is None else as_int64s(counts)[row]
            if not 0 <= opponents < PE_MAX_SEATS or pe_first_bad_card(deck, cards, self.width) >= 0:
                self.first_bad = self.span.first + row
                return
            key[0] = <uint8_t>opponents
            for i in range(self.width):
                key[KEY_HEAD + i] = cards[i] == PE_MISSING
            if last_key is None or memcmp(key, <const char *>last_key, KEY_HEAD + self.width):
                last_key = as_bytes(key, KEY_HEAD + self.width)
                numbers = self.layouts.setdefault(last_key, [])
            numbers.append(self.span.first + row)

    cdef void read_row(self, int64_t row, uint8_t *cards) noexcept:
        """Writes a row's hole cards, any opponents' cards, the board and the dead cards.

        Gaps among the dead cards move to the end, since only the number of dead cards matters to a layout.
        """
        cdef const uint8_t *dead = <const uint8_t *><const char *>self.dead + row * self.dead_width
        cdef int i, end = self.width - self.dead_width, others = self.seats * self.seat_width
        memcpy(cards, <const char *>self.holes + row * self.hole_width, self.hole_width)
        memcpy(cards + self.hole_width, <const char *>self.others + row * others, others)
        memcpy(cards + self.hole_width + others, <const char *>self.boards + row * self.board_width, self.board_width)
        memset(cards + end, PE_MISSING, self.dead_width)
        for i in range(self.dead_width):
            cards[end] = dead[i]
            end += dead[i] != PE_MISSING

    cdef int count_others(self, const uint8_t *hands) noexcept:
        """Returns the number of opponents in a row. A hand that is all padding is not an opponent."""
        cdef int seat, i, count = 0
        for seat in range(self.seats):
            for i in range(self.seat_width):
                if hands[seat * self.seat_width + i] != PE_MISSING:
                    count += 1
                    break
        return count

    cdef int read_known(self, int64_t number, uint8_t *known, int count) except -1:
        """Writes the `count` known cards of the row that has this number in the batch."""
        cdef uint8_t[MAX_EQUITY_WIDTH] cards
        cdef int i, found = 0
        if not 0 <= number - self.span.first < self.span.count:
            raise ValueError("no such row: it is not in this run")
        self.read_row(number - self.span.first, cards)
        for i in range(self.width):
            cards[found] = cards[i]
            found += cards[i] != PE_MISSING
        if found != count:
            raise ValueError("the row has a different number of known cards from its layout")
        memcpy(known, cards, count)
        return 0


@cython.final
cdef class EquityRowSolver:
    """Answers the rows that have the layout of `spot`.

    Each row replaces the spot's known cards: first those of the hands, then the board's, and then the dead ones.
    """

    cdef pe_equity_rows c
    cdef double *shares
    cdef Spot spot

    def __cinit__(self, Spot spot not None, uint64_t samples):
        cdef int seat, code, codes = (spot.c.seat_count + 2) ** <unsigned>spot.c.game.side_count + 1
        if samples > UINT32_MAX or len({weights for _, weights in spot.ranges}) > 1 or spot.common not in b"\xff":
            raise ValueError("rows need under 2**32 samples, one range for all opponents, and no known common card")
        if not spot.has_few_codes or spot.c.contender_count != spot.c.seat_count:
            raise ValueError("rows need a spot with few codes, in which every seat contends for the pot")
        self.spot, self.c.spot, self.c.samples = spot, &spot.c, samples
        if spot.ranges and type(spot.ranges[0][1]) is bytes:
            self.c.weights = <const double *><const char *><bytes>spot.ranges[0][1]
        for seat in range(spot.c.seat_count):
            self.add_places(spot.c.seat_at[seat], spot.hands[seat])
        self.add_places(spot.c.board_at, spot.board)
        self.c.width = <int>len(spot.gone) - spot.gone.count(PE_MISSING)
        if not self.c.known <= self.c.width <= PE_MAX_CARDS:
            raise ValueError("the spot's known cards must be among those that are gone, and must fit in one deck")
        self.c.shares = self.shares = <double *>malloc(codes * sizeof(double))
        check_memory(self.shares != NULL)
        for code in range(codes):
            self.shares[code] = spot.rules.share(spot.c.seat_count, code)[1]

    def __dealloc__(self):
        free(self.shares)

    cdef add_places(self, int first, bytes cards):
        """Records the positions in the spot of the known cards among `cards`, which start at `first`."""
        cdef int i
        for i in range(len(cards)):
            if cards[i] == PE_MISSING:
                continue
            if self.c.known == PE_MAX_CARDS:
                raise ValueError("too many cards are known for any deck to supply them")
            self.c.places[self.c.known] = <uint8_t>(first + i)
            self.c.known += 1

    def answer(self, RowsBase rows not None, EquityRun run not None, list numbers not None, seed, equities):
        """Writes the `equities` of the run's rows that have these numbers. Returns the first bad number, or None."""
        cdef pe_equity_rows c = self.c
        cdef int64_t i, result, count = len(numbers)
        cdef Buffers buffers = Buffers()
        cdef double *results = <double *>buffers.hold(equities, rows.count, sizeof(double), PyBUF_WRITABLE)
        cdef bytes scratch = PyBytes_FromStringAndSize(NULL, count * (sizeof(int64_t) + sizeof(double) + c.width))
        cdef int64_t *streams = as_int64s(scratch)
        cdef double *found = <double *>(streams + count)
        cdef uint8_t *cards = <uint8_t *>(found + count)
        if run.span.first + run.span.count > rows.count:
            raise ValueError("no such rows: the run goes past the end of the batch")
        if c.samples:
            c.seed = seed
        for i in range(count):
            streams[i] = numbers[i]
            run.read_known(streams[i], cards + i * c.width, c.width)
        with nogil:
            result = pe_run_equity_rows(&c, cards, streams, count, found)
        if first_bad_row(result) is not None:
            return streams[result]
        for i in range(count):
            results[streams[i]] = found[i]
        return None


def equity_small_batch(Scorer scorer not None, dict layouts not None, double max_seconds, holes, boards, dead,
                       opponents, others, pad, bint takes_masks, seed):
    """Returns the equities for a whole call of equity_many that is too short to be cut into tasks.

    `layouts` holds a `_RowLayout` of equity_many.py for each layout seen so far. Returns None for a new layout,
    a longer call and every error, which that module then handles.
    """
    cdef CardArray own = list_masks(small_cards(holes, pad, takes_masks)), hands = None
    cdef CardArray shared = list_masks(small_optional_cards(boards, pad, takes_masks))
    cdef CardArray out = list_masks(small_optional_cards(dead, pad, True))
    cdef NumberArray counts = quick_numbers(opponents)
    cdef RowsBase rows = RowsBase.__new__(RowsBase)
    cdef double seconds = 0
    if not (rows.add(own, 1) and rows.add(shared, 1) and rows.add(out, 1) and rows.add(counts, 0)):
        return None
    if others is not None:
        hands = list_masks(small_cards(others, pad, takes_masks))
        if not rows.add(hands, 2) or hands.sizes[hands.dimensions - 2] >= PE_MAX_SEATS:
            return None
        if type(opponents) is not int or opponents != 1:
            return None
    if not 0 < rows.count <= MAX_SMALL_ROWS:
        return None
    cdef slice every_row = slice(0, rows.count)
    cdef EquityRun run = EquityRun.__new__(EquityRun, scorer, rows, own, hands, shared, out, counts, every_row)
    if run.first_bad is not None:
        return None
    equities = new_array(rows.shape, "float64")
    for key, numbers in run.layouts.items():
        layout = layouts.get(key)
        if layout is None or layout[0] is None:
            return None
        seconds += <double>layout[1] * len(numbers)
        if seconds > max_seconds:
            return None
        if (<EquityRowSolver?>layout[0]).answer(rows, run, numbers, seed, equities) is not None:
            return None
    return equities
