# Pays some tables of one showdown_many call.

MOST_BATCH_CHIPS = PE_MOST_CHIPS


def pay_tables(Scorer scorer not None, pot, bint has_common_card, holes, boards, markers, live, bets, dead_money,
               payouts):
    """The arrays are packed copies with a row for each table. Returns the first bad row, or None."""
    cdef pe_showdowns t
    cdef Py_ssize_t count
    cdef int64_t result
    count, t.seats, t.holes = holes.shape
    t.boards, t.markers, t.has_common_card, t.game = boards.shape[1], markers.shape[1], has_common_card, &scorer.c
    if not (0 < t.seats <= PE_MOST_TABLE_SEATS and t.holes + has_common_card <= PE_MAX_HOLE):
        raise ValueError("unusable hands")
    if not has_common_card <= t.boards <= PE_MAX_BOARD or t.markers > PE_MAX_CARDS or has_common_card and t.boards > 1:
        raise ValueError("an unusable table")
    t.pot.sides, t.pot.carries, t.pot.must_qualify = scorer.c.side_count, pot.carries, pot.must_qualify
    t.pot.odd_chips_by_card = pot.odd_chips_by_card
    t.pot.carried_sides = sum([1 << side for side in pot.carried_sides])
    for side in range(t.pot.sides):
        t.pot.parts[side] = min(<unsigned>pot.parts[side], <unsigned>(PE_MAX_SIDES - 1))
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
