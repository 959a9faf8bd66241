# Works on pe_shape of kernels/batch: the dimensions that count a batch's rows, which broadcast by NumPy's rule.

cdef tuple as_shape(const Py_ssize_t *sizes, int dimensions):
    cdef int d
    return tuple([sizes[d] for d in range(dimensions)])


cdef inline void start_shape(pe_shape *shape) noexcept:
    """Sets the shape of a single row. The kernels need at least one dimension, so it has one of size 1."""
    shape.dimensions, shape.sizes[0] = 1, 1


cdef bint broadcast(pe_shape *shape, const Py_ssize_t *sizes, int dimensions) noexcept:
    """Broadcasts `shape` with these sizes. Returns False if they do not match, or make 2**63 rows or more."""
    cdef int d, added = max(0, dimensions - shape.dimensions)
    cdef int64_t *size
    cdef double count = 1
    shape.dimensions += added
    for d in reversed(range(shape.dimensions)):
        shape.sizes[d] = shape.sizes[d - added] if d >= added else 1
    for d in range(dimensions):
        size = &shape.sizes[shape.dimensions - dimensions + d]
        if size[0] == 1:
            size[0] = sizes[d]
        elif sizes[d] != 1 and sizes[d] != size[0]:
            return False
    for d in range(shape.dimensions):
        count *= max(1, shape.sizes[d])
    return count < 2.0 ** 63


cdef int64_t count_rows(const pe_shape *shape) noexcept:
    cdef int64_t count = 1
    cdef int d
    for d in range(shape.dimensions):
        count *= shape.sizes[d]
    return count


cdef tuple result_shape(const pe_shape *shape, bint is_lone_row):
    cdef int d
    return () if is_lone_row else tuple([shape.sizes[d] for d in range(shape.dimensions)])
