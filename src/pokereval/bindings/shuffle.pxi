# Binds kernels/base/random.h: the seeded random numbers that shuffle a Deck and deal at tables.

cdef object urandom
from os import urandom

cdef enum:
    # One seed gives a separate stream for each use. With a single stream, a redeal from the table's own seed would
    # deal much the same hidden cards again.
    SHUFFLE_STREAM = 0
    REDEAL_STREAM = 1
    TABLES_STREAM = 2


cdef pe_random seeded_generator(object seed, uint64_t stream) except *:
    """Returns the generator for one stream of a seed below 2**256. If the seed is None, the system supplies one.

    SHUFFLE_STREAM gives the same shuffles as a Deck with that seed.
    """
    cdef uint64_t[4] words = [0, 0, 0, 0]
    cdef pe_random random
    cdef bytes digits
    if is_small_int(seed):
        words[0] = seed
    else:
        digits = urandom(sizeof(words)) if seed is None else int.to_bytes(seed, sizeof(words), "little")
        memcpy(words, <const char *>digits, sizeof(words))
    pe_seed(&random, words, stream)
    return random


cdef pe_random generator_from_state(bytes state) except *:
    cdef pe_random random
    if len(state) != sizeof(random) or not any(state):
        raise ValueError("the state of a generator needs 32 bytes that are not all zero")
    memcpy(random.s, <const char *>state, sizeof(random))
    return random


cdef bytes generator_state(pe_random random):
    return (<const char *>random.s)[:sizeof(random)]


@cython.final
cdef class DeckGenerator:
    """The random generator of a Deck. `seed` is four 64-bit words."""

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
            raise ValueError("a generator's state cannot be all zeros, since it would never leave that state")
        self.c.s = words

    def shuffled(self, bytes numbers not None):
        """Returns these card numbers in a random order."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = copy_cards(numbers, cards, PE_MAX_CARDS)
        pe_shuffle_front(&self.c, cards, count, count)
        return as_bytes(cards, count)

    def fill(self, bytes numbers not None, hands):
        """Fills each row of a packed array of bytes with different cards from `numbers`, drawn afresh for each row."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int count = copy_cards(numbers, cards, PE_MAX_CARDS)
        cdef pe_random random = self.c
        cdef Py_ssize_t row
        cdef Py_buffer view  # A typed memoryview would slow the import of this module.
        PyObject_GetBuffer(hands, &view, PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE)
        try:
            if view.ndim != 2 or view.itemsize != 1 or view.shape[1] > count:
                raise ValueError("the hands must be a two-dimensional array of bytes that is no wider than the deck")
            with nogil:
                for row in range(view.shape[0]):
                    pe_shuffle_front(&random, cards, count, <int>view.shape[1])
                    memcpy(<uint8_t *>view.buf + row * view.shape[1], cards, view.shape[1])
        finally:
            PyBuffer_Release(&view)
        self.c = random
