# Binds odds.h and exact/enumerate.h of kernels/equity, to count how often one seat ends with each value.

cdef extern from "equity/odds.h" nogil:
    void pe_merge_draws(pe_spot *spot)
    void pe_leave_table_undealt(pe_spot *spot)

cdef extern from "equity/exact/enumerate.h" nogil:
    double pe_enumeration_steps(const pe_spot *spot, bint by_ranks)
    double pe_enumeration_seconds(const pe_spot *spot, double steps)
    bint pe_enumerate(const pe_spot *spot, bint by_ranks, uint64_t first, uint64_t stop, pe_tally *tally)


@cython.final
@cython.no_gc
cdef class ValueCounts:
    """Counts the values of the spot's first contender on one side. kernels/equity/odds.h explains the two options.

    Every call adds to the same totals, so only one thread may use an instance. Sampling always uses the same seed.
    """

    cdef Spot spot  # This keeps alive what `c` points to.
    cdef pe_spot c
    cdef pe_tally tally
    cdef pe_sampler sampler

    def __cinit__(self, Spot spot not None, int side, bint merges_draws=False, bint leaves_table=False):
        check_fits(spot)
        spot.rules.scorer.side_at(side)  # This raises an error if there is no such side.
        self.spot, self.c = spot, spot.c
        if leaves_table:
            pe_leave_table_undealt(&self.c)
        if merges_draws:
            pe_merge_draws(&self.c)
        self.tally.value_side, self.tally.by_value = side, <double *>calloc(VALUE_COUNT, sizeof(double))
        check_memory(self.tally.by_value != NULL)

    def __dealloc__(self):
        free(self.tally.by_value)
        if self.sampler.spot != NULL:
            pe_free_sampler(&self.sampler)

    @property
    def steps(self):
        return int(pe_enumeration_steps(&self.c, False))

    @property
    def seconds(self):
        """A fixed estimate of the time to enumerate all the steps."""
        return pe_enumeration_seconds(&self.c, pe_enumeration_steps(&self.c, False))

    def enumerate(self, uint64_t first, uint64_t stop):
        cdef bint has_memory
        if not first < stop <= self.steps < 2 ** 53 or self.seconds == INFINITY:
            raise ValueError(f"no such steps: {first} to {stop} is out of range, or the spot cannot be enumerated")
        with nogil:
            has_memory = pe_enumerate(&self.c, False, first, stop, &self.tally)
        check_memory(has_memory)

    def start_sampling(self):
        """Returns a fixed estimate of the time for one deal, and the multiple of deals at which a task must start."""
        if self.sampler.spot == NULL:
            check_memory(pe_start_sampler(&self.sampler, &self.c, False))
        return self.sampler.seconds, self.sampler.stream_deals

    def sample(self, uint64_t first, uint64_t stop):
        cdef uint64_t[4] seed = [0, 0, 0, 0]
        if not self.sampler.stream_deals or first % self.sampler.stream_deals:
            raise ValueError("no such deals: call start_sampling() first, and start at the multiple that it returns")
        cdef pe_sample_scratch *scratch = pe_new_sample_scratch()
        check_memory(scratch != NULL)
        with nogil:
            pe_sample(&self.sampler, seed, first, stop, scratch, &self.tally)
        free(scratch)

    def weights(self):
        """Returns a dict of the weight of each value that has come up, from the lowest value to the highest."""
        cdef const double *by_value = self.tally.by_value
        cdef int value
        return {value: by_value[value] for value in range(VALUE_COUNT) if by_value[value] > 0}

    def has_beaten(self, uint16_t value):
        """Returns whether any value above this one has come up."""
        cdef int higher
        for higher in range(value + 1, VALUE_COUNT):
            if self.tally.by_value[higher] > 0:
                return True
        return False
