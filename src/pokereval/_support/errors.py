"""The errors that bad values raise."""


class PokerError(ValueError):
    """A bad value of any kind."""

    __module__ = "pokereval"


class CardError(PokerError):
    """An unknown or repeated card, or the wrong number of cards."""

    __module__ = "pokereval"


class RangeError(PokerError):
    """A range that cannot be read or dealt."""

    __module__ = "pokereval"


class RuleError(PokerError):
    """An unknown name, or rules, bets or choices that do not fit together."""

    __module__ = "pokereval"
