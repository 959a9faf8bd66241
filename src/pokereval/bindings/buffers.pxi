# Handles memory for the kernels: it checks allocations, makes result arrays, and lends the memory of packed arrays
# through Python's buffer protocol.

cdef enum:
    MAX_BUFFERS = 8

# NumPy is imported on first use, and its objects are cached in a dict. Threads can share a dict even without the GIL,
# while assigning to a C global could free an object that another thread is using.
cdef dict NUMPY_CACHE = {}


cdef int check_memory(bint has_memory) except -1:
    """Raises MemoryError if an allocation failed."""
    if not has_memory:
        raise MemoryError
    return 0


cdef object new_array(shape, str type_name):
    """Returns `numpy.empty(shape, type_name)`."""
    found = NUMPY_CACHE.get(type_name)
    if found is None:
        import numpy
        found = NUMPY_CACHE.setdefault(type_name, (numpy.empty, numpy.dtype(type_name)))
    empty, dtype = <tuple>found
    return empty(shape, dtype)


cdef bint has_buffer(source, Py_buffer *view) noexcept:
    """Gets the source's buffer, which the caller must release. Returns False if it has none.

    A NumPy array of dates, for example, has no buffer.
    """
    try:
        PyObject_GetBuffer(source, view, PyBUF_STRIDES | PyBUF_FORMAT)
    except Exception:
        return False
    return True


cdef object first_bad_row(int64_t result):
    """Converts a batch kernel's result to the number of the first bad row, or to None if every row was good."""
    check_memory(result != PE_NO_MEMORY)
    return result if result >= 0 else None


@cython.final
@cython.internal
cdef class Buffers:
    """Keeps the memory of some arrays from being moved or freed, until this object is freed."""

    cdef Py_buffer views[MAX_BUFFERS]
    cdef int held

    def __dealloc__(self):
        for i in range(self.held):
            PyBuffer_Release(&self.views[i])

    cdef void *hold(self, array, Py_ssize_t items, Py_ssize_t item_size, int flags=0) except? NULL:
        """Returns the address of an array, which must be packed, aligned, and of exactly this size."""
        cdef Py_buffer *view = &self.views[self.held]
        if self.held == MAX_BUFFERS:
            raise ValueError("too many arrays: this Buffers object is full")
        PyObject_GetBuffer(array, view, PyBUF_C_CONTIGUOUS | flags)
        self.held += 1
        if view.len != items * item_size or (items and <size_t>view.buf % (item_size & -item_size)):
            raise ValueError(f"an array must be aligned and have {items * item_size} bytes; this one has {view.len}")
        return view.buf

    cdef void *hold_results(self, RowsBase rows, slice run, results, int row_items, int item_size) except? NULL:
        """Returns the address of a run's first result, in a packed array that has `row_items` for each row."""
        cdef Span span = rows.span(run)
        cdef char *start = <char *>self.hold(results, rows.count * row_items, item_size, PyBUF_WRITABLE)
        return start + span.first * row_items * item_size
