# evaluate_many for lists and small arrays, where fitting them together in Python would take longer than the work.

cdef enum:
    MOST_QUICK_ROWS = 4096
    MOST_QUICK_LOOKUPS = 1 << 20  # a few milliseconds, after which Ctrl-C must have its chance

# NumPy is imported on first use. What it supplies is kept in a dict, since threads may share one even without the GIL,
# while assigning to a C global could free an object that another thread is using.
cdef dict FROM_NUMPY = {}


cdef object new_values(shape):
    found = FROM_NUMPY.get("values")
    if found is None:
        import numpy
        found = FROM_NUMPY.setdefault("values", (numpy.empty, numpy.dtype(numpy.uint16)))
    empty, dtype = <tuple>found
    return empty(shape, dtype)


cdef bint has_buffer(source, Py_buffer *view) noexcept:
    """Some arrays have none, such as those of dates."""
    try:
        PyObject_GetBuffer(source, view, PyBUF_STRIDES | PyBUF_FORMAT)
    except Exception:
        return False
    return True


def pack_rows(rows):
    """A list of hands as (its rows and then PE_MAX_CARDS spare bytes, their width, whether any is padded).

    The pad is 255. None leaves other input to Python.
    """
    cdef int count, width = 0
    cdef bint is_padded = False
    cdef Py_ssize_t row = 0
    cdef bytes packed = PyBytes_FromStringAndSize(NULL, PE_MAX_CARDS)
    cdef uint8_t *start = <uint8_t *><char *>packed
    if type(rows) not in (list, tuple) or not rows:
        return None
    cdef tuple hands = tuple(rows)
    while row < len(hands):
        # Each hand is read straight into its row. The last has room beyond it for any that is too long.
        count = pe_read_in_place(hands[row], start + row * width, 0)
        if count <= 0 or type(hands[row]) is bytes:
            return None
        if count > width:  # Start again, with room for this one.
            width, row = count, 0
            packed = PyBytes_FromStringAndSize(NULL, len(hands) * width + PE_MAX_CARDS)
            start = <uint8_t *><char *>packed
            continue
        if count < width:
            is_padded = True
            memset(start + row * width + count, PE_MISSING, width - count)
        row += 1
    if width == 1 and isinstance(hands[0], str):  # ["As", "Kd"] is one hand.
        return None
    return packed, width, is_padded


cdef struct QuickArray:
    Py_buffer view
    bint has_view
    uint8_t cards[PE_MAX_CARDS]
    Py_ssize_t rows  # -1 for one hand with no dimension of rows


cdef object describe_quickly(source, pe_array *c, QuickArray *held):
    """Returns what keeps the cards alive, or None if they are in no form that this path takes."""
    cdef int count = pe_read_in_place(source, held.cards, 0), last
    c.item_size, c.card_stride, held.rows = 1, 1, -1
    if count >= 0 and type(source) is not bytes:  # Bytes might be several packed hands, so a batch refuses them.
        c.data, c.width = <char *>held.cards, count
        c.end = c.data + count
        return source
    if not pe_is_ndarray(source):
        packed = pack_rows(source) if type(source) is list and len(<list>source) <= MOST_QUICK_ROWS else None
        if packed is not None:
            c.data, c.width, c.has_pad, c.pad = <bytes>packed[0], packed[1], packed[2], PE_MISSING
            held.rows = (len(packed[0]) - PE_MAX_CARDS) // c.width
            c.strides[0], c.end = c.width, c.data + held.rows * c.width
        return packed
    cdef Py_buffer *view = &held.view
    held.has_view = has_buffer(source, view)
    if not held.has_view or view.ndim not in (1, 2) or view.format[0] not in b"bBhHiIlLqQ" or view.format[1]:
        return None
    last = view.ndim - 1
    if not 0 < view.shape[last] <= PE_MAX_CARDS:
        return None
    c.data, c.width, c.item_size = <char *>view.buf, <int>view.shape[last], <int>view.itemsize
    c.card_stride = view.strides[last]
    c.end = c.data + view.itemsize + max(0, (c.width - 1) * c.card_stride)
    if last:
        held.rows, c.strides[0] = view.shape[0], view.strides[0]
        c.end += max(0, (held.rows - 1) * c.strides[0])
    return source


cdef object run_quickly(pe_batch *batch, Py_ssize_t rows, int64_t lookups):
    cdef Py_buffer view
    cdef int64_t bad, count = max(rows, 1)
    if not rows or count > MOST_QUICK_ROWS or count * lookups > MOST_QUICK_LOOKUPS:
        return None
    values = new_values(rows if rows > 0 else ())
    PyObject_GetBuffer(values, &view, PyBUF_WRITABLE)
    batch.shape.dimensions, batch.shape.sizes[0] = 1, count
    batch.out.data, batch.out.strides[0] = <char *>view.buf, sizeof(uint16_t)
    with nogil:
        bad = pe_run_batch(batch, 0, count)
    PyBuffer_Release(&view)
    return values if bad == PE_ALL_GOOD else None


def evaluate_small_batch(rules, int side, int64_t lookups, cards, board):
    """The values, or None to leave these arguments, and every error, to the general path.

    `rules` is an Evaluator or a Scorer, and `lookups` is the work of one row. An Evaluator's is for up to seven cards.
    """
    cdef pe_batch batch
    cdef QuickArray hole, shared
    if rules is None:
        return None
    memset(&batch, 0, sizeof(batch))
    set_rules(&batch, rules, side)
    hole.has_view = shared.has_view = False
    shared.rows = -1
    try:
        kept = describe_quickly(cards, &batch.hole, &hole)
        kept_board = True if board is None else describe_quickly(board, &batch.board, &shared)
        if kept is None or kept_board is None or not batch.hole.width or shared.rows not in (-1, hole.rows):
            return None
        if batch.game and (batch.hole.has_pad or batch.board.has_pad):
            return None
        if batch.ranking and batch.hole.width + batch.board.width > PE_HASHED_CARDS:
            lookups *= 1024
        return run_quickly(&batch, hole.rows, lookups)
    finally:
        if hole.has_view:
            PyBuffer_Release(&hole.view)
        if shared.has_view:
            PyBuffer_Release(&shared.view)
