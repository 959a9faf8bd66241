# Counts how often one seat ends with each value.

cdef extern from "equity/odds.h" nogil:
    void pe_merge_draws(pe_spot *spot)
    void pe_leave_table_undealt(pe_spot *spot)

cdef extern from "equity/enumerate.h" nogil:
    double pe_enumeration_steps(const pe_spot *spot, bint by_ranks)
    double pe_enumeration_seconds(const pe_spot *spot, double steps)
    bint pe_enumerate(const pe_spot *spot, bint by_ranks, uint64_t first, uint64_t stop, pe_tally *tally)

cdef enum:
    VALUE_COUNT = 65536


@cython.final
@cython.no_gc
cdef class ValueCounts:
    """For the spot's first contender, on one side. kernels/equity/odds.h explains the two options.

    Its methods add to one total, so it is for one thread. Sampling always uses the same seed.
    """

    cdef Spot spot  # owns what `c` points to
    cdef pe_spot c
    cdef pe_tally tally
    cdef pe_sampler sampler

    def __cinit__(self, Spot spot not None, int side, bint merges_draws=False, bint leaves_table=False):
        if not spot.fits:
            raise ValueError("no deal is possible")
        spot.rules.scorer.side_at(side)
        self.spot, self.c = spot, spot.c
        if leaves_table:
            pe_leave_table_undealt(&self.c)
        if merges_draws:
            pe_merge_draws(&self.c)
        self.tally.value_side, self.tally.by_value = side, <double *>calloc(VALUE_COUNT, sizeof(double))
        require(self.tally.by_value != NULL)

    def __dealloc__(self):
        free(self.tally.by_value)
        if self.sampler.spot != NULL:
            pe_free_sampler(&self.sampler)

    @property
    def steps(self):
        return int(pe_enumeration_steps(&self.c, False))

    @property
    def seconds(self):
        """To enumerate all the steps, as a fixed estimate."""
        return pe_enumeration_seconds(&self.c, pe_enumeration_steps(&self.c, False))

    def enumerate(self, uint64_t first, uint64_t stop):
        cdef bint done
        if not first < stop <= self.steps < 2 ** 53 or self.seconds == INFINITY:
            raise ValueError("no such steps")
        with nogil:
            done = pe_enumerate(&self.c, False, first, stop, &self.tally)
        require(done)

    def start_sampling(self):
        """Returns the seconds for one deal, as a fixed estimate, and the multiple of deals at which a task starts."""
        if self.sampler.spot == NULL:
            require(pe_start_sampler(&self.sampler, &self.c, False))
        return self.sampler.seconds, self.sampler.stream_deals

    def sample(self, uint64_t first, uint64_t stop):
        cdef uint64_t[4] seed = [0, 0, 0, 0]
        if not self.sampler.stream_deals or first % self.sampler.stream_deals:
            raise ValueError("no such deals")
        cdef pe_sample_scratch *scratch = pe_new_sample_scratch()
        require(scratch != NULL)
        with nogil:
            pe_sample(&self.sampler, seed, first, stop, scratch, &self.tally)
        free(scratch)

    def weights(self):
        """The weight of each value that has come up, from the lowest value."""
        cdef const double *by_value = self.tally.by_value
        cdef int value
        return {value: by_value[value] for value in range(VALUE_COUNT) if by_value[value] > 0}

    def has_beaten(self, uint16_t value):
        """Whether a higher value has come up."""
        cdef int higher
        for higher in range(value + 1, VALUE_COUNT):
            if self.tally.by_value[higher] > 0:
                return True
        return False
