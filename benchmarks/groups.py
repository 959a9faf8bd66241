"""Every group of cases, in the order of the table."""

from benchmarks import equity, games, hands

GROUPS = {
    group.__name__: group
    for group in (
        hands.single_calls,
        hands.batch,
        hands.large_batches,
        hands.start_up,
        games.omaha,
        hands.rankings,
        games.glass_house,
        games.showdown,
        games.dealing,
        equity.exact,
        equity.sampled,
        equity.threads,
    )
}
