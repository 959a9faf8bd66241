ctypedef const void *RankingHandle

# A hand's value, or -1 for no cards, a number that is no card of the deck, or one copy too many.
cdef int evaluate_high(const unsigned char *cards, Py_ssize_t count) noexcept nogil
cdef int evaluate_ranked(RankingHandle ranking, const unsigned char *cards, Py_ssize_t count) noexcept nogil

# Valid while the caller holds a reference to the Ranking.
cdef RankingHandle ranking_handle(object ranking) except NULL
