# Implements Game.evaluate, which values one seat's hand. Ordinary input is handled here. Rarer input and every error go
# to the Python fallback.

cdef struct SeatCards:
    uint8_t cards[PE_MAX_CARDS]  # the hole, the board and the markers
    uint8_t exposed[PE_MAX_CARDS]
    int holes, boards, markers
    int shown  # the count of `exposed`, or -1 if no list was given
    int side


cdef inline int read_table_cards(source, uint8_t *cards, int count) noexcept:
    """Appends board cards or markers, which may include `??`, and returns the new count.

    Returns -1 if they cannot be read, or if `count` is already -1.
    """
    if source is None or count < 0:
        return count
    return pe_read_cards(source, cards, count, PE_MAX_CARDS, PE_READ_GROUPS | PE_READ_UNKNOWN)


cdef int count_known(const uint8_t *cards, int count) noexcept:
    cdef int i, known = 0
    for i in range(count):
        known += cards[i] != PE_MISSING
    return known


cdef bint has_valid_counts(const pe_game *game, const SeatCards *held) noexcept:
    """Returns whether some street of the game has these numbers of cards. Some of the cards may be unknown."""
    cdef const uint8_t *board = held.cards + held.holes
    cdef int i, known = count_known(board, held.boards), size = game.board_size // max(1, game.board_count)
    if held.boards > game.board_size or not pe_counts_fit(game, &game.sides[held.side], held.holes, known):
        return False
    if game.board_count > 1 and held.boards:
        for i in range(game.board_count):
            if held.boards < game.board_size or count_known(board + i * size, size) * game.board_count != known:
                return False
    return held.markers <= game.marker_size


cdef int score_any_seat(const pe_game *game, SeatCards *held, exposed) noexcept:
    """Returns the seat's value by the slower route that works for every game, or -1 if the cards are bad."""
    cdef const uint8_t *board = held.cards + held.holes
    cdef const uint8_t *showing = NULL
    cdef int count = held.holes + held.boards + held.markers
    if not has_valid_counts(game, held) or pe_first_bad_card(&game.deck, held.cards, count) >= 0:
        return -1
    if exposed is not None:
        showing, held.shown = held.exposed, pe_read_cards(exposed, held.exposed, 0, PE_MAX_CARDS, PE_READ_GROUPS)
        if held.shown < 0 or pe_first_bad_card(&game.deck, showing, held.shown) >= 0:
            return -1
        if held.shown and pe_misplaced(game, held.cards, held.holes, showing, held.shown) != PE_NONE:
            return -1
    cdef pe_seat seat = pe_make_seat(game, held.cards, held.holes, showing, max(0, held.shown))
    cdef pe_table table = make_table(board, held.boards, board + held.boards, held.markers, showing, max(0, held.shown))
    pe_read_table(game, &table, &seat, 1)
    return pe_score(game, &game.sides[held.side], &table, &seat, NULL)


cdef inline int score_seat(Scorer scorer, SeatCards *held, hole, board, side, markers, exposed) except -2:
    """Reads one seat into `held`, and returns its value, or -1 if Python must take over. No iterator is consumed."""
    cdef const pe_game *game = &scorer.c
    cdef int holes = pe_read_cards(hole, held.cards, 0, PE_MAX_CARDS, PE_READ_GROUPS)
    cdef int shared = read_table_cards(board, held.cards, holes)
    cdef int count = read_table_cards(markers, held.cards, shared)
    held.side = 0 if side is None else scorer.side_numbers.get(side, -1) if type(side) is str else -1
    if count < 0 or held.side < 0:
        return -1
    held.holes, held.boards, held.markers, held.shown = holes, shared - holes, count - shared, -1
    if (
        game.plain
        and exposed is None
        and held.markers <= game.marker_size
        and pe_counts_fit(game, &game.sides[held.side], holes, held.boards)
        and (game.board_count <= 1 or held.boards == game.board_size)
        and (pe_are_distinct(&scorer.deck.c, held.cards, count) or pe_all_dealt(&game.deck, held.cards, count))
    ):
        return pe_plain_score(&game.sides[held.side], held.cards, holes, held.cards + holes, held.boards)
    return score_any_seat(game, held, exposed)


cdef class GameBase:
    """The part of Game that must be compiled to be quick.

    `ordered` names the arguments in which the order of the cards matters. `fallback` does the work of `_score` for any
    input.
    """

    cdef Scorer scorer
    cdef frozenset ordered
    cdef object fallback

    def __init__(self, Scorer scorer not None, frozenset ordered not None, fallback):
        if self.scorer is not None:
            raise TypeError("a Game cannot be changed; use replace() to make another")
        self.ordered, self.fallback, self.scorer = ordered, fallback, scorer

    cpdef tuple _score(self, hole, board, side, markers, exposed, wilds):
        """Returns the value that `evaluate` gives, the side's number, and the fields of a TableCards."""
        if self.scorer is None:
            raise AttributeError("this Game was never initialised; make one with pokereval.game()")
        if wilds is not None:
            return self.fallback(hole, board, side, markers, exposed, wilds)
        cdef SeatCards held
        cdef int value = score_seat(self.scorer, &held, hole, board, side, markers, exposed)
        if value < 0:
            hole, board = to_list(hole, "hole" in self.ordered), to_list(board, "board" in self.ordered)
            value = score_seat(self.scorer, &held, hole, board, side, markers, exposed)
        if value < 0:
            return self.fallback(hole, board, side, markers, exposed, wilds)
        cdef const uint8_t *shared = held.cards + held.holes
        return value, held.side, (
            (as_bytes(held.cards, held.holes),),
            as_bytes(shared, held.boards),
            as_bytes(shared + held.boards, held.markers),
            None if held.shown < 0 else as_bytes(held.exposed, held.shown),
            None,
        )

    def evaluate(self, hole, board=None, *, side=None, markers=None, exposed=None, wilds=None):
        """evaluate($self, hole, board=None, *, side=None, markers=None, exposed=None, wilds=None)\n--\n
        Returns the value of one seat's hand, on any street of the game that has enough cards.

        Args:
            hole: The seat's cards. Stud cards go in the order dealt.
            board: The community cards. Write `??` or None for a card that is face down. Cards that are left off the
                end are unknown too. If the game has several boards, give every position of them all, or no board.
            side: The name of one of `sides`, such as "low". The default is the first.
            markers: The cards on the table that nobody plays, in the same form as `board`.
            exposed: Every seat's up cards in the order dealt, for games in which those matter.
            wilds: This seat's wild cards, in place of the game's.

        Returns:
            A number to compare with other values of that side. Higher is better. A seat that is barred or does not
            qualify has the value 0.

        Raises:
            CardError: A card is unknown or repeated, or the game has no street with that many cards.
            RuleError: The side is unknown.

        Examples:
            >>> omaha, board = pe.game("omaha"), "Ah Kh 9h 4h 2c"
            >>> omaha.evaluate("3h 5h 8c 8d", board) > omaha.evaluate("Qh Ac Ad Js", board)
            True
        """
        cdef SeatCards held
        cdef int value = -1
        if self.scorer is not None and wilds is None:
            value = score_seat(self.scorer, &held, hole, board, side, markers, exposed)
        if value >= 0:
            return pe_ready_int(value)
        return GameBase._score(self, hole, board, side, markers, exposed, wilds)[0]
