"""Refuses TOML that would cost the parser far more than its length suggests.

tomllib spends about a kilobyte on each table, which takes only two characters to write, and the cost of a dotted key
grows with the square of its length. So the text is skimmed first, past its strings and comments.
"""

import re

from pokereval._support.errors import RuleError

MAX_KEY_DOTS = 16
MAX_WORD_LENGTH = 65_536
# Any file may have MAX_TABLES, and a long one more, since each hand of a history is a table.
MAX_TABLES, CHARACTERS_PER_TABLE = 10_000, 64

# A closing quote is optional, so that an unclosed string is skimmed once, and left for the parser to report.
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
    allowed = MAX_TABLES + len(source) // CHARACTERS_PER_TABLE
    tables, header_at = 0, -1
    for token in re.finditer(_TOKEN, source, re.MULTILINE):
        if token.lastgroup is None:
            continue
        if token.lastgroup == "dotted":
            parts = re.findall(_PART, token["dotted"])
            if len(parts) > MAX_KEY_DOTS:
                raise _refusal(token, f"a key has more than the limit of {MAX_KEY_DOTS} full stops; use fewer levels")
            if max(map(len, parts)) > MAX_WORD_LENGTH:
                raise _too_long(token)
            tables += len(parts) if token["equals"] or token.start() == header_at else 0
        elif token.lastgroup == "long_word":
            raise _too_long(token)
        else:
            tables += 1
            header_at = token.end() if token.lastgroup == "header" else -1
        if tables > allowed:
            raise _refusal(
                token,
                f"headers, dotted keys and braces make more than {allowed:,} tables, which is the limit for a file of "
                "this length; split it into smaller files",
            )


def _too_long(token: re.Match[str]) -> RuleError:
    return _refusal(token, f"a key or a number is longer than the limit of {MAX_WORD_LENGTH:,} characters; shorten it")


def _refusal(token: re.Match[str], reason: str) -> RuleError:
    line = token.string.count("\n", 0, token.start()) + 1
    return RuleError(f"line {line}: {reason}")
