# The numbers that an Equity holds. _equity/result.py has the class, which builds its fields from them when asked.

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.object cimport PyObject_GenericSetAttr


@cython.final
@cython.no_gc
cdef class EquityNumbers:
    """Has each field of an Equity, under the same name. Only a Tally fills one."""

    cdef readonly object samples, method, model, _sides, chips
    cdef int seats
    # Each seat in turn has an entry in `shares` and `chances` for every way that a deal went for it.
    cdef list shares
    cdef double *chances
    cdef int starts[PE_MAX_SEATS + 1]
    cdef double errors[PE_MAX_SEATS]
    # With chips, the seats above are the `live` ones, and the others have `folded_odds`.
    cdef tuple live, folded_odds

    def __dealloc__(self):
        PyMem_Free(self.chances)

    cdef object as_equity(self, type result_type):
        """Passes over the frozen dataclass's `__init__`, which takes longer than a small question does."""
        result = result_type.__new__(result_type)
        PyObject_GenericSetAttr(result, "_numbers", self)
        return result

    cdef double mean(self, int seat) except -1:
        cdef double mean = 0
        cdef int entry
        for entry in range(self.starts[seat], self.starts[seat + 1]):
            mean += <double>(<tuple>self.shares[entry])[1] * self.chances[entry]
        return mean

    cdef tuple for_all_seats(self, list figures, folded):
        """From one figure for each live seat."""
        if self.live is None:
            return tuple(figures)
        cdef list found = [folded] * len(self.chips)
        for seat, figure in zip(self.live, figures):
            found[seat] = figure
        return tuple(found)

    @property
    def equity(self):
        return self.for_all_seats([self.mean(seat) for seat in range(self.seats)], 0.0)

    @property
    def stderr(self):
        return self.for_all_seats([self.errors[seat] for seat in range(self.seats)], 0.0)

    @property
    def _odds(self):
        """For each seat, each share that it can get, with the chance of that."""
        cdef int seat, entry
        cdef list odds = []
        for seat in range(self.seats):
            odds.append(tuple([
                (self.shares[entry], self.chances[entry]) for entry in range(self.starts[seat], self.starts[seat + 1])
            ]))
        return self.for_all_seats(odds, self.folded_odds)


@cython.final
cdef class EquityField:
    """Reads a field of an Equity from its numbers. One that was unpickled has the field itself, which comes first."""

    cdef str name

    def __cinit__(self, str name not None):
        self.name = name

    def __get__(self, result, _owner):
        if result is None:
            return self
        # The first release's pickles have neither numbers nor `chips`, whose default is None.
        return None if result._numbers is None else getattr(result._numbers, self.name)


def means(tuple odds not None, worth=None):
    """For each seat of an Equity's odds, the mean of worth(share), or of the share itself."""
    cdef list found = []
    cdef double mean, chance
    for seat in odds:
        mean = 0
        for share, chance in seat:
            mean += <double>(share[1] if worth is None else worth(share)) * chance
        found.append(mean)
    return tuple(found)


def live_seats(tuple seats not None):
    """The numbers of the seats that have not folded, and what those seats hold."""
    cdef list numbers = [seat for seat in range(len(seats)) if not is_missing(seats[seat])]
    return tuple(numbers), tuple([seats[seat] for seat in numbers])


def add_chips(EquityRules rules not None, dict results not None, tuple live not None, returned, pots):
    """Finishes the new Equity of the `live` seats, by adding the folded seats and each seat's expected chips.

    `returned` and `pots` are what `build_pots` gives. `results` maps the seats of each pot to their Equity, and lacks
    only a lone seat that cannot lose.
    """
    cdef list chips = [float(amount) for amount in returned]
    cdef EquityNumbers numbers
    cdef int place
    for amount, seats, _ in pots:
        numbers = results[seats]._numbers if seats in results else None
        if len(seats) != (1 if numbers is None else numbers.seats):
            raise ValueError("a result of another question")
        for place in range(<int>len(seats)):
            chips[seats[place]] += amount * (1.0 if numbers is None else numbers.mean(place))
    numbers = <EquityNumbers?>results[live]._numbers
    numbers.chips, numbers.live, numbers.folded_odds = tuple(chips), live, rules.folded_odds
