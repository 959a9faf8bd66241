"""The `pokereval outs` command."""

import argparse
from typing import TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.mistakes import advice_for_seats, giving_advice
from pokereval._cli.options import Commands, add_command, add_seed_option, add_threads_option
from pokereval._cli.ranking_options import add_ranking_options, game_from
from pokereval._cli.seat_options import add_spot_options, read_seats

if TYPE_CHECKING:
    from pokereval._cards.card import Card
    from pokereval._equity.outs import Out

_DESCRIPTION = """\
Show who leads after each card that may come next, and each seat's equity
after that card.

Write each seat as one word (AhKh) or in quotes ("Ah Kh").
"""
_EXAMPLES = """\
pokereval outs AhKh QsQd --board 2h7h9c3s
pokereval outs AhKh QQ+ --board 2h7h9c
pokereval outs As2dQcJc KhKd9s9c --board 4h7dKsTc --game omaha-hi-lo
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "outs", run, "show who leads after each card that may come next", _DESCRIPTION, _EXAMPLES
    )
    add_spot_options(parser, exposed=False)
    add_seed_option(parser)
    add_threads_option(parser)
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from dataclasses import asdict

    from pokereval._equity.outs import outs

    game = game_from(arguments)
    options = {key: getattr(arguments, key) for key in ("dead", "markers", "seed", "threads")}
    with giving_advice(advice_for_seats(arguments, game, arguments.seats)):
        found = outs(read_seats(arguments.seats, game), arguments.board, game, **options)
    if arguments.json:
        cards = {str(card): asdict(out) for card, out in found.items()}
        output.print_json({"game": game.name, "seats": arguments.seats, "outs": cards})
    else:
        _print_outs(arguments.seats, found)


def _print_outs(seats: list[str], found: "dict[Card, Out]") -> None:
    from pokereval._equity.out_groups import group_outs, sampling_note

    headings, groups = group_outs(found)
    rows = [
        [
            *(" = ".join(seats[seat] for seat in side) or "nobody" for side in leaders),
            *(str(len(cards)), cards_text(cards), f"{chance:.1%}"),
        ]
        for leaders, cards, chance in groups
    ]
    output.print_table([*headings, "Outs", "After", "Chance"], rows, numeric=(len(headings), len(headings) + 2))
    # Cards that leave the same equities share a line.
    by_equities: dict[tuple[str, ...], list[Card]] = {}
    for card in sorted(found, key=lambda card: (round(found[card].equity[0], 4), card), reverse=True):
        by_equities.setdefault(tuple(f"{share:.1%}" for share in found[card].equity), []).append(card)
    output.say()
    rows = [[*shares, cards_text(sorted(cards, reverse=True))] for shares, cards in by_equities.items()]
    output.print_table([*seats, "Equity after"], rows, numeric=range(len(seats)))
    if note := sampling_note(found):
        output.say(note)
