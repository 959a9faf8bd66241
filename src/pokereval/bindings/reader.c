/* Implements reader.h, with a route for each kind of source: text, a list or tuple, a NumPy array and a buffer. */
#include "reader.h"

#include "spelling.h"

/* Reads any str. Each width of character gets its own copy of the loop. */
static int read_any_text(PyObject *text, uint8_t *cards, int count, int limit, int options) {
#if PY_VERSION_HEX < 0x030C0000
    if (!PyUnicode_IS_READY(text)) return -1;
#endif
    const char *data = PyUnicode_DATA(text);
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    switch (PyUnicode_KIND(text)) {
    case PyUnicode_1BYTE_KIND: return read_characters((characters){data, length, 1}, cards, count, limit, options);
    case PyUnicode_2BYTE_KIND: return read_characters((characters){data, length, 2}, cards, count, limit, options);
    default: return -1; /* Only the glyphs of whole cards need more than two bytes, and they are rare. */
    }
}

/* Reads a str, with a shorter loop for text such as "As Kd" or "AsKd". */
PE_INLINE int read_text(PyObject *text, uint8_t *cards, int count, int limit, int options) {
    if (!PyUnicode_IS_COMPACT_ASCII(text)) return read_any_text(text, cards, count, limit, options);
    const uint8_t *at = PyUnicode_1BYTE_DATA(text), *end = at + PyUnicode_GET_LENGTH(text);
    int total = count;
    while (at < end) {
        int rank = rank_characters[at[0]], suit = suit_characters[at[1]]; /* A str ends in a NUL. */
        if (PE_UNLIKELY(!rank || !suit || total == limit)) return read_any_text(text, cards, count, limit, options);
        cards[total++] = (uint8_t)(rank + suit - 2);
        at += 2;
        if (*at == ' ') at++;
    }
    return total;
}

/* Returns `total` if an item of text added one card, or at least one when groups are allowed. Otherwise returns -1. */
PE_INLINE int after_item(int total, int count, int options) {
    return total == count + 1 || (total > count && options & PE_READ_GROUPS) ? total : -1;
}

PE_INLINE int append_number(uint64_t number, uint8_t *cards, int count, int limit) {
    if (PE_UNLIKELY(number > PE_JOKER || count == limit)) return -1;
    cards[count] = (uint8_t)number;
    return count + 1;
}

/* `integer_type` caches the type of the last NumPy integer, so that a list of them is examined only once. */
PE_INLINE int read_item(PyObject *item, uint8_t *cards, int count, int limit, int options,
                        PyTypeObject **integer_type) {
    if (PyLong_Check(item)) return PyBool_Check(item) ? -1 : append_number(small_int(item), cards, count, limit);
    if (PyUnicode_Check(item)) return after_item(read_text(item, cards, count, limit, options), count, options);
    if (Py_TYPE(item) == *integer_type || pe_is_numpy_integer(item)) {
        *integer_type = Py_TYPE(item);
        PyObject *number = Py_TYPE(item)->tp_as_number->nb_index(item);
        if (!number) return PyErr_Clear(), -1;
        count = append_number(small_int(number), cards, count, limit);
        Py_DECREF(number);
        return count;
    }
    if (item != Py_None || !(options & PE_READ_UNKNOWN) || count == limit) return -1;
    cards[count] = PE_MISSING;
    return count + 1;
}

int pe_read_item(PyObject *item, uint8_t *cards, int count, int limit, int options) {
    return read_item(item, cards, count, limit, options, &(PyTypeObject *){NULL});
}

Py_NO_INLINE static int read_any_items(PyObject **items, Py_ssize_t size, uint8_t *cards, int count, int limit,
                                       int options) {
    PyTypeObject *integer_type = NULL;
    for (Py_ssize_t i = 0; i < size && count >= 0; i++)
        count = read_item(items[i], cards, count, limit, options, &integer_type);
    return count;
}

/* Reads a list or a tuple. */
PE_INLINE int read_sequence(PyObject *source, uint8_t *cards, int count, int limit, int options) {
    PyObject **items = PySequence_Fast_ITEMS(source);
    Py_ssize_t size = Py_SIZE(source);
    if (PE_UNLIKELY(size > limit - count)) return -1;
    if (!size) return count;
    /* Most sequences hold only ints or only Cards, and this short loop is all that they need. */
    PyTypeObject *type = Py_TYPE(items[0]);
    if (!PyType_HasFeature(type, Py_TPFLAGS_LONG_SUBCLASS) || type == &PyBool_Type)
        return read_any_items(items, size, cards, count, limit, options);
    for (Py_ssize_t i = 0; i < size; i++) {
        size_t card = PE_UNLIKELY(Py_TYPE(items[i]) != type) ? PE_BAD : small_int(items[i]);
        if (PE_UNLIKELY(card > PE_JOKER)) return read_any_items(items, size, cards, count, limit, options);
        cards[count + i] = (uint8_t)card;
    }
    return count + (int)size;
}

/* The items of a one-dimensional array. */
typedef struct {
    const char *data;
    Py_ssize_t length, stride;
    char code; /* of their C type, as in the `struct` module */
    bool is_big_endian;
} array_row;

/* A card's number has all its bits in the lowest byte, so the sign can be ignored, and the byte order is a shift. */
PE_INLINE int read_integers_of_size(array_row row, size_t size, uint8_t *cards, int count) {
    size_t shift = row.is_big_endian ? 8 * (size - 1) : 0;
    for (Py_ssize_t i = 0; i < row.length; i++) {
        uint64_t bits = 0;
        memcpy(&bits, row.data + i * row.stride, size);
        uint8_t card = (uint8_t)(bits >> shift);
        if (PE_UNLIKELY(card > PE_JOKER || bits != (uint64_t)card << shift)) return -1;
        cards[count++] = card;
    }
    return count;
}

static int read_integers(array_row row, uint8_t *cards, int count, int limit) {
    if (row.length > limit - count) return -1;
    switch (row.code | 32) { /* An upper-case code is the unsigned type of the same size. */
    case 'b': return read_integers_of_size(row, 1, cards, count);
    case 'h': return read_integers_of_size(row, sizeof(short), cards, count);
    case 'i': return read_integers_of_size(row, sizeof(int), cards, count);
    case 'l': return read_integers_of_size(row, sizeof(long), cards, count);
    case 'q': return read_integers_of_size(row, sizeof(long long), cards, count);
    default: return -1;
    }
}

/* Reads a NumPy array of str, whose items are padded with NULs to one size. */
static int read_texts(PyObject *source, array_row row, uint8_t *cards, int count, int limit, int options) {
    Py_buffer view; /* The place of the item size in a dtype differs between versions of NumPy. */
    if (PyObject_GetBuffer(source, &view, PyBUF_STRIDES) < 0) return PyErr_Clear(), -1;
    for (Py_ssize_t i = 0; i < row.length && count >= 0; i++) {
        characters text = {row.data + i * row.stride, view.itemsize / 4, 4};
        while (text.length && !character_at(text, text.length - 1)) text.length--;
        count = after_item(read_characters(text, cards, count, limit, options), count, options);
    }
    PyBuffer_Release(&view);
    return count;
}

static int read_ndarray(PyObject *source, uint8_t *cards, int count, int limit, int options) {
    const numpy_array *array = (const numpy_array *)source;
    if (array->dimensions != 1) return -1;
    const numpy_dtype *dtype = array->dtype;
    array_row row = {array->data, array->shape[0], array->strides[0], dtype->code, dtype->byte_order == '>'};
    if (dtype->kind == 'i' || dtype->kind == 'u') return read_integers(row, cards, count, limit);
    return dtype->kind == 'U' && !row.is_big_endian ? read_texts(source, row, cards, count, limit, options) : -1;
}

/* Reads bytes, a bytearray, an array.array or a memoryview. */
static int read_buffer(PyObject *source, uint8_t *cards, int count, int limit) {
    Py_buffer view;
    if (PyObject_GetBuffer(source, &view, PyBUF_STRIDES | PyBUF_FORMAT) < 0) return PyErr_Clear(), -1;
    if (view.ndim == 1 && view.format[0] && !view.format[1])
        count = read_integers((array_row){view.buf, view.shape[0], view.strides[0], view.format[0], false}, cards,
                              count, limit);
    else count = -1;
    PyBuffer_Release(&view);
    return count;
}

/* This function is not inlined, so that reading a list does not pay for saving its registers. */
Py_NO_INLINE static int read_array(PyObject *source, uint8_t *cards, int count, int limit, int options) {
    if (pe_is_ndarray(source)) return read_ndarray(source, cards, count, limit, options);
    bool is_buffer = PyBytes_CheckExact(source) || PyByteArray_CheckExact(source) || PyMemoryView_Check(source) ||
                     pe_is_c_type(Py_TYPE(source), "array.array");
    return is_buffer ? read_buffer(source, cards, count, limit) : -1;
}

int pe_read_cards(PyObject *source, uint8_t *cards, int count, int limit, int options) {
    if (PyList_CheckExact(source)) {
#ifdef Py_GIL_DISABLED
        Py_BEGIN_CRITICAL_SECTION(source);
#endif
        count = read_sequence(source, cards, count, limit, options);
#ifdef Py_GIL_DISABLED
        Py_END_CRITICAL_SECTION();
#endif
        return count;
    }
    if (PyUnicode_Check(source)) return read_text(source, cards, count, limit, options);
    if (PyTuple_CheckExact(source)) return read_sequence(source, cards, count, limit, options);
    return read_array(source, cards, count, limit, options);
}
