"""The `pokereval frequencies` command."""

import argparse
from math import comb

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command
from pokereval._cli.ranking_options import add_ranking_options, ranking_from
from pokereval._support.errors import RuleError

_DESCRIPTION = """\
Count every possible hand by its category, such as a pair or a flush, and show
the chance of being dealt each.
"""
_EXAMPLES = """\
pokereval frequencies
pokereval frequencies 7
pokereval frequencies razz 7 --qualifier 8
pokereval frequencies --wild 2
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "frequencies", run, "count how many hands make a pair, a flush and so on", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument(
        "what",
        nargs="*",
        metavar="RANKING or CARDS",
        help="a ranking, a number of cards, or both; short for --ranking and --cards",
    )
    parser.add_argument(
        "-n", "--cards", type=int, metavar="N", help="how many cards are dealt to a hand (default: as many as play)"
    )
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from pokereval._rankings.ranking import evaluator_of

    for word in arguments.what:
        key, value = ("cards", int(word[:9])) if word.isascii() and word.isdigit() else ("ranking", word)
        if getattr(arguments, key) is not None:
            raise RuleError(f"give one ranking and one number of cards; {word!r} is one too many")
        setattr(arguments, key, value)
    ranking = ranking_from(arguments)
    size = evaluator_of(ranking).rules.size if arguments.cards is None else arguments.cards
    with output.progress_bar("Counting") as progress:
        counts = ranking.frequencies(size, progress=progress)
    total = comb(evaluator_of(ranking).deck_type.size, size)
    if arguments.json:
        output.print_json({"cards": size, "hands": total, "counts": counts})
        return
    rows = [*reversed(counts.items()), ("no qualifying hand", total - sum(counts.values()))]
    largest = max(count for _, count in rows)
    output.print_table(
        ("Category", "Hands", "Chance", "Odds", ""),
        [
            (name, f"{count:,}", f"{count / total:.4%}", f"1 in {total / count:,.1f}", output.bar(count / largest))
            for name, count in rows
            if count
        ],
        numeric=(1, 2, 3),
    )
    output.say(f"{total:,} hands of {size} cards")
