"""Values, pickles and game files are kept for good. If a test here fails, mend the code and not the test."""

import hashlib
import json
import pickle
import pickletools
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from reference import SPECIALS, Reference

import pokereval as pe

STORED = Path(__file__).parent / "stored"
SCALES = {
    "high": ("high", {}, "1dc790c4b56fbe90"),
    "ace-to-five": ("ace-to-five", {}, "db712be192e17507"),
    "ace-to-six": ("ace-to-six", {}, "8d2b654ea72607ab"),
    "deuce-to-seven": ("deuce-to-seven", {}, "9a658f43321c42db"),
    "reverse-high": ("reverse-high", {}, "1d7ad62f1304c6ae"),
    "badugi": ("badugi", {}, "54171be70b16e93f"),
    "ace-high-badugi": ("ace-high-badugi", {}, "e4606e17e6b98528"),
    "three-card": ("three-card", {}, "3d2e51c08d3c5867"),
    "short-deck": ("short-deck", {}, "22207c48f38040ac"),
    "pinochle": ("pinochle", {}, "27980ecf2aa22e9d"),
    "specials": ("high", {"specials": SPECIALS}, "76efe238626d8e6a"),
    "double-ace flush": ("high", {"duplicates": "double-ace"}, "cbfe91b984757a2e"),
    "double-ace low": ("ace-to-five", {"duplicates": "double-ace"}, "fd7f1dba4bfd232f"),
    "manila": ("high", {"deck": "piquet", "order": ["full-house", "flush"]}, "fd5f0189d3dad2c3"),
    "piquet": ("high", {"deck": "piquet"}, "0c6d535f704eb1fb"),
    "eight or better": ("ace-to-five", {"qualifier": 8}, "10d08bc669ad1610"),
}


def checksum(name, options):
    """Of every multiset of up to five ranks and jokers, in mixed suits and in one."""
    ranking, reference, values = pe.ranking(name, jokers=5, **options), Reference(name, **options), []
    for size in range(1, 6):
        for ranks in combinations_with_replacement(range(reference.lowest - 2, 14), size):
            for step in (1, 0):
                hand = [min(52, 4 * rank + place * step % 4) for place, rank in enumerate(ranks)]
                if all(hand.count(card) <= reference.copies for card in hand if card < 52):
                    values.append(ranking.evaluate(hand))
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("name", "options", "pinned"), SCALES.values(), ids=SCALES)
def test_scales(name, options, pinned):
    assert checksum(name, options) == pinned


def test_the_values_of_sides_that_are_not_poker_hands():
    assert pe.game("chicago").evaluate("2s 9c", side="spade") == 13
    assert [pe.game("7-27").evaluate("7c Kd", side=side) for side in ("high", "low")] == [4018, 4093]
    assert [pe.game("pig").evaluate("Ac 2d 3h 4s Kc", side=side) for side in ("high", "low")] == [61, 4056]


def everything():
    """One of each public type, none of them left to chance."""
    game = pe.game("chicago").replace(name="mine", royalties={"flush": 1})
    hands = ["Ac Ad Ah 2s 9d Jc", "9s 4d 7h 8c Jd Qd", None]
    showdown = game.showdown(hands, "Kc", bets=[5, 9, 2], wilds=["2", None, None])
    return {
        "card": pe.Card("As"),
        "hand": pe.best_hand("As Ad Kc"),
        "ranking": pe.ranking("razz", wild="K 2s", jokers=1, qualifier=8),
        "game": game,
        "showdown": showdown,
        "pots": showdown.pots,
        "range": pe.Range("QQ+,AKs:0.3"),
        "equity": pe.equity(["AhKh", "QsQd"], "2h 7h 9c"),
        "outs": pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s"),
        "event": pe.Event("deal", 0, pe.cards("As"), (0,)),
    }


def everything_dealt():
    deck, choices = pe.Deck(seed=1), []
    deck.deal(3)
    return {
        "deal": pe.game("baseball").deal(3, seed=1, strategy=choices.append),
        "choice": choices[-1],
        "match": pe.game("guts").play(3, seed=1),
        "simulation": pe.game("stud-hi-lo").simulate(3, 20, seed=1),
        "deck": deck,
    }


def everything_from_0_2():
    """The types and fields that came with that release."""
    hands, runs = ["As Ad", "Ks Kd", None], ["2c 7d 9h Js 3s", "2c 7d 9h Kc 3s"]
    stakes = {"bets": [20, 20, 3], "antes": 1, "rake": 2, "names": ["North", "East", "South"]}
    return {
        "board": pe.Board("2h 7h 9c", dead="As"),
        "indexer": pe.Indexer([2, 3], "short"),
        "features": pe.features("9h 8h", "Th 7h 2c"),
        "omaha range": pe.Range("AA$ds,KK@50", "omaha"),
        "game with splits": pe.load_game(STORED / "splits-format-1.toml"),
        "showdown with runs": pe.game("holdem").showdown(hands, runs=runs, **stakes),
        "betting choice": table_in_play().choice,
    }


def table_in_play():
    table = pe.game("omaha-hi-lo").start([30, 50, 80], blinds=(1, 2), limit="pot-limit", names=["a", "b", "c"], seed=1)
    table.act("raise", 7)
    return table


def test_everything_pickles_by_its_public_name():
    things = everything() | everything_dealt() | everything_from_0_2()
    things |= {"error": pe.CardError("why"), "games": pe.games()}
    data = pickle.dumps(things)
    assert not [text for _, text, _ in pickletools.genops(data) if str(text).startswith("pokereval.")]
    copies = pickle.loads(data)
    deck, copied = things.pop("deck"), copies.pop("deck")
    assert (deck.deal(2), deck.shuffle(), list(deck)) == (copied.deal(2), copied.shuffle(), list(copied))
    assert repr(things.pop("error")) == repr(copies.pop("error"))
    assert copies == things
    for function in (pe.evaluate, pe.best_hand, pe.game("holdem").evaluate, pe.ranking("razz").evaluate):
        assert pickle.loads(pickle.dumps(function))("As Kd") == function("As Kd")


def test_what_release_0_1_stored_still_opens():
    stored, expected = pickle.loads((STORED / "0.1.pickle").read_bytes()), everything()
    assert stored.pop("equity").equity == pytest.approx(expected.pop("equity").equity)
    assert {key: stored[key] for key in expected} == expected
    assert sum(stored["deal"].showdown(dead_money=6).net) == 6
    assert (stored["match"].finished, stored["simulation"].deals, len(stored["deck"])) == (True, 20, 49)
    game = pe.load_game(STORED / "format-1.toml")
    result = game.showdown(["Ac Ad 2h 3s", "Kc Kd 9h 5s"], "Ah 4d 7c Kh 8s", markers="9c", bets=[6, 6])
    assert (game.sides, result.net) == (("high", "low", "spade"), (-6, 6))


def test_a_choice_stored_before_it_had_a_price_equals_the_same_choice_today():
    choice = pe.game("baseball").start([100, 100], ante=5, fee=25, seed=1).choice
    rebuild, arguments, fields = choice.__reduce__()
    stored = rebuild(*arguments)
    vars(stored).update({key: fields[key] for key in fields.keys() - {"price", "pot", "stacks", "wagers"}})
    assert (choice.price, stored.price) == (25, 0)
    assert stored == choice


def test_a_saved_table_still_opens():
    table = pe.Table.from_dict(json.loads((STORED / "table-format-1.json").read_text()))
    assert (table.game.sides, table.stacks, table.choice.kind) == (("low", "badugi"), (0, 43, 83), "draw")
    while table.choice:
        table.act()
    assert sum(table.stacks) == 156


@pytest.mark.parametrize("name", ["session-format-1.json", "session-format-1.pickle"])
def test_a_saved_session_still_opens(name):
    """It is in mid-hand, with a carried pot on which a player without chips has a claim."""
    stored = (STORED / name).read_bytes()
    session = pe.Session.from_dict(json.loads(stored)) if name.endswith("json") else pickle.loads(stored)
    assert (session.stacks, session.pot, session.players, session.table.stacks) == (
        (0, 46, 46),
        9,
        (0, 1, 2),
        (0, 43, 44),
    )
    for _ in range(6):
        while session.table.choice:
            session.table.act()
        session.deal()
    assert (session.stacks, session.pot, session.players) == ((0, 32, 32), 37, (0, 1, 2))


def test_what_release_0_2_stored_still_opens():
    stored, expected = pickle.loads((STORED / "0.2.pickle").read_bytes()), everything_from_0_2()
    assert {key: stored[key] for key in expected} == expected
    assert stored["showdown with runs"].net == (1, 1, -4)
    assert stored["hand"].full_description == "Pair of aces with king-nine-four"
    assert stored["equity with chips"].chips == pytest.approx((27.14, 39.52, 3.33), abs=0.01)
    assert len(stored["secure deck"]) == 52
    for table in (stored["table"], pe.Table.from_dict(json.loads((STORED / "0.2-table.json").read_text()))):
        assert table.to_dict() == table_in_play().to_dict()


def test_a_game_file_with_splits_still_opens():
    game = pe.load_game(STORED / "splits-format-1.toml")
    result = game.showdown(["Ah Kh 2c 3d 4s", "9c 9d Ts 4c 4d"], "Qh Jh 5h 8c 2d", bets=[9, 9])
    assert (game.sides, result.payouts) == (("omaha", "badugi", "points"), (12, 6))


def test_stored_index_numbers_still_mean_the_same_deals():
    for entry in json.loads((STORED / "0.2-indexes.json").read_text()):
        indexer, deals = pe.Indexer(entry["rounds"], entry["deck"]), entry["deals"]
        assert indexer.size == entry["size"]
        assert indexer.index_many(list(deals)).tolist() == list(deals.values())


UNDER_OLD_RULES = [json.loads(line) for line in (STORED / "0.2-tables-under-old-rules.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("stored", UNDER_OLD_RULES, ids=lambda stored: stored["case"])
def test_a_table_keeps_what_it_had_under_rules_that_were_corrected(stored):
    opened, had = pe.Table.from_dict(stored["saved"]), dict(stored["had"])
    choice = had.pop("choice")
    for table in (opened, opened.copy(), pe.Table.from_dict(json.loads(json.dumps(opened.to_dict())))):
        assert had.items() <= table.view(None).items()
        assert choice.items() <= table.choice.to_dict().items() if choice else table.choice is None


def test_a_saved_table_says_which_rules_it_is_played_under():
    rules = {stored["case"]: pe.Table.from_dict(stored["saved"]).to_dict()["rules"] for stored in UNDER_OLD_RULES}
    assert (rules["an opener who checked"], rules["a cap beyond the limit"]) == (1, 2)
    with pytest.raises(pe.RuleError, match="later release"):
        pe.Table.from_dict(table_in_play().to_dict() | {"rules": 3})
