# Binds kernels/batch/batch.h, for evaluate_many. The kernel reads the arrays in place, since copying them would take
# longer than valuing them.

cdef enum:
    MAX_SMALL_LOOKUPS = 1 << 20  # These take a few milliseconds. Longer work is cut up, so that Ctrl-C can stop it.


cdef set_rules(pe_batch *batch, rules, int side):
    """Points the batch at an Evaluator, or at one side of a Scorer."""
    if isinstance(rules, EvaluatorBase):
        batch.ranking = &(<EvaluatorBase>rules).c
    else:
        batch.side = (<Scorer?>rules).side_at(side)
        batch.game = &(<Scorer>rules).c


cdef inline int padded_width(const pe_array *array) noexcept:
    return array.width if array.has_pad else 0


cdef void flatten(pe_batch *batch) noexcept:
    """Merges the rows into one dimension, on which the kernel is quickest, if every array's rows are evenly spaced."""
    cdef pe_array *arrays[4]
    cdef int64_t[4] pitches
    cdef int i
    if batch.shape.dimensions == 1:
        return
    arrays[:] = [&batch.hole, &batch.board, &batch.markers, &batch.out]
    for i in range(4):
        if not pe_find_pitch(&batch.shape, arrays[i], &pitches[i]):
            return
    for i in range(4):
        arrays[i].strides[0] = pitches[i]
    batch.shape.sizes[0] = count_rows(&batch.shape)
    batch.shape.dimensions = 1


@cython.final
cdef class EvaluationBatch:
    """Holds the arrays of one call, so that any thread can value some of its rows."""

    cdef pe_batch c
    cdef RowsBase rows
    cdef tuple owners

    def __cinit__(self, rules, int side, RowsBase rows not None, values, CardArray hole not None,
                  CardArray board not None, CardArray markers not None, bytes exposed, wild):
        cdef BatchArray out = BatchArray()
        self.rows, self.owners = rows, (rules, out, hole, board, markers)
        set_rules(&self.c, rules, side)
        if exposed is not None:
            self.c.has_exposed = True
            self.c.exposed_count = copy_cards(exposed, self.c.exposed, PE_MAX_CARDS)
        if wild is not None:
            self.c.own_wilds = True
            self.c.wild = wild
        if not (out.borrow(values) and out.is_writable and out.item_size == 2 and out.shape == rows.shape):
            raise ValueError("the output must be a writable array of uint16, with one item for each row")
        self.c.shape = rows.c
        out.describe_dimensions(out.dimensions, &rows.c, &self.c.out)
        hole.describe(&rows.c, &self.c.hole)
        board.describe(&rows.c, &self.c.board)
        markers.describe(&rows.c, &self.c.markers)
        if max(hole.width, board.width, markers.width) > PE_MAX_CARDS:
            raise ValueError(f"a row of cards may be at most {PE_MAX_CARDS} wide")
        # A game's kernel keeps each card in its position, so padding takes up room in its buffers too.
        if self.c.game and (padded_width(&self.c.hole) > PE_MAX_HOLE or padded_width(&self.c.board) > PE_MAX_BOARD):
            raise ValueError(f"a padded hand may be at most {PE_MAX_HOLE} wide, and a padded board {PE_MAX_BOARD}")
        flatten(&self.c)

    def run(self, slice run):
        """Values a run of rows. Returns the offset in the run of the first bad row, or None."""
        cdef Span span = self.rows.span(run)
        cdef int64_t bad
        with nogil:
            bad = pe_run_batch(&self.c, span.first, span.first + span.count)
        return first_bad_row(bad - span.first if bad >= 0 else bad)


cdef bint has_too_many_places(const pe_game *game, CardArray hole, CardArray board) noexcept:
    """Returns whether padded rows may be wider than the game allows. A board of width 1 may be stud's common card."""
    if hole.pad is not None and not (hole.width <= PE_MAX_HOLE and game.hole_counts >> hole.width):
        return True
    return board.pad is not None and (board.width > game.board_size or board.width == 1)


def evaluate_small_batch(rules, int side, int64_t lookups, cards, board, pad, bint takes_masks=True):
    """Returns the values for a whole call of evaluate_many that is too short to be cut into runs.

    Returns None for a longer call and for every error, which Python then handles. `rules` is an Evaluator or a Scorer.
    `lookups` is the cost of one row, which for an Evaluator assumes at most seven cards.
    """
    cdef pe_batch batch
    cdef int64_t bad, count, stride = sizeof(uint16_t)
    cdef int d
    cdef CardArray hole = small_cards(cards, pad, takes_masks), shared = small_optional_cards(board, pad, takes_masks)
    if rules is None or hole is None or shared is None or not hole.width:
        return None
    memset(&batch, 0, sizeof(batch))
    set_rules(&batch, rules, side)
    start_shape(&batch.shape)
    if not broadcast(&batch.shape, hole.sizes, hole.dimensions - 1):
        return None
    if not broadcast(&batch.shape, shared.sizes, shared.dimensions - 1):
        return None
    if batch.game and has_too_many_places(batch.game, hole, shared):
        return None
    if batch.ranking and hole.width + shared.width > PE_HASHED_CARDS:
        lookups *= 1024
    count = count_rows(&batch.shape)
    if not 0 < count <= MAX_SMALL_ROWS or count * lookups > MAX_SMALL_LOOKUPS:
        return None
    hole.describe(&batch.shape, &batch.hole)
    shared.describe(&batch.shape, &batch.board)
    if batch.shape.dimensions == 1:  # NumPy reads a shape faster from a number than from a tuple.
        values = new_array(() if hole.dimensions == shared.dimensions == 1 else count, "uint16")
    else:
        values = new_array(result_shape(&batch.shape, False), "uint16")
    for d in reversed(range(batch.shape.dimensions)):
        batch.out.strides[d] = stride
        stride *= batch.shape.sizes[d]
    flatten(&batch)
    batch.out.data = <char *>(<numpy_array *><PyObject *>values).data
    with nogil:
        bad = pe_run_batch(&batch, 0, count)
    return values if bad == PE_ALL_GOOD else None
