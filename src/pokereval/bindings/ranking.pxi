# Hands in which any cards may play.

cdef int value_of(const pe_ranking *ranking, reject, cards, board) except -1:
    cdef uint8_t[PE_MAX_CARDS] held
    cdef int count = read_cards(cards, held, 0)
    if not is_missing(board):
        count = read_cards(board, held, count)
    cdef int value = pe_evaluate(ranking, held, count)
    return value if value >= 0 else reject(as_bytes(held, count))


cdef class EvaluatorBase:
    """Tables with a deck and wild cards. `reject(hand)` raises the error for a hand that the deck cannot supply."""

    cdef pe_ranking c
    cdef RankingTables tables
    cdef object reject

    def __cinit__(self):
        self.c, self.reject = STANDARD, reject_standard

    def __init__(self, RankingTables tables not None, uint64_t absent, int jokers, bint bug, uint64_t wild, reject):
        if self.tables is not None or not 0 <= jokers <= PE_MAX_JOKERS:
            raise ValueError("unusable ranking")
        self.tables, self.reject = tables, reject
        pe_make_ranking(&self.c, &tables.c, absent, jokers, bug, wild)

    def value(self, cards, board=None):
        """The value of the best hand in these cards."""
        return value_of(&self.c, self.reject, cards, board)

    def read_hand(self, cards, board):
        """The value of some cards, and their numbers. Here None is no cards."""
        cdef bytes numbers = read(cards) if board is None else read(cards) + read(board)
        cdef int value = pe_evaluate(&self.c, numbers, <int>len(numbers)) if len(numbers) <= PE_MAX_CARDS else -1
        return (value if value >= 0 else self.value(numbers)), numbers

    def value_under(self, bytes numbers not None, uint64_t wild):
        """The value of some cards of the deck, if `wild` were the wild cards."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef pe_hand[PE_MAX_CARDS] hands
        cdef int i, count = copy_cards(numbers, cards, PE_MAX_CARDS)
        if pe_first_bad(&self.c.deck, cards, count) >= 0:
            self.reject(numbers)
        for i in range(count):
            hands[i] = pe_card_under(&self.c, cards[i], wild)
        return pe_best_of(&self.c.tables, hands, count)

    def find_cards(self, int value, bytes ranks not None, int suited, bytes hole not None, bytes board not None,
                   uint64_t wild, use):
        """The cards that make this value, one for each of its ranks, or None. The first `suited` share a suit."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef uint8_t[PE_HAND_SIZE] found
        cdef int holes = copy_cards(hole, cards, PE_MAX_CARDS)
        cdef int count = holes + copy_cards(board, cards + holes, PE_MAX_CARDS - holes)
        if not pe_all_dealt(&self.c.deck, cards, count) or not 0 < len(ranks) <= PE_HAND_SIZE:
            raise ValueError("unusable hand")
        cdef pe_wanted_hand wanted = pe_wanted_hand(
            &cards[0], count, holes, wild, pe_use(use[0], use[1]), value, ranks, <int>len(ranks), suited
        )
        return as_bytes(found, wanted.size) if pe_find_cards(&self.c, &wanted, found) else None

    def count_hands(self, int size, int parts, report):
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


cdef class RankingBase:
    """The part of Ranking that must be compiled to be quick."""

    cdef readonly EvaluatorBase _evaluator
    cdef dict known_categories  # of the values met so far

    def __init__(self, EvaluatorBase evaluator not None):
        if self._evaluator is not None:
            raise TypeError("a Ranking cannot be changed")
        self.known_categories = {}
        self._evaluator = evaluator

    def evaluate(self, cards, board=None):
        """evaluate($self, cards, board=None)\n--\n
        Values the best hand in some cards.

        Args:
            cards: One card up to the whole deck.
            board: More cards, which play as freely.

        Returns:
            A number that compares within this ranking. Higher is better, in low games too, and 0 does not qualify.

        Raises:
            CardError: There are no cards, or the deck cannot supply one.

        Examples:
            >>> razz = pe.ranking("razz")
            >>> razz.evaluate("5c 4d 3h 2s Ac") > razz.evaluate("Kc Kd Qh Js Tc")
            True
        """
        if self._evaluator is None:
            raise AttributeError("this Ranking was never initialised")
        cdef const pe_ranking *ranking = &self._evaluator.c
        cdef int value = pe_quick_value(ranking, cards) if board is None else -1
        return pe_ready_int(value if value >= 0 else value_of(ranking, self._evaluator.reject, cards, board))

    def category(self, value):
        """category($self, value)\n--\n
        Finds the category of a value.

        Args:
            value: One that this ranking gave.

        Returns:
            A name such as "full-house", or None for 0.

        Raises:
            RuleError: No hand has that value.

        Examples:
            >>> pe.ranking("high").category(pe.evaluate("As Ad Kc Kd 9h"))
            'two-pair'
        """
        if self._evaluator is None:
            raise AttributeError("this Ranking was never initialised")
        if type(value) is not int and not pe_is_numpy_integer(value):  # True and 1.0 would find the entry of 1.
            return self._evaluator.category(value)
        found = self.known_categories.get(value)
        if found is None:
            found = self.known_categories[int(value)] = self._evaluator.category(value)
        return found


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
    if not isinstance(ranking, RankingBase) or (<RankingBase>ranking)._evaluator is None:
        raise TypeError(f"expected a Ranking, not {type(ranking).__name__}")
    return &(<RankingBase>ranking)._evaluator.c


cdef int evaluate_strided(RankingHandle ranking, const unsigned char *cards, Py_ssize_t stride,
                          Py_ssize_t count) noexcept nogil:
    cdef uint8_t[PE_MAX_CARDS] held
    cdef Py_ssize_t i
    for i in range(min(count, PE_MAX_CARDS)):
        held[i] = cards[i * stride]
    return evaluate_ranked(ranking, held, count)


def strided_evaluator(ranking):
    """The addresses of evaluate_strided and of a handle for it, for compilers other than Cython."""
    return <size_t>&evaluate_strided, <size_t>ranking_handle(ranking)
