# Converts between Python objects and card numbers.
#
# reader.h reads text, sequences and arrays. This file adds sets and iterators, and passes rare notation and every error
# to _cards/notation.py.


cpdef bint is_missing(object value) except -1:
    """Returns whether a value is None, or one of the values that pandas uses for None: NaN and NA."""
    if value is None or type(value) in (str, list, tuple):
        return value is None
    return value != value if isinstance(value, float) else type(value).__name__ == "NAType"


cdef inline bint is_list(source) noexcept:
    return type(source) is list or type(source) is tuple


cdef inline int read_into(object source, uint8_t *cards, int count, int limit, bint unknown) except -1:
    """Appends cards in any form to the `count` cards in a buffer that holds `limit`, and returns the new count.

    If `unknown` is true, `??`, None and NaN are read as PE_MISSING.
    """
    cdef int options = PE_READ_GROUPS | (PE_READ_UNKNOWN if unknown else 0)
    cdef int total = pe_read_cards(source, cards, count, limit, options)
    return total if total >= 0 else read_by_iterating(source, cards, count, limit, options)


cdef int read_by_iterating(object source, uint8_t *cards, int count, int limit, int options) except -1:
    """Does the work of `read_into` for a source that reader.h refused.

    Python gets only the first item that C cannot read and the items after it, so an iterator is consumed just once.
    """
    cdef int total
    cdef bint unknown = options & PE_READ_UNKNOWN
    if isinstance(source, str):
        numbers = load_notation().parse_text(source, unknown, limit, count)
        return count + copy_cards(numbers, cards + count, limit - count)
    if pe_is_ndarray(source) and not source.ndim and isinstance(source.item(), (str, list, tuple)):
        return read_into(source.item(), cards, count, limit, unknown)  # NumPy cannot iterate over such an array.
    items = iter(source) if pe_is_plain_iterable(source) else load_notation().iterate_cards(source)
    for item in items:
        total = pe_read_item(item, cards, count, limit, options)
        if total < 0:
            numbers = load_notation().parse_items(item, items, unknown, limit, count)
            return count + copy_cards(numbers, cards + count, limit - count)
        count = total
    return count


cdef inline bint must_be_iterated(source) noexcept:
    return not is_list(source) and type(source) is not str and pe_is_plain_iterable(source)


cdef object to_list(source, bint is_ordered):
    """Returns the items of a set, a deque or an iterator as a list, which can be read twice.

    Any other source is returned unchanged, and so is a set if `is_ordered`. Several iterators may draw from one deck,
    so a caller must convert its arguments in the order in which the Python reader would read them.
    """
    if not must_be_iterated(source) or is_ordered and isinstance(source, (set, frozenset)):
        return source
    cdef list items = []
    try:
        rest = iter(source)
        for item in rest:
            items.append(item)
            if len(items) > PE_MAX_CARDS:
                return resume_after(items, rest)  # The iterator may be endless. Python will report the limit.
    except Exception as error:
        return fail_after(items, error)  # Python will meet the error again, and say which argument raised it.
    return items


def resume_after(list items, rest):
    """Yields the items that were already taken from an iterator, and then the rest of it."""
    yield from items
    yield from rest


def fail_after(list items, error):
    """Yields the items that were already taken from an iterator, and then raises the error that it raised."""
    yield from items
    raise error


cdef object seats_to_lists(seats, bint is_ordered):
    """Applies `to_list` to the seats, and then to each seat's cards."""
    cdef Py_ssize_t seat
    seats = to_list(seats, True)
    if is_list(seats) and len(seats) <= PE_MAX_TABLE_SEATS:
        for seat in range(len(seats)):
            if must_be_iterated(seats[seat]):
                return [to_list(cards, is_ordered) for cards in seats]
    return seats


cdef int copy_cards(bytes numbers, uint8_t *cards, int capacity) except -1:
    """Copies card numbers into a buffer that holds `capacity`, and returns how many there are."""
    if len(numbers) > capacity:
        raise ValueError(f"too many cards: the limit here is {capacity}, but there are {len(numbers)}")
    memcpy(cards, <const char *>numbers, len(numbers))
    return <int>len(numbers)


cdef inline bytes as_bytes(const uint8_t *cards, int count):
    return (<const char *>cards)[:count]


def read_cards(source, bint unknown=False):
    """Returns the card numbers of any source. None is no cards. If `unknown` is true, `??` is read as UNKNOWN."""
    cdef uint8_t[PE_MAX_CARDS] cards
    return as_bytes(cards, 0 if is_missing(source) else read_into(source, cards, 0, PE_MAX_CARDS, unknown))


def read_in_place(source):
    """Returns the card numbers of a source that is surely one hand and not rows of hands, or else None.

    The source is never consumed, so the caller can read it again.
    """
    cdef uint8_t[PE_MAX_CARDS] cards
    cdef int count = pe_read_in_place(source, cards, 0)
    return None if count < 0 else as_bytes(cards, count)


def read_card_list(source, bint unknown=False):
    """Like `read_cards`, but the source may be longer than any deck, and None is an error."""
    cdef bytes buffer = PyBytes_FromStringAndSize(NULL, PE_MAX_LISTED_CARDS)
    cdef uint8_t *cards = <uint8_t *><char *>buffer
    return as_bytes(cards, read_into(source, cards, 0, PE_MAX_LISTED_CARDS, unknown))


cdef extern from *:
    """
    /* Makes a call of the class go to this vectorcall function. Subclasses do not inherit that. */
    static inline void pe_set_constructor(PyTypeObject *cls, void *function) {
        cls->tp_vectorcall = (vectorcallfunc)function;
    }
    """
    void pe_set_constructor(type cls, void *function)

# `set_card_objects` sets these once: the Card of each number, and `Card.__new__` for the arguments that C cannot read.
cdef tuple CARDS = None
cdef object card_fallback = None


cdef object construct_card(PyObject *_card_type, PyObject **arguments, size_t count, PyObject *names):
    """Implements `Card(...)` as a vectorcall function."""
    cdef uint8_t card
    if not names and PyVectorcall_NARGS(count) == 1 and pe_read_item(<object>arguments[0], &card, 0, 1, 0) == 1:
        return CARDS[card]
    return PyObject_Vectorcall(card_fallback, arguments, count, names)


def set_card_objects(tuple cards not None, fallback):
    """Stores the Card of each number, and makes `Card(...)` call C directly.

    Going through `__new__` and `__init__` would take several times as long.
    """
    global CARDS, card_fallback
    if len(cards) != PE_JOKER + 1:
        raise ValueError("there must be one Card for each of the 52 cards, and one for the joker")
    CARDS, card_fallback = cards, fallback
    pe_set_constructor(type(cards[0]), <void *>construct_card)


def as_cards(numbers):
    """Returns the Cards that have these numbers."""
    cdef uint8_t number
    if type(numbers) is bytes:
        return tuple([CARDS[number] for number in <bytes>numbers])
    return tuple([CARDS[item] for item in numbers])
