"""Which cards a deck holds."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple, NoReturn, cast

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES, UNKNOWN, Cards, words
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_int, refuse_one_hot, resolve
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import counted, quoted

_DECKS = {"standard": (0, 1), "short": (4, 1), "piquet": (5, 1), "royal": (8, 1), "pinochle": (7, 2)}
_TEN = 8  # A ranking needs five ranks for its tables, so they start here at the latest.
_LOWEST_DOUBLED_RANK = 7  # The core keeps a suit in 13 bits, and a doubled rank takes two.


class DeckType(NamedTuple):
    """Every card from `lowest_rank` up, but for those `absent`, `copies` times over; and some jokers."""

    name: str = "standard"  # For a deck without a name, this lists its cards from the lowest up, jokers aside.
    lowest_rank: int = 0
    copies: int = 1
    jokers: int = 0
    absent: int = 0  # a bit for each card

    @property
    def size(self) -> int:
        return (JOKER - 4 * self.lowest_rank - self.absent.bit_count()) * self.copies + self.jokers

    @property
    def title(self) -> str:
        """What an error calls it."""
        return f"the {self.name} deck" if self.name in _DECKS else f"the deck {quoted(self.name)}"

    def numbers(self) -> bytes:
        cards = bytes(range(4 * self.lowest_rank, JOKER))
        if self.absent:
            cards = bytes(card for card in cards if self.copies_of(card))
        return cards * self.copies + bytes([JOKER] * self.jokers)

    def copies_of(self, card: int) -> int:
        if card == JOKER:
            return self.jokers
        return self.copies if card >> 2 >= self.lowest_rank and not self.absent >> card & 1 else 0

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
                    fault = "a joker, and this deck has none" if card == JOKER else f"not in {self.title}"
                    raise CardError(f"{NAMES[card]} is {fault}{where}")
                times = "twice" if copies == 1 else counted(len(holders), "time")
                raise CardError(f"duplicate card: {NAMES[card]} appears {times}{where}, but the deck has {copies}")

    def reject(self, hand: bytes) -> NoReturn:
        """Says why the core refused this hand."""
        self.check({"": hand})
        raise CardError("no cards: a hand needs at least one")


def deck_named(deck: object, jokers: object = 0) -> DeckType:
    """From a name or a list of cards. If the list has jokers, then `jokers` must be 0 or their number."""
    if is_card_list(deck):
        return _listed_deck(cast("Cards", deck), check_int("jokers", jokers, 0, _core.MAX_JOKERS))
    known = resolve("deck", deck, _DECKS, {"short-deck": "short"})
    return DeckType(known, *_DECKS[known], check_int("jokers", jokers, 0, _core.MAX_JOKERS))


def is_card_list(deck: object) -> bool:
    """Text is one if it starts with a card, so that a slip in a name and a slip in a list each get their own error."""
    if not isinstance(deck, str):
        return isinstance(deck, Iterable)
    if deck in _DECKS:
        return False
    return any(map(_are_cards, [deck, *islice(words(deck), 1)]))


def _are_cards(text: str) -> bool:
    try:
        return bool(_core.read(text))
    except CardError:
        return False


def _listed_deck(listed: Cards, jokers: int) -> DeckType:
    try:
        counts = Counter(_core.read(listed))
    except CardError as error:
        raise RuleError(f"the deck's cards cannot be read: {error}") from None
    listed_jokers = check_int("the number of jokers in the deck", counts.pop(JOKER, 0), 0, _core.MAX_JOKERS)
    if listed_jokers and jokers not in (0, listed_jokers):
        raise RuleError(f"the deck lists {counted(listed_jokers, 'joker')}, but jokers is {jokers}: give only one")
    copies, cards = _copies_of_each(counts), sorted(counts)
    lowest_rank = min(cards[0] >> 2, _TEN)
    absent = bits_of(card for card in range(4 * lowest_rank, JOKER) if card not in counts)
    names = [name for name, shape in _DECKS.items() if shape == (lowest_rank, copies) and not absent]
    name = names[0] if names else " ".join(NAMES[card] for card in sorted(counts.elements()))
    return DeckType(name, lowest_rank, copies, listed_jokers or jokers, absent)


def _copies_of_each(counts: Counter[int]) -> int:
    if not counts:
        raise RuleError("the deck lists no card with a rank: give some, such as 'Js Qs Ks'")
    ordered = counts.most_common()
    (commonest, copies), (rarest, fewest) = ordered[0], ordered[-1]
    if copies > 2:
        raise RuleError(f"the deck lists {NAMES[commonest]} {copies} times, but it may hold two of a card at most")
    if fewest < copies:
        raise RuleError(
            f"the deck lists {NAMES[commonest]} twice and {NAMES[rarest]} once: list each card once, or each twice"
        )
    if copies == 2 and min(counts) >> 2 < _LOWEST_DOUBLED_RANK:
        raise RuleError(f"the deck lists {NAMES[min(counts)]} twice, but only nines and up can be doubled")
    return copies
