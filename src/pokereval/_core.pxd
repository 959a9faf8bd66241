# Declares the functions that other Cython modules may call. docs/cython.md has an example.

ctypedef const void *RankingHandle

# These return a hand's value, under standard high or under the handle's ranking. They return -1 if there are no cards,
# if a number is not a card of the deck, or if a card appears more often than the deck holds it.
cdef int evaluate_high(const unsigned char *cards, Py_ssize_t count) noexcept nogil
cdef int evaluate_ranked(RankingHandle ranking, const unsigned char *cards, Py_ssize_t count) noexcept nogil

# Returns the handle of a Ranking. The handle is valid only while the caller holds a reference to that Ranking.
cdef RankingHandle ranking_handle(object ranking) except NULL
