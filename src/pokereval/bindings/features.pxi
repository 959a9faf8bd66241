# Binds kernels/training/features.h and labels.h, which describe a hand on a board: what it has made, and its draws.

def features_apply(Scorer scorer not None):
    """Returns whether a FeatureFinder can work with this game."""
    return pe_features_apply(&scorer.c)


@cython.final
cdef class FeatureFinder:
    """Finds the features of hands in one game. kernels/training/features.h explains the arguments."""

    cdef pe_feature_rules c
    cdef tuple owners

    def __cinit__(self, Scorer scorer not None, bytes meanings not None, int min_straight_value, int min_flush_value,
                  bint low_ace):
        if len(meanings) != VALUE_COUNT or not pe_features_apply(&scorer.c):
            raise ValueError("features need a game for which features_apply() is true, and a meaning for every value")
        self.owners = scorer, meanings
        self.c = pe_feature_rules(&scorer.c, meanings, min_straight_value, min_flush_value, low_ace)

    def find(self, bytes hole not None, bytes board not None):
        """Returns the fields of one hand's features, or None if its cards are bad."""
        cdef pe_features found
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int holes = copy_cards(hole, cards, PE_MAX_HOLE)
        cdef int boards = copy_cards(board, cards + holes, PE_MAX_BOARD)
        if holes < 2 or not pe_find_features(&self.c, cards, holes, boards, &found):
            return None
        return found.made, found.flush_outs, found.straight_outs, found.backdoor_flush, found.nut_rank

    def find_rows(self, RowsBase rows not None, CardArray holes not None, CardArray boards not None, found, slice run):
        """Writes the features of a run of hands. Returns the offset in the run of the first bad row, or None."""
        cdef uint8_t[PE_MAX_CARDS] cards
        cdef int64_t row = 0, count = rows.span(run).count
        if not 2 <= holes.width <= PE_MAX_HOLE or boards.width > PE_MAX_BOARD:
            raise ValueError(f"a row must have 2 to {PE_MAX_HOLE} hole cards, and at most {PE_MAX_BOARD} board cards")
        cdef bytes packed_holes = rows.cards(holes, run), packed_boards = rows.cards(boards, run)
        cdef const uint8_t *hole = packed_holes
        cdef const uint8_t *board = packed_boards
        cdef Buffers buffers = Buffers()
        cdef pe_features *features = <pe_features *>buffers.hold_results(rows, run, found, 1, sizeof(pe_features))
        with nogil:
            while row < count:
                memcpy(cards, hole + row * holes.width, holes.width)
                memcpy(cards + holes.width, board + row * boards.width, boards.width)
                if not pe_find_features(&self.c, cards, holes.width, boards.width, features + row):
                    break
                row += 1
        return row if row < count else None

    # The methods below work only for hold'em. kernels/training/labels.h explains the labels.

    def label_combos(self, bytes board not None, bytes dead not None):
        """Returns each combo's labels, as the bytes of 1,326 unsigned 32-bit numbers."""
        cdef uint32_t[PE_COMBOS] labels
        pe_label_combos(&self.c, board, <int>len(board), self.checked_dead(board, dead, False), labels)
        return PyBytes_FromStringAndSize(<char *>labels, sizeof(labels))

    def weigh_labels(self, bytes weights not None, bytes board not None, bytes dead not None):
        """Returns the total weight of the combos that have each label. An empty board stands for all flops."""
        cdef double[PE_LABELS] totals
        cdef const double *given = doubles_of(weights)
        cdef uint64_t gone = self.checked_dead(board, dead, True)
        if board:
            pe_weigh_labels(&self.c, given, board, <int>len(board), gone, totals)
        else:
            with nogil:
                pe_weigh_labels_on_flops(&self.c, given, gone, totals)
        return totals

    cdef uint64_t checked_dead(self, bytes board, bytes dead, bint may_lack_board) except? 1:
        """Returns the dead cards as bits. Python has already reported any mistake that a user can make here."""
        cdef bytes cards = board + dead
        cdef uint64_t gone = 0
        cdef uint8_t card
        cdef bint has_room = 3 <= len(board) <= 5 if board else may_lack_board and len(dead) <= PE_JOKER - 5
        if not has_room or len(cards) > PE_JOKER or not pe_all_dealt(&self.c.game.deck, cards, <int>len(cards)):
            raise ValueError("labels need a board of 3 to 5 cards, and a deck that holds those and the dead cards")
        for card in dead:
            gone |= <uint64_t>1 << card
        return gone
