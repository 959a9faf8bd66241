"""Holds the cards in front of the players, and asks the core what they are worth."""

from typing import NamedTuple

from pokereval._rules.scoring import Scoring


class TableCards(NamedTuple):
    """All the cards on the table, as card numbers. The core relies on the order of these fields."""

    hands: tuple[bytes | None, ...]  # None for a seat that has folded
    board: bytes = b""
    markers: bytes = b""
    exposed: bytes | None = None  # the up cards in the order dealt; None if the game's steps say which they are
    wilds: tuple[int | None, ...] | None = None  # for each seat, bits that replace the game's wild cards


class TableEffects(NamedTuple):
    """What the cards showing do to the others. Sets of cards are bits."""

    wild: int
    killed: int
    barred_if_shown: int
    is_void: bool


class SeatScore(NamedTuple):
    """A seat's value for one side, with what is needed to describe its hand."""

    value: int
    wild: int  # bits for the cards that were wild for this seat
    killed: int
    half_points: int  # for a side that counts points; -1 if the hand is bust


def table_effects(scoring: Scoring, cards: TableCards) -> TableEffects:
    """Returns the cards that the table makes wild, kills or bars, and whether the deal is void."""
    return TableEffects(*scoring.scorer.effects(cards))


def seat_score(scoring: Scoring, cards: TableCards, side: int, seat: int) -> SeatScore:
    """Values one seat for one side."""
    return SeatScore(*scoring.scorer.details(cards, side, seat))
