# Binds kernels/equity/icm.h, which finds tournament equity by the Independent Chip Model.

MAX_ICM_PLAYERS = PE_MAX_ICM_PLAYERS


def icm_rows(RowsBase rows not None, stacks, int players, prizes, int prize_count, equities, slice run):
    """Writes the equities of a run of rows. `stacks` and `prizes` are checked, packed doubles for that run alone."""
    cdef int64_t row, count = rows.span(run).count
    if not 0 < players <= PE_MAX_ICM_PLAYERS or prize_count < 0:
        raise ValueError(f"a row must have 1 to {PE_MAX_ICM_PLAYERS} players, and 0 or more prizes")
    cdef Buffers buffers = Buffers()
    cdef const double *stack = <double *>buffers.hold(stacks, count * players, sizeof(double))
    cdef const double *prize = <double *>buffers.hold(prizes, count * prize_count, sizeof(double))
    cdef double *found = <double *>buffers.hold_results(rows, run, equities, players, sizeof(double))
    cdef double *scratch = <double *>malloc(players * players * sizeof(double))
    check_memory(scratch != NULL)
    with nogil:
        for row in range(count):
            pe_icm(stack + row * players, players, prize + row * prize_count, prize_count, scratch,
                   found + row * players)
    free(scratch)
