# Lends the kernels the memory of packed arrays.

# NumPy is imported on first use. What it supplies is kept in a dict, since threads may share one even without the GIL,
# while assigning to a C global could free an object that another thread is using.
cdef dict FROM_NUMPY = {}


cdef int require(bint has_memory) except -1:
    if not has_memory:
        raise MemoryError
    return 0


cdef object new_array(shape, str type_name):
    found = FROM_NUMPY.get(type_name)
    if found is None:
        import numpy
        found = FROM_NUMPY.setdefault(type_name, (numpy.empty, numpy.dtype(type_name)))
    empty, dtype = <tuple>found
    return empty(shape, dtype)


cdef bint has_buffer(source, Py_buffer *view) noexcept:
    """Some arrays have none, such as those of dates."""
    try:
        PyObject_GetBuffer(source, view, PyBUF_STRIDES | PyBUF_FORMAT)
    except Exception:
        return False
    return True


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

    cdef void *hold_results(self, RowsBase rows, slice run, results, int row_items, int item_size) except? NULL:
        """Where the results of a run start, in a packed array with `row_items` for each of the rows."""
        cdef Span span = rows.span(run)
        cdef char *start = <char *>self.hold(results, rows.count * row_items, item_size, PyBUF_WRITABLE)
        return start + span.first * row_items * item_size
