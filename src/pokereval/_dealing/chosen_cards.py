"""Cards that the caller has chosen to be dealt, in place of those that the shuffle would give."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pokereval import _core
from pokereval._cards.card import Card
from pokereval._cards.notation import BLANK, NAMES, UNKNOWN
from pokereval._rules.rules import Rules
from pokereval._showdown.reading import one_per_seat, read_named_cards
from pokereval._support.checks import refuse_set
from pokereval._support.errors import CardError
from pokereval._support.wording import counted

BOARD = -1  # This stands for the board wherever a seat's number is expected.


class ChosenCards(NamedTuple):
    """A row of cards for each seat, in the order dealt, and then one for the board. The shuffle fills each UNKNOWN."""

    rows: tuple[bytes, ...]

    def packed(self) -> bytes:
        """Returns the rows joined together and padded to one width, as the engine takes them."""
        width = max(map(len, self.rows))
        return b"".join(row.ljust(width, BLANK) for row in self.rows)

    @classmethod
    def unpacked(cls, packed: bytes, seats: int) -> "ChosenCards":
        width = len(packed) // (seats + 1)
        return cls(tuple(packed[first : first + width].rstrip(BLANK) for first in range(0, len(packed), width)))

    def to_dict(self) -> dict[str, Any]:
        """Returns the arguments `hands` and `board` of `Game.start`, as JSON types."""
        *hands, board = ([None if card == UNKNOWN else NAMES[card] for card in row] for row in self.rows)
        return {"hands": hands, "board": board}

    def next_card(self, stock: Sequence[Card], seat: int | None, dealt: Mapping[int, int], live: Iterable[int]) -> Card:
        """Returns the card to deal next to a seat, or to the markers or the market if `seat` is None.

        That is the seat's chosen card, if it has one and the stock holds it. Otherwise it is the first card that is not
        reserved for the board or a live seat, or failing that the top card. `dealt` counts the cards dealt to each row,
        including this one. kernels/table/dealer.c has the same rule for the engine.
        """
        for card in b"" if seat is None else self.rows[seat][dealt[seat] - 1 : dealt[seat]]:
            if card in stock:
                return Card(card)
        reserved = b"".join(self.rows[row][dealt.get(row, 0) :] for row in (*live, BOARD))
        spare = Counter(bytes(stock)) - Counter(reserved)
        return next((card for card in stock if spare[card]), stock[0])


def read_chosen(rules: Rules, seats: int, hands: Any, board: Any) -> ChosenCards | None:
    """Reads the arguments `hands` and `board` of `Game.start`. Returns None if they choose no card."""
    given = one_per_seat("hands", hands, seats) if hands is not None else [None] * seats
    places = {f"seat {seat}": cards for seat, cards in enumerate(given)} | {"board": board}
    rows = {place: _read_row(rules, place, cards) for place, cards in places.items()}
    rules.scoring.deck_type.check(rows)
    return ChosenCards(tuple(rows.values())) if any(rows.values()) else None


def _read_row(rules: Rules, place: str, given: Any) -> bytes:
    refuse_set(place, given)
    cards, steps = read_named_cards(place, given, unknown=True), rules.plan.steps
    if place == "board":
        max_cards = sum(step.count for step in steps if step.verb == "board") + bool(rules.plan.common_card)
    else:
        dealt = max(rules.scoring.counts.hole.max, sum(step.count for step in steps if step.verb == "deal"))
        exchanged = sum(max(step.numbers) if step.verb == "draw" else step.verb in ("trade", "buy") for step in steps)
        max_cards = min(dealt + exchanged, _core.MAX_CARDS)
    if len(cards) > max_cards:
        raise CardError(
            f"{place} is given {counted(len(cards), 'card')}, but {rules.name} deals it at most {max_cards}: "
            "leave out the extra cards"
        )
    return cards.rstrip(BLANK)
