# Lends the kernels the memory of packed arrays.

cdef int require(bint has_memory) except -1:
    if not has_memory:
        raise MemoryError
    return 0


cdef object first_bad_row(int64_t result):
    """From what a kernel returns for some rows; None if all were good."""
    require(result != PE_NO_MEMORY)
    return result if result >= 0 else None


@cython.final
cdef class Buffers:
    """Keeps arrays from moving or being freed for as long as it lives."""

    cdef Py_buffer views[8]
    cdef int held

    def __dealloc__(self):
        for i in range(self.held):
            PyBuffer_Release(&self.views[i])

    cdef void *hold(self, array, Py_ssize_t items, Py_ssize_t item_size, int flags=0) except? NULL:
        """The array must be packed, aligned, and of just this size."""
        cdef Py_buffer *view = &self.views[self.held]
        if self.held == 8:
            raise ValueError("too many arrays")
        PyObject_GetBuffer(array, view, PyBUF_C_CONTIGUOUS | flags)
        self.held += 1
        if view.len != items * item_size or (items and <size_t>view.buf % (item_size & -item_size)):
            raise ValueError("an unusable array")
        return view.buf


def first_bad_cards(Scorer scorer not None, rows):
    """The first of some packed rows of cards that the game's deck cannot supply, or None. Missing cards pass."""
    cdef Py_ssize_t count, row = 0
    cdef int width
    count, width = rows.shape
    cdef Buffers buffers = Buffers()
    cdef const uint8_t *cards = <uint8_t *>buffers.hold(rows, count * width, 1)
    with nogil:
        while row < count and pe_first_bad(&scorer.c.deck, cards + row * width, width) < 0:
            row += 1
    return row if row < count else None
