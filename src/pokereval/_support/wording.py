"""The wording of errors."""

from collections.abc import Iterable

from pokereval._support.errors import PokerError, RuleError

_MAX_QUOTE_LENGTH = 60
_MAX_CHOICES = 40


def quoted(value: object) -> str:
    """A user's value, short and safe to put in a message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return f"a number of {value.bit_length()} bits"
    try:
        text = repr(value[: 2 * _MAX_QUOTE_LENGTH] if isinstance(value, str) else value)
    except ValueError:  # It holds a number with more digits than Python will write.
        return f"a {type(value).__name__} with a huge number in it"
    return text if len(text) <= _MAX_QUOTE_LENGTH else text[:_MAX_QUOTE_LENGTH] + "..."


def with_context(error: PokerError | TypeError, where: str) -> PokerError | TypeError:
    """The same error, saying where it arose."""
    kind = type(error) if isinstance(error, PokerError) else TypeError
    return kind(f"{where}: {error}")


def unknown_name(what: str, name: object, known: Iterable[str]) -> RuleError:
    """The error for a name that is not among those known, with the nearest of them."""
    from difflib import get_close_matches

    options = list(dict.fromkeys(known))
    nearest = get_close_matches(str(name)[:_MAX_QUOTE_LENGTH].lower(), options)
    if nearest:
        return RuleError(f"unknown {what} {quoted(name)}; did you mean {' or '.join(nearest)}?")
    choices = f"; choose from {', '.join(options)}" if len(options) <= _MAX_CHOICES else ""
    return RuleError(f"unknown {what} {quoted(name)}{choices}")


def counted(number: int, noun: str) -> str:
    """Such as "1 card" and "2 cards"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def alternatives(numbers: Iterable[int]) -> str:
    """Such as "5", "3, 4 or 5" and "2 to 7"."""
    *rest, last = sorted(set(numbers))
    if len(rest) > 2 and last - rest[0] == len(rest):
        return f"{rest[0]} to {last}"
    return f"{', '.join(map(str, rest))} or {last}" if rest else str(last)


def span(numbers: range) -> str:
    """Such as "4" and "4 to 200", for a range of any length. One with a step has two numbers, as in "5 or 10"."""
    if numbers[0] == numbers[-1]:
        return str(numbers[0])
    return f"{numbers[0]} {'to' if numbers.step == 1 else 'or'} {numbers[-1]}"
