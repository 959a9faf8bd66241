"""Which cards a deck holds."""

from typing import NamedTuple, NoReturn

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES, UNKNOWN
from pokereval._support.checks import check_int, refuse_one_hot, resolve
from pokereval._support.errors import CardError
from pokereval._support.wording import counted

_DECKS = {"standard": (0, 1), "short": (4, 1), "piquet": (5, 1), "royal": (8, 1), "pinochle": (7, 2)}


class DeckType(NamedTuple):
    """Every card from `lowest_rank` up, `copies` times over, and some jokers."""

    name: str = "standard"
    lowest_rank: int = 0
    copies: int = 1
    jokers: int = 0

    @property
    def size(self) -> int:
        return (JOKER - 4 * self.lowest_rank) * self.copies + self.jokers

    def numbers(self) -> bytes:
        return bytes(range(4 * self.lowest_rank, JOKER)) * self.copies + bytes([JOKER] * self.jokers)

    def copies_of(self, card: int) -> int:
        return self.jokers if card == JOKER else self.copies * (card >> 2 >= self.lowest_rank)

    def check(self, places: dict[str, bytes]) -> None:
        """Raises unless the deck can supply the cards in all these named places at once."""
        seen: dict[int, list[str]] = {}
        for place, cards in places.items():
            refuse_one_hot(place or "the hand", cards, "use .astype(bool) and evaluate_many")
            for card in cards.replace(bytes([UNKNOWN]), b""):
                holders = seen.setdefault(card, [])
                holders.append(place)
                copies = self.copies_of(card)
                if len(holders) <= copies:
                    continue
                where = f" ({' and '.join(dict.fromkeys(holders))})" if place else ""
                if not copies:
                    fault = "a joker, and this deck has none" if card == JOKER else f"not in the {self.name} deck"
                    raise CardError(f"{NAMES[card]} is {fault}{where}")
                times = "twice" if copies == 1 else counted(len(holders), "time")
                raise CardError(f"duplicate card: {NAMES[card]} appears {times}{where}, but the deck has {copies}")

    def reject(self, hand: bytes) -> NoReturn:
        """Says why the core refused this hand."""
        self.check({"": hand})
        raise CardError("no cards: a hand needs at least one")


def deck_named(name: object, jokers: object = 0) -> DeckType:
    known = resolve("deck", name, _DECKS, {"short-deck": "short"})
    return DeckType(known, *_DECKS[known], check_int("jokers", jokers, 0, _core.MOST_JOKERS))
