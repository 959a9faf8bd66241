# Binds pe_stakes of kernels/chips/betting.h: the limit, blinds, antes and other amounts that are agreed before a hand.

cdef dict LIMITS = {"no-limit": PE_NO_LIMIT, "pot-limit": PE_POT_LIMIT, "fixed-limit": PE_FIXED_LIMIT}


@cython.final
cdef class TableStakes:
    """Holds a checked Structure as a C struct.

    Only the number of the structure's stacks is used, so many hands can share one TableStakes. `hands` is the number of
    seats that each player has. `limits` has an entry for each seat, which is None for a seat without a limit.
    kernels/chips/betting.h explains those and the other arguments.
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
            raise ValueError(f"each player must have 1 to {PE_MAX_TABLE_SEATS // c.players} hands, not {hands}")
        c.limit, c.max_bets, c.early_rounds = LIMITS[structure.limit], structure.max_bets or 0, early_rounds
        c.antes_are_bets, c.has_old_rules, c.short_bets_stand = antes_are_bets, has_old_rules, short_bets_stand
        c.open_pair = structure.open_pair and c.limit == PE_FIXED_LIMIT
        c.small_bet, c.big_bet = as_chips(structure.min_bet(False)), as_chips(structure.min_bet(True))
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


def quick_stacks(stacks):
    """Returns the stacks as a tuple if they are small positive ints, which need no further check. Otherwise None."""
    cdef tuple given = quick_items(stacks)
    given = None if given is None else quick_amounts(given, <int>min(len(given), PE_MAX_TABLE_SEATS))
    return None if given is None or 0 in given else given


def stakes_key(int players, tuple arguments not None):
    """Returns a cache key that is equal only for the same arguments of the same types, or None for unusual types."""
    cdef list key = [players]
    for argument in arguments:
        if type(argument) is tuple or type(argument) is list:
            argument = tuple(argument)
            for item in <tuple>argument:
                if not is_small_int(item) and type(item) is not str:
                    return None
        elif type(argument) is bool:  # True equals 1, but no argument accepts both.
            argument = (bool, argument)
        elif not (argument is None or type(argument) is str or is_small_int(argument)):
            return None
        key.append(argument)
    return tuple(key)
