# Converts amounts of chips and sets of seats between Python's objects and the C types of kernels/chips.

cdef inline pe_chips as_chips(object number) except *:
    """Converts an int that the caller has checked.

    Raises OverflowError if the int is negative, or so large that a sum of such amounts could overflow.
    """
    cdef int overflow
    cdef int64_t small = PyLong_AsLongLongAndOverflow(number, &overflow)
    cdef pe_chips amount = pe_chips_of(small if small >= 0 else 0)
    if small < 0:
        digits = int.to_bytes(number, sizeof(amount) - 4, "little")
        memcpy(amount.words, <const char *>digits, sizeof(amount) - 4)
    return amount


cdef inline object as_int(pe_chips amount):
    if pe_is_huge(amount):
        return int.from_bytes((<const char *>amount.words)[:sizeof(amount)], "little")
    return amount.words[0]


cdef tuple as_ints(const pe_chips *amounts, int count):
    cdef tuple numbers = PyTuple_New(count)
    cdef int place
    for place in range(count):
        number = as_int(amounts[place])
        Py_INCREF(number)  # PyTuple_SET_ITEM steals a reference.
        PyTuple_SET_ITEM(numbers, place, number)
    return numbers


cdef uint64_t seat_bits(object seats, int count) except? 0:
    """Returns a bit for each of the seat numbers, which must be below `count`."""
    cdef uint64_t bits = 0
    cdef int seat
    for seat in seats:
        if not 0 <= seat < count:
            raise IndexError(f"no such seat: {seat} is not from 0 to {count - 1}")
        bits |= <uint64_t>1 << seat
    return bits


cdef tuple seat_numbers(uint64_t bits):
    """Returns the numbers of the seats whose bits are set."""
    return tuple([seat for seat in range(PE_MAX_TABLE_SEATS) if bits >> seat & 1])


cdef int checked_seat_count(object per_seat) except -1:
    """Returns the length of a sequence that has an item for each seat."""
    if not 0 < len(per_seat) <= PE_MAX_TABLE_SEATS:
        raise ValueError(f"a table must have 1 to {PE_MAX_TABLE_SEATS} seats, not {len(per_seat)}")
    return <int>len(per_seat)


cdef inline tuple quick_items(object given):
    """Returns the items of a list, a tuple, or an array of integers or text. Returns None for anything else."""
    if not is_list(given) and pe_is_ndarray(given) and given.ndim and given.dtype.kind in "iuU":
        given = given.tolist()
    return tuple(given) if is_list(given) else None


cdef inline bint is_small_int(object given) except -1:
    """Returns whether this is an int from 0 to 2**63 - 1, which is far below the limit on chips."""
    cdef int overflow
    return type(given) is int and PyLong_AsLongLongAndOverflow(given, &overflow) >= 0


cdef inline object quick_amount(object given):
    """Returns a small Python or NumPy integer as an int. Returns None for anything else."""
    if type(given) is not int and pe_is_numpy_integer(given):
        given = int(given)
    return given if is_small_int(given) else None


cdef tuple quick_amounts(object given, int seats):
    """Returns a tuple with a `quick_amount` for each seat, or None if `given` is anything else."""
    cdef tuple amounts = quick_items(given)
    if amounts is None or len(amounts) != seats:
        return None
    for amount in amounts:
        if not is_small_int(amount):
            amounts = tuple([quick_amount(amount) for amount in amounts])
            return None if None in amounts else amounts
    return amounts
