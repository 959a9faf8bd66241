# Adds up the kernels' counts, and reads chances from them. Doing the sums here keeps their last bit the same on every
# version of Python.

@cython.final
cdef class Tally:
    cdef pe_tally c
    cdef EquityRules rules

    def __cinit__(self, Spot spot not None):
        self.rules = spot.rules
        require(pe_start_tally(&self.c, spot.c.contender_count, spot.c.game.side_count))

    def __dealloc__(self):
        pe_free_tally(&self.c)

    cdef list cells(self):
        """(code, seat, weight, sum of squared weights) for whatever happened. The clusters' sums have no code."""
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
        """Adds the result of one task."""
        cdef int code, seat
        cdef double weight, square
        for code, seat, weight, square in cells:
            if code == PE_NONE and 0 <= seat <= self.c.seats:
                self.c.clusters[seat].weight += weight
                self.c.clusters[seat].square += square
            elif 0 <= code <= self.c.void_code and 0 <= seat < self.c.seats:
                pe_add_to_cell(&self.c, code, seat, pe_cell(weight, square))
            else:
                raise ValueError("a result of another question")
        require(self.c.has_memory)

    cdef inline pe_cell cell(self, int row, int seat) noexcept:
        return self.c.cells[row * self.c.seats + seat]

    cdef inline tuple share(self, int row):
        return self.rules.share(self.c.seats, pe_code_of_row(&self.c, row))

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

    @property
    def effective_samples(self):
        """How many independent deals or clusters of equal weight would say as much."""
        cdef pe_cell total = self.total(0)
        cdef double square = self.c.clusters[self.c.seats].weight or total.square
        return total.weight * total.weight / square if square else 0.0

    def odds(self):
        """For each seat, each share that it can get, with the chance of that."""
        cdef list seats = [], found
        cdef int seat, row
        cdef double weight, total
        for seat in range(self.c.seats):
            found, total = [], self.total(seat).weight
            for row in range(self.c.rows):
                weight = self.cell(row, seat).weight
                if weight > 0:
                    found.append((self.share(row), weight / total))
            seats.append(tuple(found))
        return tuple(seats)

    def errors(self):
        """The standard error of each seat's mean share. By the delta method, its square is the sum of each deal's
        or cluster's squared weight times its squared distance from the mean, over the square of the total weight."""
        cdef double unseen = 1 / max(<double>self.effective_samples, 1.0)
        cdef int seat
        # An outcome that has not come up yet may still be possible, so the error is never under one sample's worth.
        return tuple([sqrt(self.variance(seat) + unseen * unseen) for seat in range(self.c.seats)])

    cdef double variance(self, int seat) except -1:
        cdef double share, total = self.total(seat).weight, mean = 0, spread = 0
        cdef pe_cell cluster = self.c.clusters[seat]
        cdef double all_squares = self.c.clusters[self.c.seats].weight
        cdef int row
        shares = [(row, self.share(row)[1]) for row in range(self.c.rows) if self.cell(row, seat).weight]
        for row, share in shares:
            mean += share * self.cell(row, seat).weight / total
        if all_squares:
            spread = cluster.square - 2 * mean * cluster.weight + mean * mean * all_squares
            return max(spread, 0.0) / total / total
        for row, share in shares:
            spread += self.cell(row, seat).square / total * (share - mean) * (share - mean) / total
        return spread


def means(tuple odds not None, worth=None):
    """For each seat of `Tally.odds`, the mean of worth(share), or of the share itself."""
    cdef list found = []
    cdef double mean, chance
    for seat in odds:
        mean = 0
        for share, chance in seat:
            mean += <double>(share[1] if worth is None else worth(share)) * chance
        found.append(mean)
    return tuple(found)
