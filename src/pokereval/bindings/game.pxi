# Game.evaluate, which answers ordinary input itself.

cdef class GameBase:
    """The part of Game that must be compiled to be quick. `in_full` has the arguments of `evaluate`."""

    cdef Scorer scorer
    cdef object in_full

    def __init__(self, Scorer scorer not None, in_full):
        if self.scorer is not None:
            raise TypeError("a Game cannot be changed")
        self.scorer, self.in_full = scorer, in_full

    def evaluate(self, hole, board=None, *, side=None, markers=None, exposed=None, wilds=None):
        """evaluate($self, hole, board=None, *, side=None, markers=None, exposed=None, wilds=None)\n--\n
        Values one seat's hand, on any street of the game that has enough cards.

        Args:
            hole: The seat's cards. Stud cards go in the order dealt.
            board: The common cards. `??` or None holds the place of one that is face down, and missing last places are
                unknown too. With several boards, give every place or none.
            side: One of `sides`, by default the first.
            markers: Table cards that nobody plays, in the same form.
            exposed: Every seat's up cards in the order dealt, where those matter.
            wilds: This seat's wild cards, in place of the game's.

        Returns:
            A number that compares within that side. Higher is better. A seat that is barred, or does not
            qualify, has 0.

        Raises:
            CardError: A card is unknown or repeated, or the game has no street with so many.
            RuleError: The side is unknown.

        Examples:
            >>> omaha, board = pe.game("omaha"), "Ah Kh 9h 4h 2c"
            >>> omaha.evaluate("3h 5h 8c 8d", board) > omaha.evaluate("Qh Ac Ad Js", board)
            True
        """
        if self.scorer is None:
            raise AttributeError("this Game was never initialised")
        cdef const pe_game *game = &self.scorer.c
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int holes = -1, shared, count, number = 0
        cdef pe_seat seat
        cdef pe_table table
        if side is not None:
            number = self.scorer.side_numbers.get(side, -1) if type(side) is str else -1
        if exposed is None and wilds is None and number >= 0:
            holes = pe_read_in_place(hole, cards, 0)
        shared = holes if board is None or holes < 0 else pe_read_in_place(board, cards, holes)
        count = shared if markers is None or shared < 0 else pe_read_in_place(markers, cards, shared)
        if (
            count < 0
            or not pe_counts_fit(game, &game.sides[number], holes, shared - holes)
            or count - shared > game.marker_size
            or game.board_count > 1 and 0 < shared - holes < game.board_size
            or not pe_all_supplied(&self.scorer.deck.c, cards, count)
        ):
            # Rarer input, and every error, takes the path that can explain itself.
            return self.in_full(hole, board, side, markers, exposed, wilds)
        if game.plain:
            return pe_ready_int(pe_plain_score(&game.sides[number], cards, holes, cards + holes, shared - holes))
        seat = pe_make_seat(game, cards, holes, NULL, 0)
        table = make_table(cards + holes, shared - holes, cards + shared, count - shared, NULL, 0)
        pe_read_table(game, &table, &seat, 1)
        return pe_ready_int(pe_score(game, &game.sides[number], &table, &seat, NULL))
