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
One seat's value for one side of the pot, by default the first. Higher is better, and 0 cannot win."""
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
