/* This is the shortest route through `evaluate`. It values the commonest forms of a hand while it reads them, and
   returns the value without allocating an int. */
#pragma once
#include <Python.h>

#include "ranking/value.h"
#include "reader.h"

/* Returns the value of up to seven ints, or -1. Checking the cards after the loop saves registers. */
PE_INLINE int quick_numbers(const pe_ranking *ranking, PyObject **items, Py_ssize_t size) {
    uint64_t sum = 0, seen = 0, total = 0, all_cards = 0;
    PyTypeObject *type = Py_TYPE(items[0]);
    if (PE_UNLIKELY(!PyType_HasFeature(type, Py_TPFLAGS_LONG_SUBCLASS) || type == &PyBool_Type)) return -1;
    PE_UNROLL
    for (Py_ssize_t i = 1; i < size; i++)
        if (PE_UNLIKELY(Py_TYPE(items[i]) != type)) return -1;
    PE_UNROLL
    for (Py_ssize_t i = 0; i < size; i++) {
        size_t card = small_int(items[i]);
        all_cards |= card;
        sum += ranking->sums[(uint8_t)card];
        seen |= ranking->bits[(uint8_t)card];
        total += ranking->bits[(uint8_t)card];
    }
    if (PE_UNLIKELY(all_cards > UINT8_MAX || total != (seen & ranking->deck.cards))) return -1;
    int value = ranking->tables.plain[pe_slot((uint32_t)(sum >> 32))];
    if (!PE_UNLIKELY(pe_suits_matter(&ranking->tables, sum))) return value;
    pe_hand hand = {sum, 0};
    PE_KEEP_LOOP
    for (Py_ssize_t i = 0; i < size; i++) hand.suits += ranking->suits[small_int(items[i])];
    return pe_with_suits(&ranking->tables, hand, value);
}

/* Returns the value of text for up to seven cards, such as "As Kd" or "AsKd", or -1. */
PE_INLINE int quick_text(const pe_ranking *ranking, PyObject *text) {
    Py_ssize_t length = PyUnicode_GET_LENGTH(text);
    if (!PyUnicode_IS_COMPACT_ASCII(text) || length < 2) return -1;
    const uint8_t *at = PyUnicode_1BYTE_DATA(text), *end = at + length;
    int spaces = at[2] == ' ';
    if (length > PE_HASHED_CARDS * (2 + spaces)) return -1;
    pe_hand hand = {0, 0};
    uint64_t seen = 0, total = 0;
    for (;; at += spaces) {
        size_t rank = rank_characters[at[0]], suit = suit_characters[at[1]], card = rank + suit - 2;
        if (PE_UNLIKELY(!rank || !suit)) return -1;
        hand = pe_add(hand, pe_card(ranking, (int)card));
        seen |= ranking->bits[card];
        total += ranking->bits[card];
        at += 2;
        if (at + spaces >= end) break;
        if (PE_UNLIKELY(spaces && *at != ' ')) return -1;
    }
    return PE_UNLIKELY(at != end || total != (seen & ranking->deck.cards)) ? -1 : pe_value(&ranking->tables, hand);
}

/* Returns the value of a hand in one of the two forms above, or -1 for any other input, whether valid or not. */
PE_INLINE int pe_quick_value(const pe_ranking *ranking, PyObject *source) {
    if (PyUnicode_CheckExact(source)) return quick_text(ranking, source);
#ifdef Py_GIL_DISABLED
    if (!PyTuple_CheckExact(source)) return -1; /* Another thread may change a list. */
#else
    if (!PyList_CheckExact(source) && !PyTuple_CheckExact(source)) return -1;
#endif
    Py_ssize_t size = Py_SIZE(source);
    if (size == PE_HASHED_CARDS) return quick_numbers(ranking, PySequence_Fast_ITEMS(source), PE_HASHED_CARDS);
    return size > 0 && size < PE_HASHED_CARDS ? quick_numbers(ranking, PySequence_Fast_ITEMS(source), size) : -1;
}

/* Returns the value as an int. It reuses an earlier result if nothing else refers to that, as zip() does with its
   tuple. That is quicker than allocating an int. It is also quicker than a table of ints for all values, whose CPU
   cache misses would come on top of those of the hand's lookup. */
PE_INLINE PyObject *pe_ready_int(int value) {
#if !defined(Py_GIL_DISABLED) && PY_VERSION_HEX < 0x030F0000
    enum { SHARED_INTS = 1024 };
    static PyObject *recent[2]; /* Two are kept, since `x = evaluate(...)` holds one while the next is made. */
    if (value > SHARED_INTS && value <= (int)PyLong_MASK) {
        if (PE_UNLIKELY(!recent[0] || Py_REFCNT(recent[0]) != 1)) {
            PyObject *held = recent[0], *other = recent[1];
            if (!other || Py_REFCNT(other) != 1) {
                PyObject *fresh = PyLong_FromLong(value);
                if (!fresh) return NULL;
                Py_XSETREF(other, fresh);
            }
            recent[0] = other, recent[1] = held;
        }
        FIRST_DIGIT(recent[0]) = (digit)value;
        return Py_NewRef(recent[0]);
    }
#endif
    return PyLong_FromLong(value);
}
