# Binds kernels/ranking, which values hands in which any of the cards may play. This file has the compiled parts of
# Evaluator and Ranking.

cdef enum:
    VALUE_COUNT = 65536  # Every hand value is below this.


cdef int value_of(const pe_ranking *ranking, reject, cards, board) except -1:
    """Returns the value of cards in any form. If the deck cannot supply them, `reject(hand)` raises the error."""
    cdef uint8_t[PE_MAX_CARDS] held
    cdef int count = read_into(cards, held, 0, PE_MAX_CARDS, False)
    if not is_missing(board):
        count = read_into(board, held, count, PE_MAX_CARDS, False)
    cdef int value = pe_evaluate(ranking, held, count)
    return value if value >= 0 else reject(as_bytes(held, count))


cdef class EvaluatorBase:
    """The compiled part of Evaluator: a ranking's tables, together with a deck and its wild cards.

    `absent` and `wild` have a bit for each card. `reject(hand)` raises the error for a hand that the deck cannot
    supply.
    """

    cdef pe_ranking c
    cdef RankingTables tables
    cdef object reject

    def __cinit__(self):
        self.c, self.reject = STANDARD, reject_standard

    def __init__(self, RankingTables tables not None, uint64_t absent, int jokers, bint bug, uint64_t wild, reject):
        if self.tables is not None or not 0 <= jokers <= PE_MAX_JOKERS:
            raise ValueError(f"an evaluator can be initialised only once, and with 0 to {PE_MAX_JOKERS} jokers")
        self.tables, self.reject = tables, reject
        pe_make_ranking(&self.c, &tables.c, absent, jokers, bug, wild)

    def value(self, cards, board=None):
        """Returns the value of the best hand in these cards."""
        return value_of(&self.c, self.reject, cards, board)

    def read_hand(self, cards, board):
        """Returns the value of some cards, and their numbers. None is read as no cards."""
        cdef bytes numbers = read_cards(cards) if board is None else read_cards(cards) + read_cards(board)
        cdef int value = pe_evaluate(&self.c, numbers, <int>len(numbers)) if len(numbers) <= PE_MAX_CARDS else -1
        return (value if value >= 0 else self.value(numbers)), numbers

    def value_under(self, bytes numbers not None, uint64_t wild):
        """Returns the value that some cards would have if the bits of `wild` were the wild cards."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef pe_hand[PE_MAX_CARDS] hands
        cdef int i, count = copy_cards(numbers, cards, PE_MAX_CARDS)
        if pe_first_bad_card(&self.c.deck, cards, count) >= 0:
            self.reject(numbers)
        for i in range(count):
            hands[i] = pe_card_under(&self.c, cards[i], wild)
        return pe_best_of(&self.c.tables, hands, count)

    def find_cards(self, int value, bytes ranks not None, int suited, bytes hole not None, bytes board not None,
                   uint64_t wild, use):
        """Returns the cards that make this value, one for each of its `ranks`, or None if there are no such cards.

        The first `suited` of them share a suit. `use` is the minimum and maximum number of hole cards that play.
        """
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef uint8_t[PE_HAND_SIZE] found
        cdef int holes = copy_cards(hole, cards, PE_MAX_CARDS)
        cdef int count = holes + copy_cards(board, cards + holes, PE_MAX_CARDS - holes)
        if not pe_all_dealt(&self.c.deck, cards, count) or not 0 < len(ranks) <= PE_HAND_SIZE:
            raise ValueError("the deck must supply the cards, and the hand to find must have 1 to 5 ranks")
        cdef pe_wanted_hand wanted = pe_wanted_hand(
            &cards[0], count, holes, wild, pe_use(use[0], use[1]), value, ranks, <int>len(ranks), suited
        )
        return as_bytes(found, wanted.size) if pe_find_cards(&self.c, &wanted, found) else None

    def count_hands(self, int size, int parts, report):
        """Returns a dict of how many hands of `size` cards have each value. Calls `report(done, total)` as it goes."""
        cdef pe_frequencies *counter = <pe_frequencies *>calloc(1, sizeof(pe_frequencies))
        cdef uint64_t *counts = <uint64_t *>calloc(VALUE_COUNT, sizeof(uint64_t))
        cdef int step, value
        try:
            check_memory(counter != NULL and counts != NULL)
            pe_start_frequencies(counter, &self.c, size)
            for step in range(counter.holding_count * parts):
                with nogil:
                    pe_count_hands(counter, step % counter.holding_count, step // counter.holding_count, parts, counts)
                report(step + 1, counter.holding_count * parts)
            return {value: counts[value] for value in range(VALUE_COUNT) if counts[value]}
        finally:
            free(counter)
            free(counts)


cdef class RankingBase:
    """The part of Ranking that must be compiled to be quick."""

    cdef readonly EvaluatorBase _evaluator
    cdef dict cached_categories  # by value

    def __init__(self, EvaluatorBase evaluator not None):
        if self._evaluator is not None:
            raise TypeError("a Ranking cannot be changed; call pokereval.ranking() to make another")
        self.cached_categories = {}
        self._evaluator = evaluator

    def evaluate(self, cards, board=None):
        """evaluate($self, cards, board=None)\n--\n
        Returns the value of the best hand in some cards.

        Args:
            cards: Any number of cards, from one to the whole deck.
            board: More cards. Any of them may play, just as if they were among `cards`.

        Returns:
            A number to compare with other values of this ranking. Higher is better, in low games too. A hand that does
            not qualify has the value 0.

        Raises:
            CardError: There are no cards, or the deck cannot supply one of them.

        Examples:
            >>> razz = pe.ranking("razz")
            >>> razz.evaluate("5c 4d 3h 2s Ac") > razz.evaluate("Kc Kd Qh Js Tc")
            True
        """
        if self._evaluator is None:
            raise AttributeError("this Ranking was never initialised; make one with pokereval.ranking()")
        cdef const pe_ranking *ranking = &self._evaluator.c
        cdef int value = pe_quick_value(ranking, cards) if board is None else -1
        return pe_ready_int(value if value >= 0 else value_of(ranking, self._evaluator.reject, cards, board))

    def category(self, value):
        """category($self, value)\n--\n
        Returns the category of the hands that have this value.

        Args:
            value: A value from this ranking's `evaluate`.

        Returns:
            A name such as "full-house", or None if the value is 0.

        Raises:
            RuleError: No hand has that value.

        Examples:
            >>> pe.ranking("high").category(pe.evaluate("As Ad Kc Kd 9h"))
            'two-pair'
        """
        if self._evaluator is None:
            raise AttributeError("this Ranking was never initialised; make one with pokereval.ranking()")
        if type(value) is not int and not pe_is_numpy_integer(value):  # In the cache, True and 1.0 would equal 1.
            return self._evaluator.category(value)
        found = self.cached_categories.get(value)
        if found is None:
            found = self.cached_categories[int(value)] = self._evaluator.category(value)
        return found
