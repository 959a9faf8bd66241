"""The `EquityModel`, which holds what equity needs to know of a game's rules. It is worked out once for each game."""

from fractions import Fraction
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pokereval import _core
from pokereval._equity.equity_result import Equity, Share
from pokereval._equity.stud import down_cards
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.range_game import RangeGame, range_game
from pokereval._rules.pot_rules import PotRules
from pokereval._rules.rules import Rules, rules_of
from pokereval._rules.scoring import Scoring
from pokereval._rules.selection import side_lookups
from pokereval._showdown.payouts import payout_of
from pokereval._showdown.pots import as_claims, share_per_seat
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.lazy import lazy_property

if TYPE_CHECKING:
    from pokereval._equity.seats import SeatReader


class EquityModel(_core.EquityRules):
    """What equity needs to know of one game.

    The game's rules cache the model, so the model must hold nothing that would keep the game alive.
    """

    def __init__(self, game: Game) -> None:
        rules = rules_of(game)
        scoring, steps = rules.scoring, rules.plan.steps
        counts, deck_type = scoring.counts, scoring.deck_type
        sides = scoring.side_names
        assumptions = "; ".join(["cards speak", *sorted({step.assumption for step in steps if step.assumption})])
        self.unmodelled_choice = next((step.unmodelled_choice for step in steps if step.unmodelled_choice), None)
        self.takes_combos = counts.hole == (2, 2) and deck_type.copies == 1
        self.takes_large_hands = _takes_large_hands(scoring)
        self.has_one_sure_side = _has_one_sure_side(scoring)
        self._ranges, self._down_cards = _range_game_or_reason(game), down_cards(rules)
        self._has_jokers, self._has_draws = bool(deck_type.jokers), bool(rules.plan.draws)
        # In a simple game, the hands and a board are all that there is to check, so the core can do that itself.
        is_simple = rules.pot.payout.is_ordinary and not self.unmodelled_choice and _has_fixed_counts(rules)
        by_combos = (
            self.takes_combos and not deck_type.jokers and self.has_one_sure_side and _whole_board_plays(scoring)
        )
        self.share_of = partial(_share_of_code, scoring.scorer, rules.pot, len(sides))
        super().__init__(
            scoring.scorer,
            scoring.place_kinds,
            rules.plan.distinct_markers,
            seat_nanoseconds=_seat_nanoseconds(scoring),
            by_combos=by_combos,
            simple_hole=counts.hole.max if is_simple else 0,
            # A deal that comes this near the end of the deck may need a common card, or lack a marker to turn.
            reserved_cards=(rules.plan.table_cards if rules.plan.common_card else 0) + (rules.plan.watch is not None),
            takes_short_hands=not counts.board.max or rules.plan.hands_grow,
            is_ordered=bool(scoring.ordered),
            read_code=self.share_of,
            result_type=Equity,
            sides=sides,
            assumptions=(assumptions, f"{assumptions}; one common last card, as the deck is short"),
            folded_odds=(((Fraction(0), 0.0, (0.0,) * len(sides)), 1.0),),
        )

    @lazy_property
    def seats(self) -> "SeatReader":
        """The reader of seats that are not plain cards. It is made on first use, since it loads the range modules."""
        from pokereval._equity.seats import SeatReader

        return SeatReader(*self._ranges, self._has_jokers, self.takes_short_hands, self._has_draws, self._down_cards)


def model_of(game: Game) -> EquityModel:
    """Returns the game's equity model, which is made on first use."""
    derived = rules_of(game).cache
    model: EquityModel = derived.get(EquityModel) or derived.setdefault(EquityModel, EquityModel(game))
    return model


def game_and_model(given: Game | str) -> tuple[Game, EquityModel]:
    """Returns the game, which may be given by name, and its equity model."""
    game = given if type(given) is Game else as_game(given)
    return game, model_of(game)


# Only names are looked up in this cache, since a Game is slow to hash.
named_game_and_model = lru_cache(256)(game_and_model)


def _range_game_or_reason(game: Game) -> tuple[RangeGame | None, str]:
    """Returns how the game reads ranges and an empty string, or None and the reason why it takes no ranges."""
    rules = rules_of(game)
    if rules.scoring.deck_type.copies > 1:
        return None, f"a range holds cards from a single deck, so not a hand of {rules.name}"
    try:
        return range_game(game), ""
    except RuleError as error:
        return None, str(error)


def _has_fixed_counts(rules: Rules) -> bool:
    """Returns whether every hand and the board have one fixed size, and the game has no markers."""
    counts = rules.scoring.counts
    fixed = counts.hole.min == counts.hole.max and counts.board.min == counts.board.max
    return fixed and not (counts.markers.max or rules.scoring.effects.card_counts)


def _has_one_sure_side(scoring: Scoring) -> bool:
    """Returns whether the game is plain, and has a single side on which every hand qualifies."""
    side = scoring.sides[0]
    all_qualify = side.evaluator is not None and side.evaluator.rules.qualifier is None
    return scoring.is_plain and len(scoring.sides) == 1 and all_qualify


def _whole_board_plays(scoring: Scoring) -> bool:
    return scoring.sides[0].groups == (bits_of(range(scoring.counts.board.max)),)


def _takes_large_hands(scoring: Scoring) -> bool:
    """Returns whether `combo_equity` can value all of this game's hands of three to five cards at once."""
    counts, deck_type = scoring.counts, scoring.deck_type
    has_shape = 3 <= counts.hole.min == counts.hole.max <= 5 and counts.board.max > 0 and not counts.markers.max
    return has_shape and scoring.is_plain and deck_type.copies == 1 and not deck_type.jokers


def _seat_nanoseconds(scoring: Scoring) -> int:
    """Estimates the time to value one seat in one deal.

    The figure is fixed and not measured, so that every machine chooses the same method.
    """
    counts = scoring.counts
    if not scoring.is_plain:
        return len(scoring.sides) * (30 + 3 * scoring.lookups)
    has_one_board = counts.board.max <= 5 * counts.boards
    each = [side_lookups(side, counts.hole.max, 0) for side in scoring.sides]
    return 3 * sum(
        min(own, 4) if side.use == (2, 2) and has_one_board else own for side, own in zip(scoring.sides, each)
    )


def _share_of_code(scorer: _core.Scorer, pot: PotRules, sides: int, seats: int, code: int) -> Share:
    """Returns the share of the pot that a seat gets for one outcome code of kernels/equity/tally.h.

    It makes up a showdown with that outcome for seat 0, and asks the game's payout how the pot is divided.
    """
    base = seats + 2
    digits = [code // base**side % base for side in range(sides)]
    winners = [() if digit > seats else tuple(range(digit)) or (1,) for digit in digits]
    claims = payout_of(pot).adjust_claims(
        as_claims(_core.list_claims(scorer, winners, range(seats), code == base**sides))
    )
    parts = [Fraction(0)] * sides
    for claim in claims:
        if 0 in claim.seats:
            parts[claim.side or 0] = share_per_seat(claim, claims)
    total = sum(parts, Fraction(0))
    return total, float(total), tuple(map(float, parts))
