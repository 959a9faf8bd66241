# Binds kernels/game/game.h. A Scorer copies a game's showdown rules into C, and values seats under them.

cdef enum:
    MAX_SCORED_SEATS = 64  # the most seats that a Scorer values in one call

cdef dict SIDE_KINDS = {"hand": PE_POKER_HAND, "suit": PE_SUIT_CARD, "points": PE_POINTS, "between": PE_BETWEEN}
cdef dict WILD_CHOICES = {None: PE_NO_CHOICE, "rank": PE_CHOOSE_RANK, "card": PE_CHOOSE_CARD}


cdef inline int int_or_none(number) except -2:
    """Returns the number as a C int, with PE_NONE for None."""
    return PE_NONE if number is None else number


cdef pe_places as_places(places) except *:
    return pe_places(places.board, places.markers)


cdef copy_side(pe_side *c, side, uint64_t board_counts):
    cdef EvaluatorBase ranking = side.evaluator
    c.kind = SIDE_KINDS[side.kind]
    c.use, c.board_counts = pe_use(side.use.min, side.use.max), board_counts
    c.lowest = side.lowest
    c.must_beat_markers = side.must_beat_markers
    c.suit = int_or_none(side.suit)
    c.suit_from = as_places(side.suit_from)
    c.lowest_under = side.lowest_under
    c.down_only = side.down_only
    c.points = side.points
    c.ace_bonus = side.ace_bonus
    c.target = int_or_none(side.target)
    c.bust = int_or_none(side.bust)
    for group in side.groups[:PE_MAX_GROUPS]:
        c.groups[c.group_count] = group
        c.group_count += 1
    pe_list_groups(c)
    if ranking is not None:
        c.ranking = &ranking.c
        if side.use == (2, 2) and c.group_count == 1 and 0 < side.groups[0].bit_count() <= PE_HAND_SIZE:
            if pe_pairs_apply(&ranking.c):
                c.pairs = ranking.tables.pair_table()


cdef copy_pot_rules(pe_pot_rules *c, pot, int sides):
    c.sides, c.carries, c.must_qualify = sides, pot.carries, pot.must_qualify
    c.odd_chips_by_card = pot.odd_chips_by_card
    c.carried_sides = sum([1 << side for side in pot.carried_sides])
    for side in range(sides):
        c.parts[side] = min(<unsigned>pot.parts[side], <unsigned>(PE_MAX_SIDES - 1))


@cython.final
cdef class Scorer:
    """Values the seats of one game.

    The arguments are the parts of a Scoring, and `deck` is any evaluator that has the game's deck.
    """

    cdef pe_game c
    cdef pe_pot_rules pot
    cdef EvaluatorBase deck
    cdef tuple sides  # This keeps alive the evaluators that `c` points into.
    cdef dict side_numbers

    def __cinit__(self, EvaluatorBase deck not None, tuple sides not None, counts, effects, streets, plan, pot,
                  bint plain):
        if not 0 < len(sides) <= PE_MAX_SIDES:
            raise ValueError(f"a game must have 1 to {PE_MAX_SIDES} sides, not {len(sides)}")
        self.deck, self.sides = deck, sides
        self.side_numbers = {side.name: number for number, side in enumerate(sides)}
        self.c.board_count = counts.boards
        self.c.deck = deck.c.deck
        self.c.plain = plain
        self.c.wild_ranks = as_places(effects.wild_ranks)
        self.c.last_marker_wild = effects.last_marker_wild
        self.c.low_hole_wild = effects.low_hole_wild
        self.c.min_counted, self.c.max_counted = effects.card_counts or (0, 0)
        self.c.choice = WILD_CHOICES[effects.choice]
        self.c.follow_rank = int_or_none(effects.follow_rank)
        self.c.killed_ranks = as_places(effects.killed_ranks)
        self.c.barred_cards = effects.barred_cards
        self.c.barred_held = as_places(effects.barred_held)
        self.c.barred_shown = as_places(effects.barred_shown)
        self.c.void_cards = effects.void_cards
        self.c.watch = int_or_none(plan.watch)
        self.c.up, self.c.always_up, self.c.down = plan.up, plan.always_up, plan.down
        self.c.board_size = counts.board.max
        self.c.marker_size = counts.markers.max
        self.c.hole_counts, self.c.total_counts = streets.hole, streets.total
        for side in sides:
            copy_side(&self.c.sides[self.c.side_count], side, streets.boards[self.c.side_count])
            self.c.side_count += 1
        copy_pot_rules(&self.pot, pot, self.c.side_count)

    cdef const pe_side *side_at(self, int number) except NULL:
        if not 0 <= number < self.c.side_count:
            raise IndexError(f"no such side: {number} is not from 0 to {self.c.side_count - 1}")
        return &self.c.sides[number]

    def own_wilds(self, bytes down not None, uint64_t killed, int card_count):
        """Returns bits for the cards that are wild only for a seat with these down cards and `card_count` in all."""
        cdef pe_seat seat = pe_make_seat(&self.c, down, min(<int>len(down), PE_MAX_HOLE), NULL, 0)
        seat.up = 0
        return pe_own_wilds(&self.c, &seat, killed, card_count)

    def misplaced_card(self, bytes hand not None, bytes exposed not None):
        """Returns the first card of a hand whose position contradicts the list of up cards, or None."""
        cdef int place = pe_misplaced(&self.c, hand, min(<int>len(hand), PE_MAX_HOLE), exposed, <int>len(exposed))
        return None if place == PE_NONE else hand[place]

    def plays_all(self, int side, int boards):
        """Returns whether the game is plain, and the first `boards` board cards may all play together on this side."""
        cdef const pe_side *rules = self.side_at(side)
        return self.c.plain and rules.group_count == 1 and 0 <= boards <= PE_MAX_BOARD and (
            not ((<uint64_t>1 << boards) - 1) & ~<uint64_t>rules.groups[0]
        )

    def deck_holds(self, bytes cards not None):
        """Returns whether the deck holds all these cards."""
        return len(cards) <= 4 * PE_MAX_CARDS and pe_first_bad_card(&self.c.deck, cards, <int>len(cards)) < 0

    cdef int read_table(self, tuple cards, pe_table *table, pe_seat *seats) except -1:
        """Fills in `table` and `seats` from a checked TableCards, and returns the number of seats.

        The structs point into the bytes of `cards`, which must outlive them.
        """
        cdef tuple hands = cards[0], wilds = cards[4]
        cdef bytes hand, board = cards[1], markers = cards[2], exposed = cards[3]
        cdef const uint8_t *showing = NULL
        cdef int i, shown = 0
        if exposed is not None:
            showing, shown = exposed, <int>len(exposed)
        if len(hands) > MAX_SCORED_SEATS or len(board) > PE_MAX_BOARD or len(markers) > PE_MAX_CARDS:
            raise ValueError("too many seats or cards: the table is larger than the kernels allow")
        for i in range(len(hands)):
            hand = hands[i] or b""
            if len(hand) > PE_MAX_HOLE:
                raise ValueError(f"too many cards: a hand may have {PE_MAX_HOLE}, but seat {i} has {len(hand)}")
            seats[i] = pe_make_seat(&self.c, hand, <int>len(hand), showing, shown)
            if wilds is not None and wilds[i] is not None:
                seats[i].own_wilds = True
                seats[i].wild = wilds[i]
        table[0] = make_table(board, <int>len(board), markers, <int>len(markers), showing, shown)
        pe_read_table(&self.c, table, seats, <int>len(hands))
        return <int>len(hands)

    def values(self, cards):
        """Returns a list of the seats' values for each side, and whether the deal is void."""
        cdef pe_seat[MAX_SCORED_SEATS] seats
        cdef pe_table table
        cdef int side, i, count = self.read_table(tuple(cards), &table, seats)
        values = [
            [pe_score(&self.c, &self.c.sides[side], &table, &seats[i], NULL) if seats[i].count else 0
             for i in range(count)]
            for side in range(self.c.side_count)
        ]
        return values, table.is_void

    def effects(self, cards):
        """Returns bits for the cards that the table makes wild, kills, and bars if showing; and whether it is void."""
        cdef pe_seat[MAX_SCORED_SEATS] seats
        cdef pe_table table
        self.read_table(tuple(cards), &table, seats)
        return table.wild, table.killed, table.barred_shown, table.is_void

    def details(self, cards, int side, int seat):
        """Returns a seat's value on one side, bits for the wild and killed cards, and its total in half points."""
        cdef pe_seat[MAX_SCORED_SEATS] seats
        cdef pe_table table
        cdef const pe_side *rules = self.side_at(side)
        cdef uint64_t wild = 0
        if not 0 <= seat < self.read_table(tuple(cards), &table, seats):
            raise IndexError(f"no such seat: the table has no seat {seat}")
        value = pe_score(&self.c, rules, &table, &seats[seat], &wild)
        return value, wild, table.killed, pe_total(rules, &table, &seats[seat])


cdef inline pe_table make_table(const uint8_t *board, int boards, const uint8_t *markers, int marker_count,
                                const uint8_t *exposed, int exposed_count) noexcept:
    cdef pe_table table
    memset(&table, 0, sizeof(table))
    table.board, table.boards = board, boards
    table.markers, table.marker_count = markers, marker_count
    table.exposed, table.exposed_count = exposed, exposed_count
    table.spare_marker = PE_MISSING
    return table
