# Holds the numbers of an Equity in C. The class is in _equity/equity_result.py, and builds its fields from these
# numbers when one of them is first read.

@cython.final
@cython.no_gc
cdef class EquityNumbers:
    """The numbers behind one Equity. `Tally.result` fills them in."""

    cdef object samples, method, model, sides, chips
    cdef int seats
    # `shares` and `chances` have an entry for each outcome of each seat. A seat's entries begin at `starts[seat]`.
    cdef list shares
    cdef double *chances
    cdef int starts[PE_MAX_SEATS + 1]
    cdef double errors[PE_MAX_SEATS]
    # If `chips` is set, the seats above are only the `live` ones, and every other seat has `folded_odds`.
    cdef tuple live, folded_odds

    def __dealloc__(self):
        PyMem_Free(self.chances)

    cdef object as_equity(self, type result_type):
        """Returns a lazy Equity. It skips the dataclass's `__init__`, which takes longer than a small question."""
        result = new_instance(result_type)
        PyObject_GenericSetAttr(result, "_recipe", (fields_of_numbers, self))
        return result

    cdef double mean(self, int seat) except -1:
        cdef double mean = 0
        cdef int entry
        for entry in range(self.starts[seat], self.starts[seat + 1]):
            mean += <double>(<tuple>self.shares[entry])[1] * self.chances[entry]
        return mean

    cdef tuple for_all_seats(self, list figures, folded):
        """Returns a figure for every seat, given one for each live seat and the one for a seat that has folded."""
        if self.live is None:
            return tuple(figures)
        cdef list found = [folded] * len(self.chips)
        for seat, figure in zip(self.live, figures):
            found[seat] = figure
        return tuple(found)

    @property
    def equity(self):
        return self.for_all_seats([self.mean(seat) for seat in range(self.seats)], 0.0)

    def fields(self):
        """Returns the Equity's fields by name."""
        errors = self.for_all_seats([self.errors[seat] for seat in range(self.seats)], 0.0)
        return {
            "stderr": errors, "samples": self.samples, "method": self.method, "model": self.model,
            "_sides": self.sides, "_odds": self.odds(), "chips": self.chips,
        }

    cdef tuple odds(self):
        """Returns, for each seat, each share of the pot that it can get together with the chance of that share."""
        cdef int seat, entry
        cdef list odds = []
        for seat in range(self.seats):
            odds.append(tuple([
                (self.shares[entry], self.chances[entry]) for entry in range(self.starts[seat], self.starts[seat + 1])
            ]))
        return self.for_all_seats(odds, self.folded_odds)


cdef object fields_of_numbers = getattr(EquityNumbers, "fields")


def mean_shares(tuple odds not None, worth=None):
    """Returns, for each seat in an Equity's odds, the mean of `worth(share)`, or of its share of the pot."""
    cdef list found = []
    cdef double mean, chance
    for seat in odds:
        mean = 0
        for share, chance in seat:
            mean += <double>(share[1] if worth is None else worth(share)) * chance
        found.append(mean)
    return tuple(found)


def live_seats(tuple seats not None):
    """Returns the numbers of the seats that have not folded, and what those seats hold."""
    cdef list numbers = [seat for seat in range(len(seats)) if not is_missing(seats[seat])]
    return tuple(numbers), tuple([seats[seat] for seat in numbers])


def add_chips(EquityRules rules not None, dict results not None, tuple live not None, returned, pots):
    """Completes the new Equity of the `live` seats, by adding the folded seats and each seat's expected chips.

    `returned` and `pots` are what `build_pots` returns. `results` maps the seats of each pot to their Equity. It may
    leave out a pot that has only one seat, which cannot lose it.
    """
    cdef list chips = [float(amount) for amount in returned]
    cdef EquityNumbers numbers
    cdef int place
    for amount, seats, _ in pots:
        numbers = results[seats]._recipe[1] if seats in results else None
        if len(seats) != (1 if numbers is None else numbers.seats):
            raise ValueError("the equity for a pot must have as many seats as contest that pot")
        for place in range(<int>len(seats)):
            chips[seats[place]] += amount * (1.0 if numbers is None else numbers.mean(place))
    numbers = <EquityNumbers?>results[live]._recipe[1]
    numbers.chips, numbers.live, numbers.folded_odds = tuple(chips), live, rules.folded_odds
    PyObject_GenericSetAttr(results[live], "chips", numbers.chips)  # Reading it then builds no other field.
