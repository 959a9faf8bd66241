"""The user's seat in `pokereval play`: it shows what they may see, and reads their answers."""

import re
import sys
from typing import Any

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.catalogue import draw_board
from pokereval._cli.options import chips
from pokereval._cli.showdown import print_showdown
from pokereval._dealing.choice import Choice
from pokereval._dealing.event import Event, detail_text
from pokereval._dealing.prompt import ACTION
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import normalized
from pokereval._support.errors import PokerError
from pokereval._support.wording import alternatives, span
from pokereval._table.hand import RAISES
from pokereval._table.table import Table, hand_of
from pokereval._table.views import is_shown

HERO = "Hero"  # the user
_LONGEST_ANSWER = 1000
_MOST_UNASKED_HANDS = 100  # After so many without a choice, the user gets a chance to stop.
_QUESTIONS = {
    "buy": "Buy which card",
    "bid": "Bid how much (0 passes)",
    "wager": "Bet how much against the pot",
    "flip": "Turn which place",
    "face": "Take the next card",
    "peek": "Look at your cards",
    "wild": "Make this rank wild",
    "extra": "Buy an extra card",
    "stack": "Order your cards, the first to show first",
}


class Quit(Exception):
    """The user has left the table."""


class Seat:
    """Everyone else gives the default answer."""

    def __init__(self) -> None:
        self._events_shown = self._showdowns_shown = self._unasked_hands = 0

    def say(self, text: str) -> None:
        output.say(text)

    def play(self, table: Table, number: int) -> None:
        """One hand, to its end."""
        names, hands = table.names or (), hand_of(table).chips.hands
        player = names.index(HERO) if HERO in names else None
        self._events_shown = self._showdowns_shown = 0
        self._unasked_hands += 1
        if self._unasked_hands > _MOST_UNASKED_HANDS:
            self._read_line("Enter goes on, and quit stops> ")
        self._show_start(table, number)
        while choice := table.choice:
            if choice.seat // hands == player:
                self._show_news(table, player)
                self._ask(table, choice)
            else:
                table.act()
        self._show_news(table, player)

    def show_totals(self, stacks: dict[str, int], first_stack: int, pot: int) -> None:
        output.say()
        rows = [(name, str(stack), f"{stack - first_stack:+}") for name, stack in stacks.items()]
        output.print_table(("Player", "Chips", "Net"), rows, (1, 2))
        if pot:
            output.say(f"{pot} stays on the table")

    def _show_start(self, table: Table, number: int) -> None:
        structure = hand_of(table).structure
        if number == 1:
            output.say(f"{table.game.title}. You are {HERO}. Enter takes the answer in brackets, and quit leaves.")
        stacks = ", ".join(f"{name} {stack}" for name, stack in zip(table.names or (), structure.stacks))
        notes = {"ante": structure.ante[0], "carried": structure.dead_money}
        output.say(f"\n=== Hand {number} ===\n{stacks}{' (button)' * (len(structure.stacks) > 1)}")
        if any(notes.values()):
            output.say("; ".join(f"{what} {amount}" for what, amount in notes.items() if amount).capitalize())

    def _show_news(self, table: Table, player: int | None) -> None:
        hand = hand_of(table)
        events = hand.events_seen_by(None if player is None else player * hand.chips.hands)
        for event in events[self._events_shown :]:
            if event.kind == "showdown":
                _show_showdown(table, table.showdowns[self._showdowns_shown])
                self._showdowns_shown += 1
            elif event.kind != "bet":
                output.say(f"  {_event_text(table, event)}")
        self._events_shown = len(events)

    def _ask(self, table: Table, choice: Choice) -> None:
        if choice.board:
            output.say(draw_board(choice.game, [cards_text([card]) for card in choice.board]))
        for seat, cards in enumerate(choice.showing):
            if cards and seat != choice.seat:
                output.say(f"  {_name(table, seat)} shows {cards_text(cards)}")
        stack = table.stacks[choice.seat // hand_of(table).chips.hands]
        output.say(f"{_name(table, choice.seat)}: {cards_text(choice.hand)}   pot {table.pot}, stack {stack}")
        self._answer(table, choice, f"{_question(table, choice)} [{_answer_text(choice.default)}]> ")

    def _answer(self, table: Table, choice: Choice, question: str) -> None:
        """Asks until the answer is legal."""
        while True:
            try:
                return table.act(*_read_answer(choice, self._read_line(question)))
            except PokerError as error:
                output.note(str(error))

    def _read_line(self, question: str) -> str:
        self._unasked_hands = 0
        print(question, end="", flush=True)
        try:
            line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin else ""
            rest = line
            while len(rest) == _LONGEST_ANSWER and not rest.endswith("\n"):  # It must not pass for the next answer.
                rest = sys.stdin.readline(_LONGEST_ANSWER)
        except UnicodeDecodeError:
            raise PokerError("that answer is not text") from None
        if question and not (line and sys.stdin.isatty()):
            print()  # as a terminal would have
        if not line or line.strip().lower() in ("q", "quit", "exit"):
            raise Quit
        return line.strip()


class JsonSeat(Seat):
    """For a program: a line with the seat's view at each of its choices and after each hand, then one of totals."""

    def say(self, text: str) -> None:
        """The totals tell it."""

    def show_totals(self, stacks: dict[str, int], first_stack: int, pot: int) -> None:
        output.print_json({"stacks": stacks, "carried": pot})

    def _show_start(self, table: Table, number: int) -> None:
        """The first view tells it."""

    def _show_news(self, table: Table, player: int | None) -> None:
        output.print_json(table.view(player))

    def _ask(self, table: Table, choice: Choice) -> None:
        self._answer(table, choice, "")

    def _read_line(self, question: str) -> str:
        return super()._read_line("")


def _name(table: Table, seat: int) -> str:
    player, hand = divmod(seat, hands := hand_of(table).chips.hands)
    return (table.names or ())[player] + (f", hand {hand + 1}" if hands > 1 else "")


def _event_text(table: Table, event: Event) -> str:
    detail = detail_text(event)
    if event.kind in ("pass", "raise") and isinstance(event.detail, int):
        detail = f"to {_name(table, event.detail) if event.kind == 'pass' else event.detail}"
    words = " ".join(filter(None, [event.kind, cards_text(event.cards), detail]))
    return words if event.seat is None else f"{_name(table, event.seat)}: {words}"


def _show_showdown(table: Table, result: Showdown) -> None:
    if is_shown(result):
        output.say()
        print_showdown(result)
        return
    for seat, won in enumerate(result.payouts):
        if won:
            output.say(f"  {won} to {_name(table, seat)}, without a showdown")
    if result.carried:
        output.say(f"  {result.carried} stays on the table")


def _question(table: Table, choice: Choice) -> str:
    if choice.kind == ACTION:
        costs = {"call": str(choice.to_call), "bring-in": str(hand_of(table).structure.bring_in)}
        costs |= dict.fromkeys(RAISES, span(choice.amounts)) if choice.amounts else {}
        return ", ".join(f"{option} {costs.get(option, '')}".strip() for option in choice.options).capitalize()
    question = _QUESTIONS.get(choice.kind, choice.kind.capitalize())
    if choice.count is not None:
        return f"{question}: {alternatives(choice.count)} of {cards_text(choice.options)}"
    if choice.kind == "buy":
        prices = hand_of(table).dealer.step.numbers
        offers = (f"{slot} is {cards_text([choice.cards[slot]])} for {prices[slot]}" for slot in choice.options)
        return f"{question}: {', '.join(offers)}"
    options = span(choice.options) if isinstance(choice.options, range) else " or ".join(map(str, choice.options))
    return f"{question}{f' ({cards_text(choice.cards)})' * bool(choice.cards)}: {options}"


def _answer_text(answer: Any) -> str:
    return (cards_text(answer) or "none") if isinstance(answer, list) else str(answer)


def _read_answer(choice: Choice, line: str) -> tuple[Any, ...]:
    """The arguments of `act`. A word may be cut short, as long as only one option starts that way."""
    if not line:
        return ()
    if choice.count is not None:
        return ([] if line.lower() in ("none", "-") else line,)
    word, _, rest = line.lower().partition(" ")
    if not isinstance(choice.options[0], str):
        return (chips("the answer", line),)
    if normalized(line) in ("allin", "max") and choice.kind == ACTION:
        return (choice.options[-1], choice.amounts[-1]) if choice.amounts else ()
    matches = [option for option in choice.options if option.startswith(word)]
    answer = matches[0] if len(matches) == 1 else word
    amount = re.sub(r",(?=[0-9]{3}\b)", "", rest.strip().removeprefix("to "))
    # "call 10" repeats the question, so it should not be refused.
    if not amount or answer == "bring-in" or (answer not in RAISES and amount == str(choice.to_call)):
        return (answer,)
    return answer, chips("the amount", amount)
