# Answers rows of equity_many that are laid out alike.

@cython.final
cdef class EquityRows:
    """Rows give the known cards of `spot` anew: the hands', and then the board's."""

    cdef pe_equity_rows c
    cdef double *shares
    cdef Spot spot

    def __cinit__(self, Spot spot not None, uint64_t samples, seed):
        cdef int seat, code, codes = (spot.c.seat_count + 2) ** <unsigned>spot.c.game.side_count + 1
        if samples > UINT32_MAX or len({weights for _, weights in spot.ranges}) > 1 or spot.common not in b"\xff":
            raise ValueError("unusable rows")
        if not spot.has_few_codes or spot.c.contender_count != spot.c.seat_count:
            raise ValueError("unusable rows")
        self.spot, self.c.spot, self.c.samples, self.c.seed = spot, &spot.c, samples, seed
        if spot.ranges and type(spot.ranges[0][1]) is bytes:
            self.c.weights = <const double *><const char *><bytes>spot.ranges[0][1]
        for seat in range(spot.c.seat_count):
            self.add_places(spot.c.seat_at[seat], spot.hands[seat])
        self.add_places(spot.c.board_at, spot.board)
        self.c.shares = self.shares = <double *>malloc(codes * sizeof(double))
        require(self.shares != NULL)
        for code in range(codes):
            self.shares[code] = spot.rules.share(spot.c.seat_count, code)[1]

    def __dealloc__(self):
        free(self.shares)

    cdef add_places(self, int first, bytes cards):
        cdef int i
        for i in range(len(cards)):
            if cards[i] == PE_MISSING:
                continue
            if self.c.known == PE_MAX_CARDS:
                raise ValueError("too many cards")
            self.c.places[self.c.known] = <uint8_t>(first + i)
            self.c.known += 1

    def run(self, rows, numbers, equities):
        """`rows` is a packed copy, and `numbers` has the number of each. Returns the first bad one's place, or None."""
        cdef int64_t result, count = len(equities)
        cdef Buffers buffers = Buffers()
        cdef const uint8_t *cards = <uint8_t *>buffers.hold(rows, count * self.c.known, 1)
        cdef const int64_t *streams = <int64_t *>buffers.hold(numbers, count, sizeof(int64_t))
        cdef double *found = <double *>buffers.hold(equities, count, sizeof(double), PyBUF_WRITABLE)
        with nogil:
            result = pe_run_equity_rows(&self.c, cards, streams, count, found)
        return first_bad_row(result)
