"""The `pokereval play` command."""

import argparse
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.hand_display import print_showdown, print_streets
from pokereval._cli.options import (
    Commands,
    add_command,
    add_deal_options,
    game_from_name,
    is_file_name,
    parse_chips,
    player_count,
    split_list,
)
from pokereval._support.checks import check_int

if TYPE_CHECKING:
    from pokereval._games.game import Game

_DEFAULT_STACK = 200
_BETTING_OPTIONS = ("stack", "blinds", "big_blind_ante", "bring_in", "limit", "bet", "open_pair")

_DESCRIPTION = """\
Play hand after hand of any game for chips, against bots.

On your turn, type an option or its first letters, as in "c" or "raise 10".
Enter takes the default, "help" explains the choice, and "quit" leaves. With
--json, your view of the table is printed as one line of JSON on each turn.
"""
_EXAMPLES = """\
pokereval play holdem
pokereval play PLO --players 6 --stack 500 --blinds 2,5
pokereval play stud --limit fixed-limit --ante 1 --bring-in 2 --bet 5,10
pokereval play guts --watch
"""


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", run, "play any game for chips against bots", _DESCRIPTION, _EXAMPLES)
    add_deal_options(parser)
    parser.add_argument("-n", "--hands", type=int, metavar="N", help="stop after this many hands")
    parser.add_argument(
        "--watch",
        action="store_true",
        help="do not play, but watch the default strategy play a whole match for antes and fees",
    )
    group = parser.add_argument_group(
        "stakes", "Without --blinds or --bring-in, forced bets that suit the game are chosen."
    )
    group.add_argument("--stack", metavar="CHIPS", help=f"each player's starting chips (default: {_DEFAULT_STACK})")
    group.add_argument(
        "--blinds",
        type=split_list,
        metavar="LIST",
        help="the small blind, the big blind and any straddles, such as 1,2",
    )
    group.add_argument("--ante", metavar="CHIPS", help="the ante that each player posts")
    group.add_argument("--big-blind-ante", metavar="CHIPS", help="an ante that the big blind posts for the whole table")
    group.add_argument("--bring-in", metavar="CHIPS", help="the forced first bet in stud, in place of blinds")
    group.add_argument(
        "--limit",
        help="no-limit, pot-limit or fixed-limit (default: the limit in a name such as PLO, or else no-limit)",
    )
    group.add_argument(
        "--bet",
        type=split_list,
        metavar="CHIPS",
        help="the minimum bet; in fixed limit, the small and the big bet, such as 5,10",
    )
    group.add_argument(
        "--open-pair",
        action="store_true",
        default=None,
        help="in fixed-limit stud, allow the big bet when a pair shows on fourth street",
    )
    group.add_argument(
        "--fee",
        default="1",
        metavar="CHIPS",
        help="the price of what some home games charge for, such as a wild card: one amount, or a list such as "
        "wild=5,extra=5,peek=25 (default: 1)",
    )


def run(arguments: argparse.Namespace) -> None:
    game = game_from_name(arguments.game)
    if arguments.hands is not None:
        check_int("--hands", arguments.hands, 1)
    (_watch if arguments.watch else _play)(game, arguments)


def _player_count(game: "Game", arguments: argparse.Namespace) -> int:
    from pokereval._dealing.endings import ending_of
    from pokereval._dealing.play import check_players
    from pokereval._rules.rules import rules_of

    allowed = ending_of(game).players(game)
    players = player_count(allowed, arguments)
    check_players(rules_of(game), players, allowed, None)  # This raises an error if the game cannot seat so many.
    return players


def _parse_fees(text: str) -> int | dict[str, int]:
    if "=" not in text:
        return parse_chips("--fee", text)
    pairs = (item.partition("=") for item in text.split(","))
    return {kind.strip(): parse_chips(f"--fee {kind.strip()}", price) for kind, _, price in pairs}


def _watch(game: "Game", arguments: argparse.Namespace) -> None:
    if given := [f"--{key.replace('_', '-')}" for key in _BETTING_OPTIONS if getattr(arguments, key) is not None]:
        output.note(f"a match is played for antes and fees alone, so it ignores {' and '.join(given)}")
    options: dict[str, Any] = {} if arguments.hands is None else {"max_rounds": arguments.hands}
    ante, fee = parse_chips("--ante", arguments.ante or "1"), _parse_fees(arguments.fee)
    match = game.play(_player_count(game, arguments), seed=arguments.seed, ante=ante, fee=fee, **options)
    if arguments.json:
        output.print_json(match.to_dict())
        return
    output.say(game.title)
    earlier: tuple[Any, ...] = ()
    for number, (dealt, result) in enumerate(match.rounds, 1):
        output.say(f"\n=== Round {number} ===")
        # A deal with several showdowns lists all of its events at each.
        print_streets(dealt, len(earlier) if dealt.events[: len(earlier)] == earlier != dealt.events else 0)
        print_showdown(result)
        earlier = dealt.events
    output.say("\nThe match is over" if match.finished else f"\nThe match stops with {match.carried} on the table")
    output.print_table(("Seat", "Net"), [(str(seat), f"{net:+}") for seat, net in enumerate(match.net)], (0, 1))


def _table_options(game: "Game", arguments: argparse.Namespace, has_lives: bool) -> dict[str, Any]:
    """Returns the stakes for `Game.session`. If the user gave no forced bets, it chooses some that suit the game."""
    from pokereval._games.names import limit_in
    from pokereval._rules.rules import rules_of

    blinds, ante, bring_in = arguments.blinds, arguments.ante, arguments.bring_in
    if blinds is None and bring_in is None:
        words = {word for step in rules_of(game).plan.steps if step.has_betting for word in step.words}
        blinds = ["1", "2"] if "blinds" in words else None
        bring_in = "1" if "bring-in" in words and not blinds else None
        ante = ante or (None if blinds or has_lives else "1")
    named_limit = None if is_file_name(arguments.game) else limit_in(arguments.game)
    bets = [parse_chips("--bet", text) for text in arguments.bet or ()]
    return {
        "blinds": [parse_chips("each blind", text) for text in blinds or ()],
        "ante": parse_chips("--ante", ante or "0"),
        "bring_in": parse_chips("--bring-in", bring_in or "0"),
        "limit": arguments.limit or named_limit or "no-limit",
        "bet": bets[0] if len(bets) == 1 else bets or None,
        "fee": _parse_fees(arguments.fee),
        "big_blind_ante": parse_chips("--big-blind-ante", arguments.big_blind_ante or "0"),
        "open_pair": bool(arguments.open_pair),
    }


def _play(game: "Game", arguments: argparse.Namespace) -> None:
    from pokereval._cli.interactive.bot import Bot
    from pokereval._cli.interactive.player import HERO, JsonPlayer, Quit, TerminalPlayer
    from pokereval._dealing.endings import ending_of
    from pokereval._table.session import state_of

    ending = ending_of(game)
    options = _table_options(game, arguments, bool(ending.lives))
    default_stack = ending.count * (options["ante"] or 1) if ending.lives else _DEFAULT_STACK
    stack = check_int("--stack", parse_chips("--stack", arguments.stack or str(default_stack)), 1)
    names = [HERO, *(f"Bot {number}" for number in range(1, _player_count(game, arguments)))]
    session = game.session([stack] * len(names), names=names, seed=arguments.seed, **options)
    user = (JsonPlayer if arguments.json else TerminalPlayer)(Bot(arguments.seed))
    for number, table in enumerate(iter(session.deal, None), 1):
        try:
            user.play(table, number)
        except Quit:
            break  # The unfinished hand does not count.
        state = state_of(session)
        for player, taken in state.taken.items():
            if taken:
                user.say(f"The standing pot of {taken} goes to {names[player]}")
        if number == arguments.hands or names.index(HERO) not in state.order:
            break
    user.show_totals(dict(zip(names, session.stacks)), stack, session.pot)
