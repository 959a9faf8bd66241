"""The plain data that describes a game, in Python and in TOML alike."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NoReturn

from pokereval._support.checks import check_int, check_list, quoted, unknown_name, with_context
from pokereval._support.errors import PokerError, RuleError

Span = tuple[int, int]
_MOST_ENTRIES = 1024
_DEEPEST = 3


class FrozenTable(dict[str, Any]):
    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a Game cannot be changed; use replace()")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return dict, (dict(self),)


def frozen(value: Any, depth: int = 0) -> Any:
    """A copy that cannot change: lists become tuples."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        return value
    if depth == _DEEPEST:
        raise RuleError("is nested too deeply")
    if isinstance(value, Mapping):
        return FrozenTable({key: frozen(item, depth + 1) for key, item in value.items()})
    return tuple(frozen(item, depth + 1) for item in check_list("the list", value, _MOST_ENTRIES))


@contextmanager
def field(key: str) -> Iterator[None]:
    """Names the field in any error about it."""
    try:
        yield
    except (PokerError, TypeError) as error:
        raise with_context(error, key) from None


def span(count: object, least: int, most: int) -> Span:
    """A number, or a pair of the fewest and the most."""
    pair = count if isinstance(count, tuple) else (count, count)
    if len(pair) != 2:
        raise RuleError(f"give one number, or the fewest and the most, not {quoted(count)}")
    fewest = check_int("the number", pair[0], least, most)
    return fewest, check_int("the larger number", pair[1], fewest, most)


def entries(value: object) -> tuple[Any, ...]:
    """A list, of which a lone item is the short form."""
    return () if value is None else value if isinstance(value, tuple) else (value,)


def table(value: object, keys: Iterable[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise TypeError(f"expected a table of keys and values, not {quoted(value)}")
    known = list(keys)
    for key in value:
        if key not in known:
            raise unknown_name("key", key, known)
    return value


def bits_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def set_bits(bits: int) -> list[int]:
    return [number for number in range(bits.bit_length()) if bits >> number & 1]
