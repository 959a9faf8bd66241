"""The exceptions that the package raises for bad values."""


class PokerError(ValueError):
    """Raised for a bad value of any kind. It is the base class of `CardError`, `RangeError` and `RuleError`.

    Examples:
        >>> try:
        ...     pe.evaluate("As Zz")
        ... except pe.PokerError as error:
        ...     print(type(error).__name__)
        CardError
    """

    __module__ = "pokereval"


class CardError(PokerError):
    """Raised for an unknown or repeated card, or for the wrong number of cards.

    Examples:
        >>> pe.evaluate("As As Kd")
        Traceback (most recent call last):
        pokereval.CardError: duplicate card: As appears twice, but the deck has 1
    """

    __module__ = "pokereval"


class RangeError(PokerError):
    """Raised for a range that cannot be read or dealt.

    Examples:
        >>> pe.equity(["AA", "AA", "AA"])
        Traceback (most recent call last):
        pokereval.RangeError: no deal gives each of seats 0, 1, 2 a hand from its range: they need the same cards
    """

    __module__ = "pokereval"


class RuleError(PokerError):
    """Raised for an unknown name, or for rules, bets or choices that do not fit together.

    Examples:
        >>> pe.game("holdem").deal(30)
        Traceback (most recent call last):
        pokereval.RuleError: holdem cannot be dealt to 30 players: 2 to 23 can play
    """

    __module__ = "pokereval"
