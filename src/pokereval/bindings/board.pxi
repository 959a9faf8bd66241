# Binds kernels/training/board.h, for a Board of two-card hands. It compares every combo with an opponent's range on one
# board. A `reach` is that range, as a vector with a weight for each combo.

cdef dict MEASURES = {
    "mass": PE_MASS,
    "showdown": PE_SHOWDOWN,
    "precise showdown": PE_PRECISE_SHOWDOWN,
    "strength": PE_STRENGTH,
    "histogram": PE_HISTOGRAM,
}
MAX_BINS = 1000
WEIGHT_SCALE = PE_WEIGHT_SCALE


cdef inline bint is_one_vector(const Py_buffer *view, char code) noexcept:
    """Returns whether a buffer is 1,326 packed, aligned items of the type that has this `struct` code."""
    if view.ndim != 1 or view.shape[0] != PE_COMBOS or view.format[0] != code or view.format[1]:
        return False
    return view.strides[0] == view.itemsize and not <size_t>view.buf & (view.itemsize - 1)


cdef pe_reach hold_weights(Buffers buffers, array, Py_ssize_t count, double max_weight) except *:
    """Returns the kernels' view of a packed array of `count` floats or doubles."""
    cdef bint are_floats = array.itemsize == sizeof(float)
    return pe_reach(buffers.hold(array, count, sizeof(float) if are_floats else sizeof(double)), are_floats, max_weight)


def renamed_combos(classes):
    """Returns what each combo becomes, for each permutation of the suits that keeps every suit in its class."""
    cdef uint8_t[PE_MAX_RENAMINGS][4] renamings
    cdef pe_suit_classes alike
    cdef int number, high, low
    alike.of = classes
    return [
        [pe_renamed_combo(renamings[number], high, low) for high in range(PE_JOKER) for low in range(high)]
        for number in range(pe_list_renamings(alike, renamings))
    ]


@cython.final
cdef class BoardSweep:
    """Answers questions about every combo on one board.

    The spot has two seats, each with every combo. No weight may be over `max_weight`. `new_array` is `numpy.empty`.
    """

    cdef pe_board c
    cdef double max_weight
    cdef object new_array
    cdef readonly Spot spot

    def __cinit__(self, Spot spot not None, double max_weight, new_array):
        cdef bint has_memory
        if not (spot.fits and spot.c.by_combos and spot.c.seat_count == spot.c.range_count == 2):
            raise ValueError("a BoardSweep needs a possible spot with two seats, each with a two-card range")
        self.spot, self.max_weight, self.new_array = spot, max_weight, new_array
        with nogil:
            has_memory = pe_start_board(&self.c, &spot.c)
        check_memory(has_memory)

    def __dealloc__(self):
        pe_free_board(&self.c)

    @property
    def run_outs(self):
        return int(self.c.run_outs)

    @property
    def is_sorted(self):
        """Whether the order of the combos on each run-out is stored."""
        return self.c.levels != NULL

    @property
    def has_net_rows(self):
        return pe_has_net_rows(&self.c)

    @property
    def live(self):
        """The combos that hold no board card and no dead card."""
        return [self.c.combos[i] for i in range(self.c.live.count)]

    def suit_classes(self, reach):
        """Returns, for each suit, the first suit that the board, the game and these weights all treat the same."""
        cdef Buffers buffers = Buffers()
        cdef const double *weights = <double *>buffers.hold(reach, PE_COMBOS, sizeof(double))
        cdef pe_range *weighted = <pe_range *>malloc(sizeof(pe_range))
        cdef const pe_range *ranges = weighted
        check_memory(weighted != NULL)
        pe_make_range(weighted, 0, weights, self.spot.c.stub_bits)
        cdef pe_suit_classes classes = pe_find_suit_classes(&self.spot.c, &ranges, 1)
        free(weighted)
        return classes.of[0], classes.of[1], classes.of[2], classes.of[3]

    def ask(self, question, reach, sums, counts, uint64_t first, uint64_t stop, classes=(0, 1, 2, 3)):
        """Answers the question for each row of `reach`, over run-outs `first` up to `stop`, into `sums` and `counts`.

        Returns the first row that has a bad weight, or None.
        """
        cdef pe_board_question q
        cdef pe_board_status status = PE_ANSWERED
        cdef Py_ssize_t row = 0, rows = len(reach)
        q.measure, q.power, q.bins = MEASURES[question.measure], question.power, question.bins
        q.first, q.stop, q.classes.of = first, stop, classes
        if not first < stop <= self.c.run_outs or not 0 < q.bins <= MAX_BINS:
            raise ValueError(f"the run-outs must be among the board's {self.run_outs}, with 1 to {MAX_BINS} bins")
        cdef Buffers buffers = Buffers()
        cdef pe_reach weights = hold_weights(buffers, reach, rows * PE_COMBOS, self.max_weight)
        cdef size_t row_bytes = PE_COMBOS * (sizeof(float) if weights.are_floats else sizeof(double))
        cdef double *summed = <double *>buffers.hold(sums, rows * PE_COMBOS * q.bins, sizeof(double), PyBUF_WRITABLE)
        cdef double *counted = <double *>buffers.hold(counts, rows * PE_COMBOS, sizeof(double), PyBUF_WRITABLE)
        with nogil:
            while row < rows and status == PE_ANSWERED:
                status = pe_ask_board(
                    &self.c, &q, weights, summed + row * PE_COMBOS * q.bins, counted + row * PE_COMBOS
                )
                weights.weights = <const char *>weights.weights + row_bytes
                row += 1
        check_memory(status != PE_OUT_OF_MEMORY)
        return row - 1 if status == PE_BAD_WEIGHT else None

    def quick_mass(self, reach, out):
        return self.ask_quickly(PE_MASS, reach, out)

    def quick_showdown(self, reach, out):
        return self.ask_quickly(PE_SHOWDOWN, reach, out) if self.c.run_outs <= PE_JOKER else None

    cdef object ask_quickly(self, pe_measure measure, reach, out):
        """Returns the answer for one packed vector of floats or doubles, or None if Python must take over."""
        cdef Py_buffer given, result
        cdef pe_board_question q
        cdef pe_board_status status = PE_BAD_WEIGHT
        if not pe_is_ndarray(reach) or not has_buffer(reach, &given):
            return None
        cdef pe_reach weights = pe_reach(given.buf, is_one_vector(&given, b"f"), self.max_weight)
        q.measure, q.bins, q.first, q.stop = measure, 1, 0, <uint64_t>self.c.run_outs
        try:
            out = self.new_array(PE_COMBOS) if out is None else out
            if (weights.are_floats or is_one_vector(&given, b"d")) and pe_is_ndarray(out) and has_buffer(out, &result):
                if is_one_vector(&result, b"d") and not result.readonly:
                    with nogil:
                        status = pe_ask_board(&self.c, &q, weights, <double *>result.buf, NULL)
                PyBuffer_Release(&result)
        finally:
            PyBuffer_Release(&given)
        return out if status == PE_ANSWERED else None

    def net_row(self, int hand, row):
        """Writes P(win) - P(lose) for the combo `live[hand]`, against each combo that shares no card with it."""
        if not 0 <= hand < self.c.live.count or not self.has_net_rows:
            raise ValueError(f"no such row: {hand} is not an index into `live`, or this board has no net rows")
        cdef Buffers buffers = Buffers()
        cdef double *net = <double *>buffers.hold(row, PE_COMBOS, sizeof(double), PyBUF_WRITABLE)
        cdef bint has_memory
        with nogil:
            has_memory = pe_net_row(&self.c, hand, net)
        check_memory(has_memory)
