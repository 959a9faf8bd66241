# The random stream behind a Deck.

@cython.final
cdef class Shuffler:
    cdef pe_random c

    def __cinit__(self, seed):
        cdef uint64_t[4] words = seed
        pe_seed(&self.c, words, 0)

    @property
    def state(self):
        return self.c.s

    @state.setter
    def state(self, words):
        if not any(words):
            raise ValueError("the generator cannot leave a state of all zeros")
        self.c.s = words

    def shuffled(self, bytes numbers not None):
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = copy_cards(numbers, cards, PE_MAX_CARDS)
        pe_shuffle_front(&self.c, cards, count, count)
        return as_bytes(cards, count)

    @cython.boundscheck(False)
    def fill(self, bytes numbers not None, uint8_t[:, ::1] hands not None):
        """Deals each row from all of `numbers`."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = copy_cards(numbers, cards, PE_MAX_CARDS)
        cdef pe_random random = self.c
        cdef Py_ssize_t row
        if not 0 < hands.shape[1] <= count:
            raise ValueError("not enough cards")
        with nogil:
            for row in range(hands.shape[0]):
                pe_shuffle_front(&random, cards, count, <int>hands.shape[1])
                memcpy(&hands[row, 0], cards, hands.shape[1])
        self.c = random
