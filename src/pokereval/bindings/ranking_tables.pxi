# Binds the lookup tables of kernels/ranking/tables.h, and sets up those of standard high.

cdef dict SUIT_RULES = {
    "ignored": PE_RANKS_ONLY, "helps": PE_FLUSH_HELPS, "hurts": PE_FLUSH_HURTS, "badugi": PE_BADUGI
}


cdef pe_seeds as_seeds(tuple seeds) except *:
    """Returns a view of `(symbols, values)`, the short hands that Python has valued. The tuple must outlive it."""
    cdef bytes symbols = seeds[0], values = seeds[1]
    return pe_seeds(<const uint8_t *>symbols, <const uint16_t *><const char *>values, len(values) // 2)


cdef uint16_t *checked_table(uint16_t *table) except NULL:
    check_memory(table != NULL)
    return table


@cython.final
cdef class RankingTables:
    """Owns one ranking's lookup tables. A new instance has those of standard high, and `fill` builds any others."""

    cdef pe_tables c
    cdef uint16_t *owned[4]
    cdef uint16_t *pairs

    def __cinit__(self):
        pe_standard_tables(&self.c)

    def __dealloc__(self):
        for i in range(4):
            free(self.owned[i])
        free(self.pairs)

    @staticmethod
    def fill(str suit_rule, int size, int lowest_rank, int copies, bint ace_low, plain, suited, completed,
             four_flush):
        """Returns new tables, which C fills in from the `(symbols, values)` of hands of up to five cards."""
        cdef RankingTables self = RankingTables()
        pe_start_tables(&self.c, SUIT_RULES[suit_rule], size, lowest_rank, copies)
        self.c.ace_low = ace_low
        self.owned[0] = checked_table(pe_fill_slots(&self.c, as_seeds(plain)))
        self.owned[1] = checked_table(pe_fill_suited(&self.c, as_seeds(suited)))
        if completed is not None:
            self.owned[2] = checked_table(pe_fill_slots(&self.c, as_seeds(completed)))
        if four_flush is not None:
            self.owned[3] = checked_table(pe_fill_four_flush(&self.c, as_seeds(four_flush)))
        pe_attach_tables(&self.c, self.owned[0], self.owned[1], self.owned[2], self.owned[3])
        return self

    cdef const uint16_t *pair_table(self) except NULL:
        """Returns the table for games in which exactly two hole cards play. It is built on first use."""
        with cython.critical_section(self):
            if not self.pairs:
                self.pairs = pe_fill_pairs(&self.c)
        return checked_table(self.pairs)


cdef RankingTables STANDARD_TABLES = RankingTables()
cdef pe_ranking STANDARD
pe_make_ranking(&STANDARD, &STANDARD_TABLES.c, 0, 0, False, 0)


def standard_tables():
    """Returns the tables of standard high, which are compiled into the module."""
    return STANDARD_TABLES


def standard_value(bytes ranks not None, bint suited):
    """Returns the standard high value of up to five ranks."""
    cdef uint32_t key = 0, rank_bits = 0
    cdef uint8_t rank
    for rank in ranks:
        key += pe_rank_keys[rank % 13]
        rank_bits |= 1u << rank % 13
    return STANDARD.tables.suited[rank_bits] if suited else STANDARD.tables.plain[pe_slot(key)]
