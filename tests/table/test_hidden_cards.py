"""Nothing that a seat is given changes when a card that it cannot see does."""

import json
import random

import pytest
from random_tables import any_answer, any_table, is_plain

import pokereval as pe

# A seat is not asked to open without openers, or to hit once it is bust. To others, it has given this answer.
SILENT_ANSWERS = {"open": "pass", "hit": "stand"}


class Swapped(random.Random):
    """Shuffles as a seeded Random does, and then exchanges two cards."""

    swap = ()

    def shuffle(self, cards):
        cards.sort(key=lambda card: dict(zip(self.swap, self.swap[::-1])).get(card, card))
        super().shuffle(cards)


def question(table):
    """Returns the place in the hand, the seat and the kind of the table's choice."""
    return table.choice and (len(table.events), table.choice.seat, table.choice.kind)


def pass_those_asked_at_one_table(tables):
    """Gives the silent answer for each seat that only one table asks. Returns False if the tables differ otherwise."""
    while question(tables[0]) != question(tables[1]):
        behind = min((table for table in tables if table.choice), key=question)
        if behind.choice.kind not in SILENT_ANSWERS:
            return False
        behind.act(SILENT_ANSWERS[behind.choice.kind])
    return True


def compare(game, seed, seat, swap, turns):
    """Plays two hands alike, but for two cards, until the seat sees one of them. Returns how often it compared them."""
    shuffler, names, rng = Swapped(seed), dict([swap, swap[::-1]]), random.Random(seed)
    shuffler.swap = swap
    tables = table, other = [any_table(game, random.Random(seed), rng=one) for one in (Swapped(seed), shuffler)]
    has_redeal = seat is not None and is_plain(game)
    for turn in range(turns + 1):
        is_in_step = pass_those_asked_at_one_table(tables)
        views = [one.view(seat) for one in tables]
        if any(f'"{card}"' in json.dumps(views) for card in swap):
            return turn
        assert views[0] == views[1], (seed, seat, swap)
        if views[0]["choice"]:
            assert table.choice == other.choice
        if has_redeal:
            assert table.redeal(seat, seed=turn).to_dict() == other.redeal(seat, seed=turn).to_dict()
        if not (table.choice and is_in_step):
            break
        answer, *amount = any_answer(table.choice, rng)
        try:
            other.act([names.get(card, card) for card in answer] if isinstance(answer, list) else answer, *amount)
        except pe.RuleError as error:
            if "keep an ace" not in str(error) and table.choice.count == other.choice.count:
                raise
            break  # With the other card, its holder could not have kept an ace to draw so many.
        table.act(answer, *amount)
    return turn + 1


@pytest.mark.mostly_slow(keep_every=4)
@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_no_view_choice_or_redeal_changes_with_a_hidden_card(game):
    rng, comparisons = random.Random(game.name), 0
    for seed in range(40 if game.openers else 6):
        table = any_table(game, random.Random(seed), rng=Swapped(seed))
        seat = rng.choice([None, *range(len(table.stacks))])
        text = json.dumps(table.view(seat))
        hidden = [card for card in pe.cards(table.to_dict()["shuffles"][0]) if f'"{card}"' not in text]
        first = rng.choice(hidden[:8])  # This card has been dealt, or soon will be.
        comparisons += compare(game, seed, seat, (first, rng.choice([card for card in hidden if card != first])), 20)
    assert comparisons
