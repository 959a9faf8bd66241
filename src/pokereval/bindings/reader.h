/* Turns Python objects into card numbers, without running any Python code. Every entry point reads cards this way.

   Each `pe_read_` function appends to the `count` cards in a buffer, and returns the new count. For rare notation and
   for every error it returns -1, with no exception set and the source untouched. `read_into` in cards.pxi then passes
   the source to Python. */
#pragma once
#include <Python.h>

#include "base/deck.h"

enum { PE_MAX_LISTED_CARDS = 10000 }; /* in a list that need not come from one deck */

/* The bits of `options`, each of which allows one more form of input. */
enum {
    PE_READ_UNKNOWN = 1, /* `??` and None, which are read as PE_MISSING */
    PE_READ_GROUPS = 2   /* several cards in one item, as in ["As Kd", "Qh"], which to a batch is two hands */
};

/* Reads text, or a list, tuple, bytes or one-dimensional array of cards, into a buffer that holds `limit`. */
int pe_read_cards(PyObject *source, uint8_t *cards, int count, int limit, int options);
/* Reads one item of a container, which is a whole number or text. */
int pe_read_item(PyObject *item, uint8_t *cards, int count, int limit, int options);

/* Reads known cards, one to an item, into a buffer of PE_MAX_CARDS. Sets and iterators are refused, so the cards are in
   the caller's order, and the source can be read again. */
PE_INLINE int pe_read_in_place(PyObject *source, uint8_t *cards, int count) {
    return pe_read_cards(source, cards, count, PE_MAX_CARDS, 0);
}

/* Only a type that was written in C is immutable, so a Python class cannot pass for it by taking its name. */
PE_INLINE bool pe_is_c_type(PyTypeObject *type, const char *name) {
    return PyType_HasFeature(type, Py_TPFLAGS_IMMUTABLETYPE) && !strcmp(type->tp_name, name);
}

PE_INLINE bool pe_is_ndarray(PyObject *source) { return pe_is_c_type(Py_TYPE(source), "numpy.ndarray"); }

/* The first fields of a NumPy dtype and array, which are the same in its ABI versions 1 and 2. Asking an array for a
   buffer with its format takes longer than all the rest of `evaluate`, and the build does not need NumPy's headers. */
typedef struct {
    PyObject base;
    PyTypeObject *scalar_type;
    char kind, code, byte_order;
} numpy_dtype;

typedef struct {
    PyObject base;
    const char *data;
    int dimensions;
    const Py_ssize_t *shape, *strides;
    PyObject *owner;
    const numpy_dtype *dtype;
    int flags;
} numpy_array;

enum { NUMPY_WRITEABLE = 0x400 }; /* one of an array's flags */

/* NumPy's integer types are named int8, uint8, longlong and so on. `__index__` alone might let its bool through. */
PE_INLINE bool pe_is_numpy_integer(PyObject *source) {
    PyTypeObject *type = Py_TYPE(source);
    const char *name = type->tp_name;
    return PyType_HasFeature(type, Py_TPFLAGS_IMMUTABLETYPE) && !strncmp(name, "numpy.", 6) &&
           (name[6] == 'i' || name[6] == 'u' || name[6] == 'l') && type->tp_as_number && type->tp_as_number->nb_index;
}

/* Returns whether iterating surely gives an object's content, as it does for a set, a deque or a generator. A dict or a
   data frame would give its labels instead, so every mapping and every class that is written in Python is left for the
   Python reader to check. */
PE_INLINE bool pe_is_plain_iterable(PyObject *source) {
    PyTypeObject *type = Py_TYPE(source);
    if (PyList_CheckExact(source) || PyTuple_CheckExact(source) || PyRange_Check(source)) return true;
    return PyType_HasFeature(type, Py_TPFLAGS_IMMUTABLETYPE) && type->tp_iter && !PyMapping_Check(source);
}

/* Each entry is one more than what the character adds to a card's number, so 0 marks one that is not a rank or suit. */
#define BOTH_CASES(letter, worth) [letter] = (worth), [(letter) + 32] = (worth)
static const uint8_t rank_characters[128] = {
    ['2'] = 1,           ['3'] = 5,           ['4'] = 9,          ['5'] = 13,          ['6'] = 17,
    ['7'] = 21,          ['8'] = 25,          ['9'] = 29,         BOTH_CASES('T', 33), BOTH_CASES('J', 37),
    BOTH_CASES('Q', 41), BOTH_CASES('K', 45), BOTH_CASES('A', 49)};
static const uint8_t suit_characters[128] = {BOTH_CASES('C', 1), BOTH_CASES('D', 2), BOTH_CASES('H', 3),
                                             BOTH_CASES('S', 4)};

#if PY_VERSION_HEX >= 0x030C0000
#define FIRST_DIGIT(number) (((PyLongObject *)(number))->long_value.ob_digit[0])
#else
#define FIRST_DIGIT(number) (((PyLongObject *)(number))->ob_digit[0])
#endif

/* Returns the value of an int. If that is negative or large, the result is some number that is not a card. */
PE_INLINE size_t small_int(PyObject *number) {
#if PY_VERSION_HEX >= 0x030C0000
    if (!PyUnstable_Long_IsCompact((PyLongObject *)number)) return PE_BAD;
    return (size_t)PyUnstable_Long_CompactValue((PyLongObject *)number);
#else
    size_t digits = (size_t)Py_SIZE(number);
    return PE_UNLIKELY(digits > 1) ? PE_BAD : digits * FIRST_DIGIT(number);
#endif
}
