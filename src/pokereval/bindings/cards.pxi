# Python objects to card numbers. reader.h does the reading; this part adds iteration, and Python's help.


cpdef bint is_missing(object value) except -1:
    """Whether this is None, or what pandas has in its place: NaN or NA."""
    if value is None or type(value) in (str, list, tuple):
        return value is None
    return value != value if isinstance(value, float) else type(value).__name__ == "NAType"


cdef inline bint is_list(source) noexcept:
    return type(source) is list or type(source) is tuple


cdef inline int read_cards(object source, uint8_t *cards, int count) except -1:
    """Appends known cards in any form to `count` cards in a buffer of PE_MAX_CARDS, and returns the new count."""
    return read_into(source, cards, count, PE_MAX_CARDS, False)


cdef inline int read_into(object source, uint8_t *cards, int count, int limit, bint unknown) except -1:
    """The same for a buffer of `limit` cards. With `unknown`, `??`, None and NaN are read as PE_MISSING."""
    cdef int options = PE_READ_GROUPS | (PE_READ_UNKNOWN if unknown else 0)
    cdef int total = pe_read_cards(source, cards, count, limit, options)
    return total if total >= 0 else read_by_iterating(source, cards, count, limit, options)


cdef int read_by_iterating(object source, uint8_t *cards, int count, int limit, int options) except -1:
    """Python is given only the item that C cannot read and those after it, so an iterator is read just once."""
    cdef int total
    cdef bint unknown = options & PE_READ_UNKNOWN
    if isinstance(source, str):
        numbers = notation().parse_text(source, unknown, limit, count)
        return count + copy_cards(numbers, cards + count, limit - count)
    if pe_is_ndarray(source) and not source.ndim and isinstance(source.item(), (str, list, tuple)):
        return read_into(source.item(), cards, count, limit, unknown)  # NumPy cannot iterate over such an array.
    items = iter(source) if pe_is_plain_iterable(source) else notation().items_of(source)
    for item in items:
        total = pe_read_item(item, cards, count, limit, options)
        if total < 0:
            numbers = notation().parse_items(item, items, unknown, limit, count)
            return count + copy_cards(numbers, cards + count, limit - count)
        count = total
    return count


cdef inline bint must_be_iterated(source) noexcept:
    return not is_list(source) and type(source) is not str and pe_is_plain_iterable(source)


cdef object listed(source, bint is_ordered):
    """The items of a set, a deque or an iterator as a list, which can be read twice. Anything else is left as it is.

    Iterators may draw on one deck, so a caller lists its arguments in the order in which Python would read them.
    """
    if not must_be_iterated(source) or is_ordered and isinstance(source, (set, frozenset)):
        return source
    cdef list items = []
    try:
        rest = iter(source)
        for item in rest:
            items.append(item)
            if len(items) > PE_MAX_CARDS:
                return resume_after(items, rest)  # It may be endless, and Python will say what the limit is.
    except Exception as error:
        return fail_after(items, error)  # Python will meet the error again, and say which argument raised it.
    return items


def resume_after(list items, rest):
    yield from items
    yield from rest


def fail_after(list items, error):
    yield from items
    raise error


cdef object listed_seats(seats, bint is_ordered):
    """The same for the seats, and then for each one's cards."""
    cdef Py_ssize_t seat
    seats = listed(seats, True)
    if is_list(seats) and len(seats) <= PE_MAX_TABLE_SEATS:
        for seat in range(len(seats)):
            if must_be_iterated(seats[seat]):
                return [listed(cards, is_ordered) for cards in seats]
    return seats


cdef int copy_cards(bytes numbers, uint8_t *cards, int room) except -1:
    if len(numbers) > room:
        raise ValueError("too many cards")
    memcpy(cards, <const char *>numbers, len(numbers))
    return <int>len(numbers)


cdef inline bytes as_bytes(const uint8_t *cards, int count):
    return (<const char *>cards)[:count]


def read(source, bint unknown=False):
    """Card numbers, with 255 for `??` if `unknown` allows it. None is no cards."""
    cdef uint8_t[PE_MAX_CARDS] cards
    return as_bytes(cards, 0 if is_missing(source) else read_into(source, cards, 0, PE_MAX_CARDS, unknown))


def read_in_place(source):
    """Card numbers if this is surely one hand, and not rows of them. Otherwise None, and the source is untouched."""
    cdef uint8_t[PE_MAX_CARDS] cards
    cdef int count = pe_read_in_place(source, cards, 0)
    return None if count < 0 else as_bytes(cards, count)


def read_listed(source, bint unknown=False):
    """The same for a list that may be longer than any deck. None is an error."""
    cdef bytes room = PyBytes_FromStringAndSize(NULL, PE_MAX_LISTED_CARDS)
    cdef uint8_t *cards = <uint8_t *><char *>room
    return as_bytes(cards, read_into(source, cards, 0, PE_MAX_LISTED_CARDS, unknown))


# The Card of each number, and `Card.__new__` for the arguments that C cannot read. `adopt_cards` sets both, once.
cdef tuple CARDS = None
cdef object card_in_full = None


cdef object quick_card(PyObject *_card_type, PyObject **arguments, size_t count, PyObject *names):
    cdef uint8_t card
    if not names and PyVectorcall_NARGS(count) == 1 and pe_read_item(<object>arguments[0], &card, 0, 1, 0) == 1:
        return CARDS[card]
    return PyObject_Vectorcall(card_in_full, arguments, count, names)


def adopt_cards(tuple cards not None, in_full):
    """Makes `Card(...)` call C directly. Going through `__new__` and `__init__` would take several times as long."""
    global CARDS, card_in_full
    if len(cards) != PE_JOKER + 1:
        raise ValueError("unusable cards")
    CARDS, card_in_full = cards, in_full
    pe_set_constructor(type(cards[0]), <void *>quick_card)


def as_cards(numbers):
    """The Cards with these numbers."""
    cdef uint8_t number
    if type(numbers) is bytes:
        return tuple([CARDS[number] for number in <bytes>numbers])
    return tuple([CARDS[item] for item in numbers])
