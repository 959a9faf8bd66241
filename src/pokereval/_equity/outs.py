"""The outs function."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pokereval import _core
from pokereval._cards.card import CARDS, Card
from pokereval._cards.notation import BLANK, UNKNOWN, Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, answer
from pokereval._equity.model import model_of
from pokereval._equity.out import Leaders, Out
from pokereval._equity.result import Equity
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


class _Outs(dict[Card, Out]):
    """A dict that a notebook can draw."""

    def _repr_html_(self) -> str:
        from pokereval._equity.notebook import outs_html

        return outs_html(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """As a plain dict, so that a pickle names nothing private."""
        return dict, (dict(self),)


def _next_stud_place(game: Game, spot: _core.Spot) -> int:
    """The first seat's place after the last one that has a card or a range. Raises if there is none."""
    down_cards, plan = model_of(game).seats.down_cards, rules_of(game).plan
    if down_cards is None:
        raise RuleError("no board card is still to come")
    hand = spot.hands[0]
    place = max(len(hand.rstrip(BLANK)), spot.range_hand_size if 0 in dict(spot.ranges) else 0)
    if place == len(hand):
        raise RuleError("no board card is still to come, and the first seat has its last card")
    if plan.watch is not None and plan.up >> place & 1:
        raise RuleError(
            f"the next card of {game.name} may turn a marker, so it has no one outcome: "
            "ask for the equity with that card and its marker instead"
        )
    return place


def _with_card(spot: _core.Spot, card: bytes, place: int | None) -> _core.Spot:
    """The spot with the card at that place of the first seat, or for None at the first open place of the board."""
    hands, board, common = spot.hands, spot.board, spot.common
    if place is None:
        board, common = board.replace(BLANK, card, 1), common.replace(BLANK, card, 1)
    else:
        hands = (hands[0][:place] + card + hands[0][place + 1 :], *hands[1:])
    return _core.Spot(spot.rules, hands, spot.ranges, board, spot.markers, None, spot.gone + card, common)


def _free_copies(spot: _core.Spot, stub: Counter[int]) -> tuple[Mapping[int, float], bool]:
    """How many copies of each card no range holds, on average, and whether that is exact.

    Every such copy is as likely as another to come next.
    """
    if not spot.ranges:
        return stub, True
    from pokereval._equity.held_cards import chances_held  # It loads NumPy.

    held, exact = chances_held([weights for _, weights in spot.ranges], stub)
    return {card: max(0.0, copies - held[card]) for card, copies in stub.items()}, exact


def _most_equity(shares: Sequence[float]) -> Leaders:
    return tuple(seat for seat, share in enumerate(shares) if share > max(shares) - 1e-12)


def _leaders(game: Game, spot: _core.Spot, result: Equity) -> tuple[Leaders, dict[str, Leaders]]:
    """The fields `leaders` and `sides` of an Out."""
    shares, rules = result.sides, rules_of(game)
    if any(UNKNOWN in hand for hand in spot.hands):
        return _most_equity(result.equity), {
            side: _most_equity(won) if any(won) else () for side, won in shares.items()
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
    """Tries each card that may fill the board's first open place, or in stud, be the first seat's next card.

    When stud's deck is short, its last card is common to all, and that is the card that is tried.

    Args:
        hands: The seats, as for `equity`.
        board: The common cards so far.
        game: A `Game`, or the name of one.
        dead: Cards that are known to be out of play.
        markers: Table cards that nobody plays.
        seed: For any equity that must be sampled.
        threads: How many to use.

    Returns:
        For each card, its chance, who leads then, and each seat's equity. A notebook draws it as a table.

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
    spot = read_spot(game, check_list("hands", hands, 1000), board, dead, markers, None, to_turn=1)
    place = None if UNKNOWN in spot.board + spot.common else _next_stud_place(game, spot)
    stub = Counter(rules_of(game).scoring.deck_type.numbers()) - Counter(spot.gone)
    free, has_exact_chances = _free_copies(spot, stub)
    found = {}
    for card in sorted(stub):
        after = _with_card(spot, bytes([card]), place)
        if not after.fits:  # Some range cannot do without this card.
            continue
        result = answer(game, after, "auto", NO_LIMITS, seed, workers)
        leaders, sides = _leaders(game, after, result)
        found[CARDS[card]] = leaders, result, sides
    total = sum(free[card] for card in found)
    return _Outs(
        (card, Out(leaders, result.equity, result.exact and has_exact_chances, free[card] / total, sides))
        for card, (leaders, result, sides) in found.items()
    )
