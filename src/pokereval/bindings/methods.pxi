# Binds exact/exact.h and sampling/sample.h of kernels/equity: the methods that answer a Spot.
#
# A method's work is cut into numbered steps. `run` does the steps from `first` up to `stop` without the GIL, and any
# thread may call it.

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


cdef inline int check_steps(uint64_t first, uint64_t stop, double steps) except -1:
    """Checks a task's steps. Their total is a double, which counts exactly only below 2**53."""
    if not first < stop <= steps < 2.0 ** 53:
        raise ValueError(f"no such steps: {first} to {stop} is not within {steps:.0f} steps, or those are too many")
    return 0


cdef inline int check_fits(Spot spot) except -1:
    if not spot.fits:
        raise ValueError("no deal is possible: the deck cannot supply every seat and the board together")
    return 0


cdef int run_steps(const pe_exact_plan *plan, uint64_t first, uint64_t stop, pe_tally *tally,
                   pe_combo_total *totals) except -1:
    cdef bint has_memory
    check_steps(first, stop, plan.steps)
    if plan.seconds < MIN_SECONDS_WITHOUT_GIL:
        return check_memory(pe_run_exact(plan, first, stop, tally, totals))
    with nogil:
        has_memory = pe_run_exact(plan, first, stop, tally, totals)
    return check_memory(has_memory)


cdef Tally tally_steps(Spot spot, const pe_exact_plan *plan, uint64_t first, uint64_t stop):
    cdef Tally tally = Tally.__new__(Tally, spot)
    run_steps(plan, first, stop, &tally.c, NULL)
    check_memory(pe_finish_tally(&tally.c))
    return tally


cdef object answer_at_once(Spot spot, const pe_exact_plan *plan):
    return tally_steps(spot, plan, 0, <uint64_t>min(plan.steps, 2.0 ** 53)).result(METHOD_NAMES[plan.method], 0)


def answer_within(Spot spot not None, double seconds, time_limit):
    """Returns the exact Equity if that is estimated to take under `seconds` and any `time_limit`, or else None."""
    cdef pe_exact_plan plan
    if time_limit is not None:
        seconds = min(seconds, <double>time_limit)
    if not seconds:
        return None
    check_fits(spot)
    try:
        check_memory(pe_plan_exact(&plan, &spot.c, seconds))
        return answer_at_once(spot, &plan) if plan.seconds < seconds else None
    finally:
        pe_free_exact(&plan)


@cython.no_gc
cdef class SpotMethod:
    """The base of the methods that answer a Spot."""

    cdef readonly Spot spot
    cdef readonly tuple arguments  # those after the spot, to set the same method up in another process

    def __cinit__(self, Spot spot not None, *arguments):
        check_fits(spot)
        self.spot, self.arguments = spot, arguments


@cython.no_gc
cdef class ExactMethod(SpotMethod):
    """The base of the methods that kernels/equity/exact/exact.h plans."""

    cdef pe_exact_plan c

    def __dealloc__(self):
        pe_free_exact(&self.c)

    @property
    def steps(self):
        return int(self.c.steps)

    @property
    def seconds(self):
        """A fixed estimate of the time for all the steps."""
        return self.c.seconds


@cython.final
@cython.no_gc
cdef class ExactEquity(ExactMethod):
    """The cheapest exact method for every seat's equity. The planner may skip any that takes over `budget` seconds."""

    def __cinit__(self, Spot spot, double budget=INFINITY):
        check_memory(pe_plan_exact(&self.c, &spot.c, budget))

    @property
    def name(self):
        return METHOD_NAMES[self.c.method]

    def run(self, uint64_t first, uint64_t stop):
        """Returns the cells that these steps add to a Tally."""
        return tally_steps(self.spot, &self.c, first, stop).cells()

    def answer(self):
        """Returns the Equity in one call, for work that is too short to cut into tasks."""
        return answer_at_once(self.spot, &self.c)


@cython.final
@cython.no_gc
cdef class EachCombo(ExactMethod):
    """The cheapest exact method for the equity of each combo in seat 0's range, against seat 1."""

    def __cinit__(self, Spot spot):
        if not spot.c.by_combos or spot.c.seat_count != 2:
            raise ValueError("the equity of each combo needs two seats, in a game of two-card hands")
        check_memory(pe_plan_combos(&self.c, &spot.c))

    def run(self, uint64_t first, uint64_t stop):
        """Returns the bytes of some doubles, which the caller adds up over all the steps and passes to `equities`."""
        cdef bytes totals = PyBytes_FromStringAndSize(NULL, PE_COMBOS * sizeof(pe_combo_total))
        memset(<char *>totals, 0, len(totals))
        run_steps(&self.c, first, stop, NULL, <pe_combo_total *><char *>totals)
        return totals

    def equities(self, bytes totals not None):
        """Returns the bytes of 1,326 equities, and the combos for which the totals are too imprecise to give one."""
        cdef double[PE_COMBOS] found
        cdef int combo
        if len(totals) != PE_COMBOS * sizeof(pe_combo_total):
            raise ValueError("the totals must have as many bytes as run() returns")
        pe_combo_equities(&self.c, <const pe_combo_total *><const char *>totals, found)
        coarse = [combo for combo in range(PE_COMBOS) if found[combo] < 0]
        return bytearray((<const char *>found)[:sizeof(found)]), coarse


cdef bint splits_evenly(Spot spot) except -1:
    """Returns whether the game's payout gives the shares that kernels/equity/clusters.h assumes for every outcome."""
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
cdef class Sampler(SpotMethod):
    """Estimates equity from random deals. `seed` is a whole number below 2**256."""

    cdef pe_sampler c
    cdef uint64_t seed[4]

    def __cinit__(self, Spot spot, seed, bint may_cluster):
        cdef int word = 0
        while seed and word < 4:
            self.seed[word] = PyLong_AsUnsignedLongLongMask(seed)
            seed, word = seed >> 64, word + 1
        may_cluster = may_cluster and (spot.c.by_combos or (spot.c.range_count > 1 and splits_evenly(spot)))
        check_memory(pe_start_sampler(&self.c, &spot.c, may_cluster))

    def __dealloc__(self):
        pe_free_sampler(&self.c)

    @property
    def seconds_each(self):
        """A fixed estimate of the time for one deal."""
        return self.c.seconds

    @property
    def stream_deals(self):
        """The number of deals in one random stream. A task must start at a multiple of it."""
        return self.c.stream_deals

    cpdef Tally new_tally(self):
        """Returns an empty Tally that is set up to find the standard error of this sampler's deals."""
        cdef Tally tally = Tally.__new__(Tally, self.spot)
        tally.has_uneven_weights = self.c.draw_method == PE_IN_TURN
        return tally

    cdef Tally count(self, uint64_t first, uint64_t stop):
        cdef Tally tally = self.new_tally()
        cdef bint splits_a_cluster = self.c.boards > 1 and stop % self.c.stream_deals
        if first % self.c.stream_deals or splits_a_cluster or stop - first > UINT32_MAX:
            raise ValueError(f"no such deals: {first} to {stop} is too many, or splits a random stream or a cluster")
        cdef pe_sample_scratch *scratch = pe_new_sample_scratch()
        check_memory(scratch != NULL)
        with nogil:
            pe_sample(&self.c, self.seed, first, stop, scratch, &tally.c)
        free(scratch)
        check_memory(pe_finish_tally(&tally.c))
        return tally

    def run(self, uint64_t first, uint64_t stop):
        """Returns the cells that these deals add to a Tally."""
        return self.count(first, stop).cells()

    def answer(self, uint64_t deals):
        """Returns the Equity in one call, for work that is too short to cut into tasks."""
        cdef Tally tally = self.count(0, deals), total
        # The order of a hash table's rows affects the last bit of a sum. Adding them to a new tally, as is done with
        # the results of tasks, gives the same bits either way.
        if tally.c.codes:
            total = self.new_tally()
            total.add(tally.cells())
            tally = total
        return tally.result("sample", deals)
