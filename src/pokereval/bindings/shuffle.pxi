# The random stream behind a Deck.

@cython.final
cdef class Generator:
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

    def fill(self, bytes numbers not None, hands):
        """Deals each row of a packed array of bytes from all of `numbers`."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = copy_cards(numbers, cards, PE_MAX_CARDS)
        cdef pe_random random = self.c
        cdef Py_ssize_t row
        cdef Py_buffer view  # A typed memoryview would slow the import of this module.
        PyObject_GetBuffer(hands, &view, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
        try:
            if view.ndim != 2 or view.itemsize != 1 or view.shape[1] > count:
                raise ValueError("unusable array")
            with nogil:
                for row in range(view.shape[0]):
                    pe_shuffle_front(&random, cards, count, <int>view.shape[1])
                    memcpy(<uint8_t *>view.buf + row * view.shape[1], cards, view.shape[1])
        finally:
            PyBuffer_Release(&view)
        self.c = random
