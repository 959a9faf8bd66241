# Builds, judges and divides pots, for the payouts in _showdown. A claim is `(side or None, seats, part)`.

SAT_OUT = PE_SAT_OUT

cdef dict DECLARED_SIDES = {None: 0, "high": 1, "low": 2, "both": 3}


def share_evenly(amount, int ways):
    """The shares of an amount. Odd chips go to the first."""
    return [as_int(pe_even_share(as_chips(amount), ways, place)) for place in range(ways)]


def best_seats(values):
    """The seats that have the best of these values; none if all have 0."""
    cdef uint16_t[PE_MAX_TABLE_SEATS] numbers
    cdef int seat, count = checked_seat_count(values)
    for seat in range(count):
        numbers[seat] = values[seat]
    return seat_numbers(pe_best_seats(numbers, count, (<uint64_t>1 << count) - 1))


def build_pots(Scorer scorer not None, tuple bets not None, live, dead_money, rake=0, departures=None, limits=None):
    """Each seat's unmatched chips, and `(amount, seats, is_vacated)` for each pot. kernels/chips/pots.h has the rest.

    `limits` has None for a seat without one. There are no pots if they would hold less than the rake.
    """
    cdef pe_chips[PE_MAX_TABLE_SEATS] amounts, most, returned
    cdef uint8_t[PE_MAX_TABLE_SEATS] order
    cdef pe_pot[PE_MAX_POTS] pots
    cdef pe_bets c
    cdef int seat, count
    c.seats, c.bets, c.limits, c.limited = checked_seat_count(bets), amounts, most, 0
    c.dead_money, c.rake = as_chips(dead_money), as_chips(rake)
    c.departures = &order[0] if departures else NULL
    for seat in range(c.seats):
        amounts[seat] = as_chips(bets[seat])
        if departures:
            order[seat] = departures[seat]
        if limits and limits[seat] is not None and not bets[seat]:
            most[seat] = as_chips(limits[seat])
            c.limited |= <uint64_t>1 << seat
    count = pe_build_pots(&scorer.pot, &c, seat_bits(live, c.seats), pots, returned)
    return (
        list(as_ints(returned, c.seats)),
        [(as_int(pots[number].amount), seat_numbers(pots[number].seats), pots[number].is_vacated)
         for number in range(count)],
    )


cdef tuple as_claim(pe_claim claim, tuple seats):
    return None if claim.side == PE_NONE else claim.side, seats, claim.part


def list_claims(Scorer scorer not None, winners, seats, bint is_void):
    """The claims on a pot that `seats` contest, given the `winners` of each side among them."""
    cdef uint64_t[PE_MAX_SIDES] sets
    cdef pe_claim[PE_MAX_SIDES] claims
    cdef int side, count
    for side in range(scorer.pot.sides):
        sets[side] = seat_bits(winners[side], PE_MAX_TABLE_SEATS)
    count = pe_list_claims(&scorer.pot, sets, seat_bits(seats, PE_MAX_TABLE_SEATS), is_void, claims)
    return [as_claim(claims[number], seat_numbers(claims[number].seats)) for number in range(count)]


@cython.final
cdef class Contest:
    """A showdown, once the cards have been valued. `cards` is a checked TableCards."""

    cdef pe_contest c
    cdef Scorer scorer
    cdef readonly tuple hands, live, declared

    def __cinit__(self, Scorer scorer not None, cards, tuple declared):
        cdef pe_seat[MAX_TABLE_SEATS] seats
        cdef pe_table table
        cdef tuple given = tuple(cards)  # The table and the seats point into it.
        cdef int seat, ways, count = checked_seat_count(given[0])
        self.scorer, self.hands, self.declared = scorer, given[0], declared
        self.live = tuple([seat for seat in range(count) if self.hands[seat] is not None])
        scorer.read_table(given, &table, seats)
        pe_value_seats(&scorer.c, &table, seats, count, seat_bits(self.live, count), &self.c)
        for seat in range(count if declared and scorer.pot.sides == 2 else 0):
            ways = DECLARED_SIDES[declared[seat]]
            self.c.declared[0] |= <uint64_t>(ways & 1) << seat
            self.c.declared[1] |= <uint64_t>(ways >> 1) << seat

    @property
    def is_void(self):
        return self.c.is_void

    @property
    def values(self):
        """For each side, each seat's value."""
        return [[self.c.values[side][seat] for seat in range(self.c.seats)] for side in range(self.scorer.pot.sides)]

    def claims(self, seats):
        """The claims on a pot that these seats contest."""
        cdef pe_claim[PE_MAX_SIDES] claims
        cdef int count = pe_judge(&self.scorer.pot, &self.c, seat_bits(seats, self.c.seats), claims)
        return [as_claim(claims[number], seat_numbers(claims[number].seats)) for number in range(count)]

    def divide(self, amount, seats):
        """The same, with their seats in the order for odd chips. Then the chips of each seat in each claim."""
        cdef pe_claim[PE_MAX_SIDES] claims
        cdef int number, seat, size = self.c.seats
        cdef int count = pe_judge(&self.scorer.pot, &self.c, seat_bits(seats, size), claims)
        cdef bytearray zeros = bytearray(count * size * sizeof(pe_chips))
        cdef pe_chips *chips = <pe_chips *><char *>zeros
        pe_divide_pot(&self.scorer.pot, &self.c, as_chips(amount), claims, count, chips, size)
        listed, won = [], []
        for number in range(count):
            order = list(seat_numbers(claims[number].seats))
            for seat in tuple(order):
                order[pe_odd_chip_place(&self.scorer.pot, &self.c, claims[number].seats, seat)] = seat
            listed.append(as_claim(claims[number], tuple(order)))
            won.append([as_int(chips[number * size + seat]) for seat in order])
        return listed, won
