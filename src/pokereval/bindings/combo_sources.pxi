# Reads a two-card range from text, a chart or a list. kernels/ranges/combo_text.h is the parser.

cdef enum:
    MAX_TEXT_LENGTH = 100_000

MAX_COMBO_CHARACTERS = MAX_TEXT_LENGTH


cdef double read_double(const char *text) noexcept:
    cdef char *end
    return PyOS_string_to_double(text, &end, NULL)


cdef str text_of(pe_word word):
    return word.start[:word.end - word.start].decode("utf-8", "surrogatepass")


cdef tuple read_text_into(double *weights, const char *text, size_t length, double factor):
    """Returns the parser's notes."""
    cdef size_t room = pe_max_notes(length)
    cdef pe_note *notes = <pe_note *>malloc(room * sizeof(pe_note) + length + 1)
    cdef int i, count
    require(notes != NULL)
    try:
        memcpy(notes + room, text, length)  # The parser tidies this copy in place.
        count = pe_read_combo_text(<char *>(notes + room), length, factor, read_double, weights, notes)
        if not count:
            return ()
        return tuple([(notes[i].code, text_of(notes[i].word), text_of(notes[i].weight)) for i in range(count)])
    finally:
        free(notes)


def read_combo_text(weights, bytes text not None, double factor):
    """Changes the weights that some UTF-8 names. Returns each note's code, its word, and the weight in that word."""
    cdef Buffers buffers = Buffers()
    cdef double *numbers = <double *>buffers.hold(weights, PE_COMBOS, sizeof(double), PyBUF_WRITABLE)
    return read_text_into(numbers, text, len(text), factor)


def read_combos(source):
    """The weights of ordinary text, of a dict or list of texts and hands, or of what `pack_weights` takes.

    None leaves anything else to Python, with every error and every warning.
    """
    cdef bint lists_hands = is_list(source) and len(source) and not isinstance(source[0], float)
    if not (type(source) is str or type(source) is dict or lists_hands):
        return pack_weights(source)
    cdef bytes result = new_weights()
    cdef double *weights = doubles_of(result)
    cdef Py_ssize_t room = MAX_TEXT_LENGTH
    memset(weights, 0, len(result))
    if type(source) is str:
        return result if not may_be_json(source) and add_text(weights, source, 1, &room) else None
    if len(source) > MAX_TEXT_LENGTH:
        return None
    if lists_hands:
        for hands in source:
            if not add_hands(weights, hands, 1, &room):
                return None
        return result
    for hands, weight in (<dict>source).items():
        if not add_chart_entry(weights, hands, weight, &room):
            return None
    return result


cdef bint may_be_json(str text) except -1:
    cdef Py_UCS4 letter
    for letter in text:
        if not letter.isspace():
            return letter in "[{"
    return False


cdef bint add_text(double *weights, str text, double factor, Py_ssize_t *room) except -1:
    """False if Python must read the range instead. `room` is how many more characters the range may have."""
    cdef Py_ssize_t length
    room[0] -= len(text)
    if room[0] < 0 or not text.isascii():
        return False
    cdef const char *letters = PyUnicode_AsUTF8AndSize(text, &length)
    return not read_text_into(weights, letters, length, factor)


cdef bint add_hands(double *weights, hands, double weight, Py_ssize_t *room) except -1:
    """The same for one hand in any form, or else for text."""
    cdef uint8_t[PE_MAX_CARDS] cards
    cdef int place = place_of_cards(cards, pe_read_in_place(hands, cards, 0), 2)
    if place < 0:
        return type(hands) is str and add_text(weights, hands, weight, room)
    weights[place] = weight
    return True


cdef bint add_chart_entry(double *weights, hands, given, Py_ssize_t *room) except -1:
    """The same for a key of a dict, which may also be a combo's index, and for its value."""
    if not (isinstance(given, float) or (isinstance(given, int) and 0 <= given <= UINT32_MAX)):
        return False
    cdef double weight = <double>given + 0.0  # -0.0 becomes 0.0.
    if not 0 <= weight <= PE_MAX_WEIGHT:
        return False
    if type(hands) is not int:
        return add_hands(weights, hands, weight, room)
    if not 0 <= hands < PE_COMBOS:
        return False
    weights[<int>hands] = weight
    return True
