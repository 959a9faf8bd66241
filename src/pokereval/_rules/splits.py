"""Reads a game's list of sides from the field `splits`, or from `high` and `low`, which are short for it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pokereval._rankings.ranking import Ranking, evaluator_of, with_options
from pokereval._rules.fields import FrozenTable, GameFields, check_table, entries, field
from pokereval._support.checks import check_text, normalized
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

RANKING_KEYS = ("ranking", "wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")
POINTS_KEYS = ("points", "faces", "ace", "bust")
_OWN_KEYS = ("name", "use", "board")


class Split(NamedTuple):
    """One side as the user gave it. `sides.py` checks it against the rest of the game."""

    where: str  # how errors name this side
    name: str
    rule: Ranking | Mapping[str, Any]  # a mapping for points
    use: Any = None
    board: Any = True

    @property
    def is_low(self) -> bool:
        """Whether a player aims for a low hand on this side."""
        if self.name in ("high", "low"):
            return self.name == "low"
        return evaluator_of(self.rule).rules.low if isinstance(self.rule, Ranking) else self.rule["points"] == "lowest"


def is_points(given: object) -> bool:
    """Returns whether a side's rule is a table of points, rather than a ranking."""
    return isinstance(given, Mapping) and "points" in given


def as_ranking(given: object, overrides: dict[str, Any]) -> Ranking:
    """Makes a Ranking from a Ranking, a name, or a table of `ranking` and its options, and applies `overrides`."""
    if isinstance(given, Ranking):
        return with_options(given, **overrides) if overrides else given
    options = {"ranking": given} if isinstance(given, str) else dict(check_table(given, (*RANKING_KEYS, "points")))
    if "ranking" not in options:
        raise RuleError("the table needs a `ranking` or a `points` key")
    base = options.pop("ranking")
    return Ranking(base, **options | overrides) if isinstance(base, str) else as_ranking(base, options | overrides)


def standard_splits(given: object, overrides: dict[str, Any]) -> tuple[FrozenTable, ...]:
    """Checks the field `splits`, and returns it with each side's ranking and options merged into one Ranking."""
    found: list[FrozenTable] = []
    for number, entry in enumerate(entries(given), 1):
        with field(f"splits: side {number}"):
            table = check_table(entry, (*_OWN_KEYS, *RANKING_KEYS, *POINTS_KEYS))
            name = check_text("its name", table.get("name"))
            if not normalized(name) or any(normalized(name) == normalized(other["name"]) for other in found):
                raise RuleError(f"it needs a name of its own, with letters or digits, not {quoted(name)}")
            rule = {key: value for key, value in table.items() if key not in _OWN_KEYS}
            own = {key: table[key] for key in _OWN_KEYS if table.get(key) is not None}
            found.append(FrozenTable(own | (rule if is_points(rule) else {"ranking": as_ranking(rule, overrides)})))
    return tuple(found)


def read_splits(fields: GameFields) -> list[Split]:
    """Returns the game's splits. Its fields must have been through `standard_fields`."""
    short: list[tuple[str, Any]] = [("high", fields.high), ("low", fields.low)]
    found = [Split(name, name, rule) for name, rule in short if rule is not None]
    for table in fields.splits:
        rule = {key: value for key, value in table.items() if key not in _OWN_KEYS}
        name, use, board = table["name"], table.get("use"), table.get("board", True)
        found.append(Split(f"splits: {name}", name, rule if is_points(rule) else rule["ranking"], use, board))
    return found
