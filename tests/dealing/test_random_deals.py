"""What must hold for every deal of every game, tried on the catalogue and on games made at random."""

import pickle
import random
from collections import Counter
from contextlib import suppress

import pytest
from helpers import Stacked
from random_games import any_legal_answer, random_game

import pokereval as pe

BATCHES = range(10)


def games(batch, size):
    return [random_game(batch * size + number) for number in range(size)]


def deck_of(game):
    return sorted(pe.Deck(game.deck or "standard", jokers=game.jokers or 0))


def greedy(choice):
    """Takes every card that it can, to run the deck out."""
    return {"hit": "hit", "keep": "pass", "buy": 2, "extra": "pay", "face": "up", "stay": "in"}.get(choice.kind)


@pytest.mark.mostly_slow(keep_every=10)
@pytest.mark.parametrize("batch", BATCHES)
def test_every_deal_finishes_and_passes_its_own_showdown(batch):
    rng = random.Random(batch)
    for game in games(batch, 50):
        for players in {*game.players[:2], *game.players[-1:], *rng.sample(game.players, min(1, len(game.players)))}:
            for strategy in (None, greedy, any_legal_answer(rng), any_legal_answer(rng, folding=0.6)):
                deal = game.deal(players, seed=rng.randrange(10**9), strategy=strategy)
                held = [card for hand in deal.hands for card in hand or ()]
                assert sorted([*held, *deal.board, *deal.markers, *deal.stock, *deal.muck]) == deck_of(game)
                result = deal.showdown(bets=[rng.randrange(9) for _ in deal.hands], dead_money=7)
                assert sum(result.net) + result.carried == 7
                assert ("void" in [event.kind for event in deal.events]) <= str(result).startswith("The deal is void")
            assert pickle.loads(pickle.dumps(result)) == result
            match = game.play(players, seed=1, strategy=any_legal_answer(rng), max_rounds=4)
            assert sum(match.net) + match.carried == 0


@pytest.mark.parametrize("batch", BATCHES)
def test_the_default_answer_is_legal_and_is_what_none_gives(batch):
    for game in games(batch, 30):
        for players in game.players[:1]:
            assert game.deal(players, seed=1, strategy=lambda choice: choice.default) == game.deal(players, seed=1)


class Swapped:
    """A seeded shuffle, in which two cards trade places."""

    def __init__(self, first=0, second=0):
        self.rng, self.swap = random.Random(1), {first: second, second: first}

    def __call__(self, card):
        return self.swap.get(card, card)

    def shuffle(self, cards):
        order = sorted(map(self, cards))
        self.rng.shuffle(order)
        cards[:] = map(self, order)


def cards_seen(choice):
    return {*choice.hand, *choice.cards, *(card for event in choice.events for card in event.cards)}


def turn_of(choice):
    return choice.seat, choice.kind, len(choice.events), choice.cards and choice.kind == "keep"


def replayed(game, players, swapped, answers, seat):
    """Deals again with two cards swapped, and returns one seat's choices while everyone can answer as before."""
    waiting, found = list(answers), []

    def strategy(choice):
        # Whether another seat may hit or open depends on its own cards. Declining is all that shows of that.
        while waiting and waiting[0][0].seat != seat and turn_of(waiting[0][0]) != turn_of(choice):
            if waiting[0][1] not in ("stand", "pass"):
                break
            waiting.pop(0)
        if choice.seat == seat:
            found.append(choice)
        if waiting and turn_of(waiting[0][0]) == turn_of(choice):
            answer = waiting.pop(0)[1]
            return answer if choice.count is None else list(map(swapped, answer))
        if choice.seat != seat and choice.kind in ("hit", "open"):
            return choice.options[1]
        raise pe.RuleError("the deals have parted")

    with suppress(pe.RuleError):
        game.deal(players, rng=swapped, strategy=strategy)
    return found


@pytest.mark.parametrize("batch", BATCHES)
def test_a_choice_does_not_change_with_a_card_hidden_from_its_seat(batch):
    rng, compared = random.Random(batch), 0
    for game in [*games(batch, 25), *pe.games()[batch :: len(BATCHES)]]:
        if not game.players or game.jokers:
            continue
        players, answers, choose = game.players[min(1, len(game.players) - 1)], [], any_legal_answer(rng, folding=0.02)

        def record(choice, answers=answers, choose=choose):
            answers.append((choice, choose(choice)))
            return answers[-1][1]

        deal = game.deal(players, rng=Swapped(), strategy=record)
        dealt = [card for event in deal.events for card in event.cards]
        for at in rng.sample(range(len(answers)), min(4, len(answers))):
            choice = answers[at][0]
            hidden = [card for card in dealt + list(deal.stock) if card not in cards_seen(choice)]
            if len(set(hidden)) < 2:
                continue
            swapped = Swapped(rng.choice(hidden[: len(dealt) // 2 + 1]), rng.choice(hidden))
            own = [earlier for earlier, _ in answers[: at + 1] if earlier.seat == choice.seat]
            again = replayed(game, players, swapped, answers[: at + 1], choice.seat)
            if len(again) >= len(own) and not cards_seen(again[len(own) - 1]) & set(swapped.swap):
                others_differ = Counter(e.kind for e in again[len(own) - 1].events if e.seat != choice.seat)
                if all(others_differ[kind] == [e.kind for e in choice.events if e.seat != choice.seat].count(kind)
                       for kind in ("hit", "bet")):  # fmt: skip
                    assert again[: len(own)] == own, game.steps
                    compared += 1
    assert compared > 40


def test_a_hidden_bust_stands_like_any_other_hand():
    def seen_by_seat_1(hole):
        seen = []

        def strategy(choice):
            seen.extend([choice] * (choice.seat == 1))
            if choice.kind == "hit":
                return "hit" if choice.seat == 0 and len(choice.hand) < 3 else "stand"
            return None

        pe.game("7-27").deal(2, rng=Stacked(f"{hole} 5c 9d 5d 9h"), strategy=strategy)
        return seen

    assert seen_by_seat_1("Tc") == seen_by_seat_1("2c")


def wilds_by_the_rules(choice):
    """Returns the wilds that a seat can work out for itself, in a game where each seat has only its own."""
    up = Counter(choice.showing[choice.seat])
    down = list((Counter(choice.hand) - up).elements())
    if choice.game.wild == "low hole":
        ranks = [] if None in down or not down else [min(down) >> 2]
    else:
        min_cards, max_cards = map(int, choice.game.wild.split()[1].split("-"))
        count = len(choice.hand) + len(choice.board)
        ranks = [count - 2] if min_cards <= count <= max_cards else []
    return {4 * rank + suit for rank in ranks for suit in range(4) if rank < 13} | (
        {52} if choice.game.jokers else set()
    )


def test_a_choice_lists_every_wild_that_its_seat_knows():
    rng, checked = random.Random(1), 0
    own = [game for game in games(0, 400) if game.wild in ("low hole", "count 2-14") and not game.kill]
    for game in [pe.game("low-hole"), pe.game("678"), *own]:
        choices, choose = [], any_legal_answer(rng)
        for players in game.players[:1]:
            game.play(players, seed=1, strategy=lambda c, s=choices, f=choose: s.append(c) or f(c), max_rounds=3)
        for choice in choices:
            assert set(choice.wild) == wilds_by_the_rules(choice)
            checked += bool(choice.wild)
    assert checked > 200


@pytest.mark.parametrize("batch", BATCHES)
def test_one_seat_and_a_showdown_check_exposed_alike(batch):
    def outcome(call, *arguments, **options):
        try:
            return call(*arguments, **options)
        except pe.CardError as error:
            return str(error).removeprefix("row 0: ")

    rng, compared = random.Random(batch), 0
    for game in [*games(batch, 40), pe.game("low-hole"), pe.game("follow-the-queen")]:
        for players in game.players[:1]:
            deal = game.deal(players, seed=batch)
            hand = next(filter(None, deal.hands), None)
            if hand is None or not isinstance(outcome(game.evaluate, hand, deal.board, markers=deal.markers), int):
                continue
            options = {"markers": deal.markers, "exposed": sorted({*rng.sample(hand, 1), *deal.exposed[::2]})}
            at_showdown = outcome(
                lambda g=game, h=hand, d=deal, o=options: g.showdown([h, None], d.board, **o).hands[g.sides[0]][0]
            )
            if isinstance(at_showdown, str) and "exposed" not in at_showdown:
                continue
            assert outcome(game.best_hand, hand, deal.board, **options) == at_showdown
            value = at_showdown if isinstance(at_showdown, str) else getattr(at_showdown, "value", 0)
            assert outcome(game.evaluate, hand, deal.board, **options) == value
            assert outcome(game.evaluate_many, [hand], [deal.board], **options) == value
            compared += 1
    assert compared > 10


@pytest.mark.parametrize("discards", ["discard 1", "discard 2", "discard 1 optional"])
@pytest.mark.parametrize("down", range(3, 8))
@pytest.mark.parametrize("later", [0, 1, 3])
def test_every_table_size_can_be_dealt_when_cards_are_discarded(down, discards, later):
    steps = [f"deal {down} down", discards, *["deal 1 up"] * (later + 1)]
    max_cards = down + later + 1
    min_cards = max_cards - int(discards.split()[1])
    game = pe.Game(hole=[min_cards, max_cards if "optional" in discards else min_cards], steps=steps)
    assert game.players[-1] >= 52 // max_cards
    for strategy in (None, any_legal_answer(random.Random(1))):
        assert len(game.deal(game.players[-1], seed=1, strategy=strategy).hands) == game.players[-1]
