"""Refuses TOML that would cost the parser far more than its length suggests.

tomllib spends about a kilobyte on each table, which takes only two characters to write, and the cost of a dotted key
grows with the square of its length. So the text is scanned first, skipping its strings and comments.
"""

import re

from pokereval._support.errors import RuleError

MAX_KEY_DOTS = 16
MAX_WORD_LENGTH = 65_536
# Any file may have MAX_TABLES tables. A long file may have more, since each hand of a hand history is a table.
MAX_TABLES, CHARACTERS_PER_TABLE = 10_000, 64

# A closing quote is optional, so that an unclosed string is scanned once, and left for the parser to report.
_PART = r"""(?:[\w-]++|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?)"""
_TOKEN = "|".join(
    [
        r"#.*",
        r'"{3}(?:[^"\\]++|\\[\s\S]|"{1,2}+(?!"))*+"{0,5}',
        r"'{3}(?:[^']++|'{1,2}+(?!'))*+'{0,5}",
        r"(?P<header>^[ \t]*+\[\[?[ \t]*+)",
        r"(?P<inline_table>\{)",
        rf"(?P<long_word>[\w-]{{{MAX_WORD_LENGTH + 1}}})",
        # Floats match this too, but they are neither in a header nor before an equals sign.
        rf"{_PART}(?P<dotted>(?:[ \t]*+\.[ \t]*+{_PART}){{1,{MAX_KEY_DOTS + 1}}}(?P<equals>[ \t]*+=)?)?",
    ]
)


def check_limits(source: str) -> None:
    """Raises if the text has too many tables, a key with too many parts, or a word that is too long."""
    max_tables = MAX_TABLES + len(source) // CHARACTERS_PER_TABLE
    tables, header_end = 0, -1
    for token in re.finditer(_TOKEN, source, re.MULTILINE):
        if token.lastgroup is None:
            continue
        if token.lastgroup == "dotted":
            parts = re.findall(_PART, token["dotted"])
            if len(parts) > MAX_KEY_DOTS:
                raise _error_at(token, f"a key has more than the limit of {MAX_KEY_DOTS} full stops; use fewer levels")
            if max(map(len, parts)) > MAX_WORD_LENGTH:
                raise _too_long_error(token)
            tables += len(parts) if token["equals"] or token.start() == header_end else 0
        elif token.lastgroup == "long_word":
            raise _too_long_error(token)
        else:
            tables += 1
            header_end = token.end() if token.lastgroup == "header" else -1
        if tables > max_tables:
            raise _error_at(
                token,
                f"headers, dotted keys and braces make more than {max_tables:,} tables, which is the limit for a file "
                "of this length; split it into smaller files",
            )


def _too_long_error(token: re.Match[str]) -> RuleError:
    return _error_at(token, f"a key or a number is longer than the limit of {MAX_WORD_LENGTH:,} characters; shorten it")


def _error_at(token: re.Match[str], reason: str) -> RuleError:
    line = token.string.count("\n", 0, token.start()) + 1
    return RuleError(f"line {line}: {reason}")
