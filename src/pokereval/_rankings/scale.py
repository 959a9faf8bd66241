"""Gives each class of hand its value, and has the core fill a ranking's tables from those values."""

import dataclasses
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain
from typing import NamedTuple
from weakref import WeakValueDictionary

from pokereval import _core
from pokereval._cards.notation import ranks_named
from pokereval._rankings.categories import SUITED, rank_of
from pokereval._rankings.classes import CARDS_SHORT, CATEGORY, KEY_PREFIX, ONLY_WILD, Keys, canonical, list_classes
from pokereval._rankings.descriptions import describe
from pokereval._rankings.rules import RankingRules
from pokereval._rankings.stand_ins import suited_count
from pokereval._support.checks import check_int
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

_KEY_BYTES = KEY_PREFIX + 5
_WILD_SYMBOL, _NO_SYMBOL = 13, 255
# This table for `bytes.translate` turns faces into the symbols of the perfect hash.
_SYMBOLS = bytes([_NO_SYMBOL, *map(rank_of, range(1, ONLY_WILD)), _WILD_SYMBOL]).ljust(256)
_MAX_CACHED_SCALES = 24


class Meaning(NamedTuple):
    """The hand that one value stands for."""

    category: str
    ranks: bytes  # from most to least significant
    description: str
    full_description: str
    suited: int  # how many of the first cards share a suit


@dataclass(frozen=True, eq=False)
class Scale:
    """A ranking's tables, and what each of its values means."""

    tables: _core.RankingTables
    rules: RankingRules
    values: "array[int]"  # in increasing order
    keys: bytes  # the key of each value (see classes.py), padded to _KEY_BYTES
    _meanings: dict[int, Meaning] = dataclasses.field(default_factory=dict, init=False)  # a cache, by value

    def meaning(self, value: object) -> Meaning:
        """Returns the hand that a value stands for, and raises if no hand has that value."""
        number = value if type(value) is int else check_int("a value", value, None)
        return self._meanings.get(number) or self._meanings.setdefault(number, self._look_up(number))

    def outline(self) -> Iterator[tuple[int, str, int]]:
        """Yields each value in increasing order, with its category and its most significant rank."""
        categories = map(self.rules.order.__getitem__, self.keys[CATEGORY::_KEY_BYTES])
        return zip(self.values, categories, self.keys[KEY_PREFIX::_KEY_BYTES].translate(_SYMBOLS))

    def key_at(self, place: int) -> bytes:
        """Returns the key of `values[place]`."""
        return self.keys[place * _KEY_BYTES : (place + 1) * _KEY_BYTES]

    def _look_up(self, number: int) -> Meaning:
        at = bisect_left(self.values, number)
        if at == len(self.values) or self.values[at] != number:
            raise RuleError(f"{quoted(number)} is not a value of this ranking")
        key = self.key_at(at)
        category, faces = self.rules.order[key[CATEGORY]], key[KEY_PREFIX:].rstrip(b"\0")
        short, full = (describe(self.rules, category, faces, is_full) for is_full in (False, True))
        return Meaning(category, faces.translate(_SYMBOLS), short, full, suited_count(self.rules, category))


_in_use: WeakValueDictionary[RankingRules, Scale] = WeakValueDictionary()


@lru_cache(_MAX_CACHED_SCALES)
def scale_for(rules: RankingRules) -> Scale:
    """Returns the scale of these rules, which is shared for as long as any ranking holds it.

    The most recent few are cached beyond that, for code that makes its ranking anew for every call.
    """
    scale = _in_use.get(rules) or _build_scale(rules)
    _in_use[rules] = scale
    return scale


def _min_qualifying_key(rules: RankingRules, plain: Keys) -> bytes:
    """Returns the lowest key that meets a high ranking's qualifier, which is a category or the ranks of a hand."""
    if rules.qualifier in rules.order:
        return bytes([0, rules.order.index(rules.qualifier)])
    return plain[canonical(bytes(rank + 2 for rank in ranks_named(str(rules.qualifier))))]


def _qualifies_low(rules: RankingRules, key: bytes) -> bool:
    is_unpaired = rules.order[key[CATEGORY]] in ("high-card", "four-card")
    return is_unpaired and not key[CARDS_SHORT] and key[KEY_PREFIX] <= int(rules.qualifier or 0)


def _suit_rule(rules: RankingRules) -> str:
    """Returns the core's name for how suits affect a hand."""
    if "flush" not in rules.order:
        return "badugi" if rules.badugi else "ignored"
    return "hurts" if rules.low else "helps"


def _build_scale(rules: RankingRules) -> Scale:
    plain, suited, four_flush, straights = list_classes(rules)
    keys = sorted(set(chain(plain.values(), suited.values(), four_flush.values())), reverse=rules.low)
    values = array("H", range(1, len(keys) + 1))
    if rules.has_standard_values:
        flushes = [name in SUITED for name in rules.order]
        values = array(
            "H", [_core.standard_value(k[KEY_PREFIX:].translate(_SYMBOLS), flushes[k[CATEGORY]]) for k in keys]
        )
    scale = Scale(_core.standard_tables(), rules, values, b"".join(key.ljust(_KEY_BYTES, b"\0") for key in keys))
    if rules == RankingRules():
        return scale

    value_of = dict(zip(keys, values))
    if rules.qualifier is not None:
        qualifies = partial(_qualifies_low, rules) if rules.low else _min_qualifying_key(rules, plain).__le__
        value_of = {key: value for key, value in value_of.items() if qualifies(key)}
        if not value_of:
            raise RuleError(f"no hand can meet the qualifier {rules.qualifier}")
    if rules.duplicates == "never" and rules.deck_type.copies == 1 and "five-of-a-kind" in rules.order:
        # A fifth card of one rank counts as no card, so the tables will use a wild card as a kicker instead.
        plain |= {bytes([face] * 5): plain[bytes([face] * 4)] for face in rules.faces}

    def seeds(hands: Keys) -> tuple[bytes, bytes]:
        """Packs the hands and their values, from which the core fills the rest of a table."""
        symbols = b"".join([hand.ljust(5, b"\0") for hand in hands]).translate(_SYMBOLS)
        return symbols, array("H", [value_of.get(key, 0) for key in hands.values()]).tobytes()

    completed = seeds({hand: plain[hand] for hand in straights}) if rules.bug else None
    shape = _suit_rule(rules), rules.size, rules.deck_type.lowest_rank, rules.deck_type.copies, rules.ace_low
    tables = _core.RankingTables.fill(
        *shape, seeds(plain), seeds(suited), completed, seeds(four_flush) if four_flush else None
    )
    return dataclasses.replace(scale, tables=tables)
