# Binds kernels/chips/pots.h and kernels/game/claims.h, which build pots, find their winners and divide them.
#
# The payouts in _showdown use this file. A claim is one side's piece of a pot, as `(side or None, seats, part)`.

SAT_OUT = PE_SAT_OUT

# Bit 0 is set for a seat that plays for high, and bit 1 for low.
cdef dict DECLARED_SIDES = {None: 0, "high": 1, "low": 2, "both": 3}


def share_evenly(amount, int ways):
    """Returns equal shares of an amount. Odd chips go to the first shares."""
    return [as_int(pe_even_share(as_chips(amount), ways, place)) for place in range(ways)]


def best_seats(values):
    """Returns the seats that have the best of these values, or no seats if every value is 0."""
    cdef uint16_t[PE_MAX_TABLE_SEATS] numbers
    cdef int seat, count = checked_seat_count(values)
    for seat in range(count):
        numbers[seat] = values[seat]
    return seat_numbers(pe_best_seats(numbers, count, (<uint64_t>1 << count) - 1))


def build_pots(Scorer scorer not None, tuple bets not None, live, dead_money, rake=0, departures=None, limits=None):
    """Returns a list of each seat's unmatched chips, and a list of `(amount, seats, is_vacated)` for the pots.

    `limits` has None for a seat without a limit. There are no pots if they would hold less than the rake.
    kernels/chips/pots.h explains the other arguments.
    """
    cdef pe_chips[PE_MAX_TABLE_SEATS] amounts, limit_amounts, returned
    cdef uint8_t[PE_MAX_TABLE_SEATS] order
    cdef pe_pot[PE_MAX_POTS] pots
    cdef pe_bets c
    cdef int seat, count
    c.seats, c.bets, c.limits, c.limited = checked_seat_count(bets), amounts, limit_amounts, 0
    c.dead_money, c.rake = as_chips(dead_money), as_chips(rake)
    c.departures = &order[0] if departures else NULL
    for seat in range(c.seats):
        amounts[seat] = as_chips(bets[seat])
        if departures:
            order[seat] = departures[seat]
        if limits and limits[seat] is not None and not bets[seat]:
            limit_amounts[seat] = as_chips(limits[seat])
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
    """Returns the claims on a pot that `seats` contest, given the `winners` of each side among them."""
    cdef uint64_t[PE_MAX_SIDES] winner_bits
    cdef pe_claim[PE_MAX_SIDES] claims
    cdef int side, count
    for side in range(scorer.pot.sides):
        winner_bits[side] = seat_bits(winners[side], PE_MAX_TABLE_SEATS)
    count = pe_list_claims(&scorer.pot, winner_bits, seat_bits(seats, PE_MAX_TABLE_SEATS), is_void, claims)
    return [as_claim(claims[number], seat_numbers(claims[number].seats)) for number in range(count)]


@cython.final
cdef class Contest:
    """Holds every seat's value on every side at a showdown. `cards` is a checked TableCards."""

    cdef pe_contest c
    cdef Scorer scorer
    cdef readonly tuple hands, live, declared

    def __cinit__(self, Scorer scorer not None, cards, tuple declared):
        cdef pe_seat[MAX_SCORED_SEATS] seats
        cdef pe_table table
        cdef tuple given = tuple(cards)  # `table` and `seats` point into this tuple's bytes.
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
        """A list of the seats' values for each side."""
        return [[self.c.values[side][seat] for seat in range(self.c.seats)] for side in range(self.scorer.pot.sides)]

    def claims(self, seats):
        """Returns the claims on a pot that these seats contest."""
        cdef pe_claim[PE_MAX_SIDES] claims
        cdef int count = pe_judge(&self.scorer.pot, &self.c, seat_bits(seats, self.c.seats), claims)
        return [as_claim(claims[number], seat_numbers(claims[number].seats)) for number in range(count)]

    def divide(self, amount, seats):
        """Returns the claims on a pot of this amount, and for each claim the chips that each of its seats wins.

        A claim lists its seats in the order in which they get odd chips.
        """
        cdef pe_claim[PE_MAX_SIDES] claims
        cdef int number, seat, size = self.c.seats
        cdef int count = pe_judge(&self.scorer.pot, &self.c, seat_bits(seats, size), claims)
        cdef bytearray zeros = bytearray(count * size * sizeof(pe_chips))
        cdef pe_chips *chips = <pe_chips *><char *>zeros
        pe_divide_pot(&self.scorer.pot, &self.c, as_chips(amount), claims, count, chips, size)
        found, won = [], []
        for number in range(count):
            order = list(seat_numbers(claims[number].seats))
            for seat in tuple(order):
                order[pe_odd_chip_place(&self.scorer.pot, &self.c, claims[number].seats, seat)] = seat
            found.append(as_claim(claims[number], tuple(order)))
            won.append([as_int(chips[number * size + seat]) for seat in order])
        return found, won
