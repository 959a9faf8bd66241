# One argument of a batch: where its numbers are and how they are stored. No array is copied.

cdef extern from "Python.h":
    bint PY_LITTLE_ENDIAN

cdef enum:
    MAX_ARRAY_DIMENSIONS = 32  # as many as NumPy broadcasts
    SAMPLED_MASKS = 256


cdef inline int item_size_of(char code) noexcept:
    """For NumPy's code of a boolean or integer type, and otherwise 0."""
    if code in b"?bB":
        return 1
    if code in b"hH":
        return sizeof(short)
    if code in b"iI":
        return sizeof(int)
    if code in b"lL":
        return sizeof(long)
    return sizeof(long long) if code in b"qQ" else 0


@cython.no_gc
cdef class BatchArray:
    """Whole numbers or booleans, in a NumPy array or in bytes that were filled from lists."""

    cdef object source  # It keeps the numbers alive.
    cdef object given  # the array to quote in errors, if that is another
    cdef char *data
    cdef int dimensions, item_size
    cdef Py_ssize_t sizes[MAX_ARRAY_DIMENSIONS]
    cdef Py_ssize_t strides[MAX_ARRAY_DIMENSIONS]
    cdef bint is_writable, is_signed, is_swapped
    cdef readonly bint is_boolean

    @property
    def shape(self):
        return as_shape(self.sizes, self.dimensions)

    @property
    def array(self):
        """The numbers as they were given, for explaining a bad row."""
        if type(self.source) is not bytes:
            return self.source if self.given is None else self.given
        import numpy
        return numpy.ndarray(self.shape, numpy.int64 if self.is_signed else numpy.uint8, self.source)

    cdef bint borrow(self, source) except -1:
        """False unless this is a NumPy array of whole numbers or booleans."""
        cdef int d
        if self.source is not None:
            raise TypeError("the array of a batch cannot be changed")
        if not pe_is_ndarray(source):
            return False
        cdef const numpy_array *array = <const numpy_array *><PyObject *>source
        cdef const numpy_dtype *dtype = array.dtype
        if dtype.kind not in b"biu" or not item_size_of(dtype.code) or array.dimensions > MAX_ARRAY_DIMENSIONS:
            return False
        self.source, self.data, self.is_writable = source, <char *>array.data, array.flags & NUMPY_WRITEABLE
        self.dimensions, self.item_size = array.dimensions, item_size_of(dtype.code)
        self.is_boolean, self.is_signed = dtype.kind == c"b", dtype.kind == c"i"
        self.is_swapped = dtype.byte_order == (c">" if PY_LITTLE_ENDIAN else c"<")
        for d in range(self.dimensions):
            self.sizes[d], self.strides[d] = array.shape[d], array.strides[d]
        return True

    cdef void own(self, bytes packed, int item_size) noexcept:
        """Takes packed numbers of the sizes that are already set: unsigned bytes, or signed words."""
        cdef Py_ssize_t stride = item_size
        cdef int d
        self.source, self.data, self.item_size, self.is_signed = packed, packed, item_size, item_size > 1
        for d in reversed(range(self.dimensions)):
            self.strides[d] = stride
            stride *= self.sizes[d]

    cdef int describe_dimensions(self, int dimensions, const pe_shape *shape, pe_array *c) except -1:
        """Describes the first `dimensions` for the kernels, broadcast to `shape`, with one number in each row."""
        cdef int d, own
        if not self.item_size or not 0 <= dimensions <= shape.dimensions:
            raise ValueError("an unusable array")
        c.data, c.end = self.data, self.data + self.item_size
        c.item_size, c.is_signed, c.is_swapped = self.item_size, self.is_signed, self.is_swapped
        c.width, c.card_stride, c.is_mask, c.has_pad, c.pad = 1, self.item_size, False, False, 0
        for d in range(shape.dimensions):
            own = d - (shape.dimensions - dimensions)
            if own >= 0 and self.sizes[own] == shape.sizes[d]:
                c.strides[d] = self.strides[own]
                c.end += max(0, (self.sizes[own] - 1) * self.strides[own])
            elif own < 0 or self.sizes[own] == 1:
                c.strides[d] = 0
            else:
                raise ValueError("an array does not fit its rows")
        return 0

    cdef int64_t own_shape(self, int dimensions, pe_shape *shape) except -1:
        """Sets `shape` to the first `dimensions`, and returns how many rows that makes."""
        start_shape(shape)
        if not broadcast(shape, self.sizes, dimensions):
            raise ValueError("an unusable array")
        return count_rows(shape)


@cython.final
@cython.no_gc
cdef class NumberArray(BatchArray):
    """Numbers that are not cards. `given` is the array to quote in errors, if that is another."""

    def __init__(self, array, given=None):
        if not self.borrow(array):
            raise ValueError("an unusable array")
        self.given = given

    cpdef bint are_zeros_and_ones(self) except -1:
        cdef pe_shape shape
        cdef pe_array c
        cdef int64_t[256] numbers
        cdef int64_t i, size, first = 0, count = self.own_shape(self.dimensions, &shape)
        cdef uint64_t bits = 0
        self.describe_dimensions(self.dimensions, &shape, &c)
        while first < count and bits <= 1:
            size = min(256, count - first)
            pe_pack_numbers(&shape, &c, first, size, numbers)
            for i in range(size):
                bits |= <uint64_t>numbers[i]
            first += size
        return bits <= 1


@cython.final
@cython.no_gc
cdef class CardArray(BatchArray):
    """Integers (..., cards) in which `pad` is no card, or boolean masks (..., 52)."""

    cdef readonly int width  # the last dimension
    cdef readonly object pad
    cdef object stored_pad  # the pad as a number of the array's type, or None if the array cannot hold it
    cdef uint64_t pad_bits  # the same, in the array's byte order

    def __init__(self, array, pad):
        if not (self.borrow(array) and self.hold_cards(pad)):
            raise ValueError("an unusable array of cards")

    cdef bint hold_cards(self, pad) except -1:
        """Takes the last dimension as a row of cards. False if it cannot be one."""
        if not 0 < self.dimensions < MAX_ARRAY_DIMENSIONS or self.sizes[self.dimensions - 1] > UINT32_MAX // 2:
            return False
        self.width, self.pad = <int>self.sizes[self.dimensions - 1], pad
        if self.is_boolean:
            return self.width in (PE_JOKER, PE_JOKER + 1)
        if pad is None:
            return True
        all_ones = (<uint64_t>-1) >> (64 - 8 * self.item_size)
        highest = all_ones >> self.is_signed
        # -1 stands for all ones in an unsigned array, which is what casting makes of it.
        stored = highest if pad == -1 and not self.is_signed else pad
        if (-highest - 1 if self.is_signed else 0) <= stored <= highest:
            bits = stored & all_ones
            self.pad_bits = int.from_bytes(bits.to_bytes(self.item_size, "little"), "big") if self.is_swapped else bits
            self.stored_pad = stored
        return True

    cdef int describe(self, const pe_shape *shape, pe_array *c) except -1:
        """Describes the cards for the kernels, with their rows broadcast to `shape`."""
        self.describe_dimensions(self.dimensions - 1, shape, c)
        c.width, c.card_stride, c.is_mask = self.width, self.strides[self.dimensions - 1], self.is_boolean
        c.has_pad, c.pad = self.stored_pad is not None, self.pad_bits
        c.end += max(0, (c.width - 1) * c.card_stride)
        return 0

    def usual_count(self):
        """The number of cards in a row. For masks, it is the most in a sample of the rows."""
        cdef pe_shape shape
        cdef pe_array c
        cdef int most = 0
        cdef int64_t row = 0, count = self.own_shape(self.dimensions - 1, &shape)
        if not self.is_boolean or not count:
            return self.width
        self.describe(&shape, &c)
        while row < count:
            most = max(most, pe_pack_masks(&shape, &c, row, 1, 0, NULL))
            row += (count - 1) // SAMPLED_MASKS + 1
        return most

    cpdef CardArray listed(self):
        """The same rows as card numbers. The cards of masks are listed, and padded to the most that any row has."""
        if not self.is_boolean:
            return self
        cdef pe_shape shape
        cdef pe_array c
        cdef int width
        cdef int64_t count = self.own_shape(self.dimensions - 1, &shape)
        cdef CardArray numbers = CardArray.__new__(CardArray)
        self.describe(&shape, &c)
        with nogil:
            width = pe_pack_masks(&shape, &c, 0, count, 0, NULL)
        cdef bytes packed = PyBytes_FromStringAndSize(NULL, count * width)
        cdef uint8_t *cards = packed
        with nogil:
            pe_pack_masks(&shape, &c, 0, count, width, cards)
        numbers.dimensions, numbers.sizes = self.dimensions, self.sizes
        numbers.sizes[self.dimensions - 1] = width
        numbers.own(packed, 1)
        numbers.hold_cards(PE_MISSING)
        return numbers

    def places(self, list row not None):
        """The cards in one row of `array`, with None for the pad."""
        if self.is_boolean:
            return [card for card, is_held in enumerate(row) if is_held]
        return [None if card == self.stored_pad else card for card in row]

    def present(self, list row not None):
        """The same, without the pad."""
        return [card for card in self.places(row) if card is not None]
