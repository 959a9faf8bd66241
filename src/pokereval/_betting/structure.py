"""The Structure type, which holds what is agreed before a hand: the stacks, the forced bets and the limit."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NamedTuple

from pokereval import _core
from pokereval._betting.carry_over import CarryOver, read_carry_over
from pokereval._dealing.bank import Fees
from pokereval._dealing.fees import read_fees
from pokereval._dealing.play import check_players
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.rules import Rules
from pokereval._showdown.reading import read_names
from pokereval._showdown.stakes import chips_by_seat, is_list_of_chips
from pokereval._support.checks import MAX_CHIPS, check_bool, check_chips, check_int, check_list, resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted, quoted

NO_LIMIT, POT_LIMIT, FIXED_LIMIT = LIMITS = ("no-limit", "pot-limit", "fixed-limit")
_OTHER_LIMIT_NAMES = {"NL": NO_LIMIT, "PL": POT_LIMIT, "FL": FIXED_LIMIT, "limit": FIXED_LIMIT}
MAX_CAP = 2**63 - 1  # This is the largest `max_bets`. Some programs pass sys.maxsize to mean no cap.


class Structure(NamedTuple):
    """The arguments of `Game.start`, checked and with their defaults filled in.

    `stacks`, `ante` and `names` have one entry for each player.
    """

    stacks: tuple[int, ...]
    blinds: tuple[int, ...]  # the small blind first; no zeros at the end
    ante: tuple[int, ...]
    bring_in: int
    limit: str
    bet: int | tuple[int, int]  # the minimum bet; in fixed limit, the small bet and the big bet
    max_bets: int | None
    fee: Fees
    dead_money: int
    names: tuple[str, ...] | None
    big_blind_ante: int = 0
    open_pair: bool = False
    carry_over: CarryOver | None = None  # Only a session gives this.

    def poster(self, blind: int) -> int:
        """Returns the player who posts the blind with this number. Heads-up, the button posts the small blind."""
        return 1 - blind if len(self.stacks) == 2 else blind

    def min_bet(self, is_late: bool) -> int:
        """Returns the minimum bet. In fixed limit, the late rounds have the big bet."""
        return self.bet if isinstance(self.bet, int) else self.bet[is_late]

    def to_dict(self) -> dict[str, Any]:
        lists = {key: list(value) for key, value in self._asdict().items() if isinstance(value, tuple)}
        saved = self._asdict() | lists | {"fee": copy(self.fee)}
        del saved["carry_over"]  # Outside a session, the keys are just the arguments of `Game.start`.
        return saved | {"carry_over": self.carry_over.to_dict()} if self.carry_over else saved


def read_structure(
    rules: Rules,
    stacks: Iterable[int],
    blinds: Iterable[int] = (),
    ante: int | Iterable[int] = 0,
    bring_in: int = 0,
    limit: str = NO_LIMIT,
    bet: int | Iterable[int] | None = None,
    max_bets: int | None = 4,
    fee: int | Mapping[str, int] = 1,
    dead_money: int = 0,
    names: Iterable[str] | None = None,
    big_blind_ante: int = 0,
    open_pair: bool = False,
    *,
    carry_over: object = None,
    table_sizes: range | None = None,
) -> Structure:
    """Checks the stacks and stakes of a hand. `table_sizes` replaces the numbers of players that the game allows."""
    given = check_list("stacks", stacks, MAX_SEATS)
    players = check_players(rules, len(given), table_sizes or rules.plan.players, None) // rules.plan.hands
    chips, dead_money = chips_by_seat("stacks", "the stack", given, players), check_chips("dead_money", dead_money)
    carried = None if carry_over is None else read_carry_over(carry_over, chips, dead_money)
    for seat, stack in enumerate(chips):
        if not stack and not (carried and carried.claims[seat]):
            raise RuleError(f"the stack of seat {seat} is empty: leave out a player who has no chips")
    if sum(chips) + dead_money > MAX_CHIPS:
        raise RuleError("the table has more than the limit of 10**100 chips: count the stacks in larger units")
    posted, bring_in = _read_blinds(blinds, players), check_chips("bring_in", bring_in)
    if posted and bring_in:
        raise RuleError("give either blinds or a bring-in, not both")
    if type(limit) is not str or limit not in LIMITS:
        limit = resolve_name("limit", limit, LIMITS, _OTHER_LIMIT_NAMES)
    usual_bet = next((blind for blind in (*posted[1:2], *posted) if blind), max(1, 2 * bring_in))
    structure = Structure(
        stacks=chips,
        blinds=posted,
        ante=chips_by_seat("ante", "the ante", ante, players),
        bring_in=bring_in,
        limit=limit,
        bet=_read_bet(usual_bet if bet is None else bet, limit),
        max_bets=None if max_bets is None else check_int("max_bets", max_bets, 1),
        fee=read_fees(rules, fee, check_chips),
        dead_money=dead_money,
        names=None if names is None else read_names(names, players),
        big_blind_ante=check_chips("big_blind_ante", big_blind_ante),
        open_pair=check_bool("open_pair", open_pair),
        carry_over=carried,
    )
    if (structure.max_bets or 0) > MAX_CAP:
        raise RuleError("max_bets is more than the limit of 2**63 - 1: pass None for no cap")
    if structure.big_blind_ante and not posted:
        raise RuleError("big_blind_ante is posted by the big blind, but there are no blinds: give some, or use `ante`")
    if bring_in >= structure.min_bet(is_late=False):
        raise RuleError(
            f"the bring-in of {bring_in} must be less than the minimum bet, which is "
            f"{structure.min_bet(is_late=False)}: lower `bring_in`, or raise `bet`"
        )
    return structure


def table_stakes(
    rules: Rules,
    structure: Structure,
    *,
    has_old_rules: bool = False,
    antes_are_bets: bool | None = None,
    short_bets_stand: bool = False,
) -> _core.TableStakes:
    """Returns the structure in the form that the core takes. kernels/chips/betting.h explains the options."""
    if antes_are_bets is None:
        antes_are_bets = len(set(structure.ante)) == 1 and not rules.pot.payout.is_against_pot
    early_rounds = max(1, sum(step.has_betting for step in rules.plan.steps) // 2)
    limits = structure.carry_over.limits if structure.carry_over else ()
    return _core.TableStakes(
        structure,
        rules.plan.hands,
        early_rounds,
        antes_are_bets=antes_are_bets,
        has_old_rules=has_old_rules,
        short_bets_stand=short_bets_stand,
        limits=tuple([limit for limit in limits for _ in range(rules.plan.hands)]),
    )


def _read_blinds(blinds: Iterable[int], players: int) -> tuple[int, ...]:
    posted = [check_chips("each blind", blind) for blind in check_list("blinds", blinds, MAX_SEATS)]
    while posted and not posted[-1]:
        posted.pop()
    if len(posted) > max(players, 2):  # A lone player, who plays against the pot, posts none.
        raise RuleError(f"there are {len(posted)} blinds, but only {counted(players, 'player')}: give fewer blinds")
    return tuple(posted)


def _read_bet(bet: Any, limit: str) -> int | tuple[int, int]:
    is_list = is_list_of_chips(bet)
    sizes = [check_chips("bet", size) for size in (check_list("bet", bet, MAX_SEATS) if is_list else [bet])]
    if 0 in sizes:
        raise RuleError("bet must be at least 1, not 0: leave it out to use the default")
    if not is_list:
        return (sizes[0], check_chips("the big bet", 2 * sizes[0])) if limit == FIXED_LIMIT else sizes[0]
    if limit != FIXED_LIMIT or len(sizes) != 2:
        raise RuleError(
            "bet must be one number, or in fixed-limit two: the small bet and the big bet, "
            f"but this {limit} table was given {quoted(sizes)}"
        )
    return sizes[0], sizes[1]
