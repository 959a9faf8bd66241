# pokereval.evaluate. Calls by position skip Cython's argument handling, which would add a twentieth to their time.

def evaluate(cards, board=None):
    return value_of(&STANDARD, reject_standard, cards, board)


cdef object evaluate_by_keywords = evaluate


cdef object evaluate_by_position(PyObject *_module, PyObject **arguments, Py_ssize_t count, PyObject *names):
    if names or not 1 <= count <= 2:
        return PyObject_Vectorcall(evaluate_by_keywords, arguments, count, names)
    cdef int value = pe_quick_value(&STANDARD, <object>arguments[0]) if count == 1 else -1
    if value < 0:
        board = <object>arguments[1] if count == 2 else None
        value = value_of(&STANDARD, reject_standard, <object>arguments[0], board)
    return pe_ready_int(value)


cdef PyMethodDef EVALUATE = PyMethodDef(
    "evaluate",
    <PyCFunction><void *>evaluate_by_position,
    METH_FASTCALL | METH_KEYWORDS,
    """evaluate(cards, board=None)\n--\n
    Values a hand for standard high.

    Args:
        cards: One card up to the whole deck: text, or an iterable of texts, numbers and Cards.
        board: More cards, which play as freely.

    Returns:
        A number below 65,536 that is the same in every release. Higher is better.

    Raises:
        CardError: There are no cards, or one is unknown or repeated.

    Examples:
        >>> pe.evaluate("As Ad Kc Kd 9h") > pe.evaluate("Qs Qd", "Kc Kd 9h 3s 2c")
        True
    """,
)
evaluate = PyCFunction_NewEx(&EVALUATE, NULL, __name__)
