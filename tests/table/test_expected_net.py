"""A hand's result, averaged over the cards that came after its last choice."""

import pickle
import random
from itertools import permutations
from statistics import fmean

import pytest
from random_tables import any_table, played_out, with_python_steps

import pokereval as pe
from pokereval import interop

HOLDEM = pe.game("holdem")
DECK = pe.cards([rank + suit for rank in "23456789TJQKA" for suit in "cdhs"])


def play(table, *answers):
    for answer in answers:
        table.act(*answer) if isinstance(answer, tuple) else table.act(answer)
    assert table.choice is None
    return table


def unseen(*seen):
    return [card for card in DECK if card not in pe.cards(" ".join(seen))]


def mean_net(tables):
    return [fmean(nets) for nets in zip(*(table.net for table in tables))]


@pytest.mark.parametrize("name", ["holdem", "omaha-hi-lo"])
@pytest.mark.parametrize("steps", [lambda game: game, with_python_steps], ids=["plain", "python"])
def test_it_is_the_mean_over_every_river_with_side_pots_antes_and_dead_money(name, steps):
    hands = ["Ah 2h Kc Kd", "9s 9d 3c 4c", "Js Ts As 3d", "8c 8d Qh Qd"]
    hands = [hand[: 3 * pe.game(name).hole] for hand in hands]
    game, turn = steps(pe.game(name)), "9h 8h 5s 6s"

    def hand(river):
        stakes = {"ante": 120, "dead_money": 360, "limit": "no-limit", "bet": 120}
        table = game.start([1200, 2400, 6000, 6000], hands=[*hands[:3], None], board=f"{turn} {river}", **stakes)
        return play(table, "bet", *["call"] * 3, *["check"] * 4, *["all-in"] * 3, "fold")

    assert hand("??").expected_net == pytest.approx(mean_net(map(hand, unseen(turn, *hands[:3]))))


def test_a_folded_stud_hand_has_only_its_up_cards_dead():
    hands = ["Ah Kh Qh 2h 3c 4d", "9s 9d 9c 5s 6d Jc"]
    table = pe.game("stud").start([9] * 3, ante=1, limit="no-limit", hands=[*hands, "7h 8h Th Jh 3h 4h"])
    while table.choice:
        if table.choice.seat == 2:
            table.act("fold" if table.choice.to_call else None)
        else:
            table.act("all-in" if len(table.choice.hand) == 6 else None)
    nets = [
        pe.game("stud").showdown([f"{hands[0]} {one}", f"{hands[1]} {two}", None], bets=[9, 9, 1]).net
        for one, two in permutations(unseen(*hands, "Th Jh 3h 4h"), 2)
    ]
    assert table.expected_net == pytest.approx([fmean(seat) for seat in zip(*nets)])


def test_the_last_draw_is_averaged_without_the_discards():
    hands = ["9c 7d 5h 3s 2c", "8d 6h 4s 2d Kc"]

    def hand(card):
        table = pe.game("deuce-to-seven").start([50, 50], blinds=(1, 2), hands=[hands[0], f"{hands[1]} {card}"])
        return play(table, "all-in", "call", [], ["Kc"])

    assert hand("??").expected_net == pytest.approx(mean_net(map(hand, unseen(*hands))))


def test_a_game_that_equity_does_not_model_is_played_again():
    game = HOLDEM.replace(royalties={"flush": 7})

    def hand(river):
        table = game.start([20, 40, 40], ante=2, hands=["Ah Kh", "9s 9d", None], board=f"9h 8h 5s 6s {river}")
        return play(table, *["check"] * 6, "all-in", "call", "fold")

    assert hand("Qc").expected_net == pytest.approx(mean_net(map(hand, unseen("Ah Kh 9s 9d 9h 8h 5s 6s"))))


def test_board_cards_that_lie_face_down_are_still_to_come():
    game = HOLDEM.replace(steps=["deal 2 down", "board 5 down", "bet", "flip 0 1 2 3 4", "bet"])
    table = play(game.start([50, 50], ante=1, hands=["Ah Kh", "Qs Qd"]), "all-in", "call")
    assert table.expected_net == pytest.approx([100 * share - 50 for share in pe.equity(["AhKh", "QsQd"]).equity])


def test_hands_that_are_all_in_from_the_ante_keep_their_hole_cards():
    table = HOLDEM.start([5, 5], ante=5, hands=["Ah Kh", "Qs Qd"])
    assert table.expected_net == pytest.approx([10 * share - 5 for share in pe.equity(["AhKh", "QsQd"]).equity])


def test_it_is_the_net_unless_cards_came_after_the_last_choice():
    table = HOLDEM.start([50, 50], blinds=(1, 2))
    assert table.expected_net == (-2.0, -1.0)
    assert play(table.copy(), "fold").expected_net == (1.0, -1.0)
    assert play(table, *["call"] * 6, "all-in", "call").expected_net == table.net
    assert {type(chips) for chips in table.expected_net} == {float}


def test_a_history_needs_the_cards_of_those_who_were_in(tmp_path):
    def history(*ending):
        actions = ["d dh p1 AhKh", "d dh p2 ????", "d dh p3 ????", "p3 f", "p1 cbr 50", "p2 cc", *ending]
        stakes = "antes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\nstarting_stacks = [50, 80, 50]"
        (tmp_path / "hand.phh").write_text(f"variant = 'NT'\n{stakes}\nactions = {actions}\n")
        return next(interop.read_phh(tmp_path / "hand.phh", partial=True))

    board = ["d db Ac7d9s", "d db 2c", "d db 3d"]
    fair = pytest.approx([*(100 * share - 50 for share in pe.equity(["AhKh", "QsQd"]).equity), 0])
    assert history("p1 sm AhKh", "p2 sm QsQd", *board).expected_net == fair
    assert history("p1 sm AhKh", "p2 sm QsQd", *board, "p2 sm").expected_net == fair
    assert history(board[0], "p2 cc", *board[1:], "p1 sm AhKh", "p2 sm QsQd").expected_net == fair
    assert history(*board, "p1 sm AhKh", "p2 sm").expected_net == (50, -50, 0)
    assert history("p1 sm AhKh", "p2 sm QsQd", board[0]).expected_net == (-50, -50, 0)


@pytest.mark.mostly_slow(keep_every=10)
@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_every_game_has_a_repeatable_figure_that_makes_no_chips(game):
    rng = random.Random(game.name)
    table = played_out(any_table(game, rng), rng)
    expected = table.expected_net
    assert pickle.loads(pickle.dumps(table)).expected_net == expected
    assert sum(expected) <= sum(table.net) + table.pot + 1e-6
    assert all(mean >= net - stack - 1e-6 for mean, net, stack in zip(expected, table.net, table.stacks))
