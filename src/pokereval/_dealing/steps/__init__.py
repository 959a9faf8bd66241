"""The dealing steps, one class a verb. docs/dealing.md describes them for users."""

from collections.abc import Iterator, Sequence
from typing import Any

from pokereval._dealing.row import UP
from pokereval._dealing.steps.baseball import Beat
from pokereval._dealing.steps.betting import Ante, Bet, Declare, Open, Showdown, Stay, Wager
from pokereval._dealing.steps.exchanges import Discard, Draw, Pass, Roll, Stack, Trade
from pokereval._dealing.steps.hole_cards import Deal, Hands, Hit
from pokereval._dealing.steps.purchases import Auction, Buy
from pokereval._dealing.steps.table import Board, Drop, Flip, Marker, Pile, Watch
from pokereval._dealing.steps.verb import Verb
from pokereval._rules.counts import Bounds, Counts
from pokereval._rules.fields import entries
from pokereval._rules.phrase import read_phrase
from pokereval._rules.step import Step
from pokereval._support.errors import RuleError

MAX_STEPS = 200
_VERBS: tuple[type[Verb], ...] = (
    Hands, Deal, Board, Marker, Flip, Watch, Drop, Pile, Bet, Open, Discard, Draw, Pass, Stack, Roll, Buy, Auction, Hit,
    Beat, Trade, Wager, Declare, Stay, Ante, Showdown,
)  # fmt: skip


def read_steps(given: object, counts: Counts, totals: Bounds, declares: bool) -> tuple[Verb, ...]:
    """The field `steps`, with the showdown and the declaration that it may leave out."""
    texts = entries(given) or _default_steps(counts, totals)
    if len(texts) > MAX_STEPS:
        raise RuleError(f"there are more than the limit of {MAX_STEPS}")
    steps = [read_phrase("step", text, _VERBS) for text in texts]
    if not isinstance(steps[-1], Showdown):
        steps.append(Showdown())
    if not declares:
        return tuple(step for step in steps if not isinstance(step, Declare))
    if not any(isinstance(step, Declare) for step in steps):
        steps.insert(-1, Declare())
    return tuple(steps)


def _default_steps(counts: Counts, totals: Bounds) -> list[str]:
    """Hold'em's streets, as nearly as the counts allow."""
    hole = max(counts.hole.fewest, min(counts.hole.most, totals.most - counts.board.most))
    steps = [f"deal {hole} down"]
    if counts.markers.most:
        steps.append(f"marker {max(1, counts.markers.fewest)}")
    steps.append("bet")
    for count in [3, 1, 1] if counts.board.most == 5 else [counts.board.most]:
        if count:
            steps += [f"board {count}", "bet"]
    return steps


def with_default_table(steps: Sequence[Step], defaults: Sequence[Step], changed: set[str]) -> list[str]:
    """The steps, with those that lay out a `changed` board or markers swapped for the default ones."""
    merged = [step for step in defaults if step.lays_out == "markers" and "markers" in changed]
    merged += [step for step in steps[:-1] if step.lays_out not in changed and not isinstance(step, Declare)]
    for step in defaults:
        if step.lays_out == "board" and "board" in changed:
            merged += [step, Bet()]

    def repeats_a_bet(before: Step | None, step: Step) -> bool:
        return isinstance(before, Bet) and isinstance(step, Bet) and not step.words

    return [str(step) for before, step in zip([None, *merged], merged) if not repeats_a_bet(before, step)]


def with_other_hole(steps: Sequence[Step], old: Any, new: Any) -> Iterator[list[str]]:
    """Ways to keep the steps when the field `hole` changes: the first cards dealt down make up the difference."""
    first = next((step for step in steps if isinstance(step, Deal) and step.face != UP), None)
    for end in (-1, 0):
        change = entries(new)[end] - entries(old)[end] if entries(new) and type(entries(new)[end]) is int else 0
        if first and change and first.count + change > 0:
            yield [str(Deal((first.count + change,), step.words) if step is first else step) for step in steps[:-1]]


def without_opening(steps: Sequence[Step]) -> list[str]:
    """The steps, with an ordinary betting round for each that needs openers."""
    return [str(Bet() if isinstance(step, Open) else step) for step in steps]
