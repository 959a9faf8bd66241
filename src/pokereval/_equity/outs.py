"""The `outs` function and its result `Out`, which show what each possible next card does to every seat."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pokereval import _core
from pokereval._cards.card import CARDS, Card
from pokereval._cards.notation import BLANK, UNKNOWN, Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, answer
from pokereval._equity.equity_result import Equity
from pokereval._equity.model import model_of
from pokereval._equity.out_groups import Leaders
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of
from pokereval._showdown.reading import with_common_card
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import check_list
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed


@dataclass(frozen=True)
class Out:
    """The state of the hand once one more card is dealt, as `outs` gives it for each card.

    Only the first three fields are compared for equality, and shown in the `repr`.

    Attributes:
        leaders: The seats with the best hand on the first side. If any hand is not fully known, as in stud before the
            last card, they are the seats with the best equity.
        equity: Each seat's equity after the card.
        exact: Whether both `equity` and `chance` are exact.
        chance: The probability that this card comes, which is less if a range often holds it. It is NaN in a
            result from an older pickle that lacks this field.
        sides: The leaders on each side of the pot, chosen in the same way. A side has none if nobody qualifies. The
            dict is empty in a result from an older pickle that lacks this field.

    Examples:
        >>> out = pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s")[pe.Card("Jh")]
        >>> out
        Out(leaders=(0,), equity=(1.0, 0.0), exact=True)
        >>> round(out.chance, 4), out.sides
        (0.0227, {'high': (0,)})
    """

    __module__ = "pokereval"

    leaders: tuple[int, ...]
    equity: tuple[float, ...]
    exact: bool
    chance: float = field(default=math.nan, compare=False, repr=False)
    sides: dict[str, tuple[int, ...]] = field(default_factory=dict, compare=False, repr=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Restores a pickle, and fills in the last two fields if the pickle is older than they are."""
        vars(self).update({"chance": math.nan, "sides": {}} | state)


class _OutsDict(dict[Card, Out]):
    """The dict that `outs` returns, which a notebook draws as a table."""

    def _repr_html_(self) -> str:
        from pokereval._equity.notebook import outs_html

        return outs_html(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles as a plain dict, so that the pickle names no private class."""
        return dict, (dict(self),)


def _next_stud_place(game: Game, spot: _core.Spot) -> int:
    """Returns the position of the first seat's next stud card, or raises a RuleError if no such card is to come."""
    down_cards, plan = model_of(game).seats.down_cards, rules_of(game).plan
    if down_cards is None:
        raise RuleError("no board card is still to come: outs needs a board that lacks a card, or a stud game")
    hand = spot.hands[0]
    place = max(len(hand.rstrip(BLANK)), spot.range_hand_size if 0 in dict(spot.ranges) else 0)
    if place == len(hand):
        raise RuleError(
            "no board card is still to come, and the first seat has its last card: ask about an earlier street"
        )
    if plan.watch is not None and plan.up >> place & 1:
        raise RuleError(
            f"the next card of {game.name} may turn a marker, so it has no one outcome: "
            "ask for the equity with that card and its marker instead"
        )
    return place


def _with_card(spot: _core.Spot, card: bytes, place: int | None) -> _core.Spot:
    """Returns the spot with the card dealt to this position of the first seat's hand, or for None to the board."""
    hands, board, common = spot.hands, spot.board, spot.common
    if place is None:
        board, common = board.replace(BLANK, card, 1), common.replace(BLANK, card, 1)
    else:
        hands = (hands[0][:place] + card + hands[0][place + 1 :], *hands[1:])
    return _core.Spot(spot.rules, hands, spot.ranges, board, spot.markers, None, spot.gone + card, common)


def _free_copies(spot: _core.Spot, remaining: Counter[int]) -> tuple[Mapping[int, float], bool]:
    """Returns the mean number of copies of each card that no range holds, and whether those numbers are exact.

    Each such copy is equally likely to come next.
    """
    if not spot.ranges:
        return remaining, True
    from pokereval._equity.held_cards import chances_held  # The import is here because it loads NumPy.

    held, exact = chances_held([weights for _, weights in spot.ranges], remaining)
    return {card: max(0.0, copies - held[card]) for card, copies in remaining.items()}, exact


def _equity_leaders(shares: Sequence[float]) -> Leaders:
    """Returns the seats whose share is the largest, allowing for rounding."""
    return tuple(seat for seat, share in enumerate(shares) if share > max(shares) - 1e-12)


def _leaders(game: Game, spot: _core.Spot, result: Equity) -> tuple[Leaders, dict[str, Leaders]]:
    """Returns the fields `leaders` and `sides` of an `Out`."""
    shares, rules = result.sides, rules_of(game)
    if any(UNKNOWN in hand for hand in spot.hands):
        return _equity_leaders(result.equity), {
            side: _equity_leaders(won) if any(won) else () for side, won in shares.items()
        }
    table = with_common_card(rules, TableCards(spot.hands, spot.board + spot.common, spot.markers))
    values, _ = rules.scoring.scorer.values(table)
    return _core.best_seats(values[0]), dict(zip(shares, map(_core.best_seats, values), strict=True))


def outs(
    hands: Iterable[Seat],
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    markers: CardsOrBlanks | None = None,
    seed: Seed = None,
    threads: int = 1,
) -> dict[Card, Out]:
    """Tries each card that may come next: on the board, or in stud, in the first seat's hand.

    When a stud game's deck runs short, its last card is common to all the seats, and that is the card that is tried.

    Args:
        hands: The seats, as for `equity`.
        board: The common cards so far.
        game: A `Game`, or the name of one.
        dead: Cards that are known to be out of play.
        markers: Table cards that nobody plays.
        seed: The seed for any equity that must be sampled.
        threads: How many threads to use.

    Returns:
        An `Out` for each card, with the card's chance, the seats that lead after it, and each seat's equity. A notebook
        draws the dict as a table.

    Raises:
        PokerError: The cards or ranges are bad, or no such card is still to come.

    Examples:
        >>> outs = pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s")
        >>> print(*(card for card, out in outs.items() if out.leaders == (0,)))
        3h 4h 5h 6h 8h 9h Th Jh Qh Kc Kd Ks Ac Ad As
        >>> outs = pe.outs(["(As Ad) 7c 8c 2h", "(Kc Kh) Kd 9h 3s"], game="stud")
        >>> print(*(card for card, out in outs.items() if out.leaders == (0,)))
        Ac Ah
    """
    game, workers = as_game(game), checked_workers(threads, None, None)
    spot = read_spot(game, check_list("hands", hands, 1000), board, dead, markers, to_turn=1)
    place = None if UNKNOWN in spot.board + spot.common else _next_stud_place(game, spot)
    remaining = Counter(rules_of(game).scoring.deck_type.numbers()) - Counter(spot.gone)
    free, has_exact_chances = _free_copies(spot, remaining)
    found = {}
    for card in sorted(remaining):
        after = _with_card(spot, bytes([card]), place)
        if not after.fits:  # Some range has no hand left without this card.
            continue
        result = answer(game, after, "auto", NO_LIMITS, seed, workers)
        leaders, sides = _leaders(game, after, result)
        found[CARDS[card]] = leaders, result, sides
    total = sum(free[card] for card in found)
    return _OutsDict(
        (card, Out(leaders, result.equity, result.exact and has_exact_chances, free[card] / total, sides))
        for card, (leaders, result, sides) in found.items()
    )
