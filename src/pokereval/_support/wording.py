"""Helpers for wording error messages."""

from collections.abc import Iterable, Mapping

from pokereval._support.errors import PokerError, RuleError

_MAX_QUOTE_LENGTH = 60
_MAX_CHOICES = 40


def quoted(value: object) -> str:
    """Returns the repr of a user's value, cut short enough to put in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"a number of {value.bit_length()} bits"
    try:
        text = repr(value[: 2 * _MAX_QUOTE_LENGTH] if isinstance(value, str) else value)
    except ValueError:  # The value holds a number with more digits than Python will write.
        return f"a {type(value).__name__} with a huge number in it"
    return text if len(text) <= _MAX_QUOTE_LENGTH else text[:_MAX_QUOTE_LENGTH] + "..."


def with_context(error: PokerError | TypeError, where: str) -> PokerError | TypeError:
    """Returns an error of the same type, whose message starts with `where`."""
    kind = type(error) if isinstance(error, PokerError) else TypeError
    return kind(f"{where}: {error}")


def unknown_name(what: str, name: object, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> RuleError:
    """Returns the error for an unknown name, which suggests the nearest known names or else lists them all.

    `aliases` maps other spellings to known names. There are many of those, so only a very near one is suggested.
    """
    from difflib import get_close_matches

    options = list(dict.fromkeys(known))
    text, aliases = str(name)[:_MAX_QUOTE_LENGTH].lower(), aliases or {}
    by_alias = [aliases[match] for match in get_close_matches(text, aliases, n=1, cutoff=0.85)]
    nearest = dict.fromkeys(by_alias + get_close_matches(text, options))
    if nearest:
        return RuleError(f"unknown {what} {quoted(name)}; did you mean {' or '.join(nearest)}?")
    choices = f"; choose from {', '.join(options)}" if len(options) <= _MAX_CHOICES else ""
    return RuleError(f"unknown {what} {quoted(name)}{choices}")


def counted(number: int, noun: str) -> str:
    """Returns the number with its noun, such as "1 card" or "2 cards"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def alternatives(numbers: Iterable[int]) -> str:
    """Returns the numbers as alternatives, such as "5", "3, 4 or 5" or "2 to 7"."""
    *rest, last = sorted(set(numbers))
    if len(rest) > 2 and last - rest[0] == len(rest):
        return f"{rest[0]} to {last}"
    return f"{', '.join(map(str, rest))} or {last}" if rest else str(last)


def span(numbers: range) -> str:
    """Returns a range of any length as text, such as "4" or "4 to 200".

    A range with a step must hold just two numbers, and reads as "5 or 10".
    """
    if numbers[0] == numbers[-1]:
        return str(numbers[0])
    return f"{numbers[0]} {'to' if numbers.step == 1 else 'or'} {numbers[-1]}"
