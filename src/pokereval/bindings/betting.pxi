# Binds kernels/chips/betting.h: the chips at a table, and its betting round. That header explains each field and
# function that has the same name here.

# The names of the actions, for each value of the bits in `pe_offer.actions`.
cdef tuple OPTIONS = tuple([
    tuple([action for kind, action in enumerate(ACTIONS) if (actions >> kind) % 2])
    for actions in range(1 << len(ACTIONS))
])


cdef class Betting:
    """A read-only view of the chips in a hand.

    `stacks` has an entry for each player. `bets`, `paid` and `wagers` have one for each seat.
    """

    cdef pe_betting *c
    cdef readonly TableStakes stakes

    def __dealloc__(self):
        PyMem_Free(self.c)

    cdef int allocate(self, TableStakes stakes, size_t extra) except -1:
        """Allocates the state, with `extra` bytes after it."""
        if self.c != NULL:
            raise TypeError("a hand cannot be started twice")
        self.c = <pe_betting *>PyMem_Malloc(pe_betting_size(&stakes.c) + extra)
        check_memory(self.c != NULL)
        self.stakes = stakes
        return 0

    cdef int checked_seat(self, int seat) except -1:
        if not 0 <= seat < pe_seat_count(&self.stakes.c):
            raise IndexError(f"no such seat: {seat} is not from 0 to {pe_seat_count(&self.stakes.c) - 1}")
        return seat

    @property
    def stacks(self):
        cdef int player, hands = self.stakes.c.hands
        return tuple([as_int(self.c.seats[player * hands].stack) for player in range(self.stakes.c.players)])

    @property
    def bets(self):
        cdef int seat
        return tuple([as_int(self.c.seats[seat].bet) for seat in range(pe_seat_count(&self.stakes.c))])

    @property
    def paid(self):
        cdef int seat
        return tuple([as_int(self.c.seats[seat].paid) for seat in range(pe_seat_count(&self.stakes.c))])

    @property
    def wagers(self):
        cdef int seat
        return tuple([as_int(self.c.seats[seat].wager) for seat in range(pe_seat_count(&self.stakes.c))])

    @property
    def pot(self):
        return as_int(self.c.pot)

    @property
    def current_bet(self):
        return as_int(self.c.current_bet)

    @property
    def last_full_bet(self):
        return as_int(self.c.last_full_bet)

    @property
    def min_bet(self):
        return as_int(pe_min_bet(self.c))

    @property
    def min_raise(self):
        return as_int(self.c.min_raise)

    @property
    def full_raise(self):
        return as_int(pe_full_raise(self.c))

    @property
    def acted(self):
        return seat_numbers(self.c.acted)

    @property
    def raiser(self):
        return None if self.c.raiser == PE_NONE else self.c.raiser

    @property
    def nobody_checks(self):
        return self.c.checking == PE_BET_OR_FOLD

    @property
    def awaits_bring_in(self):
        return self.c.awaits_bring_in

    @property
    def awaits_completion(self):
        return self.c.awaits_completion

    @property
    def is_capped(self):
        return pe_is_capped(self.c)

    def stack_of(self, int seat):
        """Returns the stack of the player who holds this seat."""
        return as_int(pe_stack_of(self.c, self.checked_seat(seat))[0])

    def all_in_total(self, int seat):
        """Returns the total for this round at which the seat is all in."""
        return as_int(pe_all_in_total(self.c, self.checked_seat(seat)))

    def pot_raise(self, int seat):
        """Returns the total for this round after the seat calls and then raises by the size of the pot."""
        return as_int(pe_pot_raise(self.c, self.checked_seat(seat)))

    def opponent_can_exceed(self, int seat, total):
        """Returns whether another player has put in more than this total, or could."""
        return pe_opponent_can_exceed(self.c, self.checked_seat(seat), as_chips(total))

    def offer(self, int seat, bint always_open=False):
        """Returns the actions that the seat may take, what a call costs, and the totals that it may bet or raise to."""
        cdef pe_offer offer = pe_make_offer(self.c, self.checked_seat(seat), always_open)
        return OPTIONS[offer.actions], as_int(offer.to_call), self.offered_totals(&offer)

    cdef object offered_totals(self, const pe_offer *offer):
        """Returns the range of totals for a bet or raise. In fixed limit, it holds only its two ends."""
        if not offer.actions & PE_RAISES:
            return range(0)
        smallest, largest = as_int(offer.min_total), as_int(offer.max_total)
        return range(smallest, largest + 1, (largest - smallest or 1) if self.stakes.c.limit == PE_FIXED_LIMIT else 1)


cdef class SteppedBetting(Betting):
    """The chips of a hand whose steps run in Python. The methods that play a round return the events that they make."""

    def __init__(self, TableStakes stakes not None, stacks):
        cdef pe_chips[PE_MAX_TABLE_SEATS] amounts
        copy_stacks(amounts, stakes, stacks)
        self.allocate(stakes, 0)
        pe_seat_players(self.c, &stakes.c, amounts)

    cdef int set_live(self, live) except -1:
        """Records which seats are still in. A Python step can put a seat out, so callers pass this when it matters."""
        self.c.live = seat_bits(live, pe_seat_count(&self.stakes.c))
        return 0

    def put_in(self, int seat, amount, bint as_bet):
        """Moves chips from the seat's stack to the pot, or as many as it has, and returns how many."""
        return as_int(pe_put_in(self.c, self.checked_seat(seat), as_chips(amount), as_bet))

    def collect_antes(self, live):
        self.set_live(live)
        pe_collect_antes(self.c)

    def settle(self, stacks, carried):
        """Sets the stacks and the carried pot after a showdown, and clears the bets."""
        cdef int seat, hands = self.stakes.c.hands
        for seat in range(pe_seat_count(&self.stakes.c)):
            self.c.seats[seat].bet = self.c.seats[seat].paid = pe_chips_of(0)
            self.c.seats[seat].stack = as_chips(0 if seat % hands else stacks[seat // hands])
        self.c.pot = as_chips(carried)

    def open_round(self, live, bint opener_must_bet, bint nobody_checks, bint has_open_pair):
        cdef pe_checking checking = PE_OPENER_MUST_BET if opener_must_bet else PE_ALL_MAY_CHECK
        self.set_live(live)
        pe_open_round(self.c, PE_BET_OR_FOLD if nobody_checks else checking, has_open_pair and self.stakes.c.open_pair)

    def post_blinds(self):
        """Posts the blinds. Returns the seat after the last blind, and the events."""
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        if not self.stakes.c.blind_count:
            raise ValueError("there are no blinds to post in these stakes")
        return pe_post_blinds(self.c, &log), list_events(finish_log(&log), EVERYONE)

    def require_bring_in(self):
        pe_require_bring_in(self.c)

    def allow_big_bet(self):
        self.c.may_bet_big = True

    def declare_all_in(self, int seat):
        self.c.all_in |= <uint64_t>1 << self.checked_seat(seat)

    def first_turn(self, int seat):
        """Starts the round at the first live seat from `seat` on."""
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        if not self.c.live or not 0 <= seat <= PE_MAX_TABLE_SEATS:
            raise ValueError("nobody can open the round: no seat is live, or the first seat is out of range")
        pe_first_turn(self.c, seat, &log)
        return list_events(finish_log(&log), EVERYONE)

    def find_turn(self, volunteers=()):
        """Returns the seat whose turn it is, or None. A volunteer gets a turn even with nothing to call."""
        cdef int seat = pe_find_turn(self.c, seat_bits(volunteers, pe_seat_count(&self.stakes.c)))
        return None if seat == PE_NONE else seat

    def take_turn(self, int seat, action, total):
        """Plays an action that the caller has checked."""
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        pe_take_turn(self.c, self.checked_seat(seat), <pe_entry_kind><int>ACTIONS.index(action), as_chips(total), &log)
        return list_events(finish_log(&log), EVERYONE)

    def close_round(self):
        """Ends the round, and gives back the chips that nobody matched."""
        cdef uint8_t[LOG_BUFFER_SIZE] buffer
        cdef pe_log log = pe_empty_log(buffer, LOG_BUFFER_SIZE)
        pe_close_round(self.c, &log)
        return list_events(finish_log(&log), EVERYONE)
