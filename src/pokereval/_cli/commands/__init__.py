"""The subcommands, one to a module. Each has `register`, which declares its arguments and help, and `run`.

Every run of `pokereval` imports all of these modules, so each imports the library's heavier parts only inside `run`.
"""

from pokereval._cli.commands import (
    deal,
    equity,
    frequencies,
    games,
    holds,
    icm,
    odds,
    outs,
    play,
    range,
    rank,
    review,
    showdown,
    simulate,
)

# `pokereval --help` lists the commands in this order.
COMMANDS = (rank, frequencies, showdown, equity, odds, outs, holds, icm, range, review, games, deal, simulate, play)
