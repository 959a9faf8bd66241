"""Describes which cards a deck holds, and reads that from a deck's name or a list of its cards."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple, NoReturn, cast

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES, UNKNOWN, Cards, words
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_int, refuse_one_hot, resolve_name
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import counted, quoted

# The lowest rank of each named deck, and its copies of each card.
_DECKS = {"standard": (0, 1), "short": (4, 1), "piquet": (5, 1), "royal": (8, 1), "pinochle": (7, 2)}
_MAX_LOWEST_RANK = 8  # A ranking's tables need five ranks, so they start at the ten or lower.
_LOWEST_DOUBLED_RANK = 7  # This is the nine. The core keeps a suit in 13 bits, and a doubled rank takes two.


class DeckType(NamedTuple):
    """A deck's make-up: `copies` of each card from `lowest_rank` up, except those `absent`, and some jokers."""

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
        """The deck as an error names it, such as "the short deck"."""
        return f"the {self.name} deck" if self.name in _DECKS else f"the deck {quoted(self.name)}"

    def numbers(self) -> bytes:
        """Returns every card of the deck. Seeded shuffles start from this order, so it must not change."""
        cards = bytes(range(4 * self.lowest_rank, JOKER))
        if self.absent:
            cards = bytes(card for card in cards if self.copies_of(card))
        return cards * self.copies + bytes([JOKER] * self.jokers)

    def copies_of(self, card: int) -> int:
        """Returns how many copies of a card the deck holds, which may be 0."""
        if card == JOKER:
            return self.jokers
        return self.copies if card >> 2 >= self.lowest_rank and not self.absent >> card & 1 else 0

    def check(self, places: dict[str, bytes]) -> None:
        """Raises unless the deck can supply all these cards at once. A key, such as "board", says where cards are."""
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
                    problem = "a joker, and this deck has none" if card == JOKER else f"not in {self.title}"
                    raise CardError(f"{NAMES[card]} is {problem}{where}")
                times = "twice" if copies == 1 else counted(len(holders), "time")
                raise CardError(f"duplicate card: {NAMES[card]} appears {times}{where}, but the deck has {copies}")

    def reject(self, hand: bytes) -> NoReturn:
        """Raises the error that explains why the core refused this hand."""
        self.check({"": hand})
        raise CardError("no cards: a hand needs at least one")


def read_deck_type(deck: object, jokers: object = 0) -> DeckType:
    """Reads a deck's name or a list of its cards. If the list has jokers, `jokers` must be 0 or their number."""
    if is_card_list(deck):
        return _read_card_list(cast("Cards", deck), check_int("jokers", jokers, 0, _core.MAX_JOKERS))
    known = resolve_name("deck", deck, _DECKS, {"short-deck": "short"})
    return DeckType(known, *_DECKS[known], check_int("jokers", jokers, 0, _core.MAX_JOKERS))


def is_card_list(deck: object) -> bool:
    """Returns whether the deck is given as a list of cards, and not by name.

    Text counts as a list if it starts with a card, so that a typo in a name and a typo in a list each get the right
    error.
    """
    if not isinstance(deck, str):
        return isinstance(deck, Iterable)
    if deck in _DECKS:
        return False
    return any(map(_are_cards, [deck, *islice(words(deck), 1)]))


def _are_cards(text: str) -> bool:
    try:
        return bool(_core.read_cards(text))
    except CardError:
        return False


def _read_card_list(listed: Cards, jokers: int) -> DeckType:
    """Returns the deck that holds these cards. If they are those of a named deck, it takes that name."""
    try:
        counts = Counter(_core.read_cards(listed))
    except CardError as error:
        raise RuleError(f"the deck's cards cannot be read: {error}") from None
    listed_jokers = check_int("the number of jokers in the deck", counts.pop(JOKER, 0), 0, _core.MAX_JOKERS)
    if listed_jokers and jokers not in (0, listed_jokers):
        raise RuleError(f"the deck lists {counted(listed_jokers, 'joker')}, but jokers is {jokers}: give only one")
    copies, cards = _copies_of_each(counts), sorted(counts)
    lowest_rank = min(cards[0] >> 2, _MAX_LOWEST_RANK)
    absent = bits_of(card for card in range(4 * lowest_rank, JOKER) if card not in counts)
    names = [name for name, shape in _DECKS.items() if shape == (lowest_rank, copies) and not absent]
    name = names[0] if names else " ".join(NAMES[card] for card in sorted(counts.elements()))
    return DeckType(name, lowest_rank, copies, listed_jokers or jokers, absent)


def _copies_of_each(counts: Counter[int]) -> int:
    """Returns 1 or 2, and raises unless the deck lists every one of its cards that many times."""
    if not counts:
        raise RuleError("the deck lists no card with a rank: give some, such as 'Js Qs Ks'")
    ordered = counts.most_common()
    (commonest, copies), (rarest, rarest_copies) = ordered[0], ordered[-1]
    if copies > 2:
        raise RuleError(f"the deck lists {NAMES[commonest]} {copies} times, but it may hold two of a card at most")
    if rarest_copies < copies:
        raise RuleError(
            f"the deck lists {NAMES[commonest]} twice and {NAMES[rarest]} once: list each card once, or each twice"
        )
    if copies == 2 and min(counts) >> 2 < _LOWEST_DOUBLED_RANK:
        raise RuleError(f"the deck lists {NAMES[min(counts)]} twice, but only nines and up can be doubled")
    return copies
