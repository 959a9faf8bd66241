# Binds kernels/ranges/combos.h. A two-card range is a weight for each of the 1,326 combos, held as the bytes of that
# many doubles. This file reads such weights from lists and arrays, and does arithmetic on them.

MAX_WEIGHT = PE_MAX_WEIGHT


cdef inline bytes new_weights():
    """Returns uninitialised weights, which the caller must fill before Python sees them."""
    return PyBytes_FromStringAndSize(NULL, PE_COMBOS * sizeof(double))


cdef inline double *doubles_of(bytes weights) except NULL:
    if <size_t>len(weights) != PE_COMBOS * sizeof(double):
        raise ValueError("the weights of a two-card range must be the bytes of 1,326 doubles")
    return <double *><char *>weights


def combine_combos(bytes first not None, bytes second not None, Py_UCS4 operation):
    """Returns the union, intersection or difference of two ranges, for the `operation` "|", "&" or "-"."""
    cdef bytes result = new_weights()
    pe_combine_combos(doubles_of(first), doubles_of(second), <char>operation, doubles_of(result))
    return result


def multiply_combos(bytes weights not None, bytes factors not None):
    """Returns each weight times its own factor, or None if a product is too large to be a weight."""
    cdef bytes result = new_weights()
    pe_combine_combos(doubles_of(weights), doubles_of(factors), b"*", doubles_of(result))
    return result if pe_are_weights(doubles_of(result)) else None


def scale_combos(bytes weights not None, double factor):
    """Returns each weight times one factor, or None if the factor or a product is not a valid weight."""
    cdef bytes result = new_weights()
    cdef double *given = doubles_of(weights)
    cdef double *scaled = doubles_of(result)
    cdef int i
    for i in range(PE_COMBOS):
        scaled[i] = given[i] * factor
    return result if factor <= PE_MAX_WEIGHT and pe_are_weights(scaled) else None


def block_combos(bytes weights not None, bytes cards not None):
    """Returns the weights, with 0 for each combo that holds any of the cards."""
    cdef bytes result = new_weights()
    cdef uint8_t card
    memcpy(doubles_of(result), doubles_of(weights), len(result))
    for card in cards:
        if card < PE_JOKER:
            pe_block_combos(doubles_of(result), card)
    return result


def count_combos(bytes weights not None):
    """Returns how many combos have a weight above 0."""
    return pe_count_combos(doubles_of(weights))


cpdef pack_weights(source):
    """Returns the weights in a list of floats or an array, or None for other input and for every error."""
    cdef bytes result = new_weights()
    cdef double *weights = doubles_of(result)
    cdef int i
    if not (copy_float_array(source, weights) if pe_is_ndarray(source) else copy_float_list(source, weights)):
        return None
    for i in range(PE_COMBOS):
        weights[i] += 0.0  # -0.0 becomes 0.0, so that equal ranges have equal bytes.
    return result if pe_are_weights(weights) else None


cdef bint copy_float_list(source, double *weights) except -1:
    cdef int i
    if type(source) is not list or len(<list>source) != PE_COMBOS:
        return False
    for i in range(PE_COMBOS):
        weight = (<list>source)[i]
        if type(weight) is not float:
            return False
        weights[i] = weight
    return True


cdef bint copy_float_array(source, double *weights) except -1:
    cdef Py_buffer view
    cdef const char *at
    cdef float single
    cdef int i
    if not has_buffer(source, &view):
        return False
    cdef bint fits = view.ndim == 1 and view.shape[0] == PE_COMBOS and view.format[0] in b"df?" and not view.format[1]
    if not fits:
        PyBuffer_Release(&view)
        return False
    for i in range(PE_COMBOS):
        at = <const char *>view.buf + i * view.strides[0]
        if view.itemsize == sizeof(double):
            memcpy(&weights[i], at, sizeof(double))
        elif view.itemsize == sizeof(float):
            memcpy(&single, at, sizeof(float))
            weights[i] = single
        else:
            weights[i] = at[0] != 0
    PyBuffer_Release(&view)
    return True
