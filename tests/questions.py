"""Games and seeded random questions for the tests of equity and of the calls on arrays."""

import numpy as np
import reference_games
from helpers import least, top

import pokereval as pe

COMBOS = np.array([(low, high) for high in range(52) for low in range(high)])
COMBO_BITS = (1 << COMBOS).sum(axis=1)
UNFINISHABLE = [
    "anaconda",
    "junkyard-dog",
    "risskov-loseem",
    "auction",
    "buy-a-card",
    "puff-and-sluff",
    "seven-twenty-seven",
]
NO_POT = ["monostack", "between-the-sheets"]
OWN_MODEL = ["spinner", "dirty-schultz", "no-pair-pyramid", "six-seven-eight"]
BY_CHANCE = [game for game in pe.games() if game.name not in UNFINISHABLE + NO_POT + OWN_MODEL]


def two_card_game(name, **options):
    return pe.Game(name=name, **{"hole": 2, "board": 5, "high": pe.ranking("high"), **options})


GAMES = [
    *map(pe.game, ["holdem", "short-deck", "greek", "manila", "royal"]),
    two_card_game("deuces wild", high=pe.ranking("high", wild="2")),
    two_card_game("one-eyed jacks", high=pe.ranking("high", wild="Js Jh")),
    two_card_game("specials", high=pe.ranking("high", specials=["four-flush", "skeet", "tigers"])),
    two_card_game("flushes fall", high=pe.ranking("high", order=["flush", "two-pair", "straight"])),
    two_card_game("2-7", high=None, low=pe.ranking("2-7")),
    two_card_game("razz", high=None, low=pe.ranking("razz")),
    two_card_game("razz with both", high=None, low=pe.ranking("razz"), use=2),
    two_card_game("badugi", high=None, low=pe.ranking("badugi")),
    two_card_game("one at most", use=[0, 1]),
    two_card_game("four on the board", board=4),
    two_card_game("seven on the board", board=7),
]


def deck_of(game):
    return list(reference_games.RANKINGS.get(game.name, [reference_games.HIGH])[0].cards)


def random_range(rng, size, deck):
    combos = np.flatnonzero(COMBO_BITS & ~sum(1 << card for card in deck) == 0).tolist()
    if rng.random() < 0.3:  # Whole classes make the suits alike, which some methods use.
        ranks = {tuple(COMBOS[combo] >> 2) for combo in rng.sample(combos, min(len(combos), 1 + size // 10))}
        return pe.Range(np.array([float(tuple(combo >> 2) in ranks) for combo in COMBOS]))
    weights, even = np.zeros(1326), rng.random() < 0.4
    for combo in rng.sample(combos, min(size, len(combos))):
        weights[combo] = 1 if even else rng.random()
    return pe.Range(weights)


def random_question(rng, game, sizes, to_come):
    """A size of 0 is a known hand, and 1 a hand with one card known."""
    deck = sorted(deck_of(game), key=lambda card: rng.random() + rng.choice([0, 0.3]) * (card & 3))  # flushes matter
    board = [deck.pop(0) for _ in range(game.board - to_come)]
    rng.shuffle(deck)
    seats = [[deck.pop(), None if size else deck.pop()] if size < 2 else size for size in sizes]
    dead = deck[[52, 52, 30, 18, 15, 14][to_come] :] if to_come > 1 or rng.random() < 0.5 else deck[:2]
    deck = [card for card in deck if card not in dead]
    return [random_range(rng, seat, deck) if isinstance(seat, int) else seat for seat in seats], board, dead


def finished_hands(game, players, seed):
    """The live hands of a deal that was played out, with the rest of what a showdown needs."""
    deal = game.deal(players, seed=seed)
    hands = [hand for hand in deal.hands if hand is not None]
    whole = all(len(hand) + len(deal.board) >= least(game.hole) + least(game.board) for hand in hands)
    whole &= least(game.board) <= len(deal.board) <= top(game.board) or len(deal.board) == 1 > top(game.board)
    whole &= all(len(hand) <= top(game.hole) for hand in hands) and "void" not in [event.kind for event in deal.events]
    whole &= least(game.markers) <= len(deal.markers) <= top(game.markers)
    return (hands, deal) if whole and 2 <= len(hands) <= 10 else (None, deal)
