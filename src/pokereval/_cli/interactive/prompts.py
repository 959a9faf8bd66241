"""Words what `pokereval play` shows before a choice, and parses the user's answer."""

import re
from collections.abc import Iterator
from typing import Any

from pokereval._betting.answers import RAISES
from pokereval._betting.stepped_hand import SteppedHand
from pokereval._cards.card_sets import card_set_text
from pokereval._cards.notation import cards_text
from pokereval._cli.hand_display import draw_board
from pokereval._cli.options import parse_chips
from pokereval._dealing.choice import Choice
from pokereval._dealing.prompt import ACTION
from pokereval._rules.rules import rules_of
from pokereval._showdown.table_cards import TableCards, seat_score
from pokereval._support.bits import bits_of
from pokereval._support.checks import normalized
from pokereval._support.wording import alternatives, span
from pokereval._table.table import Table, hand_of

_QUESTIONS = {
    "buy": "Buy which card",
    "bid": "Bid how much (0 passes)",
    "wager": "Bet how much against the pot",
    "flip": "Turn which place",
    "face": "Take the next card",
    "peek": "Look at your cards",
    "wild": "Make this rank wild",
    "extra": "Buy an extra card",
    "keep": "Keep this card",
    "stack": "Order your cards, the first to show first",
}


def seat_name(table: Table, seat: int) -> str:
    player, hand = divmod(seat, hands := hand_of(table).stakes.hands)
    return (table.names or ())[player] + (f", hand {hand + 1}" if hands > 1 else "")


def table_lines(table: Table, choice: Choice) -> Iterator[str]:
    """Yields lines that show all the cards that the seat can see. The last has its own hand and the chips."""
    hand = hand_of(table)
    if choice.board:
        yield draw_board(choice.game, [cards_text([card]) for card in choice.board])
    notes = {
        "Markers": cards_text(choice.markers) if any(card is not None for card in choice.markers) else "",
        "Wild": card_set_text(bits_of(choice.wild)) or ("the joker" if choice.wild else ""),
        "Killed": card_set_text(hand.killed),
    }
    yield from (f"  {label}: {text}" for label, text in notes.items() if text)
    for seat, cards in enumerate(choice.showing):
        if cards and seat != choice.seat:
            yield f"  {seat_name(table, seat)} shows {cards_text(cards)}"
    up = choice.showing[choice.seat]
    parts = [
        f"{seat_name(table, choice.seat)}: {cards_text(choice.hand)}" + (f" (up: {cards_text(up)})" if up else ""),
        _point_totals(choice, hand.killed),
        f"pot {table.pot}, stack {table.stacks[choice.seat // hand.stakes.hands]}",
    ]
    yield "   ".join(filter(None, parts))


def _point_totals(choice: Choice, killed: int) -> str:
    """Returns the points of the seat's cards, in a game that counts them. An ace may count differently on each side."""
    scoring = rules_of(choice.game).scoring
    cards = TableCards((bytes(card for card in choice.hand if card is not None and not killed >> card & 1),))
    totals = {}
    for number, side in enumerate(scoring.sides):
        if side.kind == "points":
            half_points = seat_score(scoring, cards, number, 0).half_points
            totals[side.name] = "bust" if half_points < 0 else f"{half_points / 2:g}"
    if len(set(totals.values())) > 1:
        return "total " + ", ".join(f"{total} for {side}" for side, total in totals.items())
    return "".join(f"total {total}" for total in set(totals.values()))


def prompt(table: Table, choice: Choice) -> str:
    """Returns the prompt for a choice, which ends with the default answer in brackets."""
    default = choice.default
    default = (cards_text(default) or "none") if isinstance(default, list) else default
    return f"{_betting_options(table, choice) if choice.kind == ACTION else _step_options(table, choice)} [{default}]> "


def _betting_options(table: Table, choice: Choice) -> str:
    costs = {"call": str(choice.to_call), "bring-in": str(hand_of(table).structure.bring_in)}
    costs |= dict.fromkeys(RAISES, span(choice.amounts)) if choice.amounts else {}
    return ", ".join(f"{option} {costs.get(option, '')}".strip() for option in choice.options).capitalize()


def _step_options(table: Table, choice: Choice) -> str:
    words = _QUESTIONS.get(choice.kind, choice.kind.capitalize())
    cost = f" (costs {choice.price})" if choice.price else ""
    if choice.count is not None:
        return f"{words}: {alternatives(choice.count)} of {cards_text(choice.options)}" + (cost and f", or none{cost}")
    if choice.kind == "buy" and isinstance(hand := hand_of(table), SteppedHand):
        prices = hand.dealer.step.numbers
        offers = (f"{slot} is {cards_text([choice.cards[slot]])} for {prices[slot]}" for slot in choice.options)
        return f"{words}: {', '.join(offers)}"
    if choice.amounts or isinstance(choice.options, range):
        options = span(choice.options) if isinstance(choice.options, range) else f"0, or {span(choice.amounts)}"
    else:
        paid = "pay" if "pay" in choice.options else choice.options[-1]
        options = " or ".join(f"{option}{cost * (option == paid)}" for option in choice.options)
    return f"{words}{f' ({cards_text(choice.cards)})' * bool(choice.cards)}: {options}"


def help_text(choice: Choice) -> str:
    """Returns a line about the game, and the ways to answer this choice."""
    if choice.kind == ACTION:
        how = "Type an option or its first letters. A bet or raise takes your total for this round, as in 'raise 10'.\n"
        how += "Without an amount it is the minimum, and 'all-in' is the maximum."
    elif choice.count is not None:
        how = "Type the cards, as in 'As Td', or 'none' for no cards."
    else:
        how = "Type an option or its first letters." if isinstance(choice.options[0], str) else "Type a number."
    lines = [f"{choice.game.title}: {choice.game.summary}".strip(": "), how]
    return "\n".join([*filter(None, lines), "Enter takes the answer in brackets, and 'quit' leaves the table."])


def read_answer(choice: Choice, line: str) -> tuple[Any, ...]:
    """Returns the arguments of `Table.act`. An option may be cut short, as long as no other starts the same way."""
    if not line:
        return ()
    if choice.count is not None:
        return ([] if line.lower() in ("none", "-") else line,)
    word, _, rest = line.lower().partition(" ")
    if not isinstance(choice.options[0], str):
        return (parse_chips("the answer", line),)
    if normalized(line) in ("allin", "max") and choice.kind == ACTION:
        return (choice.options[-1], choice.amounts[-1]) if choice.amounts else ()
    matches = [option for option in choice.options if option.startswith(word)]
    answer = matches[0] if len(matches) == 1 else word
    amount = re.sub(r",(?=[0-9]{3}\b)", "", rest.strip().removeprefix("to "))
    # An answer such as "call 10" just repeats the prompt, so its amount is dropped rather than refused.
    if not amount or answer == "bring-in" or (answer not in RAISES and amount == str(choice.to_call)):
        return (answer,)
    return answer, parse_chips("the amount", amount)
