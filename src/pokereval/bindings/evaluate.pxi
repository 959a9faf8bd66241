# Defines pokereval.evaluate, which values a hand for standard high.
#
# It is a hand-written C function object, because Cython's argument handling would add 5% to the time of a call. Only
# calls with keywords or a wrong number of arguments go through Cython's version.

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
    Returns the value of the best standard high hand in some cards.

    Args:
        cards: Any number of cards, from one to the whole deck, as text or as an iterable of texts, numbers and Cards.
        board: More cards. Any of them may play, just as if they were among `cards`.

    Returns:
        A number below 65,536 that is the same in every release. Higher is better.

    Raises:
        CardError: There are no cards, or a card is unknown or repeated.

    Examples:
        >>> pe.evaluate("As Ad Kc Kd 9h") > pe.evaluate("Qs Qd", "Kc Kd 9h 3s 2c")
        True
    """,
)
evaluate = PyCFunction_NewEx(&EVALUATE, NULL, __name__)
