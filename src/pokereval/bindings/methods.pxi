# The ways to answer a spot. `run` does some numbered steps without the GIL, and any thread may call it.

from cpython.long cimport PyLong_AsUnsignedLongLongMask

cdef double MIN_SECONDS_WITHOUT_GIL = 1e-6  # Shorter work is over before another thread could wake.
cdef dict METHOD_NAMES = {
    PE_ENUMERATION: "enumeration",
    PE_RANK_MULTISETS: "rank-multisets",
    PE_RANK_GROUPS: "rank-multisets",
    PE_PAIR_SETS: "matchups",
    PE_RANDOM_HAND: "matchups",
    PE_TWO_HANDS: "rank-multisets",
    PE_ANY_TWO: "matchups",
    PE_MATCHUPS: "matchups",
    PE_PREFLOP_TABLE: "preflop-table",
    PE_SWEEP: "sweep",
    PE_TWO_SEATS: "sweep",
    PE_THREE_RANGES: "sweep",
}


cdef int run_steps(const pe_exact *plan, uint64_t first, uint64_t stop, pe_tally *tally,
                   pe_combo_total *totals) except -1:
    cdef bint done
    if not first < stop <= plan.steps < 2.0 ** 53:
        raise ValueError("no such steps")
    if plan.seconds < MIN_SECONDS_WITHOUT_GIL:
        return require(pe_run_exact(plan, first, stop, tally, totals))
    with nogil:
        done = pe_run_exact(plan, first, stop, tally, totals)
    return require(done)


cdef Tally tally_steps(Spot spot, const pe_exact *plan, uint64_t first, uint64_t stop):
    cdef Tally tally = Tally.__new__(Tally, spot)
    run_steps(plan, first, stop, &tally.c, NULL)
    require(pe_finish_tally(&tally.c))
    return tally


cdef object answer_at_once(Spot spot, const pe_exact *plan):
    return tally_steps(spot, plan, 0, <uint64_t>min(plan.steps, 2.0 ** 53)).result(METHOD_NAMES[plan.method], 0)


def answer_within(Spot spot not None, double seconds, time_limit):
    """The exact Equity if that takes under `seconds` and any `time_limit`, and otherwise None."""
    cdef pe_exact plan
    if time_limit is not None:
        seconds = min(seconds, <double>time_limit)
    if not seconds:
        return None
    if not spot.fits:
        raise ValueError("no deal is possible")
    try:
        require(pe_plan_exact(&plan, &spot.c, seconds))
        return answer_at_once(spot, &plan) if plan.seconds < seconds else None
    finally:
        pe_free_exact(&plan)


@cython.no_gc
cdef class Method:
    cdef readonly Spot spot
    cdef readonly tuple arguments  # those after the spot, to set the same method up in another process

    def __cinit__(self, Spot spot not None, *arguments):
        if not spot.fits:
            raise ValueError("no deal is possible")
        self.spot, self.arguments = spot, arguments


@cython.no_gc
cdef class ExactMethod(Method):
    cdef pe_exact c

    def __dealloc__(self):
        pe_free_exact(&self.c)

    @property
    def steps(self):
        return int(self.c.steps)

    @property
    def seconds(self):
        """For all the steps, as a fixed estimate."""
        return self.c.seconds


@cython.final
@cython.no_gc
cdef class Exact(ExactMethod):
    """The cheapest exact method for every seat's equity. It may miss one that takes over `budget` seconds."""

    def __cinit__(self, Spot spot, double budget=INFINITY):
        require(pe_plan_exact(&self.c, &spot.c, budget))

    @property
    def name(self):
        return METHOD_NAMES[self.c.method]

    def run(self, uint64_t first, uint64_t stop):
        return tally_steps(self.spot, &self.c, first, stop).cells()

    def answer(self):
        """The tally's result, for work that is too short to cut into tasks."""
        return answer_at_once(self.spot, &self.c)


@cython.final
@cython.no_gc
cdef class EachCombo(ExactMethod):
    """The same for each combo of seat 0's range, against seat 1."""

    def __cinit__(self, Spot spot):
        if not spot.c.by_combos or spot.c.seat_count != 2:
            raise ValueError("not a question for each combo")
        require(pe_plan_combos(&self.c, &spot.c))

    def run(self, uint64_t first, uint64_t stop):
        """Doubles, which the caller adds up over all the steps."""
        cdef bytes totals = PyBytes_FromStringAndSize(NULL, PE_COMBOS * sizeof(pe_combo_total))
        memset(<char *>totals, 0, len(totals))
        run_steps(&self.c, first, stop, NULL, <pe_combo_total *><char *>totals)
        return totals

    def equities(self, bytes totals not None):
        """1,326 doubles from those sums, and the combos whose equity they leave too coarse."""
        cdef double[PE_COMBOS] found
        cdef int combo
        if len(totals) != PE_COMBOS * sizeof(pe_combo_total):
            raise ValueError("unusable totals")
        pe_combo_equities(&self.c, <const pe_combo_total *><const char *>totals, found)
        coarse = [combo for combo in range(PE_COMBOS) if found[combo] < 0]
        return bytearray((<const char *>found)[:sizeof(found)]), coarse


cdef bint splits_evenly(Spot spot) except -1:
    """Whether the game's payout gives the shares that kernels/equity/clusters.h counts, in each kind of deal."""
    cdef int seats = spot.c.seat_count, base = seats + 2, nobody = seats + 1
    if spot.bystanders or spot.c.distinct_markers or spot.c.game.void_cards or spot.c.game.side_count > 2:
        return False
    shares = {1: 1, 2: 0.5, nobody: 1.0 / seats}
    if spot.c.game.side_count == 2:
        shares = {1: 0.5, base: 0.5, 1 + nobody * base: 1, nobody + base: 1, nobody + nobody * base: 1.0 / seats}
    for code, share in shares.items():
        if spot.rules.share(seats, code)[1] != share:
            return False
    return True


@cython.final
@cython.no_gc
cdef class Sampler(Method):
    """Draws random deals. `seed` is a whole number below 2**256."""

    cdef pe_sampler c
    cdef uint64_t seed[4]

    def __cinit__(self, Spot spot, seed, bint may_cluster):
        cdef int word = 0
        while seed and word < 4:
            self.seed[word] = PyLong_AsUnsignedLongLongMask(seed)
            seed, word = seed >> 64, word + 1
        may_cluster = may_cluster and (spot.c.by_combos or (spot.c.range_count > 1 and splits_evenly(spot)))
        require(pe_start_sampler(&self.c, &spot.c, may_cluster))

    def __dealloc__(self):
        pe_free_sampler(&self.c)

    @property
    def seconds_each(self):
        """For one deal, as a fixed estimate."""
        return self.c.seconds

    @property
    def stream_deals(self):
        """A task must start at a multiple of this."""
        return self.c.stream_deals

    cpdef Tally new_tally(self):
        """An empty one, which knows how to find the error of these deals."""
        cdef Tally tally = Tally.__new__(Tally, self.spot)
        tally.has_uneven_weights = self.c.draw_method == PE_IN_TURN
        return tally

    cdef Tally count(self, uint64_t first, uint64_t stop):
        cdef Tally tally = self.new_tally()
        cdef bint splits_a_cluster = self.c.boards > 1 and stop % self.c.stream_deals
        if first % self.c.stream_deals or splits_a_cluster or stop - first > UINT32_MAX:
            raise ValueError("no such deals")
        cdef pe_sample_scratch *scratch = pe_new_sample_scratch()
        require(scratch != NULL)
        with nogil:
            pe_sample(&self.c, self.seed, first, stop, scratch, &tally.c)
        free(scratch)
        require(pe_finish_tally(&tally.c))
        return tally

    def run(self, uint64_t first, uint64_t stop):
        return self.count(first, stop).cells()

    def answer(self, uint64_t deals):
        """The tally's result, for work that is too short to cut into tasks."""
        cdef Tally tally = self.count(0, deals), total
        if tally.c.codes:  # The order of hashed rows decides the last bit of a sum, so it must be as with tasks.
            total = self.new_tally()
            total.add(tally.cells())
            tally = total
        return tally.result("sample", deals)
