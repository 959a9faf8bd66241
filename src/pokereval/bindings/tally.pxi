# Binds kernels/equity/tally.h. A Tally adds up the kernels' counts, and works out chances and standard errors from
# them. The sums are done in C so that their last bit is the same on every version of Python.

@cython.final
@cython.no_gc
cdef class Tally:
    """For each seat, the total weight of the deals that had each outcome. kernels/equity/tally.h defines the codes."""

    cdef pe_tally c
    cdef Spot spot
    cdef bint has_uneven_weights

    def __cinit__(self, Spot spot not None):
        self.spot = spot
        check_memory(pe_start_tally(&self.c, spot.c.contender_count, spot.c.game.side_count))

    def __dealloc__(self):
        pe_free_tally(&self.c)

    cdef list cells(self):
        """Returns `(code, seat, weight, sum of squared weights)` for each outcome that came up.

        The sums over clusters of deals follow, with PE_NONE as their code.
        """
        cdef int i, seats = self.c.seats
        return [
            (pe_code_of_row(&self.c, i // seats), i % seats, self.c.cells[i].weight, self.c.cells[i].square)
            for i in range(self.c.rows * seats)
            if self.c.cells[i].weight > 0
        ] + [
            (PE_NONE, i, self.c.clusters[i].weight, self.c.clusters[i].square)
            for i in range(seats + 1)
            if self.c.clusters[i].weight > 0
        ]

    def add(self, cells):
        """Adds the `cells` of one task."""
        cdef int code, seat
        cdef double weight, square
        for code, seat, weight, square in cells:
            if code == PE_NONE and 0 <= seat <= self.c.seats:
                self.c.clusters[seat].weight += weight
                self.c.clusters[seat].square += square
            elif 0 <= code <= self.c.void_code and 0 <= seat < self.c.seats:
                pe_add_to_cell(&self.c, code, seat, pe_cell(weight, square))
            else:
                raise ValueError("a task's result has a code or a seat that this tally's spot does not have")
        check_memory(self.c.has_memory)

    cdef inline pe_cell cell(self, int row, int seat) noexcept:
        return self.c.cells[row * self.c.seats + seat]

    cdef inline tuple share(self, int row):
        return self.spot.rules.share(self.c.seats, pe_code_of_row(&self.c, row))

    cdef pe_cell total(self, int seat) noexcept:
        cdef pe_cell total = pe_cell(0, 0)
        cdef int row
        for row in range(self.c.rows):
            total.weight += self.cell(row, seat).weight
            total.square += self.cell(row, seat).square
        return total

    @property
    def weight(self):
        return self.total(0).weight

    cpdef double effective_samples(self) noexcept:
        """Returns how many independent deals or clusters of equal weight would give the same precision."""
        cdef pe_cell total = self.total(0)
        cdef double square = self.c.clusters[self.c.seats].weight or total.square
        return total.weight * total.weight / square if square else 0.0

    cpdef object result(self, str method, samples):
        """Returns the Equity for these counts, or None if no deal has any weight. `samples` is 0 if they are exact."""
        if not self.total(0).weight:
            return None
        cdef EquityRules rules = self.spot.rules
        cdef EquityNumbers numbers = EquityNumbers.__new__(EquityNumbers)
        cdef int seat
        self.list_chances(numbers)
        numbers.method, numbers.samples, numbers.sides = method, samples, rules.sides
        numbers.model = self.spot.model()
        for seat in range(self.c.seats if samples else 0):
            numbers.errors[seat] = self.error(seat)
        return numbers.as_equity(rules.result_type)

    cdef int list_chances(self, EquityNumbers numbers) except -1:
        """Fills `numbers` with each seat's shares of the pot, and the chance of each."""
        cdef int seat, row, entries = 0
        cdef double total
        for row in range(self.c.rows * self.c.seats):
            entries += self.c.cells[row].weight > 0
        numbers.chances = <double *>PyMem_Malloc(entries * sizeof(double))
        check_memory(numbers.chances != NULL)
        cdef list shares = [None] * entries
        entries = 0
        for seat in range(self.c.seats):
            total = self.total(seat).weight
            for row in range(self.c.rows):
                if self.cell(row, seat).weight > 0:
                    shares[entries], numbers.chances[entries] = self.share(row), self.cell(row, seat).weight / total
                    entries += 1
            numbers.starts[seat + 1] = entries
        numbers.shares, numbers.seats = shares, self.c.seats
        return 0

    def largest_error(self):
        cdef double largest = 0
        cdef int seat
        for seat in range(self.c.seats):
            largest = max(largest, self.error(seat))
        return largest

    cdef double error(self, int seat) except -1:
        """Returns the standard error of a seat's mean share of the pot."""
        cdef double unseen = 1 / max(self.effective_samples(), 1.0)
        # An outcome that has not come up yet may still be possible, so the error is never under one sample's worth.
        return sqrt(self.variance(seat) + unseen * unseen)

    cdef double variance(self, int seat) except -1:
        """Returns the variance of a seat's mean share of the pot.

        By the delta method, that is the sum of each deal's or cluster's squared weight times its squared distance from
        the mean, divided by the square of the total weight.
        """
        cdef double share, mean = 0, spread = 0, one_deal = 0
        cdef double total = self.total(seat).weight, squares = self.total(seat).square
        cdef pe_cell cluster = self.c.clusters[seat]
        cdef double all_squares = self.c.clusters[self.c.seats].weight
        cdef int row
        for row in range(self.c.rows):
            if self.cell(row, seat).weight:
                share = self.share(row)[1]
                mean += share * self.cell(row, seat).weight / total
        for row in range(self.c.rows):
            if self.cell(row, seat).weight:
                share = self.share(row)[1]
                spread += self.cell(row, seat).square / total * (share - mean) * (share - mean) / total
                one_deal += self.cell(row, seat).weight / total * (share - mean) * (share - mean)
        if all_squares:
            spread = max(cluster.square - 2 * mean * cluster.weight + mean * mean * all_squares, 0.0) / total / total
        if not self.has_uneven_weights:
            return spread
        # If the few heaviest deals all happened to lose, both the mean and its spread are too low. So the error is
        # at least what an equal-weight sample of the same effective size would have.
        return max(spread, one_deal * (squares / total / total))
