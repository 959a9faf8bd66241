"""Defines the plain data that describes a game, in Python and in TOML alike, and helpers for reading it."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from typing import Any, NoReturn

from pokereval._cards.notation import Cards
from pokereval._rankings.ranking import Ranking
from pokereval._support.checks import check_list, check_text
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted, unknown_name, with_context

_MAX_ENTRIES = 1024
_MAX_DEPTH = 4

Count = int | Sequence[int]
Phrases = str | Sequence[str]
RankingField = Ranking | str | Mapping[str, Any]


@dataclass(frozen=True, repr=False)
class GameFields:
    """The arguments of `Game`, whose docstring explains each."""

    name: str = "custom"
    _: KW_ONLY
    hole: Count
    board: Count = 0
    use: Count | None = None
    high: RankingField | None = None
    low: RankingField | None = None
    splits: Sequence[Mapping[str, Any]] = ()
    deck: Cards | None = None
    jokers: int | None = None
    boards: int = 1
    layout: Phrases | None = None
    groups: str | Sequence[str | Sequence[int]] = ()
    markers: Count = 0
    wild: Phrases = ()
    kill: Phrases = ()
    bar: Phrases = ()
    void: Phrases = ()
    split_card: Mapping[str, Any] | None = None
    declare: bool | str = False
    unclaimed: str = "split"
    must_qualify: bool = False
    beat_markers: bool = False
    odd_chips: str = "seat"
    royalties: Mapping[str, int] | None = None
    payout: str = "pot"
    cap: int | None = None
    openers: Phrases = ()
    fallback: RankingField | None = None
    ending: str | None = None
    steps: Sequence[str] = ()
    title: str = ""
    aliases: Sequence[str] = ()
    parent: str | None = None
    summary: str = ""


DEFAULTS = {each.name: each.default for each in dataclasses.fields(GameFields)}


class FrozenTable(dict[str, Any]):
    """A dict that cannot be changed, so that a Game that holds one can be hashed. It is pickled as a plain dict."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a Game cannot be changed; use replace()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return dict, (dict(self),)


def frozen(value: Any, depth: int = 0) -> Any:
    """Returns an immutable copy of a field's value, in which lists are tuples and mappings are FrozenTables."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return value
    if depth == _MAX_DEPTH:
        raise RuleError(f"the value is nested too deeply: lists and tables may be at most {_MAX_DEPTH} levels deep")
    if isinstance(value, Mapping):
        return FrozenTable({key: frozen(item, depth + 1) for key, item in value.items()})
    return tuple(frozen(item, depth + 1) for item in check_list("the list", value, _MAX_ENTRIES))


@contextmanager
def field(key: str) -> Iterator[None]:
    """Puts the field's name in front of any error that the block raises."""
    try:
        yield
    except (PokerError, TypeError) as error:
        raise with_context(error, key) from None


def entries(value: object) -> tuple[Any, ...]:
    """Returns the items of a list field. One item may stand for a list of one, and None for an empty list."""
    return () if value is None else value if isinstance(value, tuple) else (value,)


def phrases(value: object) -> list[str]:
    """Returns the entries of a field of texts, in lower case and with single spaces."""
    return [" ".join(check_text("each entry", entry).lower().split()) for entry in entries(value)]


def check_table(value: object, keys: Iterable[str]) -> Mapping[str, Any]:
    """Returns the value if it is a mapping with none but these keys, and raises an error otherwise."""
    if not isinstance(value, Mapping):
        raise TypeError(f"expected a table of keys and values, not {quoted(value)}")
    known = list(keys)
    for key in value:
        if key not in known:
            raise unknown_name("key", key, known)
    return value
