"""pokereval deal and pokereval simulate."""

import argparse
from typing import TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.catalogue import draw_board
from pokereval._cli.options import GAME_HELP, Commands, add_command, game_named
from pokereval._cli.showdown import print_showdown

if TYPE_CHECKING:
    from pokereval._dealing.deal import Deal
    from pokereval._dealing.event import Event

_USUAL_PLAYERS = 4


def add_commands(commands: Commands) -> None:
    for name, run, purpose in (
        ("deal", deal, "deal one hand, street by street"),
        ("simulate", simulate, "deal many hands, and chart what wins"),
    ):
        parser = add_command(commands, name, run, purpose)
        add_deal_options(parser)
    parser.add_argument("-n", "--deals", type=int, default=10_000)


def add_deal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", help=GAME_HELP)
    parser.add_argument("-p", "--players", type=int, help=f"default: {_USUAL_PLAYERS}")
    parser.add_argument("--seed", type=int)


def players_wanted(allowed: range, arguments: argparse.Namespace) -> int:
    return min(_USUAL_PLAYERS, allowed.stop - 1) if arguments.players is None else int(arguments.players)


def deal(arguments: argparse.Namespace) -> None:
    game = game_named(arguments.game)
    dealt = game.deal(players_wanted(game.players, arguments), seed=arguments.seed)
    if arguments.json:
        output.print_json(dealt.to_dict() | {"showdown": dealt.showdown().to_dict()})
        return
    output.say(game.title)
    print_streets(dealt)
    print_showdown(dealt.showdown())


def _follow_board(labels: list[str], event: "Event") -> None:
    if event.kind == "board":
        labels += [str(card) if event.seen_by is None else "??" for card in event.cards]
    elif event.kind == "flip" and isinstance(event.detail, int):
        labels[event.detail] = str(event.cards[0])
    elif event.kind == "drop":
        del labels[0]


def print_streets(dealt: "Deal", first: int = 0) -> None:
    """From the event with the number `first`."""
    labels: list[str] = []
    drawn: list[str] = []
    lines: list[str] = []
    street = 0
    for number, event in enumerate(dealt.events):
        _follow_board(labels, event)
        if number < first:
            continue
        if event.kind not in ("bet", "showdown"):
            lines.append(f"  {event}")
            continue
        if lines:
            street += 1
            output.say("\n".join(["", f"Street {street}", *lines]))
        if labels != drawn:
            output.say(draw_board(dealt.game, labels))
        if event.kind == "bet":
            output.say(f"  betting, from seat {event.seat}")
        lines, drawn = [], list(labels)
    output.say("\nShowdown" + (f", with the markers {cards_text(dealt.markers)}" if dealt.markers else ""))


def simulate(arguments: argparse.Namespace) -> None:
    game = game_named(arguments.game)
    players = players_wanted(game.players, arguments)
    with output.progress_bar("Dealing") as progress:
        result = game.simulate(players, arguments.deals, seed=arguments.seed, progress=progress)
    outcomes = {"scooped": result.scooped, "split": result.split, "carried": result.carried}
    if arguments.json:
        output.print_json({"game": game.name, "players": players} | result.to_dict())
        return
    output.say(f"{game.title}: {result.deals:,} deals to {players}")
    charts = {f"Wins {side}": dict(reversed(wins.items())) for side, wins in result.wins.items()} | {"Pot": outcomes}
    for title, counts in charts.items():
        largest = max(counts.values())
        rows = [(name, f"{n:,}", f"{n / result.deals:.2%}", output.bar(n / largest)) for name, n in counts.items()]
        output.say()
        output.print_table((title, "Deals", "Share", ""), rows, numeric=(1, 2))
