"""Copies of a table that know only what one seat knows."""

import json
import random
from collections import Counter

import pytest
from random_tables import ODD_GAMES, any_answer, any_table, plain_games, played_out

import pokereval as pe

HOLDEM = pe.game("holdem")


def check_copy(copy, table, seat, rng):
    """Checks that the copy looks the same to the seat, can be saved and opened, and plays on as its saved form does."""
    assert copy.view(seat) == table.view(seat)
    opened, seed = pe.Table.from_dict(json.loads(json.dumps(copy.to_dict()))), rng.random()
    assert played_out(opened, random.Random(seed)).events == played_out(copy.copy(), random.Random(seed)).events


@pytest.mark.mostly_slow(keep_every=4)
@pytest.mark.parametrize("game", [*ODD_GAMES, *plain_games()], ids=lambda game: game.name)
def test_a_redeal_depends_only_on_the_view(game):
    rng = random.Random(game.name)
    for players in (None, game.players[-1]):
        table = any_table(game, rng, players)
        while True:
            if rng.random() < 0.15 or not table.choice:
                seat = rng.randrange(len(table.stacks))
                other = table.redeal(seat, seed=1)
                check_copy(other, table, seat, rng)
                assert other.redeal(seat, seed=2).to_dict() == table.redeal(seat, seed=2).to_dict()
                viewer = rng.choice([seat, seat, None])
                check_copy(pe.Table.from_view(table.view(viewer), game=game, seed=3), table, viewer, rng)
            if not table.choice:
                break
            table.act(*any_answer(table.choice, rng))


@pytest.mark.parametrize("name", ["deuce-to-seven-triple-draw", "badugi", "five-card-draw", "stud", "super-stud"])
def test_a_redeal_follows_cards_through_many_reshuffles(name):
    game, rng, reshuffles = pe.game(name), random.Random(1), 0
    for seed in range(25):
        table = game.start([99] * rng.choice(game.players[-4:]), ante=1, seed=seed)
        while choice := table.choice:
            if choice.kind == "action":
                table.act("fold" if choice.to_call and rng.random() < 0.03 else "call" if choice.to_call else "bet")
            else:
                table.act(*any_answer(choice, rng))
            if rng.random() < 0.05 or not table.choice:
                seat = rng.randrange(len(table.stacks))
                check_copy(table.redeal(seat, seed=seed), table, seat, rng)
        reshuffles += any(event.kind == "reshuffle" for event in table.events)
    assert reshuffles


@pytest.mark.parametrize("deck", [{"deck": "pinochle"}, {"jokers": 8}], ids=str)
def test_a_seat_that_holds_a_card_twice_ends_with_its_cards_in_the_same_order(deck):
    game, rng = pe.game("five-card-draw").replace(**deck), random.Random(1)
    for seed in range(100):
        table = game.start([9] * 5, ante=1, seed=seed)
        while choice := table.choice:
            table.act(rng.sample(choice.options, 2) if choice.kind == "draw" else None)
        opened = pe.Table.from_dict(table.redeal(0, seed=seed).to_dict())
        assert opened.view(0) == pe.Table.from_view(table.view(0), game=game, seed=seed).view(0) == table.view(0)


def test_hidden_cards_are_dealt_evenly():
    table = HOLDEM.start([9, 9], hands=["Ah Kh", "Qs Qd"], seed=1)
    table.act(), table.act()
    seen = {*table.choice.hand, *table.choice.board}
    counts = Counter(card for seed in range(4700) for card in table.redeal(0, seed=seed).events[1].cards)
    assert set(counts) == set(range(52)) - seen
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 85  # Chance passes this once in 2,000 times.


def test_the_seed_of_the_table_does_not_deal_its_hidden_cards_again():
    tables = [HOLDEM.start([9, 9], seed=seed) for seed in range(200)]
    pairs = [(table.events[0].cards, table.redeal(1, seed=seed).events[0].cards) for seed, table in enumerate(tables)]
    assert sum(true[0].rank == fresh[0].rank for true, fresh in pairs) < 35


def test_a_seat_that_drew_four_holds_an_ace():
    table = pe.game("five-card-draw").start([9, 9], hands=["Ah 2c 3d 7s 9h", "Ad Ac Ks Kd 4h"], seed=1)
    table.act(), table.act(), table.act("2c 3d 7s 9h")
    assert {table.redeal(1, seed=seed).view(0)["hands"][0][0] for seed in range(40)} == {"As", "Ah"}


def test_a_redeal_forgets_chosen_cards_and_the_seed():
    table = HOLDEM.start([9, 9], board="2c 3c 4c", seed=1)
    flops = {played_out(table.redeal(0, seed=seed), random.Random(3)).to_dict()["shuffles"][0][4] for seed in range(9)}
    assert len(flops) > 4
    assert table.redeal(0).to_dict()["seed"] is None


def test_a_hand_history_in_progress_can_be_redealt(tmp_path):
    path = tmp_path / "hand.phh"
    path.write_text(
        'variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [50, 50]\n'
        'actions = ["d dh p1 AhKh", "d dh p2 ????", "p2 cbr 6"]\n'
    )
    (table,) = pe.interop.read_phh(path, partial=True)
    check_copy(table.redeal(0, seed=1), table, 0, random.Random(1))


def test_other_games_are_refused():
    table = pe.game("anaconda").start([9, 9], ante=1)
    for call in (lambda: table.redeal(0), lambda: pe.Table.from_view(table.view(0))):
        with pytest.raises(pe.RuleError, match="plain steps"):
            call()


def spoiled(value, rng):
    """Returns a copy of some JSON with one part changed or removed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.15:
            del copy[key]
        else:
            copy[key] = spoiled(copy[key], rng)
        return copy
    return rng.choice([None, 0, 1, 3, -1, 10**200, 1.5, "As", "fold", "reshuffle", "draw", [], ["As"] * 70, {}, True])


@pytest.mark.parametrize("name", ["double-board-omaha", "stud", "five-card-draw"])
def test_a_spoiled_view_is_refused_or_honoured(name):
    rng, refused = random.Random(1), 0
    table = pe.game(name).start([9, 9, 9], ante=1, seed=1)
    while table.choice:
        table.act(*any_answer(table.choice, rng))
        view = table.view(1)
        for _ in range(25):
            key = rng.choice(["events", "events", "events", "hands", "structure", "showdowns", "seat", "game"])
            wrong = view | {key: spoiled(view[key], rng)}
            try:
                rebuilt = pe.Table.from_view(wrong, seed=1).view(wrong["seat"])
            except (pe.RuleError, TypeError):
                refused += 1
            else:
                assert (rebuilt["events"], rebuilt["hands"]) == (wrong["events"], wrong["hands"])
    assert refused > 50
