"""Reads the part of a game's rules that says who gets the chips."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pokereval._cards.deck_type import DeckType
from pokereval._rankings.rules import RankingRules, category_named
from pokereval._rules.counts import Counts
from pokereval._rules.fields import GameFields, check_table, field
from pokereval._rules.sides import Side, parts_of
from pokereval._support.checks import check_bool, check_chips, check_int, check_text, normalized, resolve_name
from pokereval._support.errors import RuleError

ROYAL_FLUSH = "royal-flush"


class PayoutRule:
    """What the other rules need to know about a payout. The classes that move chips are in _showdown/payouts.py."""

    name: str
    summary = ""
    is_ordinary = False  # Chips move only from the pot to its winners, so the deal ends when one seat is left.
    is_contested = True  # Seats compete for the pot, and so have an equity.
    is_against_pot = False  # One seat plays alone, and may wager.
    takes_cap = False  # The field `cap` may limit what a loser pays.

    def checked_sides(self, sides: tuple[Side, ...], counts: Counts, deck_type: DeckType) -> tuple[Side, ...]:
        """Returns the sides that a game has under this payout. Raises a RuleError if they do not suit it."""
        if len(sides) > 1 and not self.is_ordinary:
            raise RuleError(f"{self.name!r} needs a game with one side, but this game has {len(sides)}")
        return sides


@dataclass(frozen=True)
class PotRules:
    """How a game pays: who can win its pots, and where odd and unclaimed chips go."""

    payout: PayoutRule
    declarations: tuple[str, ...]  # what a seat may declare; none if cards speak
    carries: bool  # A pot with no winner stays on the table, instead of being shared.
    parts: tuple[int, ...]  # each side's part; a pot is divided among the parts, and then within each
    carried_sides: frozenset[int]  # Unwon shares of these sides stay on the table, and do not go to the other sides.
    must_qualify: bool
    odd_chips_by_card: bool
    cap: int | None  # the most that a loser pays
    royalties: Mapping[str, int]

    @property
    def has_payments(self) -> bool:
        """Whether a showdown can take more from a seat than it has bet."""
        return bool(self.royalties) or not self.payout.is_ordinary

    @property
    def min_seats(self) -> int:
        """The number of live seats that a deal needs in order to go on."""
        return 2 if self.payout.is_ordinary and not self.must_qualify else 1


def read_pot_rules(fields: GameFields, payout: PayoutRule, sides: tuple[Side, ...]) -> PotRules:
    """Reads and checks the fields that govern the pot, from `declare` to `royalties`."""
    with field("declare"):
        declarations = _read_declarations(fields.declare, payout)
        if declarations and [side.name for side in sides] != ["high", "low"]:
            raise RuleError("for seats to declare, the game must have a high and a low, and no other side")
    with field("unclaimed"):
        carries = resolve_name("rule", fields.unclaimed, ("split", "carry")) == "carry" or not payout.is_ordinary
    with field("odd_chips"):
        by_card = resolve_name("rule", fields.odd_chips, ("seat", "card")) == "card"
    with field("must_qualify"):
        must_qualify = check_bool("it", fields.must_qualify)
    with field("cap"):
        cap = None if fields.cap is None else check_chips("it", check_int("it", fields.cap, 1))
        if cap and not payout.takes_cap:
            raise RuleError(
                "it applies only where losers pay the amount of the pot, "
                "as under the payouts 'match-pot' and 'pay-winner'"
            )
    with field("royalties"):
        royalties = _read_royalties(fields.royalties, sides[0])
    carried_sides = frozenset(number for number, side in enumerate(sides) if side.must_beat_markers)
    return PotRules(
        payout, declarations, carries, parts_of(sides), carried_sides, must_qualify, by_card, cap, royalties
    )


def _read_declarations(declare: object, payout: PayoutRule) -> tuple[str, ...]:
    """Returns what a seat may declare, which is nothing if cards speak."""
    if isinstance(declare, str):
        return "high", "low", resolve_name("rule", declare, ["both"])
    return ("high", "low") if check_bool("it", declare) or payout.is_against_pot else ()


def _read_royalties(royalties: Any, side: Side) -> dict[str, int]:
    """Returns the chips for each category of hand, under the category's standard name."""
    if royalties is None or not check_table(royalties, royalties):
        return {}
    if side.evaluator is None:
        raise RuleError("the game's first side must be a poker hand, since royalties are paid for its categories")
    ranking = side.evaluator.rules
    return {
        _royalty_name(name, ranking): check_chips(name, check_int(check_text("a key", name), chips))
        for name, chips in royalties.items()
    }


def _royalty_name(name: object, ranking: RankingRules) -> str:
    """Returns the standard name of a category, or ROYAL_FLUSH if the ranking has one and the name means it."""
    is_royal = isinstance(name, str) and normalized(name) in ("royalflush", "royal")
    if is_royal and "straight-flush" in ranking.order and ranking.size == 5 and not ranking.ace_low:
        return ROYAL_FLUSH
    return category_named(name, ranking.order)
