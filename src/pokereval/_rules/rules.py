"""Reads all of a game's fields into its Rules, and checks them against each other."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pokereval import _core
from pokereval._rankings.ranking import Ranking, evaluator_of
from pokereval._rules.counts import Bounds, Counts, read_counts
from pokereval._rules.dry_run import DryRun
from pokereval._rules.effects import read_effects
from pokereval._rules.fields import GameFields, field
from pokereval._rules.layouts import read_groups, read_layout
from pokereval._rules.plan import Plan, make_plan, read_openers
from pokereval._rules.pot_rules import PayoutRule, PotRules, read_pot_rules
from pokereval._rules.scoring import Scoring, find_place_kinds, find_streets, is_plain
from pokereval._rules.selection import check_use, count_lookups
from pokereval._rules.sides import read_deck, read_sides
from pokereval._rules.splits import read_splits
from pokereval._rules.step import Step
from pokereval._support.bits import bits_of
from pokereval._support.checks import resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.hints import pe
from pokereval._support.lazy import lazy_property

# A StepReader parses the field `steps`. It also takes the game's counts, how many cards a hole and the board may come
# to, and whether seats declare.
StepReader = Callable[[object, Counts, Bounds, bool], tuple[Step, ...]]


@dataclass(frozen=True, eq=False)
class Rules:
    """A game's fields, checked against each other and sorted by what they govern."""

    name: str
    scoring: Scoring
    pot: PotRules
    plan: Plan
    fallback: "pe.Game | None" = None  # the game that a deal turns into when nobody opens

    @lazy_property
    def hands_grow_together(self) -> bool:
        """Whether all hands at a showdown must be of one size, whichever of the game's sizes that is."""
        return self.plan.even_hands and not self.pot.payout.is_ordinary

    @lazy_property
    def cache(self) -> dict[type, Any]:
        """A cache in which later layers keep what they work out from these rules, keyed by its type."""
        return {}

    def side_number(self, side: str | None) -> int:
        """Returns the index of the side with this name. None stands for the first side."""
        if side is None:
            return 0
        names = self.scoring.side_names
        return names.index(
            side if type(side) is str and side in names else resolve_name(f"side of {self.name}:", side, names)
        )


def rules_of(game: "pe.Game") -> Rules:
    """Returns a game's rules. Other layers call this function, so that Game needs no public attribute for them."""
    return game._rules  # noqa: SLF001


def read_rules(fields: GameFields, payout: PayoutRule, read_steps: StepReader) -> Rules:
    """Checks the fields and returns the game's rules. Raises a RuleError that names the field at fault.

    The payouts and the verbs of steps belong to later layers, so the caller supplies them.
    """
    counts = read_counts(fields)
    with field("layout"):
        layout = read_layout(fields.layout, counts.board.max, counts.boards)
    with field("groups"):
        groups = read_groups(fields.groups, layout, counts.board.max)
    splits = read_splits(fields)
    deck = read_deck(fields, splits)
    effects = read_effects(fields, counts, deck.deck_type)
    sides = read_sides(fields, splits, counts, effects.wild_cards, groups)
    showing = (sides[0].evaluator or deck).replace(qualifier=None)
    with field("payout"):
        sides = payout.checked_sides(sides, counts, deck.deck_type)
    pot = read_pot_rules(fields, payout, sides)

    up_cards_matter = effects.up_cards_matter or any(side.down_only for side in sides)
    can_open = bool(fields.openers and (pot.carries or fields.fallback))
    openers = read_openers(fields, showing)
    with field("steps"):
        steps = read_steps(fields.steps, counts, effects.totals, bool(pot.declarations))
        plan = make_plan(steps, DryRun(counts, effects.totals, deck.deck_type, pot, can_open), up_cards_matter, openers)
    if counts.hole.min + counts.board.min + counts.markers.min > deck.deck_type.size:
        raise RuleError(
            f"hole, board and markers: the deck has only {deck.deck_type.size} cards, "
            "which is too few for even one seat"
        )
    with field("use"):
        check_use(counts.hole, sides)

    streets = find_streets(counts, effects.totals, sides, showing.rules.size, plan if fields.steps else None)
    if payout.is_against_pot:  # A hand that plays against the pot has no value until it is complete.
        streets = streets._replace(hole=bits_of(counts.hole.numbers))
    plain, low = is_plain(effects, sides), next((split.rule for split in splits if split.is_low), None)
    scoring = Scoring(
        counts=counts,
        layout=layout,
        groups=groups,
        has_groups=bool(fields.groups),
        effects=effects,
        sides=sides,
        showing=showing,
        has_high=not all(split.is_low for split in splits),
        has_low=low is not None,
        low=evaluator_of(low) if isinstance(low, Ranking) else None,
        up_cards_matter=up_cards_matter,
        is_plain=plain,
        lookups=count_lookups(sides, counts, chooses_wild=effects.choice is not None),
        streets=streets,
        place_kinds=find_place_kinds(counts, effects, sides, plan, up_cards_matter),
        scorer=_core.Scorer(showing, sides, counts, effects, streets, plan, pot, plain),
    )
    return Rules(fields.name, scoring, pot, plan)
