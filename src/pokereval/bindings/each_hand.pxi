# Binds equity/sweeps/two_seats.h and kernels/training/hand_board.h, which compare every hand of three to five cards
# with one opponent. EachHand serves combo_equity, and HandSweep serves a Board.

cdef int hand_count_of(Spot spot) except -1:
    """Returns how many hands have as many cards as seat 0, all of whose cards must be unknown."""
    cdef int size = <int>len(spot.hands[0])
    if not (spot.fits and spot.has_two_seat_method and spot.hands[0] == UNKNOWN_CARDS[:size]):
        raise ValueError("a question about each hand needs a possible spot of two seats, with seat 0 unknown")
    return <int>pe_binomials[PE_JOKER][size]


@cython.final
@cython.no_gc
cdef class EachHand(SpotMethod):
    """The exact method for the share of the pot that each possible hand of seat 0 wins against seat 1."""

    cdef pe_two_seats_plan c
    cdef int hand_count
    cdef double *shares

    def __cinit__(self, Spot spot):
        cdef int outcome, side, code, sides = spot.c.game.side_count
        cdef int[4] digits = [3, 1, 0, 2]  # seat 0's digit of a code, for each value of a side's two winner bits
        self.hand_count = hand_count_of(spot)
        self.c = pe_plan_two_seats(&spot.c, True)
        self.shares = <double *>malloc(sizeof(double) << 2 * sides)
        check_memory(self.shares != NULL)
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
        """A fixed estimate of the time for all the steps."""
        return self.c.nanoseconds * 1e-9

    def run(self, uint64_t first, uint64_t stop):
        """Returns two doubles for each hand. Once they are summed over all the steps, their ratio is its equity."""
        cdef bint has_memory
        check_steps(first, stop, self.c.steps)
        cdef bytearray found = bytearray(self.hand_count * sizeof(pe_hand_total))
        cdef pe_hand_total *totals = <pe_hand_total *><char *>found
        with nogil:
            has_memory = pe_total_each_hand(&self.spot.c, first, stop, self.shares, totals)
        check_memory(has_memory)
        return found


@cython.final
@cython.internal
cdef class HandScratch:
    """Owns the working memory of one thread in a HandSweep."""

    cdef pe_hand_scratch *c

    def __dealloc__(self):
        pe_free_hand_scratch(self.c)


@cython.final
@cython.no_gc
cdef class HandSweep:
    """Answers questions about every hand of three to five cards on one board.

    The spot has two unknown hands and one side. No weight may be over `max_weight`.
    """

    cdef pe_hand_board c
    cdef double max_weight
    cdef int hand_count
    cdef set idle_scratch  # each HandScratch that no thread is using
    cdef readonly Spot spot

    def __cinit__(self, Spot spot not None, double max_weight):
        cdef bint has_memory
        self.spot, self.max_weight, self.hand_count = spot, max_weight, hand_count_of(spot)
        self.idle_scratch = set()
        if spot.ranges or spot.c.game.side_count != 1:
            raise ValueError("a HandSweep needs a spot with no ranges, in a game with one side")
        with nogil:
            has_memory = pe_start_hand_board(&self.c, &spot.c)
        check_memory(has_memory)

    def __dealloc__(self):
        pe_free_hand_board(&self.c)

    @property
    def run_outs(self):
        return int(self.c.run_outs)

    @property
    def run_outs_for_two(self):
        """The number of run-outs that remain once any two hands are dealt."""
        return int(self.c.run_outs_for_two)

    @property
    def live(self):
        """The indices of the hands that hold no board card and no dead card."""
        return memoryview((<const char *>self.c.places)[:self.c.live.count * sizeof(uint32_t)]).cast("I")

    def add(self, reach, met, net, uint64_t first, uint64_t stop):
        """Adds to the sums `met` and `net` for one vector of floats or doubles, as pe_ask_hand_board describes.

        Returns whether all the weights were valid.
        """
        cdef bint are_good
        cdef Buffers buffers = Buffers()
        cdef pe_reach weights = hold_weights(buffers, reach, self.hand_count, self.max_weight)
        cdef double *met_sums = self.hold_sums(buffers, met)
        cdef double *net_sums = self.hold_sums(buffers, net)
        if not first < stop <= self.c.run_outs:
            raise ValueError(f"no such run-outs: {first} to {stop} is not within the board's {self.run_outs}")
        cdef HandScratch scratch = self.take_scratch()
        with nogil:
            are_good = pe_ask_hand_board(scratch.c, weights, first, stop, met_sums, net_sums)
        self.idle_scratch.add(scratch)
        return are_good

    cdef double *hold_sums(self, Buffers buffers, sums) except? NULL:
        return NULL if sums is None else <double *>buffers.hold(sums, self.hand_count, sizeof(double), PyBUF_WRITABLE)

    cdef HandScratch take_scratch(self):
        cdef HandScratch scratch
        try:
            return self.idle_scratch.pop()
        except KeyError:
            scratch = HandScratch()
        scratch.c = pe_new_hand_scratch(&self.c)
        check_memory(scratch.c != NULL)
        return scratch
