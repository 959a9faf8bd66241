# Lays an equity question out for the kernels, and runs parts of it without the GIL.

STREAM_DEALS = PE_STREAM_DEALS
STARTING_HANDS = pe_starting_hands.decode()


cdef pe_seat make_seat(const pe_game *game, bytes hand, bytes exposed) except *:
    """A seat without its cards, which change from deal to deal."""
    cdef const uint8_t *showing = NULL
    cdef int place
    if exposed is not None:
        showing = exposed
    cdef pe_seat seat = pe_make_seat(game, hand, <int>len(hand), showing, <int>len(exposed or b""))
    for place in range(seat.count):
        if hand[place] == PE_MISSING:
            seat.undealt |= 1u << place
    seat.unlisted |= seat.undealt
    seat.up |= seat.undealt & game.up
    seat.cards = NULL
    return seat


@cython.final
cdef class Calculator:
    cdef pe_spot c
    cdef Scorer game
    cdef readonly tuple range_sizes, draw_sizes
    cdef readonly bint fits, by_ranks

    def __cinit__(self, Scorer game not None, kinds, uint32_t distinct_markers, tuple hands, tuple ranges,
                  bytes board, bytes markers, bytes exposed, bytes gone, bytes common):
        """255 marks an unknown place. `ranges` holds (seat, 1326 doubles); `gone` is every card out of the stub.

        `common` is empty, or stud's common card, which the hands lack.
        """
        cdef int seat
        cdef bytes hand
        if not 0 < len(hands) <= PE_MAX_SEATS or len(ranges) > PE_MAX_SEATS or len(board) > PE_MAX_BOARD:
            raise ValueError("too many seats or cards")
        self.game = game
        self.c.game = &game.c
        self.c.distinct_markers = distinct_markers
        self.c.exposed_count = copy_cards(exposed or b"", self.c.exposed, PE_MAX_CARDS)
        self.fill_stub(gone)
        hole_kinds, board_kinds, marker_kinds = kinds
        ranged = [entry[0] for entry in ranges]
        self.c.common_at = PE_NONE
        for seat, hand in enumerate(hands):
            if len(hand + common) > PE_MAX_HOLE:
                raise ValueError("too many cards")
            self.c.seat_at[seat] = self.lay(hand, None if seat in ranged else hole_kinds)
            self.c.seats[seat] = make_seat(&game.c, hand, exposed)
            if common:
                self.add_common_card(seat, common, exposed)
        self.c.seat_count = <int>len(hands)
        self.c.marker_at, self.c.markers = self.lay(markers, marker_kinds), <int>len(markers)
        self.c.spare_at = PE_NONE
        if game.c.watch != PE_NONE and any([self.c.seats[i].undealt & game.c.up for i in range(self.c.seat_count)]):
            self.c.spare_at = self.lay(b"\xff", b"\0")
        self.c.board_at, self.c.boards = self.lay(board, board_kinds), <int>len(board)
        self.draw_sizes = tuple([self.c.draws[i].count for i in range(self.c.draw_count)])
        self.add_ranges(ranges)
        self.by_ranks = pe_rank_multisets_apply(&self.c)

    def __dealloc__(self):
        free(self.c.ranges)

    @property
    def stub_size(self):
        return self.c.stub_size

    cdef fill_stub(self, bytes gone):
        cdef int[256] taken
        cdef uint8_t number
        cdef int card
        memset(taken, 0, sizeof(taken))
        for number in gone:
            taken[number] += 1
        for card in range(PE_JOKER + 1):
            while taken[card] < pe_copies(&self.game.c.deck, card) and self.c.stub_size < PE_MAX_CARDS:
                self.c.stub[self.c.stub_size] = <uint8_t>card
                self.c.stub_size += 1
                taken[card] += 1

    cdef add_common_card(self, int number, bytes card, bytes exposed):
        """It is an up card that turns no marker. While it is unknown, the first seat draws it for all."""
        cdef pe_seat *seat = &self.c.seats[number]
        cdef bint is_unknown = card[0] == PE_MISSING
        cdef int place = self.lay(b"\0" if is_unknown and number else card, b"\0")
        if is_unknown and not number:
            self.c.common_at = place
        seat.up |= 1u << seat.count
        if exposed is not None and card not in exposed:
            seat.unlisted |= 1u << seat.count
        seat.count += 1

    cdef int lay(self, bytes cards, bytes kinds) except -1:
        """Adds places, putting the unknown ones of each kind in a draw. Returns where they start."""
        cdef int i, start = self.c.width
        cdef pe_draw *draws[256]
        cdef pe_draw *draw
        cdef uint8_t kind
        self.c.width += copy_cards(cards, self.c.cards + start, PE_MAX_PLACES - start)
        if kinds is None or 255 not in cards:
            return start
        memset(draws, 0, sizeof(draws))
        for i in range(len(cards)):
            if self.c.cards[start + i] == PE_MISSING:
                kind = kinds[i]
                if not draws[kind]:
                    if self.c.draw_count == PE_MAX_CARDS:
                        raise ValueError("too many cards")
                    draws[kind] = &self.c.draws[self.c.draw_count]
                    self.c.draw_count += 1
                draw = draws[kind]
                draw.places[draw.count] = <uint8_t>(start + i)
                draw.count += 1
        return start

    cdef add_ranges(self, tuple ranges):
        cdef double[PE_COMBOS] weights
        cdef bytes packed
        cdef int seat
        if ranges:
            self.c.ranges = <pe_range *>calloc(len(ranges), sizeof(pe_range))
            if not self.c.ranges:
                raise MemoryError
        for seat, packed in ranges:
            if len(packed) != sizeof(weights) or not 0 <= seat < self.c.seat_count:
                raise ValueError("unusable range")
            memcpy(weights, <const char *>packed, sizeof(weights))
            pe_make_range(&self.c.ranges[self.c.range_count], self.c.seat_at[seat], weights, self.c.stub,
                          self.c.stub_size)
            self.c.range_count += 1
        self.range_sizes = tuple([self.c.ranges[i].count for i in range(self.c.range_count)])
        self.fits = (
            sum(self.draw_sizes) + 2 * self.c.range_count <= self.c.stub_size
            and pe_ranges_fit(self.c.ranges, self.c.range_count)
        )

    cdef int require_fit(self) except -1:
        if not self.fits:
            raise ValueError("no deal is possible")
        return 0

    cdef int start(self, pe_tally *tally) except -1:
        self.require_fit()
        if not pe_start_tally(tally, self.c.seat_count, self.c.game.side_count):
            raise MemoryError
        return 0

    def joint_successes(self, int attempts):
        self.require_fit()
        return pe_joint_successes(self.c.ranges, self.c.range_count, attempts)

    def enumerate(self, bint by_ranks, uint64_t first, uint64_t stop):
        cdef pe_tally tally
        cdef bint done
        self.start(&tally)
        with nogil:
            done = pe_enumerate(&self.c, by_ranks and self.by_ranks, first, stop, &tally)
        cells = finish(&tally)
        if not done:
            raise MemoryError
        return cells

    def sample(self, seed, bint in_turn, uint64_t first, uint64_t stop):
        cdef uint64_t[4] words = seed
        cdef pe_tally tally
        self.start(&tally)
        with nogil:
            pe_sample(&self.c, words, in_turn, first, stop, &tally)
        return finish(&tally)

    def sweep(self, bytes suit_classes not None, uint64_t first, uint64_t stop):
        """Three doubles for each combo of the first range, against the second."""
        cdef double[PE_COMBOS * 3] totals
        cdef const uint8_t *classes = suit_classes
        if self.c.range_count != 2 or self.c.draw_count > 1 or len(suit_classes) != 4:
            raise ValueError("not a question for the sweep")
        self.require_fit()
        memset(totals, 0, sizeof(totals))
        with nogil:
            pe_sweep(&self.c, &self.c.ranges[0], &self.c.ranges[1], classes, first, stop, totals)
        return (<const char *>totals)[:sizeof(totals)]


cdef list finish(pe_tally *tally):
    """(seat, code, weight, sum of squared weights) for whatever happened. Frees the tally."""
    cdef int i
    try:
        pe_finish_tally(tally)
        return [
            (i // tally.codes, i % tally.codes, tally.cells[i].weight, tally.cells[i].square)
            for i in range(tally.seats * tally.codes)
            if tally.cells[i].weight > 0
        ]
    finally:
        pe_free_tally(tally)
