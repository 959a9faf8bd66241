"""Gives advice on the usual mistakes: a board given as a seat, cards without quotes, and a missing --game."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pokereval import _core
from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._support.errors import CardError, PokerError

if TYPE_CHECKING:
    from pokereval._games.game import Game

_CARD_OPTIONS = ("board", "dead", "markers", "exposed")


def _cards(word: str | None) -> bytes:
    """Returns the cards in a word, or b"" if it is anything else, such as a range."""
    try:
        return b"" if not word or "," in word else _core.read_cards(word, True)
    except CardError:
        return b""


def _advice_for_unquoted_option(arguments: argparse.Namespace, loose: list[bytes]) -> str | None:
    """Returns advice if an option got only its first card, and the `loose` cards after it were taken for seats."""
    for option in _CARD_OPTIONS:
        first = _cards(getattr(arguments, option, None))
        if loose and len(first) == 1:
            meant = cards_text(first + b"".join(loose))
            return f'--{option} takes one word, so put quotes around its cards: --{option} "{meant}"'
    return None


def advice_for_seats(arguments: argparse.Namespace, game: "Game", words: Sequence[str]) -> str | None:
    """Returns advice if the seats of equity, odds, outs or showdown look like a mistake."""
    from pokereval._equity.suggestions import likely_board, likely_game
    from pokereval._rules.rules import rules_of

    rules, seats = rules_of(game), [_cards(word) for word in words]
    loose = [cards for cards in seats if len(cards) == 1]
    if len(loose) < len(seats) and (advice := _advice_for_unquoted_option(arguments, loose)):
        return advice
    if len(loose) == len(seats) > 2 and not rules.plan.hands_grow:
        return 'each seat takes one word, so write its cards together or in quotes: AhKh or "Ah Kh"'
    counts = [len(cards) or None for cards in seats]
    if name := likely_game(rules, counts):
        return f"for hands of {counts[0]} cards, name a game, as in --game {name}"
    seat = None if arguments.board or getattr(arguments, "runs", None) else likely_board(rules, counts)
    return None if seat is None else f'if seat {seat} is the board, write --board "{cards_text(seats[seat])}"'


def advice_for_hand(arguments: argparse.Namespace, game: "Game") -> str | None:
    """Returns advice if the cards of rank, which are all one hand, look like a mistake."""
    from pokereval._equity.suggestions import likely_game
    from pokereval._rules.rules import rules_of

    rules, cards = rules_of(game), _cards(" ".join(arguments.cards))
    extra_cards = cards[rules.scoring.counts.hole.max :]
    if advice := _advice_for_unquoted_option(arguments, [extra_cards] if extra_cards else []):
        return advice
    name = likely_game(rules, [len(cards)]) if arguments.board else None
    return name and f"for hands of {len(cards)} cards, name another game, as in --game {name}"


@contextmanager
def giving_advice(advice: str | None) -> Iterator[None]:
    """Replaces the advice in any error from the block with this advice.

    If the block succeeds, the advice is printed as a warning, since a mistake can be valid: in Omaha, 7h is a range.
    """
    try:
        yield
    except PokerError as error:
        if advice is None:
            raise
        raise type(error)(f"{str(error).partition(';')[0]}; {advice}") from None
    if advice:
        output.note(f"warning: {advice}")
