# Binds equity/draws/later_draws.h and one_card_draws.h: the draws after the first, in games such as triple draw.
# _equity/later_draws.py describes those draws in plain Python values, which can be sent to another process.

cdef extern from "equity/draws/one_card_draws.h" nogil:
    enum:
        PE_MAX_DRAW_HAND, PE_HOLDING_SHIFT
    ctypedef struct pe_numbered_deck:
        uint32_t starts[PE_MAX_DRAW_HAND + 1]
    ctypedef struct pe_drawing_seat:
        int seat, target, max_drawn
        const pe_side *side
        const uint16_t *prospects
        uint32_t lengths
        size_t holding_count
        const uint64_t *keys
        const double *weights
    ctypedef struct pe_later_draws:
        int draws, seat_count, nanoseconds
        pe_drawing_seat seats[PE_MAX_SEATS]
        pe_numbered_deck deck
    int pe_start_later_draws(pe_later_draws *later, const pe_spot *spot)
    void pe_list_prospects(const pe_numbered_deck *deck, const pe_side *side, int size, uint16_t *prospects)
    double pe_one_card_draws_cost(const pe_later_draws *later)

MAX_DRAW_HAND = PE_MAX_DRAW_HAND
HOLDING_SHIFT = PE_HOLDING_SHIFT


@cython.final
@cython.no_gc
cdef class LaterDraws:
    """The later draws of one Spot.

    It points into the bytes of that spot's description and rules, which the spot keeps.
    """

    cdef pe_later_draws c
    cdef readonly int cards_needed  # from the rest of the deck

    @property
    def can_be_exact(self):
        return pe_one_card_draws_cost(&self.c) < INFINITY

    cdef int start(self, const pe_spot *spot, EquityRules rules, description) except -1:
        cdef pe_drawing_seat *seat
        cdef bytes keys, weights
        cdef int i, size = spot.seats[0].count
        if not spot.game.plain or size > PE_MAX_DRAW_HAND or spot.width != size * spot.seat_count:
            raise ValueError("later draws need a plain game of small hands of one size, with no board")
        if not 1 < description.draws < 256 or len(description.seats) > spot.seat_count:
            raise ValueError("later draws need 2 to 255 draws, and no more drawing seats than the spot has")
        self.c.draws = description.draws
        for number, side, target, lengths, keys, weights in description.seats:
            if not 0 <= number < spot.seat_count or len(keys) != len(weights) or bool(lengths) != bool(keys):
                raise ValueError("a drawing seat must be in the spot, and have one weight for each of its holdings")
            seat = &self.c.seats[self.c.seat_count]
            seat.seat, seat.side, seat.target, seat.lengths = number, rules.scorer.side_at(side), target, lengths
            seat.keys, seat.weights = <const uint64_t *><const char *>keys, <const double *><const char *>weights
            seat.holding_count = len(keys) // sizeof(uint64_t)
            self.c.seat_count += 1
        self.cards_needed = pe_start_later_draws(&self.c, spot)
        for i in range(self.c.seat_count):
            if self.c.seats[i].max_drawn > 1:
                self.c.seats[i].prospects = self.prospects(rules, description.seats[i].side, size)
        return 0

    cdef const uint16_t *prospects(self, EquityRules rules, int side, int size) except NULL:
        """Returns the table of the best value that each short hand can reach on this side. It is built once a game."""
        cdef bytes table = rules.prospects.get((side, size))
        cdef const pe_side *side_rules = rules.scorer.side_at(side)
        cdef uint16_t *entries
        if table is None:
            table = PyBytes_FromStringAndSize(NULL, self.c.deck.starts[size] * sizeof(uint16_t))
            entries = <uint16_t *><char *>table
            memset(entries, 0, len(table))
            with nogil:
                pe_list_prospects(&self.c.deck, side_rules, size, entries)
            table = rules.prospects.setdefault((side, size), table)
        return <const uint16_t *><const char *>table
