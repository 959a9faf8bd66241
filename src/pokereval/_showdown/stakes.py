"""Reads and checks the amounts of chips that a caller gives for a showdown."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pokereval._showdown.reading import one_per_seat
from pokereval._support.checks import MAX_CHIPS, check_chips


class Stakes(NamedTuple):
    """The chips at one showdown. Pickles hold this as a tuple, so its fields must keep their order."""

    bets: tuple[int, ...]
    dead_money: int
    antes: tuple[int, ...]  # one for each seat, or empty if nobody antes
    rake: int
    stacks: tuple[int, ...] | None = None  # what each player has left
    # Only a table knows these two, which have an entry for each seat. kernels/chips/pots.h explains them.
    departures: tuple[int, ...] = ()
    limits: tuple[int | None, ...] = ()


def _are_valid_ints(amounts: tuple[Any, ...]) -> bool:
    """Returns whether all the amounts are ints within the limit, which need no further check."""
    for amount in amounts:  # noqa: SIM110 - This runs on every showdown, so it makes no generator.
        if type(amount) is not int or not 0 <= amount <= MAX_CHIPS:
            return False
    return True


def is_list_of_chips(given: object) -> bool:
    """Returns whether this is a list of amounts. An array with no dimensions counts as one amount."""
    return type(given) is not int and isinstance(given, Iterable) and getattr(given, "ndim", 1) != 0


def chips_by_seat(what: str, each: str, chips: Any, seats: int) -> tuple[int, ...]:
    """Returns an amount for each seat, from a list of them or from one amount for all.

    Errors call the argument `what`, and one of its entries `each`.
    """
    if not is_list_of_chips(chips):
        return (check_chips(what, chips),) * seats
    given = one_per_seat(what, chips, seats)
    if _are_valid_ints(given):
        return given
    return tuple(check_chips(f"{each} of seat {seat}", own) for seat, own in enumerate(given))


def read_stakes(seats: int, bets: Iterable[int] | None, dead_money: int, antes: Any = None, rake: int = 0) -> Stakes:
    """Checks the chips that were given to `Game.showdown`, and returns them as Stakes."""
    chips = (0,) * seats if bets is None else one_per_seat("bets", bets, seats)
    if not _are_valid_ints((*chips, dead_money, rake)):
        chips = chips_by_seat("bets", "the bet", chips, seats)
        dead_money, rake = check_chips("dead_money", dead_money), check_chips("rake", rake)
    paid = () if antes is None else chips_by_seat("antes", "the ante", antes, seats)
    return Stakes(chips, dead_money, paid if any(paid) else (), rake)
