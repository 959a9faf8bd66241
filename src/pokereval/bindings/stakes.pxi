# What is agreed before a hand, copied into C.

cdef dict LIMITS = {"no-limit": PE_NO_LIMIT, "pot-limit": PE_POT_LIMIT, "fixed-limit": PE_FIXED_LIMIT}


@cython.final
cdef class TableStakes:
    """A checked Structure, whose stacks only count the players, so that many hands can share it.

    Each player has so many `hands`. `limits` go by seat, with None for a seat that has none. kernels/chips/betting.h
    explains those and the other arguments.
    """

    cdef pe_stakes c
    cdef readonly object structure
    cdef readonly tuple limits

    def __cinit__(self, structure, int hands, int early_rounds, *, bint antes_are_bets, bint has_old_rules,
                  bint short_bets_stand, tuple limits not None=()):
        cdef pe_stakes *c = &self.c
        cdef int number
        self.structure = structure
        c.players, c.hands = checked_seat_count(structure.stacks), hands
        if not 0 < hands <= PE_MAX_TABLE_SEATS // c.players:
            raise ValueError("an unusable number of hands")
        c.limit, c.max_bets, c.early_rounds = LIMITS[structure.limit], structure.max_bets or 0, early_rounds
        c.antes_are_bets, c.has_old_rules, c.short_bets_stand = antes_are_bets, has_old_rules, short_bets_stand
        c.open_pair = structure.open_pair and c.limit == PE_FIXED_LIMIT
        c.small_bet, c.big_bet = as_chips(structure.least_bet(False)), as_chips(structure.least_bet(True))
        c.bring_in, c.big_blind_ante = as_chips(structure.bring_in), as_chips(structure.big_blind_ante)
        c.dead_money = as_chips(structure.dead_money)
        c.blind_count = min(<int>len(structure.blinds), c.players)
        c.blind_bets = len({blind for blind in structure.blinds[1:] if blind}) or 1
        for number in range(c.blind_count):
            c.blinds[number] = as_chips(structure.blinds[number])
        for number in range(c.players):
            c.antes[number] = as_chips(structure.ante[number])
        self.limits = limits
        for number in range(pe_seat_count(c) if limits else 0):
            if limits[number] is not None:
                c.limits[number] = as_chips(limits[number])
                c.limited |= <uint64_t>1 << number

    @property
    def hands(self):
        return self.c.hands

    @property
    def antes_are_bets(self):
        return self.c.antes_are_bets

    @property
    def has_old_rules(self):
        return self.c.has_old_rules


cdef int copy_stacks(pe_chips *amounts, TableStakes stakes, stacks) except -1:
    cdef int player
    for player in range(stakes.c.players):
        amounts[player] = as_chips(stacks[player])
    return 0


def plain_stacks(stacks):
    """The stacks as a tuple if they need no further check, as is usual. Otherwise None."""
    cdef tuple given = plain_items(stacks)
    given = None if given is None else plain_amounts(given, <int>min(len(given), PE_MAX_TABLE_SEATS))
    return None if given is None or 0 in given else given


def stakes_key(int players, tuple arguments not None):
    """A key that is equal only for the same arguments of the same types. None if any is of an unusual type."""
    cdef list key = [players]
    for argument in arguments:
        if type(argument) is tuple or type(argument) is list:
            argument = tuple(argument)
            for item in <tuple>argument:
                if not is_small_amount(item) and type(item) is not str:
                    return None
        elif type(argument) is bool:  # True equals 1, but only one of them is right for any argument.
            argument = (bool, argument)
        elif not (argument is None or type(argument) is str or is_small_amount(argument)):
            return None
        key.append(argument)
    return tuple(key)
