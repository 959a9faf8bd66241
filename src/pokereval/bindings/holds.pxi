# Binds equity/draws/holds.h, which finds the value of each way to discard from a payment for every finished hand.

MAX_HOLD_CARDS = PE_MAX_HOLD_CARDS


@cython.final
@cython.no_gc
cdef class HoldTable:
    """Holds the payments of all finished hands, summed over subsets. equity/draws/holds.h explains the arguments."""

    cdef pe_hold_table c
    cdef bytes codes

    def __cinit__(self, bytes deck not None, int size, bytes codes not None, payments):
        cdef bint has_memory
        cdef int code
        if not 0 < size <= PE_MAX_HOLD_CARDS or not size <= len(deck) <= PE_JOKER + PE_MAX_JOKERS:
            raise ValueError(f"a hand must have 1 to {PE_MAX_HOLD_CARDS} cards, from one deck that has enough")
        if <uint64_t>len(codes) != pe_choose(<int>len(deck), size) or len(payments) > PE_PAYMENT_CODES:
            raise ValueError(f"there must be one code for each hand, and at most {PE_PAYMENT_CODES} payments")
        self.codes = codes
        self.c.size, self.c.deck_size, self.c.codes = size, copy_cards(deck, self.c.deck, PE_MAX_CARDS), codes
        for code in range(min(len(payments), PE_PAYMENT_CODES)):
            self.c.payments[code] = payments[code]
        with nogil:
            has_memory = pe_sum_payments(&self.c)
        check_memory(has_memory)

    def __dealloc__(self):
        pe_free_hold_table(&self.c)

    def sums(self, int cards):
        """Returns the bytes of a double for each set of this many cards: the payments of the hands that hold it."""
        if not 0 <= cards < self.c.size:
            raise ValueError(f"sums are kept for sets of 0 to {self.c.size - 1} cards, not {cards}")
        return (<const char *>self.c.sums[cards])[:pe_choose(self.c.deck_size, cards) * sizeof(double)]

    def values(self, bytes hand not None, bytes dead not None, int usual_draw, int draw_with_ace):
        """Returns the value of each discard, indexed by bits for the cards given up. An illegal discard has NaN."""
        cdef double[1 << 5] found  # one for each subset of PE_MAX_HOLD_CARDS cards
        if len(hand) != self.c.size or len(dead) > PE_MAX_CARDS:
            raise ValueError(f"the hand must have {self.c.size} cards, with at most {PE_MAX_CARDS} dead cards")
        if not pe_value_holds(&self.c, hand, dead, <int>len(dead), usual_draw, draw_with_ace, found):
            raise ValueError("the deck cannot supply the hand and the dead cards together")
        return [found[discards] for discards in range(1 << self.c.size)]

    def value_rows(self, RowsBase rows not None, CardArray hands not None, int usual_draw, int draw_with_ace, values,
                   slice run):
        """Writes the `values` of a run of hands. Returns the offset in the run of the first bad row, or None."""
        cdef int64_t row = 0, count = rows.span(run).count
        cdef int width = hands.width, holds = 1 << self.c.size
        if width < self.c.size:
            return 0
        cdef bytes packed = rows.cards(hands, run)
        cdef const uint8_t *cards = packed
        cdef Buffers buffers = Buffers()
        cdef double *found = <double *>buffers.hold_results(rows, run, values, holds, sizeof(double))
        with nogil:
            while row < count and are_all_missing(cards + row * width + self.c.size, width - self.c.size):
                if not pe_value_holds(&self.c, cards + row * width, NULL, 0, usual_draw, draw_with_ace,
                                      found + row * holds):
                    break
                row += 1
        return row if row < count else None


cdef inline bint are_all_missing(const uint8_t *cards, int count) noexcept nogil:
    """Returns whether these cards are all padding. A hand that is too long has a card where padding should be."""
    cdef int place
    for place in range(count):
        if cards[place] != PE_MISSING:
            return False
    return True
