"""Puts a game's fields in the one form in which a Game holds them, so that equal games compare equal."""

from typing import Any

from pokereval._cards.deck_type import is_card_list, read_deck_type
from pokereval._rankings.ranking import HIGH, Ranking, with_options
from pokereval._rules.fields import DEFAULTS, check_table, entries, field, frozen
from pokereval._rules.splits import as_ranking, is_points, standard_splits
from pokereval._support.checks import check_text
from pokereval._support.errors import RuleError


def standard_fields(given: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields with lists as tuples, and rankings as Rankings that have the game's deck and jokers."""
    fields = {}
    for key, value in (given | _standard_deck(given)).items():
        with field(key):
            fields[key] = frozen(value)
    return fields | _standard_names(fields) | _standard_rankings(fields)


def changed_fields(own: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Returns a game's `own` fields with the `changes` of `Game.replace`. A change to None removes a field."""
    check_table(changes, own)
    kept: dict[str, Any] = own | ({"title": "", "aliases": ()} if "name" in changes else {})
    # The game's deck and jokers were set on its rankings, and must come off those too.
    for key, unset in (("deck", None), ("jokers", 0)):
        if key in changes and changes[key] is None and own[key] is not None:
            sides = [side for side in ("high", "low") if side not in changes and isinstance(own[side], Ranking)]
            for side in sides:
                with field(side):
                    kept[side] = with_options(kept[side], **{key: unset})
            kept["splits"] = standard_splits(kept["splits"], {key: unset})
    if changes.get("splits"):
        kept |= {"high": None, "low": None}
    elif own["splits"] and "splits" not in changes:
        kept["splits"] = _with_high_and_low(kept["splits"], changes)
        changes = {key: value for key, value in changes.items() if key not in ("high", "low")}
    return kept | with_defaults(changes)


def _with_high_and_low(splits: tuple[Any, ...], changes: dict[str, Any]) -> list[Any]:
    """Returns the splits with the changes to `high` and `low`, which replace, add or remove the side so named."""
    by_name = {split["name"]: split for split in splits}
    for name in ("high", "low"):
        if changes.get(name) is not None:
            own = {key: value for key, value in by_name.get(name, {}).items() if key in ("use", "board")}
            by_name[name] = {
                "name": name,
                **own,
                **(changes[name] if is_points(changes[name]) else {"ranking": changes[name]}),
            }
        elif name in changes:
            by_name.pop(name, None)
    return list(by_name.values())


def with_defaults(fields: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields with each None replaced by that field's default."""
    return {key: DEFAULTS[key] if value is None and key != "hole" else value for key, value in fields.items()}


def _standard_names(fields: dict[str, Any]) -> dict[str, Any]:
    """Checks the fields that name and describe the game, and returns its aliases and title."""
    for key in ("name", "title", "summary"):
        check_text(key, fields[key])
    if not fields["name"].strip():
        raise RuleError("name: it is empty; give the game a name, or leave this field out")
    with field("aliases"):
        aliases = tuple(check_text("each alias", alias) for alias in entries(fields["aliases"]))
    if fields["parent"] is not None:
        check_text("parent", fields["parent"])
    return {"aliases": aliases, "title": fields["title"] or fields["name"]}


def _standard_deck(given: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields `deck` and `jokers` for a deck that is given as a list of cards.

    The list becomes text in a fixed order, and its jokers move to their own field.
    """
    if not is_card_list(given["deck"]):
        return {}
    with field("deck and jokers"):
        deck_type = read_deck_type(given["deck"], 0 if given["jokers"] is None else given["jokers"])
    return {"deck": deck_type.name, "jokers": deck_type.jokers or given["jokers"]}


def _standard_rankings(fields: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields that give the game's sides, with each ranking as a Ranking."""
    options = {key: fields[key] for key in ("deck", "jokers") if fields[key] is not None}
    with field("deck and jokers"):
        read_deck_type(options.get("deck", "standard"), options.get("jokers", 0))
    sides = {key: fields[key] for key in ("high", "low") if fields[key] is not None}
    if splits := standard_splits(fields["splits"], options):
        if sides:
            raise RuleError("splits: it lists all the sides, so leave out `high` and `low`")
        return {"splits": splits}
    sides = sides or {"high": HIGH}
    for key, given in sides.items():
        if not is_points(given):
            with field(key):
                sides[key] = as_ranking(given, options)
    return sides | {"splits": ()}
