# Binds pe_array of kernels/batch. Each class here describes one argument of a batch call: where its numbers are and how
# they are stored. No NumPy array is copied.

cdef extern from "Python.h":
    bint PY_LITTLE_ENDIAN

cdef enum:
    MAX_ARRAY_DIMENSIONS = 32  # as many as NumPy broadcasts
    SAMPLED_MASKS = 256  # the rows that `usual_count` looks at


cdef inline int item_size_of(char code) noexcept:
    """Returns the size in bytes for NumPy's code of a boolean or integer type, and 0 for any other code."""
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

    cdef object source  # the array or bytes that owns `data`
    cdef object given  # the array to quote in errors, if it is not `source`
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
        """The numbers as the user gave them, as a NumPy array, for explaining a bad row."""
        if type(self.source) is not bytes:
            return self.source if self.given is None else self.given
        import numpy
        return numpy.ndarray(self.shape, numpy.int64 if self.is_signed else numpy.uint8, self.source)

    cdef bint borrow(self, source) except -1:
        """Points at the memory of a NumPy array. Returns False unless it is one of whole numbers or booleans."""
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

    cdef void take_bytes(self, bytes packed, int item_size) noexcept:
        """Points at packed numbers, which are uint8 or int64. The caller has already set the sizes."""
        cdef Py_ssize_t stride = item_size
        cdef int d
        self.source, self.data, self.item_size, self.is_signed = packed, packed, item_size, item_size > 1
        for d in reversed(range(self.dimensions)):
            self.strides[d] = stride
            stride *= self.sizes[d]

    cdef int describe_dimensions(self, int dimensions, const pe_shape *shape, pe_array *c) except -1:
        """Fills in `c` for the first `dimensions`, broadcast to `shape`, with one number in each row."""
        cdef int d, axis
        if not self.item_size or not 0 <= dimensions <= shape.dimensions:
            raise ValueError("the array has no data, or has more dimensions than the rows of its batch")
        c.data, c.end = self.data, self.data + self.item_size
        c.item_size, c.is_signed, c.is_swapped = self.item_size, self.is_signed, self.is_swapped
        c.width, c.card_stride, c.is_mask, c.has_pad, c.pad = 1, self.item_size, False, False, 0
        for d in range(shape.dimensions):
            axis = d - (shape.dimensions - dimensions)
            if axis >= 0 and self.sizes[axis] == shape.sizes[d]:
                c.strides[d] = self.strides[axis]
                c.end += max(0, (self.sizes[axis] - 1) * self.strides[axis])
            elif axis < 0 or self.sizes[axis] == 1:
                c.strides[d] = 0
            else:
                raise ValueError("an array does not broadcast to the rows of its batch")
        return 0

    cdef int64_t leading_shape(self, int dimensions, pe_shape *shape) except -1:
        """Sets `shape` to the first `dimensions`, and returns how many rows that makes."""
        start_shape(shape)
        if not broadcast(shape, self.sizes, dimensions):
            raise ValueError("the array has too many rows to count")
        return count_rows(shape)


@cython.final
@cython.no_gc
cdef class NumberArray(BatchArray):
    """Numbers that are not cards. `given` is the array to quote in errors, if the user gave a different one."""

    def __init__(self, array, given=None):
        if not self.borrow(array):
            raise ValueError("a NumberArray needs a NumPy array of whole numbers or booleans")
        self.given = given

    cpdef bint are_zeros_and_ones(self) except -1:
        cdef pe_shape shape
        cdef pe_array c
        cdef int64_t[256] numbers
        cdef int64_t i, size, first = 0, count = self.leading_shape(self.dimensions, &shape)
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
    """Integers of shape (..., cards), in which `pad` stands for no card, or boolean masks of shape (..., 52)."""

    cdef readonly int width  # the last dimension
    cdef readonly object pad
    cdef object stored_pad  # the pad as a number of the array's type, or None if the array cannot hold it
    cdef uint64_t pad_bits  # the same, in the array's byte order

    def __init__(self, array, pad):
        if not (self.borrow(array) and self.treat_as_cards(pad)):
            raise ValueError("a CardArray needs a NumPy array of card numbers, or of masks that are 52 or 53 wide")

    cdef bint treat_as_cards(self, pad) except -1:
        """Takes the last dimension as a row of cards. Returns False if it cannot be one."""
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
        """Fills in `c` for the kernels, with the rows broadcast to `shape`."""
        self.describe_dimensions(self.dimensions - 1, shape, c)
        c.width, c.card_stride, c.is_mask = self.width, self.strides[self.dimensions - 1], self.is_boolean
        c.has_pad, c.pad = self.stored_pad is not None, self.pad_bits
        c.end += max(0, (c.width - 1) * c.card_stride)
        return 0

    def usual_count(self):
        """Returns the number of cards in a row. For masks, that is the maximum over a sample of the rows."""
        cdef pe_shape shape
        cdef pe_array c
        cdef int max_count = 0
        cdef int64_t row = 0, count = self.leading_shape(self.dimensions - 1, &shape)
        if not self.is_boolean or not count:
            return self.width
        self.describe(&shape, &c)
        while row < count:
            max_count = max(max_count, pe_pack_masks(&shape, &c, row, 1, 0, NULL))
            row += (count - 1) // SAMPLED_MASKS + 1
        return max_count

    cpdef CardArray listed(self):
        """Returns the same rows as card numbers. Masks become lists of cards, padded to the length of the longest."""
        if not self.is_boolean:
            return self
        cdef pe_shape shape
        cdef pe_array c
        cdef int width
        cdef int64_t count = self.leading_shape(self.dimensions - 1, &shape)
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
        numbers.take_bytes(packed, 1)
        numbers.treat_as_cards(PE_MISSING)
        return numbers

    def places(self, list row not None):
        """Returns the cards in one row of `array`, with None for the pad."""
        if self.is_boolean:
            return [card for card, is_held in enumerate(row) if is_held]
        return [None if card == self.stored_pad else card for card in row]

    def present(self, list row not None):
        """Returns the cards in one row of `array`, leaving out the pad."""
        return [card for card in self.places(row) if card is not None]
