"""The dealing steps, with one class for each verb. docs/dealing.md describes them for users."""

from collections.abc import Iterator, Sequence
from typing import Any

from pokereval._dealing.card_row import UP
from pokereval._dealing.steps.baseball import BeatStep
from pokereval._dealing.steps.betting import AnteStep, BetStep, DeclareStep, OpenStep, ShowdownStep, StayStep, WagerStep
from pokereval._dealing.steps.exchanges import DiscardStep, DrawStep, PassStep, RollStep, StackStep, TradeStep
from pokereval._dealing.steps.hole_cards import DealStep, HandsStep, HitStep
from pokereval._dealing.steps.playable import PlayableStep
from pokereval._dealing.steps.purchases import AuctionStep, BuyStep
from pokereval._dealing.steps.table import BoardStep, DropStep, FlipStep, MarkerStep, PileStep, WatchStep
from pokereval._rules.counts import Bounds, Counts
from pokereval._rules.fields import entries
from pokereval._rules.phrase import read_phrase
from pokereval._rules.step import Step
from pokereval._support.errors import RuleError

MAX_STEPS = 200
_STEP_CLASSES: tuple[type[PlayableStep], ...] = (
    HandsStep, DealStep, BoardStep, MarkerStep, FlipStep, WatchStep, DropStep, PileStep, BetStep, OpenStep,
    DiscardStep, DrawStep, PassStep, StackStep, RollStep, BuyStep, AuctionStep, HitStep,
    BeatStep, TradeStep, WagerStep, DeclareStep, StayStep, AnteStep, ShowdownStep,
)  # fmt: skip


def read_steps(given: object, counts: Counts, totals: Bounds, declares: bool) -> tuple[PlayableStep, ...]:
    """Reads the field `steps`, and adds the last showdown and the declaration if the field leaves them out."""
    texts = entries(given) or _default_steps(counts, totals)
    if len(texts) > MAX_STEPS:
        raise RuleError(f"there are {len(texts)} steps, which is more than the limit of {MAX_STEPS}")
    steps = [read_phrase("step", text, _STEP_CLASSES) for text in texts]
    if not isinstance(steps[-1], ShowdownStep):
        steps.append(ShowdownStep())
    if not declares:
        return tuple(step for step in steps if not isinstance(step, DeclareStep))
    if not any(isinstance(step, DeclareStep) for step in steps):
        steps.insert(-1, DeclareStep())
    return tuple(steps)


def _default_steps(counts: Counts, totals: Bounds) -> list[str]:
    """Returns the streets of hold'em, changed as little as the game's counts of cards allow."""
    hole = max(counts.hole.min, min(counts.hole.max, totals.max - counts.board.max))
    steps = [f"deal {hole} down"]
    if counts.markers.max:
        steps.append(f"marker {max(1, counts.markers.min)}")
    steps.append("bet")
    for count in [3, 1, 1] if counts.board.max == 5 else [counts.board.max]:
        if count:
            steps += [f"board {count}", "bet"]
    return steps


def with_default_table(steps: Sequence[Step], defaults: Sequence[Step], changed: set[str]) -> list[str]:
    """Returns the steps as text, with the default steps in place of those for a `changed` board or markers."""
    merged = [step for step in defaults if step.lays_out == "markers" and "markers" in changed]
    merged += [step for step in steps[:-1] if step.lays_out not in changed and not isinstance(step, DeclareStep)]
    for step in defaults:
        if step.lays_out == "board" and "board" in changed:
            merged += [step, BetStep()]

    def repeats_a_bet(before: Step | None, step: Step) -> bool:
        return isinstance(before, BetStep) and isinstance(step, BetStep) and not step.words

    return [str(step) for before, step in zip([None, *merged], merged) if not repeats_a_bet(before, step)]


def with_other_hole(steps: Sequence[Step], old: Any, new: Any) -> Iterator[list[str]]:
    """Yields versions of the steps that may fit a new `hole`, by changing the first deal that is not face up."""
    first = next((step for step in steps if isinstance(step, DealStep) and step.face != UP), None)
    for end in (-1, 0):
        change = entries(new)[end] - entries(old)[end] if entries(new) and type(entries(new)[end]) is int else 0
        if first and change and first.count + change > 0:
            yield [str(DealStep((first.count + change,), step.words) if step is first else step) for step in steps[:-1]]


def without_opening(steps: Sequence[Step]) -> list[str]:
    """Returns the steps as text, with an ordinary betting round in place of each that needs openers."""
    return [str(BetStep() if isinstance(step, OpenStep) else step) for step in steps]
