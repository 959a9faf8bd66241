"""Defines the named rankings, and applies a caller's options to them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from pokereval._cards.deck_type import DeckType, read_deck_type
from pokereval._cards.notation import RANKS, rank_named, ranks_named
from pokereval._rankings import categories
from pokereval._rankings.categories import ACE_FACE, GROUPS, LOW_ACE_FACE, ORDER, SPECIALS
from pokereval._support.checks import check_bool, check_int, check_list, resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

Names = str | Iterable[str]
Duplicates = Literal["five-of-a-kind", "never", "double-ace"]
DUPLICATES: tuple[str, ...] = get_args(Duplicates)


def _reordered(order: tuple[str, ...], names: Iterable[str]) -> tuple[str, ...]:
    """Returns `order` with `names` rearranged, in the order given, among the positions that they already hold."""
    wanted = list(names)
    queue = iter(wanted)
    return tuple(next(queue) if category in wanted else category for category in order)


_STANDARD = tuple(category for category in ORDER if category not in (*SPECIALS, "skeet-flush"))


class RankingRules(NamedTuple):
    """Everything that decides a ranking's tables. The choice of wild cards does not, so it is not here."""

    order: tuple[str, ...] = _STANDARD  # worse to better as a high hand; a low ranking reverses it
    deck_type: DeckType = DeckType()
    size: int = 5  # the number of cards that play
    low: bool = False  # whether the lowest hand wins
    ace_low: bool = False  # whether the ace is always the lowest rank
    low_ace: bool = True  # whether the ace can be the bottom card of the lowest straight
    duplicates: str = DUPLICATES[0]
    qualifier: int | str | None = None
    bug: bool = False  # whether a joker is only an ace, unless it completes a straight or a flush

    @property
    def badugi(self) -> bool:
        return self.order == categories.BADUGI_ORDER

    @property
    def worse_to_better(self) -> tuple[str, ...]:
        """The categories, from the one that loses to the one that wins. In badugi, more cards are always better."""
        return self.order[::-1] if self.low and not self.badugi else self.order

    @property
    def four_flushes_by_suit(self) -> bool:
        """Whether four-flushes compare as in Soko: by the suited cards and then the fifth, so a pair does not help."""
        return "four-straight" in self.order

    @property
    def faces(self) -> list[int]:
        """The faces of the deck's ranks, from the highest down."""
        middle = list(range(ACE_FACE - 1, self.deck_type.lowest_rank + 1, -1))
        return [*middle, LOW_ACE_FACE] if self.ace_low else [ACE_FACE, *middle]

    @property
    def has_standard_values(self) -> bool:
        """Whether every hand keeps the value that it has in standard high."""
        return (
            (self.order, self.low, self.deck_type.copies) == (_STANDARD, False, 1)
            and self.low_ace == (self.deck_type.lowest_rank == 0)
            and self.duplicates != "double-ace"
        )


NAMED = {
    "high": RankingRules(),
    "ace-to-five": RankingRules(tuple(GROUPS), low=True, ace_low=True),
    "ace-to-six": RankingRules(low=True, ace_low=True),
    "deuce-to-seven": RankingRules(low=True, low_ace=False),
    "reverse-high": RankingRules(low=True),
    "badugi": RankingRules(categories.BADUGI_ORDER, size=4, low=True, ace_low=True),
    "ace-high-badugi": RankingRules(categories.BADUGI_ORDER, size=4, low=True),
    "three-card": RankingRules(("high-card", "pair", "flush", "straight", "three-of-a-kind", "straight-flush"), size=3),
    "short-deck": RankingRules(
        _reordered(_reordered(_STANDARD, ["full-house", "flush"]), ["three-of-a-kind", "straight"]),
        read_deck_type("short"),
    ),
    "pinochle": RankingRules(
        _reordered(_STANDARD, ["five-of-a-kind", "straight-flush"]), read_deck_type("pinochle"), low_ace=False
    ),
}
ALIASES = {
    "standard": "high",
    "razz": "ace-to-five",
    "a-5": "ace-to-five",
    "a-to-5": "ace-to-five",
    "california": "ace-to-five",
    "lowball": "ace-to-five",
    "a-6": "ace-to-six",
    "a-to-6": "ace-to-six",
    "london": "ace-to-six",
    "2-7": "deuce-to-seven",
    "2-to-7": "deuce-to-seven",
    "kansas-city": "deuce-to-seven",
    "3-card": "three-card",
    "six-plus": "short-deck",
    "6-plus": "short-deck",
}


def _read_names(what: str, names: Names, unordered: bool = False) -> tuple[str, ...]:
    return check_list(what, names.split(",") if isinstance(names, str) else names, 100, unordered)


def special_names(names: Names) -> tuple[str, ...]:
    """Reads the option `specials`, and returns the standard names in the order of SPECIALS."""
    aliases = {alias: name for alias, name in categories.ALIASES.items() if name in SPECIALS}
    chosen: set[str] = set()
    for name in _read_names("specials", names, unordered=True):
        found = resolve_name(
            "special hand", name, (*SPECIALS, *categories.FAMILIES), aliases | {"skeet-flush": "skeet"}
        )
        chosen.update(categories.FAMILIES.get(found, [found]))
    return tuple(name for name in SPECIALS if name in chosen)


def category_named(name: object, order: tuple[str, ...]) -> str:
    """Returns the standard name of a category, and raises unless it is in `order`."""
    found = resolve_name("category", name, (*ORDER, *categories.BADUGI_ORDER), categories.ALIASES)
    if found not in order:
        raise RuleError(f"this ranking has no category {found!r}; it has {', '.join(order)}")
    return found


def order_names(names: Names, order: tuple[str, ...]) -> tuple[str, ...]:
    """Reads the option `order`, and returns the standard names of its categories."""
    found = tuple(category_named(name, order) for name in _read_names("order", names))
    if len(set(found)) < len(found) or len(found) == 1:
        raise RuleError(f"order must name two or more different categories, not {', '.join(found)}")
    return found


def with_deck(rules: RankingRules, deck_type: DeckType, low_ace: object) -> RankingRules:
    """Applies the options `deck` and `low_ace`. By default, a different stripped deck has no ace-low straight."""
    deck_type = deck_type._replace(jokers=0)  # Jokers do not change the tables.
    if low_ace is None:
        keeps_low_ace = rules.low_ace and deck_type.lowest_rank in (0, rules.deck_type.lowest_rank)
        return rules._replace(deck_type=deck_type, low_ace=keeps_low_ace)
    if "straight" not in rules.order:
        raise RuleError("low_ace does not apply: this ranking has no straights, so leave it out")
    return rules._replace(deck_type=deck_type, low_ace=check_bool("low_ace", low_ace))


def with_specials(rules: RankingRules, specials: tuple[str, ...]) -> RankingRules:
    if not specials:
        return rules
    if rules.low or rules.size != 5:
        raise RuleError(f"specials such as {specials[0]} need a five-card high ranking")
    for name in specials:
        hands = categories.special_hands(name, rules.low_ace)
        if name not in ("four-flush", "four-straight") and not any(set(hand) <= set(rules.faces) for hand in hands):
            raise RuleError(f"{rules.deck_type.title} cannot make a {name}: leave it out of specials")
    wanted = {*rules.order, *specials, *(["skeet-flush"] if "skeet" in specials else [])}
    # The ranking's own categories keep their order, in the places that they hold among the specials.
    return rules._replace(order=_reordered(tuple(name for name in ORDER if name in wanted), rules.order))


def with_order(rules: RankingRules, names: tuple[str, ...]) -> RankingRules:
    if names and rules.badugi:
        raise RuleError("order does not apply to badugi, where more cards are always better")
    return rules._replace(order=_reordered(rules.order, reversed(names) if rules.low else names))


def with_qualifier(rules: RankingRules, qualifier: object) -> RankingRules:
    """Applies the option `qualifier`, in its standard form: a face for a low, and a category or ranks for a high."""
    if qualifier is None:
        return rules
    if not rules.low:
        if isinstance(qualifier, int) and not isinstance(qualifier, bool):
            raise RuleError(
                f"a high qualifier is a category, such as 'pair', or ranks, such as '9 9', not {quoted(qualifier)}"
            )
        if isinstance(qualifier, str) and (ranks := ranks_named(qualifier)):
            if len(ranks) > rules.size or min(ranks) < rules.deck_type.lowest_rank:
                raise RuleError(
                    f"the qualifier {quoted(qualifier)} is not a hand of this ranking: "
                    f"give up to {rules.size} ranks that the deck has"
                )
            return rules._replace(qualifier=" ".join(RANKS[rank] for rank in sorted(ranks, reverse=True)))
        return rules._replace(qualifier=category_named(qualifier, rules.order))
    if isinstance(qualifier, str):
        rank = rank_named(qualifier)
        if rank is None:
            raise RuleError(f"the qualifier of a low ranking is a rank, such as 8, not {quoted(qualifier)}")
        qualifier = rank + 2
    return rules._replace(qualifier=check_int("qualifier", qualifier, 2, rules.faces[0]))
