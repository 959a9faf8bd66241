# Every hand of three to five cards against one opponent: for combo_equity, and for a Board.

cdef int hand_count_of(Spot spot) except -1:
    """How many hands there are of the size of seat 0, which is wholly unknown."""
    cdef int size = <int>len(spot.hands[0])
    if not (spot.fits and spot.suits_two_seats and spot.hands[0] == BLANKS[:size]):
        raise ValueError("not a question for each hand")
    return <int>pe_binomials[PE_JOKER][size]


@cython.final
@cython.no_gc
cdef class EachHand(Method):
    """The share of the pot that each hand of seat 0 takes from seat 1."""

    cdef pe_two_seats c
    cdef int hand_count
    cdef double *shares

    def __cinit__(self, Spot spot):
        cdef int outcome, side, code, sides = spot.c.game.side_count
        cdef int[4] digits = [3, 1, 0, 2]  # A side's two bits of an outcome, as seat 0's digit of a code.
        self.hand_count = hand_count_of(spot)
        self.c = pe_plan_two_seats(&spot.c, True)
        self.shares = <double *>malloc(sizeof(double) << 2 * sides)
        require(self.shares != NULL)
        for outcome in range(1 << 2 * sides):
            code = 0
            for side in range(sides):
                code |= digits[outcome >> 2 * side & 3] << 2 * side
            self.shares[outcome] = spot.rules.share(2, code)[1]

    def __dealloc__(self):
        free(self.shares)

    @property
    def steps(self):
        return int(self.c.steps)

    @property
    def seconds(self):
        """For all the steps, as a fixed estimate."""
        return self.c.nanoseconds * 1e-9

    def run(self, uint64_t first, uint64_t stop):
        """Two doubles for each hand, which the caller adds up over all the steps. Their ratio is its equity."""
        cdef bint has_memory
        if not first < stop <= self.c.steps < 2.0 ** 53:
            raise ValueError("no such steps")
        cdef bytearray found = bytearray(self.hand_count * sizeof(pe_hand_total))
        cdef pe_hand_total *totals = <pe_hand_total *><char *>found
        with nogil:
            has_memory = pe_total_each_hand(&self.spot.c, first, stop, self.shares, totals)
        require(has_memory)
        return found


@cython.final
@cython.internal
cdef class HandScratch:
    cdef pe_hand_scratch *c

    def __dealloc__(self):
        pe_free_hand_scratch(self.c)


@cython.final
@cython.no_gc
cdef class HandSweep:
    cdef pe_hand_board c
    cdef double heaviest
    cdef int hand_count
    cdef set idle  # The scratch that no thread is using.
    cdef readonly Spot spot

    def __cinit__(self, Spot spot not None, double heaviest):
        """The spot has two unknown hands and one side. No weight may be over `heaviest`."""
        cdef bint has_memory
        self.spot, self.heaviest, self.hand_count = spot, heaviest, hand_count_of(spot)
        self.idle = set()
        if spot.ranges or spot.c.game.side_count != 1:
            raise ValueError("an unusable spot")
        with nogil:
            has_memory = pe_start_hand_board(&self.c, &spot.c)
        require(has_memory)

    def __dealloc__(self):
        pe_free_hand_board(&self.c)

    @property
    def run_outs(self):
        return int(self.c.run_outs)

    @property
    def run_outs_for_two(self):
        """How many of the run-outs any two hands leave."""
        return int(self.c.run_outs_for_two)

    @property
    def live(self):
        """The places of the hands that the board and the dead cards leave."""
        return memoryview((<const char *>self.c.places)[:self.c.live.count * sizeof(uint32_t)]).cast("I")

    def add(self, reach, met, net, uint64_t first, uint64_t stop):
        """As pe_ask_hand_board, for one vector of floats or doubles. Returns whether all its weights were good."""
        cdef bint are_good
        cdef Buffers buffers = Buffers()
        cdef pe_reach weights = hold_reach(buffers, reach, self.hand_count, self.heaviest)
        cdef double *met_sums = self.hold_sums(buffers, met)
        cdef double *net_sums = self.hold_sums(buffers, net)
        if not first < stop <= self.c.run_outs:
            raise ValueError("no such run-outs")
        cdef HandScratch scratch = self.take_scratch()
        with nogil:
            are_good = pe_ask_hand_board(scratch.c, weights, first, stop, met_sums, net_sums)
        self.idle.add(scratch)
        return are_good

    cdef double *hold_sums(self, Buffers buffers, sums) except? NULL:
        return NULL if sums is None else <double *>buffers.hold(sums, self.hand_count, sizeof(double), PyBUF_WRITABLE)

    cdef HandScratch take_scratch(self):
        cdef HandScratch scratch
        try:
            return self.idle.pop()
        except KeyError:
            scratch = HandScratch()
        scratch.c = pe_new_hand_scratch(&self.c)
        require(scratch.c != NULL)
        return scratch
