# Reads a range's weights from the commonest containers.

def pack_weights(source, double heaviest):
    """1,326 doubles as bytes. None leaves anything else, and every error, to Python."""
    cdef double[PE_COMBOS] weights
    cdef bint is_good = True
    cdef int i
    if not (copy_float_array(source, weights) if pe_is_ndarray(source) else copy_float_list(source, weights)):
        return None
    for i in range(PE_COMBOS):
        is_good &= (weights[i] >= 0) & (weights[i] <= heaviest)
        weights[i] += 0.0  # -0.0 becomes 0.0, so that equal ranges have equal bytes.
    return (<const char *>weights)[:sizeof(weights)] if is_good else None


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
