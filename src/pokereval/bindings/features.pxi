# Describes hands on a board.

def features_apply(Scorer scorer not None):
    return pe_features_apply(&scorer.c)


@cython.final
cdef class FeatureFinder:
    """kernels/training/features.h explains the arguments."""

    cdef pe_feature_rules c
    cdef tuple kept

    def __cinit__(self, Scorer scorer not None, bytes meanings not None, int least_straight, int least_flush,
                  bint low_ace):
        if len(meanings) != 1 << 16 or not pe_features_apply(&scorer.c):
            raise ValueError("unusable rules")
        self.kept = scorer, meanings
        self.c = pe_feature_rules(&scorer.c, meanings, least_straight, least_flush, low_ace)

    def find(self, rows, int holes, found):
        """Each row is a packed copy of a hole and a board. Returns the first bad one, or None."""
        cdef Py_ssize_t count, row = 0
        cdef int width
        count, width = rows.shape
        if not 2 <= holes <= PE_MAX_HOLE or not holes <= width <= PE_MAX_CARDS:
            raise ValueError("unusable rows")
        cdef Buffers buffers = Buffers()
        cdef const uint8_t *cards = <uint8_t *>buffers.hold(rows, count * width, 1)
        cdef pe_features *features = <pe_features *>buffers.hold(found, count, sizeof(pe_features), PyBUF_WRITABLE)
        with nogil:
            while row < count and pe_find_features(&self.c, cards + row * width, holes, width - holes, features + row):
                row += 1
        return row if row < count else None
