# Tables, and hands in which any cards may play.

cdef dict SUIT_RULES = {
    "ignored": PE_RANKS_ONLY, "helps": PE_FLUSH_HELPS, "hurts": PE_FLUSH_HURTS, "badugi": PE_BADUGI
}


cdef pe_seeds as_seeds(tuple seeds) except *:
    cdef bytes symbols = seeds[0], values = seeds[1]
    return pe_seeds(<const uint8_t *>symbols, <const uint16_t *><const char *>values, len(values) // 2)


cdef uint16_t *allocated(uint16_t *table) except NULL:
    if not table:
        raise MemoryError
    return table


@cython.final
cdef class Tables:
    """Owns one ranking's tables. They are the shipped ones for standard high until `fill` is called."""

    cdef pe_tables c
    cdef uint16_t *owned[4]
    cdef uint16_t *pairs

    def __cinit__(self):
        pe_standard_tables(&self.c)

    def __dealloc__(self):
        for i in range(4):
            free(self.owned[i])
        free(self.pairs)

    @staticmethod
    def fill(str suit_rule, int size, int lowest_rank, int copies, plain, suited, completed, four_flush):
        cdef Tables self = Tables()
        pe_shape_tables(&self.c, SUIT_RULES[suit_rule], size, lowest_rank, copies)
        self.owned[0] = allocated(pe_fill_slots(&self.c, as_seeds(plain)))
        self.owned[1] = allocated(pe_fill_suited(&self.c, as_seeds(suited)))
        if completed is not None:
            self.owned[2] = allocated(pe_fill_slots(&self.c, as_seeds(completed)))
        if four_flush is not None:
            self.owned[3] = allocated(pe_fill_four_flush(&self.c, as_seeds(four_flush)))
        pe_attach_tables(&self.c, self.owned[0], self.owned[1], self.owned[2], self.owned[3])
        return self

    cdef const uint16_t *pair_table(self) except NULL:
        with cython.critical_section(self):
            if not self.pairs:
                self.pairs = pe_fill_pairs(&self.c)
        return allocated(self.pairs)


cdef Tables STANDARD_TABLES = Tables()
cdef pe_ranking STANDARD
pe_make_ranking(&STANDARD, &STANDARD_TABLES.c, 0, False, 0)


def standard_tables():
    return STANDARD_TABLES


def standard_value(bytes ranks not None, bint suited):
    """The standard high value of up to five ranks."""
    cdef uint32_t key = 0, field = 0
    cdef uint8_t rank
    for rank in ranks:
        key += pe_rank_keys[rank % 13]
        field |= 1u << rank % 13
    return STANDARD.tables.suited[field] if suited else STANDARD.tables.plain[pe_slot(key)]


cdef int value_of(const pe_ranking *ranking, owner, cards, board) except -1:
    cdef uint8_t[PE_MAX_CARDS] held
    cdef int count = read_cards(cards, held, 0)
    if board is not None:
        count = read_cards(board, held, count)
    cdef int value = pe_evaluate(ranking, held, count)
    return value if value >= 0 else reject(owner, as_bytes(held, count))


cdef int reject(owner, bytes hand) except -1:
    from pokereval._cards.deck_type import DeckType
    return (DeckType() if owner is None else owner._deck_type).reject(hand)


cdef class Evaluator:
    cdef pe_ranking c
    cdef Tables tables

    def __cinit__(self):
        self.c = STANDARD

    def _start(self, Tables tables not None, int jokers, bint bug, uint64_t wild):
        if self.tables is not None:
            raise TypeError("a Ranking cannot be changed")
        self.tables = tables
        pe_make_ranking(&self.c, &tables.c, jokers, bug, wild)

    def evaluate(self, cards, board=None):
        """evaluate($self, cards, board=None)\n--\n\nThe value of the best hand in these cards. Higher is better."""
        cdef int value = pe_quick_value(&self.c, cards) if board is None else -1
        return pe_ready_int(value if value >= 0 else value_of(&self.c, self, cards, board))

    def _value_under(self, bytes numbers not None, uint64_t wild):
        """The value of some cards of the deck, if `wild` were the wild cards."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef pe_hand[PE_MAX_CARDS] hands
        cdef int i, count = copy_cards(numbers, cards, PE_MAX_CARDS)
        if pe_first_bad(&self.c.deck, cards, count) >= 0:
            self._deck_type.reject(numbers)
        for i in range(count):
            hands[i] = pe_card_under(&self.c, cards[i], wild)
        return pe_best_of(&self.c.tables, hands, count)

    def _count_hands(self, int size, int parts, report):
        """{value: how many hands of `size` cards have it}, calling report(done, total) on the way."""
        cdef pe_frequencies *counter = <pe_frequencies *>calloc(1, sizeof(pe_frequencies))
        cdef uint64_t *counts = <uint64_t *>calloc(65536, sizeof(uint64_t))
        cdef int step, value
        try:
            if not counter or not counts:
                raise MemoryError
            pe_start_frequencies(counter, &self.c, size)
            for step in range(counter.holding_count * parts):
                with nogil:
                    pe_count_hands(counter, step % counter.holding_count, step // counter.holding_count, parts, counts)
                report(step + 1, counter.holding_count * parts)
            return {value: counts[value] for value in range(65536) if counts[value]}
        finally:
            free(counter)
            free(counts)


cdef int evaluate_ranked(RankingHandle ranking, const unsigned char *cards, Py_ssize_t count) noexcept nogil:
    cdef uint8_t[PE_MAX_CARDS] held
    cdef Py_ssize_t i
    if not ranking or not 0 < count <= PE_MAX_CARDS:
        return -1
    for i in range(count):
        held[i] = cards[i]
        if held[i] > PE_JOKER:
            return -1
    return pe_evaluate(<const pe_ranking *>ranking, held, <int>count)


cdef int evaluate_high(const unsigned char *cards, Py_ssize_t count) noexcept nogil:
    return evaluate_ranked(&STANDARD, cards, count)


cdef RankingHandle ranking_handle(object ranking) except NULL:
    if not isinstance(ranking, Evaluator):
        raise TypeError(f"expected a Ranking, not {type(ranking).__name__}")
    return &(<Evaluator>ranking).c
