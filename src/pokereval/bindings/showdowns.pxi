# Pays some tables of one showdown_many call.

MOST_BATCH_CHIPS = PE_MAX_BATCH_CHIPS


def pay_tables(Scorer scorer not None, pot, bint has_common_card, holes, boards, markers, live, bets, dead_money,
               payouts):
    """The arrays are packed copies with a row for each table. Returns the first bad row, or None."""
    cdef pe_showdowns t
    cdef Py_ssize_t count
    cdef int64_t result
    count, t.seats, t.holes = holes.shape
    t.boards, t.markers, t.has_common_card, t.game = boards.shape[1], markers.shape[1], has_common_card, &scorer.c
    if not (0 < t.seats <= PE_MAX_TABLE_SEATS and t.holes + has_common_card <= PE_MAX_HOLE):
        raise ValueError("unusable hands")
    if not has_common_card <= t.boards <= PE_MAX_BOARD or t.markers > PE_MAX_CARDS or has_common_card and t.boards > 1:
        raise ValueError("an unusable table")
    t.pot = &scorer.pot
    cdef Buffers buffers = Buffers()
    t.hole_cards = <uint8_t *>buffers.hold(holes, count * t.seats * t.holes, 1)
    t.board_cards = <uint8_t *>buffers.hold(boards, count * t.boards, 1)
    t.marker_cards = <uint8_t *>buffers.hold(markers, count * t.markers, 1)
    t.live = <uint8_t *>buffers.hold(live, count * t.seats, 1)
    t.bets = <int64_t *>buffers.hold(bets, count * t.seats, sizeof(int64_t))
    t.dead_money = <int64_t *>buffers.hold(dead_money, count, sizeof(int64_t))
    t.payouts = <int64_t *>buffers.hold(payouts, count * t.seats, sizeof(int64_t), PyBUF_WRITABLE)
    with nogil:
        result = pe_run_showdowns(&t, count)
    return first_bad_row(result)
