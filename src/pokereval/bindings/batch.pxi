# Holds the arrays of one evaluate_many call, so that any thread can run some of its rows.

cdef set_rules(pe_batch *batch, rules, int side):
    if isinstance(rules, Evaluator):
        batch.ranking = &(<Evaluator>rules).c
    else:
        batch.side = (<Scorer?>rules).side_at(side)
        batch.game = &(<Scorer>rules).c


cdef inline int padded_width(const pe_array *array) noexcept:
    return array.width if array.has_pad else 0


@cython.final
cdef class Batch:
    cdef pe_batch c
    cdef Py_buffer views[4]
    cdef int held
    cdef int64_t rows
    cdef object rules

    def __cinit__(self, rules, int side, out, hole, board, markers, bytes exposed, wild):
        """Each of hole, board and markers is None or (array, is a mask, is byte-swapped, pad as stored or None)."""
        cdef int d
        self.rules = rules
        set_rules(&self.c, rules, side)
        if exposed is not None:
            self.c.has_exposed = True
            self.c.exposed_count = copy_cards(exposed, self.c.exposed, PE_MAX_CARDS)
        if wild is not None:
            self.c.own_wilds = True
            self.c.wild = wild
        cdef Py_buffer *view = self.hold(out, PyBUF_WRITABLE)
        if view.itemsize != 2 or not 0 < view.ndim < PE_MAX_DIMENSIONS:
            raise ValueError("unusable output array")
        self.c.shape.dimensions = view.ndim
        self.c.out.data = <char *>view.buf
        self.rows = 1
        for d in range(view.ndim):
            self.c.shape.sizes[d] = view.shape[d]
            self.c.out.strides[d] = view.strides[d]
            self.rows *= view.shape[d]
        self.describe(&self.c.hole, hole)
        self.describe(&self.c.board, board)
        self.describe(&self.c.markers, markers)
        # A game's buffers hold places, and padding takes up places that the count of a row's cards does not show.
        if self.c.game and (padded_width(&self.c.hole) > PE_MAX_HOLE or padded_width(&self.c.board) > PE_MAX_BOARD):
            raise ValueError("too many places")

    def __dealloc__(self):
        for i in range(self.held):
            PyBuffer_Release(&self.views[i])

    cdef Py_buffer *hold(self, array, int flags) except NULL:
        PyObject_GetBuffer(array, &self.views[self.held], PyBUF_STRIDES | flags)
        self.held += 1
        return &self.views[self.held - 1]

    cdef describe(self, pe_array *c, tuple described):
        if described is None:
            return
        cdef Py_buffer *view = self.hold(described[0], 0)
        cdef int d, last = self.c.shape.dimensions
        if view.ndim != last + 1 or view.shape[last] > PE_MAX_CARDS or view.itemsize not in (1, 2, 4, 8):
            raise ValueError("unusable array of cards")
        c.data = <char *>view.buf
        c.end = c.data + view.itemsize
        for d in range(view.ndim):
            if d < last and view.shape[d] != self.c.shape.sizes[d]:
                raise ValueError("an array changed shape")
            c.strides[d] = view.strides[d]
            c.end += max(0, (view.shape[d] - 1) * view.strides[d])
        c.card_stride, c.width, c.item_size = view.strides[last], <int>view.shape[last], <int>view.itemsize
        c.is_mask, c.is_swapped, c.has_pad = described[1], described[2], described[3] is not None
        c.pad = described[3] or 0

    def run(self, int64_t first, int64_t stop):
        """Values these rows. Returns the first bad one, or None."""
        cdef int64_t bad
        first, stop = max(first, 0), min(stop, self.rows)
        with nogil:
            bad = pe_run_batch(&self.c, first, stop)
        return first_bad_row(bad)
