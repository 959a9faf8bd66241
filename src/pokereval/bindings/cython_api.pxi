# Implements the functions that _core.pxd declares for users' Cython modules, and the entry point that Numba calls.

cdef int evaluate_ranked(RankingHandle ranking, const unsigned char *cards, Py_ssize_t count) noexcept nogil:
    cdef uint8_t[PE_MAX_CARDS] held
    cdef Py_ssize_t i
    if not ranking or not 0 < count <= PE_MAX_CARDS:
        return -1
    for i in range(count):
        held[i] = cards[i]
        if held[i] > PE_JOKER:
            return -1
    return pe_evaluate(<const pe_ranking *>ranking, held, <int>count)


cdef int evaluate_high(const unsigned char *cards, Py_ssize_t count) noexcept nogil:
    return evaluate_ranked(&STANDARD, cards, count)


cdef RankingHandle ranking_handle(object ranking) except NULL:
    if not isinstance(ranking, RankingBase) or (<RankingBase>ranking)._evaluator is None:
        raise TypeError(f"expected a Ranking, not {type(ranking).__name__}")
    return &(<RankingBase>ranking)._evaluator.c


cdef int evaluate_strided(RankingHandle ranking, const unsigned char *cards, Py_ssize_t stride,
                          Py_ssize_t count) noexcept nogil:
    """Like `evaluate_ranked`, for cards that are `stride` bytes apart."""
    cdef uint8_t[PE_MAX_CARDS] held
    cdef Py_ssize_t i
    for i in range(min(count, PE_MAX_CARDS)):
        held[i] = cards[i * stride]
    return evaluate_ranked(ranking, held, count)


def strided_evaluator(ranking):
    """Returns the addresses of `evaluate_strided` and of the ranking's handle, so that Numba can call it."""
    return <size_t>&evaluate_strided, <size_t>ranking_handle(ranking)
