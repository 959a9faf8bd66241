"""Reads a range from any of its sources: text, JSON, a list, a mapping or an array."""

import re
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import chain, islice
from numbers import Number
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval import _core
from pokereval._cards.notation import JOKER, SUIT_SYMBOLS, cards_text, words
from pokereval._ranges import combo_text
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.combos import COMBOS
from pokereval._ranges.hand_index import BARE_PATTERN, hand_count, hand_from_index, index_of_hand
from pokereval._ranges.range_game import RangeGame
from pokereval._ranges.weights import MAX_WEIGHT, SPLIT_ADVICE, checked_weight, length_error, parse_weight
from pokereval._support.checks import refuse_frame
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from pokereval._ranges.kept_cards import KeptCards

_Entry = tuple[str | int, float]  # range text or a hand's index, and the factor for its weight
_MIN_ENTRY_LIMIT = 100_000
# Parsed JSON takes up to forty bytes for each of its commas, colons, quotes and brackets, so they are counted first.
_MAX_JSON_SYMBOLS, _MAX_JSON_CHARACTERS = 3_600_000, 32 * 1024 * 1024
_MAX_HAND_LENGTH = 200  # in characters; a longer entry is range text, and counts toward the limit on that
_MAX_WARNINGS = 10
_MIN_JSON_WEIGHTS = 100  # A shorter list of numbers, such as [22, 33], is range text.
_PASTED_CHARACTERS = SUIT_SYMBOLS | str.maketrans("–−", "--", "\ufeff\u200b")
JSON_START = re.compile(r'\s*+(\{\s*+["}]|\[\s*+[\["0-9])')


class ParsedRange(NamedTuple):
    weights: "RangeWeights | KeptCards"
    warnings: tuple[str, ...] = ()  # for the caller to issue


def is_meant_as_range(text: str, cards: bytes, size: int) -> bool:
    """Returns whether text that can be read as these cards is meant as a range.

    Examples are "AsKs,QsQd" and "JK" in hold'em, and "AsKs" in Omaha.
    """
    if cards == bytes([JOKER]):
        return text.strip().lower() == "jk"
    if len(cards) == size or not cards or max(cards) >= JOKER:
        return False
    if size == 2:
        return len(cards) == 2 * len(list(words(text)))
    return len(cards) < size or any(mark in text.strip() for mark in ",;\n")


def read_source(source: Any, game: RangeGame, has_draws: bool = False) -> ParsedRange:
    """Reads a range. With `has_draws`, patterns shorter than a hand are the cards kept, and give KeptCards."""
    if isinstance(source, str):
        return _read_text(source, game, has_draws)
    if isinstance(source, Mapping):
        _check_entries(len(source), game.size)
        return _from_entries((_entry(key, weight, game.size) for key, weight in source.items()), game, has_draws)
    refuse_frame("a range", source)
    if hasattr(source, "__array__") or hasattr(source, "__dlpack__") or isinstance(source, memoryview):
        return _read_array(source, game)
    if isinstance(source, bytes) or not isinstance(source, Iterable):
        raise TypeError(f"a range is text, a list of hands, a mapping or a vector of weights, not {quoted(source)}")
    items = iter(source)
    first = list(islice(items, 1))
    if first and not isinstance(first[0], Iterable):
        if isinstance(source, set | frozenset):
            raise TypeError("weights cannot be a set, since their order matters: pass a list")
        return ParsedRange(_from_weights(chain(first, items), game.size))
    _check_entries(len(source) if isinstance(source, Sized) else 0, game.size)
    return _from_entries(((_index_or_text(item, game.size), 1.0) for item in chain(first, items)), game, has_draws)


def _read_text(text: str, game: RangeGame, has_draws: bool) -> ParsedRange:
    data = _as_json(text.lstrip("\ufeff"))
    if data is None:
        return _from_entries([(text, 1.0)], game, has_draws)
    if type(data) is dict:
        data.update([(key, _unquoted_weight(value)) for key, value in data.items() if isinstance(value, str)])
    if game.size == 2 and (packed := _core.read_combos(data)):
        return ParsedRange(ComboWeights(packed))
    try:
        return read_source(data, game, has_draws)
    except (TypeError, CardError) as error:
        raise RangeError(f"in the JSON: {error}") from None


def _unquoted_weight(value: str) -> float | str:
    """Returns the weight that a JSON string holds, since charts often quote their weights, or else the string."""
    weight = parse_weight(value)
    return value if weight is None else weight


def _as_json(text: str) -> Any:
    """Returns the chart or the list that JSON text holds, or None for range text, which [22, 33] and [2,3] are."""
    if not JSON_START.match(text):
        return None
    if len(text) > _MAX_JSON_CHARACTERS or sum(map(text.count, ',:"[{')) > _MAX_JSON_SYMBOLS:
        raise RangeError(
            f"the range is longer than the limit of {_MAX_JSON_CHARACTERS:,} characters, or of {_MAX_JSON_SYMBOLS:,} "
            "commas, colons, quotes and brackets, for JSON: load it yourself, and pass the list or the mapping"
        )
    import json

    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("{"):
            raise RangeError(f"the range is not valid JSON: {error}") from None
        return None
    is_few_numbers = isinstance(data, list) and isinstance(data[0], Number) and len(data) < _MIN_JSON_WEIGHTS
    return None if is_few_numbers else data


def _read_array(source: Any, game: RangeGame) -> ParsedRange:
    from pokereval._ranges import from_arrays
    from pokereval._support.arrays import as_array

    given = as_array("a range", source)
    if given.dtype.kind in "OUT" and given.ndim:
        _check_entries(len(given), game.size)
        return read_source(given.tolist(), game)
    if given.ndim == 2 and given.dtype.kind != "f":
        return ParsedRange(from_arrays.from_hands(given, None, game.size))
    return ParsedRange(from_arrays.from_vector(given, game.size))


def _from_weights(weights: Iterator[Any], size: int) -> RangeWeights:
    found = list(islice(weights, hand_count(size) + 1))
    if len(found) != hand_count(size):
        raise length_error(size, "more" if len(found) > hand_count(size) else str(len(found)))
    if size == 2:
        return ComboWeights(array("d", map(checked_weight, map(cards_text, COMBOS), found)).tobytes())
    from pokereval._ranges.from_arrays import from_vector

    return from_vector(found, size)


def _index_or_text(item: Any, size: int) -> str | int:
    """Returns the index of one hand, or range text unchanged."""
    if not isinstance(item, str):
        return index_of_hand(item, size)
    if len(item) > _MAX_HAND_LENGTH or BARE_PATTERN.fullmatch(item):
        return item
    try:
        cards = _core.read_cards(item)
    except CardError:
        return item
    index = _core.hand_index(cards, size)
    return item if index is None else index


def _entry(key: Any, weight: Any, size: int) -> _Entry:
    """Reads one item of a mapping, whose key is a hand, a hand's index or range text."""
    # Naming the key for an error is slow, so a plainly valid weight skips the full check.
    is_usual = type(weight) in (float, int) and 0 <= weight <= MAX_WEIGHT
    if not hasattr(key, "__index__") or hasattr(key, "suit") or isinstance(key, bool):
        return _index_or_text(key, size), abs(float(weight)) if is_usual else checked_weight(quoted(key), weight)
    if not 0 <= key < hand_count(size):
        raise RangeError(f"the key {quoted(key)} is no hand's index: those are from 0 to {hand_count(size) - 1:,}")
    return int(key), abs(float(weight)) if is_usual else checked_weight(cards_text(hand_from_index(key, size)), weight)


def _max_entries(size: int) -> int:
    return max(hand_count(size), _MIN_ENTRY_LIMIT)


def _check_entries(count: int, size: int) -> None:
    if count > _max_entries(size):
        raise RangeError(f"the range has more than the limit of {_max_entries(size):,} entries: {SPLIT_ADVICE}")


def _within_limits(entries: Iterable[_Entry], size: int, max_characters: int) -> Iterator[_Entry]:
    """Yields the entries with pasted symbols replaced, and raises RangeError once they pass a limit."""
    characters, max_entries = 0, _max_entries(size)
    for count, (hands, factor) in enumerate(entries, 1):
        if count > max_entries:
            _check_entries(count, size)
        if isinstance(hands, str):
            characters += len(hands)
            if characters > max_characters:
                raise RangeError(f"the range is longer than the limit of {max_characters:,} characters: {SPLIT_ADVICE}")
            hands = hands.translate(_PASTED_CHARACTERS)
        yield hands, factor


def _from_entries(entries: Iterable[_Entry], game: RangeGame, has_draws: bool) -> ParsedRange:
    """Returns the range of these entries. A hand that is named twice keeps its last weight."""
    return _from_combo_entries(entries) if game.size == 2 else _from_pattern_entries(entries, game, has_draws)


def _from_combo_entries(entries: Iterable[_Entry]) -> ParsedRange:
    weights = array("d", [0.0]) * hand_count(2)
    warnings: list[str] = []
    for hands, factor in _within_limits(entries, 2, _core.MAX_COMBO_CHARACTERS):
        if isinstance(hands, str):
            warnings += combo_text.read_into(weights, hands, factor)
        else:
            weights[hands] = factor
    return ParsedRange(ComboWeights(weights.tobytes()), tuple(dict.fromkeys(warnings)))


def _from_pattern_entries(entries: Iterable[_Entry], game: RangeGame, has_draws: bool) -> ParsedRange:
    """Returns a range of three to six cards. All the entries are parsed before any hand is matched."""
    from pokereval._ranges.kept_cards import weigh_kept_cards
    from pokereval._ranges.pattern_matching import weigh_parts
    from pokereval._ranges.pattern_parser import MAX_CHARACTERS, MAX_OPERANDS, RangeParser
    from pokereval._ranges.syntax_tree import PartCollector

    parser, parts = RangeParser(game), PartCollector()
    checked = _within_limits(entries, game.size, MAX_CHARACTERS)
    while batch := list(islice(checked, MAX_OPERANDS)):  # There may be millions of whole hands, too many for one list.
        parser.check_length(hands for hands, _ in batch if isinstance(hands, str))
        for hands, factor in batch:
            if isinstance(hands, str):
                parts.add(parser.read(hands), factor)
            else:
                parts.add_hand(hands, factor)
    weights = (weigh_kept_cards if has_draws else weigh_parts)(parts.weighted(), game)
    return ParsedRange(weights, tuple(islice(parser.warnings, _MAX_WARNINGS)))
