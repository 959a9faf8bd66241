"""Reading and writing hand histories in PHH."""

import pickle
import random
import tomllib

import pytest
from random_tables import VARIANTS, played_out, variant_table

import pokereval as pe

HEADER = """variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 100, 40]
"""
DEAL = "d dh p1 ????, d dh p2 ????, d dh p3 AcAd"
ALL_IN = f"{DEAL}, p3 cbr 40, p1 f, p2 cc"
BOARD = "d db 2h7s9h, d db Js, d db 3s"


@pytest.fixture
def read(tmp_path):
    def read_text(actions, header=HEADER, **options):
        path = tmp_path / "hand.phh"
        path.write_text(header + (f"actions = {actions.split(', ')}" if actions else ""), encoding="utf-8")
        (table,) = pe.interop.read_phh(path, **options)
        return table

    return read_text


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_we_write_reads_back(variant, read):
    for seed in range(60):
        rng = random.Random(seed)
        table = played_out(variant_table(variant, rng), rng)
        text = pe.interop.to_phh(table)
        again = read("", text)
        assert (again.game, again.stacks, pe.interop.to_phh(again)) == (table.game, table.stacks, text)


@pytest.mark.parametrize(
    ("actions", "net"),
    [
        (f"{DEAL}, p3 f, p1 cbr 6 # a steal, # nothing, p2 f", (2, -2, 0)),
        (f"{DEAL}, p3 f, p1 cc, p2 f", (2, -2, 0)),  # a fold with nothing to call
        (f"{ALL_IN}, p2 sm 9c9d, p3 sm -, {BOARD}", (-1, 41, -40)),
        (f"{ALL_IN}, {BOARD}, p3 sm AcAd, p2 sm", (-1, -40, 41)),
        (f"{ALL_IN}, {BOARD}, p3 sm, p2 sm ????", (-1, 41, -40)),
        (f"{ALL_IN}, {BOARD}, p2 sm ????", (-1, -40, 41)),
    ],
)
def test_unknown_shown_and_mucked_hands(actions, net, read):
    table = read(actions)
    assert (table.net, table.choice, table.events[0].cards) == (net, None, (None, None))
    assert table.view(0)["hands"][0] in (None, [None, None])
    assert "Jk" not in f"{table.view(1)} {table.showdowns[0]} {table.showdowns[0].to_dict()}"
    assert pickle.loads(pickle.dumps(table)).events == table.copy().events == table.events
    assert pickle.loads(pickle.dumps(table.showdowns[0])).net == net


@pytest.mark.parametrize("ending", ["p1 sm, p3 sm AcAd, p2 sm", "p3 sm AcAd, p1 sm", "p1 sm, p2 sm ????"])
def test_the_last_seat_in_a_side_pot_needs_no_cards(ending, read):
    streets = ", ".join(f"{deal}, p1 cc, p2 cc" for deal in BOARD.split(", "))
    assert read(f"{DEAL}, p3 cbr 40, p1 cbr 90, p2 cc, {streets}, {ending}").stacks == (10, 110, 120)
    with pytest.raises(pe.RuleError, match="'p2 f'"):
        read(f"{DEAL}, p3 cbr 40, p1 cbr 90, p2 cc, d db 2h7s9h, p1 f, p2 f, d db Js, d db 3s")


def test_short_ways_to_write_a_hand(read):
    header = 'variant = "NT"\nantes = 1\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [inf, inf, inf]\n'
    table = read("d dh p1 10s10h, d dh p2 ????, d dh p3 ????, p3 cbr 1,000, p1 f, p1 sm TsTh, p2 f", header)
    assert (table.net, table.events[0].cards) == ((-2, -3, 5), pe.cards("TsTh"))


def test_unknown_cards_in_draw_and_stud(read):
    header = 'variant = "FB"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [2, 9]\n'
    draws = "p1 sd Ks??, p2 sd, d dh p1 ????, p1 sd, p2 sd, p1 sd, p2 sd"
    actions = f"d dh p1 ????????, d dh p2 KcKdQhQs, p2 cc, {draws}, p1 sm Ac2d3h4s"
    assert read(actions, header + "small_bet = 2\nbig_bet = 4\n").net == (2, -2)
    header = 'variant = "FR"\nantes = [1, 1]\nbring_in = 1\nsmall_bet = 2\nbig_bet = 4\nstarting_stacks = [9, 9]\n'
    assert read("d dh p1 ??????, d dh p2 ????2c, p2 pb, p1 cbr 2, p2 f", header).net == (2, -2)


def test_money_is_scaled_or_refused(read):
    header = HEADER.replace("[1, 2, 0]", "[0.25, 0.50, 0]").replace("min_bet = 2", "min_bet = 0.5")
    actions = f"{DEAL}, p3 cbr 1.5, p1 f, p2 f"
    assert read(actions, header, scale=100).net == (-25, -50, 75)
    with pytest.raises(pe.RuleError, match="scale=100"):
        read(actions, header)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (f"{DEAL}, p1 f", "action 4, 'p1 f': it is the turn of p3"),
        (f"{DEAL}, p3 cbr 3", "action 4, 'p3 cbr 3'.*4 to 40"),
        (f"{DEAL}, p3 cbr 41", "action 4.*4 to 40"),
        (f"{DEAL}, p3 cbr 1,5", "action 4.*expected"),
        (f"{DEAL}, p4 f", "action 4.*only 3 players"),
        (f"{DEAL}, p3 limps", "action 4, 'p3 limps': expected"),
        (f"{DEAL}, p3 sd", "action 4.*time to bet"),
        (f"{DEAL}, p3 pb", "action 4.*must be 'fold'"),
        (f"{DEAL}, p3 f", "p1 is still to act"),
        (f"{DEAL}, p3 f, p1 f, p2 cc", "action 6.*no place.*already over"),
        (f"{ALL_IN}, {BOARD}4s, p2 sm KsKd", "action 9, 'd db 3s4s'.*more cards than the hand needs"),
        (f"{DEAL}, p3 f, p1 f, d db 2c3c4c", "action 6.*no place"),
        (f"{DEAL}, p3 cc, d db 2c3c4c, p1 cc", "action 6.*action 5 has dealt"),
        (f"{DEAL}, p3 f, p1 cc, p2 cc, p1 cc, d db 2c3c4c", "action 7.*before the cards"),
        (f"{ALL_IN}, d db 2h7s9h", "a card for the board is due"),
        (f"{ALL_IN}, d db 2h7sAc", "action 7.*Ac is dealt twice"),
        (f"{ALL_IN}, {BOARD}, p3 sm KcKd", "action 10.*holds no Kc"),
        (f"{ALL_IN}, {BOARD}, p2 sm AcKd", "Ac is dealt twice"),
        (f"{ALL_IN}, {BOARD}".replace("AcAd", "????"), "nobody can tell who wins"),
    ],
)
def test_errors_name_the_file_and_the_action(actions, message, read):
    with pytest.raises(pe.RuleError, match=rf"hand\.phh: .*{message}"):
        read(actions)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"NT"', '"XX"', "unknown variant"),
        ("min_bet = 2", "", "'min_bet' is missing"),
        ("[0, 0, 0]", "[0, 0, 0, 0]", "antes needs one entry"),
        ("[100,", "[nan,", "known number"),
        ("[100,", "[1e999999999,", "known number"),
        ("[100,", "[1e-999999999,", "no whole number"),
        ("[100,", '["100",', "whole number"),
        ("min_bet = 2", "min_bet = = 2", "not valid TOML"),
        ("min_bet = 2", "a." * 2000 + "a = 1", "full stops"),
    ],
    ids=range(9),
)
def test_bad_fields(old, new, message, read):
    with pytest.raises(pe.RuleError, match=rf"hand\.phh: .*{message}"):
        read(f"{DEAL}, p3 f, p1 f", HEADER.replace(old, new))


def test_a_file_of_many_hands(tmp_path):
    names = ['"quoted"\n\x7f', "back\\slash ♠ \U0001f0a1"]
    table = played_out(pe.game("holdem").start([9, 9], blinds=(1, 2), names=names), random.Random(1))
    text, path = pe.interop.to_phh(table), tmp_path / "hands.phhs"
    assert tomllib.loads(text)["finishing_stacks"] == list(table.stacks)
    path.write_text(f"[1]\n{text}\n[2]\n{text.replace('NT', 'PO')}", encoding="utf-8")
    tables = pe.interop.read_phh(path)
    assert next(tables).names == tuple(names)
    with pytest.raises(pe.RuleError, match=r"hands\.phhs: hand '2': "):
        next(tables)


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        (pe.game("tahoe"), {}, "no variant"),
        (pe.game("omaha"), {}, "no variant"),
        (pe.game("holdem").replace(wild="2"), {}, "no variant"),
        (pe.game("holdem"), {"dead_money": 1}, "dead money"),
        (pe.game("holdem"), {"bring_in": 1}, "a bring-in"),
    ],
)
def test_what_phh_cannot_say_is_refused(game, options, message):
    with pytest.raises(pe.RuleError, match=message):
        pe.interop.to_phh(played_out(game.start([9, 9], **options), random.Random(1)))
    with pytest.raises(pe.RuleError, match="only a finished hand"):
        pe.interop.to_phh(pe.game("holdem").start([9, 9]))
