# Binds kernels/batch/packing.h. RowsBase broadcasts the arrays of a batch call together, and makes packed copies of
# their rows for the kernels. A run is a slice of the rows, counted in C order.

cdef enum:
    MAX_COPY_WITH_GIL = 1024  # Fewer rows than this take less time to copy than the GIL takes to change hands.


cdef struct Span:
    int64_t first, count


cdef inline int64_t *as_int64s(bytes packed) noexcept:
    return <int64_t *><char *>packed


cdef bytes packed_bytes(const pe_shape *shape, const pe_array *array, Span span):
    cdef bytes packed = PyBytes_FromStringAndSize(NULL, span.count * array.width)
    cdef uint8_t *cards = packed
    if span.count < MAX_COPY_WITH_GIL:
        pe_pack_cards(shape, array, span.first, span.count, cards)
    else:
        with nogil:
            pe_pack_cards(shape, array, span.first, span.count, cards)
    return packed


cdef class RowsBase:
    """The compiled part of `Rows` in _support/rows.py, whose method `mismatch` returns the error for bad shapes."""

    cdef pe_shape c
    cdef bint has_dimensions
    cdef readonly int64_t count

    def __cinit__(self, **leading):
        cdef Py_ssize_t[MAX_ARRAY_DIMENSIONS] sizes
        cdef tuple shape
        cdef int d
        start_shape(&self.c)
        self.count = 1
        for shape in leading.values():
            if not shape:
                continue
            if len(shape) > MAX_ARRAY_DIMENSIONS:
                raise ValueError(f"too many dimensions: the limit is {MAX_ARRAY_DIMENSIONS}, not {len(shape)}")
            for d in range(len(shape)):
                sizes[d] = <size_t>shape[d]
            if not self.broadcast_with(sizes, <int>len(shape)):
                raise self.mismatch(leading)

    @property
    def shape(self):
        return result_shape(&self.c, not self.has_dimensions)

    cdef bint broadcast_with(self, const Py_ssize_t *sizes, int dimensions) noexcept:
        """Broadcasts the rows with these sizes. Returns False if they do not match, which leaves the rows invalid."""
        if dimensions < 0 or not broadcast(&self.c, sizes, dimensions):
            return False
        self.has_dimensions |= dimensions > 0
        self.count = count_rows(&self.c)
        return True

    cdef bint add(self, BatchArray given, int row_dimensions) noexcept:
        """Broadcasts the rows with an array whose last `row_dimensions` make one row. Returns False for None too."""
        return given is not None and self.broadcast_with(given.sizes, given.dimensions - row_dimensions)

    cdef Span span(self, slice run) except *:
        cdef int64_t first = run.start, stop = run.stop
        if not 0 <= first <= stop <= self.count:
            raise ValueError(f"no such rows: {first} to {stop} is not within the batch's {self.count} rows")
        return Span(first, stop - first)

    cdef Span span_of_seats(self, slice run, int seats, pe_shape *shape) except *:
        """Returns the span of a run, and sets `shape`. Unless `seats` is -1, each seat counts as a row of its own."""
        cdef Span span = self.span(run)
        shape.dimensions = self.c.dimensions
        memcpy(shape.sizes, self.c.sizes, self.c.dimensions * sizeof(int64_t))
        if seats < 0:
            return span
        shape.sizes[shape.dimensions] = seats
        shape.dimensions += 1
        return Span(span.first * seats, span.count * seats)

    cdef bytes cards(self, CardArray given, slice run, int seats=-1):
        """Returns a packed copy of a run's cards, which no other thread can change. The pad becomes PE_MISSING.

        If `seats` is given, the array has the shape (..., seats, cards).
        """
        cdef pe_shape shape
        cdef pe_array c
        cdef Span span = self.span_of_seats(run, seats, &shape)
        if given.is_boolean:
            raise ValueError("masks must be turned into card numbers with listed() before they are packed")
        given.describe(&shape, &c)
        return packed_bytes(&shape, &c, span)

    cdef bytes flags(self, NumberArray given, slice run, int seats=-1):
        """Like `cards`, for booleans, as a byte each. If `seats` is given, the array broadcasts to (..., seats)."""
        cdef pe_shape shape
        cdef pe_array c
        cdef Span span = self.span_of_seats(run, seats, &shape)
        given.describe_dimensions(given.dimensions, &shape, &c)
        return packed_bytes(&shape, &c, span)

    cdef bytes numbers(self, NumberArray given, slice run, int seats=-1):
        """Like `flags`, for whole numbers, as int64."""
        cdef pe_shape shape
        cdef pe_array c
        cdef Span span = self.span_of_seats(run, seats, &shape)
        given.describe_dimensions(given.dimensions, &shape, &c)
        cdef bytes packed = PyBytes_FromStringAndSize(NULL, span.count * sizeof(int64_t))
        cdef int64_t *numbers = as_int64s(packed)
        if span.count < MAX_COPY_WITH_GIL:
            pe_pack_numbers(&shape, &c, span.first, span.count, numbers)
        else:
            with nogil:
                pe_pack_numbers(&shape, &c, span.first, span.count, numbers)
        return packed
