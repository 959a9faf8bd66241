# Reads the usual arguments of a batch call into the classes of arrays.pxi, without calling NumPy. _support/arrays.py
# reads rarer forms, and raises every error.

cdef enum:
    MAX_LISTED_NUMBERS = 1 << 24  # Longer lists are left to NumPy, which checks that they can fit in memory.
    MAX_SMALL_ROWS = 4096  # the most rows in a batch call that never leaves the core


cdef bint read_one_hand(source, CardArray found) except -1:
    """Reads text, or a flat list of cards, into `found`. Returns whether it could."""
    cdef uint8_t[PE_MAX_CARDS] cards
    if type(source) is not str and len(source) and not is_one_card(source[0]):
        return False
    cdef int count = pe_read_in_place(source, cards, 0)
    if count < 0:
        return False
    found.dimensions, found.sizes[0] = 1, count
    found.take_bytes(as_bytes(cards, count), 1)
    return found.treat_as_cards(None)


cdef inline bint is_one_card(item) noexcept:
    """Returns whether an item of a list may be one card of a hand, rather than a whole row."""
    return len(item) <= 3 if isinstance(item, str) else not (is_list(item) or pe_is_ndarray(item))


cdef bint read_hand_rows(tuple hands, CardArray found) except -1:
    """Reads a list of hands into `found`, and pads the shorter ones. Returns whether it could."""
    cdef int count, width = 0
    cdef bint is_padded = False
    cdef Py_ssize_t row = 0
    cdef bytes packed = PyBytes_FromStringAndSize(NULL, PE_MAX_CARDS)
    cdef uint8_t *start = packed
    while row < len(hands):
        hand = hands[row]
        if not (isinstance(hand, str) or is_list(hand) or pe_is_ndarray(hand)):
            return False
        # Each hand is read straight into its row. The spare bytes at the end leave room for one that is too long.
        count = pe_read_in_place(hand, start + row * width, 0)
        if count <= 0:
            return False
        if count > width:  # Start again, with rows wide enough for this hand.
            width, row = count, 0
            packed = PyBytes_FromStringAndSize(NULL, len(hands) * width + PE_MAX_CARDS)
            start = packed
            continue
        if count < width:
            is_padded = True
            memset(start + row * width + count, PE_MISSING, width - count)
        row += 1
    if not hands or width == 1 and isinstance(hands[0], str):  # ["As", "Kd"] is one hand.
        return False
    found.dimensions, found.sizes[0], found.sizes[1] = 2, len(hands), width
    found.take_bytes(packed, 1)
    return found.treat_as_cards(PE_MISSING if is_padded else None)


# The kinds of item that nested lists may hold. If there is a pad, only Python's ints are read here, because in NumPy's
# unsigned types a pad of -1 stands for all ones.
cdef enum ItemKind:
    PYTHON_INTEGERS
    ANY_INTEGERS
    BOOLEANS


cdef bint is_item(source, ItemKind items) noexcept:
    if isinstance(source, int):
        return (type(source) is bool) == (items == BOOLEANS)
    return items == ANY_INTEGERS and pe_is_numpy_integer(source)


cdef bint read_nested(source, BatchArray found, ItemKind items) except -1:
    """Reads one number, or evenly nested lists, into `found`. Returns whether it could.

    With ANY_INTEGERS, the innermost lists may be arrays.
    """
    cdef Py_ssize_t count = 1, size
    first = source
    found.dimensions = 0
    while is_list(first) or items == ANY_INTEGERS and pe_is_ndarray(first) and first.ndim:
        size = len(first)
        if not 0 < size <= MAX_LISTED_NUMBERS // count or found.dimensions == MAX_ARRAY_DIMENSIONS:
            return False
        found.sizes[found.dimensions] = size
        found.dimensions += 1
        count *= size
        first = first[0]
    if not is_item(first, items):
        return False
    cdef bytes packed = PyBytes_FromStringAndSize(NULL, count * sizeof(int64_t))
    if not fill_numbers(source, found.sizes, found.dimensions, items, as_int64s(packed)):
        return False
    found.take_bytes(packed, sizeof(int64_t))
    return True


cdef int64_t *fill_numbers(source, const Py_ssize_t *sizes, int dimensions, ItemKind items, int64_t *at) except? NULL:
    """Copies nested numbers to `at`. Returns the address after the last, or NULL if the source has other sizes."""
    cdef int overflow
    cdef Py_ssize_t i
    if not dimensions:
        if not is_item(source, items):
            return NULL
        at[0] = PyLong_AsLongLongAndOverflow(source, &overflow)
        return NULL if overflow else at + 1
    if not is_list(source):
        return fill_from_array(source, sizes, dimensions, at) if items == ANY_INTEGERS else NULL
    if len(source) != sizes[0]:
        return NULL
    for i in range(sizes[0]):
        at = fill_numbers(source[i], sizes + 1, dimensions - 1, items, at)
        if not at:
            break
    return at


cdef int64_t *fill_from_array(source, const Py_ssize_t *sizes, int dimensions, int64_t *at) except? NULL:
    """Like `fill_numbers`, for a NumPy array."""
    cdef pe_shape shape
    cdef pe_array c
    cdef BatchArray part = BatchArray.__new__(BatchArray)
    if not part.borrow(source) or part.is_boolean or part.dimensions != dimensions:
        return NULL
    if memcmp(part.sizes, sizes, dimensions * sizeof(Py_ssize_t)):
        return NULL
    cdef int64_t i, count = part.leading_shape(dimensions, &shape)
    part.describe_dimensions(dimensions, &shape, &c)
    pe_pack_numbers(&shape, &c, 0, count, at)
    for i in range(count):
        if at[i] < 0 and not part.is_signed:  # The number overflowed int64, and its error must quote the original.
            return NULL
    return at + count


cpdef CardArray quick_cards(source, pad, bint takes_masks):
    """Returns the rows of cards in an array, text or lists, or None if Python must read the source."""
    cdef CardArray found = CardArray.__new__(CardArray)
    cdef bint is_read
    if type(source) is str:
        return found if read_one_hand(source, found) else None
    if is_list(source):
        # Text cannot hold the pad, but a list of numbers may.
        takes_hands = pad is None or len(source) and isinstance(source[0], str) and pad != PE_JOKER
        if takes_hands and (read_one_hand(source, found) or read_hand_rows(tuple(source), found)):
            is_read = True
        else:
            is_read = read_nested(source, found, ANY_INTEGERS if pad is None else PYTHON_INTEGERS)
            is_read = is_read and found.treat_as_cards(pad)
    else:
        is_read = found.borrow(source) and found.treat_as_cards(pad)
    if found.is_boolean:
        return found if is_read and takes_masks else None
    # Rows of numbers that are as wide as a mask may be zeros and ones that were meant as a mask, so Python checks them.
    return found if is_read and found.width < PE_JOKER else None


cpdef NumberArray quick_numbers(source, bint booleans=False):
    """Returns the whole numbers, or the `booleans`, in an array or lists, or None if Python must read the source."""
    cdef NumberArray found = NumberArray.__new__(NumberArray)
    if pe_is_ndarray(source):
        return found if found.borrow(source) and found.is_boolean == booleans else None
    return found if read_nested(source, found, BOOLEANS if booleans else ANY_INTEGERS) else None


cdef CardArray NO_CARDS = quick_cards("", None, False)


cdef CardArray small_cards(source, pad, bint takes_masks):
    """Like `quick_cards`, for a batch call that never leaves the core. It also refuses a bad pad or a long list."""
    if pad is not None and (type(pad) is not int or 0 <= pad < PE_JOKER):
        return None
    return None if is_list(source) and not 0 < len(source) <= MAX_SMALL_ROWS else quick_cards(source, pad, takes_masks)


cdef inline CardArray small_optional_cards(source, pad, bint takes_masks):
    """Like `small_cards`, for boards, markers or dead cards, which may be None or an empty list."""
    return NO_CARDS if source is None or is_list(source) and not source else small_cards(source, pad, takes_masks)


cdef inline CardArray list_masks(CardArray cards):
    """Returns masks as card numbers, and other cards unchanged. Returns None for None, or for too many masks."""
    cdef pe_shape shape
    if cards is None or not cards.is_boolean:
        return cards
    return cards.listed() if cards.leading_shape(cards.dimensions - 1, &shape) <= MAX_SMALL_ROWS else None
