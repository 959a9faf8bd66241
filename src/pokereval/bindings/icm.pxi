# Tournament equity. kernels/equity/icm.h has the method.

MAX_ICM_PLAYERS = PE_MAX_ICM_PLAYERS


def icm_rows(RowsBase rows not None, stacks, int players, prizes, int prize_count, equities, slice run):
    """`stacks` and `prizes` are the run's own packed doubles, which the caller has checked."""
    cdef int64_t row, count = rows.span(run).count
    if not 0 < players <= PE_MAX_ICM_PLAYERS or prize_count < 0:
        raise ValueError("unusable rows")
    cdef Buffers buffers = Buffers()
    cdef const double *stack = <double *>buffers.hold(stacks, count * players, sizeof(double))
    cdef const double *prize = <double *>buffers.hold(prizes, count * prize_count, sizeof(double))
    cdef double *found = <double *>buffers.hold_results(rows, run, equities, players, sizeof(double))
    cdef double *scratch = <double *>malloc(players * players * sizeof(double))
    require(scratch != NULL)
    with nogil:
        for row in range(count):
            pe_icm(stack + row * players, players, prize + row * prize_count, prize_count, scratch,
                   found + row * players)
    free(scratch)
