"""Reading and writing ACPC's MATCHSTATE text."""

import random

import pytest

import pokereval as pe
from pokereval.interop import from_acpc, read_phh, to_acpc, to_phh

NO_LIMIT, LIMIT = {"blinds": (50, 100)}, {"blinds": (5, 10), "limit": "fixed-limit"}


@pytest.mark.parametrize(
    ("state", "stakes", "net"),
    [
        ("1:0::|Ac4d", NO_LIMIT, (-100, -50)),
        ("0:0:r300c/cr900f:Ac4d|/6s5d3h", NO_LIMIT, (-300, 300)),
        ("0:0:r20000c///:AcAd|KcKd/6s5d3h/2c/9h", NO_LIMIT, (20_000, -20_000)),
        ("2:0:rcc/rf:||7h7s/6s5d3h", LIMIT, (-30, -20, -20)),
        ("1:0:cfc/cc/rc/cc:|7h7s|2d3d/6s5dKh/Tc/9h", LIMIT, (-5, 35, -30)),
    ],
)
def test_a_state_is_read_and_written(state, stakes, net):
    table = from_acpc(f"MATCHSTATE:{state}\r\n", [20_000] * len(net), **stakes)
    assert table.net == net
    assert to_acpc(table, int(state[0])) == f"MATCHSTATE:{state}"


def test_totals_include_antes_and_hidden_cards_follow_the_seed(tmp_path):
    state, stakes = "MATCHSTATE:0:0:r9c/r20:AcAd2c2d|/6s5d3h", {"blinds": (1, 2), "ante": 3, "seed": 1}
    table = from_acpc(state, [99, 99], game="omaha", limit="pot-limit", **stakes)
    assert (table.choice.to_call, table.pot, to_acpc(table, 0)) == (11, 29, state)
    assert from_acpc(state, [99, 99], game="omaha", **stakes).events == table.events
    table.act("fold")
    (tmp_path / "hand.phh").write_text(to_phh(table))
    assert to_acpc(next(read_phh(tmp_path / "hand.phh")), 1) == to_acpc(table, 1)


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("0:0:AcAd|", "not an ACPC state"),
        ("0:0::AcAd|:c", "not an ACPC state"),
        ("2:0::AcAd|", "position must be from 0 to 1"),
        ("1:0::AcAd|", "position 1 needs 2 cards"),
        ("0:0::AcAx|", "position 0 needs 2 cards"),
        ("0:0::AcAd||", "has 3 positions.* stacks has 2"),
        ("0:0:cc/:AcAd|/Ac2c3c", "Ac"),
        ("0:0:cc/:AcAd|/2c3c", "round 2 needs 3 cards"),
        ("0:0:cc/:AcAd|", "2 rounds, but cards for 1"),
        ("0:0:////:AcAd|////", "5 betting rounds"),
        ("0:0:cc:AcAd|", "leads to a board of 3 cards"),
        ("0:0:f/:AcAd|/2c3c4c", "leads to a board of 0 cards"),
        ("0:0:c/:AcAd|/2c3c4c", "position 0 is still to act"),
        ("0:0:ccc:AcAd|", "action 3, 'c': the round's betting is already over"),
        ("0:0:cf:AcAd|", "action 2, 'f'"),
        ("0:0:c100:AcAd|", "only r may have a number"),
        ("0:0:r:AcAd|", "limit='fixed-limit'"),
        ("0:0:cc/r150:AcAd|/2c3c4c", "only to .*200.*, as a total for the whole hand"),
        ("0:0:r20000r20000:AcAd|", "action 2"),
        ("0:0:r20000c///:AcAd|/2c3c4c/5c/6c", "lacks the cards of position 1"),
        pytest.param("0:0:r" + "9" * 5000 + ":AcAd|", "may raise only to", id="huge raise"),
        pytest.param("0:0:" + "c" * 100_000 + ":AcAd|", "limit of 100,000", id="long"),
    ],
)
def test_bad_text_gets_a_clear_error(state, message):
    with pytest.raises(pe.PokerError, match=message):
        from_acpc(f"MATCHSTATE:{state}", [20_000] * 2, **NO_LIMIT)


@pytest.mark.parametrize("name", ["stud", "five-card-draw", "crazy-pineapple", "guts"])
def test_only_games_like_holdem_have_a_state(name):
    with pytest.raises(pe.RuleError, match="games like hold'em"):
        to_acpc(pe.game(name).start([9, 9]), 0)
    with pytest.raises(pe.RuleError, match="games like hold'em"):
        from_acpc("MATCHSTATE:0:0::AcAd|", [9, 9], game=name)


def open_spiel_game(seats, is_limit):
    rules = {"numPlayers": seats, "numRounds": 4, "numSuits": 4, "numRanks": 13, "numHoleCards": 2}
    rules |= {"numBoardCards": "0 3 1 1", "firstPlayer": "2 1 1 1" if seats == 2 else "3 1 1 1"}
    rules["blind"] = "2 1" if seats == 2 else "1 2" + " 0" * (seats - 2)
    rules["stack"] = " ".join(["60"] * seats)
    if is_limit:
        rules |= {"betting": "limit", "raiseSize": "2 2 4 4", "maxRaises": "3 4 4 4"}
    else:
        rules |= {"betting": "nolimit", "bettingAbstraction": "fullgame"}
    return pytest.importorskip("pyspiel").load_game("universal_poker", rules)


# OpenSpiel crashes as it loads a limit game for six.
@pytest.mark.parametrize(("seats", "is_limit"), [(2, False), (3, False), (6, False), (2, True), (3, True)])
def test_random_hands_agree_with_open_spiel(seats, is_limit):
    game, rng = open_spiel_game(seats, is_limit), random.Random(seats)
    stakes = {"blinds": (1, 2), "limit": "fixed-limit" if is_limit else "no-limit"}
    for _ in range(40):
        state = game.new_initial_state()
        while True:
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            *_, betting, cards = str(state).partition("ACPC State: ")[2].split()[0].split(":")
            table = from_acpc(f"MATCHSTATE:0:7:{betting}:{cards}", [60] * seats, **stakes)
            seat, (holes, *boards) = rng.randrange(seats), cards.split("/")
            still_in = [other for other, hand in enumerate(table.view(None)["hands"]) if hand]
            visible = [seat, *(still_in if state.is_terminal() and len(still_in) > 1 else ())]
            seen = "|".join(hand * (other in visible) for other, hand in enumerate(holes.split("|")))
            text = f"MATCHSTATE:{seat}:0:{betting}:{'/'.join([seen, *boards])}"
            assert to_acpc(table, seat) == text
            assert from_acpc(text, [60] * seats, **stakes).view(seat) == table.view(seat)
            if state.is_terminal():
                assert table.choice is None
                assert table.net == pytest.approx(state.returns(), abs=1.9)  # OpenSpiel splits the odd chips.
                break
            choice, legal = table.choice, state.legal_actions()
            earlier = 60 - choice.stacks[choice.seat] - choice.wagers[choice.seat]
            raises = [2 if is_limit else earlier + total for total in choice.amounts]
            assert (state.current_player(), legal) == (choice.seat, [0] * ("fold" in choice.options) + [1, *raises])
            state.apply_action(rng.choice([1, 1, 1, legal[0], legal[-1], *legal[2:3], rng.choice(legal)]))
