"""The History type, which holds the checked fields of one PHH hand before anything is played."""

import re
from collections.abc import Iterable, Iterator, Mapping
from decimal import Context, Decimal, DecimalException, Inexact, localcontext
from typing import Any, NamedTuple

from pokereval._betting.structure import FIXED_LIMIT
from pokereval._games.names import PHH_VARIANTS
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import field
from pokereval._showdown.reading import one_per_seat, read_names
from pokereval._support.checks import MAX_CHIPS, check_bool, check_chips, check_list, check_text
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, unknown_name

STUD_VARIANTS = ("F7S", "F7S/8", "FR")
MAX_ACTIONS = 100_000
MAX_CARDS = 10_000  # in all of a hand's actions
_MAX_WORDS = 5  # No action has this many words, so longer text need not be split further.
_CARDS = r"(?:(?:[2-9TJQKA?]|10)[cdhs?])++"
_PLAYER = r"p([1-9][0-9]?)"
_AMOUNT = r"[0-9]{1,101}(?:,[0-9]{3}){0,33}(?:\.[0-9]{0,20})?"
_DEAL = re.compile(rf"d (dh|db)(?: {_PLAYER})? ({_CARDS})")
_MOVE = re.compile(rf"{_PLAYER} (?:(f|cc|pb)|(cbr) ({_AMOUNT})|(sd)(?: ({_CARDS}))?|(sm)(?: ({_CARDS}|-))?)")


class Action(NamedTuple):
    """One entry of the field `actions`. Its verb is PHH's own, such as "dh" for a deal or "cbr" for a bet or raise."""

    number: int  # its place in the file's list, from 1
    verb: str
    seat: int | None = None  # None for the board
    cards: str = ""  # two letters each, with ? for what is unknown
    amount: int = 0

    @property
    def card_names(self) -> list[str]:
        return re.findall("..", self.cards)

    def __str__(self) -> str:
        player = None if self.seat is None else f"p{self.seat + 1}"
        words = ["d", self.verb, player] if self.verb in ("dh", "db") else [player, self.verb]
        return " ".join(filter(None, [*words, self.cards, str(self.amount) if self.verb == "cbr" else ""]))


class History(NamedTuple):
    """PHH's fields, in chips. Heads-up, its antes and blinds list the button first."""

    variant: str
    ante_trimming_status: bool  # If this is set, antes count toward side pots.
    antes: tuple[int, ...]
    blinds_or_straddles: tuple[int, ...] | None  # A negative blind is posted out of turn.
    bring_in: int | None
    small_bet: int | None
    big_bet: int | None
    min_bet: int | None
    starting_stacks: tuple[int | None, ...]  # None is unknown, which PHH writes as `inf`.
    actions: tuple[Action, ...]
    players: tuple[str, ...] | None

    def to_dict(self) -> dict[str, Any]:
        """Returns the fields as a file has them, but with None for an unknown stack, since JSON has no infinity."""
        given = self._asdict() | {"actions": tuple(map(str, self.actions))}
        return {key: list(item) if isinstance(item, tuple) else item for key, item in given.items() if item is not None}


def read_history(fields: object, scale: int = 1, is_saved: bool = False) -> History:
    """Checks one hand's fields, and multiplies each amount by `scale`. Fields that do not affect play are ignored.

    `is_saved` is for the history in a saved table, which may come from a release that let a folded player show any
    number of cards.
    """
    if not isinstance(fields, Mapping):
        raise RuleError(f"a hand must be a table of fields, not {quoted(fields)}")

    def needed(key: str) -> Any:
        if key not in fields:
            raise RuleError(f"the field {key!r} is missing")
        return fields[key]

    def amount(key: str, is_used: bool) -> int | None:
        return _chips(key, needed(key), scale) if is_used else None

    def forced_bets(key: str, may_be_negative: bool = False) -> tuple[int, ...]:
        """Returns an amount for each player. One number stands for all, and a list may leave out its last zeros."""
        given = needed(key)
        listed = [*given, *[0] * (players - len(given))] if isinstance(given, list) else [given] * players
        return tuple(_chips(key, one, scale, may_be_negative) for one in one_per_seat(key, listed, players))

    variant = check_text("variant", needed("variant"))
    if variant not in PHH_VARIANTS:
        raise unknown_name("variant", variant, PHH_VARIANTS)
    is_stud, is_fixed = variant in STUD_VARIANTS, PHH_VARIANTS[variant][1] == FIXED_LIMIT
    stacks = check_list("starting_stacks", needed("starting_stacks"), MAX_SEATS)
    players = len(stacks)
    actions = _read_actions(check_list("actions", needed("actions"), MAX_ACTIONS), players, scale, is_saved)
    return History(
        variant=variant,
        ante_trimming_status=check_bool("ante_trimming_status", fields.get("ante_trimming_status", False)),
        antes=forced_bets("antes"),
        blinds_or_straddles=None if is_stud else forced_bets("blinds_or_straddles", may_be_negative=True),
        bring_in=amount("bring_in", is_stud),
        small_bet=amount("small_bet", is_fixed),
        big_bet=amount("big_bet", is_fixed),
        min_bet=amount("min_bet", not is_fixed),
        starting_stacks=tuple(_stack(seat, stack, scale) for seat, stack in enumerate(stacks)),
        actions=tuple(actions),
        players=read_names(fields["players"], players) if players and "players" in fields else None,
    )


def _stack(seat: int, amount: Any, scale: int) -> int | None:
    if amount is None or (isinstance(amount, Decimal) and amount.is_infinite() and amount > 0):
        return None
    if not (chips := _chips("starting_stacks", amount, scale)):
        raise RuleError(f"starting_stacks gives p{seat + 1} no chips, so that player cannot be dealt in")
    return chips


def _chips(what: str, amount: Any, scale: int, may_be_negative: bool = False) -> int:
    if isinstance(amount, Decimal):
        if not amount.is_finite() or amount.copy_abs() > MAX_CHIPS:
            raise RuleError(f"{what} must be a known number of chips up to 10**100, not {quoted(str(amount))}")
        try:
            with localcontext(Context(prec=300, traps=[Inexact])):
                amount, scale = int((amount * scale).to_integral_exact()), 1
        except DecimalException:
            advice = "pass scale=100 to count in cents" if scale == 1 else "pass a larger scale"
            raise RuleError(f"{what} has {quoted(str(amount))}, which is no whole number of chips: {advice}") from None
    if may_be_negative and type(amount) is int and amount < 0:
        return -_chips(what, -amount, scale)
    return check_chips(what, check_chips(what, amount) * scale)


def _read_actions(texts: Iterable[object], players: int, scale: int, is_saved: bool) -> Iterator[Action]:
    cards = 0
    for number, text in enumerate(texts, 1):
        if action := _read_action(number, text, players, scale):
            cards += 0 if is_saved and action.verb == "sm" else len(action.cards) // 2
            if cards > MAX_CARDS:
                raise RuleError(
                    f"action {number}, {quoted(text)}: the hand names more than the limit of {MAX_CARDS:,} cards"
                )
            yield action


def _read_action(number: int, text: object, players: int, scale: int) -> Action | None:
    """Reads one action. Returns None if the text is only a comment."""
    words = " ".join(check_text(f"action {number}", text).partition("#")[0].split(maxsplit=_MAX_WORDS))
    if not words:
        return None
    with field(f"action {number}, {quoted(text)}"):
        if (deal := _DEAL.fullmatch(words)) and (deal[1] == "dh") == bool(deal[2]):
            verb, player, rest = deal.groups()
        elif move := _MOVE.fullmatch(words):
            player, verb, rest = [*filter(None, move.groups()), ""][:3]
        else:
            raise RuleError("expected an action such as 'd dh p1 AsKs', 'd db 2c7d9h', 'p1 cbr 6', 'p2 cc' or 'p3 f'")
        if player and int(player) > players:
            raise RuleError(f"there are only {players} players in starting_stacks, so there is no p{player}")
        seat = int(player) - 1 if player else None
        if verb == "cbr":
            return Action(number, verb, seat, amount=_chips("the amount", Decimal(rest.replace(",", "")), scale))
        return Action(number, verb, seat, rest.replace("10", "T"))
