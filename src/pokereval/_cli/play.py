"""pokereval play."""

import argparse
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.dealing import add_deal_options, players_wanted, print_streets
from pokereval._cli.options import Commands, add_command, chips, game_named, is_file_name, split
from pokereval._cli.showdown import print_showdown
from pokereval._support.checks import check_int

if TYPE_CHECKING:
    from pokereval._games.game import Game

_USUAL_STACK = 200
_BETTING_OPTIONS = ("stack", "blinds", "big_blind_ante", "bring_in", "limit", "bet", "open_pair")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "play", play, "play hand after hand for chips, against bots")
    add_deal_options(parser)
    parser.add_argument("--watch", action="store_true", help="watch the default strategy play a whole match")
    parser.add_argument("-n", "--hands", type=int, help="stop after this many")
    parser.add_argument("--stack", help=f"each player's chips; default: {_USUAL_STACK}")
    parser.add_argument("--blinds", type=split, help="such as 1,2")
    parser.add_argument("--ante")
    parser.add_argument("--big-blind-ante", help="an ante that the big blind posts for the table")
    parser.add_argument("--bring-in")
    parser.add_argument(
        "--limit", help="no-limit, pot-limit or fixed-limit; default: as the game is named, or no-limit"
    )
    parser.add_argument("--bet", type=split, help="the least bet; in fixed limit, the small and the big")
    parser.add_argument(
        "--open-pair",
        action="store_true",
        default=None,
        help="in limit stud, a pair on fourth street allows the big bet",
    )
    parser.add_argument(
        "--fee",
        default="1",
        help="the price of whatever a seat must pay for, or one each, as in wild=5,extra=5,peek=25",
    )


def play(arguments: argparse.Namespace) -> None:
    game = game_named(arguments.game)
    if arguments.hands is not None:
        check_int("--hands", arguments.hands, 1)
    (_watch if arguments.watch else _take_a_seat)(game, arguments)


def _player_count(game: "Game", arguments: argparse.Namespace) -> int:
    from pokereval._dealing.endings import ending_of
    from pokereval._dealing.play import seat_count
    from pokereval._rules.rules import rules_of

    allowed = ending_of(game).players(game)
    players = players_wanted(allowed, arguments)
    seat_count(rules_of(game), players, allowed, None)  # for its error
    return players


def _fees(text: str) -> int | dict[str, int]:
    if "=" not in text:
        return chips("--fee", text)
    pairs = (item.partition("=") for item in text.split(","))
    return {kind.strip(): chips(f"--fee {kind.strip()}", price) for kind, _, price in pairs}


def _watch(game: "Game", arguments: argparse.Namespace) -> None:
    if given := [f"--{key.replace('_', '-')}" for key in _BETTING_OPTIONS if getattr(arguments, key) is not None]:
        output.note(f"a match is played for antes and fees alone, so it ignores {' and '.join(given)}")
    options: dict[str, Any] = {} if arguments.hands is None else {"max_rounds": arguments.hands}
    ante, fee = chips("--ante", arguments.ante or "1"), _fees(arguments.fee)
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
    """With no forced bet given, those that suit the game."""
    from pokereval._games.names import limit_in
    from pokereval._rules.rules import rules_of

    blinds, ante, bring_in = arguments.blinds, arguments.ante, arguments.bring_in
    if blinds is None and bring_in is None:
        words = {word for step in rules_of(game).plan.steps if step.has_betting for word in step.words}
        blinds = ["1", "2"] if "blinds" in words else None
        bring_in = "1" if "bring-in" in words and not blinds else None
        ante = ante or (None if blinds or has_lives else "1")
    named_limit = None if is_file_name(arguments.game) else limit_in(arguments.game)
    bets = [chips("--bet", text) for text in arguments.bet or ()]
    return {
        "blinds": [chips("each blind", text) for text in blinds or ()],
        "ante": chips("--ante", ante or "0"),
        "bring_in": chips("--bring-in", bring_in or "0"),
        "limit": arguments.limit or named_limit or "no-limit",
        "bet": bets[0] if len(bets) == 1 else bets or None,
        "fee": _fees(arguments.fee),
        "big_blind_ante": chips("--big-blind-ante", arguments.big_blind_ante or "0"),
        "open_pair": bool(arguments.open_pair),
    }


def _take_a_seat(game: "Game", arguments: argparse.Namespace) -> None:
    from pokereval._cli.bot import Bot
    from pokereval._cli.seat import HERO, JsonSeat, Quit, Seat
    from pokereval._dealing.endings import ending_of
    from pokereval._table.session import state_of

    ending = ending_of(game)
    options = _table_options(game, arguments, bool(ending.lives))
    usual_stack = ending.count * (options["ante"] or 1) if ending.lives else _USUAL_STACK
    stack = check_int("--stack", chips("--stack", arguments.stack or str(usual_stack)), 1)
    names = [HERO, *(f"Bot {number}" for number in range(1, _player_count(game, arguments)))]
    session = game.session([stack] * len(names), names=names, seed=arguments.seed, **options)
    seat = (JsonSeat if arguments.json else Seat)(Bot(arguments.seed))
    for number, table in enumerate(iter(session.deal, None), 1):
        try:
            seat.play(table, number)
        except Quit:
            break  # The unfinished hand does not count.
        state = state_of(session)
        for player, taken in state.taken.items():
            if taken:
                seat.say(f"The standing pot of {taken} goes to {names[player]}")
        if number == arguments.hands or names.index(HERO) not in state.order:
            break
    seat.show_totals(dict(zip(names, session.stacks)), stack, session.pot)
