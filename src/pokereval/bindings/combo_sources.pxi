# Binds the parser in kernels/ranges/combo_text.h, to read a two-card range from text, a dict or a list.

cdef enum:
    MAX_TEXT_LENGTH = 100_000

MAX_COMBO_CHARACTERS = MAX_TEXT_LENGTH


cdef double read_double(const char *text) noexcept:
    cdef char *end
    return PyOS_string_to_double(text, &end, NULL)


cdef str text_of(pe_word word):
    return word.start[:word.end - word.start].decode("utf-8", "surrogatepass")


cdef tuple read_text_into(double *weights, const char *text, size_t length, double factor):
    """Parses text into `weights`, and returns the parser's notes, which Python words as errors or warnings."""
    cdef size_t max_notes = pe_max_notes(length)
    cdef pe_note *notes = <pe_note *>malloc(max_notes * sizeof(pe_note) + length + 1)
    cdef int i, count
    check_memory(notes != NULL)
    try:
        memcpy(notes + max_notes, text, length)  # The parser tidies this copy in place.
        count = pe_read_combo_text(<char *>(notes + max_notes), length, factor, read_double, weights, notes)
        if not count:
            return ()
        return tuple([(notes[i].code, text_of(notes[i].word), text_of(notes[i].weight)) for i in range(count)])
    finally:
        free(notes)


def read_combo_text(weights, bytes text not None, double factor):
    """Sets the weights of the combos that some UTF-8 text names.

    Returns a tuple for each of the parser's notes: its code, the word that it is about, and the weight in that word.
    """
    cdef Buffers buffers = Buffers()
    cdef double *numbers = <double *>buffers.hold(weights, PE_COMBOS, sizeof(double), PyBUF_WRITABLE)
    return read_text_into(numbers, text, len(text), factor)


def read_combos(source):
    """Returns the weights of ordinary text, of a dict or list of texts and hands, or of what `pack_weights` takes.

    Returns None for any other input, and for every error and warning, which Python then handles.
    """
    cdef bint lists_hands = is_list(source) and len(source) and not isinstance(source[0], float)
    if not (type(source) is str or type(source) is dict or lists_hands):
        return pack_weights(source)
    cdef bytes result = new_weights()
    cdef double *weights = doubles_of(result)
    cdef Py_ssize_t characters_left = MAX_TEXT_LENGTH
    memset(weights, 0, len(result))
    if type(source) is str:
        return result if not may_be_json(source) and add_text(weights, source, 1, &characters_left) else None
    if len(source) > MAX_TEXT_LENGTH:
        return None
    if lists_hands:
        for hands in source:
            if not add_hands(weights, hands, 1, &characters_left):
                return None
        return result
    for hands, weight in (<dict>source).items():
        if not add_chart_entry(weights, hands, weight, &characters_left):
            return None
    return result


cdef bint may_be_json(str text) except -1:
    cdef Py_UCS4 letter
    for letter in text:
        if not letter.isspace():
            return letter in "[{"
    return False


cdef bint add_text(double *weights, str text, double factor, Py_ssize_t *characters_left) except -1:
    """Parses text into `weights`, and subtracts its length from the limit. Returns False if Python must take over."""
    cdef Py_ssize_t length
    characters_left[0] -= len(text)
    if characters_left[0] < 0 or not text.isascii():
        return False
    cdef const char *letters = PyUnicode_AsUTF8AndSize(text, &length)
    return not read_text_into(weights, letters, length, factor)


cdef bint add_hands(double *weights, hands, double weight, Py_ssize_t *characters_left) except -1:
    """Like `add_text`, for either one hand in any form or text."""
    cdef uint8_t[PE_MAX_CARDS] cards
    cdef int place = index_of_cards(cards, pe_read_in_place(hands, cards, 0), 2)
    if place < 0:
        return type(hands) is str and add_text(weights, hands, weight, characters_left)
    weights[place] = weight
    return True


cdef bint add_chart_entry(double *weights, hands, given, Py_ssize_t *characters_left) except -1:
    """Like `add_hands`, for an entry of a dict. The key may also be a combo's index, and `given` is its weight."""
    if not (isinstance(given, float) or (isinstance(given, int) and 0 <= given <= UINT32_MAX)):
        return False
    cdef double weight = <double>given + 0.0  # -0.0 becomes 0.0.
    if not 0 <= weight <= PE_MAX_WEIGHT:
        return False
    if type(hands) is not int:
        return add_hands(weights, hands, weight, characters_left)
    if not 0 <= hands < PE_COMBOS:
        return False
    weights[<int>hands] = weight
    return True
