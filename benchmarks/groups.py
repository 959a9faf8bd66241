"""Every group of cases, in the order of the table."""

from benchmarks import (
    card_forms,
    equity,
    games,
    hands,
    holdem_equity,
    ranges,
    search,
    small_calls,
    small_equity,
    training,
    two_seats,
)

GROUPS = {
    group.__name__: group
    for group in (
        hands.single_calls,
        hands.batch,
        hands.large_batches,
        hands.holes_and_boards,
        hands.start_up,
        games.omaha,
        hands.rankings,
        games.mixed_games,
        games.glass_house,
        games.showdown,
        games.dealing,
        games.table,
        search.search,
        holdem_equity.postflop,
        holdem_equity.preflop,
        holdem_equity.many_seats,
        holdem_equity.sampled_ranges,
        holdem_equity.budgets,
        card_forms.card_forms,
        card_forms.best_hands,
        small_calls.small_calls,
        small_calls.small_batches,
        ranges.ranges,
        small_equity.small_equity,
        small_equity.fastest_method,
        training.training,
        equity.exact,
        two_seats.two_seats,
        equity.sampled,
        equity.omaha_ranges,
        equity.omaha_against_many_hands,
        equity.threads,
    )
}
