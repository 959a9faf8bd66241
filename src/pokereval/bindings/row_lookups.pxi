# Implements the batch calls that need only one lookup for each row: the index of a hand, and the code of a value. Each
# function returns the offset in its run of the first bad row, or None.

def find_hand_indices(RowsBase rows not None, CardArray hands not None, places, slice run):
    """Writes the index of each hand in a vector of weights, with -1 for each row that is not a hand."""
    cdef int64_t row, bad = PE_ALL_GOOD, count = rows.span(run).count
    cdef bytes packed = rows.cards(hands, run)
    cdef const uint8_t *cards = packed
    cdef Buffers buffers = Buffers()
    cdef int64_t *found = <int64_t *>buffers.hold_results(rows, run, places, 1, sizeof(int64_t))
    with nogil:
        for row in range(count):
            found[row] = index_of_cards(cards + row * hands.width, hands.width, hands.width)
            if found[row] < 0 and bad == PE_ALL_GOOD:
                bad = row
    return first_bad_row(bad)


def find_codes(RowsBase rows not None, NumberArray values not None, bytes table not None, uint8_t no_code, codes,
               slice run):
    """Writes the table's byte for each value. A value is bad if it is outside the table, or its byte is `no_code`."""
    cdef int64_t row = 0, count = rows.span(run).count, size = len(table)
    cdef bytes packed = rows.numbers(values, run)
    cdef const int64_t *given = as_int64s(packed)
    cdef const uint8_t *entries = table
    cdef Buffers buffers = Buffers()
    cdef uint8_t *found = <uint8_t *>buffers.hold_results(rows, run, codes, 1, 1)
    with nogil:
        while row < count and 0 <= given[row] < size and entries[given[row]] != no_code:
            found[row] = entries[given[row]]
            row += 1
    return row if row < count else None
