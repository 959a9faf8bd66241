# The parts of the headers in kernels/chips that the bindings use, and Python's ints as amounts of chips.

from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM


cdef extern from "chips/pots.h" nogil:
    enum:
        PE_MAX_POTS, PE_SAT_OUT
    ctypedef struct pe_chips:
        uint64_t words[6]
    ctypedef struct pe_bets:
        int seats
        const pe_chips *bets
        const pe_chips *limits
        const uint8_t *departures
        pe_chips dead_money, rake
        uint64_t limited
    ctypedef struct pe_pot:
        pe_chips amount
        uint64_t seats
        bint is_vacated
    pe_chips pe_chips_of(int64_t number)
    bint pe_is_huge(pe_chips amount)
    pe_chips pe_plus(pe_chips a, pe_chips b)
    pe_chips pe_even_share(pe_chips amount, int ways, int place)
    int pe_build_pots(const pe_pot_rules *rules, const pe_bets *bets, uint64_t live, pe_pot *pots, pe_chips *returned)
    void pe_divide_pot(const pe_pot_rules *rules, const pe_contest *contest, pe_chips amount, const pe_claim *claims,
                       int count, pe_chips *chips, int stride)
    bint pe_pay_pots(const pe_pot_rules *rules, const pe_contest *contest, const pe_bets *bets, pe_chips *payouts,
                     pe_chips *vacated)


cdef inline pe_chips as_chips(object number) except *:
    """For an int that has been checked. One that is negative, or that leaves no room for sums, is an OverflowError."""
    cdef int overflow
    cdef int64_t small = PyLong_AsLongLongAndOverflow(number, &overflow)
    cdef pe_chips amount = pe_chips_of(small if small >= 0 else 0)
    if small < 0:
        digits = int.to_bytes(number, sizeof(amount) - 4, "little")
        memcpy(amount.words, <const char *>digits, sizeof(amount) - 4)
    return amount


cdef inline object as_int(pe_chips amount):
    if pe_is_huge(amount):
        return int.from_bytes((<const char *>amount.words)[:sizeof(amount)], "little")
    return amount.words[0]


cdef tuple as_ints(const pe_chips *amounts, int count):
    cdef tuple numbers = PyTuple_New(count)
    cdef int place
    for place in range(count):
        number = as_int(amounts[place])
        Py_INCREF(number)  # The tuple takes a reference over.
        PyTuple_SET_ITEM(numbers, place, number)
    return numbers


cdef uint64_t seat_bits(object seats, int count) except? 0:
    """The set of some of `count` seats."""
    cdef uint64_t bits = 0
    cdef int seat
    for seat in seats:
        if not 0 <= seat < count:
            raise IndexError("no such seat")
        bits |= <uint64_t>1 << seat
    return bits


cdef tuple seat_numbers(uint64_t bits):
    return tuple([seat for seat in range(PE_MAX_TABLE_SEATS) if bits >> seat & 1])


cdef int checked_seat_count(object per_seat) except -1:
    if not 0 < len(per_seat) <= PE_MAX_TABLE_SEATS:
        raise ValueError("an unusable number of seats")
    return <int>len(per_seat)
