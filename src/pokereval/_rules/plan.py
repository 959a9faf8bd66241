"""Works out how a game is dealt: its steps, which cards are up, and how many players the deck can serve."""

from dataclasses import dataclass
from typing import NamedTuple

from pokereval._cards.notation import ranks_named
from pokereval._rankings.evaluator import Evaluator
from pokereval._rules.common_card import CommonCard, find_common_card
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.dry_run import CountMismatchError, DryRun, require
from pokereval._rules.fields import GameFields, field, phrases
from pokereval._rules.step import Step
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted


class CardsNeeded(NamedTuple):
    """The numbers of cards that the deck must supply to each seat, and to the table."""

    each_seat: int
    table: int


@dataclass(frozen=True)
class Plan:
    """A game's steps, and what their dry run showed. DryRun explains the fields that have no comment here."""

    steps: tuple[Step, ...]
    players: range  # the table sizes that the deck can serve
    hands: int
    up: int
    always_up: int
    down: int  # bits for the hole places that `exposed` cannot list
    hand_sizes: frozenset[int]
    even_hands: bool
    max_board: int
    max_markers: int  # at a showdown
    needs: tuple[CardsNeeded, ...]  # what the remaining steps need, after each step
    streets: frozenset[int]
    table_cards: int
    showdowns: int
    watch: int | None
    distinct_markers: int
    draws: tuple[int, ...]
    hands_grow: bool  # A hand is drawn to, or dealt in parts.
    common_card: CommonCard | None
    openers: tuple[int | None, ...]  # values that a hand must reach to open, or None for four cards of a suit

    def cards_needed_after(self, step_number: int, seats: int) -> int:
        """Returns the most cards that the later steps can take from the deck, not counting extra cards."""
        each_seat, table = self.needs[step_number]
        if self.common_card and step_number < self.common_card.step_number:
            each_seat, table = each_seat - 1, table + 1
        return each_seat * seats + table


def make_plan(steps: tuple[Step, ...], table: DryRun, up_cards_matter: bool, openers: tuple[int | None, ...]) -> Plan:
    """Follows the steps without cards, and returns what that shows. Raises a RuleError if a step is impossible."""
    # After each step, `taken` has the cards drawn from the deck, and `held` those that a seat has not given back.
    taken, held = [], []
    for number, step in enumerate(steps, 1):
        _dry_run_step(number, step, table)
        taken.append(CardsNeeded(table.seat_cards, table.table_cards + table.pile_cards))
        held.append(table.seat_cards - table.discards)
    # If up cards affect values, an optional card counts as up only when `exposed` lists it.
    up = table.up & ~table.maybe_up if up_cards_matter else table.up
    # A caller may list a later down card as exposed, but not one that was dealt before the first up card.
    before_first_up = (up & -up) - 1 if up and up_cards_matter else 0
    common_card = find_common_card(steps, table.counts, up) if table.pot.payout.is_ordinary else None
    return Plan(
        steps=steps,
        players=_table_sizes(table, common_card, held),
        hands=table.hands,
        up=up,
        always_up=table.always_up,
        down=before_first_up & ~table.ever_up,
        hand_sizes=frozenset(table.hand_sizes),
        even_hands=table.even_hands,
        max_board=table.max_board,
        max_markers=max(table.counts.markers.max, len(table.face_down["markers"]) + (table.watch is not None)),
        needs=tuple(CardsNeeded(taken[-1].each_seat - now.each_seat, taken[-1].table - now.table) for now in taken),
        streets=frozenset(table.streets),
        table_cards=table.table_cards,
        showdowns=table.showdowns,
        watch=table.watch,
        distinct_markers=table.distinct_markers,
        draws=tuple(table.draws),
        hands_grow=bool(table.draws) or table.deals > 1,
        common_card=common_card,
        openers=openers,
    )


def _dry_run_step(number: int, step: Step, table: DryRun) -> None:
    """Follows one step, and names that step in any error that it causes."""
    try:
        require(
            not (step.takes_cards and table.has_pile),
            "the pile has taken the rest of the deck: move this step before the 'pile' step",
        )
        step.dry_run(table)
        table.end_step(step.ends_street)
    except RuleError as error:
        if isinstance(error, CountMismatchError):  # No single step is to blame, so none is named.
            raise RuleError(error) from None
        raise RuleError(f"step {number}, {quoted(str(step))}: {error}") from None


def _table_sizes(table: DryRun, common_card: CommonCard | None, held: list[int]) -> range:
    """Returns the numbers of players that the deck can serve. `held` has a seat's cards after each step."""
    supply = table.deck_type.size - table.table_cards
    seats = common_card.max_seats(supply, table.seat_cards) if common_card else supply // max(1, table.seat_cards)
    if common_card and table.discards:  # Discards are shuffled back in when the stock runs out.
        before_last = max(held[: common_card.step_number])
        seats = max(seats, min(common_card.max_seats(supply, table.seat_cards - table.discards), supply // before_last))
    if table.pile_cards:
        seats = min(seats, (supply - table.pile_cards) // max(1, table.seat_cards - table.discards))
    if table.pot.payout.is_against_pot:
        return range(1, min(seats, 1) // table.hands + 1)
    return range(2, min(seats, MAX_SEATS) // table.hands + 1)


def read_openers(fields: GameFields, showing: Evaluator) -> tuple[int | None, ...]:
    """Returns the value that each entry of the field `openers` demands, or None for "four-flush"."""
    with field("openers"):
        return tuple(
            None if phrase == "four-flush" else _min_opening_value(phrase, showing)
            for phrase in phrases(fields.openers)
        )


def _min_opening_value(phrase: str, showing: Evaluator) -> int:
    """Returns the value of the weakest hand that has these ranks, such as "J J"."""
    ranks = ranks_named(phrase)
    if not 0 < len(ranks) <= 5:
        raise RuleError(f"expected 'four-flush' or the ranks of the weakest hand, such as 'J J', not {quoted(phrase)}")
    # The suits below are arbitrary, so use the deck with no card left out. Its values are the same.
    if showing.deck_type.absent:
        showing = showing.replace(deck=showing.deck_type._replace(absent=0).numbers())
    return showing.value_under(bytes(4 * rank + place % 4 for place, rank in enumerate(ranks)), 0)
