# Python objects to card numbers.

cpdef bint is_missing(object value) except -1:
    """Whether this is None, or what pandas has in its place: NaN or NA."""
    if value is None or type(value) in (str, list, tuple):
        return value is None
    return value != value if isinstance(value, float) else type(value).__name__ == "NAType"


cdef inline int read_cards(object source, uint8_t *cards, int count) except -1:
    """Appends to `count` cards in a buffer of PE_MAX_CARDS, and returns the new count."""
    cdef int total = pe_read_in_place(source, cards, count)
    return total if total >= 0 else parse_cards(source, cards, count, False)


cdef int parse_cards(object source, uint8_t *cards, int count, bint unknown) except -1:
    cdef int total = pe_read_in_place(source.tolist(), cards, count) if pe_is_ndarray(source) else -1
    if total >= 0:
        return total
    numbers = parse_in_full(source, unknown, PE_MAX_CARDS, count)
    return count + copy_cards(numbers, cards + count, PE_MAX_CARDS - count)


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
    cdef int count = 0 if is_missing(source) else pe_read_in_place(source, cards, 0)
    return as_bytes(cards, count if count >= 0 else parse_cards(source, cards, 0, unknown))
