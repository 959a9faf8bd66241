"""The user at the table of `pokereval play`. This shows what they may see, and reads their answers."""

import sys

from pokereval._betting.views import is_shown
from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.hand_display import print_showdown
from pokereval._cli.interactive.bot import Bot
from pokereval._cli.interactive.prompts import help_text, prompt, read_answer, seat_name, table_lines
from pokereval._dealing.choice import Choice
from pokereval._dealing.event import Event, detail_text
from pokereval._showdown.showdown import Showdown, settlement_of
from pokereval._support.errors import PokerError
from pokereval._table.table import Table, hand_of

HERO = "Hero"  # the user's name at the table
_MAX_ANSWER_LENGTH = 1000
_MAX_IDLE_HANDS = 100  # After this many hands without a choice, the user gets a chance to stop.


class Quit(Exception):
    """The user has left the table."""


class TerminalPlayer:
    """Plays hands with a person at the terminal. The bot answers for every other player."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._events_shown = self._showdowns_shown = self._idle_hands = 0

    def say(self, text: str) -> None:
        output.say(text)

    def play(self, table: Table, number: int) -> None:
        """Plays one hand to its end."""
        names, hands = table.names or (), hand_of(table).stakes.hands
        player = names.index(HERO) if HERO in names else None
        self._events_shown = self._showdowns_shown = 0
        self._idle_hands += 1
        if self._idle_hands > _MAX_IDLE_HANDS:
            self._read_line("Enter goes on, and quit stops> ")
        self._show_start(table, number)
        while choice := table.choice:
            if choice.seat // hands == player:
                self._show_new_events(table, player)
                self._ask(table, choice)
            else:
                table.act(*self._bot.answer(choice, table.pot))
        self._show_new_events(table, player)

    def show_totals(self, stacks: dict[str, int], starting_stack: int, pot: int) -> None:
        output.say()
        rows = [(name, str(stack), f"{stack - starting_stack:+}") for name, stack in stacks.items()]
        output.print_table(("Player", "Chips", "Net"), rows, (1, 2))
        if pot:
            output.say(f"{pot} stays on the table")

    def _show_start(self, table: Table, number: int) -> None:
        structure = hand_of(table).structure
        if number == 1:
            output.say(f"{table.game.title}, {structure.limit}. You are {HERO}.")
            output.say("Enter takes the answer in brackets. Type 'help' for the other answers, or 'quit' to leave.")
        stacks = ", ".join(f"{name} {stack}" for name, stack in zip(table.names or (), structure.stacks))
        has_antes = structure.carry_over is None or structure.carry_over.opens_with_antes
        notes = {"ante": structure.ante[0] if has_antes else 0, "carried": structure.dead_money}
        output.say(f"\n=== Hand {number} ===\n{stacks}{' (button)' * (len(structure.stacks) > 1)}")
        if any(notes.values()):
            output.say("; ".join(f"{what} {amount}" for what, amount in notes.items() if amount).capitalize())

    def _show_new_events(self, table: Table, player: int | None) -> None:
        hand = hand_of(table)
        events = hand.events_seen_by(None if player is None else player * hand.stakes.hands)
        for number, event in enumerate(events[self._events_shown :], self._events_shown):
            if event.kind == "showdown":
                _show_showdown(table, table.showdowns[self._showdowns_shown])
                self._showdowns_shown += 1
            elif event.kind != "bet":
                output.say(f"  {_event_text(table, event, events[:number])}")
        self._events_shown = len(events)

    def _ask(self, table: Table, choice: Choice) -> None:
        output.say("\n".join(table_lines(table, choice)))
        self._answer(table, choice, prompt(table, choice))

    def _answer(self, table: Table, choice: Choice, prompt: str) -> None:
        """Asks until the answer is legal."""
        while True:
            try:
                line = self._read_line(prompt)
                if line.lower() not in ("help", "?"):
                    return table.act(*read_answer(choice, line))
                self._show_help(choice)
            except PokerError as error:
                output.note(str(error))

    def _show_help(self, choice: Choice) -> None:
        output.say(help_text(choice))

    def _read_line(self, prompt: str) -> str:
        self._idle_hands = 0
        print(prompt, end="", flush=True)
        try:
            line = sys.stdin.readline(_MAX_ANSWER_LENGTH) if sys.stdin else ""
            rest = line
            # The rest of a line that is too long is discarded, so that it is not taken for the next answer.
            while len(rest) == _MAX_ANSWER_LENGTH and not rest.endswith("\n"):
                rest = sys.stdin.readline(_MAX_ANSWER_LENGTH)
        except UnicodeDecodeError:
            raise PokerError("that answer is not text that can be decoded: type it again") from None
        if prompt and not (line and sys.stdin.isatty()):
            print()  # A terminal would have echoed the user's line break.
        if not line or line.strip().lower() in ("q", "quit", "exit"):
            raise Quit
        return line.strip()


class JsonPlayer(TerminalPlayer):
    """Plays hands with a program. It prints the view as JSON at each choice and after each hand, then the totals."""

    def say(self, text: str) -> None:
        """Prints nothing, since the totals carry the same facts."""

    def show_totals(self, stacks: dict[str, int], starting_stack: int, pot: int) -> None:
        output.print_json({"stacks": stacks, "carried": pot})

    def _show_start(self, table: Table, number: int) -> None:
        """Prints nothing, since the first view carries the same facts."""

    def _show_help(self, choice: Choice) -> None:
        output.note(help_text(choice))

    def _show_new_events(self, table: Table, player: int | None) -> None:
        output.print_json(table.view(player))

    def _ask(self, table: Table, choice: Choice) -> None:
        self._answer(table, choice, "")

    def _read_line(self, prompt: str) -> str:
        return super()._read_line("")


def _event_text(table: Table, event: Event, earlier: tuple[Event, ...]) -> str:
    detail = detail_text(event)
    if event.kind == "raise" and _is_opening_bet(earlier):
        return f"{seat_name(table, event.seat or 0)}: bet {detail}"
    if event.kind in ("pass", "raise") and isinstance(event.detail, int):
        detail = f"to {seat_name(table, event.detail) if event.kind == 'pass' else event.detail}"
    words = " ".join(filter(None, [event.kind, cards_text(event.cards), detail]))
    return words if event.seat is None else f"{seat_name(table, event.seat)}: {words}"


def _is_opening_bet(earlier: tuple[Event, ...]) -> bool:
    """Returns whether nobody has yet put chips in during this round. Blinds come just before a round's "bet" event."""
    kinds = [event.kind for event in reversed(earlier) if event.kind not in ("check", "fold", "ante")]
    return kinds[0] == "bet" and kinds[1:2] != ["blind"]


def _show_showdown(table: Table, result: Showdown) -> None:
    if is_shown(result):
        output.say()
        print_showdown(result)
        return
    for seat, won in enumerate(result.payouts):
        # A side pot that goes to a folded seat has an event of its own.
        if won and settlement_of(result).contest.hands[seat] is not None:
            output.say(f"  {won} to {seat_name(table, seat)}, without a showdown")
    if result.carried:
        output.say(f"  {result.carried} stays on the table")
