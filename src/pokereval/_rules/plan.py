"""The part of a game's rules that says how it is dealt."""

from dataclasses import dataclass
from typing import NamedTuple

from pokereval._cards.notation import ranks_named
from pokereval._rankings.evaluator import Evaluator
from pokereval._rules.common_card import CommonCard, find_common_card
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import GameFields, field, phrases
from pokereval._rules.rehearsal import Rehearsal, WrongCounts, require
from pokereval._rules.step import Step
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted


class Needs(NamedTuple):
    """Cards that the deck must supply."""

    each_seat: int
    table: int


@dataclass(frozen=True)
class Plan:
    """The steps, and what their rehearsal showed. Rehearsal explains the fields that come from it."""

    steps: tuple[Step, ...]
    players: range
    hands: int
    up: int
    always_up: int
    down: int  # bits for the hole places that `exposed` cannot list
    hand_sizes: frozenset[int]
    even_hands: bool
    longest_board: int
    most_markers: int  # at a showdown
    needs: tuple[Needs, ...]  # after each step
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
        """The most that the later steps can take from the deck, extra cards aside."""
        each_seat, table = self.needs[step_number]
        if self.common_card and step_number < self.common_card.step_number:
            each_seat, table = each_seat - 1, table + 1
        return each_seat * seats + table


def make_plan(
    steps: tuple[Step, ...], table: Rehearsal, cares_what_shows: bool, openers: tuple[int | None, ...]
) -> Plan:
    taken, held = [], []  # After each step: the cards taken from the deck, and those that a seat has not given back.
    for number, step in enumerate(steps, 1):
        _rehearse(number, step, table)
        taken.append(Needs(table.seat_cards, table.table_cards + table.pile_cards))
        held.append(table.seat_cards - table.discards)
    # Where it matters, only `exposed` can say how an optional card was dealt.
    up = table.up & ~table.maybe_up if cares_what_shows else table.up
    # A caller may say that a later card came up instead, but not one before the first up card.
    before_first_up = (up & -up) - 1 if up and cares_what_shows else 0
    common_card = find_common_card(steps, table.counts, up) if table.pot.payout.is_ordinary else None
    return Plan(
        steps=steps,
        players=_players(table, common_card, held),
        hands=table.hands,
        up=up,
        always_up=table.always_up,
        down=before_first_up & ~table.ever_up,
        hand_sizes=frozenset(table.hand_sizes),
        even_hands=table.even_hands,
        longest_board=table.longest_board,
        most_markers=max(table.counts.markers.most, len(table.face_down["markers"]) + (table.watch is not None)),
        needs=tuple(Needs(taken[-1].each_seat - now.each_seat, taken[-1].table - now.table) for now in taken),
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


def _rehearse(number: int, step: Step, table: Rehearsal) -> None:
    try:
        require(not (step.takes_cards and table.has_pile), "the pile has taken the rest of the deck")
        step.rehearse(table)
        table.end_step(step.ends_street)
    except RuleError as error:
        if isinstance(error, WrongCounts):  # No one step is to blame.
            raise RuleError(error) from None
        raise RuleError(f"step {number}, {quoted(str(step))}: {error}") from None


def _players(table: Rehearsal, common_card: CommonCard | None, held: list[int]) -> range:
    supply = table.deck_type.size - table.table_cards
    seats = common_card.most_seats(supply, table.seat_cards) if common_card else supply // max(1, table.seat_cards)
    if common_card and table.discards:  # They are shuffled back in when the stock runs out.
        before_last = max(held[: common_card.step_number])
        seats = max(
            seats, min(common_card.most_seats(supply, table.seat_cards - table.discards), supply // before_last)
        )
    if table.pile_cards:
        seats = min(seats, (supply - table.pile_cards) // max(1, table.seat_cards - table.discards))
    if table.pot.payout.is_against_pot:
        return range(1, min(seats, 1) // table.hands + 1)
    return range(2, min(seats, MAX_SEATS) // table.hands + 1)


def read_openers(fields: GameFields, showing: Evaluator) -> tuple[int | None, ...]:
    with field("openers"):
        return tuple(
            None if phrase == "four-flush" else _least_hand(phrase, showing) for phrase in phrases(fields.openers)
        )


def _least_hand(phrase: str, showing: Evaluator) -> int:
    ranks = ranks_named(phrase)
    if not 0 < len(ranks) <= 5:
        raise RuleError(f"expected 'four-flush' or the ranks of the least hand, such as 'J J', not {quoted(phrase)}")
    if showing.deck_type.absent:  # The suits below are arbitrary, and the deck with all of them has the same values.
        showing = showing.replace(deck=showing.deck_type._replace(absent=0).numbers())
    return showing.value_under(bytes(4 * rank + place % 4 for place, rank in enumerate(ranks)), 0)
