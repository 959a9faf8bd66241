# Binds kernels/table/program.h: a game's steps, copied into C for the engine to run. That header explains each field.

MAX_PROGRAM_STEPS = PE_MAX_STEPS
MAX_HELD = PE_MAX_HELD

cdef dict VERBS = {
    "deal down": PE_STEP_DEAL_DOWN, "deal up": PE_STEP_DEAL_UP, "board": PE_STEP_BOARD_UP,
    "board down": PE_STEP_BOARD_DOWN, "flip": PE_STEP_FLIP, "bet": PE_STEP_BET, "draw": PE_STEP_DRAW,
    "discard": PE_STEP_DISCARD, "showdown": PE_STEP_SHOWDOWN,
}
cdef dict OPENERS = {None: PE_FIRST_SEAT, "high": PE_BEST_HIGH, "low": PE_BEST_LOW, "bring-in": PE_WORST_SHOWING}


@cython.final
cdef class Program:
    """Holds the steps of a game that the engine can play without Python.

    The caller has checked the `instructions` against the limits. `wild` has bits for the cards that are always wild.
    """

    cdef pe_program c
    cdef uint64_t wild, wild_joker
    cdef object choice_type
    cdef tuple owners  # This keeps alive the objects that `c` points into.

    def __cinit__(self, Scorer scorer not None, EvaluatorBase showing not None, EvaluatorBase showing_low,
                  bytes deck not None, instructions,
                  *, bint showing_is_low, bint board_shows, blinds_step, bring_in_step, common_card_step,
                  uint64_t wild, uint64_t wild_joker, choice_type):
        cdef pe_program *c = &self.c
        cdef int number
        if not 0 < len(instructions) <= PE_MAX_STEPS or instructions[len(instructions) - 1].verb != "showdown":
            raise ValueError(f"a program must have 1 to {PE_MAX_STEPS} steps, and end with a showdown")
        if not issubclass(choice_type, ChoiceBase):
            raise TypeError("choice_type must be a subclass of ChoiceBase")
        self.owners, self.choice_type = (scorer, showing, showing_low), choice_type
        self.wild, self.wild_joker = wild, wild_joker
        c.game, c.pot, c.showing = &scorer.c, &scorer.pot, &showing.c
        c.showing_low = NULL if showing_low is None else &showing_low.c
        c.showing_is_low, c.board_shows = showing_is_low, board_shows
        c.deck_size = copy_cards(deck, c.deck, PE_MAX_CARDS)
        c.blinds_step, c.bring_in_step = int_or_none(blinds_step), int_or_none(bring_in_step)
        c.common_card_step = int_or_none(common_card_step)
        for number, given in enumerate(instructions):
            c.steps[number] = pe_step(
                VERBS[given.verb], given.cards, given.cards_with_ace, OPENERS[given.opener], given.nobody_checks,
                given.goes_on,
            )
