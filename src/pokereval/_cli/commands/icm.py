"""The `pokereval icm` command."""

import argparse
import re

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, parse_amount, split_list
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted, quoted

_DESCRIPTION = """\
Find what each stack in a tournament is worth in prize money, by the
Independent Chip Model.

Write amounts in plain digits, with nothing between thousands.
"""
_EXAMPLES = """\
pokereval icm 5000 3000 2000 --prizes 50,30,20
pokereval icm 5000 3000 2000 --prizes 650,350 --names hero,left,right
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "icm", run, "find what each tournament stack is worth in prizes", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument("stacks", nargs="+", metavar="STACK", help="each player's chips")
    parser.add_argument(
        "-p", "--prizes", required=True, metavar="LIST", help="the prizes from first place down, such as 50,30,20"
    )
    parser.add_argument(
        "--names", type=split_list, metavar="LIST", help="a name for each player, such as hero,left,right"
    )


def _amounts(what: str, text: str) -> list[float]:
    """Parses a list of amounts. An item with a leading zero shows that a comma separated thousands, as in 5,000."""
    words = split_list(text)
    if any(re.match(r"0[0-9]", word) for word in words):
        raise RuleError(f"{quoted(text)} seems to have a comma inside a {what}: write 5000, not 5,000")
    return [parse_amount(f"a {what}", word) for word in words]


def run(arguments: argparse.Namespace) -> None:
    from pokereval._equity.icm import icm

    if len(arguments.stacks) == 1:
        stacks = _amounts("stack", arguments.stacks[0])
    else:
        stacks = [parse_amount("a stack", word.removesuffix(",")) for word in arguments.stacks]
    prizes = _amounts("prize", arguments.prizes)
    if prizes != sorted(prizes, reverse=True):
        output.note("a later place pays more than an earlier one: list the prizes from first down, as in 1500,900,600")
    names = arguments.names or [f"Player {number}" for number in range(1, len(stacks) + 1)]
    if len(names) != len(stacks):
        raise RuleError(f"--names needs one name for each of the {counted(len(stacks), 'stack')}, not {len(names)}")
    equities: list[float] = icm(stacks, prizes).tolist()
    if arguments.json:
        output.print_json({"names": names, "stacks": stacks, "prizes": prizes, "equity": equities})
        return
    chips, pool, decimals = sum(stacks), sum(equities) or 1, 2 if sum(equities) > 10 else 4
    output.print_table(
        ("Player", "Stack", "Of chips", "Worth", "Of prizes", ""),
        [
            (
                output.one_line(name),
                f"{stack:,.15g}",
                f"{stack / chips:.2%}",
                f"{equity:,.{decimals}f}",
                f"{equity / pool:.2%}",
                output.bar(equity / (max(equities) or 1)),
            )
            for name, stack, equity in zip(names, stacks, equities)
        ],
        numeric=(1, 2, 3, 4),
    )
    players = sum(stack > 0 for stack in stacks)
    if any(prizes[players:]):
        output.say(f"The prizes after place {players} are left out, as only so many players have chips.")
