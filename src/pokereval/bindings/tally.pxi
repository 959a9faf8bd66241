# Adds up the kernels' counts, and reads chances from them. Doing the sums here keeps their last bit the same on every
# version of Python.

@cython.final
cdef class Tally:
    cdef pe_tally c
    cdef EquityRules rules

    def __cinit__(self, Spot spot not None):
        self.rules = spot.rules
        if not pe_start_tally(&self.c, spot.c.seat_count, spot.c.game.side_count):
            raise MemoryError

    def __dealloc__(self):
        pe_free_tally(&self.c)

    cdef list cells(self):
        """(place, weight, sum of squared weights) for whatever happened."""
        cdef int i
        return [
            (i, self.c.cells[i].weight, self.c.cells[i].square)
            for i in range(self.c.cell_count)
            if self.c.cells[i].weight > 0
        ]

    def add(self, cells):
        """Adds the result of one task."""
        cdef int place
        cdef double weight, square
        for place, weight, square in cells:
            if not 0 <= place < self.c.cell_count:
                raise ValueError("a result of another question")
            self.c.cells[place].weight += weight
            self.c.cells[place].square += square

    cdef pe_cell total(self, int seat) noexcept:
        cdef pe_cell total = pe_cell(0, 0)
        cdef int i
        for i in range(seat * self.c.codes, (seat + 1) * self.c.codes):
            total.weight += self.c.cells[i].weight
            total.square += self.c.cells[i].square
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
        cdef int seat, code
        cdef double weight, total
        for seat in range(self.c.seats):
            found, total = [], self.total(seat).weight
            for code in range(self.c.codes):
                weight = self.c.cells[seat * self.c.codes + code].weight
                if weight > 0:
                    found.append((self.rules.share(self.c.seats, code), weight / total))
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
        cdef const pe_cell *cells = self.c.cells + seat * self.c.codes
        cdef double share, total = self.total(seat).weight, mean = 0, spread = 0
        cdef pe_cell cluster = self.c.clusters[seat]
        cdef double all_squares = self.c.clusters[self.c.seats].weight
        cdef int code
        shares = [(code, self.rules.share(self.c.seats, code)[1]) for code in range(self.c.codes) if cells[code].weight]
        for code, share in shares:
            mean += share * cells[code].weight / total
        if all_squares:
            spread = cluster.square - 2 * mean * cluster.weight + mean * mean * all_squares
            return max(spread, 0.0) / total / total
        for code, share in shares:
            spread += cells[code].square / total * (share - mean) * (share - mean) / total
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
