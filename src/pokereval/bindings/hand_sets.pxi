# Binds kernels/ranges/hand_sets.h and patterns.h: ranges of hands of three to six cards, as a bit for each hand.

MAX_RANGE_HAND = PE_MAX_RANGE_HAND
ORDERED_GAMES = tuple([pe_hand_orders[number].game.decode() for number in range(PE_HAND_ORDERS)])


def hand_set_words(int size):
    """Returns how many 64-bit words hold a set of hands of `size` cards."""
    if not 2 < size <= PE_MAX_RANGE_HAND:
        raise ValueError(f"a set holds hands of 3 to {PE_MAX_RANGE_HAND} cards, not {size}")
    return pe_set_words(size)


cdef int index_of_cards(const uint8_t *cards, int count, int size) noexcept nogil:
    """Like `hand_index`, but returns -1 in place of None."""
    cdef uint64_t hand = 0
    cdef int i
    if count != size or size > PE_MAX_RANGE_HAND:
        return -1
    for i in range(count):
        if cards[i] < PE_JOKER:
            hand |= <uint64_t>1 << cards[i]
    return <int>pe_hand_index(hand) if pe_count_bits(hand) == size else -1


def quick_hand_index(source, int size):
    """Returns the index of one hand in a usual form, or None for rows of hands, rarer forms and every error."""
    cdef uint8_t[PE_MAX_CARDS] cards
    cdef int index = index_of_cards(cards, pe_read_in_place(source, cards, 0), size)
    return None if index < 0 else index


def hand_index(bytes cards not None, int size):
    """Returns a hand's index among all hands of `size` cards.

    Returns None if it has another number of cards, a repeated card or a joker.
    """
    cdef int index = index_of_cards(cards, <int>len(cards), size)
    return None if index < 0 else index


def add_matches(members, tuple slots not None):
    """Adds to `members` each hand that has one card from every slot, and returns how many steps that took.

    A slot is a set of cards, as bits.
    """
    cdef uint64_t[PE_MAX_RANGE_HAND] cards
    cdef int64_t steps
    cdef int slot, size = <int>len(slots)
    cdef Buffers buffers = Buffers()
    cdef uint64_t *words = <uint64_t *>buffers.hold(members, hand_set_words(size), sizeof(uint64_t), PyBUF_WRITABLE)
    for slot in range(size):
        cards[slot] = slots[slot]
    with nogil:
        steps = pe_add_matches(cards, size, words)
    check_memory(steps >= 0)
    return steps


def add_strongest(members, str game not None, double part):
    """Adds to `members` the best fraction `part` of all hands, in the order for one of ORDERED_GAMES."""
    cdef const pe_hand_order *order = &pe_hand_orders[<int>ORDERED_GAMES.index(game)]
    cdef Buffers buffers = Buffers()
    cdef uint64_t *words = <uint64_t *>buffers.hold(
        members, hand_set_words(order.size), sizeof(uint64_t), PyBUF_WRITABLE
    )
    with nogil:
        pe_add_strongest(order.hands, order.count, order.size, part * pe_binomials[PE_JOKER][order.size], words)


@cython.final
cdef class HandSet:
    """An immutable, weighted set of hands.

    `members` has a bit for each hand. `weights` holds doubles: one for all the members, one for each member, or a list
    into which `codes` has a one-byte index for each member.
    """

    cdef pe_hand_set c
    cdef uint32_t *members_before
    cdef readonly bytes members, weights, codes

    def __cinit__(self, int size, bytes members not None, bytes weights not None, bytes codes not None):
        cdef size_t word, words = hand_set_words(size)
        if <size_t>len(members) != words * sizeof(uint64_t) or len(weights) % sizeof(double):
            raise ValueError("an unusable set of hands: its members or its weights have the wrong number of bytes")
        self.members, self.weights, self.codes = members, weights, codes
        self.c.size, self.c.members = size, <const uint64_t *><const char *>members
        self.c.weights = <const double *><const char *>weights
        if <size_t>len(weights) > sizeof(double):
            self.c.members_before = self.members_before = <uint32_t *>malloc(words * sizeof(uint32_t))
            check_memory(self.members_before != NULL)
        for word in range(words):
            if self.members_before:
                self.members_before[word] = <uint32_t>self.c.count
            self.c.count += pe_count_bits(self.c.members[word])
        if codes:
            self.c.codes = codes
        if not self.validate():
            raise ValueError("an unusable set of hands: its members, weights and codes are invalid or do not agree")

    def __dealloc__(self):
        free(self.members_before)
        free(self.c.list)

    cdef const pe_hand_set *prepared(self) except NULL:
        """Returns the set, ready for drawing hands. The first call lists its members, and later calls reuse that."""
        with cython.critical_section(self):
            if not self.c.list and self.c.count <= PE_MAX_LISTED:
                self.c.list = pe_new_member_list(&self.c)
                check_memory(self.c.list != NULL)
        return &self.c

    cdef bint validate(self) noexcept:
        """Returns whether the members, weights and codes agree, and records the largest weight.

        Unpickled ranges are built this way too, so nothing is taken on trust.
        """
        cdef uint32_t hands = pe_binomials[PE_JOKER][self.c.size]
        cdef Py_ssize_t i, weights = len(self.weights) // <Py_ssize_t>sizeof(double), codes = len(self.codes)
        cdef uint8_t highest_code = 0
        if self.c.members[hands // 64] >> hands % 64 or self.c.members[hands // 64 + 1]:
            return False
        for i in range(weights):
            if not 0 < self.c.weights[i] < INFINITY:
                return False
            self.c.heaviest = max(self.c.heaviest, self.c.weights[i])
        for i in range(codes):
            highest_code = max(highest_code, self.c.codes[i])
        if codes:
            return codes == self.c.count and highest_code < weights
        return weights == self.c.count or (weights == 1 and self.c.count)

    @property
    def size(self):
        return self.c.size

    def __len__(self):
        return self.c.count

    def weight_at(self, uint32_t index):
        if index >= pe_binomials[PE_JOKER][self.c.size]:
            raise IndexError(f"no such hand: there is no index {index} among hands of {self.c.size} cards")
        return pe_weight_at(&self.c, index)

    def __reduce__(self):
        return HandSet, (self.c.size, self.members, self.weights, self.codes)
